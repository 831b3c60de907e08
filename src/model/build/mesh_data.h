// The inside of a mesh that is being made. Each triangle has corners of its own, so any part can be given
// new normals or uv without disturbing the others; equal corners are joined only at the end.
#ifndef NFI_MODEL_BUILD_MESH_DATA_H
#define NFI_MODEL_BUILD_MESH_DATA_H

#include <ninefold/mesh.h>

#include "model/model_data.h"

typedef struct {
    nf_vertex corners[3];
    uint32_t material;
} nfi_mesh_triangle;

typedef struct {
    nf_vertex_skin corners[3];
} nfi_triangle_skin;

struct nf_mesh {
    NFI_ARRAY(nfi_mesh_triangle) triangles;
    NFI_ARRAY(nfi_triangle_skin) skins; // Of the first triangles; those after them are unbound.
    nf_error fault;                     // Its code is NF_OK until something fails.
    nfi_arena joined_arena;
    nf_model_mesh joined;
};

static inline bool nfi_mesh_is_sound(const nf_mesh *mesh) { return mesh && mesh->fault.code == NF_OK; }
// Records the failure if it is the first, and returns an empty part.
nf_mesh_part nfi_mesh_fail(nf_mesh *mesh, nf_status code, const char *format, ...) NF_PRINTF(3, 4);
nf_mesh_part nfi_mesh_fail_memory(nf_mesh *mesh);
// Makes room for `more` triangles. False if the mesh has failed, now or before.
bool nfi_mesh_reserve(nf_mesh *mesh, uint64_t more);
// Adds a clockwise triangle, for which there must be room, unless two of its corners are in one place.
void nfi_mesh_push(nf_mesh *mesh, nf_vertex a, nf_vertex b, nf_vertex c);
// NULL if the part is empty or stale, or its mesh has failed.
nfi_mesh_triangle *nfi_mesh_part_triangles(nf_mesh_part part);
// Likewise, giving the part unbound skins if it has none.
nfi_triangle_skin *nfi_mesh_part_skins(nf_mesh_part part);
// The empty part where the next triangle will go.
nf_mesh_part nfi_mesh_end(nf_mesh *mesh);
// Applies a shape's place, material, colour and flatness to all from `start` on, and returns that.
nf_mesh_part nfi_mesh_finish_shape(nf_mesh_part start, const nf_mesh_shape *shape);

static inline nf_mesh_shape nfi_shape_or_default(const nf_mesh_shape *shape) {
    return shape ? *shape : (nf_mesh_shape){0};
}
static inline float nfi_shape_crease(nf_mesh_shape shape) {
    return shape.crease_radians > 0 ? shape.crease_radians : nf_radians(40);
}
static inline uint32_t nfi_steps_or(uint32_t steps, uint32_t usual) { return steps ? steps : usual; }

// A corner of a grid. Seen from the front, columns run to the right and rows run down.
typedef nf_vertex nfi_grid_corner(const void *context, uint32_t column, uint32_t row);
// `columns` and `rows` count cells.
void nfi_mesh_add_grid(nf_mesh *mesh, uint32_t columns, uint32_t rows, nfi_grid_corner *corner,
                       const void *context);

// What a mesh is joined for.
typedef struct {
    const nf_model_material *materials; // For the colour of vertices that have none. NULL: white.
    uint32_t material_count;            // Checked only with `materials`.
    nfi_arena *arena;                   // Takes the result.
} nfi_mesh_join_desc;

// As nf_mesh_get_contents. Vertices that are not bound get a bone whose frame is NF_MODEL_NONE.
bool nfi_mesh_join(const nf_mesh *mesh, const nfi_mesh_join_desc *desc, nf_model_mesh *joined, nf_error *err);

#endif
