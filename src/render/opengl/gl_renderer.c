// The back end's life, and the picture's way out.
#include "render/opengl/gl_renderer.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STREAMED_VERTICES = 32768,
    STREAMED_INSTANCES = 8192,
    STREAMED_BONES = 16384,    // Within the 65,536 texels that every driver allows.
    MAX_BONE_TEXELS = 1 << 24, // Their place reaches the shader as a float.
};

static bool resize(nfi_renderer *renderer, nf_size size, nf_error *err) {
    nfi_gl_renderer *gl = (nfi_gl_renderer *)renderer;
    if (!nfi_renderer_check_size(renderer, size, err)) return false;
    nfi_backend_texture *picture =
        nfi_gl_create_texture(renderer, NF_TEXTURE_TARGET, &(nfi_texels){.size = size}, err);
    if (!picture) return false;
    if (gl->picture) nfi_gl_destroy_texture(renderer, &gl->picture->base);
    gl->picture = (nfi_gl_texture *)picture;
    return true;
}

static bool present(nfi_renderer *renderer, nf_error *err) {
    nfi_gl_renderer *gl = (nfi_gl_renderer *)renderer;
    if (nfi_gl_enter(renderer, NULL)) {
        if (gl->context.window)
            nfi_gl_show(gl);
        else
            glFinish();
        nfi_gl_check(gl, "drawing a frame", nfi_gl_first_error(gl));
        nfi_gl_leave(gl);
    }
    return nfi_report_kept_error(&gl->error, err);
}

static bool read_target(nfi_renderer *renderer, nfi_backend_texture *target, nf_rgba *pixels, nf_error *err) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, err);
    if (!gl) return false;
    const nfi_gl_texture *source = target ? (nfi_gl_texture *)target : gl->picture;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glReadPixels(0, 0, (GLsizei)source->base.size.width, (GLsizei)source->base.size.height, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    bool read = nfi_gl_check(gl, "reading a picture", err);
    nfi_gl_leave(gl);
    return read;
}

// OpenGL's own objects go with the context.
static void close_renderer(nfi_renderer *renderer) {
    nfi_gl_renderer *gl = (nfi_gl_renderer *)renderer;
    if (gl->picture) nfi_gl_destroy_texture(renderer, &gl->picture->base);
    nfi_gl_context_close(&gl->context);
    free(gl->programs.all.items);
    free(gl);
}

static const nfi_renderer_functions FUNCTIONS = {
    .close = close_renderer,
    .resize = resize,
    .create_vertices = nfi_gl_create_vertices,
    .update_vertices = nfi_gl_update_vertices,
    .destroy_vertices = nfi_gl_destroy_vertices,
    .create_indices = nfi_gl_create_indices,
    .update_indices = nfi_gl_update_indices,
    .destroy_indices = nfi_gl_destroy_indices,
    .create_texture = nfi_gl_create_texture,
    .update_texture = nfi_gl_update_texture,
    .destroy_texture = nfi_gl_destroy_texture,
    .create_program = nfi_gl_create_program,
    .destroy_program = nfi_gl_destroy_program,
    .begin_pass = nfi_gl_begin_pass,
    .draw = nfi_gl_draw,
    .clear_depth = nfi_gl_clear_depth,
    .smooth_edges = nfi_gl_smooth_edges,
    .end_pass = nfi_gl_end_pass,
    .present = present,
    .read = read_target,
    .read_floats = nfi_gl_read_floats,
};

static uint32_t driver_limit(GLenum name, uint32_t own_limit) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return (uint32_t)limit < own_limit ? (uint32_t)limit : own_limit;
}

static nf_device_caps describe(const nfi_gl_context *context) {
    nf_device_caps caps = {
        .backend = NF_BACKEND_OPENGL,
        .hardware = context->hardware,
        .vsync = context->vsync,
        .pixel_lighting = true,
        .shadow_maps = true,
        .edge_smoothing = true,
        .max_texture_side = driver_limit(GL_MAX_TEXTURE_SIZE, NF_MAX_IMAGE_SIDE),
        .max_lights = NF_MAX_LIGHTS,
        .texture_formats = true,
        .cube_maps = true,
        .target_mipmaps = true,
        .max_targets = NF_MAX_TARGETS,
    };
    snprintf(caps.name, sizeof caps.name, "%s", (const char *)glGetString(GL_RENDERER));
    return caps;
}

static void create_streams(nfi_gl_renderer *gl) {
    glGenVertexArrays(1, &gl->empty_array);
    gl->vertex_stream = nfi_gl_stream_create(sizeof(nf_vertex), STREAMED_VERTICES);
    gl->stream_array = nfi_gl_create_vertex_array(&gl->state, gl->vertex_stream.buffer);
    gl->instance_stream = nfi_gl_stream_create(sizeof gl->lone_instance, STREAMED_INSTANCES);

    // What a draw with no skin has: whole numbers, as declared.
    glVertexAttribI4i(NFI_GL_ATTRIBUTE_BONES, 0, 0, 0, 0);
    gl->bone_stream = nfi_gl_stream_create(sizeof(nfi_gl_bone), STREAMED_BONES);
    gl->max_bones = driver_limit(GL_MAX_TEXTURE_BUFFER_SIZE, MAX_BONE_TEXELS) / NFI_GL_BONE_TEXELS;
    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + NFI_GL_UNIT_BONES);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, gl->bone_stream.buffer);
}

// Drivers put off part of the work until a program first draws, so each draws a triangle of no area.
static bool link_general_programs(nfi_gl_renderer *gl, nf_error *err) {
    if (!nfi_gl_programs_add_general(&gl->programs, err)) return false;
    nfi_gl_open_whole_target(gl, gl->picture);
    nfi_gl_set_buffers(&gl->state, gl->stream_array, 0);
    size_t first;
    nf_vertex *corners = nfi_gl_stream_map(&gl->vertex_stream, 3, &first);
    if (!corners) return nfi_fail_memory(err);
    memset(corners, 0, 3 * sizeof *corners);
    nfi_gl_stream_unmap();
    for (size_t i = 0; i < gl->programs.all.count; i++) {
        nfi_gl_set_program(&gl->state, gl->programs.all.items[i].name);
        glDrawArrays(GL_TRIANGLES, (GLint)first, 3);
    }
    return true;
}

static bool link_programs(nfi_gl_renderer *gl, nf_error *err) {
    if (gl->context.hardware && !link_general_programs(gl, err)) return false;
    gl->smoothing = nfi_gl_link_smoothing(err);
    if (!gl->smoothing || !gl->context.window) return gl->smoothing;
    gl->showing = nfi_gl_link_showing(err);
    return gl->showing;
}

nfi_renderer *nfi_opengl_open(const nf_device_desc *desc, bool need_hardware, nf_error *err) {
    nfi_gl_renderer *gl = calloc(1, sizeof *gl);
    if (!gl) {
        nfi_fail_memory(err);
        return NULL;
    }
    if (nfi_gl_context_open(&gl->context, desc, need_hardware, err)) {
        gl->base = (nfi_renderer){&FUNCTIONS, describe(&gl->context)};
        gl->log = desc->log;
        gl->max_cube_side = driver_limit(GL_MAX_CUBE_MAP_TEXTURE_SIZE, NF_MAX_CUBE_SIDE);
        create_streams(gl);
        nfi_gl_state_start();
        if (resize(&gl->base, desc->size, err) && nfi_gl_enter(&gl->base, err) && link_programs(gl, err)) {
            nfi_gl_leave(gl);
            return &gl->base;
        }
    }
    close_renderer(&gl->base);
    return NULL;
}
