// Gets a draw's vertices to the card, in as many parts as its limits need.
#include "render/d3d9/d3d9_renderer.h"

static const D3DPRIMITIVETYPE TYPES[] = {
    [NF_TRIANGLES] = D3DPT_TRIANGLELIST, [NF_LINES] = D3DPT_LINELIST, [NF_POINTS] = D3DPT_POINTLIST};

// The vertices that a draw's indices name lie among these.
typedef struct {
    uint32_t first, count;
} span;

// Index i names the bound buffer's vertex `base` + i. With no indices, `used` is ignored.
static HRESULT submit(nfi_d3d_renderer *d3d, nf_primitive primitive, const nfi_d3d_indices *indices,
                      int32_t base, span used, span drawn) {
    D3DPRIMITIVETYPE type = TYPES[primitive];
    uint32_t corners = nfi_corners_of(primitive), left = drawn.count / corners;
    HRESULT result = indices ? IDirect3DDevice9_SetIndices(d3d->device, indices->buffer) : D3D_OK;
    while (left && SUCCEEDED(result)) {
        uint32_t part = min(left, d3d->card.MaxPrimitiveCount);
        result = indices ? IDirect3DDevice9_DrawIndexedPrimitive(d3d->device, type, base, used.first,
                                                                 used.count, drawn.first, part)
                         : IDirect3DDevice9_DrawPrimitive(d3d->device, type, drawn.first, part);
        drawn.first += part * corners;
        left -= part;
    }
    return result;
}

// Appends to the stream and binds it. *start is then the number there of the first of these vertices.
static HRESULT stream(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw, bool placed,
                      const uint32_t *numbers, span written, uint32_t *start) {
    UINT stride = placed ? sizeof(nfi_d3d_placed_vertex) : sizeof(nfi_d3d_vertex);
    *start = (d3d->stream_used + stride - 1) / stride;
    if (*start + written.count > NFI_D3D_STREAM_VERTICES) *start = 0;
    void *to;
    HRESULT result = IDirect3DVertexBuffer9_Lock(d3d->stream, *start * stride, written.count * stride, &to,
                                                 *start ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD);
    if (FAILED(result)) return result;
    nfi_d3d_write_drawn(to, draw, placed, numbers, written.first, written.count);
    IDirect3DVertexBuffer9_Unlock(d3d->stream);
    d3d->stream_used = (*start + written.count) * stride;
    return IDirect3DDevice9_SetStreamSource(d3d->device, 0, d3d->stream, 0, stride);
}

// Writes out each corner of each primitive, which suits any draw on any card.
static HRESULT draw_corner_by_corner(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw, bool placed) {
    enum { PART = 6 * 2048 }; // Whole triangles and whole lines.
    const nfi_d3d_indices *indices = (const nfi_d3d_indices *)draw->index_buffer;
    HRESULT result = D3D_OK;
    for (span left = {draw->first, draw->count}; left.count && SUCCEEDED(result);) {
        uint32_t count = min(left.count, PART), start;
        result = stream(d3d, draw, placed, indices ? indices->copy.indices : NULL, (span){left.first, count},
                        &start);
        if (SUCCEEDED(result))
            result = submit(d3d, draw->primitive, NULL, 0, (span){0}, (span){start, count});
        left = (span){left.first + count, left.count - count};
    }
    return result;
}

static span span_of(const uint32_t *indices, uint32_t count) {
    uint32_t low = UINT32_MAX, high = 0;
    for (uint32_t i = 0; i < count; i++) {
        low = min(low, indices[i]);
        high = max(high, indices[i]);
    }
    return (span){low, high - low + 1};
}

static HRESULT draw_streamed(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw, bool placed) {
    const nfi_d3d_indices *indices = (const nfi_d3d_indices *)draw->index_buffer;
    if (!indices) return draw_corner_by_corner(d3d, draw, placed);
    span used = span_of(indices->copy.indices + draw->first, draw->count);
    if (used.count >= draw->count || used.count > NFI_D3D_STREAM_VERTICES ||
        used.first + used.count - 1 > nfi_d3d_last_index(&d3d->card))
        return draw_corner_by_corner(d3d, draw, placed);
    uint32_t start;
    HRESULT result = stream(d3d, draw, placed, NULL, used, &start);
    return FAILED(result) ? result
                          : submit(d3d, draw->primitive, indices, (int32_t)start - (int32_t)used.first, used,
                                   (span){draw->first, draw->count});
}

static HRESULT draw_stored(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw) {
    const nfi_d3d_vertices *vertices = (const nfi_d3d_vertices *)draw->vertex_buffer;
    const nfi_d3d_indices *indices = (const nfi_d3d_indices *)draw->index_buffer;
    span used = {0, vertices->base.count};
    // On the processor, Direct3D transforms every vertex that it is told of.
    if (indices && d3d->buffer_usage & D3DUSAGE_SOFTWAREPROCESSING)
        used = span_of(indices->copy.indices + draw->first, draw->count);
    IDirect3DDevice9_SetStreamSource(d3d->device, 0, vertices->buffer, 0, sizeof(nfi_d3d_vertex));
    return submit(d3d, draw->primitive, indices, 0, used, (span){draw->first, draw->count});
}

void nfi_d3d_draw(nfi_renderer *renderer, const nfi_backend_draw *draw) {
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)renderer;
    if (!d3d->pass_target || d3d->lost) return;
    const nfi_d3d_vertices *vertices = (const nfi_d3d_vertices *)draw->vertex_buffer;
    const nfi_d3d_indices *indices = (const nfi_d3d_indices *)draw->index_buffer;
    bool placed = draw->screen_space &&
                  (vertices ? vertices->has_rhw : nfi_d3d_has_rhw(draw->vertices + draw->first, draw->count));
    nfi_d3d_set_state(d3d, draw, placed);
    // Direct3D draws no points by index.
    bool unindexable = indices && (!indices->buffer || draw->primitive == NF_POINTS);
    HRESULT result;
    if (nfi_d3d_needs_split(&d3d->card, draw))
        result = nfi_d3d_draw_split(d3d, draw);
    else if (unindexable)
        result = draw_corner_by_corner(d3d, draw, placed);
    else if (vertices && vertices->buffer && !placed && nfi_is_white(draw->vertex_tint))
        result = draw_stored(d3d, draw);
    else
        result = draw_streamed(d3d, draw, placed);
    nfi_d3d_check(result, "draw", nfi_d3d_first_error(d3d));
}
