#include "scene/graph/node.h"

#include "core/assert.h"
#include "core/error.h"
#include "math/box.h"
#include "math/matrix.h"
#include "math/vector.h"
#include "scene/graph/cluster.h"
#include "scene/graph/emitter.h"
#include "scene/graph/lights.h"
#include "scene/graph/scene_data.h"

#include <stdlib.h>
#include <string.h>

nfi_scene_node *nfi_node_next(const nfi_scene_node *node, const nfi_scene_node *top) {
    if (node->first_child) return node->first_child;
    while (node != top && !node->next) node = node->parent;
    return node == top ? NULL : node->next;
}

nf_model_draw_desc nfi_node_draw_desc(const nfi_scene_node *node) {
    return (nf_model_draw_desc){.world = &node->world,
                                .pose = node->as.model.pose,
                                .tint = node->look.tint,
                                .glow = node->look.glow,
                                .shading = node->look.shading,
                                .material = node->look.material,
                                .two_sided = node->look.two_sided,
                                .shader = node->look.shader};
}

nf_vec2 nfi_billboard_half_size(const nfi_scene_node *node) {
    nf_vec2 size = node->as.billboard.size;
    if (size.x == 0 && size.y == 0) size = (nf_vec2){1, 1};
    return (nf_vec2){size.x * nf_vec3_length(nfi_mat4_row(&node->world, 0)) / 2,
                     size.y * nf_vec3_length(nfi_mat4_row(&node->world, 1)) / 2};
}

// ---- Keeping up to date ----

static bool is_entity(const nfi_scene_node *node) {
    return node->kind == NFI_NODE_MODEL || node->kind == NFI_NODE_BILLBOARD || node->kind == NFI_NODE_EMITTER;
}

static void set_shown(nf_scene *scene, nfi_scene_node *node, bool shown) {
    NFI_ASSERT(!is_entity(node) || !node->shown || scene->entity_count > 0);
    if (is_entity(node)) scene->entity_count += (uint32_t)shown - (uint32_t)node->shown;
    node->shown = shown;
}

static nf_box with_margin(const nfi_scene_node *node, nf_box box) {
    return node->margin > 0 && !nf_box_is_empty(box) ? nfi_box_grown(box, node->margin) : box;
}

static nf_box model_changed(nf_scene *scene, nfi_scene_node *node) {
    node->bounds = nf_box_transform(node->as.model.posed_bounds, node->world);
    if (isfinite(nf_vec3_distance(node->bounds.min, node->bounds.max)))
        scene->reach = nf_box_union(scene->reach, with_margin(node, node->bounds));
    scene->revision++;
    if (node->fixed) {
        nfi_cluster_leave(scene, node);
        nfi_link_join(&node->merging, &scene->unmerged, node);
    }
    if (!node->solid || !node->as.model.pose) return node->bounds;
    return nf_box_union(node->bounds, nf_box_transform(node->as.model.solid_box, node->world));
}

// Sets the node's bounds, and returns the box by which its tree knows it.
static nf_box update_contents(nf_scene *scene, nfi_scene_node *node) {
    switch (node->kind) {
    case NFI_NODE_MODEL: return model_changed(scene, node);
    case NFI_NODE_LIGHT: return nfi_light_place(node);
    case NFI_NODE_BILLBOARD:
        return node->bounds = nfi_box_around(nfi_mat4_row(&node->world, 3),
                                             nf_vec2_length(nfi_billboard_half_size(node)));
    case NFI_NODE_EMITTER: return node->bounds = nfi_particles_bounds(node);
    case NFI_NODE_TRIGGER: return node->bounds = nf_box_transform(node->as.trigger.box, node->world);
    default: return node->bounds;
    }
}

static nf_box update_node(nf_scene *scene, nfi_scene_node *node) {
    const nfi_scene_node *parent = node->parent;
    NFI_ASSERT(parent); // Only the root has none, and it never moves.
    NFI_ASSERT(node->bone == NF_MODEL_NONE || (parent->kind == NFI_NODE_MODEL && parent->as.model.pose));
    node->world = node->local;
    if (node->bone != NF_MODEL_NONE)
        node->world = nf_mat4_multiply(node->world, nf_pose_frame_matrix(parent->as.model.pose, node->bone));
    if (parent != &scene->root) node->world = nf_mat4_multiply(node->world, parent->world);
    set_shown(scene, node, parent->shown && !node->hidden);
    return with_margin(node, update_contents(scene, node));
}

void nfi_node_refresh(nf_scene *scene, nfi_scene_node *top) {
    for (nfi_scene_node *node = top; node; node = nfi_node_next(node, top)) {
        nf_box box = update_node(scene, node);
        NFI_ASSERT(!node->tree || node->tree->entries.items[node->entry].value == node->handle.index);
        if (node->tree) nfi_octree_move(node->tree, node->entry, box);
    }
}

