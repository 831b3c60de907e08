// Meshes, materials and skins in a .x file.
#include "model/x/write/x_writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_sphere_map(const nf_model_material *material) {
    return material->textures[1] != NF_MODEL_NONE && material->surface.stages[1].uv_source == NF_UV_SPHERE;
}

static void warn_of_losses(const nfi_save *save, const nf_model_material *material) {
    const nf_material *surface = &material->surface;
    nfi_save_warn_of_settings(save, material);
    nf_model_material read_back = *material;
    nfi_model_choose_blending(save->model, &read_back);
    const struct {
        bool lost;
        const char *what;
    } features[] = {
        {material->textures[1] != NF_MODEL_NONE && !is_sphere_map(material), "its second texture"},
        {surface->cull != NF_CULL_BACK, "which sides it shows"},
        {surface->blend != NF_BLEND_NONE && surface->blend != NF_BLEND_ALPHA, "its blend mode"},
        {surface->shading == NF_SHADING_UNLIT, "that it is unlit"},
        {surface->stages[0].wrap_u != NF_WRAP_REPEAT || surface->stages[0].wrap_v != NF_WRAP_REPEAT,
         "its texture's wrap mode"},
        {surface->stages[0].filter != NF_FILTER_TRILINEAR, "its texture's filter"},
        {surface->alpha_cutoff > 0 && surface->alpha_cutoff != read_back.surface.alpha_cutoff,
         "its alpha cut-off"},
        {nfi_stage_moves_uv(&surface->stages[0]), "its texture's scale and offset"}};
    for (size_t i = 0; i < NF_COUNT(features); i++)
        if (features[i].lost) nfi_save_warn_lost(save, "material", material->name, features[i].what);
}

// A sphere map follows the texture's name after a star.
static void write_texture_name(nfi_x_writer *w, const nf_model_material *material) {
    const char *first = material->textures[0] == NF_MODEL_NONE ? "" : w->texture_names[material->textures[0]];
    const char *second = is_sphere_map(material) ? w->texture_names[material->textures[1]] : "";
    size_t size = strlen(first) + strlen(second) + sizeof "*";
    char *both = first[0] || second[0] ? NFI_SAVE_NEW(w->save, char, size) : NULL;
    if (!both) return;
    snprintf(both, size, "%s%s%s", first, second[0] ? "*" : "", second);
    nfi_x_open(&w->tokens, "TextureFilename", "");
    nfi_x_put_string(&w->tokens, both);
    nfi_x_close(&w->tokens);
}

static void put_color(nfi_x_tokens *x, nf_color color, size_t channels, const char *after) {
    nfi_x_put_floats(x, (float[]){color.r, color.g, color.b, color.a}, channels, ";", after);
}

void nfi_x_write_materials(nfi_x_writer *w) {
    const nf_model_contents *c = w->save->contents;
    for (uint32_t i = 0; i < c->material_count; i++) {
        const nf_model_material *material = &c->materials[i];
        warn_of_losses(w->save, material);
        w->material_names[i] = nfi_x_name(w, &w->names, material->name, "Material");
        nfi_x_open(&w->tokens, "Material", w->material_names[i]);
        put_color(&w->tokens, material->surface.diffuse, 4, ";;\n");
        nfi_x_put_floats(&w->tokens, &material->surface.power, 1, "", ";\n");
        put_color(&w->tokens, material->surface.specular, 3, ";;\n");
        put_color(&w->tokens, material->surface.emissive, 3, ";;\n");
        write_texture_name(w, material);
        nfi_x_close(&w->tokens);
    }
    for (const nf_model_instance *use = c->instances; use && use < c->instances + c->instance_count; use++)
        for (uint32_t i = 0; i < c->meshes[use->mesh].subset_count; i++)
            w->material_used[c->meshes[use->mesh].subsets[i].material] = true;
}

