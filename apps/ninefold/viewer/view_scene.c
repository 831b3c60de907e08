// Scene files and grid maps in the viewer: one walks through them, and they reload when they change.
#include "viewer/subject.h"

#include <ninefold/ninefold.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define TICK_SECONDS (1.0f / NF_TICKS_PER_SECOND)
#define WATCH_SECONDS 0.25
// In heights of the walker, and those a second.
#define EYE_HEIGHT 0.9f
#define WIDTH 0.35f
#define WALK_SPEED 2.2f
#define HURRY 2.5f

typedef struct {
    nf_first_person person;
    nf_mover mover;
    nf_vec3 last_feet; // Before the last tick.
    float height;
    float behind; // Seconds that no tick has covered yet.
    float sunk;   // How far the eye still lags a stair.
    bool set_off; // Until then it hangs where the camera was put, even in the air.
    bool flying, captured, jump_wanted;
} walker;

typedef struct {
    subject base;
    nf_path path;
    nf_scene *scene;
    uint64_t stamp, own_stamp;
    double watched_at, advanced_to;
    walker walk;
    nf_camera frozen_camera;
    nf_window *window;
    bool frozen, show_octree, no_shadows;
} scene_view;

// Changes when any of the first `count` files that the scene came from does. The very first is its own.
static uint64_t stamp_of(const nf_scene *scene, size_t count) {
    uint64_t stamp = 0;
    const char *path;
    for (size_t i = 0; i < count && (path = nf_scene_source(scene, i)); i++) {
        struct stat about = {0};
        stat(path, &about);
        stamp = (stamp * 1000003 + (uint64_t)about.st_mtime) * 1000003 + (uint64_t)about.st_size;
#ifndef _WIN32
        stamp = stamp * 1000003 + (uint64_t)about.st_mtim.tv_nsec;
#endif
    }
    return stamp;
}

// The scene on show stays if the new one is wrong.
static bool load(scene_view *self, const nf_frame *frame, nf_error *err) {
    nf_scene *scene = nf_scene_load(frame->device,
                                    &(nf_scene_file_desc){.path = self->path.text,
                                                          .codepage = frame->options->codepage,
                                                          .log = frame->log,
                                                          .shaders_may_be_broken = frame->window},
                                    err);
    if (!scene) return false;
    nf_scene_destroy(self->scene);
    self->scene = scene;
    self->stamp = stamp_of(scene, SIZE_MAX);
    self->own_stamp = stamp_of(scene, 1);
    self->base.has_camera = true;
    self->base.camera = nf_scene_camera(scene, frame->aspect);
    self->base.bounds = nf_scene_bounds(scene);
    self->walk.height = nf_scene_person_height(scene);
    return true;
}

static subject *open_scene(const nf_frame *frame, const subject_request *request, nf_error *err) {
    scene_view *self = calloc(1, sizeof *self);
    if (!self) {
        nf_fail(err, NF_ERR_MEMORY, "out of memory");
        return NULL;
    }
    snprintf(self->path.text, sizeof self->path.text, "%s", request->path);
    self->base.player.clip = NF_MODEL_NONE;
    self->window = frame->window;
    if (load(self, frame, err)) return &self->base;
    free(self);
    return NULL;
}

static void close_scene(subject *shown) {
    scene_view *self = (scene_view *)shown;
    if (self->walk.captured) nf_window_capture_mouse(self->window, false);
    nf_scene_destroy(self->scene);
    free(shown);
}

static nf_box measure_scene(subject *shown) { return nf_scene_bounds(((scene_view *)shown)->scene); }

