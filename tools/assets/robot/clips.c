// The robot's clips. Each is a function from a phase, 0 to 2 pi, to a stance, so that it loops.
#include "robot.h"

// Angles are pitch, yaw and roll. A positive pitch swings a hanging limb forwards.
typedef struct {
    nf_vec3 hips_offset, chest, head, aerial, shoulder[2], elbow[2];
    nf_vec2 foot[2]; // Forwards and up, from where it rests.
    float blink;
} stance;

static float blink_at(float phase, float when) { return nf_max(0, 1 - fabsf(phase - when) * 4); }

static stance walk(float phase) {
    float swing = nf_sinf(phase), bob = nf_cosf(2 * phase);
    stance s = {.hips_offset = {0, -0.035f + 0.02f * bob, 0},
                .chest = {-0.05f, 0.14f * swing, 0.04f * nf_cosf(phase)},
                .head = {0.05f + 0.03f * nf_sinf(2 * phase), -0.1f * swing, -0.06f * nf_cosf(phase)},
                .aerial = {0.25f * nf_sinf(2 * phase - 1)}};
    for (uint32_t side = 0; side < 2; side++) {
        float sign = robot_side(side);
        s.foot[side] = (nf_vec2){0.19f * sign * swing, 0.13f * nf_max(0, sign * nf_cosf(phase))};
        s.shoulder[side] = (nf_vec3){-0.7f * sign * swing, 0, 0.16f * sign};
        s.elbow[side].x = 0.6f - 0.4f * sign * nf_sinf(phase - 0.5f);
    }
    return s;
}

static stance idle(float phase) {
    float breath = nf_sinf(2 * phase);
    stance s = {.hips_offset = {0, -0.015f + 0.01f * breath, 0},
                .chest = {0, 0.08f * nf_sinf(phase)},
                .head = {0.04f * breath, 0.45f * nf_sinf(phase), 0.06f * nf_cosf(phase)},
                .aerial = {0, 0, 0.15f * nf_sinf(3 * phase)},
                .blink = blink_at(phase, NF_PIF)};
    for (uint32_t side = 0; side < 2; side++) {
        s.shoulder[side].z = robot_side(side) * (0.14f + 0.03f * breath);
        s.elbow[side].x = 0.3f;
    }
    return s;
}

static stance wave(float phase) {
    stance s = idle(phase);
    s.chest = (nf_vec3){0, 0, -0.07f};
    s.head = (nf_vec3){0.06f, -0.15f, 0.14f + 0.04f * nf_sinf(3 * phase)};
    s.shoulder[1] = (nf_vec3){0.3f, 0, 1.75f + 0.1f * nf_sinf(3 * phase + 0.6f)};
    s.elbow[1] = (nf_vec3){0, 0, 0.75f + 0.45f * nf_sinf(3 * phase)};
    return s;
}

static stance jump(float phase) {
    float arc = -nf_sinf(phase), air = nf_max(arc, 0), crouch = nf_max(-arc, 0);
    stance s = {.hips_offset = {0, 0.42f * air - 0.17f * crouch - 0.01f, 0},
                .chest = {-0.3f * crouch + 0.08f * air},
                .head = {0.2f * crouch + 0.15f * air},
                .aerial = {0.4f * nf_cosf(2 * phase)},
                .blink = 0.8f * crouch * crouch};
    for (uint32_t side = 0; side < 2; side++) {
        s.foot[side].y = 0.42f * air + 0.1f * air * air;
        s.shoulder[side] = (nf_vec3){-0.7f * crouch, 0, robot_side(side) * (0.2f + 1.8f * air)};
        s.elbow[side] = (nf_vec3){0.3f + 0.5f * crouch, 0, robot_side(side) * 0.5f * air};
    }
    return s;
}

static void key_angles(nf_builder *builder, uint32_t bone, float seconds, nf_vec3 angles) {
    nf_builder_key_turn(builder, bone, seconds,
                        nf_quat_rotation_yaw_pitch_roll(angles.y, angles.x, angles.z));
}

// Bends the leg so that its foot reaches its place and stays level.
static void key_leg(nf_builder *builder, const robot_bones *bones, uint32_t side, float seconds,
                    const stance *s) {
    nf_vec2 reach = {s->foot[side].x, 2 * ROBOT_LEG_BONE + s->hips_offset.y - s->foot[side].y};
    float lean = nf_atan2f(reach.x, reach.y),
          bend = nf_acosf(nf_min(nf_vec2_length(reach) / (2 * ROBOT_LEG_BONE), 1));
    key_angles(builder, bones->thigh[side], seconds, (nf_vec3){lean + bend});
    key_angles(builder, bones->knee[side], seconds, (nf_vec3){-2 * bend});
    key_angles(builder, bones->foot[side], seconds, (nf_vec3){bend - lean});
}

static void key_stance(nf_builder *builder, const robot_bones *bones, float seconds, const stance *s) {
    nf_builder_key_move(builder, bones->hips, seconds, s->hips_offset);
    key_angles(builder, bones->chest, seconds, s->chest);
    key_angles(builder, bones->head, seconds, s->head);
    key_angles(builder, bones->aerial, seconds, s->aerial);
    nf_builder_key_scale(builder, bones->eyes, seconds, (nf_vec3){1, 1 - 0.9f * s->blink, 1});
    for (uint32_t side = 0; side < 2; side++) {
        key_angles(builder, bones->shoulder[side], seconds, s->shoulder[side]);
        key_angles(builder, bones->elbow[side], seconds, s->elbow[side]);
        key_leg(builder, bones, side, seconds, s);
    }
}

void robot_add_clips(nf_builder *builder, const robot_bones *bones) {
    enum { KEYS_PER_SECOND = 24 };
    static const struct {
        const char *name;
        stance (*at)(float phase);
        uint32_t steps;
    } clips[] = {{"Walk", walk, 24}, {"Wave", wave, 48}, {"Jump", jump, 24}, {"Idle", idle, 96}};
    for (size_t i = 0; i < NF_COUNT(clips); i++) {
        nf_builder_add_clip(builder, clips[i].name);
        for (uint32_t step = 0; step <= clips[i].steps; step++) {
            float seconds = (float)step / KEYS_PER_SECOND,
                  phase = 2 * NF_PIF * (float)step / (float)clips[i].steps;
            stance s = clips[i].at(phase);
            key_stance(builder, bones, seconds, &s);
            key_angles(builder, bones->key, seconds,
                       (nf_vec3){0, 0, NF_PIF * seconds}); // It has two like wings.
        }
    }
}
