// Models in the formats that assimp reads for the engine.
#ifndef NFI_MODEL_IMPORT_IMPORT_H
#define NFI_MODEL_IMPORT_IMPORT_H

#include <ninefold/model.h>

typedef struct {
    const char *ending, *name; // ".dae", "Collada".
} nfi_import_format;

// By the bytes' start, or else by the name, which may be NULL. NULL if it is none of them.
const nfi_import_format *nfi_import_recognize(const char *path, const uint8_t *data, size_t size);
// Fills a model that has been begun. NF_ERR_UNSUPPORTED in a build without assimp.
bool nfi_import_read(nf_model *model, const nf_model_desc *desc, const nfi_import_format *format,
                     const uint8_t *data, size_t size, nf_error *err);

#endif
