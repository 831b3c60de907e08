// Draws each lit point that was recorded from Direct3D 9, by vertex and by pixel. The table's own head
// describes its columns.
#include "backends.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static nf_backend backend;

typedef struct {
    nf_rgba want;
    nf_vertex point;
    nf_mat4 view;
    nf_material material;
    nf_lighting lighting;
    nf_fog fog;
} recording;

static float number(char **cursor) {
    char *start = *cursor;
    float value = strtof(start, cursor);
    if (*cursor == start) fail_msg("expected a number at '%.20s'", start);
    return value;
}

static nf_vec3 vector(char **cursor) {
    float x = number(cursor), y = number(cursor);
    return (nf_vec3){x, y, number(cursor)};
}

// Opaque, so that black does not ask for a default.
static nf_color color(char **cursor, float white) {
    nf_vec3 rgb = vector(cursor);
    return (nf_color){rgb.x / white, rgb.y / white, rgb.z / white, 1};
}

// Zero asks Ninefold for a default, where Direct3D takes it at its word.
static float least_above_zero(float value) { return value == 0 ? FLT_MIN : value; }

static nf_light read_light(char **cursor) {
    static const nf_light_kind kinds[] = {[1] = NF_LIGHT_POINT, NF_LIGHT_SPOT, NF_LIGHT_DIRECTIONAL};
    nf_light light = {.kind = kinds[(uint32_t)number(cursor) % NF_COUNT(kinds)]};
    light.diffuse = color(cursor, 1);
    light.specular = color(cursor, 1);
    light.ambient = color(cursor, 1);
    light.position = vector(cursor);
    light.direction = vector(cursor);
    light.range = least_above_zero(number(cursor));
    light.falloff = least_above_zero(number(cursor));
    for (size_t i = 0; i < NF_COUNT(light.attenuation); i++) light.attenuation[i] = number(cursor);
    light.theta = number(cursor);
    light.phi = least_above_zero(number(cursor));
    return light;
}

static nf_fog read_fog(char **cursor) {
    static const nf_fog_kind kinds[] = {NF_FOG_NONE, NF_FOG_EXP, NF_FOG_EXP2, NF_FOG_LINEAR};
    nf_fog fog = {.kind = kinds[(uint32_t)number(cursor) % NF_COUNT(kinds)]};
    fog.start = number(cursor);
    fog.end = number(cursor);
    fog.density = number(cursor);
    fog.by_range = number(cursor) != 0;
    fog.color = color(cursor, 255);
    return fog;
}

// From the fourth column on.
static recording read_recording(char *cursor) {
    recording row = {.want = nf_rgba_from_color(color(&cursor, 255)), .material.raw_normals = true};
    vector(&cursor); // What the documented equations give.
    row.point.position = vector(&cursor);
    row.point.normal = vector(&cursor);
    nf_vec3 eye = vector(&cursor);
    row.view = nf_mat4_look_at(eye, vector(&cursor), (nf_vec3){0, 1, 0});
    row.material.diffuse = color(&cursor, 1);
    row.material.ambient = color(&cursor, 1);
    row.material.specular = color(&cursor, 1);
    row.material.emissive = color(&cursor, 1);
    row.material.power = number(&cursor);
    row.lighting.ambient = color(&cursor, 255);
    if (number(&cursor) == 0) row.material.specular = (nf_color){0};
    row.fog = read_fog(&cursor);
    row.lighting.light_count = (uint32_t)number(&cursor);
    assert_in_range(row.lighting.light_count, 0, NF_MAX_LIGHTS);
    for (uint32_t i = 0; i < row.lighting.light_count; i++) row.lighting.lights[i] = read_light(&cursor);
    return row;
}

static void check_recording(nf_device *device, const char *name, const recording *row) {
    // This projection puts the point in the middle of the picture, wherever it lies.
    nf_vec3 seen = nf_vec3_transform_point(row->point.position, row->view);
    nf_device_set_transforms(device, row->view,
                             nf_mat4_translation((nf_vec3){-seen.x, -seen.y, 0.5f - seen.z}));
    nf_device_set_lighting(device, &row->lighting);
    nf_device_set_fog(device, &row->fog);
    nf_device_draw(
        device, &(nf_draw_desc){
                    .vertices = &row->point, .count = 1, .primitive = NF_POINTS, .material = &row->material});
    nf_image picture = finish_frame(device);
    assert_pixel(name, &picture, 1, 1, row->want, 1);
    nf_image_free(&picture);
}

static void check_table(nf_shading shading) {
    const char *folder = getenv("NF_D3D_TABLES");
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/d3d9-lighting.tsv",
             folder && *folder ? folder : NF_SOURCE_DIR "/tests/data/d3d9");
    FILE *table = fopen(path.text, "r");
    if (!table) fail_msg("cannot open %s", path.text);

    nf_device *device = open_device(backend, (nf_size){3, 3});
    uint32_t checked = 0;
    for (char line[4096]; fgets(line, sizeof line, table);) {
        char *verdict = strstr(line, "\tok\t");
        if (line[0] == '#' || !verdict) continue;
        recording row = read_recording(verdict + strlen("\tok\t"));
        row.material.shading = shading;
        *verdict = '\0';
        check_recording(device, line, &row);
        checked++;
    }
    nf_device_close(device);
    fclose(table);
    print_message("%u rows\n", checked);
    assert_true(checked > 0);
}

TEST(lighting_by_vertex_is_direct3d_s) { check_table(NF_SHADING_VERTEX); }

TEST(lighting_by_pixel_has_the_same_equations) { check_table(NF_SHADING_PIXEL); }

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lighting_by_vertex_is_direct3d_s),
        cmocka_unit_test(lighting_by_pixel_has_the_same_equations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
