// Meshes from code. Add shapes to a mesh, change the parts that they return, and hand the mesh to a
// builder (builder.h) or read its vertices. Calls do not fail one by one: a mesh remembers its first
// failure and ignores what follows, and whatever reads the mesh reports it.
#ifndef NINEFOLD_MESH_H
#define NINEFOLD_MESH_H

#include <ninefold/model.h>

enum { NF_MAX_MESH_TRIANGLES = 16000000 };

typedef struct nf_mesh nf_mesh;

// A run of a mesh's triangles. It stays valid until the mesh is cleared or destroyed.
typedef struct {
    nf_mesh *mesh;
    uint32_t first, count;
} nf_mesh_part;

// Where a shape goes and how it is made. NULL or all zero: white, at the origin, in material 0.
typedef struct {
    nf_vec3 at;           // Where its origin goes, after `scale` and `turn`.
    nf_vec3 turn;         // Radians about each axis, applied in the order z, x, y.
    nf_vec3 scale;        // All zero: (1, 1, 1). A mirrored shape still faces outwards.
    uint32_t material;    // As nf_builder_add_material returned it.
    nf_color color;       // Of its vertices, in place of the material's diffuse colour. Zero: none.
    uint32_t segments;    // Steps round the y axis (zero: 24), or along a plane's x (zero: 1).
    uint32_t rings;       // Steps the other way. Zero: what suits the shape.
    float bevel;          // A box's edges are rounded to this radius, in `rings` steps a side (zero: 2).
    float crease_radians; // Lathes and extrusions are smooth across lesser bends. Zero: 40°.
    bool flat;            // Each triangle has its own normal.
    bool open;            // A cylinder or an extrusion has no caps.
} nf_mesh_shape;

// Empty. The caller destroys it. NULL on failure; every call takes NULL as a mesh that has failed.
NF_API nf_mesh *nf_mesh_create(nf_error *err);
// Ignores NULL.
NF_API void nf_mesh_destroy(nf_mesh *mesh);
// Forgets the triangles and any failure, and keeps the memory.
NF_API void nf_mesh_clear(nf_mesh *mesh);
// The mesh with equal vertices joined and one subset for each material, in rising order. A bone's `frame`
// is as it was bound, and its offset the identity. Borrowed until the mesh changes. NULL on failure.
NF_API const nf_model_mesh *nf_mesh_get_contents(nf_mesh *mesh, nf_error *err);

// Shapes are centred on their origin, with normals and with uv from 0 to 1 (on each face of a box).
NF_API nf_mesh_part nf_mesh_add_box(nf_mesh *mesh, nf_vec3 size, const nf_mesh_shape *shape);
NF_API nf_mesh_part nf_mesh_add_sphere(nf_mesh *mesh, float radius, const nf_mesh_shape *shape);
// Along y. A radius of zero makes a cone.
NF_API nf_mesh_part nf_mesh_add_cylinder(nf_mesh *mesh, float bottom_radius, float top_radius, float height,
                                         const nf_mesh_shape *shape);
// A limb: a ball round each point and a skin between them, in `rings` steps (zero: 4) so that it can bend.
NF_API nf_mesh_part nf_mesh_add_capsule(nf_mesh *mesh, nf_vec3 from, float from_radius, nf_vec3 to,
                                        float to_radius, const nf_mesh_shape *shape);
// Round y. `radius` reaches the middle of the tube.
NF_API nf_mesh_part nf_mesh_add_torus(nf_mesh *mesh, float radius, float tube_radius,
                                      const nf_mesh_shape *shape);
// Facing up, `size.x` along x and `size.y` along z. The picture's top lies towards +z.
NF_API nf_mesh_part nf_mesh_add_plane(nf_mesh *mesh, nf_vec2 size, const nf_mesh_shape *shape);
// A plane lifted to `heights`: at least 2 by 2, in rows that run towards +x, the first row at -z.
NF_API nf_mesh_part nf_mesh_add_height_field(nf_mesh *mesh, const float *heights, nf_size samples,
                                             nf_vec2 size, const nf_mesh_shape *shape);
