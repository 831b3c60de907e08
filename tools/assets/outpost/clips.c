// The enemies' clips.
#include "robot.h"

#include <paint.h>

enum { KEYS_PER_SECOND = 20, WALK_KEYS = 20, IDLE_KEYS = 16, IDLE_SECONDS = 2, USUAL_HIP_HEIGHT = 100 };

static const stance PAIN[] = {
    {0},
    {0.1f, {0, -5, -9}, {-5, 8, 0}, {-20, 14, 6}, {-24, -14, 0}, {{-16, 0, 12}, {-16, 0, 14}}, .tail = {30}},
    {0.25f, {0, -8, -4}, {2, 2, 0}, {7, 4, -2}, {14, 6, 0}, {{6, 0, 3}, {6, 0, 3}}, .tail = {-12}},
    {0.4f},
};

static const stance BACKWARD[] = {
    {0},
    {0.12f, {0, -3, -12}, {-8, 8, 0}, {-26, 12, 0}, {-30}, {{-35, 10, 25}, {-25, 10, 35}}},
    {0.33f,
     {0, -22, -30},
     {-14, -6, 0},
     {14, -10, 6},
     {22},
     {{-5, 30, 10}, {5, 20, 15}},
     .foot = {{4, 0, -30}}},
    {0.5f,
     {0, -58, -52},
     {-48},
     {10},
     {20},
     {{-30, 50, 5}, {-20, 50, 10}},
     .foot = {{6, 0, -14}, {4, 0, 8}},
     {-10, -20}},
    {0.64f,
     {0, -80, -62},
     {-90},
     {-2},
     {-12},
     {{-35, 70, 0}, {-45, 70, 0}},
     {10, 10},
     {{10, 30, 6}, {8, 44, 4}},
     {-70, -80}},
    {0.78f,
     {0, -78, -66},
     {-82},
     {8},
     {18},
     {{-45, 65, 0}, {-55, 70, 0}},
     {0, 0},
     {{14, 16, 8}, {10, 22, 0}},
     {-70, -70}},
    {1,
     {0, -80, -66},
     {-84},
     {-2},
     {-14, 40, 0},
     {{-25, 92, 0}, {-55, 105, 0}},
     {10, 0},
     {{18, 0, 14}, {10, 0, -8}},
     {-70, -40}},
};

static const stance FORWARD[] = {
    {0},
    {0.12f, {0, -2, -10}, {-6}, {-24, -12, 0}, {-28}, {{-25, 0, 35}, {-15, 0, 30}}},
    {0.3f, {0, -14, -4}, {2, 0, 5}, {6, 14, 8}, {12, -20, 0}, {{0, 0, 14}, {-20, 0, 20}}},
    {0.48f,
     {0, -44, 18},
     {16},
     {10},
     {24},
     {{-55, 20, 10}, {-55, 20, 10}},
     .foot = {{0, 8, -22}, {0, 8, -22}},
     {45, 45}},
    {0.6f,
     {0, -48, 24},
     {34},
     {8},
     {4},
     {{-70, 50, 0}, {-65, 50, 0}},
     .foot = {{0, 10, -26}, {0, 10, -26}},
     {55, 55}},
    {0.76f,
     {0, -72, 30},
     {86},
     {2},
     {-30},
     {{-50, 80, 0}, {-40, 80, 0}},
     {10, 10},
     {{6, 26, -48}, {6, 34, -44}},
     {110, 120}},
    {0.86f,
     {0, -70, 32},
     {80},
     {-8},
     {-10},
     {{-40, 88, 0}, {-35, 88, 0}},
     {0, 0},
     {{8, 30, -48}, {8, 20, -48}},
     {130, 120}},
    {1,
     {0, -72, 32},
     {84},
     {2},
     {-20, 35, 0},
     {{-40, 78, 0}, {-15, 78, 0}},
     {10, 20},
     {{14, 10, -52}, {8, 10, -54}},
     {130, 140}},
};

