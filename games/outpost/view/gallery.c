// The models in motion, beside the pages of help. A page asks for its picture while the menu's canvas is
// open, so the picture is painted at the start of the next frame.
#include "view/view.h"

enum { WIDTH = 512, HEIGHT = 640, SECONDS_A_ROBOT = 5 };

static const char *const robot_names[OP_ENEMY_KINDS] = {"Grunt", "Runner", "Gunner", "Brute", "Overseer"};

static double seconds_shown(const op_view *view) { return view->game->seconds - view->gallery.began; }

static op_enemy_kind robot_shown(const op_view *view) {
    return (uint32_t)(seconds_shown(view) / SECONDS_A_ROBOT) % OP_ENEMY_KINDS;
}

// Looks at a stage of this height, from a little above.
static void frame_stage(const op_view *view, float height) {
    nf_camera camera = {
        .eye = {0, height * 0.7f, -2.1f * height}, .at = {0, height * 0.42f, 0}, .fov_radians = 0.6f};
    nf_device_set_camera(view->game->device, camera);
}

static void stand(const op_view *view, const nf_model *model, nf_vec3 at, float yaw, const char *clip) {
    nf_mat4 world = nf_mat4_compose((nf_vec3){1, 1, 1}, op_facing(yaw), at);
    nf_model_draw(view->game->device, model,
                  &(nf_model_draw_desc){.world = &world, .clip = clip, .seconds = seconds_shown(view)});
}

static void paint_mission(const op_view *view, float turn) {
    frame_stage(view, 3.6f);
    stand(view, view->art.beacon, (nf_vec3){0}, 0.3f * nf_sinf(turn), "idle");
    for (uint32_t i = 0; i <= OP_GOLD_PICKUP - OP_RED_PICKUP; i++)
        stand(view, view->art.pickups[OP_RED_PICKUP + i], (nf_vec3){0.75f * ((float)i - 1), 0.9f, -2.5f},
              2 * turn, NULL);
}

static void paint_weapons(const op_view *view, float turn) {
    const nf_model *weapons[OP_WEAPONS] = {view->art.pistol_pickup, view->art.pickups[OP_SHOTGUN_PICKUP],
                                           view->art.pickups[OP_RIFLE_PICKUP],
                                           view->art.pickups[OP_LAUNCHER_PICKUP]};
    frame_stage(view, 1.7f);
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        stand(view, weapons[weapon], (nf_vec3){0, 1.3f - 0.45f * (float)weapon, 0},
              0.5f * nf_sinf(turn) - NF_PIF / 2, NULL);
}

static void paint_robot(const op_view *view, float turn) {
    op_enemy_kind kind = robot_shown(view);
    bool is_attacking = fmod(seconds_shown(view), SECONDS_A_ROBOT) > SECONDS_A_ROBOT / 2.0;
    frame_stage(view, 0.7f + 0.9f * op_enemy_specs[kind].height);
    stand(view, view->art.enemies[kind], (nf_vec3){0}, NF_PIF + 0.6f * nf_sinf(turn),
          is_attacking ? "attack" : "walk");
}

void op_gallery_paint(op_view *view) {
    op_gallery *gallery = &view->gallery;
    nf_device *device = view->game->device;
    if (gallery->wanted != gallery->painted) gallery->began = view->game->seconds;
    gallery->painted = gallery->wanted;
    gallery->wanted = OP_NO_SHOW;
    if (!gallery->painted) return;
    nf_device_begin_pass(device,
                         &(nf_pass_desc){.target = gallery->picture, .clear_color = nf_color_hex(0x1C2A40)});
    nf_device_set_lighting(device, &(nf_lighting){.ambient = nf_color_hex(0x9098A8),
                                                  .lights = {{.direction = {0.5f, -0.6f, 0.8f}}},
                                                  .light_count = 1});
    float turn = (float)seconds_shown(view);
    if (gallery->painted == OP_SHOW_MISSION) paint_mission(view, turn);
    if (gallery->painted == OP_SHOW_WEAPONS) paint_weapons(view, turn);
    if (gallery->painted == OP_SHOW_ROBOTS) paint_robot(view, turn);
    nf_device_smooth_edges(device);
}

bool op_gallery_open(op_view *view, nf_error *err) {
    nf_texture_desc desc = {.size = {WIDTH, HEIGHT}, .kind = NF_TEXTURE_TARGET};
    view->gallery.picture = nf_texture_create(view->game->device, &desc, err);
    return NF_HANDLE_SET(view->gallery.picture);
}

void op_gallery_show(op_view *view, op_show show, nf_rect area) {
    view->gallery.wanted = show;
    if (view->gallery.painted != show) return;
    float scale = nf_min(area.width / WIDTH, area.height / HEIGHT);
    nf_vec2 foot = {area.x + area.width / 2, area.y + HEIGHT * scale};
    nf_canvas_sprite(view->game->canvas, &(nf_sprite){.sheet = {view->gallery.picture},
                                                      .position = foot,
                                                      .extent = nf_given_xy(WIDTH * scale, HEIGHT * scale),
                                                      .pivot = {0.5f, 1}});
    if (show != OP_SHOW_ROBOTS) return;
    nf_text_style style = op_lettering(24, OP_AMBER, NF_ALIGN_CENTER);
    nf_canvas_text(view->game->canvas, (nf_vec2){foot.x, foot.y - 24}, &style,
                   robot_names[robot_shown(view)]);
}
