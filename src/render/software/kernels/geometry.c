// The first stage: from a job's vertices to triangles in bins.
#include "core/assert.h"
#include "kernels.h"
#include "program_vertices.h"
#include "render/software/frame/bins.h"
#include "render/software/frame/clip.h"
#include "render/software/frame/shading.h"
#include "vertices.h"

// Beside a survivor's first corner.
enum { TURNED = 1 << 16, NEEDS_CUTTING = 1 << 17, CORNER_BITS = TURNED - 1 };

typedef struct {
    sw_worker *worker;
    sw_scratch *scratch;
    const sw_draw *draw;
    const nf_vertex *vertices; // What `sources` counts from.
    uint32_t vertex_count, corner_count, survivor_count;
    bool is_by_corner; // Each corner has a vertex of its own, though indices repeat.
} job_state;

static void fill_rising(uint32_t *to, uint32_t count, int32_t step) {
    for (uint32_t i = 0; i < count; i += LANES) store_ints(to + i, (lane_numbers() + (int32_t)i) * step);
}

// Fills `sources` and `corners`, and returns the vertex that `sources` counts from. A run of indices
// nearly always uses a run of vertices, which are then each transformed once; one that leaps about is
// taken a corner at a time, so that the work never outgrows the job.
static uint32_t choose_vertices(job_state *job, uint32_t first) {
    sw_scratch *scratch = job->scratch;
    uint32_t count = job->corner_count, low = first, high = first + count - 1;
    const uint32_t *indices = job->draw->indices ? job->draw->indices + first : NULL;
    if (indices) {
        ints lows = splat_word(indices[0]), highs = lows;
        for (uint32_t i = 0; i < count; i += LANES) {
            ints some = pick(first_lanes(count - i), load_ints(indices + i), lows);
            lows = ints_least(lows, some);
            highs = ints_most(highs, some);
        }
        low = high = indices[0];
        for (uint32_t lane = 0; lane < LANES; lane++) {
            low = (uint32_t)sw_least((int32_t)low, lows[lane]);
            high = (uint32_t)sw_most((int32_t)high, highs[lane]);
        }
    }
    bool in_one_run = high - low < count;
    job->is_by_corner = !in_one_run;
    job->vertex_count = in_one_run ? high - low + 1 : count;
    if (in_one_run) fill_rising(scratch->sources, job->vertex_count, VERTEX_STEPS);
    if (!indices || !in_one_run) fill_rising(scratch->corners, count, 1);
    for (uint32_t i = 0; indices && i < count; i += LANES) {
        ints some = load_ints(indices + i) - (int32_t)low;
        store_ints(in_one_run ? scratch->corners + i : scratch->sources + i,
                   in_one_run ? some : some * VERTEX_STEPS);
    }
    return low;
}

// Lanes past the end take the first vertex, which makes triangles with no area.
static void pad_lists(const job_state *job) {
    sw_scratch *scratch = job->scratch;
    store_ints(scratch->sources + job->vertex_count, splat_word(scratch->sources[0]));
    for (uint32_t i = 0; i < 3; i++)
        store_ints(scratch->corners + job->corner_count + i * LANES, splat_int(0));
}

// A program's vertex may cost far more than finding out that a corner's has come before.
static void share_vertices(job_state *job) {
    enum { RECENT = 4096 };
    sw_scratch *scratch = job->scratch;
    uint32_t *recent = scratch->cells, count = 0; // Free until vertices are stored.
    memset(recent, 0, RECENT * sizeof *recent);
    for (uint32_t i = 0; i < job->corner_count; i++) {
        uint32_t source = scratch->sources[i], *latest = &recent[source % RECENT];
        bool is_new = *latest >= count || scratch->sources[*latest] != source;
        scratch->sources[count] = source;
        scratch->corners[i] = *latest = is_new ? count : *latest;
        count += is_new;
    }
    job->vertex_count = count;
}

static void number_vertices(const job_state *job, uint32_t first_id) {
    for (uint32_t i = 0; i < job->vertex_count; i++)
        job->scratch->vertex_ids[i] = first_id + job->scratch->sources[i] / VERTEX_STEPS;
}

// Lists the vertices and corners again for each instance, so that small ones fill batches together.
static void repeat_for_instances(job_state *job, const sw_job *task) {
    sw_scratch *scratch = job->scratch;
    const uint32_t vertices = job->vertex_count, corners = job->corner_count;
    job->vertex_count *= task->instance_count;
    job->corner_count *= task->instance_count;
    NFI_ASSERT(job->vertex_count <= job->corner_count && job->corner_count <= SW_JOB_CORNERS);
    for (uint32_t instance = 0; instance < task->instance_count; instance++)
        for (uint32_t i = 0; i < vertices; i += LANES)
            store_ints(scratch->instance_ids + instance * vertices + i,
                       splat_word(task->first_instance + instance));
    store_ints(scratch->instance_ids + job->vertex_count, splat_word(task->first_instance));
    for (uint32_t i = vertices; i < job->vertex_count; i++) {
        scratch->sources[i] = scratch->sources[i - vertices];
        scratch->vertex_ids[i] = scratch->vertex_ids[i - vertices];
    }
    for (uint32_t i = corners; i < job->corner_count; i++)
        scratch->corners[i] = scratch->corners[i - corners] + vertices;
}

