// One stage as scalar operations in single-assignment form. Calls are inlined and vectors taken apart; every
// choice that affects rounding has been made, so whatever runs this form gives the same bits.
//
// Values are 32-bit words. A bool is 0 or ~0. meaning.h defines each arithmetic operation for all operands.
//
// Control flow. Instructions are in order, and have no effects. OP_BEGIN and OP_END enclose a region, which a
// lane (a vertex or a pixel) enters if OP_BEGIN's operand is true, and runs again while OP_END's is. Outside
// the region its values are seen only through OP_RESULT. Variables that branches change are joined by
// OP_SELECT.
//
// Derivatives. A batch may hold pixels of many triangles, so no pixel looks at another lane. The rasteriser
// gives each input that needs it twice more, as the pixel's own triangle has it one pixel on in
// gl_FragCoord.x and in gl_FragCoord.y. The operations that lead to a derivative's argument are repeated on
// those, and the derivative is the difference. The repeats go round loops and into large branches with the
// pixel itself, and read textures at its level of detail. A second derivative is zero. None of this is
// generated for a look-up whose sampler is not in `needs_footprint`.
#ifndef NFI_SHADER_IR_IR_H
#define NFI_SHADER_IR_IR_H

#include "shader/link/program.h"

// X(name, operands). Each is a function of its operands alone.
// clang-format off
#define NFI_ARITHMETIC(X) \
    X(ADD, 2) X(SUB, 2) X(MUL, 2) X(DIV, 2) X(MIN, 2) X(MAX, 2) X(SQRT, 1) X(FLOOR, 1) X(SIN, 1) X(COS, 1) \
    X(EXP2, 1) X(LOG2, 1) X(LESS, 2) X(AT_MOST, 2) X(EQUAL, 2) X(TO_INT, 1) X(TO_FLOAT, 1) X(INT_ADD, 2) \
    X(INT_SUB, 2) X(INT_MUL, 2) X(INT_DIV, 2) X(UINT_DIV, 2) X(INT_MIN, 2) X(INT_MAX, 2) X(INT_LESS, 2) \
    X(INT_EQUAL, 2) X(AND, 2) X(OR, 2) X(XOR, 2) X(SHIFT_LEFT, 2) X(SHIFT_RIGHT, 2) X(SHIFT_SIGNED, 2) \
    X(SELECT, 3) X(COPY, 1)
// clang-format on

typedef enum {
#define X(name, operands) OP_##name,
    NFI_ARITHMETIC(X)
#undef X
        OP_CONSTANT, // `detail` is the word.
    OP_INPUT,        // `detail` is the slot, plus NFI_SLOT_COUNT times an nfi_neighbour.
    OP_LOAD, // The word of buffer `detail >> 24` at `(detail & 0xffffff) + operand`, or its last word.
    OP_TEXTURE_SIZE, // `detail` is 4 * sampler + axis.
    OP_LOOK_UP, // `detail` is its place in `look_ups`. It has no value, but up to four OP_TEXEL follow at
                // once.
    OP_TEXEL,   // `detail` is the channel.
    OP_BEGIN,   // `detail` is the region. The OP_CARRY of a loop follow at once.
    OP_CARRY,   // The first operand in a loop's first turn; then the second, as the last turn left it.
    OP_END,     // `detail` is the region. Its OP_RESULT follow at once.
    OP_RESULT,  // The operand as the lane left the region. Zero if no lane entered, or if this one did
                // not and the result's rate is RATE_LANE.
    // These are gone when lowering ends.
    OP_JOIN, // OP_SELECT on the path that the pixel took, which its neighbours take with it.
    OP_DERIVATIVE,
    OP_NOTHING,
} nfi_op;

enum { NFI_ARITHMETIC_COUNT = OP_CONSTANT };

typedef enum { NFI_HERE, NFI_NEXT_X, NFI_NEXT_Y, NFI_NEIGHBOUR_COUNT } nfi_neighbour;

