// The 3D view: in first person, or lifted over the maze for the title and between the views.
#include "view/inside.h"

#include <stdlib.h>

#define EYE_METRES 1.4f

static void aim(maze_stage *stage, nf_vec3 eye, float yaw, float pitch) {
    stage->yaw = yaw;
    stage->right = (nf_vec3){nf_cosf(yaw), 0, -nf_sinf(yaw)};
    stage->ahead = (nf_vec3){nf_sinf(yaw) * nf_cosf(pitch), nf_sinf(pitch), nf_cosf(yaw) * nf_cosf(pitch)};
    stage->up = nf_vec3_cross(stage->ahead, stage->right);
    stage->camera.eye = eye;
    stage->camera.at = nf_vec3_add_scaled(eye, stage->ahead, 10);
}

// It circles the maze, and keeps the fox to the right of the title's menu.
static void aim_at_backdrop(maze_stage *stage) {
    const maze_scene *scene = stage->scene;
    maze_spot follow = scene->view->motion.camera.follow;
    maze_spot at = {nf_lerp((float)scene->grid->width / 2, (float)follow.x, 0.6f),
                    nf_lerp((float)scene->grid->height / 2, (float)follow.y, 0.6f)};
    aim(stage, (nf_vec3){0}, 2.1f + 0.03f * scene->view->motion.age, -0.55f);
    nf_vec3 eye = nf_vec3_add_scaled(maze_stage_point(stage, at, 0), stage->ahead, -28);
    aim(stage, nf_vec3_add_scaled(eye, stage->right, -6), stage->yaw, -0.34f);
    stage->camera.fov_radians = nf_radians(56);
}

static void aim_at_runner(maze_stage *stage) {
    const maze_scene *scene = stage->scene;
    const nf_game *game = scene->game;
    const maze_runner *runner = &scene->round->runner;
    const maze_motion *motion = &scene->view->motion;
    nf_vec2 look = nf_vec2_scale(game->pending_look,
                                 scene->round->first_person ? maze_sensitivity(game) * MAZE_LOOK_SPEED : 0);
    float yaw = runner->yaw - runner->spin * (1 - game->alpha) + look.x;
    float pitch = nf_clamp(runner->pitch - look.y, -MAZE_MAX_PITCH, MAZE_MAX_PITCH),
          lift = nf_ease(motion->lift);
    float bob = game->settings[MAZE_SET_MOTION] ? 0.9f * nf_min(nf_vec2_length(runner->velocity), 0.04f) *
                                                      nf_cosf(2 * NF_PIF * motion->stride)
                                                : 0;
    // It rises before it draws back, to clear the walls. Between the views it ends with north at the top.
    bool is_farewell = scene->round->escaped;
    float height = is_farewell ? 8 : 17, back = (is_farewell ? 10 : 3) * lift * lift;
    yaw = is_farewell ? yaw + lift * (2.4f + 0.12f * motion->cheer) : nf_wrap_angle(yaw) * (1 - lift * lift);
    nf_vec3 eye = maze_stage_point(stage, scene->runner, EYE_METRES + bob + height * lift);
    // At the end it also moves aside, so that the fox cheers beside the result's card.
    float aside = is_farewell ? 9.5f * lift * lift : 0, sine = nf_sinf(yaw), cosine = nf_cosf(yaw);
    aim(stage, nf_vec3_add(eye, (nf_vec3){aside * cosine - back * sine, 0, -aside * sine - back * cosine}),
        yaw, nf_lerp(pitch, is_farewell ? -0.6f : -1.4f, sqrtf(lift)));
    // An upright window keeps the setting from side to side, and a very wide one does not stretch past 130°.
    float half = nf_tanf(nf_radians((float)game->settings[MAZE_SET_FIELD_OF_VIEW]) / 2);
    stage->camera.fov_radians =
        2 * nf_atan2f(nf_min(half / nf_clamp(game->aspect, 0.5f, 1), 2.2f / game->aspect), 1);
}

static maze_stage set_stage(const maze_scene *scene) {
    enum { ORIGIN_STEP = 64 };
    int32_t x = (int32_t)scene->runner.x, y = (int32_t)scene->runner.y;
    maze_stage stage = {scene,
                        scene->game->device,
                        {x - x % ORIGIN_STEP, y - y % ORIGIN_STEP},
                        {.near_z = 0.12f, .far_z = 260}};
    stage.span = maze_span_within(
        scene->grid, (maze_span){x - MAZE_SIGHT, y - MAZE_SIGHT, x + MAZE_SIGHT + 1, y + MAZE_SIGHT + 1});
    (scene->game->is_backdrop ? aim_at_backdrop : aim_at_runner)(&stage);
    return stage;
}

