#include "scene/batch/batch.h"

#include "core/assert.h"
#include "core/error.h"
#include "core/fields.h"
#include "model/model_data.h"
#include "render/backend.h"

#include <stdlib.h>

bool nfi_material_equal(const nf_material *a, const nf_material *b) {
    return NFI_SAME_FIELD(a, b, diffuse) && NFI_SAME_FIELD(a, b, ambient) && NFI_SAME_FIELD(a, b, specular) &&
           NFI_SAME_FIELD(a, b, emissive) && NFI_SAME_FIELD(a, b, power) && NFI_SAME_FIELD(a, b, shading) &&
           NFI_SAME_FIELD(a, b, vertex_color) && NFI_SAME_FIELD(a, b, stages) &&
           NFI_SAME_FIELD(a, b, blend) && NFI_SAME_FIELD(a, b, alpha_cutoff) && NFI_SAME_FIELD(a, b, cull) &&
           NFI_SAME_FIELD(a, b, depth_test) && NFI_SAME_FIELD(a, b, depth_bias) &&
           NFI_SAME_FIELD(a, b, slope_bias) && NFI_SAME_FIELD(a, b, no_depth_write) &&
           NFI_SAME_FIELD(a, b, wireframe) && NFI_SAME_FIELD(a, b, no_fog) &&
           NFI_SAME_FIELD(a, b, no_shadow) && NFI_SAME_FIELD(a, b, raw_normals) &&
           NFI_SAME_FIELD(a, b, shader);
}

static nfi_batch_bucket *bucket_for(nfi_batch_builder *builder, const nf_material *material,
                                    bool casts_shadow) {
    for (size_t i = 0; i < builder->used; i++) {
        nfi_batch_bucket *bucket = &builder->buckets.items[i];
        if (bucket->batch.casts_shadow == casts_shadow &&
            nfi_material_equal(&bucket->batch.material, material))
            return bucket;
    }
    if (builder->used == builder->buckets.count && !NFI_ARRAY_PUSH(&builder->buckets, (nfi_batch_bucket){0}))
        return NULL;
    nfi_batch_bucket *bucket = &builder->buckets.items[builder->used++];
    bucket->batch = (nfi_batch){*material, casts_shadow};
    bucket->vertices.count = bucket->indices.count = 0;
    return bucket;
}

static bool append(nfi_batch_bucket *bucket, const nf_vertex *vertices, size_t vertex_count,
                   const uint32_t *indices, size_t index_count) {
    if (!NFI_ARRAY_RESERVE(&bucket->vertices, bucket->vertices.count + vertex_count) ||
        !NFI_ARRAY_RESERVE(&bucket->indices, bucket->indices.count + index_count))
        return false;
    for (size_t i = 0; i < index_count; i++)
        bucket->indices.items[bucket->indices.count++] = (uint32_t)bucket->vertices.count + indices[i];
    for (size_t i = 0; i < vertex_count; i++) bucket->vertices.items[bucket->vertices.count++] = vertices[i];
    return true;
}

void nfi_batch_add(nfi_batch_builder *builder, const nf_material *material, bool casts_shadow,
                   const nf_vertex *vertices, uint32_t vertex_count, const uint32_t *indices,
                   uint32_t index_count) {
    if (builder->failed || !index_count) return;
    nfi_batch_bucket *bucket = bucket_for(builder, material, casts_shadow);
    if (!bucket || !append(bucket, vertices, vertex_count, indices, index_count))
        builder->failed = !nfi_fail_memory(&builder->error);
}

// Adds the vertices that the subset uses, each once, moved into the world.
static void add_subset(nfi_batch_builder *builder, const nf_model_part *part, bool casts_shadow,
                       const nf_vertex *vertices, const uint32_t *indices, uint32_t count,
                       const nf_mat4 *world) {
    nfi_batch_bucket *bucket = bucket_for(builder, &part->material, casts_shadow);
    if (!bucket || !NFI_ARRAY_RESERVE(&bucket->vertices, bucket->vertices.count + NFI_MAX_MERGED_VERTICES) ||
        !NFI_ARRAY_RESERVE(&bucket->indices, bucket->indices.count + count)) {
        builder->failed = !nfi_fail_memory(&builder->error);
        return;
    }
    nf_mat4 for_normals = nf_mat4_identity();
    nf_mat4_inverse(*world, &for_normals);
    for_normals = nf_mat4_transpose(for_normals);
    uint32_t places[NFI_MAX_MERGED_VERTICES] = {0}; // One more than each vertex's new index.
    for (uint32_t i = 0; i < count; i++) {
        if (!places[indices[i]]) {
            nf_vertex vertex = vertices[indices[i]];
            vertex.position = nf_vec3_transform_point(vertex.position, *world);
            vertex.normal = nf_vec3_normalize(nf_vec3_transform_direction(vertex.normal, for_normals));
            if (!nfi_is_white(part->draw.vertex_tint))
                vertex.color = nfi_tint_vertex(vertex.color, part->draw.vertex_tint);
            bucket->vertices.items[bucket->vertices.count++] = vertex;
            places[indices[i]] = (uint32_t)bucket->vertices.count;
        }
        bucket->indices.items[bucket->indices.count++] = places[indices[i]] - 1;
    }
}

