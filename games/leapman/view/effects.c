#include "stage.h"

static const nf_color BRIGHT[] = {{1, 0.78f, 0.18f, 1},    {1, 0.28f, 0.4f, 1},  {0.5f, 0.92f, 1, 1},
                                  {0.5f, 0.86f, 0.31f, 1}, {1, 0.56f, 0.83f, 1}, {1, 0.95f, 0.86f, 1}};

static const nf_burst BURSTS[] = {
    [LEAP_DUST] = {.frame = LEAP_PROP_PUFF,
                   .color = {1, 0.96f, 0.88f, 0.8f},
                   .life_seconds = 0.4f,
                   .solid_share = 0.6f,
                   .size = 30,
                   .growth = -0.7f,
                   .variation = 0.25f,
                   .scatter = {16, 2},
                   .velocity = {0, -22},
                   .spread = {150, 22},
                   .drag = 4.4f},
    [LEAP_FOOTSTEP] = {.frame = LEAP_PROP_PUFF,
                       .color = {1, 0.96f, 0.88f, 0.6f},
                       .life_seconds = 0.33f,
                       .solid_share = 0.6f,
                       .size = 22,
                       .growth = -0.7f,
                       .variation = 0.25f,
                       .velocity = {0, -40},
                       .spread = {20, 10},
                       .drag = 5.3f},
    [LEAP_RUBBLE] = {.frame = LEAP_PROP_CHIP,
                     .color = {0.95f, 0.7f, 0.39f, 1},
                     .life_seconds = 0.66f,
                     .solid_share = 0.6f,
                     .size = 11,
                     .growth = -0.3f,
                     .variation = 0.25f,
                     .scatter = {72, 6},
                     .velocity = {0, 20},
                     .spread = {50, 60},
                     .gravity = {0, 1350},
                     .spin_radians = 12,
                     .drag = 2.7f},
    [LEAP_RIPPLE] = {.frame = LEAP_PROP_RING,
                     .color = {1, 1, 1, 0.8f},
                     .life_seconds = 0.28f,
                     .solid_share = 0.6f,
                     .size = 19,
                     .growth = 4.7f,
                     .drag = 5.7f},
    [LEAP_STARS] = {.frame = LEAP_PROP_STAR,
                    .color = {1, 0.85f, 0.25f, 1},
                    .life_seconds = 0.72f,
                    .solid_share = 0.6f,
                    .size = 36,
                    .growth = -0.5f,
                    .variation = 0.25f,
                    .velocity = {0, -90},
                    .spread = {330, 280},
                    .gravity = {0, 1050},
                    .spin_radians = 14,
                    .drag = 2.5f},
    [LEAP_JOSTLE] = {.frame = LEAP_PROP_STAR,
                     .color = {1, 1, 1, 1},
                     .life_seconds = 0.44f,
                     .solid_share = 0.6f,
                     .size = 24,
                     .growth = -0.6f,
                     .variation = 0.25f,
                     .velocity = {0, -150},
                     .spread = {150, 40},
                     .gravity = {0, 600},
                     .spin_radians = 10,
                     .drag = 4},
    [LEAP_GLITTER] = {.frame = LEAP_PROP_SPARKLE,
                      .color = {0.65f, 0.96f, 1, 1},
                      .life_seconds = 0.55f,
                      .solid_share = 0.6f,
                      .size = 36,
                      .growth = -0.8f,
                      .variation = 0.25f,
                      .scatter = {8, 8},
                      .spread = {220, 220},
                      .drag = 3.2f},
    [LEAP_HEART] = {.frame = LEAP_PROP_HEART,
                    .color = {1, 1, 1, 1},
                    .life_seconds = 0.7f,
                    .solid_share = 0.6f,
                    .size = 8,
                    .growth = 2.2f,
                    .velocity = {0, -90},
                    .drag = 2.3f},
    [LEAP_CONFETTI] = {.frame = LEAP_PROP_CHIP,
                       .colors = BRIGHT,
                       .color_count = NF_COUNT(BRIGHT),
                       .life_seconds = 1.65f,
                       .solid_share = 0.6f,
                       .size = 17,
                       .growth = -0.2f,
                       .variation = 0.25f,
                       .scatter = {20, 10},
                       .velocity = {0, -300},
                       .spread = {560, 380},
                       .gravity = {0, 780},
                       .spin_radians = 22,
                       .drag = 1.1f},
};

_Static_assert(LEAP_SPIKE_DAMAGE == 5, "a word below says so");
static const struct {
    const char *text;
    uint32_t rgb;
} WORDS[] = {
    [LEAP_SAY_BACK] = {"Back!", LEAP_GEM_BLUE},
    [LEAP_SAY_BUBBLE] = {"Bubble!", LEAP_GEM_BLUE},
    [LEAP_SAY_HURT] = {"-5", LEAP_RED},
    [LEAP_SAY_POP] = {"Pop!", LEAP_GEM_BLUE},
};

bool leap_effects_open(leap_effects *effects, nf_sheet props, nf_error *err) {
    effects->props = props;
    return (effects->bits = nf_particles_create(NULL, err)) &&
           (effects->words = nf_particles_create(&(nf_particles_desc){.max_particles = 16}, err));
}

void leap_effects_close(leap_effects *effects) {
    nf_particles_destroy(effects->bits);
    nf_particles_destroy(effects->words);
    *effects = (leap_effects){0};
}

void leap_effects_clear(leap_effects *effects) {
    nf_particles_clear(effects->bits);
    nf_particles_clear(effects->words);
}

void leap_effects_set_time(leap_effects *effects, float seconds) {
    nf_particles_set_time(effects->bits, seconds);
    nf_particles_set_time(effects->words, seconds);
}

void leap_emit(leap_effects *effects, nf_vec2 at, uint32_t count, leap_effect effect) {
    nf_burst burst = BURSTS[effect];
    burst.sheet = effects->props;
    burst.source = leap_prop_source((leap_prop)burst.frame);
    nf_particles_burst(effects->bits, at, count, &burst);
}

void leap_say(leap_effects *effects, nf_vec2 at, leap_word word) {
    nf_burst burst = {.color = nf_color_hex(WORDS[word].rgb),
                      .life_seconds = 0.9f,
                      .solid_share = 0.6f,
                      .size = 34,
                      .growth = -0.3f,
                      .velocity = {0, -40},
                      .drag = 1.8f,
                      .tag = word};
    nf_particles_burst(effects->words, at, 1, &burst);
}

void leap_draw_effects(const leap_stage *stage, nf_vec2 corner) {
    const leap_effects *effects = &stage->view->effects;
    nf_canvas_set_transform(stage->canvas, (nf_vec2){corner.x, corner.y - stage->scroll}, 1);
    nf_canvas_particles(stage->canvas, effects->bits);
    for (nf_particle word = {0}; nf_particles_next(effects->words, &word);) {
        leap_lettering style = {word.sprite.extent.value.y, word.sprite.tint, NF_ALIGN_CENTER};
        leap_print(stage, word.sprite.position, style, "%s", WORDS[word.tag].text);
    }
    nf_canvas_set_transform(stage->canvas, corner, 1);
}
