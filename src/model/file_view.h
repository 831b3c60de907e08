// A model file's bytes, for the length of its load.
#ifndef NF_MODEL_FILE_VIEW_H
#define NF_MODEL_FILE_VIEW_H

#include <ninefold/file.h>

typedef struct {
    nf_bytes bytes; // Read-only, and with no zero byte after them. `data` is NULL on failure.
    bool mapped;
} nf_file_view;

nf_file_view nf_file_view_open(const char *path, nf_error *err);
void nf_file_view_close(nf_file_view *view);

#endif
