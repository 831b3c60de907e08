// Puts the room's light into vertex colours, so that drawing it costs no lighting at all.
#include "workshop.h"

#include <stdlib.h>

#define COARSEST 0.9f
#define TOLERANCE 0.04f // How far the light at an edge's middle may be from the mean of its ends.

enum { MEMO_BITS = 20 };

// A point is shared by many triangles, and its light is worked out once.
typedef struct {
    float key[6];
    nf_color light;
} memo;

typedef struct {
    nf_mesh *to;
    const lamp_list *lamps;
    const nf_triangle_tree *obstacles;
    float finest;
    uint32_t material;
    memo *memos;
} oven;

static nf_color light_of(oven *self, const nf_vertex *vertex) {
    if (self->material >= GLOWING) return paint_grey(1);
    nf_vec3 p = vertex->position, n = vertex->normal;
    memo wanted = {{p.x, p.y, p.z, n.x, n.y, n.z}};
    uint32_t hash = 0;
    for (size_t i = 0; i < NF_COUNT(wanted.key); i++)
        hash = (hash ^ hash >> 15 ^ (uint32_t)(int32_t)(wanted.key[i] * 1e5f)) * 0x9e3779b1U;
    memo *slot = &self->memos[hash >> (32 - MEMO_BITS)];
    bool known = true;
    for (size_t i = 0; i < NF_COUNT(wanted.key); i++) known &= slot->key[i] == wanted.key[i];
    if (!known) {
        wanted.light = light_at(self->lamps, self->obstacles, p, n);
        *slot = wanted;
    }
    return slot->light;
}

// The same whichever end comes first, so that neighbouring triangles agree.
static nf_vertex midway(const nf_vertex *a, const nf_vertex *b) {
    return (nf_vertex){.position = nf_vec3_scale(nf_vec3_add(a->position, b->position), 0.5f),
                       .normal = nf_vec3_normalize(nf_vec3_add(a->normal, b->normal)),
                       .color = a->color,
                       .uv = nf_vec2_scale(nf_vec2_add(a->uv, b->uv), 0.5f)};
}

static bool needs_halving(oven *self, const nf_vertex *a, const nf_vertex *b, float length) {
    if (length < 2 * self->finest || self->material >= GLOWING) return false;
    if (length > COARSEST) return true;
    nf_vertex middle = midway(a, b);
    nf_color got = light_of(self, &middle), mean = nf_color_lerp(light_of(self, a), light_of(self, b), 0.5f);
    return nf_max(fabsf(got.r - mean.r), fabsf(got.b - mean.b)) > TOLERANCE;
}

static void emit(oven *self, const nf_vertex corners[3]) {
    nf_vertex lit[3];
    for (uint32_t i = 0; i < 3; i++) {
        nf_color light = light_of(self, &corners[i]), tint = nf_color_from_rgba(corners[i].color);
        lit[i] = corners[i];
        lit[i].color =
            nf_rgba_from_color((nf_color){light.r * tint.r, light.g * tint.g, light.b * tint.b, 1});
        if (self->material == PLAIN || (self->material >= BRASS && self->material <= GLOSSY))
            lit[i].uv = (nf_vec2){0};
    }
    nf_mesh_add_triangles(self->to, lit, 3, NULL, 0, &(nf_mesh_shape){.material = self->material});
}

// Edge i runs from corner i to the next, and is never halved if `settled[i]`. A cut to the middle of a short
// edge is settled, since halving it in turn could go on for ever.
static void bake_triangle(oven *self, const nf_vertex corners[3], const bool settled[3]) {
    float longest = 0, chosen = 0;
    uint32_t edge = 0;
    for (uint32_t i = 0; i < 3; i++) {
        const nf_vertex *a = &corners[i], *b = &corners[(i + 1) % 3];
        float length = nf_vec3_distance(a->position, b->position);
        longest = nf_max(longest, length);
        if (!settled[i] && length > chosen && needs_halving(self, a, b, length)) chosen = length, edge = i;
    }
    if (chosen == 0) {
        emit(self, corners);
        return;
    }
    uint32_t next = (edge + 1) % 3, last = (edge + 2) % 3;
    nf_vertex middle = midway(&corners[edge], &corners[next]);
    bool cut = chosen < 0.7f * longest;
    bake_triangle(self, (nf_vertex[]){corners[edge], middle, corners[last]},
                  (bool[]){false, cut, settled[last]});
    bake_triangle(self, (nf_vertex[]){middle, corners[next], corners[last]},
                  (bool[]){false, settled[next], cut});
}

// Whether it stands on the floor, against a wall or under the rug, where nobody sees it.
static bool is_hidden(const nf_vertex corners[3]) {
    const float depth = 0.12f;
    uint32_t outside = 0;
    for (uint32_t i = 0; i < 3; i++) {
        nf_vec3 n = corners[i].normal, ahead = nf_vec3_add_scaled(corners[i].position, n, depth);
        nf_vec3 at = corners[i].position;
        bool under_rug =
            at.y < FLOOR_Y + 0.001f && fabsf(at.x) < RUG_LENGTH / 2 && fabsf(at.z) < RUG_WIDTH / 2;
        outside += under_rug || (fabsf(n.x) > 0.9f && fabsf(ahead.x) > ROOM_HALF_LENGTH) ||
                   (fabsf(n.z) > 0.9f && fabsf(ahead.z) > ROOM_HALF_WIDTH) ||
                   (n.y < -0.9f && ahead.y < FLOOR_Y);
    }
    return outside == 3;
}

bool bake(const nf_model_mesh *from, nf_mesh *to, const lamp_list *lamps, const nf_triangle_tree *obstacles,
          float finest, nf_error *err) {
    oven self = {.to = to,
                 .lamps = lamps,
                 .obstacles = obstacles,
                 .finest = finest,
                 .memos = calloc((size_t)1 << MEMO_BITS, sizeof(memo))};
    if (!self.memos) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    for (const nf_model_subset *subset = from->subsets; subset < from->subsets + from->subset_count;
         subset++) {
        self.material = subset->material;
        for (uint32_t first = subset->first; first < subset->first + subset->count; first += 3) {
            nf_vertex corners[3];
            for (uint32_t i = 0; i < 3; i++) corners[i] = from->vertices[from->indices[first + i]];
            if (!is_hidden(corners)) bake_triangle(&self, corners, (bool[3]){false});
        }
    }
    free(self.memos);
    return true;
}

nf_triangle_tree *gather_obstacles(nf_mesh *const *meshes, size_t count, nf_error *err) {
    nf_mesh *all = nf_mesh_create(err);
    for (size_t i = 0; i < count; i++) nf_mesh_add_copy(all, nf_mesh_all(meshes[i]), NULL);
    const nf_model_mesh *whole = nf_mesh_get_contents(all, err);
    nf_triangle_tree *tree = NULL;
    if (whole) {
        size_t solid = 0; // The subsets rise by material, so the glowing ones come last.
        for (uint32_t i = 0; i < whole->subset_count && whole->subsets[i].material < GLOWING; i++)
            solid += whole->subsets[i].count;
        tree = nf_triangle_tree_create(&(nf_triangle_tree_desc){.positions = &whole->vertices->position,
                                                                .position_count = whole->vertex_count,
                                                                .position_stride = sizeof(nf_vertex),
                                                                .indices = whole->indices,
                                                                .index_count = solid},
                                       err);
    }
    nf_mesh_destroy(all);
    return tree;
}
