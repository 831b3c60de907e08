// Finding textures, and what their alpha does to materials.
#include "loading.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static nf_model *load_textured(const char *name, nf_model_desc desc) {
    char text[512];
    snprintf(text, sizeof text,
             X_TEXT "Mesh { " TRIANGLE
                    "MeshMaterialList { 1;1;0; Material { 1;1;1;1; TextureFilename { \"%s\"; } } } }",
             name);
    desc.data = text;
    desc.size = strlen(text);
    return load_sound(desc);
}

static void save_texture(const char *name) {
    test_path path = scratch_path(name);
    for (char *at = path.text + strlen(path.text) - strlen(name); *at; at++) {
        if (*at != '/') continue;
        *at = '\0';
        mkdir(path.text, 0777);
        *at = '/';
    }
    assert_true(nf_image_save(&(nf_image){1, 1, &(nf_rgba){1, 2, 3, 255}}, path.text, NULL));
}

TEST(textures_are_found_as_their_author_meant) {
    static const struct {
        const char *name, *on_disk, *found; // `found` is from the model's folder.
    } rows[] = {
        {".\\\\SUB\\\\a.png", "game/models/Sub/A.png", "Sub/A.png"},
        {"..\\Art/b.png", "game/art/b.png", "../art/b.png"},
        {"D:\\work\\c.png", "game/models/c.png", "c.png"},
        {"D:\\work\\sub\\d.png", "game/models/Sub/d.png", "Sub/d.png"},
        {" e.png ", "game/models/Textures/e.png", "Textures/e.png"},
        {"f.png", "game/f.png", "../f.png"},
        {"misc\\g.png", "Media/misc/g.png", "../../Media/misc/g.png"},
        {"h.bmp", "game/models/h.png", "h.png"},
    };
    test_path path = scratch_path("game/models/model.x"), folder = scratch_path("game/models/");
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        save_texture(rows[i].on_disk);
        nf_model *model = load_textured(rows[i].name, (nf_model_desc){.path = path.text});
        const char *file = nf_model_get_contents(model)->textures[0].file;
        if (!file) fail_msg("%s was not found", rows[i].name);
        assert_string_equal(file + strlen(folder.text), rows[i].found);
        nf_model_destroy(model);
    }
    nf_model *model = load_textured(QUIRKS "plain.bmp", (nf_model_desc){.path = path.text});
    assert_string_equal(nf_model_get_contents(model)->textures[0].file, QUIRKS "plain.bmp");
    nf_model_destroy(model);
}

TEST(a_missing_or_damaged_texture_warns_and_falls_back) {
    static const char *const rows[][2] = {
        {"gone.bmp", "was not found"}, {"expected.tsv", "cannot be used"}, {"tex", "was not found"}};
    nf_image fallback = {1, 1, &(nf_rgba){9, 8, 7, 255}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        warning_list warnings;
        nf_model *model = load_textured(rows[i][0], (nf_model_desc){.path = QUIRKS "a.x",
                                                                    .fallback_texture = &fallback,
                                                                    .log = warnings_into(&warnings)});
        const nf_model_texture *texture = nf_model_get_contents(model)->textures;
        assert_contains(warnings.text, rows[i][1]);
        assert_null(texture->file);
        assert_true(texture->image.pixels != fallback.pixels && texture->image.pixels[0].r == 9);
        if (i == 0) assert_string_equal(texture->searched[0], QUIRKS "gone.bmp");
        nf_model_destroy(model);
    }
}

TEST(names_of_no_file_and_skipped_textures) {
    nf_model *model = load_textured("_", (nf_model_desc){0});
    assert_int_equal(nf_model_get_contents(model)->texture_count, 0);
    nf_model_destroy(model);
    model = load_textured("plain.bmp", (nf_model_desc){.path = QUIRKS "a.x", .skip_textures = true});
    assert_string_equal(nf_model_get_contents(model)->textures[0].name, "plain.bmp");
    assert_null(nf_model_get_contents(model)->textures[0].image.pixels);
    nf_model_destroy(model);
}

TEST(two_names_of_one_file_share_its_pixels) {
    nf_model *model = load_textured("plain.bmp*C:\\PLAIN.BMP", (nf_model_desc){.path = QUIRKS "a.x"});
    const nf_model_texture *textures = nf_model_get_contents(model)->textures;
    assert_true(textures[0].image.pixels && textures[0].image.pixels == textures[1].image.pixels);
    nf_model_destroy(model);
}

TEST(an_effect_gives_its_colour_texture) {
#define PARAMETER(name, file) "EffectParamString { \"" name "\"; \"" file "\"; }"
    nf_model *model = load_text(X_TEXT "Frame {} Material { 1;1;1;1; EffectInstance { \"a.fx\";" PARAMETER(
        "normalTexture", "n.dds") PARAMETER("someMap", "m.dds") PARAMETER("DiffuseTexture", "plain.bmp")
                                    PARAMETER("technique", "a.b") "} }");
    assert_int_equal(nf_model_get_contents(model)->texture_count, 1);
    assert_string_equal(nf_model_get_contents(model)->textures[0].name, "plain.bmp");
    nf_model_destroy(model);
}

static const void *supply(void *user, const char *name, size_t *size) {
    const nf_bytes *file = user;
    *size = file->size;
    return strcmp(name, "held.png") == 0 ? file->data : NULL;
}

TEST(alpha_chooses_between_opaque_cut_out_and_blended) {
    static const struct {
        uint8_t alphas[2];
        bool keyed;
        nf_blend blend;
        bool cut;
        uint8_t first_alpha;
    } rows[] = {
        {{255, 255}, false, NF_BLEND_NONE, false, 255},  {{0, 0}, false, NF_BLEND_NONE, false, 255},
        {{0, 255}, false, NF_BLEND_NONE, true, 0},       {{255, 255}, true, NF_BLEND_NONE, true, 0},
        {{128, 255}, false, NF_BLEND_ALPHA, false, 128},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_rgba pixels[] = {{255, 0, 255, rows[i].alphas[0]}, {0, 0, 0, rows[i].alphas[1]}};
        nf_bytes file = nf_image_encode_png(&(nf_image){2, 1, pixels}, NULL);
        nf_model *model = load_textured("held.png*absent.spa", (nf_model_desc){.texture_source = supply,
                                                                               .texture_user = &file,
                                                                               .has_color_key = rows[i].keyed,
                                                                               .color_key = {255, 0, 255}});
        const nf_model_contents *all = nf_model_get_contents(model);
        assert_int_equal(all->materials[0].surface.blend, rows[i].blend);
        assert_int_equal(all->materials[0].surface.alpha_cutoff == 0.5f, rows[i].cut);
        assert_int_equal(all->materials[0].surface.stages[1].combine, NF_COMBINE_ADD);
        assert_int_equal(all->textures[0].image.pixels[0].a, rows[i].first_alpha);
        assert_null(all->textures[1].file);
        nf_model_destroy(model);
        nf_bytes_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textures_are_found_as_their_author_meant),
        cmocka_unit_test(a_missing_or_damaged_texture_warns_and_falls_back),
        cmocka_unit_test(names_of_no_file_and_skipped_textures),
        cmocka_unit_test(two_names_of_one_file_share_its_pixels),
        cmocka_unit_test(an_effect_gives_its_colour_texture),
        cmocka_unit_test(alpha_chooses_between_opaque_cut_out_and_blended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
