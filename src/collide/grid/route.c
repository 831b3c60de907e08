// One search serves both A* and the flow field: it spreads from the goal, so each cell learns its next step.
#include "core/error.h"

#include <ninefold/route.h>

#include <stdlib.h>
#include <string.h>

// Whole numbers, so that the cost of a way does not depend on the order of its sum.
enum { STRAIGHT_COST = 1000, DIAGONAL_COST = 1414, STRAIGHT_STEPS = 4, NO_STEP = 8 };
static const nf_cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 0}};

typedef struct {
    uint64_t cost;      // To the goal.
    uint32_t search;    // The rest is stale unless this is the current one, so nothing needs clearing.
    uint32_t slot : 28; // In the queue.
    uint32_t step : 4;
} cell_state;

typedef struct {
    uint64_t rank; // The least comes out first.
    uint32_t estimate, index;
} queued;

struct nf_flow_field {
    nf_route_desc rules;
    nf_height_grid grid;
    cell_state *states;
    queued *queue; // A binary heap that holds each cell at most once.
    uint32_t queue_count, search;
};

struct nf_pathfinder {
    nf_flow_field *field;
    nf_cell *cells;
};

static uint32_t index_of(const nf_flow_field *f, nf_cell cell) {
    return (uint32_t)cell.row * f->grid.columns + (uint32_t)cell.column;
}

static bool same_cell(nf_cell a, nf_cell b) { return a.column == b.column && a.row == b.row; }

// Of equal ranks the one nearer its end goes first, which crosses open ground without spreading over it.
static bool comes_before(queued a, queued b) {
    return a.rank != b.rank ? a.rank < b.rank : a.estimate < b.estimate;
}

static void place(nf_flow_field *f, uint32_t slot, queued entry) {
    f->queue[slot] = entry;
    f->states[entry.index].slot = slot & 0xFFFFFFF;
}

static void rise(nf_flow_field *f, uint32_t slot, queued entry) {
    for (; slot > 0 && comes_before(entry, f->queue[(slot - 1) / 2]); slot = (slot - 1) / 2)
        place(f, slot, f->queue[(slot - 1) / 2]);
    place(f, slot, entry);
}

static uint32_t take_first(nf_flow_field *f) {
    uint32_t first = f->queue[0].index, slot = 0;
    queued last = f->queue[--f->queue_count];
    for (uint32_t child = 1; child < f->queue_count; slot = child, child = 2 * child + 1) {
        if (child + 1 < f->queue_count && comes_before(f->queue[child + 1], f->queue[child])) child++;
        if (!comes_before(f->queue[child], last)) break;
        place(f, slot, f->queue[child]);
    }
    place(f, slot, last);
    return first;
}

static bool can_stand(const nf_flow_field *f, nf_cell cell) {
    return nf_height_grid_contains(&f->grid, cell) && isfinite(f->grid.heights[index_of(f, cell)]);
}

static uint32_t toll_of(const nf_flow_field *f, nf_cell cell) {
    return f->rules.tolls ? f->rules.tolls[index_of(f, cell)] : 0;
}

// Both cells are within the grid.
static bool can_enter(const nf_flow_field *f, nf_cell from, nf_cell to) {
    float climb = f->grid.heights[index_of(f, to)] - f->grid.heights[index_of(f, from)];
    return isfinite(climb) && climb <= f->rules.max_climb && -climb <= f->rules.max_drop &&
           toll_of(f, to) != NF_TOLL_BLOCKED;
}

static bool can_step(const nf_flow_field *f, nf_cell from, nf_cell to) {
    if (!nf_height_grid_contains(&f->grid, from) || !can_enter(f, from, to)) return false;
    if (from.column == to.column || from.row == to.row) return true;
    nf_cell across = {to.column, from.row}, along = {from.column, to.row};
    return can_enter(f, from, across) && can_enter(f, across, to) && can_enter(f, from, along) &&
           can_enter(f, along, to);
}

// The cost over open ground, which no real way can beat.
static uint32_t estimate(const nf_flow_field *f, nf_cell a, nf_cell b) {
    uint32_t columns = (uint32_t)abs(a.column - b.column), rows = (uint32_t)abs(a.row - b.row);
    uint32_t shorter = columns < rows ? columns : rows, diagonals = f->rules.no_diagonals ? 0 : shorter;
    return (columns + rows - 2 * diagonals) * STRAIGHT_COST + diagonals * DIAGONAL_COST;
}

// The estimate never falls by more than a step costs, so a cell that has left the queue is never bettered.
static void offer(nf_flow_field *f, nf_cell cell, uint64_t cost, uint32_t step, const nf_cell *start) {
    uint32_t index = index_of(f, cell), rest = start ? estimate(f, cell, *start) : 0;
    cell_state *state = &f->states[index];
    bool known = state->search == f->search;
    if (known && state->cost <= cost) return;
    uint32_t slot = known ? state->slot : f->queue_count++;
    *state = (cell_state){.cost = cost, .search = f->search, .step = step & 0xF};
    rise(f, slot, (queued){cost + rest, rest, index});
}

static void forget(nf_flow_field *f) {
    f->queue_count = 0;
    if (++f->search != 0) return;
    memset(f->states, 0, (size_t)f->grid.columns * f->grid.rows * sizeof *f->states);
    f->search = 1;
}

