// A model's textures as files.
#include "model/save/save.h"

#include "image/codec.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool decodes_to(nf_bytes file, const nf_image *image) {
    nf_image decoded = nf_image_load(&(nf_image_desc){.data = file.data, .size = file.size}, NULL);
    bool same =
        decoded.pixels && decoded.width == image->width && decoded.height == image->height &&
        memcmp(decoded.pixels, image->pixels, (size_t)image->width * image->height * sizeof(nf_rgba)) == 0;
    nf_image_free(&decoded);
    return same;
}

// Only a texture that was looked for on the disk has a list of the paths tried.
static bool came_from_disk(const nf_model_texture *texture) { return texture->file && texture->searched; }

nf_bytes nfi_save_texture_bytes(nfi_save *save, const nf_model_texture *texture, bool for_gltf,
                                bool *original) {
    nf_bytes file = came_from_disk(texture) ? nf_file_read(texture->file, NULL) : (nf_bytes){0};
    nfi_image_format format = nfi_image_format_of(file.data, file.size);
    // Other programs do not turn a texture as its Exif asks, nor read every kind of JPEG.
    bool is_fit = format == NFI_IMAGE_PNG || format == NFI_IMAGE_JPEG
                      ? nfi_image_is_portable(file.data, file.size)
                      : !for_gltf;
    *original = file.data && is_fit && decodes_to(file, &texture->image);
    if (*original) return file;
    nf_bytes_free(&file);
    file = nf_image_encode_png(&texture->image, NULL);
    nfi_save_noting(save, file.data);
    return file;
}

typedef enum { PATH_FREE, PATH_SAME, PATH_OTHER_FILE, PATH_NO_FILE } path_state;

static path_state look_at(const char *path, nf_bytes wanted) {
    struct stat about;
    if (stat(path, &about) != 0) return PATH_FREE;
    if (!S_ISREG(about.st_mode)) return PATH_NO_FILE;
    nf_bytes there = (uint64_t)about.st_size == wanted.size ? nf_file_read(path, NULL) : (nf_bytes){0};
    bool same = there.data && there.size == wanted.size && memcmp(there.data, wanted.data, wanted.size) == 0;
    nf_bytes_free(&there);
    return same ? PATH_SAME : PATH_OTHER_FILE;
}

static const char *beside_model(nfi_save *save, const char *name) {
    size_t folder = nfi_folder_length(save->desc->path), size = folder + strlen(name) + 1;
    char *path = NFI_SAVE_NEW(save, char, size);
    if (path) snprintf(path, size, "%.*s%s", (int)folder, save->desc->path, name);
    return path;
}

// Takes the bytes, and returns the name that they got.
static const char *place_file(nfi_save *save, nfi_name_table *taken, const char *stem, const char *ending,
                              nf_bytes bytes) {
    while (!save->out_of_memory) {
        const char *name = nfi_save_unique_name(save, taken, stem, ending), *path = beside_model(save, name);
        if (save->out_of_memory) break;
        path_state state = look_at(path, bytes);
        if (state == PATH_NO_FILE || (state == PATH_OTHER_FILE && !save->desc->replace_textures)) continue;
        if (state != PATH_SAME &&
            NFI_ARRAY_PUSH(&save->side_files, (nfi_side_file){path, bytes, state == PATH_OTHER_FILE}))
            return name;
        save->out_of_memory = state != PATH_SAME;
        nf_bytes_free(&bytes);
        return name;
    }
    nf_bytes_free(&bytes);
    return "";
}

static const char *place_texture(nfi_save *save, nfi_name_table *taken, const nf_model_texture *texture) {
    enum { LONGEST_STEM = 120 }; // Well within what file systems allow.
    bool original;
    nf_bytes bytes = nfi_save_texture_bytes(save, texture, false, &original);
    const char *source = came_from_disk(texture) ? texture->file : texture->name, *last = source;
    for (; *source; source++)
        if (*source == '/' || *source == '\\') last = source + 1;
    const char *plain = nfi_save_plain_name(save, last + strspn(last, ".*"), "."), *dot = strrchr(plain, '.');
    size_t length = dot ? (size_t)(dot - plain) : strlen(plain);
    const char *stem = nfi_save_noting(
        save, nfi_arena_string(&save->arena, plain, length < LONGEST_STEM ? length : LONGEST_STEM));
    const char *ending = dot ? dot : "";
    const char *name = place_file(save, taken, length ? stem : "texture", original ? ending : ".png", bytes);
    // A picture that lay within a model had no ending to lose.
    bool only_gained_ending =
        !dot && strncmp(name, last, strlen(last)) == 0 && strcmp(name + strlen(last), ".png") == 0;
    if (!only_gained_ending) nfi_save_warn_renamed(save, "Texture", last, name);
    return name;
}

// A string in a .x file ends at the first quote, and has no escapes.
static const char *without_quotes(nfi_save *save, const char *name) {
    char *copy = nfi_save_noting(save, nfi_arena_string(&save->arena, name, strlen(name)));
    for (char *c = copy; c && *c; c++)
        if (*c == '"' || (uint8_t)*c < ' ') *c = '_';
    if (copy) nfi_save_warn_renamed(save, "Texture", name, copy);
    return copy;
}

const char **nfi_save_place_textures(nfi_save *save) {
    const char **names = NFI_SAVE_NEW(save, const char *, save->contents->texture_count);
    nfi_name_table taken = {.ignore_case = true};
    const char *own_name = save->desc->path + nfi_folder_length(save->desc->path);
    if (!nfi_name_table_add(&taken, own_name, 1)) save->out_of_memory = true;
    for (uint32_t i = 0; !save->out_of_memory && i < save->contents->texture_count; i++) {
        const nf_model_texture *texture = &save->contents->textures[i];
        uint32_t twin = came_from_disk(texture)
                            ? nfi_name_table_find(&save->model->texture_files, texture->file)
                            : NF_MODEL_NONE;
        if (twin < i)
            names[i] = names[twin];
        else
            names[i] = texture->image.pixels ? place_texture(save, &taken, texture)
                                             : without_quotes(save, texture->name);
    }
    nfi_name_table_free(&taken);
    return save->out_of_memory ? NULL : names;
}
