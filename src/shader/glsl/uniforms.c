// Declares the uniforms. Those outside any block go into one too, where the linker laid them out: a driver
// need have room for only a quarter as many outside.
#include "shader/glsl/writer.h"

#include "shader/link/std140.h"

// Each stage has a block of its own over the one buffer, since it may not know the other's structs.
const char *nfi_glsl_loose_block(nfi_stage stage) {
    return stage == NFI_STAGE_VERTEX ? "_VertexUniforms" : "_FragmentUniforms";
}

// The one that the stage uses which lies first from `word` on.
static const nfi_variable *next_loose(const nfi_writer *w, uint32_t word) {
    const nfi_variable *found = NULL;
    for (const nfi_variable *each = w->shader->globals; each; each = each->next) {
        if (!each->is_used || !nfi_is_in_loose_block(each)) continue;
        uint32_t own = w->bindings[each->number].word;
        if (own >= word && (!found || own < w->bindings[found->number].word)) found = each;
    }
    return found;
}

static void print_padding(nfi_writer *w, uint32_t from, uint32_t to) {
    while (from < to) {
        uint32_t vectors = from % 4 ? 0 : (to - from) / 4;
        nfi_print(w, "\n  %s _gap%u", vectors ? "vec4" : "float", from);
        if (vectors) nfi_print(w, "[%u]", vectors);
        nfi_print(w, ";");
        from += vectors ? 4 * vectors : 1;
    }
}

static void print_loose_block(nfi_writer *w) {
    if (!next_loose(w, 0)) return;
    nfi_print(w, "\nlayout(std140) uniform %s {", nfi_glsl_loose_block(w->shader->stage));
    uint32_t end = 0;
    for (const nfi_variable *each; (each = next_loose(w, end));) {
        uint32_t word = w->bindings[each->number].word;
        print_padding(w, end, word);
        nfi_print(w, "\n  ");
        nfi_print_type(w, each->type);
        nfi_print(w, " %s;", nfi_glsl_name(each->name).text);
        end = word + nfi_std140_size(each->type, false);
    }
    nfi_print(w, "\n} %s;", nfi_loose_instance(w));
}

static void print_block(nfi_writer *w, const nfi_variable *variable) {
    nfi_print(w, "\nlayout(std140) uniform %s ", nfi_glsl_name(variable->type.structure->name).text);
    nfi_print_members(w, variable->type.structure);
    if (variable->name[0]) nfi_print(w, " %s", nfi_glsl_name(variable->name).text);
    if (variable->type.length) nfi_print(w, "[%u]", variable->type.length);
    nfi_print(w, ";");
}

void nfi_print_uniforms(nfi_writer *w) {
    print_loose_block(w);
    for (const nfi_variable *each = w->shader->globals; each; each = each->next) {
        if (each->storage != STORAGE_UNIFORM || !each->is_used || nfi_is_in_loose_block(each)) continue;
        if (nfi_is_block(each)) {
            print_block(w, each);
            continue;
        }
        nfi_print(w, "\nuniform ");
        nfi_print_type(w, each->type);
        nfi_print(w, " %s;", nfi_glsl_name(each->name).text);
    }
}
