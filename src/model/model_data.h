// The inside of a model, and the steps that everything which makes one shares:
// nfi_model_begin; push onto the arrays, with what they point at in `arena`; nfi_model_finish.
// On any failure, nf_model_destroy frees a model that is partly made.
#ifndef NFI_MODEL_MODEL_DATA_H
#define NFI_MODEL_MODEL_DATA_H

#include <ninefold/model.h>

#include "core/arena.h"
#include "core/array.h"
#include "model/name_table.h"

#include <stdatomic.h>

enum { NFI_DEFAULT_TICKS_PER_SECOND = 4800 };

// A local matrix in the form that blends.
typedef struct {
    nf_vec3 scale, position;
    nf_quat rotation;
} nfi_transform;

// What a texture's alpha is used for.
typedef enum { NFI_ALPHA_OPAQUE, NFI_ALPHA_CUT_OUT, NFI_ALPHA_BLENDED } nfi_alpha_use;

// Where an instance's parts and bones start among those of all instances.
typedef struct {
    uint32_t first_part, first_bone;
} nfi_instance_start;

typedef struct {
    const nf_box *bone_bounds; // For each bone, round the stored vertices that it moves.
    const uint8_t *used;       // For each vertex, whether a triangle uses it. NULL: all are used.
} nfi_mesh_extent;

// What a model took from a file other than its own.
typedef enum { NFI_NAMED_TEXTURE, NFI_NAMED_MATERIALS, NFI_NAMED_GEOMETRY } nfi_named_role;

typedef struct {
    nfi_named_role role;
    const char *path;      // As it was opened; a texture's `file`.
    const char *full_path; // Where that led at the time, with links followed. "" if that is unknown.
} nfi_named_file;

struct nf_model {
    nfi_arena arena;
    NFI_ARRAY(nf_model_frame) frames; // Parents come before their children.
    NFI_ARRAY(nf_model_mesh) meshes;
    NFI_ARRAY(nf_model_instance) instances;
    NFI_ARRAY(nf_model_material) materials;
    NFI_ARRAY(nf_model_texture) textures; // Through nfi_model_add_texture and its kin only.
    NFI_ARRAY(nf_model_clip) clips;

    NFI_ARRAY(void *) blocks; // From malloc, for the model to free: what is too large to copy into `arena`.
    NFI_ARRAY(nfi_alpha_use) texture_alphas; // One for each texture.
    NFI_ARRAY(nf_image) images;              // Those that the model frees; textures may share one.
    nfi_name_table texture_names, texture_files;
    nf_image fallback;
    bool ignores_exif; // Its uv address the pixels of a picture as they are stored, as in glTF.
    struct nfi_folder_cache *folders; // The listings that the search for textures has read.
    NFI_ARRAY(nfi_named_file) named_files;
    const char *home; // The full path of the folder that those were named from. "" if that is unknown.

    // The rest is nfi_model_finish's.
    nf_model_contents contents;
    nfi_name_table frame_names;
    const nfi_transform *rest_transforms; // One for each frame.
    const nfi_instance_start *starts;     // One for each instance, and one more with the totals.
    const nfi_mesh_extent *extents;       // One for each mesh.
    struct nf_pose *rest;                 // One of `blocks`.
    nf_box bounds;
    atomic_uint owners, holders;
};

// An empty model with one owner. NULL if memory runs out.
nf_model *nfi_model_begin(nf_error *err);

// NF_ERR_LIMIT, for nesting. Returns false.
bool nfi_fail_too_deep(nf_error *err);
// Refuses counts that are past NF_MAX_MODEL_NODES or NF_MAX_MODEL_VERTICES.
bool nfi_model_check_size(uint64_t nodes, uint64_t vertices, nf_error *err);

// Another owner, who ends with nf_model_destroy.
nf_model *nfi_model_retain(const nf_model *model);
// A holder, such as a device, keeps the memory alive but does not count as an owner.
void nfi_model_hold(const nf_model *model);
void nfi_model_let_go(const nf_model *model);
// Whether only holders are left.
bool nfi_model_is_abandoned(const nf_model *model);

// Records that the model holds what was in the file at `path`, so that a save can tell whether to pass it on.
bool nfi_model_note_file(nf_model *model, const nf_model_desc *desc, const char *path, nfi_named_role role,
                         nf_error *err);

// Opaque white, with no name and no textures.
nf_model_material nfi_model_plain_material(void);
// Sets `blend`, `alpha_cutoff` and `no_depth_write` as the diffuse colour's alpha and the first texture's
// ask.
void nfi_model_choose_blending(const nf_model *model, nf_model_material *material);

// Sets *index to the texture of this UTF-8 name, which on its first use is found and decoded as `desc` says;
// to NF_MODEL_NONE if the name names no file. One that is missing is a warning: only memory can fail.
bool nfi_model_add_texture(nf_model *model, const nf_model_desc *desc, const char *name, uint32_t *index,
                           nf_error *err);
// Likewise for an image file's bytes that lie within the model's file.
bool nfi_model_add_embedded_texture(nf_model *model, const nf_model_desc *desc, const char *name,
                                    const void *data, size_t size, uint32_t *index, nf_error *err);
// Likewise for pixels, which are copied. `file` may be NULL.
bool nfi_model_add_image(nf_model *model, const char *name, const char *file, const nf_image *image,
                         uint32_t *index, nf_error *err);

// Brings normals to unit length. Those that are zero become the mean of the triangles round their vertex.
bool nfi_complete_normals(nf_vertex *vertices, uint32_t vertex_count, const uint32_t *indices,
                          uint32_t index_count, nf_error *err);
// Keeps the four largest weights of those offered to a skin that started as all zero.
void nfi_skin_add_weight(nf_vertex_skin *skin, uint32_t bone, float weight);
// Makes the weights sum to 1. A skin with none gets `spare_bone`, and then the result is false.
bool nfi_skin_normalize(nf_vertex_skin *skin, uint32_t spare_bone);

static inline bool nfi_same_vector(nf_vec3 a, nf_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

// nf_box_add_point, for loops over every vertex.
static inline void nfi_box_include(nf_box *box, nf_vec3 point) {
    *box = (nf_box){nf_vec3_min(point, box->min), nf_vec3_max(point, box->max)};
}

#endif
