// Buffers, textures and targets.
#include "render/opengl/gl_renderer.h"

#include <stdlib.h>

static GLuint create_buffer(const void *items, size_t size, bool dynamic) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)size, items, dynamic ? GL_DYNAMIC_DRAW : GL_STATIC_DRAW);
    return buffer;
}

static void update_buffer(nfi_renderer *renderer, GLuint buffer, size_t offset, const void *items,
                          size_t size) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl) return;
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, items);
    nfi_gl_leave(gl);
}

static void point_at(GLuint attribute, GLint count, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(attribute);
    if (type == GL_INT)
        glVertexAttribIPointer(attribute, count, type, (GLsizei)stride, nfi_gl_offset(offset));
    else
        glVertexAttribPointer(attribute, count, type, type != GL_FLOAT, (GLsizei)stride,
                              nfi_gl_offset(offset));
}

GLuint nfi_gl_create_vertex_array(nfi_gl_state *state, GLuint buffer) {
    _Static_assert(offsetof(nf_vertex, rhw) == sizeof(nf_vec3), "rhw is read as the position's w");
    GLuint array;
    glGenVertexArrays(1, &array);
    nfi_gl_set_buffers(state, array, 0);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    point_at(NFI_ATTRIBUTE_POSITION, 4, GL_FLOAT, sizeof(nf_vertex), offsetof(nf_vertex, position));
    point_at(NFI_ATTRIBUTE_NORMAL, 3, GL_FLOAT, sizeof(nf_vertex), offsetof(nf_vertex, normal));
    point_at(NFI_ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, sizeof(nf_vertex), offsetof(nf_vertex, color));
    point_at(NFI_ATTRIBUTE_UV, 2, GL_FLOAT, sizeof(nf_vertex), offsetof(nf_vertex, uv));
    point_at(NFI_ATTRIBUTE_UV2, 2, GL_FLOAT, sizeof(nf_vertex), offsetof(nf_vertex, uv2));
    return array;
}

nfi_backend_vertices *nfi_gl_create_vertices(nfi_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                             nf_error *err) {
    nfi_gl_vertices *vertices = nfi_gl_begin_object(renderer, sizeof *vertices, err);
    if (!vertices) return NULL;
    vertices->base.count = desc->count;
    vertices->buffer = create_buffer(desc->vertices, desc->count * sizeof(nf_vertex), desc->dynamic);
    vertices->array = nfi_gl_create_vertex_array(&((nfi_gl_renderer *)renderer)->state, vertices->buffer);
    if (desc->skin) {
        vertices->skin = create_buffer(desc->skin, desc->count * sizeof *desc->skin, false);
        glBindBuffer(GL_ARRAY_BUFFER, vertices->skin);
        point_at(NFI_GL_ATTRIBUTE_BONES, 4, GL_INT, sizeof *desc->skin, offsetof(nf_vertex_skin, bones));
        point_at(NFI_GL_ATTRIBUTE_WEIGHTS, 4, GL_FLOAT, sizeof *desc->skin,
                 offsetof(nf_vertex_skin, weights));
    }
    if (nfi_gl_end_object(renderer, "making a vertex buffer", err)) return &vertices->base;
    nfi_gl_destroy_vertices(renderer, &vertices->base);
    return NULL;
}

void nfi_gl_update_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer, uint32_t first,
                            const nf_vertex *vertices, uint32_t count) {
    update_buffer(renderer, ((nfi_gl_vertices *)buffer)->buffer, first * sizeof *vertices, vertices,
                  count * sizeof *vertices);
}

void nfi_gl_destroy_vertices(nfi_renderer *renderer, nfi_backend_vertices *buffer) {
    nfi_gl_vertices *vertices = (nfi_gl_vertices *)buffer;
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (gl) {
        nfi_gl_set_buffers(&gl->state, gl->empty_array, 0);
        glDeleteVertexArrays(1, &vertices->array);
        glDeleteBuffers(1, &vertices->buffer);
        glDeleteBuffers(1, &vertices->skin);
        nfi_gl_leave(gl);
    }
    free(vertices);
}

nfi_backend_indices *nfi_gl_create_indices(nfi_renderer *renderer, const uint32_t *indices, uint32_t count,
                                           bool dynamic, nf_error *err) {
    nfi_gl_indices *made = nfi_gl_begin_object(renderer, sizeof *made, err);
    if (!made) return NULL;
    *made = (nfi_gl_indices){{count}, create_buffer(indices, count * sizeof *indices, dynamic)};
    if (nfi_gl_end_object(renderer, "making an index buffer", err)) return &made->base;
    nfi_gl_destroy_indices(renderer, &made->base);
    return NULL;
}

