#include "stage.h"

#include "scene/graph/scene_data.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Quotes are written as ' for ease of reading.
static test_path write_scene(const char *name, const char *text) {
    char *copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    test_path path = scratch_file(name, copy, strlen(copy));
    free(copy);
    return path;
}

static int write_assets(void **fixture) {
    (void)fixture;
    mkdir(scratch_path("art").text, 0777);
    mkdir(scratch_path("saved").text, 0777);
    nf_model *lifter = make_lifter();
    nf_rgba pixels[] = {{255, 0, 0, 255}, {0, 0, 255, 255}};
    bool written =
        nf_model_save(lifter, &(nf_model_save_desc){.path = scratch_path("art/lifter.x").text}, NULL) &&
        nf_image_save(&(nf_image){2, 1, pixels}, scratch_path("art/stripes.png").text, NULL);
    nf_model_destroy(lifter);
    write_scene("art/yard.map", "#####\n#S.c#\n#.w.#\n#####\n");
    write_scene("art/ragged.map", "###\n##\n###\n");
    return written ? 0 : 1;
}

static void keep_warning(void *user, const nf_error *warning) { *(nf_error *)user = *warning; }

static void load_onto(stage *s, const char *path) {
    nf_error err, warning = {0};
    nf_scene_destroy(s->scene);
    s->scene =
        nf_scene_load(s->device, &(nf_scene_file_desc){.path = path, .log = {keep_warning, &warning}}, &err);
    assert_ok(s->scene, &err);
    assert_string_equal(warning.cause, "");
}

static const char EVERYTHING[] =
    "\xEF\xBB\xBF{'version': 1, 'ambient': '#404050', // A comment.\r\n"
    " 'sky': {'clouds': -1}, 'fog': {'density': 0.004}, 'shadow_size': 256,\n"
    " 'camera': {'eye': [40, 60, -20], 'at': [40, 0, 30], 'fov': 50},\n"
    " 'grid': {'map': 'art\\\\yard.map', 'shading': 'pixel', 'symbols': {\n"
    "   '1': {'texture': 'art/stripes.png', 'height': 8}, 'w': {'height': 4, 'top': {'color': [0, 1, 0]}},\n"
    "   'c': {'model': 'art/lifter.x', 'scale': 9, 'rotation': [0, 30, 0], 'height': 5}}},\n"
    " 'lights': [{'direction': [1, -2, 1], 'shadows': true}],\n"
    " 'nodes': [\n"
    "  {'name': 'figure \\u00e9\\\\', 'tag': 9, 'model': 'art/lifter.x', 'clip': 'raise', 'clip_time': 1, "
    "'scale': 4,\n"
    "   'position': [20, 2, 20], 'rotation': [0, 90, 0], 'tint': [1, 1, 0], 'children': [\n"
    "    {'name': 'lamp', 'bone': 'hand', 'position': [0, 0, 1], 'light': {'kind': 'Point', 'range': "
    "30}}]},\n"
    "  {'name': 'ghost', 'model': 'art/lifter.x', 'solid': false, 'texture': 'art/stripes.png',\n"
    "   'matrix': [[3, 0, 0, 0], [1, 3, 0, 0], [0, 0, 3, 0], [40, 3, 40, 1]]},\n"
    "  {'position': [60, 9, 20], 'billboard': {'texture': 'art/stripes.png', 'size': [6, 4]}},\n"
    "  {'position': [40, 9, 20], 'emitter': {'rate': 30, 'speed': 9, 'spread': 40, 'size': 3, 'seed': 2}},\n"
    "  {'trigger': {'min': [0, 0, 0], 'max': [1, 1, 1]}, 'hidden': true},]}";

static nf_image check_everything(stage *s) {
    assert_int_equal(nf_node_tag(s->scene, nf_node_find(s->scene, "figure \xC3\xA9\\")), 9);
    // Halfway through its clip the hand is 2 up; the turn takes +z to +x; and all is 4 times as large.
    assert_point(
        nf_vec3_transform_point((nf_vec3){0}, nf_node_world_matrix(s->scene, nf_node_find(s->scene, "lamp"))),
        24, 10, 20);
    assert_near(
        nf_world_sweep(nf_scene_world(s->scene), nf_sweep_from_ray((nf_ray){{20, 3, 40}, {1, 0, 0}}, 99))
            .distance,
        30, 1e-3);
    assert_int_equal(nf_scene_get_environment(s->scene).fog.kind, NF_FOG_EXP);
    nf_scene_advance(s->scene, 0.5f);
    return stage_draw(s, (nf_scene_view){.camera = nf_scene_camera(s->scene, 1)});
}