// Stops at `start` if there is one.
static void spread(nf_flow_field *f, nf_cell goal, const nf_cell *start, double max_cost) {
    forget(f);
    if (!can_stand(f, goal) || (start && !can_stand(f, *start))) return;
    offer(f, goal, 0, NO_STEP, start);
    while (f->queue_count > 0) {
        uint32_t index = take_first(f);
        nf_cell to = {(int32_t)(index % f->grid.columns), (int32_t)(index / f->grid.columns)};
        if (start && same_cell(to, *start)) return;
        uint64_t base = f->states[index].cost + toll_of(f, to) * STRAIGHT_COST;
        for (uint32_t step = 0; step < (f->rules.no_diagonals ? STRAIGHT_STEPS : NO_STEP); step++) {
            nf_cell from = {to.column - steps[step].column, to.row - steps[step].row};
            uint64_t cost = base + (step < STRAIGHT_STEPS ? STRAIGHT_COST : DIAGONAL_COST);
            if ((double)cost <= max_cost && can_step(f, from, to)) offer(f, from, cost, step, start);
        }
    }
}

static bool check_desc(const nf_route_desc *desc, nf_error *err) {
    if (!desc || !desc->grid || !desc->grid->heights || desc->grid->columns == 0 || desc->grid->rows == 0)
        return nf_fail(err, NF_ERR_ARGUMENT, "path finding needs a grid with heights");
    if (desc->grid->columns > NF_MAX_ROUTE_GRID_SIDE || desc->grid->rows > NF_MAX_ROUTE_GRID_SIDE)
        return nf_fail(err, NF_ERR_LIMIT, "a grid of %u by %u cells is past the limit of %d a side",
                       (unsigned)desc->grid->columns, (unsigned)desc->grid->rows, NF_MAX_ROUTE_GRID_SIDE);
    return true;
}

nf_flow_field *nf_flow_field_create(const nf_route_desc *desc, nf_error *err) {
    if (!check_desc(desc, err)) return NULL;
    size_t count = (size_t)desc->grid->columns * desc->grid->rows;
    nf_flow_field *f = malloc(sizeof *f);
    if (f) {
        *f = (nf_flow_field){.rules = *desc,
                             .grid = *desc->grid,
                             .states = calloc(count, sizeof *f->states),
                             .queue = malloc(count * sizeof *f->queue),
                             .search = 1};
        f->rules.grid = &f->grid;
        f->rules.max_climb = nf_max(desc->max_climb, 0);
        f->rules.max_drop = desc->max_drop == 0 ? INFINITY : nf_max(desc->max_drop, 0);
        if (f->states && f->queue) return f;
    }
    nf_flow_field_destroy(f);
    nfi_fail_memory(err);
    return NULL;
}

void nf_flow_field_destroy(nf_flow_field *field) {
    if (!field) return;
    free(field->states);
    free(field->queue);
    free(field);
}

void nf_flow_field_build(nf_flow_field *field, nf_cell goal, float max_cost) {
    if (!field) return;
    spread(field, goal, NULL, max_cost > 0 ? (double)max_cost * STRAIGHT_COST + 0.5 : INFINITY);
}

static const cell_state *reached(const nf_flow_field *f, nf_cell cell) {
    const cell_state *state = nf_height_grid_contains(&f->grid, cell) ? &f->states[index_of(f, cell)] : NULL;
    return state && state->search == f->search ? state : NULL;
}

float nf_flow_field_cost(const nf_flow_field *field, nf_cell from) {
    if (!field) return INFINITY;
    const cell_state *state = reached(field, from);
    return state ? (float)((double)state->cost / STRAIGHT_COST) : INFINITY;
}

nf_cell nf_flow_field_next(const nf_flow_field *field, nf_cell from) {
    if (!field) return from;
    const cell_state *state = reached(field, from);
    nf_cell step = steps[state ? state->step : NO_STEP];
    return (nf_cell){from.column + step.column, from.row + step.row};
}

nf_pathfinder *nf_pathfinder_create(const nf_route_desc *desc, nf_error *err) {
    nf_flow_field *field = nf_flow_field_create(desc, err);
    if (!field) return NULL;
    nf_pathfinder *finder = malloc(sizeof *finder);
    nf_cell *cells = malloc((size_t)field->grid.columns * field->grid.rows * sizeof *cells);
    if (finder && cells) {
        *finder = (nf_pathfinder){field, cells};
        return finder;
    }
    free(finder);
    free(cells);
    nf_flow_field_destroy(field);
    nfi_fail_memory(err);
    return NULL;
}

void nf_pathfinder_destroy(nf_pathfinder *finder) {
    if (!finder) return;
    nf_flow_field_destroy(finder->field);
    free(finder->cells);
    free(finder);
}

nf_route nf_pathfinder_find(nf_pathfinder *finder, nf_cell start, nf_cell goal) {
    if (!finder) return (nf_route){0};
    spread(finder->field, goal, &start, INFINITY);
    nf_route path = {finder->cells, 0, nf_flow_field_cost(finder->field, start)};
    if (isinf(path.cost)) return path;
    for (nf_cell cell = start; !same_cell(cell, goal); cell = nf_flow_field_next(finder->field, cell))
        finder->cells[path.count++] = cell;
    finder->cells[path.count++] = goal;
    return path;
}
