#include "scene/draw/outline.h"

#include "math/box.h"
#include "scene/graph/scene_data.h"
#include "scene/list/render_list.h"

static void draw_edges(const nf_scene *scene, nf_box box, const nf_mat4 *transform, uint32_t rgb) {
    nf_vertex vertices[24], *vertex = vertices;
    for (uint32_t corner = 0; corner < 8; corner++)
        for (uint32_t axis = 1; axis < 8; axis *= 2)
            for (uint32_t end = 0; end < 2 && !(corner & axis); end++) {
                nf_vec3 point = nfi_box_corner(box, corner | end * axis);
                *vertex++ =
                    (nf_vertex){.position = transform ? nf_vec3_transform_point(point, *transform) : point};
            }
    nf_material ink = {.diffuse = nf_color_hex(rgb),
                       .shading = NF_SHADING_UNLIT,
                       .depth_test = NF_DEPTH_ALWAYS,
                       .no_depth_write = true,
                       .no_fog = true};
    nf_device_draw(scene->device, &(nf_draw_desc){.vertices = vertices,
                                                  .count = NF_COUNT(vertices),
                                                  .primitive = NF_LINES,
                                                  .material = &ink});
}

static void draw_cell(void *scene, uint32_t depth, nf_box box) {
    static const uint32_t inks[] = {0xFF5A5A, 0xFFA63D, 0xFFF05A, 0x5AD8FF, 0xC08CFF};
    draw_edges(scene, box, NULL, inks[depth % NF_COUNT(inks)]);
}

void nfi_outline_draw(nf_scene *scene, const nfi_pass *pass, const nf_scene_view *view) {
    if (view->show_octree) {
        nfi_octree_shape seen = nfi_pass_shape(pass);
        nfi_octree_query_cells(&scene->loose_tree, &seen, draw_cell, scene);
        for (size_t i = 0; i < scene->list->outlined.count; i++)
            draw_edges(scene, scene->list->outlined.items[i], NULL, 0x5AFF78);
    }
    nf_mat4 to_world;
    if (view->cull_camera &&
        nf_mat4_inverse(nf_mat4_multiply(nf_camera_view(*view->cull_camera),
                                         nf_camera_projection(*view->cull_camera, pass->aspect)),
                        &to_world))
        draw_edges(scene, (nf_box){{-1, -1, 0}, {1, 1, 1}}, &to_world, 0xFFFFFF);
}
