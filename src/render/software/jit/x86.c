// A function gets the workspace in rdi and the bytes in rsi, which it turns into the place where its loops
// end. A loop goes along the lanes with rax. There is no stack frame, so Windows needs no table to unwind it.
#include "x86.h"

#include "core/assert.h"
#include "core/bytes.h"

#include <string.h>

enum { MAP_0F = 1, MAP_0F38, MAP_0F3A };
enum { PREFIX_66 = 1, PREFIX_F3 };
enum { RAX = 0, RIP_RELATIVE = 5, RDI = 7 };
enum { MODE_OFFSET_32 = 0x80, MODE_REGISTER = 0xc0 };
enum { LONGEST_INSTRUCTION = 15, CONSTANTS_BYTES = X86_MAX_CONSTANTS * X86_VECTOR_BYTES };

typedef struct {
    uint8_t map, prefix, opcode;
    bool has_immediate;
    uint8_t immediate;
} encoding;

static const encoding ENCODINGS[] = {
    [VMOVAPS] = {.map = MAP_0F, .opcode = 0x28},
    [VMOVAPS_STORE] = {.map = MAP_0F, .opcode = 0x29},
    [VADDPS] = {.map = MAP_0F, .opcode = 0x58},
    [VSUBPS] = {.map = MAP_0F, .opcode = 0x5c},
    [VMULPS] = {.map = MAP_0F, .opcode = 0x59},
    [VDIVPS] = {.map = MAP_0F, .opcode = 0x5e},
    [VMINPS] = {.map = MAP_0F, .opcode = 0x5d},
    [VMAXPS] = {.map = MAP_0F, .opcode = 0x5f},
    [VSQRTPS] = {.map = MAP_0F, .opcode = 0x51},
    [VROUNDPS_DOWN] =
        {.map = MAP_0F3A, .prefix = PREFIX_66, .opcode = 0x08, .has_immediate = true, .immediate = 9},
    [VCMPLTPS] = {.map = MAP_0F, .opcode = 0xc2, .has_immediate = true, .immediate = 1},
    [VCMPLEPS] = {.map = MAP_0F, .opcode = 0xc2, .has_immediate = true, .immediate = 2},
    [VCMPEQPS] = {.map = MAP_0F, .opcode = 0xc2, .has_immediate = true, .immediate = 0},
    [VCVTTPS2DQ] = {.map = MAP_0F, .prefix = PREFIX_F3, .opcode = 0x5b},
    [VCVTDQ2PS] = {.map = MAP_0F, .opcode = 0x5b},
    [VPADDD] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0xfe},
    [VPSUBD] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0xfa},
    [VPMULLD] = {.map = MAP_0F38, .prefix = PREFIX_66, .opcode = 0x40},
    [VPMINSD] = {.map = MAP_0F38, .prefix = PREFIX_66, .opcode = 0x39},
    [VPMAXSD] = {.map = MAP_0F38, .prefix = PREFIX_66, .opcode = 0x3d},
    [VPCMPGTD] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0x66},
    [VPCMPEQD] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0x76},
    [VPAND] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0xdb},
    [VPOR] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0xeb},
    [VPXOR] = {.map = MAP_0F, .prefix = PREFIX_66, .opcode = 0xef},
    [VPSLLVD] = {.map = MAP_0F38, .prefix = PREFIX_66, .opcode = 0x47},
    [VPSRLVD] = {.map = MAP_0F38, .prefix = PREFIX_66, .opcode = 0x45},
    [VPSRAVD] = {.map = MAP_0F38, .prefix = PREFIX_66, .opcode = 0x46},
    [VBLENDVPS] = {.map = MAP_0F3A, .prefix = PREFIX_66, .opcode = 0x4a, .has_immediate = true},
};

static void append(x86_code *code, const uint8_t *bytes, size_t count) {
    code->out_of_memory |= !NFI_ARRAY_RESERVE(&code->bytes, code->bytes.count + count);
    if (code->out_of_memory) return;
    memcpy(code->bytes.items + code->bytes.count, bytes, count);
    code->bytes.count += count;
}

#define APPEND(code, ...) append(code, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

