// The view from above.
#include "view/view.h"

// With fewer pixels to the cell, tiles give way to the chart.
#define LEAST_TILE_PIXELS 13.0f
#define MOST_TILES 12000.0f

static float zoom_of(const maze_scene *scene) { return scene->view->motion.camera.zoom; }

static void put(const maze_scene *scene, maze_sprite sprite, maze_spot spot, float size, float radians,
                nf_color tint) {
    nf_canvas_sprite(scene->canvas, &(nf_sprite){.sheet = scene->view->assets.sprites,
                                                 .frame = sprite,
                                                 .position = maze_camera_place(scene, spot),
                                                 .extent = nf_given_xy(size, size),
                                                 .pivot = {0.5f, 0.5f},
                                                 .radians = radians,
                                                 .tint = tint});
}

static const nf_color PLAIN = {1, 1, 1, 1};

// One quad under a repeating texture, in place of a sprite for each cell.
static void draw_ground(const maze_scene *scene, maze_span span, nf_texture texture, nf_color tint) {
    nf_vec2 low = maze_camera_place(scene, (maze_spot){span.left, span.top}),
            high = maze_camera_place(scene, (maze_spot){span.right, span.bottom});
    nf_vec2 uv = {(float)(span.left % MAZE_FLOOR_CELLS), (float)(span.top % MAZE_FLOOR_CELLS)};
    static const uint8_t order[] = {0, 1, 3, 0, 3, 2};
    nf_vertex vertices[NF_COUNT(order)];
    for (size_t i = 0; i < NF_COUNT(order); i++) {
        bool right = order[i] & 1, bottom = order[i] & 2;
        vertices[i] =
            (nf_vertex){.position = {(right ? high.x : low.x) * scene->scale,
                                     (bottom ? high.y : low.y) * scene->scale, 0.5f},
                        .uv = {(uv.x + (float)(right * (span.right - span.left))) / MAZE_FLOOR_CELLS,
                               (uv.y + (float)(bottom * (span.bottom - span.top))) / MAZE_FLOOR_CELLS}};
    }
    nf_material ground = {.diffuse = tint, .shading = NF_SHADING_UNLIT, .stages = {{.texture = texture}}};
    nf_device_draw(scene->game->device, &(nf_draw_desc){.vertices = vertices,
                                                        .count = NF_COUNT(vertices),
                                                        .material = &ground,
                                                        .screen_space = true});
}

// Dimmed, so that the maze stands out from it.
static void draw_land(const maze_scene *scene) {
    maze_spot first = maze_camera_spot(scene, (nf_vec2){0}), last = maze_camera_spot(scene, scene->size);
    maze_span all = {(int32_t)floor(first.x), (int32_t)floor(first.y), (int32_t)ceil(last.x),
                     (int32_t)ceil(last.y)};
    nf_color dim = nf_color_lerp(nf_color_hex(scene->look->shade), PLAIN, 0.36f);
    draw_ground(scene, all, scene->scenery->land, dim);
    for (int32_t y = all.top; y < all.bottom; y++)
        for (int32_t x = all.left; x < all.right; x++)
            put(scene, MAZE_SPRITE_ORNAMENT + scene->round->plan.world, (maze_spot){x + 0.5, y + 0.5},
                0.2f * maze_landmark_size(scene, x, y) * zoom_of(scene), 0, nf_color_lerp(dim, PLAIN, 0.35f));
}

static void draw_lines(const maze_scene *scene, maze_span span) {
    const maze_round *round = scene->round;
    for (int32_t y = span.top; y < span.bottom; y++)
        for (int32_t x = span.left; x < span.right; x++) {
            uint32_t cell = maze_cell_at(scene->grid, x, y);
            uint32_t walked = scene->game->settings[MAZE_SET_TRAIL] ? round->marks[cell] & MAZE_WALKED : 0;
            uint32_t route = round->shows_solution ? maze_route_sides(scene->grid, cell) : 0;
            nf_vec2 at = maze_camera_place(scene, (maze_spot){x + 0.5, y + 0.5});
            maze_draw_arms(scene->canvas, at, zoom_of(scene), walked, 0.13f,
                           maze_tint(scene->look->trail, 0.8f));
            maze_draw_arms(scene->canvas, at, zoom_of(scene), route, 0.24f, PLAIN);
            maze_draw_arms(scene->canvas, at, zoom_of(scene), route, 0.15f, nf_color_hex(MAZE_BLUE));
        }
}

