// What real exporters and authors write, and what it must be read as.
#include "loading.h"

#include <ninefold/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MESH "Mesh { " TRIANGLE "}"
#define IN_MESH(children) X_TEXT "Mesh { " TRIANGLE children " }"
#define MATERIAL(values) IN_MESH("MeshMaterialList { 1; 1; 0; Material { " values " } }")
#define TEXTURED "TextureFilename { \"plain.bmp\"; }"
#define NO_GLOW "8; 0;0;0;; 0;0;0;; "

#define BINARY_MESH                                                                                  \
    "xof 0303bin 0032\1\0\4\0\0\0Mesh\12\0\3\0\3\0\0\0\7\0\11\0\0\0"                                 \
    "\0\0\0\0\0\0\0\0\0\0\300\177\0\0\0\0\0\0\100\100\0\0\0\0\0\0\0\100\0\0\0\0\0\0\0\0\6\0\0\0\0\0" \
    "\6\0\5\0\0\0\1\0\0\0\3\0\0\0\0\0\0\0\1\0\0\0\2\0\0\0"

static const nf_box TRIANGLE_BOX = {{0, 0, 0}, {2, 3, 0}};

static const struct {
    const char *name, *bytes;
    size_t size;
    const char *warning; // NULL: there must be none.
} SAME_TRIANGLE[] = {
    {"a byte-order mark", BYTES("\xef\xbb\xbf" X_TEXT MESH)},
    {"lines above the header", BYTES("\r\n // A title\r\n# more\n\n" X_TEXT MESH)},
    {"upper case", BYTES("XOF 0302TXT 0064\r\nMESH{" TRIANGLE "}")},
    {"a header spaced by hand", BYTES("xof 0303 txt\n" MESH)},
    {"old Macintosh lines", BYTES("xof 0303txt 0032\r// note\r" MESH "\r")},
    {"comments everywhere",
     BYTES(X_TEXT "Mesh// {\n a# b\n/* } */{ 3;#x\n0;0;0;,//y\n0;3;0;,2/**/;0;0;;1;3;0,1,2;;}/*")},
    {"a GUID before the values",
     BYTES(X_TEXT "Mesh m {<01234567-89AB-cdef-0123-456789abcdef> " TRIANGLE "}")},
    {"number spellings",
     BYTES(X_TEXT "Mesh{3.0;-0;+0.;1.#QNAN0;,.0e5;30E-1;nan;,0.2e+1f;-nan(ind);1e999;;1;3;0,1,2.000000;;}")},
    {"long numbers", BYTES(X_TEXT "Mesh{3;0;1e-999;0; 0;3.00000000000000000000000001;0; "
                                  "200000000000000000000000e-23;0;0; 1;3;0,1,0000000002}")},
    {"Japanese and no-break spaces", BYTES(X_TEXT "\xe3\x80\x80Mesh\xe3\x80\x80{\x81\x40"
                                                  "3;\xc2\xa0"
                                                  "0;0;0;, 0;3;0;,\xe3\x80\x80"
                                                  "2;0;0;;1;3;0,1,2;;}")},
    {"braces too many", BYTES(X_TEXT "}" MESH "}};")},
    {"trailing garbage", BYTES(X_TEXT MESH "\x1a\0\0 \xff\xfe junk 12 \"open")},
    {"a stray line", BYTES(X_TEXT "exported by me\n" MESH)},
    {"nameless blocks", BYTES(X_TEXT "{ a { b } \"}\" }" MESH)},
    {"a forward reference", BYTES(X_TEXT "Frame m { {m <01-23>} } Mesh m { " TRIANGLE "}")},
    {"a reference to nothing", BYTES(X_TEXT "Frame { {gone} " MESH "}"), "\"gone\", which is no mesh"},
    {"a matrix of 4 by 3",
     BYTES(X_TEXT "Frame { FrameTransformMatrix { 1,0,0,9,0,1,0,9,0,0,1,9,0,0,0,0 }" MESH "}")},
    {"empty meshes", BYTES(X_TEXT "Mesh {} Mesh { 0; } Mesh { 1; 9;9;9;; 2; 1;0;, 2;0,0;; }" MESH)},
    {"a lost closing brace", BYTES(X_TEXT "Mesh { 0; 0; " MESH), "braces still open"},
    {"patches", BYTES(X_TEXT "PatchMesh { 0; 0; }" MESH), "patch meshes"},
    {"a face past the count", BYTES(IN_MESH("3;0,2,1;")), "more numbers than its counts"},
    {"empty children",
     BYTES(IN_MESH(
         "MeshNormals {} MeshTextureCoords {0;} MeshMaterialList {} DeclData {} MeshVertexColors {}"))},
    {"normals with no faces", BYTES(IN_MESH("MeshNormals { 3; 0;0;-1;, 0;0;-2;, 0;0;-3;; }"))},
    {"zero normals", BYTES(IN_MESH("MeshNormals { 1; 0;0;0;; 1; 3;0,0,0;; }"))},
    {"a normal out of range", BYTES(IN_MESH("MeshNormals { 1; 0;0;-1;; 1; 3;0,7,-1;; }")),
     "normals do not match"},
    {"a face of other corners", BYTES(IN_MESH("MeshNormals { 1; 1;0;0;; 1; 4;0,0,0,0;; }")),
     "normals do not match"},
    {"too few uv", BYTES(IN_MESH("MeshTextureCoords { 1; 0;0;; }")), "1 texture coordinates for 3"},
    {"a short list", BYTES(IN_MESH("MeshMaterialList { 1; 3; 0;; Material {} }")), "only 1 follow"},
    {"a material out of range", BYTES(IN_MESH("MeshMaterialList { 1; 1; 5;; Other {} Material {} }")),
     "uses material 5 of 1"},
    {"a missing material", BYTES(IN_MESH("MeshMaterialList { 1; 1; 0;; { gone } }")), "material \"gone\""},
    {"short vertex data", BYTES(IN_MESH("FVFData { 16; 2; 0,0; }")), "too short"},
    {"a skin with no frames", BYTES(IN_MESH("SkinWeights { a; 1; 9; 1; " IDENTITY "}")),
     "that its mesh lacks"},
    {"keys of no known type", BYTES(X_TEXT MESH "AnimationSet { Animation { AnimationKey { 9; 0; } } }"),
     "type 9"},
    {"an animation with no set", BYTES(X_TEXT MESH "Animation { }"), "no animation set"},
    {"binary with NaN and padding", BYTES(BINARY_MESH "\24\0\13\0\0\0\0\0\0")},
    {"binary with a loose string", BYTES(BINARY_MESH "\2\0\1\0\0\0}\24\0\0\0\12\0\1\0\1\0\0\0a\13\0\13\0"),
     "its reference to \"a\" is left out"},
    {"binary with garbage after", BYTES(BINARY_MESH "\13\0\xcd\xcd\xcd\xcd"), "are not tokens"},
};

