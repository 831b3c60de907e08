#include "canvas/canvas.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

nf_canvas *nf_canvas_create(nf_device *device, nf_log log, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "a canvas needs a device"), NULL;
    nf_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) return nfi_fail_memory(err), NULL;
    canvas->device = canvas->glyphs.device = device;
    canvas->glyphs.fonts.log = log;
    canvas->view_scale = canvas->scale = 1;
    return canvas;
}

void nf_canvas_destroy(nf_canvas *canvas) {
    if (!canvas) return;
    nfi_glyphs_free(&canvas->glyphs);
    nfi_snapshots_free(&canvas->snapshots);
    free(canvas->runs.items);
    free(canvas->quads.items);
    free(canvas->batch_quads.items);
    free(canvas->vertices.items);
    free(canvas->batch_vertices.items);
    free(canvas->ring.items);
    free(canvas->items.items);
    free(canvas->lines.items);
    free(canvas->printed.items);
    free(canvas);
}

// The pixels of `rect` that lie inside `limit`.
static nf_region region_within(const nf_canvas *canvas, nf_rect rect, nf_region limit) {
    nf_vec2 low = nfi_canvas_to_pixel(canvas, (nf_vec2){rect.x, rect.y});
    nf_vec2 high = nfi_canvas_to_pixel(canvas, (nf_vec2){rect.x + rect.width, rect.y + rect.height});
    float right = (float)limit.x + (float)limit.width, bottom = (float)limit.y + (float)limit.height;
    float x = nf_clamp(nfi_canvas_snap(low.x), (float)limit.x, right);
    float y = nf_clamp(nfi_canvas_snap(low.y), (float)limit.y, bottom);
    return (nf_region){(int32_t)x, (int32_t)y, (uint32_t)(nf_clamp(nfi_canvas_snap(high.x), x, right) - x),
                       (uint32_t)(nf_clamp(nfi_canvas_snap(high.y), y, bottom) - y)};
}

static void fit_view(nf_canvas *canvas, const nf_canvas_view *view) {
    nf_vec2 target = {(float)canvas->target_size.width, (float)canvas->target_size.height};
    nf_vec2 size = view->size.x > 0 && view->size.y > 0 ? view->size : target;
    float scale = nf_min(target.x / size.x, target.y / size.y);
    if (view->fit == NF_FIT_WHOLE && scale >= 1) scale = floorf(scale);
    canvas->view_scale = scale;
    canvas->view_origin = (nf_vec2){nfi_canvas_snap((target.x - size.x * scale) / 2),
                                    nfi_canvas_snap((target.y - size.y * scale) / 2)};
    nf_canvas_set_transform(canvas, (nf_vec2){0}, 1);
    canvas->visible = (nf_region){0, 0, canvas->target_size.width, canvas->target_size.height};
    if (view->fit != NF_FIT_EXPAND)
        canvas->visible = region_within(canvas, (nf_rect){0, 0, size.x, size.y}, canvas->visible);
}

static void forget_draws(nf_canvas *canvas) {
    canvas->runs.count = canvas->quads.count = canvas->vertices.count = 0;
    nfi_snapshots_clear(&canvas->snapshots);
}

void nf_canvas_begin(nf_canvas *canvas, const nf_canvas_view *view) {
    if (!canvas) return;
    static const nf_canvas_view plain;
    if (!view) view = &plain;
    if (view->clear || NF_HANDLE_SET(view->target))
        nf_device_begin_pass(canvas->device, &(nf_pass_desc){.target = view->target,
                                                             .clear_color = view->clear_color,
                                                             .keep_color = !view->clear});
    canvas->target_size = nf_device_size(canvas->device);
    fit_view(canvas, view);
    canvas->clip = canvas->visible;
    canvas->layer = 0;
    canvas->opacity = 1;
    canvas->blend = NF_BLEND_ALPHA;
    nf_canvas_set_shader(canvas, (nf_shader){0});
    forget_draws(canvas);
    canvas->out_of_memory = canvas->glyphs.fonts.out_of_memory = false;
    nfi_glyphs_trim(&canvas->glyphs);
}

nf_vec2 nf_canvas_from_pixel(const nf_canvas *canvas, nf_vec2 pixel) {
    if (!canvas) return pixel;
    return nf_vec2_scale(nf_vec2_sub(pixel, canvas->origin), 1 / canvas->scale);
}

nf_rect nf_canvas_bounds(const nf_canvas *canvas) {
    if (!canvas) return (nf_rect){0};
    nf_region visible = canvas->visible;
    nf_vec2 low = nf_canvas_from_pixel(canvas, (nf_vec2){(float)visible.x, (float)visible.y});
    return (nf_rect){low.x, low.y, (float)visible.width / canvas->scale,
                     (float)visible.height / canvas->scale};
}

