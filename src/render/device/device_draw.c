// Checks a draw and fills in its defaults, so that no back end has to.
#include "core/assert.h"
#include "math/color.h"
#include "render/device/device_cut_outs.h"
#include "render/device/device_pass.h"
#include "render/device/device_textures.h"
#include "render/device/shader_draw.h"

static const nf_color WHITE = {1, 1, 1, 1}, BLACK = {0, 0, 0, 1};

static bool resolve_range(nf_device *device, const nf_draw_desc *desc, uint32_t available,
                          nfi_backend_draw *draw) {
    if (desc->first > available || desc->count > available - desc->first)
        return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw of %u from %u runs past its buffer of %u",
                                 desc->count, desc->first, available);
    draw->first = desc->first;
    draw->count = desc->count ? desc->count : available - desc->first;
    return true;
}

static bool resolve_indices(nf_device *device, const nf_draw_desc *desc, nfi_backend_draw *draw) {
    const nfi_device_indices *indices =
        nfi_slots_find(&device->index_buffers, NFI_SLOT_ID(desc->index_buffer));
    if (!indices) return nfi_device_refuse(device, NF_ERR_HANDLE, "a draw's index buffer is not a live one");
    if (!resolve_range(device, desc, indices->ranges.count, draw)) return false;
    draw->index_buffer = indices->buffer;
    uint32_t vertex_count = draw->vertex_buffer->count;
    return nfi_index_ranges_within(&indices->ranges, draw->first, draw->count, vertex_count) ||
           nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw uses vertex %u of %u",
                             nfi_index_ranges_highest(&indices->ranges, draw->first, draw->count),
                             vertex_count);
}

static bool resolve_geometry(nf_device *device, const nf_draw_desc *desc, nfi_backend_draw *draw) {
    if (desc->vertices) {
        if (NF_HANDLE_SET(desc->vertex_buffer) || NF_HANDLE_SET(desc->index_buffer))
            return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw of `vertices` takes no buffer");
        draw->vertices = desc->vertices + desc->first;
        draw->count = desc->count;
        return true;
    }
    const nfi_device_vertices *vertices =
        nfi_slots_find(&device->vertex_buffers, NFI_SLOT_ID(desc->vertex_buffer));
    if (!vertices)
        return nfi_device_refuse(device, NF_ERR_HANDLE, "a draw's vertex buffer is not a live one");
    draw->vertex_buffer = vertices->buffer;
    if (desc->bones && vertices->skinned && !desc->screen_space) {
        if (vertices->last_bone >= desc->bone_count)
            return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw uses bone %u of %u",
                                     vertices->last_bone, desc->bone_count);
        draw->bones = desc->bones;
        draw->bone_count = vertices->last_bone + 1;
    }
    return NF_HANDLE_SET(desc->index_buffer) ? resolve_indices(device, desc, draw)
                                             : resolve_range(device, desc, vertices->buffer->count, draw);
}

static bool resolve_stages(nf_device *device, nfi_backend_draw *draw) {
    for (uint32_t i = 0; i < NF_MAX_STAGES; i++) {
        nf_stage stage = draw->material.stages[i];
        draw->material.stages[i] = (nf_stage){0};
        if (!NF_HANDLE_SET(stage.texture)) continue;
        if (!NFI_ENUM_VALID(stage.combine, NF_COMBINE_BLEND_DIFFUSE_ALPHA) ||
            !NFI_ENUM_VALID(stage.filter, NF_FILTER_POINT) || !NFI_ENUM_VALID(stage.wrap_u, NF_WRAP_CLAMP) ||
            !NFI_ENUM_VALID(stage.wrap_v, NF_WRAP_CLAMP) || !NFI_ENUM_VALID(stage.uv_source, NF_UV_SPHERE))
            return nfi_device_refuse(device, NF_ERR_ARGUMENT,
                                     "stage %u has an unknown combine, filter, wrap or uv source", i);
        nfi_backend_texture *texture = nfi_device_find_sampled(device, stage.texture);
        if (texture && draw->material.alpha_cutoff > 0)
            texture = nfi_texture_for_stage(device, &draw->material, &stage, draw->vertex_tint.a,
                                            nfi_device_first_error(device));
        if (!texture) return false;
        if (stage.uv_scale.x == 0 && stage.uv_scale.y == 0) stage.uv_scale = (nf_vec2){1, 1};
        draw->textures[draw->stage_count] = texture;
        draw->material.stages[draw->stage_count++] = stage;
    }
    return true;
}

// What is added or multiplied fades to the colour that changes nothing.
static nf_color fog_color_for(nf_blend blend, const nf_fog *fog) {
    switch (blend) {
    case NF_BLEND_ADD: return BLACK;
    case NF_BLEND_MULTIPLY: return WHITE;
    default: return fog->color;
    }
}

