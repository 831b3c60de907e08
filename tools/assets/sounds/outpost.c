// Outpost's effects. Each robot has one voice, so that it can be told from the others unseen.
#include "outpost_music.h"

// Layers that many effects share.
#define CRACK(level, decay) \
    { SYNTH_NOISE, level, decay, .drive = 2, .filter = SYNTH_BAND_PASS, .cutoff = 3000, .resonance = 0.5f }
#define BLAST(level, decay, hertz)                                                            \
    {                                                                                         \
        SYNTH_NOISE, level, decay, .hold = 0.015f, .drive = 3, .cutoff = (hertz), .sweep = 3, \
                                   .sweep_decay = (decay)                                     \
    }
#define THUD(level, decay, pitch) \
    { SYNTH_SINE, level, decay, .hertz = (pitch), .bend = 18, .bend_decay = 0.15f, .drive = 2 }
#define CLANK(level, decay, pitch, at) \
    { SYNTH_HIT, level, decay, .start = (at), .hertz = (pitch), .modes = SYNTH_STEEL }
#define SCRAP(level, pitch, count)                                                                          \
    {                                                                                                       \
        SYNTH_HIT, level, 0.2f, .start = 0.25f, .hertz = (pitch), .modes = SYNTH_STEEL, .repeats = (count), \
                                .repeat_gap = 0.11f                                                         \
    }
#define WHOOSH(level, rise, decay, hertz)                                                          \
    {                                                                                              \
        SYNTH_NOISE, level, decay, .attack = (rise), .filter = SYNTH_BAND_PASS, .cutoff = (hertz), \
                                   .resonance = 2, .sweep = -2, .sweep_decay = 4 * (rise)          \
    }
#define ZAP(level, decay, pitch)                                                                    \
    {                                                                                               \
        SYNTH_SINE, level, decay, .hold = 0.03f, .hertz = (pitch), .bend = 30, .bend_decay = 0.45f, \
                                  .fm_index = 2.5f, .fm_ratio = 0.51f                               \
    }
// The player's voice: a buzz through one resonance of the mouth.
#define FORMANT(level, seconds, pitch, fall, resonant)                                                  \
    {                                                                                                   \
        SYNTH_SAW, level, 0.2f, .attack = 0.015f, .hold = (seconds), .hertz = (pitch), .glide = (fall), \
                                .vibrato = 0.7f, .rate = 37, .filter = SYNTH_BAND_PASS,                 \
                                .cutoff = (resonant), .resonance = 5                                    \
    }
#define GROAN(seconds, pitch, fall)                                                   \
    FORMANT(3, seconds, pitch, fall, 620), FORMANT(2.2f, seconds, pitch, fall, 1100), \
        FORMANT(1.2f, seconds, pitch, fall, 2450)

// The robots' voices. Each takes whatever else the occasion needs.
#define GRUNT(...) \
    { SYNTH_PULSE, 0.8f, .width = 0.3f, .cutoff = 1500, .resonance = 3, .tremolo = 0.5f, __VA_ARGS__ }
#define RUNNER(...) \
    { SYNTH_SINE, 0.7f, .fm_index = 1.8f, .fm_ratio = 1.41f, .tremolo = 0.9f, __VA_ARGS__ }
#define GUNNER(...) \
    { SYNTH_SINE, 0.8f, .fm_index = 1.4f, .fm_ratio = 2, __VA_ARGS__ }
#define BRUTE(...) \
    { SYNTH_SAW, 0.8f, .drive = 4, .cutoff = 650, .resonance = 4, .tremolo = 0.6f, __VA_ARGS__ }
#define BOSS(...)                                                                                        \
    {                                                                                                    \
        SYNTH_SINE, 0.8f, .fm_index = 7, .fm_ratio = 1.494f, .drive = 3, .cutoff = 1900, .resonance = 2, \
                          __VA_ARGS__                                                                    \
    }
#define SPOKEN .release = 0.08f, .attack = 0.006f
#define RISING(seconds, semitones) .decay = 0.1f, .attack = (seconds), .glide = (semitones) / (seconds)
#define STUNG .decay = 0.2f, .hold = 0.06f, .glide = -45, .vibrato = 3
#define DYING(seconds) .decay = 0.5f, .hold = (seconds), .glide = -24 / (seconds), .vibrato = 1.5f

static const synth_patch BLIP = {{{.source = SYNTH_SINE,
                                   .level = 1,
                                   .decay = 0.16f,
                                   .attack = 0.001f,
                                   .fm_index = 1.6f,
                                   .fm_ratio = 2,
                                   .fm_decay = 0.2f}}};
