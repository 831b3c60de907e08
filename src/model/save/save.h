// What the writers of each format share.
#ifndef NFI_MODEL_SAVE_SAVE_H
#define NFI_MODEL_SAVE_SAVE_H

#include <ninefold/model_save.h>

#include "file/system.h"
#include "model/model_data.h"
#include "model/save/output.h"

// A texture's file, to be put beside the model.
typedef struct {
    const char *path;
    nf_bytes bytes;
    bool replaces; // Another file has that path.
} nfi_side_file;

typedef struct {
    const nf_model *model;
    const nf_model_contents *contents; // The model's, less what is withheld.
    const nf_model_save_desc *desc;
    nfi_arena arena;
    nfi_output file;
    NFI_ARRAY(nfi_side_file) side_files;
    uint32_t renamed_count;
    bool out_of_memory;
} nfi_save;

// Takes out of `save->contents` what came from files that may not be copied. False if that is the geometry.
bool nfi_save_withhold(nfi_save *save, nf_error *err);

// Notes in the save that memory ran out, if `taken` is NULL, and returns `taken`.
static inline void *nfi_save_noting(nfi_save *save, void *taken) {
    if (!taken) save->out_of_memory = true;
    return taken;
}

#define NFI_SAVE_NEW(save, type, count) \
    ((type *)nfi_save_noting(save, NFI_ARENA_NEW(&(save)->arena, type, count)))

// `count` indices, all NF_MODEL_NONE. NULL if memory runs out.
uint32_t *nfi_save_new_indices(nfi_save *save, size_t count);

// Warns that the format cannot hold `what`, a feature of the thing of this kind and name.
void nfi_save_warn_lost(const nfi_save *save, const char *kind, const char *name, const char *what);

// Warns of the settings of a material that neither format can hold.
void nfi_save_warn_of_settings(const nfi_save *save, const nf_model_material *material);
// Warns if the two names differ. `kind` is "Clip", "Frame" and so on.
void nfi_save_warn_renamed(nfi_save *save, const char *kind, const char *name, const char *new_name);

// The name with only ASCII letters, digits, `_`, `-` and the characters of `also`. Bytes past ASCII become
// hexadecimal digits, so that different names stay different. "" if memory runs out.
const char *nfi_save_plain_name(nfi_save *save, const char *name, const char *also);
// `stem` and `ending`, with a number between them if `taken` has that name already. It is added to `taken`.
const char *nfi_save_unique_name(nfi_save *save, nfi_name_table *taken, const char *stem, const char *ending);

// A texture as a file: the one that it was decoded from, if that still gives the same pixels, or else a PNG.
// With `for_gltf`, only a PNG or a JPEG is kept. The caller frees the bytes; NULL if memory runs out.
nf_bytes nfi_save_texture_bytes(nfi_save *save, const nf_model_texture *texture, bool for_gltf,
                                bool *original);
// Adds the model's textures to `side_files`, and returns the name of each for a .x file. NULL on failure.
const char **nfi_save_place_textures(nfi_save *save);

// The same skin with each bone named once, and with bone 0 wherever the weight is zero.
nf_vertex_skin nfi_skin_without_repeats(nf_vertex_skin skin);
bool nfi_stage_moves_uv(const nf_stage *stage);

#endif