// Above zero for clockwise. Only its sign is of use.
INLINE ints turn_of(quads a, quads b, quads c, lane_mask large) {
    ints ab_x = b.word[0] - a.word[0], ab_y = b.word[1] - a.word[1];
    ints ac_x = c.word[0] - a.word[0], ac_y = c.word[1] - a.word[1];
    ints turn = ab_x * ac_y - ab_y * ac_x;
    for (uint32_t bits = mask_bits(large); bits;) {
        uint32_t lane = take_bit(&bits);
        int64_t exact = (int64_t)ab_x[lane] * ac_y[lane] - (int64_t)ab_y[lane] * ac_x[lane];
        turn = pick(bits_mask(1U << lane), splat_int((exact > 0) - (exact < 0)), turn);
    }
    return turn;
}

INLINE lane_mask faces_kept(nf_cull cull, lane_mask front, lane_mask back) {
    if (cull == NF_CULL_BACK) return front;
    return cull == NF_CULL_FRONT ? back : either(front, back);
}

// Drops what faces away, lies outside or has no pixel centre in its bounds: most of a dense mesh.
static void cull_triangles(job_state *job) {
    sw_scratch *scratch = job->scratch;
    sw_bounds clip = job->draw->clip;
    nf_cull cull = job->draw->material.cull;
    uint32_t kept = 0;
    for (uint32_t first = 0; first < job->corner_count; first += 3 * LANES) {
        const uint32_t *corners = scratch->corners + first;
        quads a = load_quads(scratch->places, sizeof(sw_cell), corners, 3);
        quads b = load_quads(scratch->places, sizeof(sw_cell), corners + 1, 3);
        quads c = load_quads(scratch->places, sizeof(sw_cell), corners + 2, 3);
        ints low_x = ints_least(a.word[0], ints_least(b.word[0], c.word[0]));
        ints low_y = ints_least(a.word[1], ints_least(b.word[1], c.word[1]));
        ints high_x = ints_most(a.word[0], ints_most(b.word[0], c.word[0]));
        ints high_y = ints_most(a.word[1], ints_most(b.word[1], c.word[1]));
        ints left = ints_most(SW_PIXEL_FROM(low_x), splat_int(clip.left));
        ints top = ints_most(SW_PIXEL_FROM(low_y), splat_int(clip.top));
        ints right = ints_least(SW_PIXEL_FROM(high_x), splat_int(clip.right)) - 1;
        ints bottom = ints_least(SW_PIXEL_FROM(high_y), splat_int(clip.bottom)) - 1;

        ints shared = a.word[3] & b.word[3] & c.word[3], number = lane_numbers() * 3 + (int32_t)first;
        lane_mask crosses = negative(a.word[3] | b.word[3] | c.word[3]);
        lane_mask outside = but_not(negative(shared), ints_equal(shared & SW_OUT_ANY_SIDE, splat_int(0)));
        lane_mask covers = but_not(not_negative((right - left) | (bottom - top)), crosses);
        lane_mask large =
            ints_below(splat_int(SW_SMALL_EXTENT - 1), ints_most(high_x - low_x, high_y - low_y));
        ints turn = turn_of(a, b, c, both(covers, large));
        lane_mask front = ints_below(splat_int(0), turn), back = negative(turn);
        lane_mask keep = either(both(covers, faces_kept(cull, front, back)), but_not(crosses, outside));
        keep = both(keep, ints_below(number, splat_word(job->corner_count)));

        ints tiles = left >> SW_TILE_SHIFT | top >> SW_TILE_SHIFT << 8 | right >> SW_TILE_SHIFT << 16 |
                     bottom >> SW_TILE_SHIFT << 24;
        compress(scratch->survivor_tiles + kept, tiles, keep);
        number = pick(crosses, number | NEEDS_CUTTING, pick(back, number | TURNED, number));
        kept += compress(scratch->survivors + kept, number, keep);
    }
    job->survivor_count = kept;
}

