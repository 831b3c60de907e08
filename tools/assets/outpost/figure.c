// Turns a figure's tables into a model file.
#include "loft.h"
#include "sheets.h"

#include <assert.h>
#include <ninefold/model_save.h>
#include <stdio.h>

enum { MAX_PARTS = 96 };

float figure_unit(const figure *f) { return f->unit > 0 ? f->unit : 0.01f; }

nf_quat turn_degrees(nf_vec3 degrees) {
    return nf_quat_rotation_yaw_pitch_roll(nf_radians(degrees.y), nf_radians(degrees.x),
                                           nf_radians(degrees.z));
}

nf_mat4 figure_placement(const figure *f) {
    return nf_mat4_compose((nf_vec3){1, 1, 1}, turn_degrees(f->turn), f->place);
}

static float snapped(float value, float steps) { return floorf(value * steps + 0.5f) / steps; }

static nf_vec3 snapped_vector(nf_vec3 v, float steps) {
    return (nf_vec3){snapped(v.x, steps), snapped(v.y, steps), snapped(v.z, steps)};
}

// Numbers with few bits compress well.
static void snap(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user;
    (void)skin;
    vertex->position = snapped_vector(vertex->position, 8192);
    vertex->normal = snapped_vector(vertex->normal, 32);
    vertex->uv = (nf_vec2){snapped(vertex->uv.x, 4096), snapped(vertex->uv.y, 4096)};
}

static nf_image bake(const figure *f, const loft *lofts, size_t count, nf_mesh *mesh, nf_error *err) {
    const nf_model_mesh *whole = nf_mesh_get_contents(mesh, err);
    if (!whole) return (nf_image){0};
    nf_triangle_tree *solid =
        nf_triangle_tree_create(&(nf_triangle_tree_desc){.positions = &whole->vertices->position,
                                                         .position_count = whole->vertex_count,
                                                         .position_stride = sizeof(nf_vertex),
                                                         .indices = whole->indices,
                                                         .index_count = whole->index_count},
                                err);
    if (!solid) return (nf_image){0};
    paint_sheet sheet = paint_create(f->picture.width, f->picture.height, nf_color_hex(STEEL));
    for (size_t i = 0; i < count; i++) atlas_bake(&sheet, &lofts[i], f, solid);
    sheet_posterize(&sheet);
    nf_image image = paint_to_image(&sheet, err);
    paint_free(&sheet);
    nf_triangle_tree_destroy(solid);
    return image;
}

static nf_model *assemble(const figure *f, nf_mesh *mesh, const nf_image *image, nf_error *err) {
    float unit = figure_unit(f);
    nf_mat4 to_metres = nf_mat4_multiply(nf_mat4_scaling((nf_vec3){unit, unit, unit}), figure_placement(f));
    nf_mesh_edit(nf_mesh_transform(nf_mesh_all(mesh), to_metres), snap, NULL);
    const nf_model_mesh *contents = nf_mesh_get_contents(mesh, err);
    if (!contents) return NULL;
    char texture[64];
    snprintf(texture, sizeof texture, "%s.png", f->name);
    nf_builder *builder = nf_builder_create(err);
    nf_builder_add_material(builder,
                            &(nf_builder_material){.name = "paint", .texture = texture, .image = image});
    nf_material glow = {.diffuse = paint_grey(0), .emissive = paint_grey(1)};
    nf_builder_add_material(
        builder, &(nf_builder_material){.name = "glow", .surface = glow, .texture = texture, .image = image});
    if (f->rig) f->rig(builder, f, contents);
    if (f->light.y > 0) nf_builder_add_bone(builder, "light", NF_MODEL_NONE, nf_vec3_scale(f->light, unit));
    nf_builder_add_mesh(builder, f->name, mesh, NF_MODEL_NONE);
    return nf_builder_finish(builder, err);
}

bool figure_save(const figure *f, const char *folder, nf_error *err) {
    static loft lofts[MAX_PARTS];
    size_t count = 0;
    for (const part_group *group = f->groups; group < f->groups + MAX_GROUPS; group++)
        for (size_t i = 0; i < group->count; i++) {
            assert(count < MAX_PARTS);
            loft_build(&lofts[count++], f, group, &group->parts[i]);
        }
    atlas_pack(lofts, count, f->picture);
    nf_mesh *mesh = nf_mesh_create(err);
    for (size_t i = 0; i < count; i++) loft_add_to_mesh(&lofts[i], f, mesh);
    nf_image image = bake(f, lofts, count, mesh, err);
    nf_model *model = image.pixels ? assemble(f, mesh, &image, err) : NULL;
    char path[sizeof err->file];
    snprintf(path, sizeof path, "%s/%s.x", folder, f->name);
    nf_model_save_desc file = {.path = path, .binary = true, .compressed = true, .replace_textures = true};
    bool saved = model && nf_model_save(model, &file, err);
    if (saved) printf("%-16s %5u triangles\n", f->name, nf_mesh_all(mesh).count);
    nf_model_destroy(model);
    nf_image_free(&image);
    nf_mesh_destroy(mesh);
    return saved;
}
