/* installation.h: which pxx this is, and where its run-time library lies. */
#pragma once

#include "core/build/options.h"
#include "core/build/runtime.h"

#define PXX_VERSION "0.1.0"

/* A digest of the compiler's sources, in hexadecimal. The build generates it. */
extern const char pxx_build_id[];

Digest installation_compiler(void);
/* As replies and --version give it: the release, a plus sign, and the start of the build's id. */
String installation_version(Arena *arena);
/* Maps rtl/TARGET/units from beside the program, or from ../lib/pxx. If it is not there the result has no units. */
Runtime installation_runtime(const Target *target);

/* Call first. Starts libsodium, and tunes malloc for arenas. */
bool installation_start(void);
/* For a process that builds: puts the start of its heap, `size` bytes of at most 1.5 GB, on huge pages where the kernel
 * offers them. Faults on small ones take a seventh of a build. Call it before starting threads. That part is never
 * given back. */
void installation_reserve_heap(uint32_t size);
uint32_t processor_count(void);
/* An empty variable counts as unset. */
const char *environment_or(const char *name, const char *otherwise);
/* SOURCE_DATE_EPOCH, or else now. False if that variable is not a number. */
bool build_time(int64_t *seconds);
/* Reads a size such as 512, 64K, 100M or 2G. */
bool parse_size(String text, uint64_t *bytes);
/* From an arbitrary start; it never goes back. */
int64_t clock_milliseconds(void);

enum { ID_TEXT_SIZE = 33 };
/* 128 random bits in hexadecimal. */
void random_id(char id[ID_TEXT_SIZE]);
