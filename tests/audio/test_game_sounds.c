// The games' committed sound, as the engine decodes it.
#include "measure.h"
#include "support/testing.h"

#include "audio/audio.h"

#include <stdio.h>

static nf_audio *audio;

static test_path game_path(const char *name) {
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/games/%s", NF_SOURCE_DIR, name);
    return path;
}

// Also checks that it is heard, does not clip and is centred on zero.
static nfi_samples decode(const char *name, nf_sound *sound) {
    nf_error err;
    *sound = nf_sound_load(audio, game_path(name).text, &err);
    assert_ok(sound->generation, &err);
    nfi_samples samples = *(nfi_samples *)nfi_slots_find(&audio->sounds, NFI_SLOT_ID(*sound));
    double sum = 0, top = peak(samples.frames, samples.frame_count, LEFT);
    for (size_t i = 0; i < samples.frame_count; i++) sum += samples.frames[2 * i];
    double offset = sum / (double)samples.frame_count;
    if (top < 0.1 || top > 0.98 || fabs(offset) > 0.005)
        fail_msg("%s: peak %g, offset %g", name, top, offset);
    return samples;
}

TEST(effects_end_in_silence) {
    static const char *const names[] = {EFFECT_FILES};
    for (size_t i = 0; i < NF_COUNT(names); i++) {
        nf_sound sound;
        nfi_samples samples = decode(names[i], &sound);
        if (fabsf(samples.frames[2 * samples.frame_count - 1]) > 0.001f) fail_msg("%s is cut off", names[i]);
        nf_sound_destroy(audio, sound);
    }
}

TEST(music_is_long_and_small_and_loops) {
    enum { NEARBY = NF_AUDIO_RATE / 100 };
    static const char *const names[] = {"maze/assets/music.ogg", "leapman/assets/music.ogg",
                                        "pool/assets/music.ogg", "outpost/assets/music.ogg",
                                        "outpost/assets/boss.ogg"};
    for (size_t i = 0; i < NF_COUNT(names); i++) {
        nf_sound sound;
        nfi_samples music = decode(names[i], &sound);
        nf_bytes file = nf_file_read(game_path(names[i]).text, NULL);
        assert_in_range(file.size, 1, 700000);
        assert_true(music.frame_count >= (size_t)60 * NF_AUDIO_RATE);
        for (side channel = LEFT; channel <= RIGHT; channel++) {
            float seam = fabsf(music.frames[channel] - music.frames[2 * (music.frame_count - 1) + channel]);
            float usual = largest_step(music.frames, NEARBY, channel);
            if (seam > usual)
                fail_msg("%s: a step of %g at the seam, among steps of %g", names[i], seam, usual);
        }
        nf_bytes_free(&file);
        nf_sound_destroy(audio, sound);
    }
}

int main(int argc __attribute__((unused)), char **argv __attribute__((unused))) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(effects_end_in_silence),
                                       cmocka_unit_test(music_is_long_and_small_and_loops)};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio = nf_audio_open(NULL);
    int failed = audio ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    nf_audio_close(audio);
    return failed;
}