static void draw_scene(subject *shown, const nf_frame *frame, nf_camera camera, const view_look *look) {
    scene_view *self = (scene_view *)shown;
    nf_scene_advance(self->scene, (float)(shown->player.seconds - self->advanced_to));
    self->advanced_to = shown->player.seconds;
    nf_scene_view view = {.camera = camera,
                          .target = look->target,
                          .shadows = self->no_shadows ? NF_SHADOWS_NONE : NF_SHADOWS_BEST,
                          .no_cull = frame->options->no_cull,
                          .cull_camera = self->frozen ? &self->frozen_camera : NULL,
                          .show_octree = self->show_octree,
                          .wireframe = look->wireframe};
    nf_error err;
    if (!nf_scene_draw(self->scene, &view, &err)) nf_app_fail(frame->app, &err);
    nf_scene_stats stats = nf_scene_get_stats(self->scene);
    shown->entities = stats.entities;
    shown->drawn = stats.drawn;
    snprintf(shown->summary, sizeof shown->summary, "%u entities, %u in view, %u drawn in %u batches",
             stats.entities, stats.in_frustum, stats.drawn, stats.batches);
}

static void watch_files(scene_view *self, const nf_frame *frame, nf_camera *camera) {
    double now = nf_clock_seconds();
    if (now - self->watched_at < WATCH_SECONDS) return;
    self->watched_at = now;
    uint64_t stamp = stamp_of(self->scene, SIZE_MAX), own_stamp = stamp_of(self->scene, 1);
    if (stamp == self->stamp) return;
    self->stamp = stamp;
    // A new scene would lose the last good version of a shader that has just been spoilt.
    nf_device_reload_shaders(frame->device);
    if (own_stamp == self->own_stamp && nf_device_shader_mistake(frame->device)) return;
    self->own_stamp = own_stamp;
    nf_error err;
    if (load(self, frame, &err))
        *camera = nf_first_person_camera(self->walk.person, self->base.camera);
    else if (frame->log.warn)
        frame->log.warn(frame->log.user, &err);
}

// ---- Walking ----

static bool held(const nf_input *input, nf_key key) {
    return input->keys[key].down || input->keys[key].pressed;
}

static float key_axis(const nf_input *input, nf_key less, nf_key more) {
    return (float)held(input, more) - (float)held(input, less);
}

static void stand_at(walker *walk, nf_camera camera) {
    walk->person = nf_first_person_from_camera(camera);
    walk->last_feet = nf_vec3_sub(camera.eye, (nf_vec3){0, walk->height * EYE_HEIGHT, 0});
    walk->mover = (nf_mover){walk->last_feet};
    walk->sunk = 0;
    walk->set_off = false;
}

static void look_round(walker *walk, const nf_frame *frame, const view_pad *pad) {
    const float key_radians_per_second = 2, radians_per_pixel = 0.003f;
    const nf_input *input = frame->input;
    if (input->keys[NF_KEY_TAB].pressed && frame->window)
        nf_window_capture_mouse(frame->window, walk->captured = !walk->captured);
    nf_button button = input->mouse_buttons[NF_MOUSE_LEFT];
    nf_vec2 mouse = nf_vec2_scale(input->mouse_motion,
                                  walk->captured || (button.down && !button.pressed) ? radians_per_pixel : 0);
    float step = key_radians_per_second * frame->delta;
    nf_first_person_turn(&walk->person,
                         mouse.x + (key_axis(input, NF_KEY_LEFT, NF_KEY_RIGHT) + pad->look.x) * step,
                         (key_axis(input, NF_KEY_DOWN, NF_KEY_UP) + pad->look.y) * step - mouse.y);
}

