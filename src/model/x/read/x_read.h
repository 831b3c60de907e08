// The .x reader.
#ifndef NFI_MODEL_X_READ_X_READ_H
#define NFI_MODEL_X_READ_X_READ_H

#include <ninefold/model.h>

// Fills a model that has been begun. An error gets its line or offset, but not its file.
bool nfi_x_read(nf_model *model, const nf_model_desc *desc, const uint8_t *data, size_t size, nf_error *err);

#endif