static void write_surface(nfi_x_tokens *x, const nf_model_mesh *mesh, bool normals) {
    nfi_x_put_whole(x, mesh->vertex_count, ";\n");
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        nf_vec3 v = normals ? mesh->vertices[i].normal : mesh->vertices[i].position;
        nfi_x_put_floats(x, (float[]){v.x, v.y, v.z}, 3, ";", nfi_x_after_struct(i, mesh->vertex_count));
    }
    uint32_t faces = 0, written = 0;
    for (uint32_t i = 0; i < mesh->subset_count; i++) faces += mesh->subsets[i].count / 3;
    nfi_x_put_whole(x, faces, ";\n");
    for (const nf_model_subset *subset = mesh->subsets; subset < mesh->subsets + mesh->subset_count; subset++)
        for (uint32_t i = subset->first; i < subset->first + subset->count; i += 3) {
            nfi_x_put_whole(x, 3, ";");
            nfi_x_put_whole(x, mesh->indices[i], ",");
            nfi_x_put_whole(x, mesh->indices[i + 1], ",");
            nfi_x_put_whole(x, mesh->indices[i + 2], nfi_x_after_struct(written++, faces));
        }
}

static void write_uv(nfi_x_tokens *x, const nf_model_mesh *mesh) {
    nfi_x_open(x, "MeshTextureCoords", "");
    nfi_x_put_whole(x, mesh->vertex_count, ";\n");
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        nf_vec2 uv = mesh->vertices[i].uv;
        nfi_x_put_floats(x, (float[]){uv.x, uv.y}, 2, ";", nfi_x_after_struct(i, mesh->vertex_count));
    }
    nfi_x_close(x);
}

static void write_colors(nfi_x_tokens *x, const nf_model_mesh *mesh) {
    nfi_x_open(x, "MeshVertexColors", "");
    nfi_x_put_whole(x, mesh->vertex_count, ";\n");
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        nfi_x_put_whole(x, i, ";");
        put_color(x, nf_color_from_rgba(mesh->vertices[i].color), 4,
                  i + 1 < mesh->vertex_count ? ";;,\n" : ";;;\n");
    }
    nfi_x_close(x);
}

// Readers drop a material that no mesh lists, so the first mesh lists those that no face uses.
static void write_material_list(nfi_x_writer *w, const nf_model_mesh *mesh) {
    uint32_t considered = w->spare_materials_written ? 0 : w->save->contents->material_count, spare = 0;
    w->spare_materials_written = true;
    for (uint32_t i = 0; i < considered; i++) spare += !w->material_used[i];
    uint32_t faces = 0, written = 0;
    for (uint32_t i = 0; i < mesh->subset_count; i++) faces += mesh->subsets[i].count / 3;
    nfi_x_open(&w->tokens, "MeshMaterialList", "");
    nfi_x_put_whole(&w->tokens, mesh->subset_count + spare, ";\n");
    nfi_x_put_whole(&w->tokens, faces, ";\n");
    for (uint32_t i = 0; i < mesh->subset_count; i++)
        for (uint32_t k = 0; k < mesh->subsets[i].count / 3; k++)
            nfi_x_put_whole(&w->tokens, i, nfi_x_after_item(written++, faces));
    for (uint32_t i = 0; i < mesh->subset_count; i++)
        nfi_x_put_reference(&w->tokens, w->material_names[mesh->subsets[i].material]);
    for (uint32_t i = 0; i < considered; i++)
        if (!w->material_used[i]) nfi_x_put_reference(&w->tokens, w->material_names[i]);
    nfi_x_close(&w->tokens);
}

typedef struct {
    uint32_t bone, vertex;
    float weight;
} influence;

static int compare_influences(const void *left, const void *right) {
    const influence *a = left, *b = right;
    if (a->bone != b->bone) return a->bone < b->bone ? -1 : 1;
    return (a->vertex > b->vertex) - (a->vertex < b->vertex);
}

