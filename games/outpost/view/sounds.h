// Turns the world's events into sound.
#ifndef OUTPOST_SOUNDS_H
#define OUTPOST_SOUNDS_H

#include "rules/world.h"

enum { OP_MAX_CUES = 24, OP_CRIES = 5 };

typedef struct {
    nf_audio *audio; // That they were loaded into.
    nf_sound cues[OP_MAX_CUES], weapons[OP_WEAPONS], cries[OP_ENEMY_KINDS][OP_CRIES];
    nf_music boss_music;
    bool is_boss_music_on;
    nf_random random;
} op_sounds;

// Before each round. The first that can be heard loads the sounds; one that is missing is only a warning.
void op_sounds_prepare(op_sounds *sounds, const nf_game *game);
void op_sounds_free(op_sounds *sounds);
// These play on `audio`, which is NULL while the game is a backdrop.
void op_sounds_react(op_sounds *sounds, nf_audio *audio, const op_world *world);
void op_sounds_step(op_sounds *sounds, nf_audio *audio, bool left_foot);

#endif
