#include "scene/draw/grid_chunks.h"

#include "core/error.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"
#include "scene/list/render_list.h"

// About 30 MB of geometry. Past it, chunks that were not seen in the last frames are freed.
enum { CHUNK_BUDGET = 4096, KEPT_FRAMES = 120 };

// The cells from x, z up to but not including the ends.
typedef struct {
    int32_t x, z, end_x, end_z;
} cell_range;

static cell_range clipped(const nfi_scene_grid *grid, int32_t x, int32_t z, int32_t side) {
    int32_t columns = (int32_t)grid->map.columns, rows = (int32_t)grid->map.rows;
    return (cell_range){x, z, x + side < columns ? x + side : columns, z + side < rows ? z + side : rows};
}

static uint32_t cell_count(cell_range range) {
    return (uint32_t)((range.end_x - range.x) * (range.end_z - range.z));
}

static nf_box moved(nf_box box, nf_vec3 by) {
    return (nf_box){nf_vec3_add(box.min, by), nf_vec3_add(box.max, by)};
}

static bool is_merged(const nfi_cell_kind *kind) {
    return !kind->model_is_shaded && kind->asset->vertex_count <= NFI_MAX_MERGED_VERTICES;
}

static nf_mat4 model_world(const nfi_scene_grid *grid, const nfi_cell_kind *kind, int32_t x, int32_t z) {
    return nf_mat4_multiply(kind->model_matrix, nf_mat4_translation(nfi_grid_middle(grid, x, z)));
}

static bool build_chunk(nf_scene *scene, nfi_grid_chunk *chunk, cell_range range, nf_error *err) {
    const nfi_scene_grid *grid = scene->grid;
    nfi_batch_set_free(&chunk->geometry, scene->device);
    for (int32_t z = range.z; z < range.end_z; z++)
        for (int32_t x = range.x; x < range.end_x; x++) {
            nfi_grid_build_cell(&scene->builder, grid, x, z);
            const nfi_cell_kind *kind = nfi_grid_kind_at(grid, x, z);
            if (!kind->asset || !is_merged(kind)) continue;
            nf_mat4 world = model_world(grid, kind, x, z);
            nfi_batch_add_model(&scene->builder, scene->device, kind->asset->model,
                                &(nf_model_draw_desc){.world = &world, .shading = grid->shading}, true);
        }
    chunk->stale = !nfi_batch_finish(&scene->builder, scene->device, &chunk->geometry, err);
    return !chunk->stale;
}

static const nfi_grid_chunk *built_chunk(nf_scene *scene, cell_range range, nf_error *err) {
    nfi_scene_grid *grid = scene->grid;
    uint32_t place =
        (uint32_t)range.z / NFI_CHUNK_SIDE * grid->chunk_columns + (uint32_t)range.x / NFI_CHUNK_SIDE;
    if (!grid->chunk_places[place]) {
        if (!NFI_ARRAY_PUSH(&grid->chunks, (nfi_grid_chunk){.place = place, .stale = true})) {
            nfi_fail_memory(err);
            return NULL;
        }
        grid->chunk_places[place] = (uint32_t)grid->chunks.count;
    }
    nfi_grid_chunk *chunk = &grid->chunks.items[grid->chunk_places[place] - 1];
    chunk->last_seen = scene->frame;
    return !chunk->stale || build_chunk(scene, chunk, range, err) ? chunk : NULL;
}

// Beyond any node's.
static uint64_t serial_of(int32_t x, int32_t z) {
    return UINT64_C(1) << 62 | (uint64_t)(z * NF_MAX_GRID_SIDE + x) << 1;
}