// The number of different bones that move these vertices.
static uint32_t count_bones(const nf_model_mesh *mesh, const uint32_t *vertices, size_t count) {
    uint32_t seen[3 * 4], found = 0;
    for (size_t i = 0; i < count * 4; i++) {
        const nf_vertex_skin *skin = &mesh->skin[vertices[i / 4]];
        uint32_t known = 0;
        while (known < found && seen[known] != skin->bones[i % 4]) known++;
        if (known == found && skin->weights[i % 4] > 0) seen[found++] = skin->bones[i % 4];
    }
    return found;
}

static void write_skin_header(nfi_x_tokens *x, const nf_model_mesh *mesh, uint32_t bones) {
    uint32_t most_a_vertex = 0, most_a_face = 0;
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        uint32_t vertex = count_bones(mesh, mesh->indices + i, 1),
                 face = i % 3 ? 0 : count_bones(mesh, mesh->indices + i, 3);
        if (vertex > most_a_vertex) most_a_vertex = vertex;
        if (face > most_a_face) most_a_face = face;
    }
    nfi_x_open(x, "XSkinMeshHeader", "");
    nfi_x_put_whole(x, most_a_vertex, ";\n");
    nfi_x_put_whole(x, most_a_face, ";\n");
    nfi_x_put_whole(x, bones, ";\n");
    nfi_x_close(x);
}

static void write_bone(nfi_x_tokens *x, const char *name, nf_mat4 offset, const influence *moved,
                       size_t count) {
    nfi_x_open(x, "SkinWeights", "");
    nfi_x_put_string(x, name);
    nfi_x_put_whole(x, (uint32_t)count, ";\n");
    for (size_t i = 0; i < count; i++) nfi_x_put_whole(x, moved[i].vertex, nfi_x_after_item(i, count));
    for (size_t i = 0; i < count; i++)
        nfi_x_put_floats(x, &moved[i].weight, 1, "", nfi_x_after_item(i, count));
    nfi_x_put_matrix(x, offset, ";;\n");
    nfi_x_close(x);
}

// Bones that move nothing are left out: readers disagree on how an empty list is written.
static void write_skin(nfi_x_writer *w, const nf_model_mesh *mesh, const char *frame_name) {
    influence *all = nfi_save_noting(w->save, calloc(mesh->vertex_count, 4 * sizeof *all));
    if (!all) return;
    size_t count = 0;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        nf_vertex_skin skin = nfi_skin_without_repeats(mesh->skin[i]);
        for (size_t k = 0; k < 4; k++)
            if (skin.weights[k] > 0) all[count++] = (influence){skin.bones[k], i, skin.weights[k]};
    }
    qsort(all, count, sizeof *all, compare_influences);
    uint32_t bones = 0;
    for (size_t i = 0; i < count; i++) bones += i == 0 || all[i].bone != all[i - 1].bone;
    write_skin_header(&w->tokens, mesh, bones);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && all[end].bone == all[first].bone) end++;
        const nf_model_bone *bone = &mesh->bones[all[first].bone];
        write_bone(&w->tokens, bone->frame == NF_MODEL_NONE ? frame_name : w->frame_names[bone->frame],
                   bone->offset, all + first, end - first);
    }
    free(all);
}

void nfi_x_write_mesh(nfi_x_writer *w, const nf_model_mesh *mesh, const char *frame_name) {
    nfi_x_tokens *x = &w->tokens;
    if (mesh->has_uv2) nfi_save_warn_lost(w->save, "mesh", mesh->name, "its second set of uv");
    nfi_x_open(x, "Mesh", mesh->name[0] ? nfi_x_name(w, &w->names, mesh->name, "Mesh") : "");
    write_surface(x, mesh, false);
    nfi_x_open(x, "MeshNormals", "");
    write_surface(x, mesh, true);
    nfi_x_close(x);
    if (mesh->has_uv) write_uv(x, mesh);
    if (mesh->has_colors) write_colors(x, mesh);
    write_material_list(w, mesh);
    if (mesh->skin) write_skin(w, mesh, frame_name);
    nfi_x_close(x);
}
