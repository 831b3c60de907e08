// Finds the pixels that each sprite covers, and whether its texels can simply be copied to them.
#include "bins.h"

typedef struct {
    int32_t first, end; // Pixels.
    int32_t shift;      // If aligned: a pixel plus this is its texel.
    bool aligned;
} span;

static int32_t pixel_from(float place) {
    // Made positive first, so that the conversion rounds down.
    double inside = nf_clamp(place, SW_GUARD_LOW, SW_GUARD_HIGH) - (double)SW_GUARD_LOW;
    return SW_PIXEL_FROM((int32_t)(inside * SW_SUBPIXELS + 0.5)) + SW_GUARD_LOW;
}

static inline span find_span(float start, float size, float from, float to, int32_t texels, bool filtered) {
    span found = {pixel_from(start), pixel_from(start + size)};
    // Where the first pixel's centre falls in the texture, and how far the last one's drifts from 1 : 1.
    float texel = from * (float)texels + ((float)found.first + 0.5f - start);
    float drift = fabsf((to - from) * (float)texels - size);
    int32_t whole = (int32_t)nf_clamp(texel, -1, NF_MAX_IMAGE_SIDE);
    float off_centre = fabsf(texel - (float)whole - 0.5f);
    found.shift = whole - found.first;
    found.aligned = off_centre + drift <= (filtered ? 0.5f / SW_TEXEL_STEPS : 0.5f) && whole >= 0 &&
                    found.end + found.shift <= texels;
    return found;
}

void nfi_sw_bin_sprites(sw_worker *worker) {
    const sw_job *job = &worker->frame->jobs[worker->job];
    const sw_draw *draw = &worker->frame->draws[job->draw];
    const sw_texture *texture = draw->samplers[0].texture;
    int32_t width = texture ? texture->widths[0] : 1, height = texture ? texture->heights[0] : 1;
    bool filtered = draw->samplers[0].filter != NF_FILTER_POINT;
    float left = (float)draw->view->viewport.x, top = (float)draw->view->viewport.y;
    for (uint32_t i = job->first; i < job->first + job->count; i++) {
        const nf_sprite_quad *quad = &draw->sprites[i];
        if (!isfinite(quad->x + quad->y + quad->width + quad->height)) continue;
        span across = find_span(quad->x + left, quad->width, quad->u0, quad->u1, width, filtered);
        span down = find_span(quad->y + top, quad->height, quad->v0, quad->v1, height, filtered);
        sw_bounds pixels = {across.first, down.first, across.end, down.end};
        if (!sw_bounds_limit(&pixels, draw->clip)) continue;
        bool aligned = texture && !draw->in_floats && across.aligned && down.aligned;
        sw_cell cell = {.sprite = {(uint16_t)(pixels.left | (aligned ? SW_SPRITE_ALIGNED : 0)),
                                   (uint16_t)pixels.right, (uint16_t)pixels.top, (uint16_t)pixels.bottom,
                                   aligned ? (uint32_t)(down.shift * width + across.shift) : i,
                                   sw_pack_pixel(quad->color)}};
        sw_bin_add(worker, cell, sw_tiles_of(pixels));
    }
}
