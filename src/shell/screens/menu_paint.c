// The colours, text styles and key caps that every screen shares.
#include "shell/screens/menu.h"

static nf_color or_default(nf_color color, uint32_t rgb) { return color.a > 0 ? color : nf_color_hex(rgb); }

nfi_palette nfi_menu_palette(const nf_game_desc *game) {
    const nf_theme *theme = &game->theme;
    nfi_palette palette = {.accent = or_default(theme->accent, 0xFFB830),
                           .background = or_default(theme->background, 0x10162A),
                           .text = or_default(theme->text, 0xF2F4FA),
                           .font = theme->font,
                           .title_font = theme->title_font ? theme->title_font : theme->font,
                           .radius = theme->square ? 0 : 10};
    palette.faint = nf_color_lerp(palette.text, palette.background, 0.34f);
    return palette;
}

nf_text_style nfi_menu_style(const nfi_menu_painter *painter, float size, nf_color color) {
    return (nf_text_style){
        .size = size, .color = color, .font = painter->palette.font, .vertical_align = NF_ALIGN_CENTER};
}

float nfi_menu_draw_key_cap(const nfi_menu_painter *painter, const char *name, nf_rect at, bool on_pad,
                            nf_color color) {
    nf_text_style style = nfi_menu_style(painter, 15, color);
    style.align = NF_ALIGN_CENTER;
    at.width = nf_max(nf_canvas_measure(painter->canvas, &style, name).x + 18, 28);
    if (at.height <= 0) return at.width;
    nf_canvas_panel(painter->canvas, &(nf_panel){.rect = at,
                                                 .color = nf_color_fade(color, 0.1f),
                                                 .radius = on_pad ? at.height : painter->palette.radius / 2,
                                                 .border = 1,
                                                 .border_color = nf_color_fade(color, 0.45f)});
    nf_canvas_text(painter->canvas, (nf_vec2){at.x + at.width / 2, at.y + at.height / 2}, &style, name);
    return at.width;
}

void nfi_menu_draw_bindings(const nfi_menu_painter *painter, const nf_binding *bindings, nf_rect area,
                            nf_color color) {
    const float gap = 6, height = 26, middle = area.y + area.height / 2;
    // Those of the device in hand come first, in case the rest do not fit.
    nf_binding shown[NF_MAX_BINDINGS];
    uint32_t count = 0;
    float width = -gap;
    for (uint32_t i = 0; i < 2 * NF_MAX_BINDINGS; i++) {
        nf_binding binding = bindings[i % NF_MAX_BINDINGS];
        if (!binding.kind ||
            (nfi_binding_on_pad(binding) == painter->menu->play->on_pad) != (i < NF_MAX_BINDINGS))
            continue;
        float cap =
            gap + nfi_menu_draw_key_cap(painter, nf_binding_name(binding).text, (nf_rect){0}, false, color);
        if (count && width + cap > area.width) break;
        width += cap;
        shown[count++] = binding;
    }
    nf_rect at = {area.x + area.width - width, middle - height / 2, 0, height};
    for (uint32_t i = 0; i < count; i++)
        at.x += gap + nfi_menu_draw_key_cap(painter, nf_binding_name(shown[i]).text, at,
                                            nfi_binding_on_pad(shown[i]), color);
    nf_text_style style = nfi_menu_style(painter, 17, nf_color_fade(color, 0.6f));
    style.align = NF_ALIGN_END;
    if (!count) nf_canvas_text(painter->canvas, (nf_vec2){area.x + area.width, middle}, &style, "not set");
}
