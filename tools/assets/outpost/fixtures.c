// Doors, the exit and the outpost's equipment.
#include "figure.h"
#include "keys.h"

// One face. Its second copy, half way round, is the other.
static const part DOOR[] = {
    {BAR, ROOT, DARK, PLAIN, {0, 0, 0}, {0, 300, 0}, {248, 12}},
    {BOX, ROOT, SILVER, VENT, {55, 38, 6}, {55, 108, 6}, {104, 10}, {0}, PAIR, .around = 2},
    {BOX, ROOT, WHITE, PANEL, {55, 192, 6}, {55, 276, 6}, {104, 10}, {0}, PAIR, .around = 2},
    {BOX, ROOT, TEAM, PANEL, {55, 112, 7}, {55, 188, 7}, {108, 10}, {0}, PAIR, .around = 2},
    {SLAB, ROOT, STEEL, PLAIN, {117, 0, 0}, {117, 300, 0}, {16, 30}, {0}, PAIR},
    {BAR, ROOT, YELLOW, HAZARD, {0, 0, 6}, {0, 32, 6}, {220, 14}, .around = 2},
    {SLAB, ROOT, STEEL, PLAIN, {-110, 290, 0}, {110, 290, 0}, {28, 20}},
    {BAR, ROOT, LAMP, GLOW, {0, 290, -15}, {0, 290, 15}, {120, 7}},
    {ROD, ROOT, BLACK, PLAIN, {0, 150, -13}, {0, 150, 13}, {104, 104}},
};

#define EMBLEM(corners, size, width)                                                               \
    {                                                                                              \
        {                                                                                          \
            RING, ROOT, LAMP, GLOW, {0, 150, -15}, {0, 150, 15}, {size, size}, .sides = (corners), \
                                                                               .wall = (width)     \
        }                                                                                          \
    }

static const part TRIANGLE[] = EMBLEM(3, 88, 20), CIRCLE[] = EMBLEM(16, 74, 11),
                  DIAMOND[] = EMBLEM(4, 84, 15);
static const part LATCH[] = {{BAR, ROOT, LAMP, GLOW, {11, 150, -15}, {11, 150, 15}, {9, 56}, {0}, PAIR}};

static const part CRATE[] = {
    {BOX, ROOT, TEAM, PANEL, {0, 4, 0}, {0, 116, 0}, {110, 110}, .bevel = 4, .label = "N-9", 22},
    {SLAB, ROOT, DARK, PLAIN, {51, 14, 51}, {51, 106, 51}, {16, 16}, .around = 4},
    {SLAB, ROOT, DARK, PLAIN, {-42, 111, 51}, {42, 111, 51}, {16, 16}, .around = 4},
    {SLAB, ROOT, YELLOW, HAZARD, {-42, 9, 51}, {42, 9, 51}, {16, 16}, .around = 4},
    {SLAB, ROOT, SILVER, PLAIN, {49, 100, 49}, {49, 120, 49}, {22, 22}, .around = 4},
    {SLAB, ROOT, SILVER, PLAIN, {49, 0, 49}, {49, 20, 49}, {22, 22}, .around = 4},
};

static const part BARREL[] = {
    {DRUM, ROOT, TEAM, PLAIN, {0, 4, 0}, {0, 114, 0}, {76, 76}, .sides = 12, .bevel = 3, .label = "!", 30},
    {ROD, ROOT, YELLOW, HAZARD, {0, 86, 0}, {0, 100, 0}, {81, 81}, .sides = 12},
    {ROD, ROOT, LAMP, GLOW, {0, 24, 0}, {0, 30, 0}, {78, 78}, .sides = 12},
    {DRUM, ROOT, DARK, PLAIN, {0, 0, 0}, {0, 14, 0}, {84, 84}, .sides = 12},
    {RING, ROOT, DARK, PLAIN, {0, 110, 0}, {0, 120, 0}, {83, 83}, .sides = 12, .wall = 6},
    {ROD, ROOT, SILVER, BORE, {16, 112, 0}, {16, 119, 0}, {16, 16}, .sides = 6},
};

static const part BEACON[] = {
    {DRUM, ROOT, STEEL, PANEL, {0, 0, 0}, {0, 8, 0}, {230, 230}, {214, 214}, .sides = 16},
    {RING, ROOT, LAMP, GLOW, {0, 6, 0}, {0, 10, 0}, {160, 160}, .sides = 16, .wall = 12},
    {ROD, ROOT, LAMP, GLOW, {0, 6, 0}, {0, 10, 0}, {60, 60}, .sides = 6},
    {BOX, ROOT, WHITE, PANEL, {102, 0, 0}, {104, 220, 0}, {26, 56}, {20, 34}, PAIR},
    {BOX, ROOT, WHITE, BAND, {106, 210, 0}, {56, 292, 0}, {22, 38}, {0}, PAIR},
    {BAR, ROOT, LAMP, GLOW, {90, 40, 0}, {94, 200, 0}, {6, 14}, {0}, PAIR},
    {BOX, ROOT, TEAM, PLAIN, {0, 272, 0}, {0, 320, 0}, {140, 42}, .bevel = 5, .label = "EXIT", 26},
    {BALL, MOVER, LAMP, GLOW, {0, 205, 0}, {0, 262, 0}, {36, 36}, .sides = 4},
    {BAR, MOVER, LAMP, GLOW, {-14, 232, 42}, {14, 232, 42}, {4, 9}, .around = 4},
};

