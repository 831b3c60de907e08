#include <ninefold/file.h>

#include "core/array.h"
#include "core/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef NF_ARRAY(uint8_t) byte_array;

static bool fail_system(nf_error *err, const char *action) {
    return nf_fail(err, errno == ENOENT ? NF_ERR_NOT_FOUND : NF_ERR_IO, "cannot %s: %s", action,
                   strerror(errno));
}

static bool fail_too_large(nf_error *err) {
    return nf_fail(err, NF_ERR_LIMIT, "the file is past the limit of 1 GiB");
}

static bool read_all(FILE *file, byte_array *bytes, nf_error *err) {
    struct stat about;
    if (fstat(fileno(file), &about) != 0) return fail_system(err, "read");
    if ((uint64_t)about.st_size > NF_MAX_FILE_BYTES) return fail_too_large(err);
    // A pipe has no size, so read on until a read leaves room to spare.
    for (size_t wanted = (size_t)about.st_size + 1; bytes->count == bytes->capacity;
         wanted = bytes->count + 1) {
        if (!NF_ARRAY_RESERVE(bytes, wanted)) return nf_fail_memory(err);
        bytes->count += fread(bytes->items + bytes->count, 1, bytes->capacity - bytes->count, file);
        if (ferror(file)) return fail_system(err, "read");
        if (bytes->count > NF_MAX_FILE_BYTES) return fail_too_large(err);
    }
    bytes->items[bytes->count] = 0;
    return true;
}

nf_bytes nf_file_read(const char *path, nf_error *err) {
    byte_array bytes = {0};
    FILE *file = fopen(path, "rb");
    bool read = file ? read_all(file, &bytes, err) : fail_system(err, "open");
    if (file) fclose(file);
    if (read) return (nf_bytes){bytes.items, bytes.count};
    free(bytes.items);
    nf_error_locate(err, path, 0, 0);
    return (nf_bytes){0};
}

static bool write_all(int file, const uint8_t *data, size_t size) {
    while (size) {
        ssize_t written = write(file, data, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

// A device or a pipe, such as /dev/stdout, must be written to and never replaced.
static bool write_in_place(const char *path, const uint8_t *data, size_t size, nf_error *err) {
    int file = open(path, O_WRONLY);
    bool done = (file >= 0 && write_all(file, data, size)) || fail_system(err, "write");
    if (file >= 0) close(file);
    return done;
}

// The draft lies in the same folder, because only there is a rename atomic.
static int open_draft(const char *path, char *draft, size_t draft_size) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    for (unsigned attempt = 0;; attempt++) {
        if ((size_t)snprintf(draft, draft_size, "%.*s.nf-%ld-%u.part", folder_length, path, (long)getpid(),
                             attempt) >= draft_size) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

static bool replace(const char *path, const struct stat *old, const uint8_t *data, size_t size,
                    nf_error *err) {
    char draft[4096];
    int file = old && access(path, W_OK) != 0 ? -1 : open_draft(path, draft, sizeof draft);
    if (file < 0) return fail_system(err, "write");
    if (old) fchmod(file, old->st_mode & 0777);
    bool done = (write_all(file, data, size) && fsync(file) == 0) || fail_system(err, "write");
    if (close(file) != 0 || (done && rename(draft, path) != 0)) done = fail_system(err, "write");
    if (!done) remove(draft);
    return done;
}

bool nf_file_write(const char *path, const void *data, size_t size, nf_error *err) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, data, size, err) || nf_error_locate(err, path, 0, 0);
    char *linked = exists ? realpath(path, NULL) : NULL; // A symbolic link stays one.
    bool done = replace(linked ? linked : path, exists ? &old : NULL, data, size, err);
    free(linked);
    return done || nf_error_locate(err, path, 0, 0);
}

void nf_bytes_free(nf_bytes *bytes) {
    free(bytes->data);
    *bytes = (nf_bytes){0};
}
