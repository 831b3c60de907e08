#include "scene/list/render_list.h"

#include "core/error.h"
#include "math/box.h"
#include "math/color.h"
#include "scene/graph/lights.h"
#include "scene/graph/scene_data.h"

#include <stdlib.h>

// An opaque draw's key, from the top: its layer, its distance to within half an octave, its state, and
// its exact distance. So draws go near to far, and those of like distance share their state.
enum { LAYER_SHIFT = 62, BAND_SHIFT = 52, STATE_SHIFT = 32, STATE_MASK = (1 << 20) - 1, BAND_DROPS = 22 };

// What is blended casts a shadow only where it is at least this opaque.
#define SHADOW_CUTOFF 0.6f

void nfi_list_begin(nfi_render_list *list) {
    nfi_arena_reset(&list->arena);
    list->draws.count = list->order.count = list->outlined.count = list->sent = 0;
}

static void fail_memory(nfi_pass *pass) {
    if (!pass->failed) nfi_fail_memory(pass->err);
    pass->failed = true;
}

void *nfi_list_take(nf_scene *scene, nfi_pass *pass, size_t count, size_t item_size) {
    void *memory = nfi_arena_take(&scene->list->arena, count, item_size);
    if (!memory) fail_memory(pass);
    return memory;
}

bool nfi_list_admits(nfi_pass *pass, nf_box box, uint32_t entities) {
    pass->stats.in_frustum += entities;
    if (pass->failed || nfi_pass_hides(pass, box)) return false;
    pass->stats.drawn += entities;
    return true;
}

static uint64_t key_of(const nfi_pass *pass, nf_box bounds, nfi_draw_layer layer, uint32_t state) {
    uint64_t key = (uint64_t)layer << LAYER_SHIFT;
    if (layer == NFI_LAYER_DECAL) return key; // The newest lies on top.
    if (layer == NFI_LAYER_TRANSPARENT)
        return key | (UINT32_MAX - nfi_sort_key(nf_vec3_distance(nf_box_center(bounds), pass->camera.eye)));
    uint64_t distance = nfi_sort_key(nfi_box_distance(bounds, pass->camera.eye));
    return key | distance >> BAND_DROPS << BAND_SHIFT | (uint64_t)(state & STATE_MASK) << STATE_SHIFT |
           distance;
}

// Strips a material to what decides its depth. False if it casts no shadow.
static bool keep_depth_only(nf_material *material, nf_shader_info shader, const nfi_pass *pass) {
    bool blended = material->blend != NF_BLEND_NONE;
    if (material->wireframe || material->blend == NF_BLEND_ADD || material->blend == NF_BLEND_MULTIPLY ||
        (blended && nf_color_or(material->diffuse, NFI_WHITE).a < SHADOW_CUTOFF))
        return false;
    nf_material bare = {.shading = NF_SHADING_UNLIT,
                        .cull = material->cull,
                        .no_fog = true,
                        .depth_bias = pass->depth_bias,
                        .slope_bias = pass->slope_bias};
    bare.alpha_cutoff = blended ? SHADOW_CUTOFF : material->alpha_cutoff;
    bool shapes = shader.moves_vertices || shader.discards;
    if (shapes || bare.alpha_cutoff > 0) {
        bare.diffuse = material->diffuse;
        bare.vertex_color = material->vertex_color;
        bare.stages[0] = material->stages[0];
        bare.shader = material->shader;
    }
    if (NF_HANDLE_SET(bare.shader)) bare.stages[1] = material->stages[1];
    *material = bare;
    return true;
}

static nfi_draw_layer layer_of(const nf_material *material, nf_shader_info shader) {
    if (material->blend != NF_BLEND_NONE || material->no_depth_write) return NFI_LAYER_TRANSPARENT;
    return material->alpha_cutoff > 0 || shader.discards ? NFI_LAYER_CUT_OUT : NFI_LAYER_OPAQUE;
}

// Room for the next draw, which `commit` then keeps.
static nfi_list_draw *next_draw(nfi_render_list *list, nfi_pass *pass) {
    if (!NFI_ARRAY_RESERVE(&list->draws, list->draws.count + 1) ||
        !NFI_ARRAY_RESERVE(&list->order, list->draws.count + 1))
        fail_memory(pass);
    return pass->failed ? NULL : &list->draws.items[list->draws.count];
}

static const nfi_light_set *lights_of(nf_scene *scene, nfi_pass *pass, nfi_list_object *object) {
    if (object->lights) return object->lights;
    nfi_light_set *lights = nfi_list_take(scene, pass, 1, sizeof *lights);
    if (lights) *lights = nfi_lights_choose(scene, object->bounds, pass->shadow_light);
    return object->lights = lights;
}

bool nfi_list_is_crowded(nf_scene *scene, nfi_pass *pass, nfi_list_object *object) {
    const nfi_light_set *lights = pass->depth_only ? NULL : lights_of(scene, pass, object);
    return lights && lights->crowded;
}

