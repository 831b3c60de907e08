// The weapons, in millimetres from the top of the grip: in the hand, and lying about.
#include "figure.h"

enum { GLOVE = 0xa8794c, SLEEVE = 0x3f6fa6, CYAN = 0x22b8d8, ORANGE = 0xf08426, GREEN = 0x56b23c };

static const part RIGHT_HAND[] = {
    {BOX, ROOT, GLOVE, CLOTH, {22, -62, -78}, {26, -52, 8}, {52, 72}, {34, 88}, .bevel = 12},
    {BOX, ROOT, SILVER, PANEL, {46, -56, -62}, {44, -50, -2}, {12, 50}, {12, 62}},
    {BOX, ROOT, GLOVE, CLOTH, {6, -48, -74}, {-25, -18, -26}, {40, 46}, {25, 27}, .bevel = 9},
    {BOX, ROOT, GLOVE, CLOTH, {-26, -18, -34}, {-29, -12, 24}, {23, 25}, {18, 19}, .bevel = 6},
    {BAR, ROOT, SILVER, PLAIN, {-35, -10, -26}, {-36, -6, 0}, {10, 13}},
    {BOX, ROOT, GLOVE, CLOTH, {30, -18, 0}, {8, -18, 58}, {20, 21}, .bevel = 6},
    {BOX, ROOT, GLOVE, CLOTH, {38, -44, 10}, {-28, -44, 8}, {50, 22}, {42, 20}, .bevel = 7},
    {BOX, ROOT, GLOVE, CLOTH, {38, -66, 4}, {-27, -66, 2}, {50, 22}, {42, 20}, .bevel = 7},
    {BOX, ROOT, GLOVE, CLOTH, {36, -87, -2}, {-25, -87, -4}, {46, 20}, {38, 18}, .bevel = 7},
    {DRUM, ROOT, WHITE, BAND, {24, -64, -72}, {50, -90, -150}, {66, 76}, {80, 88}, .sides = 10},
    {BAR, ROOT, LAMP, GLOW, {22, -36, -100}, {32, -44, -132}, {16, 10}},
    {ROD, ROOT, SLEEVE, RIBS, {48, -88, -144}, {120, -170, -330}, {72, 80}, {96, 100}},
};

// Cups a fore-end about 60 wide, whose middle is the origin.
static const part LEFT_HAND[] = {
    {BOX, ROOT, GLOVE, CLOTH, {-56, -72, -44}, {-12, -36, 8}, {66, 52}, {88, 44}, .bevel = 13},
    {BOX, ROOT, GLOVE, CLOTH, {-50, -48, -26}, {-44, 2, 0}, {34, 40}, {24, 26}, .bevel = 8},
    {BOX, ROOT, GLOVE, CLOTH, {-45, -2, -8}, {-37, 16, 46}, {23, 25}, {18, 19}, .bevel = 6},
    {BAR, ROOT, SILVER, PLAIN, {-53, 7, -2}, {-50, 15, 22}, {10, 14}},
    {BOX, ROOT, SILVER, PANEL, {-72, -54, -46}, {-52, -30, -26}, {40, 14}},
    {BOX, ROOT, GLOVE, CLOTH, {16, -44, 36}, {42, 16, 42}, {24, 22}, {19, 19}, .bevel = 6},
    {BOX, ROOT, GLOVE, CLOTH, {16, -44, 13}, {43, 20, 19}, {24, 22}, {19, 19}, .bevel = 6},
    {BOX, ROOT, GLOVE, CLOTH, {16, -44, -10}, {42, 16, -4}, {24, 22}, {19, 19}, .bevel = 6},
    {DRUM, ROOT, WHITE, BAND, {-54, -70, -42}, {-104, -116, -108}, {68, 66}, {84, 82}, .sides = 10},
    {BAR, ROOT, LAMP, GLOW, {-80, -55, -76}, {-98, -68, -100}, {16, 10}},
    {ROD, ROOT, SLEEVE, RIBS, {-100, -112, -102}, {-230, -270, -290}, {74, 74}, {104, 104}},
};

static const part GRIP[] = {
    {BOX, ROOT, BLACK, RIBS, {0, 4, -6}, {0, -112, -32}, {32, 48}},
    {RING, ROOT, DARK, PLAIN, {-6, -12, 46}, {6, -12, 46}, {66, 50}, .wall = 5},
};

