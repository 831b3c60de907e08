// Ways across a height grid: A* for one walker, a flow field for many with one goal.
// Both give the cheapest way, read the grid as it is at each search, and allocate only when created.
#ifndef NINEFOLD_ROUTE_H
#define NINEFOLD_ROUTE_H

#include <ninefold/height_grid.h>

enum { NF_MAX_ROUTE_GRID_SIDE = 4096, NF_TOLL_BLOCKED = 255 };

// A step costs 1, or 1.414 on a diagonal, which is taken only if both ways round its corner are open.
typedef struct {
    const nf_height_grid *grid; // The struct is copied; its heights stay borrowed.
    float max_climb;            // The greatest rise in one step. Zero: none.
    float max_drop;             // Zero: any. Negative: none.
    const uint8_t *tolls; // Borrowed: the extra cost of entering each cell, or NF_TOLL_BLOCKED. NULL: 0.
    bool no_diagonals;
} nf_route_desc;

typedef struct {
    const nf_cell *cells; // From the start to the goal, both included. Valid until the next search.
    size_t count;         // Zero if there is no way.
    float cost;           // INFINITY if there is no way.
} nf_route;

typedef struct nf_pathfinder nf_pathfinder;
typedef struct nf_flow_field nf_flow_field;

// The caller owns it. NULL on failure.
NF_API nf_pathfinder *nf_pathfinder_create(const nf_route_desc *desc, nf_error *err);
// Ignores NULL.
NF_API void nf_pathfinder_destroy(nf_pathfinder *finder);
NF_API nf_route nf_pathfinder_find(nf_pathfinder *finder, nf_cell start, nf_cell goal);

// The caller owns it. It leads nowhere until it is built. NULL on failure.
NF_API nf_flow_field *nf_flow_field_create(const nf_route_desc *desc, nf_error *err);
// Ignores NULL.
NF_API void nf_flow_field_destroy(nf_flow_field *field);
// Finds the way to `goal` from each cell within `max_cost` of it, in time that grows with their number.
// Zero: no limit.
NF_API void nf_flow_field_build(nf_flow_field *field, nf_cell goal, float max_cost);
// INFINITY where there is no way.
NF_API float nf_flow_field_cost(const nf_flow_field *field, nf_cell from);
// The neighbour to walk to. `from` itself at the goal, and where there is no way.
NF_API nf_cell nf_flow_field_next(const nf_flow_field *field, nf_cell from);

#endif
