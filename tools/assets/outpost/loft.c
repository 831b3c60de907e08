// Sweeps a part's ring along its profile. A sharp edge is two rows or columns in one place: normals are
// weighted by area, so each side keeps its own, and the empty triangles between them are left out.
#include "loft.h"

// A row: how far along it lies, and its ring's size as a share of the whole, less an inset.
typedef struct {
    float along, share, inset;
} station;

static uint32_t curved_profile(const loft *l, station *rows) {
    uint32_t count = l->part.sides > 8 ? 8 : 6;
    for (uint32_t i = 0; i < count; i++) {
        float t = (float)i / (float)(count - 1), angle = t * NF_PIF;
        float share = i + 1 < count ? nf_sinf(angle) : 0;
        rows[i] = (station){l->part.shape == LEAF ? t : 0.5f - 0.5f * nf_cosf(angle), share};
    }
    return count;
}

static uint32_t ring_profile(const loft *l, station *rows) {
    float wall = l->part.wall;
    const station corners[] = {{0, 1, wall}, {0, 1, 0}, {1, 1, 0}, {1, 1, wall}};
    for (uint32_t i = 0; i < 2 * COUNT(corners); i++) rows[i] = corners[(i + 1) / 2 % COUNT(corners)];
    return 2 * COUNT(corners);
}

static uint32_t profile(const loft *l, station *rows) {
    const part *p = &l->part;
    if (p->shape >= BALL) return curved_profile(l, rows);
    if (p->shape == RING) return ring_profile(l, rows);
    float bevel = p->shape == BOX || p->shape == DRUM ? l->bevel : 0;
    uint32_t count = 0, between = p->arch != 0 ? 3 : p->belly != 0 || p->bends_to;
    rows[count++] = (station){0, 0, 0};
    rows[count++] = (station){0, 1, bevel};
    rows[count++] = (station){bevel / l->length, 1, 0};
    for (uint32_t i = 1; i <= between; i++) rows[count++] = (station){(float)i / (float)(between + 1), 1, 0};
    rows[count++] = (station){1 - bevel / l->length, 1, 0};
    rows[count++] = (station){1, 1, bevel};
    rows[count++] = (station){1, 0, 0};
    return count;
}

static bool is_faceted(const loft *l) { return l->part.sides <= 5 && l->part.shape <= RING; }

