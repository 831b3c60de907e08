#include "program_vertices.h"

#include "programs.h"
#include "vertices.h"

#include <float.h>

// The registers of four words, of which some may be NULL.
typedef struct {
    float *word[4];
} four_inputs;

static four_inputs attribute_at(stage_registers registers, uint32_t location) {
    four_inputs found;
    for (uint32_t k = 0; k < 4; k++)
        found.word[k] = input_of(registers, NFI_HERE, NFI_SLOT_USER + 4 * location + k);
    return found;
}

INLINE bool is_read(four_inputs to) { return to.word[0] || to.word[1] || to.word[2] || to.word[3]; }

INLINE void store_read(four_inputs to, uint32_t lane, quads values) {
#pragma GCC unroll 4
    for (size_t k = 0; k < 4; k++)
        if (to.word[k]) store_ints(to.word[k] + lane, values.word[k]);
}

static void gather(four_inputs to, const void *base, size_t unit, const uint32_t *offsets, uint32_t count) {
    if (!is_read(to)) return;
    for (uint32_t lane = 0; lane < count; lane += LANES)
        store_read(to, lane, load_quads(base, unit, offsets + lane, 1));
}

static void fill(float *to, uint32_t count, float value) {
    for (uint32_t lane = 0; to && lane < count; lane += LANES) store_floats(to + lane, splat(value));
}

static void copy_ids(float *to, const uint32_t *ids, uint32_t count) {
    for (uint32_t lane = 0; to && lane < count; lane += LANES) store_ints(to + lane, load_ints(ids + lane));
}

static void unpack_colors(four_inputs to, const uint32_t *packed, nf_color tint, uint32_t count) {
    const float factors[4] = {tint.r, tint.g, tint.b, tint.a};
    for (uint32_t k = 0; k < 4; k++)
        for (uint32_t lane = 0; to.word[k] && lane < count; lane += LANES) {
            floats own = to_floats(load_ints(packed + lane) >> 8 * (int32_t)k & 255) / 255;
            store_floats(to.word[k] + lane, clamp(own * factors[k], 0, 1));
        }
}

// As in OpenGL, an attribute that has fewer than four components goes on as (0, 0, 0, 1).
static void fill_missing(stage_registers registers, uint32_t count) {
    enum { KNOWN_LOCATIONS = NFI_ATTRIBUTE_INSTANCE + NFI_INSTANCE_FLOATS / 4 };
    fill(attribute_at(registers, NFI_ATTRIBUTE_NORMAL).word[3], count, 1);
    for (uint32_t location = NFI_ATTRIBUTE_UV; location <= NFI_ATTRIBUTE_UV2; location++)
        for (uint32_t k = 2; k < 4; k++) fill(attribute_at(registers, location).word[k], count, k == 3);
    for (uint32_t slot = 4 * KNOWN_LOCATIONS; slot < 4 * NFI_MAX_ATTRIBUTES; slot++)
        fill(input_of(registers, NFI_HERE, NFI_SLOT_USER + slot), count, slot % 4 == 3);
}

static void fill_vertex_attributes(stage_registers registers, const sw_draw *draw, const nf_vertex *vertices,
                                   const uint32_t *sources, uint32_t count) {
    const sw_cell *steps = (const sw_cell *)vertices;
    gather(attribute_at(registers, NFI_ATTRIBUTE_POSITION), steps, sizeof *steps, sources, count);

    alignas(64) float packed_colors[NFI_BATCH_LANES];
    four_inputs normal = attribute_at(registers, NFI_ATTRIBUTE_NORMAL);
    four_inputs color = attribute_at(registers, NFI_ATTRIBUTE_COLOR);
    normal.word[3] = is_read(color) ? packed_colors : NULL;
    gather(normal, steps + 1, sizeof *steps, sources, count);
    unpack_colors(color, (const uint32_t *)packed_colors, draw->vertex_tint, count);

    four_inputs uv = attribute_at(registers, NFI_ATTRIBUTE_UV),
                uv2 = attribute_at(registers, NFI_ATTRIBUTE_UV2);
    gather((four_inputs){{uv.word[0], uv.word[1], uv2.word[0], uv2.word[1]}}, steps + 2, sizeof *steps,
           sources, count);
}

