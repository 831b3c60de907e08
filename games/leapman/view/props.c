// The small pictures that all parts of the view draw.
#include "stage.h"

nf_rect leap_prop_source(leap_prop prop) {
    // The commonest props are small, and their clear margins need not be drawn.
    bool small = prop <= LEAP_PROP_HEART || prop == LEAP_PROP_CHIP || prop == LEAP_PROP_ARROW;
    float texels = small ? LEAP_SMALL_PROP_SIZE : LEAP_PROP_SIZE, margin = (LEAP_PROP_SIZE - texels) / 2;
    uint32_t column = prop % LEAP_PROP_COLUMNS, row = prop / LEAP_PROP_COLUMNS;
    return (nf_rect){(float)column * LEAP_PROP_SIZE + margin, (float)row * LEAP_PROP_SIZE + margin, texels,
                     texels};
}

void leap_draw_prop(const leap_stage *stage, leap_prop prop, nf_vec2 at, float scale, float radians,
                    nf_color tint) {
    nf_rect source = leap_prop_source(prop);
    float side = scale * source.width / LEAP_DETAIL;
    nf_canvas_sprite(stage->canvas, &(nf_sprite){.sheet = stage->view->assets.props,
                                                 .source = source,
                                                 .position = at,
                                                 .extent = nf_given_xy(side, side),
                                                 .pivot = {0.5f, 0.5f},
                                                 .radians = radians,
                                                 .tint = tint});
}
