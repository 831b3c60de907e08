#include "vertices.h"

#include "lighting.h"
#include "render/software/frame/clip.h"

#include <float.h>

typedef float matrix_row __attribute__((vector_size(16)));

void KERNEL(skin_vertices)(const sw_draw *draw, const nf_vertex_skin *skin, const nf_vertex *vertices,
                           sw_scratch *scratch, uint32_t count) {
    // Each vertex has its own bones, so here the lanes run along a matrix, not across vertices.
    for (uint32_t i = 0; i < count; i++) {
        uint32_t source = scratch->sources[i] / VERTEX_STEPS;
        const nf_vertex_skin *bound = &skin[source];
        matrix_row rows[4];
#pragma GCC unroll 4
        for (size_t part = 0; part < 16; part += LANES) {
            floats sum = load_floats((const float *)&draw->bones[bound->bones[0]] + part) * bound->weights[0];
#pragma GCC unroll 3
            for (size_t k = 1; k < 4; k++)
                sum += load_floats((const float *)&draw->bones[bound->bones[k]] + part) * bound->weights[k];
            memcpy(&rows[part / 4], &sum, sizeof sum);
        }
        const nf_vertex *from = &vertices[source];
        matrix_row position =
            rows[0] * from->position.x + rows[1] * from->position.y + rows[2] * from->position.z + rows[3];
        matrix_row normal = rows[0] * from->normal.x + rows[1] * from->normal.y + rows[2] * from->normal.z;
        nf_vertex *to = &scratch->skinned[i];
        *to = *from;
        memcpy(&to->position, &position, sizeof to->position);
        memcpy(&to->normal, &normal, sizeof to->normal);
    }
    for (uint32_t i = 0; i < count + LANES; i += LANES)
        store_ints(scratch->sources + i,
                   ints_least(lane_numbers() + (int32_t)i, splat_word(count - 1)) * VERTEX_STEPS);
}

INLINE ints flag_where(lane_mask mask, int32_t flag) { return pick(mask, splat_int(flag), splat_int(0)); }
INLINE ints snap(floats pixels) { return to_ints(round_down(pixels * SW_SUBPIXELS + 0.5f)); }

INLINE ints sides_outside(sw_bounds clip, floats x, floats y, floats z, floats w) {
    lane_mask finite = at_most(absolute(x) + absolute(y) + absolute(z) + absolute(w), splat(FLT_MAX));
    // A pixel to spare, as a line is wider than its vertices.
    return flag_where(below(x, w * (float)(clip.left - 1)), SW_OUT_LEFT) |
           flag_where(below(w * (float)(clip.right + 1), x), SW_OUT_RIGHT) |
           flag_where(below(y, w * (float)(clip.top - 1)), SW_OUT_TOP) |
           flag_where(below(w * (float)(clip.bottom + 1), y), SW_OUT_BOTTOM) |
           flag_where(below(z, splat(0)), SW_OUT_NEAR) | flag_where(below(w, z), SW_OUT_FAR) |
           pick(finite, splat_int(INT32_MIN), splat_int(INT32_MIN | SW_OUT_NOT_FINITE));
}

// x and y in pixels and clip-space z, each times w.
typedef struct {
    floats x, y, z, w;
} screen_points;

// Stores their places, and returns their depths. In screen space `own_rhw`, unless zero, stands for 1 / w.
INLINE floats place_lanes(const sw_draw *draw, screen_points p, const floats *own_rhw, sw_cell *places) {
    const float guard_centre = (SW_GUARD_LOW + SW_GUARD_HIGH) / 2.0f,
                guard_reach = SW_GUARD_HIGH - guard_centre;
    floats rhw = 1 / p.w, screen_x = p.x * rhw, screen_y = p.y * rhw;
    floats depth = least(p.z * rhw, splat(1)) * draw->depth_scale + draw->depth_offset;
    if (own_rhw && draw->screen_space) rhw = pick_floats(equal(*own_rhw, splat(0)), rhw, *own_rhw);

    lane_mask inside = both(both(at_most(splat(0), p.z), at_most(p.z, p.w)), below(splat(0), rhw));
    inside = both(inside, both(at_most(absolute(screen_x - guard_centre), splat(guard_reach)),
                               at_most(absolute(screen_y - guard_centre), splat(guard_reach))));
    if (mask_bits(inside) != ALL_LANES) {
        screen_x = pick_floats(inside, screen_x, splat(0));
        screen_y = pick_floats(inside, screen_y, splat(0));
        // What is cut off at the near plane may come as near as can be.
        floats bound = splat(draw->depth_offset + nf_min(draw->depth_scale, 0));
        lane_mask too_far = both(below(p.w, p.z), below(splat(0), p.w));
        depth = pick_floats(inside, depth,
                            pick_floats(too_far, splat(draw->depth_offset + draw->depth_scale), bound));
        rhw = pick_floats(inside, rhw, (floats)sides_outside(draw->clip, p.x, p.y, p.z, p.w));
    }
    store_quads(places, sizeof(sw_cell), (quads){{snap(screen_x), snap(screen_y), (ints)depth, (ints)rhw}});
    return depth;
}

