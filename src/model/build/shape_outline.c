// Shapes that are cut from an outline: polygons and extrusions.
#include "model/build/mesh_data.h"

#include <stdlib.h>

enum { MOST_POINTS = 10000 };

typedef struct {
    nf_vec2 at;       // In the outline's plane, with y up as seen from the front.
    nf_vertex vertex; // What the triangles get.
    uint32_t previous, next;
    float way_round; // Its share of the outline's length.
} point;

// Above zero where a, b, c run clockwise.
static double bend(nf_vec2 a, nf_vec2 b, nf_vec2 c) {
    return ((double)b.y - a.y) * ((double)c.x - a.x) - ((double)b.x - a.x) * ((double)c.y - a.y);
}

static bool same(nf_vec2 a, nf_vec2 b) { return a.x == b.x && a.y == b.y; }

static bool crosses_itself(const point *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t k = i + 2; k < count; k++) {
            nf_vec2 a = points[i].at, b = points[i + 1].at, c = points[k].at, d = points[(k + 1) % count].at;
            if (bend(a, b, c) * bend(a, b, d) < 0 && bend(c, d, a) * bend(c, d, b) < 0) return true;
        }
    return false;
}

// Drops points that repeat, and makes the rest run clockwise. Returns how many are left; zero on failure.
static uint32_t tidy(nf_mesh *mesh, point *points, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!same(points[i].at, points[(i + 1) % count].at)) points[kept++] = points[i];
    double area = 0;
    for (uint32_t i = 1; i + 1 < kept; i++) area += bend(points[0].at, points[i].at, points[i + 1].at);
    if (crosses_itself(points, kept)) nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "an outline crosses itself");
    if (!(fabs(area) > 0)) nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "an outline has no area");
    for (uint32_t i = 0; area < 0 && i < kept / 2; i++) {
        point swapped = points[i];
        points[i] = points[kept - 1 - i];
        points[kept - 1 - i] = swapped;
    }
    return nfi_mesh_is_sound(mesh) ? kept : 0;
}

static double bend_at(const point *points, const point *p) {
    return bend(points[p->previous].at, p->at, points[p->next].at);
}

static bool is_ear(const point *points, const point *tip) {
    nf_vec2 a = points[tip->previous].at, b = tip->at, c = points[tip->next].at;
    if (bend(a, b, c) <= 0) return false;
    for (uint32_t i = points[tip->next].next; i != tip->previous; i = points[i].next) {
        nf_vec2 p = points[i].at;
        if (same(p, a) || same(p, b) || same(p, c)) continue;
        if (bend(c, a, p) >= 0 && bend(a, b, p) >= 0 && bend(b, c, p) >= 0) return false;
    }
    return true;
}

// Cuts ears off a clockwise outline until none is left.
static void fill(nf_mesh *mesh, point *points, uint32_t count) {
    if (!count || !nfi_mesh_reserve(mesh, count)) return;
    for (uint32_t i = 0; i < count; i++) {
        points[i].previous = (i + count - 1) % count;
        points[i].next = (i + 1) % count;
    }
    const point *tip = points;
    for (uint32_t tried = 0; count >= 3; tip = &points[tip->next]) {
        bool ear = is_ear(points, tip);
        // After a whole round with no ear, a point on a straight line may go.
        if (!ear && !(++tried > count && bend_at(points, tip) == 0)) {
            if (tried <= 2 * count) continue;
            nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "an outline crosses itself");
            return;
        }
        if (ear) nfi_mesh_push(mesh, points[tip->previous].vertex, tip->vertex, points[tip->next].vertex);
        points[tip->previous].next = tip->next;
        points[tip->next].previous = tip->previous;
        count--;
        tried = 0;
    }
}

static void spread_uv(point *points, uint32_t count) {
    nf_box box = nf_box_empty();
    for (uint32_t i = 0; i < count; i++)
        box = nf_box_add_point(box, (nf_vec3){points[i].at.x, points[i].at.y, 0});
    nf_vec3 size = nf_box_size(box);
    for (point *p = points; p < points + count; p++)
        p->vertex.uv = (nf_vec2){(p->at.x - box.min.x) / size.x, (box.max.y - p->at.y) / size.y};
}