static const part LAMP_POST[] = {
    {DRUM, ROOT, DARK, VENT, {0, 0, 0}, {0, 60, 0}, {42, 42}, {26, 26}},
    {ROD, ROOT, YELLOW, HAZARD, {0, 60, 0}, {0, 90, 0}, {21, 21}},
    {ROD, ROOT, WHITE, PANEL, {0, 90, 0}, {0, 340, 0}, {18, 18}, {12, 12}},
    {ROD, ROOT, DARK, PLAIN, {0, 326, 0}, {0, 346, 0}, {12, 12}, {32, 32}},
    {ROD, ROOT, LAMP, GLOW, {0, 346, 0}, {0, 384, 0}, {28, 28}, {42, 42}},
    {BAR, ROOT, DARK, PLAIN, {0, 344, 15}, {0, 386, 23}, {4, 4}, .around = 4},
    {DRUM, ROOT, TEAM, PLAIN, {0, 384, 0}, {0, 400, 0}, {84, 84}, {34, 34}},
};

static const part MAST[] = {
    {BOX, ROOT, STEEL, VENT, {0, 0, 0}, {0, 70, 0}, {124, 124}, {108, 108}},
    {BAR, ROOT, TEAM, BAND, {44, 66, 44}, {14, 640, 14}, {11, 11}, {8, 8}, .around = 4},
    {BAR, ROOT, WHITE, PLAIN, {-43, 76, 43}, {35, 240, 35}, {5, 5}, .around = 4},
    {BAR, ROOT, WHITE, PLAIN, {35, 240, 35}, {-27, 390, 27}, {5, 5}, .around = 4},
    {BAR, ROOT, WHITE, PLAIN, {-27, 390, 27}, {20, 520, 20}, {5, 5}, .around = 4},
    {DRUM, ROOT, DARK, PLAIN, {0, 626, 0}, {0, 646, 0}, {70, 70}, {110, 110}},
    {SLAB, ROOT, WHITE, PANEL, {0, 610, 54}, {0, 720, 54}, {28, 12}, .around = 3},
    {ROD, ROOT, WHITE, BORE, {0, 520, 20}, {0, 524, 50}, {30, 30}, {84, 84}, .sides = 10},
    {ROD, ROOT, TEAM, BAND, {0, 646, 0}, {0, 876, 0}, {16, 16}, {6, 6}, .sides = 6},
    {BAR, ROOT, SILVER, PLAIN, {-44, 800, 0}, {44, 800, 0}, {4, 4}},
    {BALL, ROOT, LAMP, GLOW, {0, 872, 0}, {0, 900, 0}, {26, 26}, .sides = 6},
};

static const part DISH[] = {
    {DRUM, ROOT, STEEL, VENT, {0, 0, 0}, {0, 70, 0}, {160, 160}, {136, 136}},
    {DRUM, ROOT, WHITE, PANEL, {0, 66, 0}, {0, 210, 0}, {104, 104}, {66, 66}},
    {ROD, MOVER, YELLOW, HAZARD, {0, 208, 0}, {0, 230, 0}, {80, 80}},
    {BOX, MOVER, TEAM, PANEL, {0, 228, -10}, {0, 316, -14}, {64, 70}, {52, 56}},
    {RING, MOVER, WHITE, PANEL, {0, 305, 0}, {0, 335, 52}, {90, 90}, {280, 280}, .sides = 16, .wall = 12},
    {RING, MOVER, TEAM, PLAIN, {0, 333, 48}, {0, 339, 58}, {286, 286}, .sides = 16, .wall = 14},
    {ROD, MOVER, DARK, PLAIN, {0, 300, -9}, {0, 310, 9}, {92, 92}},
    {ROD, MOVER, SILVER, RIBS, {0, 308, 5}, {0, 380, 130}, {26, 26}, {8, 8}, .sides = 6},
    {BALL, MOVER, LAMP, GLOW, {0, 376, 123}, {0, 388, 144}, {22, 22}, .sides = 6},
};

static const part CONTAINER[] = {
    {BOX, ROOT, WHITE, FLUTES, {0, 8, 0}, {0, 234, 0}, {228, 228}, .bevel = 3, .label = "NF 09", 36},
    {SLAB, ROOT, SILVER, PLAIN, {110, 0, 110}, {110, 240, 110}, {20, 20}, .around = 4},
    {SLAB, ROOT, SILVER, PLAIN, {-102, 230, 110}, {102, 230, 110}, {17, 18}, .around = 4},
    {SLAB, ROOT, STEEL, PLAIN, {-102, 11, 110}, {102, 11, 110}, {17, 22}, .around = 4},
    {BAR, ROOT, STEEL, PLAIN, {88, 20, 116}, {88, 222, 116}, {5, 5}, {0}, PAIR},
};

