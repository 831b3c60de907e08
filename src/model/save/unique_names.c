// Names that a format can hold.
#include "model/save/save.h"

#include <stdio.h>
#include <string.h>

void nfi_save_warn_renamed(nfi_save *save, const char *kind, const char *name, const char *new_name) {
    enum { MOST_NAMED = 20 };
    if (!name[0] || save->out_of_memory || strcmp(name, new_name) == 0) return;
    // A skeleton can have hundreds of such names, but programs ask for each clip by its own.
    uint32_t place = strcmp(kind, "Clip") == 0 ? 0 : save->renamed_count++;
    if (place < MOST_NAMED)
        nf_warn(save->desc->log, save->desc->path, 0,
                "%c%s \"%s\" is renamed \"%s\", as the name is taken or the format cannot hold it",
                nfi_ascii_lower((uint8_t)kind[0]), kind + 1, name, new_name);
    if (place == MOST_NAMED) nf_warn(save->desc->log, save->desc->path, 0, "more is renamed likewise");
}

const char *nfi_save_plain_name(nfi_save *save, const char *name, const char *also) {
    char *plain = NFI_SAVE_NEW(save, char, 2 * strlen(name) + 1), *end = plain;
    if (!plain) return "";
    for (; *name; name++) {
        uint8_t c = (uint8_t)*name, lower = nfi_ascii_lower(c);
        if (c > 127)
            end += snprintf(end, sizeof "FF", "%02X", c);
        else
            *end++ = (lower >= 'a' && lower <= 'z') || (c >= '0' && c <= '9') || c == '-' || strchr(also, c)
                         ? *name
                         : '_';
    }
    return plain;
}

const char *nfi_save_unique_name(nfi_save *save, nfi_name_table *taken, const char *stem,
                                 const char *ending) {
    size_t size = strlen(stem) + sizeof "_4294967295" + strlen(ending);
    char *wanted = NFI_SAVE_NEW(save, char, size), *name = wanted;
    if (!wanted) return "";
    snprintf(wanted, size, "%s%s", stem, ending);
    // A name's value is the last number that it was given, so that many of one name take no longer each.
    uint32_t number = nfi_name_table_find(taken, wanted);
    if (number != NF_MODEL_NONE) {
        name = NFI_SAVE_NEW(save, char, size);
        if (!name) return "";
        do snprintf(name, size, "%s_%u%s", stem, ++number, ending);
        while (nfi_name_table_find(taken, name) != NF_MODEL_NONE);
        if (!nfi_name_table_set(taken, wanted, number)) save->out_of_memory = true;
    }
    if (!nfi_name_table_add(taken, name, 1)) save->out_of_memory = true;
    return name;
}
