// The software back end as the device sees it: resources, passes and the choice of kernels.
#include "software.h"

#include "core/assert.h"
#include "core/error.h"
#include "platform/surface.h"
#include "programs.h"
#include "render/software/jit/jit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Recorded draws point into resources, so they are run before one of those changes.
static void finish_using(nfi_renderer *renderer, uint64_t last_use) {
    sw_renderer *sw = (sw_renderer *)renderer;
    if (last_use == sw->recording.number) nfi_sw_run(sw, true);
}

static void destroy_vertices(nfi_renderer *renderer, nfi_backend_vertices *from) {
    sw_vertices *buffer = (sw_vertices *)from;
    if (!buffer) return;
    finish_using(renderer, buffer->last_use);
    free(buffer->vertices);
    free(buffer->skin);
    free(buffer);
}

static nfi_backend_vertices *create_vertices(nfi_renderer *renderer, const nf_vertex_buffer_desc *desc,
                                             nf_error *err) {
    sw_vertices *buffer = malloc(sizeof *buffer);
    if (buffer)
        *buffer = (sw_vertices){.base = {desc->count},
                                .vertices = calloc(desc->count, sizeof *desc->vertices),
                                .skin = desc->skin ? calloc(desc->count, sizeof *desc->skin) : NULL};
    if (!buffer || !buffer->vertices || (desc->skin && !buffer->skin)) {
        destroy_vertices(renderer, (nfi_backend_vertices *)buffer);
        nfi_fail_memory(err);
        return NULL;
    }
    memcpy(buffer->vertices, desc->vertices, desc->count * sizeof *desc->vertices);
    if (desc->skin) memcpy(buffer->skin, desc->skin, desc->count * sizeof *desc->skin);
    return &buffer->base;
}

static void update_vertices(nfi_renderer *renderer, nfi_backend_vertices *from, uint32_t first,
                            const nf_vertex *vertices, uint32_t count) {
    sw_vertices *buffer = (sw_vertices *)from;
    finish_using(renderer, buffer->last_use);
    NFI_ASSERT(first + count <= from->count);
    memcpy(buffer->vertices + first, vertices, count * sizeof *vertices);
}

static void update_indices(nfi_renderer *renderer, nfi_backend_indices *from, uint32_t first,
                           const uint32_t *indices, uint32_t count) {
    sw_indices *buffer = (sw_indices *)from;
    finish_using(renderer, buffer->last_use);
    NFI_ASSERT(first + count <= from->count);
    memcpy(buffer->indices + first, indices, count * sizeof *indices);
}

static nfi_backend_indices *create_indices(nfi_renderer *renderer, const uint32_t *indices, uint32_t count,
                                           bool dynamic, nf_error *err) {
    (void)dynamic;
    sw_indices *buffer = calloc(1, sizeof *buffer + ((size_t)count + SW_OVERRUN) * sizeof *indices);
    if (!buffer) {
        nfi_fail_memory(err);
        return NULL;
    }
    buffer->base.count = count;
    update_indices(renderer, &buffer->base, 0, indices, count);
    return &buffer->base;
}

static void destroy_indices(nfi_renderer *renderer, nfi_backend_indices *buffer) {
    finish_using(renderer, ((sw_indices *)buffer)->last_use);
    free(buffer);
}

static nfi_backend_texture *create_texture(nfi_renderer *renderer, nf_texture_kind kind,
                                           const nfi_texels *texels, nf_error *err) {
    (void)renderer;
    return (nfi_backend_texture *)nfi_sw_texture_create(kind, texels, err);
}

static void update_texture(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                           const nfi_texels *patch) {
    finish_using(renderer, ((sw_texture *)texture)->last_use);
    nfi_sw_texture_write((sw_texture *)texture, place, patch);
}

static void destroy_texture(nfi_renderer *renderer, nfi_backend_texture *texture) {
    finish_using(renderer, ((sw_texture *)texture)->last_use);
    nfi_sw_texture_destroy((sw_texture *)texture);
}

