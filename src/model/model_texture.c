// A model's textures, and what their alpha asks of its materials.
#include "model/model_data.h"

#include "core/error.h"
#include "model/texture_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEARLY_CLEAR = 24,
    NEARLY_SOLID = 231,
    SOLID_PER_EDGE_TEXEL = 4, // With more soft texels than one to this many solid ones, it is no cut-out.
};

#define CUT_OUT_ALPHA 0.5f
// Blended texels below this are left out, so that they do not hide what is drawn behind them later.
#define INVISIBLE_ALPHA 0.02f
// Below this, a surface shows the others of its own model behind it, in whatever order they are drawn.
#define GLASS_ALPHA 0.9f

static nfi_alpha_use classify_alpha(nf_image *image, bool keyed) {
    size_t count = (size_t)image->width * image->height, clear = 0, solid = 0, zero = 0;
    uint8_t least = UINT8_MAX; // Most textures are opaque, and this loop is far cheaper than counting.
    for (size_t i = 0; i < count; i++) least = image->pixels[i].a < least ? image->pixels[i].a : least;
    if (least >= NEARLY_SOLID) return NFI_ALPHA_OPAQUE;
    for (size_t i = 0; i < count; i++) {
        uint8_t alpha = image->pixels[i].a;
        zero += alpha == 0;
        clear += alpha <= NEARLY_CLEAR;
        solid += alpha >= NEARLY_SOLID;
    }
    if (zero < count || keyed)
        return (count - clear - solid) * SOLID_PER_EDGE_TEXEL <= solid ? NFI_ALPHA_CUT_OUT
                                                                       : NFI_ALPHA_BLENDED;
    // An alpha channel that was never filled in.
    for (size_t i = 0; i < count; i++) image->pixels[i].a = UINT8_MAX;
    image->mipmap_count = 0;
    return NFI_ALPHA_OPAQUE;
}

// The model takes the image, even on failure.
static bool own_image(nf_model *model, nf_image image, nf_error *err) {
    if (NFI_ARRAY_PUSH(&model->images, image)) return true;
    nf_image_free(&image);
    return nfi_fail_memory(err);
}

static bool copy_image(nf_model *model, const nf_image *image, nf_image *copy, nf_error *err) {
    *copy = nf_image_create(image->width, image->height, err);
    if (!copy->pixels) return false;
    memcpy(copy->pixels, image->pixels, (size_t)image->width * image->height * sizeof *image->pixels);
    return own_image(model, *copy, err);
}

// Sets *index to the texture of this name, and *added if that is a new and empty one.
static bool find_or_add(nf_model *model, const char *name, uint32_t *index, bool *added, nf_error *err) {
    *index = nfi_name_table_find(&model->texture_names, name);
    *added = *index == NF_MODEL_NONE;
    if (!*added) return true;
    *index = (uint32_t)model->textures.count;
    const char *kept = nfi_arena_string(&model->arena, name, strlen(name));
    return (kept && NFI_ARRAY_PUSH(&model->textures, (nf_model_texture){.name = kept}) &&
            NFI_ARRAY_PUSH(&model->texture_alphas, NFI_ALPHA_OPAQUE) &&
            nfi_name_table_add(&model->texture_names, kept, *index)) ||
           nfi_fail_memory(err);
}

static bool set_file(nf_model *model, uint32_t index, const char *file, nf_error *err) {
    model->textures.items[index].file = nfi_arena_string(&model->arena, file, strlen(file));
    return model->textures.items[index].file || nfi_fail_memory(err);
}

static bool fall_back(nf_model *model, const nf_model_desc *desc, uint32_t index, nf_error *err) {
    if (!desc->fallback_texture || !desc->fallback_texture->pixels) return true;
    if (!model->fallback.pixels && !copy_image(model, desc->fallback_texture, &model->fallback, err))
        return false;
    model->textures.items[index].image = model->fallback;
    return true;
}

// Decodes `data`, or else reads `file`.
static bool decode(nf_model *model, const nf_model_desc *desc, uint32_t index, const char *file,
                   const void *data, size_t size, nf_error *err) {
    nf_model_texture *texture = &model->textures.items[index];
    nf_error fault;
    nf_image image = nf_image_load(&(nf_image_desc){.path = file,
                                                    .data = data,
                                                    .size = size,
                                                    .has_color_key = desc->has_color_key,
                                                    .color_key = desc->color_key,
                                                    .ignore_orientation = model->ignores_exif},
                                   &fault);
    if (!image.pixels) {
        if (fault.code == NF_ERR_MEMORY) return nfi_fail_memory(err);
        nf_warn(desc->log, desc->path, 0, "texture \"%s\" cannot be used: %s", texture->name,
                nf_error_describe(&fault).text);
        return fall_back(model, desc, index, err);
    }
    model->texture_alphas.items[index] = classify_alpha(&image, desc->has_color_key);
    texture->image = image;
    return own_image(model, image, err) && set_file(model, index, file, err);
}

