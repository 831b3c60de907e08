#include "support/testing.h"

#include <ninefold/mesh.h>
#include <ninefold/random.h>

static const nf_model_mesh *contents(nf_mesh *mesh) {
    nf_error err;
    const nf_model_mesh *joined = nf_mesh_get_contents(mesh, &err);
    assert_ok(joined, &err);
    return joined;
}

static nf_vertex corner(const nf_model_mesh *m, uint32_t index) { return m->vertices[m->indices[index]]; }

static nf_vec3 doubled_area(const nf_model_mesh *m, uint32_t first) {
    nf_vec3 a = corner(m, first).position;
    return nf_vec3_cross(nf_vec3_sub(corner(m, first + 1).position, a),
                         nf_vec3_sub(corner(m, first + 2).position, a));
}

static double mix(nf_vec3 p) { return nf_sin(1e3 * p.x + 1.3e3 * p.y + 1.7e3 * p.z); }

// The volume is right only if every face looks outwards, and the edges cancel only if there is no crack.
// Clears the mesh.
static void expect_solid(const char *name, nf_mesh_part part, double want, double tolerance) {
    const nf_model_mesh *m = contents(part.mesh);
    double volume = 0, edges = 0;
    for (uint32_t i = 0; i < m->index_count; i++) {
        uint32_t first = i - i % 3;
        nf_vec3 facing = doubled_area(m, first);
        volume += nf_vec3_dot(facing, corner(m, i).position) / 18;
        double from = mix(corner(m, i).position), to = mix(corner(m, first + (i + 1) % 3).position);
        edges += from * to * (from - to);
        if (nf_vec3_dot(nf_vec3_normalize(facing), corner(m, i).normal) < 0.85f)
            fail_msg("%s: corner %u's normal strays", name, i);
    }
    if (fabs(volume - want) > tolerance * fabs(want))
        fail_msg("%s: a volume of %g, not %g", name, volume, want);
    if (fabs(edges) > 1e-9) fail_msg("%s has a crack", name);
    nf_mesh_clear(part.mesh);
}

TEST(solids_are_closed_and_have_their_volumes) {
    nf_mesh *m = nf_mesh_create(NULL);
    const nf_mesh_shape fine = {.segments = 96},
                        placed = {.at = {1, 2, 3}, .turn = {1, 2, 3}, .scale = {-1, 2, 1}};
    const nf_vec2 can[] = {{0, 0}, {1, 0}, {1, 2}, {0, 2}},
                  washer[] = {{1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 0}};
    const nf_vec2 letter[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 3}, {0, 3}, {0, 0}};
    const nf_vec3 size = {1, 2, 3};
    expect_solid("box", nf_mesh_add_box(m, size, NULL), 6, 1e-6);
    expect_solid("mirrored box", nf_mesh_add_box(m, size, &placed), 12, 1e-5);
    expect_solid("room", nf_mesh_flip(nf_mesh_add_box(m, size, NULL)), -6, 1e-6);
    expect_solid("die", nf_mesh_add_box(m, (nf_vec3){3, 3, 3}, &(nf_mesh_shape){.bevel = 1, .rings = 16}),
                 1 + 6 + 3 * NF_PI + 4 * NF_PI / 3, 2e-3);
    expect_solid("sphere", nf_mesh_add_sphere(m, 2, &fine), 32 * NF_PI / 3, 3e-3);
    expect_solid("cylinder", nf_mesh_add_cylinder(m, 2, 2, 3, &fine), 12 * NF_PI, 2e-3);
    expect_solid("cone", nf_mesh_add_cylinder(m, 2, 0, 3, &(nf_mesh_shape){.segments = 96, .rings = 3}),
                 4 * NF_PI, 2e-3);
    expect_solid("capsule", nf_mesh_add_capsule(m, size, 1, (nf_vec3){4, -2, 3}, 1, &fine),
                 5 * NF_PI + 4 * NF_PI / 3, 3e-3);
    expect_solid("swallowed capsule", nf_mesh_add_capsule(m, size, 0.1f, size, 1, &fine), 4 * NF_PI / 3,
                 3e-3);
    expect_solid("torus", nf_mesh_add_torus(m, 3, 1, &fine), 6 * NF_PI * NF_PI, 5e-3);
    expect_solid("can", nf_mesh_add_lathe(m, can, NF_COUNT(can), &fine), 2 * NF_PI, 2e-3);
    expect_solid("washer", nf_mesh_add_lathe(m, washer, NF_COUNT(washer), &fine), 3 * NF_PI, 2e-3);
    expect_solid("letter", nf_mesh_add_extrusion(m, letter, NF_COUNT(letter), 2, NULL), 8, 1e-6);
    nf_mesh_add_copy(m, nf_mesh_add_box(m, size, NULL), &placed);
    expect_solid("two boxes", nf_mesh_all(m), 18, 1e-5);
    nf_mesh_destroy(m);
}

