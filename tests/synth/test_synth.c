#include "audio/measure.h"
#include "support/testing.h"

#include <dsp.h>
#include <notation.h>

static const float *samples(const synth_buffer *buffer) { return &buffer->frames->x; }

// One second of a layer, all on the left.
static synth_buffer sound_of(synth_layer layer, float pitch) {
    synth_buffer buffer = synth_create(SYNTH_RATE, false);
    layer.level = layer.release = 1;
    synth_play(&buffer, &(synth_patch){{layer}}, (synth_note){0, 1, pitch, 1, -1});
    return buffer;
}

TEST(waves_have_their_fourier_series) {
    static const struct {
        synth_source source;
        double first, second, third;
    } rows[] = {{SYNTH_SINE, 1, 0, 0},
                {SYNTH_TRIANGLE, 8 / (NF_PI * NF_PI), 0, 8 / (9 * NF_PI * NF_PI)},
                {SYNTH_SAW, 2 / NF_PI, 1 / NF_PI, 2 / (3 * NF_PI)},
                {SYNTH_PULSE, 4 / NF_PI, 0, 4 / (3 * NF_PI)}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        synth_buffer sound = sound_of((synth_layer){rows[i].source}, 69);
        assert_near(tone_level(samples(&sound), sound.count, LEFT, 440), rows[i].first, 0.003);
        assert_near(tone_level(samples(&sound), sound.count, LEFT, 880), rows[i].second, 0.003);
        assert_near(tone_level(samples(&sound), sound.count, LEFT, 1320), rows[i].third, 0.003);
        // The 97th harmonic would fold to here, and a plain saw would have it at 0.0066.
        const float *past_onset = &sound.frames[sound.count / 2].x;
        assert_near(tone_level(past_onset, sound.count / 2, LEFT, SYNTH_RATE - 97 * 440), 0, 0.0001);
        synth_free(&sound);
    }
}

TEST(a_string_is_in_tune) {
    synth_buffer sound = sound_of((synth_layer){SYNTH_PLUCK}, 69);
    double in_tune = tone_level(samples(&sound), sound.count, LEFT, 440);
    assert_true(in_tune > 3 * tone_level(samples(&sound), sound.count, LEFT, 439));
    assert_true(in_tune > 3 * tone_level(samples(&sound), sound.count, LEFT, 441));
    synth_free(&sound);
}

TEST(loudness_and_the_limiter) {
    synth_buffer sound = sound_of((synth_layer){.source = SYNTH_SINE, .hertz = 997}, 0);
    assert_near(synth_loudest(&sound), -3.01, 0.3); // The reference tone of ITU-R BS.1770.
    synth_limit(&sound, 0.5f);
    assert_near(synth_peak(&sound), 0.5, 1e-6);
    synth_free(&sound);
}

TEST(parts_follow_their_chords) {
    static const synth_event want[] = {{0, 0.5, 57},     {0.5, 0.25, 48}, {0.5, 0.25, 52}, {0.5, 0.25, 57},
                                       {0.75, 0.25, 78}, {1, 0.25, 58},   {1.5, 0.25, 62}, {1.5, 0.25, 58},
                                       {2, 0.5, 48},     {2.5, 0.25, 48}, {2.5, 0.25, 52}, {2.5, 0.25, 55},
                                       {2.75, 0.25, 78}};
    synth_harmony harmony = synth_read_chords("Am | Bb G7 | C");
    synth_phrase phrase;
    synth_read_part(&phrase, "r:2 c F#5! | r . 5+Bb3? .", &(synth_track){.steps = 4, .lowest = 48}, &harmony);
    assert_int_equal(phrase.count, NF_COUNT(want));
    for (size_t i = 0; i < NF_COUNT(want); i++) {
        assert_near(phrase.events[i].start, want[i].start, 0);
        assert_near(phrase.events[i].length, want[i].length, 0);
        assert_int_equal(phrase.events[i].pitch, want[i].pitch);
    }
}

TEST(a_loop_is_the_same_as_its_repeat) {
    const synth_section twice[] = {{"C", {"C4 . E4 G4"}}, {"C", {"C4 . E4 G4"}}};
    synth_song song = {
        .name = "",
        .tempo = 240,
        .beats = 4,
        .loudness = -20,
        .room_seconds = 2,
        .echo_beats = 0.75f,
        .tracks = {{.patch = SYNTH_PATCH({SYNTH_SINE, 1, 1.5f}), .steps = 4, .room = 0.5f, .echo = 0.5f}},
        .sections = twice,
        .section_count = 2};
    synth_buffer sound = synth_render_song(&song);
    assert_int_equal(sound.count, 2 * SYNTH_RATE);
    for (size_t i = 0; i < SYNTH_RATE; i++)
        assert_near(sound.frames[i].x, sound.frames[i + SYNTH_RATE].x, 1e-4);
    synth_free(&sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_have_their_fourier_series), cmocka_unit_test(a_string_is_in_tune),
        cmocka_unit_test(loudness_and_the_limiter), cmocka_unit_test(parts_follow_their_chords),
        cmocka_unit_test(a_loop_is_the_same_as_its_repeat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
