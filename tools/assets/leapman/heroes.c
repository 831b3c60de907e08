// The three heroes: one puppet, posed for each frame and dressed three ways.
#include "art.h"

enum { MIDDLE = LEAP_HERO_WIDTH / 2, GLOW = 0x7CF7FF };

typedef enum { SMILING, BLINKING, EAGER, STARTLED, WINCING, LAUGHING, STRAINING, ANXIOUS, DAZED } expression;

typedef struct {
    expression mood;
    float rise, lean;           // Of the body; of the head, forwards.
    nf_vec2 hands[2], feet[2];  // The far one first. From the shoulders, and from the ground below the hips.
    float scarf_angle, flutter; // From straight back, upwards; the phase of its wave.
} pose;

static const struct {
    uint32_t suit, sleeves, hands, boots, scarf, skin;
} outfits[] = {
    [LEAP_MINER] = {0x3D8BFF, 0xFFF3DC, 0xFFD2A8, 0x9A5230, 0xFF4757, 0xFFD2A8},
    [LEAP_FROG] = {0xFF7BAC, 0x6FE07A, 0xC98A5E, 0xFFD84A, 0xFFF3DC, 0xDB9C6E},
    [LEAP_ROBOT] = {0xD9E2F2, 0x8E9BBD, 0xD9E2F2, 0xFF8A3D, 0xB57BFF, 0x252A52},
};

static pose running(float turn) {
    float swing = nf_cosf(turn), lift = nf_sinf(turn);
    return (pose){EAGER,
                  5 * fabsf(swing) - 1,
                  5,
                  {{-4 + 16 * swing, 9}, {4 - 18 * swing, 10}},
                  {{-4 - 21 * swing, -11 * nf_max(-lift, 0) - 4 * fabsf(swing)},
                   {6 + 21 * swing, -11 * nf_max(lift, 0) - 4 * fabsf(swing)}},
                  0.1f,
                  2 * turn};
}

static pose pose_for(uint32_t frame) {
    float beat = frame % 2 ? 1 : -1, breath = nf_sinf((float)(frame % 4) * NF_PIF / 2);
    if (frame < LEAP_POSE_RUN || frame == LEAP_POSE_BLINK)
        return (pose){.mood = frame == LEAP_POSE_BLINK ? BLINKING : SMILING,
                      .rise = 1.5f * breath,
                      .lean = 0,
                      .hands = {{9, 15 - breath}, {-9, 15 - breath}},
                      .scarf_angle = -0.55f,
                      .flutter = (float)frame * NF_PIF / 2};
    if (frame < LEAP_POSE_FALL) return running((float)(frame - LEAP_POSE_RUN) * NF_PIF / 4);
    if (frame < LEAP_POSE_HURT)
        return (pose){STARTLED,
                      3,
                      0,
                      {{29, -17 + 6 * beat}, {-29, -17 - 6 * beat}},
                      {{7, -5 - 4 * beat}, {-7, -5 + 4 * beat}},
                      0.75f,
                      1.6f * beat};
    if (frame < LEAP_POSE_CHEER)
        return (pose){
            WINCING, 1,   -5 + 2 * beat, {{26, -6 + 4 * beat}, {-26, -4 - 4 * beat}}, {{13, -11}, {-7, -3}},
            0.4f,    beat};
    if (frame < LEAP_POSE_PUSH)
        return (pose){LAUGHING,
                      2 + beat,
                      0,
                      {{29, -20 - 6 * beat}, {-29, -20 - 6 * beat}},
                      {{4, -3 - 3 * beat}, {-4, -3 - 3 * beat}},
                      -0.2f,
                      1.6f * beat};
    if (frame < LEAP_POSE_WORRY)
        return (pose){STRAINING, -3,  6, {{22, -1}, {46, 6}}, {{-9 + 6 * beat, 0}, {-8 - 7 * beat, -1}},
                      0,         beat};
    if (frame < LEAP_POSE_RISE)
        return (pose){ANXIOUS, -4, 1.5f * beat, {{4, 2}, {9, 4}}, {{2, 0}, {-2, 0}}, -0.6f, beat};
    if (frame == LEAP_POSE_RISE)
        return (pose){LAUGHING, 4, 2, {{28, -26}, {-15, 13}}, {{8, -14}, {-1, 0}}, -0.9f, 0};
    return (pose){DAZED, 1, 0, {{27, 4 * beat}, {-27, -4 * beat}}, {{11, -4}, {-11, -4}}, 0.3f, beat};
}

static void draw_line(paint_sheet *sheet, nf_vec2 at, const nf_vec2 *offsets, size_t count, uint32_t rgb) {
    nf_vec2 points[8];
    for (size_t i = 0; i < count; i++) points[i] = nf_vec2_add(at, offsets[i]);
    art_flat(sheet, paint_stroke(points, count, 2), rgb);
}

