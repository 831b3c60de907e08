// Turns drawing calls into draws and jobs, with every choice that the kernels need made once.
#include "software.h"

#include "core/assert.h"
#include "record_shading.h"
#include "render/software/frame/shading.h"

static bool copy_view(sw_recording *recording, const nfi_backend_view *view) {
    if (!recording->view || recording->view->revision != view->revision)
        recording->view = nfi_arena_copy(&recording->copies, view, 1, sizeof *view);
    return recording->view;
}

// The draw counts only once its jobs have been added.
static sw_draw *begin_draw(sw_renderer *sw, const nfi_backend_view *view) {
    sw_recording *recording = &sw->recording;
    if (!sw->frame.target || !copy_view(recording, view) ||
        !NFI_ARRAY_RESERVE(&recording->draws, recording->draws.count + 1))
        return NULL;
    sw_draw *draw = &recording->draws.items[recording->draws.count];
    nf_region clip = view->clip;
    NFI_ASSERT(clip.x >= 0 && clip.width > 0 &&
               (uint32_t)clip.x + clip.width <= sw->frame.target->base.size.width);
    NFI_ASSERT(clip.y >= 0 && clip.height > 0 &&
               (uint32_t)clip.y + clip.height <= sw->frame.target->base.size.height);
    *draw = (sw_draw){.view = recording->view,
                      .clip = {clip.x, clip.y, clip.x + (int32_t)clip.width, clip.y + (int32_t)clip.height},
                      .depth_epoch = recording->depth_epoch,
                      .in_floats = nfi_is_half_float(sw->frame.target->base.format)};
    return draw;
}

// Splits evenly, so that no job is left with a few primitives and a whole job's overhead. Instances that are
// small enough share jobs.
static bool add_jobs(sw_recording *recording, uint32_t first, uint32_t count, uint32_t most,
                     uint32_t multiple, uint32_t instances) {
    NFI_ASSERT(count > 0 && count % multiple == 0);
    uint32_t parts = (count - 1) / most + 1, each = ((count / multiple - 1) / parts + 1) * multiple;
    NFI_ASSERT(each <= most); // A worker's scratch memory holds no more.
    uint32_t together = parts == 1 ? most / count : 1;
    size_t total = recording->jobs.count + (size_t)parts * ((instances - 1) / together + 1);
    if (total > UINT32_MAX || !NFI_ARRAY_RESERVE(&recording->jobs, total)) return false;
    for (size_t instance = 0; instance < instances; instance += together)
        for (uint32_t left = count; left;) {
            uint32_t some = left < each ? left : each, instances_left = instances - (uint32_t)instance;
            recording->jobs.items[recording->jobs.count++] =
                (sw_job){.draw = (uint32_t)recording->draws.count,
                         .first = first + (count - left),
                         .count = some,
                         .first_instance = (uint32_t)instance,
                         .instance_count = instances_left < together ? instances_left : together};
            left -= some;
        }
    recording->draws.count++;
    return true;
}

static bool set_sampler(sw_renderer *sw, sw_draw *draw, uint32_t index, nfi_backend_texture *from,
                        const nf_stage *stage) {
    sw_texture *texture = (sw_texture *)from;
    NFI_ASSERT(texture != sw->frame.target); // Tiles would read what others are writing.
    texture->last_use = sw->recording.number;
    bool lacks_mipmaps = stage->filter == NF_FILTER_TRILINEAR && texture->level_count == 1;
    draw->samplers[index] = (sw_sampler){.texture = texture,
                                         .filter = lacks_mipmaps ? NF_FILTER_BILINEAR : stage->filter,
                                         .wrap_u = stage->wrap_u,
                                         .wrap_v = stage->wrap_v};
    if (texture->floats) draw->in_floats = true;
    return stage->filter == NF_FILTER_POINT || nfi_sw_texture_prepare_filtering(texture);
}

