// The back ends under test, and what their tests share.
#ifndef TESTS_RENDER_BACKENDS_H
#define TESTS_RENDER_BACKENDS_H

#include "support/pictures.h"
#include "support/testing.h"

#include <ninefold/device.h>

// The first is the one that the others' pictures are compared with.
static const nf_backend BACKENDS[] = {NF_TESTED_BACKENDS};

// While `posing`, the OpenGL driver gives a card's name, so a device that opens links a card's programs.
void pose_as_card(bool posing);
// Poses for good if the last argument is --as-card. Returns the number of the other arguments.
int take_card_flag(int argc, char **argv);
// For a program that CTest runs once for each back end, which its one argument names; --as-card may follow.
// Exits on any other.
nf_backend backend_from_arguments(int argc, char **argv);

// Each of these fails the test if the call under it fails.
nf_device *open_device(nf_backend backend, nf_size size);
// Presents the frame and reads the picture, which the caller frees.
nf_image finish_frame(nf_device *device);
nf_texture make_texture(nf_device *device, nf_texture_desc desc);
nf_vertex_buffer make_vertices(nf_device *device, nf_vertex_buffer_desc desc);
nf_index_buffer make_indices(nf_device *device, nf_index_buffer_desc desc);

typedef struct {
    nf_vertex corners[6];
} rectangle;

// Two screen-space triangles that face the viewer, with uv from 0 to 1 and uv2 the other way.
rectangle make_rectangle(float x, float y, float width, float height, float depth, nf_rgba color);
// `material` NULL: the vertices' colours.
void draw_on_screen(nf_device *device, const nf_vertex *vertices, uint32_t count,
                    const nf_material *material);
void draw_rectangle(nf_device *device, rectangle shape, const nf_material *material);

#endif
