// The built-in functions.
#ifndef NFI_SHADER_BUILTINS_H
#define NFI_SHADER_BUILTINS_H

#include "shader/types.h"

// X(id, name, forms). A form is the result's letter and then the parameters':
//   g i u b   float, int, uint or bool, or a vector of them; all of one size
//   v j w c   the same, but vectors only
//   F I U B   one float, int, uint or bool
//   2 3 4     vec2, vec3, vec4
// The functions of matrices and textures have rules of their own.
// clang-format off
#define NFI_BUILTINS(X) \
    X(RADIANS, "radians", "gg") X(DEGREES, "degrees", "gg") X(SIN, "sin", "gg") X(COS, "cos", "gg") \
    X(TAN, "tan", "gg") X(ASIN, "asin", "gg") X(ACOS, "acos", "gg") X(ATAN, "atan", "gg ggg") \
    X(SINH, "sinh", "gg") X(COSH, "cosh", "gg") X(TANH, "tanh", "gg") X(ASINH, "asinh", "gg") \
    X(ACOSH, "acosh", "gg") X(ATANH, "atanh", "gg") X(POW, "pow", "ggg") X(EXP, "exp", "gg") \
    X(LOG, "log", "gg") X(EXP2, "exp2", "gg") X(LOG2, "log2", "gg") X(SQRT, "sqrt", "gg") \
    X(INVERSE_SQRT, "inversesqrt", "gg") X(ABS, "abs", "gg ii") X(SIGN, "sign", "gg ii") \
    X(FLOOR, "floor", "gg") X(TRUNC, "trunc", "gg") X(ROUND, "round", "gg") X(ROUND_EVEN, "roundEven", "gg") \
    X(CEIL, "ceil", "gg") X(FRACT, "fract", "gg") X(MOD, "mod", "ggg ggF") X(MODF, "modf", "ggg") \
    X(MIN, "min", "ggg ggF iii iiI uuu uuU") X(MAX, "max", "ggg ggF iii iiI uuu uuU") \
    X(CLAMP, "clamp", "gggg ggFF iiii iiII uuuu uuUU") X(MIX, "mix", "gggg gggF gggb") \
    X(STEP, "step", "ggg gFg") X(SMOOTHSTEP, "smoothstep", "gggg gFFg") X(IS_NAN, "isnan", "bg") \
    X(IS_INF, "isinf", "bg") X(FLOAT_TO_INT_BITS, "floatBitsToInt", "ig") \
    X(FLOAT_TO_UINT_BITS, "floatBitsToUint", "ug") X(INT_BITS_TO_FLOAT, "intBitsToFloat", "gi") \
    X(UINT_BITS_TO_FLOAT, "uintBitsToFloat", "gu") X(LESS, "lessThan", "cvv cjj cww") \
    X(AT_MOST, "lessThanEqual", "cvv cjj cww") X(GREATER, "greaterThan", "cvv cjj cww") \
    X(AT_LEAST, "greaterThanEqual", "cvv cjj cww") X(EQUAL, "equal", "cvv cjj cww ccc") \
    X(NOT_EQUAL, "notEqual", "cvv cjj cww ccc") X(NOT, "not", "cc") \
    X(COMPONENT_PRODUCT, "matrixCompMult", "") X(DFDX, "dFdx", "gg") X(DFDY, "dFdy", "gg") \
    X(FWIDTH, "fwidth", "gg") \
    /* From here on, a component of the result needs more than that component of each argument. */ \
    X(ANY, "any", "Bc") X(ALL, "all", "Bc") X(LENGTH, "length", "Fg") X(DISTANCE, "distance", "Fgg") \
    X(DOT, "dot", "Fgg") X(CROSS, "cross", "333") X(NORMALIZE, "normalize", "gg") \
    X(FACE_FORWARD, "faceforward", "gggg") X(REFLECT, "reflect", "ggg") X(REFRACT, "refract", "gggF") \
    X(OUTER_PRODUCT, "outerProduct", "") X(TRANSPOSE, "transpose", "") X(DETERMINANT, "determinant", "") \
    X(INVERSE, "inverse", "") X(PACK_SNORM, "packSnorm2x16", "U2") X(UNPACK_SNORM, "unpackSnorm2x16", "2U") \
    X(PACK_UNORM, "packUnorm2x16", "U2") X(UNPACK_UNORM, "unpackUnorm2x16", "2U") \
    X(PACK_HALF, "packHalf2x16", "U2") X(UNPACK_HALF, "unpackHalf2x16", "2U") \
    X(TEXTURE_SIZE, "textureSize", "") X(TEXTURE, "texture", "") X(TEXTURE_PROJ, "textureProj", "") \
    X(TEXTURE_LOD, "textureLod", "") X(TEXTURE_OFFSET, "textureOffset", "") X(FETCH, "texelFetch", "") \
    X(FETCH_OFFSET, "texelFetchOffset", "") X(TEXTURE_PROJ_OFFSET, "textureProjOffset", "") \
    X(TEXTURE_LOD_OFFSET, "textureLodOffset", "") X(TEXTURE_PROJ_LOD, "textureProjLod", "") \
    X(TEXTURE_PROJ_LOD_OFFSET, "textureProjLodOffset", "") X(TEXTURE_GRAD, "textureGrad", "") \
    X(TEXTURE_GRAD_OFFSET, "textureGradOffset", "") X(TEXTURE_PROJ_GRAD, "textureProjGrad", "") \
    X(TEXTURE_PROJ_GRAD_OFFSET, "textureProjGradOffset", "")
// clang-format on

typedef enum {
    BUILTIN_NONE,
#define X(id, name, forms) BUILTIN_##id,
    NFI_BUILTINS(X)
#undef X
        BUILTIN_COUNT
} nfi_builtin;

// What a texture function takes after the sampler and the coordinates, in this order.
typedef struct {
    bool projects, fetches, has_level, has_gradients, has_offset;
} nfi_texture_form;

static inline bool nfi_builtin_packs(nfi_builtin builtin) {
    return builtin >= BUILTIN_PACK_SNORM && builtin <= BUILTIN_UNPACK_HALF;
}

const char *nfi_builtin_name(nfi_builtin builtin);
const char *nfi_builtin_forms(nfi_builtin builtin);
nfi_texture_form nfi_texture_form_of(nfi_builtin builtin);
// The coordinates that have gradients, which leaves out an array's layer and a shadow's depth.
uint32_t nfi_texture_axes(nfi_type sampler);

#endif
