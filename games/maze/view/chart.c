// Pictures with a texel for each cell, wall and post in view. Past the texture's size they skip
// places, so that the cost is the same for any maze.
#include "view/view.h"

typedef nf_rgba painter(const maze_scene *scene, const nf_rgba *inks, int32_t x, int32_t y);

// Places count cells and walls alike: cell x, y is place 2x + 1, 2y + 1.
typedef struct {
    nf_image image;
    int32_t stride;    // Places to the texel.
    int32_t left, top; // In texels from the maze's corner.
} chart;

static chart paint_places(const maze_scene *scene, painter *paint, const nf_rgba *inks) {
    maze_span span = maze_camera_span(scene);
    int32_t across = 2 * (span.right - span.left) / (MAZE_CHART_WIDTH - 2),
            down = 2 * (span.bottom - span.top) / (MAZE_CHART_HEIGHT - 2);
    // An odd stride meets cells and walls in turn, so the picture keeps the grain of a maze.
    int32_t stride = ((across > down ? across : down) + 1) | 1;
    int32_t left = 2 * span.left / stride, right = 2 * span.right / stride, top = 2 * span.top / stride,
            bottom = 2 * span.bottom / stride;
    nf_rgba *first = scene->view->assets.chart_pixels.pixels, *texel = first;
    for (int32_t y = top; y <= bottom; y++)
        for (int32_t x = left; x <= right; x++) *texel++ = paint(scene, inks, x * stride, y * stride);
    return (chart){{(uint32_t)(right - left + 1), (uint32_t)(bottom - top + 1), first}, stride, left, top};
}

static void show(const maze_scene *scene, const chart *self, bool is_sharp) {
    nf_texture texture = scene->view->assets.chart;
    if (!nf_texture_update(scene->game->device, texture, 0, 0, &self->image, NULL)) return;
    float pitch = (float)self->stride * scene->view->motion.camera.zoom / 2;
    nf_rect source = {0, 0, (float)self->image.width, (float)self->image.height};
    nf_vec2 corner = maze_camera_place(
        scene, (maze_spot){(self->left - 0.5) * self->stride / 2, (self->top - 0.5) * self->stride / 2});
    nf_canvas_sprite(scene->canvas, &(nf_sprite){.sheet = {.texture = texture, .pixel_art = is_sharp},
                                                 .source = source,
                                                 .position = corner,
                                                 .extent = nf_given_xy(nf_max(source.width * pitch, 2),
                                                                       nf_max(source.height * pitch, 2))});
}

// A stride would skip most of a thin solution. One that is longer than this is thick enough without.
static void trace_route(const maze_scene *scene, chart *self, nf_rgba color) {
    enum { MOST_STEPS = 200000 };
    const maze_grid *grid = scene->grid;
    uint32_t cell = scene->round->runner.cell;
    int32_t column = maze_column(grid, cell), row = maze_row(grid, cell);
    for (uint32_t step = 0; step < MOST_STEPS && cell != maze_exit(grid); step++) {
        uint32_t x = (uint32_t)((2 * column + 1) / self->stride - self->left),
                 y = (uint32_t)((2 * row + 1) / self->stride - self->top);
        if (x < self->image.width && y < self->image.height)
            self->image.pixels[y * self->image.width + x] = color;
        column += maze_side_x(maze_way(grid, cell));
        row += maze_side_y(maze_way(grid, cell));
        cell = maze_follow(grid, cell);
    }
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
    chart self = paint_places(scene, paint_chart, inks);
    if (self.stride > 1 && scene->round->shows_solution && !scene->round->carving)
        trace_route(scene, &self, inks[ROUTE]);
    show(scene, &self, scene->view->motion.camera.zoom * scene->scale > 6);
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
    chart self = paint_places(scene, paint_darkness, &dark);
    show(scene, &self, false);
}