// Lights the vertices that the survivors use, and notes each one's cell. False if the pool is full.
static bool shade_used_vertices(job_state *job, uint32_t corners_each) {
    sw_scratch *scratch = job->scratch;
    memset(scratch->cells, 0, (job->vertex_count + LANES) * sizeof *scratch->cells);
    for (uint32_t i = 0; i < job->survivor_count; i++) {
        const uint32_t *corners = scratch->corners + (scratch->survivors[i] & CORNER_BITS);
        scratch->cells[corners[0]] = scratch->cells[corners[corners_each / 2]] =
            scratch->cells[corners[corners_each - 1]] = UINT32_MAX;
    }
    uint32_t count = 0, stride = job->draw->vertex_cells;
    for (uint32_t i = 0; i < job->vertex_count; i += LANES) {
        lane_mask used = negative(load_ints(scratch->cells + i));
        compress(scratch->used_sources + count, load_ints(scratch->sources + i), used);
        count += compress(scratch->used + count, lane_numbers() + (int32_t)i, used);
    }
    store_ints(scratch->used_sources + count, splat_word(scratch->sources[0]));

    uint32_t first = nfi_sw_take_cells(job->worker, (size_t)(count + LANES) * stride);
    if (!first) return false;
    job->worker->next_cell -= LANES * stride; // Only the last vector's spare lanes are written there.
    sw_cell *cells = job->worker->frame->pool.cells + first;
    if (job->draw->shading)
        KERNEL(keep_varyings)(job->draw, scratch, count, cells);
    else
        KERNEL(shade_vertices)(job->draw, job->vertices, scratch, count, cells);
    for (uint32_t i = 0; i < count; i++) scratch->cells[scratch->used[i]] = first + i * stride;
    return true;
}

static void cut_and_bin(const job_state *job, const uint32_t *corners, uint32_t count) {
    const sw_scratch *scratch = job->scratch;
    sw_corner whole[3];
    for (uint32_t k = 0; k < count; k++)
        whole[k] = (sw_corner){.source = job->vertices + scratch->sources[corners[k]] / VERTEX_STEPS,
                               .cell = scratch->cells[corners[k]],
                               .vertex = corners[k]};
    nfi_sw_clip_and_bin(job->worker, whole, count);
}

INLINE void bin_survivors(const job_state *job, uint32_t draw_number, uint32_t corners_each,
                          bool has_program) {
    const sw_scratch *scratch = job->scratch;
    for (uint32_t i = 0; i < job->survivor_count; i++) {
        uint32_t survivor = scratch->survivors[i], turned = (survivor & TURNED) != 0;
        const uint32_t *corners = scratch->corners + (survivor & CORNER_BITS);
        if (survivor & NEEDS_CUTTING) {
            cut_and_bin(job, corners, corners_each);
            continue;
        }
        sw_cell cell = {.triangle = {{scratch->cells[corners[0]], scratch->cells[corners[1 + turned]],
                                      scratch->cells[corners[2 - turned]]},
                                     draw_number}};
        if (has_program)
            cell = (sw_cell){.triangle = {{scratch->cells[corners[2]], scratch->cells[corners[turned]],
                                           scratch->cells[corners[1 - turned]]},
                                          draw_number | turned * SW_BACK_FACING}};
        sw_bin_add(job->worker, cell, scratch->survivor_tiles[i]);
    }
}

static void skin_if_bound(job_state *job, uint32_t first) {
    const sw_draw *draw = job->draw;
    job->vertices = draw->vertices + first;
    if (!draw->skin) return;
    KERNEL(skin_vertices)(draw, draw->skin + first, job->vertices, job->scratch, job->vertex_count);
    job->vertices = job->scratch->skinned;
}

// False if the program has stopped.
static bool run_program(job_state *job, const sw_job *task, uint32_t first) {
    if (job->is_by_corner) share_vertices(job);
    number_vertices(job, job->draw->shading->first_vertex_id + first);
    skin_if_bound(job, first);
    repeat_for_instances(job, task);
    pad_lists(job);
    return KERNEL(run_vertex_stage)(job->worker, job->draw, job->vertices, job->vertex_count);
}

static void bin_primitives(sw_worker *worker, sw_job *task, const sw_draw *draw) {
    NFI_ASSERT(task->count <= SW_JOB_CORNERS);
    job_state job = {.worker = worker, .scratch = worker->scratch, .draw = draw, .corner_count = task->count};
    uint32_t first = choose_vertices(&job, task->first);
    NFI_ASSERT(job.vertex_count <= SW_JOB_ROOM);
    if (draw->shading) {
        if (!run_program(&job, task, first)) return;
    } else {
        skin_if_bound(&job, first);
        pad_lists(&job);
        task->nearest = KERNEL(place_vertices)(draw, job.vertices, job.scratch, job.vertex_count);
    }

    uint32_t corners_each = nfi_corners_of(draw->primitive);
    if (corners_each == 3 && !draw->material.wireframe)
        cull_triangles(&job);
    else
        for (uint32_t i = 0; i < job.corner_count; i += corners_each)
            job.scratch->survivors[job.survivor_count++] = i | NEEDS_CUTTING;
    if (!job.survivor_count || !shade_used_vertices(&job, corners_each)) return;
    if (draw->shading)
        bin_survivors(&job, task->draw, corners_each, true);
    else
        bin_survivors(&job, task->draw, corners_each, false);
}

void KERNEL(bin_job)(sw_worker *worker) {
    sw_job *task = &worker->frame->jobs[worker->job];
    const sw_draw *draw = &worker->frame->draws[task->draw];
    if (draw->sprites)
        nfi_sw_bin_sprites(worker);
    else
        bin_primitives(worker, task, draw);
    nfi_sw_bin_flush(worker);
}
