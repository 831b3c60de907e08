// Runs the blocks: control flow under masks, loads and texture look-ups.
#include "interpreter.h"

#include "core/assert.h"
#include "steps.h"

enum { CHUNKS = NFI_BATCH_LANES / NFI_CHUNK_LANES };

_Static_assert(NFI_CHUNK_LANES == 32, "a chunk's lanes are the bits of one word");

// The lanes that a region is running.
typedef struct {
    uint32_t bits[CHUNKS];
    uint32_t chunks; // Those after these hold none.
} lane_set;

typedef struct {
    const nfi_batch *batch;
    const nfi_executable *code;
    uint8_t *workspace;
    uint32_t work, most_work;
    const nfi_masked *endless;
    bool is_blame_settled;
} machine;

static bool is_shared(const machine *m, uint32_t offset) { return offset < m->code->shared_bytes; }
static uint32_t *words_at(const machine *m, uint32_t offset) {
    return (uint32_t *)(void *)(m->workspace + offset);
}

static uint32_t count_of(const lane_set *set) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < set->chunks; i++) count += (uint32_t)__builtin_popcount(set->bits[i]);
    return count;
}

static lane_set first_of_all(uint32_t count) {
    lane_set set = {.chunks = (count + NFI_CHUNK_LANES - 1) / NFI_CHUNK_LANES};
    for (uint32_t i = 0; i < set.chunks; i++, count -= NFI_CHUNK_LANES)
        set.bits[i] = count < 32 ? (1u << count) - 1 : UINT32_MAX;
    return set;
}

INLINE uint32_t vector_bits(const lane_set *set, uint32_t lane) {
    return set->bits[lane / 32] >> lane % 32 & ALL_LANES;
}

static lane_set where_true(const machine *m, const lane_set *set, uint32_t offset) {
    const uint32_t *truths = words_at(m, offset);
    lane_set chosen = {.chunks = set->chunks};
    if (is_shared(m, offset)) return *truths ? *set : chosen;
    for (uint32_t i = 0; i < set->chunks; i++, truths += NFI_CHUNK_LANES) {
        uint32_t bits = 0;
        for (uint32_t lane = 0; lane < NFI_CHUNK_LANES; lane += LANES)
            bits |= mask_bits(negative(load_ints(truths + lane))) << lane;
        chosen.bits[i] = bits & set->bits[i];
    }
    return chosen;
}

static void copy(const machine *m, uint32_t *to, uint32_t from, uint32_t chunks) {
    const uint32_t *words = words_at(m, from), stride = is_shared(m, from) ? 0 : NFI_CHUNK_LANES;
    for (; chunks; chunks--, to += NFI_CHUNK_LANES, words += stride)
#pragma GCC unroll 4
        for (uint32_t lane = 0; lane < NFI_CHUNK_LANES; lane += LANES)
            store_ints(to + lane, load_ints(words + lane));
}

static void move(const machine *m, nfi_move it, uint32_t chunks) {
    copy(m, words_at(m, it.to), it.from, is_shared(m, it.to) ? 1 : chunks);
}

// `to` may be `from`.
static void pack(uint32_t *to, const uint32_t *from, const lane_set *set) {
    for (uint32_t lane = 0; lane < set->chunks * NFI_CHUNK_LANES; lane += LANES)
        to += compress(to, load_ints(from + lane), bits_mask(vector_bits(set, lane)));
}

// Gives the leaving lanes' results to the region outside. `homes` says where packed lanes came from.
static void hand_over(const machine *m, const nfi_masked *region, const lane_set *leaving,
                      const uint32_t *homes) {
    uint8_t lanes[NFI_BATCH_LANES];
    uint32_t count = 0;
    for (uint32_t i = 0; homes && i < leaving->chunks; i++)
        for (uint32_t bits = leaving->bits[i]; bits;)
            lanes[count++] = (uint8_t)(i * NFI_CHUNK_LANES + take_bit(&bits));
    for (uint32_t i = 0; i < region->results.count; i++) {
        nfi_move it = m->code->moves[region->results.first + i];
        uint32_t *to = words_at(m, it.to), spread = is_shared(m, it.from) ? 0 : UINT32_MAX;
        const uint32_t *from = words_at(m, it.from);
        if (is_shared(m, it.to)) {
            move(m, it, 1);
        } else if (homes) {
            for (uint32_t j = 0; j < count; j++) to[homes[lanes[j]]] = from[lanes[j] & spread];
        } else {
            for (uint32_t lane = 0; lane < leaving->chunks * NFI_CHUNK_LANES; lane += LANES)
                store_ints(to + lane, pick(bits_mask(vector_bits(leaving, lane)),
                                           load_ints(from + (lane & spread)), load_ints(to + lane)));
        }
    }
}

