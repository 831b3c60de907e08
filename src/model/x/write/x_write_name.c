// Names that every reader of .x takes.
#include "model/x/write/x_writer.h"

#include <stdio.h>
#include <string.h>

static bool is_reserved(const char *name) {
    static const char *const words[] = {
        "array",  "binary", "binary_resource", "char",  "cstring",   "double",  "dword", "float", "sdword",
        "string", "sword",  "template",        "uchar", "ulonglong", "unicode", "void",  "word"};
    for (size_t i = 0; i < NF_COUNT(words); i++)
        if (nfi_names_match(words[i], name)) return true;
    return false;
}

const char *nfi_x_name(nfi_x_writer *w, nfi_name_table *taken, const char *name, const char *kind) {
    const char *plain = name[0] ? nfi_save_plain_name(w->save, name, "") : kind;
    uint8_t first = nfi_ascii_lower((uint8_t)plain[0]);
    if (first < 'a' || first > 'z' || is_reserved(plain)) {
        size_t size = strlen(kind) + strlen(plain) + sizeof "_";
        char *prefixed = NFI_SAVE_NEW(w->save, char, size);
        if (!prefixed) return "";
        snprintf(prefixed, size, "%s_%s", kind, plain);
        plain = prefixed;
    }
    if (taken) plain = nfi_save_unique_name(w->save, taken, plain, "");
    nfi_save_warn_renamed(w->save, kind, name, plain);
    return plain;
}