float nf_canvas_scale(const nf_canvas *canvas) { return canvas ? canvas->scale : 1; }
void nf_canvas_set_layer(nf_canvas *canvas, int32_t layer) {
    if (!canvas) return;
    canvas->layer = layer;
}
void nf_canvas_set_opacity(nf_canvas *canvas, float opacity) {
    if (!canvas) return;
    canvas->opacity = nf_clamp(opacity, 0, 1);
}
void nf_canvas_set_blend(nf_canvas *canvas, nf_blend blend) {
    if (!canvas) return;
    canvas->blend = blend;
}

void nf_canvas_set_shader(nf_canvas *canvas, nf_shader shader) {
    if (!canvas) return;
    canvas->shader = shader;
    canvas->shader_moves_vertices = nf_shader_get_info(canvas->device, shader).moves_vertices;
}

void nf_canvas_set_clip(nf_canvas *canvas, const nf_rect *clip) {
    if (!canvas) return;
    canvas->clip = clip ? region_within(canvas, *clip, canvas->visible) : canvas->visible;
}

void nf_canvas_set_transform(nf_canvas *canvas, nf_vec2 offset, float zoom) {
    if (!canvas) return;
    canvas->origin = nf_vec2_add(canvas->view_origin, nf_vec2_scale(offset, canvas->view_scale));
    canvas->scale = canvas->view_scale * (zoom > 0 ? zoom : NF_ALMOST_ZERO); // Bounds divide by it.
    canvas->vanished = !(zoom > 0);
}

nf_rgba nfi_canvas_paint(const nf_canvas *canvas, nf_color color) {
    color.a *= canvas->opacity;
    if (canvas->blend == NF_BLEND_PREMULTIPLIED)
        color = (nf_color){color.r * color.a, color.g * color.a, color.b * color.a, color.a};
    return nf_rgba_from_color(color);
}

bool nfi_canvas_shows(const nf_canvas *canvas, nf_vec2 low, nf_vec2 high) {
    nf_region clip = canvas->clip;
    if (canvas->vanished || !clip.width || !clip.height) return false;
    if (canvas->shader_moves_vertices) return isfinite(low.x + low.y + high.x + high.y);
    return high.x > (float)clip.x && high.y > (float)clip.y && low.x < (float)clip.x + (float)clip.width &&
           low.y < (float)clip.y + (float)clip.height;
}

static bool same_state(const nfi_canvas_state *a, const nfi_canvas_state *b) {
    return a->texture.index == b->texture.index && a->texture.generation == b->texture.generation &&
           a->blend == b->blend && a->filter == b->filter && a->triangles == b->triangles &&
           memcmp(&a->clip, &b->clip, sizeof a->clip) == 0 && a->snapshot == b->snapshot;
}

// Adds `count` items, which start at `first`, to the last run or to a new one.
static bool extend_run(nf_canvas *canvas, nfi_canvas_state state, size_t first, uint32_t count) {
    state.clip = canvas->clip;
    if (NF_HANDLE_SET(canvas->shader)) {
        state.snapshot = nfi_snapshots_take(&canvas->snapshots, canvas->device, canvas->shader);
        if (!state.snapshot) return false;
    }
    nfi_canvas_run *last = canvas->runs.count ? &canvas->runs.items[canvas->runs.count - 1] : NULL;
    if (last && last->layer == canvas->layer && same_state(&last->state, &state)) {
        last->count += count;
        return true;
    }
    nfi_canvas_run run = {state, canvas->layer, (uint32_t)canvas->runs.count, (uint32_t)first, count};
    return NFI_ARRAY_PUSH(&canvas->runs, run);
}

void nfi_canvas_add_quad(nf_canvas *canvas, nf_texture texture, nf_filter filter, nf_sprite_quad quad) {
    if (!nfi_canvas_shows(canvas, (nf_vec2){quad.x, quad.y},
                          (nf_vec2){quad.x + quad.width, quad.y + quad.height}))
        return;
    nfi_canvas_state state = {.texture = texture, .blend = canvas->blend, .filter = filter};
    if (NFI_ARRAY_RESERVE(&canvas->quads, canvas->quads.count + 1) &&
        extend_run(canvas, state, canvas->quads.count, 1))
        canvas->quads.items[canvas->quads.count++] = quad;
    else
        canvas->out_of_memory = true;
}

void nfi_canvas_add_triangle(nf_canvas *canvas, nf_texture texture, nf_filter filter, const nf_vertex *a,
                             const nf_vertex *b, const nf_vertex *c) {
    nfi_canvas_state state = {
        .texture = texture, .blend = canvas->blend, .filter = filter, .triangles = true};
    if (!NFI_ARRAY_RESERVE(&canvas->vertices, canvas->vertices.count + 3) ||
        !extend_run(canvas, state, canvas->vertices.count, 3)) {
        canvas->out_of_memory = true;
        return;
    }
    canvas->vertices.items[canvas->vertices.count++] = *a;
    canvas->vertices.items[canvas->vertices.count++] = *b;
    canvas->vertices.items[canvas->vertices.count++] = *c;
}

