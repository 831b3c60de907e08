// Draws with whole vertex and fragment shaders, straight through a back end.
#ifndef TESTS_RENDER_PROGRAMS_H
#define TESTS_RENDER_PROGRAMS_H

#include "render/backend.h"
#include "support/testing.h"

// Not whole blocks, and more than one tile each way.
enum { WIDTH = 150, HEIGHT = 90, MAX_PROGRAMS = 8 };

typedef struct {
    nfi_shader *shaders[NFI_STAGE_COUNT];
    nfi_program *linked;
    uint32_t uniforms[NFI_MAX_BUFFER_BYTES / sizeof(uint32_t)];
    nfi_backend_shading shading;
} program;

typedef struct {
    nfi_renderer *renderer;
    const nfi_renderer_functions *call;
    nfi_backend_view view;
    program programs[MAX_PROGRAMS];
    size_t program_count;
    nf_rgba pixels[HEIGHT][WIDTH];
} easel;

// Passes the position on as gl_Position, and the colour and both uvs as `color` and `uvs`.
extern const char PLAIN_VERTEX[];

// For a program that CTest runs once for each back end with shaders. If its argument is "opengl", that
// becomes the default of easel_open, and the answer is true.
bool easel_takes_opengl(int argc, char **argv);
// NULL if this processor lacks the instruction set. The size is not read.
easel *easel_open(nf_device_desc desc);
void easel_close(easel *it);
// Both have `in` lines for the attributes, and the fragment shader an `out vec4 result`, before their first
// lines. Errors call them "test.vert" and "test.frag". The back end's program is not made yet.
program *easel_link(easel *it, const char *vertex, const char *fragment);
// The same, and made.
program *easel_program(easel *it, const char *vertex, const char *fragment);
void set_uniform(program *of, const char *name, const void *values, uint32_t elements);

// Clears the picture to opaque black.
void easel_begin(easel *it);
// Triangles that are not culled. `with` may be NULL, for unlit vertex colours.
nfi_backend_draw easel_draw_of(easel *it, const program *with, const nf_vertex *vertices, uint32_t count);
void easel_draw(easel *it, const nfi_backend_draw *draw);
// Ends the pass, reads `pixels` and presents.
void easel_end(easel *it);

// A vertex that lands on the picture at (x, y), in pixels from its top left.
nf_vertex vertex_at(float x, float y, float depth, float w, nf_rgba color);
// Two clockwise triangles.
void make_quad(nf_vertex quad[6], nf_region area, float depth, nf_rgba color);

#define assert_pixel(it, x, y, ...) check_pixel(it, x, y, (nf_rgba){__VA_ARGS__}, 0, __LINE__)
#define assert_pixel_near(it, x, y, ...) check_pixel(it, x, y, (nf_rgba){__VA_ARGS__}, 1, __LINE__)
// Alpha is not compared.
void check_pixel(const easel *it, int x, int y, nf_rgba want, int tolerance, int line);
// Those that are not black.
size_t count_drawn(const easel *it);

#endif
