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
    uint32_t count;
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

static uint32_t chunks_for(uint32_t count) { return (count + NFI_CHUNK_LANES - 1) / NFI_CHUNK_LANES; }

static void take_first(lane_set *set, uint32_t count) {
    memset(set->bits, 0xff, sizeof set->bits);
    set->chunks = chunks_for(count);
    set->count = count;
    set->bits[set->chunks - 1] >>= set->chunks * NFI_CHUNK_LANES - count;
}

INLINE uint32_t vector_bits(const lane_set *set, uint32_t lane) {
    return set->bits[lane / 32] >> lane % 32 & ALL_LANES;
}

// Keeps the lanes where the value is true, and gives the others to *rest.
static void keep_true(const machine *m, lane_set *set, uint32_t offset, lane_set *rest) {
    const uint32_t *truths = words_at(m, offset);
    if (is_shared(m, offset)) {
        const lane_set none = {.chunks = set->chunks};
        *rest = *truths ? none : *set;
        if (!*truths) *set = none;
        return;
    }
    uint32_t chunks = set->chunks, count = 0;
    for (uint32_t i = 0; i < chunks; i++, truths += NFI_CHUNK_LANES) {
        uint32_t bits = 0;
#pragma GCC unroll 4
        for (uint32_t lane = 0; lane < NFI_CHUNK_LANES; lane += LANES)
            bits |= mask_bits(negative(load_ints(truths + lane))) << lane;
        rest->bits[i] = set->bits[i] & ~bits;
        set->bits[i] &= bits;
        count += (uint32_t)__builtin_popcount(set->bits[i]);
    }
    rest->chunks = chunks;
    rest->count = set->count - count;
    set->count = count;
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

static void move_all(const machine *m, nfi_range moves, uint32_t chunks) {
    for (uint32_t i = 0; i < moves.count; i++) move(m, m->code->moves[moves.first + i], chunks);
}

// Moves the set's lanes to the front, in each register that the region brings in and in `homes`, which says
// where they came from. On the way in they are read from outside.
static void pack(const machine *m, const nfi_masked *region, lane_set *set, uint32_t *homes, bool is_packed,
                 bool is_entering) {
    const nfi_move *first = m->code->moves + region->entries.first, *end = first + region->entries.count;
    uint8_t *workspace = m->workspace;
    uint32_t shared_bytes = m->code->shared_bytes, packed = 0;
    for (uint32_t lane = 0, lanes = set->chunks * NFI_CHUNK_LANES; lane < lanes; lane += LANES) {
        lane_mask mask = bits_mask(vector_bits(set, lane));
        ints old_homes = is_packed ? load_ints(homes + lane) : lane_numbers() + (int32_t)lane;
        uint32_t count = compress(homes + packed, old_homes, mask);
        for (const nfi_move *it = first; it < end; it++) {
            uint32_t from = is_entering ? it->from : it->to;
            if (from < shared_bytes) continue;
            compress((uint32_t *)(void *)(workspace + it->to) + packed,
                     load_ints(workspace + from + 4 * lane), mask);
        }
        packed += count;
    }
    take_first(set, packed);
}

// It writes four numbers at a time, needed or not, because how many a chunk has cannot be predicted.
static void list_lanes(const lane_set *set, uint8_t numbers[NFI_BATCH_LANES + 4]) {
    for (uint32_t i = 0, chunks = set->chunks; i < chunks; i++) {
        uint32_t bits = set->bits[i];
        uint8_t *to = numbers;
        numbers += __builtin_popcount(bits);
        do {
#pragma GCC unroll 4
            for (uint32_t j = 0; j < 4; j++, bits &= bits - 1)
                *to++ = (uint8_t)(i * NFI_CHUNK_LANES + (uint32_t)__builtin_ctz(bits | 1u << 31));
        } while (bits);
    }
}

// Gives the leaving lanes' results to the region outside. `homes` is NULL unless they have been packed.
static void hand_over(const machine *m, const nfi_masked *region, const lane_set *leaving,
                      const uint32_t *homes) {
    uint8_t lanes[NFI_BATCH_LANES + 4];
    uint32_t count = leaving->count, end = leaving->chunks * NFI_CHUNK_LANES;
    if (homes) list_lanes(leaving, lanes);
    for (uint32_t i = 0; i < region->results.count; i++) {
        nfi_move it = m->code->moves[region->results.first + i];
        uint32_t *to = words_at(m, it.to), spread = is_shared(m, it.from) ? 0 : UINT32_MAX;
        const uint32_t *from = words_at(m, it.from);
        if (is_shared(m, it.to)) {
            move(m, it, 1);
        } else if (homes) {
            for (uint32_t j = 0; j < count; j++) to[homes[lanes[j]]] = from[lanes[j] & spread];
        } else {
#pragma GCC unroll 4
            for (uint32_t lane = 0; lane < end; lane += LANES)
                store_ints(to + lane, pick(bits_mask(vector_bits(leaving, lane)),
                                           load_ints(from + (lane & spread)), load_ints(to + lane)));
        }
    }
}

// Once a quarter of the chunks can be saved.
static bool should_pack(const nfi_masked *region, const lane_set *set) {
    return region->packs && chunks_for(set->count) * 4 <= set->chunks * 3;
}

// Counts a turn's work. False, with the blame laid, once there has been too much.
static bool spend_turn(machine *m, const nfi_masked *region, uint32_t work_before) {
    if (region->loops) m->work += region->weight;
    if (m->work <= m->most_work) return true;
    // The blame is the innermost loop's that has done half the work, or else the outermost's.
    if (region->loops && !m->is_blame_settled) {
        m->endless = region;
        m->is_blame_settled = m->work - work_before > m->most_work / 2;
    }
    return false;
}

static void run_blocks(machine *m, uint32_t first, uint32_t end, const lane_set *lanes);

static void run_masked(machine *m, const nfi_masked *region, uint32_t first, const lane_set *outer) {
    const nfi_move *moves = m->code->moves;
    lane_set lanes = *outer, others;
    keep_true(m, &lanes, region->mask, &others);
    for (uint32_t i = 0; others.count && i < region->results.count; i++)
        move(m, (nfi_move){.to = moves[region->results.first + i].to}, outer->chunks);
    if (!lanes.count) return;
    uint32_t work_before = m->work, homes[NFI_BATCH_LANES + LANES];
    bool is_packed = should_pack(region, &lanes);
    if (is_packed) pack(m, region, &lanes, homes, false, true);
    for (uint32_t i = 0; i < region->entries.count; i++) {
        nfi_move it = moves[region->entries.first + i];
        if (!is_packed || is_shared(m, it.from)) move(m, it, lanes.chunks);
    }
    for (;;) {
        run_blocks(m, first, region->end_block, &lanes);
        if (!spend_turn(m, region, work_before)) return;
        keep_true(m, &lanes, region->again, &others);
        if (others.count == outer->count && !is_packed)
            move_all(m, region->results, outer->chunks); // All leave together, as after a test of uniforms.
        else if (others.count)
            hand_over(m, region, &others, is_packed ? homes : NULL);
        if (!lanes.count) return;
        move_all(m, region->turns, lanes.chunks);
        if (!should_pack(region, &lanes)) continue;
        pack(m, region, &lanes, homes, is_packed, false);
        is_packed = true;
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
    lane_set lanes;
    take_first(&lanes, batch->count);
    run_blocks(&m, 0, m.code->block_count, &lanes);
    move_all(&m, m.code->finals, lanes.chunks);
    if (!m.endless) return true;
    nf_fail(err, NF_ERR_LIMIT, "this loop does not end: the limit is %u operations", m.most_work);
    return nf_error_locate(err, m.endless->file, m.endless->line, 0);
}
