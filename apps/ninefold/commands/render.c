// ninefold render: draws a file to one picture, or to a numbered series.
#include "commands.h"
#include "common/report.h"
#include "viewer/view_flags.h"

#include <ninefold/asset.h>
#include <ninefold/file.h>
#include <ninefold/rig.h>

#include <inttypes.h>
#include <strings.h>

enum { TURNTABLE_PICTURES = 36, PICTURES_PER_SECOND = 30, FIT_ANGLES = 24 };

static const char PROGRAM[] = "ninefold render";

typedef struct {
    view_settings settings;
    const char *output;
    bool turntable, animate;
    subject *shown;
    nf_camera camera;
    uint64_t picture_count;
    json_object *files, *result;
} renderer;

static nf_camera turned(nf_camera camera, float turns) {
    nf_orbit orbit = nf_orbit_from_camera(camera);
    nf_orbit_turn(&orbit, 2 * NF_PIF * turns, 0);
    return nf_orbit_camera(orbit, camera);
}

// Backs away until the bounds fit from every side.
static nf_camera fit_all_round(const subject *shown, nf_camera camera, float aspect) {
    nf_orbit orbit = nf_orbit_from_camera(camera);
    for (uint32_t i = 0; i < FIT_ANGLES; i++)
        orbit.distance = nf_max(orbit.distance,
                                subject_fit_distance(shown, turned(camera, (float)i / FIT_ANGLES), aspect));
    return nf_orbit_camera(orbit, camera);
}

static bool prepare(renderer *self, const nf_frame *frame, nf_error *err) {
    const nf_options *options = frame->options;
    self->settings.request.moving = self->animate;
    self->shown = subject_open(frame, &self->settings.request, err);
    if (!self->shown) return false;
    const view_player *player = &self->shown->player;
    if (self->animate && !player->clip_count && !options->frames) {
        nf_fail(err, NF_ERR_NOT_FOUND, "there is no clip for --animate to play, so it needs --frames");
        return nf_error_locate(err, self->settings.request.path, 0, 0);
    }
    self->camera = subject_camera(self->shown, options, frame->aspect);
    if (self->turntable && !options->has_eye && !options->has_at && !self->shown->has_camera)
        self->camera = fit_all_round(self->shown, self->camera, frame->aspect);
    double pictures = self->turntable ? TURNTABLE_PICTURES : 1;
    if (self->animate)
        pictures = fmin(fmax(round(player_length(player) * PICTURES_PER_SECOND), 1), UINT32_MAX);
    self->picture_count = options->frames ? options->frames : (uint64_t)pictures;
    return true;
}

static bool ends_in_png(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".png") == 0;
}

// "walk.png" becomes "walk-0007.png".
static nf_path numbered(const char *output, uint64_t number) {
    int stem = (int)(strlen(output) - (ends_in_png(output) ? strlen(".png") : 0));
    nf_path path;
    snprintf(path.text, sizeof path.text, "%.*s-%04" PRIu64 ".png", stem, output, number);
    return path;
}

// So that a refusal comes before the first picture. Each is checked again as it is saved.
static bool check_outputs(const renderer *self, bool series, nf_error *err) {
    enum { MOST_CHECKED_AHEAD = 100000 };
    if (!series) return nf_file_check_output(self->output, err);
    for (uint64_t i = 0; i < self->picture_count && i < MOST_CHECKED_AHEAD; i++)
        if (!nf_file_check_output(numbered(self->output, i).text, err)) return false;
    return true;
}

static bool save(renderer *self, nf_device *device, const char *path, nf_error *err) {
    if (!nf_file_check_output(path, err)) return false;
    nf_image picture = nf_device_read(device, (nf_texture){0}, err);
    bool saved = picture.pixels && nf_image_save(&picture, path, err);
    nf_image_free(&picture);
    json_object_array_add(self->files, cli_json_text(path));
    return saved;
}

