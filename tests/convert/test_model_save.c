#include "support/allocator.h"
#include "support/testing.h"

#include <ninefold/builder.h>
#include <ninefold/model_save.h>
#include <ninefold/pose.h>
#include <ninefold/random.h>

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MODELS = 12, MOST_TRIANGLES = 1024 };

static const nf_model_save_desc forms[] = {{.path = "text.x"},
                                           {.path = "binary.x", .binary = true},
                                           {.path = "tzip.x", .binary = false, .compressed = true},
                                           {.path = "bzip.X", .binary = true, .compressed = true},
                                           {.path = "model.glb"}};

static const char *random_name(nf_random *r) {
    static const char *const names[] = {"",         "arm",        "arm",      "Left hand",    "1st",
                                        "template", "\"};{ // #", "a\\b\n\t", "\xe9\xaa\xa8", "\xff\xc0",
                                        "../up*"};
    return names[nf_random_below(r, NF_COUNT(names))];
}

static nf_vec3 random_vec3(nf_random *r, float low, float high) {
    float x = nf_random_between(r, low, high), y = nf_random_between(r, low, high);
    return (nf_vec3){x, y, nf_random_between(r, low, high)};
}

static nf_color random_color(nf_random *r) {
    nf_vec3 v = random_vec3(r, 0.1f, 1);
    return (nf_color){v.x, v.y, v.z, 1};
}

static nf_quat random_turn(nf_random *r) {
    nf_vec3 v = random_vec3(r, -3, 3);
    return nf_quat_rotation_yaw_pitch_roll(v.x, v.y, v.z);
}

// Any of `count` frames, or none.
static uint32_t random_frame(nf_random *r, uint32_t count) { return nf_random_below(r, count + 1) - 1; }

static void add_random_mesh(nf_builder *b, nf_random *r, uint32_t frames, uint32_t materials) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    bool skinned = frames && nf_random_below(r, 2), colored = nf_random_below(r, 3) == 0;
    for (uint32_t parts = 1 + nf_random_below(r, 3); parts--;) {
        nf_mesh_shape shape = {.at = random_vec3(r, -2, 2), .segments = 5};
        shape.material = nf_random_below(r, materials);
        nf_mesh_part part = parts % 2 ? nf_mesh_add_box(mesh, random_vec3(r, 0.5f, 2), &shape)
                                      : nf_mesh_add_sphere(mesh, 1, &shape);
        if (colored) nf_mesh_set_color(part, random_color(r));
        for (uint32_t bones = skinned ? nf_random_below(r, 6) : 0; bones--;) {
            nf_vec3 way = random_vec3(r, -3, 3);
            nf_mesh_blend(part, nf_random_below(r, frames), nf_vec3_scale(way, -1), way);
        }
    }
    uint32_t frame = random_frame(r, frames), index = nf_builder_add_mesh(b, random_name(r), mesh, frame);
    if (nf_random_below(r, 3) == 0) nf_builder_add_instance(b, index, random_frame(r, frames));
    nf_mesh_destroy(mesh);
}

static void add_random_clip(nf_builder *b, nf_random *r, uint32_t frames) {
    nf_builder_add_clip(b, random_name(r));
    for (uint32_t keys = frames ? nf_random_below(r, 24) : 0; keys--;) {
        uint32_t frame = nf_random_below(r, frames);
        float seconds = nf_random_between(r, 0, 2);
        if (keys % 3 == 0) nf_builder_key_turn(b, frame, seconds, random_turn(r));
        if (keys % 3 == 1) nf_builder_key_move(b, frame, seconds, random_vec3(r, -1, 1));
        if (keys % 3 == 2) nf_builder_key_scale(b, frame, seconds, random_vec3(r, 0.8f, 1.2f));
    }
}

