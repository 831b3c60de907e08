// Whole models from code: frames, materials, meshes, skins and clips. A builder copies all that it is given.
// Like a mesh it remembers its first failure, after which calls return NF_MODEL_NONE, and
// nf_builder_finish reports it. Names are UTF-8, and may be NULL.
#ifndef NINEFOLD_BUILDER_H
#define NINEFOLD_BUILDER_H

#include <ninefold/mesh.h>

typedef struct nf_builder nf_builder;

typedef struct {
    const char *name;
    nf_material surface; // With no `blend` or `alpha_cutoff`, its alpha and the texture's choose them.
    // Each stage's texture. The name is its file's when saved, and materials that give one name share the
    // first image. A name with no image is only kept, for a file that will lie beside the saved model.
    const char *texture, *second_texture;
    const nf_image *image, *second_image;
} nf_builder_material;

// NULL on failure; every call takes NULL as a builder that has failed.
NF_API nf_builder *nf_builder_create(nf_error *err);
// Ends the builder, whatever the result. The caller destroys the model. NULL on failure.
NF_API nf_model *nf_builder_finish(nf_builder *builder, nf_error *err);

// Each of these returns an index, counted from 0 for each kind. A `parent` may be NF_MODEL_NONE.
NF_API uint32_t nf_builder_add_frame(nf_builder *builder, const char *name, uint32_t parent, nf_mat4 local);
// A frame at a point of the model's space, turned as its parent is: the easy way to lay out a skeleton.
NF_API uint32_t nf_builder_add_bone(nf_builder *builder, const char *name, uint32_t parent, nf_vec3 at);
NF_API uint32_t nf_builder_add_material(nf_builder *builder, const nf_builder_material *material);
// Places the mesh in a frame, or in the model's space with NF_MODEL_NONE. Add its materials and bones first;
// with no materials at all it gets a white one. Its skin is bound with the frames at rest, and vertices that
// are not bound follow `frame`. Where only some vertices have a colour, the rest take their material's.
NF_API uint32_t nf_builder_add_mesh(nf_builder *builder, const char *name, nf_mesh *mesh, uint32_t frame);
// Draws a mesh that was added once more, in another frame.
NF_API uint32_t nf_builder_add_instance(nf_builder *builder, uint32_t mesh, uint32_t frame);
// A clip lasts until its latest key, so end a loop with its first pose.
NF_API uint32_t nf_builder_add_clip(nf_builder *builder, const char *name);

// Keys of the clip that was added last, in any order, to the nearest 4,800th of a second. Each is a change
// from the frame's rest: a turn about its own origin and axes, an offset in its parent's space, or a factor.
NF_API void nf_builder_key_turn(nf_builder *builder, uint32_t frame, float seconds, nf_quat turn);
NF_API void nf_builder_key_move(nf_builder *builder, uint32_t frame, float seconds, nf_vec3 offset);
NF_API void nf_builder_key_scale(nf_builder *builder, uint32_t frame, float seconds, nf_vec3 factor);

// The commonest model: one mesh in one material, which may be NULL. The caller destroys it.
NF_API nf_model *nf_model_from_mesh(nf_mesh *mesh, const nf_builder_material *material, nf_error *err);

#endif
