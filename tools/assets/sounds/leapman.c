// LeapMan: a bouncing tune in C and its effects, in the pulses, triangle and noise of a sound chip.
#include <synth.h>

static const synth_patch LEAD = {{{.source = SYNTH_PULSE,
                                   .level = 1,
                                   .decay = 0.5f,
                                   .sustain = 0.6f,
                                   .release = 0.06f,
                                   .attack = 0.002f,
                                   .bend = -1,
                                   .bend_decay = 0.06f,
                                   .vibrato = 0.2f,
                                   .rate = 6,
                                   .width = 0.25f,
                                   .cutoff = 5500}}};
static const synth_patch SQUARE = {{{.source = SYNTH_PULSE,
                                     .level = 1,
                                     .decay = 0.5f,
                                     .sustain = 0.5f,
                                     .release = 0.06f,
                                     .attack = 0.002f,
                                     .vibrato = 0.15f,
                                     .rate = 5.5f,
                                     .cutoff = 4200}}};
static const synth_patch SPARK = {
    {{.source = SYNTH_PULSE, .level = 1, .decay = 0.35f, .release = 0.05f, .width = 0.125f, .cutoff = 5000}}};
static const synth_patch BASS = {{
    {SYNTH_TRIANGLE, 1, 0.6f, 0.55f, 0.04f, .attack = 0.002f},
    {SYNTH_PULSE, 0.2f, 0.3f, .release = 0.04f, .cutoff = 1200},
}};
static const synth_patch THUMP = {{{.source = SYNTH_TRIANGLE,
                                    .level = 1,
                                    .decay = 0.15f,
                                    .hold = 0.03f,
                                    .hertz = 55,
                                    .bend = 28,
                                    .bend_decay = 0.16f}}};
static const synth_patch SNAP = {{
    {SYNTH_GRIT, 0.6f, 0.2f, .hertz = 7000, .cutoff = 7000},
    {SYNTH_TRIANGLE, 1, 0.12f, .hertz = 190, .bend = 12, .bend_decay = 0.1f},
}};

#define VERSE_CHORDS "C | Am | F | G | C | E7 | F G | C"
#define HOOK "E5 G5 . C6! . G5 E5 G5 | A5:2! . E5 . C5 E5:2 | F5 A5 . C6! . A5 F5 A5 |"
#define CLOSE \
    "E5 G5 . C6 . D6 E6:2! | D6 B5 . G#5 . E5 G#5 B5 | C6 A5 F5 A5 B5 G5 D5 B5 | C6:2! G5 . C5:2 . ."
#define VERSE (HOOK "G5:3 F5 E5 D5:2 . |" CLOSE)
#define VERSE_TURNED (HOOK "B5 A5 G5 A5 B5 D6:2! . |" CLOSE)
#define THIRDS                                                                                       \
    ("C5 E5 . G5 . E5 C5 E5 | E5:2 . C5 . A4 C5:2 | C5 F5 . A5 . F5 C5 F5 | G5 F5 D5 F5 G5 B5:2 . |" \
     "C5 E5 . G5 . B5 C6:2 | B5 G#5 . E5 . B4 E5 G#5 | A5 F5 C5 F5 G5 D5 B4 G5 | E5:2 E5 . G4:2 . .")
#define CHORUS_CHORDS "F | G | Em | Am | Dm7 | G | Ab | Bb G7"
#define CHORUS                                                                                               \
    ("A5:3! G5 A5 C6:3 | B5:3! A5 G5 D5:3 | G5:3 E5 G5 B5:2 D6 | C6:2! B5 A5:3 . E5 | F5:2 A5 D6:3! C6 A5 |" \
     "B5:2 G5 D5:3 F5 G5 | Ab5:2 C6 Eb6:3! C6 Ab5 | Bb5 D6 F6:2! D6 B5 G5 F5")
#define OFFBEATS "..c.:3 c.:3 c.:3 c."
#define RUN "1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2"
#define OOM_PAH "r! . f o r! . o f"
#define OCTAVES "r! o r o r! o f o"
#define BACKBEAT "....x.......x... | ....x.......x..x? | ....x.......x... | ....x.....x?.x.xx"
#define SKIP "x...x?x.. | x..x?x..."
#define TICKS "x?.x.x?.x.x?.x.x?.xx?"

// Lead, second voice, chords, bass, kick, snare, hat.
static const synth_section SECTIONS[] = {
    {VERSE_CHORDS, {VERSE, NULL, OFFBEATS, OOM_PAH, SKIP, BACKBEAT, TICKS}},
    {VERSE_CHORDS, {VERSE_TURNED, THIRDS, OFFBEATS, OOM_PAH, SKIP, BACKBEAT, TICKS}},
    {CHORUS_CHORDS, {CHORUS, NULL, RUN, OCTAVES, "x.x.x.x.", BACKBEAT, "..x:2..x:2..x:2..x:2"}},
    {"Am | Em | F | C | Dm | Am | B7 | E7 G7",
     {".:8 | .:4 B5 G5 E5 . | .:8 | .:4 G5 E5 C5 . | .:8 | .:4 E6 C6 A5 . | .:8 | .:4 G5 A5 B5 D6",
      ("A4! . C5 E5 . D5 C5 A4 | B4:3! G4 .:4 | A4! . C5 F5 . E5 D5 C5 | E5:3! C5 .:4 | D5! . F5 A5 . G5 F5 "
       "D5 |"
       "E5:3! C5 .:4 | B4! D#5 F#5 A5 . F#5 D#5 B4 | E5! G#5 B5:2 .:4"),
      "1?..2?..3?.1?..2?..3?.", "r:2! . r . . f .", "x..x....", "........x.......", "..x?...x?...x?...x?."}},
    {CHORUS_CHORDS, {CHORUS, "t:3 f:3 t:2", RUN, OCTAVES, "x.x.x.x.", BACKBEAT, TICKS}},
    {"F | Fm | C A7 | Dm7 G7",
     {"A5 . A5 C6! . A5 F5 . | Ab5 . Ab5 C6! . Ab5 F5 . | G5 E5 G5 C6 C#6! A5 E5 G5 | F5 A5 D5 F5 G5! . G4 .",
      NULL, OFFBEATS, "r! . r o . r f .", "x..x..x.", BACKBEAT, TICKS}},
};

