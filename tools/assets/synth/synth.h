// A synthesiser for the generators of effects and music: patches, and the scores that play them.
// docs/asset-tools.md gives the notation. It is for tools, so a wrong score or a lack of memory ends the
// program with a message.
#ifndef TOOLS_SYNTH_H
#define TOOLS_SYNTH_H

#include <ninefold/file.h>
#include <ninefold/vector.h>

enum { SYNTH_RATE = 44100, SYNTH_MAX_LAYERS = 6, SYNTH_MAX_MODES = 6, SYNTH_MAX_TRACKS = 10 };

typedef enum {
    SYNTH_NONE,
    SYNTH_SINE, // With `fm_index`, frequency modulation.
    SYNTH_TRIANGLE,
    SYNTH_SAW,
    SYNTH_PULSE,
    SYNTH_NOISE,
    SYNTH_GRIT,  // Noise that changes once a cycle, as a sound chip's does.
    SYNTH_PLUCK, // A string.
    SYNTH_HIT,   // A struck body, by its modes.
} synth_source;

typedef enum { SYNTH_LOW_PASS, SYNTH_BAND_PASS, SYNTH_HIGH_PASS } synth_filter_kind;

// One way in which a body rings.
typedef struct {
    float ratio, level, decay;
} synth_mode;

// A source, through drive and a filter, under an envelope. Times are in seconds, and a decay or a release is
// the time to fall by 60 dB. Zero is none, unless it says otherwise.
typedef struct {
    synth_source source;
    float level;
    float decay;   // Towards `sustain`. Zero: the level stays.
    float sustain; // A share of the level.
    float release; // After the note's end. Zero: it rings out its decay.
    float start, attack, hold;
    float ratio;                  // Of the note's frequency. Zero: 1.
    float hertz;                  // In place of the note's frequency.
    float bend, bend_decay;       // It starts this many semitones off, and settles.
    float glide;                  // In semitones a second.
    float vibrato, tremolo, rate; // In semitones, as a share of the level, and the hertz of both.
    float width;                  // Of a pulse. Zero: a half.
    float fm_index, fm_ratio, fm_decay;
    const synth_mode *modes; // SYNTH_MAX_MODES of them.
    float drive;
    synth_filter_kind filter;
    float cutoff, resonance;  // In hertz, and as Q. Zero: no filter, and 0.707.
    float sweep, sweep_decay; // The cutoff starts this many octaves off, and settles.
    float pan;                // From -1 to 1.
    uint32_t repeats;         // Further strikes, unevenly spaced and each softer, as of something rattling.
    float repeat_gap;
} synth_layer;

typedef struct {
    synth_layer layers[SYNTH_MAX_LAYERS];
} synth_patch;

// A patch written in place.
#define SYNTH_PATCH(...) (&(const synth_patch){{__VA_ARGS__}})

typedef struct {
    const synth_patch *patch;
    const char *notes; // NULL: one strike.
} synth_part;

typedef struct {
    const char *name;
    float loudness; // Of its loudest tenth of a second, in LUFS, as far as its peak allows.
    synth_part parts[3];
    float step_seconds; // Zero: 0.1.
    float room;         // The level of the reverberation.
    float room_seconds; // Zero: 0.6.
} synth_effect;

typedef struct {
    const synth_patch *patch;
    uint32_t steps; // In a bar.
    float decibels; // Its loudness while it plays, against the other tracks'.
    float pan, room, echo;
    int32_t lowest; // The MIDI note at the bottom of the octave that its chords are folded into.
} synth_track;

typedef struct {
    const char *chords;                  // They set its length.
    const char *parts[SYNTH_MAX_TRACKS]; // For each track. A short one repeats, and NULL is silent.
} synth_section;

typedef struct {
    const char *name;
    float tempo;        // Beats a minute.
    uint32_t beats;     // In a bar.
    float swing;        // How late the middle of each beat comes, in beats.
    float looseness;    // How far notes stray in time and strength, from 0 to 1.
    float loudness;     // In LUFS.
    float room_seconds; // How long the reverberation takes to fall by 60 dB.
    float echo_beats;
    synth_track tracks[SYNTH_MAX_TRACKS];
    const synth_section *sections;
    size_t section_count;
} synth_song;

// Frames at SYNTH_RATE, with the left in x and the right in y.
typedef struct {
    nf_vec2 *frames;
    size_t count;
    bool loops; // Whatever rings past the end goes on at the start.
} synth_buffer;

// The caller frees them.
synth_buffer synth_render_effect(const synth_effect *effect);
synth_buffer synth_render_song(const synth_song *song);
void synth_free(synth_buffer *buffer);

// 16 bits. A loop is stereo. Anything else is mono, and at half the rate if it has no treble to lose.
bool synth_save(const synth_buffer *buffer, const char *path, nf_error *err);

// A generator's `main`. Writes NAME.wav for each effect into the folder of the first argument, and for each
// song into that of the second, and prints their measurements.
int synth_main(int argc, char **argv, const synth_effect *effects, size_t effect_count,
               const synth_song *songs, size_t song_count);

// Drums and bodies for any score.
extern const synth_patch SYNTH_KICK, SYNTH_SNARE, SYNTH_HAT, SYNTH_CRASH, SYNTH_TOM, SYNTH_SHAKER;
extern const synth_mode SYNTH_WOOD[SYNTH_MAX_MODES], SYNTH_STEEL[SYNTH_MAX_MODES];

#endif
