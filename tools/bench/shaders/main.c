// Draws a Shadertoy-style shader in software and times it, with the arguments and the spans of
// shade_baseline.c.
#include <ninefold/clock.h>
#include <ninefold/device.h>
#include <ninefold/shader.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *shader_path, *channel_path, *picture_path;
    nf_size size;
    uint32_t frames;
    double seconds;
} request;

static bool draw(nf_device *device, nf_shader shader, nf_error *err) {
    nf_device_begin_pass(device, &(nf_pass_desc){0});
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
    return nf_device_present(device, err);
}

static bool measure(nf_device *device, const request *asked, nf_error *err) {
    nf_image image = nf_image_load(&(nf_image_desc){.path = asked->channel_path}, err);
    if (!image.pixels) return false;
    nf_texture channel =
        nf_texture_create(device, &(nf_texture_desc){.image = &image, .no_mipmaps = true}, err);
    nf_image_free(&image);
    if (!channel.generation) return false;
    nf_device_set_shader_inputs(device, &(nf_shader_inputs){.seconds = asked->seconds});

    double began = nf_clock_seconds();
    nf_shader shader = nf_shader_load(device, asked->shader_path, err);
    if (!shader.generation) return false;
    double compiling = nf_clock_seconds() - began;
    if (nf_shader_find_uniform(device, shader, "iChannel0", NULL).name)
        nf_shader_set_sampler(device, shader, "iChannel0",
                              (nf_sampler){.texture = channel, .filter = NF_FILTER_BILINEAR});
    if (!draw(device, shader, err)) return false;
    double first = nf_clock_seconds() - began, shortest = first;
    for (uint32_t frame = 1; frame < asked->frames; frame++) {
        began = nf_clock_seconds();
        if (!draw(device, shader, err)) return false;
        shortest = fmin(shortest, nf_clock_seconds() - began);
    }
    printf("{\"compile_ms\": %.3f, \"first_ms\": %.3f, \"frame_ms\": {\"min\": %.3f}}\n", compiling * 1000,
           first * 1000, shortest * 1000);

    nf_image picture = nf_device_read(device, (nf_texture){0}, err);
    bool is_saved = picture.pixels && nf_image_save(&picture, asked->picture_path, err);
    nf_image_free(&picture);
    return is_saved;
}

int main(int argc, char **argv) {
    if (argc != 8) {
        fputs("usage: bench_shaders FILE.glsl W H FRAMES TIME CHANNEL0.png OUT.png\n", stderr);
        return 2;
    }
    request asked = {.shader_path = argv[1],
                     .size = {(uint32_t)strtoul(argv[2], NULL, 10), (uint32_t)strtoul(argv[3], NULL, 10)},
                     .frames = (uint32_t)strtoul(argv[4], NULL, 10),
                     .seconds = strtod(argv[5], NULL),
                     .channel_path = argv[6],
                     .picture_path = argv[7]};
    nf_error err;
    nf_device *device =
        nf_device_open(&(nf_device_desc){.size = asked.size, .backend = NF_BACKEND_SOFTWARE}, &err);
    bool is_done = device && measure(device, &asked, &err);
    if (!is_done) fprintf(stderr, "%s\n", nf_error_describe(&err).text);
    nf_device_close(device);
    return !is_done;
}
