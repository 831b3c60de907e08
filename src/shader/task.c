#include "shader/task.h"

#include "core/error.h"

#include <stdio.h>

bool nfi_reject(nfi_task *task, nfi_place place, const char *format, ...) {
    if (task->failed) return false;
    task->failed = true;
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(task->err, NF_ERR_FORMAT, format, arguments);
    va_end(arguments);
    return nf_error_locate(task->err, place.file, place.line, 0);
}

bool nfi_exceed(nfi_task *task, nfi_place place, const char *what, uint32_t limit) {
    if (task->failed) return false;
    task->failed = true;
    nf_fail(task->err, NF_ERR_LIMIT, "%s: the limit is %u", what, limit);
    return nf_error_locate(task->err, place.file, place.line, 0);
}

bool nfi_out_of_memory(nfi_task *task) {
    if (task->failed) return false;
    task->failed = true;
    return nfi_fail_memory(task->err);
}

void *nfi_take(nfi_task *task, size_t count, size_t item_size) {
    void *items = nfi_arena_take_zeroed(task->arena, count, item_size);
    if (!items) nfi_out_of_memory(task);
    return items;
}

const char *nfi_format(nfi_task *task, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = NFI_NEW(task, char, size);
    if (text) vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text ? text : "";
}
