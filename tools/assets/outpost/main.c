// Writes Outpost's models, tiles and sprites.
#include "robot.h"
#include "sheets.h"

#include <ninefold/program.h>
#include <string.h>

static const char PROGRAM[] = "make_outpost_assets";
enum { MODELS, TEXTURES, FIRST_NAME };

static bool is_wanted(const nf_options *options, const char *name) {
    for (size_t i = FIRST_NAME; i < options->operand_count; i++)
        if (strcmp(options->operands[i], name) == 0) return true;
    return options->operand_count == FIRST_NAME;
}

static bool save_figure(const nf_options *options, const figure *f, nf_error *err) {
    return !is_wanted(options, f->name) || figure_save(f, options->operands[MODELS], err);
}

static bool save_all(const nf_options *options, nf_error *err) {
    const figure *enemies[] = {&GRUNT, &RUNNER, &GUNNER, &BRUTE, &BOSS};
    for (size_t i = 0; i < COUNT(enemies); i++)
        if (!save_figure(options, enemies[i], err)) return false;
    const figure *lists[] = {WEAPONS, PICKUPS, FIXTURES, LANDMARKS};
    for (size_t i = 0; i < COUNT(lists); i++)
        for (const figure *f = lists[i]; f->name; f++)
            if (!save_figure(options, f, err)) return false;
    return (!is_wanted(options, "tiles") || tiles_save(options->operands[TEXTURES], err)) &&
           (!is_wanted(options, "sprites") || sprites_save(options->operands[TEXTURES], err));
}

int main(int argc, char **argv) {
    nf_options_desc usage = {.program = PROGRAM,
                             .operands = "MODEL_FOLDER TEXTURE_FOLDER [MODEL|tiles|sprites]...",
                             .about = "Makes Outpost's art: all of it, or what is named.",
                             .min_operands = FIRST_NAME,
                             .max_operands = 64};
    nf_options options = {0};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return (int)status;
    nf_error err;
    return (int)(save_all(&options, &err) ? NF_EXIT_DONE : nf_program_fail(PROGRAM, &err));
}
