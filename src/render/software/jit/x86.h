// Encodes the few x86-64 instructions that shaders need.
#ifndef NFI_RENDER_SOFTWARE_JIT_X86_H
#define NFI_RENDER_SOFTWARE_JIT_X86_H

#include "core/array.h"

enum { X86_REGISTERS = 16, X86_VECTOR_BYTES = 32, X86_MAX_CONSTANTS = 48 };

// By Intel's names. Each works on 256 bits.
typedef enum {
    VMOVAPS,
    VMOVAPS_STORE,
    VADDPS,
    VSUBPS,
    VMULPS,
    VDIVPS,
    VMINPS,
    VMAXPS,
    VSQRTPS,
    VROUNDPS_DOWN,
    VCMPLTPS,
    VCMPLEPS,
    VCMPEQPS,
    VCVTTPS2DQ,
    VCVTDQ2PS,
    VPADDD,
    VPSUBD,
    VPMULLD,
    VPMINSD,
    VPMAXSD,
    VPCMPGTD,
    VPCMPEQD,
    VPAND,
    VPOR,
    VPXOR,
    VPSLLVD,
    VPSRLVD,
    VPSRAVD,
    VBLENDVPS,
} x86_op;

typedef enum {
    X86_NOWHERE,
    X86_REGISTER, // `at` is its number.
    X86_LANES,    // `at` is an offset into the workspace, to which the loop adds how far it has come.
    X86_SHARED,   // `at` is an offset into the workspace.
    X86_CONSTANT, // `at` is the word.
} x86_place_kind;

typedef struct {
    x86_place_kind kind;
    uint32_t at;
} x86_place;

// to = op(first, second). One with a single operand has only `second`, which a store writes.
typedef struct {
    x86_op op;
    uint32_t to, first, mask; // Registers. VBLENDVPS takes `second` where the mask is negative.
    x86_place second;
} x86_instruction;

// All zero is empty. free(code.bytes.items) ends it. It can be moved to any multiple of X86_VECTOR_BYTES.
typedef struct {
    NFI_ARRAY(uint8_t) bytes; // The constants' vectors, and then the functions.
    uint32_t constants[X86_MAX_CONSTANTS], constant_count;
    bool out_of_memory;
} x86_code;

// An nfi_native_run, which holds only loops. Each beginning returns its offset.
size_t nfi_x86_begin_function(x86_code *code);
void nfi_x86_end_function(x86_code *code);
size_t nfi_x86_begin_loop(x86_code *code);
void nfi_x86_end_loop(x86_code *code, size_t start, uint8_t bytes_a_turn);
void nfi_x86_put(x86_code *code, x86_instruction it);

#endif
