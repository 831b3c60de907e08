// Maze: a slow waltz in D Dorian for celesta, harp and flute, and effects of wood and glass.
#include <synth.h>

static const synth_mode GLASS[SYNTH_MAX_MODES] = {
    {1, 1, 2.6f}, {2.002f, 0.18f, 1.4f}, {4.01f, 0.16f, 0.5f}, {6.27f, 0.05f, 0.15f}};

static const synth_patch CELESTA = {
    {{.source = SYNTH_HIT, .level = 1, .decay = 9, .attack = 0.002f, .release = 1.6f, .modes = GLASS}}};
static const synth_patch CHIME = {
    {{.source = SYNTH_HIT, .level = 1, .decay = 0.7f, .attack = 0.002f, .modes = GLASS}}};
static const synth_patch BLOCK = {
    {{.source = SYNTH_HIT, .level = 1, .decay = 0.25f, .attack = 0.001f, .modes = SYNTH_WOOD}}};
static const synth_patch HARP = {
    {{.source = SYNTH_PLUCK, .level = 1, .decay = 2.2f, .attack = 0.003f, .cutoff = 2600}}};
static const synth_patch FLUTE = {{
    {SYNTH_SINE, 1, .release = 0.35f, .attack = 0.07f, .vibrato = 0.12f, .tremolo = 0.12f, .rate = 4.8f,
     .fm_index = 0.8f, .fm_ratio = 1},
    {SYNTH_NOISE, 0.15f, 0.4f, 0.25f, 0.2f, .attack = 0.03f, .filter = SYNTH_BAND_PASS, .cutoff = 2200},
}};
static const synth_patch PAD = {{
    {SYNTH_SAW, 1, .release = 1.8f, .attack = 0.7f, .ratio = 0.997f, .cutoff = 750, .pan = -0.6f},
    {SYNTH_SAW, 1, .release = 1.8f, .attack = 0.8f, .ratio = 1.003f, .cutoff = 750, .pan = 0.6f},
}};
static const synth_patch BASS = {{{.source = SYNTH_SINE,
                                   .level = 1,
                                   .decay = 4,
                                   .release = 0.4f,
                                   .attack = 0.012f,
                                   .fm_index = 1.5f,
                                   .fm_ratio = 1,
                                   .fm_decay = 4}}};

#define QUESTION_CHORDS "Dm9 | G6 | Dm9 | G6 | Bbmaj7 | Fmaj7 | Gm7 | Asus4"
#define ANSWER_CHORDS "Dm9 | G6 | Dm9 | G6 | Bbmaj7 | C6 | Dm9 | Dm9"
#define OPENING "A4 D5 E5 F5:2! A5 | G5:2 E5 B4:3 | . D5 E5 F5 A5 C6 |"
#define QUESTION (OPENING "B5:3! G5 E5:2 | F5:2 A5 D6:2! C6 | A5:3 G5 E5:2 | F5 G5 Bb5:2! A5 F5 | E5:4 . .")
#define ANSWER (OPENING "D6:3! B5 G5:2 | A5:2 F5 D5:2 F5 | G5:2 E5 C5:2 E5 | D5:6 | .:6")
#define RIPPLE "1! 3? 4 5? 4 3? | 1! 2? 4 6? 4 2?"

// Celesta, flute, harp, pad, bass, shaker, wood block.
static const synth_section SECTIONS[] = {
    {QUESTION_CHORDS, {QUESTION, NULL, "1 . 3? . 4? . | 1 . 2? . 4? 3?", "c:6?", "r:6"}},
    {ANSWER_CHORDS, {ANSWER, NULL, RIPPLE, "c:6?", "r:4 f:2?", ". . x . x x?"}},
    {"Bbmaj7 | C6 | Am7 | Dm7 | Ebmaj7 | Bbmaj7 | Gm7 | A7",
     {".:6 | .:6 | .:6 | . . A5? C6? D6? F6?",
      ("D5:4 F5:2 | E5:3 G5 A5:2! | G5:4 E5 C5 | F5:4 . D5 | G5:3! A5 Bb5:2! | A5:3 F5 D5:2 |"
       "Bb4:2 D5:2 F5:2 | E5:3 D5 C#5:2"),
      "1! 2 3 4 5 6? | 5! 4 3 2 3 4?", "c:6", "r:3! r? f:2", "x? x? x x? x x?",
      ". . A5 . D5? . | . . A5 . . D5?"}},
    {ANSWER_CHORDS,
     {ANSWER,
      ("F4:6? | G4:3? . D5? B4? | A4:6? | B4:4? G4:2? | F4:4? Bb4:2? | A4:4? G4:2? | F4:3? G4? A4:2? | E4:5? "
       "."),
      RIPPLE, "c:6", "r:4! f:2", "x? . x x? x x?", ". . A5 . D5? ."}},
    {"Fmaj7 | G6 | Em7 | Am7 | Bbmaj7 | Fmaj7 | Gm7 | Asus4",
     {"C6 A5 E6:4 | .:6 | B5 G5 D6:4 | .:6 | A5 F5 D6:4 | .:6 | D6? Bb5? G5? F5? D5? Bb4? | A4:4? . .",
      ".:6 | . D5 B4:4 | .:6 | . E5 C5:4 | .:6 | . C5 A4:4 | G4:6? | .:6", "1 3? 5? . . .", "c:6?", "r:6?"}},
};

