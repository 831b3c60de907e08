#include "viewer/viewer.h"

static void warn(void *user, const nf_error *warning) {
    viewer *self = user;
    self->log.warn(self->log.user, warning);
    overlay_notify(&self->overlay, warning);
}

// The frame with the viewer's own options, and a log that shows its warnings in the window too.
static nf_frame own_frame(viewer *self, const nf_frame *frame) {
    nf_frame own = *frame;
    own.options = &self->settings.options;
    own.log = (nf_log){warn, self};
    return own;
}

static void place_camera(viewer *self, const nf_options *options, float aspect) {
    const float nearest = 0.001f, farthest = 100; // In diagonals of the bounds.
    float diagonal = nf_vec3_length(nf_box_size(self->shown->bounds));
    self->camera = subject_camera(self->shown, options, aspect);
    self->orbit = nf_orbit_from_camera(self->camera);
    if (!self->shown->has_camera && !options->has_eye)
        nf_orbit_zoom(&self->orbit, -1); // Room for the panels.
    self->orbit.min_distance = nf_min(nearest * diagonal, self->orbit.distance);
    self->orbit.max_distance = nf_max(farthest * diagonal, self->orbit.distance);
}

static void set_titles(viewer *self, nf_window *window) {
    const char *name = self->path.text;
    for (const char *slash; (slash = strpbrk(name, "/\\"));) name = slash + 1;
    snprintf(self->overlay.title.text, sizeof self->overlay.title.text, "%s", name);
    char title[sizeof(nf_path) + 16];
    snprintf(title, sizeof title, "%s - Ninefold", name);
    if (window) nf_window_set_title(window, title);
}

// The file on show stays if the new one cannot be opened.
static bool open_file(viewer *self, const nf_frame *frame, const char *path, nf_error *err) {
    nf_path wanted;
    snprintf(wanted.text, sizeof wanted.text, "%s", path);
    subject_request request = self->settings.request;
    request.path = wanted.text;
    request.moving = !frame->options->has_time;
    subject *opened = subject_open(frame, &request, err);
    if (!opened) return false;
    bool reloaded = self->shown && strcmp(wanted.text, self->path.text) == 0;
    if (reloaded && self->shown->player.clip < opened->player.clip_count)
        opened->player.clip = self->shown->player.clip;
    subject_close(self->shown);
    self->shown = opened;
    self->path = wanted;
    if (!reloaded) place_camera(self, frame->options, frame->aspect);
    set_titles(self, frame->window);
    return true;
}

static void open_dropped_file(viewer *self, const nf_frame *frame, const char *path) {
    // The clip, the time and the camera on the command line were meant for the first file.
    nf_options options = {.codepage = frame->options->codepage, .no_cull = frame->options->no_cull};
    nf_frame afresh = *frame;
    afresh.options = &options;
    nf_error err;
    if (!open_file(self, &afresh, path, &err)) warn(self, &err);
}

static void list_switches(viewer *self) {
    view_look *look = &self->settings.look;
    // None of them is a letter that walking needs.
    const view_switch switches[VIEW_SWITCHES] = {
        {NF_KEY_1, "Wireframe", &look->wireframe, true},
        {NF_KEY_2, "Skeleton", &look->skeleton},
        {NF_KEY_3, "Normals", &look->normals},
        {NF_KEY_4, "Bounds", &look->bounds, true},
        {NF_KEY_5, "Back faces", &look->two_sided},
        {NF_KEY_6, "Pixel lighting", &look->pixel_lighting},
        {NF_KEY_7, "Floor", &look->stage},
        {NF_KEY_8, "Spin", &self->spinning},
    };
    memcpy(self->overlay.switches, switches, sizeof switches);
}

bool viewer_start(viewer *self, const nf_frame *frame, nf_error *err) {
    self->log = frame->log;
    self->settings.look.stage = true;
    list_switches(self);
    nf_frame own = own_frame(self, frame);
    if (!view_pad_init(&self->pad, err) || !open_file(self, &own, self->settings.request.path, err))
        return false;
    self->overlay.canvas = nf_canvas_create(frame->device, frame->log, err);
    return self->overlay.canvas != NULL;
}

static void steer_orbit(viewer *self, const nf_frame *frame) {
    const float radians_per_height = 4, spin_radians_per_second = 0.6f;
    const float stick_radians_per_second = 2.5f, stick_notches_per_second = 10;
    float stick_step = stick_radians_per_second * frame->delta;
    const nf_input *input = frame->input;
    const nf_button *buttons = input->mouse_buttons;
    nf_vec2 drag = nf_vec2_scale(input->mouse_motion, 1 / (float)frame->size.height);
    bool left = buttons[NF_MOUSE_LEFT].down && !buttons[NF_MOUSE_LEFT].pressed && !self->overlay.has_mouse;
    bool shift = input->keys[NF_KEY_LEFT_SHIFT].down || input->keys[NF_KEY_RIGHT_SHIFT].down;
    if (buttons[NF_MOUSE_RIGHT].down || buttons[NF_MOUSE_MIDDLE].down || (left && shift))
        nf_orbit_pan(&self->orbit, self->camera, drag);
    else if (left)
        nf_orbit_turn(&self->orbit, drag.x * radians_per_height, -drag.y * radians_per_height);
    else if (self->pad.look.x != 0 || self->pad.look.y != 0)
        nf_orbit_turn(&self->orbit, self->pad.look.x * stick_step, self->pad.look.y * stick_step);
    else if (self->spinning)
        nf_orbit_turn(&self->orbit, spin_radians_per_second * frame->delta, 0);
    nf_orbit_zoom(&self->orbit, input->wheel.y + self->pad.move.y * stick_notches_per_second * frame->delta);
    self->camera = nf_orbit_camera(self->orbit, self->camera);
}

