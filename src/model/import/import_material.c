// assimp's materials and textures.
#include "model/import/importer.h"

#include "core/error.h"

#include <assimp/GltfMaterial.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *last_part(const char *path) {
    const char *last = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\') last = path + 1;
    return last;
}

// By "*NUMBER", or by its file's name. NF_MODEL_NONE if it is not within the model's file.
static uint32_t find_embedded(const struct aiScene *scene, const char *name) {
    if (name[0] == '*') {
        unsigned long number = strtoul(name + 1, NULL, 10);
        return number < scene->mNumTextures ? (uint32_t)number : NF_MODEL_NONE;
    }
    for (uint32_t i = 0; i < scene->mNumTextures; i++)
        if (strcmp(last_part(scene->mTextures[i]->mFilename.data), last_part(name)) == 0) return i;
    return NF_MODEL_NONE;
}

// These five formats embed image files, never bare texels, so `mWidth` counts bytes.
static bool add_embedded(nfi_importer *in, uint32_t number, uint32_t *index) {
    const struct aiTexture *texture = in->scene->mTextures[number];
    *index = in->embedded[number] - 1;
    if (in->embedded[number] || texture->mHeight || !texture->pcData) return true;
    char name[sizeof texture->mFilename.data];
    snprintf(name, sizeof name, "%s", texture->mFilename.data);
    for (uint32_t n = number;
         !name[0] || nfi_name_table_find(&in->model->texture_names, name) != NF_MODEL_NONE; n++)
        snprintf(name, sizeof name, "image%u", n);
    if (!nfi_model_add_embedded_texture(in->model, in->desc, name, texture->pcData, texture->mWidth, index,
                                        in->err))
        return false;
    in->embedded[number] = *index + 1;
    return true;
}

static nf_wrap wrap_of(enum aiTextureMapMode mode) {
    switch (mode) {
    case aiTextureMapMode_Clamp: return NF_WRAP_CLAMP;
    case aiTextureMapMode_Mirror: return NF_WRAP_MIRROR;
    default: return NF_WRAP_REPEAT;
    }
}

// assimp restates glTF's transform for a v that runs up, about the picture's centre.
static void read_uv_transform(const struct aiMaterial *source, nf_stage *stage) {
    float values[5]; // Offset, scale and rotation.
    unsigned count = NF_COUNT(values);
    if (aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), values, &count) !=
            aiReturn_SUCCESS ||
        count != NF_COUNT(values) || values[4] != 0)
        return;
    stage->uv_scale = (nf_vec2){nfi_import_float(values[2]), nfi_import_float(values[3])};
    stage->uv_offset = (nf_vec2){nfi_import_float(values[0]), nfi_import_float(1 - values[3] - values[1])};
}

static bool read_texture(nfi_importer *in, const struct aiMaterial *source, nf_model_material *material) {
    struct aiString name;
    unsigned set = 0;
    enum aiTextureMapMode wraps[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(source, aiTextureType_DIFFUSE, 0, &name, NULL, &set, NULL, NULL, wraps, NULL) !=
        aiReturn_SUCCESS)
        return true;
    nf_stage *stage = &material->surface.stages[0];
    *stage = (nf_stage){.wrap_u = wrap_of(wraps[0]),
                        .wrap_v = wrap_of(wraps[1]),
                        .uv_source = set == 1 ? NF_UV_SECOND : NF_UV_FIRST};
    if (in->is_gltf) read_uv_transform(source, stage);
    uint32_t number = find_embedded(in->scene, name.data);
    if (number != NF_MODEL_NONE) return add_embedded(in, number, &material->textures[0]);
    if (in->is_gltf) nfi_import_unescape(name.data);
    return nfi_model_add_texture(in->model, in->desc, name.data, &material->textures[0], in->err);
}

static float number_or(const struct aiMaterial *source, const char *key, unsigned type, unsigned index,
                       float otherwise) {
    float value;
    return aiGetMaterialFloatArray(source, key, type, index, &value, NULL) == aiReturn_SUCCESS &&
                   isfinite(value)
               ? value
               : otherwise;
}

// Some readers store a flag as one byte and others as an integer.
static bool is_set(const struct aiMaterial *source, const char *key, unsigned type, unsigned index) {
    int value = 0;
    return aiGetMaterialIntegerArray(source, key, type, index, &value, NULL) == aiReturn_SUCCESS && value;
}