static nf_model *random_model(uint64_t seed) {
    nf_random random = nf_random_seeded(seed), *r = &random;
    nf_error err;
    nf_builder *b = nf_builder_create(&err);
    uint32_t frames = nf_random_below(r, 7), materials = 1 + nf_random_below(r, 3);
    for (uint32_t i = 0; i < frames; i++) {
        nf_vec3 scale = random_vec3(r, 0.7f, 1.3f), at = random_vec3(r, -1, 1);
        if (nf_random_below(r, 4) == 0) scale.y = -scale.y;
        nf_mat4 local = nf_mat4_compose(scale, random_turn(r), at);
        uint32_t parent = random_frame(r, i);
        nf_builder_add_frame(b, random_name(r), parent, local);
    }
    for (uint32_t i = 0; i < materials; i++) {
        nf_rgba pixel = nf_rgba_from_color(random_color(r));
        nf_builder_material material = {random_name(r)};
        material.surface.diffuse = random_color(r);
        if (i != 1) material.texture = random_name(r);
        nf_image image = {1, 1, &pixel};
        if (i != 1) material.image = &image;
        nf_builder_add_material(b, &material);
    }
    for (uint32_t meshes = 1 + nf_random_below(r, 3); meshes--;) add_random_mesh(b, r, frames, materials);
    for (uint32_t clips = nf_random_below(r, 3); clips--;) add_random_clip(b, r, frames);
    nf_model *model = nf_builder_finish(b, &err);
    assert_ok(model, &err);
    return model;
}

// What is seen of a model, whatever its order and its grouping: each corner with the colour that it shows.
typedef struct {
    nf_vertex corners[MOST_TRIANGLES][3];
    nf_rgba texels[MOST_TRIANGLES];
    size_t count;
} sight;

static void look(const nf_model *model, const nf_playback *playback, sight *seen) {
    static nf_vertex posed[MOST_TRIANGLES];
    const nf_model_contents *c = nf_model_get_contents(model);
    nf_pose *pose = nf_pose_create(model, NULL);
    assert_true(nf_pose_set(pose, playback, NULL) && c->triangle_count <= MOST_TRIANGLES);
    seen->count = 0;
    for (uint32_t i = 0; i < c->instance_count; i++) {
        const nf_model_mesh *mesh = &c->meshes[c->instances[i].mesh];
        nf_pose_vertices(pose, i, posed);
        for (const nf_model_subset *s = mesh->subsets; s < mesh->subsets + mesh->subset_count; s++)
            for (uint32_t k = 0; k < s->count; k++) {
                const nf_model_material *material = &c->materials[s->material];
                nf_vertex *corner = &seen->corners[seen->count][k % 3];
                *corner = posed[mesh->indices[s->first + k]];
                if (!mesh->has_colors) corner->color = nf_rgba_from_color(material->surface.diffuse);
                const nf_rgba *texel = material->textures[0] == NF_MODEL_NONE
                                           ? NULL
                                           : c->textures[material->textures[0]].image.pixels;
                if (k % 3 == 2) seen->texels[seen->count++] = texel ? *texel : (nf_rgba){0};
            }
    }
    nf_pose_destroy(pose);
}

static bool same_color(nf_rgba a, nf_rgba b) { return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a; }

static bool shows(const sight *seen, const nf_vertex want[3], nf_rgba texel) {
    for (size_t i = 0; i < seen->count * 3; i++) {
        bool same = same_color(seen->texels[i / 3], texel);
        for (size_t k = 0; same && k < 3; k++) {
            const nf_vertex *got = &seen->corners[i / 3][(i + k) % 3];
            same = nf_vec3_distance(got->position, want[k].position) < 1e-3f &&
                   nf_vec3_dot(got->normal, want[k].normal) > 0.999f &&
                   nf_vec2_length(nf_vec2_sub(got->uv, want[k].uv)) < 1e-6f &&
                   same_color(got->color, want[k].color);
        }
        if (same) return true;
    }
    return false;
}

static void expect_same_model(const nf_model *model, const nf_model *copy, const char *what) {
    static sight want, got;
    const nf_model_contents *c = nf_model_get_contents(model), *d = nf_model_get_contents(copy);
    assert_int_equal(d->clip_count, c->clip_count);
    assert_int_equal(d->texture_count, c->texture_count);
    for (uint32_t clip = 0; clip <= c->clip_count; clip++) {
        const nf_playback playback = {.clip_index = clip, .seconds = 0.9, .mode = NF_PLAY_ONCE};
        if (clip < c->clip_count) assert_near(d->clips[clip].seconds, c->clips[clip].seconds, 1e-5);
        look(model, clip < c->clip_count ? &playback : NULL, &want);
        look(copy, clip < c->clip_count ? &playback : NULL, &got);
        assert_int_equal(got.count, want.count);
        for (size_t i = 0; i < want.count; i++)
            if (!shows(&got, want.corners[i], want.texels[i]))
                fail_msg("%s, clip %u: triangle %zu differs", what, clip, i);
    }
}