void nfi_node_follow_pose(nf_scene *scene, nfi_scene_node *node) {
    NFI_ASSERT(node->kind == NFI_NODE_MODEL && node->as.model.pose);
    bool changed = false;
    uint32_t count = nf_model_get_contents(node->as.model.asset->model)->frame_count;
    for (uint32_t i = 0; i < count; i++) {
        nf_mat4 now = nf_pose_frame_matrix(node->as.model.pose, i);
        changed = changed || !nfi_mat4_equal(&now, &node->as.model.seen_frames[i]);
        node->as.model.seen_frames[i] = now;
    }
    if (!changed) return;
    node->as.model.posed_bounds = nf_pose_quick_bounds(node->as.model.pose);
    nfi_node_refresh(scene, node);
}

static void find_traits(nf_scene *scene, nfi_scene_node *node) {
    if (!is_entity(node)) return;
    const nf_model *model = node->kind == NFI_NODE_MODEL ? node->as.model.asset->model : NULL;
    node->shading = nfi_traits_of_look(scene, model, &node->look);
    bool has_margin = node->look.margin > 0 && isfinite(node->look.margin);
    node->margin = node->shading.moves_vertices && has_margin ? node->look.margin : 0;
    if (node->shading.moves_vertices && !has_margin)
        nfi_link_join(&node->roaming, &scene->roaming, node);
    else
        nfi_link_leave(&node->roaming);
}

void nfi_node_follow_look(nf_scene *scene, nfi_scene_node *node) {
    float margin = node->margin;
    find_traits(scene, node);
    if (node->margin != margin)
        nfi_node_refresh(scene, node);
    else if (node->kind == NFI_NODE_MODEL)
        model_changed(scene, node);
}

// ---- The hierarchy ----

static void leave_parent(nfi_scene_node *node) {
    if (!node->parent) return;
    NFI_ASSERT(node == (node->previous ? node->previous->next : node->parent->first_child));
    NFI_ASSERT(node == (node->next ? node->next->previous : node->parent->last_child));
    if (node->previous)
        node->previous->next = node->next;
    else
        node->parent->first_child = node->next;
    if (node->next)
        node->next->previous = node->previous;
    else
        node->parent->last_child = node->previous;
}

static bool make_pose(nf_scene *scene, nfi_scene_node *node, nf_error *err) {
    if (node->as.model.pose) return true;
    const nf_model *model = node->as.model.asset->model;
    if (!node->as.model.seen_frames)
        node->as.model.seen_frames = calloc(nf_model_get_contents(model)->frame_count + 1, sizeof(nf_mat4));
    if (!node->as.model.seen_frames) return nfi_fail_memory(err);
    node->as.model.pose = nf_pose_create(model, err);
    if (node->as.model.pose) nfi_link_join(&node->active, &scene->active, node);
    return node->as.model.pose != NULL;
}

static bool find_bone(nf_scene *scene, nfi_scene_node *parent, const char *name, uint32_t *bone,
                      nf_error *err) {
    *bone = NF_MODEL_NONE;
    if (!name) return true;
    if (parent->kind == NFI_NODE_MODEL) *bone = nf_model_find_frame(parent->as.model.asset->model, name);
    if (*bone == NF_MODEL_NONE)
        return nf_fail(err, NF_ERR_NOT_FOUND, "the parent has no bone named \"%s\"", name);
    return make_pose(scene, parent, err);
}

static bool join_parent(nf_scene *scene, nfi_scene_node *node, nf_node handle, const char *bone_name,
                        nf_error *err) {
    nfi_scene_node *parent = NF_HANDLE_SET(handle) ? nfi_scene_node_of(scene, handle) : &scene->root;
    if (!parent) return nf_fail(err, NF_ERR_HANDLE, "the parent has been removed, or is of another scene");
    // A node with no children can lie above nothing but itself.
    for (const nfi_scene_node *above = parent; above; above = node->first_child ? above->parent : NULL)
        if (above == node) return nf_fail(err, NF_ERR_ARGUMENT, "a node cannot be attached below itself");
    uint32_t bone;
    if (!find_bone(scene, parent, bone_name, &bone, err)) return false;
    leave_parent(node);
    node->parent = parent;
    node->bone = bone;
    node->previous = parent->last_child;
    node->next = NULL;
    if (parent->last_child)
        parent->last_child->next = node;
    else
        parent->first_child = node;
    parent->last_child = node;
    return true;
}

bool nf_node_attach(nf_scene *scene, nf_node handle, nf_node parent, const char *bone, nf_error *err) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node) return nf_fail(err, NF_ERR_HANDLE, "the node has been removed, or is of another scene");
    if (!join_parent(scene, node, parent, bone, err)) return false;
    nfi_node_refresh(scene, node);
    return true;
}

