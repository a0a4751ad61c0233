#include "host/files.h"

#include "core/base/buffer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_STEP = 16 << 10, LARGE_FILE = 512 << 10 };

static bool close_after(int descriptor, bool succeeded)
{
    int reason = errno;
    bool closed = close(descriptor) == 0;
    if (!succeeded)
        errno = reason;
    return succeeded && closed;
}

bool descriptor_read(Arena *arena, int descriptor, Bytes *contents)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    /* One byte for the terminator, and one so that the read that finds the end needs no more room. */
    size_t capacity = status.st_size ? (size_t)status.st_size + 2 : READ_STEP, length = 0;
    char *data = arena_take(arena, capacity);
    for (;;) {
        if (length + 1 == capacity) {
            data = arena_resize(arena, data, capacity, capacity * 2);
            capacity *= 2;
        }
        ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, data + length, capacity - length - 1));
        if (count <= 0) {
            data[length] = 0;
            *contents = (Bytes){ data, length };
            return count == 0;
        }
        length += (size_t)count;
    }
}

bool file_read(Arena *arena, const char *path, Bytes *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && close_after(descriptor, descriptor_read(arena, descriptor, contents));
}

bool descriptor_write(int descriptor, Bytes contents)
{
    for (size_t done = 0; done < contents.length;) {
        ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, contents.data + done, contents.length - done));
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool descriptor_map(int descriptor, Bytes *contents)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    size_t size = (size_t)status.st_size;
    const char *data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : "";
    *contents = data == MAP_FAILED ? STRING("") : (Bytes){ data, size };
    return data != MAP_FAILED;
}

void file_unmap(Bytes contents)
{
    if (contents.length)
        munmap((void *)contents.data, contents.length);
}

static bool write_file(const char *path, int flags, Bytes contents, mode_t mode)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, mode);
    /* Otherwise ext4 starts to flush a file when it replaces another, which takes longer than writing it. */
    if (descriptor >= 0 && contents.length >= LARGE_FILE)
        fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, (off_t)contents.length);
    return descriptor >= 0 && close_after(descriptor, descriptor_write(descriptor, contents));
}

bool file_publish(const char *path, Bytes contents, mode_t mode)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_file(path, 0, contents, mode);
    char temporary[PATH_MAX];
    if (snprintf(temporary, sizeof temporary, "%s.%08x.tmp", path, arc4random()) >= (int)sizeof temporary) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (write_file(temporary, O_CREAT | O_EXCL, contents, mode) && rename(temporary, path) == 0)
        return true;
    int reason = errno;
    unlink(temporary);
    errno = reason;
    return false;
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(*path ? path : ".", &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_create(const char *path, mode_t mode)
{
    if (folder_exists(path))
        return true;
    char prefix[PATH_MAX];
    for (size_t end = 1; end < sizeof prefix; end++) {
        if (path[end] && path[end] != '/')
            continue;
        memcpy(prefix, path, end);
        prefix[end] = 0;
        if (mkdir(prefix, mode) != 0 && errno != EEXIST)
            return false;
        if (!path[end])
            return folder_exists(path);
    }
    errno = ENAMETOOLONG;
    return false;
}

static int compare_names(const void *a, const void *b)
{
    return string_compare(*(const String *)a, *(const String *)b);
}

NameList folder_list(Arena *arena, const char *path)
{
    NameList names = { 0 };
    DIR *folder = opendir(*path ? path : ".");
    if (!folder)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            VECTOR_PUSH(arena, &names, string_copy(arena, string_from(entry->d_name)));
    closedir(folder);
    if (names.count)
        qsort(names.items, names.count, sizeof(String), compare_names);
    return names;
}

String file_real_path(Arena *arena, const char *path)
{
    char real[PATH_MAX];
    return realpath(*path ? path : ".", real) ? string_copy(arena, string_from(real)) : STRING("");
}
