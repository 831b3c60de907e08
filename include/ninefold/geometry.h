// Planes, boxes, rays, frusta and the viewport.
#ifndef NINEFOLD_GEOMETRY_H
#define NINEFOLD_GEOMETRY_H

#include <ninefold/matrix.h>

// The points p where dot(normal, p) + d is zero.
typedef struct {
    nf_vec3 normal;
    float d;
} nf_plane;

// Along the axes. Empty where min is above max.
typedef struct {
    nf_vec3 min, max;
} nf_box;

// Distances along a ray count in lengths of its direction.
typedef struct {
    nf_vec3 origin, direction;
} nf_ray;

// Left, right, bottom, top, near and far, with unit normals that point inwards.
typedef struct {
    nf_plane planes[6];
} nf_frustum;

// In pixels from the top left. Both depths zero: 0 to 1.
typedef struct {
    int32_t x, y;
    uint32_t width, height;
    float min_depth, max_depth;
} nf_viewport;

typedef enum { NF_OUTSIDE, NF_PARTLY_INSIDE, NF_INSIDE } nf_containment;

// The normal points to the side from which a, b, c run clockwise.
NF_API nf_plane nf_plane_from_points(nf_vec3 a, nf_vec3 b, nf_vec3 c);
NF_API nf_plane nf_plane_normalize(nf_plane plane);
// Where the endless line through a and b meets the plane. False if they are parallel.
NF_API bool nf_plane_intersect_line(nf_plane plane, nf_vec3 a, nf_vec3 b, nf_vec3 *point);
// Mirrors in the plane.
NF_API nf_mat4 nf_mat4_reflect(nf_plane plane);
// Flattens onto the plane, away from a light: its position with w = 1, or the way to it with w = 0.
NF_API nf_mat4 nf_mat4_shadow(nf_vec4 light, nf_plane plane);

NF_API nf_box nf_box_empty(void);
NF_API bool nf_box_is_empty(nf_box box);
NF_API nf_box nf_box_add_point(nf_box box, nf_vec3 point);
NF_API nf_box nf_box_union(nf_box a, nf_box b);
NF_API nf_vec3 nf_box_center(nf_box box);
NF_API nf_vec3 nf_box_size(nf_box box);
// Boxes that only touch overlap.
NF_API bool nf_box_overlaps(nf_box a, nf_box b);
// The least box round the transformed one.
NF_API nf_box nf_box_transform(nf_box box, nf_mat4 m);

// Either side is hit, at a + weights.x * (b - a) + weights.y * (c - a). Outputs may be NULL.
NF_API bool nf_ray_hits_triangle(nf_ray ray, nf_vec3 a, nf_vec3 b, nf_vec3 c, float *distance,
                                 nf_vec2 *weights);
// From inside, the distance is zero. `distance` may be NULL.
NF_API bool nf_ray_hits_box(nf_ray ray, nf_box box, float *distance);
NF_API bool nf_ray_hits_sphere(nf_ray ray, nf_vec3 center, float radius, float *distance);

NF_API nf_frustum nf_frustum_from_matrix(nf_mat4 view_projection);
// Conservative: a shape that is outside near a corner may count as partly inside.
NF_API nf_containment nf_frustum_test_box(const nf_frustum *frustum, nf_box box);
NF_API nf_containment nf_frustum_test_sphere(const nf_frustum *frustum, nf_vec3 center, float radius);

// To pixels and depth, and back. `transform` is world * view * projection.
NF_API nf_vec3 nf_vec3_project(nf_vec3 point, nf_viewport viewport, nf_mat4 transform);
NF_API nf_vec3 nf_vec3_unproject(nf_vec3 pixel, nf_viewport viewport, nf_mat4 transform);

#endif
