// The inside of the .glb writer.
#ifndef NFI_MODEL_GLTF_GLTF_WRITER_H
#define NFI_MODEL_GLTF_GLTF_WRITER_H

#include "model/gltf/gltf_space.h"
#include "model/save/save.h"

#include <json-c/json.h>

typedef struct {
    nfi_save *save;
    json_object *document;
    nfi_output buffer;
    NFI_ARRAY(json_object *) nodes;
    nfi_name_table node_names;
    uint32_t root;         // The node above all frames, or NF_MODEL_NONE if none is needed.
    uint32_t *images;      // For each texture. NF_MODEL_NONE until it is written.
    uint32_t *white_twins; // For each material, its form for vertex colours. Likewise.
    json_object *scene;
} nfi_gltf;

// These note a lack of memory in the save, and take NULL for what could not be made.
// `value` belongs to the parent from then on, and is returned.
json_object *nfi_gltf_set(nfi_gltf *g, json_object *parent, const char *key, json_object *value);
// Appends to the array under `key`, which is made if it is not there. Returns the index.
uint32_t nfi_gltf_append(nfi_gltf *g, json_object *parent, const char *key, json_object *value);
// Appends an empty object. `index` may be NULL.
json_object *nfi_gltf_append_object(nfi_gltf *g, json_object *parent, const char *key, uint32_t *index);
void nfi_gltf_set_whole(nfi_gltf *g, json_object *parent, const char *key, size_t value);
void nfi_gltf_set_number(nfi_gltf *g, json_object *parent, const char *key, float value);
void nfi_gltf_set_numbers(nfi_gltf *g, json_object *parent, const char *key, const float *values,
                          size_t count);
// Leaves out "". Bytes that are not UTF-8 become `_`.
void nfi_gltf_set_text(nfi_gltf *g, json_object *parent, const char *key, const char *text);

typedef enum { NFI_GLTF_U16 = 5123, NFI_GLTF_U32 = 5125, NFI_GLTF_FLOAT = 5126 } nfi_gltf_component;
typedef enum { NFI_GLTF_OTHER_DATA, NFI_GLTF_VERTICES = 34962, NFI_GLTF_INDICES = 34963 } nfi_gltf_target;

// A view of the buffer from `start` to its end.
uint32_t nfi_gltf_add_view(nfi_gltf *g, size_t start, nfi_gltf_target target);
// An accessor of the buffer from `start` to its end, as items of `width` components. `bounded` adds the least
// and greatest floats.
uint32_t nfi_gltf_add_accessor(nfi_gltf *g, size_t start, nfi_gltf_component component, uint32_t width,
                               nfi_gltf_target target, bool bounded);
void nfi_gltf_put_floats(nfi_gltf *g, const float *values, size_t count);

// With a name that no other node has. NF_MODEL_NONE as `parent`: at the top of the scene.
uint32_t nfi_gltf_add_node(nfi_gltf *g, const char *name, uint32_t parent);
// NULL if memory ran out before it was made.
static inline json_object *nfi_gltf_node(const nfi_gltf *g, uint32_t node) {
    return node < g->nodes.count ? g->nodes.items[node] : NULL;
}
// The frames' nodes follow the root's, in order. NF_MODEL_NONE gives the root.
static inline uint32_t nfi_gltf_frame_node(const nfi_gltf *g, uint32_t frame) {
    return frame == NF_MODEL_NONE ? g->root : frame + (g->root != NF_MODEL_NONE);
}

void nfi_gltf_write_materials(nfi_gltf *g);
// glTF multiplies vertex colours by the material's, where the engine replaces it: this is the white form.
uint32_t nfi_gltf_white_material(nfi_gltf *g, uint32_t material);
bool nfi_gltf_write_instances(nfi_gltf *g, nf_error *err);
void nfi_gltf_write_clips(nfi_gltf *g);

#endif
