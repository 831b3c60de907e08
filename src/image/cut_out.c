#include "image/cut_out.h"

#include "core/error.h"
#include "image/mipmap.h"

#include <ninefold/scalar.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LEVELS = 16, FEW_TEXELS = 256, LEAST_SAMPLES = 4096, BINS = 64 };

typedef enum {
    TEXEL_INNER,  // It and its neighbours all pass, or all fail, so its plain alpha will do.
    TEXEL_EDGE,   // On an outline, which its share places smoothly.
    TEXEL_DETAIL, // Within a pattern too fine for the level, which only dithering can show.
} texel_kind;

// A level after the first, with the share of the first's texels under each of its own that pass.
typedef struct {
    nf_image image;
    float *shares;
} level;

static float share_at(const level *from, size_t index, nfi_alpha_test test) {
    return from->shares ? from->shares[index] : (float)(from->image.pixels[index].a >= test.reference);
}

// Colours are weighed by share, or the colour of the gaps, which is often black, would darken the bars.
static float share_under(const level *larger, nfi_mipmap_taps across, nfi_mipmap_taps down,
                         nfi_alpha_test test, nf_rgba *color) {
    double sum = 0, r = 0, g = 0, b = 0, total = (double)across.total * down.total;
    for (size_t y = 0; y < down.count; y++)
        for (size_t x = 0; x < across.count; x++) {
            size_t at = (down.first + y) * larger->image.width + across.first + x;
            double weight = (double)down.weights[y] * across.weights[x] * share_at(larger, at, test);
            nf_rgba texel = larger->image.pixels[at];
            sum += weight;
            r += weight * texel.r;
            g += weight * texel.g;
            b += weight * texel.b;
        }
    if (sum > 0 && sum < total)
        *color =
            (nf_rgba){(uint8_t)(r / sum + 0.5), (uint8_t)(g / sum + 0.5), (uint8_t)(b / sum + 0.5), color->a};
    return (float)(sum / total);
}

static void halve(const level *larger, const level *smaller, nfi_alpha_test test) {
    for (uint32_t y = 0, at = 0; y < smaller->image.height; y++) {
        nfi_mipmap_taps down = nfi_mipmap_taps_of(larger->image.height, y);
        for (uint32_t x = 0; x < smaller->image.width; x++, at++)
            smaller->shares[at] = share_under(larger, nfi_mipmap_taps_of(larger->image.width, x), down, test,
                                              &smaller->image.pixels[at]);
    }
}

static size_t at_most(size_t value, size_t limit) { return value < limit ? value : limit; }

// The filter mixes the gaps' colour into what passes beside them.
static void color_gaps(const level *larger, const nf_image *smaller) {
    for (size_t y = 0, at = 0; y < larger->image.height; y++)
        for (size_t x = 0; x < larger->image.width; x++, at++) {
            if (larger->shares[at] > 0) continue;
            nf_rgba near = smaller->pixels[at_most(y / 2, smaller->height - 1) * smaller->width +
                                           at_most(x / 2, smaller->width - 1)];
            near.a = larger->image.pixels[at].a;
            larger->image.pixels[at] = near;
        }
}

static size_t after(size_t place, size_t side) { return place + 1 < side ? place + 1 : 0; }
static size_t before(size_t place, size_t side) { return (place ? place : side) - 1; }

static texel_kind kind_of(const level *of, size_t x, size_t y) {
    size_t width = of->image.width, height = of->image.height;
    const size_t columns[] = {before(x, width), x, after(x, width)},
                 rows[] = {before(y, height), y, after(y, height)};
    float own = of->shares[y * width + x], low = own, high = own;
    for (size_t row = 0; row < NF_COUNT(rows); row++)
        for (size_t column = 0; column < NF_COUNT(columns); column++) {
            float share = of->shares[rows[row] * width + columns[column]];
            low = nf_min(low, share);
            high = nf_max(high, share);
        }
    if (high == 0 || low == 1) return TEXEL_INNER;
    return own == 0 || own == 1 || (low <= 0.3f && high >= 0.7f) ? TEXEL_EDGE : TEXEL_DETAIL;
}

// Floyd and Steinberg's error diffusion, among the details alone, so that a lone wire keeps all its share.
// Where a detail has none after it, the error travels on through other texels until it meets one.
static void dither(const level *of, const uint8_t *kinds, float *errors) {
    static const struct {
        int32_t across, down;
        float weight;
    } ways[] = {{1, 0, 7}, {-1, 1, 3}, {0, 1, 5}, {1, 1, 1}};
    int32_t width = (int32_t)of->image.width, height = (int32_t)of->image.height;
    for (int32_t y = 0, at = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++, at++) {
            float error = errors[at];
            if (kinds[at] == TEXEL_DETAIL) {
                float wanted = of->shares[at] + error;
                of->shares[at] = wanted >= 0.5f;
                error = wanted - of->shares[at];
            }
            if (error == 0) continue;
            float weights[NF_COUNT(ways)] = {0}, sum = 0;
            for (size_t i = 0; i < NF_COUNT(ways); i++) {
                int32_t to_x = x + ways[i].across, to_y = y + ways[i].down;
                if (to_x >= 0 && to_x < width && to_y < height && kinds[to_y * width + to_x] == TEXEL_DETAIL)
                    sum += weights[i] = ways[i].weight;
            }
            if (sum == 0 && at + 1 < width * height) errors[at + 1] += error;
            for (size_t i = 0; i < NF_COUNT(ways); i++)
                if (weights[i] > 0)
                    errors[at + ways[i].down * width + ways[i].across] += error * weights[i] / sum;
        }
}

