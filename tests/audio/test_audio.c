// The public interface on SDL's dummy device, judged by what is captured. The device runs only while a test
// listens, so what is heard does not depend on how fast the test runs.
#include "measure.h"
#include "support/testing.h"

#include <ninefold/file.h>

#include <SDL.h>
#include <stdatomic.h>

#define DATA NF_SOURCE_DIR "/tests/audio/data/"

enum { TENTH = NF_AUDIO_RATE / 10, TAPE_FRAMES = 30 * NF_AUDIO_RATE, SETTLE = 1536 };

static float tape[2 * TAPE_FRAMES];
static atomic_size_t taped, wanted;
static SDL_AudioDeviceID device;
static nf_audio *audio;

static void record(void *user, const float *frames, size_t count) {
    (void)user;
    if (taped >= wanted) return;
    memcpy(tape + 2 * taped, frames, 2 * count * sizeof(float));
    if (taped + count >= wanted) SDL_PauseAudioDevice(device, 1);
    taped += count;
}

// The next frames that the device gets.
static const float *hear(size_t count) {
    size_t first = taped;
    assert_true(first + count + SETTLE < TAPE_FRAMES);
    wanted = first + count;
    SDL_PauseAudioDevice(device, 0);
    while (taped < wanted) SDL_Delay(1);
    return tape + 2 * first;
}

// The same, once a change has taken hold.
static const float *hear_settled(size_t count) {
    hear(SETTLE);
    return hear(count);
}

static int open_audio(void **fixture) {
    (void)fixture;
    taped = wanted = 0;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio = nf_audio_open(&(nf_audio_desc){.capture = record});
    for (device = 1; audio && SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_PLAYING;) device++;
    if (audio) SDL_PauseAudioDevice(device, 1);
    return !audio;
}

static int close_audio(void **fixture) {
    (void)fixture;
    nf_audio_close(audio);
    return 0;
}

// A mono WAV file that holds one 8-bit level, so that any change in the output is the mixer's.
static test_path steady_wav(const char *name, uint8_t level) {
    enum { HEADER = 44, FRAMES = 2048 };
    uint8_t file[HEADER + FRAMES] =
        "RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x44\xac\0\0\1\0\x08\0"
        "data\0\x08\0\0";
    memset(file + HEADER, level, FRAMES);
    return scratch_file(name, file, sizeof file);
}

enum { PLUS_HALF = 192, MINUS_HALF = 64 };

static nf_sound load_sound(const char *path) {
    nf_error err;
    nf_sound sound = nf_sound_load(audio, path, &err);
    assert_ok(sound.generation, &err);
    return sound;
}

static nf_music load_music(const char *path) {
    nf_error err;
    nf_music music = nf_music_load(audio, path, &err);
    assert_ok(music.generation, &err);
    return music;
}

static void assert_no_click(void) {
    assert_near(largest_step(tape, taped, LEFT), 0, 0.002);
    assert_near(largest_step(tape, taped, RIGHT), 0, 0.002);
}

TEST(an_effect_is_heard_on_its_side) {
    nf_sound sound = load_sound(DATA "tone.ogg");
    nf_voice voice = nf_sound_play(
        audio, sound, &(nf_sound_play_desc){.loop = true, .has_position = true, .position = {2, 0, 0}});
    const float *heard = hear_settled(TENTH);
    assert_near(tone_level(heard, TENTH, RIGHT, 440), 0.25, 0.02);
    assert_near(peak(heard, TENTH, LEFT), 0, 0);
    nf_audio_set_listener(audio, (nf_camera){.eye = {3, 0, 0}, .at = {3, 0, 1}});
    nf_voice_set_pitch(audio, voice, 2);
    heard = hear_settled(TENTH);
    assert_near(tone_level(heard, TENTH, LEFT, 880), 0.5, 0.03);
    assert_near(peak(heard, TENTH, RIGHT), 0, 0);
    nf_sound_destroy(audio, sound);
    assert_false(nf_voice_playing(audio, voice));
    assert_false(nf_sound_play(audio, sound, NULL).generation);
}

TEST(effects_change_pause_and_stay_in_range) {
    nf_sound sound = load_sound(steady_wav("up.wav", PLUS_HALF).text);
    nf_voice voice = nf_sound_play(audio, sound, &(nf_sound_play_desc){.gain = nf_given(0), .loop = true});
    hear(SETTLE);
    nf_voice_set_volume(audio, voice, 1);
    nf_voice_set_position(audio, voice, (nf_vec3){-1, 0, 0});
    nf_audio_set_volumes(audio, (nf_volumes){.master = 0.5f, .effects = 0.5f});
    assert_near(*hear_settled(1), 0.125, 0.002);
    nf_audio_pause_effects(audio, true);
    assert_near(*hear_settled(1), 0, 0);
    nf_audio_pause_effects(audio, false);
    assert_near(*hear_settled(1), 0.125, 0.002);
    assert_true(nf_voice_playing(audio, voice));
    nf_voice_stop(audio, voice);
    assert_near(*hear_settled(1), 0, 0);
    assert_no_click();
    nf_audio_pause_effects(audio, true);
    nf_sound_play(audio, sound, &(nf_sound_play_desc){.gain = nf_given(16), .pan = -1, .loop = true});
    assert_near(*hear_settled(1), 0.95, 0.05);
    nf_audio_stop_effects(audio);
    assert_near(*hear_settled(1), 0, 0);
}

