#include "program_outputs.h"

#include "targets.h"

// For each of a vector of a block's pixels, how many of the mask's come before it.
INLINE ints ranks_in(uint32_t mask, uint32_t part) {
    static const int32_t lower[BLOCK_PIXELS] = {0,   1,   3,    7,    15,   31,   63,    127,
                                                255, 511, 1023, 2047, 4095, 8191, 16383, 32767};
    ints bits = splat_word(mask) & load_ints(lower + part);
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits += bits >> 4;
    return (bits + (bits >> 8)) & 15;
}

// A register's words at a vector of the piece's block. A pixel that is not in the piece gets another's.
INLINE ints unpack_piece(const void *words, sw_piece piece, uint32_t part) {
    const int32_t *first = (const int32_t *)words + piece.first_lane;
    return piece.mask == WHOLE_BLOCK ? load_ints(first + part) : look_up(first, ranks_in(piece.mask, part));
}

void KERNEL(settle_depth)(sw_tile *tile, stage_registers registers) {
    sw_queue *queue = &tile->queue;
    const nf_material *material = &queue->draw->material;
    const float *discarded = KERNEL(output_or)(registers, NFI_SLOT_DISCARDED, 0);
    const float *written = output_of(registers, NFI_SLOT_FRAG_DEPTH);
    for (uint32_t lane = 0; written && lane < queue->count; lane += LANES)
        store_floats(queue->depths + lane, clamp(load_floats(written + lane), 0, 1));
    const depth_test test = depth_test_of(material->depth_test);
    const bool writes = !material->no_depth_write, may_recede = material->depth_test > NF_DEPTH_EQUAL;
    for (sw_piece *piece = queue->pieces, *end = piece + queue->piece_count; piece < end; piece++) {
        const sw_piece it = *piece;
        uint32_t kept = 0;
#pragma GCC unroll 4
        for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
            float *stored = tile->depth + it.block * BLOCK_PIXELS + part;
            floats depth = (floats)unpack_piece(queue->depths, it, part), old = load_floats(stored);
            uint32_t passed = (uint32_t)it.mask >> part & passing_lanes(&test, depth, old) &
                              mask_bits(not_negative(unpack_piece(discarded, it, part)));
            if (writes) store_floats(stored, pick_floats(bits_mask(passed), depth, old));
            kept |= passed << part;
        }
        piece->kept = (uint16_t)kept;
        if (writes && may_recede) tile->farthest[it.block] = INFINITY;
    }
}

typedef struct {
    const float *red, *green, *blue, *alpha;
} channels;

// NaN gives zero.
INLINE ints byte_at(const float *channel, size_t lane) {
    return to_ints(clamp(load_floats(channel + lane), 0, 1) * 255 + 0.5f);
}

// What is not blended becomes a pixel at once, with one rounding. The rest has the precision of `colors`.
typedef struct {
    alignas(64) uint32_t first[NFI_BATCH_LANES + BLOCK_PIXELS];
    uint32_t second[NFI_BATCH_LANES + BLOCK_PIXELS];
} packed_colors;

INLINE void pack_colors(nf_blend mode, channels from, uint32_t count, packed_colors *to) {
    for (size_t lane = 0; lane < count; lane += LANES)
        if (mode == NF_BLEND_NONE) {
            store_ints(to->first + lane, byte_at(from.alpha, lane) << 24 | byte_at(from.red, lane) << 16 |
                                             byte_at(from.green, lane) << 8 | byte_at(from.blue, lane));
        } else {
            store_ints(to->first + lane, (ints)pack_units(load_floats(from.blue + lane),
                                                          load_floats(from.red + lane), SW_WHITE));
            store_ints(to->second + lane, (ints)pack_units(load_floats(from.green + lane),
                                                           load_floats(from.alpha + lane), SW_WHITE));
        }
}

INLINE void write_piece(nf_blend mode, uint32_t *layer, const packed_colors *packed, sw_piece piece) {
    const size_t stride = COLOR_STRIDE * sizeof *layer;
    uint32_t *corner =
        layer + (piece.block / TILE_SIDE_BLOCKS * COLOR_STRIDE + piece.block % TILE_SIDE_BLOCKS) * BLOCK;
#pragma GCC unroll 4
    for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
        uint32_t *rows = corner + part / BLOCK * COLOR_STRIDE;
        ints pixels = unpack_piece(packed->first, piece, part);
        if (mode != NF_BLEND_NONE) {
            colors source = {(shorts)pixels, (shorts)unpack_piece(packed->second, piece, part)};
            pixels = blend_pixels(mode, source, load_rows(rows, stride));
        }
        if (piece.kept != WHOLE_BLOCK)
            pixels = pick(bits_mask((uint32_t)piece.kept >> part), pixels, load_rows(rows, stride));
        store_fours(rows, stride, pixels);
    }
}

INLINE void write_pieces(nf_blend mode, const sw_queue *queue, uint32_t *layer, channels from) {
    packed_colors packed;
    pack_colors(mode, from, queue->count, &packed);
    for (const sw_piece *piece = queue->pieces, *end = piece + queue->piece_count; piece < end; piece++)
        if (piece->kept == WHOLE_BLOCK)
            write_piece(mode, layer, &packed,
                        (sw_piece){.block = piece->block,
                                   .first_lane = piece->first_lane,
                                   .mask = WHOLE_BLOCK,
                                   .kept = WHOLE_BLOCK});
        else if (piece->kept)
            write_piece(mode, layer, &packed, *piece);
}

// A short piece reads past its own lanes, but never past its register.
INLINE void write_float_pieces(nf_blend mode, const sw_queue *queue, tile_layer layer, channels from) {
    for (const sw_piece *piece = queue->pieces, *end = piece + queue->piece_count; piece < end; piece++)
        for (uint32_t part = 0; piece->kept && part < BLOCK_PIXELS; part += LANES) {
            const sw_piece it = *piece;
            float_colors color = {
                {(floats)unpack_piece(from.red, it, part), (floats)unpack_piece(from.green, it, part),
                 (floats)unpack_piece(from.blue, it, part), (floats)unpack_piece(from.alpha, it, part)}};
            blend_float_block(mode, layer, it.block, part, it.kept, color);
        }
}

void KERNEL(write_colors)(sw_tile *tile, stage_registers registers) {
    const sw_queue *queue = &tile->queue;
    const nf_blend mode = queue->draw->material.blend;
    for (uint32_t target = 0; target < tile->frame->color_count; target++) {
        if (!(queue->draw->written_targets >> target & 1)) continue;
        uint32_t slot = NFI_SLOT_USER + CHANNELS * target;
        channels from = {.red = KERNEL(output_or)(registers, slot + RED, 0),
                         .green = KERNEL(output_or)(registers, slot + GREEN, 0),
                         .blue = KERNEL(output_or)(registers, slot + BLUE, 0),
                         .alpha = KERNEL(output_or)(registers, slot + ALPHA, 1)};
        tile_layer layer = layer_of(tile, target);
        if (layer.planes)
            WITH_CONSTANT_BLEND(mode, write_float_pieces, queue, layer, from);
        else
            WITH_CONSTANT_BLEND(mode, write_pieces, queue, layer.words, from);
    }
}
