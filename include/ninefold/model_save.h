// Writing models.
#ifndef NINEFOLD_MODEL_SAVE_H
#define NINEFOLD_MODEL_SAVE_H

#include <ninefold/model.h>

typedef struct {
    const char *path;        // Ends in .glb, which holds its textures, or .x, which has them beside it.
    bool binary, compressed; // A .x file's form. Neither: text.
    // A file that has a texture's name and another picture is overwritten. Zero: the texture is renamed.
    bool replace_textures;
    nf_log log; // Hears what the format cannot hold, what is renamed and what is left out.
    // The files that the model named are copied from under its own folder, from a folder beside that with a
    // name such as `textures`, and from under this one. Others are left out. NULL: no further folder.
    const char *root;
} nf_model_save_desc;

// Writes the file whole or not at all: a failure leaves no new file, and an earlier model as it was.
// It fails if the geometry itself came from a file that may not be copied.
NF_API bool nf_model_save(const nf_model *model, const nf_model_save_desc *desc, nf_error *err);

#endif
