// Steps that do several operations in one pass over the batch. Each keeps its own rounding, so fusing changes
// no bits.
#ifndef NFI_RENDER_SOFTWARE_SHADER_FUSED_H
#define NFI_RENDER_SOFTWARE_SHADER_FUSED_H

#include "shader/ir/ir.h"

// An operation on the value so far and one more operand. In those that end in _FROM, the value so far is
// second. The commonest come first, since the longer forms take only some.
typedef enum {
    LINK_ADD,
    LINK_SUB,
    LINK_MUL,
    LINK_SUB_FROM,
    LINK_MAX,
    LINK_MIN,
    LINK_DIV,
    LINK_AND,
    LINK_DIV_FROM,
    LINK_MAX_FROM,
    LINK_MIN_FROM,
    LINK_COUNT
} nfi_link;

enum {
    SIMPLE_LINKS = LINK_MUL + 1,
    MIDDLE_LINKS = LINK_MAX + 1,
    LAST_LINKS = LINK_DIV + 1,

    FUSED_DOT_3 = NFI_ARITHMETIC_COUNT, // a b + c d + e f
    FUSED_SQUARES_3,                    // a a + b b + c c
    // The subtractions are free beside the square root. One that the shader does not have takes zero.
    FUSED_DISTANCE_2, // length(b - c, d - e) - a
    FUSED_DISTANCE_3, // length(b - c, d - e, f - g) - a
    // The parts of the distance to a box.
    FUSED_BOX_SIDE,    // ((a - b) & c) - d, where c takes off the sign.
    FUSED_BOX_OUTSIDE, // length(max(vec3(a, b, c), d))
    FUSED_BOX_INSIDE,  // min(max(c, max(a, b)), d)
    FUSED_EITHER_LESS, // a < b || c < d
    FUSED_BOTH_LESS,
    FUSED_SELECT_LESS, // a < b ? c : d
    FUSED_XOR_AND,     // (a ^ b) & c
    FUSED_FRACTION,    // a - floor(a)
    FUSED_MOD,         // a - floor(a / b) b
    FUSED_SCALED_MOD,  // a - floor(a b) c
    FUSED_PAIRS,
    FUSED_TRIPLES = FUSED_PAIRS + (LINK_AND + 1) * LINK_COUNT,
    FUSED_TREES = FUSED_TRIPLES + SIMPLE_LINKS * MIDDLE_LINKS * LAST_LINKS,
    FUSED_END = FUSED_TREES + SIMPLE_LINKS * SIMPLE_LINKS * LAST_LINKS,
};

// (a i b) j c
#define FUSED_PAIR(i, j) (FUSED_PAIRS + (i)*LINK_COUNT + (j))
// ((a i b) j c) k d
#define FUSED_TRIPLE(i, j, k) (FUSED_TRIPLES + ((i)*MIDDLE_LINKS + (j)) * LAST_LINKS + (k))
// (a i b) k (c j d)
#define FUSED_TREE(i, j, k) (FUSED_TREES + ((i)*SIMPLE_LINKS + (j)) * LAST_LINKS + (k))

#endif
