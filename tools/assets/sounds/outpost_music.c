// A driving patrol in E minor with a flattened second, and a faster piece in D for the boss.
#include "outpost_music.h"

const synth_patch OUTPOST_BRASS = {{
    {SYNTH_SAW, 1, 1.5f, 0.7f, 0.25f, .attack = 0.02f, .ratio = 0.996f, .vibrato = 0.14f, .rate = 5.2f,
     .cutoff = 2300, .resonance = 1.3f, .sweep = -2, .sweep_decay = 0.3f, .pan = -0.3f},
    {SYNTH_SAW, 1, 1.5f, 0.7f, 0.25f, .attack = 0.02f, .ratio = 1.004f, .cutoff = 2300, .sweep = -2,
     .sweep_decay = 0.3f, .pan = 0.3f},
    {SYNTH_PULSE, 0.5f, 1.5f, 0.7f, 0.25f, .attack = 0.02f, .ratio = 0.5f, .cutoff = 1100},
}};
const synth_patch OUTPOST_PING = {{{.source = SYNTH_PULSE,
                                    .level = 1,
                                    .decay = 0.35f,
                                    .width = 0.3f,
                                    .cutoff = 1100,
                                    .resonance = 2.5f,
                                    .sweep = 2,
                                    .sweep_decay = 0.3f}}};

static const synth_patch BASS = {{
    {SYNTH_SAW, 1, 0.5f, 0.4f, 0.04f, .drive = 1.5f, .cutoff = 330, .resonance = 2, .sweep = 2.6f,
     .sweep_decay = 0.3f},
    {SYNTH_SINE, 0.6f, 0.8f, 0.5f, 0.04f, .attack = 0.003f},
}};
static const synth_patch STRINGS = {{
    {SYNTH_SAW, 1, .release = 1, .attack = 0.45f, .ratio = 0.995f, .cutoff = 1300, .pan = -0.7f},
    {SYNTH_SAW, 1, .release = 1, .attack = 0.45f, .ratio = 1.005f, .cutoff = 1300, .pan = 0.7f},
}};
// A note and its fifth through one overdrive: the power chord of a guitar.
static const synth_patch CHUG = {{
    {SYNTH_SINE, 1, 0.8f, 0.4f, 0.05f, .fm_index = 2.6f, .fm_ratio = 1.501f, .drive = 8, .cutoff = 2400,
     .pan = -0.6f},
    {SYNTH_SINE, 1, 0.8f, 0.4f, 0.05f, .start = 0.006f, .ratio = 1.004f, .fm_index = 2.8f, .fm_ratio = 1.498f,
     .drive = 8, .cutoff = 2200, .pan = 0.6f},
}};

#define FOUR "x!...x...x!...x..."
#define BACKBEAT "....x!.......x!... | ....x!.......x!..x? | ....x!.......x!... | ....x!....x?x.x!xxx!"
#define SIXTEENTHS "x?x?x!x?x?x?x!x?x?x?x!x?x?x?x:2!"
#define PULSE "r! r? r r! r? r r! r? r r! r? r o! r? f r"
#define GALLOP "r! . r r r! . r r r! . r r o! . r r"
#define CIRCLE "4! 1 2 4! 1 2 5! 1 2 4! 1 2 3! 1 2 3"
#define FILL ".:16 | .:16 | .:16 | .:8 B2 B2? G2 . G2 E2 E2! ."
#define ONE_CRASH "x | . | . | . | . | . | . | ."

#define PATROL_CHORDS "Em | Em | C | C | Am | Am | F | B7"
#define PATROL_CALL "E4:3! B4:3 A4 G4 | F#4:2 G4:2 E4:3 . | E4:3! C5:3 B4 A4 | G4:2 A4:2 E4:3 . |"

// Brass, pings, strings, bass, kick, snare, hat, toms, crash, guitar.
static const synth_section PATROL[] = {
    {"Em | Em | F | Em | Em | Em | F | B7",
     {NULL, "4!..1..2.4?..1?..2?.", "c:2?", PULSE, "x!.....x...x?.....", NULL, "..x...x...x...xx?", FILL,
      ONE_CRASH}},
    {PATROL_CHORDS,
     {(PATROL_CALL "A4:3! E5:3 D5 C5 | B4:2 C5:2 A4:3 . | F4:2 A4:2 C5:3! A4 | B4:4! F#4:2 D#4:2"), NULL,
      "c:2", PULSE, FOUR, BACKBEAT, SIXTEENTHS, NULL, ONE_CRASH}},
    {"C | D | Em | G | Am | C | Bsus4 | B",
     {("G5:4! E5:2 G5:2 | F#5:3 D5:3 A4:2 | B4:2 E5:2 F#5 G5:3! | D5:6 B4 D5 | E5:3! C5:3 A4:2 | C5:2 E5:2 "
       "G5:2 A5:2! |"
       "F#5:4! E5:4 | D#5:4 B4:3 ."),
      CIRCLE, "c:2", GALLOP, FOUR, BACKBEAT, SIXTEENTHS, FILL, "x | . | . | .", "r:3! r:3 r:2 r:3! r:3 r:2"}},
    {"Em | F | Em | Dm | Em | F | Am | B7",
     {".:8 | A4:6? C5:2? | B4:8? | .:8 | .:8 | C5:6? F5:2? | E5:8 | D#5:4 F#5:4", CIRCLE, "c:2!",
      "r:6! r:6 r:4?", "x!.........x?.....", "........x.......", NULL,
      "E2..E2?..E2...G2?.A2... | E2..E2?..E2...B2.A2.G2G2?"}},
    {PATROL_CHORDS,
     {(PATROL_CALL "A4:3! E5:3 G5 A5 | E5:2 C5:2 A4:3 . | F5:2! E5:2 C5:2 A4:2 | B4:3! A4 F#4:2 F4:2"),
      CIRCLE, "c:2", PULSE, FOUR, BACKBEAT, SIXTEENTHS, FILL, ONE_CRASH,
      "r:2! . r . . r:2! . r . . r:2! r r"}},
};

