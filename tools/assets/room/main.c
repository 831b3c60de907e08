// Writes the room's textures and models beside its scene file. The models are written twice: plain, so that
// the scene can be loaded, and then with the shade that each gets where the scene puts it.
#include "room.h"

#include <generator.h>

static const char PROGRAM[] = "make_room";

typedef struct {
    const char *name; // Of its file, and of the node in whose place it is baked.
    piece_maker *make;
    float longest_edge; // Zero: it is not baked.
} piece;

static const piece PIECES[] = {
    {"house", make_house, 0},
    {"garden", make_garden, 0},
    {"lining", make_lining, 4},
    {"west_windows", make_west_windows, 2.5f},
    {"woodwork", make_woodwork, 2.5f},
    {"fireplace", make_fireplace, 0.8f},
    {"bookcase", make_bookcase, 1},
    {"sofa", make_sofa, 1.2f},
    {"armchair", make_armchair, 1.2f},
    {"table", make_table, 0.6f},
    {"desk", make_desk, 0.6f},
    {"sideboard", make_sideboard, 0.6f},
    {"rug", make_rug, 1},
    {"floor_lamp", make_floor_lamp, 2},
    {"chandelier", make_chandelier, 2},
    {"pictures", make_pictures, 2},
    {"telescope", make_telescope, 2},
    {"plant", make_plant, 2},
};

static bool save(nf_mesh *mesh, const char *folder, const char *name, nf_error *err) {
    const nf_model_mesh *contents = nf_mesh_get_contents(mesh, err);
    if (!contents) return false;
    nf_builder *builder = nf_builder_create(err);
    add_materials(builder, contents);
    nf_builder_add_mesh(builder, name, mesh, NF_MODEL_NONE);
    return generator_save_model(builder, generator_path("%s/%s.x", folder, name), err);
}

// With no scene, plain.
static bool write_piece(const piece *p, const char *folder, const nf_scene *scene, nf_error *err) {
    nf_node node = scene ? nf_node_find(scene, p->name) : (nf_node){0};
    if (scene && !NF_HANDLE_SET(node))
        return nf_fail(err, NF_ERR_ARGUMENT, "room.json has no node named \"%s\"", p->name);
    nf_mesh *plain = nf_mesh_create(err), *baked = nf_mesh_create(err);
    p->make(plain);
    bool written = (!scene || bake_shade(plain, baked, p->longest_edge, nf_scene_world(scene),
                                         nf_node_world_matrix(scene, node), err)) &&
                   save(scene ? baked : plain, folder, p->name, err);
    nf_mesh_destroy(plain);
    nf_mesh_destroy(baked);
    return written;
}

static bool write_room(const char *folder, nf_error *err) {
    if (!write_textures(folder, err)) return false;
    for (size_t i = 0; i < NF_COUNT(PIECES); i++)
        if (!write_piece(&PIECES[i], folder, NULL, err)) return false;
    nf_path path = generator_path("%s/room.json", folder);
    nf_scene *scene =
        nf_scene_load(NULL, &(nf_scene_file_desc){.path = path.text, .log = nf_program_log(PROGRAM)}, err);
    bool written = scene != NULL;
    for (size_t i = 0; written && i < NF_COUNT(PIECES); i++)
        if (PIECES[i].longest_edge > 0) written = write_piece(&PIECES[i], folder, scene, err);
    nf_scene_destroy(scene);
    return written;
}

int main(int argc, char **argv) {
    generator_desc generator = {.program = PROGRAM,
                                .about = "Makes the models and textures that FOLDER/room.json places.",
                                .make = write_room};
    return generator_run(argc, argv, &generator);
}
