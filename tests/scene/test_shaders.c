// Shaders on all that a scene draws, and in scene files.
#include "stage.h"

#include <stdlib.h>
#include <string.h>

#define SLIDE "uniform vec3 by; void vertex(inout nf_vertex v) { v.position += by; }\n"
#define PAINT(color) "void finish(nf_surface s, inout vec4 c) { c = vec4(" color ", 1); }\n"
#define HOLES "void surface(inout nf_surface s) { if (s.position.y > -99.0) discard; }\n"

static const nf_camera FRONT = {.eye = {0, 0, -5}};

// Quotes are written as ' for ease of reading.
static test_path write_text(const char *name, const char *text) {
    char *copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    test_path path = scratch_file(name, copy, strlen(copy));
    free(copy);
    return path;
}

static nf_shader make(const stage *s, const char *source) {
    nf_error err;
    nf_shader shader = nf_shader_create(s->device, &(nf_shader_desc){.source = source}, &err);
    assert_ok(NF_HANDLE_SET(shader), &err);
    return shader;
}

static nf_shader make_slider(const stage *s, nf_vec3 by) {
    nf_shader shader = make(s, SLIDE PAINT("0, 1, 0"));
    nf_shader_set_vec3(s->device, shader, "by", by);
    return shader;
}

// As 0xRRGGBB.
static uint32_t seen_at(stage *s, nf_camera camera, nf_vec3 point) {
    nf_image picture = stage_draw(s, (nf_scene_view){.camera = camera});
    nf_rgba pixel = pixel_at(&picture, camera, point);
    nf_image_free(&picture);
    return (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b);
}

static uint32_t middle(stage *s) { return seen_at(s, FRONT, (nf_vec3){0}); }

TEST(each_kind_of_thing_is_shaded_and_can_be_moved_into_sight) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_shader slider = make_slider(&s, (nf_vec3){-50, 0, 0});
    static const nf_billboard billboard;
    static const nf_emitter emitter;
    const nf_node_desc rows[] = {
        {.model = s.cube, .look = {.shader = slider}},
        {.model = s.cube, .look = {.shader = slider}, .fixed = true},
        {.model = s.cube, .look = {.shader = slider, .margin = 50}, .fixed = true},
        {.model = s.cube, .look = {.material = &(nf_material){.shader = slider}}, .fixed = true},
        {.billboard = &billboard, .look = {.shader = slider}},
        {.billboard = &billboard, .look = {.shader = slider, .margin = 50}},
        {.emitter = &emitter, .look = {.shader = slider}},
        {.emitter = &emitter, .look = {.shader = slider, .margin = 50}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_node node = stage_add(&s, rows[i]);
        nf_node_set_position(s.scene, node, (nf_vec3){50, 0, 0});
        nf_node_burst(s.scene, node, 1, NULL);
        if (middle(&s) != 0x00FF00) fail_msg("row %u is not seen", (unsigned)i);
        assert_int_equal(nf_scene_get_stats(s.scene).batches, 1);
        nf_node_set_position(s.scene, node, (nf_vec3){0, 0, -500});
        nf_scene_advance(s.scene, 9);
        assert_int_equal(middle(&s), 0);
        assert_int_equal(nf_scene_get_stats(s.scene).drawn, rows[i].look.margin == 0);
        nf_node_remove(s.scene, node);
    }
    nf_scene_add_decal(s.scene, &(nf_decal){.position = {50, 0, 0}, .normal = {0, 0, -1}, .shader = slider});
    assert_int_equal(middle(&s), 0x00FF00);
    stage_close(&s);
}

TEST(a_fixed_model_keeps_its_own_space_and_a_particle_tells_its_age) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_node node = stage_add(&s, (nf_node_desc){.model = s.cube, .position = {0, 0, 3}, .fixed = true});
    middle(&s);
    nf_node_set_look(s.scene, node, &(nf_look){.shader = make(&s, PAINT("0, 0, s.local_position.z * -0.4"))});
    assert_int_equal(middle(&s), 51);
    nf_node_remove(s.scene, node);
    node = stage_add(&s, (nf_node_desc){.emitter = &(nf_emitter){.life_seconds = 2},
                                        .look = {.shader = make(&s, PAINT("s.uv2, 0"))}});
    nf_node_burst(s.scene, node, 1, NULL);
    nf_scene_advance(s.scene, 0.4f);
    assert_int_equal(middle(&s), 0x336600);
    stage_close(&s);
}

