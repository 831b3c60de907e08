// A smooth edge is a band of triangles, one pixel wide, across which alpha falls to nothing. That is the
// share of a pixel that a straight edge covers, on any back end.
#include "canvas/canvas.h"

enum { MAX_CORNER_STEPS = 24, MAX_OUTLINE = 4 * (MAX_CORNER_STEPS + 1), SOFT_BANDS = 5 };

// A rounded rectangle, in pixels.
typedef struct {
    nf_vec2 center, axis, half; // `axis` is the unit direction of its width.
    float radius;
    nf_color color, end_color;
    bool sideways;
    uint32_t steps;
    nf_vec2 corner[MAX_CORNER_STEPS + 1]; // Directions round a quarter of a circle.
} rounded;

typedef struct {
    nf_vertex points[MAX_OUTLINE];
    uint32_t count;
} outline;

static nf_vertex vertex_at(const nf_canvas *canvas, nf_vec2 pixel, nf_color color, float coverage) {
    color.a *= coverage;
    return (nf_vertex){.position = {pixel.x, pixel.y, 0}, .color = nfi_canvas_paint(canvas, color)};
}

static void add_triangle(nf_canvas *canvas, const nf_vertex *a, const nf_vertex *b, const nf_vertex *c) {
    nfi_canvas_add_triangle(canvas, (nf_texture){0}, NF_FILTER_POINT, a, b, c);
}

// Between the edges a0-a1 and b0-b1.
static void add_band(nf_canvas *canvas, const nf_vertex *a0, const nf_vertex *a1, const nf_vertex *b0,
                     const nf_vertex *b1) {
    add_triangle(canvas, a0, a1, b1);
    add_triangle(canvas, a0, b1, b0);
}

// Chords then stray from the circle by about an eighth of a pixel at most.
static uint32_t quarter_steps(float radius) {
    return (uint32_t)nf_clamp(ceilf(1.6f * sqrtf(radius)), 1, MAX_CORNER_STEPS);
}

// False if nothing of the shape, grown by `reach`, can be seen.
static bool prepare(const nf_canvas *canvas, rounded *shape, float reach) {
    nf_vec2 axis = {fabsf(shape->axis.x), fabsf(shape->axis.y)};
    nf_vec2 extent = {axis.x * shape->half.x + axis.y * shape->half.y + reach + 1,
                      axis.y * shape->half.x + axis.x * shape->half.y + reach + 1};
    if (!(shape->half.x > 0 && shape->half.y > 0) ||
        !nfi_canvas_shows(canvas, nf_vec2_sub(shape->center, extent), nf_vec2_add(shape->center, extent)))
        return false;
    shape->radius = nf_clamp(shape->radius, 0, nf_min(shape->half.x, shape->half.y));
    shape->steps = shape->radius + reach > 0 ? quarter_steps(shape->radius + reach) : 0;
    shape->corner[0] = (nf_vec2){1, 0};
    for (uint32_t i = 1; i <= shape->steps; i++)
        shape->corner[i].y = shape->corner[shape->steps - i].x =
            nf_sinf(NF_PIF / 2 * (float)i / (float)shape->steps);
    if (shape->steps) shape->corner[shape->steps].x = 0;
    return true;
}

