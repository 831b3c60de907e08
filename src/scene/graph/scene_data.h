// The inside of a scene, which this folder's files share.
#ifndef NFI_SCENE_GRAPH_SCENE_DATA_H
#define NFI_SCENE_GRAPH_SCENE_DATA_H

#include <ninefold/scene_effects.h>
#include <ninefold/scene_query.h>

#include "core/error.h"
#include "core/slots.h"
#include "scene/graph/octree.h"
#include "scene/grid/grid.h"
#include "scene/batch/batch.h"
#include "scene/batch/pattern.h"
#include "scene/list/render_list.h"

typedef struct nfi_scene_node nfi_scene_node;
typedef struct nfi_cluster nfi_cluster;
typedef struct nfi_particles nfi_particles;

// A node's place in one of the scene's lists. All zero: in none.
typedef struct nfi_link {
    struct nfi_link *next, **before;
    nfi_scene_node *node;
} nfi_link;

static inline void nfi_link_leave(nfi_link *link) {
    if (link->before) *link->before = link->next;
    if (link->next) link->next->before = link->before;
    *link = (nfi_link){0};
}

static inline void nfi_link_join(nfi_link *link, nfi_link **list, nfi_scene_node *node) {
    nfi_link_leave(link);
    *link = (nfi_link){*list, list, node};
    if (*list) (*list)->before = &link->next;
    *list = link;
}

// A model that the scene uses, with what its nodes share.
struct nfi_scene_asset {
    nf_model *model;
    nf_triangle_tree *tree; // Made on first need.
    nf_box *part_bounds;    // Likewise: round each part's vertices, as they are stored.
    uint32_t users, serial;
    uint64_t vertex_count; // As drawn.
    // How it was loaded, if the scene did so. Then it stays as long as the scene.
    char *path, *fallback_path;
    uint32_t codepage;
};

// A file that the scene has read.
typedef struct {
    char *path;
    nf_texture texture;
} nfi_scene_file;

typedef enum {
    NFI_NODE_GROUP,
    NFI_NODE_MODEL,
    NFI_NODE_LIGHT,
    NFI_NODE_CAMERA,
    NFI_NODE_BILLBOARD,
    NFI_NODE_EMITTER,
    NFI_NODE_TRIGGER,
} nfi_node_kind;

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
    nfi_link active, visiting, merging;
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
        nf_box trigger;
    } as;
};

// Fixed nodes that lie together and are drawn as one.
struct nfi_cluster {
    nf_box cell, bounds;
    nfi_link *members;
    uint32_t member_count, entry;
    nfi_slot_id id;
    uint64_t serial;
    bool stale_bounds, stale_geometry;
    nfi_batch_set geometry;
};

typedef struct {
    nf_vec3 across, along;
    nf_vec2 low, high; // What is left of it after cropping, in half sizes along those two axes.
    nf_decal desc;
    float age;
    uint64_t serial; // Zero: the place is free.
} nfi_placed_decal;

typedef struct {
    nf_node trigger, visitor;
    uint64_t trigger_serial, visitor_serial;
} nfi_contact;

typedef NFI_ARRAY(nfi_contact) nfi_contacts;

typedef struct {
    nf_sky painted;
    nf_texture texture;
    nf_vertex_buffer dome, stars;
    nf_index_buffer dome_indices;
} nfi_sky_resources;

typedef struct {
    nf_shadow shadow;
    uint32_t size;
    uint64_t revision; // The scene's, when it was drawn.
    bool no_cull;
} nfi_shadow_cache;

struct nf_scene {
    nf_device *device;
    nf_environment environment;
    nfi_slots nodes, clusters;
    nfi_scene_node root, *spare_nodes;
    // Each node lies in at most one of the first three, by its slot.
    nfi_octree loose_tree, merged_tree, light_tree, cluster_tree;
    nfi_link *active;   // Posed models and emitters.
    nfi_link *visitors; // Of triggers.
    nfi_link *unmerged; // Fixed models that have changed since the last drawing.
    NFI_ARRAY(nfi_scene_asset *) assets;
    nfi_scene_asset *spare_asset;
    NFI_ARRAY(nfi_scene_file) files;
    nfi_scene_grid *grid;
    nfi_placed_decal decals[NF_MAX_DECALS];
    uint32_t next_decal, light_count, entity_count, occluder_count;
    uint64_t serial, frame;
    uint64_t revision; // Rises when what casts shadows changes.
    nf_box reach;      // Of everywhere that a model has been.