static const part PISTOL[] = {
    {BOX, ROOT, DARK, PANEL, {0, 10, -52}, {0, 10, 172}, {36, 28}},
    {BOX, MOVER, WHITE, PANEL, {0, 40, 0}, {0, 40, 176}, {42, 40}, {38, 36}},
    {BOX, MOVER, TEAM, VENT, {0, 40, -50}, {0, 40, 6}, {45, 43}},
    {SLAB, MOVER, TEAM, PLAIN, {0, 59, 4}, {0, 57, 150}, {14, 7}},
    {BAR, MOVER, BLACK, PLAIN, {10, 60, -38}, {10, 70, -38}, {9, 14}, {7, 8}, PAIR},
    {BAR, MOVER, LAMP, GLOW, {10, 66, -46}, {10, 66, -40}, {4, 4}, {0}, PAIR},
    {BAR, MOVER, LAMP, GLOW, {0, 56, 160}, {0, 70, 162}, {5, 14}, {4, 6}},
    {BAR, MOVER, LAMP, GLOW, {0, 40, 40}, {0, 40, 130}, {44, 6}, {42, 6}},
    {SLAB, MOVER, BLACK, PLAIN, {0, 38, -54}, {0, 38, -46}, {22, 22}},
    {ROD, ROOT, SILVER, PLAIN, {0, 40, 100}, {0, 40, 190}, {20, 20}},
    {BOX, ROOT, DARK, BORE, {0, 34, 178}, {0, 34, 212}, {40, 52}, {36, 42}},
    {DRUM, ROOT, TEAM, RIBS, {0, -10, 96}, {0, -10, 170}, {24, 24}},
};

static const part SHOTGUN[] = {
    {BOX, ROOT, TEAM, PANEL, {0, 34, -30}, {0, 36, 190}, {62, 78}, {68, 84}, .label = "12", 30},
    {BOX, ROOT, DARK, RIBS, {0, 6, -170}, {0, 30, -24}, {42, 84}, {50, 56}},
    {SLAB, ROOT, DARK, VENT, {0, 76, 0}, {0, 80, 180}, {32, 12}},
    {RING, ROOT, BLACK, PLAIN, {0, 92, 14}, {0, 92, 24}, {28, 28}, .wall = 5},
    {ROD, ROOT, STEEL, PLAIN, {17, 54, 186}, {17, 54, 540}, {34, 34}, {0}, PAIR, .sides = 10},
    {BOX, ROOT, WHITE, VENT, {0, 68, 196}, {0, 66, 420}, {74, 30}, {70, 24}},
    {BOX, ROOT, DARK, PLAIN, {0, 46, 490}, {0, 46, 530}, {80, 66}},
    {ROD, ROOT, BLACK, BORE, {19, 54, 526}, {19, 54, 566}, {38, 38}, {0}, PAIR},
    {BAR, ROOT, LAMP, GLOW, {0, 76, 510}, {0, 96, 514}, {7, 20}, {5, 8}},
    {ROD, ROOT, SILVER, PLAIN, {0, 14, 186}, {0, 14, 500}, {28, 28}},
    {BOX, MOVER, TEAM, RIBS, {0, 10, 290}, {0, 10, 440}, {66, 56}},
    {BAR, ROOT, LAMP, GLOW, {0, 48, -33}, {0, 48, -20}, {30, 8}},
    {ROD, ROOT, RED, BAND, {-38, 14, 6}, {-38, 58, 6}, {17, 17}},
    {ROD, ROOT, RED, BAND, {-38, 14, 26}, {-38, 58, 26}, {17, 17}},
};

static const part RIFLE[] = {
    {BOX, ROOT, TEAM, PANEL, {0, 44, -40}, {0, 46, 230}, {66, 84}, {82, 96}, .label = "R3", 30},
    {BOX, ROOT, DARK, RIBS, {0, 16, -180}, {0, 38, -34}, {44, 86}, {52, 60}},
    {SLAB, ROOT, WHITE, VENT, {0, 88, 30}, {0, 94, 220}, {44, 16}},
    {BOX, ROOT, BLACK, PLAIN, {0, 94, 10}, {0, 98, 46}, {48, 36}, {40, 28}},
    {BAR, ROOT, LAMP, GLOW, {0, 97, 7}, {0, 98, 14}, {30, 18}},
    {DRUM, ROOT, DARK, FLUTES, {-50, -26, 140}, {44, -26, 140}, {104, 104}, .sides = 12, .bevel = 9},
    {ROD, ROOT, LAMP, GLOW, {-53, -26, 140}, {47, -26, 140}, {34, 34}},
    {DRUM, ROOT, WHITE, VENT, {0, 50, 226}, {0, 50, 330}, {98, 98}, {88, 88}, .sides = 12, .bevel = 8},
    {BOX, ROOT, DARK, RIBS, {0, -6, 220}, {0, -4, 380}, {58, 42}},
    {ROD, ROOT, LAMP, GLOW, {0, 50, 326}, {0, 50, 520}, {20, 20}, .sides = 6},
    {ROD, MOVER, SILVER, BORE, {0, 74, 326}, {0, 74, 580}, {24, 24}, .around = 3},
    {ROD, MOVER, BLACK, BORE, {0, 74, 548}, {0, 74, 590}, {31, 31}, .around = 3},
    {DRUM, MOVER, TEAM, PLAIN, {0, 50, 500}, {0, 50, 530}, {86, 86}, .sides = 9},
    {DRUM, MOVER, DARK, PLAIN, {0, 50, 410}, {0, 50, 428}, {82, 82}, .sides = 9},
};

