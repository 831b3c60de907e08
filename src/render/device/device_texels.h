// Checks what a caller gives for a texture or a patch, and turns it into texels of the texture's format.
#ifndef NFI_RENDER_DEVICE_DEVICE_TEXELS_H
#define NFI_RENDER_DEVICE_DEVICE_TEXELS_H

#include "render/device/device_state.h"

// Sets all of *texels but its bytes. False if the description is wrong, or asks for more than `caps`.
bool nfi_texture_plan(const nf_device_caps *caps, const nf_texture_desc *desc, nfi_texels *texels,
                      nf_error *err);
// Gives that shape its bytes, which the caller frees, with every mipmap.
bool nfi_texture_fill(const nf_texture_desc *desc, nfi_texels *texels, nf_error *err);
// *texels borrows the patch's memory or the device's. Its bytes are NULL for a patch that is empty.
bool nfi_texture_take_patch(nf_device *device, const nfi_backend_texture *texture,
                            const nf_texture_patch *patch, nfi_texels *texels, nf_error *err);

#endif
