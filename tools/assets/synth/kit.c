// Drums and bodies. A layer starts with its source, its level and its decay.
#include "synth.h"

// The first three of each are those of a free bar, and of a free circular plate.
const synth_mode SYNTH_WOOD[SYNTH_MAX_MODES] = {{1, 1, 0.3f}, {2.756f, 0.55f, 0.12f}, {5.404f, 0.3f, 0.05f}};
const synth_mode SYNTH_STEEL[SYNTH_MAX_MODES] = {{1, 0.6f, 2},        {1.73f, 0.5f, 1.6f},
                                                 {2.33f, 0.5f, 1.2f}, {3.91f, 0.4f, 0.9f},
                                                 {4.11f, 0.3f, 0.8f}, {6.3f, 0.25f, 0.5f}};

const synth_patch SYNTH_KICK = {{
    {SYNTH_SINE, 1, 0.32f, .hold = 0.025f, .hertz = 52, .bend = 24, .bend_decay = 0.13f, .drive = 1},
    {SYNTH_NOISE, 0.3f, 0.02f, .cutoff = 4000},
}};

const synth_patch SYNTH_SNARE = {{
    {SYNTH_TRIANGLE, 0.8f, 0.16f, .hertz = 185, .bend = 7, .bend_decay = 0.06f},
    {SYNTH_NOISE, 1.6f, 0.3f, .filter = SYNTH_BAND_PASS, .cutoff = 3000, .resonance = 0.5f},
}};

const synth_patch SYNTH_HAT = {{
    {SYNTH_NOISE, 1, 0.35f, .release = 0.03f, .filter = SYNTH_BAND_PASS, .cutoff = 9000, .resonance = 1.6f},
    {SYNTH_NOISE, 1.5f, 0.05f, .filter = SYNTH_BAND_PASS, .cutoff = 7500},
}};

const synth_patch SYNTH_CRASH = {{
    {SYNTH_NOISE, 1, 2.6f, .filter = SYNTH_BAND_PASS, .cutoff = 5500, .pan = -0.5f},
    {SYNTH_NOISE, 1, 2, .filter = SYNTH_BAND_PASS, .cutoff = 7500, .pan = 0.5f},
    {SYNTH_HIT, 0.1f, 2.5f, .hertz = 1370, .modes = SYNTH_STEEL},
}};

const synth_patch SYNTH_TOM = {{
    {SYNTH_SINE, 1, 0.5f, .bend = 8, .bend_decay = 0.3f, .drive = 1},
    {SYNTH_NOISE, 0.7f, 0.08f, .cutoff = 2000},
}};

const synth_patch SYNTH_SHAKER = {{
    {.source = SYNTH_NOISE,
     .level = 1,
     .decay = 0.13f,
     .attack = 0.018f,
     .filter = SYNTH_BAND_PASS,
     .cutoff = 6500,
     .resonance = 2},
}};
