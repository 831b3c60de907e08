// The balls, their icons and their shadow.
#include "workshop.h"

#include <stdio.h>

enum { BALLS = 16, SKIN_WIDTH = 384, FACE = 160, ICON = 64 };

#define FACE_RADIUS 0.47f // Of the white circle, in the ball's radii.
#define STRIPE 0.56f

static const uint32_t IVORY = 0xfbf6e6;
static const uint32_t COLORS[] = {0x141416, 0xffc412, 0x1846c8, 0xe8221c,
                                  0x6a2ca8, 0xff7410, 0x0a7a44, 0x8c1c1c};

typedef struct {
    uint32_t number;
    paint_sheet face;
} design;

static paint_sheet paint_face(uint32_t number) {
    const paint_style ink = {.fill = paint_grey(0.04f)};
    const float middle = FACE / 2.0f;
    bool underlined = number == 6 || number == 9;
    paint_sheet face = paint_create(FACE, FACE, nf_color_hex(IVORY));
    char text[16];
    snprintf(text, sizeof text, "%u", number);
    paint_text(&face, text, middle, middle - (underlined ? 8.0f : 0), number > 9 ? 72 : 86, 14, &ink);
    if (underlined)
        paint_draw(&face, paint_capsule(middle - 22, middle + 54, middle + 22, middle + 54, 4), &ink);
    return face;
}

// The numbers face -z and +z, upright, and the stripe runs round y. The cue ball has six dots, which show
// its spin.
static nf_color color_at(const design *ball, nf_vec3 way) {
    const float blur = 0.008f;
    nf_color ivory = nf_color_hex(IVORY);
    if (!ball->number) {
        float nearest = nf_max(fabsf(way.x), nf_max(fabsf(way.y), fabsf(way.z)));
        return nf_color_lerp(ivory, nf_color_hex(0xd0342c), nf_smoothstep(0.9925f, 0.9945f, nearest));
    }
    nf_color color = nf_color_hex(COLORS[ball->number % 8]);
    if (ball->number > 8)
        color = nf_color_lerp(color, ivory, nf_smoothstep(-blur, blur, fabsf(way.y) - STRIPE));
    nf_vec2 seen = nf_vec2_scale((nf_vec2){way.z < 0 ? way.x : -way.x, -way.y}, 1 / FACE_RADIUS);
    nf_color face =
        *paint_at(&ball->face, (int32_t)((seen.x + 1) * FACE / 2), (int32_t)((seen.y + 1) * FACE / 2));
    return nf_color_lerp(color, face, nf_smoothstep(2 * blur, -2 * blur, nf_vec2_length(seen) - 1));
}

static nf_vec3 way_at(nf_vec2 uv) {
    float round = 2 * NF_PIF * uv.x, ring = nf_sinf(NF_PIF * uv.y);
    return (nf_vec3){ring * nf_cosf(round), nf_cosf(NF_PIF * uv.y), ring * nf_sinf(round)};
}

static nf_color shade_skin(nf_vec2 uv, nf_color below, const void *user) {
    (void)below;
    return color_at(user, way_at(uv));
}

// It shows the number larger than the ball does, so that it can be read.
static nf_color shade_icon(nf_vec2 uv, nf_color below, const void *user) {
    (void)below;
    nf_vec2 at = {(2 * uv.x - 1) * 1.04f, (1 - 2 * uv.y) * 1.04f}, to_lamp = {at.x + 0.42f, at.y - 0.55f};
    float radius = nf_vec2_length(at), depth = sqrtf(nf_max(1 - radius * radius, 0));
    nf_color color = color_at(user, (nf_vec3){at.x * 0.8f, at.y * 0.84f, -depth});
    color = paint_scale(color, nf_min(0.66f + 0.38f * depth + 0.16f * (at.y - at.x), 1));
    color = nf_color_lerp(color, paint_grey(1), 0.8f * nf_expf(-40 * nf_vec2_dot(to_lamp, to_lamp)));
    return paint_alpha(color, nf_smoothstep(1.02f, 0.97f, radius));
}

static nf_color shade_shadow(nf_vec2 uv, nf_color below, const void *user) {
    (void)user;
    return paint_alpha(below,
                       nf_smoothstep(0.97f, 0.4f, nf_vec2_length((nf_vec2){2 * uv.x - 1, 2 * uv.y - 1})));
}

static void add_sphere(nf_mesh *mesh, uint32_t around, uint32_t down) {
    static const uint32_t order[] = {0, 1, 3, 0, 3, 2};
    for (uint32_t cell = 0; cell < around * down; cell++) {
        nf_vertex quad[4];
        for (uint32_t i = 0; i < 4; i++) {
            uint32_t column = cell % around + i % 2, row = cell / around + i / 2;
            nf_vec2 uv = {(float)column / (float)around, (float)row / (float)down};
            quad[i] = (nf_vertex){.position = nf_vec3_scale(way_at(uv), (float)POOL_BALL_RADIUS),
                                  .normal = way_at(uv),
                                  .uv = uv};
        }
        nf_mesh_add_triangles(mesh, quad, 4, order, 6, NULL);
    }
}

static bool save_models(const char *folder, nf_error *err) {
    nf_mesh *mesh = nf_mesh_create(err);
    add_sphere(mesh, 40, 22);
    bool saved = save_mesh(mesh, folder, "ball.x", err);
    nf_mesh_clear(mesh);
    add_sphere(mesh, 20, 12);
    saved = saved && save_mesh(mesh, folder, "far_ball.x", err);
    nf_mesh_clear(mesh);
    add_cue(mesh, 20);
    saved = saved && save_mesh(mesh, folder, "cue.x", err);
    nf_mesh_destroy(mesh);
    return saved;
}

static paint_sheet painted(uint32_t width, uint32_t height, paint_shader *shader, const design *ball) {
    paint_sheet sheet = paint_create(width, height, paint_grey(1));
    paint_shade(&sheet, shader, ball);
    return sheet;
}

bool save_balls(const char *folder, nf_error *err) {
    paint_sheet icons = paint_create(BALLS * ICON, ICON, (nf_color){0});
    bool saved = true;
    for (uint32_t number = 0; saved && number < BALLS; number++) {
        design ball = {number, paint_face(number)};
        paint_sheet icon = painted(ICON, ICON, shade_icon, &ball);
        paint_stamp(&icons, &icon, (int32_t)number * ICON, 0);
        char name[32];
        snprintf(name, sizeof name, "ball_%u.png", number);
        saved = generator_save_sheet(painted(SKIN_WIDTH, SKIN_WIDTH / 2, shade_skin, &ball),
                                     generator_path("%s/%s", folder, name), err);
        paint_free(&icon);
        paint_free(&ball.face);
    }
    return generator_save_sheet(icons, generator_path("%s/icons.png", folder), err) && saved &&
           generator_save_sheet(painted(64, 64, shade_shadow, NULL), generator_path("%s/shadow.png", folder),
                                err) &&
           save_models(folder, err);
}
