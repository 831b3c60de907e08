#include "render/backend.h"

bool nfi_report_kept_error(nf_error *kept, nf_error *err) {
    if (kept->code == NF_OK) return true;
    if (err) *err = *kept;
    kept->code = NF_OK;
    return false;
}

bool nfi_renderer_check_size(const nfi_renderer *renderer, nf_size size, nf_error *err) {
    uint32_t limit = renderer->caps.max_texture_side;
    return (size.width <= limit && size.height <= limit) ||
           nf_fail(err, NF_ERR_LIMIT, "a picture of %u by %u pixels is past this driver's limit of %u a side",
                   size.width, size.height, limit);
}
