// Geometry that is merged by material into one pair of buffers.
#ifndef NFI_SCENE_BATCH_BATCH_H
#define NFI_SCENE_BATCH_BATCH_H

#include "core/array.h"

#include <ninefold/model_draw.h>

// A larger model keeps its own buffers: copies of it would cost more than the calls that they save.
enum { NFI_MAX_MERGED_VERTICES = 512 };

typedef struct {
    nf_material material;
    bool casts_shadow;
    uint32_t first, count;
} nfi_batch;

// All zero is empty.
typedef struct {
    nf_vertex_buffer vertices;
    nf_index_buffer indices;
    nfi_batch *batches;
    uint32_t count;
} nfi_batch_set;

typedef struct {
    nfi_batch batch;
    NFI_ARRAY(nf_vertex) vertices;
    NFI_ARRAY(uint32_t) indices;
} nfi_batch_bucket;

// All zero is empty. It keeps its memory from one set to the next, and remembers a failure until the end.
typedef struct {
    NFI_ARRAY(nfi_batch_bucket) buckets;
    size_t used;
    nfi_batch_bucket joined;
    NFI_ARRAY(nf_vertex) at_rest; // Of the mesh that is being added.
    bool failed;
    nf_error error;
} nfi_batch_builder;

// In every field: the test scene_fields fails if one is left out.
bool nfi_material_equal(const nf_material *a, const nf_material *b);
// Adds triangles whose indices count from these vertices' first.
void nfi_batch_add(nfi_batch_builder *builder, const nf_material *material, bool casts_shadow,
                   const nf_vertex *vertices, uint32_t vertex_count, const uint32_t *indices,
                   uint32_t index_count);
// Adds a model at rest. It has at most NFI_MAX_MERGED_VERTICES.
void nfi_batch_add_model(nfi_batch_builder *builder, nf_device *device, const nf_model *model,
                         const nf_model_draw_desc *desc, bool casts_shadow);
// Uploads what was added into an empty set, and empties the builder.
bool nfi_batch_finish(nfi_batch_builder *builder, nf_device *device, nfi_batch_set *set, nf_error *err);
void nfi_batch_set_free(nfi_batch_set *set, nf_device *device);
void nfi_batch_builder_free(nfi_batch_builder *builder);

#endif
