// The furnished room that ships.
#include "support/testing.h"

#include <ninefold/ninefold.h>

#define TICK_SECONDS (1.0f / NF_TICKS_PER_SECOND)

// The inside of its walls, floor and ceiling, in metres.
static const nf_box INSIDE = {{-4, 0, -3.6f}, {6.4f, 3.6f, 3.6f}};
// As the viewer's walker, in a hurry.
static const nf_mover_desc BODY = {.height = 1.7f,
                                   .width = 0.595f,
                                   .run_speed = 9.35f,
                                   .step_height = 0.34f,
                                   .jump_speed = 4.42f,
                                   .gravity = 13.6f};

static void refuse_warning(void *user, const nf_error *warning) {
    (void)user;
    fail_msg("%s", nf_error_describe(warning).text);
}

static nf_scene *load_room(nf_device *device) {
    nf_error err;
    nf_scene *room = nf_scene_load(
        device,
        &(nf_scene_file_desc){.path = NF_SOURCE_DIR "/assets/room/room.json", .log = {refuse_warning}}, &err);
    assert_ok(room, &err);
    return room;
}

static nf_mover at_the_start(const nf_scene *room) {
    nf_vec3 eye = nf_scene_camera(room, 1).eye;
    return (nf_mover){{eye.x, 0.01f, eye.z}};
}

TEST(it_loads_with_no_warning_and_draws_fire_and_shadows) {
    nf_error err;
    nf_device *device =
        nf_device_open(&(nf_device_desc){.size = {160, 90}, .backend = NF_BACKEND_SOFTWARE}, &err);
    assert_ok(device, &err);
    nf_scene *room = load_room(device);
    nf_scene_advance(room, 1);
    assert_ok(nf_scene_draw(room, &(nf_scene_view){nf_scene_camera(room, 16.0f / 9)}, &err), &err);
    assert_ok(nf_device_present(device, &err), &err);
    nf_scene_stats stats = nf_scene_get_stats(room);
    assert_true(stats.particles > 0 && stats.shadow_batches > 0);
    assert_near(nf_scene_person_height(room), BODY.height, 1e-6);
    nf_scene_destroy(room);
    nf_device_close(device);
}

// Each model decodes all the textures that it names, and the launcher waits for that.
TEST(a_piece_names_only_the_textures_that_it_shows) {
    nf_error err;
    nf_model *rug = nf_model_load(&(nf_model_desc){.path = NF_SOURCE_DIR "/assets/room/rug.x"}, &err);
    assert_ok(rug, &err);
    assert_int_equal(nf_model_get_contents(rug)->texture_count, 1);
    nf_model_destroy(rug);
}

static nf_mover walk_to(const nf_scene *room, nf_mover walker, float x, float z) {
    const float near_enough = 0.1f, stroll = 0.3f;
    for (uint32_t tick = 0; tick < 5 * NF_TICKS_PER_SECOND; tick++) {
        nf_vec3 way = {x - walker.position.x, 0, z - walker.position.z};
        if (nf_vec3_length(way) < near_enough) return walker;
        nf_mover_input input = {nf_vec3_scale(nf_vec3_normalize(way), stroll)};
        walker = nf_mover_step(walker, &BODY, input, nf_scene_world(room), TICK_SECONDS);
    }
    fail_msg("stopped at %g, %g on the way to %g, %g", walker.position.x, walker.position.z, x, z);
    return walker;
}

TEST(one_can_walk_round_the_robot_and_up_the_steps) {
    static const nf_vec2 route[] = {{-0.9f, -1}, {-0.9f, 1.9f}, {0.4f, 1.9f}, {0.9f, 0}, {4.4f, 0}};
    nf_scene *room = load_room(NULL);
    nf_mover walker = at_the_start(room);
    for (size_t i = 0; i < NF_COUNT(route); i++) walker = walk_to(room, walker, route[i].x, route[i].y);
    assert_near(walker.position.y, 0.6, 0.02);
    nf_scene_destroy(room);
}

TEST(a_walker_who_runs_and_jumps_stays_inside) {
    nf_scene *room = load_room(NULL);
    nf_random random = nf_random_seeded(1);
    nf_mover walker = at_the_start(room);
    nf_mover_input input = {0};
    nf_box visited = nf_box_empty();
    for (uint32_t tick = 0; tick < 120 * NF_TICKS_PER_SECOND; tick++) {
        if (tick % 45 == 0) {
            float angle = nf_random_between(&random, 0, 2 * NF_PIF);
            input = (nf_mover_input){{nf_sinf(angle), 0, nf_cosf(angle)}, nf_random_below(&random, 2)};
        }
        walker = nf_mover_step(walker, &BODY, input, nf_scene_world(room), TICK_SECONDS);
        assert_false(walker.stuck);
        visited = nf_box_union(visited, nf_mover_box(walker, &BODY));
    }
    // It has come as near to each wall as curtains and bookcases allow, and passed none.
    const float gaps[] = {visited.min.x - INSIDE.min.x, INSIDE.max.x - visited.max.x,
                          visited.min.z - INSIDE.min.z, INSIDE.max.z - visited.max.z};
    for (size_t i = 0; i < NF_COUNT(gaps); i++)
        if (gaps[i] < 0 || gaps[i] > 0.5f) fail_msg("it came within %g of wall %zu", gaps[i], i);
    assert_true(visited.min.y >= INSIDE.min.y && visited.max.y <= INSIDE.max.y);
    nf_scene_destroy(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_loads_with_no_warning_and_draws_fire_and_shadows),
        cmocka_unit_test(a_piece_names_only_the_textures_that_it_shows),
        cmocka_unit_test(one_can_walk_round_the_robot_and_up_the_steps),
        cmocka_unit_test(a_walker_who_runs_and_jumps_stays_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
