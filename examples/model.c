// A lit, textured, animated model in a window.
#include <ninefold/ninefold.h>

static nf_model *robot;

static bool start(const nf_frame *frame, nf_error *err) {
    nf_path file = nf_asset_path("examples/robot.x");
    return (robot = nf_model_load(&(nf_model_desc){.path = file.text, .log = frame->log}, err));
}

static void draw(const nf_frame *frame) {
    nf_device_set_camera(frame->device, nf_camera_fit(nf_model_bounds(robot), (nf_vec3){0}, frame->aspect));
    nf_model_draw(frame->device, robot, &(nf_model_draw_desc){.clip = "Walk", .seconds = frame->seconds});
}

int main(int argc, char **argv) {
    nf_exit status = nf_program_run(argc, argv, &(nf_app_desc){"Robot", .start = start, .draw = draw});
    nf_model_destroy(robot);
    return (int)status;
}