static nf_color color_or(const nfi_importer *in, const struct aiMaterial *source, const char *key,
                         unsigned type, unsigned index, nf_color otherwise) {
    struct aiColor4D color;
    return aiGetMaterialColor(source, key, type, index, &color) == aiReturn_SUCCESS
               ? nfi_import_color(in, color)
               : otherwise;
}

static void finish_gltf(const nfi_importer *in, const struct aiMaterial *source,
                        nf_model_material *material) {
    nf_material *surface = &material->surface;
    float roughness = nf_clamp(number_or(source, AI_MATKEY_ROUGHNESS_FACTOR, 1), 0, 1),
          shine = (1 - roughness) / 2;
    surface->specular = shine > 0 ? (nf_color){shine, shine, shine, 1} : (nf_color){0};
    surface->power = nfi_roughness_to_power(roughness);
    struct aiString glow = {0}, base = {0}, mode = {0};
    aiGetMaterialString(source, AI_MATKEY_TEXTURE(aiTextureType_EMISSIVE, 0), &glow);
    aiGetMaterialString(source, AI_MATKEY_TEXTURE(aiTextureType_DIFFUSE, 0), &base);
    // Without the map that says where, the whole surface would glow.
    if (glow.length && strcmp(glow.data, base.data) != 0) surface->emissive = (nf_color){0};
    aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    if (strcmp(mode.data, "MASK") == 0)
        surface->alpha_cutoff = number_or(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f);
    if (strcmp(mode.data, "BLEND") == 0) {
        nfi_model_choose_blending(in->model, material);
        surface->blend = NF_BLEND_ALPHA;
    } else if (!(surface->alpha_cutoff > 0)) {
        surface->diffuse.a = 1;
    }
}

static void finish_classic(const nfi_importer *in, const struct aiMaterial *source,
                           nf_model_material *material) {
    nf_material *surface = &material->surface;
    surface->power = nf_max(number_or(source, AI_MATKEY_SHININESS, 0), 0);
    if (surface->power > 0) surface->specular = color_or(in, source, AI_MATKEY_COLOR_SPECULAR, (nf_color){0});
    // In these formats a texture takes the diffuse colour's place.
    if (material->textures[0] != NF_MODEL_NONE &&
        in->model->textures.items[material->textures[0]].image.pixels)
        surface->diffuse = (nf_color){1, 1, 1, 1};
    // Exporters disagree on which way round opacity runs, and nobody means a surface to be wholly invisible.
    float opacity = number_or(source, AI_MATKEY_OPACITY, 1);
    surface->diffuse.a = opacity > 0 ? nf_min(opacity, 1) : 1;
    nfi_model_choose_blending(in->model, material);
}

static bool add_material(nfi_importer *in, const struct aiMaterial *source) {
    nf_model_material material = nfi_model_plain_material();
    nf_material *surface = &material.surface;
    struct aiString name = {0};
    aiGetMaterialString(source, AI_MATKEY_NAME, &name);
    material.name = nfi_import_name(in, &name);
    if (!read_texture(in, source, &material)) return false;
    surface->diffuse = color_or(in, source, AI_MATKEY_COLOR_DIFFUSE, surface->diffuse);
    surface->emissive = color_or(in, source, AI_MATKEY_COLOR_EMISSIVE, (nf_color){0});
    if (is_set(source, AI_MATKEY_TWOSIDED)) surface->cull = NF_CULL_NONE;
    if (is_set(source, "$mat.gltf.unlit", 0, 0)) surface->shading = NF_SHADING_UNLIT;
    (in->is_gltf ? finish_gltf : finish_classic)(in, source, &material);
    return (material.name && NFI_ARRAY_PUSH(&in->model->materials, material)) || nfi_fail_memory(in->err);
}

bool nfi_import_materials(nfi_importer *in) {
    in->embedded = NFI_ARENA_NEW(&in->scratch, uint32_t, in->scene->mNumTextures);
    if (!in->embedded) return nfi_fail_memory(in->err);
    for (uint32_t i = 0; i < in->scene->mNumMaterials; i++)
        if (!add_material(in, in->scene->mMaterials[i])) return false;
    return true;
}
