// The inside of the .x writer.
#ifndef NF_MODEL_X_WRITE_H
#define NF_MODEL_X_WRITE_H

#include "model/save/save.h"

// Values go out as text or as binary tokens. Each takes `after`, the separators that follow it in text.
typedef struct {
    nf_output out;
    bool binary;
    uint32_t depth;
    bool mid_line;
    uint32_t list_token, list_count; // Of the binary list that is open. Zero: none.
    size_t list_count_at;
} nf_x_tokens;

// `name` may be "".
void nf_x_open(nf_x_tokens *x, const char *template_name, const char *name);
void nf_x_close(nf_x_tokens *x);
void nf_x_put_reference(nf_x_tokens *x, const char *name);
void nf_x_put_whole(nf_x_tokens *x, uint32_t value, const char *after);
// With `between` after all but the last.
void nf_x_put_floats(nf_x_tokens *x, const float *values, size_t count, const char *between,
                     const char *after);
void nf_x_put_matrix(nf_x_tokens *x, nf_mat4 matrix, const char *after);
void nf_x_put_string(nf_x_tokens *x, const char *text);
// `members` has a space between its words and signs: "array DWORD items [ count ] ;".
void nf_x_declare(nf_x_tokens *x, const char *name, const char *guid, const char *members);
// Appends the tokens to `file` in compressed blocks.
void nf_x_compress(const nf_x_tokens *x, nf_output *file);

// What follows an array's count, and its items. An empty array still ends with a semicolon.
static inline const char *nf_x_after_item(size_t index, size_t count) {
    return index + 1 < count ? ",\n" : ";\n";
}
static inline const char *nf_x_after_struct(size_t index, size_t count) {
    return index + 1 < count ? ";,\n" : ";;\n";
}

typedef struct {
    nf_save *save;
    nf_x_tokens tokens;
    nf_name_table names; // Of frames, materials and meshes, which references could confuse.
    const char **frame_names, **material_names, **texture_names;
    bool *material_used;
    bool spare_materials_written;
} nf_x_writer;

// A name that every reader takes: `name` made plain, or else `kind`. Unique within `taken`, if that is given.
const char *nf_x_name(nf_x_writer *w, nf_name_table *taken, const char *name, const char *kind);
void nf_x_write_materials(nf_x_writer *w);
// `frame_name` is that of the frame that holds it, which a skinned mesh must have.
void nf_x_write_mesh(nf_x_writer *w, const nf_model_mesh *mesh, const char *frame_name);
void nf_x_write_clips(nf_x_writer *w);

#endif
