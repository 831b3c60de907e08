// The ways in which triangles enter a mesh.
#include "model/build/mesh_data.h"

#include <string.h>

nf_mesh_part nfi_mesh_finish_shape(nf_mesh_part start, const nf_mesh_shape *shape) {
    nf_mesh_part part = nf_mesh_since(start);
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    if (!triangles || !shape) return part;
    for (uint32_t i = 0; i < part.count; i++) triangles[i].material += shape->material;
    nf_color color = shape->color;
    if (color.r != 0 || color.g != 0 || color.b != 0 || color.a != 0) nf_mesh_set_color(part, color);
    nf_vec3 scale = nfi_same_vector(shape->scale, (nf_vec3){0}) ? (nf_vec3){1, 1, 1} : shape->scale;
    nf_quat turn = nf_quat_rotation_yaw_pitch_roll(shape->turn.y, shape->turn.x, shape->turn.z);
    nf_mesh_transform(part, nf_mat4_compose(scale, turn, shape->at));
    return shape->flat ? nf_mesh_smooth(part, 0) : part;
}

void nfi_mesh_add_grid(nf_mesh *mesh, uint32_t columns, uint32_t rows, nfi_grid_corner *corner,
                       const void *context) {
    uint64_t cells = (uint64_t)columns * rows;
    if (!nfi_mesh_reserve(mesh, cells > NF_MAX_MESH_TRIANGLES ? cells : 2 * cells)) return;
    for (uint32_t row = 0; row < rows; row++) {
        nf_vertex top_left = corner(context, 0, row), bottom_left = corner(context, 0, row + 1);
        for (uint32_t column = 1; column <= columns; column++) {
            nf_vertex top_right = corner(context, column, row),
                      bottom_right = corner(context, column, row + 1);
            nfi_mesh_push(mesh, top_left, top_right, bottom_left);
            nfi_mesh_push(mesh, top_right, bottom_right, bottom_left);
            top_left = top_right;
            bottom_left = bottom_right;
        }
    }
}

// Gives the corners that have no normal the smooth one, and leaves the others theirs.
static void fill_in_normals(nf_mesh_part part, const nf_vertex *vertices, const uint32_t *indices) {
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(nf_mesh_smooth(part, NF_PIF));
    for (uint32_t i = 0; triangles && i < part.count * 3; i++) {
        nf_vec3 given = vertices[indices ? indices[i] : i].normal;
        if (!nfi_same_vector(given, (nf_vec3){0})) triangles[i / 3].corners[i % 3].normal = given;
    }
}

nf_mesh_part nf_mesh_add_triangles(nf_mesh *mesh, const nf_vertex *vertices, uint32_t vertex_count,
                                   const uint32_t *indices, uint32_t index_count,
                                   const nf_mesh_shape *shape) {
    uint32_t corner_count = indices ? index_count : vertex_count;
    if (corner_count % 3 || (corner_count && !vertices))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "triangles need vertices, and three corners each");
    nf_mesh_part start = nfi_mesh_end(mesh);
    if (!nfi_mesh_reserve(mesh, corner_count / 3)) return start;
    bool lacks_normals = false;
    for (uint32_t i = 0; i < corner_count; i++) {
        uint32_t index = indices ? indices[i] : i;
        if (index >= vertex_count)
            return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "triangle %u uses vertex %u of %u", i / 3, index,
                                 vertex_count);
        nfi_mesh_triangle *triangle = &mesh->triangles.items[start.first + i / 3];
        triangle->corners[i % 3] = vertices[index];
        triangle->material = 0;
        lacks_normals = lacks_normals || nfi_same_vector(vertices[index].normal, (nf_vec3){0});
    }
    mesh->triangles.count += corner_count / 3;
    if (lacks_normals) fill_in_normals(nf_mesh_since(start), vertices, indices);
    return nfi_mesh_finish_shape(start, shape);
}

nf_mesh_part nf_mesh_add_copy(nf_mesh *mesh, nf_mesh_part part, const nf_mesh_shape *shape) {
    nf_mesh_part copy = nfi_mesh_end(mesh);
    bool has_triangles = nfi_mesh_part_triangles(part);
    if (!part.mesh) return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "the part to copy has no mesh");
    if (!nfi_mesh_is_sound(part.mesh))
        return nfi_mesh_fail(mesh, part.mesh->fault.code, "%s", part.mesh->fault.cause);
    if (!has_triangles || !nfi_mesh_reserve(mesh, part.count)) return copy;
    memcpy(mesh->triangles.items + copy.first, part.mesh->triangles.items + part.first,
           part.count * sizeof(nfi_mesh_triangle));
    mesh->triangles.count += part.count;
    size_t bound = part.mesh->skins.count > part.first ? part.mesh->skins.count - part.first : 0;
    copy.count = bound < part.count ? (uint32_t)bound : part.count;
    nfi_triangle_skin *skins = nfi_mesh_part_skins(copy);
    if (skins) memcpy(skins, part.mesh->skins.items + part.first, copy.count * sizeof *skins);
    return nfi_mesh_finish_shape(copy, shape);
}