static const part LAUNCHER[] = {
    {BOX, ROOT, TEAM, PANEL, {0, 50, -90}, {0, 54, 80}, {70, 86}, {96, 116}, .label = "RL", 32},
    {DRUM, ROOT, DARK, VENT, {0, 50, -130}, {0, 50, -86}, {74, 74}, {60, 60}},
    {BAR, ROOT, LAMP, GLOW, {0, 95, -50}, {0, 105, 30}, {12, 8}},
    {DRUM, MOVER, SILVER, BAND, {0, 92, 86}, {0, 92, 240}, {66, 66}, .around = 5, .bevel = 6},
    {ROD, MOVER, LAMP, GLOW, {0, 96, 82}, {0, 96, 90}, {26, 26}, .around = 5},
    {ROD, MOVER, BLACK, PLAIN, {0, 44, 100}, {0, 44, 226}, {128, 128}, .sides = 10},
    {SLAB, ROOT, DARK, PLAIN, {0, 132, 56}, {0, 132, 270}, {30, 14}},
    {BAR, ROOT, DARK, PLAIN, {0, 100, 62}, {0, 134, 66}, {26, 30}, {26, 20}},
    {RING, ROOT, BLACK, PLAIN, {0, 156, 236}, {0, 156, 246}, {40, 40}, .wall = 5},
    {BOX, ROOT, TEAM, PANEL, {0, 62, 244}, {0, 74, 430}, {112, 146}, {98, 112}},
    {ROD, ROOT, DARK, RIBS, {0, 84, 426}, {0, 84, 520}, {84, 84}, .sides = 12},
    {RING, ROOT, YELLOW, HAZARD, {0, 84, 500}, {0, 84, 570}, {96, 96}, {116, 116}, .sides = 12, .wall = 12},
    {BOX, ROOT, DARK, RIBS, {0, -16, 260}, {0, -4, 420}, {60, 50}},
};

// A moment of a shot: the share of the recoil, and how far the mover has slid and spun.
typedef struct {
    float seconds, kick, slide, degrees;
} shot_key;

static const shot_key PISTOL_SHOT[] = {{0},           {0.035f, 1, -44}, {0.08f, 0.85f, -40},
                                       {0.14f, 0.3f}, {0.22f, -0.06f},  {0.3f}};
static const shot_key SHOTGUN_SHOT[] = {
    {0},   {0.05f, 1}, {0.14f, 0.8f}, {0.3f, 0.15f}, {0.45f, 0.45f, -95}, {0.53f, 0.42f, -95}, {0.68f, -0.1f},
    {0.8f}};
static const shot_key RIFLE_SHOT[] = {{0}, {0.025f, 1, 0, 30}, {0.1f, 0, 0, 120}};
static const shot_key LAUNCHER_SHOT[] = {{0},
                                         {0.06f, 1},
                                         {0.18f, 0.75f},
                                         {0.34f, 0.2f},
                                         {0.56f, -0.08f, 0, 78},
                                         {0.64f, 0, 0, 72},
                                         {0.8f, 0, 0, 72}};

typedef struct weapon {
    nf_vec3 muzzle;
    float kick_metres, kick_degrees;
    const shot_key *keys;
    size_t key_count;
} weapon;

static const weapon PISTOL_ACTION = {{0, 40, 212}, 0.035f, 15, PARTS(PISTOL_SHOT)};
static const weapon SHOTGUN_ACTION = {{0, 54, 566}, 0.075f, 12, PARTS(SHOTGUN_SHOT)};
static const weapon RIFLE_ACTION = {{0, 50, 590}, 0.02f, 1.2f, PARTS(RIFLE_SHOT)};
static const weapon LAUNCHER_ACTION = {{0, 84, 570}, 0.09f, 8, PARTS(LAUNCHER_SHOT)};

