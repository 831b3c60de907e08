// Runs an executable on one batch. It is compiled for each instruction set, and each gives the same bits.
#ifndef NFI_RENDER_SOFTWARE_SHADER_INTERPRETER_H
#define NFI_RENDER_SOFTWARE_SHADER_INTERPRETER_H

#include "executable.h"

// One texture look-up for a whole batch. Each array has `count` words, and is aligned as a workspace is.
// Lanes that hold nothing are among them, so any value must be safe, NaN too. Outputs never overlap inputs.
typedef struct {
    nfi_look_up how;
    uint32_t count;        // A multiple of NFI_CHUNK_LANES.
    const float *place[3]; // As ir.h has them. With NFI_FETCH, the place and the level hold ints.
    const float *depth;
    const float *level;         // NULL: zero in every lane.
    const float *dx[3], *dy[3]; // Only with NFI_BY_GRADIENTS.
    float *texel[4];            // NULL for a channel that is not read. Ints for an integer sampler.
} nfi_texture_request;

typedef void nfi_texture_reader(const void *textures, const nfi_texture_request *request);

typedef struct {
    const nfi_executable *executable;
    uint8_t *workspace;               // Bound, with the inputs filled.
    const nfi_uniform_data *uniforms; // As they were prepared. Read only for an index that changes.
    nfi_texture_reader *read_texture;
    const void *textures;
    uint32_t count;     // Lanes, from 1 to NFI_BATCH_LANES.
    uint32_t loop_work; // The limit on loops, up to NFI_MAX_LOOP_WORK. Zero: that.
} nfi_batch;

// False, with NF_ERR_LIMIT and the loop's place in *err, if the loops pass their limit. The outputs
// then mean nothing, and the draw should end.
typedef bool nfi_shader_runner(const nfi_batch *batch, nf_error *err);

// Within a kernel, KERNEL(run_shader).
nfi_shader_runner nfi_portable_run_shader, nfi_avx2_run_shader, nfi_avx512_run_shader, nfi_neon_run_shader;

#endif
