// The brute: a yellow, hunched wrecking machine that slams both fists down.
#include "robot.h"

static const part BODY[] = {
    {BOX, HEAD, DARK, PLAIN, {0, 178, 42}, {0, 210, 40}, {36, 36}, {30, 32}},
    {BAR, HEAD, LAMP, GLOW, {2, 195, 57}, {15, 199, 55}, {6, 6}, {6, 8}, PAIR},
    {SLAB, HEAD, TEAM, PLAIN, {0, 210, 26}, {0, 205, 63}, {32, 11}, {36, 7}},
    {SLAB, HEAD, SILVER, FLUTES, {0, 170, 48}, {0, 189, 51}, {30, 26}, {42, 28}},
    {BOX, CHEST, TEAM, PANEL, {0, 138, 2}, {0, 224, 2}, {64, 54}, {104, 66}, .belly = 20, .bevel = 11},
    {SLAB, CHEST, BLACK, PLAIN, {0, 138, 30}, {0, 168, 41}, {36, 12}, {54, 14}},
    {BAR, CHEST, LAMP, GLOW, {0, 143, 36}, {0, 163, 44}, {26, 8}, {38, 9}},
    {BAR, CHEST, DARK, PLAIN, {7, 141, 39}, {9, 165, 48}, {5, 6}, {0}, PAIR},
    {BOX, CHEST, DARK, VENT, {0, 156, -38}, {0, 214, -38}, {52, 18}, {64, 20}},
    {ROD, CHEST, SILVER, BORE, {24, 200, -32}, {28, 243, -36}, {17, 17}, {0}, PAIR},
    {ROD, ROOT, BLACK, RIBS, {0, 110, 0}, {0, 144, 2}, {46, 38}, {54, 44}, .bends_to = CHEST},
    {BOX, ROOT, DARK, PANEL, {0, 88, 0}, {0, 118, 0}, {36, 36}, {62, 46}},
    {BAR, ROOT, TEAM, HAZARD, {0, 84, 22}, {0, 114, 25}, {18, 5}, {32, 6}},
    {BOX, ARM, TEAM, PANEL, {72, 186, 4}, {68, 234, 4}, {50, 58}, {38, 46}, PAIR, .belly = 6, .bevel = 9},
    {ROD, ARM, SILVER, PLAIN, {84, 216, 4}, {108, 232, 4}, {18, 18}, {2, 2}, PAIR, .sides = 6},
    {ROD, ARM, DARK, RIBS, {72, 192, 4}, {82, 142, -4}, {28, 30}, {24, 26}, PAIR},
    {ROD, FOREARM, STEEL, BORE, {64, 144, -4}, {100, 144, -4}, {24, 24}, {0}, PAIR},
    {BOX, FOREARM, TEAM, PANEL, {82, 140, -2}, {84, 90, 20}, {34, 38}, {46, 48}, PAIR},
    {SLAB, FOREARM, TEAM, HAZARD, {84, 96, 17}, {84, 81, 24}, {51, 53}, {0}, PAIR, .bevel = 6},
    {BOX, HAND, STEEL, FLUTES, {84, 82, 23}, {84, 44, 39}, {42, 42}, {46, 44}, PAIR},
    {SLAB, HAND, DARK, RIBS, {60, 76, 36}, {58, 54, 50}, {13, 16}, {0}, PAIR},
    {BAR, FOREARM, LAMP, GLOW, {83, 128, 24}, {84, 110, 35}, {8, 4}, {0}, PAIR},
    {BOX, THIGH, DARK, PANEL, {25, 106, -2}, {32, 60, 14}, {30, 34}, {26, 28}, PAIR},
    {SLAB, SHIN, SILVER, PLAIN, {32, 48, 29}, {32, 72, 32}, {24, 12}, {18, 8}, PAIR},
    {BOX, SHIN, TEAM, VENT, {32, 62, 14}, {34, 16, -3}, {28, 30}, {36, 38}, PAIR},
    {BOX, FOOT, DARK, FLUTES, {34, 11, -24}, {34, 8, 34}, {38, 22}, {36, 15}, PAIR},
};

static const stance ATTACK[] = {
    {0},
    {0.15f, {0, -10, 0}, {4}, {10}, {-6}, {{14, 0, 10}, {14, 0, 10}}, {-10, -10}},
    {0.45f, {0, 3, -10}, {-6}, {-20}, {4}, {{-145, 0, -4}, {-145, 0, -4}}, {-30, -30}},
    {0.55f, {0, 4, -12}, {-8}, {-24}, {6}, {{-155, 0, -8}, {-155, 0, -8}}, {-40, -40}},
    {0.7f, {0, -30, 12}, {24}, {30}, {-34}, {{-88, 0, -16}, {-88, 0, -16}}, {14, 14}},
    {0.8f, {0, -35, 12}, {25}, {33}, {-24}, {{-88, 0, -14}, {-88, 0, -14}}, {-4, -4}},
    {0.95f, {0, -28, 10}, {22}, {28}, {-32}, {{-78, 0, -12}, {-78, 0, -12}}, {6, 6}},
    {1.3f},
};

static const robot RIG = {
    {[ROOT] = {0, 106, 0},
     [WAIST] = {0, 120, 0},
     [CHEST] = {0, 142, 2},
     [HEAD] = {0, 188, 34},
     [ARM] = {68, 202, 4},
     [FOREARM] = {82, 144, -4},
     [HAND] = {84, 82, 23},
     [THIGH] = {25, 102, -2},
     [SHIN] = {32, 60, 14},
     [FOOT] = {34, 16, -3}},
    .muzzle = {84, 44, 39},
    .muzzle_bone = HAND,
    .gait = {0.8f, 300, 0.4f, .lift = 22, .crouch = 14, .bounce = 5, .sway = 5, .lean = 16, .twist = 10,
             .arm_swing = 26},
    .attack = {PARTS(ATTACK)},
    .death = &FALL_FORWARD,
    .death_seconds = 1.4f,
};

const figure BRUTE = {"brute", {512, 512}, {{PARTS(BODY)}}, YELLOW, 0xff4a1c, robot_rig, .robot = &RIG};