// One pass over the maze's models.
typedef struct {
    const maze_stage *stage;
    nf_frustum frustum;
    nf_model_draw_desc how;
} model_pass;

static void place(const model_pass *pass, const nf_model *model, nf_vec3 at, float turn) {
    nf_mat4 world = turn == 0 ? nf_mat4_translation(at)
                              : nf_mat4_multiply(nf_mat4_rotation_y(turn), nf_mat4_translation(at));
    nf_model_draw_desc how = pass->how;
    how.world = &world;
    nf_model_draw(pass->stage->device, model, &how);
}

// Only the cloth is dyed. It comes after the part that holds the rod and the emblem.
static void hang_banner(const model_pass *pass, nf_vec3 at, float turn, nf_color dye) {
    const nf_model *banner = pass->stage->scene->view->assets.banner;
    nf_mat4 world = nf_mat4_multiply(nf_mat4_rotation_y(turn), nf_mat4_translation(at));
    nf_model_draw_desc how = pass->how;
    how.world = &world;
    for (uint32_t i = 0, count = nf_model_part_count(banner); i < count; i++) {
        nf_model_part part;
        if (i + 1 == count) how.tint = dye;
        if (nf_model_get_part(pass->stage->device, banner, &how, i, &part, NULL))
            nf_device_draw(pass->stage->device, &part.draw);
    }
}

static bool shows(const model_pass *pass, nf_vec3 foot, float radius) {
    return nf_frustum_test_sphere(&pass->frustum, (nf_vec3){foot.x, radius / 2, foot.z}, radius) !=
           NF_OUTSIDE;
}

// Whether the eye can see into a cell: a line of sight never turns back along either axis.
typedef struct {
    bool is_all;
    int32_t x, y; // The eye's cell, which is in the middle.
    bool cells[2 * MAZE_SIGHT + 3][2 * MAZE_SIGHT + 3];
} sight;

static void look_into(sight *seen, const maze_grid *grid, int32_t across, int32_t down) {
    bool *mark = &seen->cells[down + MAZE_SIGHT + 1][across + MAZE_SIGHT + 1];
    if (*mark) return;
    *mark = true;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
        int32_t outwards = across * maze_side_x(side) + down * maze_side_y(side);
        if (outwards >= 0 && outwards < MAZE_SIGHT &&
            maze_is_open(grid, maze_cell_at(grid, seen->x + across, seen->y + down), side))
            look_into(seen, grid, across + maze_side_x(side), down + maze_side_y(side));
    }
}

// Whether one of the four cells round the post is in sight.
static bool sees_post(const sight *seen, int32_t x, int32_t y) {
    int32_t column = x - seen->x + MAZE_SIGHT, row = y - seen->y + MAZE_SIGHT;
    return seen->is_all || seen->cells[row][column] || seen->cells[row][column + 1] ||
           seen->cells[row + 1][column] || seen->cells[row + 1][column + 1];
}

static void draw_corner(const model_pass *pass, const sight *seen, int32_t x, int32_t y) {
    static const uint32_t cloths[] = {0x2F7BE0, 0xF2B62E, 0x2FB8A0, 0x8A5FE0, 0xF07AB0, 0xF07A2E};
    const maze_scene *scene = pass->stage->scene;
    const maze_scenery *scenery = scene->scenery;
    nf_vec3 at = maze_stage_point(pass->stage, (maze_spot){x, y}, 0);
    if (!shows(pass, at, MAZE_CELL_METRES + 1)) return;
    bool has_ornament = maze_has_ornament(scene, x, y), is_seen = sees_post(seen, x, y);
    bool is_near = abs(x - seen->x) < 4 && abs(y - seen->y) < 4; // Its top may show over a wall.
    if (has_ornament) place(pass, scenery->ornament, at, 0);
    if (has_ornament || is_seen || is_near) place(pass, scenery->post, at, 0);
    uint32_t walls = is_seen || is_near ? maze_walls_at_post(scene->grid, x, y) : 0,
             bits = maze_scatter(scene, x, y) >> 8;
    for (maze_side side = MAZE_EAST; side <= MAZE_SOUTH; side++, bits >>= 12) {
        if (!(walls >> side & 1)) continue;
        nf_vec3 middle = maze_stage_point(
            pass->stage, maze_shifted((maze_spot){x, y}, nf_vec2_scale(maze_side_vector(side), 0.5f)), 0);
        float turn = side == MAZE_SOUTH ? NF_PIF / 2 : 0;
        place(pass, scenery->wall, middle, turn);
        if (bits % 8 == 0 && !pass->how.material)
            hang_banner(pass, middle, turn, nf_color_hex(cloths[bits / 8 % NF_COUNT(cloths)]));
    }
}

