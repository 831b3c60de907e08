// Reads chords and parts. Times are in bars.
#ifndef TOOLS_SYNTH_NOTATION_H
#define TOOLS_SYNTH_NOTATION_H

#include "synth.h"

enum { SYNTH_MAX_CHORDS = 64, SYNTH_MAX_EVENTS = 1024, SYNTH_CHORD_TONES = 5 };

typedef struct {
    double start;
    int32_t root;         // From 0 for C.
    const uint8_t *tones; // Semitones above the root: third, fifth, seventh and colour. Zero ends them.
} synth_chord;

typedef struct {
    synth_chord chords[SYNTH_MAX_CHORDS];
    size_t count;
    uint32_t bars;
} synth_harmony;

typedef struct {
    double start, length;
    int32_t pitch;
    float strength;
} synth_event;

typedef struct {
    synth_event events[SYNTH_MAX_EVENTS];
    size_t count;
} synth_phrase;

synth_harmony synth_read_chords(const char *text);
// The part, repeated to fill the harmony's bars. With no steps and no harmony it is read once, with no bars,
// and times are in steps.
void synth_read_part(synth_phrase *phrase, const char *text, const synth_track *track,
                     const synth_harmony *harmony);

#endif
