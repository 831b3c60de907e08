// The .glb writer.
#ifndef NFI_MODEL_GLTF_GLTF_WRITE_H
#define NFI_MODEL_GLTF_GLTF_WRITE_H

#include "model/save/save.h"

// Fills `save->file`.
bool nfi_gltf_write(nfi_save *save, nf_error *err);

#endif