static bool resolve_material(nf_device *device, nfi_backend_draw *draw) {
    nf_material *material = &draw->material;
    if (!NFI_ENUM_VALID(material->shading, NF_SHADING_UNLIT) ||
        !NFI_ENUM_VALID(material->blend, NF_BLEND_MULTIPLY) ||
        !NFI_ENUM_VALID(material->cull, NF_CULL_NONE) ||
        !NFI_ENUM_VALID(material->depth_test, NF_DEPTH_NEVER) ||
        material->vertex_color >= 2 * NF_VERTEX_COLOR_EMISSIVE)
        return nfi_device_refuse(
            device, NF_ERR_ARGUMENT,
            "a material has an unknown shading, vertex colour, blend, cull or depth test");

    const nf_color *ambient = &material->ambient;
    bool ambient_follows = ambient->r == 0 && ambient->g == 0 && ambient->b == 0 && ambient->a == 0;
    material->diffuse = nf_color_or(material->diffuse, WHITE);
    if (ambient_follows) material->ambient = material->diffuse;
    if (ambient_follows && material->vertex_color & NF_VERTEX_COLOR_DIFFUSE)
        material->vertex_color |= NF_VERTEX_COLOR_AMBIENT;
    material->power = nf_max(material->power, 0);

    if (material->shading == NF_SHADING_PIXEL && !device->renderer->caps.pixel_lighting)
        material->shading = NF_SHADING_VERTEX;
    if (draw->screen_space) material->shading = NF_SHADING_UNLIT;
    material->no_fog |= draw->screen_space || device->view.fog.kind == NF_FOG_NONE;
    material->wireframe &= draw->primitive == NF_TRIANGLES;
    draw->fog_color = fog_color_for(material->blend, &device->view.fog);
    return resolve_stages(device, draw);
}

static nf_mat4 normal_transform_of(const nf_mat4 *transform) {
    const float(*m)[4] = transform->m;
    nf_mat4 normals = {0};
    if ((m[0][3] != 0 || m[1][3] != 0 || m[2][3] != 0) && nf_mat4_inverse(*transform, &normals))
        return nf_mat4_transpose(normals);

    // The cofactors cost a third of a whole inverse, and still point the right way if a scale is zero.
    nf_vec3 x = {m[0][0], m[0][1], m[0][2]}, y = {m[1][0], m[1][1], m[1][2]}, z = {m[2][0], m[2][1], m[2][2]};
    nf_vec3 rows[3] = {nf_vec3_cross(y, z), nf_vec3_cross(z, x), nf_vec3_cross(x, y)};
    float determinant = nf_vec3_dot(x, rows[0]), scale = determinant != 0 ? 1 / determinant : 1;
    for (uint32_t i = 0; i < 3; i++) {
        normals.m[i][0] = rows[i].x * scale;
        normals.m[i][1] = rows[i].y * scale;
        normals.m[i][2] = rows[i].z * scale;
    }
    normals.m[3][3] = 1;
    return normals;
}

static void resolve_transforms(const nf_mat4 *world, nfi_backend_draw *draw) {
    if (draw->screen_space) {
        draw->world_view = draw->normal_transform = draw->world_view_projection = nf_mat4_identity();
        return;
    }
    draw->world_view = world ? nf_mat4_multiply(*world, draw->view->view) : draw->view->view;
    draw->normal_transform = normal_transform_of(&draw->world_view);
    draw->world_view_projection = nf_mat4_multiply(draw->world_view, draw->view->projection);
}

static bool check_instances(nf_device *device, const nf_draw_desc *desc) {
    if (!desc->instances)
        return !desc->instance_count ||
               nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw's `instances` is NULL");
    if (desc->screen_space)
        return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw in screen space takes no instances");
    return desc->instance_count <= NF_MAX_INSTANCES ||
           nfi_device_refuse(device, NF_ERR_LIMIT, "%u instances are past the limit of %d",
                             desc->instance_count, NF_MAX_INSTANCES);
}

// With no shader each instance is a draw of its own to the back end, checked only once.
static void draw_each_instance(nf_device *device, const nfi_backend_draw *draw, const nf_draw_desc *desc) {
    nfi_backend_draw copy = *draw;
    for (uint32_t i = 0; i < desc->instance_count; i++) {
        nf_instance instance = nfi_resolve_instance(&desc->instances[i], desc->world);
        copy.material.diffuse = nfi_color_times(draw->material.diffuse, instance.color);
        copy.material.ambient = nfi_color_times(draw->material.ambient, instance.color);
        copy.material.emissive = nfi_color_times(draw->material.emissive, instance.color);
        if (draw->material.vertex_color)
            copy.vertex_tint = nfi_color_times(draw->vertex_tint, instance.color);
        resolve_transforms(&instance.world, &copy);
        device->renderer->functions->draw(device->renderer, &copy);
    }
}

void nf_device_draw(nf_device *device, const nf_draw_desc *desc) {
    if (!device) return;
    bool visible = nfi_device_prepare_view(device);
    if (!desc || !NFI_ENUM_VALID(desc->primitive, NF_POINTS)) {
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw is NULL, or of no known primitive");
        return;
    }
    nfi_backend_draw draw = {
        .view = &device->view, .primitive = desc->primitive, .screen_space = desc->screen_space};
    draw.vertex_tint = nf_color_or(desc->vertex_tint, WHITE);
    if (desc->material) draw.material = *desc->material;
    if (!check_instances(device, desc) || !resolve_geometry(device, desc, &draw) ||
        !resolve_material(device, &draw))
        return;

    uint32_t corners = nfi_corners_of(draw.primitive), primitives = draw.count / corners;
    uint32_t copies = desc->instances ? desc->instance_count : 1;
    if (!visible || !primitives || !copies) return;
    draw.count = primitives * corners;
    resolve_transforms(desc->world, &draw);
    NFI_ASSERT(device->pass == NFI_PASS_OPEN && !device->view_stale);
    NFI_ASSERT(!draw.vertices != !draw.vertex_buffer);
    if (NF_HANDLE_SET(draw.material.shader)) {
        if (!nfi_draw_shaded(device, &draw, desc)) return;
    } else if (desc->instances) {
        draw_each_instance(device, &draw, desc);
    } else {
        device->renderer->functions->draw(device->renderer, &draw);
    }
    device->stats.batches++;
    device->stats.primitives += (uint64_t)primitives * copies;
}
