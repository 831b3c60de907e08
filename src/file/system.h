// What each operating system does in its own way. So does nf_file_write, in file_write_*.c.
#ifndef NFI_FILE_SYSTEM_H
#define NFI_FILE_SYSTEM_H

#include <ninefold/file.h>

#include <stdio.h>

// What tells a file from every other that exists, whichever of its names leads to it.
typedef struct {
    uint64_t volume, number;
} nfi_file_identity;

static inline bool nfi_same_file(nfi_file_identity a, nfi_file_identity b) {
    return a.volume == b.volume && a.number == b.number;
}

// What changes when a file is saved. All zero unless the path leads to an ordinary file.
typedef struct {
    bool is_ordinary;
    nfi_file_identity identity;
    uint64_t size, changed_at;
} nfi_file_stamp;

nfi_file_stamp nfi_system_stamp(const char *path);

// False unless `path` leads to an ordinary file.
static inline bool nfi_system_identify(const char *path, nfi_file_identity *identity) {
    nfi_file_stamp stamp = nfi_system_stamp(path);
    if (stamp.is_ordinary) *identity = stamp.identity;
    return stamp.is_ordinary;
}

// A hint that all of this memory is about to be written.
void nfi_system_expect_filling(uint8_t *memory, size_t size);
// For reading bytes. NULL, with errno set, on failure.
FILE *nfi_system_open(const char *path);
// The absolute path of what exists, with links followed and forward slashes. The caller frees it.
// NULL, with errno set, on failure.
char *nfi_system_full_path(const char *path);
// Makes one folder, unless it is there. False, with errno set, on failure.
bool nfi_system_make_folder(const char *path);
// The full path of the shared library that this code is in. The caller frees it. NULL if there is none.
char *nfi_system_library_path(void);
// The length of a path up to and with its last separator.
size_t nfi_folder_length(const char *path);
// "cannot ACTION: " and errno's reason. Returns false.
bool nfi_fail_system(nf_error *err, const char *action);

#endif
