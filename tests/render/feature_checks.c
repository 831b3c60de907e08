// Whether a device draws a feature right.
#include "features.h"

#include <stdio.h>

// Direct3D 9 leaves it to the driver where fog is worked out, and smooths edges in another way.
enum { PROBE_TOLERANCE = 2, USUAL_DB = 40, DIRECT3D_DB = 32 };

test_path feature_title(const feature *shown, const nf_device *device) {
    test_path name;
    snprintf(name.text, sizeof name.text, "%s on %s", shown->name, nf_device_get_caps(device).name);
    return name;
}

static bool lacks(nf_device_caps caps, const feature *shown) {
    bool shadowed = (shown->scene == scene_flat_shadow || shown->scene == scene_spot_shadow) &&
                    !shown->material.no_shadow;
    return (shown->material.shading == NF_SHADING_PIXEL && !caps.pixel_lighting) ||
           (shadowed && !caps.shadow_maps) || (shown->scene == scene_smoothing && !caps.edge_smoothing);
}

void assert_feature(nf_device *device, const feature *shown, const nf_image *want) {
    nf_device_caps caps = nf_device_get_caps(device);
    bool direct3d = caps.backend == NF_BACKEND_D3D9;
    nf_image picture = draw_feature(device, shown);
    if (direct3d) { // Its smoothing follows a frame behind.
        nf_image_free(&picture);
        picture = draw_feature(device, shown);
    }
    // Direct3D 9 does not say whether a highlight is clamped before fog, and under Wine it is not.
    bool undefined = direct3d && shown->fog.kind != NF_FOG_NONE && shown->material.specular.r > 0;
    if (!lacks(caps, shown) && !undefined) {
        test_path name = feature_title(shown, device);
        for (const probe *at = shown->probes; at < shown->probes + MAX_PROBES && (at->x || at->y); at++)
            assert_pixel(name.text, &picture, at->x, at->y, (nf_rgba){at->r, at->g, at->b, 255},
                         PROBE_TOLERANCE);
        double least_db = shown->least_db > 0 ? shown->least_db : USUAL_DB;
        assert_pictures_alike(name.text, &picture, want, direct3d ? DIRECT3D_DB : least_db);
    }
    nf_image_free(&picture);
}
