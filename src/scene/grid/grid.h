// A scene's grid map. Within it x counts columns and z counts rows from the last, as the world's axes do.
#ifndef NFI_SCENE_GRID_GRID_H
#define NFI_SCENE_GRID_GRID_H

#include "scene/batch/batch.h"
#include "scene/graph/assets.h"
#include "scene/graph/shaders.h"

#include <ninefold/height_grid.h>
#include <ninefold/scene_grid.h>

// Cells along a chunk's side. Small chunks cull closely and are each reached by few lights.
enum { NFI_CHUNK_SIDE = 4 };

typedef struct {
    char symbol;
    float height;
    float level;      // Of its opaque ground: its height, unless it is a model or can be seen through.
    bool see_through; // It stands on the floor as a box of glass or a fence.
    bool has_side, has_top;
    bool model_is_shaded;
    nf_shader shader;
    float margin; // As it was given.
    nf_material side, top, ground;
    nfi_scene_asset *asset;
    nf_mat4 model_matrix;
    nf_box bounds; // Of all that it draws, from its middle.
} nfi_cell_kind;

typedef struct {
    nfi_batch_set geometry;
    uint32_t place; // In the grid's `chunk_places`.
    uint64_t last_seen;
    bool stale;
} nfi_grid_chunk;

typedef struct nfi_scene_grid {
    nf_grid_map map;
    float cell_size;
    nf_shading shading;
    bool no_corner_shade, open_edges;
    nfi_cell_kind *kinds;
    uint32_t kind_count;
    uint16_t kind_of[256]; // By symbol.
    float lowest_level, highest_level;
    nf_box cell_bounds, bounds; // Of any one cell, from its middle; and of the whole.
    float *heights;
    nf_height_grid solid;
    nf_texture wall_texture, floor_texture;
    uint32_t chunk_columns, chunk_rows;
    uint32_t *chunk_places; // For each chunk, one more than its index among those that are built.
    NFI_ARRAY(nfi_grid_chunk) chunks;
} nfi_scene_grid;

// NULL beyond the edges.
static inline const nfi_cell_kind *nfi_grid_kind_at(const nfi_scene_grid *grid, int32_t x, int32_t z) {
    if ((uint32_t)x >= grid->map.columns || (uint32_t)z >= grid->map.rows) return NULL;
    size_t index = (size_t)(grid->map.rows - 1 - (uint32_t)z) * grid->map.columns + (uint32_t)x;
    return &grid->kinds[grid->kind_of[(uint8_t)grid->map.cells[index]]];
}

static inline float nfi_grid_level(const nfi_scene_grid *grid, int32_t x, int32_t z) {
    const nfi_cell_kind *kind = nfi_grid_kind_at(grid, x, z);
    return kind ? kind->level : grid->lowest_level;
}

static inline nf_vec3 nfi_grid_middle(const nfi_scene_grid *grid, int32_t x, int32_t z) {
    return (nf_vec3){(float)x * grid->cell_size, 0, (float)z * grid->cell_size};
}

// Finds again what its kinds hide and how far they reach, after a shader has been reloaded.
void nfi_grid_follow_shaders(const nf_scene *scene, nfi_scene_grid *grid);
// Adds a cell's faces that can be seen to the builder.
void nfi_grid_build_cell(nfi_batch_builder *builder, const nfi_scene_grid *grid, int32_t x, int32_t z);
#endif
