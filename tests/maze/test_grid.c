// The generators and the solver.
#include "support/allocator.h"
#include "support/testing.h"

#include "grid/export.h"

#include <stdlib.h>
#include <string.h>

static maze_grid generate(maze_recipe recipe) {
    nf_error err;
    maze_grid grid = maze_generate(&recipe, &err);
    assert_ok(grid.cells, &err);
    return grid;
}

// Also checks that both cells agree on each passage, and that none leads outside.
static uint32_t count_passages(const maze_grid *grid) {
    uint32_t ends = 0;
    for (uint32_t cell = 0; cell < maze_cell_count(grid); cell++)
        for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
            if (!maze_is_open(grid, cell, side)) continue;
            int32_t x = maze_column(grid, cell) + maze_side_x(side),
                    y = maze_row(grid, cell) + maze_side_y(side);
            assert_true(maze_contains(grid, x, y) &&
                        maze_is_open(grid, maze_cell_at(grid, x, y), maze_opposite(side)));
            ends++;
        }
    return ends / 2;
}

enum { SMALL = 16 * 16, FAR = 1000000 };

// The distances to the exit, by relaxing until nothing changes.
static void measure(const maze_grid *grid, uint32_t distances[SMALL]) {
    for (uint32_t cell = 0; cell < SMALL; cell++) distances[cell] = cell == maze_exit(grid) ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t cell = maze_cell_count(grid); cell--;)
            for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
                uint32_t next = maze_neighbor(grid, cell, side);
                if (!maze_is_open(grid, cell, side) || distances[next] + 1 >= distances[cell]) continue;
                distances[cell] = distances[next] + 1;
                changed = true;
            }
    }
}

static double dead_end_percent(const maze_grid *grid) {
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < maze_cell_count(grid); cell++) count += maze_is_dead_end(grid, cell);
    return 100.0 * count / maze_cell_count(grid);
}

TEST(every_algorithm_makes_perfect_mazes_from_1x1_up) {
    for (maze_algorithm algorithm = MAZE_BACKTRACKER; algorithm < MAZE_ALGORITHM_COUNT; algorithm++)
        for (uint32_t i = 0; i < 2 * SMALL; i++) {
            maze_grid grid = generate(
                (maze_recipe){.size = {1 + i % 16, 1 + i / 16 % 16}, .algorithm = algorithm, .seed = i});
            uint32_t distances[SMALL];
            measure(&grid, distances);
            assert_int_equal(count_passages(&grid), maze_cell_count(&grid) - 1);
            for (uint32_t cell = 0; cell < maze_cell_count(&grid); cell++) assert_true(distances[cell] < FAR);
            maze_grid_free(&grid);
        }
}

TEST(dead_ends_are_as_published) {
    enum { MAZES = 6 };
    static const double shares[] = {
        [MAZE_BACKTRACKER] = 10.1, [MAZE_WILSON] = 29.4, [MAZE_KRUSKAL] = 30.5, [MAZE_PRIM] = 32.3};
    for (maze_algorithm algorithm = MAZE_BACKTRACKER; algorithm < MAZE_ALGORITHM_COUNT; algorithm++) {
        double mean = 0;
        for (uint32_t seed = 0; seed < MAZES; seed++) {
            maze_grid grid =
                generate((maze_recipe){.size = {100, 100}, .algorithm = algorithm, .seed = seed});
            mean += dead_end_percent(&grid) / MAZES;
            maze_grid_free(&grid);
        }
        print_message("%s: %.1f%%\n", maze_algorithm_name(algorithm), mean);
        assert_near(mean, shares[algorithm], 1);
    }
}

TEST(wilson_gives_all_192_mazes_of_3x3_equally_often) {
    enum { KINDS = 192, EACH = 100 };
    static uint32_t counts[1 << 18];
    for (uint32_t seed = 0; seed < KINDS * EACH; seed++) {
        maze_grid grid = generate((maze_recipe){.size = {3, 3}, .algorithm = MAZE_WILSON, .seed = seed});
        uint32_t key = 0;
        for (uint32_t cell = 0; cell < 9; cell++) key = key << 2 | (grid.cells[cell] >> MAZE_EAST & 3);
        counts[key]++;
        maze_grid_free(&grid);
    }
    uint32_t kinds = 0;
    double chi_squared = 0;
    for (size_t key = 0; key < NF_COUNT(counts); key++) {
        kinds += counts[key] > 0;
        if (counts[key]) chi_squared += ((double)counts[key] - EACH) * ((double)counts[key] - EACH) / EACH;
    }
    assert_int_equal(kinds, KINDS);
    assert_true(chi_squared < 257); // Passed by chance once in 1,000, with 191 degrees of freedom.
}

