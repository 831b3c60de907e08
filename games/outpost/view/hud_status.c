// The bottom corners: health, armour and keys on the left, and weapons on the right.
#include "view/view.h"

#define SLANT 0.3f // Plates and bars lean by this much of their height.

enum { MARGIN = 24, PLATE_WIDTH = 310, PLATE_HEIGHT = 80, SEGMENTS = 10 };

static void draw_slab(nf_canvas *canvas, nf_rect rect, nf_color color) {
    float lean = rect.height * SLANT, bottom = rect.y + rect.height;
    nf_vec2 corners[] = {{rect.x + lean, rect.y},
                         {rect.x + rect.width + lean, rect.y},
                         {rect.x + rect.width, bottom},
                         {rect.x, bottom}};
    if (rect.width > 0) nf_canvas_polygon(canvas, corners, NF_COUNT(corners), color);
}

static void draw_plate(nf_canvas *canvas, nf_vec2 corner, nf_color trim) {
    draw_slab(canvas, (nf_rect){corner.x, corner.y, PLATE_WIDTH, PLATE_HEIGHT}, OP_SHADE);
    draw_slab(canvas, (nf_rect){corner.x, corner.y, 4, PLATE_HEIGHT}, trim);
}

static void draw_bar(nf_canvas *canvas, nf_rect rect, float share, nf_color color) {
    float pitch = rect.width / SEGMENTS;
    for (uint32_t i = 0; i < SEGMENTS; i++) {
        float filled = nf_clamp(share * SEGMENTS - (float)i, 0, 1);
        draw_slab(canvas, (nf_rect){rect.x + pitch * (float)i, rect.y, (pitch - 3) * filled, rect.height},
                  color);
    }
}

static void draw_gauge(nf_canvas *canvas, nf_rect rect, float share, nf_color color) {
    draw_bar(canvas, rect, 1, nf_color_fade(OP_INK, 0.14f));
    draw_bar(canvas, rect, share, color);
}

static void print(nf_canvas *canvas, nf_vec2 at, float size, nf_color color, nf_align align,
                  uint32_t number) {
    nf_text_style style = op_lettering(size, color, align);
    nf_canvas_print(canvas, at, &style, "%u", number);
}

static void label(nf_canvas *canvas, nf_vec2 at, float size, nf_color color, nf_align align,
                  const char *text) {
    nf_text_style style = op_lettering(size, color, align);
    style.tracking = 1.5f;
    nf_canvas_text(canvas, at, &style, text);
}

void op_draw_key(nf_canvas *canvas, nf_vec2 center, float radius, op_key key) {
    uint32_t count = key == OP_RED_KEY ? 3 : 4;
    nf_vec2 corners[4];
    for (uint32_t i = 0; i < count; i++)
        corners[i] = op_polar(center, 2 * NF_PIF * (float)i / (float)count, radius);
    if (key == OP_BLUE_KEY)
        nf_canvas_arc(canvas, center, radius * 0.7f, 0, 2 * NF_PIF, radius * 0.45f, op_key_color(key));
    else
        nf_canvas_polygon(canvas, corners, count, op_key_color(key));
}

static nf_color health_color(int32_t health) {
    if (health <= 25) return OP_DANGER;
    return health <= 50 ? OP_AMBER : op_pickup_color(OP_HEALTH);
}

