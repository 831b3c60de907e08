// Anti-aliasing: where the brightness jumps, a pixel is blurred along the edge and not across it.
// docs/drawing.md defines the filter.
#include "colors.h"
#include "kernels.h"

enum { LUMA_ONE = 4 * 255, LONGEST_REACH = 8, RUN = 512 };

// Red, twice green, and blue.
INLINE ints luma_of(ints pixels) {
    return dot_shorts(dot_bytes(pixels, splat_int(0x00010201)), splat_shorts(1, 1));
}

typedef struct {
    ints north_west, north_east, south_west, south_east, middle;
} lumas;

INLINE ints darkest(lumas l) {
    return ints_least(
        ints_least(ints_least(l.north_west, l.north_east), ints_least(l.south_west, l.south_east)), l.middle);
}
INLINE ints brightest(lumas l) {
    return ints_most(ints_most(ints_most(l.north_west, l.north_east), ints_most(l.south_west, l.south_east)),
                     l.middle);
}

INLINE lane_mask is_edge(lumas l) {
    ints range = brightest(l) - darkest(l);
    return not_negative((range - (LUMA_ONE + 23) / 24) | ((range << 3) - brightest(l)));
}

// The part of the target that is filtered. No tap reaches past it.
typedef struct {
    const uint32_t *pixels;
    int32_t width, height, stride;
} picture;

// Each lane's pixel, and the three to its right.
INLINE quads pixels_from(picture from, ints x, ints y) {
    alignas(64) uint32_t offsets[LANES];
    store_ints(offsets, x + dot_shorts((shorts)y, (shorts)splat_int(from.stride)));
    return load_quads(from.pixels, sizeof *from.pixels, offsets, 1);
}

INLINE colors tap(picture from, floats x, floats y) {
    ints across = to_ints(clamp(x, 0, (float)(from.width - 1)) * SW_TEXEL_STEPS + 0.5f);
    ints down = to_ints(clamp(y, 0, (float)(from.height - 1)) * SW_TEXEL_STEPS + 0.5f);
    quads above = pixels_from(from, across >> 7, down >> 7);
    quads under = pixels_from(from, across >> 7, ints_least((down >> 7) + 1, splat_int(from.height - 1)));
    shorts share = (low_halves(across) & 127) << 8;
    return mix_colors(mix_colors(unpack_pixels(above.word[0]), unpack_pixels(above.word[1]), share),
                      mix_colors(unpack_pixels(under.word[0]), unpack_pixels(under.word[1]), share),
                      (low_halves(down) & 127) << 8);
}

INLINE colors mean(colors a, colors b) { return mix_colors(a, b, splat_shorts(1 << 14, 1 << 14)); }

INLINE ints smooth_pixels(picture from, ints x, ints y) {
    ints west = ints_most(x - 1, splat_int(0)), north = ints_most(y - 1, splat_int(0));
    ints south = ints_least(y + 1, splat_int(from.height - 1));
    ints to_east = ints_least(x + 1, splat_int(from.width - 1)) - west,
         middle = pixels_from(from, x, y).word[0];
    lane_mask two = ints_equal(to_east, splat_int(2)), one = ints_equal(to_east, splat_int(1));
    quads above = pixels_from(from, west, north), under = pixels_from(from, west, south);
    lumas l = {luma_of(above.word[0]),
               luma_of(pick(two, above.word[2], pick(one, above.word[1], above.word[0]))),
               luma_of(under.word[0]),
               luma_of(pick(two, under.word[2], pick(one, under.word[1], under.word[0]))), luma_of(middle)};

    floats along_x = to_floats((l.south_west + l.south_east) - (l.north_west + l.north_east));
    floats along_y = to_floats((l.north_west + l.south_west) - (l.north_east + l.south_east));
    floats damping = most(to_floats(l.north_west + l.north_east + l.south_west + l.south_east) * (1.0f / 32),
                          splat(LUMA_ONE / 128.0f));
    floats scale = 1 / (least(absolute(along_x), absolute(along_y)) + damping);
    along_x = clamp(along_x * scale, -LONGEST_REACH, LONGEST_REACH) * 0.5f;
    along_y = clamp(along_y * scale, -LONGEST_REACH, LONGEST_REACH) * 0.5f;

    floats at_x = to_floats(x), at_y = to_floats(y), near_x = along_x * (1.0f / 3),
           near_y = along_y * (1.0f / 3);
    colors narrow = mean(tap(from, at_x - near_x, at_y - near_y), tap(from, at_x + near_x, at_y + near_y));
    ints wide = pack_pixels(mean(
        narrow, mean(tap(from, at_x - along_x, at_y - along_y), tap(from, at_x + along_x, at_y + along_y))));
    lane_mask strays = negative((luma_of(wide) - darkest(l)) | (brightest(l) - luma_of(wide)));
    return pick(is_edge(l), pick(strays, pack_pixels(narrow), wide), middle);
}

// The pixels that may lie on an edge, as rows times 2^16 plus columns. They are few, so they are
// gathered into full vectors before the costly part.
typedef struct {
    uint32_t places[RUN + 2 * LANES];
    uint32_t count;
} suspects;

static void smooth_suspects(picture from, uint32_t *to, suspects *list) {
    store_ints(list->places + list->count, splat_word(list->count ? list->places[0] : 0));
    for (uint32_t i = 0; i < list->count; i += LANES) {
        ints places = load_ints(list->places + i), x = places & 0xffff, y = places >> 16;
        ints pixels = smooth_pixels(from, x, y), offsets = x + y * from.stride;
        for (uint32_t lane = 0; lane < LANES; lane++) to[offsets[lane]] = (uint32_t)pixels[lane];
    }
    list->count = 0;
}

void KERNEL(smooth_rows)(const sw_texture *from, uint32_t *to, nf_region area, sw_rows rows) {
    size_t width = area.width, stride = from->base.size.width,
           corner = (size_t)area.y * stride + (size_t)area.x;
    picture whole = {from->pixels + corner, (int32_t)area.width, (int32_t)area.height, from->widths[0]};
    to += corner;
    suspects list;
    list.count = 0;
    for (uint32_t y = rows.first; y < rows.end; y++) {
        const uint32_t *row = whole.pixels + y * stride, *above = y ? row - stride : row;
        const uint32_t *under = (int32_t)y + 1 < whole.height ? row + stride : row;
        memcpy(to + y * stride, row, width * sizeof *row);
        list.places[list.count++] = y << 16;
        for (uint32_t x = 1; x < width; x += LANES) {
            lumas l = {luma_of(load_ints(above + x - 1)), luma_of(load_ints(above + x + 1)),
                       luma_of(load_ints(under + x - 1)), luma_of(load_ints(under + x + 1)),
                       luma_of(load_ints(row + x))};
            // The first and last columns have no neighbour on one side, and are judged later.
            ints columns = lane_numbers() + (int32_t)x;
            lane_mask suspect = either(is_edge(l), ints_equal(columns, splat_int(whole.width - 1)));
            list.count += compress(list.places + list.count, columns | (int32_t)(y << 16),
                                   both(suspect, first_lanes((uint32_t)width - x)));
            if (list.count >= RUN) smooth_suspects(whole, to, &list);
        }
    }
    smooth_suspects(whole, to, &list);
}