// The world's ornament, grown large, stands about on the land outside.
static void draw_grounds(const model_pass *pass) {
    enum { DEPTH = 6 };
    const maze_stage *stage = pass->stage;
    for (int32_t y = stage->span.top - DEPTH; y < stage->span.bottom + DEPTH; y++)
        for (int32_t x = stage->span.left - DEPTH; x < stage->span.right + DEPTH; x++) {
            float size = maze_landmark_size(stage->scene, x, y);
            nf_vec3 at = maze_stage_point(stage, (maze_spot){x + 0.5, y + 0.5}, 0);
            if (size == 0 || !shows(pass, at, 2 * size)) continue;
            at.y = -size * MAZE_POST_METRES;
            nf_mat4 world = nf_mat4_compose((nf_vec3){size, size, size}, nf_quat_identity(), at);
            nf_model_draw_desc how = pass->how;
            how.world = &world;
            nf_model_draw(stage->device, stage->scene->scenery->ornament, &how);
        }
}

static void draw_models(const model_pass *pass, const sight *seen) {
    const maze_stage *stage = pass->stage;
    const maze_scene *scene = stage->scene;
    const maze_round *round = scene->round;
    for (int32_t y = stage->span.top; y <= stage->span.bottom; y++)
        for (int32_t x = stage->span.left; x <= stage->span.right; x++) draw_corner(pass, seen, x, y);
    draw_grounds(pass);
    nf_vec3 exit = maze_stage_point(stage, maze_middle(scene->grid, maze_exit(scene->grid)), 0);
    if (shows(pass, exit, 8)) place(pass, scene->view->assets.pavilion, exit, 0);
    model_pass glowing = *pass;
    glowing.how.glow = nf_color_hex(0x605070);
    for (uint32_t i = 0; i < round->gem_count; i++) {
        nf_vec3 at = maze_stage_point(stage, maze_middle(scene->grid, round->gems[i].cell),
                                      1 + 0.1f * nf_sinf(2.5f * scene->seconds));
        if (!round->gems[i].taken && shows(pass, at, 2))
            place(&glowing, scene->view->assets.gem, at, 1.8f * scene->seconds);
    }
}

static nf_shadow cast_shadows(const maze_stage *stage, const sight *seen) {
    const maze_scene *scene = stage->scene;
    float side = nf_lerp(38, 80, nf_ease(scene->view->motion.lift)), texel = side / MAZE_SHADOW_SIDE;
    nf_vec3 focus = nf_vec3_add_scaled(stage->camera.eye, stage->ahead, 0.36f * side);
    nf_mat4 view = nf_mat4_look_at(scene->look->to_sun, (nf_vec3){0}, (nf_vec3){0, 1, 0});
    // The map moves by whole texels, so that the shadows' edges hold still.
    nf_vec3 middle = nf_vec3_transform_point((nf_vec3){focus.x, 0, focus.z}, view);
    float left = texel * roundf(middle.x / texel) - side / 2,
          bottom = texel * roundf(middle.y / texel) - side / 2;
    nf_mat4 projection =
        nf_mat4_ortho_off_center(left, left + side, bottom, bottom + side, middle.z - 60, middle.z + 60);
    nf_shadow shadow = {.map = scene->view->assets.shadow_map,
                        .view_projection = nf_mat4_multiply(view, projection)};
    nf_device_begin_pass(stage->device, &(nf_pass_desc){.target = shadow.map});
    nf_device_set_transforms(stage->device, view, projection);
    nf_material caster = {.shading = NF_SHADING_UNLIT, .depth_bias = 0.0004f, .slope_bias = 2.5f};
    draw_models(&(model_pass){stage, nf_frustum_from_matrix(shadow.view_projection), {.material = &caster}},
                seen);
    return shadow;
}

