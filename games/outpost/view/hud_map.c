// The map of what has been explored, with north up: small in a corner, or large in the middle.
#include "view/view.h"

#define SMALL_CELL 7.0f
#define SMALLEST_CELL 8.0f // A level that would not fit the large map so is scrolled.
#define LARGEST_CELL 24.0f

enum { SMALL_SIDE = 168, LARGE_SIDE = 520 };

typedef struct {
    const op_sheet *sheet;
    const op_world *world;
    nf_rect frame;
    nf_vec3 center; // The place in the world at the frame's middle.
    float cell;     // A cell's side on the screen.
} chart;

static nf_vec2 plot(const chart *map, nf_vec3 place) {
    float scale = map->cell / OP_CELL;
    return (nf_vec2){map->frame.x + map->frame.width / 2 + (place.x - map->center.x) * scale,
                     map->frame.y + map->frame.height / 2 - (place.z - map->center.z) * scale};
}

static bool is_explored(const chart *map, nf_cell cell) {
    return op_level_contains(map->world->level, cell) &&
           map->world->explored[op_cell_index(map->world->level, cell)];
}

static bool shows(const chart *map, nf_vec3 place) {
    return nf_rect_contains(map->frame, plot(map, place)) &&
           is_explored(map, op_cell_at(map->world->level, place));
}

// Zero where nothing is drawn. A false wall looks like a real one, and only a wall's face shows.
static uint32_t color_of(const chart *map, nf_cell cell) {
    static const uint32_t floors[OP_SURFACES] = {0x23364A, 0x2B425A, 0x17587F, 0x4C7C9C, 0x4C9A2A};
    enum { WALL = 0xA9C4D8, COVER = 0x64819A, LIGHTER = 0x080A0A };
    if (!is_explored(map, cell)) return 0;
    const op_level *level = map->world->level;
    op_meaning terrain = op_terrain_at(level, cell);
    if (terrain.role == OP_WALL && terrain.height < 2) return COVER;
    if (terrain.role == OP_WALL) return op_level_neighbour(level, cell, OP_FLOOR) ? WALL : 0;
    uint32_t index = map->world->fixture_at[op_cell_index(level, cell)];
    const op_fixture *fixture = index == OP_NONE ? NULL : &map->world->fixtures[index];
    if (fixture && !fixture->is_opened && (fixture->role == OP_SECRET || fixture->role == OP_AMBUSH))
        return WALL;
    return floors[terrain.kind] + LIGHTER * (uint32_t)nf_clamp(terrain.height * 2, 0, 8);
}

// Neighbours of one colour are drawn as one strip.
static void draw_cells(const chart *map) {
    const op_level *level = map->world->level;
    float reach = map->frame.width / 2 / map->cell * OP_CELL;
    nf_cell first = op_cell_at(level, nf_vec3_add(map->center, (nf_vec3){-reach, 0, reach}));
    nf_cell last = op_cell_at(level, nf_vec3_add(map->center, (nf_vec3){reach, 0, -reach}));
    for (int32_t row = first.row; row <= last.row; row++)
        for (int32_t column = first.column, end; column <= last.column; column = end) {
            uint32_t color = color_of(map, (nf_cell){column, row});
            for (end = column + 1; end <= last.column && color_of(map, (nf_cell){end, row}) == color;) end++;
            nf_vec2 at = plot(map, op_cell_floor(level, (nf_cell){column, row}));
            nf_rect strip = {at.x - map->cell / 2, at.y - map->cell / 2, map->cell * (float)(end - column),
                             map->cell};
            if (color) nf_canvas_rect(map->sheet->canvas, strip, nf_color_hex(color));
        }
}

static void draw_dot(const chart *map, nf_vec3 place, float cells, nf_color color) {
    nf_vec2 at = plot(map, place);
    float side = cells * map->cell;
    nf_canvas_rect(map->sheet->canvas, (nf_rect){at.x - side / 2, at.y - side / 2, side, side}, color);
}

