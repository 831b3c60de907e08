// Reads a model's file and hands it to the reader of its format.
#include <ninefold/file.h>

#include "model/import/import.h"
#include "model/model_data.h"
#include "model/pose/model_finish.h"
#include "model/x/lexer/x_body.h"
#include "model/x/read/x_read.h"

static bool read_model(nf_model *model, const nf_model_desc *desc, const uint8_t *data, size_t size,
                       nf_error *err) {
    if (size > NF_MAX_FILE_BYTES) return nf_fail(err, NF_ERR_LIMIT, "the file is past the limit of 1 GiB");
    if (!size) return nf_fail(err, NF_ERR_TRUNCATED, "the file is empty");
    if (nfi_x_recognize(data, size)) return nfi_x_read(model, desc, data, size, err);
    const nfi_import_format *other = nfi_import_recognize(desc->path, data, size);
    if (other) return nfi_import_read(model, desc, other, data, size, err);
    if (desc->path && nfi_name_has_ending(desc->path, ".x")) return nfi_x_read(model, desc, data, size, err);
    return nf_fail(err, NF_ERR_FORMAT,
                   "the file's format is unknown: models are read from .x, glTF, GLB, FBX, OBJ and Collada");
}

static bool fill_model(nf_model *model, const nf_model_desc *desc, nf_error *err) {
    if (desc->data)
        return read_model(model, desc, desc->data, desc->size, err) && nfi_model_finish(model, err);
    // A copy, because a mapped file that another program cuts short would kill this one.
    nf_bytes file = nf_file_read(desc->path, err);
    bool read = file.data && read_model(model, desc, file.data, file.size, err);
    nf_bytes_free(&file);
    return read && nfi_model_finish(model, err);
}

nf_model *nf_model_load(const nf_model_desc *desc, nf_error *err) {
    if (!desc || (!desc->path && !desc->data)) {
        nf_fail(err, NF_ERR_ARGUMENT, "a model needs a path or data to load from");
        return NULL;
    }
    nf_model *model = nfi_model_begin(err);
    if (model && fill_model(model, desc, err)) return model;
    nf_model_destroy(model);
    if (err && !err->file[0]) nf_error_locate(err, desc->path, err->line, err->offset);
    return NULL;
}