typedef struct {
    float threshold; // The filtered value from which a point passes.
    double share;    // Of the level that then does.
} outline;

// The filter shrinks dots and rounds corners, so the threshold comes from a tally of filtered values.
static outline find_outline(const level *of, double wanted) {
    size_t width = of->image.width, height = of->image.height, each = LEAST_SAMPLES / (width * height) + 1;
    uint32_t tally[BINS + 1] = {0}, across = 0, down = 0;
    for (size_t y = 0; y < height; y++) {
        const float *top = of->shares + y * width, *bottom = of->shares + after(y, height) * width;
        for (size_t x = 0; x < width; x++)
            for (size_t i = 0, next = after(x, width); i < each; i++) {
                // Steps of the plastic number's inverse powers, which spread points evenly over a square.
                float u = (float)(across += 0xc13fa9a9U) * 0x1p-32f,
                      v = (float)(down += 0x91e10da5U) * 0x1p-32f;
                float value = nf_lerp(nf_lerp(top[x], top[next], u), nf_lerp(bottom[x], bottom[next], u), v);
                tally[(size_t)(nf_clamp(value, 0, 1) * BINS)]++;
            }
    }
    double samples = (double)(width * height * each), above = 0;
    uint32_t bin = BINS + 1;
    while (bin > BINS / 4 && (bin > 3 * BINS / 4 || above + tally[bin - 1] / 2.0 < wanted * samples))
        above += tally[--bin];
    return (outline){(float)bin / BINS, above / samples};
}

// Alpha runs straight through the reference at the threshold, as steeply as a byte has room for.
static void store_alpha(const level *of, const uint8_t *kinds, float threshold, nfi_alpha_test test) {
    float border = (float)test.reference - 0.5f;
    float slope = nf_min((UINT8_MAX - border) / (1 - threshold), border / threshold);
    for (size_t i = 0, count = (size_t)of->image.width * of->image.height; i < count; i++) {
        if (kinds[i] == TEXEL_INNER) continue;
        uint8_t *alpha = &of->image.pixels[i].a;
        float made = nf_clamp(border + (of->shares[i] - threshold) * slope + 0.5f, 0, UINT8_MAX);
        if (!test.blended || of->shares[i] < 1 || made > (float)*alpha) *alpha = (uint8_t)made;
    }
}

// False if the level is too small to hold its share. `kinds` and `errors` have room for its texels.
static bool settle_alpha(const level *of, nfi_alpha_test test, uint8_t *kinds, float *errors) {
    size_t width = of->image.width, count = width * of->image.height;
    // What passes has about twice the reference's alpha. If that is blended, more must pass to look as dense.
    float boost = test.blended ? nf_max(UINT8_MAX / (2.0f * (float)test.reference), 1) : 1;
    double wanted = 0;
    for (size_t i = 0; i < count; i++) wanted += of->shares[i] = nf_min(of->shares[i] * boost, 1);
    wanted /= (double)count;
    for (size_t y = 0; y < of->image.height; y++)
        for (size_t x = 0; x < width; x++) kinds[y * width + x] = (uint8_t)kind_of(of, x, y);
    memset(errors, 0, count * sizeof *errors);
    dither(of, kinds, errors);
    outline found = find_outline(of, wanted);
    store_alpha(of, kinds, found.threshold, test);
    return count > FEW_TEXELS || fabs(found.share - wanted) <= wanted / 4;
}

// `shares` has room for every level after the first.
static void remake_levels(nf_image *image, nfi_alpha_test test, float *shares, uint8_t *kinds,
                          float *errors) {
    level levels[MAX_LEVELS] = {{.image = nf_image_level(image, 0)}};
    uint32_t last = image->mipmap_count, kept = 0;
    for (uint32_t i = 1; i <= last; i++) {
        levels[i].image = nf_image_level(image, i);
        levels[i].shares = shares;
        shares += (size_t)levels[i].image.width * levels[i].image.height;
        halve(&levels[i - 1], &levels[i], test);
    }
    for (uint32_t i = last; i > 1; i--) color_gaps(&levels[i - 1], &levels[i].image);
    while (kept < last && settle_alpha(&levels[kept + 1], test, kinds, errors)) kept++;
    image->mipmap_count = kept;
}

nf_image nfi_cut_out_mipmaps(const nf_image *plain, nfi_alpha_test test, nf_error *err) {
    size_t all = nfi_mipmap_pixel_count(plain->width, plain->height, plain->mipmap_count);
    size_t later = all - (size_t)plain->width * plain->height;
    nf_image made = *plain;
    made.pixels = malloc(all * sizeof *made.pixels);
    float *shares = calloc(later, sizeof *shares), *errors = calloc(later, sizeof *errors);
    uint8_t *kinds = calloc(later, sizeof *kinds);
    if (made.pixels && shares && errors && kinds) {
        memcpy(made.pixels, plain->pixels, all * sizeof *made.pixels);
        remake_levels(&made, test, shares, kinds, errors);
    } else {
        nf_image_free(&made);
        nfi_fail_memory(err);
    }
    free(shares);
    free(errors);
    free(kinds);
    return made;
}
