// A mesh's life, and the room for its triangles.
#include "core/assert.h"
#include "model/build/mesh_data.h"

#include "core/error.h"

#include <stdlib.h>

nf_mesh *nf_mesh_create(nf_error *err) {
    nf_mesh *mesh = calloc(1, sizeof *mesh);
    if (!mesh) nfi_fail_memory(err);
    return mesh;
}

void nf_mesh_destroy(nf_mesh *mesh) {
    if (!mesh) return;
    free(mesh->triangles.items);
    free(mesh->skins.items);
    nfi_arena_free(&mesh->joined_arena);
    free(mesh);
}

void nf_mesh_clear(nf_mesh *mesh) {
    if (!mesh) return;
    mesh->triangles.count = mesh->skins.count = 0;
    mesh->fault.code = NF_OK;
}

const nf_model_mesh *nf_mesh_get_contents(nf_mesh *mesh, nf_error *err) {
    if (!mesh) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no mesh");
        return NULL;
    }
    nfi_arena_reset(&mesh->joined_arena);
    nfi_mesh_join_desc desc = {.arena = &mesh->joined_arena};
    return nfi_mesh_join(mesh, &desc, &mesh->joined, err) ? &mesh->joined : NULL;
}

nf_mesh_part nfi_mesh_fail(nf_mesh *mesh, nf_status code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (nfi_mesh_is_sound(mesh)) nfi_fail_list(&mesh->fault, code, format, arguments);
    va_end(arguments);
    return (nf_mesh_part){mesh};
}

nf_mesh_part nfi_mesh_fail_memory(nf_mesh *mesh) {
    if (nfi_mesh_is_sound(mesh)) nfi_fail_memory(&mesh->fault);
    return (nf_mesh_part){mesh};
}

bool nfi_mesh_reserve(nf_mesh *mesh, uint64_t more) {
    if (!nfi_mesh_is_sound(mesh)) return false;
    if (more > NF_MAX_MESH_TRIANGLES - mesh->triangles.count)
        nfi_mesh_fail(mesh, NF_ERR_LIMIT, "the mesh is past the limit of 16 million triangles");
    else if (!NFI_ARRAY_RESERVE(&mesh->triangles, mesh->triangles.count + (size_t)more))
        nfi_mesh_fail_memory(mesh);
    return nfi_mesh_is_sound(mesh);
}

void nfi_mesh_push(nf_mesh *mesh, nf_vertex a, nf_vertex b, nf_vertex c) {
    NFI_ASSERT(mesh->triangles.count < mesh->triangles.capacity); // nfi_mesh_reserve made room.
    if (nfi_same_vector(a.position, b.position) || nfi_same_vector(b.position, c.position) ||
        nfi_same_vector(c.position, a.position))
        return;
    mesh->triangles.items[mesh->triangles.count++] = (nfi_mesh_triangle){{a, b, c}};
}

nfi_mesh_triangle *nfi_mesh_part_triangles(nf_mesh_part part) {
    if (!nfi_mesh_is_sound(part.mesh) || !part.count) return NULL;
    if ((uint64_t)part.first + part.count <= part.mesh->triangles.count)
        return part.mesh->triangles.items + part.first;
    nfi_mesh_fail(part.mesh, NF_ERR_ARGUMENT, "a part lies beyond the end of its mesh");
    return NULL;
}

nfi_triangle_skin *nfi_mesh_part_skins(nf_mesh_part part) {
    if (!nfi_mesh_part_triangles(part)) return NULL;
    nf_mesh *mesh = part.mesh;
    size_t end = (size_t)part.first + part.count;
    if (!NFI_ARRAY_RESERVE(&mesh->skins, end)) {
        nfi_mesh_fail_memory(mesh);
        return NULL;
    }
    while (mesh->skins.count < end) mesh->skins.items[mesh->skins.count++] = (nfi_triangle_skin){0};
    return mesh->skins.items + part.first;
}

nf_mesh_part nf_mesh_all(nf_mesh *mesh) {
    return (nf_mesh_part){mesh, 0, mesh ? (uint32_t)mesh->triangles.count : 0};
}

nf_mesh_part nfi_mesh_end(nf_mesh *mesh) { return (nf_mesh_part){mesh, nf_mesh_all(mesh).count}; }

nf_mesh_part nf_mesh_since(nf_mesh_part part) {
    uint32_t end = nf_mesh_all(part.mesh).count;
    return (nf_mesh_part){part.mesh, part.first, end > part.first ? end - part.first : 0};
}
