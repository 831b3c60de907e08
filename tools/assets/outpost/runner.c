// The runner: a red raptor that rears up and brings its claws down.
#include "robot.h"

static const part BODY[] = {
    {BOX, HEAD, TEAM, STRIPE, {0, 106, 48}, {0, 99, 92}, {28, 22}, {13, 9}, .belly = 4},
    {SLAB, HEAD, DARK, RIBS, {0, 94, 52}, {0, 83, 84}, {21, 10}, {10, 5}},
    {BAR, HEAD, 0xff7a2a, GLOW, {0, 95, 56}, {0, 92, 76}, {14, 8}, {8, 4}},
    {BAR, HEAD, LAMP, GLOW, {13, 110, 62}, {7, 104, 81}, {7, 8}, {5, 4}, PAIR},
    {ROD, HEAD, WHITE, PLAIN, {5, 96, 86}, {5, 85, 88}, {5, 5}, {1, 1}, PAIR, .sides = 4},
    {ROD, HEAD, WHITE, PLAIN, {9, 96, 74}, {9, 87, 75}, {5, 5}, {1, 1}, PAIR, .sides = 4},
    {BAR, HEAD, WHITE, PLAIN, {10, 113, 58}, {20, 130, 30}, {5, 11}, {1, 2}, PAIR},
    {ROD, CHEST, BLACK, RIBS, {0, 90, 32}, {0, 104, 54}, {20, 20}, {17, 17}, .bends_to = HEAD},
    {BOX, CHEST, TEAM, PANEL, {0, 84, 0}, {0, 90, 42}, {32, 30}, {42, 36}, .belly = 8, .bevel = 6},
    {SLAB, CHEST, WHITE, VENT, {0, 69, 10}, {0, 74, 44}, {18, 10}, {26, 14}},
    {BALL, CHEST, LAMP, GLOW, {0, 80, 39}, {0, 80, 49}, {13, 13}, .sides = 6},
    {BAR, CHEST, DARK, PLAIN, {0, 104, 30}, {0, 130, 12}, {5, 18}, {1, 2}},
    {BAR, CHEST, DARK, PLAIN, {0, 100, 12}, {0, 122, -6}, {5, 16}, {1, 2}},
    {ROD, ROOT, BLACK, RIBS, {0, 79, -14}, {0, 84, 6}, {22, 22}, {25, 25}, .bends_to = CHEST},
    {BOX, ROOT, TEAM, STRIPE, {0, 79, -38}, {0, 80, -10}, {22, 20}, {32, 28}},
    {BAR, ROOT, DARK, PLAIN, {0, 90, -18}, {0, 108, -34}, {5, 14}, {1, 2}},
    {ROD, ROOT, BLACK, RIBS, {0, 79, -34}, {0, 82, -58}, {16, 16}, {12, 12}, .bends_to = TAIL},
    {SLAB, TAIL, TEAM, BAND, {0, 81, -54}, {0, 100, -92}, {15, 16}, {7, 7}, .arch = -5},
    {LEAF, TAIL, LAMP, GLOW, {0, 97, -88}, {0, 120, -112}, {5, 14}},
    {BOX, ARM, TEAM, BAND, {18, 98, 28}, {38, 90, 28}, {24, 16}, {17, 12}, PAIR},
    {SLAB, ARM, DARK, RIBS, {29, 90, 28}, {39, 64, 22}, {10, 11}, {8, 9}, PAIR},
    {BOX, FOREARM, TEAM, PANEL, {39, 64, 16}, {37, 60, 54}, {10, 11}, {16, 15}, PAIR},
    {LEAF, HAND, WHITE, PLAIN, {42, 62, 44}, {47, 36, 92}, {4, 11}, {0}, PAIR, .arch = 11},
    {LEAF, HAND, WHITE, PLAIN, {33, 62, 44}, {30, 38, 90}, {4, 11}, {0}, PAIR, .arch = 11},
    {ROD, THIGH, STEEL, BORE, {12, 76, -20}, {31, 76, -20}, {15, 15}, {0}, PAIR},
    {BOX, THIGH, TEAM, PANEL, {20, 84, -27}, {23, 46, 8}, {16, 30}, {11, 14}, PAIR, .belly = 4},
    {ROD, SHIN, BLACK, BORE, {16, 48, 6}, {30, 48, 6}, {13, 13}, {0}, PAIR},
    {SLAB, SHIN, WHITE, PANEL, {23, 48, 6}, {23, 12, -20}, {11, 15}, {8, 9}, PAIR},
    {SLAB, FOOT, DARK, RIBS, {23, 9, -27}, {23, 6, -2}, {10, 13}, {16, 10}, PAIR},
    {BAR, FOOT, WHITE, PLAIN, {27, 5, -4}, {31, 1, 15}, {6, 8}, {1, 1}, PAIR},
    {BAR, FOOT, WHITE, PLAIN, {19, 5, -4}, {16, 1, 15}, {6, 8}, {1, 1}, PAIR},
};

static const stance ATTACK[] = {
    {0},
    {0.2f, {0, 2, -12}, {-24}, {-26}, {26}, {{-75, 25, 35}, {-75, 25, 35}}, {-10, -10}, .tail = {30}},
    {0.25f, {0, 3, -12}, {-26}, {-28}, {28}, {{-85, 25, 35}, {-85, 25, 35}}, {-10, -10}, .tail = {34}},
    {0.35f, {0, -8, 26}, {2}, {4}, {-14}, {{-55, -20, 0}, {-55, -20, 0}}, {50, 50}, .tail = {14}},
    {0.45f, {0, -14, 24}, {8}, {10}, {-6}, {{-5, -28, 0}, {-5, -28, 0}}, {10, 10}, .tail = {24}},
    {0.7f},
};

static const robot RIG = {
    {[ROOT] = {0, 78, -20},
     [WAIST] = {0, 80, -8},
     [CHEST] = {0, 84, 6},
     [HEAD] = {0, 102, 50},
     [ARM] = {28, 92, 28},
     [FOREARM] = {39, 64, 22},
     [HAND] = {37, 60, 52},
     [THIGH] = {20, 76, -20},
     [SHIN] = {23, 48, 6},
     [FOOT] = {23, 11, -20},
     [TAIL] = {0, 80, -42}},
    .muzzle = {37, 45, 85},
    .muzzle_bone = HAND,
    .gait = {0.4f, 600, 0.3f, .lift = 24, .crouch = 6, .bounce = 4, .sway = 2, .lean = 6, .twist = 7,
             .arm_swing = 20},
    .attack = {PARTS(ATTACK)},
    .death = &FALL_SIDEWAYS,
    .death_seconds = 1,
};

const figure RUNNER = {"runner", {512, 512}, {{PARTS(BODY)}}, 0xe0342c, 0xffe23a, robot_rig, .robot = &RIG};