static void add_unmerged_models(nf_scene *scene, nfi_pass *pass, cell_range range) {
    const nfi_scene_grid *grid = scene->grid;
    for (int32_t z = range.z; z < range.end_z; z++)
        for (int32_t x = range.x; x < range.end_x; x++) {
            const nfi_cell_kind *kind = nfi_grid_kind_at(grid, x, z);
            if (!kind->asset || is_merged(kind)) continue;
            nfi_list_object object = {moved(kind->bounds, nfi_grid_middle(grid, x, z)), serial_of(x, z) + 1};
            if (!nfi_pass_frames(pass, object.bounds) || nfi_pass_hides(pass, object.bounds)) continue;
            nf_mat4 world = model_world(grid, kind, x, z);
            nfi_list_add_model(
                scene, pass, &object, kind->asset,
                &(nf_model_draw_desc){.world = &world, .shading = grid->shading, .shader = kind->shader});
        }
}

// `bounds` would hold any cells; the chunk's own may be lower.
static void add_chunk(nf_scene *scene, nfi_pass *pass, cell_range range, nf_box bounds) {
    bounds.max.y = bounds.min.y;
    for (int32_t z = range.z; z < range.end_z; z++)
        for (int32_t x = range.x; x < range.end_x; x++)
            bounds.max.y = nf_max(bounds.max.y, nfi_grid_kind_at(scene->grid, x, z)->bounds.max.y);
    if (!nfi_list_admits(pass, bounds, cell_count(range))) return;
    const nfi_grid_chunk *chunk = built_chunk(scene, range, pass->err);
    pass->failed = !chunk;
    if (!chunk) return;
    nfi_list_add_batches(scene, pass, &(nfi_list_object){bounds, serial_of(range.x, range.z)},
                         &chunk->geometry);
    add_unmerged_models(scene, pass, range);
}

// Halves the map down to chunks. This tree is never stored, so opening a map builds nothing.
static void visit(const nfi_gathering *g, int32_t x, int32_t z, int32_t side, bool inside, bool hidden) {
    const nfi_scene_grid *grid = g->scene->grid;
    nfi_pass *pass = g->pass;
    cell_range range = clipped(grid, x, z, side);
    if (range.end_x <= x || range.end_z <= z || pass->failed) return;
    nf_box bounds = {
        nf_vec3_add(grid->cell_bounds.min, nfi_grid_middle(grid, x, z)),
        nf_vec3_add(grid->cell_bounds.max, nfi_grid_middle(grid, range.end_x - 1, range.end_z - 1))};
    nf_containment containment = inside ? NF_INSIDE : nf_frustum_test_box(&pass->frustum, bounds);
    if (containment == NF_OUTSIDE) return;
    bool is_chunk = side == NFI_CHUNK_SIDE;
    hidden = hidden || (!is_chunk && nfi_pass_hides(pass, bounds));
    if (hidden && (is_chunk || containment == NF_INSIDE))
        pass->stats.in_frustum += cell_count(range);
    else if (is_chunk)
        add_chunk(g->scene, pass, range, bounds);
    else
        for (int32_t i = 0; i < 4; i++)
            visit(g, x + i % 2 * side / 2, z + i / 2 * side / 2, side / 2, containment == NF_INSIDE, hidden);
}

void nfi_grid_gather(nf_scene *scene, nfi_pass *pass) {
    visit(&(nfi_gathering){scene, pass}, 0, 0, NF_MAX_GRID_SIDE, pass->no_cull, false);
}

void nfi_grid_forget_unseen(nf_scene *scene) {
    nfi_scene_grid *grid = scene->grid;
    for (size_t i = grid->chunks.count; grid->chunks.count > CHUNK_BUDGET && i--;) {
        nfi_grid_chunk *chunk = &grid->chunks.items[i];
        if (scene->frame - chunk->last_seen < KEPT_FRAMES) continue;
        nfi_batch_set_free(&chunk->geometry, scene->device);
        uint32_t place = chunk->place;
        *chunk = grid->chunks.items[--grid->chunks.count];
        grid->chunk_places[chunk->place] = (uint32_t)i + 1;
        grid->chunk_places[place] = 0;
    }
}
