// The paintwork of a part: its pattern, lettering, bright edges and wear.
#include "loft.h"
#include "sheets.h"

// A place on the flat of one face. The side of a round part counts as four faces.
typedef struct {
    nf_vec2 at, half;
    float edge; // The distance to the nearest bevel; negative on it.
    float texel;
    bool is_end;
} face;

static face find_face(const loft *l, loft_point point, float texel) {
    nf_vec3 p = point.position, n = point.normal;
    float along = p.z / l->length + 0.5f, bulge = 4 * along * (1 - along);
    nf_vec2 size = nf_vec2_lerp(l->part.size, l->part.end_size, along);
    nf_vec2 half = {(size.x + l->part.belly * bulge) / 2, (size.y + l->part.belly * bulge) / 2};
    p.y -= l->part.arch * bulge;
    part_shape shape = l->part.shape;
    float cut = shape <= SLAB ? 1.4f * l->bevel : 0, rim = shape == BOX || shape == DRUM ? l->bevel : 0;
    face f = {.texel = texel, .is_end = fabsf(n.z) > 0.9f && fabsf(along - 0.5f) > 0.49f};
    if (f.is_end) {
        f.at = (nf_vec2){p.x, p.y};
        f.half = (nf_vec2){half.x - rim, half.y - rim};
    } else if (loft_is_boxy(l)) {
        bool on_flank = half.x - fabsf(p.x) < half.y - fabsf(p.y);
        f.at = (nf_vec2){on_flank ? p.y : p.x, p.z};
        f.half = (nf_vec2){(on_flank ? half.y : half.x) - cut, l->length / 2 - rim};
    } else {
        float quarters = nf_atan2f(p.y * half.x, p.x * half.y) * 2 / NF_PIF;
        f.half = (nf_vec2){(half.x + half.y) * NF_PIF / 8, l->length / 2 - rim};
        f.at = (nf_vec2){2 * (quarters - floorf(quarters + 0.5f)) * f.half.x, p.z};
    }
    f.edge = f.half.y - fabsf(f.at.y);
    if (loft_is_boxy(l))
        f.edge = nf_min(f.edge, f.half.x - fabsf(f.at.x));
    else if (shape >= BALL)
        f.edge = l->length;
    else if (f.is_end)
        f.edge = nf_min(f.half.x, f.half.y) * 0.95f - nf_vec2_length(f.at);
    return f;
}

// How much of a pixel lies where `distance` is negative.
static float inside(const face *f, float distance) { return nf_clamp(0.5f - distance / f->texel, 0, 1); }

// The distance to the nearest of lines that lie `pitch` apart.
static float to_lines(float x, float pitch) { return fabsf(x - pitch * floorf(x / pitch + 0.5f)); }

static nf_color lighten(nf_color c, float by) {
    return nf_color_lerp(c, (nf_color){c.r * 1.1f + 0.26f, c.g * 1.1f + 0.26f, c.b * 1.1f + 0.24f, 1}, by);
}

static nf_color groove(const face *f, nf_color c, float distance) {
    c = lighten(c, 0.35f * inside(f, fabsf(distance - 1.5f * f->texel) - 0.5f * f->texel));
    return paint_scale(c, 1 - 0.55f * inside(f, fabsf(distance) - 0.6f * f->texel));
}

static nf_color panel(const face *f, nf_color c, bool vented) {
    float least = nf_min(f->half.x, f->half.y), margin = nf_clamp(0.3f * least, 2 * f->texel, 7 * f->texel);
    if (least < 3.5f * f->texel) return c;
    nf_vec2 out = {fabsf(f->at.x) - f->half.x + margin, fabsf(f->at.y) - f->half.y + margin};
    float border = nf_max(nf_max(out.x, out.y), (out.x + out.y + 1.3f * margin) * 0.7f);
    if (vented) {
        float pitch = nf_max(4 * f->texel, f->half.y / 5);
        float slot = inside(f, nf_max(border, to_lines(f->at.y, pitch) - 0.27f * pitch));
        return paint_scale(c, 1 - 0.72f * slot);
    }
    float rivet = nf_vec2_length(out) - nf_max(0.25f * margin, 0.8f * f->texel);
    return groove(f, paint_scale(c, 1 - 0.07f * inside(f, border) - 0.5f * inside(f, rivet)), border);
}

static nf_color ridges(const face *f, nf_color c, float x, float pitch) {
    pitch = nf_max(pitch, 4 * f->texel);
    return f->is_end ? c
                     : paint_scale(c, 0.62f + 0.43f * nf_smoothstep(0, 0.33f * pitch, to_lines(x, pitch)));
}

// Noise through space, from -0.5 to 0.5, with blotches about `size` across.
static float mottle(nf_vec3 p, float size) {
    enum { CELLS = 64 };
    nf_vec2 uv = {p.x + 0.61f * p.z + 0.23f * p.y, p.y - 0.53f * p.z + 0.31f * p.x};
    return paint_fbm(nf_vec2_scale(uv, 1 / (size * CELLS)), CELLS, CELLS, 2, 7) - 0.5f;
}

