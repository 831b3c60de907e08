// Billboards, particles and decals. A zero texture is a soft round spot.
#ifndef NINEFOLD_SCENE_EFFECTS_H
#define NINEFOLD_SCENE_EFFECTS_H

#include <ninefold/particles.h>
#include <ninefold/scene.h>

enum { NF_MAX_DECALS = 256 };

// An unlit picture that faces the camera, centred on its node.
struct nf_billboard {
    nf_texture texture;
    nf_vec2 size;   // Before the node's scale. Zero: 1 by 1.
    nf_color color; // Zero: white.
    bool additive;  // It glows: it adds to what lies behind.
    bool upright;   // It turns about y only, as a tree should.
};

// A source of unlit particles. Once born they live in the world, in its units, wherever the node goes.
struct nf_emitter {
    nf_texture texture;
    float rate;             // Particles a second. Zero: bursts only.
    uint32_t max_particles; // Past it the oldest make way. Zero: 256, or what the rate needs.
    float life_seconds;     // Zero: 1.
    nf_vec3 extent;         // They are born within this far of the node, along each of its axes.
    nf_vec3 direction;      // In the node's space. Zero: +y.
    float spread_radians;   // How far they may stray from it. NF_PIF is every way.
    float speed;
    float variation; // Life, speed and size each fall short by up to this share, at random.
    nf_vec3 gravity;
    float drag;                // Speed falls by the factor exp(-drag) each second.
    float size, end_size;      // Zero: 1, and as `size`.
    nf_color color, end_color; // Zero: white, and `color` faded to nothing.
    float streak_seconds;      // Draws each as the streak that it covers in this time: for sparks and rain.
    bool additive;
    uint32_t seed;
};

// A mark on a flat surface, cropped where a solid surface ends.
typedef struct {
    nf_vec3 position, normal; // As a hit gives them.
    float size;               // Zero: 1.
    float turn_radians;
    nf_texture texture; // Its border should be transparent.
    nf_color color;     // Zero: white with a texture, else soot.
    float life_seconds; // It fades over the last quarter. Zero: until newer ones push it out.
    nf_shader shader;   // Borrowed for as long.
} nf_decal;

// Sends out particles at once: from the emitter's node, or if `from` is not NULL from that place in the
// world and in that direction. One emitter can so serve every impact in a game.
NF_API void nf_node_burst(nf_scene *scene, nf_node emitter, uint32_t count, const nf_ray *from);
NF_API void nf_node_set_rate(nf_scene *scene, nf_node emitter, float rate);
// Past NF_MAX_DECALS it replaces the oldest.
NF_API void nf_scene_add_decal(nf_scene *scene, const nf_decal *decal);

#endif
