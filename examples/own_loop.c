// A program that keeps its own loop. The arrow keys steer a triangle, whose rules run in fixed ticks.
#include <ninefold/ninefold.h>

typedef struct {
    nf_vec2 place, velocity; // The place runs from 0 to 1 across and down the picture.
} ship;

// A tap shorter than a tick is pressed but no longer down.
static float held(const nf_input *input, nf_key key) {
    return input->keys[key].down || input->keys[key].pressed ? 1 : 0;
}

static ship step(ship now, const nf_input *input, float seconds) {
    nf_vec2 thrust = {held(input, NF_KEY_RIGHT) - held(input, NF_KEY_LEFT),
                      held(input, NF_KEY_DOWN) - held(input, NF_KEY_UP)};
    now.velocity = nf_vec2_add(now.velocity, nf_vec2_scale(thrust, seconds));
    now.place = nf_vec2_add(now.place, nf_vec2_scale(now.velocity, seconds));
    if (now.place.x < 0 || now.place.x > 1) now.velocity.x = copysignf(now.velocity.x, -now.place.x);
    if (now.place.y < 0 || now.place.y > 1) now.velocity.y = copysignf(now.velocity.y, -now.place.y);
    return now;
}

static void draw(const nf_frame *frame, nf_vec2 place) {
    float x = place.x * (float)frame->size.width, y = place.y * (float)frame->size.height;
    const nf_vertex corners[] = {{{x, y - 60, 0}, .color = {255, 80, 60, 255}},
                                 {{x + 52, y + 30, 0}, .color = {60, 220, 90, 255}},
                                 {{x - 52, y + 30, 0}, .color = {70, 120, 255, 255}}};
    nf_material colored = {.shading = NF_SHADING_UNLIT, .vertex_color = NF_VERTEX_COLOR_DIFFUSE};
    nf_device_draw(
        frame->device,
        &(nf_draw_desc){.vertices = corners, .count = 3, .material = &colored, .screen_space = true});
}

int main(int argc, char **argv) {
    nf_app_desc desc = {
        .title = "Own loop", .clear_color = nf_color_hex(0x1b2230), .log = nf_program_log("own_loop")};
    nf_options_desc usage = {.program = "own_loop", .about = "The arrow keys steer.", .shared = NF_FLAGS_APP};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &desc.options, &status)) return (int)status;

    nf_error err;
    nf_app *app = nf_app_open(&desc, &err);
    if (!app) return (int)nf_program_fail("own_loop", &err);
    const nf_frame *frame = nf_app_frame(app);
    ship now = {.place = {0.5f, 0.5f}, .velocity = {0.15f, 0.1f}}, before = now;
    while (nf_app_poll(app)) {
        while (nf_app_tick(app)) {
            before = now;
            now = step(now, frame->input, frame->delta);
        }
        if (nf_app_begin_frame(app)) draw(frame, nf_vec2_lerp(before.place, now.place, frame->alpha));
        nf_app_end_frame(app);
    }
    return (int)(nf_app_close(app, &err) ? NF_EXIT_DONE : nf_program_fail("own_loop", &err));
}
