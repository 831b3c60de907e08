// A program on the software back end, with its code for each set of options that draws have needed.
#ifndef NFI_RENDER_SOFTWARE_PROGRAMS_H
#define NFI_RENDER_SOFTWARE_PROGRAMS_H

#include "render/software/frame/shading.h"

typedef struct sw_variant sw_variant;

typedef struct {
    nfi_backend_program base;
    uint64_t last_use;
    _Atomic uint64_t stopped_in;
    bool wants_jit;
    sw_variant *variants;
} sw_program;

// Lowers both stages, so that one past a limit is refused here. NULL on failure.
sw_program *nfi_sw_program_create(const nfi_program *linked, bool wants_jit, nf_error *err);
void nfi_sw_program_destroy(sw_program *program);
// Lowers it if these options are new. NULL on failure.
const sw_code *nfi_sw_program_code(sw_program *program, nfi_stage stage, nfi_ir_options options,
                                   nf_error *err);

#endif