// The draw takes its place in the order from `object`, and its lights from `lit_as`.
static void commit(nf_scene *scene, nfi_pass *pass, const nfi_list_object *object, nfi_list_object *lit_as,
                   bool is_decal, uint32_t state) {
    nfi_render_list *list = scene->list;
    nfi_list_draw *draw = &list->draws.items[list->draws.count];
    nf_material *material = &draw->part.material;
    nf_shader_info shader = {0};
    if (NF_HANDLE_SET(material->shader)) shader = nf_shader_get_info(scene->device, material->shader);
    if (pass->depth_only && !keep_depth_only(material, shader, pass)) return;
    pass->uses_shaders |= NF_HANDLE_SET(material->shader);
    material->wireframe |= pass->wireframe;
    if (pass->vertex_lighting && material->shading == NF_SHADING_PIXEL) material->shading = NF_SHADING_VERTEX;
    draw->lights = material->shading == NF_SHADING_UNLIT ? NULL : lights_of(scene, pass, lit_as);
    uint64_t key =
        key_of(pass, object->bounds, is_decal ? NFI_LAYER_DECAL : layer_of(material, shader), state);
    list->order.items[list->order.count++] =
        (nfi_sort_item){key, object->serial, (uint32_t)list->draws.count++};
}

void nfi_list_add_model(nf_scene *scene, nfi_pass *pass, nfi_list_object *object, nfi_scene_asset *asset,
                        const nf_model_draw_desc *desc) {
    nfi_list_draw *draw;
    uint32_t count = nf_model_part_count(asset->model);
    bool by_part = count > 1 && nfi_list_is_crowded(scene, pass, object);
    if (by_part && !nfi_asset_measure_parts(asset)) fail_memory(pass);
    for (uint32_t i = 0; i < count && (draw = next_draw(scene->list, pass)); i++) {
        pass->failed = !nf_model_get_part(scene->device, asset->model, desc, i, &draw->part, pass->err);
        if (pass->failed) return;
        // A skin's parts may be anywhere within the whole.
        bool alone = by_part && !draw->part.draw.bones;
        nfi_list_object part = {0};
        if (alone) part.bounds = nf_box_transform(asset->part_bounds[i], draw->part.world);
        // A model's parts share one state, so they keep their order, on which flush details depend.
        if (draw->part.draw.count)
            commit(scene, pass, object, alone ? &part : object, false, STATE_MASK - asset->serial);
    }
}

void nfi_list_add_batches(nf_scene *scene, nfi_pass *pass, nfi_list_object *object,
                          const nfi_batch_set *set) {
    if (pass->outlines && !NFI_ARRAY_PUSH(&scene->list->outlined, object->bounds)) fail_memory(pass);
    nfi_list_draw *draw;
    for (uint32_t i = 0; i < set->count && (draw = next_draw(scene->list, pass)); i++) {
        const nfi_batch *batch = &set->batches[i];
        if (pass->depth_only && !batch->casts_shadow) continue;
        draw->part.draw = (nf_draw_desc){.vertex_buffer = set->vertices,
                                         .vertices = NULL,
                                         .index_buffer = set->indices,
                                         .first = batch->first,
                                         .count = batch->count};
        draw->part.material = batch->material;
        commit(scene, pass, object, object, false, batch->material.stages[0].texture.index);
    }
}

void nfi_list_add_triangles(nf_scene *scene, nfi_pass *pass, nfi_list_object *object, nfi_draw_layer layer,
                            const nf_material *material, const nf_vertex *vertices, uint32_t count) {
    nfi_list_draw *draw = count ? next_draw(scene->list, pass) : NULL;
    if (!draw) return;
    draw->part.draw = (nf_draw_desc){.vertices = vertices, .count = count};
    draw->part.material = *material;
    commit(scene, pass, object, object, layer == NFI_LAYER_DECAL, 0);
}

void nfi_list_sort(nf_scene *scene, nfi_pass *pass) {
    nfi_render_list *list = scene->list;
    nfi_sort_item *spare = nfi_list_take(scene, pass, list->order.count, sizeof *spare);
    if (spare) nfi_sort_items(list->order.items, spare, list->order.count);
}

static bool same_lights(const nfi_light_set *a, const nfi_light_set *b) {
    if (a->count != b->count) return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (a->lights[i] != b->lights[i]) return false;
    return true;
}

static void set_lights(const nf_scene *scene, const nfi_pass *pass, const nfi_light_set *set) {
    nf_lighting lighting = nfi_lights_resolve(scene, set);
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->lights[i] != pass->shadow_light) continue;
        lighting.shadow = *pass->shadow;
        lighting.shadow.light = i;
    }
    nf_device_set_lighting(scene->device, &lighting);
}

void nfi_list_send(nf_scene *scene, nfi_pass *pass, nfi_draw_layer last) {
    nfi_render_list *list = scene->list;
    const nfi_light_set *lights = NULL;
    for (; !pass->failed && list->sent < list->order.count; list->sent++) {
        nfi_sort_item item = list->order.items[list->sent];
        if (item.key >> LAYER_SHIFT > last) return;
        nfi_list_draw *draw = &list->draws.items[item.index];
        if (draw->lights && (!lights || !same_lights(lights, draw->lights)))
            set_lights(scene, pass, lights = draw->lights);
        draw->part.draw.material = &draw->part.material;
        if (draw->part.draw.world) draw->part.draw.world = &draw->part.world;
        nf_device_draw(scene->device, &draw->part.draw);
        pass->stats.batches++;
    }
}

void nfi_list_free(nfi_render_list *list) {
    nfi_arena_free(&list->arena);
    free(list->draws.items);
    free(list->order.items);
    free(list->outlined.items);
}
