// A palette swap: one sprite of numbered colours, and an array of colours that is set for each copy.
#include <ninefold/ninefold.h>

#include <math.h>

// Clear, ink, cloth, its shade, trim, skin, beard and staff.
static const char WIZARD[] = "00000011100000"
                             "00000122310040"
                             "00001223100464"
                             "00012222310040"
                             "00014444410070"
                             "01122222233170"
                             "00115555511070"
                             "00015151510070"
                             "00016555610070"
                             "00126666631170"
                             "01222666322550"
                             "01522262331170"
                             "00144444441070"
                             "00122223331070"
                             "01222223333170"
                             "01111111111170";
static const uint32_t ROBES[][3] = {{0x4a7dff, 0x2f48b8, 0xffd447},
                                    {0xf0483e, 0xa82440, 0xffb066},
                                    {0x43c463, 0x22804f, 0xe8f77a},
                                    {0xb264f0, 0x7038b0, 0x6ff2e4}};
static nf_canvas *canvas;
static nf_sheet wizard = {.pixel_art = true};
static nf_shader palette;

static bool start(const nf_frame *frame, nf_error *err) {
    uint8_t numbers[sizeof WIZARD - 1];
    for (size_t i = 0; i < NF_COUNT(numbers); i++) numbers[i] = (uint8_t)(WIZARD[i] - '0');
    nf_texture_desc texture = {
        .size = {14, 16}, .format = NF_FORMAT_R8, .bytes = numbers, .no_mipmaps = true};
    wizard.texture = nf_texture_create(frame->device, &texture, err);
    palette = nf_shader_load(frame->device, nf_asset_path("examples/shaders/palette.glsl").text, err);
    canvas = nf_canvas_create(frame->device, frame->log, err);
    return canvas && NF_HANDLE_SET(wizard.texture) && NF_HANDLE_SET(palette);
}

static void draw(const nf_frame *frame) {
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {160, 90}, .fit = NF_FIT_LETTERBOX});
    nf_canvas_panel(canvas, &(nf_panel){.rect = {0, 0, 160, 90},
                                        .color = nf_color_hex(0x5f86c9),
                                        .end_color = nf_color_hex(0xffe0b0)});
    nf_canvas_circle(canvas, (nf_vec2){40, 170}, 122, nf_color_hex(0x9fb4c4));
    nf_canvas_circle(canvas, (nf_vec2){135, 150}, 96, nf_color_hex(0x7fa3ad));
    nf_canvas_rect(canvas, (nf_rect){0, 70, 160, 20}, nf_color_hex(0x3c5a66));
    nf_canvas_set_shader(canvas, palette);
    for (uint32_t i = 0; i < NF_COUNT(ROBES); i++) {
        const uint32_t hex[8] = {0,           0x1d1633, ROBES[i][0], ROBES[i][1],
                                 ROBES[i][2], 0xffc9a0, 0xffffff,    0x7a4a2b};
        nf_color colors[8] = {0};
        for (size_t j = 1; j < NF_COUNT(colors); j++) colors[j] = nf_color_hex(hex[j]);
        nf_shader_set_floats(frame->device, palette, "palette", &colors[0].r, 4 * NF_COUNT(colors));
        float hop = floorf(nf_max(0, 10 * nf_sinf(4 * (float)frame->seconds + 1.5f * (float)i)));
        nf_canvas_sprite(canvas, &(nf_sprite){.sheet = wizard,
                                              .position = {12 + 36 * (float)i, 38 - hop},
                                              .extent = nf_given_xy(28, 32)});
    }
    nf_error err;
    if (!nf_canvas_end(canvas, &err)) nf_app_fail(frame->app, &err);
}

static void stop(const nf_frame *frame) {
    (void)frame;
    nf_canvas_destroy(canvas);
}

int main(int argc, char **argv) {
    return nf_program_run(argc, argv,
                          &(nf_app_desc){.title = "Palette", .start = start, .draw = draw, .stop = stop});
}
