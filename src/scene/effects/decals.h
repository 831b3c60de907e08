// Pictures that lie on surfaces.
#ifndef NFI_SCENE_EFFECTS_DECALS_H
#define NFI_SCENE_EFFECTS_DECALS_H

#include "scene/list/pass.h"

typedef struct {
    nf_vec3 across, along;
    nf_vec2 low, high; // What is left of it after cropping, in half sizes along those two axes.
    nf_decal desc;
    float age;
    uint64_t serial; // Zero: the place is free.
} nfi_placed_decal;

// A ring, in which the newest replaces the oldest.
typedef struct nfi_decals {
    nfi_placed_decal all[NF_MAX_DECALS];
    uint32_t next;
} nfi_decals;

// Uncropped, with its defaults filled in.
nfi_placed_decal nfi_decal_place(const nf_decal *decal, uint64_t serial);
void nfi_decal_gather(nf_scene *scene, nfi_pass *pass, const nfi_placed_decal *decal);
void nfi_decals_advance(nf_scene *scene, float seconds);

#endif
