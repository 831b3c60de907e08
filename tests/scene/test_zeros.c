// A zero that is meant is none, and a field that is left out still has its default.
#include "stage.h"

#include <stdio.h>
#include <string.h>

static const nf_scene_view VIEW = {.camera = {.eye = {0, 1, -3}, .at = {0, 0.5f, 0}}};

// `keys` has ' for ". The picture is of the scene 0.9 seconds on.
static nf_image picture_of(stage *s, const char *keys) {
    char text[512];
    snprintf(text, sizeof text, "{'version': 1, %s}", keys);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    test_path path = scratch_file("zero.json", text, strlen(text));
    nf_error err;
    nf_scene_destroy(s->scene);
    s->scene = nf_scene_load(s->device, &(nf_scene_file_desc){.path = path.text}, &err);
    assert_ok(s->scene, &err);
    nf_node_burst(s->scene, nf_node_find(s->scene, "puff"), 1, NULL);
    nf_scene_advance(s->scene, 0.9f);
    return stage_draw(s, VIEW);
}

TEST(a_zero_in_a_scene_file_is_none) {
    static const struct {
        const char *format, *zero, *left_out, *same_as_zero;
    } rows[] = {
        {"'sky': {%s}", "'clouds': 0", "", "'clouds': -1"},
        {"'nodes': [{'billboard': {%s}}]", "'size': [0, 0]", "", "'color': [1, 1, 1, 0]"},
        {"'nodes': [{'billboard': {%s}}]", "'color': '#00000000'", "", "'color': [1, 1, 1, 0]"},
        {"'nodes': [{'name': 'puff', 'emitter': {%s}}]", "'size': 0", "", "'color': [1, 1, 1, 0]"},
        {"'nodes': [{'name': 'puff', 'emitter': {%s}}]", "'end_size': 0", "", "'end_size': 1e-8"},
        {"'nodes': [{%s 'model': 'lifter.x'}]", "'scale': [0, 0, 0],", "", "'hidden': true,"},
        {"'nodes': [{%s 'model': 'lifter.x'}]", "'clip': 0, 'clip_speed': 0,", "'clip': 0,",
         "'clip': 0, 'clip_speed': 1e-8,"},
    };
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    nf_model *lifter = make_lifter();
    assert_true(nf_model_save(lifter, &(nf_model_save_desc){.path = scratch_path("lifter.x").text}, NULL));
    nf_model_destroy(lifter);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const char *fills[] = {rows[i].zero, rows[i].left_out, rows[i].same_as_zero},
                   *format = rows[i].format;
        const char *gap = strstr(format, "%s");
        nf_image pictures[NF_COUNT(fills)];
        for (size_t k = 0; k < NF_COUNT(fills); k++) {
            char keys[256];
            snprintf(keys, sizeof keys, "%.*s%s%s", (int)(gap - format), format, fills[k], gap + 2);
            pictures[k] = picture_of(&s, keys);
        }
        if (!count_differences(&pictures[0], &pictures[1])) fail_msg("%s takes the default", rows[i].zero);
        if (count_differences(&pictures[0], &pictures[2])) fail_msg("%s is not none", rows[i].zero);
        for (size_t k = 0; k < NF_COUNT(fills); k++) nf_image_free(&pictures[k]);
    }
    stage_close(&s);
}

TEST(nonzero_of_zero_changes_no_pixel) {
    float none = nf_nonzero(0);
    stage s = stage_open(NF_BACKEND_SOFTWARE);
    stage_add(&s, (nf_node_desc){.model = s.cube, .solid = NF_SOLID_MESH});
    stage_add(&s, (nf_node_desc){.light = &(nf_light){.direction = {0, -1, 0}}});
    nf_image before = stage_draw(&s, VIEW);
    nf_vec3 front = {0, 0, -1.5f};
    stage_add(&s, (nf_node_desc){.position = front, .model = s.ball, .scale = {none, none, none}});
    stage_add(&s, (nf_node_desc){.position = front, .billboard = &(nf_billboard){.size = {none, none}}});
    stage_add(&s,
              (nf_node_desc){.position = front, .light = &(nf_light){.kind = NF_LIGHT_POINT, .range = none}});
    stage_add(&s, (nf_node_desc){.light = &(nf_light){.diffuse = nf_color_nonzero((nf_color){0})}});
    nf_scene_add_decal(s.scene, &(nf_decal){.position = {0, 0, -0.5f}, .normal = {0, 0, -1}, .size = none});
    nf_image after = stage_draw(&s, VIEW);
    assert_int_equal(count_differences(&before, &after), 0);
    nf_image_free(&before);
    nf_image_free(&after);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zero_in_a_scene_file_is_none),
        cmocka_unit_test(nonzero_of_zero_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