TEST(odd_files_give_the_same_triangle) {
    for (size_t i = 0; i < NF_COUNT(SAME_TRIANGLE); i++) {
        const char *name = SAME_TRIANGLE[i].name, *warning = SAME_TRIANGLE[i].warning;
        warning_list warnings;
        nf_model *model = load_sound((nf_model_desc){.path = "odd.x",
                                                     .data = SAME_TRIANGLE[i].bytes,
                                                     .size = SAME_TRIANGLE[i].size,
                                                     .log = warnings_into(&warnings)});
        const nf_model_contents *all = nf_model_get_contents(model);
        assert_box(name, nf_model_bounds(model), TRIANGLE_BOX);
        assert_int_equal(all->triangle_count, 1);
        for (const nf_model_mesh *mesh = all->meshes; mesh < all->meshes + all->mesh_count; mesh++)
            for (uint32_t k = 0; k < mesh->index_count; k++)
                assert_vec3(mesh->vertices[mesh->indices[k]].normal, (nf_vec3){0, 0, -1});
        if (warning ? !strstr(warnings.text, warning) : warnings.text[0] != '\0')
            fail_msg("%s: warned \"%s\"", name, warnings.text);
        nf_model_destroy(model);
    }
}

TEST(utf16_text_is_read) {
    static const char text[] = X_TEXT MESH;
    for (size_t big_endian = 0; big_endian < 2; big_endian++) {
        uint8_t wide[2 * sizeof text] = {0};
        wide[big_endian] = 0xff;
        wide[1 - big_endian] = 0xfe;
        for (size_t i = 0; text[i]; i++) wide[2 + 2 * i + big_endian] = (uint8_t)text[i];
        nf_model *model = load_sound((nf_model_desc){.data = wide, .size = sizeof wide});
        assert_box("UTF-16", nf_model_bounds(model), TRIANGLE_BOX);
        nf_model_destroy(model);
    }
}