float KERNEL(place_vertices)(const sw_draw *draw, const nf_vertex *vertices, sw_scratch *scratch,
                             uint32_t count) {
    const nf_mat4 m = draw->to_screen;
    floats nearest = splat(FLT_MAX);
    for (uint32_t i = 0; i < count; i += LANES) {
        quads loaded = load_quads(vertices, sizeof(sw_cell), scratch->sources + i, 1);
        triples p = triples_of(loaded);
        screen_points moved = {point_by_column(p, &m, 0), point_by_column(p, &m, 1),
                               point_by_column(p, &m, 2), point_by_column(p, &m, 3)};
        floats own_rhw = (floats)loaded.word[3];
        nearest = least(place_lanes(draw, moved, &own_rhw, scratch->places + i), nearest);
    }
    return -greatest_lane(-nearest);
}

float KERNEL(place_positions)(const sw_draw *draw, const float *const position[4], uint32_t count,
                              sw_cell *places) {
    const nf_mat4 m = draw->to_screen;
    floats nearest = splat(FLT_MAX);
    for (uint32_t i = 0; i < count; i += LANES) {
        floats w = load_floats(position[3] + i);
        screen_points moved = {load_floats(position[0] + i) * m.m[0][0] + w * m.m[3][0],
                               load_floats(position[1] + i) * m.m[1][1] + w * m.m[3][1],
                               load_floats(position[2] + i), w};
        floats depth = place_lanes(draw, moved, NULL, places + i);
        nearest = least(pick_floats(first_lanes(count - i), depth, nearest), nearest);
    }
    return -greatest_lane(-nearest);
}

INLINE triples to_camera(const nf_mat4 *m, triples p) {
    triples moved = {point_by_column(p, m, 0), point_by_column(p, m, 1), point_by_column(p, m, 2)};
    return nfi_is_affine(m) ? moved : scale_triples(moved, 1 / point_by_column(p, m, 3));
}

INLINE shorts tinted(shorts factors, float low, float high) {
    return pack_units(to_floats((ints)factors & 0xffff) * (low / SW_ONE),
                      to_floats((ints)factors >> 16) * (high / SW_ONE), SW_ONE);
}

INLINE lit_surface load_surface(const sw_draw *draw, const nf_vertex *vertices, const uint32_t *sources) {
    quads position = load_quads(vertices, sizeof(sw_cell), sources, 1);
    quads normal = load_quads((const sw_cell *)vertices + 1, sizeof(sw_cell), sources, 1);
    const nf_mat4 *m = &draw->normal_transform;
    triples n = triples_of(normal);
    n = (triples){direction_by_column(n, m, 0), direction_by_column(n, m, 1), direction_by_column(n, m, 2)};
    // A vertex's colour has red lowest, where a pixel has blue.
    colors color = as_factors(unpack_pixels(normal.word[3]));
    color.blue_red = (shorts)((uints)color.blue_red << 16 | (uints)color.blue_red >> 16);
    const nf_color *tint = &draw->vertex_tint;
    if (draw->tinted)
        color =
            (colors){tinted(color.blue_red, tint->b, tint->r), tinted(color.green_alpha, tint->g, tint->a)};
    return (lit_surface){to_camera(&draw->world_view, triples_of(position)),
                         draw->material.raw_normals ? n : normalize(n), color};
}

