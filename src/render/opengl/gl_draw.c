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

static bool stream_bones(nfi_gl_renderer *gl, const nfi_backend_draw *draw, size_t *first_texel) {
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
    *first_texel = first * NFI_GL_BONE_TEXELS;
    return true;
}

static bool stream_vertices(nfi_gl_renderer *gl, const nfi_backend_draw *draw, size_t *first) {
    nf_vertex *vertices = nfi_gl_stream_map(&gl->vertex_stream, draw->count, first);
    if (!vertices) return nfi_fail_memory(nfi_gl_first_error(gl));
    memcpy(vertices, draw->vertices + draw->first, draw->count * sizeof *vertices);
    nfi_gl_stream_unmap();
    return true;
}

static nfi_gl_filter filter_of(nf_filter filter, const nfi_backend_texture *texture) {
    if (texture->kind == NF_TEXTURE_SHADOW_MAP) return NFI_GL_POINT;
    if (filter != NF_FILTER_TRILINEAR) return (nfi_gl_filter)filter;
    if (!texture->mipmap_count) return NFI_GL_BILINEAR;
    return texture->nearest_level ? NFI_GL_NEAREST_LEVEL : NFI_GL_TRILINEAR;
}

static nfi_gl_filter filter_for_program(const nfi_backend_sampler *sampler, nfi_type type) {
    bool is_point = sampler->filter == NF_FILTER_POINT;
    if (type.texel == NFI_TEXEL_SHADOW) return is_point ? NFI_GL_COMPARE_POINT : NFI_GL_COMPARE_BILINEAR;
    if (sampler->texture->mipmap_count && sampler->filter != NF_FILTER_TRILINEAR)
        return is_point ? NFI_GL_FIRST_LEVEL_POINT : NFI_GL_FIRST_LEVEL_BILINEAR;
    return filter_of(sampler->filter, sampler->texture);
}

static void bind_texture(nfi_gl_state *state, uint32_t unit, const nfi_backend_texture *texture) {
    nfi_gl_set_texture(state, unit, nfi_gl_shape_of(texture), ((const nfi_gl_texture *)texture)->name);
}

static void bind_textures(nfi_gl_state *state, const nfi_backend_draw *draw, const nfi_gl_variant *variant) {
    for (uint32_t i = 0; i < variant->stage_count; i++) {
        const nf_stage *stage = &draw->material.stages[i];
        bind_texture(state, i, draw->textures[i]);
        nfi_gl_set_sampler(state, i, filter_of(stage->filter, draw->textures[i]), stage->wrap_u,
                           stage->wrap_v);
    }
    if (!variant->shadowed) return;
    bind_texture(state, NFI_GL_UNIT_SHADOW, draw->view->shadow_map);
    nfi_gl_set_sampler(state, NFI_GL_UNIT_SHADOW, NFI_GL_COMPARE_BILINEAR, NF_WRAP_CLAMP, NF_WRAP_CLAMP);
}

static void bind_samplers(nfi_gl_state *state, const nfi_backend_shading *shading) {
    const nfi_program *linked = shading->program->linked;
    for (uint32_t i = 0; i < linked->sampler_count; i++) {
        const nfi_backend_sampler *sampler = &shading->samplers[i];
        if (!sampler->texture) continue;
        bind_texture(state, NFI_GL_UNIT_USER + i, sampler->texture);
        nfi_gl_set_sampler(state, NFI_GL_UNIT_USER + i, filter_for_program(sampler, linked->samplers[i].type),
                           sampler->wrap_u, sampler->wrap_v);
    }
}

// *first is the first index or vertex, as OpenGL counts them.
static bool bind_geometry(nfi_gl_renderer *gl, const nfi_backend_draw *draw, size_t *first) {
    const nfi_gl_vertices *vertices = (const nfi_gl_vertices *)draw->vertex_buffer;
    const nfi_gl_indices *indices = (const nfi_gl_indices *)draw->index_buffer;
    *first = draw->first;
    if (!vertices && !stream_vertices(gl, draw, first)) return false;
    nfi_gl_set_buffers(&gl->state, vertices ? vertices->array : gl->stream_array,
                       indices ? indices->buffer : 0);
    return true;
}

static const GLenum MODES[] = {[NF_TRIANGLES] = GL_TRIANGLES, [NF_LINES] = GL_LINES, [NF_POINTS] = GL_POINTS};

static void submit(const nfi_backend_draw *draw, size_t first) {
    if (draw->index_buffer)
        glDrawElements(MODES[draw->primitive], (GLsizei)draw->count, GL_UNSIGNED_INT,
                       nfi_gl_offset(first * sizeof(uint32_t)));
    else
        glDrawArrays(MODES[draw->primitive], (GLint)first, (GLsizei)draw->count);
}

