// Keeps a model from a stranger from carrying off the files that it names.
#include "model/save/save.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

// `folder` may end with a slash, as a root does.
static const char *path_within(const char *path, const char *folder, size_t length) {
    if (!length || strncmp(path, folder, length) != 0) return NULL;
    if (folder[length - 1] == '/') return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}

// Not "pictures", "photos" or "media", which are what people call their own folders.
static bool starts_in_asset_folder(const char *path) {
    static const char *const names[] = {"textures", "texture",   "tex",      "maps", "images",
                                        "image",    "materials", "material", "img"};
    char first[16];
    size_t length = strcspn(path, "/");
    if (!path[length] || length >= sizeof first) return false;
    snprintf(first, sizeof first, "%.*s", (int)length, path);
    for (size_t i = 0; i < NF_COUNT(names); i++)
        if (nfi_names_match(first, names[i])) return true;
    return false;
}

// All three paths are full ones, with their links followed.
static bool may_copy(const char *path, const char *home, const char *root) {
    if (path_within(path, home, strlen(home)) || path_within(path, root, strlen(root))) return true;
    const char *beside = path_within(path, home, nfi_folder_length(home));
    return beside && starts_in_asset_folder(beside);
}

// The file's folder, fit to paste into a command. "" if memory runs out.
static const char *folder_argument(nfi_save *save, const char *path) {
#ifdef _WIN32
    static const char quote[] = "\"", escaped_quote[] = "\"\"";
#else
    static const char quote[] = "'", escaped_quote[] = "'\\''";
#endif
    size_t length = nfi_folder_length(path);
    if (length > 1 && path[length - 2] != ':') length--;
    bool is_plain = strcspn(path, " \t\n!\"#$%&'()*;<>?[\\]^`{|}") >= length;
    char *text = NFI_SAVE_NEW(save, char, (length + 2) * sizeof escaped_quote), *end = text;
    if (!text) return "";
    if (!is_plain) *end++ = quote[0];
    for (size_t i = 0; i < length; i++) {
        if (path[i] == quote[0])
            end += snprintf(end, sizeof escaped_quote, "%s", escaped_quote);
        else
            *end++ = path[i];
    }
    if (!is_plain) *end = quote[0];
    return text;
}

static void warn_left_out(nfi_save *save, const nfi_named_file *file) {
    nf_warn(save->desc->log, file->path, 0,
            "left out, because it lies outside the model's folder; --root %s allows it",
            folder_argument(save, file->full_path));
}

// The materials name the textures, so those go too.
static bool withhold_materials(nfi_save *save, nf_model_contents *contents) {
    nf_model_material *materials = NFI_SAVE_NEW(save, nf_model_material, contents->material_count);
    for (uint32_t i = 0; materials && i < contents->material_count; i++)
        materials[i] = nfi_model_plain_material();
    contents->materials = materials;
    contents->texture_count = 0;
    return materials;
}

// Each keeps its name, as a missing one does.
static bool withhold_textures(nfi_save *save, nf_model_contents *contents, const nfi_name_table *refused) {
    nf_model_texture *textures = NFI_SAVE_NEW(save, nf_model_texture, contents->texture_count);
    for (uint32_t i = 0; textures && i < contents->texture_count; i++) {
        const nf_model_texture *texture = &contents->textures[i];
        bool is_refused = texture->file && nfi_name_table_find(refused, texture->file) != NF_MODEL_NONE;
        textures[i] = is_refused ? (nf_model_texture){.name = texture->name} : *texture;
    }
    contents->textures = textures;
    return textures;
}

static bool withhold(nfi_save *save, const char *root, nfi_name_table *refused, nf_error *err) {
    const nf_model *model = save->model;
    bool materials_refused = false;
    for (size_t i = 0; i < model->named_files.count; i++) {
        const nfi_named_file *file = &model->named_files.items[i];
        if (may_copy(file->full_path, model->home, root) ||
            nfi_name_table_find(refused, file->path) != NF_MODEL_NONE)
            continue;
        if (file->role == NFI_NAMED_GEOMETRY)
            return nf_fail(
                err, NF_ERR_ARGUMENT,
                "the model takes its data from %s, which lies outside its folder; --root %s allows it",
                file->path, folder_argument(save, file->full_path));
        if (!nfi_name_table_add(refused, file->path, 0)) return nfi_fail_memory(err);
        if (file->role == NFI_NAMED_MATERIALS) materials_refused = true;
        warn_left_out(save, file);
    }
    if (!refused->count) return true;
    nf_model_contents *contents = NFI_SAVE_NEW(save, nf_model_contents, 1);
    if (!contents) return nfi_fail_memory(err);
    *contents = *save->contents;
    save->contents = contents;
    return (materials_refused ? withhold_materials(save, contents)
                              : withhold_textures(save, contents, refused)) ||
           nfi_fail_memory(err);
}

bool nfi_save_withhold(nfi_save *save, nf_error *err) {
    char *root = save->desc->root ? nfi_system_full_path(save->desc->root) : NULL;
    if (save->desc->root && !root) return nfi_fail_system(err, "find the root folder");
    nfi_name_table refused = {0};
    bool done = withhold(save, root ? root : "", &refused, err);
    nfi_name_table_free(&refused);
    free(root);
    return done;
}
