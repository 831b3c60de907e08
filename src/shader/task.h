// What each stage of the compiler works with: memory, and the first error.
//
// Only the first error is kept. Code that fails may therefore carry on with a harmless value, and need
// look at `failed` only where it would loop or follow a pointer.
#ifndef NFI_SHADER_TASK_H
#define NFI_SHADER_TASK_H

#include "core/arena.h"
#include "shader/bounds.h"

typedef struct {
    const char *file;
    uint32_t line;
} nfi_place;

typedef struct {
    nfi_arena *arena;
    nf_error *err;
    bool failed;
} nfi_task;

// NF_ERR_FORMAT, NF_ERR_LIMIT and NF_ERR_MEMORY. Each returns false.
bool nfi_reject(nfi_task *task, nfi_place place, const char *format, ...) NF_PRINTF(3, 4);
bool nfi_exceed(nfi_task *task, nfi_place place, const char *what, uint32_t limit);
bool nfi_out_of_memory(nfi_task *task);
// Zeroed. NULL, with the error recorded, if memory runs out.
void *nfi_take(nfi_task *task, size_t count, size_t item_size);
// Empty, with the error recorded, if memory runs out.
const char *nfi_format(nfi_task *task, const char *format, ...) NF_PRINTF(2, 3);

#define NFI_NEW(task, type, count) ((type *)nfi_take(task, count, sizeof(type)))
// Appends to an NFI_ARRAY. False, with the error recorded, if memory runs out.
#define NFI_PUSH(task, array, ...) (NFI_ARRAY_PUSH(array, __VA_ARGS__) || nfi_out_of_memory(task))

#endif
