// The sky: gradient, glow and clouds painted once into one texture, so that a pixel of it costs one read.
// The texture is the sky seen stereographically, which spends most texels near the horizon.
#include "scene/effects/sky.h"

#include "core/fields.h"
#include "math/color.h"
#include "math/vector.h"
#include "scene/batch/pattern.h"
#include "scene/effects/quads.h"
#include "scene/graph/scene_data.h"

#include <ninefold/random.h>

enum { TEXTURE_SIDE = 512, SEGMENTS = 32, RINGS = 16, STARS = 900 };

// The texture's edge, where the horizon is at 1: about 8 degrees below it.
#define RIM 1.15f

nf_sky nfi_sky_with_defaults(nf_sky sky) {
    sky.zenith = nf_color_or(sky.zenith, nf_color_hex(0x3572C6));
    sky.horizon = nf_color_or(sky.horizon, nf_color_hex(0xC5D6E4));
    sky.sun_color = nf_color_or(sky.sun_color, nf_color_hex(0xFFF2D8));
    // Clouds take the horizon's light, so that they suit dusk and night too.
    sky.cloud_color =
        nf_color_or(sky.cloud_color, nfi_color_dimmed(nf_color_lerp(sky.horizon, sky.sun_color, 0.2f), 1.2f));
    sky.sun_direction = nfi_vec3_or(sky.sun_direction, (nf_vec3){-0.45f, -0.72f, 0.53f});
    if (sky.clouds == 0) sky.clouds = 0.45f;
    return sky;
}

static nf_vec3 direction_at(float x, float z) {
    float square = x * x + z * z;
    return nf_vec3_scale((nf_vec3){2 * x, 1 - square, 2 * z}, 1 / (1 + square));
}

static float power_of_two_power(float x, uint32_t doublings) {
    while (doublings--) x *= x;
    return x;
}

static nf_color with_clouds(const nf_sky *sky, nf_color clear, nf_vec3 way, float near_sun) {
    // A layer that curves down to the horizon, so that its far clouds stay large enough to paint.
    float spread = 2.7f / (way.y + 0.22f), threshold = nf_lerp(0.74f, 0.26f, nf_min(sky->clouds, 1));
    float density = nfi_fractal_noise(way.x * spread, way.z * spread, 64, 5, sky->seed * 8 + 3) - threshold;
    float cover = nf_smoothstep(0, 0.14f, density) * nf_smoothstep(0, 0.2f, way.y);
    nf_color underside = nfi_color_dimmed(nf_color_lerp(sky->cloud_color, sky->zenith, 0.2f), 0.82f);
    nf_color cloud = nf_color_lerp(sky->cloud_color, underside, nf_smoothstep(0.07f, 0.32f, density));
    return nf_color_lerp(clear, nf_color_lerp(cloud, sky->sun_color, near_sun), cover * 0.94f);
}

static nf_color paint_sky(const void *context, float u, float v) {
    const nf_sky *sky = context;
    nf_vec3 way = direction_at((2 * u - 1) * RIM, (2 * v - 1) * RIM);
    nf_color color = nf_color_lerp(sky->zenith, sky->horizon, power_of_two_power(1 - nf_max(way.y, 0), 2));
    float facing = sky->no_sun ? 0 : nf_max(-nf_vec3_dot(way, sky->sun_direction), 0);
    // The glow ends before the rim, whose colour fills all that lies below.
    float glow = (0.25f * power_of_two_power(facing, 3) + 0.5f * power_of_two_power(facing, 7)) *
                 nf_smoothstep(-0.1f, 0.04f, way.y);
    color = nf_color_lerp(color, sky->sun_color, glow);
    if (sky->clouds > NF_ALMOST_ZERO && way.y > 0) color = with_clouds(sky, color, way, glow);
    color.a = 1;
    return color;
}

static bool make_dome(nf_device *device, nfi_sky_resources *sky, nf_error *err) {
    nf_vertex vertices[(RINGS + 1) * SEGMENTS];
    uint16_t indices[RINGS * SEGMENTS * 6], *index = indices;
    for (uint32_t ring = 0; ring <= RINGS; ring++)
        for (uint32_t segment = 0; segment < SEGMENTS; segment++) {
            float radius = nf_min((float)ring / (RINGS - 1), 1),
                  angle = 2 * NF_PIF * (float)segment / SEGMENTS;
            float x = radius * nf_cosf(angle), z = radius * nf_sinf(angle);
            vertices[ring * SEGMENTS + segment] =
                (nf_vertex){.position = ring < RINGS ? direction_at(x * RIM, z * RIM) : (nf_vec3){0, -1, 0},
                            .uv = {(x + 1) / 2, (z + 1) / 2}};
            static const uint32_t corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
            for (size_t k = 0; ring < RINGS && k < 6; k++)
                *index++ =
                    (uint16_t)((ring + corners[k][0]) * SEGMENTS + (segment + corners[k][1]) % SEGMENTS);
        }
    sky->dome = nf_vertex_buffer_create(
        device, &(nf_vertex_buffer_desc){.vertices = vertices, .count = NF_COUNT(vertices)}, err);
    if (!NF_HANDLE_SET(sky->dome)) return false;
    sky->dome_indices = nf_index_buffer_create(
        device, &(nf_index_buffer_desc){.indices16 = indices, .count = NF_COUNT(indices)}, err);
    return NF_HANDLE_SET(sky->dome_indices);
}

