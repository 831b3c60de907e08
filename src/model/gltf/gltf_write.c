// A .glb file's frames and container.
#include "model/gltf/gltf_write.h"
#include "model/gltf/gltf_writer.h"
#include "model/pose/track.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>

static void set_transform(nfi_gltf *g, json_object *node, nfi_transform parts) {
    nf_vec3 at = nfi_mirror_vec3(parts.position), scale = parts.scale;
    nf_quat q = nfi_mirror_quat(nf_quat_normalize(parts.rotation));
    if (at.x != 0 || at.y != 0 || at.z != 0)
        nfi_gltf_set_numbers(g, node, "translation", (float[]){at.x, at.y, at.z}, 3);
    if (q.x != 0 || q.y != 0 || q.z != 0)
        nfi_gltf_set_numbers(g, node, "rotation", (float[]){q.x, q.y, q.z, q.w}, 4);
    if (scale.x != 1 || scale.y != 1 || scale.z != 1)
        nfi_gltf_set_numbers(g, node, "scale", (float[]){scale.x, scale.y, scale.z}, 3);
}

// A skin's joints must have one root, and a bone that follows the model itself needs a node to stand for
// that.
static bool needs_root(const nf_model_contents *c) {
    uint32_t tops = 0;
    for (uint32_t i = 0; i < c->frame_count; i++) tops += c->frames[i].parent == NF_MODEL_NONE;
    for (uint32_t i = 0; i < c->instance_count; i++) {
        const nf_model_mesh *mesh = &c->meshes[c->instances[i].mesh];
        if (mesh->skin && tops != 1) return true;
        for (uint32_t k = 0; k < mesh->bone_count; k++)
            if (mesh->bones[k].frame == NF_MODEL_NONE && c->instances[i].frame == NF_MODEL_NONE) return true;
    }
    return false;
}

static void write_frames(nfi_gltf *g) {
    const nf_model_contents *c = g->save->contents;
    g->root = needs_root(c) ? nfi_gltf_add_node(g, "ModelRoot", NF_MODEL_NONE) : NF_MODEL_NONE;
    for (uint32_t i = 0; i < c->frame_count && !g->save->out_of_memory; i++) {
        const nf_model_frame *frame = &c->frames[i];
        nfi_transform parts = g->save->model->rest_transforms[i];
        if (nfi_matrix_shears(&frame->local, parts))
            nfi_save_warn_lost(g->save, "frame", frame->name, "the shear in its matrix");
        json_object *node =
            nfi_gltf_node(g, nfi_gltf_add_node(g, frame->name, nfi_gltf_frame_node(g, frame->parent)));
        const char *name = json_object_get_string(json_object_object_get(node, "name"));
        if (name) nfi_save_warn_renamed(g->save, "Frame", frame->name, name);
        set_transform(g, node, parts);
    }
}

static bool write_document(nfi_gltf *g, nf_error *err) {
    char generator[64];
    snprintf(generator, sizeof generator, "Ninefold %s", nf_version());
    json_object *asset = nfi_gltf_set(g, g->document, "asset", json_object_new_object());
    nfi_gltf_set_text(g, asset, "version", "2.0");
    nfi_gltf_set_text(g, asset, "generator", generator);
    nfi_gltf_set_whole(g, g->document, "scene", 0);
    g->scene = nfi_gltf_append_object(g, g->document, "scenes", NULL);
    write_frames(g);
    nfi_gltf_write_materials(g);
    if (g->save->out_of_memory) return nfi_fail_memory(err);
    if (!nfi_gltf_write_instances(g, err)) return false;
    nfi_gltf_write_clips(g);
    if (!g->nodes.count) nfi_gltf_add_node(g, "", NF_MODEL_NONE); // Importers refuse an empty scene.
    if (g->buffer.bytes.count)
        nfi_gltf_set_whole(g, nfi_gltf_append_object(g, g->document, "buffers", NULL), "byteLength",
                           g->buffer.bytes.count);
    return nfi_output_check(&g->buffer, err);
}

static void write_chunk(nfi_output *file, const char type[4], const void *data, size_t size, uint8_t filler) {
    nfi_output_u32(file, (uint32_t)(size + 3) / 4 * 4);
    nfi_output_bytes(file, type, 4);
    nfi_output_bytes(file, data, size);
    nfi_output_pad(file, filler);
}

static void write_container(nfi_gltf *g) {
    enum { VERSION = 2, LENGTH_AT = 8 };
    nfi_output *file = &g->save->file;
    size_t length = 0;
    const char *json = json_object_to_json_string_length(
        g->document, JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE, &length);
    if (!json) g->save->out_of_memory = true;
    nfi_output_text(file, "glTF");
    nfi_output_u32(file, VERSION);
    nfi_output_u32(file, 0);
    write_chunk(file, "JSON", json, length, ' ');
    if (g->buffer.bytes.count) write_chunk(file, "BIN", g->buffer.bytes.items, g->buffer.bytes.count, 0);
    nfi_output_patch_u32(file, LENGTH_AT, (uint32_t)file->bytes.count);
}

bool nfi_gltf_write(nfi_save *save, nf_error *err) {
    nfi_gltf g = {save, json_object_new_object()};
    bool written = write_document(&g, err);
    if (written) write_container(&g);
    json_object_put(g.document);
    free(g.buffer.bytes.items);
    free(g.nodes.items);
    nfi_name_table_free(&g.node_names);
    return written;
}