TEST(a_saved_scene_loads_as_it_was_from_another_folder) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_error err;
    load_onto(&s, write_scene("all.json", EVERYTHING).text);
    test_path copy = scratch_path("saved/copy.scene");
    assert_ok(nf_scene_save(s.scene, copy.text, &err), &err);
    nf_image original = check_everything(&s);
    load_onto(&s, copy.text);
    nf_image again = check_everything(&s);
    assert_pictures_alike("saved", &again, &original, 55);
    nf_bytes text = nf_file_read(copy.text, &err);
    assert_contains((const char *)text.data, "\"../art/lifter.x\"");

    stage_add(&s, (nf_node_desc){.model = s.cube});
    assert_false(nf_scene_save(s.scene, copy.text, &err));
    assert_contains(err.cause, "a model has no file");
    load_onto(&s, copy.text);
    nf_bytes_free(&text);
    nf_image_free(&original);
    nf_image_free(&again);
    stage_close(&s);
}

TEST(a_saved_material_keeps_every_field) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_error err;
    nf_texture stripes;
    assert_ok(nf_scene_load_texture(s.scene, scratch_path("art/stripes.png").text, &stripes, &err), &err);
    nf_material want = {.diffuse = {1, 0.5f, 0, 1},
                        .ambient = {0, 0.5f, 0, 1},
                        .specular = {1, 1, 0, 1},
                        .emissive = {0, 0, 1, 1},
                        .power = 9,
                        .shading = NF_SHADING_UNLIT,
                        .vertex_color = NF_VERTEX_COLOR_AMBIENT | NF_VERTEX_COLOR_EMISSIVE,
                        .stages = {{.texture = stripes,
                                    .combine = NF_COMBINE_REPLACE,
                                    .wrap_u = NF_WRAP_MIRROR,
                                    .uv_source = NF_UV_SECOND},
                                   {.texture = stripes,
                                    .combine = NF_COMBINE_BLEND_DIFFUSE_ALPHA,
                                    .filter = NF_FILTER_POINT,
                                    .wrap_v = NF_WRAP_CLAMP,
                                    .uv_source = NF_UV_SPHERE,
                                    .uv_scale = {2, 3},
                                    .uv_offset = {4, 5}}},
                        .blend = NF_BLEND_ADD,
                        .alpha_cutoff = 0.25f,
                        .cull = NF_CULL_NONE,
                        .depth_test = NF_DEPTH_NEVER,
                        .depth_bias = -0.5f,
                        .slope_bias = 2,
                        .no_depth_write = true,
                        .wireframe = true,
                        .no_fog = true,
                        .no_shadow = true,
                        .raw_normals = true};
    const nf_model *model =
        nf_scene_load_model(s.scene, scratch_path("art/lifter.x").text, (nf_log){0}, &err);
    stage_add(&s, (nf_node_desc){.name = "it", .model = model, .look = {.material = &want}});
    test_path copy = scratch_path("saved/material.scene");
    assert_ok(nf_scene_save(s.scene, copy.text, &err), &err);
    load_onto(&s, copy.text);
    assert_ok(nf_scene_load_texture(s.scene, scratch_path("saved/../art/stripes.png").text, &stripes, &err),
              &err);
    want.stages[0].texture = want.stages[1].texture = stripes;
    assert_true(nfi_material_equal(s.scene->root.first_child->look.material, &want));
    stage_close(&s);
}

