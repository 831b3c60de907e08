// Changes to a whole sheet that look at each pixel's neighbours.
#include "paint.h"

// `weights` is a row with the weight for each distance in red.
static void blur_along(paint_sheet *sheet, const paint_sheet *weights, int32_t step_x, int32_t step_y) {
    paint_sheet source = paint_copy(sheet);
    int32_t reach = (int32_t)weights->width - 1;
    for (int32_t y = 0; y < (int32_t)sheet->height; y++) {
        for (int32_t x = 0; x < (int32_t)sheet->width; x++) {
            nf_color sum = {0};
            float total = 0;
            for (int32_t i = -reach; i <= reach; i++) {
                nf_color c = *paint_at(&source, x + i * step_x, y + i * step_y);
                float weight = weights->pixels[i < 0 ? -i : i].r, share = weight * c.a;
                sum =
                    (nf_color){sum.r + c.r * share, sum.g + c.g * share, sum.b + c.b * share, sum.a + share};
                total += weight;
            }
            *paint_at(sheet, x, y) = paint_alpha(paint_scale(sum, sum.a > 0 ? 1 / sum.a : 0), sum.a / total);
        }
    }
    paint_free(&source);
}

void paint_blur(paint_sheet *sheet, float sigma) {
    if (sigma <= 0) return;
    paint_sheet weights = paint_create((uint32_t)ceilf(3 * sigma) + 1, 1, (nf_color){0});
    for (uint32_t i = 0; i < weights.width; i++)
        weights.pixels[i].r = nf_expf(-(float)(i * i) / (2 * sigma * sigma));
    blur_along(sheet, &weights, 1, 0);
    blur_along(sheet, &weights, 0, 1);
    paint_free(&weights);
}

static float highlight(nf_vec3 normal, nf_vec3 halfway) {
    float level = nf_max(nf_vec3_dot(normal, halfway), 0);
    for (uint32_t i = 0; i < 5; i++) level *= level;
    return level;
}

void paint_relief(paint_sheet *sheet, const paint_sheet *heights, float depth, float gloss) {
    const float ambient = 0.35f;
    const nf_vec3 up = {0, 0, 1}, light = nf_vec3_normalize((nf_vec3){-0.45f, -0.6f, 0.66f});
    const nf_vec3 halfway = nf_vec3_normalize(nf_vec3_add(light, up));
    for (int32_t y = 0; y < (int32_t)sheet->height; y++) {
        for (int32_t x = 0; x < (int32_t)sheet->width; x++) {
            nf_vec3 normal = nf_vec3_normalize(
                (nf_vec3){depth * (paint_at(heights, x - 1, y)->r - paint_at(heights, x + 1, y)->r),
                          depth * (paint_at(heights, x, y - 1)->r - paint_at(heights, x, y + 1)->r), 2});
            float lit = nf_lerp(nf_max(nf_vec3_dot(normal, light), 0) / light.z, 1, ambient);
            float shine = gloss * nf_max(highlight(normal, halfway) - highlight(up, halfway), 0);
            nf_color *pixel = paint_at(sheet, x, y);
            *pixel = nf_color_lerp(paint_scale(*pixel, lit), paint_alpha(paint_grey(1), pixel->a), shine);
        }
    }
}
