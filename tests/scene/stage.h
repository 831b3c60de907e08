// A small device with a scene on it, and ways to look at its pictures.
#ifndef TESTS_SCENE_STAGE_H
#define TESTS_SCENE_STAGE_H

#include "support/pictures.h"
#include "support/testing.h"

#include <ninefold/ninefold.h>

enum { STAGE_WIDTH = 192, STAGE_HEIGHT = 128 };

typedef struct {
    nf_device *device;
    nf_scene *scene;
    nf_model *cube; // White, a unit a side, and centred.
    nf_model *ball; // A unit across, and too fine to be merged.
} stage;

// Skips the test if the back end cannot start.
stage stage_open(nf_backend backend);
void stage_close(stage *s);
nf_node stage_add(stage *s, nf_node_desc desc);
// `symbols` are those of `desc`'s kinds.
void stage_set_grid(stage *s, const char *text, const char *symbols, nf_grid_desc desc);
void stage_present(stage *s, nf_scene_view view);
// The caller frees it.
nf_image stage_draw(stage *s, nf_scene_view view);
// A cube on a bone named "hand", which its clip "raise" lifts from y = 0 to y = 4 in two seconds.
nf_model *make_lifter(void);

// The pixel on which a point of the world falls.
nf_rgba pixel_at(const nf_image *image, nf_camera camera, nf_vec3 point);
uint32_t count_differences(const nf_image *a, const nf_image *b);
nf_vec3 random_point(nf_random *random, nf_box within);

#define assert_same_node(a, b) assert_true((a).index == (b).index && (a).generation == (b).generation)
#define assert_point(point, ...) assert_near(nf_vec3_distance(point, (nf_vec3){__VA_ARGS__}), 0, 1e-3)

#endif
