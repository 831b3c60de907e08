// A point of view, as plain data.
#ifndef NINEFOLD_CAMERA_H
#define NINEFOLD_CAMERA_H

#include <ninefold/geometry.h>

typedef struct {
    nf_vec3 eye, at;     // If they are equal the camera looks along +z.
    nf_vec3 up;          // Zero: +y, or +z when looking straight up or down.
    float fov_radians;   // From top to bottom. Zero: 60 degrees.
    float near_z, far_z; // Zero: 0.1, and 1000.
    float ortho_height;  // The height that an orthographic camera sees. Zero: perspective.
} nf_camera;

NF_API nf_mat4 nf_camera_view(nf_camera camera);
// `aspect` is width over height.
NF_API nf_mat4 nf_camera_projection(nf_camera camera, float aspect);
// A camera that looks along `direction` and just holds the box. Zero direction: from the front right, above.
NF_API nf_camera nf_camera_fit(nf_box box, nf_vec3 direction, float aspect);
// The ray through a place in the viewport, such as the mouse's, with a direction of unit length.
NF_API nf_ray nf_camera_ray(nf_camera camera, nf_viewport viewport, nf_vec2 pixel);

#endif
