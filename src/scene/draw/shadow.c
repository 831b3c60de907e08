#include "scene/draw/shadow.h"

#include "math/matrix.h"
#include "scene/draw/gather.h"
#include "scene/effects/decals.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"
#include "scene/list/render_list.h"
#include "scene/query/query.h"

enum { DEFAULT_SIZE = 1024 };

#define DEFAULT_SHARE_OF_FAR 0.3f
// The filter reads up to two texels away, over which a sloping surface's depth must not shadow itself.
#define SLOPE_BIAS 2.5f
#define BIAS_TEXELS 1.0f
// How far towards a directional light its casters are looked for, in radii of the map.
#define CASTER_RADII 4.0f
#define SPOT_NEAR_SHARE 0.02f
#define WIDEST_SPOT_RADIANS 2.6f

// In steps of an eighth of an octave or so, so that the map's scale seldom changes.
static float rounded_up(float length) {
    int exponent;
    float fraction = frexpf(length, &exponent);
    return ldexpf(ceilf(fraction * 16) / 16, exponent);
}

static nf_box casters_reach(const nf_scene *scene) {
    return scene->grid ? nf_box_union(scene->reach, scene->grid->bounds) : scene->reach;
}

// The map covers a ball ahead of the eye, or the whole scene if that is smaller. A ball keeps its size as
// the camera turns, and moving it by whole texels keeps the shadows' edges from crawling.
static void fit_directional(const nf_scene *scene, const nfi_pass *view, const nf_light *light,
                            nfi_pass *pass) {
    float distance = scene->environment.shadow_distance;
    if (!(distance > 0)) distance = view->camera.far_z * DEFAULT_SHARE_OF_FAR;
    nf_box reach = casters_reach(scene);
    float radius = distance * 0.6f, whole = nf_vec3_length(nf_box_size(reach)) / 2;
    nf_vec3 center = nf_vec3_add_scaled(view->camera.eye, view->forward, distance - radius);
    // A slightly coarser map is a fair price for one that needs no redrawing as the camera moves.
    if (whole > 0 && whole < radius * 1.6f) {
        center = nf_box_center(reach);
        radius = rounded_up(whole);
    }
    float texel = 2 * radius / (float)scene->shadow->size, behind = CASTER_RADII * radius;
    pass->view = nf_camera_view((nf_camera){.at = light->direction});
    nf_vec3 seen = nf_vec3_transform_point(center, pass->view);
    seen = nf_vec3_scale((nf_vec3){floorf(seen.x / texel), floorf(seen.y / texel), floorf(seen.z / texel)},
                         texel);
    pass->view =
        nf_mat4_multiply(pass->view, nf_mat4_translation((nf_vec3){-seen.x, -seen.y, behind - seen.z}));
    pass->projection = nf_mat4_ortho(2 * radius, 2 * radius, 0, 2 * behind);
    pass->depth_bias = BIAS_TEXELS * texel / (2 * behind);
    pass->camera.eye = nf_vec3_add_scaled(center, light->direction, -behind);
}

static void fit_spot(const nf_scene *scene, const nf_light *light, nfi_pass *pass) {
    nf_box reach = nf_box_add_point(casters_reach(scene), light->position);
    float far = light->range > 0 ? light->range : rounded_up(nf_max(nf_vec3_length(nf_box_size(reach)), 1));
    // A little wider than the cone, so that the filter stays inside the map.
    float angle = nf_min((light->phi > 0 ? light->phi : NF_PIF / 2) * 1.02f, WIDEST_SPOT_RADIANS);
    pass->camera.eye = light->position;
    pass->view = nf_mat4_multiply(nf_mat4_translation(nf_vec3_scale(light->position, -1)),
                                  nf_camera_view((nf_camera){.at = light->direction}));
    pass->projection = nf_mat4_perspective(angle, 1, far * SPOT_NEAR_SHARE, far);
    // A texel at distance d spans 2 d tan / size, and depth changes by near / d^2 a unit: taken at far / 3.
    pass->depth_bias =
        BIAS_TEXELS * 2 * nf_tanf(angle / 2) / (float)scene->shadow->size * 3 * SPOT_NEAR_SHARE;
}

