// Shadows on the cloth: a soft patch for each lamp, and a small dark one where a ball rests. One shadow map
// could serve only one of the lamps, and these look the same on every device.
#include "view.h"

#define SHADOW_LIFT 0.0006f

enum { MOST_SHADOWS = (POOL_BALLS + 1) * (NF_MAX_LIGHTS + 1) };

nf_material pool_soft_material(const pool_stage *stage) {
    return (nf_material){.shading = NF_SHADING_UNLIT,
                         .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                         .stages = {{.texture = stage->shadow,
                                     .filter = NF_FILTER_BILINEAR,
                                     .wrap_u = NF_WRAP_CLAMP,
                                     .wrap_v = NF_WRAP_CLAMP}},
                         .blend = NF_BLEND_ALPHA,
                         .cull = NF_CULL_NONE,
                         .no_depth_write = true};
}

typedef struct {
    nf_vertex vertices[MOST_SHADOWS * POOL_QUAD];
    uint32_t count;
} shadow_list;

static nf_vec3 cast_on_cloth(nf_vec3 place, nf_vec3 lamp) {
    return nf_vec3_lerp(lamp, place, (lamp.y - SHADOW_LIFT) / nf_max(lamp.y - place.y, 0.2f));
}

static void add_patch(shadow_list *list, nf_vec3 centre, nf_vec3 along, float half_width, float darkness) {
    nf_vec3 across = nf_vec3_scale(nf_vec3_normalize((nf_vec3){along.z, 0, -along.x}), half_width);
    for (uint32_t i = 0; i < POOL_QUAD; i++) {
        nf_vec2 uv = {(float)(POOL_QUAD_CORNERS[i] & 1), (float)(POOL_QUAD_CORNERS[i] >> 1)};
        nf_vec3 at =
            nf_vec3_add_scaled(nf_vec3_add_scaled(centre, along, 2 * uv.x - 1), across, 2 * uv.y - 1);
        list->vertices[list->count++] =
            (nf_vertex){.position = {at.x, SHADOW_LIFT, at.z},
                        .color = nf_rgba_from_color((nf_color){0, 0.02f, 0.01f, darkness}),
                        .uv = uv};
    }
}

static void add_ball_shadows(shadow_list *list, const nf_lighting *lighting, const pool_figure *ball) {
    float solid = nf_max(1 - 8 * ball->depth, 0);
    add_patch(list, ball->position, (nf_vec3){0.85f * POOL_RADIUS, 0, 0}, 0.85f * POOL_RADIUS, 0.6f * solid);
    for (const nf_light *lamp = lighting->lights; lamp->kind == NF_LIGHT_SPOT; lamp++) {
        nf_vec3 way = nf_vec3_sub(ball->position, lamp->position),
                level = nf_vec3_normalize((nf_vec3){way.x + 1e-4f, 0, way.z});
        float steepness = nf_max(-nf_vec3_normalize(way).y, 0.3f), radius = 1.32f * POOL_RADIUS;
        add_patch(list, cast_on_cloth(ball->position, lamp->position),
                  nf_vec3_scale(level, radius / steepness), radius,
                  (0.06f + 0.42f * steepness * steepness) * solid);
    }
}

// Of the part of the cue that is over the cloth, fading as it rises.
static void add_cue_shadow(shadow_list *list, const nf_mat4 *cue, float opacity) {
    nf_vec3 tip = nf_vec3_transform_point((nf_vec3){0}, *cue),
            back = nf_vec3_transform_direction((nf_vec3){0, POOL_CUE_LENGTH, 0}, *cue);
    float share = (float)pool_steps_to_rail((pool_vec){tip.x, tip.z}, (pool_vec){back.x, back.z}, 0.1);
    nf_vec3 half = nf_vec3_scale((nf_vec3){back.x, 0, back.z}, nf_clamp(share, 0, 1) / 2);
    add_patch(list, nf_vec3_add(tip, half), half, 0.017f, 0.3f * opacity);
    for (nf_vertex *corner = list->vertices + list->count - POOL_QUAD; corner < list->vertices + list->count;
         corner++) {
        if (corner->uv.x > 0) corner->color.a /= 3;
        corner->uv.x = 0.3f + 0.2f * corner->uv.x;
    }
}

void pool_shadows_draw(const pool_view *view, nf_device *device, const pool_cue *cue) {
    shadow_list list;
    list.count = 0;
    for (const pool_figure *ball = view->reel.figures; ball < view->reel.figures + POOL_BALLS; ball++)
        if (ball->shown) add_ball_shadows(&list, &view->stage.lighting, ball);
    add_cue_shadow(&list, &cue->world, cue->opacity);
    nf_material material = pool_soft_material(&view->stage);
    nf_device_draw(device,
                   &(nf_draw_desc){.vertices = list.vertices, .count = list.count, .material = &material});
}
