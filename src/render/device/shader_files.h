// For the library's code that reads and writes shaders as parts of other files.
#ifndef NFI_RENDER_DEVICE_SHADER_FILES_H
#define NFI_RENDER_DEVICE_SHADER_FILES_H

#include <ninefold/shader.h>

// The file that it was loaded from. NULL if it was made from text, or is not live.
const char *nfi_shader_file_path(const nf_device *device, nf_shader shader);
// Each file that was read for it. NULL past the last.
const char *nfi_shader_source_path(const nf_device *device, nf_shader shader, size_t index);
// Whether it is live, and has no mistake to show.
bool nfi_shader_is_sound(const nf_device *device, nf_shader shader);
// As nf_shader_set_sampler, but a failure is the caller's and not the frame's.
bool nfi_shader_set_sampler(nf_device *device, nf_shader shader, const char *name, nf_sampler sampler,
                            nf_error *err);

#endif
