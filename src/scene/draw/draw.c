// The passes of one picture.
#include "core/error.h"
#include "math/matrix.h"
#include "render/device/device_state.h"
#include "scene/batch/pattern.h"
#include "scene/draw/gather.h"
#include "scene/draw/grid_chunks.h"
#include "scene/draw/outline.h"
#include "scene/draw/shadow.h"
#include "scene/effects/decals.h"
#include "scene/effects/sky.h"
#include "scene/graph/cluster.h"
#include "scene/graph/lights.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"
#include "scene/list/render_list.h"

#define DEFAULT_NEAR 0.1f
#define DEFAULT_FAR 1000.0f

static nf_camera with_depth_range(nf_camera camera) {
    if (camera.near_z == 0) camera.near_z = DEFAULT_NEAR;
    if (camera.far_z == 0) camera.far_z = DEFAULT_FAR;
    return camera;
}

static nf_viewport viewport_of(const nf_scene *scene, const nf_scene_view *view) {
    if (view->viewport) return *view->viewport;
    nf_size size = NF_HANDLE_SET(view->target) ? nf_texture_size(scene->device, view->target)
                                               : nfi_device_picture_size(scene->device);
    return (nf_viewport){.width = size.width, .height = size.height};
}

static void aim_culling(nf_scene *scene, nfi_pass *pass, nf_camera camera) {
    nf_mat4 projection = nf_camera_projection(camera, pass->aspect);
    pass->frustum = nf_frustum_from_matrix(nf_mat4_multiply(nf_camera_view(camera), projection));
    if (pass->no_cull || pass->wireframe || camera.ortho_height != 0) return;
    float to_corner = nf_vec3_length((nf_vec3){1 / projection.m[0][0], 1 / projection.m[1][1], 1});
    pass->occlusion = &scene->list->occlusion;
    nfi_occlusion_begin(pass->occlusion, scene->grid, camera.eye, camera.near_z * to_corner,
                        camera.far_z * to_corner);
}

static nfi_pass view_pass(nf_scene *scene, const nf_scene_view *view, nf_error *err) {
    nfi_pass pass = {.camera = with_depth_range(view->camera),
                     .viewport = viewport_of(scene, view),
                     .no_cull = view->no_cull,
                     .vertex_lighting = view->vertex_lighting,
                     .wireframe = view->wireframe,
                     .outlines = view->show_octree,
                     .err = err};
    pass.aspect = nf_max((float)pass.viewport.width, 1) / nf_max((float)pass.viewport.height, 1);
    pass.view = nf_camera_view(pass.camera);
    pass.projection = nf_camera_projection(pass.camera, pass.aspect);
    nf_mat4 axes = nf_mat4_transpose(pass.view);
    pass.right = nfi_mat4_row(&axes, 0);
    pass.up = nfi_mat4_row(&axes, 1);
    pass.forward = nfi_mat4_row(&axes, 2);
    aim_culling(scene, &pass, view->cull_camera ? with_depth_range(*view->cull_camera) : pass.camera);
    return pass;
}

// An edit may have made a shader move vertices or discard.
static void follow_reloads(nf_scene *scene) {
    if (scene->shader_reloads == scene->device->shaders.reload_count) return;
    scene->shader_reloads = scene->device->shaders.reload_count;
    scene->revision++;
    for (nfi_scene_node *node = &scene->root; (node = nfi_node_next(node, &scene->root));)
        if (node->shading.any) nfi_node_follow_look(scene, node);
    if (scene->grid) nfi_grid_follow_shaders(scene, scene->grid);
}

static bool prepare(nf_scene *scene, nf_error *err) {
    if (!scene->device)
        return nf_fail(err, NF_ERR_ARGUMENT, "the scene was made with no device, so it cannot draw");
    if (scene->out_of_memory) {
        scene->out_of_memory = false;
        return nfi_fail_memory(err);
    }
    scene->frame++;
    follow_reloads(scene);
    for (nfi_link *link = scene->active; link; link = link->next)
        if (link->node->kind == NFI_NODE_MODEL) nfi_node_follow_pose(scene, link->node);
    if (!NF_HANDLE_SET(scene->spot)) scene->spot = nfi_pattern_texture(scene->device, NFI_PATTERN_SPOT, err);
    return NF_HANDLE_SET(scene->spot) && nfi_clusters_update(scene, err) && nfi_sky_prepare(scene, err);
}

static void send_view(nf_scene *scene, nfi_pass *pass, const nf_scene_view *view) {
    const nf_environment *environment = &scene->environment;
    nf_color backdrop = environment->has_sky ? nfi_sky_with_defaults(environment->sky).horizon
                                             : nf_color_or(environment->background, (nf_color){0, 0, 0, 1});
    nf_fog fog = environment->fog;
    fog.color = nf_color_or(fog.color, backdrop);
    nf_device_begin_pass(
        scene->device,
        &(nf_pass_desc){.target = view->target, .clear_color = backdrop, .keep_color = view->keep_color});
    nf_device_set_viewport(scene->device, view->viewport);
    nf_device_set_transforms(scene->device, pass->view, pass->projection);
    nf_device_set_fog(scene->device, &fog);
    nfi_list_send(scene, pass, NFI_LAYER_OPAQUE);
    if (environment->has_sky && !pass->wireframe) nfi_sky_draw(scene, pass);
    nfi_list_send(scene, pass, NFI_LAYER_TRANSPARENT);
    if (view->smooth_edges) nf_device_smooth_edges(scene->device);
    nfi_outline_draw(scene, pass, view);
}

bool nf_scene_draw(nf_scene *scene, const nf_scene_view *view, nf_error *err) {
    if (!scene) return nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
    if (!prepare(scene, err)) return false;
    nfi_pass pass = view_pass(scene, view, err);
    const nfi_scene_node *caster =
        view->shadows == NF_SHADOWS_NONE ? NULL : nfi_lights_shadow_caster(scene, pass.camera.eye);
    bool has_map =
        caster && view->shadows == NF_SHADOWS_BEST && nf_device_get_caps(scene->device).shadow_maps;
    if (has_map && !nfi_shadow_draw(scene, &pass, caster)) return false;

    nfi_gather_entities(scene, &pass);
    for (size_t i = 0; i < NF_MAX_DECALS; i++)
        if (scene->decals->all[i].serial) nfi_decal_gather(scene, &pass, &scene->decals->all[i]);
    if (view->shadows == NF_SHADOWS_BLOBS || (caster && !has_map)) nfi_shadow_gather_blobs(scene, &pass);
    nfi_list_sort(scene, &pass);
    send_view(scene, &pass, view);

    scene->stats = pass.stats;
    scene->stats.entities =
        scene->entity_count + (scene->grid ? scene->grid->map.rows * scene->grid->map.columns : 0);
    if (scene->grid) nfi_grid_forget_unseen(scene);
    return !pass.failed;
}

nf_scene_stats nf_scene_get_stats(const nf_scene *scene) {
    return scene ? scene->stats : (nf_scene_stats){0};
}
