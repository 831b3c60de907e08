// A lowering's memory, and the limits on its work.
#include "shader/lower/lowering.h"

#include "core/assert.h"

#include <stdlib.h>
#include <string.h>

// Of expressions, statements and inlined calls together, which is what the stack must hold.
enum { MAX_DEPTH = 1024 };

bool nfi_lowering_open(nfi_lowering *l, nfi_task *task) {
    *l = (nfi_lowering){.task = task, .live = VALUE_TRUE, .copies = 1};
    l->cells = calloc(2 * NFI_MAX_VARIABLE_WORDS, sizeof *l->cells);
    if (!l->cells) return nfi_out_of_memory(task);
    l->spare = l->cells + NFI_MAX_VARIABLE_WORDS;
    return nfi_builder_open(&l->b, task);
}

void nfi_lowering_close(nfi_lowering *l) {
    nfi_builder_close(&l->b);
    nfi_arena_free(&l->scratch);
    free(l->cells);
    free(l->scope.items);
    free(l->arrivals.items);
    free(l->table_words.items);
    free(l->tables.items);
    free(l->look_ups.items);
}

bool nfi_spend(nfi_lowering *l, size_t work) {
    l->work += work;
    if (l->work > NFI_MAX_LOWERING_WORK)
        nfi_exceed(l->task, l->b.place, "with its calls inlined, the shader takes too many steps to compile",
                   NFI_MAX_LOWERING_WORK);
    return !l->task->failed;
}

bool nfi_go_deeper(nfi_lowering *l) {
    if (l->depth == MAX_DEPTH)
        nfi_exceed(l->task, l->b.place, "with its calls inlined, the code is nested too deeply", MAX_DEPTH);
    if (!nfi_spend(l, 1)) return false;
    l->depth++;
    return true;
}

nfi_value *nfi_words(nfi_lowering *l, uint32_t count) {
    NFI_ASSERT(count <= NFI_MAX_VARIABLE_WORDS);
    nfi_value *words = nfi_spend(l, count + 1) ? NFI_ARENA_NEW(&l->scratch, nfi_value, count) : NULL;
    if (words) return words;
    nfi_out_of_memory(l->task);
    return l->spare;
}

nfi_value *nfi_copy_words(nfi_lowering *l, const nfi_value *words, uint32_t count) {
    nfi_value *copy = nfi_words(l, count);
    return l->task->failed ? copy : memcpy(copy, words, count * sizeof *words);
}
