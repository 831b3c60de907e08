// The files of tests/data/quirks against their table: its columns, then each `also_expect`.
#include "loading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_NAME, TRIANGLES, CLIPS, BOUNDS, TEXTURES, CODE_PAGE, POSE_AT, POSE_BOUNDS, COLUMNS };

static const nf_rgba RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255}, BLUE = {0, 0, 255, 255},
                     WHITE = {255, 255, 255, 255};
// The corners of the slab that every file has.
static const nf_vec3 SLAB[] = {{0, 0, 1}, {2, 0, 1}, {2, 3, 5}, {0, 3, 5}};

static nf_model *load_quirk(const char *name, uint32_t codepage) {
    char path[1024];
    snprintf(path, sizeof path, QUIRKS "%s", name);
    return load_sound((nf_model_desc){.path = path, .codepage = codepage});
}

static nf_box parse_box(char *text) {
    float v[6];
    for (size_t i = 0; i < NF_COUNT(v); i++) v[i] = strtof(text, &text);
    return (nf_box){{v[0], v[1], v[2]}, {v[3], v[4], v[5]}};
}

static nf_pose *pose_at(const nf_model *model, uint32_t clip, double seconds) {
    nf_pose *pose = nf_pose_create(model, NULL);
    assert_true(nf_pose_set(
        pose, &(nf_playback){.clip_index = clip, .seconds = seconds, .mode = NF_PLAY_ONCE}, NULL));
    return pose;
}

static void check_row(char **row) {
    nf_model *model = load_quirk(row[FILE_NAME], (uint32_t)strtoul(row[CODE_PAGE], NULL, 10));
    const nf_model_contents *all = nf_model_get_contents(model);
    assert_int_equal(all->triangle_count, strtoul(row[TRIANGLES], NULL, 10));
    assert_int_equal(all->clip_count, strtoul(row[CLIPS], NULL, 10));
    if (strcmp(row[BOUNDS], "-") == 0)
        assert_true(nf_box_is_empty(nf_model_bounds(model)));
    else
        assert_box(row[FILE_NAME], nf_model_bounds(model), parse_box(row[BOUNDS]));
    if (strcmp(row[TEXTURES], "-") != 0)
        assert_string_equal(all->textures[0].file + strlen(QUIRKS), row[TEXTURES]);
    for (uint32_t clip = 0; strcmp(row[POSE_AT], "-") != 0 && clip < all->clip_count; clip++) {
        assert_near(all->clips[clip].seconds, 1, 0);
        nf_pose *pose = pose_at(model, clip, strtod(row[POSE_AT], NULL));
        assert_box(row[FILE_NAME], nf_pose_bounds(pose), parse_box(row[POSE_BOUNDS]));
        nf_pose_destroy(pose);
    }
    nf_model_destroy(model);
}

TEST(every_file_matches_its_row) {
    nf_bytes table = nf_file_read(QUIRKS "expected.tsv", NULL);
    size_t rows = 0;
    char *lines = NULL;
    strtok_r((char *)table.data, "\n", &lines);
    for (char *line = strtok_r(NULL, "\n", &lines); line; line = strtok_r(NULL, "\n", &lines), rows++) {
        char *row[COLUMNS], *fields = NULL;
        for (size_t i = 0; i < COLUMNS; i++) row[i] = strtok_r(i ? NULL : line, "\t", &fields);
        check_row(row);
    }
    assert_int_equal(rows, 36);
    nf_bytes_free(&table);
}

static void assert_rgba(nf_rgba got, nf_rgba want) { assert_memory_equal(&got, &want, sizeof got); }

TEST(textures_show_four_quarters) {
    static const struct {
        const char *file;
        uint32_t side;
    } rows[] = {{"control_plain.x", 4},  {"bmp_palette_count_zero.x", 4},  {"bmp_unused_palette.x", 4},
                {"bmp_rle8.x", 4},       {"dds_pixelformat_size_24.x", 8}, {"dds_missing_flags.x", 8},
                {"dds_zero_fields.x", 8}};
    const nf_rgba quarters[2][2] = {{RED, GREEN}, {BLUE, WHITE}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_model *model = load_quirk(rows[i].file, 0);
        nf_image image = nf_model_get_contents(model)->textures[0].image;
        uint32_t side = rows[i].side;
        assert_true(image.width == side && image.height == side);
        for (uint32_t at = 0; at < side * side; at++)
            assert_rgba(image.pixels[at], quarters[at / side * 2 / side][at % side * 2 / side]);
        nf_model_destroy(model);
    }
}

static nf_rgba face_color(const nf_model *model, size_t corner, size_t other) {
    return nf_rgba_from_color(material_at(model, SLAB[corner], SLAB[other])->surface.diffuse);
}

TEST(faces_have_their_materials) {
    const struct {
        const char *file;
        nf_rgba first, second;
    } rows[] = {{"unnamed_materials.x", RED, BLUE},
                {"material_by_reference.x", BLUE, RED},
                {"short_material_list.x", RED, BLUE}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_model *model = load_quirk(rows[i].file, 0);
        assert_rgba(face_color(model, 1, 2), rows[i].first);
        assert_rgba(face_color(model, 2, 3), rows[i].second);
        // Only face 0 has the first colour, so in the short list the third face repeats the last index.
        const nf_model_contents *all = nf_model_get_contents(model);
        for (uint32_t k = 0; k < all->meshes[0].subset_count; k++)
            if (&all->materials[all->meshes[0].subsets[k].material] == material_at(model, SLAB[1], SLAB[2]))
                assert_int_equal(all->meshes[0].subsets[k].count, 3);
        nf_model_destroy(model);
    }
}