static nf_model *save_and_load(const nf_model *model, nf_model_save_desc desc) {
    nf_error err;
    test_path path = scratch_path(desc.path);
    desc.path = path.text;
    assert_ok(nf_model_save(model, &desc, &err), &err);
    nf_model *copy = nf_model_load(&(nf_model_desc){.path = path.text}, &err);
    assert_ok(copy, &err);
    return copy;
}

TEST(a_random_model_survives_each_encoding) {
    for (uint32_t seed = 0; seed < MODELS; seed++) {
        nf_model *model = random_model(seed);
        for (size_t i = 0; i < NF_COUNT(forms) - !HAS_ASSIMP; i++) {
            char what[64];
            snprintf(what, sizeof what, "model %u as %s", seed, forms[i].path);
            nf_model *copy = save_and_load(model, forms[i]);
            expect_same_model(model, copy, what);
            nf_model_destroy(copy);
        }
        nf_model_destroy(model);
    }
}

static nf_model *one_triangle(float x, const nf_builder_material *material) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    nf_mesh_add_triangles(mesh, (nf_vertex[]){{{x, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}, 3, NULL, 0, NULL);
    nf_model *model = nf_model_from_mesh(mesh, material, NULL);
    nf_mesh_destroy(mesh);
    return model;
}

TEST(text_has_plain_decimals_that_give_the_same_floats) {
    static const struct {
        float value;
        const char *text;
    } rows[] = {{0, " 0.0;"},
                {-1200, " -1200.0;"},
                {0.1f, " 0.1;"},
                {1.00000012f, " 1.00000012;"},
                {2.5e-9f, " 0.0000000025;"},
                {1e12f, " 1000000000000.0;"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_model *model = one_triangle(rows[i].value, NULL), *copy = save_and_load(model, forms[0]);
        nf_bytes text = nf_file_read(scratch_path(forms[0].path).text, NULL);
        assert_contains(strstr((const char *)text.data, "Mesh {"), rows[i].text);
        assert_near(nf_model_get_contents(copy)->meshes->vertices->position.x, rows[i].value, 0);
        nf_bytes_free(&text);
        nf_model_destroy(copy);
        nf_model_destroy(model);
    }
}

TEST(a_large_model_spans_compressed_blocks) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    nf_mesh_add_sphere(mesh, 1, &(nf_mesh_shape){.segments = 64});
    nf_model *model = nf_model_from_mesh(mesh, NULL, NULL);
    const nf_model_mesh *want = nf_model_get_contents(model)->meshes;
    for (size_t i = 2; i < 4; i++) {
        nf_model *copy = save_and_load(model, forms[i]);
        assert_memory_equal(nf_model_get_contents(copy)->meshes->indices, want->indices,
                            want->index_count * sizeof(uint32_t));
        nf_model_destroy(copy);
    }
    nf_model_destroy(model);
    nf_mesh_destroy(mesh);
}

static nf_model *painted(const char *texture, uint8_t red) {
    return one_triangle(1, &(nf_builder_material){.texture = texture,
                                                  .image = &(nf_image){1, 1, &(nf_rgba){red, 0, 0, 255}}});
}

TEST(another_models_texture_is_kept_unless_it_is_to_be_replaced) {
    static const struct {
        uint8_t red;
        bool replace;
        const char *want;
    } rows[] = {{1, false, "skin.png"},
                {2, false, "skin_2.png"},
                {1, false, "skin.png"},
                {2, false, "skin_2.png"},
                {3, true, "skin.png"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_model *model = painted("C:\\art\\skin.bmp", rows[i].red);
        nf_model *copy =
            save_and_load(model, (nf_model_save_desc){.path = "a.x", .replace_textures = rows[i].replace});
        assert_string_equal(nf_model_get_contents(copy)->textures->name, rows[i].want);
        assert_int_equal(nf_model_get_contents(copy)->textures->image.pixels->r, rows[i].red);
        nf_model_destroy(copy);
        nf_model_destroy(model);
    }
}

#if HAS_ASSIMP
TEST(a_glb_keeps_how_a_surface_is_drawn) {
    const nf_stage stage = {
        .wrap_u = NF_WRAP_CLAMP, .wrap_v = NF_WRAP_MIRROR, .uv_scale = {2, 4}, .uv_offset = {0.25f, 0.5f}};
    const nf_material surface = {.emissive = {0.5f, 0, 0, 1},
                                 .specular = {1, 1, 1, 1},
                                 .power = 30,
                                 .shading = NF_SHADING_UNLIT,
                                 .stages = {stage},
                                 .alpha_cutoff = 0.25f,
                                 .cull = NF_CULL_NONE};
    nf_model *model = one_triangle(
        1, &(nf_builder_material){.surface = surface, .image = &(nf_image){1, 1, &(nf_rgba){.a = 255}}});
    nf_model *copy = save_and_load(model, (nf_model_save_desc){.path = "surface.glb"});
    nf_material got = nf_model_get_contents(copy)->materials->surface;
    assert_true(got.stages->wrap_u == stage.wrap_u && got.stages->wrap_v == stage.wrap_v);
    assert_near(nf_vec2_length(nf_vec2_sub(got.stages->uv_scale, stage.uv_scale)), 0, 1e-6);
    assert_near(nf_vec2_length(nf_vec2_sub(got.stages->uv_offset, stage.uv_offset)), 0, 1e-6);
    assert_near(got.emissive.r, 0.5, 1e-5);
    assert_near(got.power, 30, 1e-3);
    assert_near(got.alpha_cutoff, 0.25, 0);
    assert_int_equal(got.cull, NF_CULL_NONE);
    assert_int_equal(got.shading, NF_SHADING_UNLIT);
    nf_model_destroy(copy);
    nf_model_destroy(model);
}
#endif

static void keep_warning(void *kept, const nf_error *warning) { *(nf_error *)kept = *warning; }

TEST(what_a_format_cannot_hold_is_named) {
    nf_model *model = one_triangle(1, &(nf_builder_material){"flame", {.blend = NF_BLEND_ADD}});
    for (size_t i = 0; i < NF_COUNT(forms); i++) {
        nf_error warning = {0};
        assert_true(nf_model_save(
            model, &(nf_model_save_desc){scratch_path(forms[i].path).text, .log = {keep_warning, &warning}},
            NULL));
        assert_string_equal(warning.cause, "material \"flame\": the format cannot hold its blend mode");
    }
    nf_model_destroy(model);
}

static size_t count_files(void) {
    size_t count = 0;
    DIR *folder = opendir(scratch_path("").text);
    while (folder && readdir(folder)) count++;
    if (folder) closedir(folder);
    return count;
}

TEST(a_failure_leaves_the_folder_as_it_was) {
    nf_error err;
    nf_model *model = painted("fresh.png", 9);
    test_path blocked = scratch_path("blocked.x");
    assert_int_equal(mkdir(blocked.text, 0777), 0);
    size_t before = count_files();
    assert_false(nf_model_save(model, &(nf_model_save_desc){blocked.text}, &err));
    assert_false(nf_model_save(model, &(nf_model_save_desc){scratch_path("a.obj").text}, &err));
    assert_contains(err.cause, ".glb or .x");
    assert_int_equal(count_files(), before);
    nf_model_destroy(model);
}

TEST(each_failed_allocation_keeps_the_old_file) {
    nf_model *model = random_model(5);
    for (size_t i = 0; i < NF_COUNT(forms); i++) {
        test_path path = scratch_file(forms[i].path, "old", 3);
        size_t before = count_files();
        for (size_t failing = 1;; failing++) {
            nf_error err;
            allocator_fail_at(failing);
            bool saved = nf_model_save(model,
                                       &(nf_model_save_desc){.path = path.text,
                                                             .binary = forms[i].binary,
                                                             .compressed = forms[i].compressed},
                                       &err);
            allocator_fail_at(0);
            if (saved) break;
            struct stat about;
            assert_int_equal(err.code, NF_ERR_MEMORY);
            assert_true(stat(path.text, &about) == 0 && about.st_size == 3 && count_files() == before);
        }
    }
    nf_model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_model_survives_each_encoding),
        cmocka_unit_test(text_has_plain_decimals_that_give_the_same_floats),
        cmocka_unit_test(a_large_model_spans_compressed_blocks),
        cmocka_unit_test(another_models_texture_is_kept_unless_it_is_to_be_replaced),
#if HAS_ASSIMP
        cmocka_unit_test(a_glb_keeps_how_a_surface_is_drawn),
#endif
        cmocka_unit_test(what_a_format_cannot_hold_is_named),
        cmocka_unit_test(a_failure_leaves_the_folder_as_it_was),
        cmocka_unit_test(each_failed_allocation_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