static bool set_geometry(sw_recording *recording, sw_draw *draw, const nfi_backend_draw *call) {
    sw_vertices *buffer = (sw_vertices *)call->vertex_buffer;
    sw_indices *indices = (sw_indices *)call->index_buffer;
    draw->primitive = call->primitive;
    if (indices) {
        indices->last_use = recording->number;
        draw->indices = indices->indices;
    }
    if (!buffer) {
        draw->vertices = nfi_arena_copy(&recording->copies, call->vertices + call->first, call->count,
                                        sizeof *call->vertices);
        return draw->vertices;
    }
    buffer->last_use = recording->number;
    draw->vertices = buffer->vertices;
    if (!call->bones) return true;
    NFI_ASSERT(buffer->skin && call->bone_count > 0);
    draw->skin = buffer->skin;
    draw->bones = nfi_arena_copy(&recording->copies, call->bones, call->bone_count, sizeof *call->bones);
    return draw->bones;
}

// The viewport goes into the matrix, which saves a step at each vertex.
static void set_transforms(sw_draw *draw, const nfi_backend_draw *call) {
    nf_viewport port = call->view->viewport;
    draw->screen_space = call->screen_space && !call->shading;
    draw->world_view = call->world_view;
    draw->normal_transform = call->normal_transform;
    draw->depth_scale = port.max_depth - port.min_depth;
    draw->depth_offset = port.min_depth + call->material.depth_bias;
    if (draw->screen_space) {
        draw->to_screen = nf_mat4_translation((nf_vec3){(float)port.x, (float)port.y, 0});
        return;
    }
    double half_width = port.width / 2.0, half_height = port.height / 2.0;
    draw->to_screen = call->shading ? nf_mat4_identity() : call->world_view_projection;
    for (size_t row = 0; row < 4; row++) {
        float *m = draw->to_screen.m[row];
        m[0] = (float)(m[0] * half_width + m[3] * (port.x + half_width));
        m[1] = (float)(m[1] * -half_height + m[3] * (port.y + half_height));
    }
}

static sw_fog fog_of(const nfi_backend_draw *call) {
    sw_fog fog = {.source = SW_FOG_BY_CELL, .pixel = sw_pack_pixel(nf_rgba_from_color(call->fog_color))};
    if (!nfi_is_plain_perspective(&call->view->projection) || !nfi_is_affine(&call->world_view)) return fog;
    const float(*m)[4] = call->view->projection.m;
    nf_viewport port = call->view->viewport;
    float half_width = (float)port.width / 2, half_height = (float)port.height / 2;
    float across = m[2][3] / (m[0][0] * half_width), down = -m[2][3] / (m[1][1] * half_height);
    fog.source = SW_FOG_BY_W;
    fog.depth_per_w = 1 / m[2][3];
    fog.slope_step = (nf_vec2){across / SW_SUBPIXELS, down / SW_SUBPIXELS};
    fog.slope_start = (nf_vec2){-((float)port.x + half_width) * across - m[2][0] / m[0][0],
                                -((float)port.y + half_height) * down - m[2][1] / m[1][1]};
    return fog;
}

static void set_shading(sw_draw *draw, const nfi_backend_draw *call) {
    const bool colorless = draw->colorless;
    nf_material *material = &draw->material;
    *material = call->material;
    if (colorless) material->shading = NF_SHADING_UNLIT;
    if (material->wireframe || call->primitive != NF_TRIANGLES) material->slope_bias = 0;
    bool lit = material->shading != NF_SHADING_UNLIT, cuts_out = material->alpha_cutoff > 0;
    nf_color gloss = material->specular, plain = material->diffuse;
    draw->vertex_tint = call->vertex_tint;
    draw->tinted = !nfi_is_white(call->vertex_tint);
    draw->stage_count = colorless && !cuts_out ? 0 : call->stage_count;
    draw->deferred = !cuts_out && (colorless || material->blend == NF_BLEND_NONE);
    draw->specular = lit && (gloss.r != 0 || gloss.g != 0 || gloss.b != 0 ||
                             material->vertex_color & NF_VERTEX_COLOR_SPECULAR);
    if (!colorless && !material->no_fog) draw->fog = fog_of(call);
    draw->shadowed = lit && !material->no_shadow && call->view->shadow_map;
    draw->white = !lit && !(material->vertex_color & NF_VERTEX_COLOR_DIFFUSE) && plain.r >= 1 &&
                  plain.g >= 1 && plain.b >= 1 && plain.a >= 1 && draw->stage_count &&
                  material->stages[0].combine == NF_COMBINE_MODULATE;

    if (draw->shadowed || material->shading == NF_SHADING_PIXEL)
        draw->shading_cells = SW_MAX_SHADING_CELLS;
    else if (draw->specular || draw->stage_count > 1)
        draw->shading_cells = SW_CELL_EXTRA + 1;
    else
        draw->shading_cells = colorless && !cuts_out ? SW_CELL_PLACE + 1 : SW_CELL_SURFACE + 1;
    draw->vertex_cells = draw->shading_cells + (draw->fog.source == SW_FOG_BY_CELL);
}

