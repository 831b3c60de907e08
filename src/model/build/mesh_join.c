// From loose triangles to shared vertices, subsets and bones.
#include "model/build/mesh_data.h"

#include "core/error.h"
#include "model/model_data.h"

#include <stdlib.h>
#include <string.h>

// Made of 4-byte words with no padding, so it is hashed and compared as such.
typedef struct {
    nf_vertex vertex;
    nf_vertex_skin skin;
} corner;

enum { CORNER_WORDS = sizeof(corner) / sizeof(uint32_t) };

typedef struct {
    const nf_mesh *mesh;
    const nfi_mesh_join_desc *desc;
    nf_model_mesh *out;
    nfi_arena scratch;
    NFI_ARRAY(corner) corners;
    NFI_ARRAY(nf_model_subset) subsets;
    uint32_t *table; // Each slot holds a corner's index plus one.
    size_t table_mask;
    bool skinned;
} joiner;

static int compare_keys(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool has_color(nf_rgba c) { return c.r || c.g || c.b || c.a; }

// Adding zero turns -0 into 0.
static nf_vec3 without_minus_zero(nf_vec3 v) { return nf_vec3_add(v, (nf_vec3){0}); }

static corner tidy_corner(joiner *j, size_t triangle, size_t index) {
    const nfi_mesh_triangle *source = &j->mesh->triangles.items[triangle];
    corner c = {source->corners[index]};
    c.vertex.position = without_minus_zero(c.vertex.position);
    c.vertex.normal = without_minus_zero(c.vertex.normal);
    j->out->has_uv2 = j->out->has_uv2 || c.vertex.uv2.x != 0 || c.vertex.uv2.y != 0;
    if (!has_color(c.vertex.color)) {
        bool tinted = j->out->has_colors && j->desc->materials;
        c.vertex.color = tinted ? nf_rgba_from_color(j->desc->materials[source->material].surface.diffuse)
                                : (nf_rgba){255, 255, 255, 255};
    }
    const nf_vertex_skin *skin =
        triangle < j->mesh->skins.count ? &j->mesh->skins.items[triangle].corners[index] : NULL;
    for (size_t i = 0; skin && i < NF_COUNT(skin->bones); i++)
        if (isfinite(skin->weights[i])) nfi_skin_add_weight(&c.skin, skin->bones[i], skin->weights[i]);
    if (nfi_skin_normalize(&c.skin, NF_MODEL_NONE)) j->skinned = true;
    return c;
}

static bool find_or_add(joiner *j, corner c, uint32_t *index) {
    uint32_t words[CORNER_WORDS], known[CORNER_WORDS];
    memcpy(words, &c, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < CORNER_WORDS; i++) hash = ((hash ^ hash >> 29) + words[i]) * 0x9e3779b97f4a7c15u;
    size_t slot = (size_t)(hash >> 32) & j->table_mask;
    for (; j->table[slot]; slot = (slot + 1) & j->table_mask) {
        *index = j->table[slot] - 1;
        memcpy(known, &j->corners.items[*index], sizeof known);
        if (memcmp(known, words, sizeof words) == 0) return true;
    }
    *index = (uint32_t)j->corners.count;
    j->table[slot] = *index + 1;
    return NFI_ARRAY_PUSH(&j->corners, c);
}

static bool check_triangles(joiner *j, nf_error *err) {
    for (size_t i = 0; i < j->mesh->triangles.count; i++) {
        const nfi_mesh_triangle *triangle = &j->mesh->triangles.items[i];
        if (j->desc->materials && triangle->material >= j->desc->material_count)
            return nf_fail(err, NF_ERR_ARGUMENT, "triangle %zu uses material %u of %u", i, triangle->material,
                           j->desc->material_count);
        for (const nf_vertex *v = triangle->corners; v < triangle->corners + 3; v++) {
            if (!isfinite(v->position.x + v->position.y + v->position.z + v->uv.x + v->uv.y + v->uv2.x +
                          v->uv2.y))
                return nf_fail(err, NF_ERR_ARGUMENT, "triangle %zu has a corner that is not finite", i);
            j->out->has_colors = j->out->has_colors || has_color(v->color);
        }
    }
    return true;
}

static bool join_corners(joiner *j) {
    size_t count = j->mesh->triangles.count, slots = 1;
    while (slots < count * 4) slots *= 2; // Room to spare, even if no corners are equal.
    j->table = NFI_ARENA_NEW(&j->scratch, uint32_t, slots);
    j->table_mask = slots - 1;
    uint64_t *order = NFI_ARENA_NEW(&j->scratch, uint64_t, count);
    uint32_t *indices = NFI_ARENA_NEW(j->desc->arena, uint32_t, count * 3);
    if (!j->table || !order || !indices) return false;
    for (size_t i = 0; i < count; i++) order[i] = (uint64_t)j->mesh->triangles.items[i].material << 32 | i;
    qsort(order, count, sizeof *order, compare_keys);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t material = (uint32_t)(order[i] >> 32);
        if ((i == 0 || material != order[i - 1] >> 32) &&
            !NFI_ARRAY_PUSH(&j->subsets, (nf_model_subset){i * 3, 0, material}))
            return false;
        j->subsets.items[j->subsets.count - 1].count += 3;
        for (uint32_t k = 0; k < 3; k++)
            if (!find_or_add(j, tidy_corner(j, (uint32_t)order[i], k), &indices[i * 3 + k])) return false;
    }
    j->out->indices = indices;
    j->out->index_count = (uint32_t)count * 3;
    j->out->subsets =
        nfi_arena_copy(j->desc->arena, j->subsets.items, j->subsets.count, sizeof(nf_model_subset));
    j->out->subset_count = (uint32_t)j->subsets.count;
    return j->out->subsets;
}

