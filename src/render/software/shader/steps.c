#include "steps.h"

#include "fused.h"

#include <math.h>

#include "shader/ir/meaning.h"

enum { VECTOR_BYTES = sizeof(ints) };

// As `apply` has them. Inlining all of that into each fused step would take minutes under a sanitizer.
INLINE ints follow(uint32_t link, ints so_far, ints next) {
    floats x = (floats)so_far, y = (floats)next;
    switch (link) {
    case LINK_ADD: return (ints)(x + y);
    case LINK_SUB: return (ints)(x - y);
    case LINK_MUL: return (ints)(x * y);
    case LINK_MAX: return (ints)most(x, y);
    case LINK_MIN: return (ints)least(x, y);
    case LINK_DIV: return (ints)(x / y);
    case LINK_AND: return so_far & next;
    case LINK_SUB_FROM: return (ints)(y - x);
    case LINK_DIV_FROM: return (ints)(y / x);
    case LINK_MAX_FROM: return (ints)most(y, x);
    default: return (ints)least(y, x);
    }
}

INLINE floats whole(floats x) { return (floats)apply(OP_FLOOR, (ints)x, (ints)x, (ints)x); }

// Defines a function that stores `result` for each vector of the batch. The compiler drops the operands that
// the result does not name. Inlined into one function, these would take minutes to compile under a sanitizer.
#define STEP(name, result)                                                                               \
    static __attribute__((noinline)) void name(const nfi_step *step, uint8_t *workspace, size_t bytes) { \
        const uint8_t *a = workspace + step->from[0], *b = workspace + step->from[1];                    \
        const uint8_t *c = workspace + step->from[2], *d = workspace + step->from[3];                    \
        const uint8_t *e = workspace + step->from[4], *f = workspace + step->from[5];                    \
        const uint8_t *g = workspace + step->from[6];                                                    \
        const size_t by_g = step->strides[6];                                                            \
        const size_t by_a = step->strides[0], by_b = step->strides[1], by_c = step->strides[2];          \
        const size_t by_d = step->strides[3], by_e = step->strides[4], by_f = step->strides[5];          \
        uint8_t *to = workspace + step->to, *end = to + bytes;                                           \
        do {                                                                                             \
            _Pragma("GCC unroll 4") for (size_t at = 0; at < NFI_CHUNK_BYTES; at += VECTOR_BYTES)        \
                store_ints(to + at, (ints)(result));                                                     \
            a += by_a, b += by_b, c += by_c, d += by_d, e += by_e, f += by_f, g += by_g;                 \
        } while ((to += NFI_CHUNK_BYTES) < end);                                                         \
    }

#define AT(operand) load_ints((operand) + at)
#define NUMBER(operand) ((floats)AT(operand))
#define SQUARE(x) ((x) * (x))
#define AT_LEAST(x, y) most(NUMBER(x), NUMBER(y))
#define GAP(x, y) (NUMBER(x) - NUMBER(y))

#define X(name, operands) STEP(do_##name, apply(OP_##name, AT(a), AT(b), AT(c)))
NFI_ARITHMETIC(X)
#undef X

STEP(dot_3, (NUMBER(a) * NUMBER(b)) + (NUMBER(c) * NUMBER(d)) + (NUMBER(e) * NUMBER(f)))
STEP(squares_3, (NUMBER(a) * NUMBER(a)) + (NUMBER(b) * NUMBER(b)) + (NUMBER(c) * NUMBER(c)))
STEP(distance_2, square_root(SQUARE(GAP(b, c)) + SQUARE(GAP(d, e))) - NUMBER(a))
STEP(distance_3, square_root(SQUARE(GAP(b, c)) + SQUARE(GAP(d, e)) + SQUARE(GAP(f, g))) - NUMBER(a))
STEP(box_side, (floats)((ints)GAP(a, b) & AT(c)) - NUMBER(d))
STEP(box_outside, square_root(SQUARE(AT_LEAST(a, d)) + SQUARE(AT_LEAST(b, d)) + SQUARE(AT_LEAST(c, d))))
STEP(box_inside, least(most(NUMBER(c), AT_LEAST(a, b)), NUMBER(d)))
STEP(either_less, truth(either(below(NUMBER(a), NUMBER(b)), below(NUMBER(c), NUMBER(d)))))
STEP(both_less, truth(both(below(NUMBER(a), NUMBER(b)), below(NUMBER(c), NUMBER(d)))))
STEP(select_less, pick(below(NUMBER(a), NUMBER(b)), AT(c), AT(d)))
STEP(xor_and, (AT(a) ^ AT(b)) & AT(c))

