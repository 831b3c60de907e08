// Sound files as effects and as music, with no device: their length and their loops, against a pure tone.
#include "support/testing.h"

#include "audio/decode/stream.h"
#include "audio/mixer.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAULTS NF_SOURCE_DIR "/tests/data/faults/"

enum { FIFTH = NF_AUDIO_RATE / 5, HERTZ = 200, EDGE = 200, WAV_HEADER = 44 };
enum { PLAIN_WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16, FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16 };

static float heard[2 * NF_AUDIO_RATE];

static double tone_at(double seconds, double hertz) { return 0.5 * cos(2 * M_PI * hertz * seconds); }

static nf_bytes read_file(const char *path) {
    nf_error err;
    nf_bytes file = nf_file_read(path, &err);
    assert_ok(file.data, &err);
    return file;
}

typedef struct {
    uint32_t rate;
    int format, channels;
    double hertz;
    const char *comment;
    uint32_t loop_start, loop_end;
} tone;

// A fifth of a second: whole cycles, from a peak, so that a gap or a lost tail is a large error.
static nf_bytes tone_file(tone want) {
    test_path path = scratch_path("tone");
    SF_INFO info = {
        .samplerate = (int)want.rate, .channels = want.channels ? want.channels : 1, .format = want.format};
    SNDFILE *file = sf_open(path.text, SFM_WRITE, &info);
    assert_non_null(file);
    if (want.comment) sf_set_string(file, SF_STR_COMMENT, want.comment);
    SF_INSTRUMENT instrument = {.loop_count = 1,
                                .loops = {{SF_LOOP_FORWARD, want.loop_start, want.loop_end}}};
    if (want.loop_end) sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof instrument);
    for (uint32_t i = 0; i < want.rate / 5; i++) {
        double value = tone_at((double)i / want.rate, want.hertz > 0 ? want.hertz : HERTZ);
        sf_writef_double(file, (double[]){value, value}, 1);
    }
    sf_close(file);
    return read_file(path.text);
}

// Each fills `heard` for up to a second, and returns the length.
static size_t hear_as_music(nf_bytes file, bool loop) {
    nf_error err;
    nfi_stream *stream = nfi_stream_open(file, &err);
    assert_ok(stream, &err);
    nfi_stream_start(stream, !loop);
    nfi_stream_read(stream, heard, NF_AUDIO_RATE / 4); // An earlier playing must leave no trace.
    nfi_stream_start(stream, loop);
    size_t count = nfi_stream_read(stream, heard, NF_AUDIO_RATE);
    nfi_stream_close(stream);
    return count;
}

static size_t hear_as_effect(nf_bytes file, bool loop) {
    nf_error err;
    nfi_samples *samples = nfi_samples_decode(file, &err);
    assert_ok(samples, &err);
    nfi_mixer mixer = {.volume = 1};
    nfi_mixer_play(&mixer, *samples, (nf_sound_play_desc){.gain = nf_given(sqrtf(2)), .loop = loop});
    memset(heard, 0, sizeof heard);
    nfi_mixer_add(&mixer, heard, NF_AUDIO_RATE);
    size_t count = loop ? NF_AUDIO_RATE : samples->frame_count;
    free(samples);
    return count;
}

static size_t (*const ways[])(nf_bytes, bool) = {hear_as_effect, hear_as_music};

static double error_of_tone(size_t first, size_t end, double hertz) {
    double worst = 0;
    for (size_t i = 2 * first; i < 2 * end; i++) {
        size_t frame = i / 2;
        worst = fmax(worst, fabs(heard[i] - tone_at((double)frame / NF_AUDIO_RATE, hertz)));
    }
    return worst;
}

// Once, it is the tone but where it starts and stops. Looped, it is the tone across every seam.
static void check_tone(const char *name, nf_bytes file, double tolerance) {
    for (size_t i = 0; i < 2 * NF_COUNT(ways); i++) {
        bool loop = i % 2;
        size_t count = ways[i / 2](file, loop);
        double error = error_of_tone(EDGE, loop ? count : count - EDGE, HERTZ);
        if (count != (loop ? NF_AUDIO_RATE : FIFTH) || !(error < tolerance))
            fail_msg("%s as %s, %s: %u frames, off by %g", name, i / 2 ? "music" : "an effect",
                     loop ? "looped" : "once", (unsigned)count, error);
    }
}

