// Writes the robot that the examples show, with its textures beside it.
#include "robot.h"

#include <ninefold/model_save.h>
#include <ninefold/program.h>

static const char PROGRAM[] = "make_robot";

static nf_model *build(nf_error *err) {
    nf_builder *builder = nf_builder_create(err);
    robot_materials materials;
    if (!robot_add_materials(builder, &materials, err)) {
        nf_model_destroy(nf_builder_finish(builder, NULL));
        return NULL;
    }
    robot_bones bones = robot_add_bones(builder);
    robot_add_body(builder, &bones, &materials);
    robot_add_clips(builder, &bones);
    return nf_builder_finish(builder, err);
}

int main(int argc, char **argv) {
    nf_options_desc usage = {.program = PROGRAM,
                             .operands = "OUT.x",
                             .about = "Makes the examples' robot.",
                             .min_operands = 1,
                             .max_operands = 1};
    nf_options options = {0};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    nf_error err;
    nf_model *model = build(&err);
    nf_model_save_desc file = {.path = options.operands[0],
                               .binary = true,
                               .compressed = true,
                               .replace_textures = true,
                               .log = nf_program_log(PROGRAM)};
    bool saved = model && nf_model_save(model, &file, &err);
    nf_model_destroy(model);
    return saved ? NF_EXIT_DONE : nf_program_fail(PROGRAM, &err);
}
