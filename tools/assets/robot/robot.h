// A wind-up tin robot, 2 units tall, that stands on the origin and faces -z.
#ifndef TOOLS_ROBOT_H
#define TOOLS_ROBOT_H

#include <ninefold/builder.h>

// Pairs are the side at -x, then the side at +x.
typedef struct {
    uint32_t hips, chest, head, eyes, aerial, key;
    uint32_t shoulder[2], elbow[2], hand[2], thigh[2], knee[2], foot[2];
} robot_bones;

typedef struct {
    uint32_t enamel, cream, hose, brass, panel, screen, glow;
} robot_materials;

// From the thigh's joint to the knee, and from there to the ankle.
static const float ROBOT_LEG_BONE = 0.26f;

// -1 or 1.
static inline float robot_side(uint32_t side) { return side ? 1 : -1; }

bool robot_add_materials(nf_builder *builder, robot_materials *materials, nf_error *err);
robot_bones robot_add_bones(nf_builder *builder);
void robot_add_body(nf_builder *builder, const robot_bones *bones, const robot_materials *materials);
void robot_add_clips(nf_builder *builder, const robot_bones *bones);

#endif
