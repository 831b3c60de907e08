// Merges fixed models that are small and lie together, so that they take one draw for each material.
#include "scene/graph/scene_data.h"

#include <stdlib.h>

// Bounds the cost of rebuilding after a change.
enum { MAX_MEMBERS = 256 };

static nfi_cluster *cluster_at(const nf_scene *scene, uint32_t slot) {
    return scene->clusters.all.items[slot].object;
}

static void destroy_cluster(nf_scene *scene, nfi_cluster *cluster) {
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

// What is blended must be sorted on its own.
static bool can_merge(const nfi_scene_node *node) {
    const nfi_scene_asset *asset = node->as.model.asset;
    if (!node->shown || node->as.model.pose || asset->vertex_count > NFI_MAX_MERGED_VERTICES ||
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
    nfi_cluster *cluster = cluster_at(s->scene, slot);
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

static bool build(nf_scene *scene, nfi_cluster *cluster, nf_error *err) {
    nfi_batch_set_free(&cluster->geometry, scene->device);
    for (const nfi_link *link = cluster->members; link; link = link->next) {
        nf_model_draw_desc desc = nfi_node_draw_desc(link->node);
        nfi_batch_add_model(scene, link->node->as.model.asset, &desc, !link->node->look.no_shadow);
    }
    cluster->stale_geometry = !nfi_batch_finish(&scene->builder, scene->device, &cluster->geometry, err);
    return !cluster->stale_geometry;
}

// Merged, they would all be lit by the few lights nearest their middle.
static void add_members(nf_scene *scene, nfi_pass *pass, const nfi_cluster *cluster) {
    nfi_octree_shape seen = nfi_pass_shape(pass);
    for (const nfi_link *link = cluster->members; link; link = link->next) {
        const nfi_scene_node *node = link->node;
        if (nfi_octree_shape_test(&seen, node->bounds) == NF_OUTSIDE) continue;
        nf_model_draw_desc desc = nfi_node_draw_desc(node);
        nfi_list_add_model(scene, pass, &(nfi_list_object){.bounds = node->bounds, .serial = node->serial},
                           node->as.model.asset, &desc);
    }
}

static void add_cluster(void *context, uint32_t slot, nf_box box) {
    (void)box;
    const nfi_gathering *g = context;
    nfi_cluster *cluster = cluster_at(g->scene, slot);
    if (cluster->stale_bounds) {
        cluster->bounds = nf_box_empty();
        for (const nfi_link *link = cluster->members; link; link = link->next)
            cluster->bounds = nf_box_union(cluster->bounds, link->node->bounds);
        cluster->stale_bounds = false;
    }
    nfi_octree_shape seen = nfi_pass_shape(g->pass);
    if (nfi_octree_shape_test(&seen, cluster->bounds) == NF_OUTSIDE ||
        !nfi_list_admits(g->pass, cluster->bounds, cluster->member_count))
        return;
    nfi_list_object whole = {.bounds = cluster->bounds, .serial = cluster->serial};
    if (nfi_list_is_crowded(g->scene, g->pass, &whole)) {
        add_members(g->scene, g->pass, cluster);
        return;
    }
    if (cluster->stale_geometry && !build(g->scene, cluster, g->pass->err)) g->pass->failed = true;
    nfi_list_add_batches(g->scene, g->pass, &whole, &cluster->geometry);
}

void nfi_clusters_gather(nf_scene *scene, nfi_pass *pass) {
    nfi_octree_shape seen = nfi_pass_shape(pass);
    nfi_octree_query(&scene->cluster_tree, &seen, add_cluster, &(nfi_gathering){scene, pass});
}
