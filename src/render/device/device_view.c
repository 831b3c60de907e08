#include "render/device/device_view.h"

#include "core/assert.h"

#include <float.h>

static const nf_color WHITE = {1, 1, 1, 1};

static const nf_lighting VIEWER_LIGHTING = {
    .ambient = {0.3f, 0.3f, 0.3f, 1},
    .lights = {{.direction = {0.35f, -0.5f, 0.8f}, .diffuse = {0.8f, 0.8f, 0.8f, 1}}},
    .light_count = 1,
};

void nfi_view_set_viewport(nf_device *device, const nf_viewport *viewport) {
    nf_size size = nf_device_size(device);
    nf_viewport next = viewport ? *viewport : (nf_viewport){.width = size.width, .height = size.height};
    if (next.width > NF_MAX_IMAGE_SIDE || next.height > NF_MAX_IMAGE_SIDE) {
        nfi_device_refuse(device, NF_ERR_LIMIT,
                          "a viewport of %u by %u pixels is past the limit of %d a side", next.width,
                          next.height, NF_MAX_IMAGE_SIDE);
        return;
    }
    if (next.min_depth == 0 && next.max_depth == 0) next.max_depth = 1;
    next.min_depth = nf_clamp(next.min_depth, 0, 1);
    next.max_depth = nf_clamp(next.max_depth, 0, 1);
    device->view.viewport = next;
}

void nfi_view_set_scissor(nf_device *device, const nf_region *scissor) {
    device->settings.scissor = scissor ? *scissor : (nf_region){0, 0, UINT32_MAX, UINT32_MAX};
}

// All but its place and direction, which wait for the view.
static nfi_backend_light resolve_light(const nf_light *light) {
    nfi_backend_light resolved = {
        .kind = light->kind,
        .diffuse = nf_color_or(light->diffuse, WHITE),
        .ambient = light->ambient,
        .range = light->range == 0 ? FLT_MAX : nf_min(light->range, FLT_MAX),
        .attenuation = {light->attenuation[0], light->attenuation[1], light->attenuation[2]},
        .falloff = light->falloff > 0 ? light->falloff : 1,
    };
    resolved.specular = nf_color_or(light->specular, resolved.diffuse);
    if (light->attenuation[0] == 0 && light->attenuation[1] == 0 && light->attenuation[2] == 0)
        resolved.attenuation[0] = 1;
    if (light->kind == NF_LIGHT_SPOT) {
        float phi = light->phi == 0 ? NF_PIF / 2 : nf_clamp(light->phi, 0, 2 * NF_PIF);
        resolved.cos_outer = nf_cosf(phi / 2);
        resolved.cos_inner = nf_cosf(nf_clamp(light->theta, 0, phi) / 2);
    }
    return resolved;
}

static bool check_lighting(nf_device *device, const nf_lighting *lighting) {
    if (lighting->light_count > NF_MAX_LIGHTS)
        return nfi_device_refuse(device, NF_ERR_LIMIT, "%u lights are past the limit of %d",
                                 lighting->light_count, NF_MAX_LIGHTS);
    for (uint32_t i = 0; i < lighting->light_count; i++)
        if (!NFI_ENUM_VALID(lighting->lights[i].kind, NF_LIGHT_SPOT))
            return nfi_device_refuse(device, NF_ERR_ARGUMENT, "light %u is of no known kind", i);
    if (NF_HANDLE_SET(lighting->shadow.map) && lighting->shadow.light >= lighting->light_count)
        return nfi_device_refuse(device, NF_ERR_ARGUMENT, "the shadow is of light %u of %u",
                                 lighting->shadow.light, lighting->light_count);
    return true;
}

void nfi_view_set_lighting(nf_device *device, const nf_lighting *lighting) {
    if (lighting && !check_lighting(device, lighting)) return;
    nfi_pass_settings *settings = &device->settings;
    settings->lit_from_viewer = !lighting;
    if (!lighting) lighting = &VIEWER_LIGHTING;

    settings->shadow = lighting->shadow;
    device->view.ambient = lighting->ambient;
    device->view.light_count = lighting->light_count;
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        const nf_light *light = &lighting->lights[i];
        bool aimed = light->direction.x != 0 || light->direction.y != 0 || light->direction.z != 0;
        device->view.lights[i] = resolve_light(light);
        settings->light_positions[i] = light->position;
        settings->light_directions[i] = aimed ? light->direction : (nf_vec3){0, 0, 1};
    }
}