static int32_t key_step(const nf_input *input, nf_key less, nf_key more) {
    return input->keys[more].repeated - input->keys[less].repeated;
}

static void steer_player(view_player *player, const nf_frame *frame) {
    const float slowest = 1.0f / 1024, fastest = 16;
    const double longest_step_seconds = 1.0 / 30, fewest_steps = 20;
    const nf_input *input = frame->input;
    if (input->keys[NF_KEY_SPACE].pressed) player->playing = !player->playing;
    int32_t change = key_step(input, NF_KEY_UP, NF_KEY_DOWN),
            scrub = key_step(input, NF_KEY_LEFT, NF_KEY_RIGHT);
    if (change && player->clip_count) {
        // The rest pose is one more stop, before clip 0.
        int64_t stops = (int64_t)player->clip_count + 1;
        player->clip = (uint32_t)(((int64_t)(player->clip + 1) + change + stops) % stops) - 1;
        player->seconds = 0;
    }
    player->speed =
        nf_clamp(ldexpf(player->speed, key_step(input, NF_KEY_MINUS, NF_KEY_EQUALS)), slowest, fastest);
    double length = player_length(player);
    if (scrub && length > 0) {
        double step = fmin(longest_step_seconds, length / fewest_steps);
        player->seconds = fmax(0, fmin(player->seconds + scrub * step, length));
        player->playing = false;
    }
}

static void steer_flat(viewer *self, const nf_frame *frame) {
    view_player *player = &self->shown->player;
    int32_t step = key_step(frame->input, NF_KEY_LEFT, NF_KEY_RIGHT);
    if (step) {
        player->seconds = fmax(0, player->seconds + step / (double)NF_TICKS_PER_SECOND);
        if (step > 0 || player->frame) player->frame += (uint32_t)step;
        player->playing = false;
    }
    if (frame->input->keys[NF_KEY_HOME].pressed) {
        player->seconds = 0;
        player->frame = 0;
    }
    // A click on a panel is not the shader's.
    nf_shader_inputs inputs = nf_device_get_shader_inputs(frame->device);
    if (overlay_takes_mouse(&self->overlay, frame->input)) inputs.mouse_down = false;
    nf_device_set_shader_inputs(frame->device, &inputs);
}

static void advance_player(view_player *player, float seconds) {
    if (!player->playing) return;
    double length = player_length(player);
    player->seconds += seconds * player->speed;
    if (length > 0) player->seconds = fmod(player->seconds, length);
}

static void read_keys(viewer *self, const nf_frame *frame) {
    const nf_button *keys = frame->input->keys;
    for (size_t i = 0; i < VIEW_SWITCHES; i++) {
        const view_switch *toggle = &self->overlay.switches[i];
        if (keys[toggle->key].pressed) *toggle->value = !*toggle->value;
    }
    if (keys[NF_KEY_H].pressed) self->overlay.hidden = !self->overlay.hidden;
    if (keys[NF_KEY_F5].pressed) open_dropped_file(self, frame, self->path.text);
    if (frame->input->dropped_file[0]) open_dropped_file(self, frame, frame->input->dropped_file);
    if (keys[NF_KEY_F].pressed) {
        subject_measure(self->shown);
        place_camera(self, &(nf_options){0}, frame->aspect);
    }
}

bool viewer_draw(viewer *self, const nf_frame *host) {
    const nf_frame own = own_frame(self, host), *frame = &own;
    view_pad_read(&self->pad, frame->input);
    read_keys(self, frame);
    subject *shown = self->shown;
    steer_player(&shown->player, frame);
    // A shader's first picture is at the time zero.
    if (!shown->kind->is_flat || shown->player.frame) advance_player(&shown->player, frame->delta);
    if (shown->kind->is_flat)
        steer_flat(self, frame);
    else if (shown->kind->steer && shown->kind->steer(shown, frame, &self->pad, &self->camera))
        self->orbit = nf_orbit_from_camera(self->camera);
    else
        steer_orbit(self, frame);
    subject_draw(shown, frame, self->camera, &self->settings.look);
    shown->player.frame += shown->player.playing;
    nf_error err;
    if (!overlay_draw(&self->overlay, frame, shown, &err)) nf_app_fail(frame->app, &err);
    return !self->overlay.leave_clicked && !self->pad.leave && !frame->input->keys[NF_KEY_ESCAPE].pressed;
}

void viewer_stop(viewer *self) {
    nf_canvas_destroy(self->overlay.canvas);
    subject_close(self->shown);
}
