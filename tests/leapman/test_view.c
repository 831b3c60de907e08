// What is seen and heard.
#include "player.h"
#include "support/allocator.h"
#include "support/pictures.h"
#include "support/process.h"

#include <stdatomic.h>
#include <stdlib.h>

static nf_device *open_device(nf_backend backend, nf_size size) {
    return nf_device_open(&(nf_device_desc){.size = size, .backend = backend}, NULL);
}

static nf_image picture_of(seat *s) {
    nf_error err;
    s->frame.alpha = 1;
    nf_shell_draw(s->shell, &s->frame, (nf_texture){0});
    nf_image picture = nf_device_read(s->frame.device, (nf_texture){0}, &err);
    assert_ok(picture.pixels && nf_device_present(s->frame.device, &err), &err);
    return picture;
}

static void leave(seat *s) {
    seat_close(s);
    nf_device_close(s->frame.device);
    assert_string_equal(s->warnings, "");
}

TEST(the_hero_is_drawn_where_the_rules_have_him_in_scenery_that_changes) {
    enum { SHAFT_LEFT = (1280 - 720) / 2, HELMET_HEIGHT = 52 };
    static const int32_t floors[LEAP_ZONE_COUNT] = {3, 13, 23, 43, 73};
    seat s = {.frame.device = open_device(NF_BACKEND_SOFTWARE, (nf_size){1280, 720})};
    player_start(&s, "zones", "One player");
    const leap_world *world = &player_session(&s)->world;
    const leap_player *hero = world->players;
    nf_image before = {0};
    for (size_t i = 0; i < NF_COUNT(floors); i++) {
        player_descend_to(&s, floors[i]);
        const leap_actor *actor = player_session(&s)->view.round.actors;
        while (!hero->standing || hero->run || hero->blink_ticks ||
               leap_seconds(world->ticks) < actor->landed + 0.3f)
            player_step(&s);
        nf_image picture = picture_of(&s);
        int32_t x = SHAFT_LEFT + hero->x / LEAP_PIXEL + (actor->faces_left ? 4 : -4);
        assert_pixel("helmet", &picture, (uint32_t)x,
                     (uint32_t)((hero->y - world->scroll) / LEAP_PIXEL - HELMET_HEIGHT),
                     (nf_rgba){0xFF, 0xC6, 0x2E, 255}, 40);
        assert_true(picture_psnr(&picture, &before) < 18);
        nf_image_free(&before);
        before = picture;
    }
    nf_image_free(&before);
    leave(&s);
}

TEST(opengl_draws_the_same_picture) {
    nf_image pictures[2];
    for (uint32_t i = 0; i < 2; i++) {
        seat s = {.frame.device =
                      open_device(i ? NF_BACKEND_SOFTWARE : NF_BACKEND_OPENGL, (nf_size){1280, 720})};
        if (!s.frame.device) skip();
        player_start(&s, "alike", "One player");
        player_descend_to(&s, 10);
        seat_wait(&s, 10);
        pictures[i] = picture_of(&s);
        leave(&s);
    }
    assert_pictures_alike("leapman", &pictures[0], &pictures[1], 38);
    nf_image_free(&pictures[0]);
    nf_image_free(&pictures[1]);
}

// The first descent grows the buffers. Both pass a milestone into another zone, with the bot thinking.
TEST(steady_frames_allocate_nothing_and_any_size_is_drawn) {
    enum { TICKS_A_FRAME = 25 };
    seat s = {.frame.device = open_device(NF_BACKEND_SOFTWARE, (nf_size){320, 180})};
    player_start(&s, "steady", "One player");
    const leap_world *world = &player_session(&s)->world;
    for (uint32_t descent = 0; descent < 2; descent++) {
        seat_tap(&s, "F2 Down Enter");
        allocator_fail_at(0);
        while (leap_best_floor(world) < 12) {
            assert_false(leap_is_decided(world));
            player_step(&s);
            if (world->ticks % TICKS_A_FRAME == 0) seat_draw(&s);
        }
    }
    assert_int_equal(allocator_count(), 0);
    static const nf_size sizes[] = {{1, 1}, {2000, 1}, {1, 2000}, {300, 900}};
    for (size_t i = 0; i < NF_COUNT(sizes); i++) {
        assert_true(nf_device_resize(s.frame.device, sizes[i], NULL));
        seat_draw(&s);
    }
    assert_int_equal(nf_shell_screen(s.shell), NF_SCREEN_PLAY);
    leave(&s);
}

static void listen(void *user, const float *frames, size_t frame_count) {
    atomic_uint *peaks = user;
    for (size_t i = 0; i < 2 * frame_count; i++) {
        unsigned level = (unsigned)(fabsf(frames[i]) * 1000);
        if (level > peaks[i % 2]) peaks[i % 2] = level;
    }
}

TEST(a_landing_is_heard_on_its_own_side) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    nf_game_desc no_music = leapman_game;
    no_music.theme = (nf_theme){0};
    nf_device *device = open_device(NF_BACKEND_SOFTWARE, (nf_size){8, 8});
    for (uint32_t side = 0; side < 2; side++) {
        atomic_uint peaks[2] = {0};
        seat s = {.audio = nf_audio_open(&(nf_audio_desc){.capture = listen, .user = peaks}),
                  .frame.device = device};
        seat_open(&s, &no_music, "heard");
        seat_choose(&s, "One player", "Enter Enter");
        leap_world *world = &player_session(&s)->world;
        world->platforms[0].x = world->players[0].x =
            side ? LEAP_SHAFT_WIDTH - LEAP_PLATFORM_HALF : LEAP_PLATFORM_HALF;
        world->players[0].standing = false;
        seat_wait(&s, 1);
        wait_until(peaks[side] > 50);
        seat_close(&s);
        nf_audio_close(s.audio);
        assert_true(2 * peaks[side] > 3 * peaks[1 - side]);
    }
    nf_device_close(device);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_is_drawn_where_the_rules_have_him_in_scenery_that_changes),
        cmocka_unit_test(opengl_draws_the_same_picture),
        cmocka_unit_test(steady_frames_allocate_nothing_and_any_size_is_drawn),
        cmocka_unit_test(a_landing_is_heard_on_its_own_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
