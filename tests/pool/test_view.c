// The picture.
#include "support/allocator.h"
#include "support/pictures.h"
#include "table.h"

#include "render/device/device_state.h"

static const nf_size SMALL = {640, 360};

static nf_image picture_of(seat *s) {
    nf_error err;
    table_draw_settled(s);
    nf_image picture = nf_device_read(s->frame.device, (nf_texture){0}, &err);
    assert_ok(picture.pixels, &err);
    return picture;
}

static nf_rgba pixel_at(const seat *s, const nf_image *picture, nf_vec3 place) {
    nf_vec2 point;
    assert_true(pool_camera_project(nf_shell_game(s->shell), place, &point));
    float scale = (float)picture->width / POOL_SCREEN.x;
    return picture_pixel(picture, (uint32_t)(point.x * scale), (uint32_t)(point.y * scale));
}

static void leave(seat *s) {
    seat_close(s);
    nf_device_close(s->frame.device);
    assert_string_equal(s->warnings, "");
}

// The cue view, some time after a break.
static nf_image picture_on(nf_device *device, const char *folder) {
    seat s = {.frame.device = device};
    table_open(&s, folder, "Practice");
    seat_tap(&s, "Space");
    table_await_turn(&s);
    nf_image picture = picture_of(&s);
    leave(&s);
    return picture;
}

TEST(every_view_shows_the_balls_and_the_pockets_where_the_physics_has_them) {
    seat s = {.frame.device = table_device(NF_BACKEND_SOFTWARE, SMALL)};
    table_open(&s, "views", "Practice");
    const pool_vec cue_ball = {-0.3, -0.1}, one = {0.3, 0.2};
    table_lay_out(&s, cue_ball, one);
    seat_tap(&s, "G");
    for (pool_view_kind view = 0; view < POOL_VIEWS; view++, seat_tap(&s, "V")) {

        nf_image picture = picture_of(&s);
        nf_rgba yellow = pixel_at(&s, &picture, pool_to_world(one, POOL_BALL_RADIUS)),
                cloth = pixel_at(&s, &picture, (nf_vec3){0.3f, 0, -0.1f});
        assert_true(yellow.r > 150 && yellow.r > yellow.b + 30);
        assert_true(cloth.g > 100 && cloth.r < 60);
        for (uint32_t i = 0; view == POOL_OVERHEAD_VIEW && i < POOL_POCKETS; i++)
            assert_in_range(pixel_at(&s, &picture, pool_to_world(POOL_POCKET_LIST[i].centre, 0)).g, 0, 30);
        nf_image_free(&picture);
    }
    leave(&s);
}

TEST(a_ball_casts_a_shadow_and_the_aim_line_can_be_turned_off) {
    seat s = {.frame.device = table_device(NF_BACKEND_SOFTWARE, SMALL)};
    table_open(&s, "line", "Practice");
    table_lay_out(&s, (pool_vec){-0.5, 0}, (pool_vec){0.5, 0});
    const nf_vec3 on_line = {0, POOL_RADIUS, 0};
    nf_image with = picture_of(&s);
    seat_tap(&s, "G");
    nf_image without = picture_of(&s);
    assert_true(pixel_at(&s, &with, on_line).r > pixel_at(&s, &without, on_line).r + 40);
    assert_true(pixel_at(&s, &without, (nf_vec3){-0.515f, 0, 0}).g + 40 <
                pixel_at(&s, &without, (nf_vec3){-0.515f, 0, 0.1f}).g);
    nf_image_free(&with);
    nf_image_free(&without);
    leave(&s);
}

// Rolling along +x for a quarter of its girth brings a ball's top to its front.
TEST(a_ball_turns_as_far_as_it_rolls) {
    static pool_match match;
    static pool_reel reel;
    pool_match_start(&match, POOL_PRACTICE, false, 0, 1);
    pool_reel_start(&reel, 1);
    reel.figures[0].turn = (nf_quat){0, 0, 0, 1};
    pool_match_obey(&match, (pool_order){POOL_SHOOT, {.power = 0.08f, .up = 0.4f}}, true);
    const nf_sound sounds[POOL_SOUNDS] = {0};
    double start = match.rack.places[0].x;
    do {
        pool_match_tick(&match);
        pool_reel_follow(&reel, &match, 1, NULL, sounds);
    } while (reel.figures[0].position.x < start + NF_PI / 2 * POOL_BALL_RADIUS && match.phase != POOL_AIMING);
    nf_vec3 top = nf_vec3_transform_direction(
        (nf_vec3){0, 1, 0}, nf_mat4_compose((nf_vec3){1, 1, 1}, reel.figures[0].turn, (nf_vec3){0}));
    assert_near(top.x, 1, 0.01);
}

TEST(opengl_agrees_within_32_db) {
    nf_image opengl = picture_on(table_device(NF_BACKEND_OPENGL, SMALL), "opengl"),
             software = picture_on(table_device(NF_BACKEND_SOFTWARE, SMALL), "software");
    assert_pictures_alike("pool_opengl", &opengl, &software, 32);
    nf_image_free(&opengl);
    nf_image_free(&software);
}

TEST(a_device_with_no_pixel_lighting_or_shadow_maps_shows_nearly_the_same) {
    nf_device *plain = table_device(NF_BACKEND_SOFTWARE, SMALL);
    plain->renderer->caps.pixel_lighting = plain->renderer->caps.shadow_maps = false;
    nf_image lesser = picture_on(plain, "lesser"),
             full = picture_on(table_device(NF_BACKEND_SOFTWARE, SMALL), "full");
    assert_pictures_alike("pool_plain_device", &lesser, &full, 40);
    nf_image_free(&lesser);
    nf_image_free(&full);
}

static void play_a_while(seat *s) {
    table_draw_settled(s);
    seat_tap(s, "Space");
    for (uint32_t frame = 0; frame < 40; frame++) {
        seat_wait(s, 50);
        table_draw_settled(s);
    }
}

// The same shots twice over, the bot's thinking among them. The first time, buffers grow to fit.
TEST(steady_frames_allocate_nothing) {
    seat s = {.frame.device = table_device(NF_BACKEND_SOFTWARE, (nf_size){160, 90})};
    table_open(&s, "steady", "Play the computer");
    seat_hold(&s, NF_KEY_DOWN, 80);
    static pool_match start;
    start = *table_match(&s);
    play_a_while(&s);
    *table_match(&s) = start;
    table_session(&s)->robot.has_begun = false;
    allocator_fail_at(0);
    play_a_while(&s);
    assert_int_equal(allocator_count(), 0);
    assert_true(table_match(&s)->tallies[1].shots > 0);
    leave(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_shows_the_balls_and_the_pockets_where_the_physics_has_them),
        cmocka_unit_test(a_ball_casts_a_shadow_and_the_aim_line_can_be_turned_off),
        cmocka_unit_test(a_ball_turns_as_far_as_it_rolls),
        cmocka_unit_test(opengl_agrees_within_32_db),
        cmocka_unit_test(a_device_with_no_pixel_lighting_or_shadow_maps_shows_nearly_the_same),
        cmocka_unit_test(steady_frames_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
