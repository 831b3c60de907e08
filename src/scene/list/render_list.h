// The draws of one pass: gathered in any order, sorted, then sent to the device.
#ifndef NF_SCENE_RENDER_LIST_H
#define NF_SCENE_RENDER_LIST_H

#include "core/arena.h"
#include "scene/list/batch.h"
#include "scene/list/occlusion.h"

#include <ninefold/scene.h>

typedef struct nf_scene_node nf_scene_node;

// In the order of drawing. The software back end shades a pixel once only for what comes before the
// first cut-out, so the sky is drawn just after the opaque layer.
typedef enum { NF_LAYER_OPAQUE, NF_LAYER_CUT_OUT, NF_LAYER_DECAL, NF_LAYER_TRANSPARENT } nf_draw_layer;

typedef struct {
    const nf_scene_node *lights[NF_MAX_LIGHTS];
    uint32_t count;
    bool crowded; // More lights reach the box than these.
} nf_light_set;

// What the draws of one entity, cluster or chunk share.
typedef struct {
    nf_box bounds;
    uint64_t serial;
    const nf_light_set *lights; // Chosen on first need.
} nf_list_object;

typedef struct {
    nf_model_part part;
    const nf_light_set *lights;
} nf_list_draw;

typedef struct {
    uint64_t key, tie;
    uint32_t index;
} nf_sort_item;

typedef struct {
    nf_arena arena;
    NF_ARRAY(nf_list_draw) draws;
    NF_ARRAY(nf_sort_item) order;
    NF_ARRAY(nf_box) outlined;
    size_t sent; // Of `order`.
    nf_occlusion occlusion;
} nf_render_list;

typedef struct nf_pass {
    nf_camera camera; // With its depth range filled in.
    nf_viewport viewport;
    float aspect;
    nf_mat4 view, projection;
    nf_vec3 right, up, forward;
    nf_frustum frustum;
    bool no_cull, vertex_lighting, wireframe, outlines;
    nf_occlusion *occlusion; // NULL: nothing hides anything.
    const nf_scene_node *shadow_light;
    bool depth_only; // For a shadow map, with these biases.
    float depth_bias, slope_bias;
    nf_scene_stats stats;
    bool failed; // Then *err is filled, and nothing more is gathered.
    nf_error *err;
} nf_pass;

// The context of a walk through a tree that adds to a pass.
typedef struct {
    nf_scene *scene;
    nf_pass *pass;
} nf_gathering;

// Stable, by key and then by tie. `spare` has room for as many items.
void nf_sort_items(nf_sort_item *items, nf_sort_item *spare, size_t count);
// A key that rises with a number that is not negative.
uint32_t nf_sort_key(float number);

void nf_list_begin(nf_render_list *list);
// Memory that lasts until the list begins again. NULL, with the pass failed, if there is none.
void *nf_list_take(nf_scene *scene, nf_pass *pass, size_t count, size_t item_size);
// Whether `entities` within a box that the frustum touches are to be drawn. It counts them.
bool nf_list_admits(nf_pass *pass, nf_box box, uint32_t entities);
// Whether more lights reach the object than one draw takes, so that its parts should each choose their own.
bool nfi_list_is_crowded(nf_scene *scene, nf_pass *pass, nf_list_object *object);
void nf_list_add_model(nf_scene *scene, nf_pass *pass, nf_list_object *object, nf_scene_asset *asset,
                       const nf_model_draw_desc *desc);
void nf_list_add_batches(nf_scene *scene, nf_pass *pass, nf_list_object *object, const nf_batch_set *set);
// The vertices must last as nf_list_take's do.
void nf_list_add_triangles(nf_scene *scene, nf_pass *pass, nf_list_object *object, nf_draw_layer layer,
                           const nf_material *material, const nf_vertex *vertices, uint32_t count);
void nf_list_sort(nf_scene *scene, nf_pass *pass);
// Sends what has not been sent yet, up to and including that layer.
void nf_list_send(nf_scene *scene, nf_pass *pass, nf_draw_layer last);
void nf_list_free(nf_render_list *list);

#endif
