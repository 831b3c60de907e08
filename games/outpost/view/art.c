#include "view/art.h"

#include <ninefold/asset.h>

static bool load_model(nf_model **model, const nf_game *game, const char *name, const char *suffix,
                       nf_error *err) {
    nf_path path = nf_asset_path("outpost/models/%s%s.x", name, suffix);
    *model = nf_model_load(&(nf_model_desc){.path = path.text, .log = game->log}, err);
    return *model;
}

static bool load_models(op_art *art, const nf_game *game, nf_error *err) {
    bool done = load_model(&art->beacon, game, "beacon", "", err) &&
                load_model(&art->rocket, game, "rocket", "", err) &&
                load_model(&art->pistol_pickup, game, "pistol", "_pickup", err);
    for (op_enemy_kind kind = 0; done && kind < OP_ENEMY_KINDS; kind++)
        done = load_model(&art->enemies[kind], game, op_enemy_specs[kind].name, "", err);
    for (op_weapon weapon = 0; done && weapon < OP_WEAPONS; weapon++)
        done = load_model(&art->weapons[weapon], game, op_weapon_specs[weapon].name, "", err);
    for (op_pickup_kind kind = 0; done && kind < OP_PICKUP_KINDS; kind++)
        done = load_model(&art->pickups[kind], game, op_pickup_specs[kind].name,
                          op_is_weapon_pickup(kind) ? "_pickup" : "", err);
    return done;
}

bool op_art_load(op_art *art, const nf_game *game, nf_error *err) {
    static const char *const names[OP_SPRITES] = {"flash", "spark",       "fire",  "plasma",
                                                  "smoke", "bullet_mark", "scorch"};
    for (op_sprite sprite = 0; sprite < OP_SPRITES; sprite++) {
        art->sprites[sprite] =
            nf_texture_load(game->device, nf_asset_path("outpost/textures/%s.png", names[sprite]).text, err);
        if (!NF_HANDLE_SET(art->sprites[sprite])) return false;
    }
    return load_models(art, game, err);
}

static void destroy_models(nf_model **models, size_t count) {
    for (size_t i = 0; i < count; i++) nf_model_destroy(models[i]);
}

void op_art_free(op_art *art, nf_device *device) {
    destroy_models(art->enemies, OP_ENEMY_KINDS);
    destroy_models(art->weapons, OP_WEAPONS);
    destroy_models(art->pickups, OP_PICKUP_KINDS);

    nf_model_destroy(art->beacon);
    nf_model_destroy(art->rocket);
    nf_model_destroy(art->pistol_pickup);
    for (op_sprite sprite = 0; sprite < OP_SPRITES; sprite++)
        nf_texture_destroy(device, art->sprites[sprite]);
}

nf_color op_key_color(op_key key) {
    return nf_color_hex((const uint32_t[OP_KEYS]){0xC9D4DE, 0xFF5A4F, 0x4FA3FF, 0xFFD23F}[key]);
}

nf_color op_weapon_color(op_weapon weapon) {
    return nf_color_hex((const uint32_t[OP_WEAPONS]){0x6FE3FF, 0xFFA63D, 0x8CF26B, 0xFF6B5E}[weapon]);
}

nf_color op_pickup_color(op_pickup_kind kind) {
    const op_pickup_spec *spec = &op_pickup_specs[kind];
    if (kind == OP_HEALTH) return nf_color_hex(0x7DF5B0);
    if (kind == OP_ARMOUR) return nf_color_hex(0x74B9FF);
    return spec->key ? op_key_color(spec->key) : op_weapon_color(spec->weapon);
}

nf_color op_missile_color(op_missile_kind kind) {
    return nf_color_hex(
        (const uint32_t[OP_MISSILE_KINDS]){0xFF3020, 0xFF7A1A, 0xC04DFF, 0xFFB050, 0xFF4030}[kind]);
}
