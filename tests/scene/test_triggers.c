// What a visitor sets off between two advances.
#include "support/testing.h"

#include <ninefold/ninefold.h>

#include <string.h>

// Appends an advance's events: a trigger's tag in capitals for an entry, then a full stop.
static void advance(nf_scene *scene, float seconds, char *story) {
    nf_scene_advance(scene, seconds);
    story += strlen(story);
    for (nf_trigger_event event; nf_scene_next_trigger(scene, &event);)
        *story++ = (char)((event.entered ? 'A' : 'a') + nf_node_tag(scene, event.trigger));
    *story++ = '.';
    *story = 0;
}

static const nf_box GATE = {{-0.01f, -1, -1}, {0.01f, 1, 1}};

TEST(travel_sets_off_thin_triggers_and_a_jump_does_not) {
    // Gate A is at x = 10, and gate B at x = 12.
    static const struct {
        const char *name;
        float size, y, seconds;
        float xs[5];
        const char *want;
    } rows[] = {
        {"a bullet", 0, 0, 0.01f, {-7, 0, 7, 14, 21}, "...AaBb.."},
        {"the other way", 0, 0, 0.01f, {28, 21, 14, 7, 0}, "...BbAa.."},
        {"one that passes above", 0, 2, 0.01f, {-7, 0, 7, 14, 21}, "....."},
        {"a first move, told with the second", 0, 0, 0.01f, {7, 14, 21, 28, 35}, "..AaBb..."},
        {"a sudden stop", 0, 0, 0.01f, {-31, -11, 9, 11, 11}, "...Aa.."},
        {"stopping inside", 0, 0, 0.01f, {0, 4, 8, 12, 16}, "...AaB.b."},
        {"leaving one for the next", 0, 0, 0.01f, {4, 7, 10, 13, 16}, "..A.aBb.."},
        {"frames between ticks", 0, 0, 0.01f, {0, 7, 7, 7, 14}, "....AaBb."},
        {"a short move of a body", 1, 0, 0.01f, {9, 11, 11, 11, 11}, ".Aa...."},
        {"a respawn", 1, 0, 0.01f, {40, 41, 0, 1, 2}, "....."},
        {"a jump ahead", 1, 0, 0.01f, {0, 1, 40, 41, 42}, "....."},
        {"there and back", 0, 0, 0.01f, {0, 20, 0, 20, 0}, "....."},
        {"jumps with a pause between", 0, 0, 1, {0, 7, 7, 7, 14}, "....."},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_scene *scene = nf_scene_create(NULL, NULL);
        nf_node_add(scene, &(nf_node_desc){.trigger = &GATE, .position = {10, 0, 0}, .tag = 0}, NULL);
        nf_node_add(scene, &(nf_node_desc){.trigger = &GATE, .position = {12, 0, 0}, .tag = 1}, NULL);
        nf_billboard body = {.size = {rows[i].size, rows[i].size}};
        nf_node visitor = nf_node_add(
            scene, &(nf_node_desc){.visitor = true, .billboard = rows[i].size > 0 ? &body : NULL}, NULL);
        char story[64] = "";
        for (size_t k = 0; k < NF_COUNT(rows[i].xs); k++) {
            nf_node_set_position(scene, visitor, (nf_vec3){rows[i].xs[k], rows[i].y, 0});
            advance(scene, rows[i].seconds, story);
        }
        nf_scene_destroy(scene);
        if (strcmp(story, rows[i].want) != 0) fail_msg("%s: %s, not %s", rows[i].name, story, rows[i].want);
    }
}

TEST(a_trigger_that_is_towed_or_dropped_behind_is_not_crossed) {
    nf_scene *scene = nf_scene_create(NULL, NULL);
    nf_node visitor = nf_node_add(scene, &(nf_node_desc){.visitor = true}, NULL);
    nf_node_add(scene, &(nf_node_desc){.parent = visitor, .trigger = &GATE, .position = {-2, 0, 0}}, NULL);
    char story[64] = "";
    for (uint32_t i = 0; i < 5; i++) {
        float x = 7 * (float)i;
        nf_node_set_position(scene, visitor, (nf_vec3){x, 0, 0});
        nf_node_add(scene, &(nf_node_desc){.trigger = &GATE, .position = {x - 3, 0, 0}, .tag = 1}, NULL);
        advance(scene, 0.01f, story);
    }
    assert_string_equal(story, ".....");
    nf_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(travel_sets_off_thin_triggers_and_a_jump_does_not),
        cmocka_unit_test(a_trigger_that_is_towed_or_dropped_behind_is_not_crossed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