static void walk_on(walker *walk, nf_world world, nf_vec3 heading, float speed, float seconds) {
    const float stair_recovery = 14, longest_stall = 0.25f;
    nf_mover_desc body = {.height = walk->height,
                          .width = walk->height * WIDTH,
                          .run_speed = speed,
                          .step_height = walk->height / 5,
                          .jump_speed = walk->height * 2.6f,
                          .gravity = walk->height * 8};
    walk->behind += nf_min(seconds, longest_stall);
    while (walk->behind >= TICK_SECONDS) {
        walk->behind -= TICK_SECONDS;
        walk->last_feet = walk->mover.position;
        walk->mover = nf_mover_step(walk->mover, &body, (nf_mover_input){heading, walk->jump_wanted}, world,
                                    TICK_SECONDS);
        walk->jump_wanted = false;
        walk->last_feet.y += walk->mover.stepped;
        walk->sunk += walk->mover.stepped;
    }
    walk->sunk *= nf_expf(-stair_recovery * seconds);
    walk->person.eye = nf_vec3_lerp(walk->last_feet, walk->mover.position, walk->behind / TICK_SECONDS);
    walk->person.eye.y += walk->height * EYE_HEIGHT - walk->sunk;
}

static void move(scene_view *self, const nf_frame *frame, const view_pad *pad) {
    walker *walk = &self->walk;
    const nf_input *input = frame->input;
    nf_vec2 keys = {key_axis(input, NF_KEY_A, NF_KEY_D) + pad->move.x,
                    key_axis(input, NF_KEY_S, NF_KEY_W) + pad->move.y};
    nf_vec3 heading = nf_first_person_heading(walk->person, keys);
    float speed = walk->height * WALK_SPEED *
                  (held(input, NF_KEY_LEFT_SHIFT) || held(input, NF_KEY_RIGHT_SHIFT) ? HURRY : 1);
    if (walk->flying) {
        heading.y = key_axis(input, NF_KEY_Q, NF_KEY_E);
        nf_vec3 flown = nf_vec3_scale(heading, speed * HURRY * frame->delta);
        walk->person.eye = nf_vec3_add(walk->person.eye, flown);
        walk->mover = (nf_mover){walk->last_feet = nf_vec3_add(walk->mover.position, flown)};
        return;
    }
    walk->jump_wanted |= held(input, NF_KEY_SPACE) || pad->jump;
    walk->set_off |= keys.x != 0 || keys.y != 0 || walk->jump_wanted;
    if (walk->set_off) walk_on(walk, nf_scene_world(self->scene), heading, speed, frame->delta);
    // One who has fallen off the world starts again, and flies, since there may be no floor at all.
    if (walk->set_off && walk->mover.position.y < self->base.bounds.min.y - 4 * walk->height) {
        stand_at(walk, self->base.camera);
        walk->flying = true;
    }
}

static bool steer_scene(subject *shown, const nf_frame *frame, const view_pad *pad, nf_camera *camera) {
    scene_view *self = (scene_view *)shown;
    const nf_button *keys = frame->input->keys;
    // The command has put the camera somewhere: at the start, or after its own keys.
    if (self->watched_at == 0 || nf_vec3_distance(camera->eye, self->walk.person.eye) > 0)
        stand_at(&self->walk, *camera);
    if (keys[NF_KEY_SPACE].pressed) shown->player.playing = true; // Here it jumps, and does not pause.
    watch_files(self, frame, camera);
    self->walk.flying ^= keys[NF_KEY_G].pressed;
    self->show_octree ^= keys[NF_KEY_O].pressed;
    self->no_shadows ^= keys[NF_KEY_L].pressed;
    self->frozen ^= keys[NF_KEY_C].pressed;
    if (keys[NF_KEY_C].pressed) self->frozen_camera = *camera;
    look_round(&self->walk, frame, pad);
    move(self, frame, pad);
    *camera = nf_first_person_camera(self->walk.person, *camera);
    return true;
}

const subject_kind scene_subject = {
    .claims = nf_scene_is_file,
    .open = open_scene,
    .close = close_scene,
    .measure = measure_scene,
    .draw = draw_scene,
    .steer = steer_scene,
    .keys = "W A S D\tWalk\nShift\tHurry\nSpace\tJump\nArrows\tLook\nDrag\tLook\nTab\tMouse look\n"
            "G\tFly\nQ E\tSink, rise\nF\tBack to start\nL\tShadows\nO\tOctree\nC\tFreeze culling\n",
};
