#include "stage.h"

static nf_vec2 jitter(nf_random *random, nf_vec2 middle, nf_vec2 reach) {
    float angle = nf_random_between(random, 0, 2 * NF_PIF), far = nf_random_between(random, 0.35f, 1);
    return (nf_vec2){middle.x + reach.x * far * nf_cosf(angle), middle.y + reach.y * far * nf_sinf(angle)};
}

void leap_emit(leap_particles *particles, float now, nf_vec2 at, uint32_t count,
               const leap_particle_kind *kind) {
    static const uint32_t bright[] = {LEAP_GOLD, LEAP_RED, LEAP_GEM_BLUE, 0x7FDB4F, 0xFF8FD4, LEAP_CREAM};
    nf_random *random = &particles->random;
    for (; count; count--) {
        leap_particle *made = &particles->items[particles->next++ % LEAP_MAX_PARTICLES];
        *made = (leap_particle){*kind, jitter(random, at, kind->scatter), now};
        made->kind.speed = jitter(random, kind->speed, kind->spread);
        made->kind.spin *= nf_random_between(random, -1, 1);
        made->kind.seconds *= nf_random_between(random, 0.8f, 1.1f);
        made->kind.color =
            nf_color_or(kind->color, nf_color_hex(bright[nf_random_below(random, NF_COUNT(bright))]));
    }
}

void leap_draw_particles(const leap_stage *stage) {
    const float word_height = 24;
    const leap_particles *particles = &stage->view->round.particles;
    for (uint32_t i = 0; i < LEAP_MAX_PARTICLES; i++) {
        const leap_particle *one = &particles->items[(particles->next + i) % LEAP_MAX_PARTICLES];
        const leap_particle_kind *kind = &one->kind;
        float age = nf_max(stage->now - one->born, 0);
        if (age >= kind->seconds) continue;
        float spent = age / kind->seconds, slowed = age * (1 - spent / 2);
        float scale = nf_lerp(kind->scale, kind->end_scale, spent * (2 - spent));
        nf_vec2 at = nf_vec2_add(one->start, nf_vec2_scale(kind->speed, slowed));
        at.y += kind->gravity * age * age / 2 - stage->scroll;
        nf_color color = nf_color_fade(kind->color, nf_min(2.5f * (1 - spent), 1));
        if (kind->word)
            leap_print(stage, at, (leap_lettering){word_height * scale, color, NF_ALIGN_CENTER}, "%s",
                       kind->word);
        else
            leap_draw_prop(stage, kind->prop, at, scale, kind->spin * slowed, color);
    }
}