static const synth_patch GLOW = {{{.source = SYNTH_SINE,
                                   .level = 1,
                                   .decay = 0.6f,
                                   .attack = 0.004f,
                                   .fm_index = 1.2f,
                                   .fm_ratio = 3,
                                   .fm_decay = 0.6f}}};

static const synth_effect EFFECTS[] = {
    {"menu_move", -21, {{&BLIP, "B5"}}},
    {"menu_select", -16, {{&OUTPOST_PING, "E5 B5!"}}, 0.06f},
    {"menu_back", -18, {{&OUTPOST_PING, "B4 E4"}}, 0.06f},
    {"win",
     -12,
     {{&OUTPOST_BRASS, "C4+G4+E5:3 D4+A4+F#5:3 E4+B4+E5+G#5:8!"}, {&SYNTH_TOM, "C2:3! D2:2! B2 E2!"}},
     0.12f,
     0.25f,
     1.3f},
    {"lose",
     -13,
     {{&OUTPOST_BRASS, "A3+C4+E4:3 F3+A3+C4:3 E3+G3+B3:7"}, {&SYNTH_TOM, "A2:3! F2:3! E2!"}},
     0.16f,
     0.25f,
     1.3f},

    {"pistol",
     -11,
     {{SYNTH_PATCH(CRACK(1.3f, 0.09f), BLAST(0.9f, 0.25f, 800), THUD(0.7f, 0.14f, 120),
                   CLANK(0.12f, 0.07f, 1500, 0.07f))}},
     .room = 0.15f},
    {"shotgun",
     -8,
     {{SYNTH_PATCH(CRACK(1.2f, 0.18f), BLAST(1.4f, 0.6f, 480), THUD(1, 0.35f, 62),
                   CLANK(0.25f, 0.09f, 620, 0.42f), CLANK(0.3f, 0.1f, 830, 0.56f))}},
     .room = 0.2f},
    {"rifle",
     -12,
     {{SYNTH_PATCH(CRACK(1.5f, 0.07f), BLAST(0.8f, 0.15f, 1100), THUD(0.9f, 0.12f, 90),
                   CLANK(0.15f, 0.05f, 1100, 0.03f))}},
     .room = 0.1f,
     .room_seconds = 0.4f},
    {"launcher",
     -10,
     {{SYNTH_PATCH(THUD(1, 0.3f, 70), BLAST(0.7f, 0.2f, 400), WHOOSH(2.2f, 0.09f, 0.9f, 1500))}},
     .room = 0.15f},
    {"explosion",
     -7,
     {{SYNTH_PATCH(
         CRACK(0.8f, 0.25f), BLAST(2.2f, 1.9f, 190), THUD(1, 0.9f, 42),
         {SYNTH_NOISE, 0.6f, 0.07f, .start = 0.15f, .cutoff = 2200, .repeats = 12, .repeat_gap = 0.07f})}},
     .room = 0.25f,
     .room_seconds = 1.3f},
    {"plasma", -13, {{SYNTH_PATCH(ZAP(1, 0.3f, 260), CRACK(0.3f, 0.12f))}}, .room = 0.12f},
    {"empty",
     -20,
     {{SYNTH_PATCH(CLANK(1, 0.04f, 1250, 0), CRACK(0.6f, 0.012f), CLANK(0.5f, 0.03f, 900, 0.05f))}}},
    {"switch",
     -19,
     {{SYNTH_PATCH(CLANK(0.6f, 0.07f, 540, 0), WHOOSH(0.7f, 0.08f, 0.1f, 2600),
                   CLANK(1, 0.1f, 760, 0.15f))}}},
    {"hit_marker", -18, {{SYNTH_PATCH({SYNTH_SINE, 1, 0.07f, .hertz = 1976}, CRACK(0.5f, 0.015f))}}},
    {"impact",
     -18,
     {{SYNTH_PATCH(CRACK(1, 0.05f), BLAST(0.5f, 0.09f, 600),
                   {SYNTH_SINE, 0.12f, 0.25f, .hertz = 3200, .glide = -50})}}},
    {"step1",
     -24,
     {{SYNTH_PATCH(THUD(0.6f, 0.09f, 75), {SYNTH_NOISE, 1, 0.06f, .attack = 0.004f, .cutoff = 1500,
                                           .repeats = 1, .repeat_gap = 0.045f})}}},
    {"step2",
     -24,
     {{SYNTH_PATCH(THUD(0.6f, 0.09f, 66), {SYNTH_NOISE, 1, 0.07f, .attack = 0.004f, .cutoff = 1200,
                                           .repeats = 1, .repeat_gap = 0.055f})}}},
    {"jump", -21, {{SYNTH_PATCH(GROAN(0.03f, 135, 14), WHOOSH(1, 0.05f, 0.2f, 1400))}}},
    {"land",
     -18,
     {{SYNTH_PATCH(THUD(1, 0.2f, 56), BLAST(0.7f, 0.15f, 350), CLANK(0.08f, 0.08f, 1300, 0.04f))}}},
    {"hurt", -13, {{SYNTH_PATCH(GROAN(0.11f, 165, -30), THUD(0.7f, 0.15f, 80), CRACK(0.3f, 0.05f))}}},
    {"die",
     -12,
     {{SYNTH_PATCH(GROAN(0.6f, 175, -17), THUD(0.7f, 0.3f, 60),
                   {SYNTH_HIT, 1, 0.4f, .start = 0.85f, .hertz = 75, .modes = SYNTH_WOOD})}},
     .room = 0.2f},

    {"pickup_health", -16, {{&GLOW, "E5 G#5 B5!"}}, 0.06f},
    {"pickup_armor", -16, {{SYNTH_PATCH(CLANK(1, 0.3f, 330, 0))}, {&OUTPOST_PING, ". E4+B4 B4+E5!"}}, 0.07f},
    {"pickup_ammo",
     -18,
     {{SYNTH_PATCH(CLANK(0.7f, 0.06f, 980, 0), CRACK(0.4f, 0.03f), CLANK(1, 0.1f, 1320, 0.08f))}}},
    {"pickup_key", -14, {{&GLOW, "B5 E6 F#6 B6:2! E6+B6?"}}, 0.07f, 0.25f},
    {"pickup_weapon",
     -13,
     {{SYNTH_PATCH(CLANK(2, 0.1f, 480, 0), CLANK(2.5f, 0.14f, 700, 0.11f))},
      {&OUTPOST_BRASS, ". . B3+E4? E4+B4:3"}},
     0.09f},
    {"door",
     -16,
     {{SYNTH_PATCH(CLANK(0.5f, 0.2f, 150, 0), WHOOSH(0.9f, 0.04f, 0.6f, 3800),
                   {SYNTH_SAW, 0.45f, 0.2f, .attack = 0.12f, .hold = 0.5f, .hertz = 92, .bend = -8,
                    .bend_decay = 1.2f, .tremolo = 0.4f, .rate = 27, .cutoff = 700, .resonance = 3},
                   CLANK(0.8f, 0.35f, 95, 0.68f))}},
     .room = 0.15f},
    {"locked", -16, {{SYNTH_PATCH({SYNTH_PULSE, 1, SPOKEN, .cutoff = 1400}), "Bb2+B2 . Bb2+B2:2"}}, 0.08f},
    {"wave",
     -13,
     {{SYNTH_PATCH({SYNTH_SAW, 1, .release = 0.15f, .attack = 0.04f, .bend = -9, .bend_decay = 1,
                    .cutoff = 1700, .resonance = 2}),
       "E4+Bb4:4 . E4+Bb4:4 . E4+Bb4:4"}},
     0.09f,
     0.25f,
     1},

    {"grunt_alert", -14, {{SYNTH_PATCH(GRUNT(SPOKEN, .rate = 30)), "E3 . E3 A3:3"}}, 0.06f, 0.1f},
    {"grunt_windup", -16, {{SYNTH_PATCH(GRUNT(RISING(0.35f, 12), .rate = 30)), "E3"}}},
    {"grunt_attack",
     -13,
     {{SYNTH_PATCH(CRACK(0.8f, 0.08f), THUD(0.8f, 0.16f, 105),
                   GRUNT(.decay = 0.2f, .glide = -70, .rate = 30)),
       "E4"}},
     .room = 0.1f},
    {"grunt_pain", -15, {{SYNTH_PATCH(GRUNT(STUNG, .rate = 30), CLANK(0.6f, 0.18f, 520, 0)), "B3"}}},
    {"grunt_death",
     -12,
     {{SYNTH_PATCH(GRUNT(DYING(0.45f), .rate = 17), BLAST(0.6f, 0.4f, 500), SCRAP(0.5f, 430, 4)), "A3"}},
     .room = 0.12f},

    {"runner_alert",
     -15,
     {{SYNTH_PATCH(RUNNER(SPOKEN, .glide = 60, .rate = 48)), "B5 E6 B5 F6:2"}},
     0.055f,
     0.1f},
    {"runner_windup", -17, {{SYNTH_PATCH(RUNNER(RISING(0.22f, 14), .rate = 48)), "E5"}}},
    {"runner_attack",
     -14,
     {{SYNTH_PATCH(WHOOSH(2.5f, 0.04f, 0.14f, 4200), CLANK(0.6f, 0.2f, 1650, 0.05f),
                   RUNNER(.decay = 0.14f, .glide = -90, .rate = 48)),
       "F6"}}},
    {"runner_pain", -16, {{SYNTH_PATCH(RUNNER(STUNG, .rate = 48), CLANK(0.4f, 0.12f, 1150, 0)), "G6"}}},
    {"runner_death",
     -13,
     {{SYNTH_PATCH(RUNNER(DYING(0.3f), .rate = 26), BLAST(0.4f, 0.25f, 900), SCRAP(0.35f, 1050, 3)), "F6"}},
     .room = 0.12f},

    {"gunner_alert", -15, {{SYNTH_PATCH(GUNNER(SPOKEN)), "F#5 . F#5 . C6:4"}}, 0.045f, 0.1f},
    {"gunner_windup", -16, {{SYNTH_PATCH(GUNNER(RISING(0.5f, 24), .tremolo = 0.6f, .rate = 16)), "F#4"}}},
    {"gunner_attack",
     -13,
     {{SYNTH_PATCH(ZAP(1, 0.2f, 420), CRACK(0.6f, 0.06f), THUD(0.4f, 0.1f, 130))}},
     .room = 0.1f},
    {"gunner_pain", -15, {{SYNTH_PATCH(GUNNER(STUNG, .rate = 35), CLANK(0.5f, 0.16f, 760, 0)), "C6"}}},
    {"gunner_death",
     -12,
     {{SYNTH_PATCH(GUNNER(DYING(0.5f), .tremolo = 0.9f, .rate = 13), BLAST(0.6f, 0.4f, 650),
                   SCRAP(0.45f, 680, 4)),
       "C6"}},
     .room = 0.12f},

    {"brute_alert",
     -12,
     {{SYNTH_PATCH(BRUTE(.release = 0.25f, .attack = 0.04f, .bend = -6, .bend_decay = 0.6f, .rate = 21)),
       "C2:2 G2:5"}},
     0.1f,
     0.2f},
    {"brute_windup",
     -14,
     {{SYNTH_PATCH(BRUTE(RISING(0.6f, 12), .rate = 21), WHOOSH(0.8f, 0.55f, 0.15f, 1800)), "A1"}}},
    {"brute_attack",
     -10,
     {{SYNTH_PATCH(THUD(1.2f, 0.5f, 48), BLAST(1.2f, 0.5f, 240), CLANK(0.7f, 0.5f, 140, 0))}},
     .room = 0.2f},
    {"brute_pain", -14, {{SYNTH_PATCH(BRUTE(STUNG, .rate = 21), CLANK(0.9f, 0.35f, 230, 0)), "A2"}}},
    {"brute_death",
     -10,
     {{SYNTH_PATCH(BRUTE(DYING(0.8f), .rate = 11), BLAST(1.2f, 0.9f, 280), SCRAP(0.6f, 240, 6),
                   CLANK(1.2f, 0.6f, 78, 0.9f)),
       "G2"}},
     .room = 0.2f},

    {"boss_alert",
     -9,
     {{SYNTH_PATCH(BOSS(.release = 0.4f, .attack = 0.05f, .bend = -3, .bend_decay = 0.7f)),
       "D2:3 Eb2:3 D2+Ab2:7"}},
     0.11f,
     0.3f,
     1.2f},
    {"boss_windup",
     -12,
     {{SYNTH_PATCH(BOSS(RISING(0.8f, 19), .tremolo = 0.7f, .rate = 12), WHOOSH(1.2f, 0.75f, 0.15f, 3500)),
       "D2"}},
     .room = 0.15f},
    {"boss_attack",
     -9,
     {{SYNTH_PATCH(ZAP(1, 0.6f, 95), BLAST(1, 0.6f, 380), THUD(1, 0.5f, 45), CRACK(0.6f, 0.12f))}},
     .room = 0.25f},
    {"boss_pain",
     -13,
     {{SYNTH_PATCH(BOSS(STUNG, .rate = 19), CLANK(0.9f, 0.5f, 170, 0)), "Ab2"}},
     .room = 0.15f},
    {"boss_death",
     -7,
     {{SYNTH_PATCH(BOSS(DYING(1.5f), .tremolo = 0.7f, .rate = 8), SCRAP(0.5f, 310, 18)), "D3"},
      {SYNTH_PATCH(BLAST(2, 1.4f, 210), THUD(1, 0.7f, 42), CRACK(0.7f, 0.2f)), "x:4 x:3? x:4 x:4? x!"}},
     0.1f,
     0.25f,
     1.4f},
};

int main(int argc, char **argv) {
    return synth_main(argc, argv, EFFECTS, NF_COUNT(EFFECTS), OUTPOST_SONGS, NF_COUNT(OUTPOST_SONGS));
}
