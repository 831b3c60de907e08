// ninefold info: describes a model.
#include "commands/info.h"

#include "commands.h"
#include "common/model_options.h"
#include "common/report.h"

#include <ninefold/pose.h>

static json_object *texture_json(const nf_model_texture *texture) {
    json_object *object = json_object_new_object();
    json_object_object_add(object, "name", cli_json_text(texture->name));
    json_object_object_add(object, "file", cli_json_text(texture->file));
    return object;
}

static json_object *clip_json(const nf_model_clip *clip) {
    json_object *object = json_object_new_object();
    json_object_object_add(object, "name", cli_json_text(clip->name));
    json_object_object_add(object, "seconds", cli_json_number(clip->seconds));
    json_object_object_add(object, "ticks_per_second", cli_json_number(clip->ticks_per_second));
    return object;
}

static json_object *model_json(const nf_model_contents *contents, nf_box bounds) {
    json_object *textures = json_object_new_array(), *clips = json_object_new_array();
    for (uint32_t i = 0; i < contents->texture_count; i++)
        json_object_array_add(textures, texture_json(&contents->textures[i]));
    for (uint32_t i = 0; i < contents->clip_count; i++)
        json_object_array_add(clips, clip_json(&contents->clips[i]));
    json_object *object = json_object_new_object();
    json_object_object_add(object, "triangles", json_object_new_uint64(contents->triangle_count));
    json_object_object_add(object, "bounds", cli_json_box(bounds));
    json_object_object_add(object, "textures", textures);
    json_object_object_add(object, "clips", clips);
    json_object_object_add(object, "frames", json_object_new_uint64(contents->frame_count));
    json_object_object_add(object, "meshes", json_object_new_uint64(contents->mesh_count));
    json_object_object_add(object, "materials", json_object_new_uint64(contents->material_count));
    return object;
}

static bool measure(const nf_model *model, const nf_options *options, nf_box *bounds, nf_error *err) {
    uint32_t clip;
    if (!cli_choose_clip(model, options, &clip, err)) return false;
    *bounds = nf_model_bounds(model);
    if (clip == NF_MODEL_NONE) return true;
    nf_pose *pose = nf_pose_create(model, err);
    bool posed =
        pose &&
        nf_pose_set(pose, &(nf_playback){.clip_index = clip, .seconds = options->time, .mode = NF_PLAY_ONCE},
                    err);
    if (posed) *bounds = nf_pose_bounds(pose);
    nf_pose_destroy(pose);
    return posed;
}

nf_exit info_main(int argc, char **argv) {
    double tick_rate = 0;
    const nf_flag flags[] = {{.name = "tick-rate",
                              .value = "N",
                              .help = "Ticks a second, for a model that gives no rate (default: by its keys)",
                              .number = &tick_rate,
                              .min = 0.001,
                              .max = 1e9}};
    const nf_options_desc usage = {
        .program = "ninefold info",
        .operands = "FILE",
        .about = "Describes a model: its frames, meshes, materials and clips, and where its textures are.",
        .notes = "The bounds are at rest, or in the pose that --clip and --time choose.",
        .shared = NF_FLAGS_CODEPAGE | NF_FLAGS_POSE | NF_FLAGS_JSON,
        .flags = flags,
        .flag_count = NF_COUNT(flags),
        .min_operands = 1,
        .max_operands = 1,
    };
    nf_options options = {0};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;

    const char *path = options.operands[0];
    cli_report report = {0};
    nf_error err;
    nf_model *model = nf_model_load(&(nf_model_desc){.path = path,
                                                     .codepage = options.codepage,
                                                     .ticks_per_second = (float)tick_rate,
                                                     .log = cli_report_log(&report)},
                                    &err);
    if (!model) return cli_report_failed(&report, &err);
    nf_box bounds;
    bool done = measure(model, &options, &bounds, &err) &&
                (options.json || info_print_summary(path, model, bounds, &err));
    json_object *result = done && options.json ? model_json(nf_model_get_contents(model), bounds) : NULL;
    nf_model_destroy(model);
    if (done) return cli_report_done(&report, result);
    nf_error_locate(&err, path, 0, 0);
    return cli_report_failed(&report, &err);
}