TEST(a_large_file_is_read_to_its_last_byte) {
    static const char last[] = "Mesh { 3; 0;0;0; 0;3;0; 2;0;0; 1; 3;0,1,2";
    static char text[8 << 20];
    strcpy(text, X_TEXT);
    memcpy(text + sizeof text - (sizeof last - 1), last, sizeof last - 1);
    test_path path = scratch_file("large.x", text, sizeof text);
    nf_model *model = load_sound((nf_model_desc){.path = path.text});
    assert_box("large", nf_model_bounds(model), TRIANGLE_BOX);
    nf_model_destroy(model);
}

static const void *empty_the_file(void *path, const char *name, size_t *size) {
    (void)name;
    *size = 0;
    fclose(fopen(path, "wb"));
    return NULL;
}

TEST(a_large_file_may_be_rewritten_during_its_load) {
    static char text[9 << 20];
    strcpy(text, X_TEXT "Material { TextureFilename { \"a.png\"; } }");
    memcpy(text + sizeof text - sizeof MESH, MESH, sizeof MESH);
    test_path path = scratch_file("rewritten.x", text, sizeof text);
    nf_model *model = load_sound(
        (nf_model_desc){.path = path.text, .texture_source = empty_the_file, .texture_user = path.text});
    assert_box("rewritten", nf_model_bounds(model), TRIANGLE_BOX);
    nf_model_destroy(model);
}

