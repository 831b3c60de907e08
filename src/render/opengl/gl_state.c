#include "render/opengl/gl_state.h"

static void enable(GLenum feature, bool on) {
    if (on)
        glEnable(feature);
    else
        glDisable(feature);
}

void nfi_gl_state_start(void) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    // The picture is drawn upside down, so OpenGL's anticlockwise front is clockwise on the screen.
    glEnable(GL_CULL_FACE);
    glDisable(GL_DITHER);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    // Between calls this unit is the active one, so that making a texture disturbs no draw's.
    glActiveTexture(GL_TEXTURE0 + NFI_GL_UNIT_UPLOAD);
}

static void set_blend(nf_blend blend) {
    static const GLenum factors[][4] = {
        [NF_BLEND_NONE] = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
        [NF_BLEND_ALPHA] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [NF_BLEND_PREMULTIPLIED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [NF_BLEND_ADD] = {GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE},
        [NF_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE},
    };
    enable(GL_BLEND, blend != NF_BLEND_NONE);
    glBlendFuncSeparate(factors[blend][0], factors[blend][1], factors[blend][2], factors[blend][3]);
}

static void set_depth(nf_depth_test test, bool no_write) {
    static const GLenum functions[] = {
        [NF_DEPTH_LESS_EQUAL] = GL_LEQUAL, [NF_DEPTH_LESS] = GL_LESS,
        [NF_DEPTH_EQUAL] = GL_EQUAL,       [NF_DEPTH_NOT_EQUAL] = GL_NOTEQUAL,
        [NF_DEPTH_GREATER] = GL_GREATER,   [NF_DEPTH_GREATER_EQUAL] = GL_GEQUAL,
        [NF_DEPTH_ALWAYS] = GL_ALWAYS,     [NF_DEPTH_NEVER] = GL_NEVER,
    };
    enable(GL_DEPTH_TEST, test != NF_DEPTH_ALWAYS || !no_write);
    glDepthFunc(functions[test]);
    glDepthMask(!no_write);
}

void nfi_gl_set_raster(nfi_gl_state *state, nfi_gl_raster raster) {
    nfi_gl_raster was = state->raster;
    state->raster = raster;
    if (raster.blend != was.blend) set_blend(raster.blend);
    if (raster.depth_test != was.depth_test || raster.no_depth_write != was.no_depth_write)
        set_depth(raster.depth_test, raster.no_depth_write);
    if (raster.cull != was.cull) {
        enable(GL_CULL_FACE, raster.cull != NF_CULL_NONE);
        glCullFace(raster.cull == NF_CULL_FRONT ? GL_FRONT : GL_BACK);
    }
    if (raster.wireframe != was.wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, raster.wireframe ? GL_LINE : GL_FILL);
    // The constant bias is the vertex shader's: OpenGL's own unit for it differs between drivers.
    if (raster.slope_bias != was.slope_bias) {
        enable(GL_POLYGON_OFFSET_FILL, raster.slope_bias != 0);
        glPolygonOffset(raster.slope_bias, 0);
    }
    if (raster.sized_points != was.sized_points) enable(GL_PROGRAM_POINT_SIZE, raster.sized_points);
    if (raster.biased != was.biased) {
        enable(GL_DEPTH_CLAMP, raster.biased);
        enable(GL_CLIP_DISTANCE0, raster.biased);
        enable(GL_CLIP_DISTANCE1, raster.biased);
    }
}

void nfi_gl_set_area(nfi_gl_state *state, nf_viewport viewport, nf_region clip, nf_size size) {
    nf_viewport was = state->viewport;
    if (viewport.x != was.x || viewport.y != was.y || viewport.width != was.width ||
        viewport.height != was.height)
        glViewport(viewport.x, viewport.y, (GLsizei)viewport.width, (GLsizei)viewport.height);
    if (viewport.min_depth != was.min_depth || viewport.max_depth != was.max_depth || !was.width)
        glDepthRange(viewport.min_depth, viewport.max_depth);
    state->viewport = viewport;

    if (clip.width == size.width && clip.height == size.height) clip = (nf_region){0};
    nf_region old = state->scissor;
    if (clip.x == old.x && clip.y == old.y && clip.width == old.width && clip.height == old.height) return;
    enable(GL_SCISSOR_TEST, clip.width > 0);
    glScissor(clip.x, clip.y, (GLsizei)clip.width, (GLsizei)clip.height);
    state->scissor = clip;
}

void nfi_gl_set_program(nfi_gl_state *state, GLuint program) {
    if (program != state->program) glUseProgram(program);
    state->program = program;
}

void nfi_gl_set_buffers(nfi_gl_state *state, GLuint vertex_array, GLuint index_buffer) {
    if (vertex_array != state->vertex_array) {
        glBindVertexArray(vertex_array);
        state->vertex_array = vertex_array;
        state->index_buffer = 0; // Each vertex array has its own.
    }
    if (!index_buffer || index_buffer == state->index_buffer) return;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    state->index_buffer = index_buffer;
}

void nfi_gl_set_texture(nfi_gl_state *state, uint32_t unit, GLenum shape, GLuint texture) {
    if (texture == state->textures[unit]) return;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(shape, texture);
    glActiveTexture(GL_TEXTURE0 + NFI_GL_UNIT_UPLOAD);
    state->textures[unit] = texture;
}

static GLuint create_sampler(nfi_gl_filter filter, nf_wrap wrap_u, nf_wrap wrap_v) {
    static const struct {
        GLint shrinking, growing;
        bool first_level, compares;
    } filters[] = {[NFI_GL_TRILINEAR] = {GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR},
                   [NFI_GL_BILINEAR] = {GL_LINEAR, GL_LINEAR},
                   [NFI_GL_POINT] = {GL_NEAREST, GL_NEAREST},
                   [NFI_GL_NEAREST_LEVEL] = {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR},
                   [NFI_GL_FIRST_LEVEL_BILINEAR] = {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, .first_level = true},
                   [NFI_GL_FIRST_LEVEL_POINT] = {GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, .first_level = true},
                   [NFI_GL_COMPARE_BILINEAR] = {GL_LINEAR, GL_LINEAR, .compares = true},
                   [NFI_GL_COMPARE_POINT] = {GL_NEAREST, GL_NEAREST, .compares = true}};
    static const GLint wraps[] = {[NF_WRAP_REPEAT] = GL_REPEAT,
                                  [NF_WRAP_MIRROR] = GL_MIRRORED_REPEAT,
                                  [NF_WRAP_CLAMP] = GL_CLAMP_TO_EDGE};
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filters[filter].shrinking);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filters[filter].growing);
    if (filters[filter].first_level) glSamplerParameterf(sampler, GL_TEXTURE_MAX_LOD, 0);
    if (filters[filter].compares)
        glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[wrap_u]);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[wrap_v]);
    return sampler;
}

