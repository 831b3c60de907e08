#include "model/x/lexer/x_item.h"

#include "model/name_table.h"

#include <string.h>

x_kind nfi_x_kind_of(x_span word) {
    static const struct {
        const char *name;
        x_kind kind;
    } templates[] = {
        {"Frame", X_FRAME},
        {"FrameTransformMatrix", X_FRAME_MATRIX},
        {"Mesh", X_MESH},
        {"MeshNormals", X_NORMALS},
        {"MeshTextureCoords", X_TEXTURE_COORDS},
        {"MeshVertexColors", X_VERTEX_COLORS},
        {"MeshMaterialList", X_MATERIAL_LIST},
        {"Material", X_MATERIAL},
        {"TextureFilename", X_TEXTURE_FILENAME},
        {"EffectInstance", X_EFFECT},
        {"EffectParamString", X_EFFECT_STRING},
        {"DeclData", X_DECL_DATA},
        {"FVFData", X_FVF_DATA},
        {"SkinWeights", X_SKIN_WEIGHTS},
        {"AnimationSet", X_ANIMATION_SET},
        {"Animation", X_ANIMATION},
        {"AnimationKey", X_ANIMATION_KEY},
        {"AnimTicksPerSecond", X_TICKS_PER_SECOND},
        {"template", X_DECLARATION},
        {"PatchMesh", X_NOT_DRAWN},
        {"PatchMesh9", X_NOT_DRAWN},
        {"CompressedAnimationSet", X_NOT_DRAWN},
    };
    char name[32];
    if (word.length >= sizeof name) return X_UNKNOWN;
    memcpy(name, word.bytes, word.length);
    name[word.length] = '\0';
    for (size_t i = 0; i < NF_COUNT(templates); i++)
        if (nfi_names_match(name, templates[i].name)) return templates[i].kind;
    return X_UNKNOWN;
}
