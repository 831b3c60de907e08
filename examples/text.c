// Text in several scripts, sizes and styles. Resize the window: it stays sharp.
#include <ninefold/ninefold.h>

static bool start(const nf_frame *frame, nf_error *err) {
    nf_canvas **canvas = frame->user;
    *canvas = nf_canvas_create(frame->device, frame->log, err);
    return *canvas != NULL;
}

static void draw(const nf_frame *frame) {
    nf_canvas *canvas = *(nf_canvas **)frame->user;
    nf_color amber = nf_color_hex(0xFFB830);
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {1280, 720}});
    nf_canvas_text(canvas, (nf_vec2){640, 30},
                   &(nf_text_style){84, amber, .bold = true, NF_ALIGN_CENTER, .outline = 4,
                                    .outline_color = nf_color_hex(0x7A3B00)},
                   "Ninefold");
    nf_canvas_text(canvas, (nf_vec2){80, 170}, &(nf_text_style){44},
                   "迷宫大小：11×7\nПолный экран\nΛαβύρινθος  미로  めいろ");
    nf_canvas_text(canvas, (nf_vec2){1200, 170}, &(nf_text_style){44, .bold = true, NF_ALIGN_END},
                   "迷宫 Жирный");
    nf_canvas_text(canvas, (nf_vec2){1200, 225}, &(nf_text_style){44, .font = "serif", .align = NF_ALIGN_END},
                   "A Voyage to Åland");
    nf_canvas_print(canvas, (nf_vec2){1200, 280},
                    &(nf_text_style){44, .font = "monospace", .align = NF_ALIGN_END}, "%.1f s",
                    frame->seconds);

    nf_text_style wrapped = {26, .wrap_width = 420 + 80 * nf_sinf((float)frame->seconds)};
    const char *const paragraphs[] = {
        "Lines wrap at spaces and after hyphens, so a well-fitted paragraph follows its box as that grows "
        "and shrinks.",
        "中文没有空格，所以可以在两个字之间换行，但是标点符号不会出现在一行的开头。"};
    for (uint32_t i = 0; i < NF_COUNT(paragraphs); i++) {
        nf_vec2 at = {100 + 580 * (float)i, 400}, size = nf_canvas_measure(canvas, &wrapped, paragraphs[i]);
        nf_canvas_panel(canvas, &(nf_panel){{at.x - 20, at.y - 16, wrapped.wrap_width + 40, size.y + 32},
                                            {1, 1, 1, 0.08f},
                                            .radius = 14,
                                            .border = 1.5f,
                                            .border_color = amber});
        nf_canvas_text(canvas, at, &wrapped, paragraphs[i]);
    }
    float x = 80;
    for (uint32_t size = 9; size <= 30; size += 3)
        x += 24 + nf_canvas_print(canvas, (nf_vec2){x, 650},
                                  &(nf_text_style){(float)size, .vertical_align = NF_ALIGN_CENTER}, "Size %u",
                                  size)
                      .x;
    nf_canvas_end(canvas, NULL);
}

static void stop(const nf_frame *frame) { nf_canvas_destroy(*(nf_canvas **)frame->user); }

int main(int argc, char **argv) {
    nf_canvas *canvas = NULL;
    return nf_program_run(argc, argv,
                          &(nf_app_desc){"Text", start, .draw = draw, .stop = stop, .user = &canvas,
                                         .clear_color = nf_color_hex(0x10162A)});
}
