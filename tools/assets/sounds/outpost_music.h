// Outpost's two pieces, and the instruments that its effects borrow.
#ifndef TOOLS_SOUNDS_OUTPOST_MUSIC_H
#define TOOLS_SOUNDS_OUTPOST_MUSIC_H

#include <synth.h>

extern const synth_song OUTPOST_SONGS[2];
extern const synth_patch OUTPOST_BRASS, OUTPOST_PING;

#endif
