// What is heard of a shot, at the mixer's output.
#include "support/process.h"
#include "table.h"

#include <ninefold/asset.h>

#include <stdatomic.h>
#include <stdlib.h>

enum { SCALE = 10000, QUIET_FRAMES = 8192 };

typedef struct {
    atomic_uint peaks[2], quiet_frames;
} ear;

static void listen(void *user, const float *frames, size_t frame_count) {
    ear *heard = user;
    bool quiet = true;
    for (size_t i = 0; i < 2 * frame_count; i++) {
        unsigned level = (unsigned)(fabsf(frames[i]) * SCALE);
        if (level > heard->peaks[i % 2]) heard->peaks[i % 2] = level;
        quiet &= level == 0;
    }
    heard->quiet_frames =
        quiet && heard->peaks[0] + heard->peaks[1] ? heard->quiet_frames + (unsigned)frame_count : 0;
}

// The peaks, left and right, of one ball hitting another at `y`, for someone at the head of the table.
static nf_vec2 click_of(double y, float power) {
    static pool_match match;
    static pool_reel reel;
    ear heard = {0};
    nf_error err;
    nf_audio *audio = nf_audio_open(&(nf_audio_desc){.capture = listen, .user = &heard});
    nf_sound sounds[POOL_SOUNDS] = {0};
    sounds[POOL_SOUND_SOFT_CLICK] = sounds[POOL_SOUND_HARD_CLICK] =
        nf_sound_load(audio, nf_asset_path("pool/sounds/ball_soft.wav").text, &err);
    assert_ok(NF_HANDLE_SET(sounds[POOL_SOUND_SOFT_CLICK]), &err);
    nf_audio_set_listener(audio, (nf_camera){.eye = {-1.5f, 0.3f, 0}, .at = {0}});
    pool_match_start(&match, POOL_PRACTICE, false, 0, 1);
    match.rack.on_table = 3;
    match.rack.places[0] = (pool_vec){-1.1, y};
    match.rack.places[1] = (pool_vec){-1, y};
    pool_reel_start(&reel, 1);
    pool_match_obey(&match, (pool_order){POOL_SHOOT, {.power = power}}, true);
    for (uint32_t tick = 0; tick < POOL_STRIKE_TICKS + 20; tick++) {
        pool_match_tick(&match);
        pool_reel_follow(&reel, &match, 1, audio, sounds);
    }
    wait_until(heard.quiet_frames > QUIET_FRAMES);
    nf_audio_close(audio);
    return (nf_vec2){(float)heard.peaks[0] / SCALE, (float)heard.peaks[1] / SCALE};
}

TEST(a_click_sounds_by_its_force_and_its_place) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    nf_vec2 soft_on_left = click_of(0.5, 0.15f), hard_on_right = click_of(-0.5, 0.5f);
    assert_true(soft_on_left.x > 1.5f * soft_on_left.y);
    assert_true(hard_on_right.y > 1.5f * hard_on_right.x);
    assert_true(hard_on_right.y > 2 * soft_on_left.x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_sounds_by_its_force_and_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