TEST(names_keep_their_odd_parts) {
    static const struct {
        const char *written;
        uint32_t codepage;
        const char *want;
    } rows[] = {
        {"Bip01 L Hand", 0, "Bip01 L Hand"},
        {"Box #12", 0, "Box #12"},
        {"\"a { b\"", 0, "a { b"},
        {"3d-box.001", 0, "3d-box.001"},
        {"\n  late\n", 0, "late"},
        {"骨", 0, "骨"},
        {"caf\xe9", 0, "café"},
        {"\x83{\x81[\x83\x93", 932, "ボーン"},
        {"\x83{", 0, "\xc2\x83{"},
        {"\xb9\xc7", 936, "骨"},
        {"\xea\xee\xf2", 1251, "кот"},
        {"骨", 65001, "骨"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[256];
        snprintf(text, sizeof text, X_TEXT "Frame %s{ " MESH " }", rows[i].written);
        nf_model *model =
            load_sound((nf_model_desc){.data = text, .size = strlen(text), .codepage = rows[i].codepage});
        assert_int_equal(nf_model_get_contents(model)->triangle_count, 1);
        assert_string_equal(nf_model_get_contents(model)->frames[0].name, rows[i].want);
        nf_model_destroy(model);
    }
}

TEST(floats_are_read_as_the_c_library_reads_them) {
    enum { COUNT = 3000, LONGEST = 72 };
    static char text[COUNT * LONGEST];
    static float want[COUNT];
    nf_random random = nf_random_seeded(7);
    char *at = text + sprintf(text, X_TEXT "Mesh { %d;", COUNT / 3);
    for (size_t i = 0; i < COUNT; i++) {
        double value = ldexp(nf_random_unit(&random) - 0.5, (int)nf_random_below(&random, 200) - 100);
        int length;
        switch (i % 3) {
        case 0: length = sprintf(at, "%.9g;", value); break;
        case 1: length = sprintf(at, "%.6f;", value); break;
        default: length = sprintf(at, "%.20e;", value);
        }
        want[i] = strtof(at, NULL);
        at += length;
    }
    sprintf(at, "0; }");
    nf_model *model = load_text(text);
    for (size_t i = 0; i < COUNT / 3; i++)
        assert_memory_equal(&nf_model_get_contents(model)->meshes[0].vertices[i].position, &want[3 * i],
                            sizeof(nf_vec3));
    nf_model_destroy(model);
}

TEST(materials_look_as_they_were_meant) {
    static const struct {
        const char *name, *text;
        nf_rgba diffuse, specular;
        nf_blend blend;
    } rows[] = {
        {"no list", X_TEXT MESH, {255, 255, 255, 255}},
        {"highlight", MATERIAL("1;0;0;1;; 8; 0;1;0;; 0;0;0;;"), {255, 0, 0, 255}, {0, 255, 0, 255}},
        {"no power", MATERIAL("1;0;0;1;; 0; 1;1;1;; 0;0;0;;"), {255, 0, 0, 255}},
        {"only a colour", MATERIAL("1;0;0;1;;"), {255, 0, 0, 255}},
        {"all alphas zero", MATERIAL("1;0;0;0;;" NO_GLOW), {255, 0, 0, 255}},
        {"never filled in", MATERIAL("0;0;0;0;;" NO_GLOW), {255, 255, 255, 255}},
        {"Blender's grey",
         IN_MESH("MeshMaterialList { 1;1;0; Material Default_Material { .8;.8;.8;.8; } }"),
         {204, 204, 204, 255}},
        {"glass", MATERIAL("1;0;0;0.2;;" NO_GLOW), {255, 0, 0, 51}, {0}, NF_BLEND_ALPHA},
        {"black", MATERIAL("0;0;0;1;;" NO_GLOW), {0, 0, 0, 255}},
        {"black under a texture", MATERIAL("0;0;0;1;;" NO_GLOW TEXTURED), {255, 255, 255, 255}},
        {"lit by its own glow", MATERIAL("0;0;0;1;; 0; 0;0;0;; 1;1;1;;" TEXTURED), {0, 0, 0, 255}},
        {"defined later",
         IN_MESH("MeshMaterialList { 1; 1; 0; {m} }") "Material m { 0;0;1;1; }",
         {0, 0, 255, 255}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_model *model = load_text(rows[i].text);
        nf_material got = material_at(model, (nf_vec3){0}, (nf_vec3){0})->surface;
        nf_rgba diffuse = nf_rgba_from_color(got.diffuse), specular = nf_rgba_from_color(got.specular);
        if (memcmp(&diffuse, &rows[i].diffuse, sizeof diffuse) != 0 ||
            memcmp(&specular, &rows[i].specular, sizeof specular) != 0 || got.blend != rows[i].blend)
            fail_msg("%s", rows[i].name);
        nf_model_destroy(model);
    }
}

TEST(one_clear_material_among_others_stays_clear) {
    nf_model *model = load_text(MATERIAL("0;0;0;0;;") "Mesh { " TRIANGLE
                                                      "MeshMaterialList { 1;1;0; Material { 1;1;1;1; } } }");
    nf_material got = nf_model_get_contents(model)->materials[0].surface;
    assert_true(got.diffuse.a > 0 && got.diffuse.a < got.alpha_cutoff);
    nf_model_destroy(model);
}

TEST(filler_colours_do_not_hide_the_material) {
    static const struct {
        const char *rgba;
        bool used;
        uint8_t alpha;
    } rows[] = {{"1;1;1;1;", false, 255},
                {"0;0;0;0;", false, 255},
                {"1;0;0;0;", true, 255},
                {"1;1;1;0.2;", true, 51}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[256];
        snprintf(text, sizeof text, IN_MESH("MeshVertexColors { 3; 0;%s 1;%s 2;%s }"), rows[i].rgba,
                 rows[i].rgba, rows[i].rgba);
        nf_model *model = load_text(text);
        assert_int_equal(nf_model_get_contents(model)->meshes[0].has_colors, rows[i].used);
        assert_int_equal(nf_model_get_contents(model)->meshes[0].vertices[0].color.a, rows[i].alpha);
        nf_model_destroy(model);
    }
}

#define ONE "1065353216,"
#define THRICE(words) words words words

TEST(vertex_layouts_are_unpacked) {
    static const char *const texts[] = {
        // Position, normal, point size, diffuse, specular, then sets of three and of two floats.
        IN_MESH(
            "FVFData { 66290; 42; " THRICE("7,7,7, " ONE "0,0, 7, 4278190335, 7, " ONE "0,7, 0," ONE) "}"),
        IN_MESH("DeclData { 6; 2,0,6,0; 2,0,3,0; 1,0,5,1; 1,0,5,0; 3,0,10,0; 17,0,0,0; 42; " THRICE(
            "7,7,7," ONE "0,0, 0," ONE ONE "0, 0,0," ONE ONE) "}"),
    };
    for (size_t i = 0; i < NF_COUNT(texts); i++) {
        nf_model *model = load_text(texts[i]);
        const nf_model_mesh *mesh = nf_model_get_contents(model)->meshes;
        nf_vertex want = {.position = {2, 0, 0},
                          .normal = {1, 0, 0},
                          .color = {0, 0, 255, 255},
                          .uv = {1, 0},
                          .uv2 = {0, 1}};
        assert_memory_equal(&mesh->vertices[2], &want, sizeof want);
        assert_true(mesh->has_uv && mesh->has_uv2 && mesh->has_colors);
        nf_model_destroy(model);
    }
}

TEST(vertices_split_only_where_normals_differ) {
    nf_model *model = load_sound((nf_model_desc){.path = EVERYTHING});
    const nf_model_mesh *quad = nf_model_get_contents(model)->meshes;
    assert_int_equal(quad->vertex_count, 7);
    for (uint32_t i = 0; i < quad->index_count; i++) {
        const nf_vertex *vertex = &quad->vertices[quad->indices[i]];
        assert_vec3(vertex->normal,
                    (nf_vec3){0, 0, i < 3 ? 1 : -1}); // The second face has the first material.
        assert_true(vertex->uv.x == vertex->position.x && vertex->uv.y == 1 - vertex->position.y);
    }
    assert_int_equal(nf_model_get_contents(model)->triangle_count, 2 * 3 + 1);
    nf_model_destroy(model);
}

TEST(the_four_heaviest_bones_move_a_vertex) {
#define BONE(name, weight) "SkinWeights { \"" name "\"; 1; 0; " weight "; " IDENTITY "}"
    nf_model *model =
        load_text(IN_MESH(BONE("far", "0.01") BONE("a", "0.2") BONE("a", "0.2") BONE("a", "0.2") BONE(
            "b", "0.2")) "Frame far {" MOVED("0,0,900") "} Frame a {} Frame b {" MOVED("0,0,4") "}");
    assert_box("skin", nf_model_bounds(model), (nf_box){{0, 0, 0}, {2, 3, 1}});
    nf_model_destroy(model);
}

TEST(the_tick_rate_is_the_files_then_the_callers) {
#define CLIP(tick) \
    "AnimationSet { Animation { Frame f {} AnimationKey { 2; 2; 0;3;0,0,0; " tick ";3;1,1,1; } } }"
    static const struct {
        const char *text;
        float given;
        float seconds;
    } rows[] = {
        {X_TEXT CLIP("60"), 4800, 60.0f / 4800},
        {X_TEXT CLIP("60"), 20, 3},
        {X_TEXT CLIP("60"), 0, 2},
        {X_TEXT CLIP("9600"), 0, 2},
        {X_TEXT CLIP("60") "AnimTicksPerSecond { 10; }", 20, 6},
        {X_TEXT "AnimTicksPerSecond { 0; }" CLIP("60"), 20, 3},
        {X_TEXT "AnimTicksPerSecond { 15; }" CLIP("60") "AnimTicksPerSecond { 10; }", 0, 4},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_model *model = load_sound((nf_model_desc){
            .data = rows[i].text, .size = strlen(rows[i].text), .ticks_per_second = rows[i].given});
        assert_near(nf_model_get_contents(model)->clips[0].seconds, rows[i].seconds, 1e-6);
        assert_int_equal(nf_model_get_contents(model)->clips[0].tracks[0].frame, 0);
        nf_model_destroy(model);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_files_give_the_same_triangle),
        cmocka_unit_test(utf16_text_is_read),
        cmocka_unit_test(a_large_file_is_read_to_its_last_byte),
        cmocka_unit_test(a_large_file_may_be_rewritten_during_its_load),
        cmocka_unit_test(names_keep_their_odd_parts),
        cmocka_unit_test(floats_are_read_as_the_c_library_reads_them),
        cmocka_unit_test(materials_look_as_they_were_meant),
        cmocka_unit_test(one_clear_material_among_others_stays_clear),
        cmocka_unit_test(filler_colours_do_not_hide_the_material),
        cmocka_unit_test(vertex_layouts_are_unpacked),
        cmocka_unit_test(vertices_split_only_where_normals_differ),
        cmocka_unit_test(the_four_heaviest_bones_move_a_vertex),
        cmocka_unit_test(the_tick_rate_is_the_files_then_the_callers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
