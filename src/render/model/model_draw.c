// Turns a model's subsets into a device's draws.
#include <ninefold/model_draw.h>

#include "model/pose/pose_data.h"
#include "render/device/device_state.h"

#include <float.h>

static const nf_color WHITE = {1, 1, 1, 1};

// What all the parts of one draw share.
typedef struct {
    const nfi_uploaded_model *upload;
    const nf_pose *pose;
    nf_model_draw_desc desc;
    nf_mat4 world;
    bool mirrored;
} model_draw;

static bool pose_clip(nfi_uploaded_model *upload, const nf_model_draw_desc *desc, nf_error *err) {
    uint32_t clip = desc->clip[0] ? nf_model_find_clip(upload->model, desc->clip) : 0;
    if (clip == NF_MODEL_NONE)
        return nf_fail(err, NF_ERR_NOT_FOUND, "the model has no clip \"%s\"", desc->clip);
    if (!upload->pose || (clip == upload->posed_clip && desc->seconds == upload->posed_seconds)) return true;
    upload->posed_clip = clip;
    upload->posed_seconds = desc->seconds;
    return nf_pose_set(upload->pose, &(nf_playback){.clip_index = clip, .seconds = desc->seconds}, err);
}

static bool prepare(model_draw *draw, nf_device *device, const nf_model *model,
                    const nf_model_draw_desc *desc, nf_error *err) {
    nfi_uploaded_model *upload = nfi_device_find_model(device, model, err);
    if (!upload) return false;
    *draw =
        (model_draw){.upload = upload, .pose = model->rest, .desc = desc ? *desc : (nf_model_draw_desc){0}};
    draw->desc.tint = nf_color_or(draw->desc.tint, WHITE);
    draw->world = draw->desc.world ? *draw->desc.world : nf_mat4_identity();
    draw->mirrored = draw->desc.world && nf_mat4_determinant(draw->world) < 0;
    if (draw->desc.pose) {
        draw->pose = draw->desc.pose;
        return draw->pose->model == model || nf_fail(err, NF_ERR_ARGUMENT, "the pose is of another model");
    }
    if (draw->desc.clip && upload->pose) draw->pose = upload->pose;
    return !draw->desc.clip || pose_clip(upload, &draw->desc, err);
}

static nf_color tinted(nf_color color, nf_color tint) {
    return (nf_color){color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a * tint.a};
}

static nf_cull mirrored_cull(nf_cull cull) {
    if (cull == NF_CULL_NONE) return cull;
    return cull == NF_CULL_BACK ? NF_CULL_FRONT : NF_CULL_BACK;
}

static void apply_desc(const model_draw *draw, nf_material *material) {
    const nf_model_draw_desc *desc = &draw->desc;
    // A product that is all zero would ask for the default, which is opaque white.
    material->diffuse =
        nf_color_or(tinted(nf_color_or(material->diffuse, WHITE), desc->tint), (nf_color){.a = FLT_MIN});
    material->ambient = tinted(material->ambient, desc->tint);
    nf_color emissive = tinted(material->emissive, desc->tint);
    material->emissive =
        (nf_color){emissive.r + desc->glow.r, emissive.g + desc->glow.g, emissive.b + desc->glow.b, 1};
    if (desc->tint.a < 1) material->alpha_cutoff *= desc->tint.a;
    if (desc->tint.a < 1 && material->blend == NF_BLEND_NONE) material->blend = NF_BLEND_ALPHA;
    if (desc->shading != NF_SHADING_VERTEX && material->shading != NF_SHADING_UNLIT)
        material->shading = desc->shading;
    if (NF_HANDLE_SET(desc->shader)) material->shader = desc->shader;
    if (desc->wireframe) material->wireframe = true;
    if (desc->two_sided) material->cull = NF_CULL_NONE;
    if (draw->mirrored) material->cull = mirrored_cull(material->cull);
}

static nf_material own_material(const nfi_uploaded_model *upload, uint32_t mesh, uint32_t index) {
    const nf_model_material *own = &upload->model->materials.items[index];
    nf_material material = own->surface;
    for (size_t i = 0; i < NF_MAX_STAGES; i++)
        if (own->textures[i] != NF_MODEL_NONE)
            material.stages[i].texture = upload->textures[own->textures[i]];
    if (upload->model->meshes.items[mesh].has_colors) material.vertex_color |= NF_VERTEX_COLOR_DIFFUSE;
    if (upload->meshes[mesh].see_through && material.blend == NF_BLEND_NONE) material.blend = NF_BLEND_ALPHA;
    return material;
}