// `in` is towards the nose.
static void draw_eye(paint_sheet *sheet, nf_vec2 at, float in, expression mood, uint32_t ink) {
    if (mood == BLINKING) {
        draw_line(sheet, at, POINTS({-5, 1}, {0, 3}, {5, 1}), ink);
    } else if (mood == LAUGHING) {
        draw_line(sheet, at, POINTS({-6, 2}, {-3, -3}, {3, -3}, {6, 2}), ink);
    } else if (mood == WINCING || mood == STRAINING) {
        draw_line(sheet, at, POINTS({-5 * in, -5}, {5 * in, 0}, {-5 * in, 5}), ink);
    } else if (mood == DAZED) {
        draw_line(sheet, at, POINTS({-5, -5}, {5, 5}), ink);
        draw_line(sheet, at, POINTS({5, -5}, {-5, 5}), ink);
    } else if (mood == STARTLED || mood == ANXIOUS) {
        paint_draw(
            sheet, paint_ellipse(at.x, at.y, 7, 8.5f),
            &(paint_style){.fill = nf_color_hex(WHITE), .outline = nf_color_hex(ink), .outline_width = 1.6f});
        art_flat(sheet, paint_disc(at.x + 1, at.y + (mood == ANXIOUS ? -4.0f : 3.5f), 4), LEAP_INK);
    } else {
        art_flat(sheet, paint_ellipse(at.x, at.y, 5.2f, 7.6f), ink);
        art_flat(sheet, paint_disc(at.x + 1.4f, at.y - 3, 2.2f), WHITE);
    }
}

static void draw_face(paint_sheet *sheet, nf_vec2 at, expression mood, uint32_t ink) {
    draw_eye(sheet, (nf_vec2){at.x - 11, at.y}, 1, mood, ink);
    draw_eye(sheet, (nf_vec2){at.x + 11, at.y}, -1, mood, ink);
    nf_vec2 mouth = {at.x + 1, at.y + 13};
    if (mood == SMILING || mood == BLINKING) {
        draw_line(sheet, mouth, POINTS({-5, -1}, {-2, 1.5f}, {2, 1.5f}, {5, -1}), ink);
    } else if (mood == ANXIOUS || mood == STRAINING) {
        draw_line(sheet, mouth, POINTS({-6, 2}, {-2, 0}, {2, 2}, {6, 0}), ink);
    } else {
        art_flat(sheet, paint_ellipse(mouth.x, mouth.y + 1, mood == STARTLED ? 4 : 6.5f, 5), ink);
        if (ink != GLOW) art_flat(sheet, paint_ellipse(mouth.x, mouth.y + 3.4f, 3.2f, 2), 0xFF6B81);
    }
}

static void draw_cheeks(paint_sheet *sheet, float x, float y) {
    art_tint(sheet, paint_ellipse(x - 14, y + 14, 6, 4), 0xFF5A6E, 0.5f);
    art_tint(sheet, paint_ellipse(x + 25, y + 14, 4, 4), 0xFF5A6E, 0.5f);
}

static void draw_miner(paint_sheet *sheet, float x, float y) {
    enum { STEPS = 17 };
    art_solids(sheet, SHAPES(paint_disc(x - 27, y + 2, 9), paint_disc(x - 24, y + 13, 7)), 0, 0x8A4526);
    art_solid(sheet, paint_ellipse(x + 2, y + 2, 31, 28), outfits[LEAP_MINER].skin);
    draw_cheeks(sheet, x, y);
    nf_vec2 dome[STEPS];
    for (uint32_t i = 0; i < STEPS; i++) {
        float angle = (float)i * NF_PIF / (STEPS - 1);
        dome[i] = (nf_vec2){x + 32 * nf_cosf(angle), y - 13 - 27 * nf_sinf(angle)};
    }
    art_solids(sheet,
               SHAPES(paint_polygon(dome, STEPS, 1), paint_capsule(x - 33, y - 10, x + 39, y - 13, 4.5f)), 2,
               0xFFC62E);
    art_tint(sheet, paint_capsule(x - 21, y - 25, x - 11, y - 33, 3), WHITE, 0.75f);
    art_solid(sheet, paint_disc(x + 16, y - 28, 9.5f), 0xC4CCE0);
    art_flat(sheet, paint_disc(x + 17, y - 28.5f, 6.4f), 0xFFFDE0);
}

