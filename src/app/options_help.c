#include "app/flags.h"

#include "core/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { HELP_COLUMN = 25 };

typedef struct {
    NFI_ARRAY(char) letters;
    bool failed;
} page;

NF_PRINTF(2, 3) static void put(page *out, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    out->failed |= !NFI_ARRAY_RESERVE(&out->letters, out->letters.count + length + 1);
    if (!out->failed) {
        vsnprintf(out->letters.items + out->letters.count, length + 1, format, again);
        out->letters.count += length;
    }
    va_end(again);
    va_end(arguments);
}

static void put_flag(page *out, const nf_flag *flag) {
    size_t start = out->letters.count;
    put(out, "  ");
    if (flag->letter) put(out, "-%c, ", flag->letter);
    put(out, "--%s", flag->name);
    if (nfi_flag_value_name(flag)) put(out, " %s", nfi_flag_value_name(flag));
    int gap = HELP_COLUMN - (int)(out->letters.count - start);
    bool fits = gap >= 2;
    put(out, "%s%*s%s\n", fits ? "" : "\n", fits ? gap : HELP_COLUMN, "", flag->help ? flag->help : "");
}

nf_bytes nf_options_help(const nf_options_desc *desc) {
    nfi_flag_list list;
    nf_options unused = {0};
    nfi_flag_list_fill(&list, desc, &unused);
    page out = {0};
    put(&out, "Usage: %s", desc->program);
    if (desc->operands) put(&out, " %s", desc->operands);
    put(&out, " [FLAGS]\n\n");
    if (desc->about) put(&out, "%s\n\n", desc->about);
    put(&out, "Flags:\n");
    for (size_t i = 0; i < list.count; i++) put_flag(&out, &list.all[i]);
    if (desc->notes) put(&out, "\n%s\n", desc->notes);
    if (!out.failed) return (nf_bytes){(uint8_t *)out.letters.items, out.letters.count};
    free(out.letters.items);
    return (nf_bytes){0};
}
