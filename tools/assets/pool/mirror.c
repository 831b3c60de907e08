// What the balls reflect: the room as it is seen from the cloth, on one disc. Straight up is its middle and
// straight down its rim; a direction d lies at (d.x, d.z) / sqrt(2 + 2 d.y).
#include "workshop.h"

#include <ninefold/scene_file.h>

enum { SIDES = 6, SIDE_SIZE = 256, DISC_SIZE = 256 };

typedef struct {
    nf_image pictures[SIDES];
    nf_mat4 transforms[SIDES];
} panorama;

static const nf_vec3 EYE = {0, 0.12f, 0};
static const nf_vec3 WAYS[SIDES] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

static nf_color shade_disc(nf_vec2 uv, nf_color below, const void *user) {
    (void)below;
    const panorama *all = user;
    nf_vec2 at = {2 * uv.x - 1, 2 * uv.y - 1};
    float squared = nf_min(nf_vec2_dot(at, at), 1), spread = 2 * sqrtf(1 - squared);
    nf_vec3 way = {at.x * spread, 1 - 2 * squared, at.y * spread};
    size_t side = 0;
    for (size_t i = 1; i < SIDES; i++)
        if (nf_vec3_dot(way, WAYS[i]) > nf_vec3_dot(way, WAYS[side])) side = i;
    nf_vec3 pixel = nf_vec3_project(nf_vec3_add(EYE, way), (nf_viewport){0, 0, SIDE_SIZE, SIDE_SIZE},
                                    all->transforms[side]);
    uint32_t x = (uint32_t)nf_clamp(pixel.x, 0, SIDE_SIZE - 1),
             y = (uint32_t)nf_clamp(pixel.y, 0, SIDE_SIZE - 1);
    nf_color seen = nf_color_from_rgba(all->pictures[side].pixels[y * SIDE_SIZE + x]);
    // What is nearly white in the picture is many times brighter than the rest in life.
    return paint_scale(seen, 0.3f + 0.7f * nf_smoothstep(0.62f, 0.9f, (seen.r + seen.g + seen.b) / 3));
}

bool save_surroundings(const char *folder, nf_error *err) {
    nf_device *device = nf_device_open(
        &(nf_device_desc){.size = {SIDE_SIZE, SIDE_SIZE}, .backend = NF_BACKEND_SOFTWARE}, err);
    nf_scene *scene =
        device ? nf_scene_load(
                     device, &(nf_scene_file_desc){.path = generator_path("%s/room.json", folder).text}, err)
               : NULL;
    panorama all = {0};
    bool drawn = scene != NULL;
    for (size_t i = 0; drawn && i < SIDES; i++) {
        nf_camera camera = {
            .eye = EYE, .at = nf_vec3_add(EYE, WAYS[i]), .fov_radians = NF_PIF / 2, .near_z = 0.05f};
        all.transforms[i] = nf_mat4_multiply(nf_camera_view(camera), nf_camera_projection(camera, 1));
        if (nf_scene_draw(scene, &(nf_scene_view){.camera = camera}, err))
            all.pictures[i] = nf_device_read(device, (nf_texture){0}, err);
        drawn = all.pictures[i].pixels && nf_device_present(device, err);
    }
    if (drawn) {
        paint_sheet disc = paint_create(DISC_SIZE, DISC_SIZE, paint_grey(0));
        paint_shade(&disc, shade_disc, &all);
        paint_blur(&disc, 1.2f);
        drawn = generator_save_sheet(disc, generator_path("%s/surroundings.png", folder), err);
    }
    for (size_t i = 0; i < SIDES; i++) nf_image_free(&all.pictures[i]);
    nf_scene_destroy(scene);
    nf_device_close(device);
    return drawn;
}
