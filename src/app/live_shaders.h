// What the loop does for shaders: it tells them the time and the mouse, and shows a mistake in a saved one.
#ifndef NFI_APP_LIVE_SHADERS_H
#define NFI_APP_LIVE_SHADERS_H

#include <ninefold/app.h>
#include <ninefold/canvas.h>

// All zero is ready for use.
typedef struct {
    nf_vec4 date;
    double date_read_at; // On the engine's clock.
    nf_canvas *canvas;   // Made at the first mistake.
    nf_error logged;
} nfi_live_shaders;

void nfi_live_shaders_begin_frame(nfi_live_shaders *live, const nf_frame *frame);
// Call it last before the picture is presented. False if memory runs out.
bool nfi_live_shaders_end_frame(nfi_live_shaders *live, const nf_frame *frame, nf_error *err);
// Before the device closes.
void nfi_live_shaders_free(nfi_live_shaders *live);

#endif
