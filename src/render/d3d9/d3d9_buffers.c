// Vertex and index buffers. Direct3D manages them, so a reset leaves them whole. Each has a copy in memory,
// for the draws that the card cannot take as they are.
#include "render/d3d9/d3d9_renderer.h"

#include "core/error.h"

#include <stdlib.h>

static HRESULT store_vertices(nfi_d3d_vertices *own, uint32_t first, const nf_vertex *vertices,
                              uint32_t count) {
    memcpy(own->copy + first, vertices, count * sizeof *vertices);
    for (uint32_t i = 0; i < count; i++) own->bounds = nf_box_add_point(own->bounds, vertices[i].position);
    own->has_rhw |= nfi_d3d_has_rhw(vertices, count);
    if (!own->buffer) return D3D_OK;
    const UINT size = sizeof(nfi_d3d_vertex);
    void *to;
    HRESULT result = IDirect3DVertexBuffer9_Lock(own->buffer, first * size, count * size, &to, 0);
    if (FAILED(result)) return result;
    nfi_d3d_write_vertices(to, vertices, count);
    return IDirect3DVertexBuffer9_Unlock(own->buffer);
}

static bool fill_vertices(nfi_d3d_renderer *d3d, nfi_d3d_vertices *own, const nf_vertex_buffer_desc *desc,
                          nf_error *err) {
    own->base.count = desc->count;
    own->bounds = nf_box_empty();
    own->copy = calloc(desc->count, sizeof *own->copy);
    if (desc->skin) own->skin = calloc(desc->count, sizeof *own->skin);
    if (!own->copy || (desc->skin && !own->skin)) return nfi_fail_memory(err);
    if (desc->skin) memcpy(own->skin, desc->skin, desc->count * sizeof *own->skin);

    HRESULT result = D3D_OK;
    uint64_t bytes = desc->count * sizeof(nfi_d3d_vertex);
    if (!desc->dynamic && !desc->skin && desc->count - 1 <= nfi_d3d_last_index(&d3d->card) &&
        bytes <= INT32_MAX)
        result = IDirect3DDevice9_CreateVertexBuffer(d3d->device, (UINT)bytes, d3d->buffer_usage,
                                                     NFI_D3D_FORMAT, D3DPOOL_MANAGED, &own->buffer, NULL);
    if (SUCCEEDED(result)) result = store_vertices(own, 0, desc->vertices, desc->count);
    return nfi_d3d_check(result, "make a vertex buffer", err);
}

nfi_backend_vertices *nfi_d3d_create_vertices(nfi_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                              nf_error *err) {
    nfi_d3d_vertices *own = calloc(1, sizeof *own);
    if (own ? fill_vertices((nfi_d3d_renderer *)renderer, own, desc, err) : nfi_fail_memory(err))
        return &own->base;
    if (own) nfi_d3d_destroy_vertices(renderer, &own->base);
    return NULL;
}

void nfi_d3d_update_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer, uint32_t first,
                             const nf_vertex *vertices, uint32_t count) {
    nfi_d3d_check(store_vertices((nfi_d3d_vertices *)buffer, first, vertices, count),
                  "update a vertex buffer", nfi_d3d_first_error((nfi_d3d_renderer *)renderer));
}

void nfi_d3d_destroy_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer) {
    (void)renderer;
    nfi_d3d_vertices *own = (nfi_d3d_vertices *)buffer;
    NFI_D3D_RELEASE(own->buffer);
    free(own->copy);
    free(own->skin);
    free(own);
}

static UINT index_size(const nfi_d3d_renderer *d3d) {
    return nfi_d3d_last_index(&d3d->card) > UINT16_MAX ? sizeof(uint32_t) : sizeof(uint16_t);
}

// An index that 16 bits cannot hold is cut short, but a draw that uses one goes by the copy.
static HRESULT store_indices(const nfi_d3d_renderer *d3d, nfi_d3d_indices *own, uint32_t first,
                             const uint32_t *indices, uint32_t count) {
    nfi_index_ranges_store(&own->copy, first, &(nf_index_buffer_desc){.indices = indices, .count = count});
    if (!own->buffer) return D3D_OK;
    UINT size = index_size(d3d);
    void *to;
    HRESULT result = IDirect3DIndexBuffer9_Lock(own->buffer, first * size, count * size, &to, 0);
    if (FAILED(result)) return result;
    if (size == sizeof *indices)
        memcpy(to, indices, count * sizeof *indices);
    else
        for (uint32_t i = 0; i < count; i++) ((uint16_t *)to)[i] = (uint16_t)indices[i];
    return IDirect3DIndexBuffer9_Unlock(own->buffer);
}

static bool fill_indices(nfi_d3d_renderer *d3d, nfi_d3d_indices *own, const uint32_t *indices, uint32_t count,
                         nf_error *err) {
    own->base.count = count;
    if (!nfi_index_ranges_create(&own->copy, count)) return nfi_fail_memory(err);
    UINT size = index_size(d3d);
    HRESULT result = D3D_OK;
    if (count <= INT32_MAX / size)
        result = IDirect3DDevice9_CreateIndexBuffer(d3d->device, count * size, d3d->buffer_usage,
                                                    size == sizeof *indices ? D3DFMT_INDEX32 : D3DFMT_INDEX16,
                                                    D3DPOOL_MANAGED, &own->buffer, NULL);
    if (SUCCEEDED(result)) result = store_indices(d3d, own, 0, indices, count);
    return nfi_d3d_check(result, "make an index buffer", err);
}

nfi_backend_indices *nfi_d3d_create_indices(nfi_renderer *renderer, const uint32_t *indices, uint32_t count,
                                            bool dynamic, nf_error *err) {
    (void)dynamic;
    nfi_d3d_indices *own = calloc(1, sizeof *own);
    if (own ? fill_indices((nfi_d3d_renderer *)renderer, own, indices, count, err) : nfi_fail_memory(err))
        return &own->base;
    if (own) nfi_d3d_destroy_indices(renderer, &own->base);
    return NULL;
}

void nfi_d3d_update_indices(nfi_renderer *renderer, nfi_backend_indices *buffer, uint32_t first,
                            const uint32_t *indices, uint32_t count) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    nfi_d3d_check(store_indices(d3d, (nfi_d3d_indices *)buffer, first, indices, count),
                  "update an index buffer", nfi_d3d_first_error(d3d));
}

void nfi_d3d_destroy_indices(nfi_renderer *renderer, nfi_backend_indices *buffer) {
    (void)renderer;
    nfi_d3d_indices *own = (nfi_d3d_indices *)buffer;
    NFI_D3D_RELEASE(own->buffer);
    nfi_index_ranges_free(&own->copy);
    free(own);
}
