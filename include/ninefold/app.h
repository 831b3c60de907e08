// The frame loop: a window, a device, rules in fixed ticks, and drawing between them.
#ifndef NINEFOLD_APP_H
#define NINEFOLD_APP_H

#include <ninefold/options.h>
#include <ninefold/window.h>

enum { NF_TICKS_PER_SECOND = 60 };

typedef struct {
    char text[32];
} nf_time_text;

// Ticks as minutes and seconds, rounded down, with up to two decimals: "1:07", "1:07.2" or "1:07.25".
NF_API nf_time_text nf_ticks_text(uint64_t ticks, uint32_t decimals);

typedef struct nf_app nf_app;

// Where the loop stands. It belongs to the app, which keeps it up to date.
typedef struct {
    nf_app *app;
    nf_device *device; // NULL with `no_draw`.
    nf_window *window; // NULL when headless.
    void *user;
    const nf_options *options;
    nf_log log;
    const nf_input *input; // In a tick, what happened since the last tick; in a draw, since the last draw.
    nf_size size;          // The picture's, in pixels.
    float aspect;          // Its width over its height.
    uint64_t index, ticks; // The frames finished, and the ticks begun.
    float alpha;    // Draw this far, from 0 to 1, from the state before the last tick to the one after.
    double seconds; // The time of that moment; in a tick, of the tick's end.
    float delta;    // Seconds since the last draw; in a tick, 1/60.
} nf_frame;

typedef struct {
    const char *title; // The window's.
    // Each callback may be NULL. `stop` runs even after a `start` that failed, with the device still open.
    bool (*start)(const nf_frame *frame, nf_error *err);
    void (*tick)(const nf_frame *frame);
    void (*draw)(const nf_frame *frame);
    void (*stop)(const nf_frame *frame);
    void *user;
    nf_options options; // The size, the back end, headless and so on.
    nf_color clear_color;
    bool own_passes;  // The program begins its own passes. Zero: a frame starts in a cleared one.
    bool keep_escape; // Esc is a key like any other. Zero: it quits.
    nf_log log;
    bool fixed_function; // The program uses no shader, so NF_BACKEND_AUTO may take Direct3D 9.
} nf_app_desc;

typedef struct {
    double median, p99; // In milliseconds, to within 0.2%.
} nf_timing;

typedef struct {
    uint64_t frames, ticks;
    nf_timing frame_ms; // From the poll to the finished picture. A wait for vsync counts; pacing does not.
    nf_timing draw_ms;  // The part of that from nf_app_begin_frame on.
    double recent_ms;   // frame_ms, averaged over about half a second: for showing on the screen.
} nf_app_stats;

// Runs the loop until the user or the program quits. False if it ended in an error.
NF_API bool nf_app_run(const nf_app_desc *desc, nf_error *err);

// Makes this frame the last. It is still drawn, and no more ticks run.
NF_API void nf_app_quit(nf_app *app);
// Quits, and makes the run fail with a copy of `cause`.
NF_API void nf_app_fail(nf_app *app, const nf_error *cause);
NF_API nf_app_stats nf_app_get_stats(const nf_app *app);

// The steps of nf_app_run, for a program that keeps its own loop. They call no callback:
//
//     while (nf_app_poll(app)) {
//         while (nf_app_tick(app)) step(nf_app_frame(app));
//         if (nf_app_begin_frame(app)) draw(nf_app_frame(app));
//         nf_app_end_frame(app);
//     }
//     return nf_app_close(app, &err);

// Opens the window and the device. Returns NULL on failure.
NF_API nf_app *nf_app_open(const nf_app_desc *desc, nf_error *err);
// The same pointer for as long as the app is open.
NF_API const nf_frame *nf_app_frame(const nf_app *app);
// Waits until a frame is due and reads the input. False once the last frame has ended.
NF_API bool nf_app_poll(nf_app *app);
// Begins the next tick, if one is due. After a stall it catches up a quarter of a second at most.
NF_API bool nf_app_tick(nf_app *app);
// False if there is nothing to draw on: the window is minimised, or `no_draw` is set.
NF_API bool nf_app_begin_frame(nf_app *app);
// Shows the picture, and saves the screenshot after the last, unless that would replace a file that was
// read. A failure ends the loop.
NF_API void nf_app_end_frame(nf_app *app);
// Closes the device and the window. False, with its cause, if the loop ended in an error.
NF_API bool nf_app_close(nf_app *app, nf_error *err);

#endif
