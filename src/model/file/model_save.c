// Chooses a model's writer, and puts its files on the disk.
#include "model/gltf/gltf_write.h"
#include "model/save/save.h"
#include "model/x/write/x_write.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_side_file(const nfi_side_file *file, nf_error *err) {
    return nf_file_write(file->path, file->bytes.data, file->bytes.size, err);
}

// New files come first, as they can be taken back; files that replace others wait for the model.
static bool write_files(const nfi_save *save, nf_error *err) {
    const nfi_side_file *files = save->side_files.items;
    size_t count = save->side_files.count, written = 0;
    while (written < count && (files[written].replaces || write_side_file(&files[written], err))) written++;
    if (written < count ||
        !nf_file_write(save->desc->path, save->file.bytes.items, save->file.bytes.count, err)) {
        while (written--)
            if (!files[written].replaces) remove(files[written].path);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        if (files[i].replaces && !write_side_file(&files[i], err)) return false;
    return true;
}

static bool encode(nfi_save *save, nf_error *err) {
    const nf_model_save_desc *desc = save->desc;
    if (nfi_name_has_ending(desc->path, ".x")) return nfi_x_write(save, err);
    if (!nfi_name_has_ending(desc->path, ".glb"))
        return nf_fail(err, NF_ERR_UNSUPPORTED,
                       "a model is saved as .glb or .x, and this name ends in neither");
    if (desc->compressed) return nf_fail(err, NF_ERR_UNSUPPORTED, "only a .x file can be compressed");
    return nfi_gltf_write(save, err);
}

bool nf_model_save(const nf_model *model, const nf_model_save_desc *desc, nf_error *err) {
    if (!model || !desc || !desc->path)
        return nf_fail(err, NF_ERR_ARGUMENT, "saving needs a model and a path");
    nfi_save save = {model, nf_model_get_contents(model), desc};
    bool encoded = nfi_save_withhold(&save, err) && encode(&save, err) &&
                   (!save.out_of_memory || nfi_fail_memory(err)) && nfi_output_check(&save.file, err);
    bool saved = encoded ? write_files(&save, err) : nf_error_locate(err, desc->path, 0, 0);
    for (size_t i = 0; i < save.side_files.count; i++) nf_bytes_free(&save.side_files.items[i].bytes);
    free(save.side_files.items);
    free(save.file.bytes.items);
    nfi_arena_free(&save.arena);
    return saved;
}