static void set_lone_instance(nfi_gl_renderer *gl, const float *instance) {
    if (gl->has_lone_instance && !nfi_gl_bits_differ(gl->lone_instance, instance, sizeof gl->lone_instance))
        return;
    memcpy(gl->lone_instance, instance, sizeof gl->lone_instance);
    gl->has_lone_instance = true;
    for (GLuint i = NFI_ATTRIBUTE_INSTANCE; i < NFI_GL_ATTRIBUTE_BONES; i++, instance += 4)
        glVertexAttrib4fv(i, instance);
}

// The vertex array reads the instances for this draw alone.
static void submit_instances(nfi_gl_renderer *gl, const nfi_backend_draw *draw, size_t first) {
    const size_t stride = gl->instance_stream.item_size;
    uint32_t count = draw->shading->instance_count;
    size_t first_instance;
    float *instances = nfi_gl_stream_map(&gl->instance_stream, count, &first_instance);
    if (!instances) {
        nfi_fail_memory(nfi_gl_first_error(gl));
        return;
    }
    memcpy(instances, draw->shading->instances, count * stride);
    nfi_gl_stream_unmap();
    glBindBuffer(GL_ARRAY_BUFFER, gl->instance_stream.buffer);
    size_t offset = first_instance * stride;
    for (GLuint i = NFI_ATTRIBUTE_INSTANCE; i < NFI_GL_ATTRIBUTE_BONES; i++, offset += sizeof(nf_vec4)) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, (GLsizei)stride, nfi_gl_offset(offset));
        glVertexAttribDivisor(i, 1);
    }
    if (draw->index_buffer)
        glDrawElementsInstanced(MODES[draw->primitive], (GLsizei)draw->count, GL_UNSIGNED_INT,
                                nfi_gl_offset(first * sizeof(uint32_t)), (GLsizei)count);
    else
        glDrawArraysInstanced(MODES[draw->primitive], (GLint)first, (GLsizei)draw->count, (GLsizei)count);
    for (GLuint i = NFI_ATTRIBUTE_INSTANCE; i < NFI_GL_ATTRIBUTE_BONES; i++) glDisableVertexAttribArray(i);
    gl->has_lone_instance = false; // OpenGL 3.3 leaves it undefined now.
}

static nfi_gl_raster raster_of(const nf_material *material) {
    return (nfi_gl_raster){.blend = material->blend,
                           .cull = material->cull,
                           .depth_test = material->depth_test,
                           .slope_bias = material->slope_bias,
                           .no_depth_write = material->no_depth_write,
                           .wireframe = material->wireframe};
}

static void draw_with_program(nfi_gl_renderer *gl, const nfi_backend_draw *draw) {
    size_t first, bone_texel = 0;
    if (!bind_geometry(gl, draw, &first) || (draw->bones && !stream_bones(gl, draw, &bone_texel))) return;
    float depth_span = draw->view->viewport.max_depth - draw->view->viewport.min_depth;
    nfi_gl_host_uniforms host = {
        .host = {.vertex_tint = draw->vertex_tint,
                 .depth_bias = depth_span != 0 ? draw->material.depth_bias / depth_span : 0,
                 .target_height = (float)gl->target->base.size.height},
        .firsts = {.bone_texel = draw->bones ? (int32_t)bone_texel : -1,
                   .vertex = (int32_t)((int64_t)first - draw->first)}};
    nfi_gl_use_program(gl, draw->shading, &host);
    nfi_gl_raster raster = raster_of(&draw->material);
    raster.sized_points = true;
    nfi_gl_set_raster(&gl->state, raster);
    bind_samplers(&gl->state, draw->shading);
    if (draw->shading->instance_count > 1) {
        submit_instances(gl, draw, first);
    } else {
        set_lone_instance(gl, draw->shading->instances);
        submit(draw, first);
    }
}

static void draw_fixed_function(nfi_gl_renderer *gl, const nfi_backend_draw *draw) {
    nfi_gl_variant variant = nfi_gl_describe_draw(draw, gl->lights, &gl->target->base, &gl->uniforms);
    nfi_gl_program *program =
        nfi_gl_programs_find(&gl->programs, &variant, &gl->uniforms, nfi_gl_first_error(gl));
    if (!program) return;
    nfi_gl_set_program(&gl->state, program->name);
    if (draw->bones) {
        size_t bone_texel = 0;
        if (!stream_bones(gl, draw, &bone_texel)) return;
        gl->uniforms.bias_bones.y = (float)bone_texel;
    }
    nfi_gl_program_send(program, &gl->uniforms);

    nfi_gl_raster raster = raster_of(&draw->material);
    raster.biased = variant.biased;
    nfi_gl_set_raster(&gl->state, raster);
    nfi_gl_write_colors(gl, 1);
    bind_textures(&gl->state, draw, &variant);
    size_t first;
    if (bind_geometry(gl, draw, &first)) submit(draw, first);
}

void nfi_gl_draw(nfi_renderer *renderer, const nfi_backend_draw *draw) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl || !gl->target) return;
    follow_view(gl, draw->view);
    if (draw->shading)
        draw_with_program(gl, draw);
    else
        draw_fixed_function(gl, draw);
}