// ---- Adding and removing ----

// Ends a node that has no children, however far its making had come.
static void discard(nf_scene *scene, nfi_scene_node *node) {
    NFI_ASSERT(!node->first_child && !node->last_child);
    leave_parent(node);
    set_shown(scene, node, false);
    nfi_cluster_leave(scene, node);
    nfi_link_leave(&node->merging);
    nfi_link_leave(&node->active);
    nfi_link_leave(&node->visiting);
    nfi_link_leave(&node->roaming);
    if (node->tree) nfi_octree_remove(node->tree, node->entry);
    if (node->kind == NFI_NODE_MODEL) {
        nf_pose_destroy(node->as.model.pose);
        free(node->as.model.seen_frames);
        nfi_asset_release(scene, node->as.model.asset);
        scene->revision++;
    }
    if (node->kind == NFI_NODE_EMITTER) free(node->as.particles);
    scene->light_count -= node->kind == NFI_NODE_LIGHT;
    scene->occluder_count -= node->occluder;
    nfi_slots_remove(&scene->nodes, NFI_SLOT_ID(node->handle));
    free((nf_material *)node->look.material);
    free(node->name);
    // Kept, so that a game whose shots come and go allocates nothing.
    node->next = scene->spare_nodes;
    scene->spare_nodes = node;
}

void nf_node_remove(nf_scene *scene, nf_node handle) {
    nfi_scene_node *top = nfi_scene_node_of(scene, handle);
    for (nfi_scene_node *node = top, *parent; node; node = parent) {
        while (node->first_child) node = node->first_child;
        parent = node == top ? NULL : node->parent;
        discard(scene, node);
    }
}

static bool copy_look(nfi_scene_node *node, const nf_look *look) {
    nf_material *material = (nf_material *)node->look.material;
    if (look->material && !material && !(material = malloc(sizeof *material))) return false;
    if (look->material)
        *material = *look->material;
    else
        free(material);
    node->look = *look;
    if (look->material) node->look.material = material;
    return true;
}

static bool start_playing(nf_scene *scene, nfi_scene_node *node, const nf_playback *play, nf_error *err) {
    if (!make_pose(scene, node, err) || !nf_pose_play(node->as.model.pose, play, 0, err)) return false;
    node->as.model.posed_bounds = nf_pose_quick_bounds(node->as.model.pose);
    if (node->solid == NF_SOLID_BOX) node->as.model.solid_box = nf_pose_bounds(node->as.model.pose);
    node->as.model.has_play = !play->source;
    node->as.model.play = *play;
    node->as.model.play.clip = NULL;
    if (play->clip)
        node->as.model.play.clip_index = nf_model_find_clip(node->as.model.asset->model, play->clip);
    return true;
}

static bool hold_model(nf_scene *scene, nfi_scene_node *node, const nf_node_desc *desc, nf_error *err) {
    node->as.model.asset = nfi_asset_take(scene, desc->model, err);
    node->as.model.posed_bounds = node->as.model.solid_box = nf_model_bounds(desc->model);
    node->solid = desc->solid;
    node->fixed = desc->fixed;
    node->occluder = desc->occluder;
    scene->occluder_count += desc->occluder;
    return node->as.model.asset && (!desc->play || start_playing(scene, node, desc->play, err)) &&
           (desc->solid != NF_SOLID_MESH || nfi_asset_make_tree(node->as.model.asset, err));
}

static bool hold_contents(nf_scene *scene, nfi_scene_node *node, const nf_node_desc *desc, nf_error *err) {
    const void *contents[] = {[NFI_NODE_MODEL] = desc->model,     [NFI_NODE_LIGHT] = desc->light,
                              [NFI_NODE_CAMERA] = desc->camera,   [NFI_NODE_BILLBOARD] = desc->billboard,
                              [NFI_NODE_EMITTER] = desc->emitter, [NFI_NODE_TRIGGER] = desc->trigger};
    nfi_node_kind kind = NFI_NODE_GROUP;
    for (uint32_t i = 0; i < NF_COUNT(contents); i++) {
        if (contents[i] && kind)
            return nf_fail(err, NF_ERR_ARGUMENT, "a node holds one thing at most: give it children for more");
        if (contents[i]) kind = (nfi_node_kind)i;
    }
    node->kind = kind;
    scene->light_count += kind == NFI_NODE_LIGHT;
    if (desc->light) node->as.light.own = *desc->light;
    if (desc->camera) node->as.camera = *desc->camera;
    if (desc->billboard) node->as.billboard = *desc->billboard;
    if (desc->trigger) {
        node->as.trigger.box = *desc->trigger;
        nfi_link_join(&node->active, &scene->volumes, node);
    }
    if (desc->model) return hold_model(scene, node, desc, err);
    if (!desc->emitter) return true;
    nfi_link_join(&node->active, &scene->active, node);
    return (node->as.particles = nfi_particles_create(desc->emitter, node->serial, err)) != NULL;
}