INLINE void stage_uv(const nf_stage *stage, quads uvs, triples normal, ints *u, ints *v) {
    bool second = stage->uv_source == NF_UV_SECOND;
    floats s = (floats)(second ? uvs.word[2] : uvs.word[0]), t = (floats)(second ? uvs.word[3] : uvs.word[1]);
    if (stage->uv_source == NF_UV_SPHERE) {
        triples unit = normalize(normal);
        s = 0.5f + unit.x * 0.5f;
        t = 0.5f - unit.y * 0.5f;
    }
    *u = (ints)(s * stage->uv_scale.x + stage->uv_offset.x);
    *v = (ints)(t * stage->uv_scale.y + stage->uv_offset.y);
}

INLINE quads words_of(triples a) { return (quads){{(ints)a.x, (ints)a.y, (ints)a.z}}; }

INLINE void store_shadow_cells(const sw_draw *draw, triples position, lit_colors dark, sw_cell *cells) {
    size_t stride = draw->vertex_cells * sizeof(sw_cell);
    store_quads(cells + SW_CELL_POSITION, stride, transform_point(position, &draw->view->camera_to_shadow));
    store_quads(cells + SW_CELL_NORMAL, stride,
                (quads){{(ints)dark.diffuse.blue_red, (ints)dark.diffuse.green_alpha,
                         (ints)dark.specular.blue_red, (ints)dark.specular.green_alpha}});
}

// Not yet divided by w, so that it stays linear across a triangle under any world transform.
INLINE void store_fog_cell(const sw_draw *draw, const nf_vertex *vertices, const uint32_t *sources,
                           sw_cell *cells) {
    triples position = triples_of(load_quads(vertices, sizeof(sw_cell), sources, 1));
    store_quads(cells + draw->shading_cells, draw->vertex_cells * sizeof(sw_cell),
                transform_point(position, &draw->world_view));
}

INLINE void shade_lanes(const sw_draw *draw, const nf_vertex *vertices, const uint32_t *sources,
                        sw_cell *cells) {
    const nf_material *material = &draw->material;
    size_t stride = draw->vertex_cells * sizeof(sw_cell);
    lit_surface surface = load_surface(draw, vertices, sources);
    if (draw->fog.source == SW_FOG_BY_CELL) store_fog_cell(draw, vertices, sources, cells);

    lit_colors lit = {surface.color}, dark;
    if (material->shading == NF_SHADING_VERTEX) {
        lit = KERNEL(light)(draw, &surface, splat(1), draw->shadowed ? &dark : NULL);
        if (draw->shadowed) store_shadow_cells(draw, surface.position, dark, cells);
    } else if (material->shading == NF_SHADING_PIXEL) {
        store_quads(cells + SW_CELL_POSITION, stride, words_of(surface.position));
        store_quads(cells + SW_CELL_NORMAL, stride, words_of(surface.normal));
    } else if (!(material->vertex_color & NF_VERTEX_COLOR_DIFFUSE)) {
        nf_color plain = material->diffuse;
        lit.diffuse = (colors){pack_units(splat(plain.b), splat(plain.r), SW_ONE),
                               pack_units(splat(plain.g), splat(plain.a), SW_ONE)};
    }

    quads first = {{[2] = (ints)lit.diffuse.blue_red, (ints)lit.diffuse.green_alpha}};
    quads extra = {{(ints)lit.specular.blue_red, (ints)lit.specular.green_alpha}};
    if (draw->stage_count) {
        quads uvs = load_quads((const sw_cell *)vertices + 2, sizeof(sw_cell), sources, 1);
        stage_uv(&material->stages[0], uvs, surface.normal, &first.word[0], &first.word[1]);
        if (draw->stage_count > 1)
            stage_uv(&material->stages[1], uvs, surface.normal, &extra.word[2], &extra.word[3]);
    }
    store_quads(cells + SW_CELL_SURFACE, stride, first);
    if (draw->shading_cells > SW_CELL_EXTRA) store_quads(cells + SW_CELL_EXTRA, stride, extra);
}

void KERNEL(shade_vertices)(const sw_draw *draw, const nf_vertex *vertices, const sw_scratch *scratch,
                            uint32_t count, sw_cell *cells) {
    size_t stride = draw->vertex_cells;
    for (size_t i = 0; i < count; i++) cells[i * stride] = scratch->places[scratch->used[i]];
    if (stride == 1) return;
    for (size_t i = 0; i < count; i += LANES)
        shade_lanes(draw, vertices, scratch->used_sources + i, cells + i * stride);
}
