#include "viewer/view_flags.h"

#include <stdlib.h>

enum { MAX_FLAGS = 24, HEX_DIGITS = 6 };

static bool read_color(const char *text, nf_color *color, nf_error *err) {
    const char *digits = text + (text[0] == '#');
    if (strlen(digits) != HEX_DIGITS || strspn(digits, "0123456789abcdefABCDEF") != HEX_DIGITS)
        return nf_fail(err, NF_ERR_ARGUMENT, "--background takes a colour as RRGGBB, not '%s'", text);
    *color = nf_color_hex((uint32_t)strtoul(digits, NULL, 16));
    return true;
}

static bool check_shader_flags(const subject_request *request, nf_error *err) {
    const subject_kind *kind = subject_kind_of(request->path);
    if (request->shader && kind != &model_subject)
        return nf_fail(err, NF_ERR_ARGUMENT, "--shader is for a model, and '%s' is not one", request->path);
    for (size_t i = 0; i < VIEW_CHANNELS; i++)
        if (request->channels[i] && !request->shader && kind != &picture_subject)
            return nf_fail(err, NF_ERR_ARGUMENT, "--channel%zu needs a .glsl file or --shader", i);
    return true;
}

bool view_parse(nf_options_desc usage, int argc, char **argv, view_settings *settings, nf_exit *status) {
    view_look *look = &settings->look;
    subject_request *request = &settings->request;
    const char *background = NULL;
    double tick_rate = 0;
    const nf_flag shared[] = {
        {"wireframe", NULL, "Draw edges only", .seen = &look->wireframe},
        {"skeleton", NULL, "Show the frames and bones", .seen = &look->skeleton},
        {"normals", NULL, "Show the normals", .seen = &look->normals},
        {"bounds", NULL, "Show the bounding box", .seen = &look->bounds},
        {"two-sided", NULL, "Draw back faces too", .seen = &look->two_sided},
        {"pixel-lighting", NULL, "Light each pixel, not each vertex", .seen = &look->pixel_lighting},
        {"background", "RRGGBB", "The colour behind a model", .text = &background},
        {"tick-rate", "N", "Ticks a second, for a model that does not say", .number = &tick_rate,
         .min = 0.001, .max = 1e9},
        {"shader", "FILE", "Draw a model with this shader", .text = &request->shader},
        {"channel0", "IMAGE", "The picture that a shader reads as iChannel0", .text = &request->channels[0]},
        {"channel1", "IMAGE", "As iChannel1", .text = &request->channels[1]},
        {"channel2", "IMAGE", "As iChannel2", .text = &request->channels[2]},
        {"channel3", "IMAGE", "As iChannel3", .text = &request->channels[3]},
    };
    nf_flag flags[MAX_FLAGS];
    for (size_t i = 0; i < usage.flag_count; i++) flags[i] = usage.flags[i];
    memcpy(flags + usage.flag_count, shared, sizeof shared);
    usage.flags = flags;
    usage.flag_count += NF_COUNT(shared);
    usage.shared |=
        NF_FLAGS_DEVICE | NF_FLAGS_LOOP | NF_FLAGS_CODEPAGE | NF_FLAGS_POSE | NF_FLAGS_CAMERA | NF_FLAGS_JSON;
    usage.min_operands = usage.max_operands = 1;
    if (!nf_program_parse(&usage, argc, argv, &settings->options, status)) return false;
    request->path = settings->options.operands[0];
    request->tick_rate = (float)tick_rate;
    nf_error err;
    if (check_shader_flags(request, &err) && (!background || read_color(background, &look->background, &err)))
        return true;
    *status = nf_program_misused(usage.program, &err);
    return false;
}