static const synth_song SONG = {.name = "music",
                                .tempo = 152,
                                .beats = 4,
                                .swing = 0.06f,
                                .loudness = -19,
                                .room_seconds = 0.8f,
                                .echo_beats = 1,
                                .tracks = {{&LEAD, 8, 0, 0.05f, 0.08f, 0.2f},
                                           {&SQUARE, 8, -4, -0.3f, 0.08f, .lowest = 57},
                                           {&SPARK, 16, -8, 0.3f, 0.1f, .lowest = 57},
                                           {&BASS, 8, -2, .lowest = 40},
                                           {&THUMP, 8, -6},
                                           {&SNAP, 16, -9, 0, 0.1f},
                                           {&SYNTH_HAT, 16, -17, -0.2f}},
                                .sections = SECTIONS,
                                .section_count = NF_COUNT(SECTIONS)};

static const synth_effect EFFECTS[] = {
    {"menu_move", -20, {{&SQUARE, "G5"}}, 0.035f},
    {"menu_select", -15, {{&LEAD, "G5 C6 G6:2"}}, 0.05f},
    {"menu_back", -17, {{&SQUARE, "E5 G4:2"}}, 0.05f},
    {"win",
     -12,
     {{&LEAD, "E5 G5 C6 . F5 A5 C6 . G5 B5 D6 . E6:7!"},
      {&SQUARE, "C5:3? . C5:3? . D5:3? . G5+C6:7?"},
      {&BASS, "C3:3! . F3:3! . G3:3! . C3:7!"}},
     0.085f},
    {"lose", -13, {{&LEAD, "G5 E5 . F5 D5 . Eb5 B4 . C5:5"}, {&BASS, "C3:3! Bb2:3! G2:3! C2:5!"}}, 0.13f},
    {"land",
     -17,
     {{SYNTH_PATCH({SYNTH_TRIANGLE, 1, 0.16f, .hertz = 140, .bend = 16, .bend_decay = 0.14f},
                   {SYNTH_GRIT, 0.25f, 0.07f, .hertz = 2500, .cutoff = 3000})}}},
    {"spring",
     -14,
     {{SYNTH_PATCH({SYNTH_PULSE, 1, 0.4f, .hold = 0.14f, .hertz = 620, .bend = -24, .bend_decay = 0.8f,
                    .vibrato = 2, .rate = 24, .cutoff = 3000})}}},
    {"conveyor",
     -19,
     {{SYNTH_PATCH({SYNTH_PULSE, 0.6f, 0.08f, .width = 0.2f, .cutoff = 2000},
                   {SYNTH_GRIT, 0.4f, 0.03f, .hertz = 4000, .cutoff = 5000}),
       "C3! G3 C3 G3 C3? G3?"}},
     0.05f},
    {"crumble",
     -15,
     {{SYNTH_PATCH({SYNTH_GRIT, 1, 0.14f, .hertz = 1500, .glide = -120, .cutoff = 4000, .repeats = 6,
                    .repeat_gap = 0.055f})}}},
    {"spike",
     -11,
     {{SYNTH_PATCH({SYNTH_PULSE, 1, 0.25f, .hold = 0.08f, .hertz = 1000, .glide = -110, .vibrato = 5,
                    .rate = 45, .width = 0.15f, .cutoff = 6000},
                   {SYNTH_GRIT, 0.7f, 0.13f, .hertz = 8000, .cutoff = 7000})}}},
    {"heal", -19, {{SYNTH_PATCH({SYNTH_TRIANGLE, 1, 0.25f, .attack = 0.002f}), "C6? E6 G6!"}}, 0.045f},
    {"push",
     -17,
     {{SYNTH_PATCH({SYNTH_PULSE, 1, 0.13f, .hold = 0.02f, .hertz = 170, .glide = 130, .cutoff = 1600})}}},
    {"fall",
     -14,
     {{SYNTH_PATCH({SYNTH_PULSE, 0.6f, 0.5f, .hold = 0.6f, .hertz = 1200, .glide = -36, .vibrato = 0.6f,
                    .rate = 11, .cutoff = 3000},
                   {SYNTH_GRIT, 0.6f, 0.5f, .start = 0.8f, .hertz = 700, .glide = -40, .cutoff = 1500})}}},
    {"milestone", -13, {{&LEAD, "G5 C6 E6 G6 . E6 G6:4!"}, {&SQUARE, "E5? G5? C6? E6? . C6? E6:4?"}}, 0.06f},
};

int main(int argc, char **argv) { return synth_main(argc, argv, EFFECTS, NF_COUNT(EFFECTS), &SONG, 1); }
