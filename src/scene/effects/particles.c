#include "scene/effects/particles.h"

#include "math/color.h"
#include "math/vector.h"
#include "scene/effects/quads.h"
#include "scene/graph/emitter.h"
#include "scene/graph/scene_data.h"
#include "scene/list/render_list.h"

void nf_node_burst(nf_scene *scene, nf_node emitter, uint32_t count, const nf_ray *from) {
    nfi_scene_node *node = nfi_scene_node_of(scene, emitter);
    if (!node || node->kind != NFI_NODE_EMITTER) return;
    nfi_particles_emit(node, count, from, 0, 0);
    nfi_node_refresh(scene, node);
}

void nf_node_set_rate(nf_scene *scene, nf_node emitter, float rate) {
    nfi_scene_node *node = nfi_scene_node_of(scene, emitter);
    if (node && node->kind == NFI_NODE_EMITTER) node->as.particles->emitter.rate = rate;
}

static void fill_particle(nf_vertex vertices[6], const nfi_pass *pass, const nfi_scene_node *node,
                          const nfi_particle *p) {
    const nf_emitter *e = &node->as.particles->emitter;
    float half = nfi_particle_half_size(e, p);
    nf_vec3 center = p->position, right = pass->right, up = nf_vec3_scale(pass->up, half);
    nf_vec3 trail = nf_vec3_scale(p->velocity, e->streak_seconds / 2),
            view = nf_vec3_sub(center, pass->camera.eye);
    nf_vec3 aside = nf_vec3_cross(trail, view);
    if (!nfi_vec3_is_zero(aside)) {
        right = nf_vec3_normalize(aside);
        up = nf_vec3_add_scaled(trail, nf_vec3_normalize(nf_vec3_cross(view, right)), half);
        center = nf_vec3_sub(center, trail);
    }
    nf_color color = nf_color_lerp(e->color, e->end_color, p->age / p->life);
    nfi_quad_fill(vertices, center, nf_vec3_scale(right, half), up,
                  nfi_color_times(color, nf_color_or(node->look.tint, NFI_WHITE)));
    if (node->shading.any)
        for (size_t i = 0; i < 6; i++) vertices[i].uv2 = (nf_vec2){p->age / p->life, p->age};
}

void nfi_particles_gather(nf_scene *scene, nfi_pass *pass, const nfi_scene_node *node) {
    const nfi_particles *particles = node->as.particles;
    uint32_t count = particles->count;
    nf_vertex *vertices = nfi_list_take(scene, pass, count, 6 * sizeof *vertices);
    nfi_sort_item *order = nfi_list_take(scene, pass, count, 2 * sizeof *order);
    if (!vertices || !order) return;
    for (uint32_t i = 0; i < count; i++)
        order[i] = (nfi_sort_item){
            .key = UINT32_MAX - nfi_sort_key(nf_vec3_distance(particles->all[i].position, pass->camera.eye)),
            .index = i};
    if (!particles->emitter.additive) nfi_sort_items(order, order + count, count);
    for (uint32_t i = 0; i < count; i++)
        fill_particle(vertices + 6 * i, pass, node, &particles->all[order[i].index]);
    nf_material material = nfi_quad_material(scene, particles->emitter.texture, particles->emitter.additive);
    material.shader = node->look.shader;
    nfi_list_add_triangles(scene, pass, &(nfi_list_object){node->bounds, node->serial}, NFI_LAYER_TRANSPARENT,
                           &material, vertices, 6 * count);
    pass->stats.particles += count;
}
