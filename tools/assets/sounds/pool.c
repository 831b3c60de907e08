// Pool's Up: a 32-bar swing tune in F for a lounge quartet, and the sounds of the table.
#include <synth.h>

// A vibraphone's bars are cut to ring at about 1, 4 and 10 times their note.
static const synth_mode BAR[SYNTH_MAX_MODES] = {{1, 1, 5}, {4, 0.25f, 1}, {10, 0.04f, 0.2f}};
// Two balls touch for a fraction of a millisecond, which gives a broad click about 3 kHz and almost no ring.
static const synth_mode RESIN[SYNTH_MAX_MODES] = {{0.42f, 0.35f, 0.03f}, {0.77f, 0.7f, 0.028f},
                                                  {1, 1, 0.035f},        {1.31f, 0.7f, 0.022f},
                                                  {1.83f, 0.4f, 0.014f}, {2.6f, 0.2f, 0.008f}};

static const synth_patch VIBES = {{{.source = SYNTH_HIT,
                                    .level = 1,
                                    .decay = 20,
                                    .release = 0.7f,
                                    .attack = 0.002f,
                                    .tremolo = 0.35f,
                                    .rate = 4.6f,
                                    .modes = BAR}}};
static const synth_patch MUTED_VIBES = {
    {{.source = SYNTH_HIT, .level = 1, .decay = 0.35f, .attack = 0.002f, .modes = BAR}}};
static const synth_patch GUITAR = {
    {{.source = SYNTH_PLUCK, .level = 1, .decay = 4, .release = 0.2f, .attack = 0.003f, .cutoff = 1900}}};
static const synth_patch PIANO = {{
    {SYNTH_SINE, 1, 4.5f, .release = 0.25f, .attack = 0.003f, .fm_index = 1.9f, .fm_ratio = 1, .fm_decay = 3},
    {SYNTH_SINE, 0.05f, 0.3f, .ratio = 7},
}};
static const synth_patch BASS = {{
    {SYNTH_PLUCK, 1, 2.8f, .release = 0.14f, .attack = 0.006f, .cutoff = 480, .sweep = 1.3f,
     .sweep_decay = 0.4f},
    {SYNTH_NOISE, 0.5f, 0.04f, .cutoff = 500},
}};
static const synth_patch RIDE = {{
    {SYNTH_NOISE, 1, 1.3f, .filter = SYNTH_BAND_PASS, .cutoff = 7200, .resonance = 2.5f},
    {SYNTH_NOISE, 1, 0.04f, .filter = SYNTH_BAND_PASS, .cutoff = 6000},
    {SYNTH_HIT, 0.1f, 1.6f, .hertz = 2310, .modes = SYNTH_STEEL},
}};
static const synth_patch BRUSH = {{{.source = SYNTH_NOISE,
                                    .level = 1,
                                    .decay = 0.35f,
                                    .attack = 0.012f,
                                    .filter = SYNTH_BAND_PASS,
                                    .cutoff = 2800,
                                    .resonance = 0.8f}}};

#define HEAD_CHORDS "Fmaj9 | Am7 D7b9 | Gm9 | C9 | Am7 | Ab9 |"
#define HEAD ". C5 E5 G5:3! F5 E5 | C5:2 . E5 Eb5! C5 A4 F#4 | A4:3 Bb4 D5 F5 A5:2! | G5:3 E5 D5:3 . |"
#define HEAD_ON ". E5 G5 C6:3! A5 G5 | Gb5:2 Eb5 Bb5:3! Ab5 Gb5 |"
#define WALK \
    "F2! A2 C3 Bb2 | A2! E2 D2 F#2 | G2! A2 Bb2 B2 | C3! G2 E2 G#2 | A2! C3 E3 A2 | Ab2! C3 Eb3 Ab2 |"
#define COMP "c:3 c:2? . . . | . c:2 . c:3? . | c:2 . c:4? . | . . . c:2 . c? ."
#define SPANG "x . x! x? x . x! x?"
#define SWISH "x? . x . x? . x . | x? . x . x? . x x?"