static nfi_backend_program *create_program(nfi_renderer *renderer, const nfi_program *linked, nf_error *err) {
    return (nfi_backend_program *)nfi_sw_program_create(linked, ((sw_renderer *)renderer)->wants_jit, err);
}

static void destroy_program(nfi_renderer *renderer, nfi_backend_program *program) {
    finish_using(renderer, ((sw_program *)program)->last_use);
    nfi_sw_program_destroy((sw_program *)program);
}

static void begin_pass(nfi_renderer *renderer, const nfi_backend_pass *pass) {
    sw_renderer *sw = (sw_renderer *)renderer;
    sw_frame *frame = &sw->frame;
    NFI_ASSERT(!frame->target && sw->recording.jobs.count == 0); // The last pass has ended.
    for (uint32_t i = 0; i < pass->color_count; i++)
        frame->colors[i] =
            (sw_color_target){.texture = pass->colors[i] ? (sw_texture *)pass->colors[i] : sw->picture,
                              .clear_color = pass->clear_colors[i],
                              .clear_pixel = sw_pack_pixel(nf_rgba_from_color(pass->clear_colors[i]))};
    frame->color_count = pass->color_count;
    frame->depth = (sw_texture *)pass->depth;
    frame->face = pass->face;
    frame->clears = pass->clears;
    sw->out_of_memory |= !nfi_sw_aim_at(sw, pass->color_count ? frame->colors[0].texture : frame->depth);
    sw->recording.depth_epoch = 0;
}

static void clear_depth(nfi_renderer *renderer) { ((sw_renderer *)renderer)->recording.depth_epoch++; }

static void smooth_edges(nfi_renderer *renderer, nf_region area) {
    sw_renderer *sw = (sw_renderer *)renderer;
    if (sw->recording.smooths) nfi_sw_run(sw, true);
    sw->recording.smooths = true;
    sw->recording.smoothed_area = area;
    sw->recording.jobs_before_smoothing = (uint32_t)sw->recording.jobs.count;
}

static void end_pass(nfi_renderer *renderer) {
    sw_renderer *sw = (sw_renderer *)renderer;
    nfi_sw_run(sw, false);
    for (uint32_t i = 0; i < sw->frame.color_count; i++)
        nfi_sw_texture_touch(sw->frame.colors[i].texture, sw->frame.face);
    if (sw->frame.depth) nfi_sw_texture_touch(sw->frame.depth, sw->frame.face);
    sw->frame.target = NULL;
}

static bool is_all_drawn(const sw_renderer *sw, nf_error *err) {
    if (!sw->frame.has_failed) return !sw->out_of_memory || nfi_fail_memory(err);
    if (err) *err = sw->frame.failure;
    return false;
}

static bool present(nfi_renderer *renderer, nf_error *err) {
    sw_renderer *sw = (sw_renderer *)renderer;
    bool is_whole = is_all_drawn(sw, err);
    sw->out_of_memory = false;
    sw->frame.has_failed = false;
    sw->frame.picture_number++;
    if (!is_whole) return false;
    return !sw->window ||
           nfi_surface_show(sw->window, sw->picture->pixels, sw->picture->base.size, sw->threads, err);
}

static bool read_target(nfi_renderer *renderer, nfi_backend_texture *target, nf_rgba *pixels, nf_error *err) {
    const sw_renderer *sw = (sw_renderer *)renderer;
    if (!is_all_drawn(sw, err)) return false;
    nfi_sw_texture_read(target ? (const sw_texture *)target : sw->picture, !target, pixels);
    return true;
}

static bool read_floats(nfi_renderer *renderer, nfi_backend_texture *texture, float *floats, nf_error *err) {
    if (!is_all_drawn((const sw_renderer *)renderer, err)) return false;
    nfi_sw_texture_read_floats((const sw_texture *)texture, floats);
    return true;
}

static bool resize(nfi_renderer *renderer, nf_size size, nf_error *err) {
    sw_renderer *sw = (sw_renderer *)renderer;
    sw_texture *picture = nfi_sw_texture_create(NF_TEXTURE_TARGET, &(nfi_texels){.size = size}, err);
    if (!picture) return false;
    nfi_sw_texture_destroy(sw->picture);
    sw->picture = picture;
    return true;
}

