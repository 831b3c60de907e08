// A grid map as a scene's walls and floors. It is solid, hides what lies behind it, and costs only
// what is seen: a chunk's geometry is built when it first comes into view.
#ifndef NINEFOLD_SCENE_GRID_H
#define NINEFOLD_SCENE_GRID_H

#include <ninefold/grid_map.h>
#include <ninefold/scene.h>

// What a symbol stands for: a column, of which a floor is the lowest kind.
typedef struct {
    char symbol;
    float height; // Of its top. Zero: a floor.
    // A texture repeats once a cell. NULL side: the default wall's. NULL top: for a wall as its side, and
    // for a floor that of '.'.
    const nf_material *side, *top;
    // Stands on the floor at the cell's middle, in place of the column, which stays solid up to `height`.
    const nf_model *model;
    const nf_mat4 *model_matrix; // Applied to it first. NULL: none.
    nf_shader shader;            // For its model, or else for its side and its top. Borrowed.
    float margin;                // How far a shader may move a vertex, in world units. Zero: a cell's size.
} nf_grid_kind;

// All is copied, and the scene keeps the models alive. Cells lie as nf_grid_map_center says.
typedef struct {
    const nf_grid_map *map;
    float cell_size; // Zero: NF_GRID_CELL_SIZE.
    // Unless listed here, '#' is a brick wall a cell high, '.' is a paved floor, and any other is as '.'.
    const nf_grid_kind *kinds;
    uint32_t kind_count;
    nf_shading shading;   // NF_SHADING_PIXEL lights every lit material so, which point lights need.
    bool no_corner_shade; // Do not darken where walls and floors meet.
    bool open_edges;      // Zero: an unseen wall runs round the map, for all that moves.
} nf_grid_desc;

// Replaces the scene's one grid. NULL: none. On failure the old one stays.
NF_API bool nf_scene_set_grid(nf_scene *scene, const nf_grid_desc *desc, nf_error *err);
// Borrowed until the grid is replaced. NULL if there is none.
NF_API const nf_grid_map *nf_scene_grid_map(const nf_scene *scene);
// Changes a cell's symbol, such as to open a door. Ignores a cell beyond the edge.
NF_API void nf_scene_set_cell(nf_scene *scene, nf_cell cell, char symbol);

#endif
