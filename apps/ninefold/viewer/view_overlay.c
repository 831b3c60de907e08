#include "viewer/view_overlay.h"

#include <ninefold/text.h>

#include <stdio.h>
#include <string.h>

enum {
    MARGIN = 16,
    PADDING = 12,
    ROW = 21,
    HEADING_HEIGHT = 64,
    KEYS_WIDTH = 216,
    KEY_COLUMN = 84,
    CLIPS_WIDTH = 230,
    CLIP_ROWS = 16
};
enum { NOTICE_SECONDS = 8 };

static const nf_color INK = {0.93f, 0.95f, 0.98f, 1}, FAINT_INK = {0.66f, 0.71f, 0.79f, 1};
static const nf_color ACCENT = {1, 0.72f, 0.3f, 1}, GLASS = {0.05f, 0.06f, 0.09f, 0.7f};
static const nf_color HIGHLIGHT = {1, 1, 1, 0.1f}, GROOVE = {1, 1, 1, 0.2f};

static const char CAMERA_KEYS[] = "Drag\tOrbit\nRight drag\tPan\nWheel\tZoom\nF\tFrame it all\n";
static const char CLIP_KEYS[] =
    "Space\tPlay, pause\nLeft, Right\tScrub\nUp, Down\tChange clip\n-  =\tSpeed\n";
static const char OTHER_KEYS[] = "F5\tReload\nH\tHide panels\n";

// What one frame's panels share.
typedef struct {
    view_overlay *overlay;
    nf_canvas *canvas;
    nf_rect screen;
    nf_vec2 mouse;
    bool clicked;
} layout;

static void draw_panel(const layout *ui, nf_rect rect) {
    nf_canvas_panel(ui->canvas, &(nf_panel){.rect = rect, .color = GLASS, .radius = 8});
    if (ui->clicked && nf_rect_contains(rect, ui->mouse)) ui->overlay->has_mouse = true;
}

// Lights a row up under the mouse. True if it was clicked.
static bool press_row(const layout *ui, nf_rect row) {
    if (!nf_rect_contains(row, ui->mouse)) return false;
    nf_rect lit = {row.x - 6, row.y, row.width + 12, row.height};
    nf_canvas_panel(ui->canvas, &(nf_panel){.rect = lit, .color = HIGHLIGHT, .radius = 4});
    return ui->clicked;
}

static nf_text_style row_style(nf_color color, nf_align align, float width) {
    return (nf_text_style){
        .size = 13, .color = color, .align = align, .vertical_align = NF_ALIGN_CENTER, .fit_width = width};
}

static void draw_key(const layout *ui, nf_rect *row, const char *key, const char *action, bool on) {
    nf_text_style faint = row_style(FAINT_INK, NF_ALIGN_START, KEY_COLUMN - 6);
    nf_text_style plain = row_style(on ? ACCENT : INK, NF_ALIGN_START, row->width - KEY_COLUMN);
    float middle = row->y + row->height / 2;
    nf_canvas_text(ui->canvas, (nf_vec2){row->x, middle}, &faint, key);
    nf_canvas_text(ui->canvas, (nf_vec2){row->x + KEY_COLUMN, middle}, &plain, action);
    row->y += ROW;
}

static void draw_key_list(const layout *ui, nf_rect *row, const char *list) {
    char key[32], action[64];
    for (int used; list && sscanf(list, " %31[^\t]\t%63[^\n]%n", key, action, &used) == 2; list += used)
        draw_key(ui, row, key, action, false);
}

static void draw_keys(const layout *ui, const subject *shown, float top) {
    nf_rect panel = {ui->screen.x + MARGIN, top, KEYS_WIDTH};
    nf_rect row = {panel.x + PADDING, top + PADDING / 2.0f, KEYS_WIDTH - 2 * PADDING, ROW};
    nf_canvas_set_layer(ui->canvas, 1); // The panel's height is known only afterwards.
    draw_key_list(ui, &row, shown->kind->keys ? shown->kind->keys : CAMERA_KEYS);
    draw_key_list(ui, &row, shown->player.clip_count ? CLIP_KEYS : NULL);
    row.y += ROW / 3.0f;
    for (size_t i = 0; i < VIEW_SWITCHES && !shown->kind->is_flat; i++) {
        const view_switch *toggle = &ui->overlay->switches[i];
        if (shown->kind->steer && !toggle->for_scenes) continue;
        if (press_row(ui, row)) *toggle->value = !*toggle->value;
        draw_key(ui, &row, nf_key_name(toggle->key), toggle->label, *toggle->value);
    }
    row.y += ROW / 3.0f;
    draw_key_list(ui, &row, OTHER_KEYS);
    ui->overlay->leave_clicked = press_row(ui, row);
    draw_key(ui, &row, "Esc", ui->overlay->hosted ? "Back" : "Quit", false);
    nf_canvas_set_layer(ui->canvas, 0);
    panel.height = row.y + PADDING / 2.0f - top;
    draw_panel(ui, panel);
    float scale = nf_canvas_scale(ui->canvas);
    ui->overlay->keys_panel =
        (nf_rect){panel.x * scale, panel.y * scale, panel.width * scale, panel.height * scale};
}

