// Keeps the files that are open, within the limits on source.
#include "shader/preprocess/state.h"

#include <string.h>

bool nfi_count_tokens(nfi_preprocessor *pp, size_t count, nfi_place place) {
    pp->token_count += count;
    if (pp->token_count <= NFI_MAX_TOKENS) return !pp->task->failed;
    return nfi_exceed(pp->task, place, "the source and its macros make too many tokens", NFI_MAX_TOKENS);
}

bool nfi_open_source(nfi_preprocessor *pp, const nfi_shader_source *source, nfi_place from) {
    const char *name = source->name ? source->name : "shader", *text = source->text ? source->text : "";
    name = nfi_intern(pp->names, name, strlen(name))->text;
    if (!from.file) from.file = name;
    for (size_t i = 0; i < pp->read_once.count; i++)
        if (pp->read_once.items[i] == name) return true;
    size_t size = source->size ? source->size : strlen(text);
    if (size > NFI_MAX_SOURCE_BYTES - pp->source_bytes)
        return nfi_exceed(pp->task, from, "the source has too many bytes", NFI_MAX_SOURCE_BYTES);
    pp->source_bytes += size;
    if (pp->file == pp->files + NFI_MAX_INCLUDE_DEPTH)
        return nfi_exceed(pp->task, from, "#include is nested too deeply", NFI_MAX_INCLUDE_DEPTH);
    nfi_open_file file = {.name = name, .outer_conditions = pp->condition_count};
    if (!nfi_lexer_open(&file.lexer, pp->names, &pp->scratch, name, text, size)) return false;
    pp->file = pp->file ? pp->file + 1 : pp->files;
    *pp->file = file;
    return true;
}

bool nfi_is_skipping(const nfi_preprocessor *pp) {
    return pp->condition_count && !pp->conditions[pp->condition_count - 1].is_active;
}
