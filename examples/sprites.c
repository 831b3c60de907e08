// Sprites from a sheet: animated, flipped, turned, tinted, recoloured and layered, with shapes round them.
#include <ninefold/ninefold.h>

enum { SIDE = 8, FRAMES = 2 };

typedef struct {
    nf_canvas *canvas;
    nf_sheet green, red;
} scene;

// A program would give nf_sheet_desc.file a PNG's path. This one paints by numbers.
static nf_image paint_sheet(nf_error *err) {
    static const char picture[] = "0011110000000000"
                                  "0111111000111100"
                                  "1112112101111110"
                                  "1113113111121121"
                                  "1111111111131131"
                                  "0111111011111111"
                                  "0110011001111110"
                                  "0110001111000110";
    uint8_t indices[FRAMES * SIDE * SIDE];
    for (size_t i = 0; i < NF_COUNT(indices); i++) indices[i] = (uint8_t)(picture[i] - '0');
    nf_palette_image image = {
        FRAMES * SIDE, SIDE, indices, {{0}, {90, 210, 110, 255}, {255, 255, 255, 255}, {20, 24, 40, 255}}, 4};
    return nf_palette_image_expand(&image, err);
}

static bool start(const nf_frame *frame, nf_error *err) {
    scene *self = frame->user;
    nf_image image = paint_sheet(err);
    if (!image.pixels) return false;
    nf_sheet_desc sheet = {.image = &image, .frame = {SIDE, SIDE}, .pixel_art = true};
    self->green = nf_sheet_load(frame->device, &sheet, err);
    sheet.swaps = &(nf_color_swap){{90, 210, 110, 255}, {240, 90, 90, 255}};
    sheet.swap_count = 1;
    self->red = nf_sheet_load(frame->device, &sheet, err);
    nf_image_free(&image);
    self->canvas = nf_canvas_create(frame->device, frame->log, err);
    return self->canvas && NF_HANDLE_SET(self->green.texture) && NF_HANDLE_SET(self->red.texture);
}

static void draw(const nf_frame *frame) {
    const scene *self = frame->user;
    nf_canvas *canvas = self->canvas;
    float time = (float)frame->seconds;
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {320, 180}, .fit = NF_FIT_LETTERBOX});
    nf_canvas_panel(canvas, &(nf_panel){{0, 0, 320, 180}, nf_color_hex(0x27407A), nf_color_hex(0xE8A87C)});
    nf_canvas_glow(canvas, (nf_vec2){260, 40}, 44, (nf_color){1, 0.9f, 0.6f, 0.6f});
    nf_canvas_circle(canvas, (nf_vec2){260, 40}, 15, nf_color_hex(0xFFF3C4));
    nf_canvas_panel(canvas, &(nf_panel){{20, 96, 280, 72},
                                        nf_color_hex(0x2F5D50),
                                        .radius = 36,
                                        .border = 2,
                                        .border_color = nf_color_hex(0x9BD8A8)});
    nf_canvas_sprite(canvas,
                     &(nf_sprite){self->red, .position = {60, 44}, .size = {32, 32}, .pivot = {0.5f, 0.5f},
                                  .radians = time + 0.5f, .tint = {1, 1, 1, 0.7f}});
    for (uint32_t i = 0; i < 12; i++) {
        float angle = time / 2 + (float)i * NF_PIF / 6;
        nf_vec2 feet = {160 + 110 * nf_cosf(angle), 136 + 20 * nf_sinf(angle)};
        nf_canvas_set_layer(canvas, (int32_t)feet.y); // The nearer, the later.
        nf_canvas_sprite(
            canvas, &(nf_sprite){i % 3 ? self->green : self->red,
                                 nf_animation_frame((nf_frame_animation){0, FRAMES, 6}, time + (float)i / 6),
                                 .position = feet, .size = {24, 24}, .pivot = {0.5f, 1},
                                 .flip_x = nf_sinf(angle) > 0});
    }
    nf_canvas_end(canvas, NULL);
}

static void stop(const nf_frame *frame) { nf_canvas_destroy(((scene *)frame->user)->canvas); }

int main(int argc, char **argv) {
    scene self = {0};
    return nf_program_run(argc, argv,
                          &(nf_app_desc){"Sprites", start, .draw = draw, .stop = stop, .user = &self});
}