static bool make_stars(nf_device *device, nfi_sky_resources *sky, nf_error *err) {
    nf_vertex stars[STARS];
    nf_random random = nf_random_seeded(sky->painted.seed);
    for (size_t i = 0; i < STARS; i++) {
        float y = nf_random_between(&random, 0, 1), angle = nf_random_between(&random, 0, 2 * NF_PIF);
        float level = sqrtf(1 - y * y), light = nf_random_between(&random, 0.5f, 1);
        stars[i] = (nf_vertex){
            .position = {level * nf_cosf(angle), y, level * nf_sinf(angle)},
            .color = nf_rgba_from_color((nf_color){1, 1, 1, light * light * nf_smoothstep(0, 0.3f, y)})};
    }
    sky->stars =
        nf_vertex_buffer_create(device, &(nf_vertex_buffer_desc){.vertices = stars, .count = STARS}, err);
    return NF_HANDLE_SET(sky->stars);
}

bool nfi_sky_equal(const nf_sky *a, const nf_sky *b) {
    return NFI_SAME_FIELD(a, b, zenith) && NFI_SAME_FIELD(a, b, horizon) && NFI_SAME_FIELD(a, b, sun_color) &&
           NFI_SAME_FIELD(a, b, cloud_color) && NFI_SAME_FIELD(a, b, sun_direction) &&
           NFI_SAME_FIELD(a, b, clouds) && NFI_SAME_FIELD(a, b, seed) && NFI_SAME_FIELD(a, b, no_sun) &&
           NFI_SAME_FIELD(a, b, stars);
}

bool nfi_sky_prepare(nf_scene *scene, nf_error *err) {
    nfi_sky_resources *sky = scene->sky;
    nf_sky wanted = nfi_sky_with_defaults(scene->environment.sky);
    wanted.sun_direction = nf_vec3_normalize(wanted.sun_direction);
    if (!scene->environment.has_sky || nfi_sky_equal(&wanted, &sky->painted)) return true;
    nfi_sky_free(scene);
    sky->painted = wanted;
    sky->texture = nfi_paint_texture(scene->device, TEXTURE_SIDE, false, paint_sky, &wanted, err);
    if (NF_HANDLE_SET(sky->texture) && make_dome(scene->device, sky, err) &&
        (!wanted.stars || make_stars(scene->device, sky, err)))
        return true;
    nfi_sky_free(scene);
    return false;
}

static void draw_sun(const nf_scene *scene) {
    static const float halo_size = 0.11f, disc_size = 0.036f;
    const nf_sky *sky = &scene->sky->painted;
    nf_vec3 way = nf_vec3_scale(sky->sun_direction, -1), right = nfi_vec3_across(way),
            up = nf_vec3_cross(way, right);
    nf_vertex quads[3][6];
    for (size_t i = 0; i < NF_COUNT(quads); i++) {
        nf_color color = sky->sun_color;
        color.a = (i ? 1 : 0.3f) * nf_smoothstep(-0.05f, 0.02f, way.y) * nf_smoothstep(1, 0.6f, sky->clouds);
        float size = i ? disc_size : halo_size;
        nfi_quad_fill(quads[i], way, nf_vec3_scale(right, size), nf_vec3_scale(up, size), color);
    }
    nf_material material = nfi_quad_material(scene, (nf_texture){0}, true);
    material.no_fog = true;
    nf_device_draw(scene->device,
                   &(nf_draw_desc){.vertices = quads[0], .count = 3 * 6, .material = &material});
}

void nfi_sky_draw(const nf_scene *scene, const nfi_pass *pass) {
    nf_device *device = scene->device;
    const nfi_sky_resources *sky = scene->sky;
    // At the greatest depth exactly, so that it fills only what is still empty.
    nf_viewport farthest = pass->viewport;
    farthest.min_depth = farthest.max_depth = farthest.max_depth > 0 ? farthest.max_depth : 1;
    nf_mat4 turn = pass->view;
    turn.m[3][0] = turn.m[3][1] = turn.m[3][2] = 0;
    nf_camera lens = {.fov_radians = pass->camera.fov_radians, .near_z = 0.01f, .far_z = 2};
    nf_device_set_viewport(device, &farthest);
    nf_device_set_transforms(device, turn, nf_camera_projection(lens, pass->aspect));

    nf_material dome = {.shading = NF_SHADING_UNLIT,
                        .cull = NF_CULL_NONE,
                        .no_fog = true,
                        .stages[0] = {.texture = sky->texture, .filter = NF_FILTER_BILINEAR}};
    nf_device_draw(
        device,
        &(nf_draw_desc){.vertex_buffer = sky->dome, .index_buffer = sky->dome_indices, .material = &dome});
    nf_material stars = {.shading = NF_SHADING_UNLIT,
                         .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                         .blend = NF_BLEND_ADD,
                         .no_fog = true};
    if (sky->painted.stars)
        nf_device_draw(
            device, &(nf_draw_desc){.vertex_buffer = sky->stars, .primitive = NF_POINTS, .material = &stars});
    if (!sky->painted.no_sun) draw_sun(scene);

    nf_device_set_viewport(device, &pass->viewport);
    nf_device_set_transforms(device, pass->view, pass->projection);
}

void nfi_sky_free(nf_scene *scene) {
    nf_texture_destroy(scene->device, scene->sky->texture);
    nf_vertex_buffer_destroy(scene->device, scene->sky->dome);
    nf_vertex_buffer_destroy(scene->device, scene->sky->stars);
    nf_index_buffer_destroy(scene->device, scene->sky->dome_indices);
    *scene->sky = (nfi_sky_resources){0};
}
