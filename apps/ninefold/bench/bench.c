// ninefold bench: draws a benchmark scene with no window, and says how long a frame took.
#include "bench/bench.h"
#include "commands.h"
#include "common/report.h"

#include <inttypes.h>

enum { DEFAULT_FRAMES = 108 }; // Three whole turns of the city.

static const char PROGRAM[] = "ninefold bench";

typedef struct {
    const char *name;
    bool (*start)(const nf_frame *frame, nf_error *err);
    void (*draw)(const nf_frame *frame);
    bool own_passes;
} scene;

static const scene SCENES[] = {
    {"fill", bench_start_fill, bench_draw_layers},        {"blend", bench_start_blend, bench_draw_layers},
    {"city", bench_start_city, bench_draw_city, true},    {"dense", bench_start_dense, bench_draw_dense},
    {"sprites", bench_start_sprites, bench_draw_sprites},
};

static const nf_options_desc USAGE = {
    .program = PROGRAM,
    .operands = "SCENE",
    .about = "Draws a benchmark scene with no window, and says how long a frame took.\n"
             "Without --frames it draws 108 frames.",
    .notes = "Scenes:\n"
             "  fill     eight opaque textured layers, from far to near\n"
             "  blend    the same layers, half transparent\n"
             "  city     a grid of walls, with trilinear filtering and fog\n"
             "  dense    500,000 small triangles under three lights\n"
             "  sprites  20,000 blended sprites",
    .shared = NF_FLAGS_DEVICE | NF_FLAGS_LOOP | NF_FLAGS_JSON,
    .min_operands = 1,
    .max_operands = 1,
};

static const scene *find_scene(const char *name, nf_error *err) {
    for (size_t i = 0; i < NF_COUNT(SCENES); i++)
        if (strcmp(SCENES[i].name, name) == 0) return &SCENES[i];
    nf_fail(err, NF_ERR_ARGUMENT, "unknown scene '%s': expected fill, blend, city, dense or sprites", name);
    return NULL;
}

static void run(const scene *chosen, nf_app *app) {
    const nf_frame *frame = nf_app_frame(app);
    nf_error err;
    if (!chosen->start(frame, &err)) {
        nf_app_fail(app, &err);
        return;
    }
    while (nf_app_poll(app)) {
        if (nf_app_begin_frame(app)) chosen->draw(frame);
        nf_app_end_frame(app);
    }
}

nf_exit bench_main(int argc, char **argv) {
    nf_options options = {.frames = DEFAULT_FRAMES, .headless = true};
    nf_exit status;
    nf_error err;
    if (!nf_program_parse(&USAGE, argc, argv, &options, &status)) return status;
    const scene *chosen = find_scene(options.operands[0], &err);
    if (!chosen) return nf_program_misused(PROGRAM, &err);

    cli_report report = {0};
    bench_state state = {0};
    nf_app *app = nf_app_open(&(nf_app_desc){.user = &state,
                                             .options = options,
                                             .clear_color = BENCH_SKY,
                                             .own_passes = chosen->own_passes,
                                             .log = cli_report_log(&report)},
                              &err);
    if (!app) return cli_report_failed(&report, &err);
    run(chosen, app);
    free(state.sprites);
    nf_scene_destroy(state.scene);

    nf_frame last = *nf_app_frame(app);
    nf_device_caps caps = nf_device_get_caps(last.device);
    nf_timing timing = nf_app_get_stats(app).frame_ms;
    json_object *result = options.json ? cli_json_frame(&last, state.entities, state.drawn) : NULL;
    if (!nf_app_close(app, &err)) {
        json_object_put(result);
        return cli_report_failed(&report, &err);
    }
    if (!result)
        printf("%s at %ux%u on %s, %s: %.2f ms a frame, 99th percentile %.2f ms, over %" PRIu64 " frames\n",
               chosen->name, last.size.width, last.size.height, nf_backend_name(caps.backend), caps.name,
               timing.median, timing.p99, last.index);
    return cli_report_done(&report, result);
}
