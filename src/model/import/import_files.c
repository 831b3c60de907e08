// Runs assimp on bytes that are in memory, and serves it the files that they refer to.
#include "model/import/importer.h"

#include "core/error.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PATH_SIZE = 4096 };

typedef struct {
    struct aiFileIO calls;
    nf_model *model;
    const nf_model_desc *desc;
    nfi_named_role role;  // Of the files that this format refers to.
    char name[PATH_SIZE]; // What assimp knows the model's own file as.
    const uint8_t *data;
    size_t size;
    bool out_of_memory;
} file_system;

typedef struct {
    struct aiFile calls;
    const uint8_t *data;
    size_t size, at;
    nf_bytes owned;
} open_file;

static size_t read_file(struct aiFile *calls, char *into, size_t item_size, size_t count) {
    open_file *file = (open_file *)calls;
    size_t left = item_size ? (file->size - file->at) / item_size : 0;
    if (count > left) count = left;
    if (count) memcpy(into, file->data + file->at, count * item_size);
    file->at += count * item_size;
    return count;
}

static size_t tell_file(struct aiFile *calls) { return ((open_file *)calls)->at; }
static size_t measure_file(struct aiFile *calls) { return ((open_file *)calls)->size; }

static enum aiReturn seek_file(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    open_file *file = (open_file *)calls;
    size_t at = offset;
    if (origin == aiOrigin_CUR) at += file->at;
    if (origin == aiOrigin_END) at += file->size;
    if (at > file->size) return aiReturn_FAILURE;
    file->at = at;
    return aiReturn_SUCCESS;
}

void nfi_import_unescape(char *uri) {
    char *out = uri;
    for (; *uri; uri++) {
        bool escape = uri[0] == '%' && strspn(uri + 1, "0123456789abcdefABCDEF") >= 2;
        *out++ = escape ? (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri;
        if (escape) uri += 2;
    }
    *out = '\0';
}

// A pipe or a device could keep the load waiting for ever.
static nf_bytes read_if_file(file_system *files, const char *path) {
    struct stat about;
    nf_bytes bytes =
        stat(path, &about) == 0 && S_ISREG(about.st_mode) ? nf_file_read(path, NULL) : (nf_bytes){0};
    if (bytes.data && !nfi_model_note_file(files->model, files->desc, path, files->role, NULL))
        files->out_of_memory = true;
    return bytes;
}

// An OBJ file's materials or a glTF file's buffers: from where the textures come.
static nf_bytes read_companion(file_system *files, const char *path) {
    const nf_model_desc *desc = files->desc;
    char plain[PATH_SIZE];
    snprintf(plain, sizeof plain, "%s", path);
    nfi_import_unescape(plain);
    if (!desc->texture_source) {
        nf_bytes bytes = desc->path ? read_if_file(files, path) : (nf_bytes){0};
        return bytes.data || !desc->path ? bytes : read_if_file(files, plain);
    }
    size_t size = 0;
    const void *data =
        desc->texture_source(desc->texture_user, plain + (strncmp(plain, "./", 2) ? 0 : 2), &size);
    uint8_t *copy = data ? malloc(size + 1) : NULL;
    if (data && !copy) files->out_of_memory = true;
    return (nf_bytes){copy ? memcpy(copy, data, size) : NULL, size};
}

static struct aiFile *open_for_assimp(struct aiFileIO *calls, const char *path, const char *mode) {
    file_system *files = (file_system *)calls;
    bool own = strcmp(path, files->name) == 0;
    nf_bytes bytes = own || mode[0] != 'r' ? (nf_bytes){0} : read_companion(files, path);
    if (!own && !bytes.data) return NULL;
    open_file *file = malloc(sizeof *file);
    if (!file) {
        files->out_of_memory = true;
        nf_bytes_free(&bytes);
        return NULL;
    }
    struct aiFile file_calls = {
        .ReadProc = read_file, .TellProc = tell_file, .FileSizeProc = measure_file, .SeekProc = seek_file};
    *file = (open_file){file_calls, own ? files->data : bytes.data, own ? files->size : bytes.size, 0, bytes};
    return &file->calls;
}

static void close_for_assimp(struct aiFileIO *calls, struct aiFile *file) {
    (void)calls;
    if (file) nf_bytes_free(&((open_file *)file)->owned);
    free(file);
}

// assimp chooses its reader by the name's ending, so that must agree with the content.
static void name_file(file_system *files, const nfi_import_format *format) {
    const char *path = files->desc->path && !files->desc->texture_source ? files->desc->path : "model";
    snprintf(files->name, sizeof files->name, "%s%s", path,
             nfi_name_has_ending(path, format->ending) ? "" : format->ending);
}

const struct aiScene *nfi_import_scene(nf_model *model, const nf_model_desc *desc,
                                       const nfi_import_format *format, const uint8_t *data, size_t size,
                                       nf_error *err) {
    file_system files = {.calls = {open_for_assimp, close_for_assimp},
                         .model = model,
                         .desc = desc,
                         .role = strcmp(format->name, "OBJ") == 0 ? NFI_NAMED_MATERIALS : NFI_NAMED_GEOMETRY,
                         .data = data,
                         .size = size};
    name_file(&files, format);
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    const struct aiScene *scene =
        aiImportFileExWithProperties(files.name, aiProcess_Triangulate, &files.calls, settings);
    aiReleasePropertyStore(settings);
    if (files.out_of_memory)
        nfi_fail_memory(err);
    else if (!scene || !scene->mRootNode)
        nf_fail(err, NF_ERR_FORMAT, "cannot read the %s file: %s", format->name,
                scene ? "it has no scene" : aiGetErrorString());
    else
        return scene;
    aiReleaseImport(scene);
    return NULL;
}
