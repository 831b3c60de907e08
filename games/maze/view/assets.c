#include "view/assets.h"

#include <ninefold/asset.h>

static bool load_model(nf_model **model, const nf_game *game, const char *folder, const char *name,
                       nf_error *err) {
    *model = nf_model_load(
        &(nf_model_desc){.path = nf_asset_path("maze/%s%s%s.x", folder, *folder ? "/" : "", name).text,
                         .log = game->log},
        err);
    return *model && nf_model_upload(game->device, *model, err);
}

static void load_sounds(maze_assets *assets, const nf_game *game) {
    static const char *const names[MAZE_SOUND_COUNT] = {"step",        "bump",  "gem", "hint",
                                                        "switch_view", "carve", "win", "lose"};
    for (maze_sound i = 0; game->audio && i < MAZE_SOUND_COUNT; i++) {
        nf_error problem;
        assets->sounds[i] =
            nf_sound_load(game->audio, nf_asset_path("maze/sounds/%s.wav", names[i]).text, &problem);
        if (!NF_HANDLE_SET(assets->sounds[i])) nf_warn(game->log, problem.file, 0, "%s", problem.cause);
    }
}

static bool create_textures(maze_assets *assets, nf_device *device, nf_error *err) {
    assets->chart_pixels = nf_image_create(MAZE_CHART_WIDTH, MAZE_CHART_HEIGHT, err);
    if (!assets->chart_pixels.pixels) return false;
    assets->chart = nf_texture_create(
        device, &(nf_texture_desc){.size = {MAZE_CHART_WIDTH, MAZE_CHART_HEIGHT}, .no_mipmaps = true}, err);
    if (!NF_HANDLE_SET(assets->chart)) return false;
    if (nf_device_get_caps(device).shadow_maps)
        assets->shadow_map = nf_texture_create(
            device,
            &(nf_texture_desc){.size = {MAZE_SHADOW_SIDE, MAZE_SHADOW_SIDE}, .kind = NF_TEXTURE_SHADOW_MAP},
            NULL);
    return true;
}

bool maze_assets_load(maze_assets *assets, const nf_game *game, nf_error *err) {
    load_sounds(assets, game);
    assets->sprites = nf_sheet_load(game->device,
                                    &(nf_sheet_desc){.file = {.path = nf_asset_path("maze/sprites.png").text},
                                                     .frame = {MAZE_SPRITE_SIDE, MAZE_SPRITE_SIDE}},
                                    err);
    return NF_HANDLE_SET(assets->sprites.texture) && load_model(&assets->gem, game, "", "gem", err) &&
           load_model(&assets->pavilion, game, "", "pavilion", err) &&
           load_model(&assets->banner, game, "", "banner", err) && create_textures(assets, game->device, err);
}

static void free_world(maze_scenery *scenery, nf_device *device) {
    nf_texture_destroy(device, scenery->walls.texture);
    nf_texture_destroy(device, scenery->floor);
    nf_texture_destroy(device, scenery->land);
    nf_model *models[] = {scenery->wall, scenery->post, scenery->ornament, scenery->skyline};
    for (size_t i = 0; i < NF_COUNT(models); i++) nf_model_destroy(models[i]);
    *scenery = (maze_scenery){0};
}

bool maze_assets_load_world(maze_assets *assets, const nf_game *game, maze_world world, nf_error *err) {
    maze_scenery *scenery = &assets->worlds[world];
    if (scenery->is_loaded) return true;
    const char *folder = MAZE_WORLD_FOLDERS[world];
    scenery->walls = nf_sheet_load(
        game->device, &(nf_sheet_desc){.file = {.path = nf_asset_path("maze/%s/walls.png", folder).text}},
        err);
    if (NF_HANDLE_SET(scenery->walls.texture))
        scenery->floor = nf_texture_load(game->device, nf_asset_path("maze/%s/floor.png", folder).text, err);
    if (NF_HANDLE_SET(scenery->floor))
        scenery->land = nf_texture_load(game->device, nf_asset_path("maze/%s/land.png", folder).text, err);
    scenery->is_loaded = NF_HANDLE_SET(scenery->land) &&
                         load_model(&scenery->wall, game, folder, "wall", err) &&
                         load_model(&scenery->post, game, folder, "post", err) &&
                         load_model(&scenery->ornament, game, folder, "ornament", err) &&
                         load_model(&scenery->skyline, game, folder, "skyline", err);
    if (!scenery->is_loaded) free_world(scenery, game->device);
    return scenery->is_loaded;
}

void maze_assets_free(maze_assets *assets, const nf_game *game) {
    if (!game->device) return;
    for (maze_world world = MAZE_GARDEN; world < MAZE_WORLD_COUNT; world++)
        free_world(&assets->worlds[world], game->device);
    for (maze_sound i = 0; i < MAZE_SOUND_COUNT; i++) nf_sound_destroy(game->audio, assets->sounds[i]);
    nf_model_destroy(assets->gem);
    nf_model_destroy(assets->pavilion);
    nf_model_destroy(assets->banner);
    nf_texture_destroy(game->device, assets->sprites.texture);
    nf_texture_destroy(game->device, assets->shadow_map);
    nf_texture_destroy(game->device, assets->chart);
    nf_image_free(&assets->chart_pixels);
    *assets = (maze_assets){0};
}
