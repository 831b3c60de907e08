// What the player picks up, and the rocket.
#include "figure.h"
#include "keys.h"

static const part HEALTH[] = {
    {BOX, ROOT, WHITE, PANEL, {0, 0, 0}, {0, 42, 0}, {54, 24}, .bevel = 4},
    {BAR, ROOT, LAMP, GLOW, {0, 21, -14}, {0, 21, 14}, {28, 9}},
    {BAR, ROOT, LAMP, GLOW, {0, 21, -13.5f}, {0, 21, 13.5f}, {9, 28}},
    {BOX, ROOT, TEAM, RIBS, {21, 21, 0}, {30, 21, 0}, {28, 45}, {0}, PAIR},
    {SLAB, ROOT, DARK, PLAIN, {-13, 41, 0}, {13, 41, 0}, {6, 4}, .arch = 8},
};

static const part ARMOUR[] = {
    {BOX, ROOT, TEAM, PANEL, {0, 12, 0}, {0, 54, 0}, {32, 20}, {50, 26}, .belly = 5, .bevel = 5},
    {BOX, ROOT, DARK, RIBS, {0, 0, 0}, {0, 14, 0}, {34, 22}, {30, 18}},
    {BOX, ROOT, WHITE, BAND, {17, 55, 0}, {37, 46, 0}, {28, 14}, {22, 11}, PAIR, .belly = 3},
    {RING, ROOT, DARK, PLAIN, {0, 52, 0}, {0, 61, 0}, {26, 22}, .wall = 4},
    {ROD, ROOT, LAMP, GLOW, {0, 36, -16}, {0, 36, 16}, {16, 18}, .sides = 6},
};

static const part AMMO_BOX[] = {
    {BOX, ROOT, TEAM, PANEL, {0, 0, 0}, {0, 22, 0}, {48, 26}},
    {SLAB, ROOT, DARK, PLAIN, {0, 19, 0}, {0, 24, 0}, {51, 29}, .bevel = 3},
    {BAR, ROOT, LAMP, GLOW, {0, 10, -14}, {0, 10, 14}, {24, 5}},
};

static const part BULLETS[] = {
    {ROD, ROOT, BRASS, PLAIN, {5, 22, 0}, {5, 40, 0}, {9, 9}, {0}, PAIR, .sides = 6},
    {ROD, ROOT, BRASS, PLAIN, {16, 22, 0}, {16, 40, 0}, {9, 9}, {0}, PAIR, .sides = 6},
    {ROD, ROOT, 0xd2743c, PLAIN, {5, 40, 0}, {5, 52, 0}, {8, 8}, {1, 1}, PAIR, .sides = 6, .belly = 2},
    {ROD, ROOT, 0xd2743c, PLAIN, {16, 40, 0}, {16, 52, 0}, {8, 8}, {1, 1}, PAIR, .sides = 6, .belly = 2},
};

static const part SHELLS[] = {
    {ROD, ROOT, RED, FLUTES, {0, 22, 0}, {0, 42, 0}, {13, 13}},
    {ROD, ROOT, RED, FLUTES, {15, 22, 0}, {15, 42, 0}, {13, 13}, {0}, PAIR},
    {ROD, ROOT, BRASS, PLAIN, {0, 42, 0}, {0, 48, 0}, {14, 14}},
    {ROD, ROOT, BRASS, PLAIN, {15, 42, 0}, {15, 48, 0}, {14, 14}, {0}, PAIR},
};

static const part ROCKETS[] = {
    {DRUM, ROOT, YELLOW, HAZARD, {0, 0, 0}, {0, 12, 0}, {48, 48}, .sides = 9},
    {ROD, ROOT, WHITE, PANEL, {0, 10, 12}, {0, 48, 12}, {15, 15}, .around = 3},
    {ROD, ROOT, TEAM, PLAIN, {0, 48, 12}, {0, 68, 12}, {16, 16}, {1, 1}, .around = 3, .belly = 5},
    {BAR, ROOT, TEAM, PLAIN, {0, 12, 21}, {0, 32, 18}, {2, 10}, {2, 2}, .around = 3},
    {ROD, ROOT, LAMP, GLOW, {0, 42, 12}, {0, 45, 12}, {16, 16}, .around = 3},
};

static const part ROCKET[] = {
    {ROD, ROOT, WHITE, PANEL, {0, 0, -19}, {0, 0, 11}, {10, 10}},
    {ROD, ROOT, TEAM, PLAIN, {0, 0, 11}, {0, 0, 25}, {11, 11}, {1, 1}, .belly = 3},
    {BAR, ROOT, TEAM, PLAIN, {0, 8, -21}, {0, 5, -5}, {1, 9}, {1, 1}, .around = 4},
    {ROD, ROOT, LAMP, GLOW, {0, 0, -25}, {0, 0, -19}, {4, 4}, {9, 9}},
};

static const part KEY_STEM[] = {
    {SLAB, ROOT, SILVER, PLAIN, {0, 0, 0}, {0, 36, 0}, {7, 6}},
    {BAR, ROOT, TEAM, PLAIN, {2, 4, 0}, {14, 4, 0}, {4, 6}},
    {BAR, ROOT, TEAM, PLAIN, {2, 14, 0}, {11, 14, 0}, {4, 5}},
    {BOX, ROOT, TEAM, PLAIN, {0, 24, 0}, {0, 31, 0}, {14, 10}},
};

#define KEY_BOW(corners, y, size)                                                                        \
    {                                                                                                    \
        {RING, ROOT, TEAM, PLAIN, {0, y, -4}, {0, y, 4}, {size, size}, .sides = (corners), .wall = 8}, { \
            ROD, ROOT, LAMP, GLOW, {0, y, -2}, {0, y, 2}, {(size)-12, (size)-12}, .sides = (corners)     \
        }                                                                                                \
    }

static const part TRIANGLE_BOW[] = KEY_BOW(3, 42, 48), ROUND_BOW[] = KEY_BOW(14, 48, 36),
                  DIAMOND_BOW[] = KEY_BOW(4, 48, 42);

const figure PICKUPS[] = {
    {"health", {256, 128}, {{PARTS(HEALTH)}}, 0x2fae56, 0x1fdc58, .floats = true},
    {"armour", {256, 128}, {{PARTS(ARMOUR)}}, 0x3478dc, 0x4ae4ff, .floats = true},
    {"bullets", {256, 128}, {{PARTS(AMMO_BOX)}, {PARTS(BULLETS)}}, 0x5c9a3c, 0xa4ff48, .floats = true},
    {"shells", {256, 128}, {{PARTS(AMMO_BOX)}, {PARTS(SHELLS)}}, 0xf08426, 0xffd040, .floats = true},
    {"rockets", {256, 128}, {{PARTS(ROCKETS)}}, RED, 0xffa830, .floats = true},
    {"rocket", {64, 64}, {{PARTS(ROCKET)}}, RED, 0xffa830, .hub_along_z = true, .floats = true},
    {"key_red", {128, 64}, {{PARTS(KEY_STEM)}, {PARTS(TRIANGLE_BOW)}}, KEY_RED, KEY_RED, .floats = true},
    {"key_blue", {128, 64}, {{PARTS(KEY_STEM)}, {PARTS(ROUND_BOW)}}, KEY_BLUE, KEY_BLUE, .floats = true},
    {"key_gold", {128, 64}, {{PARTS(KEY_STEM)}, {PARTS(DIAMOND_BOW)}}, KEY_GOLD, KEY_GOLD, .floats = true},
    {0},
};