static void draw_frog(paint_sheet *sheet, float x, float y) {
    art_solids(sheet,
               SHAPES(paint_ellipse(x, y - 1, 37, 32), paint_disc(x - 16, y - 30, 13),
                      paint_disc(x + 20, y - 30, 13)),
               4, outfits[LEAP_FROG].sleeves);
    for (int32_t side = -1; side <= 1; side += 2) {
        art_flat(sheet, paint_disc(x + 3 + 18 * (float)side, y - 31, 8.5f), WHITE);
        art_flat(sheet, paint_disc(x + 5 + 18 * (float)side, y - 31, 4.4f), LEAP_INK);
    }
    paint_draw(sheet, paint_ellipse(x + 5, y + 6, 27, 21.5f),
               &(paint_style){.fill = nf_color_hex(outfits[LEAP_FROG].skin),
                              .outline = nf_color_hex(LEAP_INK),
                              .outline_width = 2.4f});
    paint_draw_union(sheet,
                     SHAPES(paint_ellipse(x - 9, y - 9, 10, 5), paint_ellipse(x + 5, y - 12, 9, 5),
                            paint_ellipse(x + 18, y - 9, 8, 4)),
                     0, &(paint_style){nf_color_hex(0x4A2340)});
    draw_cheeks(sheet, x + 1, y);
}

static void draw_robot(paint_sheet *sheet, float x, float y) {
    art_solid(sheet, paint_capsule(x, y - 26, x - 3, y - 38, 1.2f), outfits[LEAP_ROBOT].sleeves);
    art_solid(sheet, paint_disc(x - 4, y - 42, 6), 0xFF4757);
    art_solid(sheet, paint_box(x - 33, y - 27, 69, 57, 19), outfits[LEAP_ROBOT].suit);
    art_solid(sheet, paint_box(x - 38, y - 8, 10, 21, 5), outfits[LEAP_ROBOT].boots);
    art_flat(sheet, paint_box(x - 19, y - 13, 50, 38, 13), outfits[LEAP_ROBOT].skin);
    art_tint(sheet, paint_capsule(x - 18, y - 20, x - 2, y - 21, 2.4f), WHITE, 0.9f);
}

static void draw_scarf_tail(paint_sheet *sheet, nf_vec2 at, const pose *p, uint32_t rgb) {
    paint_shape links[6];
    for (uint32_t i = 0; i < NF_COUNT(links); i++) {
        float angle = p->scarf_angle + 0.45f * nf_sinf(p->flutter - (float)i * 1.1f);
        nf_vec2 to = {at.x - 7 * nf_cosf(angle), at.y - 7 * nf_sinf(angle)};
        links[i] = paint_capsule(at.x, at.y, to.x, to.y, 4 + 0.4f * (float)i);
        at = to;
    }
    art_solids(sheet, links, NF_COUNT(links), 0, rgb);
}

static void draw_arm(paint_sheet *sheet, leap_hero hero, nf_vec2 shoulder, nf_vec2 reach) {
    nf_vec2 hand = nf_vec2_add(shoulder, reach);
    art_solid(sheet, paint_capsule(shoulder.x, shoulder.y, hand.x, hand.y, 5), outfits[hero].sleeves);
    art_solid(sheet, paint_disc(hand.x, hand.y, 6), outfits[hero].hands);
}

static void draw_leg(paint_sheet *sheet, leap_hero hero, nf_vec2 hip, nf_vec2 step) {
    nf_vec2 foot = {hip.x + step.x, LEAP_HERO_FEET - 8 + step.y};
    art_solid(sheet, paint_capsule(hip.x, hip.y, foot.x, foot.y - 2, 5.5f), outfits[hero].suit);
    art_solid(sheet, paint_turned(paint_ellipse(foot.x + 3, foot.y, 10.5f, 6.5f), -step.x / 45),
              outfits[hero].boots);
}

void paint_hero(paint_sheet *frame, uint32_t number) {
    static void (*const heads[])(paint_sheet *, float, float) = {draw_miner, draw_frog, draw_robot};
    leap_hero hero = number / LEAP_POSE_COUNT;
    pose p = pose_for(number % LEAP_POSE_COUNT);
    float x = MIDDLE + p.lean / 2, neck = 97 - p.rise;
    draw_scarf_tail(frame, (nf_vec2){x - 14, neck + 1}, &p, outfits[hero].scarf);
    draw_arm(frame, hero, (nf_vec2){x + 15, neck + 8}, p.hands[0]);
    draw_leg(frame, hero, (nf_vec2){MIDDLE + 9, neck + 29}, p.feet[0]);
    draw_leg(frame, hero, (nf_vec2){MIDDLE - 10, neck + 29}, p.feet[1]);
    art_solid(frame, paint_box(x - 19, neck - 4, 38, 38, 15), outfits[hero].suit);
    art_flat(frame, paint_disc(x + 5, neck + 17, 3.6f), hero == LEAP_ROBOT ? 0xFF4757 : 0xFFE680);
    draw_arm(frame, hero, (nf_vec2){x - 15, neck + 9}, p.hands[1]);
    art_solid(frame, paint_capsule(x - 15, neck, x + 16, neck, 6.5f), outfits[hero].scarf);
    heads[hero](frame, MIDDLE + p.lean, neck - 33);
    draw_face(frame, (nf_vec2){MIDDLE + p.lean + 6, neck - 29}, p.mood, hero == LEAP_ROBOT ? GLOW : LEAP_INK);
}
