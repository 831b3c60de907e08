#include <ninefold/app.h>

#include "app/live_shaders.h"
#include "app/timings.h"
#include "core/error.h"

#include <ninefold/clock.h>
#include <ninefold/file.h>

#include <stdlib.h>

static const double TICK_SECONDS = 1.0 / NF_TICKS_PER_SECOND;
static const double LONGEST_STEP_SECONDS =
    0.25; // Past this the game slows down, so it cannot fall ever further behind.
static const double MINIMIZED_FRAME_SECONDS = 0.1; // Short enough that no tick is dropped.
static const double RECENT_SECONDS = 0.5;

struct nf_app {
    nf_app_desc desc;
    nf_frame frame;
    nf_input tick_input, draw_input;
    nf_event held_event; // A second press that waits until the first has been seen.
    bool has_held_event;
    bool in_tick;     // A tick has read tick_input, which must settle before it takes more.
    bool wants_ticks; // nf_app_tick was called in this frame.
    bool drawing, quitting, ended, failed;
    nf_error error;
    double ticks_due, step_seconds;
    double polled_at, drawing_since, next_frame_at;
    nfi_timings frame_ms, draw_ms;
    double recent_ms;
    nfi_live_shaders shaders;
};

static void measure_picture(nf_app *app) {
    nf_frame *frame = &app->frame;
    if (frame->window)
        frame->size = nf_window_size(frame->window);
    else if (frame->device)
        frame->size = nf_device_size(frame->device);
    frame->aspect = frame->size.height ? (float)frame->size.width / (float)frame->size.height : 1;
}

static bool open_outputs(nf_app *app, nf_error *err) {
    const nf_options *options = &app->desc.options;
    nf_frame *frame = &app->frame;
    if (options->headless && options->no_draw) return true;
    if (!options->headless) {
        frame->window = nf_window_open(&(nf_window_desc){.title = app->desc.title,
                                                         .size = options->size,
                                                         .fullscreen = options->fullscreen},
                                       err);
        if (!frame->window) return false;
    }
    frame->device = nf_device_open(&(nf_device_desc){.window = frame->window,
                                                     .size = options->size,
                                                     .backend = options->backend,
                                                     .isa = options->isa,
                                                     .threads = options->threads,
                                                     .no_vsync = options->no_vsync,
                                                     .log = frame->log,
                                                     .no_jit = options->no_jit,
                                                     .fixed_function = app->desc.fixed_function},
                                   err);
    return frame->device != NULL;
}

nf_app *nf_app_open(const nf_app_desc *desc, nf_error *err) {
    nf_app *app = calloc(1, sizeof *app);
    if (!app) {
        nfi_fail_memory(err);
        return NULL;
    }
    if (desc) app->desc = *desc;
    app->frame = (nf_frame){.app = app,
                            .user = app->desc.user,
                            .options = &app->desc.options,
                            .log = app->desc.log,
                            .input = &app->draw_input,
                            .size = app->desc.options.size};
    if (!open_outputs(app, err)) {
        nf_app_close(app, NULL);
        return NULL;
    }
    measure_picture(app);
    return app;
}

bool nf_app_close(nf_app *app, nf_error *err) {
    if (!app) return true;
    bool failed = app->failed;
    if (failed && err) *err = app->error;
    nfi_live_shaders_free(&app->shaders);
    nf_device_close(app->frame.device);
    nf_window_close(app->frame.window);
    free(app);
    return !failed;
}

const nf_frame *nf_app_frame(const nf_app *app) { return app ? &app->frame : NULL; }

void nf_app_quit(nf_app *app) {
    if (!app) return;
    app->quitting = true;
}

void nf_app_fail(nf_app *app, const nf_error *cause) {
    if (!app) return;
    if (!app->failed) app->error = *cause;
    app->failed = app->quitting = true;
}

nf_app_stats nf_app_get_stats(const nf_app *app) {
    if (!app) return (nf_app_stats){0};
    return (nf_app_stats){app->frame.index, app->frame.ticks, nfi_timings_summary(&app->frame_ms),
                          nfi_timings_summary(&app->draw_ms), app->recent_ms};
}

static void wait_for_frame(nf_app *app) {
    const nf_frame *frame = &app->frame;
    if (nf_window_is_minimized(frame->window)) {
        nf_window_wait(frame->window, MINIMIZED_FRAME_SECONDS);
    } else if (!frame->options->no_vsync && !nf_device_get_caps(frame->device).vsync) {
        double now = nf_clock_seconds();
        nf_clock_sleep(app->next_frame_at - now);
        app->next_frame_at = fmax(app->next_frame_at, now) + 1 / nf_window_refresh_rate(frame->window);
    }
}

static bool presses_again(const nf_input *input, const nf_event *event) {
    if (!event->down || event->repeat) return false;
    switch (event->kind) {
    case NF_EVENT_KEY: return input->keys[event->key].pressed;
    case NF_EVENT_MOUSE_BUTTON: return input->mouse_buttons[event->mouse_button].pressed;
    case NF_EVENT_PAD_BUTTON: return input->pads[event->pad].buttons[event->pad_button].pressed;
    default: return false;
    }
}

// Two taps of one key would merge into one, so the second and all after it wait for the next frame.
static void read_events(nf_app *app) {
    nf_event *event = &app->held_event;
    while (app->has_held_event || nf_window_poll(app->frame.window, event)) {
        app->has_held_event = presses_again(&app->tick_input, event);
        if (app->has_held_event) break;
        nf_input_apply(&app->tick_input, event);
        nf_input_apply(&app->draw_input, event);
    }
    bool escaped = !app->desc.keep_escape && app->draw_input.keys[NF_KEY_ESCAPE].pressed;
    if (escaped || app->draw_input.quit) app->quitting = true;
}

