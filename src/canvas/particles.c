// Particles in 2D. Each follows a closed path from its birth, so nothing has to step them.
#include <ninefold/particles.h>
#include <ninefold/random.h>

#include "core/error.h"
#include "math/color.h"
#include "math/flight.h"

#include <stdlib.h>

enum { DEFAULT_CAPACITY = 256, DEFAULT_SIZE = 8 };

typedef struct {
    double born;
    nf_vec3 start;
    nf_burst own; // With its defaults filled in, and its chances drawn.
} stored_particle;

struct nf_particles {
    nf_random random;
    double now;
    uint32_t capacity, oldest, count;
    stored_particle ring[];
};

nf_particles *nf_particles_create(const nf_particles_desc *desc, nf_error *err) {
    nf_particles_desc given = desc ? *desc : (nf_particles_desc){0};
    uint32_t capacity = given.max_particles ? given.max_particles : DEFAULT_CAPACITY;
    nf_particles *particles = NULL;
    if (capacity > NF_MAX_PARTICLES)
        nf_fail(err, NF_ERR_LIMIT, "%u particles are past the limit of %d", capacity, NF_MAX_PARTICLES);
    else if (!(particles = malloc(sizeof *particles + capacity * sizeof(stored_particle))))
        nfi_fail_memory(err);
    else
        *particles = (nf_particles){.random = nf_random_seeded(given.seed), .capacity = capacity};
    return particles;
}

void nf_particles_destroy(nf_particles *particles) { free(particles); }

void nf_particles_clear(nf_particles *particles) {
    if (!particles) return;
    particles->count = 0;
    particles->now = 0;
}

void nf_particles_set_time(nf_particles *particles, double seconds) {
    if (particles) particles->now = seconds;
}

// A point of an ellipse, at least the share `least` of the way out.
static nf_vec2 point_within(nf_random *random, nf_vec2 radii, float least) {
    float angle = nf_random_between(random, 0, 2 * NF_PIF);
    float far = nf_random_between(random, least, 1);
    return (nf_vec2){radii.x * far * nf_cosf(angle), radii.y * far * nf_sinf(angle)};
}

static float varied(nf_random *random, float variation) {
    return 1 - nf_random_between(random, 0, nf_clamp(variation, 0, 0.99f));
}

static stored_particle newborn(nf_particles *particles, nf_vec2 at, nf_burst own) {
    nf_random *random = &particles->random;
    at = nf_vec2_add(at, point_within(random, own.scatter, 0));
    nf_vec2 aside = point_within(random, (nf_vec2){own.spread.x, own.spread.y}, 1.0f / 3);
    float upward = own.spread.z * nf_random_between(random, -1, 1);
    own.velocity = nf_vec3_add(own.velocity, (nf_vec3){aside.x, aside.y, upward});
    own.spin_radians *= nf_random_between(random, -1, 1);
    own.life_seconds = (own.life_seconds > 0 ? own.life_seconds : 1) * varied(random, own.variation);
    own.size = (own.size != 0 ? own.size : DEFAULT_SIZE) * varied(random, own.variation);
    if (own.colors && own.color_count) own.color = own.colors[nf_random_below(random, own.color_count)];
    own.color = nf_color_or(own.color, NFI_WHITE);
    own.colors = NULL;
    return (stored_particle){particles->now, {at.x, at.y, 0}, own};
}

void nf_particles_burst(nf_particles *particles, nf_vec2 at, uint32_t count, const nf_burst *burst) {
    if (!particles) return;
    uint32_t capacity = particles->capacity;
    for (uint32_t i = 0; i < count && i < capacity; i++) {
        particles->ring[(particles->oldest + particles->count) % capacity] = newborn(particles, at, *burst);
        if (particles->count < capacity)
            particles->count++;
        else
            particles->oldest = (particles->oldest + 1) % capacity;
    }
}

static nf_particle at_age(const stored_particle *p, float age) {
    const nf_burst *own = &p->own;
    nfi_flight flight = nfi_flight_of(own->drag, age);
    nf_vec3 at = nfi_flight_position(flight, p->start, own->velocity, own->gravity);
    float grown = flight.travel / nfi_flight_of(own->drag, own->life_seconds).travel;
    float size = own->size * (1 + own->growth * grown), spent = age / own->life_seconds;
    float opacity = spent > own->solid_share ? (1 - spent) / (1 - own->solid_share) : 1;
    return (nf_particle){.sprite = {.sheet = own->sheet,
                                    .frame = own->frame,
                                    .source = own->source,
                                    .position = {at.x, at.y},
                                    .extent = nf_given_xy(size, size),
                                    .pivot = {0.5f, 0.5f},
                                    .radians = own->spin_radians * flight.travel,
                                    .tint = nf_color_fade(own->color, opacity)},
                         .height = at.z,
                         .tag = own->tag};
}

bool nf_particles_next(const nf_particles *particles, nf_particle *particle) {
    if (!particles) return false;
    for (uint32_t i = particle->cursor; i < particles->count; i++) {
        const stored_particle *p = &particles->ring[(particles->oldest + i) % particles->capacity];
        float age = nf_max((float)(particles->now - p->born), 0);
        if (age >= p->own.life_seconds) continue;
        *particle = at_age(p, age);
        particle->cursor = i + 1;
        return true;
    }
    return false;
}

void nf_canvas_particles(nf_canvas *canvas, const nf_particles *particles) {
    for (nf_particle one = {0}; nf_particles_next(particles, &one);) {
        nf_sprite *sprite = &one.sprite;
        sprite->position.y -= one.height;
        if (NF_HANDLE_SET(sprite->sheet.texture))
            nf_canvas_sprite(canvas, sprite);
        else
            nf_canvas_glow(canvas, sprite->position, sprite->extent.value.x / 2, sprite->tint);
    }
}
