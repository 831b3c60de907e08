// Materials and their pictures in glTF.
#include "model/gltf/gltf_writer.h"

#include "image/codec.h"

#include <string.h>

// OpenGL's numbers, which glTF borrows.
enum { NEAREST = 9728, LINEAR = 9729, TRILINEAR = 9987, CLAMP = 33071, MIRROR = 33648, REPEAT = 10497 };

static json_object *add_extension(nfi_gltf *g, json_object *owner, const char *name) {
    json_object *used = json_object_object_get(g->document, "extensionsUsed");
    bool listed = false;
    for (size_t i = 0; used && i < json_object_array_length(used); i++)
        listed = listed || strcmp(json_object_get_string(json_object_array_get_idx(used, i)), name) == 0;
    if (!listed) nfi_gltf_append(g, g->document, "extensionsUsed", json_object_new_string(name));
    return nfi_gltf_set(g, nfi_gltf_set(g, owner, "extensions", json_object_new_object()), name,
                        json_object_new_object());
}

static uint32_t write_image(nfi_gltf *g, uint32_t index) {
    const nf_model_texture *texture = &g->save->contents->textures[index];
    uint32_t twin =
        texture->file ? nfi_name_table_find(&g->save->model->texture_files, texture->file) : NF_MODEL_NONE;
    uint32_t *image_index = &g->images[twin == NF_MODEL_NONE ? index : twin];
    if (*image_index != NF_MODEL_NONE) return *image_index;
    bool original;
    nf_bytes file = nfi_save_texture_bytes(g->save, texture, true, &original);
    size_t start = g->buffer.bytes.count;
    nfi_output_bytes(&g->buffer, file.data, file.size);
    json_object *image = nfi_gltf_append_object(g, g->document, "images", image_index);
    nfi_gltf_set_text(g, image, "name", texture->name);
    nfi_gltf_set_text(g, image, "mimeType",
                      nfi_image_format_of(file.data, file.size) == NFI_IMAGE_JPEG ? "image/jpeg"
                                                                                  : "image/png");
    nfi_gltf_set_whole(g, image, "bufferView", nfi_gltf_add_view(g, start, NFI_GLTF_OTHER_DATA));
    nf_bytes_free(&file);
    return *image_index;
}

static uint32_t wrap_code(nf_wrap wrap) {
    switch (wrap) {
    case NF_WRAP_CLAMP: return CLAMP;
    case NF_WRAP_MIRROR: return MIRROR;
    default: return REPEAT;
    }
}

static uint32_t write_sampler(nfi_gltf *g, const nf_stage *stage) {
    uint32_t index, filter = stage->filter == NF_FILTER_POINT ? NEAREST : LINEAR;
    json_object *sampler = nfi_gltf_append_object(g, g->document, "samplers", &index);
    nfi_gltf_set_whole(g, sampler, "magFilter", filter);
    nfi_gltf_set_whole(g, sampler, "minFilter", stage->filter == NF_FILTER_TRILINEAR ? TRILINEAR : filter);
    nfi_gltf_set_whole(g, sampler, "wrapS", wrap_code(stage->wrap_u));
    nfi_gltf_set_whole(g, sampler, "wrapT", wrap_code(stage->wrap_v));
    return index;
}

static bool has_picture(const nfi_gltf *g, const nf_model_material *material) {
    return material->textures[0] != NF_MODEL_NONE &&
           g->save->contents->textures[material->textures[0]].image.pixels;
}

static void write_texture(nfi_gltf *g, json_object *owner, const char *key,
                          const nf_model_material *material) {
    const nf_stage *stage = &material->surface.stages[0];
    if (!has_picture(g, material) || stage->uv_source == NF_UV_SPHERE) return;
    uint32_t index;
    json_object *texture = nfi_gltf_append_object(g, g->document, "textures", &index);
    nfi_gltf_set_whole(g, texture, "source", write_image(g, material->textures[0]));
    nfi_gltf_set_whole(g, texture, "sampler", write_sampler(g, stage));
    json_object *use = nfi_gltf_set(g, owner, key, json_object_new_object());
    nfi_gltf_set_whole(g, use, "index", index);
    if (stage->uv_source == NF_UV_SECOND) nfi_gltf_set_whole(g, use, "texCoord", 1);
    if (!nfi_stage_moves_uv(stage)) return;
    json_object *transform = add_extension(g, use, "KHR_texture_transform");
    nfi_gltf_set_numbers(g, transform, "offset", (float[]){stage->uv_offset.x, stage->uv_offset.y}, 2);
    if (stage->uv_scale.x != 0 || stage->uv_scale.y != 0)
        nfi_gltf_set_numbers(g, transform, "scale", (float[]){stage->uv_scale.x, stage->uv_scale.y}, 2);
}

