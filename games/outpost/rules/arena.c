// The endless mode's map: plots drawn by lot and turned at random, with streets between them, so that all
// of it is always connected.
#include "rules/level/level.h"

#include <stdlib.h>
#include <string.h>

enum { THEME_BYTE, SIDE_BYTE, FIRST_CELL }; // Of a layout.
enum { PLOT = 4, STREET = 2, BLOCK = PLOT + STREET };

// 't' becomes the theme's own tree, and '~' its own pool.
static const char plots[][PLOT][PLOT + 1] = {
    {"###.", "#+..", "#...", "...o"}, {"%%..", "%%.c", "....", "h.-."}, {".22.", "2332", "23*2", ".22."},
    {"t..t", ".~~.", ".~~.", "l..t"}, {"--.l", "-k..", "...-", "o.--"}, {".TT.", ".TT.", "o...", "..a."},
    {"&..&", "....", ".+..", "&..&"}, {"c..C", ".*.C", "....", "Oo.c"}, {"l...", ".MM.", "h.M.", "t..."},
};
static const char middle_plot[PLOT][PLOT + 1] = {"l22l", "2S72", "2982", "l22l"};
static const char trees[OP_THEMES] = {'t', 'y', 'c', 'f', 't', 'Y'},
                  pools[OP_THEMES] = {'~', '_', '~', 'i', '~', '^'};

static void build_plot(op_level *level, nf_cell corner, const char plot[PLOT][PLOT + 1], uint32_t turn) {
    for (int32_t i = 0; i < PLOT * PLOT; i++) {
        int32_t x = turn & 1 ? i % PLOT : PLOT - 1 - i % PLOT, y = turn & 2 ? i / PLOT : PLOT - 1 - i / PLOT;
        char symbol = plot[turn & 4 ? x : y][turn & 4 ? y : x];
        if (symbol == 't') symbol = trees[level->theme];
        if (symbol == '~') symbol = pools[level->theme];
        level->terrain.cells[op_cell_index(level, op_cell_add(corner, (nf_cell){i % PLOT, i / PLOT}))] =
            symbol;
    }
}

static void build_rampart(op_level *level) {
    int32_t last = (int32_t)level->terrain.rows - 1;
    for (uint32_t i = 0; i < op_cell_count(level); i++) {
        nf_cell cell = op_cell_of_index(level, i);
        bool is_edge = cell.row % last == 0 || cell.column % last == 0;
        bool is_tower = (cell.row + cell.column) % BLOCK == 0;
        char wall = is_tower ? 'M' : '#';
        level->terrain.cells[i] = (char)(is_edge ? wall : '.');
    }
}

nf_bytes op_arena_lay_out(uint64_t seed, uint32_t side, nf_error *err) {
    nf_random random = nf_random_seeded(seed);
    int32_t blocks = (int32_t)(side / BLOCK);
    side = (uint32_t)blocks * BLOCK + STREET + 2;
    nf_bytes layout = {.data = calloc(FIRST_CELL + side * side + 1, 1), .size = FIRST_CELL + side * side};
    if (!layout.data) return nf_fail(err, NF_ERR_MEMORY, "out of memory"), (nf_bytes){0};
    op_level sketch = {.theme = nf_random_below(&random, OP_THEMES),
                       .terrain = {side, side, (char *)layout.data + FIRST_CELL}};
    layout.data[THEME_BYTE] = (uint8_t)sketch.theme;
    layout.data[SIDE_BYTE] = (uint8_t)side;
    build_rampart(&sketch);
    // The plots are dealt in turn from a shuffled pack, so that every arena has every kind of supply.
    uint32_t pack[NF_COUNT(plots)] = {0};
    for (int32_t i = 0; i < blocks * blocks; i++) {
        uint32_t dealt = (uint32_t)i % NF_COUNT(plots);
        for (uint32_t card = 0; dealt == 0 && card < NF_COUNT(plots); card++) {
            uint32_t place = nf_random_below(&random, card + 1);
            pack[card] = pack[place];
            pack[place] = card;
        }
        nf_cell corner = {1 + STREET + i % blocks * BLOCK, 1 + STREET + i / blocks * BLOCK};
        bool is_middle = i % blocks == blocks / 2 && i / blocks == blocks / 2;
        build_plot(&sketch, corner, is_middle ? middle_plot : plots[pack[dealt]],
                   nf_random_below(&random, 8));
    }
    return layout;
}

static bool is_whole(nf_bytes layout) {
    if (layout.size <= FIRST_CELL || layout.data[THEME_BYTE] >= OP_THEMES ||
        layout.size - FIRST_CELL != (size_t)layout.data[SIDE_BYTE] * layout.data[SIDE_BYTE])
        return false;
    for (size_t i = FIRST_CELL; i < layout.size; i++)
        if (layout.data[i] >= OP_SYMBOLS || op_usual_legend.of[layout.data[i]].role == OP_UNUSED)
            return false;
    return memchr(layout.data + FIRST_CELL, 'S', layout.size - FIRST_CELL);
}

bool op_arena_read(op_level *level, nf_bytes layout, nf_error *err) {
    *level = (op_level){.name = "Last Stand",
                        .briefing = "No ship is coming. Hold out for as many waves as you can.",
                        .legend = op_usual_legend};
    if (!is_whole(layout)) return nf_fail(err, NF_ERR_FORMAT, "the stored arena is damaged");
    uint32_t side = layout.data[SIDE_BYTE];
    level->theme = layout.data[THEME_BYTE];
    level->terrain = (nf_grid_map){side, side, malloc(layout.size - FIRST_CELL)};
    if (!level->terrain.cells) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    memcpy(level->terrain.cells, layout.data + FIRST_CELL, layout.size - FIRST_CELL);
    return op_level_sort_cells(level, err);
}

bool op_arena_generate(op_level *level, uint64_t seed, uint32_t side, nf_error *err) {
    *level = (op_level){0};
    nf_bytes layout = op_arena_lay_out(seed, side, err);
    bool done = layout.data && op_arena_read(level, layout, err);
    nf_bytes_free(&layout);
    return done;
}
