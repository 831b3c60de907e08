#include "view/art.h"

#include <ninefold/asset.h>

enum { MODELS = OP_ENEMY_KINDS + OP_WEAPONS + OP_PICKUP_KINDS + 3 };

// The models to load, and where each goes.
typedef struct {
    nf_path paths[MODELS];
    nf_model **homes[MODELS];
    uint32_t count;
} model_list;

static void list_model(model_list *list, nf_model **home, const char *name, const char *suffix) {
    list->paths[list->count] = nf_asset_path("outpost/models/%s%s.x", name, suffix);
    list->homes[list->count++] = home;
}

static bool load_models(op_art *art, const nf_game *game, nf_error *err) {
    model_list list = {0};
    for (op_enemy_kind kind = 0; kind < OP_ENEMY_KINDS; kind++)
        list_model(&list, &art->enemies[kind], op_enemy_specs[kind].name, "");
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        list_model(&list, &art->weapons[weapon], op_weapon_specs[weapon].name, "");
    for (op_pickup_kind kind = 0; kind < OP_PICKUP_KINDS; kind++)
        list_model(&list, &art->pickups[kind], op_pickup_specs[kind].name,
                   op_is_weapon_pickup(kind) ? "_pickup" : "");
    list_model(&list, &art->beacon, "beacon", "");
    list_model(&list, &art->rocket, "rocket", "");
    list_model(&list, &art->pistol_pickup, "pistol", "_pickup");

    nf_model_desc descs[MODELS];
    nf_model *models[MODELS];
    for (uint32_t i = 0; i < MODELS; i++)
        descs[i] = (nf_model_desc){.path = list.paths[i].text, .log = game->log};
    if (!nf_model_load_all(descs, MODELS, models, err)) return false;
    for (uint32_t i = 0; i < MODELS; i++) *list.homes[i] = models[i];
    return true;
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