static void draw_things(const chart *map) {
    const op_world *world = map->world;
    nf_canvas *canvas = map->sheet->canvas;
    for (const op_fixture *fixture = world->fixtures; fixture < world->fixtures + world->fixture_count;
         fixture++) {
        nf_vec3 place = nf_box_center(fixture->box);
        if (fixture->is_opened || !shows(map, place)) continue;
        if (fixture->role == OP_PROP) draw_dot(map, place, 0.45f, nf_color_hex(0x64819A));
        if (fixture->role != OP_DOOR) continue;
        draw_dot(map, place, 1, op_dimmed(op_key_color(fixture->kind), 0.45f));
        if (fixture->kind) op_draw_key(canvas, plot(map, place), map->cell * 0.55f, fixture->kind);
    }
    for (const op_pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        op_key key = op_pickup_specs[pickup->kind].key;
        if (pickup->is_present && key) op_draw_key(canvas, plot(map, pickup->position), 8, key);
        if (pickup->is_present && !key && shows(map, pickup->position))
            draw_dot(map, pickup->position, 0.45f, op_pickup_color(pickup->kind));
    }
    bool guards_are_wanted = map->sheet->objective.goal == OP_DESTROY_GUARDS;
    for (const op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (op_is_alive(enemy) && (enemy->state != OP_PATROLLING || (enemy->is_guard && guards_are_wanted)))
            nf_canvas_circle(canvas, plot(map, enemy->body.position),
                             1.5f + 4 * op_enemy_specs[enemy->kind].radius, OP_DANGER);
    if (op_is_endless(world)) return;
    nf_vec2 exit = plot(map, op_cell_floor(world->level, world->level->exit));
    nf_canvas_arc(canvas, exit, 7, 0, 2 * NF_PIF, 2, OP_SAFE);
    nf_canvas_circle(canvas, exit, 3, OP_SAFE);
}

static void draw_player(const chart *map) {
    nf_vec2 at = plot(map, map->sheet->view->camera.eye);
    float yaw = map->sheet->yaw;
    nf_vec2 sight[] = {at, op_polar(at, yaw - 0.7f, 34), op_polar(at, yaw, 38), op_polar(at, yaw + 0.7f, 34)};
    nf_vec2 arrow[] = {op_polar(at, yaw, 8), op_polar(at, yaw + 2.5f, 7), op_polar(at, yaw - 2.5f, 7)};
    nf_canvas_polygon(map->sheet->canvas, sight, NF_COUNT(sight), nf_color_fade(OP_AMBER, 0.16f));
    nf_canvas_polygon(map->sheet->canvas, arrow, NF_COUNT(arrow), OP_AMBER);
}

static void draw_chart(const chart *map, float opacity) {
    nf_canvas *canvas = map->sheet->canvas;
    nf_rect frame = map->frame;
    nf_color backing = OP_SHADE;
    backing.a = opacity;
    nf_canvas_panel(canvas,
                    &(nf_panel){.rect = {frame.x - 5, frame.y - 5, frame.width + 10, frame.height + 10},
                                .color = backing,
                                .radius = 7,
                                .border = 1,
                                .border_color = nf_color_fade(OP_INK, 0.35f)});
    nf_canvas_set_clip(canvas, &frame);
    draw_cells(map);
    draw_things(map);
    draw_player(map);
    nf_canvas_set_clip(canvas, NULL);
}

void op_draw_minimap(const op_sheet *sheet) {
    nf_rect frame = {sheet->screen.x + sheet->screen.width - SMALL_SIDE - 26, sheet->screen.y + 24,
                     SMALL_SIDE, SMALL_SIDE};
    draw_chart(&(chart){sheet, sheet->view->world, frame, sheet->view->camera.eye, SMALL_CELL}, 0.7f);
    nf_text_style style = op_lettering(17, OP_INK, NF_ALIGN_END);
    style.outline = 1.5f;
    nf_canvas_print(sheet->canvas, (nf_vec2){frame.x + SMALL_SIDE, frame.y + SMALL_SIDE + 22}, &style,
                    "Score %u", sheet->view->world->tally.score);
}

static void draw_progress(const op_sheet *sheet, nf_vec2 corner) {
    const op_world *world = sheet->view->world;
    nf_canvas_panel(sheet->canvas, &(nf_panel){.rect = {corner.x, corner.y, 210, 170},
                                               .color = nf_color_fade(OP_SHADE, 1.4f),
                                               .radius = 7});
    nf_canvas_text(sheet->canvas, (nf_vec2){corner.x + 16, corner.y + 14},
                   &(nf_text_style){.size = 20, .color = OP_AMBER, .bold = true, .fit_width = 178},
                   world->level->name);
    nf_text_style style = {.size = 16, .color = OP_INK, .line_spacing = 1.7f};
    nf_canvas_text(sheet->canvas, (nf_vec2){corner.x + 16, corner.y + 50}, &style,
                   "Robots\nSecrets\nTime\nScore");
    style.align = NF_ALIGN_END;
    nf_canvas_print(sheet->canvas, (nf_vec2){corner.x + 194, corner.y + 50}, &style, "%u\n%u of %u\n%s\n%u",
                    world->tally.kills, world->tally.secrets, world->secret_count,
                    nf_ticks_text(world->ticks, 0).text, world->tally.score);
}

void op_draw_map(const op_sheet *sheet) {
    const op_world *world = sheet->view->world;
    nf_vec2 cells = {(float)world->level->terrain.columns, (float)world->level->terrain.rows};
    float fitting = LARGE_SIDE / nf_max(cells.x, cells.y);
    nf_vec3 middle = {(cells.x - 1) * OP_CELL / 2, 0, (cells.y - 1) * OP_CELL / 2};
    nf_rect frame = {sheet->middle.x - LARGE_SIDE / 2.0f, 110, LARGE_SIDE, LARGE_SIDE};
    draw_chart(&(chart){sheet, world, frame, fitting < SMALLEST_CELL ? sheet->view->camera.eye : middle,
                        nf_clamp(fitting, SMALLEST_CELL, LARGEST_CELL)},
               0.88f);
    draw_progress(sheet, (nf_vec2){frame.x + LARGE_SIDE + 14, frame.y - 5});
}
