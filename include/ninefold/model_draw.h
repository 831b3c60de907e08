// Drawing models. A device uploads a model when it first draws it, and lets go once it is destroyed.
#ifndef NINEFOLD_MODEL_DRAW_H
#define NINEFOLD_MODEL_DRAW_H

#include <ninefold/device.h>
#include <ninefold/pose.h>

typedef enum {
    NF_PARTS_ALL,         // The opaque ones, then the transparent.
    NF_PARTS_OPAQUE,      // Those that are not blended, cut-outs included.
    NF_PARTS_TRANSPARENT, // Those that are blended.
} nf_model_parts;

// All zero: at rest, at the origin, in its own materials. Pointers are borrowed for the call.
typedef struct {
    const nf_mat4 *world; // NULL: the identity. If it mirrors, the model still shows its outside.
    const nf_pose *pose;  // A pose of this model.
    const char *clip;     // Instead of a pose: this clip, looping. "" is the first clip, if there is one.
    double seconds;       // The time in `clip`.
    nf_color tint;        // Multiplies the materials' and the vertices' colours. Zero: white.
    nf_color glow;        // Added to the materials' emissive colour.
    nf_shading shading;   // For the materials that are lit.
    const nf_material *material; // In place of all the model's own.
    nf_model_parts parts;
    bool wireframe;
    bool two_sided;
    nf_shader shader;             // For all its materials.
    const nf_instance *instances; // Copies of it, each placed after `world`. NULL: it is drawn once.
    uint32_t instance_count;
} nf_model_draw_desc;

// One subset of one instance, ready for a render list.
typedef struct {
    nf_draw_desc draw; // Its `material` and `world` point into this struct: set them again in a copy.
    nf_material material;
    nf_mat4 world;
    bool transparent;
} nf_model_part;

// `desc` may be NULL. As with nf_device_draw, nf_device_present reports a failure.
NF_API void nf_model_draw(nf_device *device, const nf_model *model, const nf_model_draw_desc *desc);
// Uploads now, so that the first frame need not.
NF_API bool nf_model_upload(nf_device *device, const nf_model *model, nf_error *err);
NF_API uint32_t nf_model_part_count(const nf_model *model);
// What nf_model_draw would draw for one part, whatever `desc->parts` says. `desc` may be NULL. The bones
// are borrowed from the pose, or with `desc->clip` until the device next poses this model.
NF_API bool nf_model_get_part(nf_device *device, const nf_model *model, const nf_model_draw_desc *desc,
                              uint32_t index, nf_model_part *part, nf_error *err);

#endif
