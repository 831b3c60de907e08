// A lowered stage in the form that the software back end runs, on batches of up to 256 vertices or pixels.
//
//   once for each nfi_ir       nfi_executable_create, by way of the JIT's nfi_best_executable
//   once a draw                nfi_executable_prepare     works out all that needs only uniforms
//   once a draw, on a thread   nfi_executable_bind        into that thread's workspace
//   for each batch             fill the inputs' registers, call KERNEL(run_shader), read the outputs'
//
// A workspace holds shared lines and then registers, and every operand is a byte offset into it. A register
// has one word for each lane. A shared line has one word, repeated to fill a chunk, for a value that all
// lanes share. Work is done in whole chunks, so lanes past the batch's count are computed from whatever they
// hold; that is always safe, and never touches another lane. A NaN's sign and payload differ between
// processors, so whoever reads an output must treat all NaNs alike.
//
// The JIT creates it `unfused`, so that each step is one operation of shader/ir/meaning.h, and sets `native`
// in the runs. Loops, branches, loads, textures and integer division stay with the interpreter.
#ifndef NFI_RENDER_SOFTWARE_SHADER_EXECUTABLE_H
#define NFI_RENDER_SOFTWARE_SHADER_EXECUTABLE_H

#include "pages.h"
#include "shader/ir/ir.h"

enum {
    NFI_BATCH_LANES = 256,
    NFI_CHUNK_LANES = 32,
    NFI_CHUNK_BYTES = 4 * NFI_CHUNK_LANES,
    NFI_REGISTER_BYTES = 4 * NFI_BATCH_LANES + 64, // Packing writes one vector past the last lane.
    NFI_WORKSPACE_ALIGNMENT = 64,
    NFI_MAX_REGISTERS = 4096,
    NFI_MAX_SHARED_LINES = 32768,
    NFI_MAX_LOOP_WORK = 1 << 25, // Operations in all the turns of one batch's loops.
    NFI_STEP_OPERANDS = 7,
};

#define NFI_NO_OFFSET UINT32_MAX

// to = code(from...), in every lane. `to` may be an operand's register.
typedef struct {
    uint16_t code; // An arithmetic nfi_op, or a form of fused.h.
    uint8_t count;
    uint8_t last_uses; // A bit for each operand whose value nothing reads after this step.
    uint32_t to, from[NFI_STEP_OPERANDS];
    uint8_t strides[NFI_STEP_OPERANDS]; // To the next chunk: NFI_CHUNK_BYTES, or 0 for a shared line.
} nfi_step;

// Vectors have no instruction for it, so such steps are in runs of their own.
static inline bool nfi_step_divides_ints(const nfi_step *step) {
    return step->code == OP_INT_DIV || step->code == OP_UINT_DIV;
}

// Machine code has one convention on every system. On Windows the caller therefore saves xmm6 to xmm15.
#ifdef __x86_64__
#define NFI_NATIVE __attribute__((sysv_abi))
#else
#define NFI_NATIVE
#endif

// Does a run's steps for the first `bytes` of each register, a positive multiple of NFI_CHUNK_BYTES. A result
// that has its last use within the run need not be stored.
typedef NFI_NATIVE void nfi_native_run(uint8_t *workspace, size_t bytes);

// Steps with no control flow among them.
typedef struct {
    uint32_t first, count;
    bool is_shared;         // It writes shared lines, and so is one chunk wide.
    nfi_native_run *native; // NULL: interpreted.
} nfi_run;

typedef struct {
    uint32_t to, offset; // Where the result and the changing part of the address are.
    uint32_t buffer, first_word, last_word;
} nfi_load;

typedef struct {
    nfi_look_up how;
    uint32_t operands[NFI_LOOK_UP_OPERANDS];
    uint32_t texels[4]; // NFI_NO_OFFSET for a channel that is not read.
} nfi_texture_read;

typedef struct {
    uint32_t to, from;
} nfi_move;

typedef struct {
    uint32_t first, count;
} nfi_range;

// A branch or a loop. One that packs has its own copy of each register that it reads, so that it can move the
// lanes that are still at work to the front.
typedef struct {
    uint32_t mask, again;
    bool loops, packs;
    uint32_t end_block;                // Its blocks follow its own, up to this one.
    nfi_range entries, turns, results; // Of moves: on the way in, between turns, and as each lane leaves.
    uint32_t weight;                   // Operations in one turn, without those of inner loops.
    const char *file;
    uint32_t line;
} nfi_masked;

typedef enum { BLOCK_RUN, BLOCK_LOAD, BLOCK_TEXTURE_READ, BLOCK_MASKED } nfi_block_kind;

typedef struct {
    nfi_block_kind kind;
    uint32_t index; // Among those of its kind.
} nfi_block;

typedef struct {
    // The register of each slot, or NFI_NO_OFFSET for one that is not read, or not written. A run spoils the
    // inputs. Inputs from NFI_NEXT_X on are as ir.h describes under derivatives.
    uint32_t inputs[NFI_NEIGHBOUR_COUNT][NFI_SLOT_COUNT], outputs[NFI_SLOT_COUNT];
    size_t workspace_bytes;
    uint32_t prepared_words;

    const nfi_ir *ir;
    uint32_t shared_bytes; // The first line is zero.
    const nfi_block *blocks;
    const nfi_step *steps;
    nfi_run *runs;
    const nfi_load *loads;
    const nfi_texture_read *texture_reads;
    const nfi_masked *masked;
    const nfi_move *moves;
    uint32_t block_count, run_count;
    nfi_range bindings; // Of moves, from prepared words to shared lines.
    nfi_range finals;   // Of moves, which spread shared outputs over their registers.
    nfi_pages machine_code;
    nfi_arena arena;
} nfi_executable;

typedef struct {
    bool unfused;
} nfi_executable_options;

// *ir must outlive it. It is the same for every instruction set, and running does not change it. NULL on
// failure.
nfi_executable *nfi_executable_create(const nfi_ir *ir, nfi_executable_options options, nf_error *err);
// Ignores NULL.
void nfi_executable_destroy(nfi_executable *executable);
// Fills `prepared_words` words.
void nfi_executable_prepare(const nfi_executable *executable, const nfi_uniform_data *data,
                            uint32_t *prepared);
// The workspace has `workspace_bytes`, aligned to NFI_WORKSPACE_ALIGNMENT. It stays bound over any number of
// runs.
void nfi_executable_bind(const nfi_executable *executable, const uint32_t *prepared, uint8_t *workspace);

#endif
