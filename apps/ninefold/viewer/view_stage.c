#include "viewer/view_stage.h"

#include "viewer/view_guides.h"

enum { DEFAULT_BACKGROUND = 0x39414f, DISC_SIDES = 48, DISC_RINGS = 8 };

static const nf_material BEHIND_ALL = {.shading = NF_SHADING_UNLIT,
                                       .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                                       .cull = NF_CULL_NONE,
                                       .no_depth_write = true};

// A disc round the origin, of radii `across` and `along`, that eases from one colour to another.
static void draw_disc(nf_device *device, nf_draw_desc draw, nf_vec3 center, nf_vec3 across, nf_vec3 along,
                      nf_color inner, nf_color outer) {
    static const uint8_t quad[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    nf_vertex vertices[DISC_SIDES * DISC_RINGS * 6], *vertex = vertices;
    nf_vec3 spokes[DISC_SIDES];
    for (uint32_t side = 0; side < DISC_SIDES; side++) {
        float angle = 2 * NF_PIF * (float)side / DISC_SIDES;
        spokes[side] = nf_vec3_add_scaled(nf_vec3_scale(across, nf_cosf(angle)), along, nf_sinf(angle));
    }
    for (uint32_t cell = 0; cell < DISC_SIDES * DISC_RINGS; cell++)
        for (uint32_t corner = 0; corner < 6; corner++) {
            uint32_t ring = cell / DISC_SIDES + quad[corner][0], side = (cell + quad[corner][1]) % DISC_SIDES;
            float out = (float)ring / DISC_RINGS;
            *vertex++ = (nf_vertex){.position = nf_vec3_add_scaled(center, spokes[side], out),
                                    .color = nf_rgba_from_color(nf_color_lerp(inner, outer, nf_ease(out)))};
        }
    draw.vertices = vertices;
    draw.count = NF_COUNT(vertices);
    nf_device_draw(device, &draw);
}

// A pool of light behind the model. The disc reaches past the picture's corners.
static void draw_backdrop(nf_device *device, nf_color color) {
    nf_size size = nf_device_size(device);
    float width = (float)size.width, height = (float)size.height;
    draw_disc(device, (nf_draw_desc){.material = &BEHIND_ALL, .screen_space = true},
              (nf_vec3){width / 2, height * 0.45f, 0.5f}, (nf_vec3){width * 0.8f, 0, 0},
              (nf_vec3){0, height, 0}, nf_color_lerp(color, (nf_color){0.8f, 0.88f, 1, 1}, 0.12f),
              nf_color_lerp(color, (nf_color){0, 0, 0, 1}, 0.62f));
}

static nf_rgba grid_color(nf_vec3 offset, float reach) {
    const float most_alpha = 0.22f;
    float fade = 1 - nf_ease(nf_vec3_length(offset) / reach);
    return nf_rgba_from_color((nf_color){0.8f, 0.87f, 1, most_alpha * fade});
}

static void draw_floor(nf_device *device, nf_box bounds) {
    enum { CELLS_OUT = 12 };
    nf_vec3 size = nf_box_size(bounds), center = nf_box_center(bounds);
    center.y = bounds.min.y;
    float reach = 1.5f * nf_vec3_length(size), cell = reach / CELLS_OUT;
    nf_material shade = BEHIND_ALL;
    shade.blend = NF_BLEND_ALPHA;
    draw_disc(device, (nf_draw_desc){.material = &shade}, center, (nf_vec3){0.6f * size.x + cell, 0, 0},
              (nf_vec3){0, 0, 0.6f * size.z + cell}, (nf_color){0, 0, 0, 0.45f}, (nf_color){0});
    line_batch lines = {.device = device};
    for (int32_t line = -CELLS_OUT; line <= CELLS_OUT; line++)
        for (int32_t step = -CELLS_OUT; step < CELLS_OUT; step++) {
            float a = (float)line * cell, b = (float)step * cell;
            const nf_vec3 ends[2][2] = {{{a, 0, b}, {a, 0, b + cell}}, {{b, 0, a}, {b + cell, 0, a}}};
            for (uint32_t i = 0; i < 2; i++)
                lines_add(&lines, nf_vec3_add(center, ends[i][0]), grid_color(ends[i][0], reach),
                          nf_vec3_add(center, ends[i][1]), grid_color(ends[i][1], reach));
        }
    lines_flush(&lines);
}

// A warm key, a cool fill and a rim. They turn with the camera, so that no side is ever dark.
static void set_lights(nf_device *device, nf_camera camera) {
    const nf_color none = {0, 0, 0, 1};
    nf_lighting lighting = {
        .ambient = {0.3f, 0.3f, 0.32f, 1},
        .lights = {{.direction = {0.45f, -0.55f, 0.7f},
                    .diffuse = {0.76f, 0.73f, 0.68f, 1},
                    .specular = {0.5f, 0.5f, 0.5f, 1}},
                   {.direction = {-0.8f, 0.15f, 0.5f}, .diffuse = {0.17f, 0.19f, 0.24f, 1}, .specular = none},
                   {.direction = {-0.5f, -0.4f, -0.75f},
                    .diffuse = {0.3f, 0.33f, 0.38f, 1},
                    .specular = none}},
        .light_count = 3};
    nf_mat4 to_world = nf_mat4_transpose(nf_camera_view(camera));
    for (nf_light *light = lighting.lights; light < lighting.lights + lighting.light_count; light++)
        light->direction = nf_vec3_transform_direction(light->direction, to_world);
    nf_device_set_lighting(device, &lighting);
}

void stage_begin(nf_device *device, nf_camera camera, nf_box bounds, const view_look *look) {
    nf_color background = look->background.a > 0 ? look->background : nf_color_hex(DEFAULT_BACKGROUND);
    nf_device_begin_pass(device, &(nf_pass_desc){.target = look->target, .clear_color = background});
    if (look->stage) draw_backdrop(device, background);
    nf_device_set_camera(device, camera);
    if (look->stage) draw_floor(device, bounds);
    set_lights(device, camera);
}
