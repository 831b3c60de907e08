#include "viewer/view_guides.h"

static const nf_rgba BOX_COLOR = {255, 214, 102, 255}, BONE_COLOR = {255, 170, 60, 255};
static const nf_rgba NORMAL_ROOT_COLOR = {40, 120, 255, 255}, NORMAL_TIP_COLOR = {150, 255, 240, 255};

void lines_flush(line_batch *lines) {
    nf_material material = {.shading = NF_SHADING_UNLIT,
                            .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                            .blend = NF_BLEND_ALPHA,
                            .depth_test = lines->on_top ? NF_DEPTH_ALWAYS : NF_DEPTH_LESS_EQUAL,
                            .no_depth_write = true,
                            .no_fog = true};
    if (lines->count)
        nf_device_draw(lines->device, &(nf_draw_desc){.vertices = lines->ends,
                                                      .count = lines->count,
                                                      .primitive = NF_LINES,
                                                      .material = &material});
    lines->count = 0;
}

void lines_add(line_batch *lines, nf_vec3 from, nf_rgba from_color, nf_vec3 to, nf_rgba to_color) {
    if (lines->count == NF_COUNT(lines->ends)) lines_flush(lines);
    lines->ends[lines->count++] = (nf_vertex){.position = from, .color = from_color};
    lines->ends[lines->count++] = (nf_vertex){.position = to, .color = to_color};
}

nf_vec3 box_corner(nf_box box, uint32_t corner) {
    return (nf_vec3){corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                     corner & 4 ? box.max.z : box.min.z};
}

void guides_draw_box(nf_device *device, nf_box box) {
    if (nf_box_is_empty(box)) return;
    line_batch lines = {.device = device};
    for (uint32_t corner = 0; corner < 8; corner++)
        for (uint32_t axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis))
                lines_add(&lines, box_corner(box, corner), BOX_COLOR, box_corner(box, corner | axis),
                          BOX_COLOR);
    lines_flush(&lines);
}

void guides_draw_normals(nf_device *device, const nf_vertex *vertices, uint32_t count, float length) {
    line_batch lines = {.device = device};
    for (const nf_vertex *vertex = vertices; vertex < vertices + count; vertex++)
        lines_add(&lines, vertex->position, NORMAL_ROOT_COLOR,
                  nf_vec3_add_scaled(vertex->position, vertex->normal, length), NORMAL_TIP_COLOR);
    lines_flush(&lines);
}

static nf_vec3 matrix_row(nf_mat4 m, uint32_t row) {
    return (nf_vec3){m.m[row][0], m.m[row][1], m.m[row][2]};
}

// An octahedron that is widest near the parent, so that it points at the child.
static void add_bone(line_batch *lines, nf_vec3 parent, nf_vec3 child, float most_width) {
    const float waist_at = 0.2f, width_of_length = 0.08f;
    nf_vec3 along = nf_vec3_sub(child, parent), waist = nf_vec3_lerp(parent, child, waist_at);
    float length = nf_vec3_length(along), width = nf_min(length * width_of_length, most_width);
    nf_vec3 other = fabsf(along.y) < length / 2 ? (nf_vec3){0, 1, 0} : (nf_vec3){1, 0, 0};
    nf_vec3 side = nf_vec3_normalize(nf_vec3_cross(along, other));
    for (uint32_t i = 0; i < 4; i++) {
        nf_vec3 next_side = nf_vec3_normalize(nf_vec3_cross(along, side));
        nf_vec3 corner = nf_vec3_add_scaled(waist, side, width);
        lines_add(lines, parent, BONE_COLOR, corner, BONE_COLOR);
        lines_add(lines, corner, BONE_COLOR, child, BONE_COLOR);
        lines_add(lines, corner, BONE_COLOR, nf_vec3_add_scaled(waist, next_side, width), BONE_COLOR);
        side = next_side;
    }
}

void guides_draw_skeleton(nf_device *device, const nf_pose *pose, float scale) {
    static const nf_rgba axis_colors[] = {{255, 90, 90, 255}, {110, 235, 110, 255}, {100, 160, 255, 255}};
    const float mark_length = 0.015f * scale, most_bone_width = 0.01f * scale;
    const nf_model_contents *contents = nf_model_get_contents(nf_pose_model(pose));
    line_batch lines = {.device = device, .on_top = true};
    for (uint32_t i = 0; i < contents->frame_count; i++) {
        nf_mat4 joint = nf_pose_frame_matrix(pose, i);
        nf_vec3 place = matrix_row(joint, 3);
        uint32_t parent = contents->frames[i].parent;
        if (parent != NF_MODEL_NONE)
            add_bone(&lines, matrix_row(nf_pose_frame_matrix(pose, parent), 3), place, most_bone_width);
        for (uint32_t axis = 0; axis < 3; axis++) {
            nf_vec3 tip = nf_vec3_add_scaled(place, nf_vec3_normalize(matrix_row(joint, axis)), mark_length);
            lines_add(&lines, place, axis_colors[axis], tip, axis_colors[axis]);
        }
    }
    lines_flush(&lines);
}
