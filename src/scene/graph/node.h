// The inside of a node.
#ifndef NFI_SCENE_GRAPH_NODE_H
#define NFI_SCENE_GRAPH_NODE_H

#include "scene/graph/assets.h"
#include "scene/graph/link.h"
#include "scene/graph/octree.h"
#include "scene/graph/shaders.h"

#include <ninefold/model_draw.h>
#include <ninefold/scene_effects.h>

typedef struct nfi_cluster nfi_cluster;
typedef struct nfi_particles nfi_particles;

typedef enum {
    NFI_NODE_GROUP,
    NFI_NODE_MODEL,
    NFI_NODE_LIGHT,
    NFI_NODE_CAMERA,
    NFI_NODE_BILLBOARD,
    NFI_NODE_EMITTER,
    NFI_NODE_TRIGGER,
} nfi_node_kind;

// How a visitor or a trigger has moved from one advance to the next.
typedef struct {
    nf_vec3 position, step; // At the last advance; and its last move.
    uint32_t advances;      // That it has been shown for, up to the few that matter.
    float still_seconds;
    bool swept; // The last move was taken for travel, not for a jump.
} nfi_trail;

struct nfi_scene_node {
    nf_mat4 local, world;
    nf_box bounds; // In the world.
    nfi_node_kind kind;
    nf_solid solid;
    bool hidden, shown; // By its own flag; and with all above it.
    bool fixed, occluder, shadows, knows_scale;
    nf_vec3 scale;
    nfi_octree *tree; // The one that holds it, if any.
    uint32_t entry, bone;
    nfi_scene_node *parent, *first_child, *last_child, *previous, *next;
    nf_node handle;
    uint64_t serial, tag; // Serials rise, and settle ties in the same way whatever is culled.
    nf_look look;         // It owns the material.
    nfi_shader_traits shading;
    float margin; // What its tree's box is grown by.
    nfi_link active, visiting, merging, roaming;
    nfi_trail visit;
    nfi_cluster *cluster;
    char *name;
    union {
        struct {
            nfi_scene_asset *asset;
            nf_pose *pose;
            nf_box posed_bounds, solid_box;
            nf_mat4 *seen_frames; // The pose as it was last followed.
            bool has_play;
            nf_playback play; // What it started with, by index, for saving.
        } model;
        struct {
            nf_light own, placed;
        } light;
        nf_camera camera;
        nf_billboard billboard;
        nfi_particles *particles;
        struct {
            nf_box box;
            nfi_trail trail;
        } trigger;
    } as;
};

// Whether blobs fall on it rather than from it.
static inline bool nfi_node_is_scenery(const nfi_scene_node *node) {
    return node->kind == NFI_NODE_MODEL && (node->fixed || node->solid == NF_SOLID_MESH);
}

// The node after this one, parents first, among those below `top`. NULL after the last.
nfi_scene_node *nfi_node_next(const nfi_scene_node *node, const nfi_scene_node *top);
// Brings the world matrices, bounds and trees up to date for the node and all below it.
void nfi_node_refresh(nf_scene *scene, nfi_scene_node *top);
// Likewise, if the pose of its model has changed.
void nfi_node_follow_pose(nf_scene *scene, nfi_scene_node *node);
// Likewise, after its look has changed or a shader has been reloaded.
void nfi_node_follow_look(nf_scene *scene, nfi_scene_node *node);
nf_model_draw_desc nfi_node_draw_desc(const nfi_scene_node *node);
nf_vec2 nfi_billboard_half_size(const nfi_scene_node *node);

#endif
