// Writes the billiard room: its models with their light baked in, their textures and the scene file.
#include "workshop.h"

#include <ninefold/scene_effects.h>
#include <ninefold/scene_file.h>

static const char PROGRAM[] = "make_pool_assets";

// Each wall is a model of its own, so that those behind the camera are culled.
enum { TABLE = WEST + 1, FLOOR, CEILING, PARTS };

static const struct {
    const char *name, *file;
    float finest;
    nf_solid solid;
} MODELS[PARTS] = {
    [NORTH] = {"north", "north.x", 0.11f, NF_SOLID_BOX},
    [EAST] = {"east", "east.x", 0.11f, NF_SOLID_BOX},
    [SOUTH] = {"south", "south.x", 0.11f, NF_SOLID_BOX},
    [WEST] = {"west", "west.x", 0.11f, NF_SOLID_BOX},
    [TABLE] = {"table", "table.x", 0.04f, NF_SOLID_BOX},
    [FLOOR] = {"floor", "floor.x", 0.05f, NF_SOLID_MESH},
    [CEILING] = {"ceiling", "ceiling.x", 0.2f, NF_SOLID_NONE},
};

static bool save_baked(nf_mesh *const parts[PARTS], const lamp_list *lamps, const char *folder,
                       nf_error *err) {
    nf_triangle_tree *obstacles = gather_obstacles(parts, PARTS, err);
    nf_mesh *lit = nf_mesh_create(err);
    bool saved = obstacles != NULL;
    for (size_t i = 0; saved && i < PARTS; i++) {
        const nf_model_mesh *contents = nf_mesh_get_contents(parts[i], err);
        nf_mesh_clear(lit);
        saved = contents && bake(contents, lit, lamps, obstacles, MODELS[i].finest, err) &&
                save_mesh(lit, folder, MODELS[i].file, err);
        printf("%s: %u triangles\n", MODELS[i].file, nf_mesh_all(lit).count);
    }
    nf_mesh_destroy(lit);
    nf_triangle_tree_destroy(obstacles);
    return saved;
}

// The lamps that were baked, for what moves.
static nf_light light_of(lamp source) {
    nf_color color = lamp_color(source.kind);
    if (source.kind == PENDANT)
        return (nf_light){.kind = NF_LIGHT_SPOT,
                          .position = source.at,
                          .direction = {0, -1, 0},
                          .diffuse = paint_scale(color, 0.46f),
                          .specular = color,
                          .attenuation = {0.6f, 0, 0.3f},
                          .theta = nf_radians(120),
                          .phi = nf_radians(170)};
    return (nf_light){.kind = NF_LIGHT_POINT,
                      .position = source.at,
                      .diffuse = paint_scale(color, 0.6f),
                      .range = 2.6f,
                      .attenuation = {0.5f, 0, 2}};
}

static bool add_to_scene(nf_scene *scene, const nf_node_desc *node, nf_error *err) {
    return NF_HANDLE_SET(nf_node_add(scene, node, err));
}

// In front of the painted fire, over its logs.
static bool add_flames(nf_scene *scene, nf_error *err) {
    const nf_emitter flames = {.rate = 45,
                               .life_seconds = 0.75f,
                               .extent = {0.02f, 0.03f, 0.22f},
                               .spread_radians = 0.1f,
                               .speed = 0.35f,
                               .variation = 0.45f,
                               .gravity = {0, 1, 0},
                               .size = 0.3f,
                               .end_size = 0.08f,
                               .color = {1, 0.5f, 0.1f, 0.85f},
                               .end_color = {1, 0.16f, 0, 0.5f},
                               .additive = true};
    return add_to_scene(scene,
                        &(nf_node_desc){.name = "flames",
                                        .position = {ROOM_HALF_LENGTH - 0.19f, FLOOR_Y + 0.24f, 0},
                                        .emitter = &flames},
                        err);
}

static bool save_scene(const lamp_list *lamps, const char *folder, nf_error *err) {
    const nf_camera camera = {.eye = {-3.1f, 0.85f, -2},
                              .at = {0.3f, 0, 0.25f},
                              .fov_radians = nf_radians(50),
                              .near_z = 0.05f,
                              .far_z = 20};
    const nf_light daylight = {.direction = {0, -0.35f, -1},
                               .diffuse = paint_scale(lamp_color(WINDOW), 0.12f)};
    nf_scene *scene = nf_scene_create(NULL, err);
    if (!scene) return false;
    nf_scene_set_environment(scene,
                             &(nf_environment){.ambient = {0.33f, 0.32f, 0.3f, 1}, .person_height = 1.75f});
    bool saved = add_to_scene(scene, &(nf_node_desc){.name = "camera", .camera = &camera}, err) &&
                 add_to_scene(scene, &(nf_node_desc){.name = "daylight", .light = &daylight}, err) &&
                 add_flames(scene, err);
    for (uint32_t i = 0; saved && i < lamps->count; i++) {
        nf_light light = light_of(lamps->lamps[i]);
        saved = lamps->lamps[i].kind == WINDOW || add_to_scene(scene, &(nf_node_desc){.light = &light}, err);
    }
    for (size_t i = 0; saved && i < PARTS; i++) {
        nf_node_desc node = {
            .name = MODELS[i].name, .look.shading = NF_SHADING_UNLIT, .solid = MODELS[i].solid};
        node.model = nf_scene_load_model(scene, generator_path("%s/%s", folder, MODELS[i].file).text,
                                         nf_program_log(PROGRAM), err);
        saved = node.model && add_to_scene(scene, &node, err);
    }
    saved = saved && nf_scene_save(scene, generator_path("%s/room.json", folder).text, err);
    nf_scene_destroy(scene);
    return saved;
}

static bool save_room(const char *folder, nf_error *err) {
    nf_mesh *parts[PARTS];
    lamp_list lamps = {0};
    for (size_t i = 0; i < PARTS; i++) parts[i] = nf_mesh_create(err);
    add_table(parts[TABLE]);
    add_floor(parts[FLOOR]);
    add_ceiling(parts[CEILING], &lamps);
    for (uint32_t i = NORTH; i <= WEST; i++) add_wall(parts[i], (wall)i, &lamps);
    bool saved = save_baked(parts, &lamps, folder, err) && save_scene(&lamps, folder, err);
    for (size_t i = 0; i < PARTS; i++) nf_mesh_destroy(parts[i]);
    return saved;
}

static bool save_all(const char *folder, nf_error *err) {
    bool saved = save_textures(folder, err) && save_balls(folder, err) && save_room(folder, err) &&
                 save_surroundings(folder, err);
    return saved;
}

int main(int argc, char **argv) {
    generator_desc generator = {.program = PROGRAM,
                                .about = "Makes the room, the table and the balls of Pool's Up.",
                                .make = save_all};
    return generator_run(argc, argv, &generator);
}
