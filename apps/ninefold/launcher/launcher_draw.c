// Draws the launcher's screen.
#include "launcher/launcher.h"

enum { CARD_RADIUS = 12, TEXT_INSET = 16, HEADER_MIDDLE = 51, FOOTER_MIDDLE = 698 };

static const nf_color NIGHT = {0.035f, 0.045f, 0.085f, 1}, DUSK = {0.085f, 0.115f, 0.22f, 1};
static const nf_color CARD = {0.125f, 0.155f, 0.255f, 1}, BUTTON_LIT = {1, 0.72f, 0.3f, 1};
static const nf_color INK = {0.96f, 0.97f, 1, 1}, FAINT_INK = {0.66f, 0.72f, 0.84f, 1};
static const nf_color WARNING_INK = {1, 0.62f, 0.5f, 1};

nf_size launcher_picture_size(nf_size window) {
    float scale = nf_min((float)window.width / MENU_WIDTH, (float)window.height / MENU_HEIGHT);
    return (nf_size){(uint32_t)nf_max(roundf(PICTURE_WIDTH * scale), 1),
                     (uint32_t)nf_max(roundf(PICTURE_HEIGHT * scale), 1)};
}

static nf_rect grown(nf_rect rect, float by) {
    return (nf_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static nf_text_style label(float size, nf_color color, nf_align align) {
    return (nf_text_style){.size = size, .color = color, .align = align, .vertical_align = NF_ALIGN_CENTER};
}

// A triangle folded from nine, as in the program's icon.
static void draw_logo(nf_canvas *canvas, nf_vec2 apex, float side) {
    static const uint32_t colors[] = {0xffe08a, 0xffb347, 0xe07b39, 0xff8a5c, 0x6ee7c8,
                                      0x24a69a, 0x4cc3e8, 0x2f7fc9, 0x7c9cff};
    const float rise = 0.866f * side, fill = 0.9f;
    for (uint32_t row = 0; row < 3; row++)
        for (uint32_t i = 0; i <= 2 * row; i++) {
            float tip = (i % 2 ? fill : -fill) * rise * 2 / 3, half = fill * side / 2;
            nf_vec2 at = {apex.x + ((float)i - (float)row) * side / 2,
                          apex.y + ((float)row + (i % 2 ? 1.0f : 2.0f) / 3) * rise};
            const nf_vec2 corners[] = {
                {at.x, at.y + tip}, {at.x + half, at.y - tip / 2}, {at.x - half, at.y - tip / 2}};
            nf_canvas_polygon(canvas, corners, NF_COUNT(corners), nf_color_hex(colors[row * row + i]));
        }
}

static void draw_heading(nf_canvas *canvas) {
    draw_logo(canvas, (nf_vec2){MENU_MARGIN + 30, HEADER_MIDDLE - 27}, 20);
    nf_text_style name = label(36, INK, NF_ALIGN_START), motto = label(16, FAINT_INK, NF_ALIGN_START);
    name.bold = true;
    nf_vec2 at = {MENU_MARGIN + 74, HEADER_MIDDLE};
    at.x += nf_canvas_text(canvas, at, &name, "Ninefold").x + 20;
    at.y += 6;
    nf_canvas_text(canvas, at, &motto, "A game engine in the Direct3D 9 tradition");
}

static void draw_button(const launcher *self, uint32_t item, const char *text) {
    nf_rect rect = menu_item_rect(item);
    float lit = self->menu.lit[item];
    nf_canvas_panel(
        self->canvas,
        &(nf_panel){.rect = rect, .color = nf_color_lerp(CARD, BUTTON_LIT, lit), .radius = rect.height / 2});
    nf_text_style style = label(16, nf_color_lerp(INK, NIGHT, lit), NF_ALIGN_CENTER);
    nf_canvas_text(self->canvas, nf_rect_center(rect), &style, text);
}

static nf_rect picture_rect(uint32_t item) {
    nf_rect card = menu_item_rect(item);
    return (nf_rect){card.x + CARD_RIM, card.y + CARD_RIM, PICTURE_WIDTH, PICTURE_HEIGHT};
}

// A game may leave any alpha in its picture, so that is copied and never blended.
static void draw_picture(nf_canvas *canvas, const preview *card, nf_rect rect, float brightness) {
    if (!NF_HANDLE_SET(card->picture)) {
        nf_canvas_rect(canvas, rect, NIGHT);
        return;
    }
    nf_canvas_set_blend(canvas, NF_BLEND_NONE);
    nf_canvas_sprite(
        canvas, &(nf_sprite){.sheet = {.texture = card->picture, .pixel_art = rect.width == PICTURE_WIDTH},
                             .position = {rect.x, rect.y},
                             .extent = nf_given_xy(rect.width, rect.height),
                             .tint = {brightness, brightness, brightness, 1}});
    nf_canvas_set_blend(canvas, NF_BLEND_ALPHA);
}

static void draw_placeholder(nf_canvas *canvas, const preview *card, nf_rect rect) {
    nf_text_style style = label(14, card->failed ? WARNING_INK : FAINT_INK, NF_ALIGN_CENTER);
    style.wrap_width = rect.width - 2 * TEXT_INSET;
    nf_canvas_text(canvas, nf_rect_center(rect), &style,
                   card->failed ? nf_error_describe(&card->error).text : "Loading…");
}

static void draw_caption(nf_canvas *canvas, const exhibit *shown, nf_rect picture, float lit) {
    float left = picture.x + TEXT_INSET - CARD_RIM, right = picture.x + picture.width - TEXT_INSET + CARD_RIM;
    float top = picture.y + picture.height;
    nf_text_style title = label(20, nf_color_lerp(INK, shown->accent, lit), NF_ALIGN_START);
    nf_text_style about = label(14, FAINT_INK, NF_ALIGN_START),
                  command = label(13, nf_color_fade(FAINT_INK, 0.7f), NF_ALIGN_END);
    title.bold = true;
    about.fit_width = right - left;
    nf_canvas_text(canvas, (nf_vec2){left, top + 19}, &title, shown->title);
    nf_canvas_text(canvas, (nf_vec2){left, top + 42}, &about, shown->about);
    nf_canvas_print(canvas, (nf_vec2){right, top + 20}, &command, "ninefold %s",
                    shown->game ? shown->game->name : "view");
}

static void draw_card(const launcher *self, uint32_t item) {
    nf_canvas *canvas = self->canvas;
    const preview *card = &self->previews[item];
    nf_rect rect = menu_item_rect(item), picture = picture_rect(item);
    float lit = self->menu.lit[item];
    nf_color accent = card->of->accent, body = nf_color_lerp(CARD, accent, 0.1f * lit);
    if (lit > 0.02f)
        nf_canvas_panel(canvas, &(nf_panel){.rect = grown(rect, 3),
                                            .color = nf_color_fade(accent, 0.6f * lit),
                                            .radius = 2 * CARD_RADIUS,
                                            .softness = 26});
    nf_canvas_panel(canvas, &(nf_panel){.rect = rect, .color = body, .radius = CARD_RADIUS});
    draw_picture(canvas, card, picture, 1);
    if (!NF_HANDLE_SET(card->picture)) draw_placeholder(canvas, card, picture);
    // This rim rounds the picture's corners.
    nf_canvas_panel(canvas, &(nf_panel){.rect = grown(picture, CARD_RIM),
                                        .radius = CARD_RADIUS,
                                        .border = CARD_RIM,
                                        .border_color = body});
    if (lit > 0.02f)
        nf_canvas_panel(canvas, &(nf_panel){.rect = grown(rect, 1),
                                            .radius = CARD_RADIUS + 1,
                                            .border = 3,
                                            .border_color = nf_color_fade(accent, lit)});
    draw_caption(canvas, card->of, picture, lit);
}

static void draw_hints(nf_canvas *canvas, bool on_pad) {
    static const struct {
        const char *key, *pad, *action;
    } hints[] = {{"Arrows", "Stick", "Choose"},
                 {"Enter", "A", "Open"},
                 {"F", "Y", "Full screen"},
                 {"Esc", "B", "Quit"}};
    nf_text_style key = label(14, INK, NF_ALIGN_START), action = label(14, FAINT_INK, NF_ALIGN_START);
    key.bold = true;
    nf_vec2 at = {MENU_MARGIN + CARD_RIM, FOOTER_MIDDLE};
    for (size_t i = 0; i < NF_COUNT(hints); i++) {
        at.x += nf_canvas_text(canvas, at, &key, on_pad ? hints[i].pad : hints[i].key).x + 8;
        at.x += nf_canvas_text(canvas, at, &action, hints[i].action).x + 26;
    }
}

static void draw_footer(const launcher *self, const nf_frame *frame) {
    nf_canvas *canvas = self->canvas;
    if (self->notice_seconds > 0) {
        nf_text_style style = label(15, WARNING_INK, NF_ALIGN_CENTER);
        style.fit_width = MENU_WIDTH - 2 * MENU_MARGIN;
        nf_canvas_text(canvas, (nf_vec2){MENU_WIDTH / 2.0f, FOOTER_MIDDLE}, &style,
                       nf_error_describe(&self->notice).text);
        return;
    }
    if (!self->is_sheet) draw_hints(canvas, self->menu.on_pad);
    nf_device_caps caps = nf_device_get_caps(frame->device);
    nf_text_style style = label(13, nf_color_fade(FAINT_INK, 0.7f), NF_ALIGN_END);
    style.fit_width = MENU_WIDTH / 2.0f;
    nf_canvas_print(canvas, (nf_vec2){MENU_WIDTH - MENU_MARGIN - CARD_RIM, FOOTER_MIDDLE}, &style,
                    "%s  ·  %s: %s", nf_version(), nf_backend_name(caps.backend), caps.name);
}

// The chosen picture grows to cover the window, and stays there while its exhibit loads.
static void draw_opening(const launcher *self) {
    nf_rect from = picture_rect(self->opening), screen = nf_canvas_bounds(self->canvas);
    float t = self->zoom * (2 - self->zoom);
    float scale = nf_lerp(1, nf_max(screen.width / from.width, screen.height / from.height), t);
    nf_vec2 middle = nf_vec2_lerp(nf_rect_center(from), nf_rect_center(screen), t),
            size = {from.width * scale, from.height * scale};
    const preview *card = &self->previews[self->opening];
    draw_picture(self->canvas, card, (nf_rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y},
                 1 - 0.7f * t);
    nf_text_style style = label(56, nf_color_fade(INK, t), NF_ALIGN_CENTER);
    style.bold = true;
    nf_canvas_text(self->canvas, middle, &style, card->of->title);
}

bool launcher_draw(const launcher *self, const nf_frame *frame, nf_error *err) {
    nf_canvas *canvas = self->canvas;
    nf_canvas_begin(
        canvas, &(nf_canvas_view){.size = {MENU_WIDTH, MENU_HEIGHT}, .clear = true, .clear_color = NIGHT});
    nf_canvas_panel(
        canvas, &(nf_panel){.rect = grown(nf_canvas_bounds(canvas), 2), .color = DUSK, .end_color = NIGHT});
    draw_heading(canvas);
    if (!self->is_sheet) {
        draw_button(self, ITEM_FULL_SCREEN,
                    frame->window && nf_window_is_fullscreen(frame->window) ? "Window" : "Full screen");
        draw_button(self, ITEM_QUIT, "Quit");
    }
    for (uint32_t item = 0; item < EXHIBIT_COUNT; item++) draw_card(self, item);
    draw_footer(self, frame);
    if (self->opening != ITEM_NONE) draw_opening(self);
    return nf_canvas_end(canvas, err);
}
