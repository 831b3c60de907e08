#include "shader/compose/sources.h"

#include "core/error.h"
#include "file/text_file.h"
#include "shader/bounds.h"
#include "shader/compose/engine_files.h"

#include <ninefold/asset.h>

#include <stdlib.h>

enum { MAX_FILES = 1024 };

static bool is_the_same_version(nfi_file_stamp a, nfi_file_stamp b) {
    return nfi_same_file(a.identity, b.identity) && a.size == b.size && a.changed_at == b.changed_at;
}

static bool read_file(nfi_source_file *file, nf_error *err) {
    if (file->stamp.size > NFI_MAX_SOURCE_BYTES)
        return nf_fail(err, NF_ERR_LIMIT, "the source has too many bytes: the limit is %d",
                       NFI_MAX_SOURCE_BYTES);
    if (!file->stamp.is_ordinary) {
        char *exists = nfi_system_full_path(file->path);
        if (!exists) return nfi_fail_system(err, "open");
        free(exists);
        return nf_fail(err, NF_ERR_IO, "it is not an ordinary file");
    }
    file->text = nfi_text_file_read(file->path, err);
    return file->text.data;
}

// A file has one name by whatever path it is reached, which `#pragma once` relies on.
static const nfi_source_file *find(const nfi_sources *sources, const char *path, nfi_file_stamp stamp) {
    for (size_t i = 0; i < sources->count; i++) {
        const nfi_source_file *file = &sources->items[i];
        if (file->text.data &&
            (strcmp(file->path, path) == 0 || (stamp.is_ordinary && is_the_same_version(file->stamp, stamp))))
            return file;
    }
    return NULL;
}

static const nfi_source_file *add(nfi_sources *sources, const char *path, nfi_file_stamp stamp,
                                  nf_error *err) {
    if (sources->count == MAX_FILES) {
        nf_fail(err, NF_ERR_LIMIT, "the shader has too many files: the limit is %d", MAX_FILES);
        return NULL;
    }
    char *copy = strdup(path);
    if (!copy || !NFI_ARRAY_PUSH(sources, (nfi_source_file){.path = copy, .stamp = stamp})) {
        free(copy);
        nfi_fail_memory(err);
        return NULL;
    }
    nfi_source_file *file = &sources->items[sources->count - 1];
    return read_file(file, err) ? file : NULL;
}

bool nfi_sources_read(nfi_sources *sources, const char *path, nfi_shader_source *found, nf_error *err) {
    // Taken before the read, so that a save during it counts as a change.
    nfi_file_stamp stamp = nfi_system_stamp(path);
    const nfi_source_file *file = find(sources, path, stamp);
    if (!file) file = add(sources, path, stamp, err);
    if (!file) return nf_error_locate(err, path, 0, 0);
    *found = (nfi_shader_source){
        .name = file->path, .text = (const char *)file->text.data, .size = file->text.size};
    return true;
}

static const nfi_shader_source *find_engine_file(const char *name) {
    size_t length = strlen(name);
    for (const nfi_shader_source *file = nfi_engine_files; file->name; file++)
        if (strncmp(file->name + 1, name, length) == 0 && strcmp(file->name + 1 + length, ">") == 0)
            return file;
    return NULL;
}

bool nfi_sources_resolve(void *user, const char *name, const char *from, nfi_shader_source *found,
                         nf_error *err) {
    const nfi_shader_source *built_in = find_engine_file(name);
    if (built_in) {
        *found = *built_in;
        return true;
    }
    bool is_absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    size_t folder = is_absolute ? 0 : nfi_folder_length(from);
    nf_path path;
    if (snprintf(path.text, sizeof path.text, "%.*s%s", (int)folder, from, name) >= (int)sizeof path.text)
        return nf_fail(err, NF_ERR_LIMIT, "the path is too long");
    for (char *slash = path.text + folder; (slash = strchr(slash, '\\'));) *slash = '/';
    return nfi_sources_read(user, path.text, found, err);
}

void nfi_sources_drop_texts(nfi_sources *sources) {
    for (size_t i = 0; i < sources->count; i++) nf_bytes_free(&sources->items[i].text);
}

bool nfi_sources_changed(const nfi_sources *sources) {
    for (size_t i = 0; i < sources->count; i++)
        if (!is_the_same_version(sources->items[i].stamp, nfi_system_stamp(sources->items[i].path)))
            return true;
    return false;
}

void nfi_sources_free(nfi_sources *sources) {
    nfi_sources_drop_texts(sources);
    for (size_t i = 0; i < sources->count; i++) free(sources->items[i].path);
    free(sources->items);
    *sources = (nfi_sources){0};
}
