#include "block_font.h"

#include <string.h>

enum { EM = 1000, MARGIN = 100, SIDE = 800, ON_CURVE_TWICE = 0x0101, UNICODE = 4 };

// The tables of the OpenType specification, as 16-bit words. Glyph 0 is empty, and glyph 1 is the block.
// clang-format off
static const uint16_t CMAP[] = {0, 1, 0, UNICODE, 0, 12,
    13, 0, 0, 16 + 3 * 12, 0, 0, 0, 3, // Format 13, which maps ranges to one glyph.
    0, 'Q', 0, 'Q', 0, 1,
    0, 0x3000, 0, 0x9fff, 0, 1,
    0, 0xff01, 0, 0xff5e, 0, 1};
static const uint16_t GLYF[] = {1, MARGIN, 0, MARGIN + SIDE, SIDE, 3, 0, ON_CURVE_TWICE, ON_CURVE_TWICE,
    MARGIN, 0, SIDE, 0, // Steps in x, then in y.
    0, SIDE, 0, (uint16_t)-SIDE};
static const uint16_t HEAD[27] = {1, [6] = 0x5f0f, 0x3cf5, 0, EM, [20] = EM, EM};
static const uint16_t HHEA[18] = {1, 0, 900, (uint16_t)-200, 0, EM, [17] = 2};
static const uint16_t HMTX[] = {EM, 0, EM, MARGIN};
static const uint16_t LOCA[] = {0, 0, NF_COUNT(GLYF)};
static const uint16_t MAXP[16] = {1, 0, 2, 4, 1, [7] = 2};
static const uint16_t NAME[] = {0, 1, 18, 3, 1, 0x409, 1, 12, 0, 'B', 'l', 'o', 'c', 'k', 's'};
// clang-format on

static void put_word(uint8_t *at, size_t value) {
    at[0] = (uint8_t)(value >> 8);
    at[1] = (uint8_t)value;
}

test_path block_font_write(void) {
    static const struct {
        const char *tag;
        const uint16_t *words;
        size_t size;
    } tables[] = {{"cmap", CMAP, sizeof CMAP}, {"glyf", GLYF, sizeof GLYF}, {"head", HEAD, sizeof HEAD},
                  {"hhea", HHEA, sizeof HHEA}, {"hmtx", HMTX, sizeof HMTX}, {"loca", LOCA, sizeof LOCA},
                  {"maxp", MAXP, sizeof MAXP}, {"name", NAME, sizeof NAME}};
    uint8_t file[512] = {0, 1, 0, 0, 0, NF_COUNT(tables)};
    size_t size = 12 + 16 * NF_COUNT(tables);
    for (size_t i = 0; i < NF_COUNT(tables); i++) {
        uint8_t *entry = file + 12 + 16 * i;
        memcpy(entry, tables[i].tag, 4);
        put_word(entry + 10, size);
        put_word(entry + 14, tables[i].size);
        for (size_t word = 0; word < tables[i].size / 2; word++)
            put_word(file + size + 2 * word, tables[i].words[word]);
        size += (tables[i].size + 3) / 4 * 4;
    }
    return scratch_file("blocks.ttf", file, size);
}
