#include "model/name_table.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 16 };

static uint8_t fold(const nfi_name_table *table, char c) {
    return table->ignore_case ? nfi_ascii_lower((uint8_t)c) : (uint8_t)c;
}

// FNV-1a, with the high half folded in because only the low bits choose the entry.
static uint32_t hash_name(const nfi_name_table *table, const char *name) {
    uint64_t hash = 0xcbf29ce484222325u;
    for (; *name; name++) hash = (hash ^ fold(table, *name)) * 0x100000001b3u;
    return (uint32_t)(hash ^ hash >> 32);
}

static bool same_name(const nfi_name_table *table, const char *a, const char *b) {
    for (; *a && fold(table, *a) == fold(table, *b); a++) b++;
    return !*a && !*b;
}

// The name's entry, or the free one where it belongs.
static nfi_name_entry *probe(const nfi_name_table *table, const char *name, uint32_t hash) {
    for (size_t i = hash;; i++) {
        nfi_name_entry *entry = &table->entries[i & (table->capacity - 1)];
        if (!entry->name || (entry->hash == hash && same_name(table, entry->name, name))) return entry;
    }
}

static bool grow(nfi_name_table *table) {
    nfi_name_table grown = *table;
    grown.capacity = table->capacity ? table->capacity * 2 : SMALLEST_CAPACITY;
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) return false;
    for (size_t i = 0; i < table->capacity; i++) {
        nfi_name_entry entry = table->entries[i];
        if (entry.name) *probe(&grown, entry.name, entry.hash) = entry;
    }
    free(table->entries);
    *table = grown;
    return true;
}

static bool put(nfi_name_table *table, const char *name, uint32_t value, bool replace) {
    if (table->count >= table->capacity / 2 && !grow(table)) return false;
    uint32_t hash = hash_name(table, name);
    nfi_name_entry *entry = probe(table, name, hash);
    if (entry->name && !replace) return true;
    if (!entry->name) table->count++;
    *entry = (nfi_name_entry){name, hash, value};
    return true;
}

bool nfi_name_table_add(nfi_name_table *table, const char *name, uint32_t value) {
    return put(table, name, value, false);
}

bool nfi_name_table_set(nfi_name_table *table, const char *name, uint32_t value) {
    return put(table, name, value, true);
}

uint32_t nfi_name_table_find(const nfi_name_table *table, const char *name) {
    if (!table->count) return NF_MODEL_NONE;
    const nfi_name_entry *entry = probe(table, name, hash_name(table, name));
    return entry->name ? entry->value : NF_MODEL_NONE;
}

void nfi_name_table_free(nfi_name_table *table) {
    free(table->entries);
    *table = (nfi_name_table){.ignore_case = table->ignore_case};
}

bool nfi_names_match(const char *a, const char *b) {
    return same_name(&(nfi_name_table){.ignore_case = true}, a, b);
}

bool nfi_name_has_ending(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return dot && nfi_names_match(dot, ending);
}
