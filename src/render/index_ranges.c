#include "render/index_ranges.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK = 256 };

static size_t blocks_for(size_t count) { return (count + BLOCK - 1) / BLOCK; }

static uint32_t highest_of(const uint32_t *values, size_t from, size_t to, uint32_t highest) {
    for (size_t i = from; i < to; i++) highest = values[i] > highest ? values[i] : highest;
    return highest;
}

bool nfi_index_ranges_create(nfi_index_ranges *ranges, uint32_t count) {
    uint32_t *memory = calloc(count + blocks_for(count), sizeof *memory);
    if (memory) *ranges = (nfi_index_ranges){memory, memory + count, count, 0};
    return memory;
}

void nfi_index_ranges_free(nfi_index_ranges *ranges) {
    free(ranges->indices);
    *ranges = (nfi_index_ranges){0};
}

void nfi_index_ranges_store(nfi_index_ranges *ranges, uint32_t first, const nf_index_buffer_desc *desc) {
    uint32_t *to = ranges->indices + first;
    if (desc->indices)
        memcpy(to, desc->indices, desc->count * sizeof *to);
    else
        for (uint32_t i = 0; i < desc->count; i++) to[i] = desc->indices16 ? desc->indices16[i] : 0;

    for (size_t block = first / BLOCK; block < blocks_for((size_t)first + desc->count); block++) {
        size_t start = block * BLOCK, end = start + BLOCK < ranges->count ? start + BLOCK : ranges->count;
        ranges->block_highest[block] = highest_of(ranges->indices, start, end, 0);
    }
    ranges->highest = highest_of(ranges->block_highest, 0, blocks_for(ranges->count), 0);
}

uint32_t nfi_index_ranges_highest(const nfi_index_ranges *ranges, uint32_t first, uint32_t count) {
    size_t end = (size_t)first + count, first_block = blocks_for(first), end_block = end / BLOCK;
    if (first_block >= end_block) return highest_of(ranges->indices, first, end, 0);
    uint32_t highest = highest_of(ranges->block_highest, first_block, end_block, 0);
    highest = highest_of(ranges->indices, first, first_block * BLOCK, highest);
    return highest_of(ranges->indices, end_block * BLOCK, end, highest);
}