#define RIFF_CHORDS "Dm | Dm | Dm | Eb | Dm | Dm | Ab | A"
#define RIFF                                                                                                 \
    ("D2! D2 . D2 Eb2:2! D2 . D2 D2 F2:2! D2 . Ab2:2! | D2! D2 . D2 Eb2:2! D2 . G2:2! F2:2 Eb2:2 C#2:2 |"    \
     "D2! D2 . D2 Eb2:2! D2 . D2 D2 F2:2! D2 . Ab2:2! | Eb2! Eb2 . Eb2 G2:2! Eb2 . Bb2:2! A2:2 G2:2 Eb2:2 |" \
     "D2! D2 . D2 Eb2:2! D2 . D2 D2 F2:2! D2 . Ab2:2! | D2! D2 . D2 Eb2:2! D2 . G2:2! F2:2 Eb2:2 C#2:2 |"    \
     "r:3! r:3! r:2 r:3! r:3! r:2 | r:2! r r r:2! r r r! r r r r! r r r")
#define STOMP "x!x.x..x.xx..x.x?."
#define DOUBLE "x!.xxx!.xxx!.xxx!.xx"
#define ANTHEM_CHORDS "Gm | Eb | Bb | A | Gm | Eb | Edim | A7b9"
#define ANTHEM                                                                                               \
    ("G4:2! Bb4:2 D5:3! C5 | Bb4:2 Eb5:2 G5:4! | F5:3! D5:3 Bb4:2 | C#5:4! E5:2 A4:2 | G5:3! F5 D5:2 Bb4:2 " \
     "|"                                                                                                     \
     "Eb5:2 G5:2 Bb5:4! | G5:3! E5:3 Bb4:2 | A5:2! G5:2 E5:2 C#5:2")

static const synth_section BOSS[] = {
    {RIFF_CHORDS,
     {NULL, NULL, NULL, RIFF, STOMP, BACKBEAT, "x.x?.x.x?.x.x?.x.x?.", FILL, "x | . | . | .", RIFF}},
    {RIFF_CHORDS,
     {("D5:6! Eb5 D5 | A4:4 .:4 | D5:3! F5:3 Ab5:2! | G5:4 Eb5:3 . | D5:6! Eb5 F5 | A5:4! G5 F5 Eb5 C#5 |"
       "C5:3! Eb5:3 Ab5:2 | A5:4! E5:2 C#5:2"),
      NULL, "c:2?", RIFF, STOMP, BACKBEAT, SIXTEENTHS, NULL, ONE_CRASH, RIFF}},
    {ANTHEM_CHORDS, {ANTHEM, CIRCLE, "c:2", GALLOP, DOUBLE, BACKBEAT, SIXTEENTHS, FILL, "x | .", GALLOP}},
    {"Dm | Bbm | Dm | Abm | Dm | Bbm | Gm | A7b9",
     {"A4:8 | Bb4:4 Db5:4 | D5:7 . | B4:4 Eb5:4 | F5:8 | F5:4 Db5:4 | D5:4 G5:4! | Bb5:4! A5:4!",
      "6! 5 4 3 5! 4 3 2 4! 3 2 1 3! 2 1 2", "c:2!", "r:6! r:6 r:4", "x!.....x.....x...", "........x!.......",
      NULL, "D2!.D2D2A2.D2.D2!.D2D2F2.G2A2", ONE_CRASH, "r:12! .:4"}},
    {ANTHEM_CHORDS, {ANTHEM, CIRCLE, "c:2!", PULSE, DOUBLE, BACKBEAT, SIXTEENTHS, FILL, "x | .", GALLOP}},
};

#define BAND(guitar_decibels)                                                                               \
    {                                                                                                       \
        {&OUTPOST_BRASS, 8, 0, 0, 0.25f, 0.25f}, {&OUTPOST_PING, 16, -7, 0.3f, 0.15f, 0.5f, 59},            \
            {&STRINGS, 2, -7, 0, 0.3f, .lowest = 52}, {&BASS, 16, -1, .lowest = 35}, {&SYNTH_KICK, 16, -3}, \
            {&SYNTH_SNARE, 16, -6, 0, 0.25f}, {&SYNTH_HAT, 16, -15, 0.25f},                                 \
            {&SYNTH_TOM, 16, -5, -0.2f, 0.3f}, {&SYNTH_CRASH, 1, -12, 0, 0.1f},                             \
            {&CHUG, 16, guitar_decibels, 0, 0.05f, .lowest = 38},                                           \
    }

const synth_song OUTPOST_SONGS[2] = {
    {"music", 136, 4, .looseness = 0.15f, .loudness = -19, .room_seconds = 1.9f, .echo_beats = 0.75f,
     .tracks = BAND(-7), .sections = PATROL, .section_count = NF_COUNT(PATROL)},
    {"boss", 154, 4, .looseness = 0.15f, .loudness = -18, .room_seconds = 1.6f, .echo_beats = 0.75f,
     .tracks = BAND(-2), .sections = BOSS, .section_count = NF_COUNT(BOSS)},
};
