// Plants, rocks and ruins.
#include "figure.h"

enum { BARK = 0x96704a, MOSS = 0x5f9438 };

static const part BOULDERS[] = {
    {ROCK, ROOT, TEAM, STONE, {0, -40, 0}, {14, 146, 6}, {180, 160}, .sides = 9},
    {ROCK, ROOT, TEAM, STONE, {58, -24, 44}, {66, 73, 46}, {96, 90}, .sides = 7},
    {ROCK, ROOT, TEAM, STONE, {-62, -18, 40}, {-68, 51, 44}, {74, 80}, .sides = 6},
    {ROCK, ROOT, TEAM, STONE, {-30, -20, -66}, {-34, 62, -62}, {90, 64}, .sides = 6},
};

static const part CACTUS[] = {
    {DRUM,
     ROOT,
     TEAM,
     FLUTES,
     {0, 0, 0},
     {0, 270, 0},
     {46, 46},
     {44, 44},
     .sides = 12,
     .belly = 10,
     .bevel = 13},
    {ROD, ROOT, TEAM, FLUTES, {10, 112, 0}, {72, 140, 0}, {30, 30}, .arch = -10},
    {DRUM, ROOT, TEAM, FLUTES, {66, 124, 0}, {72, 218, 0}, {32, 32}, .belly = 4, .bevel = 9},
    {ROD, ROOT, TEAM, FLUTES, {-10, 76, 0}, {-66, 102, 0}, {28, 28}, .arch = -10},
    {DRUM, ROOT, TEAM, FLUTES, {-60, 86, 0}, {-66, 168, 0}, {30, 30}, .belly = 4, .bevel = 9},
    {ROD, ROOT, 0xff6fa0, CLOTH, {0, 268, 0}, {0, 280, 0}, {6, 6}, {22, 22}, .sides = 5},
    {ROCK, ROOT, 0xc8a070, STONE, {28, -10, 20}, {30, 22, 20}, {42, 36}, .sides = 5},
};

static const part PALM[] = {
    {ROD, ROOT, BARK, RIBS, {0, 0, 0}, {0, 50, 0}, {62, 62}, {40, 40}},
    {ROD, ROOT, BARK, RIBS, {0, 40, 0}, {0, 470, 0}, {42, 42}, {24, 24}, .arch = 20},
    {BALL, ROOT, 0x6a4a28, CLOTH, {0, 432, 20}, {0, 458, 18}, {24, 24}, .sides = 6, .around = 3},
    {LEAF, ROOT, TEAM, VEINS, {0, 466, 0}, {0, 384, 230}, {74, 10}, .around = 7, .arch = 58},
    {LEAF, ROOT, 0x5cb03a, VEINS, {0, 466, 0}, {40, 530, 170}, {60, 8}, .around = 5, .arch = 42},
};

static const part PINE[] = {
    {ROD, ROOT, 0x6a4a34, FLUTES, {0, 0, 0}, {0, 170, 0}, {56, 56}, {34, 34}, .belly = -10},
    {ROD, ROOT, TEAM, SNOWY, {0, 130, 0}, {0, 290, 0}, {290, 290}, {70, 70}, .sides = 12, .belly = -30},
    {ROD, ROOT, TEAM, SNOWY, {0, 240, 0}, {0, 380, 0}, {226, 226}, {50, 50}, .sides = 11, .belly = -26},
    {ROD, ROOT, TEAM, SNOWY, {0, 340, 0}, {0, 460, 0}, {164, 164}, {30, 30}, .sides = 10, .belly = -20},
    {ROD, ROOT, TEAM, SNOWY, {0, 430, 0}, {0, 550, 0}, {104, 104}, {2, 2}, .belly = -12},
};

static const part COLUMN[] = {
    {BOX, ROOT, TEAM, STONE, {0, 0, 0}, {0, 30, 0}, {112, 112}},
    {DRUM, ROOT, TEAM, STONE, {0, 28, 0}, {0, 52, 0}, {102, 102}, {88, 88}, .sides = 12},
    {DRUM, ROOT, TEAM, FLUTES, {0, 50, 0}, {0, 160, 0}, {80, 80}, {77, 77}, .sides = 12, .bevel = 3},
    {DRUM, ROOT, TEAM, FLUTES, {2, 160, 1}, {7, 256, 3}, {77, 77}, {74, 74}, .sides = 12, .bevel = 3},
    {ROD, ROOT, TEAM, STONE, {18, 236, 3}, {26, 292, 6}, {48, 68}, {30, 44}, .sides = 5},
    {ROD, ROOT, TEAM, STONE, {-6, 240, 10}, {-12, 270, 14}, {44, 48}, {26, 34}, .sides = 4},
    {ROCK, ROOT, TEAM, STONE, {56, -10, 44}, {60, 34, 48}, {50, 44}, .sides = 5},
    {ROCK, ROOT, MOSS, STONE, {-34, 8, 34}, {-32, 66, 30}, {56, 56}, .sides = 6},
    {LEAF, ROOT, MOSS, VEINS, {-30, 4, 52}, {-70, 50, 110}, {26, 4}, .around = 3, .arch = 20},
    {LEAF, ROOT, MOSS, VEINS, {-6, 258, 36}, {-14, 150, 43}, {22, 6}},
};

const figure LANDMARKS[] = {
    {"rock", {256, 128}, {{PARTS(BOULDERS)}}, 0xd8d2c8}, {"cactus", {128, 128}, {{PARTS(CACTUS)}}, 0x58a048},
    {"palm", {128, 256}, {{PARTS(PALM)}}, 0x3f9838},     {"pine", {256, 128}, {{PARTS(PINE)}}, 0x2f7250},
    {"column", {256, 128}, {{PARTS(COLUMN)}}, 0xd6ceb4}, {0},
};
