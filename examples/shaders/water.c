// The sea round a lighthouse: a flat grid that a shader lifts into waves.
#include <ninefold/ninefold.h>

static const nf_color SKY = {0.72f, 0.87f, 0.96f, 1};
static nf_model *sea, *island;
static nf_shader water;

static void add_island(nf_mesh *mesh) {
    nf_mesh_add_sphere(
        mesh, 2.3f,
        &(nf_mesh_shape){.at = {0, -0.4f, 0}, .scale = {1, 0.35f, 1}, .color = nf_color_hex(0xf2d9a0)});
    nf_mesh_add_sphere(
        mesh, 1,
        &(nf_mesh_shape){
            .scale = {1.2f, 0.8f, 1}, .color = nf_color_hex(0x8a8f9c), .segments = 7, .flat = true});
    for (uint32_t i = 0; i < 5; i++) {
        float up = (float)i, radius = 0.5f - 0.04f * up;
        nf_mesh_shape storey = {.at = {0, 0.8f + 0.42f * up, 0},
                                .color = nf_color_hex(i % 2 ? 0xe5402f : 0xffffff)};
        nf_mesh_add_cylinder(mesh, radius, radius - 0.04f, 0.42f, &storey);
    }
    nf_mesh_add_sphere(mesh, 0.25f, &(nf_mesh_shape){.at = {0, 2.85f, 0}, .color = nf_color_hex(0xffe066)});
    nf_mesh_add_cylinder(mesh, 0.42f, 0, 0.35f,
                         &(nf_mesh_shape){.at = {0, 3.17f, 0}, .color = nf_color_hex(0xe5402f)});
}

static bool start(const nf_frame *frame, nf_error *err) {
    nf_mesh *mesh = nf_mesh_create(err);
    add_island(mesh);
    island = nf_model_from_mesh(mesh, NULL, err);
    nf_mesh_clear(mesh);
    nf_mesh_add_plane(mesh, (nf_vec2){64, 40},
                      &(nf_mesh_shape){.at = {0, 0, 13}, .segments = 112, .rings = 70});
    sea = nf_model_from_mesh(mesh, NULL, err);
    nf_mesh_destroy(mesh);
    water = nf_shader_load(frame->device, nf_asset_path("examples/shaders/water.glsl").text, err);
    return island && sea && NF_HANDLE_SET(water);
}

static void draw(const nf_frame *frame) {
    static const nf_lighting day = {
        .ambient = {0.5f, 0.52f, 0.58f, 1},
        .lights = {{.direction = {-0.35f, -0.4f, -1}, .diffuse = {1, 0.93f, 0.75f, 1}},
                   {.direction = {-1, -0.3f, 0.7f}, .diffuse = {0.5f, 0.45f, 0.35f, 1}}},
        .light_count = 2};
    nf_device *device = frame->device;
    nf_device_set_camera(device,
                         (nf_camera){.eye = {1.5f, 3.2f, -9}, .at = {1.2f, 0.9f, 0}, .fov_radians = 0.7f});
    nf_device_set_lighting(device, &day);
    nf_device_set_fog(device, &(nf_fog){.kind = NF_FOG_LINEAR, .color = SKY, .start = 12, .end = 40});
    nf_model_draw(device, island, NULL);
    nf_shader_set_color(device, water, "sky", SKY);
    nf_shader_set_float(device, water, "island_radius", 2);
    nf_model_draw(device, sea, &(nf_model_draw_desc){.shader = water});
    nf_device_smooth_edges(device);
}

int main(int argc, char **argv) {
    nf_app_desc app = {.title = "Water", .start = start, .draw = draw, .clear_color = SKY};
    nf_exit status = nf_program_run(argc, argv, &app);
    nf_model_destroy(sea);
    nf_model_destroy(island);
    return status;
}
