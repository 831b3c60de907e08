#include "view/inside.h"

void maze_quad_add(maze_stage *stage, maze_sprite sprite, nf_vec3 middle, nf_vec3 right, nf_vec3 up,
                   nf_color color) {
    static const nf_vec2 corners[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, 1}, {1, -1}, {-1, -1}};
    if (stage->quad_count == MAZE_MAX_QUADS || color.a <= 0) return;
    nf_vertex *vertex = &stage->scene->view->quads[NF_COUNT(corners) * stage->quad_count++];
    uint32_t column = sprite % MAZE_SPRITE_COLUMNS, row = sprite / MAZE_SPRITE_COLUMNS;
    const float reach = 0.49f; // Short of the next frame.
    for (const nf_vec2 *corner = corners; corner < corners + NF_COUNT(corners); corner++)
        *vertex++ = (nf_vertex){
            .position = nf_vec3_add_scaled(nf_vec3_add_scaled(middle, right, corner->x), up, corner->y),
            .color = nf_rgba_from_color(color),
            .uv = {((float)column + 0.5f + reach * corner->x) / MAZE_SPRITE_COLUMNS,
                   ((float)row + 0.5f - reach * corner->y) / MAZE_SPRITE_ROWS}};
}

void maze_quad_face(maze_stage *stage, maze_sprite sprite, nf_vec3 middle, float size, nf_color color) {
    maze_quad_add(stage, sprite, middle, nf_vec3_scale(stage->right, size / 2),
                  nf_vec3_scale(stage->up, size / 2), color);
}

void maze_quads_draw(maze_stage *stage, nf_blend blend) {
    maze_view *view = stage->scene->view;
    nf_material material = {.shading = NF_SHADING_UNLIT,
                            .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                            .stages = {{.texture = view->assets.sprites.texture}},
                            .blend = blend,
                            .cull = NF_CULL_NONE,
                            .no_depth_write = true,
                            .no_fog = true};
    if (stage->quad_count)
        nf_device_draw(
            stage->device,
            &(nf_draw_desc){.vertices = view->quads, .count = 6 * stage->quad_count, .material = &material});
    stage->quad_count = 0;
}
