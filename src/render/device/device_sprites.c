// Sprites: straight to a back end that has a way of its own, and as triangles to any other.
#include "render/device/device_pass.h"
#include "render/device/device_textures.h"
#include "render/device/shader_draw.h"

static bool shows(const nf_sprite_quad *quad) {
    // The sum is finite only if all of its terms are.
    return quad->width > 0 && quad->height > 0 &&
           isfinite(quad->x + quad->y + quad->width + quad->height + quad->u0 + quad->v0 + quad->u1 +
                    quad->v1);
}

static void write_corners(const nf_sprite_quad *quad, nf_vertex *corners) {
    static const struct {
        bool right, bottom;
    } order[NFI_SPRITE_CORNERS] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (uint32_t i = 0; i < NFI_SPRITE_CORNERS; i++) {
        corners[i].position.x = order[i].right ? quad->x + quad->width : quad->x;
        corners[i].position.y = order[i].bottom ? quad->y + quad->height : quad->y;
        corners[i].uv =
            (nf_vec2){order[i].right ? quad->u1 : quad->u0, order[i].bottom ? quad->v1 : quad->v0};
        corners[i].color = quad->color;
    }
}

static void draw_as_triangles(nf_device *device, const nf_sprite_batch *batch, nfi_backend_texture *texture) {
    nfi_backend_draw draw = {
        .view = &device->view,
        .vertices = device->sprite_corners,
        .material = {.shading = NF_SHADING_UNLIT,
                     .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                     .stages = {{.filter = batch->filter,
                                 .wrap_u = NF_WRAP_CLAMP,
                                 .wrap_v = NF_WRAP_CLAMP,
                                 .uv_scale = {1, 1}}},
                     .blend = batch->blend,
                     .cull = NF_CULL_NONE,
                     .depth_test = NF_DEPTH_ALWAYS,
                     .no_depth_write = true,
                     .no_fog = true,
                     .shader = batch->shader},
        .textures = {texture},
        .stage_count = texture != NULL,
        .vertex_tint = {1, 1, 1, 1},
        .screen_space = true,
    };
    draw.world_view = draw.normal_transform = draw.world_view_projection = nf_mat4_identity();
    for (uint32_t done = 0; done < batch->count;) {
        for (draw.count = 0; done < batch->count && draw.count < NFI_SPRITES_PER_DRAW * NFI_SPRITE_CORNERS;
             draw.count += NFI_SPRITE_CORNERS)
            write_corners(&batch->quads[done++], device->sprite_corners + draw.count);
        if (NF_HANDLE_SET(batch->shader))
            nfi_draw_shaded(device, &draw, &(nf_draw_desc){0});
        else
            device->renderer->functions->draw(device->renderer, &draw);
    }
}

static void draw_run(nf_device *device, const nf_sprite_batch *run, nfi_backend_texture *texture) {
    if (device->renderer->functions->draw_sprites && !NF_HANDLE_SET(run->shader))
        device->renderer->functions->draw_sprites(device->renderer, &device->view, run, texture);
    else
        draw_as_triangles(device, run, texture);
    device->stats.primitives += 2 * (uint64_t)run->count;
}

static bool check_batch(nf_device *device, const nf_sprite_batch *batch) {
    if (!batch || (batch->count && !batch->quads))
        return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a batch of sprites, or its `quads`, is NULL");
    if (!NFI_ENUM_VALID(batch->blend, NF_BLEND_MULTIPLY) || !NFI_ENUM_VALID(batch->filter, NF_FILTER_POINT))
        return nfi_device_refuse(device, NF_ERR_ARGUMENT,
                                 "a batch of sprites has an unknown blend or filter");
    return true;
}

void nf_device_draw_sprites(nf_device *device, const nf_sprite_batch *batch) {
    if (!device) return;
    bool visible = nfi_device_prepare_view(device) && !nfi_device_draws_shadow_map(device);
    if (!check_batch(device, batch)) return;
    nfi_backend_texture *texture = NULL;
    if (NF_HANDLE_SET(batch->texture)) {
        texture = nfi_device_find_sampled(device, batch->texture);
        if (!texture) return;
    }
    if (!visible || !batch->count) return;

    // Back ends get only quads that are finite and not empty: the runs between any others.
    nf_sprite_batch run = *batch;
    if (run.filter == NF_FILTER_TRILINEAR) run.filter = NF_FILTER_BILINEAR;
    for (size_t first = 0; first < batch->count; first += (size_t)run.count + 1) {
        run.quads = batch->quads + first;
        for (run.count = 0; first + run.count < batch->count && shows(&run.quads[run.count]);) run.count++;
        if (run.count) draw_run(device, &run, texture);
    }
    device->stats.batches++;
}
