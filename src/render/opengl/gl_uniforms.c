// Turns a draw into the variant of the shader that it needs and the values that this reads.
#include "render/opengl/gl_programs.h"

#include <float.h>

static nf_vec4 with_w(nf_vec3 v, float w) { return (nf_vec4){v.x, v.y, v.z, w}; }

static nf_vec4 color_with_w(nf_color color, float w) { return (nf_vec4){color.r, color.g, color.b, w}; }

static nfi_gl_light pack_light(const nfi_backend_light *light) {
    return (nfi_gl_light){
        with_w(light->position, light->range),
        with_w(light->to_light, light->falloff),
        color_with_w(light->diffuse, light->cos_inner),
        color_with_w(light->specular, light->cos_outer),
        color_with_w(light->ambient, 0),
        {light->attenuation[0], light->attenuation[1], light->attenuation[2], 0},
    };
}

static uint8_t pack_lights_of_kind(const nfi_backend_view *view, nf_light_kind kind, nfi_gl_light **next) {
    uint8_t count = 0;
    for (uint32_t i = 0; i < view->light_count; i++)
        if (view->lights[i].kind == kind && !(view->shadow_map && i == view->shadow_light))
            (*next)[count++] = pack_light(&view->lights[i]);
    *next += count;
    return count;
}

nfi_gl_light_counts nfi_gl_describe_view(const nfi_backend_view *view, nfi_gl_uniforms *uniforms) {
    nfi_gl_light_counts counts = {0};
    nfi_gl_light *next = uniforms->lights;
    if (view->shadow_map) {
        *next++ = pack_light(&view->lights[view->shadow_light]);
        counts.caster = (uint8_t)(view->lights[view->shadow_light].kind + 1);
        uniforms->to_shadow = view->camera_to_shadow;
    }
    counts.directional = pack_lights_of_kind(view, NF_LIGHT_DIRECTIONAL, &next);
    counts.point = pack_lights_of_kind(view, NF_LIGHT_POINT, &next);
    counts.spot = pack_lights_of_kind(view, NF_LIGHT_SPOT, &next);

    // A directional light's ambient part is the same everywhere.
    uniforms->light_ambient = view->ambient;
    for (uint32_t i = 0; i < view->light_count; i++) {
        if (view->lights[i].kind != NF_LIGHT_DIRECTIONAL) continue;
        uniforms->light_ambient.r += view->lights[i].ambient.r;
        uniforms->light_ambient.g += view->lights[i].ambient.g;
        uniforms->light_ambient.b += view->lights[i].ambient.b;
    }
    const nf_fog *fog = &view->fog;
    uniforms->fog_shape =
        (nf_vec4){fog->end, fog->kind == NF_FOG_LINEAR ? 1 / (fog->end - fog->start) : 0, fog->density, 0};
    return counts;
}

static nf_mat4 pixels_to_clip(nf_viewport viewport) {
    float across = 2 / (float)viewport.width, down = -2 / (float)viewport.height;
    return (nf_mat4){{{across, 0, 0, 0}, {0, down, 0, 0}, {0, 0, 1, 0}, {-1, 1, 0, 1}}};
}

static void describe_geometry(const nfi_backend_draw *draw, nfi_gl_variant *variant,
                              nfi_gl_uniforms *uniforms) {
    nf_viewport viewport = draw->view->viewport;
    float depth_span = viewport.max_depth - viewport.min_depth;
    variant->screen_space = draw->screen_space;
    variant->skinned = draw->bones != NULL;
    variant->projective = !nfi_is_affine(&draw->world_view);
    variant->biased = draw->material.depth_bias != 0 && depth_span != 0;
    uniforms->to_clip = draw->screen_space ? pixels_to_clip(viewport) : draw->world_view_projection;
    uniforms->to_camera = draw->world_view;
    uniforms->to_normal = draw->normal_transform;
    uniforms->bias_bones.x = variant->biased ? draw->material.depth_bias / depth_span : 0;
}

