#include "shell/play/choices.h"

#include "shell/play/notices.h"

void nfi_play_apply_volumes(nfi_play *play) {
    float gains[NFI_VOLUME_COUNT];
    for (uint32_t i = 0; i < NFI_VOLUME_COUNT; i++) {
        float share = (float)play->preferences.volumes[i] / NFI_FULL_VOLUME;
        gains[i] = share * share; // Nearer to how loudness is heard.
    }
    nf_audio_set_volumes(play->audio, (nf_volumes){gains[NFI_VOLUME_MASTER], gains[NFI_VOLUME_EFFECTS],
                                                   gains[NFI_VOLUME_MUSIC]});
}

void nfi_play_apply_display(nfi_play *play) {
    nf_error problem;
    if (play->window && !nf_window_set_mode(play->window, play->preferences.resolution,
                                            play->preferences.fullscreen, &problem))
        nfi_play_report(play, &problem);
}

void nfi_play_keep_preferences(nfi_play *play) {
    if (!play->preferences_changed) return;
    nf_error problem;
    play->preferences_changed = false;
    play->preferences_unsaved = !nfi_preferences_save(&play->preferences, &play->kept_preferences, play->desc,
                                                      &play->store, &problem);
    if (play->preferences_unsaved)
        nfi_play_report_unsaved(play, "The settings", &problem);
    else
        play->kept_preferences = play->preferences;
}
