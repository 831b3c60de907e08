// Particles: a fire with its smoke and its light, and bursts of fireworks from one shared emitter.
#include <ninefold/ninefold.h>

static const nf_emitter FLAME = {.rate = 90, .life_seconds = 0.9f, .extent = {1.5f, 0, 1.5f}, .speed = 5, .spread_radians = 0.3f,
                                 .variation = 0.4f, .gravity = {0, 9, 0}, .size = 5, .end_size = 1,
                                 .color = {1, 0.5f, 0.12f, 0.5f}, .end_color = {0.9f, 0.1f, 0, 0.1f}, .additive = true};
static const nf_emitter SMOKE = {.rate = 10, .life_seconds = 4, .speed = 6, .spread_radians = 0.25f, .variation = 0.3f,
                                 .gravity = {0.8f, 0, 0}, .size = 3, .end_size = 14, .color = {0.4f, 0.36f, 0.34f, 0.3f}};
static const nf_emitter SPARKS = {.max_particles = 1000, .life_seconds = 1.8f, .speed = 36, .spread_radians = NF_PIF,
                                  .variation = 0.3f, .gravity = {0, -9, 0}, .drag = 1.8f, .size = 0.6f, .streak_seconds = 0.2f,
                                  .color = {1, 0.95f, 0.6f, 1}, .end_color = {1, 0.2f, 0.5f, 0}, .additive = true};
static const nf_light GLOW = {NF_LIGHT_POINT, .diffuse = {2, 1.1f, 0.45f, 1}, .attenuation = {1, 0, 0.006f}};

static nf_scene *scene;
static nf_node sparks;
static nf_random chance;

static bool start(const nf_frame *frame, nf_error *err) {
    if (!(scene = nf_scene_create(frame->device, err))) return false;
    nf_sky night = {nf_color_hex(0x060A1E), nf_color_hex(0x232C4C), .clouds = -1, .no_sun = true, .stars = true};
    nf_scene_set_environment(scene, &(nf_environment){.ambient = nf_color_hex(0x202840), .has_sky = true, .sky = night});
    char cells[] = "#####" "#...#" "#...#" "#...#";
    if (!nf_scene_set_grid(scene, &(nf_grid_desc){&(nf_grid_map){4, 5, cells}, .shading = NF_SHADING_PIXEL}, err)) return false;
    const nf_node_desc fire[] = {{.position = {40, 1, 30}, .emitter = &FLAME},
                                 {.position = {40, 7, 31}, .emitter = &SMOKE},
                                 {.position = {40, 6, 30}, .light = &GLOW}};
    for (size_t i = 0; i < NF_COUNT(fire); i++)
        if (!NF_HANDLE_SET(nf_node_add(scene, &fire[i], err))) return false;
    sparks = nf_node_add(scene, &(nf_node_desc){.emitter = &SPARKS}, err);
    return NF_HANDLE_SET(sparks);
}

static void tick(const nf_frame *frame) {
    if (frame->ticks % 45 != 1) return;
    nf_ray from = {.origin = {nf_random_between(&chance, -10, 90), 62, 100}};
    nf_node_burst(scene, sparks, 220, &from);
}

static void draw(const nf_frame *frame) {
    nf_error err;
    nf_scene_advance(scene, frame->delta);
    if (!nf_scene_draw(scene, &(nf_scene_view){{.eye = {40, 10, -14}, .at = {40, 18, 30}}}, &err)) nf_app_fail(frame->app, &err);
}

static void stop(const nf_frame *frame) {
    (void)frame;
    nf_scene_destroy(scene);
}

int main(int argc, char **argv) {
    nf_app_desc app = {"Particles", .start = start, .tick = tick, .draw = draw, .stop = stop, .own_passes = true};
    return (int)nf_program_run(argc, argv, &app);
}
