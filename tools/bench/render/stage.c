#include "stage.h"

enum { SHADOW_SIDE = 1024 };

static const float SPACING = 2.4f;
static const nf_vec3 SUNLIGHT = {-0.5f, -1, 0.6f};

// Checks, with grain so that no filter has an easy time. The dark ones are holes in a cut-out.
static nf_image paint_texture(uint32_t side, bool holes, nf_error *err) {
    nf_image image = nf_image_create(side, side, err);
    nf_random random = {0};
    for (uint32_t i = 0; image.pixels && i < side * side; i++) {
        bool dark = (i % side * 8 / side + i / side * 8 / side) % 2;
        uint8_t shade = (uint8_t)((dark ? 90 : 200) + nf_random_below(&random, 32));
        image.pixels[i] = (nf_rgba){shade, shade, 160, dark && holes ? 0 : 255};
    }
    return image;
}

static nf_model *make_model(const stage_knobs *knobs, bool floor, nf_error *err) {
    nf_image image = paint_texture(knobs->texture_side, knobs->cut_out && !floor, err);
    if (!image.pixels) return NULL;
    nf_builder_material material = {
        .surface = {.specular = {0.4f, 0.4f, 0.4f, 1}, .power = 24}, .texture = "checks", .image = &image};
    nf_mesh *mesh = nf_mesh_create(err);
    uint32_t steps = (uint32_t)(32 * sqrtf(knobs->detail));
    if (floor)
        nf_mesh_map_uv(
            nf_mesh_add_plane(mesh, (nf_vec2){80, 80}, &(nf_mesh_shape){.segments = 16, .rings = 16}),
            &(nf_uv_desc){.mapping = NF_MAP_KEEP, .scale = {10, 10}});
    else
        nf_mesh_add_sphere(mesh, 1, &(nf_mesh_shape){.at = {0, 1, 0}, .segments = steps, .rings = steps});
    nf_model *model =
        knobs->figures && !floor ? figure_create(&material, err) : nf_model_from_mesh(mesh, &material, err);
    nf_mesh_destroy(mesh);
    nf_image_free(&image);
    return model;
}

bool stage_open(stage *self, stage_knobs knobs, nf_backend backend, nf_error *err) {
    if (!knobs.texture_side) knobs.texture_side = 256;
    if (knobs.detail == 0) knobs.detail = 1;
    *self = (stage){knobs, nf_device_open(&(nf_device_desc){.size = knobs.size, .backend = backend}, err)};
    if (self->device) self->floor = make_model(&knobs, true, err);
    if (self->floor) self->thing = make_model(&knobs, false, err);
    if (!self->thing) return false;
    for (uint32_t i = 0; knobs.figures && i < STAGE_THINGS; i++) {
        self->poses[i] = nf_pose_create(self->thing, err);
        if (!self->poses[i]) return false;
    }
    self->shadow_map = nf_texture_create(
        self->device, &(nf_texture_desc){.size = {SHADOW_SIDE, SHADOW_SIDE}, .kind = NF_TEXTURE_SHADOW_MAP},
        err);
    return NF_HANDLE_SET(self->shadow_map);
}

void stage_close(stage *self) {
    for (uint32_t i = 0; i < STAGE_THINGS; i++) nf_pose_destroy(self->poses[i]);
    nf_model_destroy(self->thing);
    nf_model_destroy(self->floor);
    nf_device_close(self->device);
}

static void draw_things(const stage *self, nf_model_draw_desc how) {
    for (uint32_t count = 0; count < STAGE_THINGS; count++) {
        uint32_t i = self->knobs.far_first ? STAGE_THINGS - 1 - count : count, row = i / STAGE_SIDE,
                 column = i % STAGE_SIDE;
        nf_mat4 world = nf_mat4_translation(
            (nf_vec3){((float)column - 4.5f) * SPACING, 0, ((float)row - 4.5f) * SPACING});
        how.world = &world;
        how.pose = self->poses[i];
        nf_model_draw(self->device, self->thing, &how);
    }
}

static nf_shadow draw_shadow_map(const stage *self) {
    nf_camera sun = {.eye = nf_vec3_scale(SUNLIGHT, -20), .near_z = 1, .far_z = 60, .ortho_height = 36};
    nf_device_begin_pass(self->device, &(nf_pass_desc){.target = self->shadow_map});
    nf_device_set_camera(self->device, sun);
    draw_things(self,
                (nf_model_draw_desc){.material = &(nf_material){.depth_bias = 0.002f, .slope_bias = 2}});
    return (nf_shadow){.map = self->shadow_map,
                       .view_projection =
                           nf_mat4_multiply(nf_camera_view(sun), nf_camera_projection(sun, 1))};
}

bool stage_draw(stage *self, uint32_t frame, nf_error *err) {
    const stage_knobs *knobs = &self->knobs;
    for (uint32_t i = 0; knobs->figures && i < STAGE_THINGS; i++)
        if (!nf_pose_set(self->poses[i], &(nf_playback){.seconds = frame / 60.0 + i * 0.37}, err))
            return false;
    nf_lighting lighting = {.ambient = {0.25f, 0.25f, 0.3f, 1},
                            .lights = {{.direction = SUNLIGHT, .diffuse = {0.7f, 0.65f, 0.55f, 1}},
                                       {NF_LIGHT_POINT,
                                        {0, 5, -6},
                                        .diffuse = {0.9f, 0.3f, 0.2f, 1},
                                        .attenuation = {1, 0, 0.03f}}},
                            .light_count = 2};
    if (knobs->shadows) lighting.shadow = draw_shadow_map(self);

    nf_device_begin_pass(self->device, &(nf_pass_desc){.clear_color = {0.5f, 0.6f, 0.7f, 1}});
    nf_device_set_camera(self->device, (nf_camera){.eye = {(float)frame * 0.02f, 10, -19},
                                                   .at = {0, 0, -3},
                                                   .up = {nf_sinf(knobs->roll), nf_cosf(knobs->roll), 0},
                                                   .near_z = 1});
    nf_device_set_lighting(self->device, &lighting);
    nf_model_draw_desc how = {.shading = knobs->pixel_lighting ? NF_SHADING_PIXEL : NF_SHADING_VERTEX};
    if (knobs->far_first || knobs->cut_out) nf_model_draw(self->device, self->floor, &how);
    draw_things(self, how);
    if (!knobs->far_first && !knobs->cut_out) nf_model_draw(self->device, self->floor, &how);
    if (knobs->smooth_edges) nf_device_smooth_edges(self->device);
    return nf_device_present(self->device, err);
}
