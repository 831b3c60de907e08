// Measures how a scene's cost grows with the size of its map and with the number of things that move.
#include <ninefold/ninefold.h>

#include <stdlib.h>
#include <sys/resource.h>

enum { FRAMES = 36, ROUNDS = 3 };

static nf_error err;

static void require(bool succeeded) {
    if (!succeeded) exit(nf_program_fail("bench_scene", &err));
}

static bool report(const char *what, double small, double large, double most) {
    printf("%-48s %8.3f ms %8.3f ms  x%.2f (at most %g)\n", what, small * 1000, large * 1000, large / small,
           most);
    return large / small <= most;
}

// ---- Maps ----

// A third of the cells are walls, the same ones round the middle whatever the side.
static char *map_text(uint32_t side) {
    char *text = malloc((size_t)side * (side + 1) + 1), *end = text;
    require(text || nf_fail(&err, NF_ERR_MEMORY, "out of memory"));
    for (uint32_t row = 0; row < side; row++, *end++ = '\n')
        for (uint32_t column = 0; column < side; column++) {
            uint32_t x = column - side / 2 + 2, z = row - side / 2 + 2;
            nf_random random = nf_random_seeded((uint64_t)x << 32 | z);
            *end++ = (x > 4 || z > 4) && nf_random_below(&random, 3) == 0 ? '#' : '.';
        }
    *end = 0;
    return text;
}

static nf_scene *open_map(nf_device *device, const char *text) {
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = text}, &err);
    nf_scene *scene = map.cells ? nf_scene_create(device, &err) : NULL;
    require(scene && nf_scene_set_grid(scene, &(nf_grid_desc){.map = &map}, &err) &&
            NF_HANDLE_SET(nf_scene_add_daylight(scene, NULL, 1000, &err)));
    nf_grid_map_free(&map);
    return scene;
}

// With no device, so that painting the textures does not hide the growth.
static double seconds_to_open(uint32_t side) {
    char *text = map_text(side);
    double best = INFINITY;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        double start = nf_clock_seconds();
        nf_scene_destroy(open_map(NULL, text));
        best = fmin(best, nf_clock_seconds() - start);
    }
    free(text);
    return best;
}

// Of a frame, over the best whole turn of the camera.
static double seconds_to_draw(nf_device *device, uint32_t side, float eye_height) {
    char *text = map_text(side);
    nf_scene *scene = open_map(device, text);
    free(text);
    nf_first_person person = {nf_grid_map_center(
        nf_scene_grid_map(scene), (nf_cell){(int32_t)side / 2, (int32_t)side / 2}, NF_GRID_CELL_SIZE)};
    person.eye.y = eye_height;
    double best = INFINITY;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        double start = nf_clock_seconds();
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            nf_first_person_turn(&person, 2 * NF_PIF / FRAMES, 0);
            nf_scene_view view = {.camera = nf_first_person_camera(person, (nf_camera){.near_z = 1})};
            require(nf_scene_draw(scene, &view, &err) && nf_device_present(device, &err));
        }
        best = fmin(best, (nf_clock_seconds() - start) / FRAMES);
    }
    nf_scene_destroy(scene);
    return best;
}

// ---- Moving entities ----

typedef struct {
    nf_node node;
    nf_vec3 position, velocity;
} drifter;

typedef struct {
    double moving, drawing;
} frame_cost;

static nf_vec3 random_vector(nf_random *random, float reach) {
    float x = nf_random_between(random, -reach, reach), y = nf_random_between(random, -reach, reach);
    return (nf_vec3){x, y, nf_random_between(random, -reach, reach)};
}

// All move every frame, in one volume and one view, so ten times as many are drawn too.
static frame_cost cost_of_drifters(nf_device *device, const nf_model *model, uint32_t count) {
    nf_scene *scene = nf_scene_create(device, &err);
    drifter *all = calloc(count, sizeof *all);
    require(scene && (all || nf_fail(&err, NF_ERR_MEMORY, "out of memory")));
    nf_random random = nf_random_seeded(1);
    for (drifter *d = all; d < all + count; d++) {
        d->position = random_vector(&random, 200);
        d->velocity = random_vector(&random, 0.5f);
        d->node = nf_node_add(scene, &(nf_node_desc){.model = model, .position = d->position}, &err);
        require(NF_HANDLE_SET(d->node));
    }
    frame_cost total = {0};
    for (uint32_t frame = 0; frame < ROUNDS * FRAMES; frame++) {
        double start = nf_clock_seconds();
        for (drifter *d = all; d < all + count; d++)
            nf_node_set_position(scene, d->node, d->position = nf_vec3_add(d->position, d->velocity));
        nf_scene_advance(scene, 1.0f / NF_TICKS_PER_SECOND);
        double moved = nf_clock_seconds();
        require(nf_scene_draw(scene, &(nf_scene_view){0}, &err) && nf_device_present(device, &err));
        total.moving += (moved - start) / (ROUNDS * FRAMES);
        total.drawing += (nf_clock_seconds() - moved) / (ROUNDS * FRAMES);
    }
    free(all);
    nf_scene_destroy(scene);
    return total;
}

static bool measure_drifters(nf_device *device) {
    nf_mesh *mesh = nf_mesh_add_box(nf_mesh_create(&err), (nf_vec3){2, 2, 2}, NULL).mesh;
    nf_model *cube = nf_model_from_mesh(mesh, NULL, &err);
    require(cube);
    frame_cost few = cost_of_drifters(device, cube, 1000), many = cost_of_drifters(device, cube, 10000);
    nf_model_destroy(cube);
    nf_mesh_destroy(mesh);
    bool met = report("moving 1,000 and 10,000 entities", few.moving, many.moving, 15);
    return report("moving and drawing them", few.moving + few.drawing, many.moving + many.drawing, 15) && met;
}

int main(void) {
    nf_device *device = nf_device_open(&(nf_device_desc){.backend = NF_BACKEND_SOFTWARE}, &err);
    require(device);
    bool met = report("a frame among the walls, 128 and 1280 a side", seconds_to_draw(device, 128, 10),
                      seconds_to_draw(device, 1280, 10), 2);
    met &= report("a frame above the walls", seconds_to_draw(device, 128, 60),
                  seconds_to_draw(device, 1280, 60), 2);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory so far: %ld MB (under 400)\n", usage.ru_maxrss / 1024);
    met &= usage.ru_maxrss / 1024 < 400;
    met &= report("opening 128 and 1280 a side: 100 times the cells", seconds_to_open(128),
                  seconds_to_open(1280), 150);
    met &= report("opening 1024 and 4096 a side: 16 times", seconds_to_open(1024), seconds_to_open(4096), 24);
    met &= measure_drifters(device);
    nf_device_close(device);
    return met ? NF_EXIT_DONE : NF_EXIT_FAILED;
}
