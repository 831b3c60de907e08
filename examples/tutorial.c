// Wind-up: gather the gems before the robot's spring runs down. docs/tutorial.md explains it.
#include <ninefold/ninefold.h>

static const char GARDEN[] = "T#########T\n"
                             "#g..#...#g#\n"
                             "#.#.#.g...#\n"
                             "#.#...#.#.#\n"
                             "#.##.b..#g#\n"
                             "#g...S.b..#\n"
                             "T#########T\n";
static const float CELL = 3, FULL_SPRING = 12, SPRING_A_GEM = 4; // Metres, and seconds.
static const nf_mover_desc BODY = {.height = 2, .run_speed = 6};
enum { MAX_GEMS = 16, GEM = 1 }; // GEM is the tag of their nodes.

typedef struct {
    nf_scene *scene;
    nf_canvas *canvas;
    nf_audio *audio;
    nf_sound chime;
    nf_node robot, gems[MAX_GEMS];
    uint32_t gem_count, found;
    nf_vec3 home, last_position;
    nf_mover body;
    nf_quat facing;
    nf_follow follow;
    const char *clip;
    float spring;
} game;

static bool add_walls(game *g, const nf_grid_map *map, nf_error *err) {
    const nf_grid_kind kinds[] = {{'#', .height = 1.8f}, {'T', .height = 4}, {'b', .height = 1}};
    nf_grid_desc grid = {map, CELL, kinds, NF_COUNT(kinds), .shading = NF_SHADING_PIXEL};
    nf_light moon = {.direction = {2, -3, 1}, .diffuse = nf_color_hex(0x5060a0)};
    nf_scene_set_environment(
        g->scene, &(nf_environment){.ambient = nf_color_hex(0x283048), .background = nf_color_hex(0x0b1020)});
    return nf_scene_set_grid(g->scene, &grid, err) &&
           NF_HANDLE_SET(nf_node_add(g->scene, &(nf_node_desc){.light = &moon, .shadows = true}, err));
}

static bool add_robot(game *g, nf_log log, nf_error *err) {
    const nf_model *model = nf_scene_load_model(g->scene, nf_asset_path("game/robot.x").text, log, err);
    if (!model) return false;
    g->robot = nf_node_add(g->scene, &(nf_node_desc){.model = model}, err);
    nf_light lamp = {NF_LIGHT_POINT, .position = {0, 3, -1}, .diffuse = nf_color_hex(0xffd090), .range = 20,
                     .attenuation = {0.4f, 0, 0.05f}};
    return NF_HANDLE_SET(g->robot) &&
           NF_HANDLE_SET(nf_node_add(g->scene, &(nf_node_desc){.parent = g->robot, .light = &lamp}, err));
}

static bool add_gems(game *g, const nf_grid_map *map, nf_error *err) {
    const nf_vec2 profile[] = {{0, -0.6f}, {0.55f, 0.15f}, {0.3f, 0.45f}, {0, 0.45f}};
    nf_mesh *mesh = nf_mesh_create(err);
    nf_mesh_add_lathe(mesh, profile, NF_COUNT(profile), &(nf_shape){.segments = 6, .flat = true});
    nf_material green = {.diffuse = nf_color_hex(0x40ffb0), .emissive = nf_color_hex(0x108050)};
    nf_model *model = nf_model_from_mesh(mesh, &(nf_builder_material){.surface = green}, err);
    bool added = model != NULL;
    for (uint32_t i = 0; added && i < map->rows * map->columns && g->gem_count < MAX_GEMS; i++) {
        if (map->cells[i] != 'g') continue;
        nf_vec3 at = nf_grid_map_center(map, (nf_grid_cell){i / map->columns, i % map->columns}, CELL);
        nf_node gem = nf_node_add(
            g->scene, &(nf_node_desc){.position = {at.x, 1.3f, at.z}, .model = model, .tag = GEM}, err);
        g->gems[g->gem_count++] = gem;
        added = NF_HANDLE_SET(gem);
    }
    nf_model_destroy(model); // The nodes keep it alive.
    nf_mesh_destroy(mesh);
    return added;
}

static void begin_round(game *g) {
    g->body = (nf_mover){.position = g->home};
    g->last_position = g->home;
    g->facing = nf_quat_identity();
    g->follow = (nf_follow){.offset = {0, 11, -9}, .lag_seconds = 0.25f};
    g->spring = FULL_SPRING;
    g->found = 0;
    for (uint32_t i = 0; i < g->gem_count; i++) nf_node_set_hidden(g->scene, g->gems[i], false);
}

static bool start(const nf_frame *frame, nf_error *err) {
    game *g = frame->user;
    if (frame->window) g->audio = nf_audio_open(&(nf_audio_desc){.log = frame->log});
    g->chime = nf_sound_load(g->audio, nf_asset_path("game/chime.wav").text, err);
    if (!NF_HANDLE_SET(g->chime) || !(g->scene = nf_scene_create(frame->device, err)) ||
        !(g->canvas = nf_canvas_create(frame->device, frame->log, err)))
        return false;

    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){"GARDEN", GARDEN, .symbols = "Tbg"}, err);
    bool built =
        map.cells && add_walls(g, &map, err) && add_robot(g, frame->log, err) && add_gems(g, &map, err);
    nf_grid_cell cell;
    if (built && nf_grid_map_find(&map, 'S', &cell)) g->home = nf_grid_map_center(&map, cell, CELL);
    nf_grid_map_free(&map);
    begin_round(g);
    return built;
}