static bool make_map(nf_scene *scene, nf_error *err) {
    nfi_shadow_cache *cache = scene->shadow;
    uint32_t size = scene->environment.shadow_size ? scene->environment.shadow_size : DEFAULT_SIZE;
    if (cache->size == size) return true;
    nf_texture_destroy(scene->device, cache->shadow.map);
    *cache = (nfi_shadow_cache){0};
    cache->shadow.map = nf_texture_create(
        scene->device, &(nf_texture_desc){.size = {size, size}, .kind = NF_TEXTURE_SHADOW_MAP}, err);
    if (NF_HANDLE_SET(cache->shadow.map)) cache->size = size;
    return cache->size == size;
}

bool nfi_shadow_draw(nf_scene *scene, nfi_pass *view, const nfi_scene_node *light) {
    if (!make_map(scene, view->err)) return false;
    nfi_pass pass = {
        .no_cull = view->no_cull, .depth_only = true, .slope_bias = SLOPE_BIAS, .err = view->err};
    if (light->as.light.placed.kind == NF_LIGHT_SPOT)
        fit_spot(scene, &light->as.light.placed, &pass);
    else
        fit_directional(scene, view, &light->as.light.placed, &pass);
    view->shadow_light = light;
    view->shadow = &scene->shadow->shadow;
    nfi_shadow_cache *cache = scene->shadow;
    nf_mat4 view_projection = nf_mat4_multiply(pass.view, pass.projection);
    if (!cache->is_shaded && cache->revision == scene->revision && cache->no_cull == pass.no_cull &&
        nfi_mat4_equal(&view_projection, &cache->shadow.view_projection))
        return true;

    pass.frustum = nf_frustum_from_matrix(view_projection);
    nfi_gather_entities(scene, &pass);
    nfi_list_sort(scene, &pass);
    nf_device_begin_pass(scene->device, &(nf_pass_desc){.target = cache->shadow.map});
    nf_device_set_transforms(scene->device, pass.view, pass.projection);
    nfi_list_send(scene, &pass, NFI_LAYER_TRANSPARENT);
    cache->shadow.view_projection = pass.failed ? (nf_mat4){0} : view_projection;
    cache->revision = scene->revision;
    cache->no_cull = pass.no_cull;
    cache->is_shaded = pass.uses_shaders;
    view->stats.shadow_batches = pass.stats.batches;
    return !pass.failed;
}

static void add_blob(void *context, uint32_t slot, nf_box box) {
    static const float longest_drop = 3, darkness = 0.7f, spread = 1.4f;
    const nfi_gathering *b = context;
    const nfi_scene_node *node = nfi_scene_node_at(b->scene, slot);
    if (node->kind != NFI_NODE_MODEL || !node->shown || nfi_node_is_scenery(node) || node->look.no_shadow)
        return;
    if (node->margin > 0) box = node->bounds;
    nf_vec3 size = nf_box_size(box), center = nf_box_center(box);
    float width = (size.x + size.z) / 2, reach = size.y / 2 + width * longest_drop;
    if (nf_frustum_test_sphere(&b->pass->frustum, center, reach + width * spread) == NF_OUTSIDE) return;
    nf_hit ground = nfi_scene_pick_scenery(b->scene, (nf_ray){center, {0, -1, 0}}, reach);
    if (!ground.found || ground.inside) return;
    float nearness = nf_min((reach - ground.distance) / (width * longest_drop), 1);
    nfi_placed_decal blob = nfi_decal_place(&(nf_decal){.position = ground.position,
                                                        .normal = ground.normal,
                                                        .size = width * spread,
                                                        .color = {0, 0, 0, darkness * nearness}},
                                            node->serial);
    if (nearness > 0) nfi_decal_gather(b->scene, b->pass, &blob);
}

void nfi_shadow_gather_blobs(nf_scene *scene, nfi_pass *pass) {
    nfi_octree_query(&scene->loose_tree, &(nfi_octree_shape){NFI_OCTREE_ALL}, add_blob,
                     &(nfi_gathering){scene, pass});
}
