#include "render/device/shader_inputs.h"

#include <float.h>

enum { SAMPLE_RATE = 44100 };

// The engine's GLSL compares with these numbers.
_Static_assert(NF_LIGHT_POINT == 1 && NF_LIGHT_SPOT == 2 && NF_UV_SECOND == 1 && NF_UV_SPHERE == 2 &&
                   NF_FOG_LINEAR == 1 && NF_FOG_EXP2 == 3 && NF_COMBINE_MODULATE_4X == 2 &&
                   NF_COMBINE_ADD_SIGNED == 4 && NF_COMBINE_REPLACE == 5 &&
                   NF_COMBINE_BLEND_TEXTURE_ALPHA == 6 && NF_MAX_LIGHTS == 8 && NF_MAX_STAGES == 2,
               "the engine's GLSL is out of date");

void nf_device_set_shader_inputs(nf_device *device, const nf_shader_inputs *inputs) {
    if (!device) return;
    nfi_device_shaders *shaders = &device->shaders;
    nf_shader_inputs next = inputs ? *inputs : (nf_shader_inputs){0};
    nfi_toy_mouse mouse = shaders->last_frames_mouse;
    if (next.mouse_down && !mouse.is_down) mouse.clicked_at = next.mouse;
    if (next.mouse_down) mouse.dragged_to = next.mouse;
    mouse.is_down = next.mouse_down;
    mouse.has_clicked |= next.mouse_down;
    shaders->mouse = mouse;
    shaders->inputs = next;
}

nf_shader_inputs nf_device_get_shader_inputs(const nf_device *device) {
    return device ? device->shaders.inputs : (nf_shader_inputs){0};
}

static nf_vec3 rgb_of(nf_color color) { return (nf_vec3){color.r, color.g, color.b}; }

static nf_mat4 inverse_or_identity(nf_mat4 transform) {
    nf_mat4 inverse = nf_mat4_identity();
    nf_mat4_inverse(transform, &inverse);
    return inverse;
}

static nfi_lamp lamp_of(const nfi_backend_light *light, const nf_mat4 *to_world) {
    return (nfi_lamp){.position = nf_vec3_transform_point(light->position, *to_world),
                      .range = light->range,
                      .to_light = nf_vec3_normalize(nf_vec3_transform_direction(light->to_light, *to_world)),
                      .falloff = light->falloff,
                      .diffuse = rgb_of(light->diffuse),
                      .cos_inner = light->cos_inner,
                      .specular = rgb_of(light->specular),
                      .cos_outer = light->cos_outer,
                      .ambient = rgb_of(light->ambient),
                      .kind = light->kind,
                      .attenuation = {light->attenuation[0], light->attenuation[1], light->attenuation[2]}};
}

static void describe_view(const nfi_backend_view *view, nf_size target, nfi_view_uniforms *to) {
    const nf_viewport *viewport = &view->viewport;
    *to = (nfi_view_uniforms){
        .view = view->view,
        .projection = view->projection,
        .inverse_view = inverse_or_identity(view->view),
        .inverse_projection = inverse_or_identity(view->projection),
        .ambient = rgb_of(view->ambient),
        .light_count = view->light_count,
        .origin = {(float)viewport->x, (float)((int64_t)target.height - viewport->y - viewport->height)},
        .resolution = {(float)viewport->width, (float)viewport->height},
        .fog_end = view->fog.end,
        .fog_slope = view->fog.kind == NF_FOG_LINEAR ? 1 / (view->fog.end - view->fog.start) : 0,
        .fog_density = view->fog.density,
        .fog_by_range = view->fog.by_range};
    to->eye = nf_vec3_transform_point((nf_vec3){0}, to->inverse_view);
    if (view->shadow_map) to->world_to_shadow = nf_mat4_multiply(view->view, view->camera_to_shadow);
    for (uint32_t i = 0; i < view->light_count; i++)
        to->lamps[i] = lamp_of(&view->lights[i], &to->inverse_view);
}

const uint32_t *nfi_view_block_refresh(nf_device *device) {
    nfi_device_shaders *shaders = &device->shaders;
    if (shaders->view_revision != device->view.revision) {
        describe_view(&device->view, nf_device_size(device), &shaders->view.of);
        shaders->view_projection = nf_mat4_multiply(device->view.view, device->view.projection);
        shaders->view_revision = device->view.revision;
    }
    shaders->view.of.time = (float)shaders->inputs.seconds;
    return shaders->view.words;
}

static nf_mat4 pixels_to_clip(nf_viewport viewport) {
    float across = 2 / (float)viewport.width, down = -2 / (float)viewport.height;
    return (nf_mat4){{{across, 0, 0, 0}, {0, down, 0, 0}, {0, 0, 1, 0}, {-1, 1, 0, 1}}};
}

