// Where a pose puts the vertices.
#include "model/pose/pose_data.h"

static inline nf_vec3 move_point(nf_vec3 p, const nf_mat4 *by) {
    return (nf_vec3){p.x * by->m[0][0] + p.y * by->m[1][0] + p.z * by->m[2][0] + by->m[3][0],
                     p.x * by->m[0][1] + p.y * by->m[1][1] + p.z * by->m[2][1] + by->m[3][1],
                     p.x * by->m[0][2] + p.y * by->m[1][2] + p.z * by->m[2][2] + by->m[3][2]};
}

// By the cofactors, which keep it upright on the surface under any scale.
static nf_vec3 move_normal(nf_vec3 normal, const nf_mat4 *by) {
    nf_vec3 x = {by->m[0][0], by->m[0][1], by->m[0][2]}, y = {by->m[1][0], by->m[1][1], by->m[1][2]};
    nf_vec3 z = {by->m[2][0], by->m[2][1], by->m[2][2]}, yz = nf_vec3_cross(y, z);
    nf_vec3 moved = nf_vec3_scale(yz, normal.x);
    moved = nf_vec3_add_scaled(moved, nf_vec3_cross(z, x), normal.y);
    moved = nf_vec3_add_scaled(moved, nf_vec3_cross(x, y), normal.z);
    return nf_vec3_normalize(nf_vec3_scale(moved, nf_vec3_dot(x, yz) < 0 ? -1 : 1));
}

static nf_mat4 skin_matrix(const nf_vertex_skin *skin, const nf_mat4 *bones) {
    nf_mat4 sum = {0};
    for (size_t i = 0; i < NF_COUNT(skin->bones); i++) {
        if (skin->weights[i] == 0) continue;
        for (size_t row = 0; row < 4; row++)
            for (size_t column = 0; column < 4; column++)
                sum.m[row][column] += skin->weights[i] * bones[skin->bones[i]].m[row][column];
    }
    return sum;
}

// What places the vertices of one instance.
typedef struct {
    const nf_model_mesh *mesh;
    const nfi_mesh_extent *extent;
    const nf_mat4 *bones;
    nf_mat4 frame;
} placement;

static placement place_instance(const nf_pose *pose, size_t index) {
    const nf_model *model = pose->model;
    nf_model_instance instance = model->instances.items[index];
    return (placement){&model->meshes.items[instance.mesh], &model->extents[instance.mesh],
                       pose->bones + model->starts[index].first_bone,
                       nf_pose_frame_matrix(pose, instance.frame)};
}

static nf_box quick_bounds(const placement *placed) {
    const nf_model_mesh *mesh = placed->mesh;
    nf_box box = nf_box_empty();
    if (nf_box_is_empty(mesh->bounds)) return box;
    if (!mesh->skin) return nf_box_transform(mesh->bounds, placed->frame);
    // A vertex lies between the places where each of its bones alone would put it.
    for (uint32_t i = 0; i < mesh->bone_count; i++)
        if (!nf_box_is_empty(placed->extent->bone_bounds[i]))
            box = nf_box_union(box, nf_box_transform(placed->extent->bone_bounds[i], placed->bones[i]));
    return box;
}

nf_box nf_pose_quick_bounds(const nf_pose *pose) {
    nf_box box = nf_box_empty();
    for (size_t i = 0; pose && i < pose->model->instances.count; i++) {
        placement placed = place_instance(pose, i);
        box = nf_box_union(box, quick_bounds(&placed));
    }
    return box;
}

static bool keeps_axes(const nf_mat4 *by) {
    return by->m[0][1] == 0 && by->m[0][2] == 0 && by->m[1][0] == 0 && by->m[1][2] == 0 && by->m[2][0] == 0 &&
           by->m[2][1] == 0;
}

static nf_box exact_bounds(placement placed) {
    const nf_model_mesh *mesh = placed.mesh;
    if (!mesh->skin && keeps_axes(&placed.frame)) return quick_bounds(&placed);
    nf_box box = nf_box_empty();
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        if (placed.extent->used && !placed.extent->used[i]) continue;
        if (mesh->skin) placed.frame = skin_matrix(&mesh->skin[i], placed.bones);
        nfi_box_include(&box, move_point(mesh->vertices[i].position, &placed.frame));
    }
    return box;
}

nf_box nf_pose_bounds(const nf_pose *pose) {
    nf_box box = nf_box_empty();
    for (size_t i = 0; pose && i < pose->model->instances.count; i++)
        box = nf_box_union(box, exact_bounds(place_instance(pose, i)));
    return box;
}

bool nf_pose_vertices(const nf_pose *pose, uint32_t instance, nf_vertex *vertices) {
    if (!pose || instance >= pose->model->instances.count) return false;
    placement placed = place_instance(pose, instance);
    const nf_model_mesh *mesh = placed.mesh;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        if (mesh->skin) placed.frame = skin_matrix(&mesh->skin[i], placed.bones);
        vertices[i] = mesh->vertices[i];
        vertices[i].position = move_point(vertices[i].position, &placed.frame);
        vertices[i].normal = move_normal(vertices[i].normal, &placed.frame);
    }
    return true;
}
