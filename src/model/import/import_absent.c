// Stands where the importer would, in a build without assimp.
#include "model/import/import.h"

bool nfi_import_read(nf_model *model, const nf_model_desc *desc, const nfi_import_format *format,
                     const uint8_t *data, size_t size, nf_error *err) {
    (void)model, (void)desc, (void)data, (void)size;
    return nf_fail(err, NF_ERR_UNSUPPORTED,
                   "this build reads only .x files: %s needs one with NINEFOLD_ASSIMP on", format->name);
}
