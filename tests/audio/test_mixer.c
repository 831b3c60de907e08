// The effects' mixer alone, frame by frame.
#include "measure.h"
#include "support/testing.h"

#include "audio/mixer.h"

#include <string.h>

enum { LENGTH = 4410, BLOCK = 490 };

static nfi_mixer mixer;
static float ones[2 * LENGTH], sine[2 * LENGTH], out[2 * 16 * BLOCK];
static const nfi_samples STEADY = {ones, LENGTH}, TONE = {sine, LENGTH};

static int reset(void **fixture) {
    (void)fixture;
    mixer = (nfi_mixer){.volume = 1};
    nfi_mixer_listen(&mixer, (nf_camera){0});
    memset(out, 0, sizeof out);
    for (size_t i = 0; i < LENGTH; i++) {
        ones[2 * i] = ones[2 * i + 1] = 1;
        sine[2 * i] = sine[2 * i + 1] = (float)sin(2 * NF_PI * 440 * (double)i / NF_AUDIO_RATE);
    }
    return 0;
}

static void mix_block(size_t number) { nfi_mixer_add(&mixer, out + 2 * BLOCK * number, BLOCK); }

TEST(place_sets_each_ears_gain) {
    static const struct {
        const char *name;
        nf_camera listener;
        nf_vec3 position;
        float far_distance, left_power, right_power;
    } rows[] = {
        {"right", {{0}}, {1, 0, 0}, 0, 0, 1},
        {"left and twice as far", {{0}}, {-2, 0, 0}, 0, 0.25f, 0},
        {"ahead", {{0}}, {0, 0, 1}, 0, 0.5f, 0.5f},
        {"ahead and right", {{0}}, {0.6f, 0, 0.8f}, 0, 0.2f, 0.8f},
        {"in the head", {{0}}, {0, 0, 0}, 0, 0.5f, 0.5f},
        {"facing back", {.at = {0, 0, -1}}, {1, 0, 0}, 0, 1, 0},
        {"facing +x from elsewhere", {.eye = {5, 0, 5}, .at = {6, 0, 5}}, {5, 0, 4}, 0, 0, 1},
        {"half way to the far distance", {{0}}, {2, 0, 0}, 3, 0, 0.0625f},
        {"past the far distance", {{0}}, {4, 0, 0}, 3, 0, 0},
        {"infinitely far", {{0}}, {INFINITY, 0, 0}, 0, 0, 0},
        {"nowhere", {{0}}, {NAN, 0, 0}, 0, 0, 0},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        reset(NULL);
        nfi_mixer_listen(&mixer, rows[i].listener);
        nfi_mixer_play(&mixer, STEADY,
                       (nf_sound_play_desc){.has_position = true,
                                            .position = rows[i].position,
                                            .far_distance = rows[i].far_distance});
        mix_block(0);
        float error =
            fabsf(out[0] * out[0] - rows[i].left_power) + fabsf(out[1] * out[1] - rows[i].right_power);
        if (!(error < 1e-5f)) fail_msg("%s: gains of %g and %g", rows[i].name, out[0], out[1]);
    }
}

TEST(a_gain_of_zero_is_silent_and_one_left_out_is_full) {
    const struct {
        nf_sound_play_desc play;
        float heard;
    } rows[] = {{{.pan = -1}, 1},
                {{.gain = nf_given(0.25f), .pan = -1}, 0.25f},
                {{.gain = nf_given(0), .pan = -1}, 0},
                {{.gain = {.given = true, .value = 0}, .pan = -1}, 0}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        reset(NULL);
        nfi_mixer_play(&mixer, STEADY, rows[i].play);
        mix_block(0);
        assert_near(out[0], rows[i].heard, 0);
    }
}

TEST(no_change_clicks) {
    nf_voice handle = nfi_mixer_play(&mixer, STEADY, (nf_sound_play_desc){.loop = true, .pan = -1});
    nfi_mixer_voice *voice = nfi_mixer_find(&mixer, handle);
    static const float left_after[] = {1, 0.25f, 1, 0, 1, 0, 1, 0.5f, 0};
    for (size_t block = 0; block < NF_COUNT(left_after); block++) {
        voice->play.gain = nf_given(block == 1 ? 0.25f : 1);
        voice->play.pan = block == 3 ? 1 : -1;
        voice->held = block == 5;
        mixer.volume = block == 7 ? 0.5f : 1;
        if (block == 8) nfi_mixer_stop(voice);
        mix_block(block);
        assert_near(out[2 * BLOCK * (block + 1) - 2], left_after[block], 1e-6);
    }
    assert_near(largest_step(out, NF_COUNT(out) / 2, LEFT), 1.0 / 441, 1e-5);
    assert_near(largest_step(out, NF_COUNT(out) / 2, RIGHT), 1.0 / 441, 1e-5);
    assert_int_equal(voice->phase, NFI_VOICE_FREE);
}

TEST(a_delay_is_exact_to_the_frame) {
    nf_voice voice = nfi_mixer_play(&mixer, STEADY, (nf_sound_play_desc){.pan = 1, .delay_seconds = 0.02f});
    for (size_t block = 0; block < 16; block++) mix_block(block);
    for (size_t i = 0; i < NF_COUNT(out) / 2; i++)
        assert_near(out[2 * i + 1], i >= 882 && i < 882 + LENGTH, 0);
    assert_null(nfi_mixer_find(&mixer, voice));
}

TEST(pitch_moves_a_loop_cleanly) {
    nfi_mixer_play(&mixer, TONE, (nf_sound_play_desc){.pan = -1, .pitch = 1.5f, .loop = true});
    for (size_t block = 0; block < 16; block++) mix_block(block);
    for (size_t i = 0; i < NF_COUNT(out) / 2; i++)
        assert_near(out[2 * i], sin(2 * NF_PI * 660 * (double)i / NF_AUDIO_RATE), 1e-4);
}

TEST(the_quietest_voice_gives_way_and_fades) {
    nf_voice voices[NF_MAX_VOICES];
    for (size_t i = 0; i < NF_MAX_VOICES; i++)
        voices[i] = nfi_mixer_play(&mixer, STEADY,
                                   (nf_sound_play_desc){.gain = nf_given(i == 9 ? 0.5f : 1), .pan = -1});
    mix_block(0);
    nf_voice last = nfi_mixer_play(&mixer, STEADY, (nf_sound_play_desc){.pan = 1});
    mix_block(1);
    assert_non_null(nfi_mixer_find(&mixer, last));
    for (size_t i = 0; i < NF_MAX_VOICES; i++) assert_int_equal(!nfi_mixer_find(&mixer, voices[i]), i == 9);
    assert_near(largest_step(out, 2 * (size_t)BLOCK, LEFT), 0.5 / 441, 1e-4);
    for (size_t i = 0; i < 1000; i++)
        assert_true(nfi_mixer_play(&mixer, STEADY, (nf_sound_play_desc){0}).generation);
    assert_null(nfi_mixer_find(&mixer, voices[9]));
    assert_null(nfi_mixer_find(&mixer, (nf_voice){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(place_sets_each_ears_gain),
        cmocka_unit_test(a_gain_of_zero_is_silent_and_one_left_out_is_full),
        cmocka_unit_test_setup(no_change_clicks, reset),
        cmocka_unit_test_setup(a_delay_is_exact_to_the_frame, reset),
        cmocka_unit_test_setup(pitch_moves_a_loop_cleanly, reset),
        cmocka_unit_test_setup(the_quietest_voice_gives_way_and_fades, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