static const nf_model_mesh *first_mesh(const nf_model *model) {
    return &nf_model_get_contents(model)->meshes[0];
}

TEST(a_bone_may_have_no_weights) {
    nf_model *model = load_quirk("empty_skinweights.x", 0);
    const nf_model_mesh *mesh = first_mesh(model);
    assert_int_equal(mesh->bone_count, 2);
    assert_int_equal(mesh->bones[1].frame, nf_model_find_frame(model, "tail"));
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        assert_true(mesh->skin[i].bones[0] == 0 && mesh->skin[i].weights[0] == 1);
    nf_model_destroy(model);
}

TEST(vertex_colours_go_to_their_vertices) {
    nf_model *model = load_quirk("vertex_colours.x", 0);
    const nf_rgba want[] = {RED, GREEN, {0, 0, 255, 128}, WHITE};
    assert_true(first_mesh(model)->has_colors);
    for (size_t i = 0; i < NF_COUNT(want); i++) assert_rgba(first_mesh(model)->vertices[i].color, want[i]);
    nf_model_destroy(model);
}

TEST(a_texture_tiles_three_times) {
    nf_model *model = load_quirk("uv_outside_unit.x", 0);
    nf_vec2 low = first_mesh(model)->vertices[3].uv, high = first_mesh(model)->vertices[1].uv;
    assert_true(high.x - low.x == 3 && high.y - low.y == 3);
    nf_stage stage = material_at(model, SLAB[0], SLAB[1])->surface.stages[0];
    assert_true(stage.wrap_u == NF_WRAP_REPEAT && stage.wrap_v == NF_WRAP_REPEAT);
    nf_model_destroy(model);
}

static void assert_slab_stays(const nf_pose *pose) {
    nf_vertex posed[NF_COUNT(SLAB)];
    assert_int_equal(first_mesh(nf_pose_model(pose))->vertex_count, NF_COUNT(SLAB));
    assert_true(nf_pose_vertices(pose, 0, posed));
    for (size_t i = 0; i < NF_COUNT(SLAB); i++) assert_vec3(posed[i].position, SLAB[i]);
}

TEST(vertices_of_a_bone_with_no_frame_stay) {
    nf_model *model = load_quirk("bone_without_frame.x", 0);
    nf_pose *pose = nf_pose_create(model, NULL);
    assert_slab_stays(pose);
    nf_pose_destroy(pose);
    nf_model_destroy(model);
}

TEST(a_frame_that_is_no_bone_moves_alone) {
    nf_model *model = load_quirk("animates_non_bone.x", 0);
    nf_pose *pose = pose_at(model, 0, 0.5);
    assert_near(nf_pose_frame_matrix(pose, nf_model_find_frame(model, "lamp")).m[3][1], 3, 1e-6);
    assert_slab_stays(pose);
    nf_pose_destroy(pose);
    nf_model_destroy(model);
}

TEST(a_sphere_map_is_the_second_stage) {
    nf_model *model = load_quirk("sphere_map_name.x", 0);
    const nf_model_material *material = material_at(model, SLAB[0], SLAB[1]);
    const nf_model_texture *textures = nf_model_get_contents(model)->textures;
    assert_string_equal(textures[material->textures[0]].file, QUIRKS "plain.bmp");
    assert_string_equal(textures[material->textures[1]].file, QUIRKS "shine.sph");
    assert_int_equal(material->surface.stages[1].uv_source, NF_UV_SPHERE);
    nf_model_destroy(model);
}

TEST(decl_data_gives_normals_and_uv) {
    nf_model *model = load_quirk("decldata_normals_uv.x", 0);
    const nf_vec2 want[] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    for (size_t i = 0; i < NF_COUNT(want); i++) {
        assert_vec3(first_mesh(model)->vertices[i].normal, (nf_vec3){0, 0.8f, -0.6f});
        assert_memory_equal(&first_mesh(model)->vertices[i].uv, &want[i], sizeof want[i]);
    }
    nf_model_destroy(model);
}

TEST(names_in_another_code_page_still_open) {
    warning_list warnings;
    nf_model_destroy(
        load_sound((nf_model_desc){.path = QUIRKS "shift_jis_names.x", .log = warnings_into(&warnings)}));
    assert_contains(warnings.text, "--codepage");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_matches_its_row),
        cmocka_unit_test(textures_show_four_quarters),
        cmocka_unit_test(faces_have_their_materials),
        cmocka_unit_test(a_bone_may_have_no_weights),
        cmocka_unit_test(vertex_colours_go_to_their_vertices),
        cmocka_unit_test(a_texture_tiles_three_times),
        cmocka_unit_test(vertices_of_a_bone_with_no_frame_stay),
        cmocka_unit_test(a_frame_that_is_no_bone_moves_alone),
        cmocka_unit_test(a_sphere_map_is_the_second_stage),
        cmocka_unit_test(decl_data_gives_normals_and_uv),
        cmocka_unit_test(names_in_another_code_page_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
