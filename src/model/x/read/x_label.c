// What an object can be referred to by: its name, its GUID or both.
#include "core/assert.h"
#include "model/x/read/x_reader.h"

#include <stdio.h>
#include <string.h>

enum { GUID_DIGITS = 32, GUID_TEXT_SIZE = GUID_DIGITS + sizeof "<---->" };

// False if there is none. One of all zeros is none.
static bool spell_guid(x_span guid, bool binary, char text[GUID_TEXT_SIZE]) {
    static const uint8_t binary_order[] = {3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15};
    NFI_ASSERT(!binary || guid.length <= sizeof binary_order);
    char digits[GUID_DIGITS + 1] = "";
    size_t count = 0;
    for (size_t i = 0; i < guid.length && count < GUID_DIGITS; i++) {
        if (binary)
            count += (size_t)snprintf(digits + count, sizeof "ff", "%02x", guid.bytes[binary_order[i]]);
        else if (guid.bytes[i] != '-' && guid.bytes[i] != ' ')
            digits[count++] = (char)nfi_ascii_lower(guid.bytes[i]);
    }
    if (!digits[strspn(digits, "0")]) return false;
    snprintf(text, GUID_TEXT_SIZE, "<%.8s-%.4s-%.4s-%.4s-%.12s>", digits, digits + 8, digits + 12,
             digits + 16, digits + 20);
    return true;
}

x_label nfi_x_keep_label(x_reader *reader, x_item item) {
    const char *name = nfi_x_keep_name(reader, item.name);
    x_label label = {.keys = {[X_KEY_BOTH] = "", [X_KEY_NAME] = name, [X_KEY_GUID] = ""}};
    char guid[GUID_TEXT_SIZE];
    if (!spell_guid(item.guid, reader->lexer.body.binary, guid)) return label;
    size_t size = strlen(name) + sizeof guid;
    char *both = nfi_x_take_scratch(reader, size, 1);
    if (!both) return label;
    snprintf(both, size, "%s%s", name, guid);
    label.keys[X_KEY_BOTH] = both;
    label.keys[X_KEY_GUID] = both + strlen(name);
    return label;
}

void nfi_x_register(x_reader *reader, nfi_name_table *table, x_label label, uint32_t value,
                    x_namesake_rule rule) {
    for (x_key key = 0; key < X_KEY_COUNT; key++) {
        const char *text = label.keys[key];
        if (!text[0]) continue;
        nfi_x_check_memory(reader, rule == X_FIRST_WINS ? nfi_name_table_add(table, text, value)
                                                        : nfi_name_table_set(table, text, value));
    }
}

uint32_t nfi_x_find(const nfi_name_table *table, x_label label) {
    uint32_t found = NF_MODEL_NONE;
    for (x_key key = 0; key < X_KEY_COUNT && found == NF_MODEL_NONE; key++)
        found = nfi_name_table_find(table, label.keys[key]);
    return found;
}

const char *nfi_x_label_text(x_label label) {
    return label.keys[X_KEY_NAME][0] ? label.keys[X_KEY_NAME] : label.keys[X_KEY_GUID];
}

uint32_t nfi_x_defer(x_reader *reader, x_label reference) {
    if (!nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->references, reference))) return NF_MODEL_NONE;
    return (uint32_t)reader->references.count - 1;
}