TEST(a_shadow_follows_its_shader) {
    const nf_camera above = {.eye = {0, 12, -12}};
    const nf_vec3 left = {-3, 0, 0}, right = {3, 0, 0};
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_scene_set_environment(s.scene, &(nf_environment){.ambient = {0, 0, 0, 1}});
    stage_add(&s, (nf_node_desc){.light = &(nf_light){.direction = {0, -1, 0}}, .shadows = true});
    stage_add(&s, (nf_node_desc){.model = s.cube, .position = {0, -0.5f, 0}, .scale = {12, 1, 12}});
    nf_shader slider = make_slider(&s, left);
    nf_node node = stage_add(
        &s,
        (nf_node_desc){.model = s.cube, .position = {0, 4, 0}, .look = {.shader = slider}, .fixed = true});
    assert_int_equal(seen_at(&s, above, left), 0);
    assert_int_equal(seen_at(&s, above, right), 0xFFFFFF);
    nf_shader_set_vec3(s.device, slider, "by", right);
    assert_int_equal(seen_at(&s, above, left), 0xFFFFFF);
    assert_int_equal(seen_at(&s, above, right), 0);

    // One that only colours leaves the map good.
    nf_node_set_look(s.scene, node, &(nf_look){.shader = make(&s, PAINT("0, 1, 0"))});
    assert_int_equal(seen_at(&s, above, (nf_vec3){0}), 0);
    assert_int_equal(seen_at(&s, above, right), 0xFFFFFF);
    assert_int_equal(nf_scene_get_stats(s.scene).shadow_batches, 0);
    stage_close(&s);
}

TEST(an_edit_that_moves_or_discards_is_followed) {
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_shader wall, far;
    assert_true(nf_scene_load_shader(s.scene, write_text("wall.glsl", PAINT("1, 0, 0")).text, &wall, NULL));
    assert_true(nf_scene_load_shader(s.scene, write_text("far.glsl", PAINT("0, 0, 1")).text, &far, NULL));
    stage_add(
        &s, (nf_node_desc){.model = s.cube, .scale = {4, 4, 1}, .look = {.shader = wall}, .occluder = true});
    stage_add(&s, (nf_node_desc){.model = s.cube,
                                 .position = {0, 0, 9},
                                 .look = {.shader = make(&s, PAINT("0, 1, 0"))}});
    stage_add(&s,
              (nf_node_desc){.model = s.cube, .position = {50, 0, 0}, .look = {.shader = far, .margin = 60}});
    assert_int_equal(middle(&s), 0xFF0000);
    assert_int_equal(nf_scene_get_stats(s.scene).drawn, 1);
    write_text("wall.glsl", HOLES);
    assert_int_equal(nf_device_reload_shaders(s.device), 1);
    assert_int_equal(middle(&s), 0x00FF00);
    write_text("far.glsl", "void vertex(inout nf_vertex v) { v.position.x -= 50.0; }" PAINT("0, 0, 1"));
    assert_int_equal(nf_device_reload_shaders(s.device), 1);
    assert_int_equal(middle(&s), 0x0000FF);
    stage_close(&s);
}

TEST(a_grids_kinds_are_shaded_and_hide_only_what_they_cover) {
    const nf_camera along = {.eye = {1, 0.5f, 1}, .at = {9, 0.5f, 1}};
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_shader wall;
    assert_true(nf_scene_load_shader(s.scene, write_text("kind.glsl", PAINT("1, 0, 0")).text, &wall, NULL));
    const nf_mat4 raised = nf_mat4_translation((nf_vec3){0, 0.5f, 0});
    const nf_grid_kind kinds[] = {{.symbol = 'w', .height = 9, .shader = wall},
                                  {.symbol = 'c',
                                   .model = s.cube,
                                   .model_matrix = &raised,
                                   .shader = make(&s, PAINT("0, 0, s.local_position.x * -0.4"))},
                                  {.symbol = 'm',
                                   .model = s.cube,
                                   .model_matrix = &raised,
                                   .shader = make_slider(&s, (nf_vec3){-8, 0, 0}),
                                   .margin = 8}};
    nf_grid_desc desc = {.cell_size = 1, .kinds = kinds, .kind_count = 2};
    stage_set_grid(&s, "...w......\n...w.....c\n...w......\n", "wc", desc);
    assert_int_equal(seen_at(&s, along, along.at), 0xFF0000);
    write_text("kind.glsl", HOLES);
    assert_int_equal(nf_device_reload_shaders(s.device), 1);
    assert_int_equal(seen_at(&s, along, along.at), 51);

    desc.kind_count = 3;
    stage_set_grid(&s, "......#....\n......#...m\n......#....\n", "m", desc);
    assert_int_equal(seen_at(&s, along, along.at), 0x00FF00);
    assert_near(nf_scene_bounds(s.scene).max.x, 10.5, 0);
    stage_close(&s);
}

