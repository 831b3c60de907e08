#include "scene/graph/cluster.h"

#include "core/assert.h"
#include "core/error.h"
#include "math/box.h"
#include "math/color.h"
#include "math/vector.h"
#include "scene/graph/scene_data.h"

#include <stdlib.h>

// Bounds the cost of rebuilding after a change.
enum { MAX_MEMBERS = 256 };

static void destroy_cluster(nf_scene *scene, nfi_cluster *cluster) {
    NFI_ASSERT(!cluster->members && !cluster->member_count);
    if (cluster->entry) nfi_octree_remove(&scene->cluster_tree, cluster->entry);
    nfi_slots_remove(&scene->clusters, cluster->id);
    nfi_batch_set_free(&cluster->geometry, scene->device);
    free(cluster);
}

void nfi_cluster_leave(nf_scene *scene, nfi_scene_node *node) {
    nfi_cluster *cluster = node->cluster;
    if (!cluster) return;
    node->cluster = NULL;
    nfi_link_leave(&node->merging);
    cluster->stale_bounds = cluster->stale_geometry = true;
    if (!--cluster->member_count) destroy_cluster(scene, cluster);
}

// What is blended must be sorted on its own, and a shader sees each model's own space.
static bool can_merge(const nfi_scene_node *node) {
    const nfi_scene_asset *asset = node->as.model.asset;
    if (!node->shown || node->shading.any || node->as.model.pose ||
        asset->vertex_count > NFI_MAX_MERGED_VERTICES ||
        !isnormal(nf_vec3_distance(node->bounds.min, node->bounds.max)) ||
        nf_color_or(node->look.tint, NFI_WHITE).a < 1)
        return false;
    if (node->look.material) return node->look.material->blend == NF_BLEND_NONE;
    const nf_model_contents *contents = nf_model_get_contents(asset->model);
    for (uint32_t i = 0; i < contents->material_count; i++)
        if (contents->materials[i].surface.blend != NF_BLEND_NONE) return false;
    return true;
}

// A cube four to sixteen times as large as the node, so that clusters suit a world of any scale.
static nf_box cell_of(nf_box bounds) {
    int exponent;
    frexpf(nf_vec3_distance(bounds.min, bounds.max), &exponent);
    float side = ldexpf(4, exponent + abs(exponent % 2));
    nf_vec3 at = nf_vec3_scale(nf_box_center(bounds), 1 / side);
    return nfi_box_around(nf_vec3_scale((nf_vec3){roundf(at.x), roundf(at.y), roundf(at.z)}, side), side / 2);
}

typedef struct {
    const nf_scene *scene;
    nf_box cell;
    nfi_cluster *found;
} search;

static void match_cluster(void *context, uint32_t slot, nf_box box) {
    (void)box;
    search *s = context;
    nfi_cluster *cluster = nfi_cluster_at(s->scene, slot);
    if (cluster->member_count < MAX_MEMBERS &&
        nfi_vec3_is_zero(nf_vec3_sub(cluster->cell.min, s->cell.min)) && cluster->cell.max.x == s->cell.max.x)
        s->found = cluster;
}

static nfi_cluster *cluster_for(nf_scene *scene, nf_box bounds) {
    search s = {scene, cell_of(bounds)};
    nfi_octree_query(&scene->cluster_tree,
                     &(nfi_octree_shape){.kind = NFI_OCTREE_SPHERE, .center = nf_box_center(s.cell)},
                     match_cluster, &s);
    if (s.found) return s.found;
    nfi_cluster *cluster = malloc(sizeof *cluster);
    if (!cluster) return NULL;
    *cluster = (nfi_cluster){
        .cell = s.cell, .id = nfi_slots_add(&scene->clusters, cluster), .serial = ++scene->serial};
    // Members reach out of the cell by an eighth of its side at most.
    nf_box reach = nfi_box_grown(s.cell, nf_box_size(s.cell).x / 8);
    if (cluster->id.generation)
        cluster->entry = nfi_octree_insert(&scene->cluster_tree, reach, cluster->id.index);
    if (cluster->entry) return cluster;
    destroy_cluster(scene, cluster);
    return NULL;
}

static bool move_to_tree(nfi_scene_node *node, nfi_octree *tree) {
    if (node->tree == tree) return true;
    uint32_t entry = nfi_octree_insert(tree, node->tree->entries.items[node->entry].box, node->handle.index);
    if (!entry) return false;
    nfi_octree_remove(node->tree, node->entry);
    node->tree = tree;
    node->entry = entry;
    return true;
}

bool nfi_clusters_update(nf_scene *scene, nf_error *err) {
    while (scene->unmerged) {
        nfi_scene_node *node = scene->unmerged->node;
        NFI_ASSERT(node->fixed && node->tree && !node->cluster);
        bool merges = can_merge(node);
        if (!move_to_tree(node, merges ? &scene->merged_tree : &scene->loose_tree) ||
            (merges && !(node->cluster = cluster_for(scene, node->bounds))))
            return nfi_fail_memory(err);
        nfi_link_leave(&node->merging);
        if (!merges) continue;
        nfi_link_join(&node->merging, &node->cluster->members, node);
        node->cluster->member_count++;
        node->cluster->stale_bounds = node->cluster->stale_geometry = true;
    }
    return true;
}
