// The camera: the player's eyes, with bob, recoil and shake on top. None of that changes the aim.
#include "view/view.h"

#define STRIDE 2.3f // Metres to a step.
#define BOB_HEIGHT 0.04f
#define FALLEN_HEIGHT 0.35f
#define WIDESCREEN (16.0f / 9) // The field of view is set from side to side of this shape.

static const float kicks[OP_WEAPONS] = {0.012f, 0.045f, 0.007f, 0.04f};

void op_eye_follow(op_view *view) {
    const op_player *player = &view->world->player;
    op_eye *eye = &view->eye;
    float height = op_player_view(player).eye.y - player->body.position.y;
    if (eye->eye_height > 0) eye->sag += height - eye->eye_height;
    eye->eye_height = height;
    eye->sag += player->body.stepped + nf_min(player->body.landing_speed * 0.016f, 0.3f);
    float speed = player->body.on_ground ? nf_vec3_length(op_flat(player->body.velocity)) : 0;
    float before = eye->stride;
    eye->stride = fmodf(before + speed * OP_TICK / STRIDE * NF_PIF, 2 * NF_PIF);
    if ((before < NF_PIF) != (eye->stride < NF_PIF))
        op_sounds_step(&view->sounds, view->game->audio, before < NF_PIF);
}

void op_eye_react(op_view *view, const op_event *event) {
    op_eye *eye = &view->eye;
    if (event->kind == OP_EVENT_FIRED) eye->kick += kicks[event->which];
    if (event->kind == OP_EVENT_PLAYER_HURT) eye->shake += 0.25f + (float)event->which / 40;
    if (event->kind == OP_EVENT_EXPLOSION)
        eye->shake += 5 / (2 + nf_vec3_distance(event->at, view->camera.eye));
    eye->shake = nf_min(eye->shake, 1);
}

static void settle(op_view *view) {
    const nf_mover *body = &view->world->player.body;
    op_eye *eye = &view->eye;
    float pace = body->on_ground ? nf_min(nf_vec3_length(op_flat(body->velocity)) / 7, 1) : 0;
    eye->pace = op_ease(view, eye->pace, pace, 0.12f);
    eye->sag = op_ease(view, eye->sag, 0, 0.09f);
    eye->kick = op_ease(view, eye->kick, 0, 0.09f);
    eye->shake = op_ease(view, eye->shake, 0, 0.16f);
}

nf_camera op_eye_camera(op_view *view, nf_vec2 pending_look) {
    const op_world *world = view->world;
    const int32_t *settings = view->game->settings;
    const op_eye *eye = &view->eye;
    settle(view);
    nf_first_person person = op_player_view(&world->player);
    person.eye = op_above(op_shown_at(view, person.eye, world->player.body.velocity), -eye->sag);
    if (world->player.kit.health > 0) nf_first_person_turn(&person, pending_look.x, -pending_look.y);

    float fall = nf_min((float)world->ending_ticks / 40, 1), roll = 0.7f * fall * fall;
    person.eye.y = nf_lerp(person.eye.y, world->player.body.position.y + FALLEN_HEIGHT, fall * fall);
    if (settings[OP_SET_HEAD_BOB]) {
        float shake = 0.02f * eye->shake;
        person.eye.y += BOB_HEIGHT * eye->pace * (2 * fabsf(nf_sinf(eye->stride)) - 1);
        nf_first_person_turn(&person, shake * nf_sinf(view->seconds * 71),
                             eye->kick + shake * nf_sinf(view->seconds * 53));
        roll += shake * nf_sinf(view->seconds * 37);
    }
    float half_width = nf_tanf(nf_radians((float)settings[OP_SET_FIELD_OF_VIEW]) / 2);
    nf_camera lens = {.fov_radians = 2 * nf_atan2f(half_width, WIDESCREEN),
                      .near_z = 0.15f,
                      .far_z = view->climate->fog_end};
    nf_camera camera = nf_first_person_camera(person, lens);
    camera.up = nf_vec3_add_scaled((nf_vec3){0, 1, 0}, op_right_of(op_direction(person.yaw, 0)),
                                   roll * nf_cosf(person.pitch));
    return camera;
}