TEST(any_simple_outline_is_filled_exactly) {
    nf_random random = nf_random_seeded(3);
    nf_mesh *m = nf_mesh_create(NULL);
    for (uint32_t round = 0; round < 200; round++) {
        // A skyline on whole numbers, which is rich in points that share a line.
        nf_vec2 outline[42];
        uint32_t count = 0, columns = 1 + nf_random_below(&random, 20);
        float area = 0, way = round % 2 ? 1 : -1;
        outline[count++] = (nf_vec2){0, 0};
        for (uint32_t x = 0; x < columns; x++) {
            float height = (float)(1 + nf_random_below(&random, 3));
            outline[count++] = (nf_vec2){way * (float)x, height};
            outline[count++] = (nf_vec2){way * (float)(x + 1), height};
            area += height;
        }
        outline[count++] = (nf_vec2){way * (float)columns, 0};
        expect_solid("skyline", nf_mesh_add_extrusion(m, outline, count, 1, NULL), area, 1e-5);
    }
    nf_mesh_destroy(m);
}

TEST(pictures_are_upright_and_unmirrored) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    const nf_vec3 wall[] = {{0, 1, 0}, {2, 1, 0}, {2, 0, 0}, {0, 0, 0}};
    nf_mesh_add_box(mesh, (nf_vec3){1, 2, 3}, NULL);
    nf_mesh_add_sphere(mesh, 1, NULL);
    nf_mesh_add_cylinder(mesh, 1, 1, 1, NULL);
    nf_mesh_add_torus(mesh, 2, 1, NULL);
    nf_mesh_add_plane(mesh, (nf_vec2){1, 2}, NULL);
    nf_mesh_add_polygon(mesh, wall, NF_COUNT(wall), NULL);
    nf_mesh_map_uv(nf_mesh_add_box(mesh, (nf_vec3){1, 2, 3}, NULL), NULL);
    nf_mesh_map_uv(nf_mesh_add_sphere(mesh, 1, NULL), &(nf_uv_desc){.mapping = NF_MAP_SPHERE});
    nf_mesh_map_uv(nf_mesh_add_cylinder(mesh, 1, 1, 1, &(nf_mesh_shape){.open = true}),
                   &(nf_uv_desc){.mapping = NF_MAP_CYLINDER});
    const nf_model_mesh *m = contents(mesh);
    for (uint32_t i = 0; i < m->index_count; i += 3) {
        nf_vec2 b = nf_vec2_sub(corner(m, i + 1).uv, corner(m, i).uv),
                c = nf_vec2_sub(corner(m, i + 2).uv, corner(m, i).uv);
        if (!(b.x * c.y - b.y * c.x > 0)) fail_msg("triangle %u is not clockwise in the picture", i / 3);
    }
    assert_near(corner(m, 0).position.y, 1, 0);
    assert_near(corner(m, 0).uv.y, 0, 0);
    nf_mesh_destroy(mesh);
}

TEST(a_height_field_has_its_slope) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    nf_mesh_add_height_field(mesh, (float[]){0, 1, 2, 2, 3, 4}, (nf_size){3, 2}, (nf_vec2){2, 1}, NULL);
    const nf_model_mesh *m = contents(mesh);
    assert_int_equal(m->vertex_count, 6);
    for (const nf_vertex *v = m->vertices; v < m->vertices + m->vertex_count; v++) {
        assert_near(v->position.y, 2 + v->position.x + 2 * v->position.z, 1e-6);
        assert_near(nf_vec3_dot(v->normal, (nf_vec3){-1, 1, -2}), sqrt(6), 1e-5);
    }
    nf_mesh_destroy(mesh);
}

