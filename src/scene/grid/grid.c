#include "scene/grid/grid.h"

#include "core/error.h"
#include "math/box.h"
#include "scene/batch/pattern.h"
#include "scene/graph/scene_data.h"

#include <stdlib.h>
#include <string.h>

static void free_grid(nf_scene *scene, nfi_scene_grid *grid) {
    if (!grid) return;
    for (size_t i = 0; i < grid->chunks.count; i++)
        nfi_batch_set_free(&grid->chunks.items[i].geometry, scene->device);
    for (uint32_t i = 0; i < grid->kind_count; i++) nfi_asset_release(scene, grid->kinds[i].asset);
    if (scene->device) {
        nf_texture_destroy(scene->device, grid->wall_texture);
        nf_texture_destroy(scene->device, grid->floor_texture);
    }
    nf_grid_map_free(&grid->map);
    free(grid->chunks.items);
    free(grid->chunk_places);
    free(grid->heights);
    free(grid->kinds);
    free(grid);
}

// The pattern is painted only if some kind needs it.
static bool default_material(nf_scene *scene, nfi_pattern pattern, nf_texture *texture, nf_material *material,
                             nf_error *err) {
    if (scene->device && !NF_HANDLE_SET(*texture))
        *texture = nfi_pattern_texture(scene->device, pattern, err);
    *material = (nf_material){.stages[0].texture = *texture};
    return !scene->device || NF_HANDLE_SET(*texture);
}

static bool is_see_through(const nf_material *material) {
    return material->blend != NF_BLEND_NONE || material->alpha_cutoff > 0 || material->wireframe ||
           material->no_depth_write;
}

// The first kind is '.', whose top the others borrow.
static bool choose_materials(nf_scene *scene, nfi_scene_grid *grid, const nf_grid_kind *from,
                             nfi_cell_kind *kind, nf_error *err) {
    bool is_wall = from->height > 0 && !from->model;
    if (from->side)
        kind->side = *from->side;
    else if (!default_material(scene, NFI_PATTERN_BRICKS, &grid->wall_texture, &kind->side, err))
        return false;
    if (from->top)
        kind->top = *from->top;
    else if (is_wall)
        kind->top = kind->side;
    else if (kind != grid->kinds)
        kind->top = grid->kinds[0].top;
    else if (!default_material(scene, NFI_PATTERN_PAVING, &grid->floor_texture, &kind->top, err))
        return false;
    if (NF_HANDLE_SET(from->shader) && !from->model) kind->side.shader = kind->top.shader = from->shader;
    return true;
}

static bool add_kind(nf_scene *scene, nfi_scene_grid *grid, const nf_grid_kind *from, nf_error *err) {
    if (!isfinite(from->height) || !isfinite(from->margin))
        return nf_fail(err, NF_ERR_ARGUMENT, "the height or margin of the cell '%c' is not a finite number",
                       from->symbol);
    grid->kind_of[(uint8_t)from->symbol] = (uint16_t)grid->kind_count;
    nfi_cell_kind *kind = &grid->kinds[grid->kind_count++];
    *kind = (nfi_cell_kind){.symbol = from->symbol,
                            .height = from->height,
                            .has_side = from->side,
                            .has_top = from->top,
                            .shader = from->shader,
                            .margin = from->margin,
                            .model_matrix = from->model_matrix ? *from->model_matrix : nf_mat4_identity()};
    if (!choose_materials(scene, grid, from, kind, err)) return false;
    if (from->model) kind->asset = nfi_asset_take(scene, from->model, err);
    return !from->model || kind->asset;
}

// The last kind that is listed for a symbol, or else the default.
static const nf_grid_kind *kind_for(const nf_grid_desc *desc, char symbol, const nf_grid_kind *fallback) {
    for (uint32_t i = desc->kind_count; i--;)
        if (desc->kinds[i].symbol == symbol) return &desc->kinds[i];
    return fallback;
}