// Leaves the frame as a draw sees it.
static void leave_tick(nf_app *app) {
    nf_frame *frame = &app->frame;
    if (app->in_tick) nf_input_settle(&app->tick_input);
    app->in_tick = false;
    frame->input = &app->draw_input;
    frame->delta = (float)app->step_seconds;
    frame->alpha = frame->window ? (float)fmin(app->ticks_due, 1) : 1;
    frame->seconds = fmax((double)frame->ticks - 1 + (frame->window ? app->ticks_due : 1), 0) * TICK_SECONDS;
}

bool nf_app_poll(nf_app *app) {
    if (!app) return false;
    nf_error err;
    // By the first frame most inputs have been read, and nobody should play for an hour to hear of this.
    if (!app->ended && !app->frame.index && !nf_file_check_output(app->desc.options.screenshot, &err)) {
        nf_app_fail(app, &err);
        app->ended = true;
    }
    if (app->ended) return false;
    bool windowed = app->frame.window != NULL;
    if (windowed) wait_for_frame(app);
    double now = nf_clock_seconds();
    // The first frame is one tick long, however long the loading took, so that there is a state to draw.
    app->step_seconds =
        windowed && app->frame.index ? fmin(now - app->polled_at, LONGEST_STEP_SECONDS) : TICK_SECONDS;
    app->polled_at = now;
    app->ticks_due += app->step_seconds / TICK_SECONDS;
    app->wants_ticks = false;
    nf_input_settle(&app->draw_input);
    if (windowed) read_events(app);
    measure_picture(app);
    leave_tick(app);
    return true;
}

bool nf_app_tick(nf_app *app) {
    if (!app) return false;
    nf_frame *frame = &app->frame;
    app->wants_ticks = true;
    leave_tick(app);
    if (app->ticks_due < 1 || app->quitting) return false;
    app->ticks_due -= 1;
    app->in_tick = true;
    frame->input = &app->tick_input;
    frame->delta = (float)TICK_SECONDS;
    frame->seconds = (double)++frame->ticks * TICK_SECONDS;
    return true;
}

static bool is_last_frame(const nf_app *app) {
    return app->quitting || app->frame.index + 1 == app->desc.options.frames;
}

bool nf_app_begin_frame(nf_app *app) {
    if (!app) return false;
    const nf_frame *frame = &app->frame;
    // A program with no rules never asks for its ticks, but its time must pass all the same.
    if (!app->wants_ticks)
        while (nf_app_tick(app)) continue;
    leave_tick(app);
    bool unseen = frame->window && nf_window_is_minimized(frame->window);
    app->drawing = frame->device && (!unseen || is_last_frame(app));
    app->drawing_since = nf_clock_seconds();
    if (app->drawing) nfi_live_shaders_begin_frame(&app->shaders, frame);
    if (app->drawing && !app->desc.own_passes)
        nf_device_begin_pass(frame->device, &(nf_pass_desc){.clear_color = app->desc.clear_color});
    return app->drawing;
}

static void record_times(nf_app *app) {
    double now = nf_clock_seconds(), ms = (now - app->polled_at) * 1000;
    double weight = fmax(app->step_seconds / RECENT_SECONDS, 1 / (double)(app->frame_ms.count + 1));
    app->recent_ms += (ms - app->recent_ms) * weight;
    nfi_timings_add(&app->frame_ms, ms);
    if (app->drawing) nfi_timings_add(&app->draw_ms, (now - app->drawing_since) * 1000);
}

static bool save_screenshot(nf_device *device, const char *path, nf_error *err) {
    if (!nf_file_check_output(path, err)) return false;
    nf_image picture = nf_device_read(device, (nf_texture){0}, err);
    bool saved = picture.pixels && nf_image_save(&picture, path, err);
    nf_image_free(&picture);
    return saved;
}

void nf_app_end_frame(nf_app *app) {
    if (!app) return;
    nf_device *device = app->frame.device;
    const char *screenshot = app->desc.options.screenshot;
    nf_error err;
    if (app->drawing && !nfi_live_shaders_end_frame(&app->shaders, &app->frame, &err)) nf_app_fail(app, &err);
    if (app->drawing && !nf_device_present(device, &err)) nf_app_fail(app, &err);
    if (app->drawing || !device) record_times(app);
    app->ended = is_last_frame(app);
    app->drawing = false;
    app->frame.index++;
    if (app->ended && !app->failed && screenshot && device && !save_screenshot(device, screenshot, &err))
        nf_app_fail(app, &err);
}

bool nf_app_run(const nf_app_desc *desc, nf_error *err) {
    nf_app *app = nf_app_open(desc, err);
    if (!app) return false;
    const nf_frame *frame = &app->frame;
    desc = &app->desc;
    nf_error cause = {.code = NF_ERR_ARGUMENT, .cause = "the program could not start"};
    if (desc->start && !desc->start(frame, &cause)) nf_app_fail(app, &cause);
    while (!app->failed && nf_app_poll(app)) {
        while (nf_app_tick(app))
            if (desc->tick) desc->tick(frame);
        if (!app->failed && nf_app_begin_frame(app) && desc->draw) desc->draw(frame);
        nf_app_end_frame(app);
    }
    if (desc->stop) desc->stop(frame);
    return nf_app_close(app, err);
}
