// Finds a way across a map and prints it, then opens a door and shows the flow field. It needs no window.
#include <ninefold/path.h>

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 24, ROWS = 8 };
typedef char picture[ROWS][COLUMNS + 1];

static const picture map = {
    "########################", //
    "#       #              #", //
    "#       D     ####     #", //
    "#  ###  #        #     #", //
    "#    #  ######   #     #", //
    "#    #           ##### #", //
    "#    #      #          #", //
    "########################",
};
static const nf_cell start = {2, 2}, goal = {20, 2}, door = {8, 2};

static void print_path(nf_route path) {
    picture drawn;
    memcpy(drawn, map, sizeof drawn);
    for (size_t i = 0; i < path.count; i++) drawn[path.cells[i].row][path.cells[i].column] = '*';
    printf("With the door shut, the way costs %.1f:\n", path.cost);
    for (size_t row = 0; row < ROWS; row++) puts(drawn[row]);
}

static void print_field(const nf_flow_field *field) {
    static const char arrows[3][4] = {"\\^/", "<o>", "/v\\"};
    printf("With it open, %.1f. Every cell knows its next step:\n", nf_flow_field_cost(field, start));
    for (nf_cell at = {0}; at.row < ROWS; at.row++) {
        for (at.column = 0; at.column < COLUMNS; at.column++) {
            nf_cell next = nf_flow_field_next(field, at);
            putchar(map[at.row][at.column] == '#'
                        ? '#'
                        : arrows[next.row - at.row + 1][next.column - at.column + 1]);
        }
        putchar('\n');
    }
}

int main(void) {
    static float heights[ROWS * COLUMNS];
    for (size_t i = 0; i < NF_COUNT(heights); i++) heights[i] = map[i / COLUMNS][i % COLUMNS] == ' ' ? 0 : 20;
    nf_height_grid grid = {.heights = heights, .columns = COLUMNS, .rows = ROWS};

    nf_error err;
    nf_pathfinder *finder = nf_pathfinder_create(&(nf_path_desc){.grid = &grid}, &err);
    nf_flow_field *field = finder ? nf_flow_field_create(&(nf_path_desc){.grid = &grid}, &err) : NULL;
    if (!field) {
        fprintf(stderr, "%s\n", nf_error_describe(&err).text);
        nf_pathfinder_destroy(finder);
        return 1;
    }
    print_path(nf_pathfinder_find(finder, start, goal));

    heights[door.row * COLUMNS + door.column] = 0;
    nf_flow_field_build(field, goal, 0);
    print_field(field);

    nf_vec3 eye = nf_height_grid_top(&grid, start);
    eye.y += 10;
    nf_sweep look = nf_sweep_from_ray((nf_ray){eye, {1, 0, 0}}, INFINITY);
    printf("Through the door, the view ends after %.0f units.\n",
           nf_world_sweep(nf_height_grid_world(&grid), look).distance);

    nf_flow_field_destroy(field);
    nf_pathfinder_destroy(finder);
    return 0;
}