TEST(carving_step_by_step_gives_the_same_maze) {
    for (maze_algorithm algorithm = MAZE_BACKTRACKER; algorithm < MAZE_ALGORITHM_COUNT; algorithm++) {
        maze_recipe recipe = {{23, 9}, algorithm, 30, 7};
        maze_grid whole = generate(recipe), paced;
        maze_carver carver;
        assert_true(maze_carver_begin(&carver, &paced, &recipe, NULL));
        for (uint32_t i = 0; !maze_carver_run(&carver, &paced, i % 5); i++) continue;
        assert_memory_equal(whole.cells, paced.cells, maze_cell_count(&whole));
        maze_carver_free(&carver);
        maze_grid_free(&whole);
        maze_grid_free(&paced);
    }
}

TEST(loops_open_dead_ends_and_the_solution_is_still_the_shortest) {
    for (uint32_t i = 0; i < 60; i++) {
        uint32_t loops = i % 3 * 50, distances[SMALL];
        maze_grid grid =
            generate((maze_recipe){{16, 13}, (maze_algorithm)(i % MAZE_ALGORITHM_COUNT), loops, i});
        assert_int_equal(count_passages(&grid) >= maze_cell_count(&grid), loops > 0);
        assert_int_equal(dead_end_percent(&grid) == 0, loops == 100);
        measure(&grid, distances);
        assert_true(maze_solve(&grid, NULL));
        maze_move_route(&grid, 0, 3 * i);
        uint32_t marked = 0;
        for (uint32_t cell = 0; cell < maze_cell_count(&grid); cell++) {
            assert_int_equal(maze_distance_to_exit(&grid, cell), distances[cell]);
            marked += grid.cells[cell] / MAZE_ON_ROUTE;
        }
        assert_int_equal(marked, distances[3 * i] + 1);
        maze_grid_free(&grid);
    }
}

TEST(a_million_cells_need_no_deep_stack) {
    static const nf_size sizes[] = {{1000, 1000}, {1000000, 1}};
    for (size_t i = 0; i < NF_COUNT(sizes); i++) {
        maze_grid grid = generate((maze_recipe){sizes[i]});
        assert_true(maze_solve(&grid, NULL));
        assert_true(maze_distance_to_exit(&grid, 0) >= sizes[i].width + sizes[i].height - 2);
        maze_grid_free(&grid);
    }
}

TEST(a_size_past_a_limit_is_refused_before_any_memory_is_taken) {
    static const maze_recipe recipes[] = {
        {{0, 5}}, {{10001, 10000}}, {{65536, 65536}}, {{30001, 2}, MAZE_WILSON}};
    allocator_fail_at(0);
    for (size_t i = 0; i < NF_COUNT(recipes); i++) assert_null(maze_generate(&recipes[i], NULL).cells);
    assert_int_equal(allocator_count(), 0);
    assert_true(maze_check_recipe(&(maze_recipe){{10000, 10000}}, NULL));
}

TEST(running_out_of_memory_is_an_error) {
    static const char *const names[] = {"maze.txt", "maze.svg"};
    for (size_t i = 0; i < NF_COUNT(names); i++) {
        test_path path = scratch_path(names[i]);
        nf_error err;
        size_t failing = 1;
        for (;; failing++) {
            allocator_fail_at(failing);
            if (maze_export(&(maze_recipe){{20, 20}, MAZE_KRUSKAL}, path.text, true, &err)) break;
            assert_int_equal(err.code, NF_ERR_MEMORY);
        }
        assert_true(allocator_count() < failing);
        allocator_fail_at(0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_makes_perfect_mazes_from_1x1_up),
        cmocka_unit_test(dead_ends_are_as_published),
        cmocka_unit_test(wilson_gives_all_192_mazes_of_3x3_equally_often),
        cmocka_unit_test(carving_step_by_step_gives_the_same_maze),
        cmocka_unit_test(loops_open_dead_ends_and_the_solution_is_still_the_shortest),
        cmocka_unit_test(a_million_cells_need_no_deep_stack),
        cmocka_unit_test(a_size_past_a_limit_is_refused_before_any_memory_is_taken),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
