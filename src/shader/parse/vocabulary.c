// The names that mean something before a shader begins.
#include "shader/parse/parser.h"

#include "core/assert.h"
#include "shader/slots.h"

#include <string.h>

static const char RESERVED[] =
    "attribute varying coherent volatile restrict readonly writeonly resource atomic_uint noperspective "
    "patch "
    "sample subroutine common partition active asm class union enum typedef template this goto inline "
    "noinline "
    "public static extern external interface long short double half fixed unsigned superp input output hvec2 "
    "hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4 sampler3DRect filter image1D image2D image3D imageCube "
    "iimage1D iimage2D iimage3D iimageCube uimage1D uimage2D uimage3D uimageCube image1DArray image2DArray "
    "iimage1DArray iimage2DArray uimage1DArray uimage2DArray imageBuffer iimageBuffer uimageBuffer sampler1D "
    "sampler1DShadow sampler1DArray sampler1DArrayShadow isampler1D isampler1DArray usampler1D "
    "usampler1DArray "
    "sampler2DRect sampler2DRectShadow isampler2DRect usampler2DRect samplerBuffer isamplerBuffer "
    "usamplerBuffer sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray "
    "usampler2DMSArray "
    "sizeof cast namespace using ";

static nfi_name *name_of(nfi_parser *p, const char *text) { return nfi_intern(p->names, text, strlen(text)); }

static void add_type(nfi_parser *p, uint8_t *count, const char *spelling, nfi_type type) {
    NFI_ASSERT(*count < NFI_TYPE_KEYWORDS);
    nfi_name *name = name_of(p, spelling ? spelling : nfi_type_describe(type).text);
    name->keyword = KEYWORD_TYPE;
    name->type = *count;
    p->keyword_types[(*count)++] = type;
}

static void declare_types(nfi_parser *p) {
    static const char *const squares[] = {"mat2x2", "mat3x3", "mat4x4"};
    uint8_t count = 0;
    add_type(p, &count, NULL, (nfi_type){0});
    for (uint32_t rows = 1; rows <= 4; rows++)
        for (nfi_base base = NFI_FLOAT; base <= NFI_BOOL; base++)
            add_type(p, &count, NULL, nfi_vector_type(base, rows));
    for (uint32_t rows = 2; rows <= 4; rows++) {
        for (uint32_t columns = 2; columns <= 4; columns++)
            add_type(p, &count, NULL, nfi_matrix_type(columns, rows));
        add_type(p, &count, squares[rows - 2], nfi_matrix_type(rows, rows));
    }
    for (nfi_texture_shape shape = NFI_TEXTURE_2D; shape <= NFI_TEXTURE_2D_ARRAY; shape++)
        for (nfi_texel_kind texel = NFI_TEXEL_FLOAT; texel <= NFI_TEXEL_SHADOW; texel++)
            if (shape != NFI_TEXTURE_3D || texel != NFI_TEXEL_SHADOW)
                add_type(
                    p, &count, NULL,
                    (nfi_type){.base = NFI_SAMPLER, .rows = 1, .columns = 1, .shape = shape, .texel = texel});
}

static nfi_variable *add_variable(nfi_parser *p, const char *name, nfi_type type, nfi_storage storage) {
    nfi_variable *variable = nfi_new_variable(p, name, type);
    variable->storage = storage;
    variable->is_builtin = true;
    nfi_declare(p, name_of(p, name))->variable = variable;
    nfi_add_global(p, variable);
    return variable;
}

