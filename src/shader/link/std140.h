// The std140 layout, in words. A sampler takes no room.
#ifndef NFI_SHADER_LINK_STD140_H
#define NFI_SHADER_LINK_STD140_H

#include "shader/types.h"

enum { NFI_STD140_MATRIX_STRIDE = 4 };

uint32_t nfi_std140_size(nfi_type type, bool row_major);
// From one element of an array to the next.
uint32_t nfi_std140_stride(nfi_type array, bool row_major);
// Where a value of that type starts when it comes after `*end`, which moves past it.
uint32_t nfi_std140_append(nfi_type type, bool row_major, uint32_t *end);

#endif
