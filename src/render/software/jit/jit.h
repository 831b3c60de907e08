// Replaces an executable's arithmetic with x86-64 code for AVX2, which gives the interpreter's bits.
//
//   jit.c        cuts each run into short loops over the batch
//   loop.c       spells out a loop's steps as vector instructions on values
//   allocate.c   gives the values registers
//   x86.c        encodes the instructions
#ifndef NFI_RENDER_SOFTWARE_JIT_JIT_H
#define NFI_RENDER_SOFTWARE_JIT_JIT_H

#include "render/software/shader/executable.h"

#include <ninefold/device.h>

// False without AVX2, with `no_jit` or the portable instruction set, and with NINEFOLD_JIT=0.
bool nfi_jit_is_wanted(const nf_device_desc *desc);

// As nfi_executable_create. It has machine code if `wants_jit`, which must come from nfi_jit_is_wanted, and
// if the system allows that; otherwise it is fused for the interpreter.
nfi_executable *nfi_best_executable(const nfi_ir *ir, bool wants_jit, nf_error *err);

#endif