static int compare_runs(const void *left, const void *right) {
    const nfi_canvas_run *a = left, *b = right;
    if (a->layer != b->layer) return a->layer < b->layer ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void sort_runs(nf_canvas *canvas) {
    for (size_t i = 1; i < canvas->runs.count; i++) {
        if (canvas->runs.items[i].layer >= canvas->runs.items[i - 1].layer) continue;
        qsort(canvas->runs.items, canvas->runs.count, sizeof *canvas->runs.items, compare_runs);
        return;
    }
}

// The runs' items in one piece, copied to `scratch` if there are several.
static const void *gather(const nfi_canvas_run *runs, size_t run_count, const void *items, size_t item_size,
                          void *scratch, uint32_t *total) {
    *total = run_count == 1 ? runs->count : 0;
    if (run_count == 1) return (const char *)items + runs->first * item_size;
    for (size_t i = 0; i < run_count; i++) {
        memcpy((char *)scratch + *total * item_size, (const char *)items + runs[i].first * item_size,
               runs[i].count * item_size);
        *total += runs[i].count;
    }
    return scratch;
}

static void draw_batch(nf_canvas *canvas, const nfi_canvas_run *runs, size_t run_count, nf_shader shader) {
    const nfi_canvas_state *state = &runs->state;
    nf_device_set_scissor(canvas->device, &state->clip);
    if (!state->triangles) {
        nf_sprite_batch batch = {
            .texture = state->texture, .blend = state->blend, .filter = state->filter, .shader = shader};
        batch.quads = gather(runs, run_count, canvas->quads.items, sizeof(nf_sprite_quad),
                             canvas->batch_quads.items, &batch.count);
        nf_device_draw_sprites(canvas->device, &batch);
        return;
    }
    nf_material material = {.shading = NF_SHADING_UNLIT,
                            .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                            .stages = {{.texture = state->texture,
                                        .filter = state->filter,
                                        .wrap_u = NF_WRAP_CLAMP,
                                        .wrap_v = NF_WRAP_CLAMP}},
                            .blend = state->blend,
                            .cull = NF_CULL_NONE,
                            .depth_test = NF_DEPTH_ALWAYS,
                            .no_depth_write = true,
                            .shader = shader};
    nf_draw_desc draw = {.material = &material, .screen_space = true};
    draw.vertices = gather(runs, run_count, canvas->vertices.items, sizeof(nf_vertex),
                           canvas->batch_vertices.items, &draw.count);
    nf_device_draw(canvas->device, &draw);
}

static void draw_bars(const nf_canvas *canvas) {
    float width = (float)canvas->target_size.width, height = (float)canvas->target_size.height;
    float left = (float)canvas->visible.x, right = left + (float)canvas->visible.width;
    float top = (float)canvas->visible.y, bottom = top + (float)canvas->visible.height;
    const nf_rect sides[] = {{0, 0, width, top},
                             {0, bottom, width, height - bottom},
                             {0, 0, left, height},
                             {right, 0, width - right, height}};
    nf_sprite_quad bars[NF_COUNT(sides)];
    uint32_t count = 0;
    for (const nf_rect *side = sides; side < sides + NF_COUNT(sides); side++)
        if (side->width > 0 && side->height > 0)
            bars[count++] = (nf_sprite_quad){.x = side->x,
                                             .y = side->y,
                                             .width = side->width,
                                             .height = side->height,
                                             .color = {.a = 255}};
    if (count) nf_device_draw_sprites(canvas->device, &(nf_sprite_batch){.quads = bars, .count = count});
}

bool nf_canvas_end(nf_canvas *canvas, nf_error *err) {
    if (!canvas) return nf_fail(err, NF_ERR_ARGUMENT, "there is no canvas");
    bool uploaded = nfi_glyphs_upload(&canvas->glyphs, err);
    sort_runs(canvas);
    bool can_join = NFI_ARRAY_RESERVE(&canvas->batch_quads, canvas->quads.count) &&
                    NFI_ARRAY_RESERVE(&canvas->batch_vertices, canvas->vertices.count);
    nf_device_set_viewport(canvas->device, NULL);
    const nfi_canvas_run *runs = canvas->runs.items;
    for (size_t first = 0, end = 0; first < canvas->runs.count; first = end) {
        end++;
        while (can_join && end < canvas->runs.count && same_state(&runs[first].state, &runs[end].state))
            end++;
        uint32_t snapshot = runs[first].state.snapshot;
        nf_shader shader = nfi_snapshots_exchange(&canvas->snapshots, canvas->device, snapshot);
        draw_batch(canvas, runs + first, end - first, shader);
        nfi_snapshots_exchange(&canvas->snapshots, canvas->device, snapshot);
    }
    forget_draws(canvas);
    nf_device_set_scissor(canvas->device, NULL);
    draw_bars(canvas);
    if (canvas->out_of_memory || canvas->glyphs.fonts.out_of_memory || !can_join) return nfi_fail_memory(err);
    return uploaded;
}