static void draw_litter(const maze_scene *scene, maze_span span) {
    for (int32_t y = span.top; y < span.bottom; y++)
        for (int32_t x = span.left; x < span.right; x++) {
            uint32_t bits = maze_scatter(scene, x, y) >> 8;
            if (bits % 8 == 0)
                put(scene, MAZE_SPRITE_LITTER + scene->round->plan.world,
                    (maze_spot){x + 0.3 + (bits >> 4 & 3) * 0.13, y + 0.36 + (bits >> 6 & 3) * 0.1},
                    0.36f * zoom_of(scene), 0, PLAIN);
        }
}

// Only as much of the tile as its walls cover, since clear texels cost as much to draw as any.
static void draw_post(const maze_scene *scene, int32_t x, int32_t y) {
    uint32_t walls = maze_walls_at_post(scene->grid, x, y), column = walls % MAZE_TILE_COLUMNS,
             row = walls / MAZE_TILE_COLUMNS;
    float reach[MAZE_NO_SIDE], texel = zoom_of(scene) / MAZE_TILE;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        reach[side] = walls >> side & 1 ? MAZE_TILE / 2.0f : MAZE_POST_REACH[side];
    nf_vec2 size = {reach[MAZE_WEST] + reach[MAZE_EAST], reach[MAZE_NORTH] + reach[MAZE_SOUTH]};
    nf_rect source = {((float)column + 0.5f) * MAZE_TILE_PITCH - reach[MAZE_WEST],
                      ((float)row + 0.5f) * MAZE_TILE_PITCH - reach[MAZE_NORTH], size.x, size.y};
    nf_canvas_sprite(scene->canvas,
                     &(nf_sprite){.sheet = scene->scenery->walls,
                                  .source = source,
                                  .position = maze_camera_place(scene, (maze_spot){x, y}),
                                  .extent = nf_given_vec2(nf_vec2_scale(size, texel)),
                                  .pivot = {reach[MAZE_WEST] / size.x, reach[MAZE_NORTH] / size.y}});
}

static void draw_walls(const maze_scene *scene, maze_span span) {
    float zoom = zoom_of(scene);
    for (int32_t y = span.top; y <= span.bottom; y++)
        for (int32_t x = span.left; x <= span.right; x++) draw_post(scene, x, y);
    for (int32_t y = span.top; y <= span.bottom; y++)
        for (int32_t x = span.left; x <= span.right; x++) {
            if (!maze_has_ornament(scene, x, y)) continue;
            if (scene->round->plan.world == MAZE_NIGHT)
                put(scene, MAZE_SPRITE_GLOW, (maze_spot){x, y - 0.1}, 3.4f * zoom, 0,
                    maze_tint(0xFFB860, 0.42f + 0.04f * nf_sinf(7 * scene->seconds + (float)(x + 2 * y))));
            put(scene, MAZE_SPRITE_ORNAMENT + scene->round->plan.world, (maze_spot){x, y - 0.22},
                0.52f * zoom, 0, PLAIN);
        }
}

// The backtracker's stack, or the walk that Wilson's is on.
static void draw_carver(const maze_scene *scene) {
    enum { MOST_STEPS = 4000 };
    const maze_carver *carver = &scene->round->carver;
    const maze_grid *grid = scene->grid;
    bool is_stack = carver->algorithm == MAZE_BACKTRACKER;
    uint32_t cell = is_stack ? carver->head : carver->start, end = is_stack ? carver->root : carver->head;
    for (uint32_t step = 0; (is_stack || carver->walking) && cell != end && step < MOST_STEPS; step++) {
        uint32_t next = maze_follow(grid, cell);
        nf_vec2 a = maze_camera_place(scene, maze_middle(grid, cell)),
                b = maze_camera_place(scene, maze_middle(grid, next));
        float half = nf_max(0.1f * zoom_of(scene), 0.5f);
        nf_canvas_rect(scene->canvas,
                       (nf_rect){nf_min(a.x, b.x) - half, nf_min(a.y, b.y) - half,
                                 fabsf(a.x - b.x) + 2 * half, fabsf(a.y - b.y) + 2 * half},
                       nf_color_hex(0x2FA8FF));
        cell = next;
    }
    float size = nf_max(zoom_of(scene), 20);
    put(scene, MAZE_SPRITE_GLOW, maze_middle(grid, carver->head), 2.6f * size, 0, nf_color_hex(MAZE_GOLD));
    put(scene, MAZE_SPRITE_SPARK, maze_middle(grid, carver->head), 0.9f * size, 5 * scene->seconds, PLAIN);
}

