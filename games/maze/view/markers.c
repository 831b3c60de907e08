// What is drawn in 3D as sprites: the trail, hints, beams of light, the fox and particles.
#include "view/inside.h"

static const nf_color PLAIN = {1, 1, 1, 1};

// A sprite that lies on the floor with its top towards `side`.
static void lay(maze_stage *stage, maze_sprite sprite, maze_spot spot, maze_side side, float size,
                nf_color color) {
    nf_vec2 way = nf_vec2_scale(maze_side_vector(side), size / 2);
    maze_quad_add(stage, sprite, maze_stage_point(stage, spot, 0.03f), (nf_vec3){-way.y, 0, -way.x},
                  (nf_vec3){way.x, 0, -way.y}, color);
}

static maze_spot towards(const maze_grid *grid, uint32_t cell, maze_side side, float cells) {
    return maze_shifted(maze_middle(grid, cell), nf_vec2_scale(maze_side_vector(side), cells));
}

static void lay_trail(maze_stage *stage) {
    enum { REACH = 6 };
    const maze_scene *scene = stage->scene;
    int32_t column = (int32_t)scene->runner.x, row = (int32_t)scene->runner.y;
    maze_span span = maze_span_within(
        scene->grid, (maze_span){column - REACH, row - REACH, column + REACH + 1, row + REACH + 1});
    for (int32_t y = span.top; y < span.bottom; y++)
        for (int32_t x = span.left; x < span.right; x++) {
            uint32_t cell = maze_cell_at(scene->grid, x, y);
            for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
                if (!(scene->round->marks[cell] >> side & 1)) continue;
                // Prints go both ways, since a mark does not say which way it was walked.
                nf_vec2 aside = nf_vec2_scale(maze_side_vector((maze_side)((side + 1) % 4)), 0.045f);
                lay(stage, MAZE_SPRITE_PAW, maze_shifted(towards(scene->grid, cell, side, 0.25f), aside),
                    side, 0.46f, maze_tint(scene->look->trail, 0.85f));
            }
        }
    maze_quads_draw(stage, NF_BLEND_ALPHA);
}

static void lay_arrows(maze_stage *stage) {
    enum { SOLUTION_CELLS = 60 };
    const maze_scene *scene = stage->scene;
    const maze_round *round = scene->round;
    uint32_t cell = round->runner.cell, count = round->hint_ticks ? MAZE_HINT_CELLS : 0;
    if (round->shows_solution) count = SOLUTION_CELLS;
    for (uint32_t step = 0; step < count && cell != maze_exit(scene->grid);
         step++, cell = maze_follow(scene->grid, cell)) {
        maze_side side = maze_way(scene->grid, cell);
        nf_color color = round->shows_solution ? nf_color_hex(0x4FA8FF)
                                               : maze_tint(MAZE_GOLD, maze_hint_strength(scene, step));
        for (uint32_t half = 0; half < 2; half++)
            lay(stage, MAZE_SPRITE_ARROW,
                towards(scene->grid, cell, side, 0.5f * (float)half + 0.04f * nf_sinf(5 * scene->seconds)),
                side, 1, color);
    }
}

// A far beam is drawn nearer and smaller, so that it shows from anywhere.
static void raise_beam(maze_stage *stage, uint32_t cell, float width, float height, nf_color color) {
    const float farthest = 60;
    nf_vec3 eye = stage->camera.eye,
            away = nf_vec3_sub(maze_stage_point(stage, maze_middle(stage->scene->grid, cell), eye.y), eye);
    float distance = nf_vec3_length(away);
    nf_vec3 middle = nf_vec3_add_scaled(eye, away, farthest / nf_max(distance, farthest));
    middle.y = 0.3f * height;
    color.a *= nf_ease((distance - 2) / 6);
    maze_quad_add(stage, MAZE_SPRITE_GLOW, middle, nf_vec3_scale(stage->right, width),
                  (nf_vec3){0, height, 0}, color);
}