// Turns a profile of (radius, y) points round y. One that runs upwards faces outwards, and one that starts
// and ends at radius zero is closed.
NF_API nf_mesh_part nf_mesh_add_lathe(nf_mesh *mesh, const nf_vec2 *profile, uint32_t count,
                                      const nf_mesh_shape *shape);
// Any outline in x and y that does not cross itself, in either direction, made `depth` thick along z.
NF_API nf_mesh_part nf_mesh_add_extrusion(nf_mesh *mesh, const nf_vec2 *outline, uint32_t count, float depth,
                                          const nf_mesh_shape *shape);
// One flat face, convex or not, whose corners run clockwise. Its uv spans it, with u along the first edge.
NF_API nf_mesh_part nf_mesh_add_polygon(nf_mesh *mesh, const nf_vec3 *corners, uint32_t count,
                                        const nf_mesh_shape *shape);
// Clockwise triangles of your own. NULL `indices`: the vertices in order. Zero normals are made smooth,
// and a zero colour is none.
NF_API nf_mesh_part nf_mesh_add_triangles(nf_mesh *mesh, const nf_vertex *vertices, uint32_t vertex_count,
                                          const uint32_t *indices, uint32_t index_count,
                                          const nf_mesh_shape *shape);
// Merges in a copy of a part, of this mesh or another. `shape->material` is added to its materials.
NF_API nf_mesh_part nf_mesh_add_copy(nf_mesh *mesh, nf_mesh_part part, const nf_mesh_shape *shape);

// All that the mesh holds now.
NF_API nf_mesh_part nf_mesh_all(nf_mesh *mesh);
// A part with all that was added after it.
NF_API nf_mesh_part nf_mesh_since(nf_mesh_part part);

typedef enum {
    NF_MAP_BOX,      // Each triangle is seen along its nearest axis, upright and unmirrored: uv is in units.
    NF_MAP_PLANE,    // (x, -y), as seen from -z.
    NF_MAP_CYLINDER, // u goes once round y, from 0 to 1, and v is -y.
    NF_MAP_SPHERE,   // Likewise, and v runs from 0 at the top to 1 at the bottom.
    NF_MAP_KEEP,     // The uv that is there: to tile it, or to move it into a cell of an atlas.
} nf_uv_mapping;

typedef struct {
    nf_uv_mapping mapping;
    nf_vec3 origin;        // Positions are measured from here.
    nf_vec2 scale, offset; // uv * scale + offset. Zero scale: (1, 1).
    bool second;           // Write `uv2`, and leave `uv`.
} nf_uv_desc;

// May change anything in a vertex. It is called for each corner of each triangle, so it should depend on
// the vertex alone. `skin` names the builder's frames; all zero is unbound, and weights need not sum to 1.
typedef void nf_vertex_edit(void *user, nf_vertex *vertex, nf_vertex_skin *skin);

// Each of these changes a part and returns it. A mirrored part still faces outwards.
NF_API nf_mesh_part nf_mesh_transform(nf_mesh_part part, nf_mat4 transform);
// Turns it inside out, as for a room or a sky.
NF_API nf_mesh_part nf_mesh_flip(nf_mesh_part part);
// New normals, shared where triangles meet at less than `crease_radians`: 0 is flat, and pi all smooth.
NF_API nf_mesh_part nf_mesh_smooth(nf_mesh_part part, float crease_radians);
NF_API nf_mesh_part nf_mesh_map_uv(nf_mesh_part part, const nf_uv_desc *desc);
NF_API nf_mesh_part nf_mesh_set_material(nf_mesh_part part, uint32_t material);
NF_API nf_mesh_part nf_mesh_set_color(nf_mesh_part part, nf_color color);
NF_API nf_mesh_part nf_mesh_edit(nf_mesh_part part, nf_vertex_edit *edit, void *user);
// Makes it follow one frame of a builder, and no other.
NF_API nf_mesh_part nf_mesh_bind(nf_mesh_part part, uint32_t frame);
// Hands it over to a further frame, whose weight rises smoothly from 0 at `from` to 1 at `to` and beyond.
// For an arm: bind it to the shoulder, then blend to the elbow from just above that to just below.
NF_API nf_mesh_part nf_mesh_blend(nf_mesh_part part, uint32_t frame, nf_vec3 from, nf_vec3 to);

#endif
