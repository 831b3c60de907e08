// An indexed wireframe cube that spins: buffers, and the world, view and projection matrices.
#include <ninefold/ninefold.h>

typedef struct {
    nf_vertex_buffer vertices;
    nf_index_buffer indices;
} cube;

static bool start(const nf_frame *frame, nf_error *err) {
    static const nf_vertex corners[8] = {{{-4, -4, -4}}, {{-4, 4, -4}}, {{4, 4, -4}}, {{4, -4, -4}},
                                         {{-4, -4, 4}},  {{-4, 4, 4}},  {{4, 4, 4}},  {{4, -4, 4}}};
    // Clockwise as seen from outside: front, back, left, right, top and bottom.
    static const uint16_t triangles[12 * 3] = {0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6, 4, 5, 1, 4, 1, 0,
                                               3, 2, 6, 3, 6, 7, 1, 5, 6, 1, 6, 2, 4, 0, 3, 4, 3, 7};
    cube *self = frame->user;
    self->vertices =
        nf_vertex_buffer_create(frame->device, &(nf_vertex_buffer_desc){corners, NF_COUNT(corners)}, err);
    self->indices = nf_index_buffer_create(
        frame->device, &(nf_index_buffer_desc){.indices16 = triangles, .count = NF_COUNT(triangles)}, err);
    return NF_HANDLE_SET(self->vertices) && NF_HANDLE_SET(self->indices);
}

static void draw(const nf_frame *frame) {
    const cube *self = frame->user;
    nf_mat4 world =
        nf_mat4_multiply(nf_mat4_rotation_x(NF_PIF / 4), nf_mat4_rotation_y((float)frame->seconds));
    nf_mat4 view = nf_mat4_look_at((nf_vec3){0, 0, -12}, (nf_vec3){0, 0, 0}, (nf_vec3){0, 1, 0});
    nf_mat4 projection = nf_mat4_perspective(NF_PIF / 2, frame->aspect, 1, 1000);
    nf_material black_lines = {
        .diffuse = {0, 0, 0, 1}, .shading = NF_SHADING_UNLIT, .cull = NF_CULL_NONE, .wireframe = true};
    nf_device_set_transforms(frame->device, view, projection);
    nf_device_draw(frame->device, &(nf_draw_desc){.vertex_buffer = self->vertices,
                                                  .index_buffer = self->indices,
                                                  .material = &black_lines,
                                                  .world = &world});
}

int main(int argc, char **argv) {
    cube self; // Its buffers end with the device.
    nf_app_desc app = {
        .title = "Cube", .start = start, .draw = draw, .user = &self, .clear_color = {1, 1, 1, 1}};
    return (int)nf_program_run(argc, argv, &app);
}
