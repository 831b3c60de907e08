// The draws of one pass: gathered in any order, sorted, then sent to the device.
#ifndef NFI_SCENE_LIST_RENDER_LIST_H
#define NFI_SCENE_LIST_RENDER_LIST_H

#include "core/arena.h"
#include "scene/batch/batch.h"
#include "scene/list/occlusion.h"

#include <ninefold/scene.h>

typedef struct nfi_scene_node nfi_scene_node;

// In the order of drawing. The software back end shades a pixel once only for what comes before the
// first cut-out, so the sky is drawn just after the opaque layer.
typedef enum { NFI_LAYER_OPAQUE, NFI_LAYER_CUT_OUT, NFI_LAYER_DECAL, NFI_LAYER_TRANSPARENT } nfi_draw_layer;

typedef struct {
    const nfi_scene_node *lights[NF_MAX_LIGHTS];
    uint32_t count;
    bool crowded; // More lights reach the box than these.
} nfi_light_set;

// What the draws of one entity, cluster or chunk share.
typedef struct {
    nf_box bounds;
    uint64_t serial;
    const nfi_light_set *lights; // Chosen on first need.
} nfi_list_object;

typedef struct {
    nf_model_part part;
    const nfi_light_set *lights;
} nfi_list_draw;

typedef struct {
    uint64_t key, tie;
    uint32_t index;
} nfi_sort_item;

typedef struct {
    nfi_arena arena;
    NFI_ARRAY(nfi_list_draw) draws;
    NFI_ARRAY(nfi_sort_item) order;
    NFI_ARRAY(nf_box) outlined;
    size_t sent; // Of `order`.
    nfi_occlusion occlusion;
} nfi_render_list;

typedef struct nfi_pass {
    nf_camera camera; // With its depth range filled in.
    nf_viewport viewport;
    float aspect;
    nf_mat4 view, projection;
    nf_vec3 right, up, forward;
    nf_frustum frustum;
    bool no_cull, vertex_lighting, wireframe, outlines;
    nfi_occlusion *occlusion; // NULL: nothing hides anything.
    const nfi_scene_node *shadow_light;
    bool depth_only; // For a shadow map, with these biases.
    float depth_bias, slope_bias;
    nf_scene_stats stats;
    bool failed; // Then *err is filled, and nothing more is gathered.
    nf_error *err;
} nfi_pass;

// The context of a walk through a tree that adds to a pass.
typedef struct {
    nf_scene *scene;
    nfi_pass *pass;
} nfi_gathering;

// Stable, by key and then by tie. `spare` has room for as many items.
void nfi_sort_items(nfi_sort_item *items, nfi_sort_item *spare, size_t count);
// A key that rises with a number that is not negative.
uint32_t nfi_sort_key(float number);

void nfi_list_begin(nfi_render_list *list);
// Memory that lasts until the list begins again. NULL, with the pass failed, if there is none.
void *nfi_list_take(nf_scene *scene, nfi_pass *pass, size_t count, size_t item_size);
// Whether `entities` within a box that the frustum touches are to be drawn. It counts them.
bool nfi_list_admits(nfi_pass *pass, nf_box box, uint32_t entities);
// Whether more lights reach the object than one draw takes, so that its parts should each choose their own.
bool nfi_list_is_crowded(nf_scene *scene, nfi_pass *pass, nfi_list_object *object);
void nfi_list_add_model(nf_scene *scene, nfi_pass *pass, nfi_list_object *object, nfi_scene_asset *asset,
                        const nf_model_draw_desc *desc);
void nfi_list_add_batches(nf_scene *scene, nfi_pass *pass, nfi_list_object *object, const nfi_batch_set *set);
// The vertices must last as nfi_list_take's do.
void nfi_list_add_triangles(nf_scene *scene, nfi_pass *pass, nfi_list_object *object, nfi_draw_layer layer,
                            const nf_material *material, const nf_vertex *vertices, uint32_t count);
void nfi_list_sort(nf_scene *scene, nfi_pass *pass);
// Sends what has not been sent yet, up to and including that layer.
void nfi_list_send(nf_scene *scene, nfi_pass *pass, nfi_draw_layer last);
void nfi_list_free(nfi_render_list *list);

#endif
