#include "launcher/launcher_preview.h"

#include <ninefold/rig.h>

// A preview keeps its own time, since it stands still during a visit and is not painted in every frame.
static nf_frame own_frame(const preview *self, const nf_frame *frame) {
    static const nf_input untouched;
    nf_frame own = *frame;
    own.input = &untouched;
    own.seconds = (double)self->ticks / NF_TICKS_PER_SECOND;
    if (!self->of->game) own.options = &self->of->pose;
    return own;
}

static void give_up(preview *self, const nf_frame *frame) {
    self->failed = true;
    frame->log.warn(frame->log.user, &self->error);
    preview_close(self, frame->device);
}

bool preview_is_open(const preview *self) { return self->shell || self->shown; }

void preview_open(preview *self, const nf_frame *frame) {
    nf_frame own = own_frame(self, frame);
    if (self->of->game) {
        self->shell =
            nf_shell_open(&(nf_shell_desc){.game = self->of->game, .preview = true}, &own, &self->error);
    } else {
        nf_path path = nf_asset_path("%s", self->of->asset);
        self->shown = subject_open(&own, &(subject_request){.path = path.text, .moving = true}, &self->error);
    }
    if (!preview_is_open(self)) give_up(self, frame);
}

void preview_tick(preview *self, const nf_frame *frame) {
    if (!preview_is_open(self)) return;
    self->ticks++;
    nf_frame own = own_frame(self, frame);
    own.delta = 1.0f / NF_TICKS_PER_SECOND;
    if (self->shell) nf_shell_tick(self->shell, &own);
}

static void paint_file(preview *self, const nf_frame *frame) {
    const double swing_seconds = 16;
    view_player *player = &self->shown->player;
    double length = player_length(player);
    player->seconds = length > 0 ? fmod(frame->seconds, length) : frame->seconds;
    nf_camera camera = subject_camera(self->shown, frame->options, frame->aspect);
    nf_orbit orbit = nf_orbit_from_camera(camera);
    float phase = 2 * NF_PIF * (float)fmod(frame->seconds / swing_seconds, 1);
    nf_orbit_turn(&orbit, self->of->sway * nf_sinf(phase), 0);
    subject_draw(self->shown, frame, nf_orbit_camera(orbit, camera),
                 &(view_look){.stage = true, .target = self->picture});
}

static bool fit_picture(preview *self, nf_device *device, nf_size size) {
    nf_size now = nf_texture_size(device, self->picture);
    if (now.width == size.width && now.height == size.height) return true;
    nf_texture_destroy(device, self->picture);
    self->picture =
        nf_texture_create(device, &(nf_texture_desc){.size = size, .kind = NF_TEXTURE_TARGET}, &self->error);
    return NF_HANDLE_SET(self->picture);
}

void preview_paint(preview *self, const nf_frame *frame, nf_size size) {
    if (!preview_is_open(self)) return;
    if (!fit_picture(self, frame->device, size)) {
        give_up(self, frame);
        return;
    }
    nf_frame own = own_frame(self, frame);
    own.size = size;
    own.aspect = (float)size.width / (float)size.height;
    own.delta = (float)(self->ticks - self->painted_at) / NF_TICKS_PER_SECOND;
    self->painted_at = self->ticks;
    if (self->shell)
        nf_shell_draw(self->shell, &own, self->picture);
    else
        paint_file(self, &own);
}

void preview_close(preview *self, nf_device *device) {
    nf_shell_close(self->shell, NULL, NULL);
    subject_close(self->shown);
    nf_texture_destroy(device, self->picture);
    self->shell = NULL;
    self->shown = NULL;
    self->picture = (nf_texture){0};
}
