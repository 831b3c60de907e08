// Writes LeapMan's pictures.
#include "art.h"

#include <generator.h>

static const char PROGRAM[] = "make_leapman_assets";

typedef struct {
    const char *name;
    nf_size frame;
    uint32_t count, columns;
    void (*paint)(paint_sheet *frame, uint32_t number);
} frame_sheet;

static const frame_sheet sheets[] = {
    {"heroes",
     {LEAP_HERO_WIDTH, LEAP_HERO_HEIGHT},
     LEAP_HERO_COUNT *LEAP_POSE_COUNT,
     LEAP_POSE_COUNT / 2,
     paint_hero},
    {"platforms", {LEAP_SLAB_WIDTH, LEAP_SLAB_HEIGHT}, LEAP_SLAB_COUNT, 4, paint_slab},
    {"props", {LEAP_PROP_SIZE, LEAP_PROP_SIZE}, LEAP_PROP_COUNT, LEAP_PROP_COLUMNS, paint_prop},
    {"letters", {LEAP_LETTER_SIZE, LEAP_LETTER_SIZE}, LEAP_LETTER_COUNT, 8, paint_letter},
};

static paint_sheet paint_frames(const frame_sheet *desc) {
    nf_size size = desc->frame;
    uint32_t rows = (desc->count + desc->columns - 1) / desc->columns;
    paint_sheet sheet = paint_create(desc->columns * size.width, rows * size.height, (nf_color){0});
    for (uint32_t i = 0; i < desc->count; i++) {
        paint_sheet frame = paint_create(size.width, size.height, (nf_color){0});
        desc->paint(&frame, i);
        art_lay(&sheet, frame, (int32_t)(i % desc->columns * size.width),
                (int32_t)(i / desc->columns * size.height));
    }
    return sheet;
}

static paint_sheet paint_zone(leap_zone zone) {
    static const struct {
        uint32_t width;
        void (*paint)(paint_sheet *square, leap_zone zone);
    } layers[] = {{LEAP_WALL_WIDTH, paint_wall}, {LEAP_NEAR_WIDTH, paint_near}, {LEAP_FAR_WIDTH, paint_far}};
    paint_sheet sheet =
        paint_create(LEAP_WALL_WIDTH + LEAP_NEAR_WIDTH + LEAP_FAR_WIDTH, LEAP_ZONE_HEIGHT, (nf_color){0});
    for (uint32_t i = 0, x = 0; i < NF_COUNT(layers); x += layers[i++].width) {
        paint_sheet square = paint_create(LEAP_ZONE_HEIGHT, LEAP_ZONE_HEIGHT, (nf_color){0});
        paint_sheet cropped = paint_create(layers[i].width, LEAP_ZONE_HEIGHT, (nf_color){0});
        square.wraps = true;
        layers[i].paint(&square, zone);
        art_lay(&cropped, square, 0, 0);
        art_lay(&sheet, cropped, (int32_t)x, 0);
    }
    return sheet;
}

static bool save_all(const char *folder, nf_error *err) {
    for (size_t i = 0; i < NF_COUNT(sheets); i++)
        if (!generator_save_sheet(paint_frames(&sheets[i]),
                                  generator_path("%s/%s.png", folder, sheets[i].name), err))
            return false;
    for (leap_zone zone = 0; zone < LEAP_ZONE_COUNT; zone++)
        if (!generator_save_sheet(paint_zone(zone), generator_path("%s/zone%u.png", folder, zone + 1), err))
            return false;
    return true;
}

int main(int argc, char **argv) {
    generator_desc generator = {.program = PROGRAM, .about = "Paints LeapMan's pictures.", .make = save_all};
    return generator_run(argc, argv, &generator);
}
