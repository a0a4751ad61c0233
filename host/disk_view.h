/* disk_view.h: a build's view of the file system and the environment, as they are at one moment.
 *
 * Each question is answered once. If a file then changes before it is read, the read fails and the view says so, and
 * the caller starts again with a new one. */
#pragma once

#include "core/build/options.h"
#include "core/build/view.h"
#include "host/digest_memory.h"
#include "host/packages.h"

/* Larger files are refused unread. */
enum { LARGEST_SOURCE = 256 << 20 };

typedef struct DiskView DiskView;

typedef struct {
    MountList mounts;
    Packages *packages;    /* or NULL */
    DigestMemory *digests; /* NULL for a build that keeps nothing: its files are not hashed at all */
} DiskViewSettings;

/* Where the source with this name is, terminated. */
String mounted_path(Arena *arena, const MountList *mounts, String name);

DiskView *disk_view_create(DiskViewSettings settings);
void disk_view_destroy(DiskView *view);

SourceView *disk_view_sources(DiskView *view);
/* The same as `mounted_path`, with the packages. */
String disk_view_path(const DiskView *view, Arena *arena, String name);
bool disk_view_saw_change(const DiskView *view);
