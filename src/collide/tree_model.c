// A triangle tree of a model at rest.
#include "collide/tree.h"
#include "core/error.h"

#include <ninefold/pose.h>

#include <stdlib.h>

static bool add_instances(nf_triangle_tree *tree, const nf_model_contents *contents, const nf_pose *pose,
                          nf_error *err) {
    uint32_t most_vertices = 1, number = 0;
    for (uint32_t i = 0; i < contents->mesh_count; i++)
        if (contents->meshes[i].vertex_count > most_vertices)
            most_vertices = contents->meshes[i].vertex_count;
    nf_vertex *vertices = calloc(most_vertices, sizeof *vertices);
    if (!vertices) return nfi_fail_memory(err);
    for (uint32_t i = 0; i < contents->instance_count; i++) {
        const nf_model_mesh *mesh = &contents->meshes[contents->instances[i].mesh];
        nf_pose_vertices(pose, i, vertices);
        for (uint32_t first = 0; first < mesh->index_count; first += 3) {
            nfi_tree_triangle triangle = {.number = number++};
            for (size_t c = 0; c < 3; c++) triangle.corners[c] = vertices[mesh->indices[first + c]].position;
            nfi_tree_add(tree, triangle);
        }
    }
    free(vertices);
    return true;
}

nf_triangle_tree *nf_triangle_tree_from_model(const nf_model *model, nf_error *err) {
    if (!model) {
        nf_fail(err, NF_ERR_ARGUMENT, "a triangle tree needs a model");
        return NULL;
    }
    const nf_model_contents *contents = nf_model_get_contents(model);
    nf_triangle_tree *tree = nfi_tree_begin(contents->triangle_count, err);
    nf_pose *pose = tree ? nf_pose_create(model, err) : NULL;
    bool filled = pose && add_instances(tree, contents, pose, err);
    nf_pose_destroy(pose);
    if (!filled) {
        nf_triangle_tree_destroy(tree);
        return NULL;
    }
    nfi_tree_sort(tree);
    return tree;
}
