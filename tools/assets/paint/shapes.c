// Shapes as signed distances, which give smooth edges, outlines and shadows alike.
#include "paint.h"

paint_shape paint_capsule(float x0, float y0, float x1, float y1, float radius) {
    return (paint_shape){PAINT_CAPSULE, {x0, y0}, {x1, y1}, radius};
}

paint_shape paint_disc(float x, float y, float radius) { return paint_capsule(x, y, x, y, radius); }

// Boxes and ellipses keep their centre in `a` and their half size in `b`.
paint_shape paint_ellipse(float x, float y, float radius_x, float radius_y) {
    return (paint_shape){PAINT_ELLIPSE, {x, y}, {radius_x, radius_y}};
}

paint_shape paint_box(float x, float y, float width, float height, float corner_radius) {
    nf_vec2 half = {width / 2, height / 2};
    return (paint_shape){
        PAINT_BOX, {x + half.x, y + half.y}, half, nf_min(corner_radius, nf_min(half.x, half.y))};
}

paint_shape paint_polygon(const nf_vec2 *points, size_t count, float rounding) {
    return (paint_shape){.kind = PAINT_POLYGON, .radius = rounding, .points = points, .count = count};
}

paint_shape paint_stroke(const nf_vec2 *points, size_t count, float radius) {
    return (paint_shape){.kind = PAINT_STROKE, .radius = radius, .points = points, .count = count};
}

paint_shape paint_turned(paint_shape shape, float radians) {
    shape.angle += radians;
    return shape;
}

// How far along from a to b the point lies, from 0 to 1.
static float progress(nf_vec2 point, nf_vec2 a, nf_vec2 b) {
    nf_vec2 along = nf_vec2_sub(b, a);
    return nf_clamp(nf_vec2_dot(nf_vec2_sub(point, a), along) / nf_vec2_dot(along, along), 0, 1);
}

static float segment_distance(nf_vec2 point, nf_vec2 a, nf_vec2 b) {
    return nf_vec2_length(nf_vec2_sub(point, nf_vec2_lerp(a, b, progress(point, a, b))));
}

