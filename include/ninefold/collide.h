// Rays, spheres, boxes and capsules against each other, against meshes and against whole worlds.
// Every query is a sweep, so nothing tunnels at any speed. Queries allocate nothing and only read.
#ifndef NINEFOLD_COLLIDE_H
#define NINEFOLD_COLLIDE_H

#include <ninefold/model.h>

// A box along the axes, drawn out along a line and rounded. With only a centre it is a point.
typedef struct {
    nf_vec3 center, half_size;
    nf_vec3 half_axis; // From the centre to either end of the line.
    float radius;
} nf_shape;

// A shape that moves in a straight line. With no motion it asks what the shape overlaps.
typedef struct {
    nf_shape shape;
    nf_vec3 motion;
    float gap; // It is stopped this far short of a surface, so that it can then slide along it.
} nf_sweep;

typedef struct {
    bool found;
    bool inside;      // It overlaps at the start. Moving by normal * depth frees it from that solid.
    float fraction;   // The share of the motion that is free, from 0 to 1.
    float distance;   // The length of that share.
    nf_vec3 position; // The shape's centre after it: for a ray, the point hit.
    nf_vec3 normal;   // Of unit length, out of what was hit.
    float depth;
    float order;   // For nf_hit_first: the least is met first. With no gap it is the fraction.
    uint32_t part; // The triangle of a tree, or a grid's row * columns + column.
} nf_hit;

// Anything solid. All zero: empty space.
typedef struct {
    // Gives the first hit, or any value with `found` false. Join the hits of parts with nf_hit_first.
    nf_hit (*sweep)(const void *context, nf_sweep sweep);
    const void *context;
} nf_world;

NF_API nf_shape nf_shape_sphere(nf_vec3 center, float radius);
NF_API nf_shape nf_shape_box(nf_box box);
// All within `radius` of the line from a to b.
NF_API nf_shape nf_shape_capsule(nf_vec3 a, nf_vec3 b, float radius);
// Solids that only touch do not overlap.
NF_API bool nf_shapes_overlap(nf_shape a, nf_shape b);

// A ray as the sweep of a point. `max_distance` is in world units and may be INFINITY.
NF_API nf_sweep nf_sweep_from_ray(nf_ray ray, float max_distance);
// All that the sweep could touch, for asking an octree or a list which solids to try.
NF_API nf_box nf_sweep_bounds(nf_sweep sweep);
// If the obstacle moves too, take its motion off the sweep's. A sweep that is not finite hits nothing.
NF_API nf_hit nf_sweep_shape(nf_sweep sweep, nf_shape obstacle);
// The earlier of two hits of one sweep, or the deeper if both start inside. `a` if neither is found.
NF_API nf_hit nf_hit_first(nf_hit a, nf_hit b);

NF_API nf_hit nf_world_sweep(nf_world world, nf_sweep sweep);
// Whether nothing solid lies between two points.
NF_API bool nf_world_line_of_sight(nf_world world, nf_vec3 from, nf_vec3 to);

// A mesh sorted for queries. Both sides of a triangle are solid, and a closed mesh is hollow.
typedef struct nf_triangle_tree nf_triangle_tree;

// The arrays are copied.
typedef struct {
    const nf_vec3 *positions;
    size_t position_count;
    size_t position_stride;  // Bytes from one position to the next. Zero: sizeof(nf_vec3).
    const uint32_t *indices; // Three a triangle. NULL: the positions in order.
    size_t index_count;
} nf_triangle_tree_desc;

// The caller owns the tree. Triangles with no area, or not finite, are left out. NULL on failure.
NF_API nf_triangle_tree *nf_triangle_tree_create(const nf_triangle_tree_desc *desc, nf_error *err);
// Likewise, of a model as it is drawn at rest. Its triangles are numbered through its instances, in order.
NF_API nf_triangle_tree *nf_triangle_tree_from_model(const nf_model *model, nf_error *err);
// Ignores NULL.
NF_API void nf_triangle_tree_destroy(nf_triangle_tree *tree);
NF_API nf_box nf_triangle_tree_bounds(const nf_triangle_tree *tree);
// `transform` places the mesh in the sweep's space, with any rotation and scale. NULL: as it is.
NF_API nf_hit nf_sweep_triangle_tree(nf_sweep sweep, const nf_triangle_tree *tree, const nf_mat4 *transform);
// Borrows the tree.
NF_API nf_world nf_triangle_tree_world(const nf_triangle_tree *tree);

#endif
