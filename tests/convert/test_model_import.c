#include "support/testing.h"

#include <ninefold/pose.h>

#include <string.h>

static const char obj[] = "mtllib paint.mtl\nv 0 0 1\nv 2 0 1\nv 2 1 1\nv 0 1 1\nvt 0 0\nvt 1 0\nvt 1 1\nvt "
                          "0 1\nusemtl red\nf 1/1 2/2 3/3 4/4\n";

static nf_model *load_text(const char *name, const char *text, nf_error *err) {
    return nf_model_load(&(nf_model_desc){.path = scratch_file(name, text, strlen(text)).text}, err);
}

#if HAS_ASSIMP

static const char mtl[] = "newmtl red\nKd 1 0 0\nd 0.5\n";

// The same wall in each format: it faces the viewer, who in theirs is at +z and in the engine's at -z.
static void expect_wall(nf_model *model, const nf_error *err) {
    assert_ok(model, err);
    const nf_model_contents *c = nf_model_get_contents(model);
    nf_box bounds = nf_model_bounds(model);
    assert_int_equal(c->triangle_count, 2);
    assert_near(nf_vec3_distance(bounds.min, (nf_vec3){0, 0, -1}) +
                    nf_vec3_distance(bounds.max, (nf_vec3){2, 1, -1}),
                0, 1e-6);
    const nf_vertex *v = c->meshes->vertices;
    const uint32_t *at = c->meshes->indices;
    assert_int_equal(c->meshes->vertex_count, 4);
    assert_near(nf_plane_from_points(v[at[0]].position, v[at[1]].position, v[at[2]].position).normal.z, -1,
                1e-6);
    assert_near(v->normal.z, -1, 1e-6);
    if (c->meshes->has_uv) assert_near(v->uv.y, 1 - v->position.y, 0);
    nf_model_destroy(model);
}

TEST(each_format_is_told_by_its_content_and_made_left_handed) {
    static const char *const files[] = {
        obj, "\xef\xbb\xbfv 0 0 1\r\nv 2 0 1\r\nv 2 1 1\r\nv 0 1 1\r\n\r\nf 1 2 3 4",
        "<?xml version='1.0'?><COLLADA version='1.4.1'><library_geometries><geometry id='g'><mesh><source "
        "id='p'>"
        "<float_array id='a' count='12'>0 0 1 2 0 1 2 1 1 0 1 1</float_array><technique_common>"
        "<accessor source='#a' count='4' stride='3'><param name='X' type='float'/><param name='Y' "
        "type='float'/>"
        "<param name='Z' type='float'/></accessor></technique_common></source><vertices id='v'>"
        "<input semantic='POSITION' source='#p'/></vertices><triangles count='2'>"
        "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2 0 2 3</p></triangles></mesh></geometry>"
        "</library_geometries><library_visual_scenes><visual_scene id='s'><node><instance_geometry "
        "url='#g'/></node>"
        "</visual_scene></library_visual_scenes><scene><instance_visual_scene url='#s'/></scene></COLLADA>",
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
        "Geometry: 1, \"Geometry::wall\", \"Mesh\" {\nVertices: *12 {\na: 0,0,1,2,0,1,2,1,1,0,1,1\n}\n"
        "PolygonVertexIndex: *4 {\na: 0,1,2,-4\n}\n}\nModel: 2, \"Model::wall\", \"Mesh\" {\nVersion: "
        "232\n}\n}\n"
        "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n"};
    for (size_t i = 0; i < NF_COUNT(files); i++) {
        nf_error err;
        expect_wall(load_text("wall.data", files[i], &err), &err);
        expect_wall(nf_model_load(&(nf_model_desc){.data = files[i], .size = strlen(files[i])}, &err), &err);
    }
}

static const void *supply(void *user, const char *name, size_t *size) {
    (void)user;
    *size = strlen(mtl);
    return strcmp(name, "paint.mtl") == 0 ? mtl : NULL;
}

TEST(materials_come_from_the_disk_or_from_the_caller) {
    nf_error err;
    for (size_t on_disk = 0; on_disk < 2; on_disk++) {
        if (on_disk) scratch_file("paint.mtl", mtl, strlen(mtl));
        nf_model *model =
            on_disk ? load_text("WALL.OBJ", obj, &err)
                    : nf_model_load(
                          &(nf_model_desc){.data = obj, .size = strlen(obj), .texture_source = supply}, &err);
        assert_ok(model, &err);
        const nf_model_contents *c = nf_model_get_contents(model);
        nf_material surface = c->materials[c->meshes->subsets->material].surface;
        assert_true(surface.diffuse.r == 1 && surface.diffuse.g == 0 && surface.diffuse.a == 0.5f);
        assert_int_equal(surface.blend, NF_BLEND_ALPHA);
        nf_model_destroy(model);
    }
}

TEST(gltf_steps_hold_their_value_and_uris_are_unescaped) {
    static const float buffer[] = {0, 1, 0, 0, 0, 4, 0, 6, 0, 2, 0};
    static const char gltf[] =
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":2}}]}],"
        "\"buffers\":[{\"uri\":\"my%20data.bin\",\"byteLength\":44}],\"bufferViews\":[{\"buffer\":0,"
        "\"byteLength\":44}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":2,\"type\":\"SCALAR\"},"
        "{\"bufferView\":0,\"byteOffset\":8,\"componentType\":5126,\"count\":2,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":8,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"animations\":[{\"samplers\":[{\"input\":0,\"output\":1,\"interpolation\":\"STEP\"}],"
        "\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"translation\"}}]}]}";
    nf_error err;
    scratch_file("my data.bin", buffer, sizeof buffer);
    nf_model *model = load_text("steps.gltf", gltf, &err);
    assert_ok(model, &err);
    nf_pose *pose = nf_pose_create(model, &err);
    assert_ok(nf_pose_set(pose, &(nf_playback){.seconds = 0.9}, &err), &err);
    assert_near(nf_pose_bounds(pose).min.x, 0, 0);
    assert_ok(nf_pose_set(pose, &(nf_playback){.seconds = 1, .mode = NF_PLAY_ONCE}, &err), &err);
    assert_near(nf_pose_bounds(pose).min.x, 4, 0);
    assert_near(nf_pose_bounds(pose).max.z, -6, 0);
    nf_pose_destroy(pose);
    nf_model_destroy(model);
}

TEST(a_damaged_file_names_its_format) {
    nf_error err;
    assert_null(load_text("bad.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 99\n", &err));
    assert_contains(err.cause, "cannot read the OBJ file");
    assert_contains(err.file, "bad.obj");
    assert_null(load_text("bad.glb", "glTF and nothing more", &err));
    assert_contains(err.cause, "cannot read the glTF file");
}

#else

TEST(a_build_without_assimp_says_so) {
    nf_error err;
    assert_null(load_text("wall.obj", obj, &err));
    assert_int_equal(err.code, NF_ERR_UNSUPPORTED);
    assert_contains(err.cause, "OBJ needs one with NINEFOLD_ASSIMP");
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {
#if HAS_ASSIMP
        cmocka_unit_test(each_format_is_told_by_its_content_and_made_left_handed),
        cmocka_unit_test(materials_come_from_the_disk_or_from_the_caller),
        cmocka_unit_test(gltf_steps_hold_their_value_and_uris_are_unescaped),
        cmocka_unit_test(a_damaged_file_names_its_format),
#else
        cmocka_unit_test(a_build_without_assimp_says_so),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
