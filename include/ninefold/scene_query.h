// Asking a scene: what is solid, what is under the mouse, what lies near, and who set off a trigger.
#ifndef NINEFOLD_SCENE_QUERY_H
#define NINEFOLD_SCENE_QUERY_H

#include <ninefold/collide.h>
#include <ninefold/scene.h>

typedef struct {
    nf_hit hit;
    nf_node node; // Zero if the grid was hit: then `hit.part` is the cell's row * columns + column.
} nf_scene_hit;

typedef struct {
    nf_node trigger, visitor; // Either may have been removed since.
    bool entered;             // False: it left.
} nf_trigger_event;

// The grid and the solid nodes, for a mover or a line of sight. Borrows the scene.
NF_API nf_world nf_scene_world(const nf_scene *scene);
// The first solid in the sweep's way, but for the node `ignored`, which may be zero.
NF_API nf_scene_hit nf_scene_sweep(const nf_scene *scene, nf_sweep sweep, nf_node ignored);
// The nearest shown model, billboard or cell on a ray, solid or not, with models as they are posed.
// nf_camera_ray gives the mouse's. `max_distance` is in world units and may be INFINITY.
NF_API nf_scene_hit nf_scene_pick(nf_scene *scene, nf_ray ray, float max_distance, nf_node ignored);

// The shown models, billboards and triggers whose bounds a shape touches. Each returns how many there
// are, and stores up to `capacity` of them, in no set order.
NF_API size_t nf_scene_find_in_box(const nf_scene *scene, nf_box box, nf_node *nodes, size_t capacity);
NF_API size_t nf_scene_find_in_sphere(const nf_scene *scene, nf_vec3 center, float radius, nf_node *nodes,
                                      size_t capacity);

// Takes the next event that the last nf_scene_advance found. False when there are no more. A trigger's
// volume is the box along the world's axes round its own.
NF_API bool nf_scene_next_trigger(nf_scene *scene, nf_trigger_event *event);

#endif