static bool report_missing(nf_model *model, const nf_model_desc *desc, uint32_t index, nf_error *err) {
    nf_warn(desc->log, desc->path, 0, "texture \"%s\" was not found", model->textures.items[index].name);
    return fall_back(model, desc, index, err);
}

static bool load_from_disk(nf_model *model, const nf_model_desc *desc, uint32_t index, nf_error *err) {
    nf_model_texture *texture = &model->textures.items[index];
    nfi_texture_search found;
    if (!nfi_texture_find(&model->folders, desc->path, texture->name, &model->arena, &found))
        return nfi_fail_memory(err);
    texture->searched =
        nfi_arena_copy(&model->arena, found.searched, found.searched_count, sizeof *found.searched);
    texture->searched_count = found.searched_count;
    if (!texture->searched) return nfi_fail_memory(err);
    if (!found.file) return report_missing(model, desc, index, err);
    uint32_t twin = nfi_name_table_find(&model->texture_files, found.file);
    if (twin == NF_MODEL_NONE)
        return (nfi_name_table_add(&model->texture_files, found.file, index) || nfi_fail_memory(err)) &&
               nfi_model_note_file(model, desc, found.file, NFI_NAMED_TEXTURE, err) &&
               decode(model, desc, index, found.file, NULL, 0, err);
    texture->file = model->textures.items[twin].file;
    texture->image = model->textures.items[twin].image;
    model->texture_alphas.items[index] = model->texture_alphas.items[twin];
    return true;
}

bool nfi_model_add_texture(nf_model *model, const nf_model_desc *desc, const char *name, uint32_t *index,
                           nf_error *err) {
    *index = NF_MODEL_NONE;
    if (!name[strspn(name, " _")]) return true; // What exporters write for "none".
    bool added;
    if (!find_or_add(model, name, index, &added, err)) return false;
    if (!added || desc->skip_textures) return true;
    if (!desc->texture_source)
        return desc->path ? load_from_disk(model, desc, *index, err)
                          : report_missing(model, desc, *index, err);
    size_t size = 0;
    const void *data = desc->texture_source(desc->texture_user, name, &size);
    return data ? decode(model, desc, *index, name, data, size, err)
                : report_missing(model, desc, *index, err);
}

bool nfi_model_add_embedded_texture(nf_model *model, const nf_model_desc *desc, const char *name,
                                    const void *data, size_t size, uint32_t *index, nf_error *err) {
    bool added;
    if (!find_or_add(model, name, index, &added, err)) return false;
    return !added || desc->skip_textures ||
           decode(model, desc, *index, desc->path ? desc->path : "", data, size, err);
}

bool nfi_model_add_image(nf_model *model, const char *name, const char *file, const nf_image *image,
                         uint32_t *index, nf_error *err) {
    bool added;
    if (!find_or_add(model, name, index, &added, err)) return false;
    if (!added) return true;
    nf_image *copy = &model->textures.items[*index].image;
    if (!copy_image(model, image, copy, err)) return false;
    model->texture_alphas.items[*index] = classify_alpha(copy, false);
    return !file || set_file(model, *index, file, err);
}

nf_model_material nfi_model_plain_material(void) {
    return (nf_model_material){
        .name = "", .surface.diffuse = {1, 1, 1, 1}, .textures = {NF_MODEL_NONE, NF_MODEL_NONE}};
}

void nfi_model_choose_blending(const nf_model *model, nf_model_material *material) {
    nf_material *surface = &material->surface;
    uint32_t texture = material->textures[0];
    nfi_alpha_use use = texture == NF_MODEL_NONE ? NFI_ALPHA_OPAQUE : model->texture_alphas.items[texture];
    bool blended = use == NFI_ALPHA_BLENDED || surface->diffuse.a < 1;
    surface->blend = blended ? NF_BLEND_ALPHA : NF_BLEND_NONE;
    surface->no_depth_write = surface->diffuse.a < GLASS_ALPHA;
    if (blended)
        surface->alpha_cutoff = INVISIBLE_ALPHA;
    else
        surface->alpha_cutoff = use == NFI_ALPHA_CUT_OUT ? CUT_OUT_ALPHA : 0;
}
