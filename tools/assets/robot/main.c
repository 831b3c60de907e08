// Writes the robot that the examples show, with its textures beside it.
#include "robot.h"

#include <generator.h>
#include <ninefold/model_save.h>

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

static bool save_all(const char *path, nf_error *err) {
    nf_model *model = build(err);
    nf_model_save_desc file = {.path = path,
                               .binary = true,
                               .compressed = true,
                               .replace_textures = true,
                               .log = nf_program_log(PROGRAM)};
    bool saved = model && nf_model_save(model, &file, err);
    nf_model_destroy(model);
    return saved;
}

int main(int argc, char **argv) {
    generator_desc generator = {
        .program = PROGRAM, .about = "Makes the examples' robot.", .operand = "OUT.x", .make = save_all};
    return generator_run(argc, argv, &generator);
}
