// Lays out a figure's picture, and bakes the paint and the shade into it.
#include "loft.h"

#include "sheets.h"

// Shade is traced at every fourth pixel.
enum { SHADE_STEP = 4, SHADE_RAYS = 28, LABEL_WIDTH = 384, LABEL_HEIGHT = 96 };

// Sets each patch on the lowest stretch of what lies there already.
static bool try_packing(loft *lofts, size_t count, nf_size picture, float pixels_per_unit) {
    paint_sheet skyline = paint_create(picture.width, 1, (nf_color){0});
    bool fits = true;
    for (loft *l = lofts; fits && l < lofts + count; l++) {
        l->width = 3 + (uint32_t)nf_min(l->unrolled.x * pixels_per_unit, (float)picture.width - 8);
        l->height = 3 + (uint32_t)nf_min(l->unrolled.y * pixels_per_unit, (float)picture.height - 8);
        uint32_t width = l->width + 2 * PATCH_MARGIN, best_x = 0;
        float best = INFINITY;
        for (uint32_t x = 0; x + width <= picture.width; x++) {
            float top = 0;
            for (uint32_t i = x; i < x + width && top < best; i++) top = nf_max(top, skyline.pixels[i].r);
            if (top >= best) continue;
            best = top;
            best_x = x;
        }
        l->x = best_x + PATCH_MARGIN;
        l->y = (uint32_t)best + PATCH_MARGIN;
        uint32_t bottom = l->y + l->height + PATCH_MARGIN;
        for (uint32_t i = 0; i < width; i++) skyline.pixels[best_x + i].r = (float)bottom;
        fits = bottom <= picture.height;
    }
    paint_free(&skyline);
    return fits;
}

void atlas_pack(loft *lofts, size_t count, nf_size picture) {
    // Widest first. An insertion sort, because qsort's order for equals differs between systems.
    float area = 0;
    for (size_t i = 0; i < count; i++) {
        loft next = lofts[i];
        size_t slot = i;
        for (; slot > 0 && lofts[slot - 1].unrolled.x < next.unrolled.x; slot--)
            lofts[slot] = lofts[slot - 1];
        lofts[slot] = next;
        area += next.unrolled.x * next.unrolled.y;
    }
    float density = sqrtf((float)(picture.width * picture.height) / area);
    while (!try_packing(lofts, count, picture, density)) density *= 0.98f;
}

static loft_point in_figure(const loft *l, loft_point point) {
    return (loft_point){nf_vec3_transform_point(point.position, l->to_figure),
                        nf_vec3_transform_direction(point.normal, l->to_figure)};
}

// The share of the sky that a point sees, with near obstacles counting most.
static float openness(loft_point at, const figure *f, const nf_triangle_tree *solid, float reach) {
    static const float GOLDEN_ANGLE = 2.39996f;
    nf_vec3 n = at.normal, origin = nf_vec3_add_scaled(at.position, n, reach / 60);
    nf_vec3 u = nf_vec3_normalize(nf_vec3_cross(n, (nf_vec3){0.31f, 0.83f, 0.46f})), v = nf_vec3_cross(n, u);
    nf_vec2 heading = {1, 0}, step = {nf_cosf(GOLDEN_ANGLE), nf_sinf(GOLDEN_ANGLE)};
    float open = 0;
    for (uint32_t i = 0; i < SHADE_RAYS; i++) {
        float spread = ((float)i + 0.5f) / SHADE_RAYS, radius = sqrtf(spread);
        nf_vec3 way = nf_vec3_add_scaled(nf_vec3_scale(n, sqrtf(1 - spread)), u, radius * heading.x);
        way = nf_vec3_scale(nf_vec3_add_scaled(way, v, radius * heading.y), reach);
        nf_hit hit = nf_sweep_triangle_tree((nf_sweep){{origin}, way}, solid, NULL);
        float free_share = hit.found ? hit.fraction : 1;
        if (!f->floats && origin.y + way.y < 0)
            free_share = nf_min(free_share, 0.5f - 0.5f * origin.y / way.y);
        open += free_share;
        heading = (nf_vec2){heading.x * step.x - heading.y * step.y, heading.x * step.y + heading.y * step.x};
    }
    return open / SHADE_RAYS;
}

static paint_sheet trace_shade(const loft *l, const figure *f, const nf_triangle_tree *solid) {
    float reach = 0.08f * nf_vec3_length(nf_box_size(nf_triangle_tree_bounds(solid)));
    paint_sheet shade = paint_create(l->width / SHADE_STEP + 2, l->height / SHADE_STEP + 2, paint_grey(1));
    for (uint32_t y = 0; l->part.finish != GLOW && y < shade.height; y++)
        for (uint32_t x = 0; x < shade.width; x++) {
            nf_vec2 uv = {(float)x / (float)(shade.width - 1), (float)y / (float)(shade.height - 1)};
            loft_point at = in_figure(l, loft_sample(l, uv));
            float light = (0.42f + 0.66f * openness(at, f, solid, reach)) * (0.97f + 0.07f * at.normal.y);
            // Shadows are a little blue, as under an open sky.
            shade.pixels[y * shade.width + x] = (nf_color){light, light, nf_lerp(light, 1, 0.12f), 1};
        }
    paint_blur(&shade, 0.6f);
    return shade;
}

void atlas_bake(paint_sheet *sheet, const loft *l, const figure *f, const nf_triangle_tree *solid) {
    paint_sheet shade = trace_shade(l, f, solid);
    paint_sheet label = paint_create(LABEL_WIDTH, LABEL_HEIGHT, (nf_color){0});
    if (l->part.label)
        paint_text(&label, l->part.label, LABEL_WIDTH / 2.0f, LABEL_HEIGHT / 2.0f, LABEL_HEIGHT / 2.0f, 11,
                   &(paint_style){.fill = paint_grey(1)});
    float texel = nf_max(l->unrolled.x / (float)l->width, l->unrolled.y / (float)l->height);
    for (int32_t y = -PATCH_MARGIN; y < (int32_t)l->height + PATCH_MARGIN; y++)
        for (int32_t x = -PATCH_MARGIN; x < (int32_t)l->width + PATCH_MARGIN; x++) {
            nf_vec2 uv = {((float)x + 0.5f) / (float)l->width, ((float)y + 0.5f) / (float)l->height};
            nf_color paint = finish_paint(l, loft_sample(l, uv), texel, &label);
            nf_color light = sheet_sample(&shade, uv);
            *paint_at(sheet, (int32_t)l->x + x, (int32_t)l->y + y) =
                (nf_color){paint.r * light.r, paint.g * light.g, paint.b * light.b, 1};
        }
    paint_free(&label);
    paint_free(&shade);
}