    nfi_contacts contacts, old_contacts;
    NFI_ARRAY(nf_trigger_event) events;
    size_t next_event;
    bool out_of_memory; // In a call that could not say so. The next drawing reports it.

    nfi_render_list list;
    nfi_batch_builder builder;
    NFI_ARRAY(nf_vertex) posed_vertices;
    nfi_sky_resources sky;
    nfi_shadow_cache shadow;
    nf_texture spot;
    nf_scene_stats stats;
};

static inline nfi_scene_node *nfi_scene_node_of(const nf_scene *scene, nf_node handle) {
    return scene ? nfi_slots_find(&scene->nodes, NFI_SLOT_ID(handle)) : NULL;
}

static inline nfi_scene_node *nfi_scene_node_at(const nf_scene *scene, uint32_t slot) {
    return scene->nodes.all.items[slot].object;
}

static inline nf_vec3 nfi_mat4_row(const nf_mat4 *m, size_t row) {
    return (nf_vec3){m->m[row][0], m->m[row][1], m->m[row][2]};
}

static inline bool nfi_mat4_equal(const nf_mat4 *a, const nf_mat4 *b) {
    for (size_t i = 0; i < 16; i++)
        if (a->m[i / 4][i % 4] != b->m[i / 4][i % 4]) return false;
    return true;
}

// Whether blobs fall on it rather than from it.
static inline bool nfi_node_is_scenery(const nfi_scene_node *node) {
    return node->kind == NFI_NODE_MODEL && (node->fixed || node->solid == NF_SOLID_MESH);
}

static inline bool nfi_vec3_is_zero(nf_vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }

static inline nf_vec3 nfi_vec3_or(nf_vec3 v, nf_vec3 fallback) { return nfi_vec3_is_zero(v) ? fallback : v; }

#define NFI_WHITE ((nf_color){1, 1, 1, 1})

