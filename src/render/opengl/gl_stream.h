// A buffer for data that one draw uses. It is written straight on, and swapped for a fresh one when
// full, so that no write waits for the card.
#ifndef NFI_RENDER_OPENGL_GL_STREAM_H
#define NFI_RENDER_OPENGL_GL_STREAM_H

#include <ninefold/core.h>

#include <epoxy/gl.h>

typedef struct {
    GLuint buffer;
    size_t item_size;
    size_t capacity, used; // In items.
    size_t usual_capacity;
} nfi_gl_stream;

nfi_gl_stream nfi_gl_stream_create(size_t item_size, size_t usual_capacity);
// Room for `count` items, which start at item *first. NULL if memory runs out.
void *nfi_gl_stream_map(nfi_gl_stream *stream, size_t count, size_t *first);
// Ends the last map.
void nfi_gl_stream_unmap(void);

#endif
