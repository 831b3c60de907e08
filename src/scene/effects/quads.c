// Flat pictures in the world: billboards and decals.
#include "scene/graph/scene_data.h"

// The corners of a quad's two triangles, with x to the right and y up.
static const nf_vec2 CORNERS[6] = {{-1, 1}, {1, 1}, {1, -1}, {-1, 1}, {1, -1}, {-1, -1}};

void nfi_quad_fill(nf_vertex vertices[6], nf_vec3 center, nf_vec3 right, nf_vec3 up, nf_color color) {
    nf_rgba rgba = nf_rgba_from_color(color);
    for (size_t i = 0; i < 6; i++)
        vertices[i] = (nf_vertex){
            .position = nf_vec3_add_scaled(nf_vec3_add_scaled(center, right, CORNERS[i].x), up, CORNERS[i].y),
            .color = rgba,
            .uv = {(1 + CORNERS[i].x) / 2, (1 - CORNERS[i].y) / 2}};
}

nf_material nfi_quad_material(const nf_scene *scene, nf_texture texture, bool additive) {
    return (nf_material){
        .shading = NF_SHADING_UNLIT,
        .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
        .stages[0] = {.texture = NF_HANDLE_SET(texture) ? texture : scene->spot,
                      .wrap_u = NF_WRAP_CLAMP,
                      .wrap_v = NF_WRAP_CLAMP,
                      .filter = NF_HANDLE_SET(texture) ? NF_FILTER_TRILINEAR : NF_FILTER_BILINEAR},
        .blend = additive ? NF_BLEND_ADD : NF_BLEND_ALPHA,
        .cull = NF_CULL_NONE,
        .no_depth_write = true};
}

// ---- Billboards ----

nf_vec2 nfi_billboard_half_size(const nfi_scene_node *node) {
    nf_vec2 size = node->as.billboard.size;
    if (size.x == 0 && size.y == 0) size = (nf_vec2){1, 1};
    return (nf_vec2){size.x * nf_vec3_length(nfi_mat4_row(&node->world, 0)) / 2,
                     size.y * nf_vec3_length(nfi_mat4_row(&node->world, 1)) / 2};
}

void nfi_billboard_gather(nf_scene *scene, nfi_pass *pass, const nfi_scene_node *node) {
    const nf_billboard *billboard = &node->as.billboard;
    nf_vertex *vertices = nfi_list_take(scene, pass, 6, sizeof *vertices);
    if (!vertices) return;
    nf_vec2 half = nfi_billboard_half_size(node);
    nf_vec3 right =
        billboard->upright ? nf_vec3_normalize((nf_vec3){pass->right.x, 0, pass->right.z}) : pass->right;
    nf_vec3 up = billboard->upright ? (nf_vec3){0, 1, 0} : pass->up;
    nfi_quad_fill(
        vertices, nfi_mat4_row(&node->world, 3), nf_vec3_scale(right, half.x), nf_vec3_scale(up, half.y),
        nfi_color_times(nf_color_or(billboard->color, NFI_WHITE), nf_color_or(node->look.tint, NFI_WHITE)));
    nf_material material = nfi_quad_material(scene, billboard->texture, billboard->additive);
    nfi_list_add_triangles(scene, pass, &(nfi_list_object){node->bounds, node->serial}, NFI_LAYER_TRANSPARENT,
                           &material, vertices, 6);
}

// ---- Decals ----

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
    scene->decals[scene->next_decal++ % NF_MAX_DECALS] = placed;
}

void nfi_decals_advance(nf_scene *scene, float seconds) {
    for (nfi_placed_decal *decal = scene->decals; decal < scene->decals + NF_MAX_DECALS; decal++) {
        decal->age += seconds;
        if (decal->desc.life_seconds > 0 && decal->age >= decal->desc.life_seconds) decal->serial = 0;
    }
}

void nfi_decal_gather(nf_scene *scene, nfi_pass *pass, const nfi_placed_decal *decal) {
    const nf_decal *desc = &decal->desc;
    nf_box bounds = nfi_box_around(desc->position, desc->size);
    nfi_octree_shape seen = nfi_pass_shape(pass);
    if (nfi_octree_shape_test(&seen, bounds) == NF_OUTSIDE ||
        (pass->occlusion && nfi_occlusion_hides(pass->occlusion, bounds)))
        return;
    nf_vertex *vertices = nfi_list_take(scene, pass, 6, sizeof *vertices);
    if (!vertices) return;
    nf_color color = desc->color;
    if (desc->life_seconds > 0) color.a *= nf_min(4 * (1 - decal->age / desc->life_seconds), 1);
    nf_vec3 middle = nf_vec3_add_scaled(desc->position, desc->normal, desc->size / 2 * LIFT);
    float cosine = nf_cosf(desc->turn_radians), sine = nf_sinf(desc->turn_radians);
    for (size_t i = 0; i < 6; i++) {
        float x = CORNERS[i].x < 0 ? decal->low.x : decal->high.x,
              y = CORNERS[i].y < 0 ? decal->low.y : decal->high.y;
        vertices[i] = (nf_vertex){
            .position = nf_vec3_add_scaled(nf_vec3_add_scaled(middle, decal->across, x), decal->along, y),
            .normal = desc->normal,
            .color = nf_rgba_from_color(color),
            .uv = {(1 + x * cosine - y * sine) / 2, (1 - x * sine - y * cosine) / 2}};
    }
    nf_material material = nfi_quad_material(scene, desc->texture, false);
    material.shading = NF_SHADING_VERTEX;
    // A few steps of a 24-bit depth buffer. A slope bias would show it through walls at grazing angles.
    material.depth_bias = -0x1p-21f;
    nfi_list_add_triangles(scene, pass, &(nfi_list_object){bounds, decal->serial}, NFI_LAYER_DECAL, &material,
                           vertices, 6);
}
