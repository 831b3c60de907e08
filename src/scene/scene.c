// A scene's life, its environment and its clock.
#include "core/error.h"
#include "math/color.h"
#include "render/device/model_uploads.h"
#include "scene/draw/shadow.h"
#include "scene/effects/decals.h"
#include "scene/effects/sky.h"
#include "scene/graph/emitter.h"
#include "scene/graph/scene_data.h"
#include "scene/list/render_list.h"
#include "scene/query/triggers.h"

#include <stdlib.h>

// One allocation, which the scene's own address frees.
typedef struct {
    nf_scene scene;
    nfi_triggers triggers;
    nfi_render_list list;
    nfi_decals decals;
    nfi_sky_resources sky;
    nfi_shadow_cache shadow;
} whole_scene;

nf_scene *nf_scene_create(nf_device *device, nf_error *err) {
    whole_scene *whole = calloc(1, sizeof *whole);
    if (!whole) {
        nfi_fail_memory(err);
        return NULL;
    }
    nf_scene *scene = &whole->scene;
    scene->triggers = &whole->triggers;
    scene->list = &whole->list;
    scene->decals = &whole->decals;
    scene->sky = &whole->sky;
    scene->shadow = &whole->shadow;
    scene->device = device;
    scene->root.world = nf_mat4_identity();
    scene->root.shown = true;
    scene->reach = nf_box_empty();
    return scene;
}

void nf_scene_destroy(nf_scene *scene) {
    if (!scene) return;
    while (scene->root.first_child) nf_node_remove(scene, scene->root.first_child->handle);
    for (nfi_scene_node *node; (node = scene->spare_nodes); free(node)) scene->spare_nodes = node->next;
    nf_scene_set_grid(scene, NULL, NULL);
    nfi_scene_free_shaders(scene);
    nfi_assets_free(scene);
    if (scene->device) {
        // Now, so that one level's models and the next one's are not in memory together.
        nfi_device_drop_abandoned_models(scene->device);
        nfi_sky_free(scene);
        nf_texture_destroy(scene->device, scene->spot);
        nf_texture_destroy(scene->device, scene->shadow->shadow.map);
    }
    nfi_octree_free(&scene->loose_tree);
    nfi_octree_free(&scene->merged_tree);
    nfi_octree_free(&scene->light_tree);
    nfi_octree_free(&scene->cluster_tree);
    nfi_slots_free(&scene->nodes);
    nfi_slots_free(&scene->clusters);
    nfi_list_free(scene->list);
    nfi_batch_builder_free(&scene->builder);
    free(scene->posed_vertices.items);
    nfi_triggers_free(scene->triggers);
    free(scene);
}

nf_environment nf_scene_get_environment(const nf_scene *scene) {
    return scene ? scene->environment : (nf_environment){0};
}

void nf_scene_set_environment(nf_scene *scene, const nf_environment *environment) {
    if (!scene) return;
    scene->environment = environment ? *environment : (nf_environment){0};
}

nf_node nf_scene_add_daylight(nf_scene *scene, const nf_sky *sky, float fog_end, nf_error *err) {
    if (!scene) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
        return (nf_node){0};
    }
    static const float sky_share = 0.62f, sun_share = 0.8f, clear_share = 0.15f;
    nf_sky filled = nfi_sky_with_defaults(sky ? *sky : (nf_sky){0});
    nf_light sun = {.direction = filled.sun_direction,
                    .diffuse = nfi_color_dimmed(filled.sun_color, sun_share)};
    nf_node node = nf_node_add(scene, &(nf_node_desc){.name = "sun", .light = &sun, .shadows = true}, err);
    if (!NF_HANDLE_SET(node)) return node;
    nf_environment *environment = &scene->environment;
    environment->has_sky = true;
    environment->sky = filled;
    environment->ambient = nfi_color_dimmed(nf_color_lerp(filled.horizon, filled.zenith, 0.1f), sky_share);
    if (fog_end > 0)
        environment->fog = (nf_fog){.kind = NF_FOG_LINEAR, .start = fog_end * clear_share, .end = fog_end};
    return node;
}

void nf_scene_advance(nf_scene *scene, float seconds) {
    if (!scene) return;
    if (!(seconds >= 0) || isinf(seconds)) seconds = 0;
    // Poses first, so that an emitter on a bone starts its particles where the bone is now.
    for (nfi_link *link = scene->active; link; link = link->next) {
        if (link->node->kind != NFI_NODE_MODEL) continue;
        nf_pose_advance(link->node->as.model.pose, seconds);
        nfi_node_follow_pose(scene, link->node);
    }
    for (nfi_link *link = scene->active; link; link = link->next) {
        if (link->node->kind != NFI_NODE_EMITTER) continue;
        nfi_particles_advance(link->node, seconds);
        nfi_node_refresh(scene, link->node);
    }
    nfi_decals_advance(scene, seconds);
    nfi_triggers_update(scene, seconds);
}