static const stance SIDEWAYS[] = {
    {0},
    {0.15f, {0, 0, -16}, {-32}, {-14}, {-30}, {{-50, 0, 25}, {-40, 0, 30}}, .tail = {40}},
    {0.38f,
     {-18, -20, -14},
     {-12, 10, 35},
     {8},
     {10},
     {{-20, 0, 30}, {-30}},
     .foot = {{0, 30, 10}},
     .tail = {0, 30, 0}},
    {0.58f,
     {-46, -62, -10},
     {0, 16, 92},
     {10},
     {20},
     {{-30, 0, 20}, {-30, -12, -20}},
     .foot = {{10, 70, 20}, {-50, 6, 0}},
     .tail = {0, -25, 0}},
    {0.74f,
     {-50, -58, -10},
     {0, 18, 80},
     {-6},
     {-14},
     {{10, 0, 10}, {-40, -14, -22}},
     .foot = {{14, 60, -20}, {-56, 14, 14}},
     .tail = {25, 10, 0}},
    {1,
     {-50, -62, -10},
     {0, 18, 90},
     {16},
     {24, -12, 0},
     {{-10, -20, -40}, {-45, -14, -24}},
     {-20, 0},
     {{4, 14, 24}, {-60, 2, -16}},
     {30, 20},
     {-14, 14, 0}},
};

const motion FALL_BACK = {PARTS(BACKWARD)}, FALL_FORWARD = {PARTS(FORWARD)},
             FALL_SIDEWAYS = {PARTS(SIDEWAYS)};

// Half eased, so that a body neither stops dead at each key nor turns a sharp corner there.
static stance sample(motion m, float seconds) {
    const stance *a = m.keys;
    while (a + 2 < m.keys + m.count && a[1].seconds <= seconds) a++;
    const stance *b = a + 1;
    float t = nf_clamp((seconds - a->seconds) / (b->seconds - a->seconds), 0, 1);
    t = nf_lerp(t, nf_smoothstep(0, 1, t), 0.6f);
    stance s = {.seconds = seconds,
                .move = nf_vec3_lerp(a->move, b->move, t),
                .hips = nf_vec3_lerp(a->hips, b->hips, t),
                .chest = nf_vec3_lerp(a->chest, b->chest, t),
                .head = nf_vec3_lerp(a->head, b->head, t),
                .tail = nf_vec3_lerp(a->tail, b->tail, t)};
    for (uint32_t side = 0; side < SIDES; side++) {
        s.arm[side] = nf_vec3_lerp(a->arm[side], b->arm[side], t);
        s.elbow[side] = nf_lerp(a->elbow[side], b->elbow[side], t);
        s.foot[side] = nf_vec3_lerp(a->foot[side], b->foot[side], t);
        s.toe[side] = nf_lerp(a->toe[side], b->toe[side], t);
    }
    return s;
}

// `size` scales the motion's lengths. The head and tail trail a little behind the body.
static void add_motion(const skeleton *s, const char *name, motion m, float seconds, float size,
                       bool grounded) {
    nf_builder_add_clip(s->builder, name);
    float length = m.keys[m.count - 1].seconds;
    uint32_t steps = (uint32_t)(seconds * KEYS_PER_SECOND + 0.5f);
    for (uint32_t i = 0; i <= steps; i++) {
        float t = (float)i / (float)steps;
        stance pose = sample(m, t * length), late = sample(m, t * length - 0.05f * nf_sinf(t * NF_PIF));
        pose.seconds = t * seconds;
        pose.head = late.head;
        pose.tail = late.tail;
        pose.move = nf_vec3_scale(pose.move, size);
        for (uint32_t side = 0; side < SIDES; side++) pose.foot[side] = nf_vec3_scale(pose.foot[side], size);
        skeleton_key(s, &pose, grounded);
    }
}

static float wave(float cycles) { return nf_sinf(2 * NF_PIF * cycles); }

