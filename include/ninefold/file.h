// Whole files, and folders. Paths are UTF-8.
#ifndef NINEFOLD_FILE_H
#define NINEFOLD_FILE_H

#include <ninefold/core.h>

#define NF_MAX_FILE_BYTES ((size_t)1 << 30)

// Bytes that the caller owns. A zero byte follows them, so text can be read in place.
typedef struct {
    uint8_t *data;
    size_t size;
} nf_bytes;

// Reads a file or a pipe of up to NF_MAX_FILE_BYTES. On failure `data` is NULL.
NF_API nf_bytes nf_file_read(const char *path, nf_error *err);
// Writes the file whole or not at all: an earlier one survives a failure, a full disk or a crash.
NF_API bool nf_file_write(const char *path, const void *data, size_t size, nf_error *err);
// Fails if this process has read the file at `path` through the engine, by that path or any other. Call it
// before writing where a user said to, so that a slip cannot replace an input. A NULL path passes.
NF_API bool nf_file_check_output(const char *path, nf_error *err);
// Counts a file as read: one that will be read later, or by other means. False only if memory runs out.
NF_API bool nf_file_note_input(const char *path, nf_error *err);
// Makes a folder and any above it that are missing. One that is there already is no failure.
NF_API bool nf_folder_make(const char *path, nf_error *err);
// Frees the bytes and zeroes *bytes.
NF_API void nf_bytes_free(nf_bytes *bytes);

#endif
