#include "render/opengl/gl_stream.h"

nfi_gl_stream nfi_gl_stream_create(size_t item_size, size_t usual_capacity) {
    nfi_gl_stream stream = {.item_size = item_size, .usual_capacity = usual_capacity};
    glGenBuffers(1, &stream.buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, stream.buffer); // A name is not a buffer until it is bound.
    return stream;
}

void *nfi_gl_stream_map(nfi_gl_stream *stream, size_t count, size_t *first) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, stream->buffer);
    if (count > stream->capacity - stream->used) {
        stream->capacity = count > stream->usual_capacity ? count : stream->usual_capacity;
        stream->used = 0;
        glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)(stream->capacity * stream->item_size), NULL,
                     GL_STREAM_DRAW);
    }
    *first = stream->used;
    void *items = glMapBufferRange(
        GL_COPY_WRITE_BUFFER, (GLintptr)(*first * stream->item_size), (GLsizeiptr)(count * stream->item_size),
        GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    stream->used = items ? stream->used + count : stream->capacity;
    return items;
}

void nfi_gl_stream_unmap(void) { glUnmapBuffer(GL_COPY_WRITE_BUFFER); }