static void close_renderer(nfi_renderer *renderer) {
    sw_renderer *sw = (sw_renderer *)renderer;
    nfi_jobs_destroy(sw->threads);
    nfi_sw_texture_destroy(sw->picture);
    nfi_arena_free(&sw->recording.copies);
    nfi_arena_free(&sw->worker_memory);
    free(sw->recording.draws.items);
    free(sw->recording.jobs.items);
    free(sw->frame.pool.cells);
    free(sw->workspaces.items);
    free(sw->depths.items);
    free(sw->smoothed.items);
    free(sw);
}

static const nfi_renderer_functions FUNCTIONS = {
    .close = close_renderer,
    .resize = resize,
    .create_vertices = create_vertices,
    .update_vertices = update_vertices,
    .destroy_vertices = destroy_vertices,
    .create_indices = create_indices,
    .update_indices = update_indices,
    .destroy_indices = destroy_indices,
    .create_texture = create_texture,
    .update_texture = update_texture,
    .destroy_texture = destroy_texture,
    .create_program = create_program,
    .destroy_program = destroy_program,
    .begin_pass = begin_pass,
    .draw = nfi_sw_draw,
    .draw_sprites = nfi_sw_draw_sprites,
    .clear_depth = clear_depth,
    .smooth_edges = smooth_edges,
    .end_pass = end_pass,
    .present = present,
    .read = read_target,
    .read_floats = read_floats,
};

// NULL if this processor lacks the instruction set.
static const sw_kernels *choose_kernels(nf_isa isa) {
#ifdef __x86_64__
    bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
    if (avx512 && (isa == NF_ISA_BEST || isa == NF_ISA_AVX512)) return &nfi_avx512_kernels;
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (avx2 && (isa == NF_ISA_BEST || isa == NF_ISA_AVX2)) return &nfi_avx2_kernels;
#elif defined(__aarch64__)
    if (isa == NF_ISA_BEST) return &nfi_neon_kernels;
#endif
    return isa == NF_ISA_BEST || isa == NF_ISA_PORTABLE ? &nfi_portable_kernels : NULL;
}

nfi_renderer *nfi_software_open(const nf_device_desc *desc, nf_error *err) {
    const sw_kernels *kernels = choose_kernels(desc->isa);
    if (!kernels) {
        nf_fail(err, NF_ERR_UNSUPPORTED, "this processor has no %s",
                desc->isa == NF_ISA_AVX2 ? "AVX2" : "AVX-512");
        return NULL;
    }
    sw_renderer *sw = malloc(sizeof *sw);
    if (!sw) {
        nfi_fail_memory(err);
        return NULL;
    }
    nf_device_caps caps = {.backend = NF_BACKEND_SOFTWARE,
                           .pixel_lighting = true,
                           .shadow_maps = true,
                           .edge_smoothing = true,
                           .max_texture_side = NF_MAX_IMAGE_SIDE,
                           .max_lights = NF_MAX_LIGHTS,
                           .texture_formats = true,
                           .cube_maps = true,
                           .target_mipmaps = true,
                           .max_targets = NF_MAX_TARGETS};
    *sw = (sw_renderer){.base = {&FUNCTIONS, caps},
                        .kernels = kernels,
                        .wants_jit = nfi_jit_is_wanted(desc),
                        .threads = nfi_jobs_create(desc->threads, err),
                        .window = desc->window,
                        .recording = {.number = 1},
                        .frame = {.picture_number = 1}};
    if (!sw->threads || !resize(&sw->base, desc->size, err)) {
        close_renderer(&sw->base);
        return NULL;
    }
    uint32_t threads = nfi_jobs_thread_count(sw->threads);
    snprintf(sw->base.caps.name, sizeof caps.name, "%s, %u thread%s", kernels->name, threads,
             threads == 1 ? "" : "s");
    return &sw->base;
}
