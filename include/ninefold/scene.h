// The scene graph: a world of nodes that is culled, lit, shadowed and drawn with one call.
// scene_effects.h has billboards, particles and decals, scene_grid.h grid maps, scene_query.h picking,
// collision and triggers, and scene_file.h files. One thread uses a scene at a time.
#ifndef NINEFOLD_SCENE_H
#define NINEFOLD_SCENE_H

#include <ninefold/model_draw.h>

typedef struct nf_scene nf_scene;
typedef struct nf_billboard nf_billboard;
typedef struct nf_emitter nf_emitter;

// Passed by value. All zero: no node. Setters ignore a stale one, and getters then give zeros.
typedef struct {
    uint32_t index, generation;
} nf_node;

// A gradient with a sun and clouds. All zero: a fair day.
typedef struct {
    nf_color zenith, horizon;
    nf_color sun_color, cloud_color;
    nf_vec3 sun_direction; // The way its light travels. Zero: from high up, behind +z's right shoulder.
    float clouds;          // The share of the sky that they cover. Zero: 0.45. Negative: none.
    uint32_t seed;         // Of the clouds' shapes.
    bool no_sun, stars;
} nf_sky;

// What holds for the whole scene.
typedef struct {
    nf_color ambient;    // Zero: a dim grey, and in a scene with no lights a plain one from above too.
    nf_color background; // Where there is no sky. Zero: black.
    bool has_sky;
    nf_sky sky;
    nf_fog fog;            // Zero colour: the horizon's, or else the background's.
    float shadow_distance; // How far ahead a directional light's shadows reach. Zero: 0.3 of the far plane.
    uint32_t shadow_size;  // The shadow map's side, in texels. Zero: 1024.
    uint32_t max_lights;   // For each mesh. Zero: NF_MAX_LIGHTS.
    float person_height; // The world's scale, for those who walk in it. Zero: nf_scene_person_height guesses.
} nf_environment;

// How a node's model is drawn. All zero: in its own materials.
typedef struct {
    nf_color tint; // Multiplies the colours, a billboard's too; alpha below 1 blends. Zero: white.
    nf_color glow; // Added to the emissive colour.
    nf_shading shading;
    const nf_material *material; // Copied, and used in place of all the model's own.
    bool two_sided;
    bool no_shadow;   // It casts none.
    nf_shader shader; // For all of a model's materials, or for a billboard or an emitter. Borrowed.
    // How far a shader may move a vertex, in world units. Zero: what has such a shader is never culled.
    float margin;
} nf_look;

typedef enum {
    NF_SOLID_NONE,
    NF_SOLID_MESH, // The model's triangles at rest.
    NF_SOLID_BOX,  // The box along the world's axes round the model as it was first posed.
} nf_solid;

// What pointers lead to is copied, but for the model.
typedef struct {
    const char *name;
    nf_node parent;
    const char *bone; // A frame of the parent's model, which the node then follows. NULL: the parent itself.
    nf_vec3 position; // Within the parent.
    nf_quat rotation; // Zero: none.
    nf_vec3 scale;    // Zero: 1.
    const nf_mat4 *matrix; // Instead of those three.

    // What it holds, in its own space: one of these, or none for a group.
    const nf_model *model; // The scene keeps it alive, so the caller may destroy it.
    const nf_light *light; // Its range is in world units.
    const nf_camera *camera;
    const nf_billboard *billboard;
    const nf_emitter *emitter;
    const nf_box *trigger; // A volume that reports the visitors that enter and leave it.

    nf_look look;
    const nf_playback *play; // A clip that the model starts with.
    nf_solid solid;
    bool hidden;   // It and all below it are not drawn, give no light, and are neither solid nor picked.
    bool fixed;    // It will seldom change, so a small model is merged with its neighbours.
    bool occluder; // The model fills its bounds, as a wall does, so what lies behind it is culled.
    bool shadows;  // This directional or spot light casts them. Of several, the strongest at the eye does.
    bool visitor;  // It sets off triggers, with its bounds or else its position.
    uint64_t tag;  // The caller's own, such as an index into its enemies.
} nf_node_desc;

typedef enum {
    NF_SHADOWS_BEST,  // A shadow map, or blobs if the device has none.
    NF_SHADOWS_BLOBS, // A soft spot under each model that is neither fixed nor a solid mesh.
    NF_SHADOWS_NONE,
} nf_shadows;

// One picture of a scene. Pointers are borrowed for the call.
typedef struct {
    nf_camera camera;
    nf_texture target;           // Zero: the picture that is presented.
    const nf_viewport *viewport; // NULL: all of the target.
    bool keep_color;             // Do not clear the target: for a second view in one frame.
    nf_shadows shadows;
    bool smooth_edges;            // Within the viewport.
    bool vertex_lighting;         // Light every material at its vertices, for speed.
    bool no_cull;                 // Draw every entity: slower, and the same picture.
    const nf_camera *cull_camera; // Cull for this camera instead, and outline its frustum.
    bool show_octree;             // Outline the octree's cells and the chunks that are drawn.
    bool wireframe;
} nf_scene_view;