static void draw_vitals(const op_sheet *sheet, nf_vec2 corner) {
    nf_canvas *canvas = sheet->canvas;
    const op_player *player = &sheet->view->world->player;
    const op_kit *kit = &player->kit;
    nf_color health = health_color(kit->health);
    nf_color armour = op_pickup_color(OP_ARMOUR);
    draw_plate(canvas, corner, health);
    print(canvas, (nf_vec2){corner.x + 70, corner.y + 33}, 40, OP_INK, NF_ALIGN_CENTER,
          (uint32_t)kit->health);
    label(canvas, (nf_vec2){corner.x + 62, corner.y + 65}, 11, health, NF_ALIGN_CENTER, "HEALTH");
    nf_rect bar = {corner.x + 126, corner.y + 15, 186, 22};
    draw_gauge(canvas, bar, sheet->view->hud.shown_health / OP_MAX_HEALTH, OP_INK);
    draw_bar(canvas, bar, (float)kit->health / OP_MAX_HEALTH, health);
    draw_gauge(canvas, (nf_rect){corner.x + 121, corner.y + 44, 186, 9}, (float)kit->armour / OP_MAX_ARMOUR,
               armour);
    label(canvas, (nf_vec2){corner.x + 118, corner.y + 65}, 11, armour, NF_ALIGN_START, "ARMOUR");
    print(canvas, (nf_vec2){corner.x + 298, corner.y + 66}, 15, armour, NF_ALIGN_END, (uint32_t)kit->armour);

    nf_rect slot = {corner.x + 26, corner.y - 36, 42, 30};
    for (op_key key = OP_RED_KEY; key < OP_KEYS; key++) {
        if (!(player->keys >> key & 1)) continue;
        draw_slab(canvas, slot, OP_SHADE);
        op_draw_key(canvas, (nf_vec2){slot.x + 25, slot.y + 16}, 11, key);
        slot.x += slot.width + 5;
    }
}

static void draw_weapon_slots(const op_sheet *sheet, nf_vec2 corner) {
    const op_player *player = &sheet->view->world->player;
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++) {
        nf_rect slot = {corner.x + 26 + 78.75f * (float)weapon, corner.y - 30, 73.75f, 24};
        bool is_held = weapon == player->wanted_weapon, is_owned = player->kit.weapons >> weapon & 1;
        nf_color color = op_weapon_color(weapon), ink = is_held ? nf_color_hex(0x0A1018) : color;
        draw_slab(sheet->canvas, slot, is_held ? color : nf_color_fade(OP_SHADE, is_owned ? 1 : 0.35f));
        if (!is_owned) continue;
        nf_text_style style = {.size = 14, .color = ink, .bold = true, .vertical_align = NF_ALIGN_CENTER};
        nf_canvas_print(sheet->canvas, (nf_vec2){slot.x + 12, slot.y + 12}, &style, "%u", weapon + 1);
        style.align = NF_ALIGN_END;
        style.bold = false;
        style.color = is_held ? ink : OP_INK;
        nf_canvas_print(sheet->canvas, (nf_vec2){slot.x + 68, slot.y + 12}, &style,
                        op_weapon_specs[weapon].max_ammo ? "%u" : "∞", player->kit.ammo[weapon]);
    }
}

static void draw_arms(const op_sheet *sheet, nf_vec2 corner) {
    nf_canvas *canvas = sheet->canvas;
    const op_player *player = &sheet->view->world->player;
    const op_weapon_spec *spec = &op_weapon_specs[player->wanted_weapon];
    uint32_t ammo = player->kit.ammo[player->wanted_weapon];
    nf_color color = op_weapon_color(player->wanted_weapon);
    nf_vec2 count = {corner.x + 262, corner.y + 40};
    draw_plate(canvas, corner, color);
    label(canvas, (nf_vec2){corner.x + 34, corner.y + 24}, 19, color, NF_ALIGN_START, spec->label);
    draw_gauge(canvas, (nf_rect){corner.x + 24, corner.y + 46, 180, 18},
               spec->max_ammo ? (float)ammo / (float)spec->max_ammo : 1, color);
    if (spec->max_ammo)
        print(canvas, count, 40, ammo * 10 <= spec->max_ammo ? OP_DANGER : OP_INK, NF_ALIGN_CENTER, ammo);
    else
        label(canvas, count, 44, OP_INK, NF_ALIGN_CENTER, "∞");
    draw_weapon_slots(sheet, corner);
}

void op_draw_status(const op_sheet *sheet) {
    nf_rect screen = sheet->screen;
    float top = screen.y + screen.height - MARGIN - PLATE_HEIGHT;
    draw_vitals(sheet, (nf_vec2){screen.x + MARGIN, top});
    draw_arms(sheet,
              (nf_vec2){screen.x + screen.width - MARGIN - PLATE_WIDTH - (PLATE_HEIGHT + 30) * SLANT, top});
}