// The series stops one step short of where it began, so that it loops.
static void draw(renderer *self, const nf_frame *frame) {
    view_player *player = &self->shown->player;
    double share = (double)frame->index / (double)self->picture_count;
    if (self->animate)
        player->seconds =
            player->clip_count ? share * player_length(player) : (double)frame->index / PICTURES_PER_SECOND;
    else if (self->shown->kind->is_flat && !frame->options->has_time)
        player->seconds = (double)frame->index / NF_TICKS_PER_SECOND;
    player->frame = (uint32_t)frame->index;
    nf_camera camera = self->turntable ? turned(self->camera, (float)share) : self->camera;
    subject_draw(self->shown, frame, camera, &self->settings.look);
}

static bool render_all(renderer *self, nf_app *app, nf_error *err) {
    const nf_frame *frame = nf_app_frame(app);
    bool series = self->turntable || self->animate;
    if (!prepare(self, frame, err) || !check_outputs(self, series, err)) return false;
    while (nf_app_poll(app)) {
        if (frame->index + 1 == self->picture_count) nf_app_quit(app);
        if (nf_app_begin_frame(app)) draw(self, frame);
        nf_app_end_frame(app);
        if (series && !save(self, frame->device, numbered(self->output, frame->index - 1).text, err))
            return false;
    }
    // A loop that ended early has failed, and closing it gives the cause.
    if (!series && frame->index == self->picture_count && !save(self, frame->device, self->output, err))
        return false;
    if (frame->options->json) {
        self->result = cli_json_frame(frame, self->shown->entities, self->shown->drawn);
        json_object_object_add(self->result, "files", json_object_get(self->files));
    }
    return true;
}

static bool check_usage(const renderer *self, nf_error *err) {
    if (!self->output) return nf_fail(err, NF_ERR_ARGUMENT, "expected -o OUT.png");
    const char *dot = strrchr(self->output, '.');
    if (dot && !strpbrk(dot, "/\\") && !ends_in_png(self->output))
        return nf_fail(err, NF_ERR_ARGUMENT, "the picture is a PNG, so '%s' must end in .png", self->output);
    if (self->turntable && subject_kind_of(self->settings.request.path)->is_flat)
        return nf_fail(err, NF_ERR_ARGUMENT, "a shader's picture has no camera for --turntable to turn");
    if (self->animate && self->settings.options.has_time)
        return nf_fail(err, NF_ERR_ARGUMENT, "--animate plays the whole clip, so it cannot take --time");
    return true;
}

nf_exit render_main(int argc, char **argv) {
    renderer self = {0};
    const nf_flag flags[] = {
        {"output", "OUT.png", "The picture to write", 'o', .text = &self.output},
        {"turntable", NULL, "One turn round it, as OUT-0000.png and on (36, or --frames)",
         .seen = &self.turntable},
        {"animate", NULL, "The whole clip, numbered likewise (30 a second, or --frames)",
         .seen = &self.animate},
        {"stage", NULL, "Add the viewer's backdrop and floor", .seen = &self.settings.look.stage},
    };
    nf_options_desc usage = {
        .program = PROGRAM,
        .operands = "FILE -o OUT.png",
        .about = "Draws a model, a scene file, a grid map or a .glsl shader to a picture, with no window.\n"
                 "A model is framed and lit by default.",
        .flags = flags,
        .flag_count = NF_COUNT(flags)};
    nf_exit status;
    nf_error err;
    if (!view_parse(usage, argc, argv, &self.settings, &status)) return status;
    if (!check_usage(&self, &err)) return nf_program_misused(PROGRAM, &err);

    cli_report report = {0};
    self.settings.options.headless = true;
    nf_app *app = nf_app_open(
        &(nf_app_desc){.options = self.settings.options, .own_passes = true, .log = cli_report_log(&report)},
        &err);
    if (!app) return cli_report_failed(&report, &err);
    self.files = json_object_new_array();
    if (!render_all(&self, app, &err)) nf_app_fail(app, &err);
    subject_close(self.shown);
    json_object_put(self.files);
    if (nf_app_close(app, &err)) return cli_report_done(&report, self.result);
    json_object_put(self.result);
    return cli_report_failed(&report, &err);
}