static void raise_fox(maze_stage *stage) {
    const maze_scene *scene = stage->scene;
    const float size = 2.3f;
    nf_color color = nf_color_fade(PLAIN, nf_ease(4 * scene->view->motion.lift - 0.6f));
    float yaw = scene->round->first_person ? scene->round->runner.yaw
                                           : (float)scene->round->runner.facing * NF_PIF / 2;
    maze_fox_pose pose = maze_pose_fox(
        scene, (maze_side)((int32_t)roundf(nf_wrap_angle(yaw - stage->yaw) / (NF_PIF / 2) + 4) % 4));
    lay(stage, MAZE_SPRITE_GLOW, scene->runner, MAZE_NORTH, size, (nf_color){0, 0, 0, 0.8f * color.a});
    nf_vec3 feet = maze_stage_point(stage, scene->runner, 0.35f + pose.hop * size);
    // It leans back less than the camera does, or its head would pass through the wall behind it.
    nf_vec3 up = nf_vec3_normalize(nf_vec3_add(stage->up, (nf_vec3){0, 0.6f, 0}));
    for (uint32_t part = 0; part < 2; part++) {
        bool is_tail = part == (pose.sprite == MAZE_FOX_BACK);
        float turn = is_tail ? pose.wag : pose.lean, half = size * (is_tail ? 0.33f : 0.5f);
        nf_vec3 tall =
            nf_vec3_add_scaled(nf_vec3_scale(up, half * nf_cosf(turn)), stage->right, half * nf_sinf(turn));
        nf_vec3 wide =
            nf_vec3_add_scaled(nf_vec3_scale(up, -half * nf_sinf(turn)), stage->right, half * nf_cosf(turn));
        nf_vec3 middle =
            nf_vec3_add_scaled(nf_vec3_add_scaled(feet, up, is_tail ? 0.13f * size : 0), tall, 0.9f);
        maze_quad_add(stage, is_tail ? MAZE_FOX_TAIL : pose.sprite, middle,
                      nf_vec3_scale(wide, pose.flipped ? -1 : 1), tall, color);
    }
}

// Nothing may come so near the eye as to fill the picture.
static void float_speck(maze_stage *stage, maze_sprite sprite, nf_vec3 at, float size, nf_color color) {
    float depth = nf_vec3_dot(nf_vec3_sub(at, stage->camera.eye), stage->ahead);
    if (depth > 0.3f) maze_quad_face(stage, sprite, at, nf_min(size, 0.12f * depth), color);
}

static void float_specks(maze_stage *stage) {
    enum { MOTES = 90 };
    const maze_scene *scene = stage->scene;
    for (nf_particle one = {0}; nf_particles_next(scene->view->particles, &one);) {
        nf_vec3 at = maze_stage_point(stage, maze_particle_spot(scene, &one),
                                      0.4f + one.height * MAZE_CELL_METRES / 2);
        float_speck(stage, (maze_sprite)one.sprite.frame, at, 2 * one.sprite.extent.value.x, one.sprite.tint);
    }
    const float room = 4 * MAZE_CELL_METRES, tall = 6, travel = MAZE_CELL_METRES * scene->seconds;
    nf_random random = nf_random_seeded(2);
    nf_vec3 eye = stage->camera.eye;
    for (uint32_t i = 0; i < MOTES; i++) {
        float x = nf_random_between(&random, 0, room) + scene->look->drift.x * travel;
        float y = nf_random_between(&random, 0, tall) - scene->look->drift.y * travel;
        float z = nf_random_between(&random, 0, room) + 0.4f * nf_sinf(scene->seconds + (float)i);
        nf_vec3 at = {eye.x + remainderf(x - eye.x, room), tall / 2 + remainderf(y, tall),
                      eye.z + remainderf(z - eye.z, room)};
        float_speck(stage, MAZE_SPRITE_GLOW, at, 0.13f, nf_color_hex(scene->look->motes));
    }
}

static void light_lanterns(maze_stage *stage) {
    for (int32_t y = stage->span.top; y <= stage->span.bottom; y++)
        for (int32_t x = stage->span.left; x <= stage->span.right; x++)
            if (maze_has_ornament(stage->scene, x, y))
                maze_quad_face(stage, MAZE_SPRITE_GLOW,
                               maze_stage_point(stage, (maze_spot){x, y}, MAZE_LANTERN_METRES), 2,
                               maze_tint(0xFFB050, 0.75f));
}

void maze_draw_markers(maze_stage *stage) {
    const maze_scene *scene = stage->scene;
    const maze_round *round = scene->round;
    uint32_t exit = maze_exit(scene->grid);
    lay(stage, MAZE_SPRITE_PAD, maze_middle(scene->grid, 0), MAZE_NORTH, 2, PLAIN);
    lay(stage, MAZE_SPRITE_PAD, maze_middle(scene->grid, exit), MAZE_NORTH, 2, PLAIN);
    if (scene->game->settings[MAZE_SET_TRAIL]) lay_trail(stage);
    lay_arrows(stage);
    raise_beam(stage, exit, 1.7f, 46, maze_tint(0xFF3A30, 0.85f));
    for (uint32_t i = 0; i < round->gem_count; i++) {
        if (round->gems[i].taken) continue;
        raise_beam(stage, round->gems[i].cell, 0.6f, 13, maze_tint(MAZE_VIOLET, 0.85f));
        lay(stage, MAZE_SPRITE_GLOW, maze_middle(scene->grid, round->gems[i].cell), MAZE_NORTH, 2.6f,
            maze_tint(MAZE_VIOLET, 0.8f));
    }
    raise_fox(stage);
    maze_quads_draw(stage, NF_BLEND_ALPHA);
    float_specks(stage);
    maze_quads_draw(stage, NF_BLEND_ALPHA);
    if (round->plan.world == MAZE_NIGHT) light_lanterns(stage);
    maze_quads_draw(stage, NF_BLEND_ADD);
}
