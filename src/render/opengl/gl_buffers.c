// Vertex and index buffers.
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
