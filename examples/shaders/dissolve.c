// Models that burn away and come back: noise, discard, and values that change from draw to draw.
#include <ninefold/ninefold.h>

static const uint32_t EMBERS[] = {0x20a0ff, 0xff5a10, 0xc040ff};
static const float PHASES[] = {-0.38f, 3.22f, 0.18f};
static nf_model *robot;
static nf_shader dissolve;

static bool start(const nf_frame *frame, nf_error *err) {
    dissolve = nf_shader_load(frame->device, nf_asset_path("examples/shaders/dissolve.glsl").text, err);
    if (!NF_HANDLE_SET(dissolve)) return false;
    nf_path file = nf_asset_path("examples/robot.x");
    return (robot = nf_model_load(&(nf_model_desc){.path = file.text, .log = frame->log}, err));
}

static void draw(const nf_frame *frame) {
    nf_device *device = frame->device;
    nf_device_set_camera(device,
                         (nf_camera){.eye = {0, 1.6f, -4.4f}, .at = {0, 1.05f, 0}, .fov_radians = 0.58f});
    nf_shader_set_float(device, dissolve, "height", nf_model_bounds(robot).max.y);
    for (uint32_t i = 0; i < NF_COUNT(EMBERS); i++) {
        float phase = 0.7f * (float)frame->seconds + PHASES[i];
        nf_mat4 world = nf_mat4_translation((nf_vec3){1.45f * ((float)i - 1), 0, 0});
        nf_shader_set_float(device, dissolve, "burnt", 0.5f + 0.5f * nf_sinf(phase));
        nf_shader_set_color(device, dissolve, "ember", nf_color_hex(EMBERS[i]));
        nf_model_draw(device, robot,
                      &(nf_model_draw_desc){.world = &world, .shader = dissolve, .two_sided = true});
    }
    nf_device_smooth_edges(device);
}

int main(int argc, char **argv) {
    nf_app_desc app = {
        .title = "Dissolve", .start = start, .draw = draw, .clear_color = nf_color_hex(0x1c1830)};
    nf_exit status = nf_program_run(argc, argv, &app);
    nf_model_destroy(robot);
    return status;
}
