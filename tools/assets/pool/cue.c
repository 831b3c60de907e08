// The cue: a maple shaft, and a butt with four inlaid points and a linen wrap.
#include "workshop.h"

#define LENGTH 1.47f
#define FERRULE_END 0.024f
#define JOINT 0.73f
#define WRAP_START 1.05f
#define WRAP_END 1.32f

enum { IVORY = 0xf4eedc, MAPLE = 0xd9b47c, EBONY = 0x1c1718, ROSEWOOD = 0x5a1c12, TEAL = 0x1c7c78 };

static float radius_at(float along) { return nf_lerp(0.0062f, 0.0148f, along / LENGTH); }

// Each is edged with two veneers.
static nf_color inlay(float round, float along) {
    float off_middle = fabsf(2 * (4 * round - floorf(4 * round)) - 1),
          inside = (along - JOINT - 0.05f) / (WRAP_START - JOINT - 0.05f) - off_middle;
    nf_color color =
        nf_color_lerp(nf_color_hex(ROSEWOOD), nf_color_hex(IVORY), nf_smoothstep(-0.03f, 0.03f, inside));
    color = nf_color_lerp(color, nf_color_hex(TEAL), nf_smoothstep(0.1f, 0.16f, inside));
    return nf_color_lerp(color, nf_color_hex(EBONY), nf_smoothstep(0.24f, 0.3f, inside));
}

static nf_color shade_cue(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    float along = uv.y * LENGTH, grain = 0.8f + 0.3f * paint_fbm(uv, 14, 9, 3, 7);
    if (fabsf(along - JOINT) < 0.012f) return nf_color_hex(0xc8a858);
    if (along < JOINT) return paint_scale(nf_color_hex(MAPLE), grain);
    if (fabsf(along - WRAP_START) < 0.005f || fabsf(along - WRAP_END) < 0.005f) return nf_color_hex(IVORY);
    if (along < WRAP_START) return paint_scale(inlay(uv.x, along), grain);
    if (along < WRAP_END)
        return paint_grey(0.09f + 0.2f * nf_smoothstep(0.6f, 0.9f, paint_noise(uv, 16, 900, 8)));
    return paint_scale(nf_color_hex(along < LENGTH - 0.02f ? ROSEWOOD : EBONY), grain);
}

paint_sheet paint_cue(void) {
    paint_sheet sheet = paint_create(64, 512, paint_grey(0));
    paint_shade(&sheet, shade_cue, NULL);
    return sheet;
}

static void map_lengthwise(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    vertex->uv.y = 0.995f * vertex->position.y / LENGTH;
}

nf_mesh_part add_cue(nf_mesh *mesh, uint32_t segments) {
    const float thin = radius_at(0), tip_end = 0.005f;
    const nf_vec2 tip[] = {{0, -0.002f}, {thin * 0.7f, -0.0013f}, {thin, 0}, {thin, tip_end}},
                  ferrule[] = {{thin, tip_end}, {radius_at(FERRULE_END), FERRULE_END}},
                  wood[] = {ferrule[1], {radius_at(JOINT), JOINT}, {radius_at(LENGTH), LENGTH}, {0, LENGTH}};
    nf_mesh_part cue =
        add_turned(mesh, (finish){PLAIN, 0x3c78c0}, (nf_vec3){0}, tip, NF_COUNT(tip), segments);
    add_turned(mesh, (finish){GLOSSY, IVORY}, (nf_vec3){0}, ferrule, NF_COUNT(ferrule), segments);
    nf_mesh_shape shape = shape_of((finish){CUE}, (nf_vec3){0});
    shape.segments = segments;
    shape.crease_radians = 1;
    nf_mesh_edit(nf_mesh_add_lathe(mesh, wood, NF_COUNT(wood), &shape), map_lengthwise, NULL);
    return nf_mesh_since(cue);
}
