#include "app/live_shaders.h"

#include <ninefold/clock.h>
#include <ninefold/text.h>

#include <string.h>
#include <time.h>

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

// The calendar is read seldom, since that may allocate, and the engine's clock runs on from it.
static nf_vec4 date_now(nfi_live_shaders *live) {
    double now = nf_clock_seconds();
    if (live->date.x == 0 || live->date.w + (now - live->date_read_at) >= SECONDS_PER_DAY) {
        const struct tm *today = localtime(&(time_t){time(NULL)});
        if (!today) return live->date;
        live->date = (nf_vec4){(float)(today->tm_year + 1900), (float)today->tm_mon, (float)today->tm_mday,
                               (float)((today->tm_hour * 60 + today->tm_min) * 60 + today->tm_sec)};
        live->date_read_at = now;
    }
    nf_vec4 date = live->date;
    date.w += (float)(now - live->date_read_at);
    return date;
}

void nfi_live_shaders_begin_frame(nfi_live_shaders *live, const nf_frame *frame) {
    nf_button button = frame->input->mouse_buttons[NF_MOUSE_LEFT];
    nf_vec4 fixed_date = {2000, 0, 1, (float)frame->seconds}; // With no window, every run is the same.
    nf_device_set_shader_inputs(frame->device,
                                &(nf_shader_inputs){.seconds = frame->seconds,
                                                    .delta_seconds = frame->delta,
                                                    .frame = (uint32_t)frame->index,
                                                    .mouse = frame->input->mouse,
                                                    .mouse_down = button.down || button.pressed,
                                                    .date = frame->window ? date_now(live) : fixed_date});
}

static bool is_same_mistake(const nf_error *a, const nf_error *b) {
    return a->code == b->code && a->line == b->line && strcmp(a->file, b->file) == 0 &&
           strcmp(a->cause, b->cause) == 0;
}

static void draw_banner(nf_canvas *canvas, nf_size picture, const nf_error *mistake) {
    const float padding = 14, rule = 3, plain_height = 800;
    float scale = nf_max(1, (float)picture.height / plain_height);
    nf_vec2 size = {(float)picture.width / scale, (float)picture.height / scale};
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = size});
    nf_text_style style = {.size = 16, .font = "monospace", .wrap_width = nf_max(size.x - 2 * padding, 1)};
    nf_error_line line = nf_error_describe(mistake);
    float height = nf_canvas_measure(canvas, &style, line.text).y + 2 * padding;
    float top = nf_max(size.y - height, rule);
    nf_canvas_rect(canvas, (nf_rect){0, top, size.x, height}, nf_color_hex(0x3a0d12));
    nf_canvas_rect(canvas, (nf_rect){0, top - rule, size.x, rule}, nf_color_hex(0xff4d5a));
    nf_canvas_text(canvas, (nf_vec2){padding, top + padding}, &style, line.text);
}

bool nfi_live_shaders_end_frame(nfi_live_shaders *live, const nf_frame *frame, nf_error *err) {
    const nf_error *mistake = nf_device_shader_mistake(frame->device);
    if (!mistake) {
        live->logged.code = NF_OK;
        return true;
    }
    if (!is_same_mistake(mistake, &live->logged)) {
        live->logged = *mistake;
        if (frame->log.warn) frame->log.warn(frame->log.user, &live->logged);
    }
    if (!live->canvas) live->canvas = nf_canvas_create(frame->device, frame->log, err);
    if (!live->canvas) return false;
    nf_device_begin_pass(frame->device, &(nf_pass_desc){.keep_color = true});
    draw_banner(live->canvas, nf_device_size(frame->device), &live->logged);
    return nf_canvas_end(live->canvas, err);
}

void nfi_live_shaders_free(nfi_live_shaders *live) { nf_canvas_destroy(live->canvas); }
