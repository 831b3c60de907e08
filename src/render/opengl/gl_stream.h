// A buffer for data that one draw uses. It is written straight on, and swapped for a fresh one when
// full, so that no write waits for the card.
#ifndef NF_RENDER_GL_STREAM_H
#define NF_RENDER_GL_STREAM_H

#include <ninefold/core.h>

#include <epoxy/gl.h>

typedef struct {
    GLuint buffer;
    size_t item_size;
    size_t capacity, used; // In items.
    size_t usual_capacity;
} nf_gl_stream;

nf_gl_stream nf_gl_stream_create(size_t item_size, size_t usual_capacity);
// Room for `count` items, which start at item *first. NULL if memory runs out.
void *nf_gl_stream_map(nf_gl_stream *stream, size_t count, size_t *first);
// Ends the last map.
void nf_gl_stream_unmap(void);

#endif
