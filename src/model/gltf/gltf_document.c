// The pieces of a glTF document: JSON values, nodes, and views of its buffer.
#include "core/bytes.h"
#include "model/gltf/gltf_writer.h"

#include <string.h>

json_object *nfi_gltf_set(nfi_gltf *g, json_object *parent, const char *key, json_object *value) {
    if (parent && value && json_object_object_add(parent, key, value) == 0) return value;
    json_object_put(value);
    return nfi_save_noting(g->save, NULL);
}

uint32_t nfi_gltf_append(nfi_gltf *g, json_object *parent, const char *key, json_object *value) {
    json_object *array = json_object_object_get(parent, key);
    if (!array) array = nfi_gltf_set(g, parent, key, json_object_new_array());
    if (array && value && json_object_array_add(array, value) == 0)
        return (uint32_t)json_object_array_length(array) - 1;
    json_object_put(value);
    g->save->out_of_memory = true;
    return NF_MODEL_NONE;
}

json_object *nfi_gltf_append_object(nfi_gltf *g, json_object *parent, const char *key, uint32_t *index) {
    json_object *object = json_object_new_object();
    uint32_t place = nfi_gltf_append(g, parent, key, object);
    if (index) *index = place;
    return place == NF_MODEL_NONE ? NULL : object;
}

void nfi_gltf_set_whole(nfi_gltf *g, json_object *parent, const char *key, size_t value) {
    nfi_gltf_set(g, parent, key, json_object_new_int64((int64_t)value));
}

static json_object *new_number(float value) {
    static char nine_digits[] = "%.9g"; // Enough to give the same float back. json-c only reads it.
    json_object *number = json_object_new_double(isfinite(value) ? value + 0.0 : 0);
    if (number) json_object_set_serializer(number, json_object_double_to_json_string, nine_digits, NULL);
    return number;
}

void nfi_gltf_set_number(nfi_gltf *g, json_object *parent, const char *key, float value) {
    nfi_gltf_set(g, parent, key, new_number(value));
}

void nfi_gltf_set_numbers(nfi_gltf *g, json_object *parent, const char *key, const float *values,
                          size_t count) {
    for (size_t i = 0; i < count; i++) nfi_gltf_append(g, parent, key, new_number(values[i]));
}

static const char *valid_text(nfi_gltf *g, const char *text) {
    char *valid = nfi_save_noting(g->save, nfi_arena_string(&g->save->arena, text, strlen(text)));
    for (const char *next = text; valid && *next;) {
        const char *start = next;
        // What is not valid is passed a byte at a time.
        if (nf_utf8_next(&next) >= 0x80 && next == start + 1) valid[start - text] = '_';
    }
    return valid ? valid : "";
}

void nfi_gltf_set_text(nfi_gltf *g, json_object *parent, const char *key, const char *text) {
    if (!text[0]) return;
    const char *valid = valid_text(g, text);
    nfi_save_warn_renamed(g->save, "Object", text, valid);
    nfi_gltf_set(g, parent, key, json_object_new_string(valid));
}

uint32_t nfi_gltf_add_node(nfi_gltf *g, const char *name, uint32_t parent) {
    uint32_t index;
    json_object *node = nfi_gltf_append_object(g, g->document, "nodes", &index);
    if (!NFI_ARRAY_PUSH(&g->nodes, node)) g->save->out_of_memory = true;
    // Importers match bones and tracks by name.
    nfi_gltf_set_text(
        g, node, "name",
        nfi_save_unique_name(g->save, &g->node_names, name[0] ? valid_text(g, name) : "Node", ""));
    bool top = parent == NF_MODEL_NONE;
    nfi_gltf_append(g, top ? g->scene : nfi_gltf_node(g, parent), top ? "nodes" : "children",
                    json_object_new_int64(index));
    return index;
}

void nfi_gltf_put_floats(nfi_gltf *g, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) nfi_output_float(&g->buffer, values[i]);
}

uint32_t nfi_gltf_add_view(nfi_gltf *g, size_t start, nfi_gltf_target target) {
    uint32_t index;
    json_object *view = nfi_gltf_append_object(g, g->document, "bufferViews", &index);
    nfi_gltf_set_whole(g, view, "buffer", 0);
    nfi_gltf_set_whole(g, view, "byteOffset", start);
    nfi_gltf_set_whole(g, view, "byteLength", g->buffer.bytes.count - start);
    if (target != NFI_GLTF_OTHER_DATA) nfi_gltf_set_whole(g, view, "target", target);
    nfi_output_pad(&g->buffer, 0);
    return index;
}

static void add_bounds(nfi_gltf *g, json_object *accessor, size_t start, size_t count, uint32_t width) {
    float least[4] = {0}, greatest[4] = {0};
    for (size_t i = 0; i < count * width; i++) {
        uint32_t bits = nfi_get_le32(g->buffer.bytes.items + start + 4 * i);
        float value;
        memcpy(&value, &bits, sizeof value);
        least[i % width] = i < width ? value : nf_min(least[i % width], value);
        greatest[i % width] = i < width ? value : nf_max(greatest[i % width], value);
    }
    nfi_gltf_set_numbers(g, accessor, "min", least, width);
    nfi_gltf_set_numbers(g, accessor, "max", greatest, width);
}

uint32_t nfi_gltf_add_accessor(nfi_gltf *g, size_t start, nfi_gltf_component component, uint32_t width,
                               nfi_gltf_target target, bool bounded) {
    static const char *const types[] = {
        [1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [16] = "MAT4"};
    size_t count = (g->buffer.bytes.count - start) / width / (component == NFI_GLTF_U16 ? 2 : 4);
    uint32_t index;
    json_object *accessor = nfi_gltf_append_object(g, g->document, "accessors", &index);
    nfi_gltf_set_whole(g, accessor, "bufferView", nfi_gltf_add_view(g, start, target));
    nfi_gltf_set_whole(g, accessor, "componentType", component);
    nfi_gltf_set_whole(g, accessor, "count", count);
    nfi_gltf_set(g, accessor, "type", json_object_new_string(types[width]));
    if (bounded) add_bounds(g, accessor, start, count, width);
    return index;
}
