#include "support/allocator.h"
#include "support/testing.h"

#include <ninefold/random.h>
#include <ninefold/route.h>

#include <stdlib.h>

enum { COLUMNS = 17, ROWS = 11, CELLS = COLUMNS * ROWS };

static nf_cell cell_at(int32_t index) { return (nf_cell){index % COLUMNS, index / COLUMNS}; }

static bool may_cross(const nf_route_desc *rules, int32_t from, int32_t to) {
    float a = rules->grid->heights[from], b = rules->grid->heights[to];
    return isfinite(a) && isfinite(b) && b <= a + rules->max_climb && b >= a - rules->max_drop &&
           rules->tolls[to] < 255;
}

// The header's rule, written out plainly.
static double step_cost(const nf_route_desc *rules, nf_cell from, nf_cell to) {
    int32_t columns = abs(from.column - to.column), rows = abs(from.row - to.row);
    int32_t a = from.row * COLUMNS + from.column, b = to.row * COLUMNS + to.column;
    if (columns > 1 || rows > 1 || a == b || !may_cross(rules, a, b)) return INFINITY;
    if (columns + rows == 1) return 1 + rules->tolls[b];
    int32_t c = from.row * COLUMNS + to.column, d = to.row * COLUMNS + from.column;
    bool open =
        may_cross(rules, a, c) && may_cross(rules, c, b) && may_cross(rules, a, d) && may_cross(rules, d, b);
    return open && !rules->no_diagonals ? 1.414 + rules->tolls[b] : INFINITY;
}

static void relax_until_settled(const nf_route_desc *rules, int32_t goal, double costs[CELLS]) {
    for (int32_t i = 0; i < CELLS; i++) costs[i] = i == goal ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t from = 0; from < CELLS; from++) {
            for (int32_t to = 0; to < CELLS; to++) {
                double cost = costs[to] + step_cost(rules, cell_at(from), cell_at(to));
                changed = changed || cost < costs[from];
                costs[from] = fmin(cost, costs[from]);
            }
        }
    }
}

static void check_way(const nf_route_desc *rules, nf_route path, const nf_flow_field *field, nf_cell start,
                      double want) {
    assert_true(path.cost == nf_flow_field_cost(field, start));
    assert_int_equal(path.count > 0, isfinite(want));
    if (path.count == 0) return;
    double walked = 0, flowed = 0;
    for (size_t i = 1; i < path.count; i++) walked += step_cost(rules, path.cells[i - 1], path.cells[i]);
    for (nf_cell at = start; nf_flow_field_cost(field, at) > 0; at = nf_flow_field_next(field, at))
        flowed += step_cost(rules, at, nf_flow_field_next(field, at));
    assert_memory_equal(&path.cells[0], &start, sizeof start);
    assert_near(path.cost, want, 1e-4);
    assert_near(walked, want, 1e-4);
    assert_near(flowed, want, 1e-4);
}

TEST(both_searches_find_the_cheapest_legal_way_without_allocating) {
    static const float kinds[] = {0, 0, 0, 0, 0, 0, 4, 8, 13, INFINITY, -INFINITY};
    static const uint8_t toll_kinds[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 9, NF_TOLL_BLOCKED};
    nf_random random = nf_random_seeded(1);
    float heights[CELLS];
    uint8_t tolls[CELLS];
    for (uint32_t diagonals = 0; diagonals < 2; diagonals++) {
        nf_route_desc rules = {.grid = &(nf_height_grid){heights, COLUMNS, ROWS},
                               .max_climb = 5,
                               .max_drop = 10,
                               .tolls = tolls,
                               .no_diagonals = !diagonals};
        nf_pathfinder *finder = nf_pathfinder_create(&rules, NULL);
        nf_flow_field *field = nf_flow_field_create(&rules, NULL);
        allocator_fail_at(0);
        for (uint32_t map = 0; map < 15; map++) {
            for (size_t i = 0; i < CELLS; i++) {
                heights[i] = kinds[nf_random_below(&random, NF_COUNT(kinds))];
                tolls[i] = toll_kinds[nf_random_below(&random, NF_COUNT(toll_kinds))];
            }
            int32_t goal = (int32_t)nf_random_below(&random, CELLS);
            heights[goal] = tolls[goal] = 0;
            double costs[CELLS];
            relax_until_settled(&rules, goal, costs);
            nf_flow_field_build(field, cell_at(goal), 0);
            for (int32_t i = 0; i < CELLS; i++)
                check_way(&rules, nf_pathfinder_find(finder, cell_at(i), cell_at(goal)), field, cell_at(i),
                          costs[i]);
            nf_flow_field_build(field, cell_at(goal), 6);
            for (int32_t i = 0; i < CELLS; i++)
                assert_int_equal(nf_flow_field_cost(field, cell_at(i)) < INFINITY, costs[i] <= 6);
        }
        assert_int_equal(allocator_count(), 0);
        nf_pathfinder_destroy(finder);
        nf_flow_field_destroy(field);
    }
}

TEST(impossible_requests_get_clear_answers) {
    static const float heights[] = {0, 20, 20, 0};
    nf_height_grid grid = {heights, 2, 2};
    nf_error err;
    nf_pathfinder *finder = NULL;
    for (size_t failing = 1; !finder; failing++) {
        allocator_fail_at(failing);
        finder = nf_pathfinder_create(&(nf_route_desc){.grid = &grid}, &err);
        if (!finder) assert_int_equal(err.code, NF_ERR_MEMORY);
    }
    allocator_fail_at(0);
    assert_int_equal(nf_pathfinder_find(finder, (nf_cell){0, 0}, (nf_cell){1, 1}).count, 0);
    assert_int_equal(nf_pathfinder_find(finder, (nf_cell){0, 0}, (nf_cell){0, 0}).count, 1);
    assert_int_equal(nf_pathfinder_find(finder, (nf_cell){1, 0}, (nf_cell){0, 0}).count, 2);
    assert_int_equal(nf_pathfinder_find(finder, (nf_cell){INT32_MIN, 0}, (nf_cell){0, 0}).count, 0);
    assert_int_equal(nf_pathfinder_find(finder, (nf_cell){0, 0}, (nf_cell){0, 2}).count, 0);
    nf_pathfinder_destroy(finder);
    grid.columns = NF_MAX_ROUTE_GRID_SIDE + 1;
    assert_null(nf_flow_field_create(&(nf_route_desc){&grid}, &err));
    assert_int_equal(err.code, NF_ERR_LIMIT);
    assert_null(nf_pathfinder_create(&(nf_route_desc){0}, &err));
    assert_int_equal(err.code, NF_ERR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_find_the_cheapest_legal_way_without_allocating),
        cmocka_unit_test(impossible_requests_get_clear_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
