#include <ninefold/core.h>

enum { REPLACEMENT = 0xFFFD, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CHARACTER = 0x10FFFF };

uint32_t nf_utf8_next(const char **text) {
    static const uint32_t least_of_length[] = {[2] = 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return REPLACEMENT;
    uint32_t length = 2;
    if (bytes[0] >= 0xE0) length = 3;
    if (bytes[0] >= 0xF0) length = 4;
    uint32_t character = bytes[0] & 0x7FU >> length;
    for (uint32_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return REPLACEMENT;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    if (character < least_of_length[length] || character > LAST_CHARACTER ||
        (character >= FIRST_SURROGATE && character <= LAST_SURROGATE))
        return REPLACEMENT;
    *text += length - 1;
    return character;
}
