// The .x writer.
#ifndef NFI_MODEL_X_WRITE_X_WRITE_H
#define NFI_MODEL_X_WRITE_X_WRITE_H

#include "model/save/save.h"

// Fills `save->file`.
bool nfi_x_write(nfi_save *save, nf_error *err);

#endif
