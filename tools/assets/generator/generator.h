// What the generators of pictures and models share: a command line, and the files that they write.
#ifndef TOOLS_GENERATOR_H
#define TOOLS_GENERATOR_H

#include <ninefold/asset.h>
#include <ninefold/builder.h>
#include <ninefold/program.h>
#include <paint.h>

// A program of one operand, which says where to write.
typedef struct {
    const char *program, *about;
    const char *operand; // Its name in the help. Zero: FOLDER.
    bool (*make)(const char *operand, nf_error *err);
} generator_desc;

nf_exit generator_run(int argc, char **argv, const generator_desc *desc);
nf_path generator_path(const char *format, ...) NF_PRINTF(1, 2);
// Writes a picture, and frees the sheet.
bool generator_save_sheet(paint_sheet sheet, nf_path path, nf_error *err);
// Ends the builder, and writes its model as a compressed .x file.
bool generator_save_model(nf_builder *builder, nf_path path, nf_error *err);

#endif