STEP(fraction, NUMBER(a) - whole(NUMBER(a)))
STEP(mod, NUMBER(a) - whole(NUMBER(a) / NUMBER(b)) * NUMBER(b))
STEP(scaled_mod, NUMBER(a) - whole(NUMBER(a) * NUMBER(b)) * NUMBER(c))

// Every combination that fused.h allows, by the links' numbers.
// clang-format off
#define PAIRS_FROM(X, i) X(i, 0) X(i, 1) X(i, 2) X(i, 3) X(i, 4) X(i, 5) X(i, 6) X(i, 7) X(i, 8) X(i, 9) X(i, 10)
#define PAIRS(X) PAIRS_FROM(X, 0) PAIRS_FROM(X, 1) PAIRS_FROM(X, 2) PAIRS_FROM(X, 4) PAIRS_FROM(X, 5) \
                 PAIRS_FROM(X, 6) PAIRS_FROM(X, 7)
#define TREES_BY(X, i, j) X(i, j, 0) X(i, j, 1) X(i, j, 2) X(i, j, 4) X(i, j, 5) X(i, j, 6)
#define TREES_FROM(X, i) TREES_BY(X, i, 0) TREES_BY(X, i, 1) TREES_BY(X, i, 2)
#define TREES(X) TREES_FROM(X, 0) TREES_FROM(X, 1) TREES_FROM(X, 2)
#define TRIPLES_BY(X, i, j) TREES_BY(X, i, j) X(i, j, 3)
#define TRIPLES_FROM(X, i) TRIPLES_BY(X, i, 0) TRIPLES_BY(X, i, 1) TRIPLES_BY(X, i, 2) TRIPLES_BY(X, i, 3) \
                           TRIPLES_BY(X, i, 4)
#define TRIPLES(X) TRIPLES_FROM(X, 0) TRIPLES_FROM(X, 1) TRIPLES_FROM(X, 2)
// clang-format on

#define PAIR(i, j) STEP(pair_##i##_##j, follow(j, follow(i, AT(a), AT(b)), AT(c)))
#define TRIPLE(i, j, k) \
    STEP(triple_##i##_##j##_##k, follow(k, follow(j, follow(i, AT(a), AT(b)), AT(c)), AT(d)))
#define TREE(i, j, k) STEP(tree_##i##_##j##_##k, follow(k, follow(i, AT(a), AT(b)), follow(j, AT(c), AT(d))))
PAIRS(PAIR)
TRIPLES(TRIPLE)
TREES(TREE)

#define CASE(code, function)              \
    case code:                            \
        function(step, workspace, bytes); \
        break;
#define PLAIN_CASE(name, operands) CASE(OP_##name, do_##name)
#define PAIR_CASE(i, j) CASE(FUSED_PAIR(i, j), pair_##i##_##j)
#define TRIPLE_CASE(i, j, k) CASE(FUSED_TRIPLE(i, j, k), triple_##i##_##j##_##k)
#define TREE_CASE(i, j, k) CASE(FUSED_TREE(i, j, k), tree_##i##_##j##_##k)

void KERNEL(run_steps)(const nfi_step *steps, uint32_t count, uint8_t *workspace, size_t bytes) {
    for (const nfi_step *step = steps; step < steps + count; step++) {
        switch (step->code) {
            CASE(FUSED_DOT_3, dot_3)
            CASE(FUSED_SQUARES_3, squares_3)
            CASE(FUSED_DISTANCE_2, distance_2)
            CASE(FUSED_DISTANCE_3, distance_3)
            CASE(FUSED_BOX_SIDE, box_side)
            CASE(FUSED_BOX_OUTSIDE, box_outside)
            CASE(FUSED_BOX_INSIDE, box_inside)
            CASE(FUSED_EITHER_LESS, either_less)
            CASE(FUSED_BOTH_LESS, both_less)
            CASE(FUSED_SELECT_LESS, select_less)
            CASE(FUSED_XOR_AND, xor_and)
            CASE(FUSED_FRACTION, fraction)
            CASE(FUSED_MOD, mod)
            CASE(FUSED_SCALED_MOD, scaled_mod)
            NFI_ARITHMETIC(PLAIN_CASE)
            PAIRS(PAIR_CASE)
            TRIPLES(TRIPLE_CASE)
            TREES(TREE_CASE)
        }
    }
}
