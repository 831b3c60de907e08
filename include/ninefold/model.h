// Models in memory. A model needs no device and never changes, so any number of threads may read it.
// pose.h animates it and model_draw.h draws it.
#ifndef NINEFOLD_MODEL_H
#define NINEFOLD_MODEL_H

#include <ninefold/geometry.h>
#include <ninefold/material.h>

typedef struct nf_model nf_model;

// Where an index is expected: no frame, texture or clip.
#define NF_MODEL_NONE UINT32_MAX

enum {
    NF_MAX_MODEL_DEPTH = 1024,         // Frames within frames.
    NF_MAX_MODEL_NODES = 16000000,     // Frames; and drawn subsets with their bones.
    NF_MAX_MODEL_VERTICES = 256000000, // As drawn, counting every instance.
};

// Supplies textures in place of the disk. `name` is the model's own, in UTF-8. Returns an image file's
// bytes, which must last until the next call or the load's end, or NULL if there is no such texture.
typedef const void *nf_texture_source(void *user, const char *name, size_t *size);

typedef struct {
    // .x, glTF, GLB, FBX, OBJ or Collada. With `data`: its name, and where its textures lie.
    const char *path;
    const void *data; // The file's bytes, borrowed for the call. NULL: read `path`.
    size_t size;
    nf_texture_source *texture_source; // NULL: look on the disk, starting beside `path`.
    void *texture_user;
    uint32_t codepage; // The Windows code page of a .x file's names, such as 932. Zero: UTF-8.
    // For a file that gives no rate. Zero: 30 if its keys count pictures, else 4800.
    float ticks_per_second;
    const nf_image *fallback_texture; // Copied, to stand in for textures that are missing. NULL: none.
    bool has_color_key;               // Texels of the key's red, green and blue become transparent.
    nf_rgba color_key;
    bool skip_textures; // Textures keep their names, but are neither looked for nor decoded.
    nf_log log;
} nf_model_desc;

// A node of the hierarchy; a bone is one too. In this and what follows, names are UTF-8, "" if there is none.
typedef struct {
    const char *name;
    uint32_t parent; // A lower index, or NF_MODEL_NONE.
    nf_mat4 local;   // At rest, into the parent's space.
} nf_model_frame;

// A run of a mesh's indices that share a material.
typedef struct {
    uint32_t first, count, material;
} nf_model_subset;

// Moves a vertex by offset * the frame's matrix in model space.
typedef struct {
    uint32_t frame; // NF_MODEL_NONE: the frame of the instance that is being drawn.
    nf_mat4 offset;
} nf_model_bone;

typedef struct {
    const char *name;
    const nf_vertex *vertices;  // With unit normals.
    const nf_vertex_skin *skin; // One for each vertex, with indices into `bones`. NULL: a rigid mesh.
    const uint32_t *indices;    // Three to a clockwise triangle.
    const nf_model_subset *subsets;
    const nf_model_bone *bones;
    uint32_t vertex_count, index_count, subset_count, bone_count;
    bool has_uv, has_uv2;
    bool has_colors; // The vertices' colours replace the materials' diffuse colour.
    nf_box bounds;   // Of the vertices that a triangle uses, as they are stored.
} nf_model_mesh;

// One use of a mesh. A skinned one is placed by its bones alone.
typedef struct {
    uint32_t mesh;
    uint32_t frame; // NF_MODEL_NONE: in the model's own space.
} nf_model_instance;

typedef struct {
    const char *name;
    nf_material surface;              // Ready to draw with, but for the stages' texture handles.
    uint32_t textures[NF_MAX_STAGES]; // Each stage's texture in the model, or NF_MODEL_NONE.
} nf_model_material;

typedef struct {
    const char *name; // As the model spells it.
    const char *file; // The one decoded; the model's path if it is embedded; NULL if none was decoded.
    nf_image image;   // The file's or the fall-back's. Its `pixels` is NULL if there is neither.
    const char *const *searched; // The paths that were tried in vain.
    uint32_t searched_count;
} nf_model_texture;

// Keys are in the order of their ticks.
typedef struct {
    float tick;
    nf_vec3 value;
} nf_vec3_key;

typedef struct {
    float tick;
    nf_quat value; // Of unit length.
} nf_quat_key;

typedef struct {
    float tick;
    nf_mat4 value;
} nf_mat4_key;

// What a clip does to one frame. A channel with no keys keeps that part of the frame's rest.
typedef struct {
    const char *frame_name;
    uint32_t frame; // NF_MODEL_NONE if the model has no frame of that name.
    const nf_vec3_key *scales, *positions;
    const nf_quat_key *rotations;
    const nf_mat4_key *matrices; // Only where keys shear, which the three channels can only come near.
    uint32_t scale_count, position_count, rotation_count, matrix_count;
} nf_model_track;

typedef struct {
    const char *name;
    float ticks_per_second;
    float ticks, seconds; // The length: from zero to the latest key.
    const nf_model_track *tracks;
    uint32_t track_count;
} nf_model_clip;

typedef struct {
    const nf_model_frame *frames;
    const nf_model_mesh *meshes;
    const nf_model_instance *instances;
    const nf_model_material *materials;
    const nf_model_texture *textures;
    const nf_model_clip *clips;
    uint32_t frame_count, mesh_count, instance_count, material_count, texture_count, clip_count;
    uint64_t triangle_count; // As drawn: a mesh counts once for each instance.
} nf_model_contents;

// The caller destroys it. NULL on failure. A texture that is missing or damaged is only a warning.
NF_API nf_model *nf_model_load(const nf_model_desc *desc, nf_error *err);
// Loads `count` models on every processor, so a `texture_source` may be called from any thread; logs are
// told on the caller's, in order. If one fails, all are NULL and *err is that of the first.
NF_API bool nf_model_load_all(const nf_model_desc *descs, uint32_t count, nf_model **models, nf_error *err);
// Poses and devices that still use the model keep it until they are done with it. Ignores NULL.
NF_API void nf_model_destroy(nf_model *model);
// All that the model holds, borrowed from it.
NF_API const nf_model_contents *nf_model_get_contents(const nf_model *model);
// As drawn at rest. Empty if there are no triangles.
NF_API nf_box nf_model_bounds(const nf_model *model);
// The first frame of that name, or NF_MODEL_NONE.
NF_API uint32_t nf_model_find_frame(const nf_model *model, const char *name);
// The first clip of that name, or else of that name in another letter case, or NF_MODEL_NONE.
NF_API uint32_t nf_model_find_clip(const nf_model *model, const char *name);

#endif
