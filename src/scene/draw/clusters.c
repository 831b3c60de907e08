#include "scene/draw/clusters.h"

#include "scene/graph/cluster.h"
#include "scene/graph/scene_data.h"
#include "scene/list/render_list.h"

static bool build(nf_scene *scene, nfi_cluster *cluster, nf_error *err) {
    nfi_batch_set_free(&cluster->geometry, scene->device);
    for (const nfi_link *link = cluster->members; link; link = link->next) {
        nf_model_draw_desc desc = nfi_node_draw_desc(link->node);
        nfi_batch_add_model(&scene->builder, scene->device, link->node->as.model.asset->model, &desc,
                            !link->node->look.no_shadow);
    }
    cluster->stale_geometry = !nfi_batch_finish(&scene->builder, scene->device, &cluster->geometry, err);
    return !cluster->stale_geometry;
}

// Merged, they would all be lit by the few lights nearest their middle.
static void add_members(nf_scene *scene, nfi_pass *pass, const nfi_cluster *cluster) {
    for (const nfi_link *link = cluster->members; link; link = link->next) {
        const nfi_scene_node *node = link->node;
        if (!nfi_pass_frames(pass, node->bounds)) continue;
        nf_model_draw_desc desc = nfi_node_draw_desc(node);
        nfi_list_add_model(scene, pass, &(nfi_list_object){.bounds = node->bounds, .serial = node->serial},
                           node->as.model.asset, &desc);
    }
}

static void add_cluster(void *context, uint32_t slot, nf_box box) {
    (void)box;
    const nfi_gathering *g = context;
    nfi_cluster *cluster = nfi_cluster_at(g->scene, slot);
    if (cluster->stale_bounds) {
        cluster->bounds = nf_box_empty();
        for (const nfi_link *link = cluster->members; link; link = link->next)
            cluster->bounds = nf_box_union(cluster->bounds, link->node->bounds);
        cluster->stale_bounds = false;
    }
    if (!nfi_pass_frames(g->pass, cluster->bounds) ||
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