static size_t frames_between(float low, float high) {
    size_t count = 0;
    for (size_t i = 0; i < taped; i++) count += tape[2 * i] > low && tape[2 * i] < high;
    return count;
}

static void hear_until(float level) {
    while (fabsf(*hear(1) - level) > 0.005f) continue;
}

TEST(music_fades_changes_and_pauses) {
    nf_music up = load_music(steady_wav("up.wav", PLUS_HALF).text);
    nf_music down = load_music(steady_wav("down.wav", MINUS_HALF).text);
    const nf_music_play_desc slowly = {.fade_seconds = 0.1f};
    nf_music_play(audio, up, &slowly);
    hear_until(0.5f);
    nf_music_play(audio, up, &slowly);
    assert_near(*hear_settled(1), 0.5, 0.005);
    nf_music_play(audio, down, &slowly);
    hear_until(-0.5f);
    assert_near((double)frames_between(0.125f, 0.375f), TENTH, 50); // Half of a rise, and half of a fall.
    assert_near((double)frames_between(-0.375f, -0.125f), TENTH / 2.0, 50);
    nf_music_pause(audio, true);
    assert_near(*hear_settled(1), 0, 0);
    assert_true(nf_music_playing(audio));
    nf_music_pause(audio, false);
    nf_audio_set_volumes(audio, (nf_volumes){.master = 1, .music = 0.5f});
    assert_near(*hear_settled(1), -0.25, 0.005);
    nf_music_stop(audio, 0.05f);
    while (nf_music_playing(audio)) hear(1);
    assert_no_click();
    nf_music_play(audio, up, &(nf_music_play_desc){.once = true});
    while (nf_music_playing(audio)) hear(1);
    nf_music_play(audio, up, NULL);
    hear_until(0.25f);
    nf_music_destroy(audio, up);
    assert_false(nf_music_playing(audio));
}

static size_t frames_heard_since(size_t first) {
    while (first < taped && tape[2 * first] == 0) first++;
    size_t end = taped;
    while (end > first && tape[2 * end - 2] == 0) end--;
    return end - first;
}

TEST(a_piped_or_slow_file_is_heard_to_its_end) {
    static const char *const paths[] = {NF_SOURCE_DIR "/tests/data/faults/piped.wav",
                                        NF_SOURCE_DIR "/tests/data/faults/8khz.wav"};
    for (size_t i = 0; i < NF_COUNT(paths); i++) {
        size_t first = taped;
        nf_music_play(audio, load_music(paths[i]), &(nf_music_play_desc){.once = true});
        while (nf_music_playing(audio)) hear(1);
        assert_near((double)frames_heard_since(first), NF_AUDIO_RATE / 2.0, 2);
        first = taped;
        nf_voice voice = nf_sound_play(audio, load_sound(paths[i]), NULL);
        while (nf_voice_playing(audio, voice)) hear(1);
        assert_near((double)frames_heard_since(first), NF_AUDIO_RATE / 2.0, 2);
    }
}

TEST(each_music_format_plays) {
    // An ocarina holds A4 for two seconds.
    static const char midi[] = "MThd\0\0\0\6\0\0\0\1\0\x18MTrk\0\0\0\x0f"
                               "\0\xc0\x4f\0\x90\x45\x7f\x60\x80\x45\0\0\xff\x2f\0";
    test_path midi_path = scratch_file("tone.mid", midi, sizeof midi - 1);
    const struct {
        const char *path;
        double least;
    } rows[] = {
        {DATA "tone.ogg", 0.45}, {DATA "tone.flac", 0.45}, {DATA "tone.mp3", 0.25}, {midi_path.text, 0.02}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
#ifdef _WIN32
        if (rows[i].path == midi_path.text) {
            nf_error err;
            assert_false(nf_music_load(audio, rows[i].path, &err).generation);
            assert_contains(err.cause, "this build cannot play MIDI");
            continue;
        }
#endif
        nf_music music = load_music(rows[i].path);
        nf_music_play(audio, music, NULL);
        const float *heard = hear_settled(TENTH);
        double level = tone_level(heard, TENTH, LEFT, 440);
        if (level < rows[i].least || level < 5 * tone_level(heard, TENTH, LEFT, 550))
            fail_msg("%s: 440 Hz at %g", rows[i].path, level);
        nf_music_destroy(audio, music);
    }
}

