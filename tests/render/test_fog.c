// Fog on a ground of two triangles, against its definition along each pixel's own ray.
#include "backends.h"

#include <stdio.h>

enum { WIDTH = 160, HEIGHT = 120, TOLERANCE = 2, DIRECT3D_TOLERANCE = 6 };

static const float GROUND_REACH = 200;
static const nf_viewport VIEWPORT = {.x = 24, .y = 8, .width = 128, .height = 104};
static const nf_color WHITE = {1, 1, 1, 1}, BLACK = {0, 0, 0, 1};

static nf_backend backend;

typedef struct {
    const char *name;
    nf_camera camera;
    nf_vec2 off_centre;
    float world_w; // The ground is stored, and its transform scaled, so that w grows by this along z.
} viewpoint;

static const viewpoint VIEWPOINTS[] = {
    {"perspective", {.eye = {0, 6, 0}, .at = {1, 5.5f, 3}}},
    {"off centre", {.eye = {0, 6, 0}, .at = {1, 5.5f, 3}}, .off_centre = {0.5f, 0.25f}},
    {"orthographic", {.eye = {0, 30, 0}, .at = {1, 28, 3}, .ortho_height = 60}},
    {"a projective world", {.eye = {0, 6, 0}, .at = {1, 5.5f, 3}}, .world_w = 0.002f},
};

static nf_mat4 projection_of(const viewpoint *from) {
    nf_mat4 projection = nf_camera_projection(from->camera, (float)VIEWPORT.width / (float)VIEWPORT.height);
    projection.m[2][0] += from->off_centre.x;
    projection.m[2][1] += from->off_centre.y;
    return projection;
}

static nf_image draw_ground(nf_device *device, const viewpoint *from, const nf_fog *fog,
                            const nf_material *material) {
    rectangle ground =
        make_rectangle(-GROUND_REACH, -GROUND_REACH, 2 * GROUND_REACH, 2 * GROUND_REACH, 0, (nf_rgba){0});
    for (size_t i = 0; i < NF_COUNT(ground.corners); i++) {
        nf_vec3 flat = ground.corners[i].position;
        ground.corners[i].position = (nf_vec3){flat.x, 0, -flat.y};
        ground.corners[i].normal = (nf_vec3){0, 1, 0};
    }
    nf_mat4 world = nf_mat4_identity();
    world.m[2][3] = from->world_w;
    nf_device_begin_pass(device, &(nf_pass_desc){.clear_color = {1, 0, 0, 1}});
    nf_device_set_viewport(device, &VIEWPORT);
    nf_device_set_transforms(device, nf_camera_view(from->camera), projection_of(from));
    nf_device_set_fog(device, fog);
    nf_device_draw(device, &(nf_draw_desc){.vertices = ground.corners,
                                           .count = NF_COUNT(ground.corners),
                                           .material = material,
                                           .world = &world});
    return finish_frame(device);
}

// Where a pixel's ray meets the ground, in camera space. False if that is not well within its edges.
static bool meets_ground(const viewpoint *from, uint32_t x, uint32_t y, nf_vec3 *seen) {
    nf_mat4 projection = projection_of(from), to_world;
    assert_true(nf_mat4_inverse(nf_camera_view(from->camera), &to_world));
    nf_vec3 aside = {
        (((float)x + 0.5f) / (float)VIEWPORT.width * 2 - 1 - from->off_centre.x) / projection.m[0][0],
        (1 - ((float)y + 0.5f) / (float)VIEWPORT.height * 2 - from->off_centre.y) / projection.m[1][1], 0};
    nf_vec3 start = {0}, way = {aside.x, aside.y, 1};
    if (from->camera.ortho_height != 0) {
        start = aside;
        way = (nf_vec3){0, 0, 1};
    }
    float depth = -nf_vec3_transform_point(start, to_world).y / nf_vec3_transform_direction(way, to_world).y;
    *seen = nf_vec3_add(start, nf_vec3_scale(way, depth));
    return depth > 1 && nf_vec3_length(*seen) < GROUND_REACH / 2;
}

static double share_of(const nf_fog *fog, nf_vec3 seen) {
    double z = fog->by_range ? nf_vec3_length(seen) : seen.z;
    if (fog->kind == NF_FOG_LINEAR) return fmin(fmax((z - fog->start) / (fog->end - fog->start), 0), 1);
    return 1 - exp(-pow(fog->density * z, fog->kind == NF_FOG_EXP2 ? 2 : 1));
}

static void check_ground(nf_device *device, const viewpoint *from, const nf_fog *fog,
                         const nf_material *material) {
    char name[128];
    snprintf(name, sizeof name, "%s, kind %d, by range %d, shading %d", from->name, fog->kind, fog->by_range,
             material->shading);
    nf_image picture = draw_ground(device, from, fog, material);
    uint32_t checked = 0;
    for (uint32_t y = 0; y < VIEWPORT.height; y += 3)
        for (uint32_t x = 0; x < VIEWPORT.width; x += 3) {
            nf_vec3 seen;
            if (!meets_ground(from, x, y, &seen)) continue;
            uint8_t grey = (uint8_t)lround(255 * share_of(fog, seen));
            assert_pixel(name, &picture, x + (uint32_t)VIEWPORT.x, y + (uint32_t)VIEWPORT.y,
                         (nf_rgba){grey, grey, grey, 255},
                         backend == NF_BACKEND_D3D9 ? DIRECT3D_TOLERANCE : TOLERANCE);
            checked++;
        }
    assert_true(checked > 500);
    nf_image_free(&picture);
}

