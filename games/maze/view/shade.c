// The walls' shadows on a device with no shadow map. Each is a patch of ground drawn again without the sun,
// so two that overlap are no darker than one.
#include "view/inside.h"

#include <string.h>

#define HALF_THICKNESS 0.38f
#define LIFT_METRES 0.01f

enum { CORNERS = 12 };

// The two edges of a wall's foot that face away from the sun, swept along `fall`.
static void sweep(nf_vec2 *corners, nf_vec2 middle, nf_vec2 half, nf_vec2 fall) {
    nf_vec2 away = {copysignf(half.x, fall.x), copysignf(half.y, fall.y)};
    nf_vec2 tip = nf_vec2_add(middle, away);
    const nf_vec2 ends[] = {{tip.x - 2 * away.x, tip.y}, {tip.x, tip.y - 2 * away.y}};
    for (size_t i = 0; i < NF_COUNT(ends); i++) {
        nf_vec2 far_tip = nf_vec2_add(tip, fall), far_end = nf_vec2_add(ends[i], fall);
        const nf_vec2 quad[] = {tip, ends[i], far_end, tip, far_end, far_tip};
        memcpy(corners + i * NF_COUNT(quad), quad, sizeof quad);
    }
}

// Of the walls that run east and south from the posts of row `y`. The patches are kept within `ground`, and
// lie at the height of its top.
static uint32_t shade_row(const maze_stage *stage, int32_t y, nf_box ground, nf_vertex *vertices) {
    nf_vec3 sun = stage->scene->look->to_sun;
    nf_vec2 fall = nf_vec2_scale((nf_vec2){sun.x, sun.z}, -MAZE_WALL_METRES / sun.y);
    uint32_t count = 0;
    for (int32_t x = stage->span.left; x <= stage->span.right; x++) {
        uint32_t walls = maze_walls_at_post(stage->scene->grid, x, y);
        for (maze_side side = MAZE_EAST; side <= MAZE_SOUTH; side++) {
            if (!(walls >> side & 1)) continue;
            nf_vec2 along = nf_vec2_scale(maze_side_vector(side), 0.5f), corners[CORNERS];
            nf_vec3 middle = maze_stage_point(stage, maze_shifted((maze_spot){x, y}, along), 0);
            nf_vec2 half = {along.x * MAZE_CELL_METRES + HALF_THICKNESS,
                            along.y * MAZE_CELL_METRES + HALF_THICKNESS};
            sweep(corners, (nf_vec2){middle.x, middle.z}, half, fall);
            for (size_t i = 0; i < CORNERS; i++) {
                nf_vec3 at = {nf_clamp(corners[i].x, ground.min.x, ground.max.x), ground.max.y,
                              nf_clamp(corners[i].y, ground.min.z, ground.max.z)};
                vertices[count++] =
                    (nf_vertex){.position = at, .normal = {0, 1, 0}, .uv = maze_ground_uv(at)};
            }
        }
    }
    return count;
}

static void shade(const maze_stage *stage, nf_box ground, nf_texture texture) {
    nf_material material = maze_ground_material(texture, NF_SHADING_VERTEX);
    for (int32_t y = stage->span.top; y <= stage->span.bottom; y++) {
        nf_vertex vertices[(2 * MAZE_SIGHT + 2) * 2 * CORNERS];
        uint32_t count = shade_row(stage, y, ground, vertices);
        if (count)
            nf_device_draw(stage->device,
                           &(nf_draw_desc){.vertices = vertices, .count = count, .material = &material});
    }
}

void maze_draw_shade(const maze_stage *stage, const nf_lighting *daylight) {
    nf_lighting sunless = *daylight;
    sunless.lights[0].diffuse = (nf_color){0, 0, 0, 1};
    nf_device_set_lighting(stage->device, &sunless);
    maze_span span = stage->span;
    nf_box floor = {maze_stage_point(stage, (maze_spot){span.left, span.bottom}, 0),
                    maze_stage_point(stage, (maze_spot){span.right, span.top}, LIFT_METRES)};
    shade(stage, floor, stage->scene->scenery->floor);
    // The land lies lower, so the floor hides these but for those that fall outside it.
    nf_box land = {{-INFINITY, 0, -INFINITY}, {INFINITY, MAZE_LAND_METRES + LIFT_METRES, INFINITY}};
    shade(stage, land, stage->scene->scenery->land);
    nf_device_set_lighting(stage->device, daylight);
}
