// From a source to the back end's programs, with a list of what there is to set.
#ifndef NFI_RENDER_DEVICE_SHADER_BUILD_H
#define NFI_RENDER_DEVICE_SHADER_BUILD_H

#include "render/device/device_state.h"

// The files that it reads are added to `files`, also on failure, which leaves *build zero.
bool nfi_build_make(nf_device *device, nfi_shader_build *build, const char *path, const char *source,
                    nfi_sources *files, nf_error *err);
void nfi_build_free(nf_device *device, nfi_shader_build *build);

#endif
