// The inside of a scene: its nodes, and the trees and lists that they lie in.
#ifndef NFI_SCENE_GRAPH_SCENE_DATA_H
#define NFI_SCENE_GRAPH_SCENE_DATA_H

#include "core/slots.h"
#include "scene/batch/batch.h"
#include "scene/graph/node.h"

struct nf_scene {
    nf_device *device;
    nf_environment environment;
    nfi_slots nodes, clusters;
    nfi_scene_node root, *spare_nodes;
    // Each node lies in at most one of the first three, by its slot.
    nfi_octree loose_tree, merged_tree, light_tree, cluster_tree;
    nfi_link *active;   // Posed models and emitters.
    nfi_link *volumes;  // Triggers.
    nfi_link *visitors; // Of those.
    nfi_link *unmerged; // Fixed models that have changed since the last drawing.
    nfi_link *roaming;  // Entities that a shader may move any distance, and that are never culled.
    NFI_ARRAY(nfi_scene_asset *) assets;
    nfi_scene_asset *spare_asset;
    NFI_ARRAY(nfi_scene_file) files;
    NFI_ARRAY(nfi_shader_file) shader_files;
    NFI_ARRAY(nf_shader) shaders; // The copies of those.
    uint64_t shader_reloads;      // The device's count, when traits were last found.
    uint32_t light_count, entity_count, occluder_count;
    uint64_t serial, frame;
    uint64_t revision;  // Rises when what casts shadows changes.
    nf_box reach;       // Of everywhere that a model has been.
    bool out_of_memory; // In a call that could not say so. The next drawing reports it.

    nfi_batch_builder builder;
    NFI_ARRAY(nf_vertex) posed_vertices; // For picking.
    nf_texture spot;                     // For quads that have no texture of their own.
    nf_scene_stats stats;

    // What the later folders keep. Only the grid may be NULL.
    struct nfi_scene_grid *grid;
    struct nfi_triggers *triggers;
    struct nfi_render_list *list;
    struct nfi_decals *decals;
    struct nfi_sky_resources *sky;
    struct nfi_shadow_cache *shadow;
};

static inline nfi_scene_node *nfi_scene_node_of(const nf_scene *scene, nf_node handle) {
    return scene ? nfi_slots_find(&scene->nodes, NFI_SLOT_ID(handle)) : NULL;
}

static inline nfi_scene_node *nfi_scene_node_at(const nf_scene *scene, uint32_t slot) {
    return scene->nodes.all.items[slot].object;
}

#endif
