// One draw: its program, its state and its data.
#include "render/opengl/gl_renderer.h"

#include "core/error.h"

#include <string.h>

static void follow_view(nfi_gl_renderer *gl, const nfi_backend_view *view) {
    if (view->revision == gl->view_revision) return;
    gl->view_revision = view->revision;
    gl->lights = nfi_gl_describe_view(view, &gl->uniforms);
    nfi_gl_set_area(&gl->state, view->viewport, view->clip, gl->target->base.size);
}

static bool stream_bones(nfi_gl_renderer *gl, const nfi_backend_draw *draw) {
    if (draw->bone_count > gl->max_bones)
        return nf_fail(nfi_gl_first_error(gl), NF_ERR_LIMIT, "%u bones are past this driver's limit of %zu",
                       draw->bone_count, gl->max_bones);
    size_t first;
    nfi_gl_bone *bones = nfi_gl_stream_map(&gl->bone_stream, draw->bone_count, &first);
    if (!bones) return nfi_fail_memory(nfi_gl_first_error(gl));
    for (uint32_t i = 0; i < draw->bone_count; i++)
        for (size_t column = 0; column < NFI_GL_BONE_TEXELS; column++)
            for (size_t row = 0; row < 4; row++)
                bones[i].columns[column][row] = draw->bones[i].m[row][column];
    nfi_gl_stream_unmap();
    gl->uniforms.bias_bones.y = (float)(first * NFI_GL_BONE_TEXELS);
    return true;
}

static bool stream_vertices(nfi_gl_renderer *gl, const nfi_backend_draw *draw, size_t *first) {
    nf_vertex *vertices = nfi_gl_stream_map(&gl->vertex_stream, draw->count, first);
    if (!vertices) return nfi_fail_memory(nfi_gl_first_error(gl));
    memcpy(vertices, draw->vertices + draw->first, draw->count * sizeof *vertices);
    nfi_gl_stream_unmap();
    return true;
}

static nfi_gl_filter filter_of(const nf_stage *stage, const nfi_gl_texture *texture) {
    if (stage->filter != NF_FILTER_TRILINEAR) return (nfi_gl_filter)stage->filter;
    if (!texture->mipmapped) return NFI_GL_BILINEAR;
    return texture->base.nearest_level ? NFI_GL_NEAREST_LEVEL : NFI_GL_TRILINEAR;
}

static void bind_textures(nfi_gl_state *state, const nfi_backend_draw *draw, const nfi_gl_variant *variant) {
    for (uint32_t i = 0; i < variant->stage_count; i++) {
        const nf_stage *stage = &draw->material.stages[i];
        const nfi_gl_texture *texture = (const nfi_gl_texture *)draw->textures[i];
        nfi_gl_set_texture(state, i, texture->name);
        nfi_gl_set_sampler(state, i, filter_of(stage, texture), stage->wrap_u, stage->wrap_v);
    }
    if (variant->shadowed)
        nfi_gl_set_texture(state, NFI_GL_UNIT_SHADOW, ((const nfi_gl_texture *)draw->view->shadow_map)->name);
}

static void submit(nfi_gl_renderer *gl, const nfi_backend_draw *draw) {
    static const GLenum modes[] = {
        [NF_TRIANGLES] = GL_TRIANGLES, [NF_LINES] = GL_LINES, [NF_POINTS] = GL_POINTS};
    const nfi_gl_vertices *vertices = (const nfi_gl_vertices *)draw->vertex_buffer;
    const nfi_gl_indices *indices = (const nfi_gl_indices *)draw->index_buffer;
    size_t first = draw->first;
    if (!vertices && !stream_vertices(gl, draw, &first)) return;
    nfi_gl_set_buffers(&gl->state, vertices ? vertices->array : gl->stream_array,
                       indices ? indices->buffer : 0);
    if (indices)
        glDrawElements(modes[draw->primitive], (GLsizei)draw->count, GL_UNSIGNED_INT,
                       nfi_gl_offset(first * sizeof(uint32_t)));
    else
        glDrawArrays(modes[draw->primitive], (GLint)first, (GLsizei)draw->count);
}

void nfi_gl_draw(nfi_renderer *renderer, const nfi_backend_draw *draw) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl || !gl->target) return;
    follow_view(gl, draw->view);
    bool depth_only = gl->target->base.kind == NF_TEXTURE_SHADOW_MAP;
    nfi_gl_variant variant = nfi_gl_describe_draw(draw, gl->lights, depth_only, &gl->uniforms);
    nfi_gl_program *program =
        nfi_gl_programs_find(&gl->programs, &variant, &gl->uniforms, nfi_gl_first_error(gl));
    if (!program) return;
    nfi_gl_set_program(&gl->state, program->name);
    if (draw->bones && !stream_bones(gl, draw)) return;
    nfi_gl_program_send(program, &gl->uniforms);

    const nf_material *material = &draw->material;
    nfi_gl_set_raster(&gl->state, (nfi_gl_raster){material->blend, material->cull, material->depth_test,
                                                  material->slope_bias, material->no_depth_write,
                                                  material->wireframe, variant.biased});
    bind_textures(&gl->state, draw, &variant);
    submit(gl, draw);
}