static const part TANK[] = {
    {DRUM, ROOT, WHITE, PANEL, {0, 50, 0}, {0, 300, 0}, {210, 210}, .sides = 16, .bevel = 8},
    {ROD, ROOT, TEAM, PLAIN, {0, 190, 0}, {0, 250, 0}, {215, 215}, .sides = 16, .label = "H2", 36},
    {ROD, ROOT, SILVER, FLUTES, {0, 298, 0}, {0, 340, 0}, {196, 196}, {60, 60}, .sides = 16, .belly = 44},
    {DRUM, ROOT, DARK, BORE, {0, 336, 0}, {0, 360, 0}, {60, 60}},
    {ROD, ROOT, DARK, VENT, {0, 0, 0}, {0, 54, 0}, {170, 170}, .sides = 12},
    {SLAB, ROOT, YELLOW, HAZARD, {74, 0, 74}, {72, 110, 72}, {30, 30}, {18, 18}, .around = 4},
    {ROD, ROOT, STEEL, BAND, {42, 0, 104}, {42, 310, 104}, {14, 14}, .sides = 6},
    {BAR, ROOT, LAMP, GLOW, {0, 90, 104}, {0, 160, 104}, {10, 8}, .around = 2},
};

static const part PYLON[] = {
    {DRUM, ROOT, DARK, VENT, {0, 0, 0}, {0, 90, 0}, {160, 160}, {112, 112}},
    {ROD, ROOT, YELLOW, HAZARD, {0, 88, 0}, {0, 108, 0}, {104, 104}},
    {ROD, ROOT, LAMP, GLOW, {0, 106, 0}, {0, 400, 0}, {46, 46}, {34, 34}},
    {BOX, ROOT, SILVER, PANEL, {0, 60, 58}, {0, 350, 40}, {40, 30}, {24, 18}, .around = 3},
    {BAR, ROOT, TEAM, PLAIN, {0, 340, 40}, {0, 500, 62}, {24, 20}, {4, 4}, .around = 3},
    {ROD, ROOT, DARK, PLAIN, {0, 180, 0}, {0, 194, 0}, {92, 92}},
    {ROD, ROOT, DARK, PLAIN, {0, 260, 0}, {0, 274, 0}, {84, 84}},
    {ROD, ROOT, DARK, RIBS, {0, 340, 0}, {0, 404, 0}, {76, 76}, {44, 44}},
    {BALL, ROOT, LAMP, GLOW, {0, 416, 0}, {0, 476, 0}, {58, 58}},
};

static void spin_rig(nf_builder *builder, const figure *f, const nf_model_mesh *mesh) {
    enum { KEYS = 4 };
    (void)mesh;
    nf_builder_add_bone(builder, "base", NF_MODEL_NONE, (nf_vec3){0});
    nf_builder_add_bone(builder, "top", ROOT, (nf_vec3){0});
    nf_builder_add_clip(builder, "idle");
    for (uint32_t i = 0; i <= KEYS; i++)
        nf_builder_key_turn(builder, MOVER, f->spin_seconds * (float)i / KEYS,
                            turn_degrees((nf_vec3){0, 360 * (float)i / KEYS, 0}));
}

const figure FIXTURES[] = {
    {"door", {1024, 512}, {{PARTS(DOOR)}, {PARTS(LATCH)}}, 0x66788c, 0x58f0c8},
    {"door_red", {1024, 512}, {{PARTS(DOOR)}, {PARTS(TRIANGLE)}}, RED, KEY_RED},
    {"door_blue", {1024, 512}, {{PARTS(DOOR)}, {PARTS(CIRCLE)}}, 0x2f6fd8, KEY_BLUE},
    {"door_gold", {1024, 512}, {{PARTS(DOOR)}, {PARTS(DIAMOND)}}, 0xe8a820, KEY_GOLD},
    {"crate", {512, 512}, {{PARTS(CRATE)}}, 0x3f8f9a},
    {"barrel", {256, 256}, {{PARTS(BARREL)}}, RED, 0xffa020},
    {"beacon", {256, 256}, {{PARTS(BEACON)}}, 0x1f8a4a, 0x3cff7a, spin_rig, {0, 232, 0}, .spin_seconds = 2},
    {"lamp", {128, 128}, {{PARTS(LAMP_POST)}}, 0x3f6fa6, 0xffdc8c, .light = {0, 365, 0}},
    {"mast", {128, 256}, {{PARTS(MAST)}}, RED, 0xff3428, .light = {0, 886, 0}},
    {"dish", {256, 256}, {{PARTS(DISH)}}, 0xf08426, 0xff3428, spin_rig, .spin_seconds = 8},
    {"container", {512, 512}, {{PARTS(CONTAINER)}}},
    {"tank", {512, 256}, {{PARTS(TANK)}}, 0xe8702a, 0x4ae4ff},
    {"pylon", {256, 256}, {{PARTS(PYLON)}}, 0x6a58c8, 0x30e8ff, .light = {0, 446, 0}},
    {0},
};
