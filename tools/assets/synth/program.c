// What every generator does with its scores.
#include "dsp.h"

#include <stdio.h>

// Frees the sound.
static void deliver(synth_buffer sound, const char *folder, const char *name) {
    char path[FILENAME_MAX];
    nf_error err;
    if (snprintf(path, sizeof path, "%s/%s.wav", folder, name) >= (int)sizeof path)
        synth_fail("%s: the path is too long", folder);
    if (!synth_save(&sound, path, &err)) synth_fail("%s", nf_error_describe(&err).text);
    double sum = 0;
    for (size_t i = 0; i < sound.count; i++) sum += sound.frames[i].x;
    printf("%-16s %6.2f s  peak %5.1f dB  %5.1f LUFS  offset %8.5f  seam %.4f\n", name,
           (double)sound.count / SYNTH_RATE, synth_decibels(synth_peak(&sound)),
           sound.loops ? synth_loudness(&sound) : synth_loudest(&sound), sum / (double)sound.count,
           fabsf(sound.frames[0].x - sound.frames[sound.count - 1].x));
    synth_free(&sound);
}

int synth_main(int argc, char **argv, const synth_effect *effects, size_t effect_count,
               const synth_song *songs, size_t song_count) {
    if (argc != 3) {
        fprintf(stderr, "usage: %s EFFECTS_FOLDER MUSIC_FOLDER\n", argv[0]);
        return 2;
    }
    for (size_t i = 0; i < effect_count; i++)
        deliver(synth_render_effect(&effects[i]), argv[1], effects[i].name);
    for (size_t i = 0; i < song_count; i++) deliver(synth_render_song(&songs[i]), argv[2], songs[i].name);
    return 0;
}