static bool set_up(nf_scene *scene, nfi_scene_node *node, const nf_node_desc *desc, nf_error *err) {
    nfi_slot_id id = nfi_slots_add(&scene->nodes, node);
    node->handle = (nf_node){id.index, id.generation};
    if (!id.generation || !copy_look(node, &desc->look) || (desc->name && !(node->name = strdup(desc->name))))
        return nfi_fail_memory(err);
    if (!hold_contents(scene, node, desc, err) || !join_parent(scene, node, desc->parent, desc->bone, err))
        return false;
    if (desc->visitor) nfi_link_join(&node->visiting, &scene->visitors, node);
    find_traits(scene, node);
    nf_box box = update_node(scene, node);
    if (node->kind == NFI_NODE_GROUP || node->kind == NFI_NODE_CAMERA) return true;
    nfi_octree *tree = node->kind == NFI_NODE_LIGHT ? &scene->light_tree : &scene->loose_tree;
    node->entry = nfi_octree_insert(tree, box, id.index);
    if (!node->entry) return nfi_fail_memory(err);
    node->tree = tree;
    return true;
}

nf_node nf_node_add(nf_scene *scene, const nf_node_desc *desc, nf_error *err) {
    if (!scene) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
        return (nf_node){0};
    }
    nfi_scene_node *node = scene->spare_nodes;
    if (node) scene->spare_nodes = node->next;
    if (!node && !(node = malloc(sizeof *node))) {
        nfi_fail_memory(err);
        return (nf_node){0};
    }
    memset(node, 0, sizeof *node);
    node->scale = nfi_vec3_or(desc->scale, (nf_vec3){1, 1, 1});
    node->knows_scale = !desc->matrix;
    node->local = desc->matrix
                      ? *desc->matrix
                      : nf_mat4_compose(node->scale, nf_quat_normalize(desc->rotation), desc->position);
    node->bounds = nf_box_empty();
    node->hidden = desc->hidden;
    node->shadows = desc->shadows;
    node->serial = ++scene->serial;
    node->tag = desc->tag;
    if (set_up(scene, node, desc, err)) return node->handle;
    discard(scene, node);
    return (nf_node){0};
}

// ---- Changing ----

void nf_node_set_matrix(nf_scene *scene, nf_node handle, nf_mat4 matrix) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    // Games set every node each frame; one that stands still must not cost a new shadow map.
    if (!node || nfi_mat4_equal(&node->local, &matrix)) return;
    node->local = matrix;
    node->knows_scale = false;
    nfi_node_refresh(scene, node);
}

void nf_node_set_position(nf_scene *scene, nf_node handle, nf_vec3 position) {
    const nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node) return;
    nf_mat4 matrix = node->local;
    matrix.m[3][0] = position.x;
    matrix.m[3][1] = position.y;
    matrix.m[3][2] = position.z;
    nf_node_set_matrix(scene, handle, matrix);
}

void nf_node_set_hidden(nf_scene *scene, nf_node handle, bool hidden) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node || node->hidden == hidden) return;
    node->hidden = hidden;
    nfi_node_refresh(scene, node);
}

void nf_node_place(nf_scene *scene, nf_node handle, nf_vec3 position, nf_quat rotation) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node) return;
    // The scale is kept apart from the matrix, since taking it out again each time would let it drift.
    if (!node->knows_scale) {
        nf_quat old_rotation;
        nf_vec3 old_position;
        if (!nf_mat4_decompose(node->local, &node->scale, &old_rotation, &old_position))
            node->scale = (nf_vec3){0};
    }
    nf_node_set_matrix(scene, handle, nf_mat4_compose(node->scale, nf_quat_normalize(rotation), position));
    node->knows_scale = true;
}

void nf_node_set_look(nf_scene *scene, nf_node handle, const nf_look *look) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node) return;
    scene->out_of_memory |= !copy_look(node, look ? look : &(nf_look){0});
    nfi_node_follow_look(scene, node);
}

void nf_node_set_light(nf_scene *scene, nf_node handle, const nf_light *light) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node || node->kind != NFI_NODE_LIGHT) return;
    node->as.light.own = *light;
    nfi_octree_move(node->tree, node->entry, nfi_light_place(node));
}

nf_pose *nf_node_pose(nf_scene *scene, nf_node handle) {
    nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    return node && node->kind == NFI_NODE_MODEL && make_pose(scene, node, NULL) ? node->as.model.pose : NULL;
}
