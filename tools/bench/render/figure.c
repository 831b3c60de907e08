// Five limbs of seven bones each, which wave.
#include "stage.h"

enum { LIMBS = 5, LIMB_BONES = 7, KEYS = 24 };

static void add_limb(nf_builder *builder, nf_mesh *mesh, nf_vec3 tip, uint32_t bones[LIMB_BONES]) {
    const nf_vec3 hub = {0, 1, 0};
    nf_mesh_part skin =
        nf_mesh_add_capsule(mesh, hub, 0.26f, tip, 0.12f, &(nf_mesh_shape){.segments = 20, .rings = 25});
    for (uint32_t i = 0; i < LIMB_BONES; i++) {
        float along = (float)i / LIMB_BONES, half_bone = 0.5f / LIMB_BONES;
        bones[i] = nf_builder_add_bone(builder, NULL, i ? bones[i - 1] : NF_MODEL_NONE,
                                       nf_vec3_lerp(hub, tip, along));
        if (i)
            nf_mesh_blend(skin, bones[i], nf_vec3_lerp(hub, tip, along - 2 * half_bone),
                          nf_vec3_lerp(hub, tip, along + 2 * half_bone));
        else
            nf_mesh_bind(skin, bones[i]);
    }
}

nf_model *figure_create(const nf_builder_material *material, nf_error *err) {
    static const nf_vec3 tips[LIMBS] = {
        {0, 1.9f, 0}, {-0.9f, 1.4f, 0}, {0.9f, 1.4f, 0}, {-0.5f, 0.1f, 0}, {0.5f, 0.1f, 0}};
    nf_builder *builder = nf_builder_create(err);
    nf_mesh *mesh = nf_mesh_create(err);
    uint32_t bones[LIMBS * LIMB_BONES];
    nf_builder_add_material(builder, material);
    for (uint32_t limb = 0; limb < LIMBS; limb++)
        add_limb(builder, mesh, tips[limb], bones + limb * LIMB_BONES);
    nf_builder_add_mesh(builder, "figure", mesh, NF_MODEL_NONE);
    nf_mesh_destroy(mesh);

    nf_builder_add_clip(builder, "wave");
    for (uint32_t bone = 0; bone < NF_COUNT(bones); bone++)
        for (uint32_t key = 0; key <= KEYS; key++) {
            float seconds = (float)key / KEYS,
                  bend = 0.2f * nf_sinf(2 * NF_PIF * seconds + (float)bone * 0.6f);
            nf_builder_key_turn(builder, bones[bone], seconds,
                                nf_quat_rotation_axis((nf_vec3){1, 0, 1}, bend));
        }
    return nf_builder_finish(builder, err);
}
