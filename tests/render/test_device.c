// The device as a caller meets it: passes, mistakes, lifetimes and memory.
#include "backends.h"
#include "support/allocator.h"

#include <ninefold/random.h>

#include <pthread.h>

enum { SIDE = 16 };

static const nf_size SIZE = {SIDE, SIDE};
static const nf_rgba BLACK = {0, 0, 0, 255}, RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255},
                     WHITE = {255, 255, 255, 255};

static nf_backend backend;
static nf_device *device;
static nf_error err;

static rectangle whole(nf_rgba color) { return make_rectangle(0, 0, SIDE, SIDE, 0, color); }

static void assert_shows(nf_device *drawn_on, nf_texture target, uint32_t x, nf_rgba want) {
    nf_image picture = nf_device_read(drawn_on, target, &err);
    assert_ok(picture.pixels, &err);
    assert_pixel("device", &picture, x, 1, want, 1);
    nf_image_free(&picture);
}

static void assert_frame_shows(nf_device *drawn_on, nf_rgba want) {
    assert_ok(nf_device_present(drawn_on, &err), &err);
    assert_shows(drawn_on, (nf_texture){0}, 1, want);
}

static void assert_refused(bool succeeded, nf_status code, const char *words) {
    if (succeeded) fail_msg("accepted what should fail with '%s'", words);
    assert_contains(err.cause, words);
    assert_int_equal(err.code, code);
}

static nf_draw_desc white_draw(void) {
    return (nf_draw_desc){.vertex_buffer = make_vertices(
                              device, (nf_vertex_buffer_desc){.vertices = whole(WHITE).corners, .count = 6}),
                          .screen_space = true};
}

TEST(a_device_describes_itself) {
    nf_device_caps caps = nf_device_get_caps(device);
    assert_int_equal(caps.backend, backend);
    assert_int_equal(caps.max_lights, NF_MAX_LIGHTS);
    assert_true(caps.name[0] && caps.max_texture_side >= 1024 && !caps.vsync);
    assert_shows(device, (nf_texture){0}, 1, BLACK);
}

TEST(auto_takes_a_real_card_or_software) {
    nf_device *chosen = nf_device_open(NULL, &err);
    assert_ok(chosen, &err);
    nf_device_caps caps = nf_device_get_caps(chosen);
    assert_true(caps.hardware != (caps.backend == NF_BACKEND_SOFTWARE));
    assert_int_equal(nf_device_size(chosen).width, 1280);
    nf_device_close(chosen);
}

TEST(impossible_devices_are_refused) {
    assert_refused(nf_device_open(&(nf_device_desc){.size = {16385, 1}, .backend = backend}, &err),
                   NF_ERR_LIMIT, "16384");
    assert_refused(nf_device_open(&(nf_device_desc){.size = {0, 9}, .backend = backend}, &err),
                   NF_ERR_ARGUMENT, "empty");
    assert_refused(nf_device_open(&(nf_device_desc){.backend = (nf_backend)9}, &err), NF_ERR_ARGUMENT,
                   "no back end");
}

TEST(a_draw_outside_a_pass_opens_one) {
    draw_rectangle(device, make_rectangle(0, 0, 8, SIDE, 0, RED), NULL);
    assert_shows(device, (nf_texture){0}, 1, RED);
    draw_rectangle(device, make_rectangle(8, 0, 8, SIDE, 0, GREEN), NULL);
    assert_frame_shows(device, RED);
    assert_shows(device, (nf_texture){0}, 9, GREEN);
    assert_int_equal(nf_device_get_stats(device).batches, 2);
    assert_int_equal(nf_device_get_stats(device).primitives, 4);
    draw_rectangle(device, make_rectangle(8, 0, 8, SIDE, 0, GREEN), NULL);
    assert_frame_shows(device, BLACK);
}

TEST(a_pass_starts_with_the_default_view) {
    nf_device_set_scissor(device, &(nf_region){9, 9, 1, 1});
    nf_device_set_viewport(device, &(nf_viewport){INT32_MAX, INT32_MIN, 5, 5});
    nf_device_set_fog(device, &(nf_fog){.kind = NF_FOG_LINEAR, .color = {1, 0, 0, 1}});
    nf_device_set_lighting(device, &(nf_lighting){0});
    draw_rectangle(device, whole(RED), NULL);
    nf_device_begin_pass(device, NULL);
    rectangle facing = make_rectangle(-1, 1, 2, -2, 0.5f, WHITE);
    nf_device_draw(device, &(nf_draw_desc){.vertices = facing.corners, .count = 6});
    nf_image picture = finish_frame(device);
    nf_rgba lit = picture_pixel(&picture, 1, 1);
    assert_true(lit.r > 128 && lit.r == lit.b);
    nf_image_free(&picture);
}

