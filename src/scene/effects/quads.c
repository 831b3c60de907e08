#include "scene/effects/quads.h"

#include "math/color.h"
#include "math/matrix.h"
#include "scene/graph/scene_data.h"
#include "scene/list/render_list.h"

void nfi_quad_fill(nf_vertex vertices[6], nf_vec3 center, nf_vec3 right, nf_vec3 up, nf_color color) {
    nf_rgba rgba = nf_rgba_from_color(color);
    for (size_t i = 0; i < 6; i++)
        vertices[i] = (nf_vertex){
            .position = nf_vec3_add_scaled(nf_vec3_add_scaled(center, right, NFI_QUAD_CORNERS[i].x), up,
                                           NFI_QUAD_CORNERS[i].y),
            .color = rgba,
            .uv = {(1 + NFI_QUAD_CORNERS[i].x) / 2, (1 - NFI_QUAD_CORNERS[i].y) / 2}};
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
    material.shader = node->look.shader;
    nfi_list_add_triangles(scene, pass, &(nfi_list_object){node->bounds, node->serial}, NFI_LAYER_TRANSPARENT,
                           &material, vertices, 6);
}
