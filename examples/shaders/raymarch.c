// A ray-marched scene: the whole picture comes from one shader, written as for Shadertoy.
#include <ninefold/ninefold.h>

static nf_shader scene;

static bool start(const nf_frame *frame, nf_error *err) {
    scene = nf_shader_load(frame->device, nf_asset_path("examples/shaders/raymarch.glsl").text, err);
    return NF_HANDLE_SET(scene);
}

static void draw(const nf_frame *frame) {
    nf_device_draw_picture(frame->device, &(nf_picture_desc){.shader = scene});
    nf_device_smooth_edges(frame->device);
}

int main(int argc, char **argv) {
    return nf_program_run(argc, argv, &(nf_app_desc){.title = "Ray marching", .start = start, .draw = draw});
}