// Of the last nf_scene_draw. An entity is a shown model, billboard or emitter, or a grid's cell.
typedef struct {
    uint32_t entities;
    uint32_t in_frustum;     // Those that are left by frustum culling.
    uint32_t drawn;          // Those that are left by occlusion culling too.
    uint32_t batches;        // The calls that drew them.
    uint32_t shadow_batches; // Zero if the last shadow map was still right.
    uint32_t particles;
} nf_scene_stats;

// Borrows the device, so destroy the scene first. With a NULL device a scene does all but draw.
NF_API nf_scene *nf_scene_create(nf_device *device, nf_error *err);
// Ignores NULL.
NF_API void nf_scene_destroy(nf_scene *scene);
NF_API nf_environment nf_scene_get_environment(const nf_scene *scene);
NF_API void nf_scene_set_environment(nf_scene *scene, const nf_environment *environment);
// Sets the sky, an ambient that suits it and fog that is solid at `fog_end` (zero: no fog), and adds a
// light named "sun" that casts shadows. `sky` may be NULL. Returns the light, or the zero node on failure.
NF_API nf_node nf_scene_add_daylight(nf_scene *scene, const nf_sky *sky, float fog_end, nf_error *err);
// Moves on poses and particles, and finds what has entered and left triggers.
NF_API void nf_scene_advance(nf_scene *scene, float seconds);
// Begins a pass for shadows if need be, then one for the view, which stays open with the camera set, for
// more drawing. So an app that draws scenes sets `own_passes`.
NF_API bool nf_scene_draw(nf_scene *scene, const nf_scene_view *view, nf_error *err);
NF_API nf_scene_stats nf_scene_get_stats(const nf_scene *scene);
// Round the models, the billboards and the grid. It visits every node.
NF_API nf_box nf_scene_bounds(const nf_scene *scene);
// The lights that matter most to a box, with no shadow: for what is drawn by hand, such as a held weapon.
NF_API nf_lighting nf_scene_lighting(const nf_scene *scene, nf_box box);

// The zero node on failure.
NF_API nf_node nf_node_add(nf_scene *scene, const nf_node_desc *desc, nf_error *err);
// Removes all below it too.
NF_API void nf_node_remove(nf_scene *scene, nf_node node);
NF_API bool nf_node_exists(const nf_scene *scene, nf_node node);
// The first node of that name, or the zero node. It visits every node, so keep the handle.
NF_API nf_node nf_node_find(const nf_scene *scene, const char *name);
// Borrowed until the node is removed. "" if it has none.
NF_API const char *nf_node_name(const nf_scene *scene, nf_node node);
NF_API uint64_t nf_node_tag(const nf_scene *scene, nf_node node);
NF_API nf_node nf_node_parent(const nf_scene *scene, nf_node node);
// Keeps the transform within the parent. Zero parent: the world. `bone` may be NULL. False, with nothing
// changed, if there is no such node or bone, or if the parent lies below the node.
NF_API bool nf_node_attach(nf_scene *scene, nf_node node, nf_node parent, const char *bone, nf_error *err);

// These set the transform within the parent. All below the node, and every query, follow at once.
NF_API void nf_node_set_matrix(nf_scene *scene, nf_node node, nf_mat4 matrix);
NF_API void nf_node_set_position(nf_scene *scene, nf_node node, nf_vec3 position);
// Keeps the scale.
NF_API void nf_node_place(nf_scene *scene, nf_node node, nf_vec3 position, nf_quat rotation);
NF_API nf_vec3 nf_node_position(const nf_scene *scene, nf_node node);
NF_API nf_mat4 nf_node_matrix(const nf_scene *scene, nf_node node);
NF_API nf_mat4 nf_node_world_matrix(const nf_scene *scene, nf_node node);
// In the world, as it is posed. Empty for a group, a light or a camera.
NF_API nf_box nf_node_bounds(const nf_scene *scene, nf_node node);

NF_API void nf_node_set_hidden(nf_scene *scene, nf_node node, bool hidden);
// Its material is borrowed until the look is set again or the node is removed.
NF_API nf_look nf_node_look(const nf_scene *scene, nf_node node);
// NULL: the model's own look.
NF_API void nf_node_set_look(nf_scene *scene, nf_node node, const nf_look *look);
// For a node that holds a light.
NF_API void nf_node_set_light(nf_scene *scene, nf_node node, const nf_light *light);
// The pose of a node's model, which the scene owns and advances. Bounds and attached nodes follow it at
// the next nf_scene_advance or nf_scene_draw. NULL if there is no model, or the first call runs out of
// memory.
NF_API nf_pose *nf_node_pose(nf_scene *scene, nf_node node);
// The node's camera in the world. Any other node looks along its own +z.
NF_API nf_camera nf_node_camera(const nf_scene *scene, nf_node node);

#endif
