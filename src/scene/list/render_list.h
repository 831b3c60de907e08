// The draws of one pass: gathered in any order, sorted, then sent to the device.
#ifndef NFI_SCENE_LIST_RENDER_LIST_H
#define NFI_SCENE_LIST_RENDER_LIST_H

#include "core/arena.h"
#include "scene/batch/batch.h"
#include "scene/graph/lights.h"
#include "scene/list/pass.h"
#include "scene/list/sort.h"

// In the order of drawing. The software back end shades a pixel once only for what comes before the
// first cut-out, so the sky is drawn just after the opaque layer.
typedef enum { NFI_LAYER_OPAQUE, NFI_LAYER_CUT_OUT, NFI_LAYER_DECAL, NFI_LAYER_TRANSPARENT } nfi_draw_layer;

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

typedef struct nfi_render_list {
    nfi_arena arena;
    NFI_ARRAY(nfi_list_draw) draws;
    NFI_ARRAY(nfi_sort_item) order;
    NFI_ARRAY(nf_box) outlined;
    size_t sent; // Of `order`.
    nfi_occlusion occlusion;
} nfi_render_list;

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
