// Writes vertices as Direct3D reads them. Skinning happens here, on the processor.
#include "render/d3d9/d3d9_renderer.h"

static nfi_d3d_vertex convert(const nf_vertex *from) {
    return (nfi_d3d_vertex){from->position, from->normal, nfi_d3d_color(from->color), {from->uv, from->uv2}};
}

void nfi_d3d_write_vertices(nfi_d3d_vertex *to, const nf_vertex *from, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) to[i] = convert(&from[i]);
}

bool nfi_d3d_has_rhw(const nf_vertex *vertices, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (vertices[i].rhw != 0 && vertices[i].rhw != 1) return true;
    return false;
}

static nfi_d3d_vertex pose(const nf_vertex *from, const nf_vertex_skin *skin, const nf_mat4 *bones) {
    nf_mat4 blend = {0};
    for (size_t i = 0; i < NF_COUNT(skin->bones); i++) {
        if (skin->weights[i] == 0) continue;
        for (size_t row = 0; row < 4; row++)
            for (size_t column = 0; column < 4; column++)
                blend.m[row][column] += skin->weights[i] * bones[skin->bones[i]].m[row][column];
    }
    nfi_d3d_vertex posed = convert(from);
    posed.position = nf_vec3_add(nf_vec3_transform_direction(from->position, blend),
                                 (nf_vec3){blend.m[3][0], blend.m[3][1], blend.m[3][2]});
    posed.normal = nf_vec3_transform_direction(from->normal, blend);
    return posed;
}

static nf_vec2 stage_uv(const nf_vertex *from, const nf_stage *stage) {
    nf_vec2 uv = stage->uv_source == NF_UV_SECOND ? from->uv2 : from->uv;
    if (stage->uv_source == NF_UV_SPHERE) {
        nf_vec3 normal = nf_vec3_normalize(from->normal);
        uv = (nf_vec2){0.5f + normal.x / 2, 0.5f - normal.y / 2};
    }
    return (nf_vec2){uv.x * stage->uv_scale.x + stage->uv_offset.x,
                     uv.y * stage->uv_scale.y + stage->uv_offset.y};
}

// Direct3D applies neither the viewport nor a texture's transform to these.
static nfi_d3d_placed_vertex place(const nf_vertex *from, const nfi_backend_draw *draw) {
    const nf_viewport *viewport = &draw->view->viewport;
    nfi_d3d_placed_vertex placed = {
        {from->position.x + (float)viewport->x - 0.5f, from->position.y + (float)viewport->y - 0.5f,
         nf_lerp(viewport->min_depth, viewport->max_depth, from->position.z), from->rhw != 0 ? from->rhw : 1},
        nfi_d3d_color(from->color)};
    for (uint32_t i = 0; i < draw->stage_count; i++) placed.uv[i] = stage_uv(from, &draw->material.stages[i]);
    return placed;
}

void nfi_d3d_write_drawn(void *to, const nfi_backend_draw *draw, bool placed, const uint32_t *numbers,
                         uint32_t first, uint32_t count) {
    const nfi_d3d_vertices *buffer = (const nfi_d3d_vertices *)draw->vertex_buffer;
    const nf_vertex *from = buffer ? buffer->copy : draw->vertices;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t number = numbers ? numbers[first + i] : first + i;
        if (placed)
            ((nfi_d3d_placed_vertex *)to)[i] = place(&from[number], draw);
        else if (buffer && draw->bones)
            ((nfi_d3d_vertex *)to)[i] = pose(&from[number], &buffer->skin[number], draw->bones);
        else
            ((nfi_d3d_vertex *)to)[i] = convert(&from[number]);
        if (nfi_is_white(draw->vertex_tint)) continue;
        D3DCOLOR color = nfi_d3d_color(nfi_tint_vertex(from[number].color, draw->vertex_tint));
        if (placed)
            ((nfi_d3d_placed_vertex *)to)[i].color = color;
        else
            ((nfi_d3d_vertex *)to)[i].color = color;
    }
}
