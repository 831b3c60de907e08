// Folds and rewrites one instruction. As on a GPU, x + 0 is x and x * 0 is 0 whatever x is, when the zero is
// a constant; all else here is exact.
#include "shader/ir/builder.h"

enum { ONE = 0x3f800000, MANTISSA = 0x007fffff };

static bool commutes(nfi_op op) {
    return op == OP_ADD || op == OP_MUL || op == OP_EQUAL || op == OP_INT_ADD || op == OP_INT_MUL ||
           op == OP_INT_MIN || op == OP_INT_MAX || op == OP_INT_EQUAL || op == OP_AND || op == OP_OR ||
           op == OP_XOR;
}

// What `value` is that word XORed with, or NFI_NO_VALUE.
static nfi_value flipped_from(const nfi_builder *b, nfi_value value, uint32_t word) {
    const nfi_instruction *it = &b->code.items[value];
    uint32_t found;
    return it->op == OP_XOR && nfi_is_constant(b, it->operands[1], &found) && found == word ? it->operands[0]
                                                                                            : NFI_NO_VALUE;
}

static nfi_value simplify_select(nfi_builder *b, nfi_instruction *it) {
    nfi_value condition = it->operands[0], yes = it->operands[1], no = it->operands[2];
    if (condition == VALUE_TRUE || yes == no) return yes;
    if (condition == VALUE_ZERO) return no;
    nfi_value opposite = flipped_from(b, condition, UINT32_MAX);
    if (opposite != NFI_NO_VALUE) return nfi_op3(b, it->op, opposite, no, yes);
    return it->op == OP_SELECT && no == VALUE_ZERO ? nfi_op2(b, OP_AND, condition, yes) : NFI_NO_VALUE;
}

static nfi_value simplify_with_constant(nfi_builder *b, nfi_op op, nfi_value x, uint32_t word) {
    uint32_t exponent = word >> 23 & 0xff;
    switch (op) {
    case OP_ADD:
    case OP_SUB:
    case OP_INT_ADD:
    case OP_INT_SUB:
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_SHIFT_SIGNED: return word ? NFI_NO_VALUE : x;
    case OP_MUL:
    case OP_INT_MUL:
    case OP_AND:
        if (!word) return VALUE_ZERO;
        if (op == OP_AND) return word == UINT32_MAX ? x : NFI_NO_VALUE;
        return word == (op == OP_MUL ? ONE : 1) ? x : NFI_NO_VALUE;
    case OP_DIV:
        if (word & MANTISSA || exponent < 1 || exponent > 253) return NFI_NO_VALUE;
        return nfi_op2(b, OP_MUL, x, nfi_word(b, nfi_evaluate(OP_DIV, ONE, word, 0)));
    case OP_UINT_DIV:
        if (__builtin_popcount(word) != 1) return NFI_NO_VALUE;
        return nfi_op2(b, OP_SHIFT_RIGHT, x, nfi_word(b, (uint32_t)__builtin_ctz(word)));
    case OP_INT_DIV: {
        if (__builtin_popcount(word) != 1 || word == SIGN_BIT) return NFI_NO_VALUE;
        nfi_value nudge = nfi_op2(b, OP_AND, nfi_op2(b, OP_INT_LESS, x, VALUE_ZERO), nfi_word(b, word - 1));
        return nfi_op2(b, OP_SHIFT_SIGNED, nfi_op2(b, OP_INT_ADD, x, nudge),
                       nfi_word(b, (uint32_t)__builtin_ctz(word)));
    }
    case OP_OR:
        if (word == UINT32_MAX) return VALUE_TRUE;
        return word ? NFI_NO_VALUE : x;
    case OP_XOR: return word ? flipped_from(b, x, word) : x;
    default: return NFI_NO_VALUE;
    }
}

static nfi_value simplify_binary(nfi_builder *b, nfi_instruction *it) {
    nfi_value x = it->operands[0], y = it->operands[1];
    uint32_t word;
    // A constant goes second, which also makes it what min and max give when the other is NaN.
    bool is_constant = nfi_is_constant(b, x, &word), is_extreme = it->op == OP_MIN || it->op == OP_MAX;
    if ((is_constant && (is_extreme || commutes(it->op))) ||
        (commutes(it->op) && x > y && !nfi_is_constant(b, y, &word))) {
        it->operands[0] = y;
        it->operands[1] = x;
        x = it->operands[0];
        y = it->operands[1];
    }
    if (nfi_is_constant(b, y, &word)) return simplify_with_constant(b, it->op, x, word);
    if (x == y && (it->op == OP_AND || it->op == OP_OR || is_extreme)) return x;
    if (it->op != OP_ADD && it->op != OP_SUB) return NFI_NO_VALUE;
    nfi_value negated = flipped_from(b, y, SIGN_BIT);
    if (negated != NFI_NO_VALUE) return nfi_op2(b, it->op == OP_ADD ? OP_SUB : OP_ADD, x, negated);
    negated = flipped_from(b, x, SIGN_BIT);
    return it->op == OP_ADD && negated != NFI_NO_VALUE ? nfi_op2(b, OP_SUB, y, negated) : NFI_NO_VALUE;
}

// Whether the result is a float that arithmetic made, so that a NaN's bits are the processor's choice.
static bool rounds(nfi_op op) { return op <= OP_LOG2; }

static bool is_nan(uint32_t word) { return (word & ~SIGN_BIT) > 0x7f800000; }

// An equal value that is cheaper, or NFI_NO_VALUE. It may change the instruction.
static nfi_value simplify(nfi_builder *b, nfi_instruction *it) {
    uint32_t words[3] = {0};
    if (it->op == OP_SELECT || it->op == OP_JOIN) return simplify_select(b, it);
    if (it->op == OP_DERIVATIVE)
        return b->code.items[it->operands[0]].rate == RATE_DRAW ? VALUE_ZERO : NFI_NO_VALUE;
    if (it->op >= OP_CONSTANT) return NFI_NO_VALUE;
    bool is_constant = true;
    for (uint32_t i = 0; i < it->count; i++) is_constant &= nfi_is_constant(b, it->operands[i], &words[i]);
    if (!is_constant) return it->count == 2 ? simplify_binary(b, it) : NFI_NO_VALUE;
    if ((it->op == OP_MIN || it->op == OP_MAX) && is_nan(words[1])) return it->operands[0];
    uint32_t word = nfi_evaluate(it->op, words[0], words[1], words[2]);
    return nfi_word(b, rounds(it->op) && is_nan(word) ? 0x7fc00000 : word);
}

nfi_value nfi_emit(nfi_builder *b, nfi_instruction it) {
    for (uint32_t i = 0; i < it.count; i++) it.operands[i] = nfi_visible(b, it.operands[i]);
    if (b->task->failed) return VALUE_ZERO;
    nfi_value simpler = simplify(b, &it);
    return simpler == NFI_NO_VALUE ? nfi_add_instruction(b, &it) : simpler;
}
