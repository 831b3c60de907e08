#include "grid/export.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// The symbol at a place of the text, where cells and walls alternate. A maze that is not solved has no route.
static char symbol_at(const maze_grid *grid, uint32_t x, uint32_t y) {
    if (!(x % 2 || y % 2) || x == 2 * grid->width || y == 2 * grid->height) return '#';
    uint32_t cell = y / 2 * grid->width + x / 2;
    if (x % 2 && y % 2) {
        if (cell == 0 || cell == maze_exit(grid)) return cell ? 'E' : 'S';
        return grid->cells[cell] & MAZE_ON_ROUTE ? '.' : ' ';
    }
    maze_side side = x % 2 ? MAZE_NORTH : MAZE_WEST;
    if (!maze_is_open(grid, cell, side)) return '#';
    return maze_route_crosses(grid, cell, side) ? '.' : ' ';
}

static bool write_text(const maze_grid *grid, const maze_recipe *recipe, const char *path, nf_error *err) {
    uint32_t columns = 2 * recipe->size.width + 1, rows = 2 * recipe->size.height + 1;
    size_t size = ((size_t)columns + 1) * rows;
    char *text = malloc(size), *at = text;
    if (!text) return nf_fail(err, NF_ERR_MEMORY, "out of memory for the maze's text");
    for (uint32_t y = 0; y < rows; y++) {
        for (uint32_t x = 0; x < columns; x++) *at++ = symbol_at(grid, x, y);
        *at++ = '\n';
    }
    bool written = nf_file_write(path, text, size, err);
    free(text);
    return written;
}

// ---- PNG ----

static uint32_t longer_side(nf_size size) { return size.width > size.height ? size.width : size.height; }

// The place in the text that a pixel shows.
static uint32_t place_of(uint32_t pixel, uint32_t pitch, uint32_t wall) {
    return pixel / pitch * 2 + (pixel % pitch >= wall);
}

static bool is_route(char symbol) { return symbol == '.' || symbol == 'S' || symbol == 'E'; }

// The route is a line down the middle of its cells, with this margin to the walls.
static nf_rgba pixel_at(const maze_grid *grid, uint32_t x, uint32_t y, uint32_t pitch, uint32_t wall) {
    static const nf_rgba ink = {30, 34, 44, 255}, paper = {255, 255, 255, 255}, red = {220, 38, 38, 255},
                         blue = {37, 118, 235, 255};
    uint32_t column = place_of(x, pitch, wall), row = place_of(y, pitch, wall), margin = (pitch - wall) / 3;
    char symbol = symbol_at(grid, column, row);
    if (symbol == '#') return ink;
    if (symbol == ' ') return paper;
    if (symbol != '.') return red;
    bool left = column % 2 && x % pitch < wall + margin, right = x % pitch >= pitch - margin;
    bool top = row % 2 && y % pitch < wall + margin, bottom = y % pitch >= pitch - margin;
    if ((left || right) && (top || bottom)) return paper;
    return is_route(symbol_at(grid, column + right - left, row + bottom - top)) ? blue : paper;
}

static bool write_png(const maze_grid *grid, const maze_recipe *recipe, const char *path, nf_error *err) {
    enum { USUAL_SIDE = 2048, MIN_PITCH = 2, MAX_PITCH = 32 };
    uint32_t pitch =
        (uint32_t)nf_clamp((float)USUAL_SIDE / (float)longer_side(recipe->size), MIN_PITCH, MAX_PITCH);
    uint32_t wall = (pitch + 7) / 8;
    nf_image image = nf_image_create(grid->width * pitch + wall, grid->height * pitch + wall, err);
    for (uint32_t y = 0; image.pixels && y < image.height; y++)
        for (uint32_t x = 0; x < image.width; x++)
            image.pixels[(size_t)y * image.width + x] = pixel_at(grid, x, y, pitch, wall);
    bool written = image.pixels && nf_image_save(&image, path, err);
    nf_image_free(&image);
    return written;
}

// ---- SVG ----

typedef struct {
    char *text;
    size_t size, capacity;
    bool failed;
} document;

static void add(document *svg, const char *format, ...) NF_PRINTF(2, 3);
static void add(document *svg, const char *format, ...) {
    enum { LONGEST_PIECE = 1024 };
    if (!svg->failed && svg->capacity - svg->size < LONGEST_PIECE) {
        svg->capacity += svg->capacity / 2 + LONGEST_PIECE;
        char *grown = realloc(svg->text, svg->capacity);
        svg->failed = !grown;
        if (grown) svg->text = grown;
    }
    if (svg->failed) return;
    va_list arguments;
    va_start(arguments, format);
    svg->size += (size_t)vsnprintf(svg->text + svg->size, LONGEST_PIECE, format, arguments);
    va_end(arguments);
}