static void declare_stage_variables(nfi_parser *p) {
    static const struct {
        const char *name;
        nfi_stage stage;
        nfi_storage storage;
        nfi_base base;
        uint32_t rows, slot;
    } rows[] = {{"gl_VertexID", NFI_STAGE_VERTEX, STORAGE_IN, NFI_INT, 1, NFI_SLOT_VERTEX_ID},
                {"gl_InstanceID", NFI_STAGE_VERTEX, STORAGE_IN, NFI_INT, 1, NFI_SLOT_INSTANCE_ID},
                {"gl_Position", NFI_STAGE_VERTEX, STORAGE_OUT, NFI_FLOAT, 4, NFI_SLOT_POSITION},
                {"gl_PointSize", NFI_STAGE_VERTEX, STORAGE_OUT, NFI_FLOAT, 1, NFI_SLOT_POINT_SIZE},
                {"gl_FragCoord", NFI_STAGE_FRAGMENT, STORAGE_IN, NFI_FLOAT, 4, NFI_SLOT_FRAG_COORD},
                {"gl_FrontFacing", NFI_STAGE_FRAGMENT, STORAGE_IN, NFI_BOOL, 1, NFI_SLOT_FRONT_FACING},
                {"gl_PointCoord", NFI_STAGE_FRAGMENT, STORAGE_IN, NFI_FLOAT, 2, NFI_SLOT_POINT_COORD},
                {"gl_FragDepth", NFI_STAGE_FRAGMENT, STORAGE_OUT, NFI_FLOAT, 1, NFI_SLOT_FRAG_DEPTH}};
    for (size_t i = 0; i < NF_COUNT(rows); i++)
        if (rows[i].stage == p->shader->stage)
            add_variable(p, rows[i].name, nfi_vector_type(rows[i].base, rows[i].rows), rows[i].storage)
                ->location = rows[i].slot;
}

static void declare_constants(nfi_parser *p) {
    static const struct {
        const char *name;
        uint32_t value;
    } rows[] = {{"gl_MaxVertexAttribs", NFI_MAX_ATTRIBUTES},
                {"gl_MaxVertexUniformVectors", 256},
                {"gl_MaxVertexOutputVectors", 16},
                {"gl_MaxFragmentInputVectors", NFI_MAX_VARYING_WORDS / 4},
                {"gl_MaxVertexTextureImageUnits", NFI_MAX_SAMPLERS},
                {"gl_MaxCombinedTextureImageUnits", 2 * NFI_MAX_SAMPLERS},
                {"gl_MaxTextureImageUnits", NFI_MAX_SAMPLERS},
                {"gl_MaxFragmentUniformVectors", 224},
                {"gl_MaxDrawBuffers", NFI_MAX_TARGETS},
                {"gl_MinProgramTexelOffset", (uint32_t)-8},
                {"gl_MaxProgramTexelOffset", 7}};
    for (size_t i = 0; i < NF_COUNT(rows); i++)
        add_variable(p, rows[i].name, nfi_scalar_type(NFI_INT), STORAGE_CONST)->value = &rows[i].value;

    // The engine never changes the range from 0 to 1.
    static const uint32_t range[] = {0, 0x3f800000, 0x3f800000};
    static const nfi_field fields[] = {
        {.name = "near", .type = {.base = NFI_FLOAT, .rows = 1, .columns = 1}, .first_word = 0},
        {.name = "far", .type = {.base = NFI_FLOAT, .rows = 1, .columns = 1}, .first_word = 1},
        {.name = "diff", .type = {.base = NFI_FLOAT, .rows = 1, .columns = 1}, .first_word = 2}};
    nfi_struct *parameters = NFI_NEW(p->task, nfi_struct, 1);
    if (!parameters) return;
    *parameters = (nfi_struct){.name = "gl_DepthRangeParameters",
                               .fields = fields,
                               .field_count = 3,
                               .words = 3,
                               .depth = 1,
                               .number = p->struct_count++,
                               .bases = 1 << NFI_FLOAT};
    *p->last_struct = parameters;
    p->last_struct = &parameters->next;
    nfi_declare(p, name_of(p, parameters->name))->structure = parameters;
    add_variable(p, "gl_DepthRange", nfi_struct_type(parameters), STORAGE_CONST)->value = range;
}

void nfi_declare_vocabulary(nfi_parser *p) {
    static const char *const keywords[] = {
#define X(id, spelling) [KEYWORD_##id] = (spelling),
        NFI_KEYWORDS(X)
#undef X
    };
    for (size_t i = 1; i < NF_COUNT(keywords); i++) name_of(p, keywords[i])->keyword = (uint8_t)i;
    for (const char *word = RESERVED; *word; word = strchr(word, ' ') + 1)
        nfi_intern(p->names, word, strcspn(word, " "))->keyword = KEYWORD_RESERVED;
    for (nfi_builtin builtin = BUILTIN_NONE + 1; builtin < BUILTIN_COUNT; builtin++)
        name_of(p, nfi_builtin_name(builtin))->builtin = (uint8_t)builtin;
    declare_types(p);
    declare_stage_variables(p);
    declare_constants(p);
}
