// A feature of the device, as a small picture and the pixels that its definition fixes.
//
// The picture's top is a square for the feature's own scene. Below it, the feature's material and fog
// are shown on a floor and a ball in perspective, so that the back ends are compared on more than flat
// colour.
#ifndef TESTS_RENDER_FEATURES_H
#define TESTS_RENDER_FEATURES_H

#include "backends.h"

enum { SIDE = 160, SHOWCASE_HEIGHT = 90, MAX_PROBES = 5 };

// The clear colour.
#define BACK 40, 80, 120
#define RED 255, 0, 0
#define GREEN 0, 255, 0
#define BLUE 0, 0, 255
#define WHITE 255, 255, 255
#define GREY(level) level, level, level

typedef enum {
    NO_TEXTURE,
    SOLID,    // One texel of 100, 150, 200, with alpha 64.
    CORNERS,  // 2 by 2: red, green; blue, white with alpha 0.
    CHECKERS, // 64 by 64 single texels, black at the top left, and white.
    RAMP,     // 5 by 3: red is 50 x and green is 100 y.
    LEVELS,   // 256 by 256 of red, with a first mipmap of green and a second of blue.
} test_texture;

typedef struct {
    uint32_t x, y; // Both zero: no more probes.
    uint8_t r, g, b;
} probe;

typedef struct feature feature;

// A feature's material has its textures by the time that it is drawn.
typedef void feature_scene(nf_device *device, const feature *shown);

struct feature {
    const char *name;
    probe probes[MAX_PROBES];
    nf_material material;
    test_texture textures[NF_MAX_STAGES];
    feature_scene *scene; // NULL: scene_panel.
    nf_light light;       // The only one, beside an ambient of 0.2.
    nf_fog fog;
    double least_db; // Between two back ends. Zero: 40.
};

extern const feature FEATURES[];
extern const size_t FEATURE_COUNT;

// The caller frees it.
nf_image draw_feature(nf_device *device, const feature *shown);
test_path feature_title(const feature *shown, const nf_device *device);
// Checks the probes, and the picture against software's, unless the device says that it lacks the feature.
void assert_feature(nf_device *device, const feature *shown, const nf_image *want);

// A panel from -1 to 1 at z = 5 that fills the square, seen flat. Its vertices are 200, 100, 50 with alpha
// 128.
feature_scene scene_panel;
// That panel in a sixteenth of the square, at its top left.
feature_scene scene_small_panel;
// Twice as far from the eye along z, with normals half as long; and mirrored left to right.
feature_scene scene_scaled_panel, scene_mirrored_panel;
// One point at (3, 0, 4), which lands on pixel 80, 80 and faces -z.
feature_scene scene_point_in_space;
// White at depth 0.5, then the material in three upright strips at depths 0.25, 0.5 and 0.75.
feature_scene scene_depths;
// The material at depth 0.25, then green at 0.5.
feature_scene scene_near_then_far;
// White and then the material in the same places: sloping on the left, and flat on the right.
feature_scene scene_slopes;
feature_scene scene_clear_depth, scene_viewport, scene_viewport_depths, scene_scissor;
feature_scene scene_outline, scene_lines, scene_points, scene_screen_perspective;
feature_scene scene_index_ranges, scene_dynamic_buffers, scene_texture_update, scene_target;
feature_scene scene_scaled_projection, scene_projective_world, scene_near_plane;
feature_scene scene_sphere, scene_skin, scene_flat_shadow, scene_spot_shadow, scene_smoothing, scene_sprites;

// What the scenes share.
nf_lighting feature_lighting(const feature *shown);
nf_texture make_test_texture(nf_device *device, test_texture which);
nf_mat4 flat_projection(void);
rectangle make_panel(void);
void draw_panel(nf_device *device, const nf_material *material, nf_mat4 world);
// Of radius 1, round `center`.
void draw_ball(nf_device *device, const nf_material *material, nf_vec3 center);
// From -6 to 6 in x and z.
void draw_floor(nf_device *device, const nf_material *material);
// Starts the picture again, as after a pass to another target.
void begin_square(nf_device *device, const feature *shown);

#endif
