// The city benchmark: a grid of walls in fog, as a scene.
#include "bench/bench.h"

#include <ninefold/rig.h>
#include <ninefold/scene_grid.h>

#include <stdlib.h>

enum { GRID = 128, MIDDLE = GRID / 2, WALL_KINDS = 2 };

static const char SYMBOLS[BENCH_BRICK_KINDS] = {'#', 'W', '.', 'f'};

// The first kinds are walls and the others floors. The 5 by 5 cells round the eye are floor.
static uint32_t cell_kind(uint32_t column, uint32_t row) {
    uint32_t hash = bench_hash(row * GRID + column + 1);
    bool by_the_eye = abs((int)column - MIDDLE) <= 2 && abs((int)row - MIDDLE) <= 2;
    return (hash % 100 < 35 && !by_the_eye ? 0 : WALL_KINDS) + (hash >> 16 & 1);
}

static bool add_grid(nf_device *device, bench_state *state, nf_error *err) {
    nf_grid_kind kinds[BENCH_BRICK_KINDS];
    for (uint32_t kind = 0; kind < BENCH_BRICK_KINDS; kind++) {
        nf_material *material = &state->materials[kind];
        if (!bench_add_bricks(device, material, kind, 255, NF_FILTER_TRILINEAR, err)) return false;
        // The benchmark's v runs up a wall, and a grid's runs down.
        material->stages[0].uv_scale = (nf_vec2){1, -1};
        material->stages[0].uv_offset = (nf_vec2){0, 1};
        kinds[kind] =
            (nf_grid_kind){SYMBOLS[kind], kind < WALL_KINDS ? NF_GRID_CELL_SIZE : 0, material, material};
    }
    char cells[GRID * GRID];
    for (uint32_t i = 0; i < sizeof cells; i++) cells[i] = SYMBOLS[cell_kind(i % GRID, i / GRID)];
    nf_grid_desc grid = {.map = &(nf_grid_map){GRID, GRID, cells},
                         .kinds = kinds,
                         .kind_count = BENCH_BRICK_KINDS,
                         .no_corner_shade = true};
    return nf_scene_set_grid(state->scene, &grid, err);
}

bool bench_start_city(const nf_frame *frame, nf_error *err) {
    static const nf_light sun = {.direction = {-0.48f, -0.8f, 0.36f}, .diffuse = {0.65f, 0.65f, 0.65f, 1}};
    bench_state *state = frame->user;
    state->scene = nf_scene_create(frame->device, err);
    if (!state->scene) return false;
    nf_scene_set_environment(state->scene,
                             &(nf_environment){.ambient = {0.35f, 0.35f, 0.35f, 1},
                                               .background = BENCH_SKY,
                                               .fog = {.kind = NF_FOG_LINEAR, .start = 50, .end = 1000}});
    return add_grid(frame->device, state, err) &&
           NF_HANDLE_SET(nf_node_add(state->scene, &(nf_node_desc){.light = &sun}, err));
}

void bench_draw_city(const nf_frame *frame) {
    bench_state *state = frame->user;
    nf_first_person person = {
        nf_grid_map_center(nf_scene_grid_map(state->scene), (nf_cell){MIDDLE, MIDDLE}, NF_GRID_CELL_SIZE),
        nf_radians((float)(frame->index % 36 * 10 + 3))};
    person.eye.y = NF_GRID_CELL_SIZE / 2;
    nf_error err;
    if (!nf_scene_draw(state->scene,
                       &(nf_scene_view){.camera = nf_first_person_camera(person, bench_camera())}, &err))
        nf_app_fail(frame->app, &err);
    state->entities = nf_scene_get_stats(state->scene).entities;
    state->drawn = nf_scene_get_stats(state->scene).drawn;
}
