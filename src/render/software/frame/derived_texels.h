// The texels that follow from a texture's others: a target's mipmaps, and the borders of a cube's faces.
#ifndef NFI_RENDER_SOFTWARE_FRAME_DERIVED_TEXELS_H
#define NFI_RENDER_SOFTWARE_FRAME_DERIVED_TEXELS_H

#include "texture.h"

// Makes a level of one face from the level before it.
void nfi_sw_make_mipmap(const sw_texture *texture, uint32_t face, uint32_t level);
// Fills the border of each face at that level.
void nfi_sw_join_faces(const sw_texture *cube, uint32_t level);

#endif