void nfi_view_set_fog(nf_device *device, const nf_fog *fog) {
    nf_fog next = fog ? *fog : (nf_fog){0};
    if (!NFI_ENUM_VALID(next.kind, NF_FOG_EXP2) || !isfinite(next.start + next.end + next.density)) {
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "the fog is of no known kind, or not finite");
        return;
    }
    // With no room to thicken, it is solid from its start.
    if (next.end <= next.start) next.end = next.start + nf_max(fabsf(next.start), 1) * 4 * FLT_EPSILON;
    device->view.fog = next;
}

void nfi_view_reset(nf_device *device) {
    nfi_view_set_viewport(device, NULL);
    nfi_view_set_scissor(device, NULL);
    nfi_view_set_lighting(device, NULL);
    nfi_view_set_fog(device, NULL);
    device->view.view = device->view.projection = nf_mat4_identity();
    device->view_stale = true;
}

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static nf_region intersect(nf_region a, nf_region b) {
    int32_t left = a.x > b.x ? a.x : b.x, top = a.y > b.y ? a.y : b.y;
    int64_t width = least((int64_t)a.x + a.width, (int64_t)b.x + b.width) - left;
    int64_t height = least((int64_t)a.y + a.height, (int64_t)b.y + b.height) - top;
    return width > 0 && height > 0 ? (nf_region){left, top, (uint32_t)width, (uint32_t)height}
                                   : (nf_region){0};
}

static void place_lights(nfi_backend_view *view, const nfi_pass_settings *settings) {
    for (uint32_t i = 0; i < view->light_count; i++) {
        nf_vec3 position = settings->light_positions[i], direction = settings->light_directions[i];
        if (!settings->lit_from_viewer) {
            position = nf_vec3_transform_point(position, view->view);
            direction = nf_vec3_transform_direction(direction, view->view);
        }
        view->lights[i].position = position;
        view->lights[i].to_light = nf_vec3_normalize(nf_vec3_scale(direction, -1));
    }
}

static void place_shadow(nf_device *device) {
    static const nf_mat4 clip_to_map = {
        {{0.5f, 0, 0, 0}, {0, -0.5f, 0, 0}, {0, 0, 1, 0}, {0.5f, 0.5f, 0, 1}}};
    const nf_shadow *shadow = &device->settings.shadow;
    nfi_backend_view *view = &device->view;
    view->shadow_map = NULL;
    // A shadow map keeps no colour, so its own pass may share the scene's lighting, shadow and all.
    if (!NF_HANDLE_SET(shadow->map) || nfi_device_draws_shadow_map(device)) return;

    const nfi_device_texture *map = nfi_slots_find(&device->textures, NFI_SLOT_ID(shadow->map));
    nf_mat4 camera_to_world;
    if (!map) {
        nfi_device_refuse(device, NF_ERR_HANDLE, "the shadow's map is not a live texture");
    } else if (map->texture->kind != NF_TEXTURE_SHADOW_MAP) {
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "the shadow's map must be made as NF_TEXTURE_SHADOW_MAP");
    } else if (map->texture->is_cube) {
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "the shadow's map is a cube, which only a shader reads");
    } else if (nfi_device_draws_to(device, map->texture)) {
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "the shadow's map is the depth of its own pass");
    } else if (device->renderer->caps.shadow_maps && nf_mat4_inverse(view->view, &camera_to_world)) {
        view->shadow_map = map->texture;
        view->shadow_light = shadow->light;
        view->camera_to_shadow =
            nf_mat4_multiply(camera_to_world, nf_mat4_multiply(shadow->view_projection, clip_to_map));
    }
}

void nfi_view_refresh(nf_device *device) {
    NFI_ASSERT(device->pass == NFI_PASS_OPEN);
    nfi_backend_view *view = &device->view;
    nf_size size = nf_device_size(device);
    nf_region viewport = {view->viewport.x, view->viewport.y, view->viewport.width, view->viewport.height};
    view->clip =
        intersect(intersect(viewport, device->settings.scissor), (nf_region){0, 0, size.width, size.height});
    place_lights(view, &device->settings);
    place_shadow(device);
    NFI_ASSERT(!view->shadow_map || view->shadow_light < view->light_count);
    view->revision++;
    device->view_stale = false;
}
