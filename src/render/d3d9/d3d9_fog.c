// Fog that is right at each pixel. The fixed-function pipeline works it out there only from a perspective's
// w. Any other is worked out at vertices, so primitives are halved until it is nearly linear across each.
#include "render/d3d9/d3d9_renderer.h"

enum { PENDING_CORNERS = 6 * 128, MAX_HALVINGS = 32 };

// False if they are not known without visiting each vertex.
static bool find_seen_bounds(const nfi_backend_draw *draw, nf_box *bounds) {
    const nfi_d3d_vertices *vertices = (const nfi_d3d_vertices *)draw->vertex_buffer;
    if (!vertices || draw->bones) return false;
    *bounds = nf_box_transform(vertices->bounds, draw->world_view);
    return true;
}

bool nfi_d3d_fogs_pixels(const D3DCAPS9 *card, const nfi_backend_draw *draw) {
    const DWORD needed = D3DPRASTERCAPS_FOGTABLE | D3DPRASTERCAPS_WFOG;
    const nf_mat4 *projection = &draw->view->projection;
    if ((card->RasterCaps & needed) != needed || draw->view->fog.by_range ||
        !nfi_is_plain_perspective(projection) || projection->m[2][3] != 1 ||
        !nfi_is_affine(&draw->world_view))
        return false;
    // Wine's table fog is wrong across a triangle that reaches behind the eye.
    nf_box seen;
    return find_seen_bounds(draw, &seen) && seen.min.z >= 0;
}

// The distances between which fog thickens, and an edge short enough to stray by under a fiftieth of it.
typedef struct {
    float start, end, short_edge;
} ramp;

static ramp ramp_of(const nf_fog *fog) {
    if (fog->kind == NF_FOG_LINEAR)
        return (ramp){fog->start, fog->end, nf_max((fog->end - fog->start) / 16, fabsf(fog->end) / 128)};
    float unit = 1 / fabsf(fog->density);
    return fog->kind == NF_FOG_EXP ? (ramp){0, 5 * unit, unit / 6} : (ramp){0, 2.5f * unit, unit / 6};
}

// As the fog measures it.
static float length_of(const nf_fog *fog, nf_vec3 v) {
    return fog->by_range ? nf_vec3_length(v) : fabsf(v.z);
}

bool nfi_d3d_needs_split(const D3DCAPS9 *card, const nfi_backend_draw *draw) {
    if (draw->material.no_fog || draw->material.wireframe || draw->primitive == NF_POINTS ||
        nfi_d3d_fogs_pixels(card, draw))
        return false;
    const nf_fog *fog = &draw->view->fog;
    nf_box seen;
    return !find_seen_bounds(draw, &seen) || length_of(fog, nf_box_size(seen)) > ramp_of(fog).short_edge;
}

typedef struct {
    nfi_d3d_vertex vertex;
    nf_vec3 seen; // In camera space.
} corner;

typedef struct {
    IDirect3DDevice9 *device;
    const nfi_backend_draw *draw;
    ramp ramp;
    uint32_t corners; // Of a primitive.
    nfi_d3d_vertex pending[PENDING_CORNERS];
    uint32_t pending_count;
    HRESULT result;
} splitter;

static void send_pending(splitter *s) {
    if (s->pending_count && SUCCEEDED(s->result))
        s->result =
            IDirect3DDevice9_DrawPrimitiveUP(s->device, s->corners == 3 ? D3DPT_TRIANGLELIST : D3DPT_LINELIST,
                                             s->pending_count / s->corners, s->pending, sizeof *s->pending);
    s->pending_count = 0;
}

static corner corner_of(const splitter *s, nfi_d3d_vertex vertex) {
    return (corner){vertex, nf_vec3_transform_point(vertex.position, s->draw->world_view)};
}

// Its length, or zero if it may stay whole. Only its ends decide, so triangles that share it leave no crack.
static float length_to_halve(const splitter *s, nf_vec3 a, nf_vec3 b) {
    const nf_fog *fog = &s->draw->view->fog;
    float length = length_of(fog, nf_vec3_sub(a, b));
    float nearer = nf_min(length_of(fog, a), length_of(fog, b));
    // Distance turns sharply at the eye, so edges near it are shorter.
    if (!isfinite(length) || length <= nf_clamp(nearer, s->ramp.short_edge / 8, s->ramp.short_edge)) return 0;
    return nearer - length < s->ramp.end && nearer + length > s->ramp.start ? length : 0;
}

static nf_vec3 mean(nf_vec3 a, nf_vec3 b) { return nf_vec3_scale(nf_vec3_add(a, b), 0.5f); }

static nfi_d3d_vertex halfway(const nfi_d3d_vertex *a, const nfi_d3d_vertex *b) {
    nfi_d3d_vertex made = {.position = mean(a->position, b->position),
                           .normal = mean(a->normal, b->normal),
                           .color = (a->color & b->color) + ((a->color ^ b->color) >> 1 & 0x7f7f7f7f)};
    for (size_t i = 0; i < NF_MAX_STAGES; i++)
        made.uv[i] = nf_vec2_scale(nf_vec2_add(a->uv[i], b->uv[i]), 0.5f);
    return made;
}

static void split(splitter *s, const corner whole[3], uint32_t halvings) {
    uint32_t ends[2] = {0};
    float longest = 0;
    for (uint32_t i = 0; i < s->corners && halvings < MAX_HALVINGS; i++) {
        uint32_t next = i + 1 < s->corners ? i + 1 : 0;
        float length = length_to_halve(s, whole[i].seen, whole[next].seen);
        if (length <= longest) continue;
        longest = length;
        ends[0] = i;
        ends[1] = next;
    }
    if (longest == 0) {
        for (uint32_t i = 0; i < s->corners; i++) s->pending[s->pending_count++] = whole[i].vertex;
        if (s->pending_count == PENDING_CORNERS) send_pending(s);
        return;
    }
    corner middle = corner_of(s, halfway(&whole[ends[0]].vertex, &whole[ends[1]].vertex));
    for (size_t i = 0; i < NF_COUNT(ends); i++) {
        corner half[3] = {whole[0], whole[1], whole[2]};
        half[ends[i]] = middle;
        split(s, half, halvings + 1);
    }
}

HRESULT nfi_d3d_draw_split(nfi_d3d_renderer *d3d, const nfi_backend_draw *draw) {
    const nfi_d3d_indices *indices = (const nfi_d3d_indices *)draw->index_buffer;
    splitter s = {.device = d3d->device,
                  .draw = draw,
                  .ramp = ramp_of(&draw->view->fog),
                  .corners = nfi_corners_of(draw->primitive),
                  .result = D3D_OK};
    for (uint32_t done = 0; done < draw->count; done += s.corners) {
        nfi_d3d_vertex vertices[3];
        nfi_d3d_write_drawn(vertices, draw, false, indices ? indices->copy.indices : NULL, draw->first + done,
                            s.corners);
        corner whole[3] = {0};
        for (uint32_t i = 0; i < s.corners; i++) whole[i] = corner_of(&s, vertices[i]);
        split(&s, whole, 0);
    }
    send_pending(&s);
    return s.result;
}