void nfi_gl_update_indices(nfi_renderer *renderer, nfi_backend_indices *buffer, uint32_t first,
                           const uint32_t *indices, uint32_t count) {
    update_buffer(renderer, ((nfi_gl_indices *)buffer)->buffer, first * sizeof *indices, indices,
                  count * sizeof *indices);
}

void nfi_gl_destroy_indices(nfi_renderer *renderer, nfi_backend_indices *buffer) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (gl) {
        nfi_gl_set_buffers(&gl->state, gl->empty_array, 0);
        glDeleteBuffers(1, &((nfi_gl_indices *)buffer)->buffer);
        nfi_gl_leave(gl);
    }
    free(buffer);
}

static GLuint create_texture_name(void) {
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    return name;
}

static void store_level(uint32_t level, nf_size size, const nf_rgba *pixels) {
    glTexImage2D(GL_TEXTURE_2D, (GLint)level, GL_RGBA8, (GLsizei)size.width, (GLsizei)size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
}

GLuint nfi_gl_create_color_texture(nf_size size, const nf_rgba *pixels) {
    GLuint name = create_texture_name();
    // Told first, so that the driver keeps no room for mipmaps.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    store_level(0, size, pixels);
    return name;
}

static GLuint create_mipmapped_texture(const nf_image *image) {
    GLuint name = create_texture_name();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint)image->mipmap_count);
    for (uint32_t i = 0; i <= image->mipmap_count; i++) {
        nf_image level = nf_image_level(image, i);
        store_level(i, (nf_size){level.width, level.height}, level.pixels);
    }
    return name;
}

static void attach_color_and_depth(nfi_gl_texture *target) {
    nf_size size = target->base.size;
    target->name = nfi_gl_create_color_texture(size, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->name, 0);
    glGenRenderbuffers(1, &target->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, (GLsizei)size.width, (GLsizei)size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
}

static void attach_shadow_map(nfi_gl_texture *target) {
    nf_size size = target->base.size;
    target->name = create_texture_name();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, (GLsizei)size.width, (GLsizei)size.height, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->name, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

// False if the driver cannot draw to it.
static bool create_target(nfi_gl_renderer *gl, nfi_gl_texture *target) {
    glGenFramebuffers(1, &target->framebuffer);
    nfi_gl_open_whole_target(gl, target);
    if (target->base.kind == NF_TEXTURE_SHADOW_MAP)
        attach_shadow_map(target);
    else
        attach_color_and_depth(target);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glClearColor(0, 0, 0, 0);
    if (complete) glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (gl->target) nfi_gl_open_whole_target(gl, gl->target);
    return complete;
}

nfi_backend_texture *nfi_gl_create_texture(nfi_renderer *renderer, nf_texture_kind kind,
                                           const nfi_texels *texels, nf_error *err) {
    const nf_image whole = nfi_texels_as_image(texels), *image = &whole;
    nfi_gl_texture *texture = nfi_gl_begin_object(renderer, sizeof *texture, err);
    if (!texture) return NULL;
    texture->base = nfi_backend_texture_of(kind, texels);
    texture->mipmapped = image->mipmap_count > 0;
    bool usable = true;
    if (kind != NF_TEXTURE_IMAGE)
        usable = create_target((nfi_gl_renderer *)renderer, texture);
    else if (texture->mipmapped)
        texture->name = create_mipmapped_texture(image);
    else
        texture->name = nfi_gl_create_color_texture(texture->base.size, image->pixels);
    if (nfi_gl_end_object(renderer, kind == NF_TEXTURE_IMAGE ? "making a texture" : "making a target", err) &&
        (usable || nf_fail(err, NF_ERR_DEVICE, "the OpenGL driver cannot draw to a target of %u by %u pixels",
                           image->width, image->height)))
        return &texture->base;
    nfi_gl_destroy_texture(renderer, &texture->base);
    return NULL;
}

void nfi_gl_update_texture(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                           const nfi_texels *patch) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl) return;
    glBindTexture(GL_TEXTURE_2D, ((nfi_gl_texture *)texture)->name);
    glTexSubImage2D(GL_TEXTURE_2D, (GLint)place.level, (GLint)place.x, (GLint)place.y,
                    (GLsizei)patch->size.width, (GLsizei)patch->size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    patch->bytes);
    nfi_gl_leave(gl);
}

void nfi_gl_destroy_texture(nfi_renderer *renderer, nfi_backend_texture *texture) {
    nfi_gl_texture *own = (nfi_gl_texture *)texture;
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (gl) {
        glDeleteFramebuffers(1, &own->framebuffer);
        glDeleteRenderbuffers(1, &own->depth);
        nfi_gl_forget_texture(&gl->state, own->name);
        nfi_gl_forget_texture(&gl->state, own->unsmoothed);
        nfi_gl_leave(gl);
    }
    free(own);
}