static stance idle_stance(float t, float size) {
    nf_vec3 arm = {2.5f * wave(t - 0.25f), 0, 0};
    return (stance){.seconds = t * IDLE_SECONDS,
                    .move = {size * wave(t + 0.2f), size * (1.4f * wave(t) - 1.6f), 0},
                    .hips = {0},
                    .chest = {2 * wave(t - 0.1f), 3 * wave(t + 0.3f), 0},
                    .head = {3 * wave(2 * t), 20 * nf_clamp(1.8f * wave(t + 0.4f), -1, 1), 0},
                    .arm = {arm, arm},
                    .tail = {5 * wave(2 * t), 16 * wave(t), 0}};
}

// On the ground a foot goes back at exactly the gait's speed; in the air it leaves and lands still going
// back.
static void step(const gait *g, float phase, nf_vec3 *foot, float *toe) {
    float cycle = g->speed * g->seconds, stride = cycle * g->contact;
    phase -= floorf(phase);
    *foot = (nf_vec3){0, 0, stride / 2 - cycle * phase};
    if (phase <= g->contact) return;
    float t = (phase - g->contact) / (1 - g->contact), arc = nf_sinf(t * NF_PIF);
    float overshoot = 0.4f * (cycle - stride) * t * (1 - t) * (2 * t - 1);
    *foot =
        (nf_vec3){0, g->lift * arc * (1.3f - 0.6f * t), stride * (nf_smoothstep(0, 1, t) - 0.5f) + overshoot};
    *toe = 40 * arc * (1 - 1.5f * t);
}

static stance walk_stance(const gait *g, float t) {
    // The weight is fully on the right foot at zero.
    float beat = t - g->contact / 2, twist = g->twist * wave(beat), dip = wave(2 * beat + 0.25f);
    stance s = {
        .seconds = t * g->seconds,
        .move = {g->sway * wave(beat + 0.25f), -g->crouch - g->bounce * dip, 0},
        .hips = {g->lean / 2, twist, 0.7f * g->sway * wave(beat + 0.25f)},
        .chest = {g->lean / 2 + 2.5f * wave(2 * beat + 0.1f), -1.7f * twist, -g->sway * wave(beat + 0.2f)},
        .head = {-0.8f * g->lean + 2 * wave(2 * beat - 0.1f), 0.7f * twist, 0},
        .tail = {9 * wave(2 * beat - 0.1f), 16 * wave(beat - 0.2f), 0}};
    for (uint32_t side = 0; side < SIDES; side++) {
        float half = 0.5f * (float)side;
        step(g, t + half, &s.foot[side], &s.toe[side]);
        s.arm[side].x = 3 * wave(2 * beat) - g->lean / 2 - g->arm_swing * wave(beat + half);
        s.elbow[side] = -0.5f * g->arm_swing * (1 + wave(beat + half - 0.12f));
    }
    return s;
}

void robot_rig(nf_builder *builder, const figure *f, const nf_model_mesh *mesh) {
    const robot *r = f->robot;
    skeleton s = skeleton_create(builder, f, mesh);
    float size = r->joints[ROOT].y / USUAL_HIP_HEIGHT;
    nf_builder_add_clip(builder, "idle");
    for (uint32_t i = 0; i <= IDLE_KEYS; i++) {
        stance pose = idle_stance((float)i / IDLE_KEYS, size);
        skeleton_key(&s, &pose, false);
    }
    nf_builder_add_clip(builder, "walk");
    for (uint32_t i = 0; i <= WALK_KEYS; i++) {
        stance pose = walk_stance(&r->gait, (float)i / WALK_KEYS);
        skeleton_key(&s, &pose, false);
    }
    add_motion(&s, "attack", r->attack, r->attack.keys[r->attack.count - 1].seconds, 1, false);
    add_motion(&s, "pain", (motion){PARTS(PAIN)}, PAIN[COUNT(PAIN) - 1].seconds, size, false);
    add_motion(&s, "death", *r->death, r->death_seconds, size, true);
}
