// Writes a mesh as a model of its own.
#include "workshop.h"

// It gets only the materials that it uses, since a model loads the textures of all that it has.
bool save_mesh(nf_mesh *mesh, const char *folder, const char *name, nf_error *err) {
    const nf_model_mesh *whole = nf_mesh_get_contents(mesh, err);
    if (!whole) return false;
    nf_builder *builder = nf_builder_create(err);
    nf_mesh *renumbered = nf_mesh_create(err);
    for (const nf_model_subset *subset = whole->subsets; subset < whole->subsets + whole->subset_count;
         subset++)
        nf_mesh_add_triangles(
            renumbered, whole->vertices, whole->vertex_count, whole->indices + subset->first, subset->count,
            &(nf_mesh_shape){.material = add_material(builder, (material)subset->material)});
    nf_builder_add_mesh(builder, "Mesh", renumbered, NF_MODEL_NONE);
    nf_mesh_destroy(renumbered);
    return generator_save_model(builder, generator_path("%s/%s", folder, name), err);
}
