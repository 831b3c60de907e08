// A model made in code: a cactus that sways in a pot, on a tiled table among a few toys. S saves it.
#include <ninefold/ninefold.h>

static nf_model *model;

static uint32_t add_paint(nf_builder *builder, uint32_t rgb) {
    nf_material glossy = {.diffuse = nf_color_hex(rgb), .specular = {0.3f, 0.3f, 0.3f, 1}, .power = 30};
    return nf_builder_add_material(builder, &(nf_builder_material){.surface = glossy});
}

static void add_table(nf_builder *builder, nf_mesh *mesh) {
    nf_rgba pixels[32 * 32];
    for (size_t i = 0; i < NF_COUNT(pixels); i++)
        pixels[i] =
            (i % 32 < 16) == (i / 32 < 16) ? (nf_rgba){238, 228, 205, 255} : (nf_rgba){96, 140, 165, 255};
    uint32_t tiles = nf_builder_add_material(
        builder, &(nf_builder_material){.texture = "tiles.png", .image = &(nf_image){32, 32, pixels}});
    nf_mesh_part top = nf_mesh_add_box(mesh, (nf_vec3){6, 0.3f, 4},
                                       &(nf_shape){.at.y = -0.15f, .material = tiles, .bevel = 0.1f});
    nf_mesh_map_uv(top, &(nf_uv_desc){NF_MAP_BOX, .origin.y = 0.1f, .scale = {0.5f, 0.5f}});

    static const nf_vec2 pot[] = {{0, 0},    {0.5f, 0},  {0.7f, 0.8f},  {0.8f, 0.8f},
                                  {0.8f, 1}, {0.65f, 1}, {0.65f, 0.9f}, {0, 0.9f}};
    nf_mesh_add_lathe(mesh, pot, NF_COUNT(pot), &(nf_shape){.material = add_paint(builder, 0xd9703f)});

    nf_vec2 star[10];
    for (size_t i = 0; i < NF_COUNT(star); i++) {
        float angle = (float)i * NF_PIF / 5, radius = i % 2 ? 0.3f : 0.7f;
        star[i] = (nf_vec2){radius * nf_sinf(angle), radius * nf_cosf(angle)};
    }
    nf_mesh_add_extrusion(mesh, star, NF_COUNT(star), 0.25f,
                          &(nf_shape){.at = {-1.9f, 0.57f, -0.7f}, .material = add_paint(builder, 0xffcc33)});
    nf_mesh_add_torus(mesh, 0.5f, 0.2f,
                      &(nf_shape){.at = {1.9f, 0.2f, -0.7f}, .material = add_paint(builder, 0xe8506a)});
    nf_mesh_add_sphere(mesh, 0.4f,
                       &(nf_shape){.at = {1.9f, 0.53f, -0.7f}, .material = add_paint(builder, 0xffffff)});
}

static void add_cactus(nf_builder *builder, nf_mesh *mesh) {
    nf_shape green = {.material = add_paint(builder, 0x4fae5a), .rings = 12};
    nf_mesh_part cactus =
        nf_mesh_add_capsule(mesh, (nf_vec3){0, 0.8f, 0}, 0.36f, (nf_vec3){0, 3, 0}, 0.3f, &green);
    nf_mesh_part arm =
        nf_mesh_add_capsule(mesh, (nf_vec3){0, 1.7f, 0}, 0.2f, (nf_vec3){0.75f, 1.9f, 0}, 0.2f, &green);
    nf_mesh_add_capsule(mesh, (nf_vec3){0.75f, 1.9f, 0}, 0.2f, (nf_vec3){0.8f, 2.5f, 0}, 0.18f, &green);
    nf_mesh_add_copy(mesh, nf_mesh_since(arm), &(nf_shape){.at.y = -0.25f, .scale = {-1, 1, 1}});

    uint32_t root = nf_builder_add_bone(builder, "Root", NF_MODEL_NONE, (nf_vec3){0});
    uint32_t stem = nf_builder_add_bone(builder, "Stem", root, (nf_vec3){0, 1.4f, 0});
    nf_mesh_blend(nf_mesh_bind(nf_mesh_since(cactus), root), stem, (nf_vec3){0, 1, 0}, (nf_vec3){0, 2.4f, 0});
    nf_builder_add_clip(builder, "Sway");
    for (uint32_t i = 0; i <= 16; i++) {
        float lean = 0.3f * nf_sinf((float)i * NF_PIF / 8);
        nf_builder_key_turn(builder, stem, (float)i / 8, nf_quat_rotation_axis((nf_vec3){0, 0, 1}, lean));
    }
}

static bool start(const nf_frame *frame, nf_error *err) {
    (void)frame;
    // A builder and a mesh remember their first failure, so only the end needs a check.
    nf_builder *builder = nf_builder_create(err);
    nf_mesh *mesh = nf_mesh_create(err);
    add_table(builder, mesh);
    nf_builder_add_mesh(builder, "Table", mesh, NF_MODEL_NONE);
    nf_mesh_clear(mesh);
    add_cactus(builder, mesh);
    nf_builder_add_mesh(builder, "Cactus", mesh, NF_MODEL_NONE);
    nf_mesh_destroy(mesh);
    return (model = nf_builder_finish(builder, err));
}

static void tick(const nf_frame *frame) {
    nf_error err;
    if (!frame->input->keys[NF_KEY_S].pressed) return;
    if (nf_model_save(model, &(nf_model_save_desc){"cactus.glb", .log = frame->log}, &err))
        puts("Saved cactus.glb");
    else
        nf_program_fail("mesh", &err);
}

static void draw(const nf_frame *frame) {
    nf_device_set_camera(frame->device, nf_camera_fit(nf_model_bounds(model), (nf_vec3){0}, frame->aspect));
    nf_model_draw(frame->device, model, &(nf_model_draw_desc){.clip = "Sway", .seconds = frame->seconds});
}

int main(int argc, char **argv) {
    nf_exit status = nf_program_run(
        argc, argv, &(nf_app_desc){"Meshes: S saves", .start = start, .tick = tick, .draw = draw});
    nf_model_destroy(model);
    return (int)status;
}
