// Walks the trees and the grid for what a pass draws.
#include "scene/graph/scene_data.h"

static void add_node(void *context, uint32_t slot, nf_box box) {
    const nf_gathering *g = context;
    const nf_scene_node *node = nf_scene_node_at(g->scene, slot);
    if (!node->shown || node->kind == NF_NODE_TRIGGER) return;
    if (g->pass->depth_only && (node->kind != NF_NODE_MODEL || node->look.no_shadow)) return;
    if (!nf_list_admits(g->pass, box, 1)) return;
    if (node->kind == NF_NODE_BILLBOARD) nf_billboard_gather(g->scene, g->pass, node);
    if (node->kind == NF_NODE_EMITTER) nf_particles_gather(g->scene, g->pass, node);
    if (node->kind != NF_NODE_MODEL) return;
    nf_model_draw_desc desc = nf_node_draw_desc(node);
    nf_list_add_model(g->scene, g->pass, &(nf_list_object){box, node->serial}, node->as.model.asset, &desc);
}

static void add_occluder(void *context, uint32_t slot, nf_box box) {
    (void)box;
    const nf_gathering *g = context;
    const nf_scene_node *node = nf_scene_node_at(g->scene, slot);
    if (node->occluder && node->shown && nf_color_or(node->look.tint, NF_WHITE).a >= 1)
        nf_occlusion_add_box(g->pass->occlusion, node->as.model.posed_bounds, &node->world);
}

void nf_gather_entities(nf_scene *scene, nf_pass *pass) {
    nf_gathering g = {scene, pass};
    nf_octree_shape shape = nf_pass_shape(pass);
    nf_list_begin(&scene->list);
    if (pass->occlusion && scene->occluder_count) {
        nf_octree_query(&scene->loose_tree, &shape, add_occluder, &g);
        nf_octree_query(&scene->merged_tree, &shape, add_occluder, &g);
    }
    nf_octree_query(&scene->loose_tree, &shape, add_node, &g);
    nf_clusters_gather(scene, pass);
    if (scene->grid) nf_grid_gather(scene, pass);
}

nf_octree_shape nf_pass_shape(const nf_pass *pass) {
    return (nf_octree_shape){pass->no_cull ? NF_OCTREE_ALL : NF_OCTREE_FRUSTUM, .frustum = &pass->frustum};
}
