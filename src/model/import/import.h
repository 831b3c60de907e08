// Models in the formats that assimp reads for the engine.
#ifndef NF_MODEL_IMPORT_H
#define NF_MODEL_IMPORT_H

#include <ninefold/model.h>

typedef struct {
    const char *ending, *name; // ".dae", "Collada".
} nf_import_format;

// By the bytes' start, or else by the name, which may be NULL. NULL if it is none of them.
const nf_import_format *nf_import_recognize(const char *path, const uint8_t *data, size_t size);
// Fills a model that has been begun. NF_ERR_UNSUPPORTED in a build without assimp.
bool nf_import_read(nf_model *model, const nf_model_desc *desc, const nf_import_format *format,
                    const uint8_t *data, size_t size, nf_error *err);

#endif
