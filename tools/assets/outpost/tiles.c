// The themes' walls and grounds.
#include "tiles.h"
#include "figure.h"
#include "sheets.h"

static const tile TILES[] = {
    {"courtyard_wall1", PAINT_PLASTER, 0xe4e4dc, 0, 0x2f9ab4, {tile_panels}},
    {"courtyard_wall2", PAINT_BRICK, 0xbc6a4a, 12},
    {"courtyard_wall3", PAINT_BLOCKS, 0xcfc3a6, 6},
    {"courtyard_ground1", PAINT_PLASTER, 0xbdb5a4, 2, 0, {tile_slabs}},
    {"courtyard_ground2", PAINT_GRASS, 0x6aa23e, 16, 0xfff4c0, {tile_flowers}},
    {"desert_wall1", PAINT_PLASTER, 0xe2b984, 0, 0x2f9a9a, {tile_frieze}},
    {"desert_wall2", PAINT_PLASTER, 0xc8784a, 0, 0xe8b47c, {tile_strata}},
    {"desert_wall3", PAINT_PLASTER, 0xb9ab92, 0, 0xa8542a, {tile_panels, tile_streaks}},
    {"desert_ground1", PAINT_SAND, 0xe4c48a, 7},
    {"desert_ground2", PAINT_PLASTER, 0xcfa06c, 6, 0, {tile_cracks}},
    {"harbour_wall1", PAINT_PLASTER, 0x3478b4, 0, 0x7a5238, {tile_corrugation, tile_streaks}},
    {"harbour_wall2", PAINT_PLASTER, 0xb8bab6, 0, 0x6f7a70, {tile_concrete, tile_streaks}},
    {"harbour_wall3", PAINT_PLASTER, 0xc4503a, 0, 0x6a4030, {tile_corrugation, tile_streaks}},
    {"harbour_ground1", PAINT_PLASTER, 0xa4a8a6, 2, 0x76807c, {tile_slabs, tile_growth}},
    {"harbour_ground2", PAINT_PLANKS, 0xa8845c, 8},
    {"snow_wall1", PAINT_PLASTER, 0xe8782c, 0, 0xe8eef2, {tile_panels}},
    {"snow_wall2", PAINT_PLASTER, 0x8cc4e8, 4, 0xe8f8ff, {tile_ice}},
    {"snow_wall3", PAINT_STONE, 0x6c7688, 5, 0xeef4fc, {tile_growth}},
    {"snow_ground1", PAINT_PLASTER, 0xf0f5fc, 0, 0xc4d6f0, {tile_drifts}},
    {"snow_ground2", PAINT_PLASTER, 0x8894a2, 0, 0xeef4fc, {tile_tread, tile_growth}},
    {"jungle_wall1", PAINT_BLOCKS, 0xa8a688, 4, 0x5c8c34, {tile_growth}},
    {"jungle_wall2", PAINT_PLASTER, 0xb0a880, 0, 0x5c8c34, {tile_glyphs, tile_growth}},
    {"jungle_wall3", PAINT_BLOCKS, 0x8c8c74, 6, 0x4c9434, {tile_vines}},
    {"jungle_ground1", PAINT_GRASS, 0x4c8a34, 12, 0xff9a50, {tile_flowers}},
    {"jungle_ground2", PAINT_STONE, 0x9c9a80, 4, 0x54862f, {tile_growth}},
    {"reactor_wall1", PAINT_PLASTER, 0x66708a, 0, 0x30d8f0, {tile_panels}},
    {"reactor_wall2", PAINT_PLASTER, 0x3c4458, 0, 0xe8a428, {tile_pipes}},
    {"reactor_wall3", PAINT_PLASTER, 0x5a647a, 0, 0xff8a30, {tile_vents}},
    {"reactor_ground1", PAINT_PLASTER, 0x58627a, 2, 0x40e0f8, {tile_slabs, tile_floor_lights}},
    {"reactor_ground2", PAINT_PLASTER, 0x68707e, 0, 0, {tile_tread}},
};

bool tiles_save(const char *folder, nf_error *err) {
    for (uint32_t i = 0; i < COUNT(TILES); i++) {
        const tile *t = &TILES[i];
        paint_sheet sheet =
            paint_material(&(paint_material_desc){t->base, TILE_SIZE, nf_color_hex(t->color), t->count, i});
        // Grain of one pixel would only shimmer, and swell the file.
        paint_blur(&sheet, 0.6f);
        for (size_t layer = 0; layer < COUNT(t->layers) && t->layers[layer]; layer++)
            t->layers[layer](&sheet, t);
        if (!sheet_finish(sheet, folder, t->name, err)) return false;
    }
    return true;
}