static bool add_kinds(nf_scene *scene, nfi_scene_grid *grid, const nf_grid_desc *desc, nf_error *err) {
    if (!add_kind(scene, grid, kind_for(desc, '.', &(nf_grid_kind){'.'}), err) ||
        !add_kind(scene, grid, kind_for(desc, '#', &(nf_grid_kind){'#', grid->cell_size}), err))
        return false;
    for (const nf_grid_kind *kind = desc->kinds; kind != desc->kinds + desc->kind_count; kind++)
        if (kind->symbol != '.' && kind->symbol != '#' && kind == kind_for(desc, kind->symbol, NULL) &&
            !add_kind(scene, grid, kind, err))
            return false;
    return true;
}

static nfi_shader_traits column_traits(const nf_scene *scene, const nfi_cell_kind *kind) {
    nfi_shader_traits traits = {0};
    nfi_traits_add_shader(&traits, scene, kind->side.shader);
    nfi_traits_add_shader(&traits, scene, kind->top.shader);
    return traits;
}

static void find_levels(const nf_scene *scene, nfi_scene_grid *grid) {
    grid->lowest_level = grid->highest_level = 0;
    for (nfi_cell_kind *kind = grid->kinds; kind < grid->kinds + grid->kind_count; kind++) {
        nfi_shader_traits traits = column_traits(scene, kind);
        bool has_gaps = traits.moves_vertices || traits.discards || is_see_through(&kind->side) ||
                        is_see_through(&kind->top);
        kind->see_through = kind->height > 0 && !kind->asset && has_gaps;
        kind->ground = kind->see_through ? grid->kinds[0].top : kind->top;
        kind->level = kind->asset || kind->see_through ? 0 : kind->height;
        grid->lowest_level = nf_min(grid->lowest_level, kind->level);
        grid->highest_level = nf_max(grid->highest_level, kind->level);
    }
}

// How far its shaders may move what a cell draws. Any kind may borrow the floor of the first.
static float margin_of(const nf_scene *scene, const nfi_scene_grid *grid, nfi_cell_kind *kind) {
    nfi_shader_traits traits = {0};
    if (kind->asset)
        traits = nfi_traits_of_look(scene, kind->asset->model, &(nf_look){.shader = kind->shader});
    kind->model_is_shaded = traits.any;
    nfi_traits_add_shader(&traits, scene, kind->ground.shader);
    if (!traits.moves_vertices && !column_traits(scene, kind).moves_vertices) return 0;
    return nf_max(kind->margin > 0 ? kind->margin : grid->cell_size, grid->kinds[0].margin);
}

static void measure(const nf_scene *scene, nfi_scene_grid *grid) {
    float half = grid->cell_size / 2;
    nf_box at_rest = grid->cell_bounds = nf_box_empty();
    for (nfi_cell_kind *kind = grid->kinds; kind < grid->kinds + grid->kind_count; kind++) {
        kind->bounds =
            (nf_box){{-half, grid->lowest_level, -half}, {half, kind->asset ? 0 : kind->height, half}};
        if (kind->asset)
            kind->bounds = nf_box_union(
                kind->bounds, nf_box_transform(nf_model_bounds(kind->asset->model), kind->model_matrix));
        at_rest = nf_box_union(at_rest, kind->bounds);
        kind->bounds = nfi_box_grown(kind->bounds, margin_of(scene, grid, kind));
        grid->cell_bounds = nf_box_union(grid->cell_bounds, kind->bounds);
    }
    nf_vec3 last = nfi_grid_middle(grid, (int32_t)grid->map.columns - 1, (int32_t)grid->map.rows - 1);
    grid->bounds = (nf_box){at_rest.min, nf_vec3_add(at_rest.max, last)};
}

void nfi_grid_follow_shaders(const nf_scene *scene, nfi_scene_grid *grid) {
    find_levels(scene, grid);
    measure(scene, grid);
    for (size_t i = 0; i < grid->chunks.count; i++) grid->chunks.items[i].stale = true;
}

static void set_symbol(nfi_scene_grid *grid, size_t index, char symbol) {
    grid->map.cells[index] = symbol;
    grid->heights[index] = grid->kinds[grid->kind_of[(uint8_t)symbol]].height;
}

