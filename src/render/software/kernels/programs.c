#include "programs.h"

#include "core/assert.h"

stage_registers KERNEL(bind_stage)(sw_worker *worker, const sw_stage *stage) {
    const nfi_executable *executable = stage->code->executable;
    NFI_ASSERT(worker->workspace);
    if (worker->bound != stage) nfi_executable_bind(executable, stage->prepared, worker->workspace);
    worker->bound = stage;
    return (stage_registers){.executable = executable, .workspace = worker->workspace};
}

bool KERNEL(run_stage)(sw_worker *worker, const sw_shading *shading, uint32_t count) {
    NFI_ASSERT(worker->bound == &shading->vertex || worker->bound == &shading->fragment);
    nfi_batch batch = {.executable = worker->bound->code->executable,
                       .workspace = worker->workspace,
                       .uniforms = &shading->uniforms,
                       .read_texture = KERNEL(read_textures),
                       .textures = shading->samplers,
                       .count = count};
    nf_error err;
    if (KERNEL(run_shader)(&batch, &err)) return true;
    atomic_store_explicit(shading->stopped_in, worker->frame->picture_number, memory_order_relaxed);
    sw_keep_failure(worker->frame, &err);
    return false;
}

const float *KERNEL(output_or)(stage_registers registers, uint32_t slot, bool otherwise) {
    enum { WORDS = NFI_REGISTER_BYTES / sizeof(float) };
    __extension__ static const float zeros[WORDS], ones[WORDS] = {[0 ... WORDS - 1] = 1};
    const float *written = output_of(registers, slot);
    if (written) return written;
    return otherwise ? ones : zeros;
}
