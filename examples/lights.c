// Direct3D's three kinds of light. 1, 2 and 3 switch them; the arrow keys pick and change their parameters.
#include <ninefold/ninefold.h>

enum { SUN, LAMP, SPOT, LIGHT_COUNT };
enum { SUN_HEIGHT, LAMP_RANGE, LAMP_LINEAR, LAMP_QUADRATIC, SPOT_THETA, SPOT_PHI, SPOT_FALLOFF, DIAL_COUNT };

typedef struct {
    const char *name;
    float value, min, max, step;
} dial;

typedef struct {
    nf_model *props;
    nf_canvas *canvas;
    bool off[LIGHT_COUNT], per_vertex;
    dial dials[DIAL_COUNT];
    uint32_t chosen;
} studio;

static bool start(const nf_frame *frame, nf_error *err) {
    studio *self = frame->user;
    nf_mesh *mesh = nf_mesh_create(err);
    nf_mesh_add_plane(mesh, (nf_vec2){16, 11}, &(nf_shape){.segments = 48, .rings = 33});
    nf_mesh_add_sphere(mesh, 1.1f, &(nf_shape){.at = {0, 1.1f, 0}, .segments = 48});
    nf_mesh_add_torus(mesh, 0.9f, 0.35f,
                      &(nf_shape){.at = {-3.2f, 1.25f, 0}, .turn = {1.4f, -0.4f, 0}, .segments = 40});
    nf_mesh_add_box(mesh, (nf_vec3){1.7f, 1.7f, 1.7f},
                    &(nf_shape){.at = {3.2f, 0.85f, 0}, .turn = {0, 0.6f, 0}, .bevel = 0.2f});
    nf_builder_material glossy = {
        .surface = {.diffuse = {0.9f, 0.9f, 0.9f, 1}, .specular = {0.5f, 0.5f, 0.5f, 1}, .power = 40}};
    self->props = nf_model_from_mesh(mesh, &glossy, err);
    nf_mesh_destroy(mesh);
    self->canvas = self->props ? nf_canvas_create(frame->device, frame->log, err) : NULL;
    return self->canvas != NULL;
}

static void tick(const nf_frame *frame) {
    studio *self = frame->user;
    const nf_button *keys = frame->input->keys;
    for (uint32_t i = 0; i < LIGHT_COUNT; i++) self->off[i] ^= keys[NF_KEY_1 + i].pressed;
    self->per_vertex ^= keys[NF_KEY_P].pressed;
    self->chosen =
        (self->chosen + DIAL_COUNT + keys[NF_KEY_DOWN].repeated - keys[NF_KEY_UP].repeated) % DIAL_COUNT;
    dial *turned = &self->dials[self->chosen];
    float steps = (float)(keys[NF_KEY_RIGHT].repeated - keys[NF_KEY_LEFT].repeated);
    turned->value = nf_clamp(turned->value + steps * turned->step, turned->min, turned->max);
    self->dials[SPOT_THETA].value = nf_min(self->dials[SPOT_THETA].value, self->dials[SPOT_PHI].value);
}

static nf_lighting make_lighting(const studio *self, float seconds) {
    const dial *dials = self->dials;
    float height = nf_radians(dials[SUN_HEIGHT].value);
    const nf_light lights[LIGHT_COUNT] = {
        [SUN] = {NF_LIGHT_DIRECTIONAL, .direction = {nf_cosf(height), -nf_sinf(height), 0.4f},
                 .diffuse = {0.16f, 0.22f, 0.4f, 1}},
        [LAMP] = {NF_LIGHT_POINT, .position = {4 * nf_cosf(seconds), 1.6f, -2.4f + nf_sinf(seconds)},
                  .diffuse = {1.6f, 0.8f, 0.3f, 1}, .range = dials[LAMP_RANGE].value,
                  .attenuation = {1, dials[LAMP_LINEAR].value, dials[LAMP_QUADRATIC].value}},
        [SPOT] = {NF_LIGHT_SPOT, .position = {0, 7, -2},
                  .direction = {-0.45f * nf_cosf(0.7f * seconds), -1, 0.25f},
                  .diffuse = {0.45f, 0.75f, 0.5f, 1}, .theta = nf_radians(dials[SPOT_THETA].value),
                  .phi = nf_radians(dials[SPOT_PHI].value), .falloff = dials[SPOT_FALLOFF].value},
    };
    nf_lighting lighting = {.ambient = {0.05f, 0.05f, 0.06f, 1}};
    for (uint32_t i = 0; i < LIGHT_COUNT; i++)
        if (!self->off[i]) lighting.lights[lighting.light_count++] = lights[i];
    return lighting;
}

static void draw_dials(const studio *self) {
    nf_text_style plain = {.size = 17}, chosen = {.size = 17, .color = nf_color_hex(0xffc857)};
    nf_canvas_print(self->canvas, (nf_vec2){20, 16}, &plain,
                    "1  Sun %s      2  Lamp %s      3  Spot %s      P  Lit per %s      Arrows  Change",
                    self->off[SUN] ? "off" : "on", self->off[LAMP] ? "off" : "on",
                    self->off[SPOT] ? "off" : "on", self->per_vertex ? "vertex" : "pixel");
    for (uint32_t i = 0; i < DIAL_COUNT; i++)
        nf_canvas_print(self->canvas, (nf_vec2){20, 52 + 23 * (float)i}, i == self->chosen ? &chosen : &plain,
                        "%s: %.2f", self->dials[i].name, self->dials[i].value);
}

static void draw(const nf_frame *frame) {
    const studio *self = frame->user;
    nf_lighting lighting = make_lighting(self, (float)frame->seconds);
    nf_device_set_camera(frame->device, (nf_camera){.eye = {0, 5, -9}, .at = {0, 0.8f, 0}});
    nf_device_set_lighting(frame->device, &lighting);
    nf_model_draw(frame->device, self->props,
                  &(nf_model_draw_desc){.shading = self->per_vertex ? NF_SHADING_VERTEX : NF_SHADING_PIXEL});
    nf_device_smooth_edges(frame->device);
    nf_canvas_begin(self->canvas, &(nf_canvas_view){.size = {1280, 720}});
    draw_dials(self);
    nf_error err;
    if (!nf_canvas_end(self->canvas, &err)) nf_app_fail(frame->app, &err);
}

static void stop(const nf_frame *frame) {
    studio *self = frame->user;
    nf_canvas_destroy(self->canvas);
    nf_model_destroy(self->props);
}

int main(int argc, char **argv) {
    studio self = {.dials = {
                       [SUN_HEIGHT] = {"Sun's height, degrees", 40, 0, 180, 5},
                       [LAMP_RANGE] = {"Lamp's range", 20, 1, 20, 0.5f},
                       [LAMP_LINEAR] = {"Lamp's linear attenuation", 0.1f, 0, 2, 0.05f},
                       [LAMP_QUADRATIC] = {"Lamp's quadratic attenuation", 0.15f, 0, 2, 0.05f},
                       [SPOT_THETA] = {"Spot's theta, degrees", 24, 0, 170, 2},
                       [SPOT_PHI] = {"Spot's phi, degrees", 40, 2, 170, 2},
                       [SPOT_FALLOFF] = {"Spot's falloff", 1, 0.25f, 8, 0.25f},
                   }};
    return nf_program_run(argc, argv, &(nf_app_desc){"Lights", start, tick, draw, stop, &self});
}
