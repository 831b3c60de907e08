#include "app/flags.h"

#include "core/jobs.h"

#include <string.h>

enum { EVERY_PROGRAM = 0, MAX_CODEPAGE = 65535 };

static void add(nfi_flag_list *list, const nf_flag *flag) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->all[i].name, flag->name) == 0) return;
    list->all[list->count++] = *flag;
}

void nfi_flag_list_fill(nfi_flag_list *list, const nf_options_desc *desc, nf_options *options) {
    *list = (nfi_flag_list){.backend = (uint32_t)options->backend};
    const struct {
        uint32_t group;
        nf_flag flag;
    } shared[] = {
        {NF_FLAGS_POSE,
         {"clip", "N|NAME", "The clip to play, by its number from 0 or its name", .text = &options->clip}},
        {NF_FLAGS_POSE,
         {"time", "SECONDS", "The moment in the clip, or a shader's iTime", .seen = &options->has_time,
          .number = &options->time}},
        {NF_FLAGS_CAMERA,
         {"eye", "X,Y,Z", "Where the camera is", .seen = &options->has_eye, .vector = &options->eye}},
        {NF_FLAGS_CAMERA,
         {"at", "X,Y,Z", "What the camera looks at", .seen = &options->has_at, .vector = &options->at}},
        {NF_FLAGS_CAMERA,
         {"no-cull", NULL, "Draw every entity: slower, and the same picture", .seen = &options->no_cull}},
        {NF_FLAGS_CODEPAGE,
         {"codepage", "N", "The Windows code page of a model's names (default: UTF-8)",
          .whole = &options->codepage, .min = 1, .max = MAX_CODEPAGE}},
        {NF_FLAGS_GAME,
         {"seed", "N", "The same seed gives the same game", .seen = &options->has_seed,
          .whole64 = &options->seed}},
        {NF_FLAGS_GAME, {"autoplay", NULL, "Bots play every side", .seen = &options->autoplay}},
        {NF_FLAGS_GAME, {"record", "FILE", "Save a replay", .text = &options->record}},
        {NF_FLAGS_GAME, {"replay", "FILE", "Play a replay back", .text = &options->replay}},
        {NF_FLAGS_DEVICE,
         {"size", "WxH", "The picture's size (default: 1280x720)", .size = &options->size, .min = 1,
          .max = NF_MAX_IMAGE_SIDE}},
        {NF_FLAGS_WINDOW,
         {"fullscreen", NULL, "Start in full screen; Alt+Enter switches", .seen = &options->fullscreen}},
        {NF_FLAGS_WINDOW,
         {"no-vsync", NULL, "Draw as often as possible, not once a refresh", .seen = &options->no_vsync}},
        {NF_FLAGS_DEVICE,
         {"backend", "auto|software|opengl|d3d9", "What draws (default: a real GPU, else software)",
          .choice = &list->backend}},
        {NF_FLAGS_DEVICE,
         {"threads", "N", "Threads for the software back end (default: all cores)",
          .whole = &options->threads, .min = 1, .max = NFI_MAX_THREADS}},
        {NF_FLAGS_DEVICE,
         {"isa", "portable|avx2|avx512", "Its instruction set (default: the best there is)",
          .seen = &list->has_isa, .choice = &list->isa}},
        {NF_FLAGS_DEVICE,
         {"no-jit", NULL, "It interprets shaders: slower, and the same picture", .seen = &options->no_jit}},
        {NF_FLAGS_LOOP,
         {"headless", NULL, "No window, sound or waiting: one tick a frame", .seen = &options->headless}},
        {NF_FLAGS_GAME, {"no-draw", NULL, "With --headless: the rules only", .seen = &options->no_draw}},
        {NF_FLAGS_LOOP, {"frames", "N", "Stop after N frames", .whole64 = &options->frames, .min = 1}},
        {NF_FLAGS_LOOP, {"screenshot", "FILE.png", "Save the last frame", .text = &options->screenshot}},
        {NF_FLAGS_JSON, {"json", NULL, "Print the result as one JSON object", .seen = &options->json}},
        {EVERY_PROGRAM, {"help", NULL, "Show this help", 'h', .seen = &list->help}},
        {EVERY_PROGRAM, {"version", NULL, "Show the version", .seen = &list->version}},
    };
    _Static_assert(NF_COUNT(shared) <= NFI_MAX_FLAGS - NFI_MAX_OWN_FLAGS, "the list must hold every flag");
    for (size_t i = 0; i < desc->flag_count && i < NFI_MAX_OWN_FLAGS; i++) add(list, &desc->flags[i]);
    for (size_t i = 0; i < NF_COUNT(shared); i++)
        if ((desc->shared & shared[i].group) == shared[i].group) add(list, &shared[i].flag);
}

const char *nfi_flag_value_name(const nf_flag *flag) {
    bool takes_value = flag->text || flag->choice || flag->whole || flag->whole64 || flag->number ||
                       flag->size || flag->vector;
    if (!takes_value) return NULL;
    return flag->value ? flag->value : "VALUE";
}