void nfi_batch_add_model(nfi_batch_builder *builder, nf_device *device, const nf_model *model,
                         const nf_model_draw_desc *desc, bool casts_shadow) {
    if (!NFI_ARRAY_RESERVE(&builder->at_rest, NFI_MAX_MERGED_VERTICES))
        builder->failed = !nfi_fail_memory(&builder->error);
    const nf_model_contents *contents = nf_model_get_contents(model);
    for (uint32_t i = 0, part_index = 0; i < contents->instance_count && !builder->failed; i++) {
        const nf_model_mesh *mesh = &contents->meshes[contents->instances[i].mesh];
        NFI_ASSERT(mesh->vertex_count <= NFI_MAX_MERGED_VERTICES);
        nf_pose_vertices(model->rest, i, builder->at_rest.items);
        for (uint32_t s = 0; s < mesh->subset_count && !builder->failed; s++) {
            nf_model_part part;
            builder->failed = !nf_model_get_part(device, model, desc, part_index++, &part, &builder->error);
            if (!builder->failed && mesh->subsets[s].count)
                add_subset(builder, &part, casts_shadow, builder->at_rest.items,
                           mesh->indices + mesh->subsets[s].first, mesh->subsets[s].count, desc->world);
        }
    }
}

static bool upload(nfi_batch_builder *builder, nf_device *device, nfi_batch_set *set, nf_error *err) {
    nfi_batch_bucket *all = &builder->joined;
    all->vertices.count = all->indices.count = 0;
    set->batches = malloc(builder->used * sizeof *set->batches);
    if (!set->batches) return nfi_fail_memory(err);
    for (; set->count < builder->used; set->count++) {
        nfi_batch_bucket *bucket = &builder->buckets.items[set->count];
        bucket->batch.first = (uint32_t)all->indices.count;
        bucket->batch.count = (uint32_t)bucket->indices.count;
        set->batches[set->count] = bucket->batch;
        if (!append(all, bucket->vertices.items, bucket->vertices.count, bucket->indices.items,
                    bucket->indices.count))
            return nfi_fail_memory(err);
    }
    set->vertices = nf_vertex_buffer_create(
        device,
        &(nf_vertex_buffer_desc){.vertices = all->vertices.items, .count = (uint32_t)all->vertices.count},
        err);
    if (!NF_HANDLE_SET(set->vertices)) return false;
    set->indices = nf_index_buffer_create(
        device, &(nf_index_buffer_desc){.indices = all->indices.items, .count = (uint32_t)all->indices.count},
        err);
    return NF_HANDLE_SET(set->indices);
}

bool nfi_batch_finish(nfi_batch_builder *builder, nf_device *device, nfi_batch_set *set, nf_error *err) {
    if (builder->failed && err) *err = builder->error;
    bool done = !builder->failed && (!builder->used || upload(builder, device, set, err));
    if (!done) nfi_batch_set_free(set, device);
    builder->used = 0;
    builder->failed = false;
    return done;
}

void nfi_batch_set_free(nfi_batch_set *set, nf_device *device) {
    if (!set->batches) return;
    nf_vertex_buffer_destroy(device, set->vertices);
    nf_index_buffer_destroy(device, set->indices);
    free(set->batches);
    *set = (nfi_batch_set){0};
}

static void free_bucket(nfi_batch_bucket *bucket) {
    free(bucket->vertices.items);
    free(bucket->indices.items);
}

void nfi_batch_builder_free(nfi_batch_builder *builder) {
    for (size_t i = 0; i < builder->buckets.count; i++) free_bucket(&builder->buckets.items[i]);
    free_bucket(&builder->joined);
    free(builder->buckets.items);
    free(builder->at_rest.items);
}