static void fill_instance_attributes(stage_registers registers, const float *instances, const uint32_t *ids,
                                     uint32_t count) {
    for (uint32_t word = 0; instances && word < NFI_INSTANCE_FLOATS; word += 4)
        gather(attribute_at(registers, NFI_ATTRIBUTE_INSTANCE + word / 4), instances + word,
               NFI_INSTANCE_FLOATS * sizeof *instances, ids, count);
}

static void store_cells(sw_cell *to, size_t stride, const float *const words[4], uint32_t count) {
    const float *x = words[0], *y = words[1], *z = words[2], *w = words[3];
    for (uint32_t lane = 0; lane < count; lane += LANES)
        store_quads(
            to + lane * stride, stride * sizeof *to,
            (quads){{load_ints(x + lane), load_ints(y + lane), load_ints(z + lane), load_ints(w + lane)}});
}

static void store_varyings(stage_registers registers, const sw_varyings *varyings, sw_cell *to,
                           uint32_t count) {
    for (uint32_t cell = 0, cells = sw_varying_cells(varyings); cell < cells; cell++) {
        const float *words[4];
        for (uint32_t k = 0; k < 4; k++) {
            uint32_t word = 4 * cell + k < varyings->count ? 4 * cell + k : 4 * cell;
            words[k] = KERNEL(output_or)(registers, varyings->slots[word], 0);
        }
        store_cells(to + cell, cells, words, count);
    }
}

bool KERNEL(run_vertex_stage)(sw_worker *worker, const sw_draw *draw, const nf_vertex *vertices,
                              uint32_t count) {
    const sw_shading *shading = draw->shading;
    sw_scratch *scratch = worker->scratch;
    stage_registers registers = KERNEL(bind_stage)(worker, &shading->vertex);
    const float *position[4];
    for (uint32_t k = 0; k < 4; k++) position[k] = KERNEL(output_or)(registers, NFI_SLOT_POSITION + k, 0);

    float nearest = FLT_MAX;
    for (uint32_t first = 0; first < count; first += NFI_BATCH_LANES) {
        uint32_t some = count - first < NFI_BATCH_LANES ? count - first : NFI_BATCH_LANES;
        if (sw_is_stopped(worker->frame, shading)) return false;
        copy_ids(input_of(registers, NFI_HERE, NFI_SLOT_VERTEX_ID), scratch->vertex_ids + first, some);
        copy_ids(input_of(registers, NFI_HERE, NFI_SLOT_INSTANCE_ID), scratch->instance_ids + first, some);
        fill_vertex_attributes(registers, draw, vertices, scratch->sources + first, some);
        fill_instance_attributes(registers, shading->instances, scratch->instance_ids + first, some);
        fill_missing(registers, some);
        if (!KERNEL(run_stage)(worker, shading, some)) return false;

        nearest = nf_min(nearest, KERNEL(place_positions)(draw, position, some, scratch->places + first));
        store_cells(scratch->positions + first, 1, position, some);
        store_varyings(registers, &shading->varyings,
                       scratch->varyings + (size_t)first * sw_varying_cells(&shading->varyings), some);
        if (draw->primitive == NF_POINTS)
            memcpy(scratch->point_sizes + first, KERNEL(output_or)(registers, NFI_SLOT_POINT_SIZE, 1),
                   some * sizeof(float));
    }
    worker->frame->jobs[worker->job].nearest = nearest;
    return true;
}

void KERNEL(keep_varyings)(const sw_draw *draw, const sw_scratch *scratch, uint32_t count, sw_cell *cells) {
    size_t stride = draw->vertex_cells, each = stride - 1;
    for (size_t i = 0; i < count; i++) cells[i * stride] = scratch->places[scratch->used[i]];
    for (size_t cell = 0; cell < each; cell++)
        for (size_t i = 0; i < count; i++)
            cells[i * stride + 1 + cell] = scratch->varyings[scratch->used[i] * each + cell];
}