static void make_part(const model_draw *draw, uint32_t instance_index, uint32_t subset_index,
                      nf_model_part *part) {
    const nf_model *model = draw->upload->model;
    nf_model_instance instance = model->instances.items[instance_index];
    const nf_model_mesh *mesh = &model->meshes.items[instance.mesh];
    nf_model_subset subset = mesh->subsets[subset_index];
    part->material = draw->desc.material ? *draw->desc.material
                                         : own_material(draw->upload, instance.mesh, subset.material);
    apply_desc(draw, &part->material);
    part->transparent = part->material.blend != NF_BLEND_NONE;
    bool framed = !mesh->skin && instance.frame != NF_MODEL_NONE;
    part->world = framed ? nf_mat4_multiply(draw->pose->matrices[instance.frame], draw->world) : draw->world;
    part->draw = (nf_draw_desc){
        .vertex_buffer = draw->upload->meshes[instance.mesh].vertices,
        .index_buffer = draw->upload->meshes[instance.mesh].indices,
        .first = subset.first,
        .count = subset.count,
        .material = &part->material,
        .world = &part->world,
        .bones = mesh->skin ? draw->pose->bones + model->starts[instance_index].first_bone : NULL,
        .bone_count = mesh->skin ? mesh->bone_count : 0,
        .vertex_tint = part->material.vertex_color ? draw->desc.tint : WHITE,
        .instances = draw->desc.instances,
        .instance_count = draw->desc.instance_count,
    };
}

static bool mirrors(const nf_instance *instance) {
    const float(*m)[4] = instance->world.m;
    nf_vec3 x = {m[0][0], m[0][1], m[0][2]}, y = {m[1][0], m[1][1], m[1][2]}, z = {m[2][0], m[2][1], m[2][2]};
    return nf_vec3_dot(x, nf_vec3_cross(y, z)) < 0;
}

// Instances that mirror have their other side culled, so each run of one kind is a draw.
static void draw_part(nf_device *device, nf_model_part *part) {
    const nf_instance *all = part->draw.instances;
    uint32_t count = part->draw.instance_count;
    nf_cull cull = part->material.cull;
    if (!all || count > NF_MAX_INSTANCES || cull == NF_CULL_NONE) {
        nf_device_draw(device, &part->draw);
        return;
    }
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        bool is_mirrored = mirrors(&all[first]);
        for (end = first + 1; end < count && mirrors(&all[end]) == is_mirrored;) end++;
        part->material.cull = is_mirrored ? mirrored_cull(cull) : cull;
        part->draw.instances = all + first;
        part->draw.instance_count = end - first;
        nf_device_draw(device, &part->draw);
    }
}

// Returns whether it passed over any part.
static bool draw_parts(nf_device *device, const model_draw *draw, bool transparent) {
    const nf_model *model = draw->upload->model;
    bool passed_over = false;
    for (uint32_t i = 0; i < model->instances.count; i++) {
        for (uint32_t k = 0; k < model->starts[i + 1].first_part - model->starts[i].first_part; k++) {
            nf_model_part part;
            make_part(draw, i, k, &part);
            if (part.transparent != transparent)
                passed_over = true;
            else if (part.draw.count)
                draw_part(device, &part);
        }
    }
    return passed_over;
}

void nf_model_draw(nf_device *device, const nf_model *model, const nf_model_draw_desc *desc) {
    if (!device) return;
    model_draw draw;
    nf_error err;
    if (!prepare(&draw, device, model, desc, &err)) {
        nfi_device_refuse(device, err.code, "%s", err.cause);
        return;
    }
    bool any_transparent = draw.desc.parts == NF_PARTS_TRANSPARENT || draw_parts(device, &draw, false);
    if (any_transparent && draw.desc.parts != NF_PARTS_OPAQUE) draw_parts(device, &draw, true);
}

bool nf_model_upload(nf_device *device, const nf_model *model, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    return nfi_device_find_model(device, model, err) != NULL;
}

uint32_t nf_model_part_count(const nf_model *model) {
    return model ? model->starts[model->instances.count].first_part : 0;
}

static uint32_t instance_of_part(const nf_model *model, uint32_t part) {
    uint32_t low = 0, high = (uint32_t)model->instances.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (model->starts[middle].first_part <= part)
            low = middle;
        else
            high = middle;
    }
    return low;
}

bool nf_model_get_part(nf_device *device, const nf_model *model, const nf_model_draw_desc *desc,
                       uint32_t index, nf_model_part *part, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    if (index >= nf_model_part_count(model))
        return nf_fail(err, NF_ERR_ARGUMENT, "there is no part %u of %u", index, nf_model_part_count(model));
    model_draw draw;
    if (!prepare(&draw, device, model, desc, err)) return false;
    uint32_t instance = instance_of_part(model, index);
    make_part(&draw, instance, index - model->starts[instance].first_part, part);
    return true;
}
