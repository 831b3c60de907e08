// Two ranges of hills round the horizon. They travel with the camera, so they never come nearer.
#include "view/view.h"

enum { RANGES = 2, STEPS = 192, OCTAVES = 4 }; // STEPS go once round.

// Adds straight slopes between `knots` random heights, high and low by turns.
static void add_slopes(float heights[STEPS], uint32_t knots, float share, nf_random *random) {
    float first = nf_random_between(random, 0, 0.4f), from = first;
    for (uint32_t knot = 0; knot < knots; knot++) {
        float to = knot + 1 == knots ? first : nf_random_between(random, 0, 0.5f) + (knot % 2 ? 0 : 0.5f);
        uint32_t begin = knot * STEPS / knots, end = (knot + 1) * STEPS / knots;
        for (uint32_t i = begin; i < end; i++)
            heights[i] += share * nf_lerp(from, to, (float)(i - begin) / (float)(end - begin));
        from = to;
    }
}

// A hill's foot is lost in the haze, as the terrain in front of it is.
static nf_vertex hillside(const op_climate *climate, uint32_t step, float height, float distance,
                          nf_color color) {
    nf_vec3 way = op_direction(2 * NF_PIF * (float)step / STEPS, nf_atan2f(height, 1));
    color = nf_color_lerp(nf_color_hex(climate->horizon), color,
                          nf_clamp(2.2f * height / climate->hills.height, 0, 1));
    return (nf_vertex){.position = nf_vec3_scale(way, distance), .color = nf_rgba_from_color(color)};
}

// `nearness` is 0 for the farther range, which is higher and paler, and 1 for the nearer.
static void add_range(nf_mesh *mesh, const op_climate *climate, float nearness, nf_random *random) {
    const op_hills *hills = &climate->hills;
    float heights[STEPS] = {0};
    for (uint32_t octave = 0; octave < OCTAVES; octave++)
        add_slopes(heights, 2 * hills->peaks << octave, 0.6f / (float)(1u << octave), random);
    float distance = climate->fog_end * nf_lerp(0.98f, 0.95f, nearness),
          clearness = nf_lerp(0.6f, 1, nearness);
    nf_color haze = nf_color_hex(climate->horizon);
    nf_color low = nf_color_lerp(haze, nf_color_hex(hills->color), clearness);
    nf_color high = nf_color_lerp(haze, nf_color_hex(hills->top_color), clearness);
    for (uint32_t i = 0; i < STEPS; i++) {
        nf_vertex strip[6];
        for (size_t side = 0; side < 2; side++) {
            uint32_t step = (i + (uint32_t)side) % STEPS;
            float share = nf_min(heights[step], hills->cap),
                  top = share * hills->height * nf_lerp(1, 0.75f, nearness);
            strip[side] = hillside(climate, step, -0.02f, distance, low);
            strip[2 + side] = hillside(climate, step, top * 0.7f, distance, low);
            strip[4 + side] =
                hillside(climate, step, top, distance, nf_color_lerp(low, high, nf_min(1.3f * share, 1)));
        }
        static const uint32_t indices[] = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3};
        nf_mesh_add_triangles(mesh, strip, NF_COUNT(strip), indices, NF_COUNT(indices), NULL);
    }
}

bool op_skyline_build(op_view *view, nf_error *err) {
    nf_random random = nf_random_seeded(view->world->level->theme);
    nf_mesh *mesh = nf_mesh_create(err);
    for (uint32_t range = 0; range < RANGES; range++) add_range(mesh, view->climate, (float)range, &random);
    nf_material flat = {.shading = NF_SHADING_UNLIT,
                        .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                        .no_fog = true,
                        .no_shadow = true};
    view->skyline = op_add_backcloth(view, mesh, flat, err);
    return NF_HANDLE_SET(view->skyline);
}