TEST(bad_files_are_refused_by_name) {
    const struct {
        test_path path;
        nf_status code;
    } rows[] = {{scratch_path("missing.ogg"), NF_ERR_NOT_FOUND},
                {scratch_file("empty.wav", "", 0), NF_ERR_TRUNCATED},
                {scratch_file("text.ogg", "This is not a sound.", 20), NF_ERR_FORMAT},
                {scratch_file("cut.wav", "RIFF\x24\x08\0\0WAVEfm", 14), NF_ERR_FORMAT},
#ifndef _WIN32 // There any MIDI file is unsupported.
                {scratch_file("cut.mid", "MThd\0\0", 6), NF_ERR_FORMAT}
#endif
    };
    nf_error err;
    for (size_t i = 0; i < 2 * NF_COUNT(rows); i++) {
        const char *path = rows[i / 2].path.text;
        assert_false(i % 2 ? nf_music_load(audio, path, &err).generation
                           : nf_sound_load(audio, path, &err).generation);
        assert_int_equal(err.code, rows[i / 2].code);
        assert_string_equal(err.file, path);
    }
    assert_false(nf_sound_load(audio, DATA "long.ogg", &err).generation);
    assert_int_equal(err.code, NF_ERR_LIMIT);
    assert_contains(err.cause, "301 seconds");
}

TEST(a_cut_file_loads_or_is_refused) {
    static const char *const paths[] = {DATA "tone.ogg", DATA "tone.flac", DATA "tone.mp3"};
    for (size_t i = 0; i < NF_COUNT(paths); i++) {
        nf_bytes file = nf_file_read(paths[i], NULL);
        for (size_t size = 1; size < file.size; size += file.size / 12) {
            test_path path = scratch_file("cut", file.data, size);
            nf_error sound_err = {0}, music_err = {0};
            nf_sound sound = nf_sound_load(audio, path.text, &sound_err);
            nf_music music = nf_music_load(audio, path.text, &music_err);
            assert_int_equal(!sound.generation, sound_err.code != NF_OK);
            assert_int_equal(!music.generation, music_err.code != NF_OK);
            nf_sound_play(audio, sound, NULL);
            nf_music_play(audio, music, NULL);
            hear(1);
        }
        nf_bytes_free(&file);
    }
}

static void count_warning(void *user, const nf_error *warning) {
    assert_contains(warning->cause, "no sound");
    ++*(uint32_t *)user;
}

TEST(a_second_audio_is_silent) {
    uint32_t warnings = 0;
    assert_null(nf_audio_open(&(nf_audio_desc){.log = {count_warning, &warnings}}));
    assert_int_equal(warnings, 1);
    hear(1);
}

TEST(no_device_means_silence_and_one_warning) {
    uint32_t warnings = 0;
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    audio = nf_audio_open(&(nf_audio_desc){.log = {count_warning, &warnings}});
    assert_null(audio);
    nf_sound sound = load_sound(DATA "tone.ogg");
    nf_music music = load_music(DATA "tone.ogg");
    nf_voice voice = nf_sound_play(audio, sound, NULL);
    nf_voice_set_volume(audio, voice, 1);
    nf_voice_set_pitch(audio, voice, 1);
    nf_voice_set_position(audio, voice, (nf_vec3){0});
    nf_voice_stop(audio, voice);
    nf_music_play(audio, music, NULL);
    nf_music_pause(audio, true);
    nf_music_stop(audio, 1);
    nf_audio_set_volumes(audio, (nf_volumes){0});
    nf_audio_set_listener(audio, (nf_camera){0});
    nf_audio_pause_effects(audio, true);
    nf_audio_stop_effects(audio);
    assert_false(nf_voice_playing(audio, voice) || nf_music_playing(audio));
    assert_false(nf_sound_load(audio, DATA "missing.ogg", NULL).generation);
    nf_sound_destroy(audio, sound);
    nf_music_destroy(audio, music);
    nf_audio_close(audio);
    assert_int_equal(warnings, 1);
}

#define WITH_AUDIO(test) cmocka_unit_test_setup_teardown(test, open_audio, close_audio)

int main(int argc __attribute__((unused)), char **argv __attribute__((unused))) {
    const struct CMUnitTest tests[] = {
        WITH_AUDIO(an_effect_is_heard_on_its_side),
        WITH_AUDIO(effects_change_pause_and_stay_in_range),
        WITH_AUDIO(music_fades_changes_and_pauses),
        WITH_AUDIO(each_music_format_plays),
        WITH_AUDIO(bad_files_are_refused_by_name),
        WITH_AUDIO(a_cut_file_loads_or_is_refused),
        WITH_AUDIO(a_piped_or_slow_file_is_heard_to_its_end),
        WITH_AUDIO(a_second_audio_is_silent),
        cmocka_unit_test(no_device_means_silence_and_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