// ---- Files ----

static const char MIX[] = "#include 'part.glsl'\n"
                          "uniform float gain; uniform vec3 paint; uniform int pick; uniform bool on;\n"
                          "uniform vec2 steps[2]; uniform sampler2D map; uniform samplerCube sky;\n"
                          "void finish(nf_surface s, inout vec4 c) {\n"
                          "    c = vec4(paint * gain + (on ? texture(map, steps[pick]).rgb : BLACK), 1);\n}";

static int write_assets(void **fixture) {
    (void)fixture;
    nf_model *lifter = make_lifter();
    nf_rgba pixels[] = {{0, 0, 10, 255}, {0, 0, 200, 255}};
    bool written = nf_folder_make(scratch_path("saved").text, NULL) &&
                   nf_model_save(lifter, &(nf_model_save_desc){.path = scratch_path("cube.x").text}, NULL) &&
                   nf_image_save(&(nf_image){2, 1, pixels}, scratch_path("two.png").text, NULL);
    nf_model_destroy(lifter);
    write_text("part.glsl", "#define BLACK vec3(0)\n");
    write_text("mix.glsl", MIX);
    write_text("wrong.glsl", "\nvoid surface(inout nf_surface s) { s.colour = 1.0; }");
    return written ? 0 : 1;
}

static void load_onto(stage *s, const char *path) {
    nf_error err;
    nf_scene_destroy(s->scene);
    assert_ok(s->scene = nf_scene_load(s->device, &(nf_scene_file_desc){.path = path}, &err), &err);
}

static void check_mixed(stage *s) {
    const nf_camera camera = {.eye = {2, 2, -8}, .at = {2, 2, 0}};
    assert_int_equal(seen_at(s, camera, (nf_vec3){0, 3, 0}), 0x4020C8);
    assert_int_equal(seen_at(s, camera, (nf_vec3){2, 3, 0}), 0x00FF00);
    assert_int_equal(seen_at(s, camera, (nf_vec3){4, 3, 0}), 0x0000FF);
    assert_int_equal(seen_at(s, camera, (nf_vec3){0, 0.5f, -0.5f}), 0xFF0000);
    assert_near(nf_node_look(s->scene, nf_node_find(s->scene, "first")).margin, 2, 0);
}