// Skins name frames until here, and from here on the mesh's own bones.
static bool number_bones(joiner *j) {
    uint64_t *frames = nfi_arena_take(&j->scratch, j->corners.count, 4 * sizeof *frames);
    nf_vertex_skin *skins = NFI_ARENA_NEW(j->desc->arena, nf_vertex_skin, j->corners.count);
    if (!frames || !skins) return false;
    size_t used = 0, count = 0;
    for (size_t i = 0; i < j->corners.count * 4; i++)
        if (j->corners.items[i / 4].skin.weights[i % 4] > 0)
            frames[used++] = j->corners.items[i / 4].skin.bones[i % 4];
    qsort(frames, used, sizeof *frames, compare_keys);
    for (size_t i = 0; i < used; i++)
        if (!count || frames[i] != frames[count - 1]) frames[count++] = frames[i];
    for (size_t i = 0; i < j->corners.count * 4; i++) {
        const nf_vertex_skin *skin = &j->corners.items[i / 4].skin;
        if (!(skin->weights[i % 4] > 0)) continue;
        uint64_t frame = skin->bones[i % 4],
                 *found = bsearch(&frame, frames, count, sizeof frame, compare_keys);
        skins[i / 4].bones[i % 4] = (uint32_t)(found - frames);
        skins[i / 4].weights[i % 4] = skin->weights[i % 4];
    }
    nf_model_bone *bones = NFI_ARENA_NEW(j->desc->arena, nf_model_bone, count);
    for (size_t i = 0; bones && i < count; i++)
        bones[i] = (nf_model_bone){(uint32_t)frames[i], nf_mat4_identity()};
    j->out->skin = skins;
    j->out->bones = bones;
    j->out->bone_count = (uint32_t)count;
    return bones;
}

static bool copy_vertices(const joiner *j, nf_error *err) {
    nf_model_mesh *out = j->out;
    nf_vertex *vertices = nfi_arena_take(j->desc->arena, j->corners.count, sizeof *vertices);
    if (!vertices) return nfi_fail_memory(err);
    for (size_t i = 0; i < j->corners.count; i++) {
        vertices[i] = j->corners.items[i].vertex;
        out->bounds = nf_box_add_point(out->bounds, vertices[i].position);
    }
    out->vertices = vertices;
    out->vertex_count = (uint32_t)j->corners.count;
    return nfi_complete_normals(vertices, out->vertex_count, out->indices, out->index_count, err);
}

bool nfi_mesh_join(const nf_mesh *mesh, const nfi_mesh_join_desc *desc, nf_model_mesh *joined,
                   nf_error *err) {
    if (!mesh) return nf_fail(err, NF_ERR_ARGUMENT, "there is no mesh");
    if (!nfi_mesh_is_sound(mesh)) return nf_fail(err, mesh->fault.code, "%s", mesh->fault.cause);
    *joined = (nf_model_mesh){.name = "", .has_uv = true, .bounds = nf_box_empty()};
    joiner j = {mesh, desc, joined};
    bool done = check_triangles(&j, err) &&
                ((join_corners(&j) && (!j.skinned || number_bones(&j))) || nfi_fail_memory(err)) &&
                copy_vertices(&j, err);
    free(j.corners.items);
    free(j.subsets.items);
    nfi_arena_free(&j.scratch);
    return done;
}