// Vibraphone, guitar, piano, bass, ride, brushes, kick.
static const synth_section SECTIONS[] = {
    {(HEAD_CHORDS "Gm9 | C7b9"),
     {(HEAD HEAD_ON "F5:2 D5 Bb4 A4 Bb4 D5 F5 | E5:3 Db5:3 . ."), NULL, COMP,
      ("F2:2! C2:2 | A2:2! D2:2 | G2:2! D2:2 | C2:2! G2 G#2 | A2:2! E2:2 | Ab2:2! Eb2:2 | G2:2! D2 Db2 | C2! "
       "D2 Eb2 E2"),
      NULL, SWISH}},
    {(HEAD_CHORDS "Gm9 C9 | F69"),
     {(HEAD HEAD_ON "F5 A5 F5 D5 E5 G5 D5 E5 | F5:5! . . ."),
      ".:8 | .:8 | .:8 | .:5 G4? Bb4? B4? | C5:4? .:4 | .:8 | .:8 | .:4 C4 D4 F4 A4", COMP,
      (WALK "G2! Bb2 C3 E2 | F2! A2 D3 Db3"), SPANG, SWISH, "x...x?..."}},
    {"Cm9 | F9 | Bbmaj9 | Bbmaj9 | Bbm9 | Eb9 | Abmaj9 | Gm7b5 C7b9",
     {".:8 | .:8 | .:8 | . F5? A5 C6 A5 F5? D5:2 | .:8 | .:8 | .:4 Eb5? G5 Bb5:2 | .:8",
      ("Bb4:3! G4 Eb4 G4 Bb4 D5 | C5:2! A4 G4:3 Eb4 E4 | F4 A4 C5 D5:5! | .:8 | Ab4:3! F4 Db4 F4 Ab4 C5 |"
       "Bb4:2! G4 F4:3 Db4 D4 | Eb4 G4 Bb4 C5:4! . | Db5! Bb4 G4 F4 E4 G4 Bb4 Db5"),
      "c:6 . c? | . c:2 . . c:2? .",
      ("C3! Bb2 G2 Gb2 | F2! G2 A2 C3 | Bb2! F2 D2 F2 | Bb2! C3 D3 C3 | Bb2! Ab2 F2 E2 | Eb2! G2 Bb2 A2 |"
       "Ab2! C3 Eb3 Ab2 | G2! Db3 C3 E2"),
      SPANG, "x? . x . x? . x . | x? . x x? . x? x .", "x....x?.."}},
    {(HEAD_CHORDS "Gm9 C9 | F69 C7b9"),
     {(". C5 E5 C5+G5:3! F5 E5 | G4+C5:2 . E5 Eb5! F#5 A5 C6 | F5+Bb5:3! A5 F5 D5 F5+A5:2 | E5+G5:3 E5 "
       "Bb4+D5:3 . |" HEAD_ON "F5 A5 F5 D5 E5 G5 D5 E5 | A4+D5+F5:5! . . ."),
      "c? . c? . c? . c? .", "c:3? .:5 | .:3 c? c:2? . .", (WALK "G2! Bb2 C3 E2 | F2! D2 C2 E2"), SPANG,
      SWISH, "x...x?..."}},
};

static const synth_song SONG = {.name = "music",
                                .tempo = 108,
                                .beats = 4,
                                .swing = 0.15f,
                                .looseness = 1,
                                .loudness = -20,
                                .room_seconds = 1.4f,
                                .echo_beats = 1,
                                .tracks = {{&VIBES, 8, 0, 0.2f, 0.25f},
                                           {&GUITAR, 8, -2.5f, -0.35f, 0.2f, .lowest = 50},
                                           {&PIANO, 8, -4, -0.15f, 0.2f, .lowest = 53},
                                           {&BASS, 4, -2, 0, 0.05f},
                                           {&RIDE, 8, -16, 0.4f, 0.1f},
                                           {&BRUSH, 8, -16, -0.2f, 0.15f},
                                           {&SYNTH_KICK, 8, -17}},
                                .sections = SECTIONS,
                                .section_count = NF_COUNT(SECTIONS)};

