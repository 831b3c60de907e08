#include "loading.h"

#include "invariants.h"

#include <stdio.h>
#include <string.h>

static void keep_warning(void *user, const nf_error *warning) {
    warning_list *list = user;
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s\n", nf_error_describe(warning).text);
}

nf_log warnings_into(warning_list *list) {
    list->text[0] = '\0';
    return (nf_log){keep_warning, list};
}

nf_model *load_sound(nf_model_desc desc) {
    nf_error err;
    nf_model *model = nf_model_load(&desc, &err);
    assert_ok(model, &err);
    const char *fault = model_fault(model);
    if (fault) fail_msg("%s: %s", desc.path, fault);
    return model;
}

nf_model *load_text(const char *text) {
    return load_sound((nf_model_desc){.path = QUIRKS "inline.x", .data = text, .size = strlen(text)});
}

static bool has_corner(const nf_model_mesh *mesh, uint32_t first, nf_vec3 corner) {
    for (uint32_t i = first; i < first + 3; i++)
        if (nf_vec3_distance(mesh->vertices[mesh->indices[i]].position, corner) == 0) return true;
    return false;
}

const nf_model_material *material_at(const nf_model *model, nf_vec3 corner, nf_vec3 other_corner) {
    const nf_model_contents *all = nf_model_get_contents(model);
    const nf_model_mesh *mesh = &all->meshes[0];
    for (const nf_model_subset *subset = mesh->subsets; subset < mesh->subsets + mesh->subset_count; subset++)
        for (uint32_t i = subset->first; i < subset->first + subset->count; i += 3)
            if (has_corner(mesh, i, corner) && has_corner(mesh, i, other_corner))
                return &all->materials[subset->material];
    fail_msg("no triangle has those corners");
    return NULL;
}

void assert_vec3(nf_vec3 got, nf_vec3 want) {
    assert_box("vector", (nf_box){got, got}, (nf_box){want, want});
}

void assert_box(const char *name, nf_box got, nf_box want) {
    if (nf_vec3_distance(got.min, want.min) < 1e-4f && nf_vec3_distance(got.max, want.max) < 1e-4f) return;
    fail_msg("%s: (%g %g %g) to (%g %g %g), not (%g %g %g) to (%g %g %g)", name, got.min.x, got.min.y,
             got.min.z, got.max.x, got.max.y, got.max.z, want.min.x, want.min.y, want.min.z, want.max.x,
             want.max.y, want.max.z);
}