// Row 0 is the rest pose, since NF_MODEL_NONE + 1 wraps to zero. A long list scrolls with the choice.
static void draw_clips(const layout *ui, view_player *player, float top) {
    uint32_t total = player->clip_count + 1, chosen = player->clip + 1;
    uint32_t rows = total < CLIP_ROWS ? total : CLIP_ROWS;
    uint32_t first = chosen > rows / 2 ? chosen - rows / 2 : 0;
    if (first > total - rows) first = total - rows;
    nf_rect panel = {ui->screen.x + ui->screen.width - MARGIN - CLIPS_WIDTH, top, CLIPS_WIDTH,
                     (float)rows * ROW + PADDING};
    draw_panel(ui, panel);
    for (uint32_t i = first; i < first + rows; i++) {
        nf_rect row = {panel.x + PADDING, top + PADDING / 2.0f + (float)(i - first) * ROW,
                       CLIPS_WIDTH - 2 * PADDING, ROW};
        if (press_row(ui, row)) {
            player->clip = i - 1;
            player->seconds = 0;
        }
        nf_text_style name = row_style(i == chosen ? ACCENT : INK, NF_ALIGN_START, row.width - 56);
        nf_text_style length = row_style(FAINT_INK, NF_ALIGN_END, 52);
        nf_vec2 left = {row.x, row.y + row.height / 2}, right = {row.x + row.width, left.y};
        if (i == 0) {
            nf_canvas_text(ui->canvas, left, &name, "At rest");
            continue;
        }
        const nf_model_clip *clip = &player->clips[i - 1];
        nf_canvas_print(ui->canvas, left, &name, "%u  %s", i - 1, clip->name[0] ? clip->name : "(no name)");
        nf_canvas_print(ui->canvas, right, &length, "%.2f s", clip->seconds);
    }
}

static void draw_play_button(const layout *ui, view_player *player, nf_vec2 at) {
    if (press_row(ui, (nf_rect){at.x - 8, at.y - 13, 16, 26})) player->playing = !player->playing;
    if (player->playing) {
        nf_canvas_rect(ui->canvas, (nf_rect){at.x - 6, at.y - 7, 4, 14}, INK);
        nf_canvas_rect(ui->canvas, (nf_rect){at.x + 2, at.y - 7, 4, 14}, INK);
    } else {
        const nf_vec2 corners[] = {{at.x - 5, at.y - 8}, {at.x + 8, at.y}, {at.x - 5, at.y + 8}};
        nf_canvas_polygon(ui->canvas, corners, NF_COUNT(corners), INK);
    }
}

static void draw_timeline(const layout *ui, view_player *player) {
    enum { WIDTH = 640, HEIGHT = 40, BUTTON_WIDTH = 52, READOUT_WIDTH = 170 };
    nf_rect panel = {ui->screen.x + (ui->screen.width - WIDTH) / 2,
                     ui->screen.y + ui->screen.height - MARGIN - HEIGHT, WIDTH, HEIGHT};
    float middle = panel.y + panel.height / 2, left = panel.x + BUTTON_WIDTH,
          right = panel.x + WIDTH - READOUT_WIDTH;
    double length = player_length(player);
    draw_panel(ui, panel);
    draw_play_button(ui, player, (nf_vec2){panel.x + 24, middle});
    if (ui->clicked && nf_rect_contains((nf_rect){left - 8, panel.y, right - left + 16, HEIGHT}, ui->mouse))
        ui->overlay->scrubbing = true;
    if (ui->overlay->scrubbing) {
        player->seconds = length * nf_clamp((ui->mouse.x - left) / (right - left), 0, 1);
        player->playing = false;
    }
    nf_vec2 knob = {nf_lerp(left, right, nf_clamp((float)(player->seconds / length), 0, 1)), middle};
    nf_canvas_line(ui->canvas, (nf_vec2){left, middle}, (nf_vec2){right, middle}, 4, GROOVE);
    nf_canvas_line(ui->canvas, (nf_vec2){left, middle}, knob, 4, ACCENT);
    nf_canvas_circle(ui->canvas, knob, 7, INK);
    nf_text_style readout = row_style(INK, NF_ALIGN_START, READOUT_WIDTH - 30);
    nf_canvas_print(ui->canvas, (nf_vec2){right + 18, middle}, &readout, "%.2f / %.2f s   ×%.3g",
                    player->seconds, length, player->speed);
}

