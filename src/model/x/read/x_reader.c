// The memory and the names that every part of the reader takes.
#include "model/x/read/x_reader.h"

bool nfi_x_check_memory(x_reader *reader, bool succeeded) {
    return succeeded || nfi_x_fail_memory(&reader->lexer);
}

void *nfi_x_take_scratch(x_reader *reader, size_t count, size_t item_size) {
    void *items = nfi_arena_take(&reader->scratch, count, item_size);
    nfi_x_check_memory(reader, items != NULL);
    return items;
}

const char *nfi_x_keep_name(x_reader *reader, x_span name) {
    bool invalid = false;
    const char *kept = nfi_x_decode(&reader->decoder, name, &reader->model->arena, &invalid);
    if (!nfi_x_check_memory(reader, kept != NULL)) return "";
    if (invalid && !reader->warned_of_names) {
        reader->warned_of_names = true;
        nfi_x_warn(&reader->lexer,
                   "a name is not valid %s: give the file's code page with --codepage (932, 936, 1251...)",
                   reader->lexer.body.codepage ? "in this code page" : "UTF-8");
    }
    return kept;
}
