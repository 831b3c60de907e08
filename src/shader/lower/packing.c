// Rounding, and numbers in 16 bits.
#include "shader/lower/formulas.h"

#include <math.h>

nfi_value nfi_round_even(nfi_builder *b, nfi_value x) {
    nfi_value size = magnitude(b, x);
    nfi_value whole = with_float(b, OP_SUB, with_float(b, OP_ADD, size, 0x1p23f), 0x1p23f);
    whole = nfi_op2(b, OP_OR, whole, with_word(b, OP_AND, x, SIGN_BIT));
    return choose(b, with_float(b, OP_LESS, size, 0x1p23f), whole, x);
}

// To the nearest, and ties to even.
static nfi_value pack_half(nfi_builder *b, nfi_value x) {
    nfi_value size = magnitude(b, x);
    nfi_value odd = with_word(b, OP_AND, with_word(b, OP_SHIFT_RIGHT, size, 13), 1);
    nfi_value rebiased = with_word(b, OP_INT_ADD, nfi_op2(b, OP_INT_ADD, size, odd), 0xfff - (112u << 23));
    nfi_value normal = with_word(b, OP_INT_MIN, with_word(b, OP_SHIFT_RIGHT, rebiased, 13), 0x7c00);
    // Adding a half leaves a small number's count of 2^-24 in the low bits.
    nfi_value small = with_float(b, OP_INT_SUB, with_float(b, OP_ADD, size, 0.5f), 0.5f);
    nfi_value bits = choose(b, with_float(b, OP_LESS, size, 0x1p-14f), small, normal);
    bits = nfi_op2(b, OP_OR, bits, with_word(b, OP_AND, with_word(b, OP_SHIFT_RIGHT, x, 16), 0x8000));
    return choose(b, nfi_op2(b, OP_EQUAL, x, x), bits, nfi_word(b, 0x7e00));
}

static nfi_value unpack_half(nfi_builder *b, nfi_value bits) {
    nfi_value size = with_word(b, OP_AND, bits, 0x7fff), moved = with_word(b, OP_SHIFT_LEFT, size, 13);
    nfi_value small = with_float(b, OP_MUL, nfi_op1(b, OP_TO_FLOAT, size), 0x1p-24f);
    nfi_value number =
        choose(b, with_word(b, OP_INT_LESS, size, 0x400), small, with_word(b, OP_INT_ADD, moved, 112u << 23));
    number =
        choose(b, with_word(b, OP_INT_LESS, size, 0x7c00), number, with_float(b, OP_OR, moved, INFINITY));
    return nfi_op2(b, OP_OR, number, with_word(b, OP_AND, with_word(b, OP_SHIFT_LEFT, bits, 16), SIGN_BIT));
}

nfi_value nfi_pack(nfi_builder *b, nfi_builtin builtin, nfi_value x) {
    if (builtin == BUILTIN_PACK_HALF) return pack_half(b, x);
    bool is_signed = builtin == BUILTIN_PACK_SNORM;
    nfi_value scaled = with_float(b, OP_MUL, limit(b, x, is_signed ? -1 : 0, 1), is_signed ? 32767 : 65535);
    return with_word(b, OP_AND, nfi_op1(b, OP_TO_INT, nfi_round_even(b, scaled)), 0xffff);
}

nfi_value nfi_unpack(nfi_builder *b, nfi_builtin builtin, nfi_value bits) {
    if (builtin == BUILTIN_UNPACK_HALF) return unpack_half(b, bits);
    if (builtin == BUILTIN_UNPACK_UNORM)
        return with_float(b, OP_DIV, nfi_op1(b, OP_TO_FLOAT, with_word(b, OP_AND, bits, 0xffff)), 65535);
    nfi_value whole = with_word(b, OP_SHIFT_SIGNED, with_word(b, OP_SHIFT_LEFT, bits, 16), 16);
    return with_float(b, OP_MAX, with_float(b, OP_DIV, nfi_op1(b, OP_TO_FLOAT, whole), 32767), -1);
}
