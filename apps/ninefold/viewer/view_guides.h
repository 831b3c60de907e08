// Lines that explain a model. They are drawn in world space, with the camera that is set.
#ifndef CLI_VIEW_GUIDES_H
#define CLI_VIEW_GUIDES_H

#include <ninefold/device.h>
#include <ninefold/pose.h>

// Lines on their way to a device. Set the device, add lines, then flush.
typedef struct {
    nf_device *device;
    bool on_top; // Nothing hides them.
    uint32_t count;
    nf_vertex ends[1024];
} line_batch;

void lines_add(line_batch *lines, nf_vec3 from, nf_rgba from_color, nf_vec3 to, nf_rgba to_color);
void lines_flush(line_batch *lines);

// Each of the three bits of `corner` picks an end of one axis.
nf_vec3 box_corner(nf_box box, uint32_t corner);
void guides_draw_box(nf_device *device, nf_box box);
void guides_draw_normals(nf_device *device, const nf_vertex *vertices, uint32_t count, float length);
// `scale` is the model's size, which the marks on its joints follow.
void guides_draw_skeleton(nf_device *device, const nf_pose *pose, float scale);

#endif