static void draw_hint(const maze_scene *scene) {
    const maze_grid *grid = scene->grid;
    uint32_t cell = scene->round->runner.cell;
    for (uint32_t step = 0; scene->round->hint_ticks && step < MAZE_HINT_CELLS && cell != maze_exit(grid);
         step++) {
        maze_side side = maze_way(grid, cell);
        maze_spot at = maze_shifted(maze_middle(grid, cell), nf_vec2_scale(maze_side_vector(side), 0.5f));
        put(scene, MAZE_SPRITE_ARROW, at, 0.6f * zoom_of(scene), (float)side * NF_PIF / 2,
            maze_tint(MAZE_GOLD, maze_hint_strength(scene, step)));
        cell = maze_follow(grid, cell);
    }
}

// It fills its cell's floor, so that it shows round the fox.
static void draw_mat(const maze_scene *scene, maze_spot spot) {
    float size = nf_max(zoom_of(scene), 28);
    nf_vec2 at = maze_camera_place(scene, spot);
    nf_canvas_panel(scene->canvas, &(nf_panel){.rect = {at.x - 0.37f * size, at.y - 0.33f * size,
                                                        0.74f * size, 0.64f * size},
                                               .color = nf_color_hex(MAZE_RED),
                                               .radius = 0.12f * size,
                                               .border = 0.03f * size,
                                               .border_color = nf_color_hex(0x8E1A16)});
    nf_canvas_panel(scene->canvas, &(nf_panel){.rect = {at.x - 0.28f * size, at.y - 0.24f * size,
                                                        0.56f * size, 0.46f * size},
                                               .radius = 0.06f * size,
                                               .border = 0.025f * size,
                                               .border_color = nf_color_hex(0xFFD9B0)});
}

// These never shrink out of sight.
static void draw_goals(const maze_scene *scene) {
    const maze_round *round = scene->round;
    float size = nf_max(zoom_of(scene), 22), cell = size / zoom_of(scene);
    maze_spot exit = maze_middle(scene->grid, maze_exit(scene->grid));
    put(scene, MAZE_SPRITE_GLOW, exit, (2 + 0.25f * nf_sinf(3 * scene->seconds)) * size, 0,
        maze_tint(MAZE_RED, 0.75f));
    draw_mat(scene, maze_middle(scene->grid, 0));
    draw_mat(scene, exit);
    exit = maze_shifted(exit, (nf_vec2){-0.12f * cell, 0.08f * cell});
    nf_canvas_sprite(
        scene->canvas,
        &(nf_sprite){.sheet = scene->view->assets.sprites,
                     .frame = MAZE_SPRITE_FLAG,
                     .position = maze_camera_place(scene, exit),
                     .extent = nf_given_xy(size * (0.8f + 0.04f * nf_sinf(5 * scene->seconds)), 0.95f * size),
                     .pivot = {0.17f, 0.92f}});
    for (uint32_t i = 0; i < round->gem_count; i++) {
        if (round->gems[i].taken) continue;
        maze_spot at = maze_middle(scene->grid, round->gems[i].cell);
        put(scene, MAZE_SPRITE_GLOW, at, 1.5f * size, 0, maze_tint(MAZE_VIOLET, 0.7f));
        at.y += cell * (0.05f * nf_sinf(3 * scene->seconds + (float)i) - 0.04f);
        put(scene, MAZE_SPRITE_GEM, at, 0.54f * size, 0, PLAIN);
        float twinkle = nf_max(nf_sinf(2.2f * scene->seconds + 2 * (float)i) - 0.6f, 0);
        put(scene, MAZE_SPRITE_SPARK, maze_shifted(at, (nf_vec2){0.14f * cell, -0.14f * cell}),
            twinkle * size, 0, PLAIN);
    }
}

