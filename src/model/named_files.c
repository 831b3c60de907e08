// Where the files that a model names really lie.
#include "model/model_data.h"

#include "core/error.h"
#include "file/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// NULL if memory runs out.
static const char *keep_full_path(nf_model *model, const char *path) {
    char *full = nfi_system_full_path(path);
    if (!full) return errno == ENOMEM ? NULL : "";
    const char *kept = nfi_arena_string(&model->arena, full, strlen(full));
    free(full);
    return kept;
}

static bool find_home(nf_model *model, const char *model_path) {
    const char *folder = nfi_arena_string(&model->arena, model_path, nfi_folder_length(model_path));
    model->home = folder ? keep_full_path(model, folder[0] ? folder : ".") : NULL;
    return model->home;
}

bool nfi_model_note_file(nf_model *model, const nf_model_desc *desc, const char *path, nfi_named_role role,
                         nf_error *err) {
    nfi_named_file file = {.role = role,
                           .path = nfi_arena_string(&model->arena, path, strlen(path)),
                           .full_path = keep_full_path(model, path)};
    return (file.path && file.full_path && (model->home || find_home(model, desc->path)) &&
            NFI_ARRAY_PUSH(&model->named_files, file)) ||
           nfi_fail_memory(err);
}
