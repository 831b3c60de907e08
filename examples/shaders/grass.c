// A meadow in the wind: thousands of blades in one draw, whose shadows move with them.
#include <ninefold/ninefold.h>

static const nf_color HAZE = {0.98f, 0.88f, 0.68f, 1};
static const nf_vertex BLADE[] = {{{-0.04f, 0, 0}},    {{0.04f, 0, 0}},      {{-0.035f, 0.4f, 0}},
                                  {{0.035f, 0.4f, 0}}, {{-0.02f, 0.75f, 0}}, {{0.02f, 0.75f, 0}},
                                  {{0, 1, 0}}};
static const uint32_t STRIP[] = {0, 2, 1, 1, 2, 3, 2, 4, 3, 3, 4, 5, 4, 6, 5};
static nf_instance blades[6000];
static nf_model *blade, *ground;
static nf_texture shadow_map;
static nf_shader grass;

// In a wedge that widens away from the camera.
static void sow(void) {
    nf_random random = nf_random_seeded(9);
    for (size_t i = 0; i < NF_COUNT(blades); i++) {
        float r[7]; // Drawn in a loop, because C leaves the order of arguments open.
        for (size_t j = 0; j < NF_COUNT(r); j++) r[j] = nf_random_between(&random, -1, 1);
        nf_vec3 root = {r[0] * (r[1] * 3.5f + 6), 0, r[1] * 5};
        blades[i].world = nf_mat4_compose((nf_vec3){1, 0.8f + 0.3f * r[2], 1},
                                          nf_quat_rotation_yaw_pitch_roll(r[3] / 2, 0, 0), root);
        blades[i].data = (nf_vec4){0.3f * r[4], 0.3f * r[5], r[6], 0};
    }
}

static bool start(const nf_frame *frame, nf_error *err) {
    sow();
    nf_mesh *mesh = nf_mesh_create(err);
    nf_mesh_add_triangles(mesh, BLADE, NF_COUNT(BLADE), STRIP, NF_COUNT(STRIP), NULL);
    blade = nf_model_from_mesh(mesh, &(nf_builder_material){.surface.cull = NF_CULL_NONE}, err);
    nf_mesh_clear(mesh);
    nf_mesh_add_plane(mesh, (nf_vec2){60, 30}, &(nf_mesh_shape){.color = {0.05f, 0.2f, 0.09f, 1}});
    ground = nf_model_from_mesh(mesh, NULL, err);
    nf_mesh_destroy(mesh);
    shadow_map = nf_texture_create(
        frame->device, &(nf_texture_desc){.size = {512, 512}, .kind = NF_TEXTURE_SHADOW_MAP}, err);
    grass = nf_shader_load(frame->device, nf_asset_path("examples/shaders/grass.glsl").text, err);
    return blade && ground && NF_HANDLE_SET(shadow_map) && NF_HANDLE_SET(grass);
}

static void draw(const nf_frame *frame) {
    nf_device *device = frame->device;
    nf_model_draw_desc meadow = {.shader = grass, .instances = blades, .instance_count = NF_COUNT(blades)};
    nf_model_draw_desc casters = meadow;
    casters.material = &(nf_material){.cull = NF_CULL_NONE, .depth_bias = 0.004f, .slope_bias = 1.5f};
    nf_camera sun = {.eye = {8, 7, 1}, .at = {0, 0, -2}, .ortho_height = 9, .far_z = 24};
    nf_device_begin_pass(device, &(nf_pass_desc){.target = shadow_map});
    nf_device_set_camera(device, sun);
    nf_model_draw(device, blade, &casters);

    nf_mat4 to_sun = nf_mat4_multiply(nf_camera_view(sun), nf_camera_projection(sun, 1));
    nf_lighting evening = {
        .ambient = {0.38f, 0.5f, 0.62f, 1},
        .lights = {{.direction = nf_vec3_sub(sun.at, sun.eye), .diffuse = {1, 0.82f, 0.5f, 1}}},
        .light_count = 1,
        .shadow = {.map = shadow_map, .view_projection = to_sun}};
    nf_device_begin_pass(device, &(nf_pass_desc){.clear_color = HAZE});
    nf_device_set_camera(device,
                         (nf_camera){.eye = {0, 1.7f, -6.4f}, .at = {0, 0.2f, 0}, .fov_radians = 0.7f});
    nf_device_set_lighting(device, &evening);
    nf_device_set_fog(device, &(nf_fog){.kind = NF_FOG_LINEAR, .color = HAZE, .start = 4, .end = 12});
    nf_model_draw(device, blade, &meadow);
    nf_model_draw(device, ground, NULL);
    nf_device_smooth_edges(device);
}

int main(int argc, char **argv) {
    nf_app_desc app = {.title = "Grass", .start = start, .draw = draw, .own_passes = true};
    nf_exit status = nf_program_run(argc, argv, &app);
    nf_model_destroy(blade);
    nf_model_destroy(ground);
    return status;
}