// The caller frees them. NULL if the mesh has failed.
static point *new_points(nf_mesh *mesh, bool given, uint32_t count) {
    if (!given || count < 3) nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "an outline needs at least 3 points");
    if (count > MOST_POINTS)
        nfi_mesh_fail(mesh, NF_ERR_LIMIT, "an outline is past the limit of 10,000 points");
    point *points = given && count && nfi_mesh_is_sound(mesh) ? calloc(count, sizeof *points) : NULL;
    if (!points) nfi_mesh_fail_memory(mesh);
    return points;
}

nf_mesh_part nf_mesh_add_polygon(nf_mesh *mesh, const nf_vec3 *corners, uint32_t count,
                                 const nf_mesh_shape *shape) {
    nf_mesh_part start = nfi_mesh_end(mesh);
    point *points = new_points(mesh, corners, count);
    if (!points) return start;
    nf_vec3 normal = {0}, right = {0};
    for (uint32_t i = 1; i + 1 < count; i++) {
        nf_vec3 spoke = nf_vec3_sub(corners[i], corners[0]);
        normal = nf_vec3_add(normal, nf_vec3_cross(spoke, nf_vec3_sub(corners[i + 1], corners[0])));
        if (nfi_same_vector(right, (nf_vec3){0})) right = nf_vec3_normalize(spoke);
    }
    normal = nf_vec3_normalize(normal);
    nf_vec3 up = nf_vec3_cross(right, normal);
    for (uint32_t i = 0; i < count; i++) {
        nf_vec3 spoke = nf_vec3_sub(corners[i], corners[0]);
        points[i] = (point){{nf_vec3_dot(spoke, right), nf_vec3_dot(spoke, up)},
                            {.position = corners[i], .normal = normal}};
    }
    count = tidy(mesh, points, count);
    spread_uv(points, count);
    fill(mesh, points, count);
    free(points);
    return nfi_mesh_finish_shape(start, shape);
}

typedef struct {
    const point *points;
    uint32_t count;
    float depth;
} wall;

static nf_vertex wall_corner(const void *context, uint32_t column, uint32_t row) {
    const wall *w = context;
    const point *p = &w->points[column % w->count];
    return (nf_vertex){.position = {p->at.x, p->at.y, row ? -w->depth / 2 : w->depth / 2},
                       .uv = {column == w->count ? 1 : p->way_round, (float)row}};
}

static void add_wall(nf_mesh *mesh, point *points, uint32_t count, float depth, float crease) {
    float length = 0;
    for (uint32_t i = 0; i < count; i++) {
        points[i].way_round = length;
        length += nf_vec2_length(nf_vec2_sub(points[(i + 1) % count].at, points[i].at));
    }
    for (uint32_t i = 0; i < count; i++) points[i].way_round /= length;
    nf_mesh_part start = nfi_mesh_end(mesh);
    if (count) nfi_mesh_add_grid(mesh, count, 1, wall_corner, &(wall){points, count, depth});
    nf_mesh_smooth(nf_mesh_since(start), crease);
}

nf_mesh_part nf_mesh_add_extrusion(nf_mesh *mesh, const nf_vec2 *outline, uint32_t count, float depth,
                                   const nf_mesh_shape *shape) {
    if (!(depth >= 0)) return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "an extrusion cannot be %g deep", depth);
    nf_mesh_part start = nfi_mesh_end(mesh);
    nf_mesh_shape form = nfi_shape_or_default(shape);
    point *points = new_points(mesh, outline, count);
    if (!points) return start;
    for (uint32_t i = 0; i < count; i++)
        points[i] =
            (point){outline[i], {.position = {outline[i].x, outline[i].y, -depth / 2}, .normal = {0, 0, -1}}};
    count = tidy(mesh, points, count);
    if (!form.open) {
        spread_uv(points, count);
        fill(mesh, points, count);
        nf_mesh_add_copy(mesh, nf_mesh_since(start), &(nf_mesh_shape){.scale = {1, 1, -1}});
    }
    add_wall(mesh, points, count, depth, nfi_shape_crease(form));
    free(points);
    return nfi_mesh_finish_shape(start, shape);
}
