// Emitters and their particles, which move in closed form and so alike at any frame rate.
#ifndef NFI_SCENE_GRAPH_EMITTER_H
#define NFI_SCENE_GRAPH_EMITTER_H

#include "scene/graph/node.h"

#include <ninefold/random.h>

typedef struct {
    nf_vec3 position, velocity;
    float age, life, scale;
} nfi_particle;

struct nfi_particles {
    nf_emitter emitter; // With its defaults filled in.
    nf_random random;
    double owed; // The part of a particle that the rate has earned so far.
    nf_box bounds;
    uint32_t count;
    nfi_particle all[]; // The oldest first.
};

static inline float nfi_particle_half_size(const nf_emitter *emitter, const nfi_particle *p) {
    return fabsf(nf_lerp(emitter->size, emitter->end_size, p->age / p->life)) * p->scale / 2;
}

nfi_particles *nfi_particles_create(const nf_emitter *emitter, uint64_t seed, nf_error *err);
nf_box nfi_particles_bounds(const nfi_scene_node *node);
// The last is `youngest` seconds old, and each before it `gap` older. NULL `from`: from the node.
void nfi_particles_emit(nfi_scene_node *node, uint32_t count, const nf_ray *from, float youngest, float gap);
void nfi_particles_advance(nfi_scene_node *node, float seconds);

#endif
