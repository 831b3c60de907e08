// In first person: the map of what has been seen, with north at the top.
#include "view/view.h"

typedef struct {
    const maze_scene *scene;
    nf_rect rect;
    maze_spot corner; // What lies at the rectangle's top left.
    float zoom;
} map;

static double first_line(double runner, uint32_t cells, float shown) {
    return shown >= (float)cells ? (cells - (double)shown) / 2
                                 : fmin(fmax(runner - shown / 2, 0), cells - (double)shown);
}

// Small in a corner, or open in the middle. It shows the whole maze if that can be read, or else scrolls.
static map lay_out(const maze_scene *scene) {
    const float margin = 22, least_zoom = 13, most_zoom = 64;
    float open = scene->view->motion.map_size,
          height = scene->size.y - MAZE_TOP_BAR - MAZE_BOTTOM_BAR - 2 * margin;
    nf_vec2 room =
        nf_vec2_lerp((nf_vec2){nf_min(260, scene->size.x * 0.28f), nf_min(190, height * 0.5f)},
                     (nf_vec2){nf_min(scene->size.x - 2 * margin, 1200), nf_min(height, 900)}, open);
    nf_vec2 cells = {(float)scene->grid->width, (float)scene->grid->height};
    map self = {.scene = scene,
                .zoom = nf_clamp(nf_min(room.x / cells.x, room.y / cells.y), least_zoom,
                                 nf_lerp(30, most_zoom, open))};
    nf_vec2 size = {nf_min(room.x, cells.x * self.zoom), nf_min(room.y, cells.y * self.zoom)};
    self.rect = (nf_rect){nf_lerp(scene->size.x - margin - size.x, (scene->size.x - size.x) / 2, open),
                          MAZE_TOP_BAR + margin + open * (height - size.y) / 2, size.x, size.y};
    self.corner = (maze_spot){first_line(scene->runner.x, scene->grid->width, size.x / self.zoom),
                              first_line(scene->runner.y, scene->grid->height, size.y / self.zoom)};
    return self;
}

static nf_vec2 place_of(const map *self, maze_spot spot) {
    return (nf_vec2){self->rect.x + (float)(spot.x - self->corner.x) * self->zoom,
                     self->rect.y + (float)(spot.y - self->corner.y) * self->zoom};
}

static uint32_t seen_openings(const maze_round *round, uint32_t cell) {
    return maze_is_seen(round, cell) ? round->grid.cells[cell] & MAZE_OPENINGS : 0;
}
static uint32_t walked_sides(const maze_round *round, uint32_t cell) {
    return round->marks[cell] & MAZE_WALKED;
}
static uint32_t route_sides(const maze_round *round, uint32_t cell) {
    return maze_route_sides(&round->grid, cell);
}

static void draw_layer(const map *self, uint32_t (*sides_of)(const maze_round *, uint32_t), float share,
                       uint32_t color) {
    const maze_scene *scene = self->scene;
    int32_t left = (int32_t)self->corner.x, top = (int32_t)self->corner.y;
    maze_span span = maze_span_within(
        scene->grid, (maze_span){left, top, left + 2 + (int32_t)(self->rect.width / self->zoom),
                                 top + 2 + (int32_t)(self->rect.height / self->zoom)});
    for (int32_t y = span.top; y < span.bottom; y++)
        for (int32_t x = span.left; x < span.right; x++)
            maze_draw_arms(scene->canvas, place_of(self, (maze_spot){x + 0.5, y + 0.5}), self->zoom,
                           sides_of(scene->round, maze_cell_at(scene->grid, x, y)), share,
                           nf_color_hex(color));
}

// One that is off the map stays at its edge, to point the way.
static void mark(const map *self, maze_sprite sprite, maze_spot spot, float size, float radians,
                 nf_color tint) {
    nf_vec2 at = place_of(self, spot);
    at = (nf_vec2){nf_clamp(at.x, self->rect.x, self->rect.x + self->rect.width),
                   nf_clamp(at.y, self->rect.y, self->rect.y + self->rect.height)};
    size *= nf_max(self->zoom, 20);
    nf_canvas_sprite(self->scene->canvas, &(nf_sprite){.sheet = self->scene->view->assets.sprites,
                                                       .frame = sprite,
                                                       .position = at,
                                                       .extent = nf_given_xy(size, size),
                                                       .pivot = {0.5f, 0.5f},
                                                       .radians = radians,
                                                       .tint = tint});
}

void maze_draw_minimap(const maze_scene *scene) {
    const float rim = 9;
    const nf_color plain = {1, 1, 1, 1};
    const maze_round *round = scene->round;
    map self = lay_out(scene);
    nf_canvas_panel(scene->canvas,
                    &(nf_panel){.rect = {self.rect.x - rim, self.rect.y - rim, self.rect.width + 2 * rim,
                                         self.rect.height + 2 * rim},
                                .color = maze_tint(scene->look->shade, 0.88f),
                                .radius = 12,
                                .border = 1.5f,
                                .border_color = {1, 1, 1, 0.3f}});
    nf_canvas_set_clip(scene->canvas, &self.rect);
    draw_layer(&self, seen_openings, 0.68f, 0xE9E2CC);
    if (scene->game->settings[MAZE_SET_TRAIL]) draw_layer(&self, walked_sides, 0.2f, 0xF07A1E);
    if (round->shows_solution) draw_layer(&self, route_sides, 0.24f, MAZE_BLUE);
    nf_canvas_set_clip(scene->canvas, NULL);
    for (uint32_t i = 0; i < round->gem_count; i++) {
        maze_spot at = maze_middle(scene->grid, round->gems[i].cell);
        if (!round->gems[i].taken && nf_rect_contains(self.rect, place_of(&self, at)))
            mark(&self, MAZE_SPRITE_GEM, at, 0.6f, 0, plain);
    }
    if (nf_rect_contains(self.rect, place_of(&self, maze_middle(scene->grid, 0))))
        mark(&self, MAZE_SPRITE_PAD, maze_middle(scene->grid, 0), 0.6f, 0, plain);
    mark(&self, MAZE_SPRITE_FLAG, maze_middle(scene->grid, maze_exit(scene->grid)), 0.85f, 0, plain);
    mark(&self, MAZE_SPRITE_ARROW, scene->runner, 0.9f, round->runner.yaw, nf_color_hex(0xFFA030));
}
