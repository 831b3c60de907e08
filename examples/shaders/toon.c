// Toon shading with an outline: one shader, drawn twice with different values.
#include <ninefold/ninefold.h>

static const char RAYS[] =
    "void mainImage(out vec4 color, in vec2 pixel) {"
    "    vec2 p = (pixel - 0.5 * iResolution.xy) / iResolution.y + 1e-4;"
    "    float ray = smoothstep(-0.1, 0.1, sin(12.0 * atan(p.y, p.x) + iTime));"
    "    color = vec4(mix(vec3(0.7, 0.96, 0.9), vec3(0.1, 0.6, 0.75), length(p) + 0.2 * ray), 1);"
    "}";
static nf_model *robot;
static nf_shader toon, backdrop;

static bool start(const nf_frame *frame, nf_error *err) {
    toon = nf_shader_load(frame->device, nf_asset_path("examples/shaders/toon.glsl").text, err);
    backdrop = nf_shader_create(frame->device, &(nf_shader_desc){.source = RAYS}, err);
    if (!NF_HANDLE_SET(toon) || !NF_HANDLE_SET(backdrop)) return false;
    nf_path file = nf_asset_path("examples/robot.x");
    return (robot = nf_model_load(&(nf_model_desc){.path = file.text, .log = frame->log}, err));
}

static void draw(const nf_frame *frame) {
    static const nf_lighting sun = {
        .ambient = {0.5f, 0.42f, 0.62f, 1},
        .lights = {{.direction = {0.5f, -0.8f, 1}, .diffuse = {0.6f, 0.62f, 0.42f, 1}}},
        .light_count = 1};
    nf_device *device = frame->device;
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = backdrop});
    nf_device_set_camera(device,
                         (nf_camera){.eye = {1.9f, 1.7f, -3.8f}, .at = {0, 1.05f, 0}, .fov_radians = 0.62f});
    nf_device_set_lighting(device, &sun);
    nf_model_draw_desc walk = {.clip = "Walk", .seconds = frame->seconds + 0.2, .shader = toon};
    nf_shader_set_float(device, toon, "outline", 0);
    nf_model_draw(device, robot, &walk);

    walk.material = &(nf_material){.cull = NF_CULL_FRONT, .shading = NF_SHADING_UNLIT};
    nf_shader_set_float(device, toon, "outline", 0.02f);
    nf_shader_set_color(device, toon, "ink", nf_color_hex(0x1d1233));
    nf_model_draw(device, robot, &walk);
    nf_device_smooth_edges(device);
}

int main(int argc, char **argv) {
    nf_app_desc app = {.title = "Toon", .start = start, .draw = draw};
    nf_exit status = nf_program_run(argc, argv, &app);
    nf_model_destroy(robot);
    return status;
}
