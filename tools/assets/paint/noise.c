#include "paint.h"

#include <ninefold/random.h>

float paint_hash(int32_t x, int32_t y, uint32_t seed) {
    nf_random random =
        nf_random_seeded(((uint64_t)(uint32_t)x << 32 | (uint32_t)y) ^ seed * 0x9e3779b97f4a7c15U);
    return (float)(nf_random_bits(&random) >> 40) / (1 << 24);
}

static float lattice(int32_t x, int32_t y, int32_t across, int32_t down, uint32_t seed) {
    return paint_hash((x % across + across) % across, (y % down + down) % down, seed);
}

// Flat in its first two derivatives at both ends, so that relief lighting shows no grid.
static float ease(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

float paint_noise(nf_vec2 uv, int32_t across, int32_t down, uint32_t seed) {
    float x = uv.x * (float)across, y = uv.y * (float)down;
    int32_t column = (int32_t)floorf(x), row = (int32_t)floorf(y);
    float rows[2];
    for (int32_t i = 0; i < 2; i++)
        rows[i] = nf_lerp(lattice(column, row + i, across, down, seed),
                          lattice(column + 1, row + i, across, down, seed), ease(x - (float)column));
    return nf_lerp(rows[0], rows[1], ease(y - (float)row));
}

float paint_fbm(nf_vec2 uv, int32_t across, int32_t down, uint32_t octaves, uint32_t seed) {
    const nf_vec2 shift = {0.137f, 0.291f}; // Keeps the octaves' grids from lining up.
    float sum = 0, total = 0, weight = 1;
    for (uint32_t octave = 0; octave < octaves; octave++) {
        sum += weight * paint_noise(uv, across << octave, down << octave, seed * 31 + octave);
        total += weight;
        weight /= 2;
        uv = nf_vec2_add(uv, shift);
    }
    return octaves ? sum / total : 0;
}

paint_cell paint_cells(nf_vec2 uv, int32_t across, int32_t down, uint32_t seed) {
    const float scatter = 0.8f; // Any more, and the nearest point could lie beyond the nine cells.
    nf_vec2 here = {uv.x * (float)across, uv.y * (float)down}, offsets[9];
    paint_cell cell = {.centre = INFINITY, .border = INFINITY};
    int32_t nearest = 0;
    for (int32_t i = 0; i < 9; i++) {
        int32_t x = (int32_t)floorf(here.x) + i % 3 - 1, y = (int32_t)floorf(here.y) + i / 3 - 1;
        nf_vec2 point = {(float)x + 0.5f + scatter * (lattice(x, y, across, down, seed * 3) - 0.5f),
                         (float)y + 0.5f + scatter * (lattice(x, y, across, down, seed * 3 + 1) - 0.5f)};
        offsets[i] = nf_vec2_sub(point, here);
        if (nf_vec2_length(offsets[i]) >= cell.centre) continue;
        nearest = i;
        cell.centre = nf_vec2_length(offsets[i]);
        cell.shade = lattice(x, y, across, down, seed * 3 + 2);
    }
    for (int32_t i = 0; i < 9; i++) {
        if (i == nearest) continue;
        nf_vec2 apart = nf_vec2_sub(offsets[i], offsets[nearest]);
        nf_vec2 middle = nf_vec2_lerp(offsets[i], offsets[nearest], 0.5f);
        cell.border = nf_min(cell.border, nf_vec2_dot(middle, apart) / nf_vec2_length(apart));
    }
    return cell;
}
