// The weapon in the hand. It is drawn over a cleared depth buffer, so it never pokes through a wall.
#include "view/view.h"

#define HAND_FOV (NF_PIF / 3)
#define FLASH_SECONDS 0.05f
#define MOST_SWAY 0.04f

static const float flash_sizes[OP_WEAPONS] = {0.16f, 0.25f, 0.18f, 0.26f};

void op_hand_react(op_view *view, const op_event *event) {
    if (event->kind != OP_EVENT_FIRED) return;
    op_hand *hand = &view->hand;
    nf_pose_play(hand->poses[event->which], &(nf_playback){.clip = "fire", .mode = NF_PLAY_ONCE}, 0, NULL);
    hand->flash_seconds = FLASH_SECONDS;
    hand->flash_turn = nf_random_between(&view->effects.random, 0, 2 * NF_PIF);
}

// It trails behind a turn, swings with the walk, and dips for a switch.
static nf_mat4 carry(op_view *view) {
    const op_player *player = &view->world->player;
    op_hand *hand = &view->hand;
    nf_vec3 forward = nf_vec3_sub(view->camera.at, view->camera.eye);
    nf_vec2 angles = {op_yaw_of(forward), op_pitch_of(forward)};
    nf_vec2 turned = {nf_wrap_angle(angles.x - hand->last_angles.x), angles.y - hand->last_angles.y};
    hand->last_angles = angles;
    hand->sway.x = nf_clamp(op_ease(view, hand->sway.x - turned.x * 0.1f, 0, 0.08f), -MOST_SWAY, MOST_SWAY);
    hand->sway.y = nf_clamp(op_ease(view, hand->sway.y - turned.y * 0.1f, 0, 0.08f), -MOST_SWAY, MOST_SWAY);

    float swing = view->game->settings[OP_SET_HEAD_BOB] ? view->eye.pace : 0, stride = view->eye.stride;
    float lowered =
        1 - fabsf(2 * (float)player->switching / OP_SWITCH_TICKS - 1) + (float)view->world->ending_ticks / 15;
    nf_vec3 offset = {hand->sway.x + 0.012f * swing * nf_cosf(stride),
                      hand->sway.y - 0.01f * swing * fabsf(nf_sinf(stride)) - 0.25f * lowered -
                          0.06f * view->eye.sag};
    return nf_mat4_multiply(nf_mat4_rotation_x(0.35f * nf_min(lowered, 1)), nf_mat4_translation(offset));
}

// The scene's shadow map does not reach the hand, so one ray to the sun stands in for it.
static void light_hand(op_view *view) {
    nf_vec3 eye = view->camera.eye, sun = nf_vec3_add_scaled(eye, view->climate->sun_direction, -30);
    nf_hit hit = nf_world_sweep(op_world_solids(view->world), (nf_sweep){{eye}, nf_vec3_sub(sun, eye)});
    view->hand.sunlight = op_ease(view, view->hand.sunlight, op_hit_shows(hit) ? 0.4f : 1, 0.12f);
    nf_lighting lighting = nf_scene_lighting(view->scene, op_player_box(&view->world->player));
    lighting.ambient = op_dimmed(lighting.ambient, 1.2f);
    for (nf_light *light = lighting.lights; light < lighting.lights + lighting.light_count; light++)
        if (light->kind == NF_LIGHT_DIRECTIONAL)
            light->diffuse = op_dimmed(light->diffuse, view->hand.sunlight);
    nf_device_set_lighting(view->game->device, &lighting);
}

static void draw_flash(const op_view *view, nf_vec3 muzzle, nf_mat4 to_world) {
    static const nf_vertex square[] = {{{-1, 1}, .uv = {0, 0}}, {{1, 1}, .uv = {1, 0}},
                                       {{1, -1}, .uv = {1, 1}}, {{-1, 1}, .uv = {0, 0}},
                                       {{1, -1}, .uv = {1, 1}}, {{-1, -1}, .uv = {0, 1}}};
    float size = flash_sizes[view->world->player.weapon] * muzzle.z;
    nf_quat turn = nf_quat_rotation_yaw_pitch_roll(0, 0, view->hand.flash_turn);
    muzzle.z += 0.03f;
    nf_mat4 world = nf_mat4_multiply(nf_mat4_compose((nf_vec3){size, size, size}, turn, muzzle), to_world);
    nf_material flame = {.shading = NF_SHADING_UNLIT,
                         .stages[0].texture = view->art.sprites[OP_FLASH],
                         .blend = NF_BLEND_ADD,
                         .no_depth_write = true};
    nf_device_draw(
        view->game->device,
        &(nf_draw_desc){.vertices = square, .count = NF_COUNT(square), .material = &flame, .world = &world});
}

void op_hand_draw(op_view *view) {
    nf_device *device = view->game->device;
    op_hand *hand = &view->hand;
    nf_pose *pose = hand->poses[view->world->player.weapon];
    const nf_model *model = nf_pose_model(pose);
    if (nf_pose_finished(pose)) nf_pose_play(pose, &(nf_playback){.clip = "idle"}, 0.1f, NULL);

    nf_mat4 held = carry(view), to_world = nf_mat4_identity();
    nf_mat4_inverse(nf_camera_view(view->camera), &to_world);
    nf_mat4 world = nf_mat4_multiply(held, to_world);
    nf_vec3 muzzle = nf_vec3_transform_point(
        (nf_vec3){0},
        nf_mat4_multiply(nf_pose_frame_matrix(pose, nf_model_find_frame(model, "muzzle")), held));
    float zoom = nf_tanf(view->camera.fov_radians / 2) / nf_tanf(HAND_FOV / 2);
    hand->muzzle = nf_vec3_transform_point((nf_vec3){muzzle.x * zoom, muzzle.y * zoom, muzzle.z}, to_world);

    nf_device_clear_depth(device);
    nf_device_set_camera(device, (nf_camera){.eye = view->camera.eye,
                                             .at = view->camera.at,
                                             .up = view->camera.up,
                                             .fov_radians = HAND_FOV,
                                             .near_z = 0.05f,
                                             .far_z = 5});
    nf_device_set_fog(device, NULL);
    light_hand(view);
    nf_model_draw(device, model, &(nf_model_draw_desc){.world = &world, .pose = pose});
    if (hand->flash_seconds > 0) draw_flash(view, muzzle, to_world);
    hand->flash_seconds -= view->delta;
    nf_pose_advance(pose, view->delta);
}