static bool is_black(nf_color c) { return !(c.r > 0 || c.g > 0 || c.b > 0); }

static void set_color(nfi_gltf *g, json_object *owner, const char *key, nf_color c, size_t channels) {
    float linear[] = {nfi_srgb_to_linear(c.r), nfi_srgb_to_linear(c.g), nfi_srgb_to_linear(c.b),
                      nf_clamp(c.a, 0, 1)};
    nfi_gltf_set_numbers(g, owner, key, linear, channels);
}

static uint32_t write_material(nfi_gltf *g, const nf_model_material *material, nf_color diffuse) {
    const nf_material *surface = &material->surface;
    uint32_t index;
    json_object *out = nfi_gltf_append_object(g, g->document, "materials", &index);
    nfi_gltf_set_text(g, out, "name", material->name);
    json_object *pbr = nfi_gltf_set(g, out, "pbrMetallicRoughness", json_object_new_object());
    set_color(g, pbr, "baseColorFactor", diffuse, 4);
    write_texture(g, pbr, "baseColorTexture", material);
    nfi_gltf_set_number(g, pbr, "metallicFactor", 0);
    nfi_gltf_set_number(g, pbr, "roughnessFactor",
                        is_black(surface->specular) ? 1 : nfi_power_to_roughness(surface->power));
    if (!is_black(surface->emissive)) {
        set_color(g, out, "emissiveFactor", surface->emissive, 3);
        write_texture(g, out, "emissiveTexture", material); // Direct3D's texture tints the emitted light too.
    }
    if (surface->blend != NF_BLEND_NONE) {
        nfi_gltf_set_text(g, out, "alphaMode", "BLEND");
    } else if (surface->alpha_cutoff > 0) {
        nfi_gltf_set_text(g, out, "alphaMode", "MASK");
        nfi_gltf_set_number(g, out, "alphaCutoff", surface->alpha_cutoff);
    }
    if (surface->cull != NF_CULL_BACK) nfi_gltf_set(g, out, "doubleSided", json_object_new_boolean(true));
    if (surface->shading == NF_SHADING_UNLIT) add_extension(g, out, "KHR_materials_unlit");
    return index;
}

static void warn_of_losses(const nfi_gltf *g, const nf_model_material *material) {
    const nf_material *surface = &material->surface;
    bool textured = material->textures[0] != NF_MODEL_NONE;
    // One that is withheld has had its warning.
    if (textured && !g->save->model->textures.items[material->textures[0]].image.pixels)
        nfi_save_warn_lost(g->save, "material", material->name, "a texture that is missing");
    for (size_t i = 0; i < NF_MAX_STAGES; i++) {
        bool sphere = surface->stages[i].uv_source == NF_UV_SPHERE;
        if (material->textures[i] != NF_MODEL_NONE && (sphere || i > 0))
            nfi_save_warn_lost(g->save, "material", material->name,
                               sphere ? "its sphere map" : "its second texture");
    }
    nfi_save_warn_of_settings(g->save, material);
    if (surface->specular.r != surface->specular.g || surface->specular.g != surface->specular.b)
        nfi_save_warn_lost(g->save, "material", material->name, "the tint of its highlight");
    if (surface->blend != NF_BLEND_NONE && surface->blend != NF_BLEND_ALPHA)
        nfi_save_warn_lost(g->save, "material", material->name, "its blend mode");
}

void nfi_gltf_write_materials(nfi_gltf *g) {
    const nf_model_contents *c = g->save->contents;
    g->images = nfi_save_new_indices(g->save, c->texture_count);
    g->white_twins = nfi_save_new_indices(g->save, c->material_count);
    for (uint32_t i = 0; i < c->material_count && !g->save->out_of_memory; i++) {
        nf_color diffuse = c->materials[i].surface.diffuse;
        warn_of_losses(g, &c->materials[i]);
        write_material(g, &c->materials[i], diffuse);
        if (diffuse.r == 1 && diffuse.g == 1 && diffuse.b == 1 && diffuse.a == 1) g->white_twins[i] = i;
    }
}

uint32_t nfi_gltf_white_material(nfi_gltf *g, uint32_t material) {
    if (g->white_twins[material] == NF_MODEL_NONE)
        g->white_twins[material] =
            write_material(g, &g->save->contents->materials[material], (nf_color){1, 1, 1, 1});
    return g->white_twins[material];
}