static void describe_stages(const nfi_backend_draw *draw, nfi_gl_variant *variant,
                            nfi_gl_uniforms *uniforms) {
    variant->stage_count = (uint8_t)draw->stage_count;
    for (uint32_t i = 0; i < draw->stage_count; i++) {
        const nf_stage *stage = &draw->material.stages[i];
        variant->unbounded |= nfi_is_half_float(draw->textures[i]->format);
        variant->combine[i] = (uint8_t)stage->combine;
        variant->uv_source[i] = (uint8_t)stage->uv_source;
        uniforms->uv_scale_offset[i] =
            (nf_vec4){stage->uv_scale.x, stage->uv_scale.y, stage->uv_offset.x, stage->uv_offset.y};
    }
}

static void describe_unlit(const nf_material *material, nfi_gl_variant *variant, nfi_gl_uniforms *uniforms) {
    nf_color color = material->diffuse;
    color = (nf_color){nf_clamp(color.r, 0, 1), nf_clamp(color.g, 0, 1), nf_clamp(color.b, 0, 1),
                       nf_clamp(color.a, 0, 1)};
    uniforms->diffuse = color;
    variant->vertex_color = material->vertex_color & NF_VERTEX_COLOR_DIFFUSE;
    variant->white = !variant->vertex_color && nfi_is_white(color);
}

static void describe_lit(const nf_material *material, nfi_gl_light_counts lights, nfi_gl_variant *variant,
                         nfi_gl_uniforms *uniforms) {
    nf_color specular = material->specular;
    variant->shading = (uint8_t)material->shading;
    variant->lights = lights;
    variant->vertex_color = (uint8_t)material->vertex_color;
    variant->specular = specular.r != 0 || specular.g != 0 || specular.b != 0 ||
                        material->vertex_color & NF_VERTEX_COLOR_SPECULAR;
    variant->raw_normals = material->raw_normals;
    variant->shadowed = lights.caster && !material->no_shadow;
    uniforms->diffuse = material->diffuse;
    uniforms->diffuse.a = nf_clamp(material->diffuse.a, 0, 1);
    uniforms->ambient = material->ambient;
    uniforms->specular_power = (nf_color){specular.r, specular.g, specular.b, material->power};
    uniforms->emissive = material->emissive;
}

nfi_gl_variant nfi_gl_describe_draw(const nfi_backend_draw *draw, nfi_gl_light_counts lights,
                                    const nfi_backend_texture *target, nfi_gl_uniforms *uniforms) {
    const nf_material *material = &draw->material;
    bool depth_only = target->kind == NF_TEXTURE_SHADOW_MAP;
    nfi_gl_variant variant = {.shading = NF_SHADING_UNLIT, .alpha_test = material->alpha_cutoff > 0};
    describe_geometry(draw, &variant, uniforms);
    if (depth_only && !variant.alpha_test) return variant;

    variant.unbounded = nfi_is_half_float(target->format);
    describe_stages(draw, &variant, uniforms);
    if (depth_only || material->shading == NF_SHADING_UNLIT)
        describe_unlit(material, &variant, uniforms);
    else
        describe_lit(material, lights, &variant, uniforms);
    if (!depth_only && !material->no_fog) {
        variant.fog = (uint8_t)draw->view->fog.kind;
        variant.fog_by_range = draw->view->fog.by_range;
        variant.premultiplied = material->blend == NF_BLEND_PREMULTIPLIED;
    }
    // Half a step of a byte is forgiven, as in software: drivers round the filter's result differently.
    float cutoff = nf_max(material->alpha_cutoff - 0.5f / UINT8_MAX, FLT_MIN);
    uniforms->vertex_tint = draw->vertex_tint;
    variant.tinted = variant.vertex_color && !nfi_is_white(draw->vertex_tint);
    uniforms->fog_cutoff = (nf_color){draw->fog_color.r, draw->fog_color.g, draw->fog_color.b, cutoff};
    return variant;
}
