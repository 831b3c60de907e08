#include <ninefold/file.h>

#include "core/array.h"
#include "core/error.h"
#include "file/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef NFI_ARRAY(uint8_t) byte_array;

bool nfi_fail_system(nf_error *err, const char *action) {
    return nf_fail(err, errno == ENOENT ? NF_ERR_NOT_FOUND : NF_ERR_IO, "cannot %s: %s", action,
                   strerror(errno));
}

static bool fail_too_large(nf_error *err) {
    return nf_fail(err, NF_ERR_LIMIT, "the file is past the limit of 1 GiB");
}

static bool read_all(FILE *file, byte_array *bytes, nf_error *err) {
    struct stat about;
    if (fstat(fileno(file), &about) != 0) return nfi_fail_system(err, "read");
    if ((uint64_t)about.st_size > NF_MAX_FILE_BYTES) return fail_too_large(err);
    // A pipe has no size, so read on until a read leaves room to spare.
    for (size_t wanted = (size_t)about.st_size + 1; bytes->count == bytes->capacity;
         wanted = bytes->count + 1) {
        if (!NFI_ARRAY_RESERVE(bytes, wanted)) return nfi_fail_memory(err);
        nfi_system_expect_filling(bytes->items, bytes->capacity);
        bytes->count += fread(bytes->items + bytes->count, 1, bytes->capacity - bytes->count, file);
        if (ferror(file)) return nfi_fail_system(err, "read");
        if (bytes->count > NF_MAX_FILE_BYTES) return fail_too_large(err);
    }
    bytes->items[bytes->count] = 0;
    return true;
}

nf_bytes nf_file_read(const char *path, nf_error *err) {
    if (!path) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no path to read");
        return (nf_bytes){0};
    }
    byte_array bytes = {0};
    bool noted = nf_file_note_input(path, err);
    FILE *file = noted ? nfi_system_open(path) : NULL;
    bool read = noted && (file ? read_all(file, &bytes, err) : nfi_fail_system(err, "open"));
    if (file) fclose(file);
    if (read) return (nf_bytes){bytes.items, bytes.count};
    free(bytes.items);
    nf_error_locate(err, path, 0, 0);
    return (nf_bytes){0};
}

// `path` is cut short on the way up, and mended on the way back.
static bool make_with_parents(char *path) {
    if (nfi_system_make_folder(path)) return true;
    size_t end = nfi_folder_length(path);
    if (errno != ENOENT || end < 2 || path[end - 1] == ':') return false; // A root or a drive has no parent.
    char separator = path[end - 1];
    path[end - 1] = '\0';
    bool has_parent = make_with_parents(path);
    path[end - 1] = separator;
    return has_parent && nfi_system_make_folder(path);
}

bool nf_folder_make(const char *path, nf_error *err) {
    char *copy = strdup(path);
    bool made =
        copy ? make_with_parents(copy) || nfi_fail_system(err, "make the folder") : nfi_fail_memory(err);
    free(copy);
    return made || nf_error_locate(err, path, 0, 0);
}

void nf_bytes_free(nf_bytes *bytes) {
    free(bytes->data);
    *bytes = (nf_bytes){0};
}
