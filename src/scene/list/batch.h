// Geometry that is merged by material into one pair of buffers.
#ifndef NF_SCENE_BATCH_H
#define NF_SCENE_BATCH_H

#include "core/array.h"

#include <ninefold/model_draw.h>

typedef struct nf_scene nf_scene;
typedef struct nf_scene_asset nf_scene_asset;

// A larger model keeps its own buffers: copies of it would cost more than the calls that they save.
enum { NF_MAX_MERGED_VERTICES = 512 };

typedef struct {
    nf_material material;
    bool casts_shadow;
    uint32_t first, count;
} nf_batch;

// All zero is empty.
typedef struct {
    nf_vertex_buffer vertices;
    nf_index_buffer indices;
    nf_batch *batches;
    uint32_t count;
} nf_batch_set;

typedef struct {
    nf_batch batch;
    NF_ARRAY(nf_vertex) vertices;
    NF_ARRAY(uint32_t) indices;
} nf_batch_bucket;

// All zero is empty. It keeps its memory from one set to the next, and remembers a failure until the end.
typedef struct {
    NF_ARRAY(nf_batch_bucket) buckets;
    size_t used;
    nf_batch_bucket joined;
    bool failed;
    nf_error error;
} nf_batch_builder;

// Adds triangles whose indices count from these vertices' first.
void nf_batch_add(nf_batch_builder *builder, const nf_material *material, bool casts_shadow,
                  const nf_vertex *vertices, uint32_t vertex_count, const uint32_t *indices,
                  uint32_t index_count);
// Adds a model at rest to the scene's builder. It has at most NF_MAX_MERGED_VERTICES.
void nf_batch_add_model(nf_scene *scene, const nf_scene_asset *asset, const nf_model_draw_desc *desc,
                        bool casts_shadow);
// Uploads what was added into an empty set, and empties the builder.
bool nf_batch_finish(nf_batch_builder *builder, nf_device *device, nf_batch_set *set, nf_error *err);
void nf_batch_set_free(nf_batch_set *set, nf_device *device);
void nf_batch_builder_free(nf_batch_builder *builder);

#endif
