// Writes Maze's pictures and models.
#include "assets.h"

#include <generator.h>

static const char PROGRAM[] = "maze_assets";

static bool save(paint_sheet sheet, const char *folder, const char *name, nf_error *err) {
    return generator_save_sheet(sheet, generator_path("%s/%s.png", folder, name), err);
}

static bool save_all(const char *root, nf_error *err) {
    bool saved = save(paint_sprites(), root, "sprites", err) && save_shared_models(root, err);
    for (maze_world world = MAZE_GARDEN; saved && world < MAZE_WORLD_COUNT; world++) {
        nf_path folder = generator_path("%s/%s", root, MAZE_WORLD_FOLDERS[world]);
        saved = save(paint_floor(world), folder.text, "floor", err) &&
                save(paint_land(world), folder.text, "land", err) &&
                save(paint_face(world), folder.text, "face", err) &&
                save(paint_wall_tiles(world), folder.text, "walls", err) &&
                save_world_models(world, folder.text, err);
    }
    return saved;
}

int main(int argc, char **argv) {
    generator_desc generator = {
        .program = PROGRAM, .about = "Makes Maze's pictures and models.", .make = save_all};
    return generator_run(argc, argv, &generator);
}