nfi_draw_block nfi_draw_block_of(const nf_device *device, const nfi_backend_draw *draw, bool is_instanced) {
    const nf_material *material = &draw->material;
    const nfi_backend_view *view = draw->view;
    bool is_shadowed = view->shadow_map && !material->no_shadow && !draw->screen_space;
    nfi_draw_uniforms of = {.view_projection = device->shaders.view_projection,
                            .draw_to_clip = draw->world_view_projection,
                            .diffuse = material->diffuse,
                            .ambient = material->ambient,
                            .emissive = material->emissive,
                            .specular = rgb_of(material->specular),
                            .power = material->power,
                            .fog_color = rgb_of(draw->fog_color),
                            .fog_kind = material->no_fog ? NF_FOG_NONE : view->fog.kind,
                            .stage_count = draw->stage_count,
                            .shadow_light = is_shadowed ? (int32_t)view->shadow_light : -1,
                            // Half a step of a byte is forgiven, as it is with no shader.
                            .alpha_cutoff = nf_max(material->alpha_cutoff - 0.5f / UINT8_MAX, FLT_MIN),
                            .is_lit =
                                material->shading != NF_SHADING_UNLIT && !nfi_device_draws_shadow_map(device),
                            .has_raw_normals = material->raw_normals,
                            .is_premultiplied = material->blend == NF_BLEND_PREMULTIPLIED,
                            .is_on_screen = draw->screen_space,
                            .is_instanced = is_instanced};
    if (draw->screen_space) of.view_projection = of.draw_to_clip = pixels_to_clip(view->viewport);
    for (uint32_t i = 0; i < NF_COUNT(of.vertex_gives); i++)
        of.vertex_gives[i] = material->vertex_color >> i & 1;
    for (uint32_t i = 0; i < draw->stage_count; i++) {
        of.stage_scale[i] = material->stages[i].uv_scale;
        of.stage_offset[i] = material->stages[i].uv_offset;
        of.stage_combine[i] = material->stages[i].combine;
        of.stage_uv_source[i] = material->stages[i].uv_source;
    }
    return (nfi_draw_block){.of = of};
}

// The place of the drag, then that of the click, whose x is negative once the button is up and whose y is
// negative after the click's own frame.
static nf_vec4 toy_mouse(const nfi_device_shaders *shaders, nf_viewport viewport) {
    const nfi_toy_mouse *mouse = &shaders->mouse;
    if (!mouse->has_clicked) return (nf_vec4){0};
    bool clicks_now = mouse->is_down && !shaders->last_frames_mouse.is_down;
    float left = (float)viewport.x, bottom = (float)viewport.y + (float)viewport.height;
    return (nf_vec4){mouse->dragged_to.x - left, bottom - mouse->dragged_to.y,
                     (mouse->clicked_at.x - left) * (mouse->is_down ? 1.0f : -1.0f),
                     (bottom - mouse->clicked_at.y) * (clicks_now ? 1.0f : -1.0f)};
}

void nfi_fill_toys(const nf_device *device, nfi_device_shader *shader, const nfi_backend_sampler *samplers) {
    const nfi_shader_build *build = &shader->code->build;
    const nf_shader_inputs *inputs = &device->shaders.inputs;
    nf_viewport viewport = device->view.viewport;
    nf_vec3 resolution = {(float)viewport.width, (float)viewport.height, 1}, sizes[NFI_CHANNEL_COUNT] = {0};
    for (uint32_t i = 0; i < nfi_linked(build)->sampler_count; i++) {
        uint32_t channel = build->roles[i] - NFI_ROLE_CHANNEL;
        const nfi_backend_texture *texture = samplers[i].texture;
        if (channel < NFI_CHANNEL_COUNT && texture)
            sizes[channel] = (nf_vec3){(float)texture->size.width, (float)texture->size.height, 1};
    }
    nf_vec4 mouse = toy_mouse(&device->shaders, viewport);
    const void *const values[NFI_TOY_COUNT] = {
        [NFI_TOY_RESOLUTION] = &resolution,
        [NFI_TOY_TIME] = &(float){(float)inputs->seconds},
        [NFI_TOY_TIME_DELTA] = &inputs->delta_seconds,
        [NFI_TOY_FRAME_RATE] = &(float){inputs->delta_seconds > 0 ? 1 / inputs->delta_seconds : 0},
        [NFI_TOY_FRAME] = &inputs->frame,
        [NFI_TOY_MOUSE] = &mouse,
        [NFI_TOY_DATE] = &inputs->date,
        [NFI_TOY_SAMPLE_RATE] = &(float){SAMPLE_RATE},
        [NFI_TOY_CHANNEL_TIME] = (float[NFI_CHANNEL_COUNT]){0},
        [NFI_TOY_CHANNEL_RESOLUTION] = sizes};
    for (nfi_toy_uniform toy = 0; toy < NFI_TOY_COUNT; toy++) {
        const nfi_uniform *uniform = build->toys[toy];
        if (uniform)
            nfi_uniform_store(uniform, values[toy], uniform->type.length ? uniform->type.length : 1,
                              shader->values.words + build->starts[uniform->buffer]);
    }
}
