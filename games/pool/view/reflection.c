// What the balls mirror.
#include "view.h"

enum { MIRROR_RINGS = 12, MIRROR_SECTORS = 24 };

// The surroundings' texture holds a direction d at (d.x, d.z) / sqrt(2 + 2 d.y). Polish reflects most at a
// glancing angle.
static nf_vertex mirror_vertex(const nf_mat4 *to_world, pool_vec way, float radius) {
    nf_vec2 at = {(float)way.x * radius, (float)way.y * radius};
    float inside = nf_min(radius, 0.985f), facing = sqrtf(1 - inside * inside);
    nf_vec3 seen = {2 * facing * inside * (float)way.x, 2 * facing * inside * (float)way.y,
                    1 - 2 * facing * facing};
    nf_vec3 d = nf_vec3_transform_direction(seen, *to_world);
    float spread = 0.5f / sqrtf(nf_max(2 + 2 * d.y, 0.001f)), glance = (1 - facing) * (1 - facing);
    float strength =
        nf_clamp(0.95f + 0.75f * d.y, 0.3f, 1) * (0.72f + 0.28f * glance) * nf_clamp(8 + 8 * d.y, 0, 1);
    return (nf_vertex){
        .position = {(1 + at.x) * POOL_REFLECTION_SIZE / 2, (1 - at.y) * POOL_REFLECTION_SIZE / 2, 0},
        .color = nf_rgba_from_color((nf_color){strength, strength, strength, 1}),
        .uv = {0.5f + d.x * spread, 0.5f + d.z * spread}};
}

// A sphere map holds for one direction of view, so it is drawn anew as the camera turns. The lamps then
// stay on top of the balls, and the windows on their side.
void pool_reflection_draw(const pool_stage *stage, nf_device *device, nf_camera camera) {
    nf_mat4 to_world = nf_mat4_transpose(nf_camera_view(camera));
    nf_device_begin_pass(device, &(nf_pass_desc){.target = stage->reflection, .clear_color = {0, 0, 0, 1}});
    for (uint32_t sector = 0; sector < MIRROR_SECTORS; sector++) {
        const pool_vec ways[] = {vec_heading(2 * NF_PI * sector / MIRROR_SECTORS),
                                 vec_heading(2 * NF_PI * (sector + 1) / MIRROR_SECTORS)};
        nf_vertex wedge[POOL_QUAD * MIRROR_RINGS];
        for (uint32_t i = 0; i < NF_COUNT(wedge); i++) {
            uint32_t corner = POOL_QUAD_CORNERS[i % POOL_QUAD], ring = i / POOL_QUAD + corner / 2;
            float share = (float)ring / MIRROR_RINGS;
            wedge[i] = mirror_vertex(&to_world, ways[corner % 2], 1.04f * share * (1.4f - 0.4f * share));
        }
        nf_device_draw(
            device, &(nf_draw_desc){.vertices = wedge,
                                    .count = NF_COUNT(wedge),
                                    .screen_space = true,
                                    .material = &(nf_material){.vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                                                               .cull = NF_CULL_NONE,
                                                               .stages = {{.texture = stage->surroundings,
                                                                           .filter = NF_FILTER_BILINEAR}}}});
    }
}