static void weapon_rig(nf_builder *builder, const figure *f, const nf_model_mesh *mesh) {
    enum { IDLE_KEYS = 16, IDLE_SECONDS = 2 };
    (void)mesh;
    const weapon *w = f->weapon;
    nf_builder_add_frame(builder, "grip", NF_MODEL_NONE, figure_placement(f));
    nf_builder_add_frame(builder, "action", ROOT, nf_mat4_translation(nf_vec3_scale(f->hub, f->unit)));
    nf_builder_add_frame(builder, "muzzle", ROOT, nf_mat4_translation(nf_vec3_scale(w->muzzle, f->unit)));
    nf_builder_add_clip(builder, "idle");
    for (uint32_t i = 0; i <= IDLE_KEYS; i++) {
        float t = (float)i / IDLE_KEYS, rise = nf_sinf(2 * NF_PIF * t), drift = 1 - nf_cosf(2 * NF_PIF * t);
        nf_builder_key_move(builder, ROOT, t * IDLE_SECONDS, (nf_vec3){0.001f * drift, 0.002f * rise, 0});
        nf_builder_key_turn(builder, ROOT, t * IDLE_SECONDS,
                            turn_degrees((nf_vec3){0.2f * drift, 0, 0.4f * rise}));
    }
    nf_builder_add_clip(builder, "fire");
    for (const shot_key *key = w->keys; key < w->keys + w->key_count; key++) {
        float pitch = -key->kick * w->kick_degrees;
        nf_builder_key_move(builder, ROOT, key->seconds, (nf_vec3){0, 0, -key->kick * w->kick_metres});
        nf_builder_key_turn(builder, ROOT, key->seconds, turn_degrees((nf_vec3){pitch, 0, 0.3f * pitch}));
        nf_builder_key_move(builder, MOVER, key->seconds, (nf_vec3){0, 0, key->slide * f->unit});
        nf_builder_key_turn(builder, MOVER, key->seconds, turn_degrees((nf_vec3){0, 0, key->degrees}));
    }
}

#define HELD(action) weapon_rig, .unit = 0.001f, .hub_along_z = true, .floats = true, .weapon = &(action)
#define LYING(metres) .unit = (metres), .hub_along_z = true, .floats = true

const figure WEAPONS[] = {
    {"pistol",
     {512, 512},
     {{PARTS(PISTOL)}, {PARTS(GRIP)}, {PARTS(RIGHT_HAND)}},
     CYAN,
     0x4af0ff,
     HELD(PISTOL_ACTION),
     .place = {0.17f, -0.155f, 0.44f},
     .turn = {-2, -5, 0}},
    {"shotgun",
     {512, 512},
     {{PARTS(SHOTGUN)}, {PARTS(GRIP)}, {PARTS(RIGHT_HAND)}, {PARTS(LEFT_HAND), {0, 10, 360}, MOVER}},
     ORANGE,
     0xffd040,
     HELD(SHOTGUN_ACTION),
     .place = {0.2f, -0.215f, 0.4f},
     .turn = {-3, -5, 0}},
    {"rifle",
     {512, 512},
     {{PARTS(RIFLE)}, {PARTS(GRIP)}, {PARTS(RIGHT_HAND)}, {PARTS(LEFT_HAND), {-2, -12, 320}}},
     GREEN,
     0xa4ff48,
     HELD(RIFLE_ACTION),
     .hub = {0, 50, 0},
     .place = {0.21f, -0.225f, 0.42f},
     .turn = {-3, -5, 0}},
    {"launcher",
     {512, 512},
     {{PARTS(LAUNCHER)}, {PARTS(GRIP)}, {PARTS(RIGHT_HAND)}, {PARTS(LEFT_HAND), {-8, -22, 350}}},
     RED,
     0xffa830,
     HELD(LAUNCHER_ACTION),
     .hub = {0, 44, 0},
     .place = {0.24f, -0.26f, 0.47f},
     .turn = {-3, -5, 0}},
    {"pistol_pickup",
     {256, 128},
     {{PARTS(PISTOL)}, {PARTS(GRIP)}},
     CYAN,
     0x4af0ff,
     LYING(0.002f),
     .place = {0, 0.24f, -0.16f}},
    {"shotgun_pickup",
     {256, 128},
     {{PARTS(SHOTGUN)}, {PARTS(GRIP)}},
     ORANGE,
     0xffd040,
     LYING(0.0015f),
     .place = {0, 0.18f, -0.3f}},
    {"rifle_pickup",
     {256, 128},
     {{PARTS(RIFLE)}, {PARTS(GRIP)}},
     GREEN,
     0xa4ff48,
     LYING(0.0015f),
     .hub = {0, 50, 0},
     .place = {0, 0.18f, -0.3f}},
    {"launcher_pickup",
     {256, 128},
     {{PARTS(LAUNCHER)}, {PARTS(GRIP)}},
     RED,
     0xffa830,
     LYING(0.0015f),
     .hub = {0, 44, 0},
     .place = {0, 0.18f, -0.33f}},
    {0},
};
