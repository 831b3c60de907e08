// Sends an effect twice round the listener's head, over music. Usage: sound EFFECT [MUSIC]
#include <ninefold/ninefold.h>

#include <stdio.h>

static void report(void *user, const nf_error *problem) {
    (void)user;
    fprintf(stderr, "%s\n", nf_error_describe(problem).text);
}

static bool play(nf_audio *audio, const char *effect_path, const char *music_path, nf_error *err) {
    nf_sound effect = nf_sound_load(audio, effect_path, err);
    if (!effect.generation) return false;
    if (music_path) {
        nf_music music = nf_music_load(audio, music_path, err);
        if (!music.generation) return false;
        nf_music_play(audio, music, &(nf_music_play_desc){.fade_seconds = 1});
    }
    nf_voice voice = nf_sound_play(audio, effect, &(nf_play_desc){.loop = true, .near_distance = 2});
    for (int degrees = 0; degrees < 720 && nf_voice_playing(audio, voice); degrees += 2) {
        float angle = nf_radians((float)degrees);
        nf_voice_set_position(audio, voice, (nf_vec3){3 * nf_sinf(angle), 0, 3 * nf_cosf(angle)});
        nf_clock_sleep(1.0 / 60);
    }
    nf_voice_stop(audio, voice);
    nf_music_stop(audio, 1);
    while (nf_music_playing(audio)) nf_clock_sleep(0.1);
    return true;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        fputs("usage: sound EFFECT [MUSIC]\n", stderr);
        return 2;
    }
    nf_audio *audio = nf_audio_open(&(nf_audio_desc){.log = {report}});
    nf_error err;
    bool played = play(audio, argv[1], argv[2], &err);
    if (!played) report(NULL, &err);
    nf_audio_close(audio);
    return played ? 0 : 1;
}