static void stop(const nf_frame *frame) {
    game *g = frame->user;
    nf_canvas_destroy(g->canvas);
    nf_scene_destroy(g->scene);
    nf_audio_close(g->audio);
}

static bool has_won(const game *g) { return g->found == g->gem_count; }
static bool is_over(const game *g) { return has_won(g) || g->spring <= 0; }

static nf_mover_input read_keys(const nf_button *keys) {
    return (nf_mover_input){.move.x = (float)(keys[NF_KEY_RIGHT].down - keys[NF_KEY_LEFT].down),
                            .move.z = (float)(keys[NF_KEY_UP].down - keys[NF_KEY_DOWN].down),
                            .jump = keys[NF_KEY_SPACE].pressed};
}

static void gather(game *g) {
    nf_node touched[MAX_GEMS + 1]; // The robot is found too.
    size_t count = nf_scene_find_in_box(g->scene, nf_mover_box(g->body, &BODY), touched, NF_COUNT(touched));
    for (size_t i = 0; i < count; i++) {
        if (nf_node_tag(g->scene, touched[i]) != GEM) continue;
        nf_node_set_hidden(g->scene, touched[i], true);
        nf_sound_play(g->audio, g->chime, &(nf_play_desc){.pitch = 1 + 0.125f * (float)g->found++});
        g->spring = nf_min(g->spring + SPRING_A_GEM, FULL_SPRING);
    }
}

static void tick(const nf_frame *frame) {
    game *g = frame->user;
    if (is_over(g) && frame->input->keys[NF_KEY_ENTER].pressed) begin_round(g);
    nf_mover_input input = is_over(g) ? (nf_mover_input){0} : read_keys(frame->input->keys);
    g->last_position = g->body.position;
    g->body = nf_mover_step(g->body, &BODY, input, nf_scene_world(g->scene), frame->delta);
    if (is_over(g)) return;

    if (nf_vec3_length(input.move) > 0) {
        float yaw = nf_atan2f(-input.move.x, -input.move.z); // The model faces -z.
        g->facing = nf_quat_slerp(g->facing, nf_quat_rotation_yaw_pitch_roll(yaw, 0, 0), 0.25f);
    }
    // The clock starts with the first step.
    if (g->spring < FULL_SPRING || g->found || nf_vec3_length(input.move) > 0) g->spring -= frame->delta;
    gather(g);
}

static void animate(game *g, const nf_frame *frame) {
    const char *clip = has_won(g) ? "Wave" : nf_vec3_length(g->body.velocity) > 1 ? "Walk" : "Idle";
    nf_pose *pose = nf_node_pose(g->scene, g->robot);
    if (pose && (!g->clip || strcmp(clip, g->clip) != 0))
        nf_pose_play(pose, &(nf_playback){clip, .speed = 2}, 0.15f, NULL);
    g->clip = clip;

    nf_quat spin = nf_quat_rotation_yaw_pitch_roll(2 * (float)frame->seconds, 0, 0);
    for (uint32_t i = 0; i < g->gem_count; i++)
        nf_node_place(g->scene, g->gems[i], nf_node_position(g->scene, g->gems[i]), spin);
    nf_scene_advance(g->scene, frame->delta);
}

static bool draw_score(game *g, nf_error *err) {
    const nf_color gold = nf_color_hex(0xffc860);
    nf_canvas_begin(g->canvas, &(nf_canvas_view){.size = {1280, 720}});
    nf_canvas_panel(g->canvas, &(nf_panel){{440, 20, 400, 84}, {0, 0, 0, 0.6f}, .radius = 16});
    nf_canvas_rect(g->canvas, (nf_rect){464, 78, 352 * nf_max(g->spring, 0) / FULL_SPRING, 10}, gold);
    nf_text_style style = {32, .bold = true, .align = NF_ALIGN_CENTER, .outline = 2};
    nf_canvas_print(g->canvas, (nf_vec2){640, 30}, &style, "Gems: %u of %u", g->found, g->gem_count);
    nf_canvas_text(g->canvas, (nf_vec2){640, 650}, &style,
                   has_won(g)   ? "You found them all! Enter plays again."
                   : is_over(g) ? "The spring ran down. Enter tries again."
                                : "The arrows run, and Space jumps.");
    return nf_canvas_end(g->canvas, err);
}

static void draw(const nf_frame *frame) {
    game *g = frame->user;
    nf_vec3 position = nf_vec3_lerp(g->last_position, g->body.position, frame->alpha);
    nf_node_place(g->scene, g->robot, position, g->facing);
    animate(g, frame);
    nf_follow_update(&g->follow, nf_vec3_add(position, (nf_vec3){0, 0, 3}), 0, frame->delta);
    nf_camera camera = nf_follow_camera(g->follow, (nf_camera){.near_z = 1, .far_z = 100});
    nf_error err;
    if (!nf_scene_draw(g->scene, &(nf_scene_view){camera, .smooth_edges = true}, &err) ||
        !draw_score(g, &err))
        nf_app_fail(frame->app, &err);
}

int main(int argc, char **argv) {
    game g = {0};
    nf_app_desc app = {"Wind-up", start, tick, draw, stop, .user = &g, .own_passes = true};
    return nf_program_run(argc, argv, &app);
}