static bool record_fixed_function(sw_renderer *sw, sw_draw *draw, const nfi_backend_draw *call) {
    set_shading(draw, call);
    for (uint32_t i = 0; i < draw->stage_count; i++)
        if (!set_sampler(sw, draw, i, call->textures[i], &call->material.stages[i])) return false;
    if (draw->shadowed) ((sw_texture *)call->view->shadow_map)->last_use = sw->recording.number;
    return true;
}

static void choose_targets(const sw_frame *frame, sw_draw *draw) {
    draw->written_targets = 1;
    if (frame->color_count <= 1) return;
    uint32_t all = (1U << frame->color_count) - 1;
    if (draw->shading) draw->written_targets = (uint8_t)(draw->shading->fragment.code->written_targets & all);
    // What it hides must still be shaded, for the targets that it leaves as they are.
    if (draw->written_targets != all) draw->deferred = false;
}

static bool record_draw(sw_renderer *sw, const nfi_backend_draw *call) {
    sw_recording *recording = &sw->recording;
    sw_draw *draw = begin_draw(sw, call->view);
    if (!draw || !set_geometry(recording, draw, call)) return false;
    set_transforms(draw, call);
    draw->colorless = !sw->frame.color_count;
    if (!(call->shading ? nfi_sw_record_shading(sw, draw, call) : record_fixed_function(sw, draw, call)))
        return false;
    choose_targets(&sw->frame, draw);
    if (recording->smooths && call->material.depth_test != NF_DEPTH_ALWAYS)
        recording->depth_outlives_smoothing = true;
    return add_jobs(recording, call->vertex_buffer ? call->first : 0, call->count, SW_JOB_CORNERS,
                    nfi_corners_of(call->primitive), call->shading ? call->shading->instance_count : 1);
}

void nfi_sw_draw(nfi_renderer *renderer, const nfi_backend_draw *call) {
    sw_renderer *sw = (sw_renderer *)renderer;
    sw->out_of_memory |= !record_draw(sw, call);
}

void nfi_sw_draw_sprites(nfi_renderer *renderer, const nfi_backend_view *view, const nf_sprite_batch *batch,
                         nfi_backend_texture *texture) {
    sw_renderer *sw = (sw_renderer *)renderer;
    NFI_ASSERT(batch->filter != NF_FILTER_TRILINEAR);
    nf_stage stage = {.filter = batch->filter, .wrap_u = NF_WRAP_CLAMP, .wrap_v = NF_WRAP_CLAMP};
    sw_draw *draw = begin_draw(sw, view);
    if (draw) {
        draw->material.blend = batch->blend;
        draw->sprites =
            nfi_arena_copy(&sw->recording.copies, batch->quads, batch->count, sizeof *batch->quads);
    }
    sw->out_of_memory |= !draw || !draw->sprites || (texture && !set_sampler(sw, draw, 0, texture, &stage)) ||
                         !add_jobs(&sw->recording, 0, batch->count, SW_JOB_SPRITES, 1, 1);
}
