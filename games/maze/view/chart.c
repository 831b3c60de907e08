// Pictures with a texel for each cell, wall and post in view. Past the texture's size they take every
// second cell, or every third, so that the cost is the same for any maze.
#include "view/view.h"

typedef nf_rgba painter(const maze_scene *scene, const nf_rgba *inks, int32_t x, int32_t y);

// Places count cells and walls alike: cell x, y is place 2x + 1, 2y + 1.
static void draw_places(const maze_scene *scene, painter *paint, const nf_rgba *inks, bool is_sharp) {
    maze_assets *assets = &scene->view->assets;
    maze_span span = maze_camera_span(scene);
    int32_t columns = 2 * (span.right - span.left), rows = 2 * (span.bottom - span.top);
    int32_t across = columns / (MAZE_CHART_WIDTH - 2), down = rows / (MAZE_CHART_HEIGHT - 2);
    // An odd stride meets cells and walls in turn, so the picture keeps the grain of a maze.
    int32_t stride = ((across > down ? across : down) + 1) | 1;
    int32_t left = 2 * span.left / stride, top = 2 * span.top / stride;
    nf_image patch = {(uint32_t)(2 * span.right / stride - left + 1),
                      (uint32_t)(2 * span.bottom / stride - top + 1), assets->chart_pixels.pixels};
    nf_rgba *texel = patch.pixels;
    for (int32_t y = top; y < top + (int32_t)patch.height; y++)
        for (int32_t x = left; x < left + (int32_t)patch.width; x++)
            *texel++ = paint(scene, inks, x * stride, y * stride);
    if (!nf_texture_update(scene->game->device, assets->chart, 0, 0, &patch, NULL)) return;
    float pitch = (float)stride * scene->view->motion.camera.zoom / 2;
    nf_vec2 corner =
        maze_camera_place(scene, (maze_spot){(left - 0.5) * stride / 2, (top - 0.5) * stride / 2});
    nf_vec2 size = {nf_max((float)patch.width * pitch, 2), nf_max((float)patch.height * pitch, 2)};
    nf_canvas_sprite(scene->canvas, &(nf_sprite){{assets->chart, .pixel_art = is_sharp},
                                                 .source = {0, 0, (float)patch.width, (float)patch.height},
                                                 corner,
                                                 size});
}

enum { WALL, FLOOR, HIDDEN, TRAIL, ROUTE };

static nf_rgba paint_chart(const maze_scene *scene, const nf_rgba *inks, int32_t x, int32_t y) {
    const maze_round *round = scene->round;
    const maze_grid *grid = scene->grid;
    if (!maze_contains(grid, x / 2, y / 2)) return inks[WALL];
    uint32_t cell = maze_cell_at(grid, x / 2, y / 2);
    bool is_cell = x & y & 1;
    maze_side side = x & 1 ? MAZE_NORTH : MAZE_WEST;
    bool is_open = is_cell || ((x | y) & 1 && maze_is_open(grid, cell, side));
    if (maze_is_hidden(round, cell)) return inks[HIDDEN];
    if (!is_open) return inks[WALL];
    if (round->carving) return inks[FLOOR];
    if (round->shows_solution &&
        (is_cell ? grid->cells[cell] & MAZE_ON_ROUTE : maze_route_crosses(grid, cell, side)))
        return inks[ROUTE];
    return inks[round->marks[cell] & (is_cell ? MAZE_WALKED : 1 << side) ? TRAIL : FLOOR];
}

static nf_rgba ink(uint32_t rgb, float opacity) { return nf_rgba_from_color(maze_tint(rgb, opacity)); }

void maze_draw_chart(const maze_scene *scene) {
    const maze_look *look = scene->look;
    const nf_rgba inks[] = {ink(look->wall, 1), ink(look->floor, 1), ink(look->shade, 1),
                            ink(scene->game->settings[MAZE_SET_TRAIL] ? look->trail : look->floor, 1),
                            ink(MAZE_BLUE, 1)};
    draw_places(scene, paint_chart, inks, scene->view->motion.camera.zoom * scene->scale > 6);
}

// A wall or a post is in the light if any cell beside it is.
static nf_rgba paint_darkness(const maze_scene *scene, const nf_rgba *inks, int32_t x, int32_t y) {
    const maze_grid *grid = scene->grid;
    nf_rgba dark = inks[0];
    for (int32_t row = (y + 1) / 2 - 1; row <= y / 2; row++)
        for (int32_t column = (x + 1) / 2 - 1; column <= x / 2; column++)
            if (maze_contains(grid, column, row) &&
                !maze_is_hidden(scene->round, maze_cell_at(grid, column, row)))
                dark.a = 0;
    return dark;
}

void maze_draw_darkness(const maze_scene *scene) {
    nf_rgba dark = ink(scene->look->shade, scene->round->carving ? 0.72f : 1);
    draw_places(scene, paint_darkness, &dark, false);
}