TEST(wrong_draws_are_left_out_and_reported) {
    nf_draw_desc good = white_draw(), stale = white_draw();
    nf_vertex_buffer_destroy(device, stale.vertex_buffer);
    nf_vertex_buffer vertices = good.vertex_buffer;
    nf_index_buffer beyond =
        make_indices(device, (nf_index_buffer_desc){.indices = (uint32_t[]){0, 1, 2, 3, 6, 5}, .count = 6});
    nf_vertex_buffer skinned =
        make_vertices(device, (nf_vertex_buffer_desc){.count = 3, .skin = (nf_vertex_skin[3]){{{2}, {1}}}});
    nf_texture map = make_texture(device, (nf_texture_desc){.size = SIZE, .kind = NF_TEXTURE_SHADOW_MAP});
    nf_texture image = make_texture(device, (nf_texture_desc){.size = SIZE});
    const struct {
        nf_draw_desc draw;
        nf_status code;
        const char *words;
    } rows[] = {
        {{.vertex_buffer = {0}}, NF_ERR_HANDLE, "vertex buffer"},
        {stale, NF_ERR_HANDLE, "vertex buffer"},
        {{.vertex_buffer = vertices, .index_buffer = {99, 1}}, NF_ERR_HANDLE, "index buffer"},
        {{.vertex_buffer = vertices, .index_buffer = beyond}, NF_ERR_ARGUMENT, "vertex 6 of 6"},
        {{.vertex_buffer = vertices, .first = 3, .count = 6}, NF_ERR_ARGUMENT, "runs past"},
        {{.vertex_buffer = vertices, .first = UINT32_MAX, .count = 3}, NF_ERR_ARGUMENT, "runs past"},
        {{.vertex_buffer = vertices, .primitive = (nf_primitive)3}, NF_ERR_ARGUMENT, "primitive"},
        {{.vertex_buffer = vertices, .vertices = (nf_vertex[3]){{.rhw = 1}}, .count = 3},
         NF_ERR_ARGUMENT,
         "takes no buffer"},
        {{.vertex_buffer = skinned, .bones = (nf_mat4[2]){nf_mat4_identity()}, .bone_count = 2},
         NF_ERR_ARGUMENT,
         "bone 2 of 2"},
        {{.vertex_buffer = vertices, .material = &(nf_material){.blend = (nf_blend)-1}},
         NF_ERR_ARGUMENT,
         "blend"},
        {{.vertex_buffer = vertices, .material = &(nf_material){.stages = {{image, .wrap_v = (nf_wrap)3}}}},
         NF_ERR_ARGUMENT,
         "wrap"},
        {{.vertex_buffer = vertices, .material = &(nf_material){.stages = {{{7, 7}}}}},
         NF_ERR_HANDLE,
         "texture"},
        {{.vertex_buffer = vertices, .material = &(nf_material){.stages = {{map}}}},
         NF_ERR_ARGUMENT,
         "shadow map"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_device_draw(device, &rows[i].draw);
        nf_device_draw(device, NULL); // Only the first error is kept.
        nf_device_draw(device, &good);
        assert_refused(nf_device_present(device, &err), rows[i].code, rows[i].words);
        assert_int_equal(nf_device_get_stats(device).batches, 1);
        assert_frame_shows(device, WHITE);
    }
}

TEST(wrong_settings_are_reported) {
    nf_texture image = make_texture(device, (nf_texture_desc){.size = SIZE});
    nf_device_set_lighting(device, &(nf_lighting){.light_count = NF_MAX_LIGHTS + 1});
    assert_refused(nf_device_present(device, &err), NF_ERR_LIMIT, "9 lights");
    nf_device_set_lighting(device, &(nf_lighting){.light_count = 1, .shadow = {.map = image, .light = 1}});
    assert_refused(nf_device_present(device, &err), NF_ERR_ARGUMENT, "light 1 of 1");
    nf_device_set_lighting(device, &(nf_lighting){.light_count = 1, .shadow = {.map = image}});
    draw_rectangle(device, whole(RED), NULL);
    assert_refused(nf_device_present(device, &err), NF_ERR_ARGUMENT, "NF_TEXTURE_SHADOW_MAP");
    nf_device_set_fog(device, &(nf_fog){.kind = NF_FOG_EXP, .density = NAN});
    assert_refused(nf_device_present(device, &err), NF_ERR_ARGUMENT, "fog");
    nf_device_set_viewport(device, &(nf_viewport){.width = UINT32_MAX, .height = 1});
    assert_refused(nf_device_present(device, &err), NF_ERR_LIMIT, "viewport");
    nf_device_draw_sprites(device, &(nf_sprite_batch){.count = 1});
    assert_refused(nf_device_present(device, &err), NF_ERR_ARGUMENT, "quads");
}

TEST(wrong_resources_are_refused) {
    nf_texture texture = make_texture(device, (nf_texture_desc){.size = SIZE});
    nf_vertex_buffer vertices = white_draw().vertex_buffer;
    nf_index_buffer indices = make_indices(device, (nf_index_buffer_desc){.count = 3});
    nf_index_buffer_desc both = {.indices = (uint32_t[1]){0}, .indices16 = (uint16_t[1]){0}, .count = 1};
    nf_image patch = {1, 1, (nf_rgba[1]){RED}};
    assert_refused(NF_HANDLE_SET(nf_vertex_buffer_create(device, NULL, &err)), NF_ERR_ARGUMENT, "one vertex");
    assert_refused(NF_HANDLE_SET(nf_index_buffer_create(device, &both, &err)), NF_ERR_ARGUMENT, "not both");
    assert_refused(NF_HANDLE_SET(nf_texture_create(device, NULL, &err)), NF_ERR_ARGUMENT, "a size");
    assert_refused(NF_HANDLE_SET(nf_texture_create(device, &(nf_texture_desc){.size = {1, 16385}}, &err)),
                   NF_ERR_LIMIT, "limit");
    assert_refused(nf_vertex_buffer_update(device, vertices, 1, whole(RED).corners, 6, &err), NF_ERR_ARGUMENT,
                   "runs past");
    assert_refused(
        nf_index_buffer_update(device, indices, UINT32_MAX, &(nf_index_buffer_desc){.count = 2}, &err),
        NF_ERR_ARGUMENT, "runs past");
    assert_refused(nf_texture_update(device, texture, UINT32_MAX, 0, &patch, &err), NF_ERR_ARGUMENT,
                   "runs past");
    assert_refused(nf_device_read(device, texture, &err).pixels, NF_ERR_ARGUMENT, "NF_TEXTURE_TARGET");
    nf_texture_destroy(device, texture);
    nf_texture_destroy(device, texture);
    assert_refused(nf_texture_update(device, texture, 0, 0, &patch, &err), NF_ERR_HANDLE, "texture");
    assert_int_equal(nf_texture_size(device, texture).width, 0);
}

TEST(a_texture_loads_from_a_file) {
    test_path path = scratch_path("green.png");
    assert_false(NF_HANDLE_SET(nf_texture_load(device, path.text, &err)));
    assert_string_equal(err.file, path.text);
    assert_ok(nf_image_save(&(nf_image){2, 1, (nf_rgba[]){GREEN, GREEN}}, path.text, &err), &err);
    nf_texture texture = nf_texture_load(device, path.text, &err);
    assert_int_equal(nf_texture_size(device, texture).width, 2);
    draw_rectangle(device, whole(WHITE), &(nf_material){.stages = {{.texture = texture}}});
    assert_frame_shows(device, GREEN);
}

TEST(a_range_of_indices_is_judged_by_itself) {
    enum { COUNT = 2000 };
    nf_random random = nf_random_seeded(1);
    nf_draw_desc draw = white_draw();
    draw.index_buffer = make_indices(device, (nf_index_buffer_desc){.count = COUNT});
    for (uint32_t round = 0; round < 200; round++) {
        uint32_t wrong = nf_random_below(&random, COUNT);
        draw.first = nf_random_below(&random, COUNT);
        draw.count = 1 + nf_random_below(&random, COUNT - draw.first);
        assert_true(nf_index_buffer_update(device, draw.index_buffer, wrong,
                                           &(nf_index_buffer_desc){(uint32_t[]){UINT32_MAX}, .count = 1},
                                           NULL));
        nf_device_draw(device, &draw);
        assert_int_equal(nf_device_present(device, NULL),
                         wrong < draw.first || wrong >= draw.first + draw.count);
        assert_true(nf_index_buffer_update(device, draw.index_buffer, wrong,
                                           &(nf_index_buffer_desc){.count = 1}, NULL));
    }
}

TEST(a_target_keeps_alpha_by_the_blend_s_rule) {
    static const uint8_t alphas[] = {[NF_BLEND_NONE] = 102,
                                     [NF_BLEND_ALPHA] = 133,
                                     [NF_BLEND_PREMULTIPLIED] = 133,
                                     [NF_BLEND_ADD] = 51,
                                     [NF_BLEND_MULTIPLY] = 51};
    nf_texture target = make_texture(device, (nf_texture_desc){.size = {5, 3}, .kind = NF_TEXTURE_TARGET});
    assert_shows(device, target, 1, (nf_rgba){0});
    for (nf_blend blend = NF_BLEND_NONE; blend <= NF_BLEND_MULTIPLY; blend++) {
        nf_device_begin_pass(device, &(nf_pass_desc){.target = target, .clear_color = {0, 0, 0, 0.2f}});
        assert_int_equal(nf_device_size(device).width, 5);
        draw_rectangle(device, whole(WHITE), &(nf_material){.diffuse = {0, 0, 0, 0.4f}, .blend = blend});
        assert_shows(device, target, 1, (nf_rgba){.a = alphas[blend]});
    }
}

TEST(a_pass_without_its_target_draws_nowhere) {
    nf_texture target = make_texture(device, (nf_texture_desc){.size = SIZE, .kind = NF_TEXTURE_TARGET});
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    draw_rectangle(device, whole(RED), &(nf_material){.stages = {{.texture = target}}});
    assert_refused(nf_device_present(device, &err), NF_ERR_ARGUMENT, "its own pass");

    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    draw_rectangle(device, whole(RED), NULL);
    nf_texture_destroy(device, target);
    draw_rectangle(device, whole(RED), NULL);
    assert_frame_shows(device, BLACK);

    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    draw_rectangle(device, whole(RED), NULL);
    assert_refused(nf_device_present(device, &err), NF_ERR_HANDLE, "target");
    assert_frame_shows(device, BLACK);
}

TEST(targets_come_and_go_within_a_pass) {
    nf_lighting lighting = {.light_count = 1, .shadow.view_projection = nf_mat4_identity()};
    rectangle facing = make_rectangle(-1, 1, 2, -2, 0.5f, WHITE);
    nf_draw_desc draw = {.vertices = facing.corners, .count = 6};
    draw_rectangle(device, make_rectangle(0, 0, 8, SIDE, 0, RED), NULL);
    lighting.shadow.map =
        make_texture(device, (nf_texture_desc){.size = {4, 4}, .kind = NF_TEXTURE_SHADOW_MAP});
    nf_device_set_lighting(device, &lighting);
    nf_device_draw(device, &draw);
    nf_texture_destroy(device, lighting.shadow.map);
    nf_device_draw(device, &draw);
    assert_refused(nf_device_present(device, &err), NF_ERR_HANDLE, "shadow");
    assert_shows(device, (nf_texture){0}, 1, RED);
    assert_shows(device, (nf_texture){0}, 9, WHITE);
}

TEST(a_device_is_resized_between_passes) {
    nf_device_begin_pass(device, NULL);
    assert_refused(nf_device_resize(device, (nf_size){301, 2}, &err), NF_ERR_ARGUMENT, "pass");
    assert_frame_shows(device, BLACK);
    assert_ok(nf_device_resize(device, (nf_size){301, 2}, &err), &err);
    draw_rectangle(device, make_rectangle(300, 0, 1, 2, 0, RED), NULL);
    assert_shows(device, (nf_texture){0}, 300, RED);
}

TEST(two_devices_draw_by_turns) {
    nf_device *other = open_device(backend, SIZE);
    nf_draw_desc mine = white_draw();
    nf_device_draw(device, &mine);
    draw_rectangle(other, whole(RED), NULL);
    draw_rectangle(device, whole(GREEN), NULL);
    assert_frame_shows(other, RED);
    nf_device_draw(other, &mine);
    assert_refused(nf_device_present(other, &err), NF_ERR_HANDLE, "vertex buffer");
    nf_device_close(other);
    assert_frame_shows(device, GREEN);
}

static void *draw_a_red_frame(void *succeeded) {
    draw_rectangle(device, whole(RED), NULL);
    *(bool *)succeeded = nf_device_present(device, &err);
    return NULL;
}

TEST(a_device_moves_between_threads_between_frames) {
    pthread_t thread;
    bool succeeded = false;
    assert_frame_shows(device, BLACK);
    assert_int_equal(pthread_create(&thread, NULL, draw_a_red_frame, &succeeded), 0);
    pthread_join(thread, NULL);
    assert_ok(succeeded, &err);
    assert_frame_shows(device, RED);
}

// More vertices and bones than any stream holds, each draw with its own.
TEST(ten_thousand_draws_keep_their_own_data) {
    enum { DRAWS = 10000, COLUMNS = 100, BONES = 4 };
    assert_ok(nf_device_resize(device, (nf_size){COLUMNS, 2 * DRAWS / COLUMNS}, &err), &err);
    nf_vertex_skin skin[6];
    for (size_t i = 0; i < NF_COUNT(skin); i++) skin[i] = (nf_vertex_skin){{BONES - 1}, {1}};
    nf_mat4 bones[BONES] = {0};
    nf_draw_desc posed = {
        .vertex_buffer = make_vertices(
            device, (nf_vertex_buffer_desc){.vertices = make_rectangle(0, 0, 1, 1, 0.5f, WHITE).corners,
                                            .count = 6,
                                            .skin = skin}),
        .material = &(nf_material){.shading = NF_SHADING_UNLIT},
        .bones = bones,
        .bone_count = BONES};
    nf_device_set_transforms(device, nf_mat4_identity(),
                             nf_mat4_ortho_off_center(0, COLUMNS, 2.0f * DRAWS / COLUMNS, 0, 0, 1));
    for (uint32_t i = 0; i < 2 * DRAWS; i++) {
        uint32_t x = i % COLUMNS, y = i / COLUMNS;
        bones[BONES - 1] = nf_mat4_translation((nf_vec3){(float)x, (float)y, 0});
        if (i < DRAWS)
            nf_device_draw(device, &posed);
        else
            draw_rectangle(device, make_rectangle((float)x, (float)y, 1, 1, 0, WHITE), NULL);
    }
    nf_image picture = finish_frame(device);
    for (uint32_t i = 0; i < 2 * DRAWS; i++)
        assert_pixel("many draws", &picture, i % COLUMNS, i / COLUMNS, WHITE, 0);
    nf_image_free(&picture);
}

typedef struct {
    nf_draw_desc draw;
    nf_material material;
    nf_texture target;
    nf_lighting lighting;
} busy_scene;

static bool make_busy_scene(nf_device *owner, busy_scene *scene) {
    *scene = (busy_scene){.lighting = {.light_count = 1, .shadow.view_projection = nf_mat4_identity()}};
    scene->draw.material = &scene->material;
    scene->draw.vertex_buffer = nf_vertex_buffer_create(
        owner,
        &(nf_vertex_buffer_desc){
            .vertices = NULL, .count = 6, .skin = (nf_vertex_skin[6]){{.weights = {1}}}, .dynamic = true},
        &err);
    scene->draw.index_buffer = nf_index_buffer_create(
        owner, &(nf_index_buffer_desc){.indices = (uint32_t[]){0, 1, 2}, .count = 3}, &err);
    scene->material.stages[0].texture =
        nf_texture_create(owner, &(nf_texture_desc){.image = &(nf_image){4, 4, (nf_rgba[16]){WHITE}}}, &err);
    scene->target =
        nf_texture_create(owner, &(nf_texture_desc){.size = SIZE, .kind = NF_TEXTURE_TARGET}, &err);
    scene->lighting.shadow.map =
        nf_texture_create(owner, &(nf_texture_desc){.size = SIZE, .kind = NF_TEXTURE_SHADOW_MAP}, &err);
    return NF_HANDLE_SET(scene->draw.vertex_buffer) && NF_HANDLE_SET(scene->draw.index_buffer) &&
           NF_HANDLE_SET(scene->material.stages[0].texture) && NF_HANDLE_SET(scene->target) &&
           NF_HANDLE_SET(scene->lighting.shadow.map);
}

static bool draw_busy_frame(nf_device *owner, const busy_scene *scene) {
    const nf_texture targets[] = {scene->lighting.shadow.map, scene->target, {0}};
    rectangle facing = make_rectangle(-1, 1, 2, -2, 0.5f, WHITE);
    for (size_t i = 0; i < NF_COUNT(targets); i++) {
        nf_device_begin_pass(owner, &(nf_pass_desc){.target = targets[i]});
        nf_device_set_lighting(owner, &scene->lighting);
        nf_vertex_buffer_update(owner, scene->draw.vertex_buffer, 0, facing.corners, 6, NULL);
        nf_device_draw(owner, &scene->draw);
        nf_texture_update(owner, scene->material.stages[0].texture, 1, 1, &(nf_image){1, 1, (nf_rgba[]){RED}},
                          NULL);
        draw_rectangle(owner, whole(GREEN), &scene->material);
        nf_device_smooth_edges(owner);
        nf_device_draw_sprites(
            owner,
            &(nf_sprite_batch){&(nf_sprite_quad){.x = 1, .y = 1, .width = 9, .height = 9, .color = RED}, 1});
    }
    return nf_device_present(owner, &err);
}

TEST(a_steady_frame_allocates_nothing) {
    busy_scene scene;
    assert_ok(make_busy_scene(device, &scene), &err);
    for (uint32_t frame = 0; frame < 6; frame++) {
        if (frame == 3) allocator_fail_at(0);
        assert_ok(draw_busy_frame(device, &scene), &err);
    }
    assert_int_equal(allocator_count(), 0);
}

TEST(running_out_of_memory_anywhere_is_an_error) {
    for (size_t failing = 1;; failing++) {
        busy_scene scene;
        allocator_fail_at(failing);
        nf_device *tried =
            nf_device_open(&(nf_device_desc){.size = SIZE, .backend = backend, .threads = 1}, &err);
        bool succeeded = tried && make_busy_scene(tried, &scene) && draw_busy_frame(tried, &scene);
        bool reached = allocator_count() >= failing;
        allocator_fail_at(0);
        nf_device_close(tried);
        assert_int_equal(succeeded, !reached);
        if (!reached) break;
        assert_int_equal(err.code, NF_ERR_MEMORY);
    }
}

static int open_the_device(void **fixture) {
    (void)fixture;
    device = open_device(backend, SIZE);
    return 0;
}

static int close_the_device(void **fixture) {
    (void)fixture;
    nf_device_close(device);
    return 0;
}

#define ON_A_NEW_DEVICE(test) cmocka_unit_test_setup_teardown(test, open_the_device, close_the_device)

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        ON_A_NEW_DEVICE(a_device_describes_itself),
        cmocka_unit_test(auto_takes_a_real_card_or_software),
        cmocka_unit_test(impossible_devices_are_refused),
        ON_A_NEW_DEVICE(a_draw_outside_a_pass_opens_one),
        ON_A_NEW_DEVICE(a_pass_starts_with_the_default_view),
        ON_A_NEW_DEVICE(wrong_draws_are_left_out_and_reported),
        ON_A_NEW_DEVICE(wrong_settings_are_reported),
        ON_A_NEW_DEVICE(wrong_resources_are_refused),
        ON_A_NEW_DEVICE(a_texture_loads_from_a_file),
        ON_A_NEW_DEVICE(a_range_of_indices_is_judged_by_itself),
        ON_A_NEW_DEVICE(a_target_keeps_alpha_by_the_blend_s_rule),
        ON_A_NEW_DEVICE(a_pass_without_its_target_draws_nowhere),
        ON_A_NEW_DEVICE(targets_come_and_go_within_a_pass),
        ON_A_NEW_DEVICE(a_device_is_resized_between_passes),
        ON_A_NEW_DEVICE(two_devices_draw_by_turns),
        ON_A_NEW_DEVICE(a_device_moves_between_threads_between_frames),
        ON_A_NEW_DEVICE(ten_thousand_draws_keep_their_own_data),
        ON_A_NEW_DEVICE(a_steady_frame_allocates_nothing),
        cmocka_unit_test(running_out_of_memory_anywhere_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
