#include "scene/draw/gather.h"

#include "math/color.h"
#include "scene/draw/clusters.h"
#include "scene/draw/grid_chunks.h"
#include "scene/effects/particles.h"
#include "scene/effects/quads.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"
#include "scene/list/render_list.h"

static void add_node(const nfi_gathering *g, const nfi_scene_node *node, nf_box box) {
    if (!node->shown || node->kind == NFI_NODE_TRIGGER) return;
    if (g->pass->depth_only && (node->kind != NFI_NODE_MODEL || node->look.no_shadow)) return;
    if (node->roaming.node) {
        g->pass->stats.in_frustum++;
        g->pass->stats.drawn++;
    } else if (!nfi_list_admits(g->pass, box, 1)) {
        return;
    }
    if (node->kind == NFI_NODE_BILLBOARD) nfi_billboard_gather(g->scene, g->pass, node);
    if (node->kind == NFI_NODE_EMITTER) nfi_particles_gather(g->scene, g->pass, node);
    if (node->kind != NFI_NODE_MODEL) return;
    nf_model_draw_desc desc = nfi_node_draw_desc(node);
    nfi_list_add_model(g->scene, g->pass, &(nfi_list_object){box, node->serial}, node->as.model.asset, &desc);
}

static void add_framed_node(void *context, uint32_t slot, nf_box box) {
    const nfi_gathering *g = context;
    const nfi_scene_node *node = nfi_scene_node_at(g->scene, slot);
    if (!node->roaming.node) add_node(g, node, box);
}

static void add_occluder(void *context, uint32_t slot, nf_box box) {
    (void)box;
    const nfi_gathering *g = context;
    const nfi_scene_node *node = nfi_scene_node_at(g->scene, slot);
    bool fills_bounds = node->occluder && !node->shading.moves_vertices && !node->shading.discards;
    if (fills_bounds && node->shown && nf_color_or(node->look.tint, NFI_WHITE).a >= 1)
        nfi_occlusion_add_box(g->pass->occlusion, node->as.model.posed_bounds, &node->world);
}

void nfi_gather_entities(nf_scene *scene, nfi_pass *pass) {
    nfi_gathering g = {scene, pass};
    nfi_octree_shape shape = nfi_pass_shape(pass);
    nfi_list_begin(scene->list);
    if (pass->occlusion && scene->occluder_count) {
        nfi_octree_query(&scene->loose_tree, &shape, add_occluder, &g);
        nfi_octree_query(&scene->merged_tree, &shape, add_occluder, &g);
    }
    nfi_octree_query(&scene->loose_tree, &shape, add_framed_node, &g);
    for (const nfi_link *link = scene->roaming; link; link = link->next)
        add_node(&g, link->node, link->node->bounds);
    nfi_clusters_gather(scene, pass);
    if (scene->grid) nfi_grid_gather(scene, pass);
}
