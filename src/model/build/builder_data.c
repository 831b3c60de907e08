#include "model/build/builder_data.h"

#include "core/error.h"

#include <string.h>

bool nfi_builder_keep_name(nf_builder *builder, const char *name, const char **kept) {
    *kept = name ? nfi_arena_string(&builder->model->arena, name, strlen(name)) : "";
    return *kept || nfi_fail_memory(&builder->fault);
}

bool nfi_builder_check_frame(nf_builder *builder, uint32_t frame) {
    return frame < builder->model->frames.count ||
           nf_fail(&builder->fault, NF_ERR_ARGUMENT, "there is no frame %u among %zu", frame,
                   builder->model->frames.count);
}

uint32_t nfi_builder_last_index(nf_builder *builder, bool pushed, size_t count) {
    return pushed || nfi_fail_memory(&builder->fault) ? (uint32_t)count - 1 : NF_MODEL_NONE;
}
