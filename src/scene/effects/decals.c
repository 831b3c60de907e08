#include "scene/effects/decals.h"

#include "math/box.h"
#include "math/color.h"
#include "math/vector.h"
#include "scene/effects/quads.h"
#include "scene/graph/scene_data.h"
#include "scene/list/render_list.h"

#include <ninefold/scene_query.h>

// In half sizes: how far a decal floats over its surface, and how uneven that may be.
#define LIFT 0.02f
#define PROBE_DEPTH 0.1f

nfi_placed_decal nfi_decal_place(const nf_decal *decal, uint64_t serial) {
    nfi_placed_decal placed = {.low = {-1, -1}, .high = {1, 1}, .desc = *decal, .serial = serial};
    nf_decal *desc = &placed.desc;
    if (!(desc->size > 0)) desc->size = 1;
    desc->normal = nf_vec3_normalize(nfi_vec3_or(desc->normal, (nf_vec3){0, 1, 0}));
    desc->color = nf_color_or(
        desc->color, NF_HANDLE_SET(desc->texture) ? NFI_WHITE : (nf_color){0.05f, 0.04f, 0.04f, 0.85f});
    // Its edges stay level and upright, like those of the walls that crop it; only the picture turns.
    placed.across = nf_vec3_scale(nfi_vec3_across(desc->normal), -desc->size / 2);
    placed.along = nf_vec3_cross(placed.across, desc->normal);
    return placed;
}

static bool lies_on_solid(const nf_scene *scene, const nf_decal *decal, nf_vec3 offset) {
    float depth = decal->size / 2 * PROBE_DEPTH;
    nf_ray probe = {nf_vec3_add_scaled(nf_vec3_add(decal->position, offset), decal->normal, depth),
                    nf_vec3_scale(decal->normal, -1)};
    return nf_scene_sweep(scene, nf_sweep_from_ray(probe, 2 * depth), (nf_node){0}).hit.found;
}

// The share of the way to an edge that has a surface under it.
static float supported_share(const nf_scene *scene, const nf_decal *decal, nf_vec3 axis, float sign) {
    if (lies_on_solid(scene, decal, nf_vec3_scale(axis, sign))) return sign;
    float share = 0;
    for (uint32_t halving = 1; halving <= 6; halving++) {
        float further = share + sign / (float)(1U << halving);
        if (lies_on_solid(scene, decal, nf_vec3_scale(axis, further))) share = further;
    }
    return share;
}

void nf_scene_add_decal(nf_scene *scene, const nf_decal *decal) {
    if (!scene) return;
    nfi_placed_decal placed = nfi_decal_place(decal, ++scene->serial);
    if (lies_on_solid(scene, &placed.desc, (nf_vec3){0})) {
        placed.low = (nf_vec2){supported_share(scene, &placed.desc, placed.across, -1),
                               supported_share(scene, &placed.desc, placed.along, -1)};
        placed.high = (nf_vec2){supported_share(scene, &placed.desc, placed.across, 1),
                                supported_share(scene, &placed.desc, placed.along, 1)};
    }
    scene->decals->all[scene->decals->next++ % NF_MAX_DECALS] = placed;
}

void nfi_decals_advance(nf_scene *scene, float seconds) {
    for (nfi_placed_decal *decal = scene->decals->all; decal < scene->decals->all + NF_MAX_DECALS; decal++) {
        decal->age += seconds;
        if (decal->desc.life_seconds > 0 && decal->age >= decal->desc.life_seconds) decal->serial = 0;
    }
}

void nfi_decal_gather(nf_scene *scene, nfi_pass *pass, const nfi_placed_decal *decal) {
    const nf_decal *desc = &decal->desc;
    nf_box bounds = nfi_box_around(desc->position, desc->size);
    bool may_move =
        NF_HANDLE_SET(desc->shader) && nf_shader_get_info(scene->device, desc->shader).moves_vertices;
    if (!may_move && (!nfi_pass_frames(pass, bounds) || nfi_pass_hides(pass, bounds))) return;
    nf_vertex *vertices = nfi_list_take(scene, pass, 6, sizeof *vertices);
    if (!vertices) return;
    nf_color color = desc->color;
    if (desc->life_seconds > 0) color.a *= nf_min(4 * (1 - decal->age / desc->life_seconds), 1);
    nf_vec3 middle = nf_vec3_add_scaled(desc->position, desc->normal, desc->size / 2 * LIFT);
    float cosine = nf_cosf(desc->turn_radians), sine = nf_sinf(desc->turn_radians);
    for (size_t i = 0; i < 6; i++) {
        float x = NFI_QUAD_CORNERS[i].x < 0 ? decal->low.x : decal->high.x,
              y = NFI_QUAD_CORNERS[i].y < 0 ? decal->low.y : decal->high.y;
        vertices[i] = (nf_vertex){
            .position = nf_vec3_add_scaled(nf_vec3_add_scaled(middle, decal->across, x), decal->along, y),
            .normal = desc->normal,
            .color = nf_rgba_from_color(color),
            .uv = {(1 + x * cosine - y * sine) / 2, (1 - x * sine - y * cosine) / 2}};
    }
    nf_material material = nfi_quad_material(scene, desc->texture, false);
    material.shading = NF_SHADING_VERTEX;
    material.shader = desc->shader;
    // A few steps of a 24-bit depth buffer. A slope bias would show it through walls at grazing angles.
    material.depth_bias = -0x1p-21f;
    nfi_list_add_triangles(scene, pass, &(nfi_list_object){bounds, decal->serial}, NFI_LAYER_DECAL, &material,
                           vertices, 6);
}