TEST(a_tone_is_whole_and_loops_at_any_rate_in_any_format) {
    static const uint32_t rates[] = {8000, 11025, 22050, 32000, 44100, 48000, 96000, 192000};
    static const struct {
        const char *name;
        int format, channels;
        double tolerance;
    } formats[] = {{"WAV", PLAIN_WAV, 1, 0.0003},
                   {"24-bit stereo WAV", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 2, 0.0003},
                   {"8-bit WAV", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1, 0.02},
                   {"FLAC", FLAC, 2, 0.0003},
                   {"Ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, 0.08}};
    for (size_t i = 0; i < NF_COUNT(formats); i++)
        for (size_t k = 0; k < NF_COUNT(rates); k++) {
            char name[64];
            snprintf(name, sizeof name, "%s at %u Hz", formats[i].name, rates[k]);
            nf_bytes file = tone_file(
                (tone){.rate = rates[k], .format = formats[i].format, .channels = formats[i].channels});
            check_tone(name, file, formats[i].tolerance);
            nf_bytes_free(&file);
        }
}

TEST(high_tones_stay_and_those_too_high_go) {
    for (size_t i = 0; i < NF_COUNT(ways); i++) {
        nf_bytes high = tone_file((tone){.rate = 48000, .format = PLAIN_WAV, .hertz = 15000});
        assert_near(error_of_tone(EDGE, ways[i](high, true), 15000), 0, 0.001);
        nf_bytes beyond = tone_file((tone){.rate = 384000, .format = PLAIN_WAV, .hertz = 30000});
        for (size_t k = EDGE, count = ways[i](beyond, true); k < count; k++)
            assert_near(heard[2 * k], 0, 0.001);
        nf_bytes_free(&high);
        nf_bytes_free(&beyond);
    }
}

TEST(recorded_files_have_their_length) {
    static const struct {
        const char *path;
        size_t frames;
    } rows[] = {{FAULTS "piped.wav", NF_AUDIO_RATE / 2},
                {FAULTS "8khz.wav", NF_AUDIO_RATE / 2},
                {NF_SOURCE_DIR "/tests/audio/data/tone.ogg", FIFTH},
                {NF_SOURCE_DIR "/tests/audio/data/adpcm.wav", FIFTH},
                {NF_SOURCE_DIR "/tests/audio/data/tone.flac", FIFTH},
                {NF_SOURCE_DIR "/tests/audio/data/gapless.mp3", FIFTH}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_bytes file = read_file(rows[i].path);
        assert_int_equal(hear_as_effect(file, false), rows[i].frames);
        assert_int_equal(hear_as_music(file, false), rows[i].frames);
        assert_int_equal(hear_as_music(file, true), NF_AUDIO_RATE);
        nf_bytes_free(&file);
    }
}

TEST(a_wav_with_wrong_sizes_is_read_to_its_end) {
    enum { BYTES = 2 * 8000 / 5 };
    static const struct {
        const char *writer;
        uint32_t riff, data;
        char trailer[32];
        size_t trailer_size;
    } rows[] = {{"sox", 0x7ffff024, 0x7ffff000},
                {"ffmpeg", UINT32_MAX, UINT32_MAX},
                {"arecord", 0x80000024, 0x80000000},
                {"GStreamer", 0x7fff0024, 0x7fff0000, "LIST\4\0\0\0INFO", 12},
                {"one that leaves zeros", 0, 0},
                {"one that counts the header", 36, 0},
                {"one that counts its first block", 36 + 512, 512},
                {"one that is right, with a chunk", 36 + BYTES + 20, BYTES, "note\14\0\0\0Twelve bytes", 20},
                {"a tagger", 36 + BYTES, BYTES, "TAGA title of some length", 32},
                {"one that pads", 36 + BYTES, BYTES, "", 32}};
    nf_bytes clean = tone_file((tone){.rate = 8000, .format = PLAIN_WAV});
    assert_int_equal(clean.size, WAV_HEADER + BYTES);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        uint8_t bytes[WAV_HEADER + BYTES + sizeof rows[i].trailer + 1] = {0};
        memcpy(bytes, clean.data, clean.size);
        memcpy(bytes + 4, &rows[i].riff, 4);
        memcpy(bytes + WAV_HEADER - 4, &rows[i].data, 4);
        memcpy(bytes + clean.size, rows[i].trailer, rows[i].trailer_size);
        check_tone(rows[i].writer, (nf_bytes){bytes, clean.size + rows[i].trailer_size}, 0.0003);
    }
    nf_bytes_free(&clean);
}

TEST(a_flac_of_unknown_length_is_read_to_its_end) {
    enum { TOTAL_AT = 22 };
    nf_bytes file = tone_file((tone){.rate = 22050, .format = FLAC});
    memset(file.data + TOTAL_AT, 0, 4);
    check_tone("piped FLAC", file, 0.0003);
    nf_bytes_free(&file);
}

TEST(ogg_files_joined_end_to_end_play_as_one) {
    nf_bytes one = tone_file((tone){.rate = 48000, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS});
    nf_bytes two = {.data = calloc(2 * one.size + 1, 1), .size = 2 * one.size};
    assert_non_null(two.data);
    memcpy(two.data, one.data, one.size);
    memcpy(two.data + one.size, one.data, one.size);
    for (size_t i = 0; i < NF_COUNT(ways); i++) {
        assert_int_equal(ways[i](two, false), 2 * FIFTH);
        assert_int_equal(ways[i](two, true), NF_AUDIO_RATE);
        assert_near(error_of_tone(EDGE, NF_AUDIO_RATE, HERTZ), 0, 0.08);
    }
    nf_bytes_free(&one);
    free(two.data);
}

static void check_loop(nf_bytes file, size_t start, size_t end) {
    assert_int_equal(hear_as_music(file, false), FIFTH);
    assert_int_equal(hear_as_music(file, true), NF_AUDIO_RATE);
    for (size_t i = 0; i < NF_AUDIO_RATE; i++) {
        size_t from = i < end ? i : start + (i - end) % (end - start);
        assert_near(heard[2 * i], tone_at((double)from / NF_AUDIO_RATE, HERTZ), 0.0003);
    }
    nf_bytes_free(&file);
}

TEST(music_repeats_the_part_that_its_file_marks) {
    check_loop(
        tone_file((tone){.rate = NF_AUDIO_RATE, .format = PLAIN_WAV, .loop_start = 1000, .loop_end = 5000}),
        1000, 5000);
    // libsndfile writes only the comments that it knows, so one of those is renamed.
    nf_bytes file = tone_file((tone){.rate = NF_AUDIO_RATE, .format = FLAC, .comment = "..1234"});
    uint8_t *comment = file.data;
    while (memcmp(comment, "comment=", 8) != 0) assert_true(++comment + 8 < file.data + file.size);
    static const uint8_t renamed[10] = "LoopStart=";
    memcpy(comment, renamed, sizeof renamed);
    check_loop(file, 1234, FIFTH);
}

TEST(a_rate_out_of_range_is_refused) {
    nf_bytes file = tone_file((tone){.rate = 500, .format = PLAIN_WAV});
    nf_error err;
    assert_null(nfi_samples_decode(file, &err));
    assert_int_equal(err.code, NF_ERR_LIMIT);
    assert_contains(err.cause, "500 Hz");
    nf_bytes_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_is_whole_and_loops_at_any_rate_in_any_format),
        cmocka_unit_test(high_tones_stay_and_those_too_high_go),
        cmocka_unit_test(recorded_files_have_their_length),
        cmocka_unit_test(a_wav_with_wrong_sizes_is_read_to_its_end),
        cmocka_unit_test(a_flac_of_unknown_length_is_read_to_its_end),
        cmocka_unit_test(ogg_files_joined_end_to_end_play_as_one),
        cmocka_unit_test(music_repeats_the_part_that_its_file_marks),
        cmocka_unit_test(a_rate_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
