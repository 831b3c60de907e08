// The inside of the .x writer.
#ifndef NFI_MODEL_X_WRITE_X_WRITER_H
#define NFI_MODEL_X_WRITE_X_WRITER_H

#include "model/save/save.h"

// Values go out as text or as binary tokens. Each takes `after`, the separators that follow it in text.
typedef struct {
    nfi_output out;
    bool binary;
    uint32_t depth;
    bool mid_line;
    uint32_t list_token, list_count; // Of the binary list that is open. Zero: none.
    size_t list_count_at;
} nfi_x_tokens;

// `name` may be "".
void nfi_x_open(nfi_x_tokens *x, const char *template_name, const char *name);
void nfi_x_close(nfi_x_tokens *x);
void nfi_x_put_reference(nfi_x_tokens *x, const char *name);
void nfi_x_put_whole(nfi_x_tokens *x, uint32_t value, const char *after);
// With `between` after all but the last.
void nfi_x_put_floats(nfi_x_tokens *x, const float *values, size_t count, const char *between,
                      const char *after);
void nfi_x_put_matrix(nfi_x_tokens *x, nf_mat4 matrix, const char *after);
void nfi_x_put_string(nfi_x_tokens *x, const char *text);
// `members` has a space between its words and signs: "array DWORD items [ count ] ;".
void nfi_x_declare(nfi_x_tokens *x, const char *name, const char *guid, const char *members);
// Appends the tokens to `file` in compressed blocks.
void nfi_x_compress(const nfi_x_tokens *x, nfi_output *file);

// What follows an array's count, and its items. An empty array still ends with a semicolon.
static inline const char *nfi_x_after_item(size_t index, size_t count) {
    return index + 1 < count ? ",\n" : ";\n";
}
static inline const char *nfi_x_after_struct(size_t index, size_t count) {
    return index + 1 < count ? ";,\n" : ";;\n";
}

typedef struct {
    nfi_save *save;
    nfi_x_tokens tokens;
    nfi_name_table names; // Of frames, materials and meshes, which references could confuse.
    const char **frame_names, **material_names, **texture_names;
    bool *material_used;
    bool spare_materials_written;
} nfi_x_writer;

// A name that every reader takes: `name` made plain, or else `kind`. Unique within `taken`, if that is given.
const char *nfi_x_name(nfi_x_writer *w, nfi_name_table *taken, const char *name, const char *kind);
void nfi_x_write_materials(nfi_x_writer *w);
// `frame_name` is that of the frame that holds it, which a skinned mesh must have.
void nfi_x_write_mesh(nfi_x_writer *w, const nf_model_mesh *mesh, const char *frame_name);
void nfi_x_write_clips(nfi_x_writer *w);

#endif