static bool fill_grid(nf_scene *scene, nfi_scene_grid *grid, const nf_grid_desc *desc, nf_error *err) {
    const nf_grid_map *map = desc->map;
    size_t count = (size_t)map->rows * map->columns;
    *grid = (nfi_scene_grid){.map = {map->rows, map->columns, malloc(count)},
                             .cell_size = desc->cell_size > 0 ? desc->cell_size : NF_GRID_CELL_SIZE,
                             .shading = desc->shading,
                             .no_corner_shade = desc->no_corner_shade,
                             .open_edges = desc->open_edges,
                             .kinds = calloc((size_t)desc->kind_count + 2, sizeof *grid->kinds),
                             .heights = malloc(count * sizeof *grid->heights),
                             .chunk_columns = (map->columns + NFI_CHUNK_SIDE - 1) / NFI_CHUNK_SIDE,
                             .chunk_rows = (map->rows + NFI_CHUNK_SIDE - 1) / NFI_CHUNK_SIDE};
    grid->chunk_places = calloc((size_t)grid->chunk_columns * grid->chunk_rows, sizeof *grid->chunk_places);
    if (!grid->map.cells || !grid->kinds || !grid->heights || !grid->chunk_places)
        return nfi_fail_memory(err);
    if (!add_kinds(scene, grid, desc, err)) return false;
    nfi_grid_follow_shaders(scene, grid);
    for (size_t i = 0; i < count; i++) set_symbol(grid, i, map->cells[i]);
    grid->solid = (nf_height_grid){.heights = grid->heights,
                                   .columns = map->columns,
                                   .rows = map->rows,
                                   .cell_size = grid->cell_size,
                                   .outside_height = desc->open_edges ? -INFINITY : INFINITY};
    return true;
}

static nfi_scene_grid *make_grid(nf_scene *scene, const nf_grid_desc *desc, nf_error *err) {
    const nf_grid_map *map = desc->map;
    nfi_scene_grid *grid = NULL;
    if (!map || !map->cells || !map->rows || !map->columns)
        nf_fail(err, NF_ERR_ARGUMENT, "a grid needs a map with cells");
    else if (map->rows > NF_MAX_GRID_SIDE || map->columns > NF_MAX_GRID_SIDE)
        nf_fail(err, NF_ERR_LIMIT, "the map is %u by %u: the limit is 4,096 cells a side", map->columns,
                map->rows);
    else if (!(grid = malloc(sizeof *grid)))
        nfi_fail_memory(err);
    if (!grid || fill_grid(scene, grid, desc, err)) return grid;
    free_grid(scene, grid);
    return NULL;
}

bool nf_scene_set_grid(nf_scene *scene, const nf_grid_desc *desc, nf_error *err) {
    nfi_scene_grid *grid = desc ? make_grid(scene, desc, err) : NULL;
    if (desc && !grid) return false;
    free_grid(scene, scene->grid);
    scene->grid = grid;
    scene->revision++;
    return true;
}

const nf_grid_map *nf_scene_grid_map(const nf_scene *scene) {
    if (!scene) return NULL;
    return scene->grid ? &scene->grid->map : NULL;
}

void nf_scene_set_cell(nf_scene *scene, nf_cell cell, char symbol) {
    if (!scene) return;
    nfi_scene_grid *grid = scene->grid;
    uint32_t row = (uint32_t)cell.row, column = (uint32_t)cell.column;
    if (!grid || row >= grid->map.rows || column >= grid->map.columns) return;
    size_t index = (size_t)row * grid->map.columns + column;
    if (grid->map.cells[index] == symbol) return;
    set_symbol(grid, index, symbol);
    scene->revision++;
    // Its neighbours' faces and shading change too. Beyond an edge the numbers wrap, and are skipped.
    for (uint32_t i = 0; i < 9; i++) {
        uint32_t x = column + i % 3 - 1, z = grid->map.rows - 1 - row + i / 3 - 1;
        if (x >= grid->map.columns || z >= grid->map.rows) continue;
        uint32_t place = grid->chunk_places[z / NFI_CHUNK_SIDE * grid->chunk_columns + x / NFI_CHUNK_SIDE];
        if (place) grid->chunks.items[place - 1].stale = true;
    }
}
