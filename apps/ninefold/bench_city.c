// The city benchmark: a grid of walls in fog, culled by chunk and drawn from near to far.
#include "bench.h"

#include <stdlib.h>

enum { GRID = 128, MIDDLE = GRID / 2, CHUNK_SIDE = 8, CHUNKS_A_SIDE = GRID / CHUNK_SIDE, WALL_KINDS = 2 };
_Static_assert(BENCH_CITY_CHUNKS == CHUNKS_A_SIDE * CHUNKS_A_SIDE, "each chunk has its batches");

static const float CELL = 20;

// The first kinds are walls and the others floors. The 5 by 5 cells round the eye are floor.
static uint32_t cell_kind(uint32_t column, uint32_t row) {
    uint32_t hash = bench_hash(row * GRID + column + 1);
    bool by_the_eye = abs((int)column - MIDDLE) <= 2 && abs((int)row - MIDDLE) <= 2;
    return (hash % 100 < 35 && !by_the_eye ? 0 : WALL_KINDS) + (hash >> 16 & 1);
}

static nf_vec3 cell_center(uint32_t column, uint32_t row) {
    return (nf_vec3){((float)column - MIDDLE) * CELL, 0, (MIDDLE - (float)row) * CELL};
}

// `corner` is in halves of a cell from its centre.
static void add_face(bench_mesh *mesh, nf_vec3 center, nf_vec3 corner, nf_vec3 along_u, nf_vec3 along_v) {
    static const nf_vec2 uvs[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    nf_vec3 origin = nf_vec3_add_scaled(center, corner, CELL / 2);
    nf_vertex corners[4];
    for (uint32_t i = 0; i < 4; i++)
        corners[i] =
            (nf_vertex){.position = nf_vec3_add_scaled(nf_vec3_add_scaled(origin, along_u, uvs[i].x * CELL),
                                                       along_v, uvs[i].y * CELL),
                        .normal = nf_vec3_cross(along_v, along_u),
                        .uv = uvs[i]};
    bench_mesh_add_face(mesh, corners);
}

static void add_cell(bench_mesh *mesh, nf_vec3 center, bool wall) {
    static const nf_vec3 east = {1, 0, 0}, west = {-1, 0, 0}, north = {0, 0, 1}, south = {0, 0, -1},
                         up = {0, 1, 0};
    add_face(mesh, center, (nf_vec3){-1, wall ? 2 : 0, -1}, east, north);
    if (!wall) return;
    add_face(mesh, center, (nf_vec3){-1, 0, -1}, east, up);
    add_face(mesh, center, (nf_vec3){1, 0, -1}, north, up);
    add_face(mesh, center, (nf_vec3){1, 0, 1}, west, up);
    add_face(mesh, center, (nf_vec3){-1, 0, 1}, south, up);
}

static bench_range add_batch(bench_mesh *mesh, uint32_t chunk, uint32_t kind) {
    uint32_t first = mesh->index_count;
    for (uint32_t i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        uint32_t column = chunk % CHUNKS_A_SIDE * CHUNK_SIDE + i % CHUNK_SIDE;
        uint32_t row = chunk / CHUNKS_A_SIDE * CHUNK_SIDE + i / CHUNK_SIDE;
        if (cell_kind(column, row) == kind) add_cell(mesh, cell_center(column, row), kind < WALL_KINDS);
    }
    return (bench_range){first, mesh->index_count - first};
}

bool bench_start_city(const nf_frame *frame, nf_error *err) {
    enum { MOST_FACES = GRID * GRID * 5 };
    bench_state *state = frame->user;
    state->entities = BENCH_CITY_CHUNKS;
    for (uint32_t kind = 0; kind < BENCH_BRICK_KINDS; kind++)
        if (!bench_add_bricks(frame->device, &state->materials[kind], kind, 255, NF_FILTER_TRILINEAR, err))
            return false;
    bench_mesh mesh;
    if (!bench_mesh_begin(&mesh, 4 * MOST_FACES, MOST_FACES, err)) return false;
    for (uint32_t kind = 0; kind < BENCH_BRICK_KINDS; kind++)
        for (uint32_t chunk = 0; chunk < BENCH_CITY_CHUNKS; chunk++)
            state->batches[chunk][kind] = add_batch(&mesh, chunk, kind);
    return bench_mesh_end(&mesh, frame->device, state, err);
}

static nf_box chunk_bounds(uint32_t chunk) {
    uint32_t column = chunk % CHUNKS_A_SIDE * CHUNK_SIDE, row = chunk / CHUNKS_A_SIDE * CHUNK_SIDE;
    return (nf_box){
        nf_vec3_add(cell_center(column, row + CHUNK_SIDE - 1), (nf_vec3){-CELL / 2, 0, -CELL / 2}),
        nf_vec3_add(cell_center(column + CHUNK_SIDE - 1, row), (nf_vec3){CELL / 2, CELL, CELL / 2})};
}

typedef struct {
    uint32_t chunk;
    float distance;
} seen_chunk;

// Fills `seen` from near to far, and returns its length.
static uint32_t find_chunks(nf_camera camera, float aspect, seen_chunk seen[BENCH_CITY_CHUNKS]) {
    nf_frustum frustum = nf_frustum_from_matrix(
        nf_mat4_multiply(nf_camera_view(camera), nf_camera_projection(camera, aspect)));
    uint32_t count = 0;
    for (uint32_t chunk = 0; chunk < BENCH_CITY_CHUNKS; chunk++) {
        nf_box bounds = chunk_bounds(chunk);
        if (nf_frustum_test_box(&frustum, bounds) == NF_OUTSIDE) continue;
        float distance = nf_vec3_distance(nf_box_center(bounds), camera.eye);
        uint32_t place = count++;
        for (; place && seen[place - 1].distance > distance; place--) seen[place] = seen[place - 1];
        seen[place] = (seen_chunk){chunk, distance};
    }
    return count;
}

void bench_draw_city(const nf_frame *frame) {
    static const nf_lighting lighting = {
        .ambient = {0.35f, 0.35f, 0.35f, 1},
        .lights = {{.direction = {-0.48f, -0.8f, 0.36f}, .diffuse = {0.65f, 0.65f, 0.65f, 1}}},
        .light_count = 1,
    };
    bench_state *state = frame->user;
    float yaw = nf_radians((float)(frame->index % 36 * 10 + 3));
    nf_camera camera = bench_camera();
    camera.eye = (nf_vec3){0, CELL / 2, 0};
    camera.at = (nf_vec3){nf_sinf(yaw), CELL / 2, nf_cosf(yaw)};
    nf_device_set_camera(frame->device, camera);
    nf_device_set_lighting(frame->device, &lighting);
    nf_device_set_fog(frame->device, &(nf_fog){NF_FOG_LINEAR, BENCH_SKY, .start = 50, .end = 1000});

    seen_chunk seen[BENCH_CITY_CHUNKS];
    state->drawn = find_chunks(camera, frame->aspect, seen);
    for (uint32_t i = 0; i < state->drawn; i++)
        for (uint32_t kind = 0; kind < BENCH_BRICK_KINDS; kind++) {
            bench_range batch = state->batches[seen[i].chunk][kind];
            if (!batch.count) continue;
            nf_device_draw(frame->device, &(nf_draw_desc){.vertex_buffer = state->vertices,
                                                          .index_buffer = state->indices,
                                                          .first = batch.first,
                                                          .count = batch.count,
                                                          .material = &state->materials[kind]});
        }
}
