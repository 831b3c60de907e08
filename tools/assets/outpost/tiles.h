// The recipes of walls and grounds. Places are in pixels of a tile, which wraps.
#ifndef OUTPOST_TILES_H
#define OUTPOST_TILES_H

#include <paint.h>

enum { TILE_SIZE = 256 };

typedef struct tile tile;
typedef void tile_layer(paint_sheet *sheet, const tile *t);

struct tile {
    const char *name;
    paint_material_kind base;
    uint32_t color;
    int32_t count;
    uint32_t accent;
    tile_layer *layers[3]; // Painted over the base, in order.
};

// Built things.
tile_layer tile_panels, tile_corrugation, tile_concrete, tile_slabs, tile_tread, tile_pipes, tile_vents,
    tile_floor_lights, tile_frieze, tile_glyphs;
// What nature makes, or does to them.
tile_layer tile_strata, tile_cracks, tile_ice, tile_drifts, tile_growth, tile_streaks, tile_vines,
    tile_flowers;

#endif
