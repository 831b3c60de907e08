// A filter over the whole picture: draw the scene to a small target, then draw that through a shader.
#include <ninefold/ninefold.h>

static const nf_size SCREEN = {208, 117};
static nf_model *robot;
static nf_texture screen;
static nf_shader crt;

static bool start(const nf_frame *frame, nf_error *err) {
    screen =
        nf_texture_create(frame->device, &(nf_texture_desc){.size = SCREEN, .kind = NF_TEXTURE_TARGET}, err);
    crt = nf_shader_load(frame->device, nf_asset_path("examples/shaders/crt.glsl").text, err);
    robot = nf_model_load(&(nf_model_desc){.path = nf_asset_path("examples/robot.x").text, .log = frame->log},
                          err);
    return robot && NF_HANDLE_SET(screen) && NF_HANDLE_SET(crt);
}

static void draw_test_card(nf_device *device) {
    static const uint32_t colors[8] = {0xd8d8d8, 0xe0d040, 0x40d0d0, 0x40c050,
                                       0x283070, 0xc848c0, 0xd84040, 0x4050d8};
    nf_sprite_quad bars[NF_COUNT(colors)];
    float width = (float)SCREEN.width / 8;
    for (size_t i = 0; i < NF_COUNT(bars); i++)
        bars[i] = (nf_sprite_quad){.x = width * (float)i,
                                   .width = width,
                                   .height = 88,
                                   .color = nf_rgba_from_color(nf_color_hex(colors[i]))};
    nf_device_draw_sprites(device, &(nf_sprite_batch){.quads = bars, .count = NF_COUNT(bars)});
}

static void draw(const nf_frame *frame) {
    nf_device *device = frame->device;
    nf_device_begin_pass(device, &(nf_pass_desc){.target = screen, .clear_color = nf_color_hex(0x20284a)});
    draw_test_card(device);
    nf_device_set_camera(device,
                         (nf_camera){.eye = {0.7f, 1.6f, -2.7f}, .at = {0, 1.35f, 0}, .fov_radians = 0.65f});
    nf_model_draw(device, robot, &(nf_model_draw_desc){.clip = "Walk", .seconds = frame->seconds});

    nf_device_begin_pass(device, NULL);
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = crt, .source = screen});
}

int main(int argc, char **argv) {
    nf_app_desc app = {.title = "CRT", .start = start, .draw = draw, .own_passes = true};
    nf_exit status = nf_program_run(argc, argv, &app);
    nf_model_destroy(robot);
    return status;
}
