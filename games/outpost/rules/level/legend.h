// What the symbols of a level's map stand for.
#ifndef OUTPOST_LEGEND_H
#define OUTPOST_LEGEND_H

#include "rules/level/kinds.h"

enum { OP_SYMBOLS = 128, OP_WALL_LOOKS = 3 };

typedef enum {
    OP_UNUSED,
    OP_FLOOR, // `kind` is an op_surface.
    OP_WALL,  // Which of the theme's walls.
    OP_DOOR,  // An op_key.
    OP_SECRET,
    OP_AMBUSH,
    OP_PROP,   // An op_prop_kind.
    OP_PICKUP, // An op_pickup_kind.
    OP_ENEMY,  // An op_enemy_kind.
    OP_START,
    OP_EXIT,
} op_role;

typedef struct {
    op_role role;
    uint32_t kind;
    float height; // Of a floor or a wall.
} op_meaning;

typedef struct {
    op_meaning of[OP_SYMBOLS];
} op_legend;

extern const op_legend op_usual_legend;

// Gives a symbol the meaning in `words`, such as "wall2 7.5" or "grunt", which are in lower case.
bool op_legend_define(op_legend *legend, char symbol, const char *words, nf_error *err);

#endif
