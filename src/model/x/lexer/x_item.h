// The things that a .x file is made of.
#ifndef NFI_MODEL_X_LEXER_X_ITEM_H
#define NFI_MODEL_X_LEXER_X_ITEM_H

#include "model/x/x_names.h"

typedef enum {
    X_UNKNOWN,
    X_DECLARATION, // template Name { ... }
    X_FRAME,
    X_FRAME_MATRIX,
    X_MESH,
    X_NORMALS,
    X_TEXTURE_COORDS,
    X_VERTEX_COLORS,
    X_MATERIAL_LIST,
    X_MATERIAL,
    X_TEXTURE_FILENAME,
    X_EFFECT,
    X_EFFECT_STRING,
    X_DECL_DATA,
    X_FVF_DATA,
    X_SKIN_WEIGHTS,
    X_ANIMATION_SET,
    X_ANIMATION,
    X_ANIMATION_KEY,
    X_TICKS_PER_SECOND,
    X_NOT_DRAWN, // Known to hold shapes or clips that the reader leaves out.
    X_REFERENCE, // { name }
    X_CLOSE,     // The brace that ends an object.
    X_END,       // Of the file.
} x_kind;

typedef struct {
    x_kind kind;
    x_span name;
    x_span guid; // The object's own, or the one referred to, as the file has it. Empty if there is none.
} x_item;

// By the name of its template, in any letter case.
x_kind nfi_x_kind_of(x_span word);

#endif
