// The files of one shader: read once however often they are compiled, and watched for changes after.
#ifndef NFI_SHADER_COMPOSE_SOURCES_H
#define NFI_SHADER_COMPOSE_SOURCES_H

#include "core/array.h"
#include "file/system.h"
#include "shader/shader.h"

typedef struct {
    char *path;
    nfi_file_stamp stamp; // Zero for a file that was missing.
    nf_bytes text;
} nfi_source_file;

// All zero is empty.
typedef NFI_ARRAY(nfi_source_file) nfi_sources;

// What *found points to lasts until the texts are dropped. A file that cannot be read is watched too.
bool nfi_sources_read(nfi_sources *sources, const char *path, nfi_shader_source *found, nf_error *err);
// An nfi_shader_resolver, for `user` an nfi_sources: the engine's files, and others beside the one that asks.
bool nfi_sources_resolve(void *user, const char *name, const char *from, nfi_shader_source *found,
                         nf_error *err);
// Keeps only what nfi_sources_changed needs.
void nfi_sources_drop_texts(nfi_sources *sources);
bool nfi_sources_changed(const nfi_sources *sources);
void nfi_sources_free(nfi_sources *sources);

#endif
