// Times the software back end beside OpenGL while one thing at a time changes, to show that its speed
// does not hang on the five scenes of `ninefold bench`.
#include "stage.h"

#include <stdlib.h>

enum { FRAMES = 15 };

static const stage_knobs STUDIES[] = {
    {"plain"},
    {"far-first", .far_first = true},
    {"camera-rolled", .roll = 1},
    {"textures-64", .texture_side = 64},
    {"textures-1000", .texture_side = 1000},
    {"textures-4096", .texture_side = 4096},
    {"pixels-4k", .size = {3840, 2160}},
    {"triangles-x10", .detail = 10},
    {"pixel-lighting", .pixel_lighting = true},
    {"shadows", .shadows = true},
    {"cut-outs", .cut_out = true},
    {"smooth-edges", .smooth_edges = true},
    {"skinned-figures", .figures = true},
};

typedef struct {
    double milliseconds;
    uint64_t triangles;
    nf_image picture;
} measurement;

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool measure(stage_knobs knobs, nf_backend backend, measurement *result, nf_error *err) {
    stage self;
    double seconds[FRAMES];
    bool drawn = stage_open(&self, knobs, backend, err);
    for (uint32_t frame = 0; drawn && frame < FRAMES; frame++) {
        double began = nf_clock_seconds();
        drawn = stage_draw(&self, frame, err);
        seconds[frame] = nf_clock_seconds() - began;
    }
    if (drawn) {
        qsort(seconds, FRAMES, sizeof *seconds, by_size);
        *result = (measurement){seconds[FRAMES / 2] * 1000, nf_device_get_stats(self.device).primitives,
                                nf_device_read(self.device, (nf_texture){0}, err)};
    }
    stage_close(&self);
    return drawn && result->picture.pixels;
}

static double decibels_apart(const nf_image *a, const nf_image *b) {
    double sum = 0;
    size_t count = (size_t)a->width * a->height;
    for (size_t i = 0; i < count; i++) {
        nf_rgba p = a->pixels[i], q = b->pixels[i];
        sum += (p.r - q.r) * (p.r - q.r) + (p.g - q.g) * (p.g - q.g) + (p.b - q.b) * (p.b - q.b);
    }
    return 10 * log10(255.0 * 255 * 3 * (double)count / sum);
}

static bool run_study(stage_knobs knobs, const char *screenshot, nf_error *err) {
    measurement software = {0}, opengl = {0};
    bool done = measure(knobs, NF_BACKEND_SOFTWARE, &software, err) &&
                measure(knobs, NF_BACKEND_OPENGL, &opengl, err) &&
                (!screenshot || nf_image_save(&software.picture, screenshot, err));
    if (done)
        printf("%-16s %10.0f %10.2f %12.2f %6.1f %8.1f\n", knobs.name, (double)software.triangles,
               opengl.milliseconds, software.milliseconds, opengl.milliseconds / software.milliseconds,
               decibels_apart(&software.picture, &opengl.picture));
    nf_image_free(&software.picture);
    nf_image_free(&opengl.picture);
    return done;
}

int main(int argc, char **argv) {
    const char *screenshot = NULL;
    const nf_flag flags[] = {{.name = "screenshot",
                              .value = "FILE.png",
                              .help = "Save the last study's picture",
                              .text = &screenshot}};
    nf_options_desc usage = {.program = "bench_render",
                             .operands = "[STUDY]",
                             .about = "Times the software back end beside OpenGL.",
                             .flags = flags,
                             .flag_count = NF_COUNT(flags),
                             .max_operands = 1};
    nf_options options = {0};
    nf_exit status;
    nf_error err;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    printf("%-16s %10s %10s %12s %6s %8s\n", "study", "triangles", "opengl ms", "software ms", "ratio",
           "psnr dB");
    for (size_t i = 0; i < NF_COUNT(STUDIES); i++) {
        if (options.operand_count && strcmp(options.operands[0], STUDIES[i].name) != 0) continue;
        if (!run_study(STUDIES[i], screenshot, &err)) return nf_program_fail(usage.program, &err);
    }
    return NF_EXIT_DONE;
}
