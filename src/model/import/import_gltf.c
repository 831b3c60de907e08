// What assimp leaves out of a glTF file, read from the file's own JSON.
#include "core/bytes.h"
#include "model/import/importer.h"

#include "core/error.h"

#include <stdio.h>
#include <string.h>

enum { GLB_JSON_LENGTH_AT = 12, GLB_JSON_AT = 20, CHUNK_HEADER_BYTES = 8 };

static json_object *member(json_object *object, const char *key) {
    return json_object_object_get(object, key);
}

static size_t length_of(json_object *array) {
    return json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
}

// The item of one of the owner's arrays that a number refers to, or NULL.
static json_object *follow(json_object *owner, const char *array, json_object *number) {
    json_object *items = member(owner, array);
    int64_t index = number ? json_object_get_int64(number) : -1;
    return index >= 0 && (uint64_t)index < length_of(items) ? json_object_array_get_idx(items, (size_t)index)
                                                            : NULL;
}

static const char *text_of(json_object *object, const char *key) {
    json_object *text = member(object, key);
    return json_object_is_type(text, json_type_string) ? json_object_get_string(text) : "";
}

void nfi_import_gltf_open(nfi_importer *in, const uint8_t *data, size_t size) {
    if (size >= GLB_JSON_AT && memcmp(data, "glTF", 4) == 0) {
        size_t length = nfi_get_le32(data + GLB_JSON_LENGTH_AT), left = size - GLB_JSON_AT;
        if (length > left) return;
        if (left - length > CHUNK_HEADER_BYTES) {
            in->gltf_buffer = data + GLB_JSON_AT + length + CHUNK_HEADER_BYTES;
            in->gltf_buffer_size = left - length - CHUNK_HEADER_BYTES;
        }
        data += GLB_JSON_AT;
        size = length;
    }
    json_tokener *tokener = json_tokener_new();
    if (!tokener) return;
    in->gltf = json_tokener_parse_ex(tokener, (const char *)data, (int)size);
    json_tokener_free(tokener);
}

bool nfi_import_gltf_spare_textures(nfi_importer *in) {
    json_object *materials = member(in->gltf, "materials");
    for (size_t i = 0; i < length_of(materials); i++) {
        json_object *use = member(member(json_object_array_get_idx(materials, i), "pbrMetallicRoughness"),
                                  "baseColorTexture");
        json_object *image =
            follow(in->gltf, "images", member(follow(in->gltf, "textures", member(use, "index")), "source"));
        json_object *view = follow(in->gltf, "bufferViews", member(image, "bufferView"));
        uint64_t at = json_object_get_uint64(member(view, "byteOffset")),
                 size = json_object_get_uint64(member(view, "byteLength"));
        nf_model_material material = nfi_model_plain_material();
        const char *name = text_of(image, "name");
        if (!size || !name[0] || json_object_get_int(member(view, "buffer")) || at > in->gltf_buffer_size ||
            size > in->gltf_buffer_size - at ||
            nfi_name_table_find(&in->model->texture_names, name) != NF_MODEL_NONE)
            continue;
        if (!nfi_model_add_embedded_texture(in->model, in->desc, name, in->gltf_buffer + at, (size_t)size,
                                            &material.textures[0], in->err))
            return false;
        if (!NFI_ARRAY_PUSH(&in->model->materials, material)) return nfi_fail_memory(in->err);
    }
    return true;
}

static uint32_t step_flag(const char *path) {
    switch (path[0]) {
    case 't': return NFI_STEP_POSITION;
    case 'r': return NFI_STEP_ROTATION;
    case 's': return NFI_STEP_SCALE;
    default: return 0;
    }
}

bool nfi_import_gltf_steps(nfi_importer *in, uint32_t animation_index, nfi_name_table *steps) {
    json_object *animations = member(in->gltf, "animations");
    json_object *animation = animation_index < length_of(animations)
                                 ? json_object_array_get_idx(animations, animation_index)
                                 : NULL;
    json_object *channels = member(animation, "channels");
    for (size_t i = 0; i < length_of(channels); i++) {
        json_object *channel = json_object_array_get_idx(channels, i), *target = member(channel, "target");
        if (strcmp(text_of(follow(animation, "samplers", member(channel, "sampler")), "interpolation"),
                   "STEP") != 0)
            continue;
        const char *name = text_of(follow(in->gltf, "nodes", member(target, "node")), "name"),
                   *path = text_of(target, "path");
        char numbered[32]; // What assimp calls a node with no name.
        snprintf(numbered, sizeof numbered, "nodes[%d]", json_object_get_int(member(target, "node")));
        if (!name[0]) name = nfi_arena_string(&in->scratch, numbered, strlen(numbered));
        if (!name) return false;
        uint32_t known = nfi_name_table_find(steps, name);
        if (!nfi_name_table_set(steps, name, step_flag(path) | (known == NF_MODEL_NONE ? 0 : known)))
            return false;
    }
    return true;
}