static void draw_runner(const maze_scene *scene) {
    const maze_runner *runner = &scene->round->runner;
    float size = nf_max(0.92f * zoom_of(scene), 22);
    nf_vec2 at = maze_camera_place(scene, scene->runner);
    if (runner->has_goal)
        nf_canvas_arc(scene->canvas, maze_camera_place(scene, maze_middle(scene->grid, runner->goal)),
                      0.24f * size, 0, 2 * NF_PIF, 0.07f * size, PLAIN);
    // A ring closes in on the fox, to find it in a new maze.
    float age = scene->view->motion.age;
    if (age < 0.7f && !scene->game->is_paused)
        nf_canvas_arc(scene->canvas, at, size * (0.6f + 5 * (0.7f - age) * (0.7f - age)), 0, 2 * NF_PIF, 3,
                      maze_tint(0xFFFFFF, nf_min(4 * (0.7f - age), 0.9f)));
    maze_draw_fox(scene->canvas, scene->view->assets.sprites, maze_pose_fox(scene, runner->facing),
                  (nf_vec2){at.x, at.y + 0.28f * size}, size);
}

static void draw_particles(const maze_scene *scene) {
    for (nf_particle one = {0}; nf_particles_next(scene->view->particles, &one);)
        put(scene, (maze_sprite)one.sprite.frame,
            maze_shifted(maze_particle_spot(scene, &one), (nf_vec2){0, -0.6f * one.height}),
            one.sprite.extent.value.x * nf_max(zoom_of(scene), 30), 0, one.sprite.tint);
}

static void draw_motes(const maze_scene *scene) {
    enum { MOTES = 36, UNITS_PER_CELL = 90 };
    nf_random random = nf_random_seeded(1);
    for (uint32_t i = 0; i < MOTES; i++) {
        float depth = nf_random_between(&random, 0.5f, 1.3f),
              travel = UNITS_PER_CELL * depth * scene->seconds;
        float x = nf_random_between(&random, 0, scene->size.x) + scene->look->drift.x * travel +
                  14 * nf_sinf(depth * scene->seconds + (float)i);
        float y = nf_random_between(&random, 0, scene->size.y) + scene->look->drift.y * travel;
        nf_vec2 at = {x - scene->size.x * floorf(x / scene->size.x),
                      y - scene->size.y * floorf(y / scene->size.y)};
        nf_canvas_sprite(scene->canvas, &(nf_sprite){.sheet = scene->view->assets.sprites,
                                                     .frame = MAZE_SPRITE_GLOW,
                                                     .position = at,
                                                     .extent = nf_given_xy(13 * depth, 13 * depth),
                                                     .pivot = {0.5f, 0.5f},
                                                     .tint = maze_tint(scene->look->motes, 0.9f)});
    }
}

static void draw_tiles(const maze_scene *scene, maze_span span) {
    const maze_round *round = scene->round;
    draw_land(scene);
    draw_ground(scene, span, scene->scenery->floor, PLAIN);
    draw_litter(scene, span);
    if (!round->carving) draw_lines(scene, span);
    draw_walls(scene, span);
    if (round->carving || round->plan.fog) maze_draw_darkness(scene);
}

void maze_draw_above(const maze_scene *scene) {
    maze_span span = maze_camera_span(scene);
    nf_canvas_begin(scene->canvas, &(nf_canvas_view){.size = scene->size,
                                                     .target = scene->game->target,
                                                     .clear = true,
                                                     .clear_color = nf_color_hex(scene->look->shade)});
    float cells = scene->size.x * scene->size.y / (zoom_of(scene) * zoom_of(scene));
    if (zoom_of(scene) * scene->scale >= LEAST_TILE_PIXELS && cells <= MOST_TILES)
        draw_tiles(scene, span);
    else
        maze_draw_chart(scene);
    draw_goals(scene);
    draw_particles(scene);
    if (scene->round->carving) {
        draw_carver(scene);
    } else {
        draw_hint(scene);
        draw_runner(scene);
    }
    draw_motes(scene);
    nf_canvas_end(scene->canvas, NULL);
}