// The shape's edge, moved outwards by `grow`.
static void trace(const nf_canvas *canvas, const rounded *shape, float grow, float coverage, outline *edge) {
    static const nf_vec2 signs[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    nf_vec2 half = {nf_max(shape->half.x + grow, 0), nf_max(shape->half.y + grow, 0)};
    float radius = shape->steps ? nf_max(shape->radius + grow, 0) : 0;
    edge->count = 0;
    for (uint32_t quarter = 0; quarter < 4; quarter++)
        for (uint32_t i = 0; i <= shape->steps; i++) {
            nf_vec2 round = shape->corner[quarter % 2 ? shape->steps - i : i];
            float x = signs[quarter].x * (half.x - radius + radius * round.x);
            float y = signs[quarter].y * (half.y - radius + radius * round.y);
            float along = (shape->sideways ? x / shape->half.x : y / shape->half.y) / 2 + 0.5f;
            nf_vec2 pixel = {shape->center.x + x * shape->axis.x - y * shape->axis.y,
                             shape->center.y + x * shape->axis.y + y * shape->axis.x};
            edge->points[edge->count++] =
                vertex_at(canvas, pixel, nf_color_lerp(shape->color, shape->end_color, nf_clamp(along, 0, 1)),
                          coverage);
        }
}

static void join(nf_canvas *canvas, const outline *inner, const outline *outer) {
    for (uint32_t i = 0, last = inner->count - 1; i < inner->count; last = i++)
        add_band(canvas, &inner->points[last], &inner->points[i], &outer->points[last], &outer->points[i]);
}

// Zigzags from side to side, which gives fewer long slivers than a fan.
static void fill_inside(nf_canvas *canvas, const outline *edge) {
    for (uint32_t low = 0, high = edge->count - 1; low + 1 < high; low++, high--)
        add_band(canvas, &edge->points[low], &edge->points[low + 1], &edge->points[high],
                 &edge->points[high - 1]);
}

static void fill_rounded(nf_canvas *canvas, rounded *shape, float softness) {
    bool soft = softness > 1;
    if (!prepare(canvas, shape, soft ? softness / 2 : 0)) return;
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    float coverage = nf_min(2 * shape->half.x, 1) * nf_min(2 * shape->half.y, 1);
    shape->half = (nf_vec2){nf_max(shape->half.x, 0.5f), nf_max(shape->half.y, 0.5f)};
    float outside = soft ? softness / 2 : 0.5f,
          inside = nf_min(outside, nf_min(shape->half.x, shape->half.y));
    uint32_t bands = soft ? SOFT_BANDS : 1;
    outline edges[2];
    trace(canvas, shape, -inside, coverage, &edges[0]);
    fill_inside(canvas, &edges[0]);
    for (uint32_t band = 1; band <= bands; band++) {
        float t = (float)band / (float)bands;
        trace(canvas, shape, nf_lerp(-inside, outside, t), coverage * (1 - nf_ease(t)), &edges[band % 2]);
        join(canvas, &edges[(band - 1) % 2], &edges[band % 2]);
    }
}

// The four offsets across a line of `width`, from its middle: clear, solid, solid, clear.
static float across_line(float width, uint32_t index) {
    float half = nf_max(width, 1) / 2;
    const float offsets[] = {-half - 0.5f, -half + 0.5f, half - 0.5f, half + 0.5f};
    return offsets[index];
}

static float line_coverage(float width, uint32_t index) {
    return index == 1 || index == 2 ? nf_min(width, 1) : 0;
}

static void stroke_rounded(nf_canvas *canvas, rounded *shape, float width) {
    if (!prepare(canvas, shape, 0)) return;
    outline edges[2];
    for (uint32_t i = 0; i < 4; i++) {
        trace(canvas, shape, across_line(width, i) - nf_max(width, 1) / 2, line_coverage(width, i),
              &edges[i % 2]);
        if (i) join(canvas, &edges[(i - 1) % 2], &edges[i % 2]);
    }
}

void nf_canvas_rect(nf_canvas *canvas, nf_rect rect, nf_color color) {
    if (!canvas) return;
    if (!(rect.width > 0 && rect.height > 0)) return;
    nf_vec2 low = nfi_canvas_to_pixel(canvas, (nf_vec2){rect.x, rect.y});
    nf_vec2 high = nfi_canvas_to_pixel(canvas, (nf_vec2){rect.x + rect.width, rect.y + rect.height});
    float x = nfi_canvas_snap(low.x), y = nfi_canvas_snap(low.y);
    nfi_canvas_add_quad(canvas, (nf_texture){0}, NF_FILTER_POINT,
                        (nf_sprite_quad){.x = x,
                                         .y = y,
                                         .width = nf_max(nfi_canvas_snap(high.x) - x, 1),
                                         .height = nf_max(nfi_canvas_snap(high.y) - y, 1),
                                         .u1 = 1,
                                         .v1 = 1,
                                         .color = nfi_canvas_paint(canvas, color)});
}

void nf_canvas_panel(nf_canvas *canvas, const nf_panel *panel) {
    if (!canvas) return;
    nf_rect rect = panel->rect;
    rounded shape = {.center = nfi_canvas_to_pixel(canvas, nf_rect_center(rect)),
                     .axis = {1, 0},
                     .half = {rect.width * canvas->scale / 2, rect.height * canvas->scale / 2},
                     .radius = panel->radius * canvas->scale,
                     .color = panel->color,
                     .end_color = nf_color_is_zero(panel->end_color) ? panel->color : panel->end_color,
                     .sideways = panel->sideways};
    if (shape.color.a > 0 || shape.end_color.a > 0)
        fill_rounded(canvas, &shape, panel->softness * canvas->scale);
    if (panel->border > 0) {
        shape.color = shape.end_color = panel->border_color;
        stroke_rounded(canvas, &shape, panel->border * canvas->scale);
    }
}

static nf_panel disc(nf_vec2 center, float radius, nf_color color) {
    return (nf_panel){.rect = {center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                      .color = color,
                      .radius = radius};
}

void nf_canvas_circle(nf_canvas *canvas, nf_vec2 center, float radius, nf_color color) {
    nf_panel panel = disc(center, radius, color);
    nf_canvas_panel(canvas, &panel);
}

void nf_canvas_glow(nf_canvas *canvas, nf_vec2 center, float radius, nf_color color) {
    nf_panel panel = disc(center, radius / 2, color);
    panel.softness = radius;
    nf_canvas_panel(canvas, &panel);
}

void nf_canvas_line(nf_canvas *canvas, nf_vec2 from, nf_vec2 to, float width, nf_color color) {
    if (!canvas) return;
    nf_vec2 way = nf_vec2_sub(to, from);
    float length = nf_vec2_length(way), radius = width * canvas->scale / 2;
    rounded shape = {.center = nfi_canvas_to_pixel(canvas, nf_vec2_lerp(from, to, 0.5f)),
                     .axis = length > 0 ? nf_vec2_scale(way, 1 / length) : (nf_vec2){1, 0},
                     .half = {length * canvas->scale / 2 + radius, radius},
                     .radius = radius > 1 ? radius : 0, // Thin lines are many, and their ends cannot be seen.
                     .color = color,
                     .end_color = color};
    fill_rounded(canvas, &shape, 0);
}

void nf_canvas_arc(nf_canvas *canvas, nf_vec2 center, float radius, float from_radians, float to_radians,
                   float width, nf_color color) {
    if (!canvas) return;
    center = nfi_canvas_to_pixel(canvas, center);
    radius *= canvas->scale;
    width *= canvas->scale;
    float sweep = nf_clamp(to_radians - from_radians, -2 * NF_PIF, 2 * NF_PIF);
    nf_vec2 extent = {radius + width + 1, radius + width + 1};
    if (!(radius > 0 && width > 0) || sweep == 0 ||
        !nfi_canvas_shows(canvas, nf_vec2_sub(center, extent), nf_vec2_add(center, extent)))
        return;
    uint32_t steps = (uint32_t)ceilf((float)quarter_steps(radius + width / 2) * fabsf(sweep) / (NF_PIF / 2));
    nf_vertex spokes[2][4];
    for (uint32_t step = 0; step <= steps; step++) {
        float angle = from_radians + sweep * (float)step / (float)steps;
        nf_vec2 way = {nf_cosf(angle), nf_sinf(angle)};
        nf_vertex *now = spokes[step % 2], *before = spokes[(step + 1) % 2];
        for (uint32_t i = 0; i < 4; i++) {
            nf_vec2 pixel =
                nf_vec2_add(center, nf_vec2_scale(way, nf_max(radius + across_line(width, i), 0)));
            now[i] = vertex_at(canvas, pixel, color, line_coverage(width, i));
            if (step && i) add_band(canvas, &before[i - 1], &before[i], &now[i - 1], &now[i]);
        }
    }
}
