// A copy of an index buffer that tells quickly whether a range of it stays within a vertex buffer.
#ifndef NFI_RENDER_INDEX_RANGES_H
#define NFI_RENDER_INDEX_RANGES_H

#include <ninefold/resource.h>

typedef struct {
    uint32_t *indices;
    uint32_t *block_highest;
    uint32_t count, highest;
} nfi_index_ranges;

// All indices start as zero. False if memory runs out.
bool nfi_index_ranges_create(nfi_index_ranges *ranges, uint32_t count);
void nfi_index_ranges_free(nfi_index_ranges *ranges);
// The new indices must fit from `first` on.
void nfi_index_ranges_store(nfi_index_ranges *ranges, uint32_t first, const nf_index_buffer_desc *desc);
uint32_t nfi_index_ranges_highest(const nfi_index_ranges *ranges, uint32_t first, uint32_t count);

// Constant time unless the buffer also serves vertex buffers larger than this one.
static inline bool nfi_index_ranges_within(const nfi_index_ranges *ranges, uint32_t first, uint32_t count,
                                           uint32_t vertex_count) {
    return ranges->highest < vertex_count || nfi_index_ranges_highest(ranges, first, count) < vertex_count;
}

#endif