static const synth_song SONG = {.name = "music",
                                .tempo = 100,
                                .beats = 3,
                                .looseness = 0.7f,
                                .loudness = -20,
                                .room_seconds = 2.8f,
                                .echo_beats = 1.5f,
                                .tracks = {{&CELESTA, 6, 0, 0.15f, 0.35f, 0.3f},
                                           {&FLUTE, 6, -1, -0.2f, 0.35f, 0.15f},
                                           {&HARP, 6, -5, -0.3f, 0.3f, .lowest = 53},
                                           {&PAD, 6, -8, 0, 0.4f, .lowest = 55},
                                           {&BASS, 6, -4, .lowest = 36},
                                           {&SYNTH_SHAKER, 6, -21, 0.4f, 0.2f},
                                           {&BLOCK, 6, -17, -0.5f, 0.4f}},
                                .sections = SECTIONS,
                                .section_count = NF_COUNT(SECTIONS)};

static const synth_effect EFFECTS[] = {
    {"menu_move", -21, {{&BLOCK, "A5"}}},
    {"menu_select", -16, {{&CHIME, "D5 A5!"}}, 0.07f, 0.15f},
    {"menu_back", -18, {{&CHIME, "A4 D4"}}, 0.07f, 0.15f},
    {"win",
     -13,
     {{&CELESTA, "A4 D5 E5 F#5 A5 . D6+A5+F#5:5!"}, {&HARP, "D3 . A3 . D4 . D3+A3+E4"}},
     0.11f,
     0.25f,
     1.5f},
    {"lose", -15, {{&CELESTA, "A5 F5 E5 D5:3"}, {&HARP, "Bb2 . A2 D3+F3"}}, 0.24f, 0.25f, 1.5f},
    {"step",
     -24,
     {{SYNTH_PATCH({SYNTH_HIT, 0.6f, 0.1f, .attack = 0.002f, .hertz = 210, .modes = SYNTH_WOOD},
                   {SYNTH_NOISE, 0.7f, 0.09f, .attack = 0.008f, .cutoff = 1700})}}},
    {"bump",
     -17,
     {{SYNTH_PATCH({SYNTH_SINE, 1, 0.25f, .hertz = 98, .bend = 10, .bend_decay = 0.15f, .drive = 1},
                   {SYNTH_HIT, 0.5f, 0.15f, .hertz = 165, .modes = SYNTH_WOOD},
                   {SYNTH_NOISE, 0.8f, 0.07f, .cutoff = 700})}}},
    {"gem", -15, {{&CELESTA, "A5 D6 F#6!"}}, 0.045f, 0.25f, 0.6f},
    {"hint", -17, {{&CHIME, "D6? E6? A6 D7"}}, 0.06f, 0.4f, 1.1f},
    {"carve",
     -25,
     {{SYNTH_PATCH({SYNTH_HIT, 0.5f, 0.06f, .hertz = 880, .modes = SYNTH_WOOD},
                   {SYNTH_NOISE, 1, 0.03f, .filter = SYNTH_BAND_PASS, .cutoff = 2400, .repeats = 2,
                    .repeat_gap = 0.014f})}}},
    {"switch_view",
     -19,
     {{SYNTH_PATCH(
         {SYNTH_NOISE, 3, 0.35f, .attack = 0.14f, .filter = SYNTH_BAND_PASS, .cutoff = 2600, .resonance = 3,
          .sweep = -3, .sweep_decay = 0.9f},
         {SYNTH_SINE, 0.25f, 0.4f, .attack = 0.14f, .hertz = 587, .bend = -12, .bend_decay = 0.5f})}},
     .room = 0.2f},
};

int main(int argc, char **argv) { return synth_main(argc, argv, EFFECTS, NF_COUNT(EFFECTS), &SONG, 1); }