TEST(every_kind_of_fog_is_right_at_each_pixel_of_a_large_ground) {
    static const nf_fog fogs[] = {{.kind = NF_FOG_LINEAR, .start = 20, .end = 80},
                                  {.kind = NF_FOG_EXP, .density = 0.03f},
                                  {.kind = NF_FOG_EXP2, .density = 0.03f}};
    nf_device *device = open_device(backend, (nf_size){WIDTH, HEIGHT});
    for (size_t v = 0; v < NF_COUNT(VIEWPOINTS); v++) {
        // Direct3D 9 fogs positions without dividing them by w.
        if (backend == NF_BACKEND_D3D9 && VIEWPOINTS[v].world_w != 0) continue;
        for (size_t i = 0; i < 2 * NF_COUNT(fogs); i++) {
            nf_fog fog = fogs[i / 2];
            fog.color = WHITE;
            fog.by_range = i % 2;
            // Each shading meets each viewpoint and each fog, without a shader for every combination.
            nf_material material = {.diffuse = BLACK, .shading = (nf_shading)((v + i) % 3)};
            check_ground(device, &VIEWPOINTS[v], &fog, &material);
        }
    }
    nf_device_close(device);
}

TEST(fog_is_right_on_a_buffer_that_lies_wholly_ahead) {
    const nf_vertex road[] = {{{-300, -4, 400}}, {{300, -4, 400}}, {{0, -4, 1}}};
    nf_device *device = open_device(backend, (nf_size){WIDTH, HEIGHT});
    nf_vertex_buffer buffer =
        make_vertices(device, (nf_vertex_buffer_desc){.vertices = road, .count = NF_COUNT(road)});
    nf_device_set_transforms(device, nf_mat4_identity(), nf_mat4_perspective(NF_PIF / 2, 1, 0.1f, 1000));
    nf_device_set_fog(device, &(nf_fog){.kind = NF_FOG_LINEAR, .color = WHITE, .start = 10, .end = 60});
    nf_device_draw(device,
                   &(nf_draw_desc){.vertex_buffer = buffer, .material = &(nf_material){.diffuse = BLACK}});
    nf_image picture = finish_frame(device);
    for (uint32_t y = 62; y < HEIGHT; y++) {
        double depth = 4 / ((y + 0.5) / (HEIGHT / 2.0) - 1);
        uint8_t grey = (uint8_t)lround(255 * fmin(fmax((depth - 10) / 50, 0), 1));
        assert_pixel("a road", &picture, WIDTH / 2, y, (nf_rgba){grey, grey, grey, 255}, TOLERANCE);
    }
    nf_image_free(&picture);
    nf_device_close(device);
}

TEST(what_is_premultiplied_takes_only_its_share_of_the_fog) {
    if (backend == NF_BACKEND_D3D9) skip(); // Its fog has one colour.
    nf_device *device = open_device(backend, (nf_size){WIDTH, HEIGHT});
    nf_image picture = draw_ground(
        device, &VIEWPOINTS[0], &(nf_fog){.kind = NF_FOG_LINEAR, .color = {0, 1, 0, 1}, .end = 1},
        &(nf_material){
            .diffuse = {0, 0, 0.25f, 0.25f}, .shading = NF_SHADING_UNLIT, .blend = NF_BLEND_PREMULTIPLIED});
    assert_pixel("a quarter of green fog over red", &picture, 80, 100, (nf_rgba){191, 64, 0, 255}, TOLERANCE);
    nf_image_free(&picture);
    nf_device_close(device);
}

TEST(each_instruction_set_gives_the_same_bits) {
    if (backend != NF_BACKEND_SOFTWARE) skip();
    const nf_fog fog = {.kind = NF_FOG_EXP2, .color = WHITE, .density = 0.03f, .by_range = true};
    nf_device *best = open_device(backend, (nf_size){WIDTH, HEIGHT});
    for (nf_isa isa = NF_ISA_PORTABLE; isa <= NF_ISA_AVX2; isa++) {
        nf_device *other = nf_device_open(
            &(nf_device_desc){.size = {WIDTH, HEIGHT}, .backend = backend, .isa = isa, .threads = 3}, NULL);
        assert_true(other || isa != NF_ISA_PORTABLE);
        for (size_t v = 0; other && v < NF_COUNT(VIEWPOINTS); v++) {
            nf_image want = draw_ground(best, &VIEWPOINTS[v], &fog, NULL),
                     got = draw_ground(other, &VIEWPOINTS[v], &fog, NULL);
            assert_pictures_identical(VIEWPOINTS[v].name, &got, &want);
            nf_image_free(&want);
            nf_image_free(&got);
        }
        nf_device_close(other);
    }
    nf_device_close(best);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_fog_is_right_at_each_pixel_of_a_large_ground),
        cmocka_unit_test(fog_is_right_on_a_buffer_that_lies_wholly_ahead),
        cmocka_unit_test(what_is_premultiplied_takes_only_its_share_of_the_fog),
        cmocka_unit_test(each_instruction_set_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
