// Polygons: a band of triangles for the smooth edge, as in shapes.c, round a fill.
#include "canvas/canvas.h"

static nf_vec2 edge_normal(nf_vec2 from, nf_vec2 to) {
    nf_vec2 way = nf_vec2_sub(to, from);
    float length = nf_vec2_length(way);
    return length > 0 ? (nf_vec2){way.y / length, -way.x / length} : (nf_vec2){0};
}

// The step that moves both edges at a corner outwards by one pixel, if the corners run clockwise.
static nf_vec2 mitre(const nf_vec2 *corners, uint32_t count, uint32_t index) {
    const float least_spread = 0.25f; // Keeps a needle's tip within three pixels.
    nf_vec2 before = edge_normal(corners[(index + count - 1) % count], corners[index]);
    nf_vec2 after = edge_normal(corners[index], corners[(index + 1) % count]);
    return nf_vec2_scale(nf_vec2_add(before, after),
                         1 / nf_max(1 + nf_vec2_dot(before, after), least_spread));
}

// Twice the triangle's area, and positive if it runs clockwise.
static float turn(nf_vec2 a, nf_vec2 b, nf_vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

typedef struct {
    const nf_vec2 *corners;
    uint32_t count;
    float sense; // 1 if the corners run clockwise, or else -1.
    nf_color color;
} polygon;

// A corner on the outside of the smooth edge, or on its inside.
static nf_vertex vertex_of(const nf_canvas *canvas, const polygon *shape, uint32_t index, bool outer) {
    nf_vec2 step =
        nf_vec2_scale(mitre(shape->corners, shape->count, index), shape->sense * (outer ? 0.5f : -0.5f));
    nf_vec2 pixel = nf_vec2_add(nfi_canvas_to_pixel(canvas, shape->corners[index]), step);
    nf_color color = shape->color;
    if (outer) color.a = 0;
    return (nf_vertex){.position = {pixel.x, pixel.y, 0}, .color = nfi_canvas_paint(canvas, color)};
}

static void add_triangle(nf_canvas *canvas, const nf_vertex *a, const nf_vertex *b, const nf_vertex *c) {
    nfi_canvas_add_triangle(canvas, (nf_texture){0}, NF_FILTER_POINT, a, b, c);
}

static bool is_dent(const polygon *shape, uint32_t before, uint32_t index, uint32_t after) {
    return shape->sense * turn(shape->corners[before], shape->corners[index], shape->corners[after]) < 0;
}

// Whether the triangle of a corner and its two neighbours can be cut off: it bulges, and holds no other
// corner.
static bool is_ear(const polygon *shape, const nfi_polygon_corner *ring, uint32_t before) {
    uint32_t tip = ring[before].next, after = ring[tip].next;
    if (is_dent(shape, before, tip, after)) return false;
    nf_vec2 a = shape->corners[before], b = shape->corners[tip], c = shape->corners[after];
    for (uint32_t i = ring[after].next; i != before; i = ring[i].next) {
        nf_vec2 p = shape->corners[i];
        bool repeats = (p.x == a.x && p.y == a.y) || (p.x == b.x && p.y == b.y) || (p.x == c.x && p.y == c.y);
        if (!repeats && shape->sense * turn(a, b, p) >= 0 && shape->sense * turn(b, c, p) >= 0 &&
            shape->sense * turn(c, a, p) >= 0)
            return false;
    }
    return true;
}

// Cuts off ears until none is left. A convex polygon's need no test, and make a fan.
static void fill(nf_canvas *canvas, const polygon *shape, nfi_polygon_corner *ring, bool convex) {
    uint32_t before = 0;
    for (uint32_t left = shape->count, refused = 0; left > 2;) {
        uint32_t tip = ring[before].next, after = ring[tip].next;
        // Edges that cross can leave no ear at all.
        if (!convex && refused < left && !is_ear(shape, ring, before)) {
            before = tip;
            refused++;
            continue;
        }
        add_triangle(canvas, &ring[before].inner, &ring[tip].inner, &ring[after].inner);
        ring[before].next = after;
        if (refused < left) refused = 0;
        left--;
    }
}

void nf_canvas_polygon(nf_canvas *canvas, const nf_vec2 *corners, uint32_t count, nf_color color) {
    float area = 0;
    for (uint32_t i = 2; i < count; i++) area += turn(corners[0], corners[i - 1], corners[i]);
    if (!(fabsf(area) > 0) || canvas->vanished || !canvas->clip.width || !canvas->clip.height) return;
    if (!NFI_ARRAY_RESERVE(&canvas->ring, count)) {
        canvas->out_of_memory = true;
        return;
    }
    polygon shape = {.corners = corners, .count = count, .sense = area > 0 ? 1 : -1, .color = color};
    nfi_polygon_corner *ring = canvas->ring.items;
    for (uint32_t i = 0; i < count; i++)
        ring[i] = (nfi_polygon_corner){.inner = vertex_of(canvas, &shape, i, false), .next = (i + 1) % count};
    bool convex = true;
    nf_vertex outer = vertex_of(canvas, &shape, 0, true);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t next = ring[i].next;
        nf_vertex next_outer = vertex_of(canvas, &shape, next, true);
        add_triangle(canvas, &ring[i].inner, &ring[next].inner, &next_outer);
        add_triangle(canvas, &ring[i].inner, &next_outer, &outer);
        outer = next_outer;
        bool repeats =
            corners[i].x == corners[next].x && corners[i].y == corners[next].y; // It may hide a dent.
        if (repeats || is_dent(&shape, i, next, ring[next].next)) convex = false;
    }
    fill(canvas, &shape, ring, convex);
}
