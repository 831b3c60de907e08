// Records a draw's program: chooses its code, and works out all that needs only uniforms.
#ifndef NFI_RENDER_SOFTWARE_RECORD_SHADING_H
#define NFI_RENDER_SOFTWARE_RECORD_SHADING_H

#include "software.h"

// Sets all of the draw but its geometry and transforms. False on failure, which is kept for `present`.
bool nfi_sw_record_shading(sw_renderer *sw, sw_draw *draw, const nfi_backend_draw *call);

#endif
