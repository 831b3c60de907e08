// Sprites with an outline, each in its own colour: a shader on the canvas that reads beside its texel.
#include <ninefold/ninefold.h>

#include <math.h>

static const char POTION[] = "00000000000000"
                             "00000111100000"
                             "00000111100000"
                             "00002222220000"
                             "00000233200000"
                             "00000233200000"
                             "00022333322000"
                             "00236333333200"
                             "02464444444420"
                             "02464444644420"
                             "02444444444520"
                             "02444644445520"
                             "00255555555200"
                             "00022222222000"
                             "00000000000000";
static nf_canvas *canvas;
static nf_sheet potion;
static nf_shader outline;

static bool start(const nf_frame *frame, nf_error *err) {
    static const nf_rgba colors[] = {{0},
                                     {176, 116, 66, 255},
                                     {26, 22, 52, 255},
                                     {168, 214, 236, 255},
                                     {240, 62, 110, 255},
                                     {168, 30, 92, 255},
                                     {255, 255, 255, 255}};
    nf_rgba pixels[sizeof POTION - 1];
    for (size_t i = 0; i < NF_COUNT(pixels); i++) pixels[i] = colors[POTION[i] - '0'];
    nf_image image = {.width = 14, .height = 15, .pixels = pixels};
    potion = nf_sheet_load(frame->device, &(nf_sheet_desc){.image = &image, .pixel_art = true}, err);
    outline = nf_shader_load(frame->device, nf_asset_path("examples/shaders/outline.glsl").text, err);
    canvas = nf_canvas_create(frame->device, frame->log, err);
    return canvas && NF_HANDLE_SET(potion.texture) && NF_HANDLE_SET(outline);
}

static void draw(const nf_frame *frame) {
    static const uint32_t lines[] = {0x4be38a, 0xffc233, 0x45c4ff};
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {160, 90}, .fit = NF_FIT_LETTERBOX});
    nf_canvas_panel(canvas, &(nf_panel){.rect = {0, 0, 160, 90},
                                        .color = nf_color_hex(0x1b1738),
                                        .end_color = nf_color_hex(0x4a3470)});
    for (uint32_t i = 0; i < NF_COUNT(lines); i++) {
        nf_vec2 at = {32 + 48 * (float)i, 45 + floorf(4 * nf_sinf(2 * ((float)frame->seconds + (float)i)))};
        nf_canvas_set_shader(canvas, (nf_shader){0});
        nf_canvas_glow(canvas, at, 38, nf_color_fade(nf_color_hex(lines[i]), 0.5f));
        nf_canvas_set_shader(canvas, outline);
        nf_shader_set_color(frame->device, outline, "line", nf_color_hex(lines[i]));
        nf_canvas_sprite(
            canvas,
            &(nf_sprite){.sheet = potion, .position = {at.x - 21, at.y - 24}, .extent = nf_given_xy(42, 45)});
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
                          &(nf_app_desc){.title = "Outline", .start = start, .draw = draw, .stop = stop});
}
