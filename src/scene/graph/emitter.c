#include "scene/graph/emitter.h"

#include "core/error.h"
#include "math/box.h"
#include "math/color.h"
#include "math/flight.h"
#include "math/matrix.h"
#include "math/vector.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_CAPACITY = 256 };

static nf_emitter with_defaults(nf_emitter e) {
    if (!(e.life_seconds > 0)) e.life_seconds = 1;
    if (e.size == 0) e.size = 1;
    if (e.end_size == 0) e.end_size = e.size;
    if (!e.max_particles)
        e.max_particles = (uint32_t)nf_clamp(e.rate * e.life_seconds + 2, DEFAULT_CAPACITY, NF_MAX_PARTICLES);
    e.variation = nf_clamp(e.variation, 0, 0.99f);
    e.direction = nfi_vec3_or(e.direction, (nf_vec3){0, 1, 0});
    e.color = nf_color_or(e.color, NFI_WHITE);
    e.end_color = nf_color_or(e.end_color, (nf_color){e.color.r, e.color.g, e.color.b, 0});
    return e;
}

nfi_particles *nfi_particles_create(const nf_emitter *emitter, uint64_t seed, nf_error *err) {
    nf_emitter filled = with_defaults(*emitter);
    nfi_particles *particles = NULL;
    if (filled.max_particles > NF_MAX_PARTICLES)
        nf_fail(err, NF_ERR_LIMIT, "%u particles are past the limit of %d", filled.max_particles,
                NF_MAX_PARTICLES);
    else if (!(particles = malloc(sizeof *particles + filled.max_particles * sizeof(nfi_particle))))
        nfi_fail_memory(err);
    else
        *particles = (nfi_particles){.emitter = filled,
                                     .random = nf_random_seeded(emitter->seed ? emitter->seed : seed),
                                     .bounds = nf_box_empty()};
    return particles;
}

nf_box nfi_particles_bounds(const nfi_scene_node *node) {
    nf_vec3 position = nfi_mat4_row(&node->world, 3);
    return node->as.particles->count ? node->as.particles->bounds : (nf_box){position, position};
}

// Moves a particle on and, if it still lives, keeps it after the others.
static void fly_and_keep(nfi_particles *particles, nfi_particle p, nfi_flight f) {
    const nf_emitter *e = &particles->emitter;
    p.age += f.seconds;
    if (p.age >= p.life) return;
    p.position = nfi_flight_position(f, p.position, p.velocity, e->gravity);
    p.velocity = nfi_flight_velocity(f, p.velocity, e->gravity);
    float reach = nfi_particle_half_size(e, &p) * 1.5f +
                  nf_vec3_length(p.velocity) * fabsf(e->streak_seconds); // Past its corners.
    particles->bounds = nf_box_union(particles->bounds, nfi_box_around(p.position, reach));
    particles->all[particles->count++] = p;
}

static float varied(nfi_particles *particles) {
    return 1 - nf_random_between(&particles->random, 0, particles->emitter.variation);
}

static nfi_particle newborn(nfi_particles *particles, const nf_mat4 *world, nf_vec3 axis) {
    const nf_emitter *e = &particles->emitter;
    nf_random *random = &particles->random;
    nf_vec3 offset;
    offset.x = nf_random_between(random, -1, 1) * e->extent.x;
    offset.y = nf_random_between(random, -1, 1) * e->extent.y;
    offset.z = nf_random_between(random, -1, 1) * e->extent.z;
    // An even cosine spreads directions evenly over the cone's cap.
    float along = nf_random_between(random, nf_cosf(nf_min(e->spread_radians, NF_PIF)), 1);
    float angle = nf_random_between(random, 0, 2 * NF_PIF), aside = sqrtf(nf_max(1 - along * along, 0));
    nf_vec3 across = nfi_vec3_across(axis);
    nf_vec3 way = nf_vec3_add_scaled(nf_vec3_scale(axis, along), across, aside * nf_cosf(angle));
    way = nf_vec3_add_scaled(way, nf_vec3_cross(axis, across), aside * nf_sinf(angle));
    nfi_particle p = {nf_vec3_transform_point(offset, *world),
                      nf_vec3_scale(way, e->speed * varied(particles))};
    p.life = e->life_seconds * varied(particles);
    p.scale = varied(particles);
    return p;
}

void nfi_particles_emit(nfi_scene_node *node, uint32_t count, const nf_ray *from, float youngest, float gap) {
    nfi_particles *particles = node->as.particles;
    uint32_t capacity = particles->emitter.max_particles;
    if (count > capacity) count = capacity;
    if (particles->count > capacity - count) {
        uint32_t dropped = particles->count - (capacity - count);
        particles->count -= dropped;
        memmove(particles->all, particles->all + dropped, particles->count * sizeof(nfi_particle));
    }
    nf_mat4 world = from ? nf_mat4_translation(from->origin) : node->world;
    nf_vec3 axis = nf_vec3_transform_direction(particles->emitter.direction, world);
    axis = nf_vec3_normalize(from ? nfi_vec3_or(from->direction, axis) : axis);
    while (count--)
        fly_and_keep(particles, newborn(particles, &world, axis),
                     nfi_flight_of(particles->emitter.drag, youngest + gap * (float)count));
}

void nfi_particles_advance(nfi_scene_node *node, float seconds) {
    nfi_particles *particles = node->as.particles;
    nfi_flight f = nfi_flight_of(particles->emitter.drag, seconds);
    uint32_t count = particles->count;
    particles->count = 0;
    particles->bounds = nf_box_empty();
    for (uint32_t i = 0; i < count; i++) fly_and_keep(particles, particles->all[i], f);
    float rate = particles->emitter.rate;
    if (!(rate > 0) || isinf(rate) || !node->shown) return;
    double owed = particles->owed + (double)rate * seconds, due = floor(owed);
    particles->owed = owed - due;
    nfi_particles_emit(node, (uint32_t)fmin(due, NF_MAX_PARTICLES), NULL, (float)particles->owed / rate,
                       1 / rate);
}