static float path_distance(const paint_shape *shape, nf_vec2 point) {
    bool closed = shape->kind == PAINT_POLYGON, inside = false;
    float nearest = INFINITY;
    for (size_t i = 0; i < shape->count; i++) {
        size_t first = closed ? shape->count - 1 : 0;
        nf_vec2 a = shape->points[i ? i - 1 : first], b = shape->points[i];
        nearest = nf_min(nearest, segment_distance(point, a, b));
        if (closed && (a.y > point.y) != (b.y > point.y) &&
            point.x < nf_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

static nf_vec2 from_centre(const paint_shape *shape, nf_vec2 point) {
    nf_vec2 p = nf_vec2_sub(point, shape->a);
    if (shape->angle == 0) return p;
    float cosine = nf_cosf(shape->angle), sine = nf_sinf(shape->angle);
    return (nf_vec2){p.x * cosine + p.y * sine, p.y * cosine - p.x * sine};
}

// The implicit function over its gradient: exact at the edge, and close near it.
static float ellipse_distance(nf_vec2 p, nf_vec2 radii) {
    nf_vec2 unit = {p.x / radii.x, p.y / radii.y};
    float level = nf_vec2_length(unit), slope = nf_vec2_length((nf_vec2){unit.x / radii.x, unit.y / radii.y});
    return slope > 0 ? level * (level - 1) / slope : -nf_min(radii.x, radii.y);
}

static float box_distance(nf_vec2 p, nf_vec2 half, float radius) {
    nf_vec2 out = {fabsf(p.x) - half.x + radius, fabsf(p.y) - half.y + radius};
    return nf_vec2_length((nf_vec2){nf_max(out.x, 0), nf_max(out.y, 0)}) + nf_min(nf_max(out.x, out.y), 0) -
           radius;
}

float paint_distance(const paint_shape *shape, nf_vec2 point) {
    switch (shape->kind) {
    case PAINT_CAPSULE: return segment_distance(point, shape->a, shape->b) - shape->radius;
    case PAINT_ELLIPSE: return ellipse_distance(from_centre(shape, point), shape->b);
    case PAINT_BOX: return box_distance(from_centre(shape, point), shape->b, shape->radius);
    default: return path_distance(shape, point) - shape->radius;
    }
}

typedef struct {
    const paint_shape *shapes;
    size_t count;
    float melt;
    nf_vec2 low, high;
} figure;

static void enclose(figure *f, nf_vec2 centre, nf_vec2 reach) {
    f->low = (nf_vec2){nf_min(f->low.x, centre.x - reach.x), nf_min(f->low.y, centre.y - reach.y)};
    f->high = (nf_vec2){nf_max(f->high.x, centre.x + reach.x), nf_max(f->high.y, centre.y + reach.y)};
}

static void enclose_shape(figure *f, const paint_shape *shape) {
    nf_vec2 reach = {shape->radius, shape->radius};
    if (shape->kind == PAINT_CAPSULE) {
        enclose(f, shape->a, reach);
        enclose(f, shape->b, reach);
    } else if (shape->kind == PAINT_ELLIPSE || shape->kind == PAINT_BOX) {
        float diagonal = nf_vec2_length(shape->b);
        enclose(f, shape->a, shape->angle == 0 ? shape->b : (nf_vec2){diagonal, diagonal});
    }
    for (size_t i = 0; i < shape->count; i++) enclose(f, shape->points[i], reach);
}

static float figure_distance(const figure *f, nf_vec2 point) {
    float nearest = INFINITY;
    for (size_t i = 0; i < f->count; i++) {
        float distance = paint_distance(&f->shapes[i], point);
        float overlap = nf_max(f->melt - fabsf(distance - nearest), 0);
        nearest = nf_min(nearest, distance) - (overlap > 0 ? overlap * overlap / (4 * f->melt) : 0);
    }
    return nearest;
}

static float coverage(float distance, float softness) {
    if (softness > 1) return nf_smoothstep(softness / 2, -softness / 2, distance);
    return nf_clamp(0.5f - distance, 0, 1);
}

static bool is_set(nf_color color) { return color.r != 0 || color.g != 0 || color.b != 0 || color.a != 0; }

static nf_color fill_color(const figure *f, const paint_style *style, nf_vec2 point) {
    if (!is_set(style->fill_end)) return style->fill;
    nf_vec2 from = style->from, to = style->to;
    if (from.x == to.x && from.y == to.y) {
        nf_vec2 middle = nf_vec2_lerp(f->low, f->high, 0.5f);
        from = style->radial ? middle : (nf_vec2){middle.x, f->low.y};
        to = (nf_vec2){middle.x, f->high.y};
    }
    float t = style->radial ? nf_vec2_length(nf_vec2_sub(point, from)) / nf_vec2_length(nf_vec2_sub(to, from))
                            : progress(point, from, to);
    return nf_color_lerp(style->fill, style->fill_end, nf_clamp(t, 0, 1));
}

static nf_color bevelled(const figure *f, nf_color color, float width, nf_vec2 point, float distance) {
    const nf_vec2 to_light = {-0.3f, -0.4f}; // Half a pixel long.
    float facing = 2 * (figure_distance(f, nf_vec2_add(point, to_light)) - distance);
    float rim = nf_clamp(1 + distance / width, 0, 1), light = facing * rim * rim;
    if (light < 0) return paint_scale(color, 1 + 0.55f * light);
    return nf_color_lerp(color, paint_alpha(paint_grey(1), color.a), 0.55f * light);
}

static void lay(paint_sheet *sheet, int32_t x, int32_t y, const paint_style *style, nf_color color,
                float covered) {
    nf_color *pixel = paint_at(sheet, x, y);
    color.a *= covered;
    if (style->erases)
        pixel->a *= 1 - color.a;
    else if (style->clipped)
        *pixel = paint_alpha(nf_color_lerp(*pixel, color, color.a), pixel->a);
    else
        paint_blend(sheet, x, y, color);
}

static void draw_pixel(paint_sheet *sheet, int32_t x, int32_t y, const figure *f, const paint_style *style) {
    nf_vec2 point = {(float)x + 0.5f, (float)y + 0.5f};
    float distance = figure_distance(f, point), filled = coverage(distance, style->softness);
    if (style->shadow.a > 0) {
        float beyond = figure_distance(f, nf_vec2_sub(point, style->shadow_offset)) - style->outline_width;
        lay(sheet, x, y, style, style->shadow, coverage(beyond, 2 * style->shadow_blur));
    }
    nf_color color = fill_color(f, style, point);
    if (style->outline.a > 0) {
        // As much as, once the fill is laid over it, leaves just the ring's share of the pixel.
        float ring = coverage(distance - style->outline_width, style->softness) - filled;
        float left = 1 - filled * color.a;
        if (ring > 0) lay(sheet, x, y, style, style->outline, nf_min(ring / left, 1));
    }
    if (filled <= 0) return;
    if (style->bevel > 0) color = bevelled(f, color, style->bevel, point, distance);
    lay(sheet, x, y, style, color, filled);
}

void paint_draw_union(paint_sheet *sheet, const paint_shape *shapes, size_t count, float melt,
                      const paint_style *style) {
    figure f = {shapes, count, melt, {INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < count; i++) enclose_shape(&f, &shapes[i]);
    if (f.low.x > f.high.x) return;
    paint_style full = *style;
    if (full.outline.a > 0 && full.outline_width == 0) full.outline_width = 1;
    float margin =
        1 + melt + full.outline_width + full.softness + full.shadow_blur + nf_vec2_length(full.shadow_offset);
    nf_vec2 low = {f.low.x - margin, f.low.y - margin}, high = {f.high.x + margin, f.high.y + margin};
    if (!sheet->wraps) {
        low = (nf_vec2){nf_max(low.x, 0), nf_max(low.y, 0)};
        high = (nf_vec2){nf_min(high.x, (float)sheet->width), nf_min(high.y, (float)sheet->height)};
    }
    for (int32_t y = (int32_t)floorf(low.y); (float)y < high.y; y++)
        for (int32_t x = (int32_t)floorf(low.x); (float)x < high.x; x++) draw_pixel(sheet, x, y, &f, &full);
}

void paint_draw(paint_sheet *sheet, paint_shape shape, const paint_style *style) {
    paint_draw_union(sheet, &shape, 1, 0, style);
}

void paint_fill(paint_sheet *sheet, paint_shape shape, nf_color color) {
    paint_draw(sheet, shape, &(paint_style){.fill = color});
}

void paint_gradient(paint_sheet *sheet, nf_vec2 from, nf_color first, nf_vec2 to, nf_color last) {
    for (int32_t y = 0; y < (int32_t)sheet->height; y++) {
        for (int32_t x = 0; x < (int32_t)sheet->width; x++) {
            float t = progress((nf_vec2){(float)x + 0.5f, (float)y + 0.5f}, from, to);
            paint_blend(sheet, x, y, nf_color_lerp(first, last, t));
        }
    }
}