size_t nfi_x86_begin_function(x86_code *code) {
    static const uint8_t room_for_constants[CONSTANTS_BYTES];
    if (!code->bytes.count) append(code, room_for_constants, sizeof room_for_constants);
    size_t start = code->bytes.count;
    APPEND(code, 0xf3, 0x0f, 0x1e, 0xfa); // endbr64
    APPEND(code, 0x48, 0x01, 0xfe);       // add rsi, rdi
    return start;
}

void nfi_x86_end_function(x86_code *code) {
    APPEND(code, 0xc5, 0xf8, 0x77); // vzeroupper
    APPEND(code, 0xc3);             // ret
}

size_t nfi_x86_begin_loop(x86_code *code) {
    APPEND(code, 0x48, 0x89, 0xf8); // mov rax, rdi
    return code->bytes.count;
}

void nfi_x86_end_loop(x86_code *code, size_t start, uint8_t bytes_a_turn) {
    NFI_ASSERT(bytes_a_turn <= 128);
    APPEND(code, 0x48, 0x83, 0xe8, (uint8_t)-bytes_a_turn); // sub rax, -bytes_a_turn
    APPEND(code, 0x48, 0x39, 0xf0);                         // cmp rax, rsi
    uint8_t jump[6] = {0x0f, 0x82};                         // jb start
    nfi_put_le32(jump + 2, (uint32_t)(start - (code->bytes.count + sizeof jump)));
    append(code, jump, sizeof jump);
}

static size_t constant_offset(x86_code *code, uint32_t word) {
    size_t number = 0;
    while (number < code->constant_count && code->constants[number] != word) number++;
    if (number == code->constant_count) {
        NFI_ASSERT(number < X86_MAX_CONSTANTS); // Only loop.c's own formulas have any.
        code->constants[code->constant_count++] = word;
        for (size_t at = 0; at < X86_VECTOR_BYTES; at += sizeof word)
            nfi_put_le32(code->bytes.items + number * X86_VECTOR_BYTES + at, word);
    }
    return number * X86_VECTOR_BYTES;
}

// The VEX prefix, which holds registers' numbers inverted. Returns its length.
static size_t put_prefix(uint8_t *bytes, const x86_instruction *it) {
    enum { IS_256_BITS = 4 };
    const encoding *form = &ENCODINGS[it->op];
    uint32_t last = (~it->first & 15) << 3 | IS_256_BITS | form->prefix, to_is_low = it->to < 8;
    uint32_t second_is_low = it->second.kind != X86_REGISTER || it->second.at < 8;
    if (form->map == MAP_0F && second_is_low) {
        bytes[0] = 0xc5;
        bytes[1] = (uint8_t)(to_is_low << 7 | last);
        return 2;
    }
    bytes[0] = 0xc4;
    bytes[1] = (uint8_t)(to_is_low << 7 | 1 << 6 | second_is_low << 5 | form->map);
    bytes[2] = (uint8_t)last;
    return 3;
}

void nfi_x86_put(x86_code *code, x86_instruction it) {
    NFI_ASSERT(it.to < X86_REGISTERS && it.first < X86_REGISTERS && it.second.kind != X86_NOWHERE);
    if (code->out_of_memory) return;
    const encoding *form = &ENCODINGS[it.op];
    uint8_t bytes[LONGEST_INSTRUCTION];
    size_t count = put_prefix(bytes, &it);
    uint32_t to = (it.to & 7) << 3;
    bytes[count++] = form->opcode;
    if (it.second.kind == X86_REGISTER) {
        bytes[count++] = (uint8_t)(MODE_REGISTER | to | (it.second.at & 7));
    } else if (it.second.kind == X86_CONSTANT) {
        bytes[count++] = (uint8_t)(to | RIP_RELATIVE);
        size_t next_instruction = code->bytes.count + count + 4 + form->has_immediate;
        nfi_put_le32(bytes + count, (uint32_t)(constant_offset(code, it.second.at) - next_instruction));
        count += 4;
    } else {
        bytes[count++] = (uint8_t)(MODE_OFFSET_32 | to | (it.second.kind == X86_LANES ? RAX : RDI));
        nfi_put_le32(bytes + count, it.second.at);
        count += 4;
    }
    if (form->has_immediate) bytes[count++] = (uint8_t)(form->immediate | it.mask << 4);
    append(code, bytes, count);
}
