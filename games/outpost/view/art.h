// The models and sprites that every level shares (assets/README.md).
#ifndef OUTPOST_ART_H
#define OUTPOST_ART_H

#include "rules/level/kinds.h"

#include <ninefold/model.h>

typedef enum {
    OP_FLASH,
    OP_SPARK,
    OP_FIREBALL,
    OP_GLOW,
    OP_SMOKE,
    OP_BULLET_MARK,
    OP_SCORCH,
    OP_SPRITES
} op_sprite;

typedef struct {
    nf_model *enemies[OP_ENEMY_KINDS], *weapons[OP_WEAPONS], *pickups[OP_PICKUP_KINDS];
    nf_model *beacon, *rocket, *pistol_pickup;
    nf_texture sprites[OP_SPRITES];
} op_art;

// The caller frees the art even after a failure.
bool op_art_load(op_art *art, const nf_game *game, nf_error *err);
void op_art_free(op_art *art, nf_device *device);

// The colour that goes with a thing everywhere: on the screen, on the map and in the air.
nf_color op_key_color(op_key key);
nf_color op_weapon_color(op_weapon weapon);
nf_color op_pickup_color(op_pickup_kind kind);
nf_color op_missile_color(op_missile_kind kind);

static inline nf_color op_dimmed(nf_color color, float share) {
    return (nf_color){color.r * share, color.g * share, color.b * share, color.a};
}

#endif