static nf_vec2 ring_point(const loft *l, uint32_t column, nf_vec2 half, float inset) {
    if (loft_is_boxy(l)) {
        static const nf_vec2 CORNERS[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
        nf_vec2 corner = CORNERS[column / 2 % 4];
        float cut =
            l->part.shape == BAR ? 0 : nf_min(1.4f * l->bevel - 0.6f * inset, 0.7f * nf_min(half.x, half.y));
        bool on_top_or_bottom = (column + 3) % 4 >= 2;
        return (nf_vec2){corner.x * (half.x - (on_top_or_bottom ? cut : 0)),
                         corner.y * (half.y - (on_top_or_bottom ? 0 : cut))};
    }
    uint32_t step = (is_faceted(l) ? (column + 1) / 2 : column) % l->part.sides;
    float angle = 2 * NF_PIF * (float)step / (float)l->part.sides;
    return (nf_vec2){-half.x * nf_sinf(angle), half.y * nf_cosf(angle)};
}

static void place_row(loft *l, uint32_t row, station s) {
    const part *p = &l->part;
    float bulge = 4 * s.along * (1 - s.along);
    nf_vec2 size = nf_vec2_lerp(p->size, p->end_size, s.along);
    nf_vec2 half = {nf_max((size.x + p->belly * bulge) / 2 - s.inset, 0) * s.share,
                    nf_max((size.y + p->belly * bulge) / 2 - s.inset, 0) * s.share};
    for (uint32_t column = 0; column < l->columns; column++) {
        nf_vec2 at = ring_point(l, column, half, s.inset);
        nf_vec3 point = {at.x, at.y + p->arch * bulge, (s.along - 0.5f) * l->length};
        if (p->shape == ROCK && s.share > 0) {
            float dent = paint_hash((int32_t)row, (int32_t)(column % p->sides), (uint32_t)l->length);
            point = nf_vec3_scale(point, 0.82f + 0.3f * dent);
        }
        l->points[row][column].position = point;
    }
}

static void add_normals(loft *l) {
    uint32_t last = l->columns - 1;
    for (uint32_t row = 0; row + 1 < l->rows; row++)
        for (uint32_t column = 0; column < last; column++) {
            loft_point *low = &l->points[row][column], *high = &l->points[row + 1][column];
            nf_vec3 area = nf_vec3_cross(nf_vec3_sub(low[1].position, high[0].position),
                                         nf_vec3_sub(high[1].position, low[0].position));
            loft_point *corners[] = {low, low + 1, high, high + 1};
            for (size_t i = 0; i < COUNT(corners); i++)
                corners[i]->normal = nf_vec3_add(corners[i]->normal, area);
        }
    for (uint32_t row = 0; row < l->rows; row++) {
        loft_point *ring = l->points[row];
        ring[0].normal = ring[last].normal = nf_vec3_add(ring[0].normal, ring[last].normal);
        bool is_pole = l->part.shape < LEAF && l->part.shape != RING && (row == 0 || row + 1 == l->rows);
        for (uint32_t column = 0; column <= last; column++)
            ring[column].normal =
                is_pole ? (nf_vec3){0, 0, row ? 1.0f : -1.0f} : nf_vec3_normalize(ring[column].normal);
    }
}

// Each step in the patch is as long as the longest edge that it covers.
static void unroll(loft *l) {
    for (uint32_t row = 0; row < l->rows; row++)
        for (uint32_t column = 0; column < l->columns; column++) {
            nf_vec3 at = l->points[row][column].position;
            if (column)
                l->u[column] =
                    nf_max(l->u[column], nf_vec3_distance(at, l->points[row][column - 1].position));
            if (row) l->v[row] = nf_max(l->v[row], nf_vec3_distance(at, l->points[row - 1][column].position));
        }
    for (uint32_t column = 1; column < l->columns; column++) l->u[column] += l->u[column - 1];
    for (uint32_t row = 1; row < l->rows; row++) l->v[row] += l->v[row - 1];
    l->unrolled = (nf_vec2){l->u[l->columns - 1], l->v[l->rows - 1]};
    for (uint32_t column = 0; column < l->columns; column++) l->u[column] /= l->unrolled.x;
    for (uint32_t row = 0; row < l->rows; row++) l->v[row] /= l->unrolled.y;
}

// A part's width lies along x, unless the part itself does.
static nf_mat4 orient(nf_vec3 from, nf_vec3 to) {
    nf_vec3 z = nf_vec3_normalize(nf_vec3_sub(to, from)), middle = nf_vec3_lerp(from, to, 0.5f);
    nf_vec3 side = fabsf(z.x) > 0.8f ? (nf_vec3){0, 0, -z.x} : (nf_vec3){z.z < -0.5f ? -1.0f : 1.0f, 0, 0};
    nf_vec3 y = nf_vec3_normalize(nf_vec3_cross(z, side)), x = nf_vec3_cross(y, z);
    return (nf_mat4){
        {{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}, {middle.x, middle.y, middle.z, 1}}};
}

void loft_build(loft *l, const figure *f, const part_group *group, const part *p) {
    *l = (loft){*p, orient(nf_vec3_add(p->from, group->offset), nf_vec3_add(p->to, group->offset)),
                nf_vec3_distance(p->from, p->to), p->bevel};
    if (p->color <= LAMP) l->part.color = p->color == TEAM ? f->team : f->lamp;
    if (group->bone) l->part.bone = group->bone;
    if (p->end_size.x == 0) l->part.end_size = p->size;
    if (!p->sides) l->part.sides = p->shape == LEAF ? 4 : 8;
    if (l->bevel == 0) l->bevel = 0.15f * nf_min(nf_min(p->size.x, p->size.y), 1.5f * l->length);
    l->columns = loft_is_boxy(l) ? 9 : l->part.sides * (is_faceted(l) ? 2 : 1) + 1;
    station rows[MAX_ROWS];
    l->rows = profile(l, rows);
    for (uint32_t row = 0; row < l->rows; row++) place_row(l, row, rows[row]);
    add_normals(l);
    unroll(l);
}

// The step that holds `at`, which becomes the share of that step.
static uint32_t find_step(const float *marks, uint32_t count, float *at) {
    float place = nf_clamp(*at, 1e-4f, 1 - 1e-4f);
    uint32_t step = 0;
    while (step + 2 < count && marks[step + 1] <= place) step++;
    *at = (place - marks[step]) / (marks[step + 1] - marks[step]);
    return step;
}

static nf_vec3 on_triangle(nf_vec3 first, nf_vec3 middle, nf_vec3 last, nf_vec2 at) {
    return nf_vec3_add_scaled(nf_vec3_lerp(first, middle, nf_max(at.x, at.y)), nf_vec3_sub(last, middle),
                              nf_min(at.x, at.y));
}

loft_point loft_sample(const loft *l, nf_vec2 uv) {
    uint32_t column = find_step(l->u, l->columns, &uv.x), row = find_step(l->v, l->rows, &uv.y);
    const loft_point *low = &l->points[row][column], *high = &l->points[row + 1][column];
    const loft_point *middle = uv.x > uv.y ? low + 1 : high;
    return (loft_point){on_triangle(low->position, middle->position, high[1].position, uv),
                        nf_vec3_normalize(on_triangle(low->normal, middle->normal, high[1].normal, uv))};
}

static nf_mesh_part add_surface(const loft *l, nf_size picture, nf_mesh *mesh) {
    nf_vertex vertices[MAX_ROWS * MAX_COLUMNS];
    uint32_t indices[6 * MAX_ROWS * MAX_COLUMNS], count = 0, across = l->columns;
    for (uint32_t i = 0; i < l->rows * across; i++) {
        loft_point point = l->points[i / across][i % across];
        nf_vec2 uv = {((float)l->x + l->u[i % across] * (float)l->width) / (float)picture.width,
                      ((float)l->y + l->v[i / across] * (float)l->height) / (float)picture.height};
        vertices[i] = (nf_vertex){.position = point.position, .normal = point.normal, .uv = uv};
        if (i < across || i % across == 0) continue;
        uint32_t first = i - across - 1, halves[2][3] = {{first, first + 1, i}, {first, i, i - 1}};
        for (size_t half = 0; half < 2; half++) {
            nf_vec3 a = vertices[first].position, b = vertices[halves[half][1]].position;
            nf_vec3 c = vertices[halves[half][2]].position;
            if (nf_vec3_length(nf_vec3_cross(nf_vec3_sub(b, a), nf_vec3_sub(c, a))) < 0.01f) continue;
            for (size_t corner = 0; corner < 3; corner++) indices[count++] = halves[half][corner];
        }
    }
    nf_mesh_part surface = nf_mesh_add_triangles(mesh, vertices, l->rows * across, indices, count,
                                                 &(nf_mesh_shape){.material = l->part.finish == GLOW});
    return l->part.shape == ROCK ? nf_mesh_smooth(surface, 0) : surface;
}

static uint32_t on_side(bone b, uint32_t left) { return b >= ARM && b < TAIL ? b + left : b; }

static nf_mat4 round_hub(const figure *f, float angle) {
    nf_mat4 turn = f->hub_along_z ? nf_mat4_rotation_z(angle) : nf_mat4_rotation_y(angle);
    return nf_mat4_multiply(nf_mat4_multiply(nf_mat4_translation(nf_vec3_scale(f->hub, -1)), turn),
                            nf_mat4_translation(f->hub));
}

void loft_add_to_mesh(const loft *l, const figure *f, nf_mesh *mesh) {
    const part *p = &l->part;
    uint32_t copies = p->around ? p->around : 1;
    for (uint32_t i = 0; i < copies; i++)
        for (uint32_t left = 0; left <= (p->mirror == PAIR); left++) {
            nf_mesh_part surface = add_surface(l, f->picture, mesh);
            if (f->rig) nf_mesh_bind(surface, on_side(p->bone, left));
            if (p->bends_to)
                nf_mesh_blend(surface, on_side(p->bends_to, left), (nf_vec3){0, 0, -l->length / 2},
                              (nf_vec3){0, 0, l->length / 2});
            nf_mesh_transform(surface, l->to_figure);
            if (left) nf_mesh_transform(surface, nf_mat4_scaling((nf_vec3){-1, 1, 1}));
            if (i) nf_mesh_transform(surface, round_hub(f, 2 * NF_PIF * (float)i / (float)copies));
        }
}