// Once a quarter of the chunks can be saved.
static bool should_pack(const nfi_masked *region, const lane_set *set, uint32_t count) {
    return region->packs && (count + NFI_CHUNK_LANES - 1) / NFI_CHUNK_LANES * 4 <= set->chunks * 3;
}

static void pack_homes(uint32_t *homes, bool is_packed, const lane_set *set) {
    for (uint32_t lane = 0; !is_packed && lane < set->chunks * NFI_CHUNK_LANES; lane += LANES)
        store_ints(homes + lane, lane_numbers() + (int32_t)lane);
    pack(homes, homes, set);
}

static void run_blocks(machine *m, uint32_t first, uint32_t end, const lane_set *lanes);

static void run_masked(machine *m, const nfi_masked *region, uint32_t first, const lane_set *outer) {
    const nfi_move *entries = m->code->moves + region->entries.first;
    lane_set lanes = where_true(m, outer, region->mask);
    uint32_t count = count_of(&lanes), homes[NFI_BATCH_LANES + LANES];
    if (count < count_of(outer))
        for (uint32_t i = 0; i < region->results.count; i++)
            move(m, (nfi_move){.to = m->code->moves[region->results.first + i].to}, outer->chunks);
    if (!count) return;
    uint32_t work_before = m->work;
    bool packs_now = should_pack(region, &lanes, count), is_packed = false;
    for (uint32_t i = 0; i < region->entries.count; i++)
        if (packs_now && !is_shared(m, entries[i].from))
            pack(words_at(m, entries[i].to), words_at(m, entries[i].from), &lanes);
        else
            move(m, entries[i], lanes.chunks);
    for (;;) {
        if (packs_now) {
            pack_homes(homes, is_packed, &lanes);
            lanes = first_of_all(count);
            is_packed = true;
        }
        run_blocks(m, first, region->end_block, &lanes);
        if (region->loops) m->work += region->weight;
        if (m->work > m->most_work) {
            // The blame is the innermost loop's that has done half the work, or else the outermost's.
            if (region->loops && !m->is_blame_settled) {
                m->endless = region;
                m->is_blame_settled = m->work - work_before > m->most_work / 2;
            }
            return;
        }
        lane_set staying = where_true(m, &lanes, region->again);
        for (uint32_t i = 0; i < lanes.chunks; i++) lanes.bits[i] &= ~staying.bits[i];
        uint32_t leaving = count_of(&lanes);
        if (leaving) hand_over(m, region, &lanes, is_packed ? homes : NULL);
        count -= leaving;
        if (!count) return;
        lanes = staying;
        for (uint32_t i = 0; i < region->turns.count; i++)
            move(m, m->code->moves[region->turns.first + i], lanes.chunks);
        packs_now = should_pack(region, &lanes, count);
        for (uint32_t i = 0; packs_now && i < region->entries.count; i++)
            if (!is_shared(m, entries[i].to))
                pack(words_at(m, entries[i].to), words_at(m, entries[i].to), &lanes);
    }
}

static void run_load(const machine *m, const nfi_load *load, uint32_t chunks) {
    const uint32_t *buffer =
        load->buffer == NFI_TABLE_BUFFER ? m->code->ir->tables : m->batch->uniforms->buffers[load->buffer];
    const uint32_t *offsets = words_at(m, load->offset), first = load->first_word, last = load->last_word;
    uint32_t *to = words_at(m, load->to), count = is_shared(m, load->to) ? 1 : chunks * NFI_CHUNK_LANES;
    for (uint32_t lane = 0; lane < count; lane++)
        to[lane] = buffer[first + offsets[lane] < last ? first + offsets[lane] : last];
    for (uint32_t lane = 0; count == 1 && lane < NFI_CHUNK_LANES; lane += LANES)
        store_ints(to + lane, splat_word(*to));
}

