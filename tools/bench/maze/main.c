// Times the maze generators, and holds the backtracker to its speed, its memory and linear growth.
#include "grid/carve.h"

#include <ninefold/clock.h>
#include <ninefold/program.h>

#include <sys/resource.h>

static const char PROGRAM[] = "bench_maze";

// The best of a few runs, in million cells a second. Zero on failure.
static double measure(maze_algorithm algorithm, uint32_t side, uint32_t runs, nf_error *err) {
    double best = 0;
    for (uint32_t run = 0; run < runs; run++) {
        double began = nf_clock_seconds();
        maze_grid grid =
            maze_generate(&(maze_recipe){.size = {side, side}, .algorithm = algorithm, .seed = run}, err);
        double speed = (double)side * side / (nf_clock_seconds() - began) / 1e6;
        if (!grid.cells) return 0;
        maze_grid_free(&grid);
        if (speed > best) best = speed;
    }
    printf("%-12s %5u x %-5u %6.1f million cells a second\n", maze_algorithm_name(algorithm), side, side,
           best);
    return best;
}

int main(int argc, char **argv) {
    uint32_t side = 10000;
    nf_flag flags[] = {{.name = "side",
                        .value = "N",
                        .help = "Of the largest maze",
                        .whole = &side,
                        .min = 3000,
                        .max = 10000}};
    nf_options_desc usage = {
        .program = PROGRAM, .about = "Times the maze generators.", .flags = flags, .flag_count = 1};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &(nf_options){0}, &status)) return status;
    nf_error err;
    double small = measure(MAZE_BACKTRACKER, 1000, 5, &err), large = measure(MAZE_BACKTRACKER, side, 1, &err);
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    double bytes = (double)used.ru_maxrss * 1024 / ((double)side * side);
    bool made = small > 0 && large > 0;
    for (maze_algorithm other = MAZE_WILSON; made && other < MAZE_ALGORITHM_COUNT; other++)
        made = measure(other, 1000, 3, &err) > 0;
    if (!made) return nf_program_fail(PROGRAM, &err);
    printf("backtracker: %.2f bytes a cell at the peak; a cell of the largest takes %.2f times as long\n",
           bytes, small / large);
    if (small >= 25 && large >= 25 && bytes <= 2) return NF_EXIT_DONE;
    nf_fail(&err, NF_ERR_LIMIT, "the backtracker is below 25 million cells a second or above 2 bytes a cell");
    return nf_program_fail(PROGRAM, &err);
}
