#include "shader/tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *text;
    uint32_t binding;
} PUNCTUATION[TOKEN_KIND_COUNT] = {[TOKEN_END] = {"the end"},
                                   [TOKEN_NEWLINE] = {"the end of the line"},
#define X(name, spelling, binding) [TOKEN_##name] = {spelling, binding},
                                   NFI_PUNCTUATION(X)
#undef X
};

const char *nfi_punctuation_text(nfi_token_kind kind) { return PUNCTUATION[kind].text; }
const char *nfi_token_text(const nfi_token *token) {
    return token->name ? token->name->text : PUNCTUATION[token->kind].text;
}
uint32_t nfi_binding_power(nfi_token_kind kind) { return PUNCTUATION[kind].binding; }

static bool grow(nfi_names *names) {
    uint32_t capacity = names->capacity ? names->capacity * 2 : 1024;
    nfi_name **slots = calloc(capacity, sizeof(nfi_name *));
    if (!slots) return nfi_out_of_memory(names->task);
    for (uint32_t i = 0; i < names->capacity; i++) {
        if (!names->slots[i]) continue;
        uint32_t at = names->slots[i]->hash & (capacity - 1);
        while (slots[at]) at = (at + 1) & (capacity - 1);
        slots[at] = names->slots[i];
    }
    free(names->slots);
    names->slots = slots;
    names->capacity = capacity;
    return true;
}

nfi_name *nfi_intern(nfi_names *names, const char *text, size_t length) {
    names->spare.text = "";
    if (names->count * 2 >= names->capacity && !grow(names)) return &names->spare;
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619u;
    hash ^= hash >> 15;
    uint32_t at = hash & (names->capacity - 1);
    for (; names->slots[at]; at = (at + 1) & (names->capacity - 1)) {
        nfi_name *name = names->slots[at];
        if (name->hash == hash && name->length == length && memcmp(name->text, text, length) == 0)
            return name;
    }
    nfi_name *name = nfi_take(names->task, 1, sizeof *name + length + 1);
    if (!name) return &names->spare;
    *name = (nfi_name){.text = memcpy(name + 1, text, length), .length = (uint32_t)length, .hash = hash};
    names->count++;
    return names->slots[at] = name;
}

void nfi_names_free(nfi_names *names) { free(names->slots); }

static uint32_t digit_value(char c) {
    if (c >= '0' && c <= '9') return (uint32_t)(c - '0');
    if ((c | 32) >= 'a' && (c | 32) <= 'f') return (uint32_t)((c | 32) - 'a' + 10);
    return 16;
}

bool nfi_read_integer(const char *text, uint32_t *value, bool *is_unsigned) {
    uint32_t radix = text[0] == '0' ? 8 : 10;
    if (text[0] == '0' && (text[1] | 32) == 'x') {
        radix = 16;
        text += 2;
    }
    if (digit_value(*text) >= radix) return false;
    uint64_t sum = 0;
    for (; digit_value(*text) < radix; text++) {
        sum = sum * radix + digit_value(*text);
        if (sum > UINT32_MAX) return false;
    }
    *value = (uint32_t)sum;
    *is_unsigned = (*text | 32) == 'u';
    return !text[*is_unsigned];
}

bool nfi_read_float(const char *text, float *value) {
    // strtof gets the digits without the point, because the locale decides what it takes for one.
    char plain[NFI_MAX_NAME_BYTES + 16];
    size_t count = 0;
    int exponent = 0;
    bool has_point = false, has_exponent = false;
    for (; count < NFI_MAX_NAME_BYTES && (digit_value(*text) < 10 || (*text == '.' && !has_point)); text++) {
        if (*text == '.') {
            has_point = true;
            continue;
        }
        plain[count++] = *text;
        exponent -= has_point;
    }
    if ((*text | 32) == 'e') {
        has_exponent = true;
        int sign = text[1] == '-' ? -1 : 1, written = 0;
        text += text[1] == '-' || text[1] == '+' ? 2 : 1;
        if (digit_value(*text) >= 10) return false;
        for (; digit_value(*text) < 10; text++)
            if (written < 10000) written = written * 10 + *text - '0';
        exponent += sign * written;
    }
    if ((*text | 32) == 'f') text++;
    if (*text || !count || (!has_point && !has_exponent)) return false;
    snprintf(plain + count, sizeof plain - count, "e%d", exponent);
    *value = strtof(plain, NULL);
    return true;
}