void nfi_gl_set_sampler(nfi_gl_state *state, uint32_t unit, nfi_gl_filter filter, nf_wrap wrap_u,
                        nf_wrap wrap_v) {
    GLuint *sampler = &state->all_samplers[filter][wrap_u][wrap_v];
    if (!*sampler) *sampler = create_sampler(filter, wrap_u, wrap_v);
    if (*sampler != state->samplers[unit]) glBindSampler(unit, *sampler);
    state->samplers[unit] = *sampler;
}

void nfi_gl_set_uniform_buffer(nfi_gl_state *state, uint32_t binding, GLuint buffer) {
    if (buffer != state->uniform_buffers[binding]) glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
    state->uniform_buffers[binding] = buffer;
}

void nfi_gl_forget_uniform_buffer(nfi_gl_state *state, GLuint buffer) {
    glDeleteBuffers(1, &buffer);
    for (size_t binding = 0; binding < NF_COUNT(state->uniform_buffers); binding++)
        if (state->uniform_buffers[binding] == buffer) state->uniform_buffers[binding] = 0;
}

void nfi_gl_forget_texture(nfi_gl_state *state, GLuint texture) {
    glDeleteTextures(1, &texture);
    for (size_t unit = 0; unit < NF_COUNT(state->textures); unit++)
        if (state->textures[unit] == texture) state->textures[unit] = 0;
}
