// The one effect of the starter project and the tutorial.
#include <synth.h>

static const synth_mode BELL[SYNTH_MAX_MODES] = {{1, 1, 1}, {2.003f, 0.3f, 0.6f}, {3.01f, 0.1f, 0.3f}};
static const synth_patch CHIME = {
    {{.source = SYNTH_HIT, .level = 1, .decay = 0.6f, .attack = 0.002f, .modes = BELL}}};

static const synth_effect EFFECTS[] = {
    {.name = "chime", .loudness = -18, .parts = {{&CHIME, "E5 B5 E6"}}, .step_seconds = 0.06f, .room = 0.15f},
};

int main(int argc, char **argv) { return synth_main(argc, argv, EFFECTS, NF_COUNT(EFFECTS), NULL, 0); }