static nf_color pattern(const loft *l, const face *f, nf_vec3 p, nf_color c) {
    float girth = nf_min(l->part.size.x, l->part.size.y), least = nf_min(f->half.x, f->half.y);
    float pitch = nf_max(6 * f->texel, 0.9f * nf_min(nf_max(l->part.size.x, l->part.size.y) / 2, l->length));
    switch (l->part.finish) {
    case PANEL: return panel(f, c, false);
    case VENT: return panel(f, c, true);
    case RIBS: return ridges(f, c, f->at.y, nf_min(girth / 3, l->length / 4));
    case FLUTES: return f->edge < 0 ? c : ridges(f, c, f->at.x, f->half.x / (loft_is_boxy(l) ? 4.0f : 1.5f));
    case HAZARD:
        return nf_color_lerp(c, nf_color_hex(BLACK), inside(f, to_lines(p.x + p.y + p.z, pitch) - pitch / 4));
    case STRIPE: return nf_color_lerp(c, nf_color_hex(WHITE), inside(f, fabsf(p.x) - 0.13f * l->part.size.x));
    case BAND:
        c = nf_color_lerp(c, nf_color_hex(WHITE), inside(f, fabsf(p.z) - 0.12f * l->length));
        return groove(f, c, fabsf(p.z) - 0.3f * l->length);
    case BORE:
        return f->is_end ? paint_scale(c, 1 - 0.85f * inside(f, nf_vec2_length(f->at) - 0.7f * least)) : c;
    default: return c;
    }
}

static nf_color natural(const loft *l, const face *f, nf_vec3 p, nf_vec3 place, nf_color c) {
    float along = p.z / l->length + 0.5f, rough = mottle(place, 9 * f->texel);
    if (l->part.finish == CLOTH) return paint_scale(lighten(c, 0.2f * inside(f, f->edge)), 1 + 0.1f * rough);
    if (l->part.finish == VEINS) {
        c = (nf_color){c.r * (0.7f + 0.9f * along), c.g * (0.8f + 0.4f * along), c.b, 1};
        return lighten(ridges(f, c, p.z - fabsf(p.x), l->length / 12),
                       0.6f * inside(f, fabsf(p.x) - f->texel));
    }
    if (l->part.finish == SNOWY) {
        float fringe = 0.3f + 0.6f * rough + 0.22f * fabsf(f->at.x) / f->half.x;
        c = ridges(f, c, f->at.x, f->half.x / 2);
        return nf_color_lerp(c, nf_color_hex(0xf4faff), inside(f, (fringe - along) * l->length));
    }
    float strata = to_lines(place.y + 14 * f->texel * mottle(place, 30 * f->texel), 17 * f->texel);
    return paint_scale(c, 0.84f + 0.2f * rough + 0.16f * nf_smoothstep(0, 2 * f->texel, strata));
}

// Upright on each side that is wide enough.
static float lettering(const loft *l, const face *f, loft_point point, const paint_sheet *label) {
    nf_vec3 p = nf_vec3_transform_direction(point.position, l->to_figure);
    nf_vec3 n = nf_vec3_transform_direction(point.normal, l->to_figure);
    float height = l->part.label_height;
    if (fabsf(n.y) > 0.7f || nf_min(f->half.x, f->half.y) < 0.5f * height) return 0;
    float on_front = n.z < 0 ? p.x : -p.x, on_side = n.x > 0 ? p.z : -p.z;
    float right = fabsf(n.z) > fabsf(n.x) ? on_front : on_side;
    float aspect = (float)label->width / (float)label->height;
    return sheet_sample(label, (nf_vec2){0.5f + right / (2 * height * aspect), 0.5f - p.y / (2 * height)}).a;
}

nf_color finish_paint(const loft *l, loft_point at, float texel, const paint_sheet *label) {
    face f = find_face(l, at, texel);
    nf_color c = nf_color_hex(l->part.color);
    nf_vec3 place = nf_vec3_transform_point(at.position, l->to_figure);
    if (l->part.finish == GLOW) {
        float depth = f.is_end || loft_is_boxy(l) ? f.edge / nf_min(f.half.x, f.half.y)
                                                  : 1 - fabsf(2 * at.position.z / l->length);
        return nf_color_lerp(c, paint_grey(1), 0.5f * nf_smoothstep(0.3f, 1, depth));
    }
    if (l->part.finish >= CLOTH) return natural(l, &f, at.position, place, c);
    nf_color ink = nf_color_hex(c.g > 0.6f ? BLACK : WHITE);
    c = pattern(l, &f, at.position, c);
    if (l->part.label) c = nf_color_lerp(c, ink, 0.9f * lettering(l, &f, at, label));
    float rim = inside(&f, fabsf(f.edge) - 0.7f * texel);
    c = lighten(c, 0.5f * rim + 0.14f * inside(&f, f.edge));
    float chip = mottle(place, 2.5f * texel) + 0.8f * mottle(place, 18 * texel) -
                 0.07f * nf_min(fabsf(f.edge) / texel, 4);
    return nf_color_lerp(c, nf_color_hex(SILVER), 0.6f * nf_smoothstep(0.18f, 0.24f, chip));
}