// Each line of walls is a path of its own, since XML readers limit an attribute's length.
static void add_walls(document *svg, const maze_grid *grid, bool upright) {
    uint32_t lines = upright ? grid->width : grid->height, length = upright ? grid->height : grid->width;
    for (uint32_t line = 0; line <= lines; line++) {
        add(svg, "<path d=\"M0 0");
        for (uint32_t at = 0, run = 0; at <= length; at++) {
            if (at < length && (upright ? symbol_at(grid, 2 * line, 2 * at + 1)
                                        : symbol_at(grid, 2 * at + 1, 2 * line)) == '#') {
                run++;
            } else if (run) {
                add(svg, "M%u %u%c%u", upright ? line : at - run, upright ? at - run : line,
                    upright ? 'v' : 'h', run);
                run = 0;
            }
        }
        add(svg, "\"/>\n");
    }
}

static void add_route(document *svg, const maze_grid *grid) {
    add(svg, "<path id=\"solution\" fill=\"none\" stroke=\"#2576eb\" stroke-width=\".28\" "
             "stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"M.5 .5");
    for (uint32_t cell = 0; cell != maze_exit(grid);) {
        maze_side side = maze_way(grid, cell);
        int32_t run = 0;
        for (; cell != maze_exit(grid) && maze_way(grid, cell) == side; cell = maze_follow(grid, cell)) run++;
        add(svg, "%c%d", maze_side_x(side) ? 'h' : 'v', run * (maze_side_x(side) + maze_side_y(side)));
    }
    add(svg, "\"/>\n");
}

static bool write_svg(const maze_grid *grid, const maze_recipe *recipe, const char *path, nf_error *err) {
    enum { A4_SHORT = 210, A4_LONG = 297, MARGIN = 14, CAPTION = 8 }; // Millimetres.
    uint32_t width = grid->width > grid->height ? A4_LONG : A4_SHORT, height = A4_LONG + A4_SHORT - width;
    document svg = {0};
    add(&svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%umm\" height=\"%umm\" viewBox=\"0 0 %u %u\">\n"
        "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
        "<text x=\"%u\" y=\"%u\" font-family=\"sans-serif\" font-size=\"4\" text-anchor=\"middle\" "
        "fill=\"#555\">%u × %u, %s, loops %u%%, seed %" PRIu64 "</text>\n"
        "<svg x=\"%d\" y=\"%d\" width=\"%u\" height=\"%u\" viewBox=\"-.5 -.5 %u %u\">\n",
        width, height, width, height, width / 2, height - MARGIN, grid->width, grid->height,
        maze_algorithm_name(recipe->algorithm), recipe->loops, recipe->seed, MARGIN, MARGIN,
        width - 2 * MARGIN, height - 2 * MARGIN - CAPTION, grid->width + 1, grid->height + 1);
    if (grid->cells[0] & MAZE_ON_ROUTE) add_route(&svg, grid);
    add(&svg,
        "<circle cx=\".5\" cy=\".5\" r=\".3\" fill=\"#dc2626\"/>\n"
        "<rect x=\"%u.2\" y=\"%u.2\" width=\".6\" height=\".6\" fill=\"#dc2626\"/>\n"
        "<g id=\"walls\" fill=\"none\" stroke=\"#000\" stroke-width=\".12\" stroke-linecap=\"square\">\n",
        grid->width - 1, grid->height - 1);
    add_walls(&svg, grid, false);
    add_walls(&svg, grid, true);
    add(&svg, "</g>\n</svg>\n</svg>\n");
    bool written = svg.failed ? nf_fail(err, NF_ERR_MEMORY, "out of memory for the maze's SVG")
                              : nf_file_write(path, svg.text, svg.size, err);
    free(svg.text);
    return written;
}

typedef bool writer(const maze_grid *grid, const maze_recipe *recipe, const char *path, nf_error *err);

static writer *choose_writer(const maze_recipe *recipe, const char *path, nf_error *err) {
    const char *ending = strrchr(path, '.');
    if (ending && !strcasecmp(ending, ".txt")) return write_text;
    if (ending && !strcasecmp(ending, ".svg")) return write_svg;
    if (!ending || strcasecmp(ending, ".png") != 0)
        nf_fail(err, NF_ERR_ARGUMENT, "the name must end in .txt, .png or .svg");
    else if (longer_side(recipe->size) >= NF_MAX_IMAGE_SIDE / 2)
        nf_fail(err, NF_ERR_LIMIT, "a PNG is limited to 16,384 pixels a side, which holds 8,191 cells");
    else
        return write_png;
    nf_error_locate(err, path, 0, 0);
    return NULL;
}

bool maze_export(const maze_recipe *recipe, const char *path, bool with_solution, nf_error *err) {
    writer *write = maze_check_recipe(recipe, err) ? choose_writer(recipe, path, err) : NULL;
    if (!write || !nf_file_check_output(path, err)) return false;
    maze_grid grid = maze_generate(recipe, err);
    bool written =
        grid.cells && (!with_solution || maze_solve(&grid, err)) && write(&grid, recipe, path, err);
    maze_grid_free(&grid);
    return written;
}
