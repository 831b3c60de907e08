#include "assets.h"

#include <ninefold/asset.h>

static bool load_sheet(nf_sheet *sheet, nf_device *device, nf_path path, nf_size frame, nf_error *err) {
    *sheet = nf_sheet_load(device, &(nf_sheet_desc){.file = {.path = path.text}, .frame = frame}, err);
    return NF_HANDLE_SET(sheet->texture);
}

// Letters are centred in their frames, so each is twice as wide as it reaches from the middle.
static void measure_letters(leap_assets *assets, const nf_image *image) {
    enum { HALF_SOLID = 128 };
    uint32_t columns = image->width / LEAP_LETTER_SIZE;
    for (uint32_t y = 0; y < image->height; y++)
        for (uint32_t x = 0; x < columns * LEAP_LETTER_SIZE; x++) {
            uint32_t letter = y / LEAP_LETTER_SIZE * columns + x / LEAP_LETTER_SIZE;
            if (letter >= LEAP_LETTER_COUNT || image->pixels[(size_t)y * image->width + x].a < HALF_SOLID)
                continue;
            float width = fabsf((float)(x % LEAP_LETTER_SIZE) * 2 + 1 - LEAP_LETTER_SIZE);
            assets->letter_widths[letter] = nf_max(assets->letter_widths[letter], width);
        }
}

static bool load_letters(leap_assets *assets, nf_device *device, nf_error *err) {
    nf_path path = nf_asset_path("leapman/pictures/letters.png");
    nf_image image = nf_image_load(&(nf_image_desc){.path = path.text}, err);
    if (!image.pixels) return false;
    measure_letters(assets, &image);
    assets->letters = nf_sheet_load(device,
                                    &(nf_sheet_desc){.file = {.path = path.text},
                                                     .image = &image,
                                                     .frame = {LEAP_LETTER_SIZE, LEAP_LETTER_SIZE}},
                                    err);
    nf_image_free(&image);
    return NF_HANDLE_SET(assets->letters.texture);
}

static void load_sounds(leap_assets *assets, const nf_game *game) {
    static const char *const names[LEAP_SOUND_COUNT] = {[LEAP_SOUND_LAND] = "land",
                                                        [LEAP_SOUND_SPRING] = "spring",
                                                        [LEAP_SOUND_BELT] = "conveyor",
                                                        [LEAP_SOUND_CRUMBLE] = "crumble",
                                                        [LEAP_SOUND_SPIKE] = "spike",
                                                        [LEAP_SOUND_CHIME] = "heal",
                                                        [LEAP_SOUND_PUSH] = "push",
                                                        [LEAP_SOUND_FALL] = "fall",
                                                        [LEAP_SOUND_MILESTONE] = "milestone",
                                                        [LEAP_SOUND_WIN] = "win",
                                                        [LEAP_SOUND_LOSE] = "lose"};
    for (leap_sound i = 0; i < LEAP_SOUND_COUNT; i++) {
        nf_error problem;
        assets->sounds[i] =
            nf_sound_load(game->audio, nf_asset_path("leapman/sounds/%s.wav", names[i]).text, &problem);
        if (!NF_HANDLE_SET(assets->sounds[i]) && game->log.warn) game->log.warn(game->log.user, &problem);
    }
}

bool leap_assets_load(leap_assets *assets, const nf_game *game, nf_error *err) {
    const struct {
        nf_sheet *sheet;
        const char *name;
        nf_size frame;
    } sheets[] = {{&assets->heroes, "heroes", {LEAP_HERO_WIDTH, LEAP_HERO_HEIGHT}},
                  {&assets->platforms, "platforms", {LEAP_SLAB_WIDTH, LEAP_SLAB_HEIGHT}},
                  {&assets->props, "props", {LEAP_PROP_SIZE, LEAP_PROP_SIZE}}};
    for (size_t i = 0; i < NF_COUNT(sheets); i++)
        if (!load_sheet(sheets[i].sheet, game->device,
                        nf_asset_path("leapman/pictures/%s.png", sheets[i].name), sheets[i].frame, err))
            return false;
    if (game->audio) load_sounds(assets, game);
    return load_letters(assets, game->device, err);
}

bool leap_assets_load_zones(leap_assets *assets, nf_device *device, leap_zone last, nf_error *err) {
    for (leap_zone i = 0; i <= last; i++)
        if (!NF_HANDLE_SET(assets->zones[i].texture) &&
            !load_sheet(&assets->zones[i], device, nf_asset_path("leapman/pictures/zone%u.png", i + 1),
                        (nf_size){0}, err))
            return false;
    return true;
}

void leap_assets_unload(leap_assets *assets, const nf_game *game) {
    const nf_sheet sheets[] = {assets->heroes, assets->platforms, assets->props, assets->letters};
    for (size_t i = 0; i < NF_COUNT(sheets); i++) nf_texture_destroy(game->device, sheets[i].texture);
    for (leap_zone i = 0; i < LEAP_ZONE_COUNT; i++)
        nf_texture_destroy(game->device, assets->zones[i].texture);
    for (leap_sound i = 0; i < LEAP_SOUND_COUNT; i++) nf_sound_destroy(game->audio, assets->sounds[i]);
}
