// What the views from above, from inside and on the map mark alike: ornaments, hints and trails.
#include "view/view.h"

maze_span maze_span_within(const maze_grid *grid, maze_span span) {
    int32_t width = (int32_t)grid->width, height = (int32_t)grid->height;
    return (maze_span){span.left > 0 ? span.left : 0, span.top > 0 ? span.top : 0,
                       span.right < width ? span.right : width, span.bottom < height ? span.bottom : height};
}

uint32_t maze_scatter(const maze_scene *scene, int32_t x, int32_t y) {
    nf_random random =
        nf_random_seeded(scene->round->plan.recipe.seed + ((uint64_t)(uint32_t)y << 32 | (uint32_t)x));
    return (uint32_t)nf_random_bits(&random);
}

bool maze_has_ornament(const maze_scene *scene, int32_t x, int32_t y) {
    if (scene->round->plan.world == MAZE_NIGHT)
        return x % MAZE_LANTERN_SPACING == 0 && y % MAZE_LANTERN_SPACING == 0;
    return maze_scatter(scene, x, y) % 7 == 0;
}

float maze_landmark_size(const maze_scene *scene, int32_t x, int32_t y) {
    if (maze_contains(scene->grid, x, y)) return 0;
    uint32_t bits = maze_scatter(scene, x, y) >> 8;
    return bits % scene->look->landmark_cells
               ? 0
               : scene->look->landmark_size * (0.7f + 0.1f * (float)(bits >> 16 & 7));
}

float maze_hint_strength(const maze_scene *scene, uint32_t step) {
    float wave = 0.8f + 0.2f * nf_sinf(scene->seconds * 9 - (float)step);
    return wave * nf_min((float)scene->round->hint_ticks / 40, 1) *
           nf_min((float)(MAZE_HINT_CELLS + 1 - step) / 3, 1);
}

void maze_draw_arms(nf_canvas *canvas, nf_vec2 at, float zoom, uint32_t sides, float share, nf_color color) {
    if (!sides) return;
    float reach = zoom / 2, half = nf_max(share * reach, 1);
    float west = sides >> MAZE_WEST & 1 ? reach : half, east = sides >> MAZE_EAST & 1 ? reach : half;
    nf_canvas_rect(canvas, (nf_rect){at.x - west, at.y - half, west + east, 2 * half}, color);
    if (sides >> MAZE_NORTH & 1)
        nf_canvas_rect(canvas, (nf_rect){at.x - half, at.y - reach, 2 * half, reach - half}, color);
    if (sides >> MAZE_SOUTH & 1)
        nf_canvas_rect(canvas, (nf_rect){at.x - half, at.y + half, 2 * half, reach - half}, color);
}