static void draw_heading(const layout *ui, const nf_frame *frame, const subject *shown) {
    nf_text_style large = {
        .size = 20, .color = INK, .bold = true, .fit_width = ui->screen.width * 0.7f, .shadow_color = GLASS};
    nf_text_style small = {.size = 13, .color = FAINT_INK, .shadow_color = GLASS};
    float left = ui->screen.x + MARGIN, right = ui->screen.x + ui->screen.width - MARGIN,
          top = ui->screen.y + PADDING;
    // A scene or a shader may be bright right up to the window's edge.
    if (shown->kind->steer || shown->kind->is_flat)
        nf_canvas_rect(ui->canvas, (nf_rect){ui->screen.x, ui->screen.y, ui->screen.width, HEADING_HEIGHT},
                       GLASS);
    nf_canvas_text(ui->canvas, (nf_vec2){left, top}, &large, ui->overlay->title.text);
    nf_canvas_text(ui->canvas, (nf_vec2){left, top + 28}, &small, shown->summary);
    large.align = small.align = NF_ALIGN_END;
    large.bold = false;
    nf_device_caps caps = nf_device_get_caps(frame->device);
    nf_canvas_print(ui->canvas, (nf_vec2){right, top}, &large, "%.1f ms",
                    nf_app_get_stats(frame->app).recent_ms);
    nf_canvas_print(ui->canvas, (nf_vec2){right, top + 28}, &small, "%s: %s", nf_backend_name(caps.backend),
                    caps.name);
}

static void draw_notice(const layout *ui) {
    nf_error_line line = nf_error_describe(&ui->overlay->notice);
    nf_text_style style = {.size = 14, .color = ACCENT, .wrap_width = 700};
    nf_vec2 size = nf_canvas_measure(ui->canvas, &style, line.text);
    nf_vec2 at = {ui->screen.x + (ui->screen.width - size.x) / 2,
                  ui->screen.y + ui->screen.height - 80 - size.y};
    nf_canvas_set_opacity(ui->canvas, nf_min((float)ui->overlay->notice_seconds, 1));
    draw_panel(ui, (nf_rect){at.x - PADDING, at.y - PADDING, size.x + 2 * PADDING, size.y + 2 * PADDING});
    nf_canvas_text(ui->canvas, at, &style, line.text);
}

bool overlay_takes_mouse(const view_overlay *overlay, const nf_input *input) {
    return overlay->has_mouse || (!overlay->hidden && input->mouse_buttons[NF_MOUSE_LEFT].pressed &&
                                  nf_rect_contains(overlay->keys_panel, input->mouse));
}

void overlay_notify(view_overlay *overlay, const nf_error *notice) {
    overlay->notice = *notice;
    overlay->notice_seconds = NOTICE_SECONDS;
}

bool overlay_draw(view_overlay *overlay, const nf_frame *frame, subject *shown, nf_error *err) {
    // The panels keep their size in pixels, unless the picture is too small or far larger.
    float width = (float)frame->size.width, height = (float)frame->size.height;
    float fit = nf_min(width / 900, height / 560), scale = fit < 1 ? fit : nf_max(1, fit * 0.65f);
    nf_canvas *canvas = overlay->canvas;
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {width / scale, height / scale}});
    nf_button button = frame->input->mouse_buttons[NF_MOUSE_LEFT];
    layout ui = {overlay, canvas, nf_canvas_bounds(canvas), nf_canvas_from_pixel(canvas, frame->input->mouse),
                 button.pressed};
    if (!overlay->hidden) {
        float top = ui.screen.y + HEADING_HEIGHT + PADDING;
        draw_heading(&ui, frame, shown);
        draw_keys(&ui, shown, top);
        if (shown->player.clip_count) draw_clips(&ui, &shown->player, top);
        if (player_length(&shown->player) > 0) draw_timeline(&ui, &shown->player);
    }
    overlay->notice_seconds -= frame->delta;
    if (overlay->notice_seconds > 0) draw_notice(&ui);
    if (!button.down) overlay->has_mouse = overlay->scrubbing = false;
    return nf_canvas_end(canvas, err);
}