static inline nf_color nfi_color_times(nf_color a, nf_color b) {
    return (nf_color){a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

static inline nf_color nfi_color_dimmed(nf_color c, float by) {
    return (nf_color){c.r * by, c.g * by, c.b * by, c.a};
}

// A unit vector at right angles to a unit vector, level wherever that can be.
static inline nf_vec3 nfi_vec3_across(nf_vec3 v) {
    return nf_vec3_normalize(nf_vec3_cross(fabsf(v.y) < 0.999f ? (nf_vec3){0, 1, 0} : (nf_vec3){0, 0, 1}, v));
}

// node.c
// The node after this one, parents first, among those below `top`. NULL after the last.
nfi_scene_node *nfi_node_next(const nfi_scene_node *node, const nfi_scene_node *top);
// Brings the world matrices, bounds and trees up to date for the node and all below it.
void nfi_node_refresh(nf_scene *scene, nfi_scene_node *top);
// Likewise, if the pose of its model has changed.
void nfi_node_follow_pose(nf_scene *scene, nfi_scene_node *node);
nf_model_draw_desc nfi_node_draw_desc(const nfi_scene_node *node);

// assets.c
// Counts one more user of the model. NULL if memory runs out.
nfi_scene_asset *nfi_asset_take(nf_scene *scene, const nf_model *model, nf_error *err);
// Ignores NULL.
void nfi_asset_release(nf_scene *scene, nfi_scene_asset *asset);
bool nfi_asset_make_tree(nf_scene *scene, nfi_scene_asset *asset, nf_error *err);
// Fills `part_bounds`, once. False if memory runs out.
bool nfi_asset_measure_parts(nfi_scene_asset *asset);
// One instance's vertices in model space, borrowed until the next call. NULL `pose`: at rest.
const nf_vertex *nfi_asset_vertices(nf_scene *scene, const nfi_scene_asset *asset, const nf_pose *pose,
                                    uint32_t instance, nf_error *err);
// `desc` gives the path, the code page and the log. `fallback_path` may be NULL.
const nf_model *nfi_asset_load(nf_scene *scene, nf_model_desc desc, const char *fallback_path, nf_error *err);
// Adds a path to nf_scene_source's. The result lasts until the next call.
nfi_scene_file *nfi_asset_note_file(nf_scene *scene, const char *path, nf_error *err);
void nfi_assets_free(nf_scene *scene);

// cluster.c
void nfi_cluster_leave(nf_scene *scene, nfi_scene_node *node);
// Puts the fixed nodes that have changed into clusters.
bool nfi_clusters_update(nf_scene *scene, nf_error *err);
void nfi_clusters_gather(nf_scene *scene, nfi_pass *pass);

// lights.c
// The light in the world, and the box that it can reach.
nf_box nfi_light_place(nfi_scene_node *node);
nfi_light_set nfi_lights_choose(const nf_scene *scene, nf_box box, const nfi_scene_node *favoured);
nf_lighting nfi_lights_resolve(const nf_scene *scene, const nfi_light_set *set);
// The light that casts shadows for this eye, or NULL.
const nfi_scene_node *nfi_lights_shadow_caster(const nf_scene *scene, nf_vec3 eye);

// gather.c
// Begins the list, and adds the nodes and the grid.
void nfi_gather_entities(nf_scene *scene, nfi_pass *pass);
// All that the pass may see. It borrows the pass.
nfi_octree_shape nfi_pass_shape(const nfi_pass *pass);

// shadow.c
// Draws the light's map if it has changed, and makes the light the view's `shadow_light`.
bool nfi_shadow_draw(nf_scene *scene, nfi_pass *view, const nfi_scene_node *light);
void nfi_shadow_gather_blobs(nf_scene *scene, nfi_pass *pass);

// sky.c
nf_sky nfi_sky_with_defaults(nf_sky sky);
bool nfi_sky_prepare(nf_scene *scene, nf_error *err);
void nfi_sky_draw(const nf_scene *scene, const nfi_pass *pass);
void nfi_sky_free(nf_scene *scene);

// particles.c
nfi_particles *nfi_particles_create(const nf_emitter *emitter, uint64_t seed, nf_error *err);
const nf_emitter *nfi_particles_emitter(const nfi_particles *particles);
nf_box nfi_particles_bounds(const nfi_scene_node *node);
void nfi_particles_advance(nfi_scene_node *node, float seconds);
void nfi_particles_gather(nf_scene *scene, nfi_pass *pass, const nfi_scene_node *node);

// quads.c
// Two triangles round `center`, with the texture's top towards `up`.
void nfi_quad_fill(nf_vertex vertices[6], nf_vec3 center, nf_vec3 right, nf_vec3 up, nf_color color);
// For what is blended over the scene in its vertices' colours.
nf_material nfi_quad_material(const nf_scene *scene, nf_texture texture, bool additive);
nf_vec2 nfi_billboard_half_size(const nfi_scene_node *node);
void nfi_billboard_gather(nf_scene *scene, nfi_pass *pass, const nfi_scene_node *node);
// Uncropped, with its defaults filled in.
nfi_placed_decal nfi_decal_place(const nf_decal *decal, uint64_t serial);
void nfi_decal_gather(nf_scene *scene, nfi_pass *pass, const nfi_placed_decal *decal);
void nfi_decals_advance(nf_scene *scene, float seconds);

// query.c
// As nf_scene_pick, among the grid and the scenery.
nf_hit nfi_scene_pick_scenery(nf_scene *scene, nf_ray ray, float max_distance);
// triggers.c
void nfi_triggers_update(nf_scene *scene);

// outline.c
void nfi_outline_draw(nf_scene *scene, const nfi_pass *pass, const nf_scene_view *view);

#endif
