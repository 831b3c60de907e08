// ninefold view: shows a file in a window.
#include "commands.h"
#include "common/report.h"
#include "viewer/viewer.h"

typedef struct {
    viewer view;
    cli_report report;
    json_object *result;
} view_command;

static bool start(const nf_frame *frame, nf_error *err) {
    view_command *self = frame->user;
    return viewer_start(&self->view, frame, err);
}

static void draw(const nf_frame *frame) {
    view_command *self = frame->user;
    if (!viewer_draw(&self->view, frame)) nf_app_quit(frame->app);
}

static void stop(const nf_frame *frame) {
    view_command *self = frame->user;
    const subject *shown = self->view.shown;
    if (shown && frame->options->json) self->result = cli_json_frame(frame, shown->entities, shown->drawn);
    viewer_stop(&self->view);
}

nf_exit view_main(int argc, char **argv) {
    view_command self = {0};
    const nf_flag flags[] = {
        {"spin", NULL, "Start with the camera circling", .seen = &self.view.spinning},
        {"no-overlay", NULL, "Start with the panels hidden", .seen = &self.view.overlay.hidden},
    };
    nf_options_desc usage = {
        .program = "ninefold view",
        .operands = "FILE",
        .about =
            "Shows a model, a scene file, a grid map or a .glsl shader in a window, which lists its keys.\n"
            "A shader is reloaded when it is saved. Drop another file on the window to open that one.",
        .shared = NF_FLAGS_WINDOW,
        .flags = flags,
        .flag_count = NF_COUNT(flags)};
    nf_exit status;
    if (!view_parse(usage, argc, argv, &self.view.settings, &status)) return status;
    nf_app_desc app = {.start = start,
                       .draw = draw,
                       .stop = stop,
                       .user = &self,
                       .options = self.view.settings.options,
                       .own_passes = true,
                       .log = cli_report_log(&self.report)};
    if (app.options.headless && !app.options.frames) app.options.frames = 1; // Nobody could quit it.
    nf_error err;
    if (nf_app_run(&app, &err)) return cli_report_done(&self.report, self.result);
    json_object_put(self.result);
    return cli_report_failed(&self.report, &err);
}
