// Constant expressions. They are lowered like any other, so they have the bits that the shader would compute.
#ifndef NFI_SHADER_LOWER_CONSTANTS_H
#define NFI_SHADER_LOWER_CONSTANTS_H

#include "shader/tree.h"

typedef struct nfi_lowering nfi_folder;

// NULL, with the error recorded, if memory runs out.
nfi_folder *nfi_folder_create(nfi_task *task);
// Ignores NULL.
void nfi_folder_destroy(nfi_folder *folder);
// The words of an expression whose operands all have theirs, in the task's arena. NULL on failure.
const uint32_t *nfi_fold(nfi_folder *folder, const nfi_expr *expr);

#endif
