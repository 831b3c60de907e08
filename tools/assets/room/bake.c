// Ambient occlusion, traced with the engine's collision and kept in the vertices' colours.
#include "room.h"

#include <stdlib.h>

enum { RAYS = 64 };

#define REACH 1.1f
#define LIFT 0.006f // Off the surface, so that a ray does not meet the face that it leaves.
#define GOLDEN_ANGLE 2.3999632f

static nf_vertex midway(nf_vertex a, nf_vertex b) {
    a.position = nf_vec3_scale(nf_vec3_add(a.position, b.position), 0.5f);
    a.normal = nf_vec3_normalize(nf_vec3_add(a.normal, b.normal));
    a.uv = nf_vec2_scale(nf_vec2_add(a.uv, b.uv), 0.5f);
    return a;
}

// Whether an edge is halved depends on that edge alone, so neighbours agree and no cracks open.
static void add_halved(nf_mesh *mesh, const nf_vertex corners[3], float longest_edge, uint32_t material) {
    uint32_t edge = 0;
    float longest = 0;
    for (uint32_t i = 0; i < 3; i++) {
        float length = nf_vec3_distance(corners[i].position, corners[(i + 1) % 3].position);
        if (length > longest) longest = length, edge = i;
    }
    if (longest <= longest_edge) {
        nf_mesh_add_triangles(mesh, corners, 3, NULL, 0, &(nf_mesh_shape){.material = material});
        return;
    }
    nf_vertex a = corners[edge], b = corners[(edge + 1) % 3], c = corners[(edge + 2) % 3],
              middle = midway(a, b);
    add_halved(mesh, (nf_vertex[]){a, middle, c}, longest_edge, material);
    add_halved(mesh, (nf_vertex[]){middle, b, c}, longest_edge, material);
}

static void halve_long_edges(const nf_model_mesh *from, nf_mesh *to, float longest_edge) {
    for (const nf_model_subset *subset = from->subsets; subset < from->subsets + from->subset_count; subset++)
        for (uint32_t i = subset->first; i < subset->first + subset->count; i += 3) {
            const uint32_t *index = from->indices + i;
            nf_vertex corners[] = {from->vertices[index[0]], from->vertices[index[1]],
                                   from->vertices[index[2]]};
            add_halved(to, corners, longest_edge, subset->material);
        }
}

// From 0, buried, to 1. The rays are spread as diffuse light is, and a near hit counts for more than a far
// one.
static float openness(nf_world world, nf_vec3 point, nf_vec3 normal) {
    nf_vec3 right = nf_vec3_normalize(nf_vec3_cross(normal, (nf_vec3){0.36f, 0.48f, 0.8f}));
    nf_vec3 up = nf_vec3_cross(right, normal), origin = nf_vec3_add_scaled(point, normal, LIFT);
    float open = 0;
    for (uint32_t i = 0; i < RAYS; i++) {
        float spread = sqrtf(((float)i + 0.5f) / RAYS), angle = GOLDEN_ANGLE * (float)i;
        nf_vec3 way = nf_vec3_scale(normal, sqrtf(1 - spread * spread));
        way = nf_vec3_add_scaled(way, right, spread * nf_cosf(angle));
        way = nf_vec3_add_scaled(way, up, spread * nf_sinf(angle));
        nf_hit hit = nf_world_sweep(world, nf_sweep_from_ray((nf_ray){origin, way}, REACH));
        open += hit.found ? hit.fraction : 1;
    }
    return open / RAYS;
}

static nf_rgba shaded(nf_rgba color, float open) {
    // What light reaches a corner has come off wood, so the shade is warm.
    nf_color shade = nf_color_lerp((nf_color){0.42f, 0.33f, 0.26f, 1}, (nf_color){1, 1, 1, 1}, open);
    nf_color own = nf_color_from_rgba(color);
    return nf_rgba_from_color((nf_color){own.r * shade.r, own.g * shade.g, own.b * shade.b, 1});
}

// The corner of a board is often buried in its neighbour, so each vertex is judged from a little way into
// its own triangles. `pull` sums the ways to their centres, with their count in w.
static nf_vec3 sample_point(nf_vertex vertex, nf_vec4 pull) {
    const float share = 0.5f, farthest = 0.1f;
    nf_vec3 way = nf_vec3_scale((nf_vec3){pull.x, pull.y, pull.z}, share / pull.w);
    way = nf_vec3_add_scaled(way, vertex.normal, -nf_vec3_dot(way, vertex.normal));
    return nf_vec3_add_scaled(vertex.position, way, farthest / nf_max(nf_vec3_length(way), farthest));
}

static void sum_pulls(const nf_model_mesh *mesh, nf_vec4 *pulls) {
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        nf_vec4 *pull = &pulls[mesh->indices[i]];
        for (uint32_t k = i - i % 3; k < i - i % 3 + 3; k++) {
            nf_vec3 edge = nf_vec3_sub(mesh->vertices[mesh->indices[k]].position,
                                       mesh->vertices[mesh->indices[i]].position);
            *pull = (nf_vec4){pull->x + edge.x, pull->y + edge.y, pull->z + edge.z, pull->w + 1};
        }
    }
}

static bool add_shaded(const nf_model_mesh *from, nf_mesh *to, nf_world world, nf_mat4 placed,
                       nf_error *err) {
    nf_vertex *vertices = calloc(from->vertex_count, sizeof *vertices);
    nf_vec4 *pulls = calloc(from->vertex_count, sizeof *pulls);
    bool ready = vertices && pulls;
    if (ready) sum_pulls(from, pulls);
    for (uint32_t i = 0; ready && i < from->vertex_count; i++) {
        vertices[i] = from->vertices[i];
        nf_vec3 point = nf_vec3_transform_point(sample_point(vertices[i], pulls[i]), placed);
        nf_vec3 normal = nf_vec3_normalize(nf_vec3_transform_direction(vertices[i].normal, placed));
        vertices[i].color = shaded(vertices[i].color, openness(world, point, normal));
    }
    for (uint32_t i = 0; ready && i < from->subset_count; i++) {
        nf_model_subset subset = from->subsets[i];
        bool stays_bright = subset.material == GLOWING || subset.material == PICTURES;
        nf_mesh_add_triangles(to, stays_bright ? from->vertices : vertices, from->vertex_count,
                              from->indices + subset.first, subset.count,
                              &(nf_mesh_shape){.material = subset.material});
    }
    free(vertices);
    free(pulls);
    return ready || nf_fail(err, NF_ERR_MEMORY, "out of memory");
}

bool bake_shade(nf_mesh *from, nf_mesh *to, float longest_edge, nf_world world, nf_mat4 placed,
                nf_error *err) {
    const nf_model_mesh *coarse = nf_mesh_get_contents(from, err);
    if (!coarse) return false;
    nf_mesh *halved = nf_mesh_create(err);
    halve_long_edges(coarse, halved, longest_edge);
    const nf_model_mesh *fine = nf_mesh_get_contents(halved, err);
    bool baked = fine && add_shaded(fine, to, world, placed, err);
    nf_mesh_destroy(halved);
    return baked;
}