TEST(normals_are_shared_below_the_crease) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    nf_mesh_part box = nf_mesh_add_box(mesh, (nf_vec3){1, 2, 3}, NULL);
    nf_mesh_smooth(box, nf_radians(80));
    assert_int_equal(contents(mesh)->vertex_count, 24);
    assert_near(corner(contents(mesh), 0).normal.z, -1, 0);
    nf_mesh_smooth(box, nf_radians(100));
    assert_near(corner(contents(mesh), 0).normal.z, -1 / sqrt(3), 1e-6);
    nf_mesh_clear(mesh);
    const nf_vertex roof[] = {{{-1, 0, 0}}, {{0, 1, 1}}, {{0, 1, -1}}, {{1, 0, 0}, .normal = {2, 0, 0}}};
    nf_mesh_add_triangles(mesh, roof, 4, (uint32_t[]){0, 1, 2, 2, 1, 3}, 6, NULL);
    assert_near(corner(contents(mesh), 1).normal.y, 1, 1e-6);
    assert_near(corner(contents(mesh), 5).normal.x, 1, 1e-6);
    nf_mesh_destroy(mesh);
}

TEST(materials_become_subsets) {
    nf_mesh *mesh = nf_mesh_create(NULL);
    for (uint32_t i = 0; i < 3; i++)
        nf_mesh_add_plane(mesh, (nf_vec2){1, 1}, &(nf_mesh_shape){.material = i == 1 ? 2 : 7});
    const nf_model_mesh *m = contents(mesh);
    const nf_model_subset want[] = {{0, 6, 2}, {6, 12, 7}};
    assert_int_equal(m->subset_count, 2);
    assert_memory_equal(m->subsets, want, sizeof want);
    nf_mesh_destroy(mesh);
}

static void expect_fault(nf_mesh_part part, const char *cause) {
    nf_error err;
    nf_mesh_add_box(part.mesh, (nf_vec3){1, 1, 1}, NULL);
    assert_null(nf_mesh_get_contents(part.mesh, &err));
    assert_contains(err.cause, cause);
    nf_mesh_clear(part.mesh);
}

TEST(the_first_failure_is_kept) {
    nf_mesh *m = nf_mesh_create(NULL);
    const nf_vec2 bow[] = {{0, 0}, {2, 2}, {2, 0}, {0, 1}}, line[] = {{0, 0}, {1, 1}, {2, 2}};
    const nf_mesh_shape endless = {.segments = UINT32_MAX, .rings = UINT32_MAX};
    expect_fault(nf_mesh_add_sphere(m, -1, NULL), "radius of -1");
    expect_fault(nf_mesh_add_sphere(m, 1, &endless), "16 million");
    expect_fault(nf_mesh_add_plane(m, (nf_vec2){1, 1}, &endless), "16 million");
    expect_fault(nf_mesh_add_torus(m, 2, 1, &(nf_mesh_shape){.segments = 2}), "3 segments");
    expect_fault(nf_mesh_add_extrusion(m, bow, 4, 1, NULL), "crosses itself");
    expect_fault(nf_mesh_add_extrusion(m, line, 3, 1, NULL), "no area");
    expect_fault(nf_mesh_add_triangles(m, &(nf_vertex){0}, 1, (uint32_t[]){0, 0, 1}, 3, NULL),
                 "vertex 1 of 1");
    expect_fault(nf_mesh_add_box(m, (nf_vec3){1, INFINITY, 1}, NULL), "not finite");
    expect_fault(nf_mesh_flip((nf_mesh_part){m, 5, 5}), "beyond the end");
    expect_fault(nf_mesh_smooth(nf_mesh_add_sphere(NULL, 1, NULL), 1), "no mesh");
    nf_mesh_destroy(m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_and_have_their_volumes),
        cmocka_unit_test(any_simple_outline_is_filled_exactly),
        cmocka_unit_test(pictures_are_upright_and_unmirrored),
        cmocka_unit_test(a_height_field_has_its_slope),
        cmocka_unit_test(normals_are_shared_below_the_crease),
        cmocka_unit_test(materials_become_subsets),
        cmocka_unit_test(the_first_failure_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
