// A world of square columns: floors, steps, walls and doors.
#ifndef NINEFOLD_HEIGHT_GRID_H
#define NINEFOLD_HEIGHT_GRID_H

#include <ninefold/collide.h>

// Columns count from the left and rows from the top, both from 0.
typedef struct {
    int32_t column, row;
} nf_cell;

// Plain data, laid out as a map is read: columns run along +x, and row 0 is the farthest along +z.
typedef struct {
    // Borrowed, at [row * columns + column]; change one at any time to move a door. A cell is solid from
    // far below up to its height. INFINITY is a wall with no top, and -INFINITY a pit with no bottom.
    const float *heights;
    uint32_t columns, rows;
    float cell_size;      // Zero: 20.
    nf_vec2 origin;       // The x and z of the centre of the last row's first cell.
    float outside_height; // Of all that lies beyond the edges. Zero: an endless floor.
} nf_height_grid;

// The cell over or under a point. Beyond an edge, the column or row is -1 or one past the last.
NF_API nf_cell nf_height_grid_cell(const nf_height_grid *grid, nf_vec3 point);
NF_API bool nf_height_grid_contains(const nf_height_grid *grid, nf_cell cell);
// The middle of a cell's top, so y is its height.
NF_API nf_vec3 nf_height_grid_top(const nf_height_grid *grid, nf_cell cell);
// For movers, rays and line of sight. Borrows *grid. A hit beyond the edges has the part UINT32_MAX.
NF_API nf_world nf_height_grid_world(const nf_height_grid *grid);

#endif
