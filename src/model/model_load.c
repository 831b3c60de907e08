// Reads a model's file and hands it to the reader of its format.
#include "model/file_view.h"
#include "model/import/import.h"
#include "model/model_data.h"
#include "model/x/x_read.h"

static bool read_model(nf_model *model, const nf_model_desc *desc, const uint8_t *data, size_t size,
                       nf_error *err) {
    if (size > NF_MAX_FILE_BYTES) return nf_fail(err, NF_ERR_LIMIT, "the file is past the limit of 1 GiB");
    if (!size) return nf_fail(err, NF_ERR_TRUNCATED, "the file is empty");
    const nf_import_format *other =
        nf_x_recognize(data, size) ? NULL : nf_import_recognize(desc->path, data, size);
    return other ? nf_import_read(model, desc, other, data, size, err)
                 : nf_x_read(model, desc, data, size, err);
}

static bool fill_model(nf_model *model, const nf_model_desc *desc, nf_error *err) {
    if (desc->data)
        return read_model(model, desc, desc->data, desc->size, err) && nf_model_finish(model, err);
    nf_file_view file = nf_file_view_open(desc->path, err);
    bool read = file.bytes.data && read_model(model, desc, file.bytes.data, file.bytes.size, err);
    nf_file_view_close(&file);
    return read && nf_model_finish(model, err);
}

nf_model *nf_model_load(const nf_model_desc *desc, nf_error *err) {
    if (!desc || (!desc->path && !desc->data)) {
        nf_fail(err, NF_ERR_ARGUMENT, "a model needs a path or data to load from");
        return NULL;
    }
    nf_model *model = nf_model_begin(err);
    if (model && fill_model(model, desc, err)) return model;
    nf_model_destroy(model);
    if (err && !err->file[0]) nf_error_locate(err, desc->path, err->line, err->offset);
    return NULL;
}