TEST(a_file_names_shaders_and_is_saved_with_their_values) {
    test_path path = write_text(
        "mixed.json",
        "{'version': 1, 'sky': false, 'fog': false, 'grid': {'rows': ['#'], 'cell_size': 1, 'symbols': {'#': "
        "{\n"
        "  'texture': 'two.png', 'shader': {'file': 'mix.glsl', 'values': {'gain': 1, 'paint': [1, 0, "
        "0]}}}}},\n"
        " 'nodes': [{'name': 'first', 'model': 'cube.x', 'position': [0, 3, 0], 'margin': 2,\n"
        "  'shader': {'file': 'mix.glsl', 'values': {'gain': 0.5, 'paint': '#804000', 'pick': 1, 'on': "
        "true,\n"
        "    'steps': [[0, 0], [1.3, 0]], 'map': {'file': 'two.png', 'filter': 'point', 'wrap_u': "
        "'clamp'}}}},\n"
        " {'model': 'cube.x', 'position': [2, 3, 0],\n"
        "  'texture': {'shader': {'file': 'mix.glsl', 'values': {'gain': 1, 'paint': [0, 1, 0]}}}},\n"
        " {'name': 'last', 'billboard': true, 'position': [4, 3, 0], 'shader': 'mix.glsl'}]}");
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    load_onto(&s, path.text);
    nf_shader last = nf_node_look(s.scene, nf_node_find(s.scene, "last")).shader;
    nf_shader_set_float(s.device, last, "gain", 1);
    nf_shader_set_vec3(s.device, last, "paint", (nf_vec3){0, 0, 1});
    check_mixed(&s);
    size_t listed = 0;
    for (size_t i = 0; nf_scene_source(s.scene, i); i++)
        listed += strstr(nf_scene_source(s.scene, i), ".glsl") != NULL;
    assert_int_equal(listed, 2);

    nf_error err;
    test_path saved = scratch_path("saved/again.json");
    assert_ok(nf_scene_save(s.scene, saved.text, &err), &err);
    load_onto(&s, saved.text);
    check_mixed(&s);
    write_text("part.glsl", "#define BLACK vec3(0.2, 0, 0)\n");
    assert_int_equal(nf_device_reload_shaders(s.device), 1);
    assert_int_equal(seen_at(&s, (nf_camera){.eye = {2, 3, -5}, .at = {2, 3, 0}}, (nf_vec3){2, 3, 0}),
                     0x33FF00);

    stage_add(&s, (nf_node_desc){.billboard = &(nf_billboard){.upright = true},
                                 .look = {.shader = make(&s, HOLES)}});
    assert_false(nf_scene_save(s.scene, saved.text, &err));
    assert_contains(err.cause, "a shader has no file");
    stage_close(&s);

    nf_scene *unseen = nf_scene_load(NULL, &(nf_scene_file_desc){.path = path.text}, &err);
    assert_ok(unseen, &err);
    nf_scene_destroy(unseen);
}

TEST(a_wrong_shader_or_value_is_named_with_its_line) {
#define VALUES(text) "{'file': 'mix.glsl', 'values': {\n" text "}}"
    static const struct {
        const char *shader, *says;
    } rows[] = {
        {"'wrong.glsl'", "wrong.glsl:2: "},
        {"'none.glsl'", "bad.json:1: nodes[0].shader: "},
        {"true", "nodes[0].shader.file: expected a shader's path"},
        {"{'file': 'mix.glsl', 'values': [1]}", "nodes[0].shader.values: expected an object"},
        {VALUES("'gian': 1"), "bad.json:2: nodes[0].shader.values.gian: there is no uniform"},
        {VALUES("'gian': 1"), "float gain, vec3 paint"},
        {VALUES("'paint': [1, 2]"), "paint is of type vec3, and cannot take 2 numbers"},
        {VALUES("'paint': 'red'"), "values.paint: expected a colour"},
        {VALUES("'pick': 0.5"), "pick is of type int, and cannot take 0.5"},
        {VALUES("'gain': 'two.png'"), "values.gain: expected a number"},
        {VALUES("'on': 'yes'"), "values.on: expected true or false"},
        {VALUES("'map': 3"), "values.map: expected a texture's path"},
        {VALUES("'map': 'none.png'"), "none.png: cannot open"},
        {VALUES("'sky': 'two.png'"), "values.sky: sky is a samplerCube"},
    };
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[256];
        snprintf(text, sizeof text, "{'version': 1, 'nodes': [{'model': 'cube.x', 'shader': %s}]}",
                 rows[i].shader);
        nf_error err;
        assert_null(
            nf_scene_load(s.device, &(nf_scene_file_desc){.path = write_text("bad.json", text).text}, &err));
        assert_contains(nf_error_describe(&err).text, rows[i].says);
    }
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_thing_is_shaded_and_can_be_moved_into_sight),
        cmocka_unit_test(a_fixed_model_keeps_its_own_space_and_a_particle_tells_its_age),
        cmocka_unit_test(a_shadow_follows_its_shader),
        cmocka_unit_test(an_edit_that_moves_or_discards_is_followed),
        cmocka_unit_test(a_grids_kinds_are_shaded_and_hide_only_what_they_cover),
        cmocka_unit_test(a_file_names_shaders_and_is_saved_with_their_values),
        cmocka_unit_test(a_wrong_shader_or_value_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, write_assets, NULL);
}
