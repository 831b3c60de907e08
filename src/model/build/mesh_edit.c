// Changes to the place, colour, uv and skin of a part's vertices.
#include "model/build/mesh_data.h"

#include "model/model_data.h"

static void reverse_corners(nf_mesh_part part) {
    for (size_t i = part.first; i < (size_t)part.first + part.count; i++) {
        nf_vertex *corners = part.mesh->triangles.items[i].corners, second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
        if (i >= part.mesh->skins.count) continue;
        nf_vertex_skin *skins = part.mesh->skins.items[i].corners, second_skin = skins[1];
        skins[1] = skins[2];
        skins[2] = second_skin;
    }
}

static nf_vertex *corner_at(nfi_mesh_triangle *triangles, size_t i) {
    return &triangles[i / 3].corners[i % 3];
}

nf_mesh_part nf_mesh_transform(nf_mesh_part part, nf_mat4 transform) {
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    if (!triangles) return part;
    nf_mat4 inverse;
    if (!nf_mat4_inverse(transform, &inverse))
        return nfi_mesh_fail(part.mesh, NF_ERR_ARGUMENT, "a transform has a scale of zero, or is not finite");
    nf_mat4 for_normals = nf_mat4_transpose(inverse);
    for (size_t i = 0; i < part.count * 3; i++) {
        nf_vertex *corner = corner_at(triangles, i);
        corner->position = nf_vec3_transform_point(corner->position, transform);
        corner->normal = nf_vec3_normalize(nf_vec3_transform_direction(corner->normal, for_normals));
    }
    if (nf_mat4_determinant(transform) < 0) reverse_corners(part);
    return part;
}

nf_mesh_part nf_mesh_flip(nf_mesh_part part) {
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    if (!triangles) return part;
    for (size_t i = 0; i < part.count * 3; i++)
        corner_at(triangles, i)->normal = nf_vec3_scale(corner_at(triangles, i)->normal, -1);
    reverse_corners(part);
    return part;
}

nf_mesh_part nf_mesh_set_material(nf_mesh_part part, uint32_t material) {
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    for (size_t i = 0; triangles && i < part.count; i++) triangles[i].material = material;
    return part;
}

nf_mesh_part nf_mesh_set_color(nf_mesh_part part, nf_color color) {
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    for (size_t i = 0; triangles && i < part.count * 3; i++)
        corner_at(triangles, i)->color = nf_rgba_from_color(color);
    return part;
}

static nf_vec2 seen_along_nearest_axis(nf_vec3 p, nf_vec3 facing) {
    float x = fabsf(facing.x), y = fabsf(facing.y), z = fabsf(facing.z);
    if (y > x && y > z) return (nf_vec2){p.x, facing.y > 0 ? -p.z : p.z};
    if (x > z) return (nf_vec2){facing.x > 0 ? p.z : -p.z, -p.y};
    return (nf_vec2){facing.z > 0 ? -p.x : p.x, -p.y};
}

// As on a lathe: a half faces -z.
static float turn_round_y(nf_vec3 p) { return 0.5f + nf_atan2f(p.x, -p.z) / (2 * NF_PIF); }

// The u nearest to that of the triangle's middle, so that no triangle spans the seam the long way round.
static float turn_near(nf_vec3 p, nf_vec3 middle) {
    float reference = turn_round_y(middle), u = p.x == 0 && p.z == 0 ? reference : turn_round_y(p);
    return u - floorf(u - reference + 0.5f);
}

static void map_triangle(nf_vertex corners[3], const nf_uv_desc *desc, nf_vec2 scale) {
    nf_vec3 p[3];
    for (size_t i = 0; i < 3; i++) p[i] = nf_vec3_sub(corners[i].position, desc->origin);
    nf_vec3 facing = nf_vec3_cross(nf_vec3_sub(p[1], p[0]), nf_vec3_sub(p[2], p[0]));
    nf_vec3 middle = nf_vec3_add(p[0], nf_vec3_add(p[1], p[2]));
    for (size_t i = 0; i < 3; i++) {
        nf_vec2 uv = corners[i].uv;
        switch (desc->mapping) {
        case NF_MAP_BOX: uv = seen_along_nearest_axis(p[i], facing); break;
        case NF_MAP_PLANE: uv = (nf_vec2){p[i].x, -p[i].y}; break;
        case NF_MAP_CYLINDER: uv = (nf_vec2){turn_near(p[i], middle), -p[i].y}; break;
        case NF_MAP_SPHERE:
            uv = (nf_vec2){turn_near(p[i], middle),
                           nf_acosf(nf_clamp(nf_vec3_normalize(p[i]).y, -1, 1)) / NF_PIF};
            break;
        case NF_MAP_KEEP: break;
        }
        uv = (nf_vec2){uv.x * scale.x + desc->offset.x, uv.y * scale.y + desc->offset.y};
        if (desc->second)
            corners[i].uv2 = uv;
        else
            corners[i].uv = uv;
    }
}

nf_mesh_part nf_mesh_map_uv(nf_mesh_part part, const nf_uv_desc *desc) {
    nf_uv_desc chosen = desc ? *desc : (nf_uv_desc){0};
    nf_vec2 scale = chosen.scale.x == 0 && chosen.scale.y == 0 ? (nf_vec2){1, 1} : chosen.scale;
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    for (size_t i = 0; triangles && i < part.count; i++) map_triangle(triangles[i].corners, &chosen, scale);
    return part;
}

nf_mesh_part nf_mesh_edit(nf_mesh_part part, nf_vertex_edit *edit, void *user) {
    if (!edit) return nfi_mesh_fail(part.mesh, NF_ERR_ARGUMENT, "an edit needs a function");
    nfi_triangle_skin *skins = nfi_mesh_part_skins(part);
    for (size_t i = 0; skins && i < part.count * 3; i++)
        edit(user, corner_at(part.mesh->triangles.items + part.first, i), &skins[i / 3].corners[i % 3]);
    return part;
}

nf_mesh_part nf_mesh_bind(nf_mesh_part part, uint32_t frame) {
    nfi_triangle_skin *skins = nfi_mesh_part_skins(part);
    for (size_t i = 0; skins && i < part.count * 3; i++)
        skins[i / 3].corners[i % 3] = (nf_vertex_skin){{frame}, {1}};
    return part;
}

static void hand_over(nf_vertex_skin *skin, uint32_t frame, float share) {
    nfi_skin_normalize(skin, NF_MODEL_NONE);
    float weight = share;
    for (size_t i = 0; i < NF_COUNT(skin->weights); i++) {
        skin->weights[i] *= 1 - share;
        if (skin->bones[i] != frame) continue;
        weight += skin->weights[i];
        skin->weights[i] = 0;
    }
    nfi_skin_add_weight(skin, frame, weight);
}

nf_mesh_part nf_mesh_blend(nf_mesh_part part, uint32_t frame, nf_vec3 from, nf_vec3 to) {
    nf_vec3 way = nf_vec3_sub(to, from);
    float squared = nf_vec3_dot(way, way);
    if (!(squared > 0))
        return nfi_mesh_fail(part.mesh, NF_ERR_ARGUMENT, "a blend needs two different points");
    nfi_triangle_skin *skins = nfi_mesh_part_skins(part);
    for (size_t i = 0; skins && i < part.count * 3; i++) {
        nf_vec3 position = corner_at(part.mesh->triangles.items + part.first, i)->position;
        float t = nf_vec3_dot(nf_vec3_sub(position, from), way) / squared;
        if (t > 0) hand_over(&skins[i / 3].corners[i % 3], frame, nf_ease(t));
    }
    return part;
}
