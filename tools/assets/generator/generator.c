#include "generator.h"

#include <ninefold/model_save.h>

#include <stdarg.h>
#include <stdio.h>

nf_exit generator_run(int argc, char **argv, const generator_desc *desc) {
    nf_options_desc usage = {.program = desc->program,
                             .operands = desc->operand ? desc->operand : "FOLDER",
                             .about = desc->about,
                             .min_operands = 1,
                             .max_operands = 1};
    nf_options options = {0};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    nf_error err;
    return desc->make(options.operands[0], &err) ? NF_EXIT_DONE : nf_program_fail(desc->program, &err);
}

nf_path generator_path(const char *format, ...) {
    nf_path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

bool generator_save_sheet(paint_sheet sheet, nf_path path, nf_error *err) {
    bool saved = paint_save(&sheet, path.text, err);
    paint_free(&sheet);
    return saved;
}

bool generator_save_model(nf_builder *builder, nf_path path, nf_error *err) {
    nf_model *model = nf_builder_finish(builder, err);
    nf_model_save_desc file = {.path = path.text, .binary = true, .compressed = true};
    bool saved = model && nf_model_save(model, &file, err);
    nf_model_destroy(model);
    return saved;
}