// Not inlined, so that its arrays are not on the stack at each level of regions.
static __attribute__((noinline)) void read_texture(const machine *m, const nfi_texture_read *read,
                                                   uint32_t chunks) {
    static const alignas(NFI_WORKSPACE_ALIGNMENT) float zeros[NFI_BATCH_LANES];
    alignas(NFI_WORKSPACE_ALIGNMENT) uint32_t spread[NFI_LOOK_UP_OPERANDS][NFI_BATCH_LANES];
    const float *operands[NFI_LOOK_UP_OPERANDS];
    for (uint32_t i = 0; i < NFI_LOOK_UP_OPERANDS; i++) {
        uint32_t offset = read->operands[i], *words = is_shared(m, offset) ? spread[i] : words_at(m, offset);
        if (offset && is_shared(m, offset)) copy(m, words, offset, chunks);
        operands[i] = offset ? (const float *)words : zeros;
    }
    nfi_texture_request request = {.how = read->how,
                                   .count = chunks * NFI_CHUNK_LANES,
                                   .depth = operands[NFI_LOOK_UP_DEPTH],
                                   .level = read->operands[NFI_LOOK_UP_LEVEL] ? operands[NFI_LOOK_UP_LEVEL]
                                                                              : NULL};
    for (uint32_t i = 0; i < 3; i++) {
        request.place[i] = operands[NFI_LOOK_UP_PLACE + i];
        request.dx[i] = operands[NFI_LOOK_UP_DX + i];
        request.dy[i] = operands[NFI_LOOK_UP_DY + i];
    }
    for (uint32_t i = 0; i < 4; i++)
        if (read->texels[i] != NFI_NO_OFFSET) request.texel[i] = (float *)words_at(m, read->texels[i]);
    m->batch->read_texture(m->batch->textures, &request);
}

static void run_arithmetic(const machine *m, const nfi_run *run, uint32_t chunks) {
    size_t bytes = run->is_shared ? NFI_CHUNK_BYTES : chunks * NFI_CHUNK_BYTES;
    if (run->native)
        run->native(m->workspace, bytes);
    else
        KERNEL(run_steps)(m->code->steps + run->first, run->count, m->workspace, bytes);
}

static void run_blocks(machine *m, uint32_t first, uint32_t end, const lane_set *lanes) {
    const nfi_executable *code = m->code;
    for (uint32_t at = first; at < end && !m->endless;) {
        nfi_block block = code->blocks[at++];
        if (block.kind == BLOCK_RUN) {
            run_arithmetic(m, &code->runs[block.index], lanes->chunks);
        } else if (block.kind == BLOCK_LOAD) {
            run_load(m, &code->loads[block.index], lanes->chunks);
        } else if (block.kind == BLOCK_TEXTURE_READ) {
            read_texture(m, &code->texture_reads[block.index], lanes->chunks);
        } else {
            run_masked(m, &code->masked[block.index], at, lanes);
            at = code->masked[block.index].end_block;
        }
    }
}

bool KERNEL(run_shader)(const nfi_batch *batch, nf_error *err) {
    NFI_ASSERT(batch->count >= 1 && batch->count <= NFI_BATCH_LANES);
    NFI_ASSERT((uintptr_t)batch->workspace % NFI_WORKSPACE_ALIGNMENT == 0);
    machine m = {.batch = batch,
                 .code = batch->executable,
                 .workspace = batch->workspace,
                 .most_work = batch->loop_work ? batch->loop_work : NFI_MAX_LOOP_WORK};
    lane_set lanes = first_of_all(batch->count);
    run_blocks(&m, 0, m.code->block_count, &lanes);
    for (uint32_t i = 0; i < m.code->finals.count; i++)
        move(&m, m.code->moves[m.code->finals.first + i], lanes.chunks);
    if (!m.endless) return true;
    nf_fail(err, NF_ERR_LIMIT, "this loop does not end: the limit is %u operations", m.most_work);
    return nf_error_locate(err, m.endless->file, m.endless->line, 0);
}
