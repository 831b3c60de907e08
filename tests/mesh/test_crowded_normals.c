// Smoothing round a point that very many triangles share.
#include "support/testing.h"

#include <ninefold/mesh.h>
#include <ninefold/random.h>

#include <stdlib.h>

typedef struct {
    nf_vec3 facing;
    double angle;
} wedge;

typedef struct {
    const wedge *wedges;
    uint32_t count, next, stride;
    double least_cosine, worst;
} comparison;

// Is called for the corners in their order, so the shared point comes once for each triangle.
static void compare(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)skin;
    comparison *c = user;
    if (nf_vec3_length(vertex->position) > 0) return;
    uint32_t own = c->next++;
    if (own % c->stride) return;
    double x = 0, y = 0, z = 0;
    for (const wedge *other = c->wedges; other < c->wedges + c->count; other++) {
        if (nf_vec3_dot(other->facing, c->wedges[own].facing) < c->least_cosine) continue;
        x += other->facing.x * other->angle;
        y += other->facing.y * other->angle;
        z += other->facing.z * other->angle;
    }
    nf_vec3 want = nf_vec3_normalize((nf_vec3){(float)x, (float)y, (float)z});
    c->worst = fmax(c->worst, nf_vec3_distance(vertex->normal, want));
}

static nf_vec3 on_rim(uint32_t index, uint32_t count) {
    double turn = 2 * NF_PI * index / count;
    return nf_vec3_normalize((nf_vec3){(float)cos(turn), -1, (float)sin(turn)});
}

static nf_vec3 anywhere(nf_random *random) {
    float xyz[3];
    for (size_t i = 0; i < NF_COUNT(xyz); i++) xyz[i] = (float)nf_random_below(random, 20001) - 10000.5f;
    return nf_vec3_normalize((nf_vec3){xyz[0], xyz[1], xyz[2]});
}

// The greatest error among a hundred normals, against the sum that defines them.
static double smooth_fan(uint32_t count, bool is_cone) {
    const float crease = 0.7f, slack = 1e-5f; // Faces at just that angle count as within it.
    nf_random random = {0};
    nf_mesh *mesh = nf_mesh_create(NULL);
    wedge *wedges = calloc(count, sizeof *wedges);
    for (uint32_t i = 0; i < count; i++) {
        // The cone's triangles overlap, so that they are not too thin to have a facing.
        nf_vec3 a = is_cone ? on_rim(i, count) : anywhere(&random);
        nf_vec3 b = is_cone ? on_rim(i + count / 20, count) : anywhere(&random);
        nf_vertex corners[] = {{.position = {0, 0, 0}}, {.position = a}, {.position = b}};
        nf_mesh_add_triangles(mesh, corners, 3, NULL, 0, NULL);
        wedges[i] =
            (wedge){nf_vec3_normalize(nf_vec3_cross(a, b)), acosf(nf_clamp(nf_vec3_dot(a, b), -1, 1))};
    }
    comparison c = {
        .wedges = wedges, .count = count, .stride = count / 100, .least_cosine = cosf(crease) - slack};
    nf_mesh_edit(nf_mesh_smooth(nf_mesh_all(mesh), crease), compare, &c);
    assert_int_equal(c.next, count);
    free(wedges);
    nf_mesh_destroy(mesh);
    return c.worst;
}

TEST(a_crowded_point_is_smoothed_as_any_other) {
    assert_near(smooth_fan(200, false), 0, 1e-4);
    assert_near(smooth_fan(1000, false), 0, 1e-4);
    assert_near(smooth_fan(30000, false), 0, 0.02);
    assert_near(smooth_fan(200000, true), 0, 1e-4); // Each with each would be 40 billion pairs.
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_crowded_point_is_smoothed_as_any_other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