static const synth_effect EFFECTS[] = {
    {"menu_move", -21, {{&MUTED_VIBES, "C5"}}},
    {"menu_select", -16, {{&VIBES, "C5 A5+E5!"}}, 0.08f},
    {"menu_back", -18, {{&MUTED_VIBES, "A4 D4"}}, 0.08f},
    {"win",
     -13,
     {{&VIBES, "C5 E5 G5 Bb5:2 G#5 A5+C6+G6:8!"},
      {&PIANO, "Bb3+D4+E4:5? . A3+D4+G4:8?"},
      {&BASS, "C2:6! F2:8!"}},
     0.115f,
     0.2f,
     1.2f},
    {"lose",
     -15,
     {{&VIBES, "Db5:2 C5 Bb4:2 Ab4 G4:7"},
      {&PIANO, "F3+Ab3+B3:3? E3+G3+Bb3:3? Ab3+C4+D4:7?"},
      {&BASS, "Db2:3! C2:3! F2:7!"}},
     0.15f,
     0.2f,
     1.2f},
    {"ball_soft",
     -21,
     {{SYNTH_PATCH({SYNTH_HIT, 1, 0.09f, .hertz = 2500, .modes = RESIN, .cutoff = 2800},
                   {SYNTH_NOISE, 0.5f, 0.008f, .cutoff = 2500})}},
     .room = 0.08f,
     .room_seconds = 0.3f},
    {"ball_hard",
     -11,
     {{SYNTH_PATCH({SYNTH_HIT, 1, 0.3f, .hertz = 3100, .modes = RESIN, .drive = 0.5f},
                   {SYNTH_NOISE, 2, 0.012f, .filter = SYNTH_BAND_PASS, .cutoff = 4200},
                   {SYNTH_SINE, 0.2f, 0.04f, .hertz = 420})}},
     .room = 0.12f,
     .room_seconds = 0.35f},
    {"cushion",
     -16,
     {{SYNTH_PATCH({SYNTH_SINE, 1, 0.14f, .attack = 0.002f, .hertz = 125, .bend = 6, .bend_decay = 0.1f},
                   {SYNTH_HIT, 0.5f, 0.1f, .attack = 0.001f, .hertz = 235, .modes = SYNTH_WOOD},
                   {SYNTH_NOISE, 1.2f, 0.05f, .cutoff = 800})}},
     .room = 0.1f,
     .room_seconds = 0.3f},
    {"pocket",
     -14,
     {{SYNTH_PATCH({SYNTH_NOISE, 1.4f, 0.06f, .cutoff = 1100},
                   {SYNTH_HIT, 0.6f, 0.12f, .hertz = 290, .modes = SYNTH_WOOD},
                   {SYNTH_HIT, 1, 0.25f, .start = 0.11f, .hertz = 135, .modes = SYNTH_WOOD, .repeats = 2,
                    .repeat_gap = 0.09f},
                   {SYNTH_NOISE, 1.6f, 0.6f, .start = 0.25f, .attack = 0.08f, .hold = 0.15f, .tremolo = 0.6f,
                    .rate = 13, .filter = SYNTH_BAND_PASS, .cutoff = 260, .resonance = 3},
                   {SYNTH_HIT, 0.2f, 0.08f, .start = 0.66f, .hertz = 2300, .modes = RESIN, .cutoff = 2200,
                    .repeats = 1, .repeat_gap = 0.07f})}},
     .room = 0.1f,
     .room_seconds = 0.3f},
    {"cue",
     -15,
     {{SYNTH_PATCH({SYNTH_HIT, 1, 0.07f, .hertz = 640, .modes = SYNTH_WOOD},
                   {SYNTH_SINE, 0.5f, 0.07f, .hertz = 190},
                   {SYNTH_NOISE, 1.5f, 0.02f, .filter = SYNTH_BAND_PASS, .cutoff = 1700})}},
     .room = 0.1f,
     .room_seconds = 0.3f},
    {"foul", -15, {{&PIANO, "Bb3+E4! . A3+Eb4:4!"}}, 0.09f, 0.15f},
    {"rack",
     -16,
     {{SYNTH_PATCH(
         {SYNTH_HIT, 0.7f, 0.08f, .hertz = 2600, .modes = RESIN, .repeats = 9, .repeat_gap = 0.06f},
         {SYNTH_HIT, 0.6f, 0.08f, .start = 0.04f, .hertz = 2950, .modes = RESIN, .repeats = 7,
          .repeat_gap = 0.08f},
         {SYNTH_HIT, 0.5f, 0.12f, .hertz = 330, .modes = SYNTH_WOOD, .repeats = 2, .repeat_gap = 0.3f},
         {SYNTH_NOISE, 0.3f, 0.5f, .attack = 0.1f, .hold = 0.3f, .cutoff = 600})}},
     .room = 0.12f,
     .room_seconds = 0.35f},
};

int main(int argc, char **argv) { return synth_main(argc, argv, EFFECTS, NF_COUNT(EFFECTS), &SONG, 1); }