// The sun, and a weak light from across it, so that two walls in the shade still differ.
static nf_lighting daylight(const maze_look *look) {
    nf_color sky = nf_color_hex(look->ambient);
    nf_vec3 across = {copysignf(1, look->to_sun.x), -0.6f, 0};
    return (nf_lighting){
        .ambient = {0.9f * sky.r, 0.9f * sky.g, 0.9f * sky.b, 1},
        .lights = {{.direction = nf_vec3_scale(look->to_sun, -1), .diffuse = nf_color_hex(look->sunlight)},
                   {.direction = across, .diffuse = {0.4f * sky.r, 0.38f * sky.g, 0.33f * sky.b, 1}}},
        .light_count = 2};
}

// The four lanterns round the runner, each fading before another takes its place, and the runner's own.
static void add_lanterns(const maze_stage *stage, nf_lighting *lighting) {
    const maze_scene *scene = stage->scene;
    int32_t left = (int32_t)scene->runner.x / MAZE_LANTERN_SPACING,
            top = (int32_t)scene->runner.y / MAZE_LANTERN_SPACING;
    for (int32_t i = 0; i < 4; i++) {
        int32_t column = left + i % 2, row = top + i / 2;
        maze_spot at = {column * MAZE_LANTERN_SPACING, row * MAZE_LANTERN_SPACING};
        if (at.x > scene->grid->width || at.y > scene->grid->height) continue;
        float power = nf_ease(
            (float)(MAZE_LANTERN_SPACING - fmax(fabs(at.x - scene->runner.x), fabs(at.y - scene->runner.y))));
        lighting->lights[lighting->light_count++] =
            (nf_light){.kind = NF_LIGHT_POINT,
                       .position = maze_stage_point(stage, at, MAZE_LANTERN_METRES + 0.5f),
                       .diffuse = {1.3f * power, 0.66f * power, 0.08f * power, 1},
                       .attenuation = {1, 0, 0.06f}};
    }
    lighting->lights[lighting->light_count++] =
        (nf_light){.kind = NF_LIGHT_POINT,
                   .position = maze_stage_point(stage, scene->runner, EYE_METRES),
                   .diffuse = {0.6f, 0.38f, 0.1f, 1},
                   .attenuation = {1, 0, 0.1f}};
}

void maze_draw_inside(const maze_scene *scene) {
    const maze_look *look = scene->look;
    maze_stage stage = set_stage(scene);
    bool is_fine = scene->game->settings[MAZE_SET_FINE_LIGHT],
         is_night = scene->round->plan.world == MAZE_NIGHT;
    sight seen = {scene->view->motion.lift > 0, (int32_t)scene->runner.x, (int32_t)scene->runner.y};
    look_into(&seen, scene->grid, 0, 0);
    nf_lighting lighting = daylight(look);
    bool has_shadows = is_fine && !is_night, has_map = NF_HANDLE_SET(scene->view->assets.shadow_map);
    if (has_shadows && has_map) lighting.shadow = cast_shadows(&stage, &seen);

    nf_device_begin_pass(stage.device, &(nf_pass_desc){.target = scene->game->target,
                                                       .clear_color = nf_color_hex(look->horizon)});
    nf_device_set_camera(stage.device, stage.camera);
    nf_device_set_fog(stage.device, &(nf_fog){.kind = NF_FOG_LINEAR,
                                              .color = nf_color_hex(look->horizon),
                                              .start = 22,
                                              .end = 240,
                                              .by_range = true});
    nf_device_set_lighting(
        stage.device,
        &(nf_lighting){.ambient = nf_color_hex(0xB4B0B4), .lights = {lighting.lights[0]}, .light_count = 1});
    maze_draw_horizon(&stage);
    if (is_night) add_lanterns(&stage, &lighting);
    nf_device_set_lighting(stage.device, &lighting);
    nf_shading shading = is_fine && is_night ? NF_SHADING_PIXEL : NF_SHADING_VERTEX;
    nf_mat4 transform = nf_mat4_multiply(nf_camera_view(stage.camera),
                                         nf_camera_projection(stage.camera, scene->game->aspect));
    model_pass pass = {&stage, nf_frustum_from_matrix(transform), {.shading = shading}};
    draw_models(&pass, &seen);
    maze_draw_ground(&stage, &pass.frustum, shading);
    if (has_shadows && !has_map) maze_draw_shade(&stage, &lighting);
    maze_draw_heavens(&stage);
    maze_draw_markers(&stage);
    // From the air nearly every pixel is an edge, which makes smoothing dear without a GPU.
    if (is_fine && (!seen.is_all || nf_device_get_caps(stage.device).hardware))
        nf_device_smooth_edges(stage.device);
}
