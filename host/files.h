/* files.h: whole-file operations for pxx and pxxd. A function that returns false leaves the reason in errno. */
#pragma once

#include "core/base/text.h"
#include "core/base/vector.h"

#include <sys/types.h>

typedef VECTOR(String) NameList;

/* The contents are terminated. */
bool file_read(Arena *arena, const char *path, Bytes *contents);
bool descriptor_read(Arena *arena, int descriptor, Bytes *contents);
bool descriptor_write(int descriptor, Bytes contents);
/* Maps a whole file read-only, for the life of the process or until `file_unmap`. */
bool descriptor_map(int descriptor, Bytes *contents);
void file_unmap(Bytes contents);

/* Replaces the file in one step, or leaves it as it was. A device or a pipe is written in place. */
bool file_publish(const char *path, Bytes contents, mode_t mode);

/* Creates the folder and those above it. */
bool folder_create(const char *path, mode_t mode);
/* The names in a folder, sorted, without `.` and `..`. An unreadable folder has none. */
NameList folder_list(Arena *arena, const char *path);
bool folder_exists(const char *path);

/* The absolute path without links; empty if there is no such file. */
String file_real_path(Arena *arena, const char *path);
