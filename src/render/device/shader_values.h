// The values of one shader's uniforms, and their way across a reload.
#ifndef NFI_RENDER_DEVICE_SHADER_VALUES_H
#define NFI_RENDER_DEVICE_SHADER_VALUES_H

#include "render/device/shader_state.h"

// All zero, or as `original`. False if memory runs out; they are to be freed either way.
bool nfi_values_make(nfi_shader_values *values, const nfi_shader_build *build,
                     const nfi_shader_values *original);
void nfi_values_free(nfi_shader_values *values);
// Where a number of a uniform lies, counting through its elements and their columns.
uint32_t *nfi_uniform_word(const nfi_shader_values *values, const nfi_shader_build *build,
                           const nfi_uniform *uniform, uint32_t number);
// Fills `next_values` for the build that is to come. False if memory runs out.
bool nfi_values_carry(nfi_device_shader *shader, const nfi_shader_build *next);
void nfi_carried_free(nfi_device_shader *shader);

#endif
