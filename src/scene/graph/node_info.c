// What can be asked of one node.
#include "math/vector.h"
#include "scene/graph/scene_data.h"

#include <string.h>

// A stale handle reads as a node of zeros.
static const nfi_scene_node *readable(const nf_scene *scene, nf_node handle) {
    static const nfi_scene_node none;
    const nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    return node ? node : &none;
}

bool nf_node_exists(const nf_scene *scene, nf_node node) { return nfi_scene_node_of(scene, node) != NULL; }

nf_node nf_node_find(const nf_scene *scene, const char *name) {
    if (!scene) return (nf_node){0};
    for (const nfi_scene_node *node = &scene->root; name && (node = nfi_node_next(node, &scene->root));)
        if (node->name && strcmp(node->name, name) == 0) return node->handle;
    return (nf_node){0};
}

const char *nf_node_name(const nf_scene *scene, nf_node node) {
    const char *name = readable(scene, node)->name;
    return name ? name : "";
}

uint64_t nf_node_tag(const nf_scene *scene, nf_node node) { return readable(scene, node)->tag; }

nf_node nf_node_parent(const nf_scene *scene, nf_node node) {
    const nfi_scene_node *parent = readable(scene, node)->parent;
    return parent ? parent->handle : (nf_node){0};
}

nf_vec3 nf_node_position(const nf_scene *scene, nf_node node) {
    const float *row = readable(scene, node)->local.m[3];
    return (nf_vec3){row[0], row[1], row[2]};
}

nf_mat4 nf_node_matrix(const nf_scene *scene, nf_node node) { return readable(scene, node)->local; }

nf_mat4 nf_node_world_matrix(const nf_scene *scene, nf_node node) { return readable(scene, node)->world; }

nf_box nf_node_bounds(const nf_scene *scene, nf_node node) { return readable(scene, node)->bounds; }

nf_look nf_node_look(const nf_scene *scene, nf_node node) { return readable(scene, node)->look; }

nf_camera nf_node_camera(const nf_scene *scene, nf_node handle) {
    const nfi_scene_node *node = nfi_scene_node_of(scene, handle);
    if (!node) return (nf_camera){0};
    nf_camera camera = node->kind == NFI_NODE_CAMERA ? node->as.camera : (nf_camera){0};
    nf_vec3 way = nfi_vec3_or(nf_vec3_sub(camera.at, camera.eye), (nf_vec3){0, 0, 1});
    camera.eye = nf_vec3_transform_point(camera.eye, node->world);
    camera.at = nf_vec3_add(camera.eye, nf_vec3_transform_direction(way, node->world));
    camera.up = nf_vec3_transform_direction(nfi_vec3_or(camera.up, (nf_vec3){0, 1, 0}), node->world);
    return camera;
}