TEST(a_wrong_file_names_its_line_its_key_and_what_was_expected) {
    static const struct {
        const char *text, *want;
    } rows[] = {
        {"{'nodes': []}", "bad.json:1: version: expected \"version\": 1"},
        {"{\n'version': 2}",
         "bad.json:2: version: expected \"version\": 1, which this release reads, but found 2"},
        {"{'version': 1,\n'nodes': [{}\n{}]}", "bad.json:3: this is not JSON"},
        {"{'version': 1,\n'nodes': [", "bad.json:2: this is not JSON"},
        {"[1]", "expected one JSON object"},
        {"{'version': 1} {}", "nothing after it"},
        {"{'version': 1, /* 'nodes': */\n'nodes': [{'position': [1, 2, 3]},\n{'name': "
         "'position',\n'position': [1, 2]}]}",
         "bad.json:4: nodes[1].position: expected a list of 3 numbers, but found [1,2]"},
        {"{'version': 1, 'nodes': [{'children': [\n{'light': {\n'kind': 'lamp'}}]}]}",
         ":3: nodes[0].children[0].light.kind: expected one of directional|point|spot, but found \"lamp\""},
        {"{'version': 1, 'ambient': [255, 128, 0]}", "ambient: expected a colour"},
        {"{'version': 1, 'camera': {'fov': 200}}", "camera.fov: expected an angle in degrees from 0 to 179"},
        {"{'version': 1, 'camera': {'eye': [0, NaN, 0]}}", "camera.eye: expected a list of 3 numbers"},
        {"{'version': 1, 'nodes': {}}", "nodes: expected a list"},
        {"{'version': 1, 'nodes': [null]}", "nodes[0]: expected an object"},
        {"{'version': 1, 'nodes': [{\n'model': 'gone.x'}]}", "bad.json:2: nodes[0].model: "},
        {"{'version': 1, 'nodes': [{'model': 'art/lifter.x', 'clip': 'run'}]}",
         "such as \"raise\", but found \"run\""},
        {"{'version': 1, 'nodes': [{'model': 'art/lifter.x', 'light': {}}]}",
         "nodes[0]: a node holds one thing"},
        {"{'version': 1, 'grid': 'art/ragged.map'}", "ragged.map:2: row 2 has 2 cells"},
        {"{'version': 1, 'grid': {'rows': ['##',\n'#?']}}",
         ":2: grid.rows[1]: expected a known symbol in column 2"},
        {"{'version': 1, 'grid': {'rows': ['##', '#']}}", "grid.rows[1]: expected a row of 2 cells"},
        {"{'version': 1, 'grid': {'symbols': {'wall': {}}}}", "grid.symbols.wall: expected a symbol"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        assert_null(
            nf_scene_load(NULL, &(nf_scene_file_desc){write_scene("bad.json", rows[i].text).text}, &err));
        assert_contains(nf_error_describe(&err).text, rows[i].want);
    }
}

TEST(an_unknown_key_warns) {
    nf_error warning;
    test_path path = write_scene("slip.json", "{'version': 1.0, 'nodes': [{\n'postion': [0, 0, 0]}]}");
    nf_scene *scene =
        nf_scene_load(NULL, &(nf_scene_file_desc){.path = path.text, .log = {keep_warning, &warning}}, NULL);
    assert_non_null(scene);
    assert_contains(nf_error_describe(&warning).text,
                    "slip.json:2: nodes[0].postion: unknown key; is it \"position\"?");
    nf_scene_destroy(scene);
}

static nf_status load_nested(size_t depth) {
    static char text[40000];
    char *end = text + sprintf(text, "{'version': 1, 'nodes': ");
    for (size_t i = 1; i < depth; i++) end += sprintf(end, "[{'children': ");
    end += sprintf(end, "[{}]");
    for (size_t i = 1; i < depth; i++) end += sprintf(end, "}]");
    sprintf(end, "}");
    nf_error err = {0};
    nf_scene_destroy(
        nf_scene_load(NULL, &(nf_scene_file_desc){.path = write_scene("deep.json", text).text}, &err));
    return err.code;
}

TEST(nesting_stops_at_1024_levels) {
    assert_int_equal(load_nested(1024), NF_OK);
    assert_int_equal(load_nested(1025), NF_ERR_LIMIT);
    assert_int_equal(load_nested(2000), NF_ERR_LIMIT);
}

TEST(a_damaged_file_loads_or_is_refused) {
    nf_random random = nf_random_seeded(1);
    for (uint32_t round = 0; round < 600; round++) {
        static const char slips[] = "0-9e{}[],:'x ";
        char text[sizeof EVERYTHING];
        memcpy(text, EVERYTHING, sizeof text);
        uint32_t place = nf_random_below(&random, sizeof text - 1);
        text[place] = slips[nf_random_below(&random, sizeof slips)];
        nf_error err = {0};
        nf_scene *scene =
            nf_scene_load(NULL, &(nf_scene_file_desc){.path = write_scene("hurt.json", text).text}, &err);
        assert_true(scene || (err.line && strstr(err.file, "hurt.json")));
        nf_scene_destroy(scene);
    }
}

TEST(the_courtyard_opens_lit_under_a_sky) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    load_onto(&s, NF_SOURCE_DIR "/assets/scenes/courtyard.map");
    const nf_grid_map *map = nf_scene_grid_map(s.scene);
    assert_true(map->rows == 20 && map->columns == 20);
    for (uint32_t i = 0; i < 400; i++) {
        uint32_t row = i / 20, column = i % 20;
        bool block = ((row >= 3 && row <= 8) || (row >= 11 && row <= 16)) &&
                     ((column >= 4 && column <= 7) || (column >= 12 && column <= 15));
        assert_int_equal(map->cells[i] == '#', block || row % 19 == 0 || column % 19 == 0);
    }
    nf_camera camera = nf_scene_camera(s.scene, 1);
    assert_point(camera.eye, 40, 10.8f, 40);
    assert_near(camera.far_z, 1000, 0);
    nf_image image = stage_draw(&s, (nf_scene_view){.camera = camera});
    nf_rgba above = picture_pixel(&image, STAGE_WIDTH / 2, 0),
            wall = picture_pixel(&image, 0, STAGE_HEIGHT / 2);
    assert_true(above.b > 180 && wall.r > wall.b);
    nf_image_free(&image);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_scene_loads_as_it_was_from_another_folder),
        cmocka_unit_test(a_saved_material_keeps_every_field),
        cmocka_unit_test(a_wrong_file_names_its_line_its_key_and_what_was_expected),
        cmocka_unit_test(an_unknown_key_warns),
        cmocka_unit_test(nesting_stops_at_1024_levels),
        cmocka_unit_test(a_damaged_file_loads_or_is_refused),
        cmocka_unit_test(the_courtyard_opens_lit_under_a_sky),
    };
    return cmocka_run_group_tests(tests, write_assets, NULL);
}
