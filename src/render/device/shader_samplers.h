// Which texture each of a shader's samplers reads.
#ifndef NFI_RENDER_DEVICE_SHADER_SAMPLERS_H
#define NFI_RENDER_DEVICE_SHADER_SAMPLERS_H

#include "render/device/device_state.h"

// Makes what it reads until it is set. It fails for a type that no texture has.
bool nfi_prepare_sampler(nf_device *device, const nfi_sampler *sampler, nfi_sampler_role role, nf_error *err);
void nfi_free_stand_ins(nf_device *device);
// Whether a sampler of that name and type can have that value.
bool nfi_check_sampler(const nf_device *device, const char *name, nfi_type type, nf_sampler value,
                       nf_error *err);
// False, with the frame's error set, if the draw may not read one of them.
bool nfi_bind_samplers(nf_device *device, const nfi_device_shader *shader, const nfi_backend_draw *draw,
                       nfi_backend_sampler *samplers);

#endif
