// Fixed models that are small and lie together, and so take one draw for each material.
#ifndef NFI_SCENE_GRAPH_CLUSTER_H
#define NFI_SCENE_GRAPH_CLUSTER_H

#include "scene/batch/batch.h"
#include "scene/graph/scene_data.h"

struct nfi_cluster {
    nf_box cell, bounds;
    nfi_link *members;
    uint32_t member_count, entry;
    nfi_slot_id id;
    uint64_t serial;
    bool stale_bounds, stale_geometry;
    nfi_batch_set geometry;
};

static inline nfi_cluster *nfi_cluster_at(const nf_scene *scene, uint32_t slot) {
    return scene->clusters.all.items[slot].object;
}

void nfi_cluster_leave(nf_scene *scene, nfi_scene_node *node);
// Puts the fixed nodes that have changed into clusters.
bool nfi_clusters_update(nf_scene *scene, nf_error *err);

#endif