// How often a value changes.
typedef enum {
    RATE_DRAW,  // It needs only constants and uniforms.
    RATE_BATCH, // All lanes that run together have the same, such as a loop's counter.
    RATE_LANE,
} nfi_rate;

// OP_LOOK_UP's operands. Those that a look-up does not have are the constant zero.
enum {
    NFI_LOOK_UP_PLACE = 0, // Three. An array's layer is the third, not yet rounded. Projection is done.
    NFI_LOOK_UP_DEPTH = 3, // What a shadow sampler compares.
    NFI_LOOK_UP_LEVEL = 4, // With gradients, a bias.
    NFI_LOOK_UP_DX = 5,    // Three: how the place changes over one pixel.
    NFI_LOOK_UP_DY = 8,
    NFI_LOOK_UP_OPERANDS = 11,
};

typedef enum {
    NFI_AT_LEVEL,
    NFI_BY_GRADIENTS,
    NFI_FETCH, // The place and the level are ints, and count texels.
} nfi_look_up_mode;

typedef struct {
    uint8_t sampler;
    nfi_look_up_mode mode;
    int8_t offset[3]; // In texels.
} nfi_look_up;

// The number of an instruction, and of its value.
typedef uint32_t nfi_value;
#define NFI_NO_VALUE UINT32_MAX

typedef struct {
    nfi_op op : 8;
    nfi_rate rate : 8;
    uint8_t count;
    uint32_t region; // OP_BEGIN and OP_RESULT are outside theirs, and OP_END inside.
    uint32_t detail;
    nfi_value operands[NFI_LOOK_UP_OPERANDS];
} nfi_instruction;

// Region 0 is the whole shader.
typedef struct {
    uint32_t parent;
    nfi_value begin, end;
    bool loops;
    const char *file; // The program's, as `line` is: where a loop stands.
    uint32_t line;
} nfi_region;

enum { NFI_TABLE_BUFFER = 1 + NFI_MAX_BLOCKS, NFI_MAX_REGION_DEPTH = NFI_MAX_LOOP_DEPTH + 16 };

typedef struct {
    const nfi_instruction *code; // Those of RATE_DRAW come first. The very first is the constant zero.
    uint32_t count, draw_count;
    const nfi_region *regions;
    uint32_t region_count;
    const nfi_look_up *look_ups;
    nfi_value outputs[NFI_SLOT_COUNT];           // NFI_NO_VALUE in a slot that is not written.
    const uint32_t *tables;                      // NFI_TABLE_BUFFER: constant arrays with a changing index.
    uint32_t buffer_words[NFI_TABLE_BUFFER + 1]; // The size of each.
    nfi_arena arena;
} nfi_ir;

// All zero gives the whole shader, for textures with one level and one filter. Lowering is quick, so a
// renderer lowers a stage again for each set of options that it meets.
typedef struct {
    uint32_t needs_footprint; // A bit for each sampler with mipmaps, or whose two filters differ.
    bool only_coverage;       // For a pass that keeps depth alone: no slot from NFI_SLOT_USER on is written.
} nfi_ir_options;

// NULL on failure. The program must outlive the result.
nfi_ir *nfi_ir_lower(const nfi_program *program, nfi_stage stage, nfi_ir_options options, nf_error *err);
// Ignores NULL.
void nfi_ir_destroy(nfi_ir *ir);

// What one draw gives a shader.
typedef struct {
    const uint32_t *buffers[1 + NFI_MAX_BLOCKS]; // Each as large as the program says.
    int32_t texture_sizes[NFI_MAX_SAMPLERS][3];  // Of level 0: width, height, and depth or layers.
} nfi_uniform_data;

// Computes the `draw_count` values of RATE_DRAW.
void nfi_ir_evaluate_draw(const nfi_ir *ir, const nfi_uniform_data *data, uint32_t *values);
// One arithmetic operation.
uint32_t nfi_evaluate(nfi_op op, uint32_t a, uint32_t b, uint32_t c);

#endif
