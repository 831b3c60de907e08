// Writes Maze's pictures and models.
#include "assets.h"

#include <ninefold/asset.h>
#include <ninefold/program.h>

static const char PROGRAM[] = "maze_assets";

static bool save(paint_sheet sheet, const char *folder, const char *name, nf_error *err) {
    nf_path path;
    snprintf(path.text, sizeof path.text, "%.4000s/%s.png", folder, name);
    bool saved = paint_save(&sheet, path.text, err);
    paint_free(&sheet);
    return saved;
}

int main(int argc, char **argv) {
    nf_options_desc usage = {.program = PROGRAM,
                             .operands = "FOLDER",
                             .about = "Makes Maze's pictures and models.",
                             .min_operands = 1,
                             .max_operands = 1};
    nf_options options = {0};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    nf_error err;
    const char *root = options.operands[0];
    bool saved = save(paint_sprites(), root, "sprites", &err) && save_shared_models(root, &err);
    for (maze_world world = MAZE_GARDEN; saved && world < MAZE_WORLD_COUNT; world++) {
        nf_path folder;
        snprintf(folder.text, sizeof folder.text, "%s/%s", root, MAZE_WORLD_FOLDERS[world]);
        saved = save(paint_floor(world), folder.text, "floor", &err) &&
                save(paint_land(world), folder.text, "land", &err) &&
                save(paint_face(world), folder.text, "face", &err) &&
                save(paint_wall_tiles(world), folder.text, "walls", &err) &&
                save_world_models(world, folder.text, &err);
    }
    return saved ? NF_EXIT_DONE : nf_program_fail(PROGRAM, &err);
}
