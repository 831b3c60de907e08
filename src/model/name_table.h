// Finds the number that goes with a name, in constant time.
#ifndef NFI_MODEL_NAME_TABLE_H
#define NFI_MODEL_NAME_TABLE_H

#include <ninefold/model.h>

typedef struct {
    const char *name; // NULL while the entry is free.
    uint32_t hash, value;
} nfi_name_entry;

// All zero is an empty table. It borrows its names.
typedef struct {
    nfi_name_entry *entries;
    size_t count, capacity;
    bool ignore_case; // Of ASCII letters.
} nfi_name_table;

// A name that is there already keeps its value. False if memory runs out.
bool nfi_name_table_add(nfi_name_table *table, const char *name, uint32_t value);
// As nfi_name_table_add, but the new value wins.
bool nfi_name_table_set(nfi_name_table *table, const char *name, uint32_t value);
// NF_MODEL_NONE if it is not there.
uint32_t nfi_name_table_find(const nfi_name_table *table, const char *name);
void nfi_name_table_free(nfi_name_table *table);

// Whether two names are the same but for the case of ASCII letters.
bool nfi_names_match(const char *a, const char *b);
// Likewise for what a file's name has from its last dot on.
bool nfi_name_has_ending(const char *name, const char *ending);

// Whatever the locale, as tolower is not.
static inline uint8_t nfi_ascii_lower(uint8_t c) {
    return c >= 'A' && c <= 'Z' ? (uint8_t)(c + 'a' - 'A') : c;
}

#endif
