// The types of GLSL ES 3.00.
#ifndef NFI_SHADER_TYPES_H
#define NFI_SHADER_TYPES_H

#include <ninefold/core.h>

typedef enum { NFI_VOID, NFI_FLOAT, NFI_INT, NFI_UINT, NFI_BOOL, NFI_SAMPLER, NFI_STRUCT } nfi_base;
typedef enum { NFI_TEXTURE_2D, NFI_TEXTURE_3D, NFI_TEXTURE_CUBE, NFI_TEXTURE_2D_ARRAY } nfi_texture_shape;
typedef enum { NFI_TEXEL_FLOAT, NFI_TEXEL_INT, NFI_TEXEL_UINT, NFI_TEXEL_SHADOW } nfi_texel_kind;
typedef enum {
    NFI_PRECISION_NONE,
    NFI_PRECISION_LOW,
    NFI_PRECISION_MEDIUM,
    NFI_PRECISION_HIGH
} nfi_precision;

typedef struct nfi_struct nfi_struct;

// Passed by value. All zero is void.
typedef struct {
    nfi_base base : 8;
    uint8_t rows, columns;       // 1 by 1 unless a vector, which has one column, or a matrix.
    nfi_texture_shape shape : 4; // Of a sampler.
    nfi_texel_kind texel : 4;    // Of a sampler.
    uint32_t length;             // Zero: not an array.
    const nfi_struct *structure;
} nfi_type;

typedef struct {
    const char *name;
    nfi_type type;
    nfi_precision precision;
    bool row_major;                     // In a uniform block.
    uint32_t first_word, first_sampler; // Among those of the struct.
} nfi_field;

// A struct, or the members of a uniform block.
struct nfi_struct {
    const char *name;           // Empty if it has none.
    const char *first_variable; // Of those that its definition declares, if any.
    const nfi_field *fields;
    uint32_t field_count, words, samplers, depth, number;
    uint32_t bases; // A bit for each nfi_base within it.
    bool has_array, is_local, is_block;
    nfi_struct *next; // In the order of definition.
};

typedef struct {
    char text[96];
} nfi_type_text;

static inline nfi_type nfi_matrix_type(uint32_t columns, uint32_t rows) {
    return (nfi_type){.base = NFI_FLOAT, .rows = (uint8_t)rows, .columns = (uint8_t)columns};
}
static inline nfi_type nfi_vector_type(nfi_base base, uint32_t rows) {
    return (nfi_type){.base = base, .rows = (uint8_t)rows, .columns = 1};
}
static inline nfi_type nfi_struct_type(const nfi_struct *structure) {
    return (nfi_type){.base = NFI_STRUCT, .rows = 1, .columns = 1, .structure = structure};
}
static inline nfi_type nfi_scalar_type(nfi_base base) { return nfi_vector_type(base, 1); }
// A scalar, a vector or a matrix.
static inline bool nfi_type_is_basic(nfi_type type) {
    return !type.length && type.base >= NFI_FLOAT && type.base <= NFI_BOOL;
}
static inline bool nfi_type_is_matrix(nfi_type type) { return nfi_type_is_basic(type) && type.columns > 1; }
static inline bool nfi_type_is_scalar(nfi_type type) { return nfi_type_is_basic(type) && type.rows == 1; }
static inline bool nfi_type_is_vector(nfi_type type) {
    return nfi_type_is_basic(type) && type.rows > 1 && type.columns == 1;
}

bool nfi_type_equal(nfi_type a, nfi_type b);
// Whether two stages declare the same type, whose structs are separate records.
bool nfi_types_match(nfi_type a, nfi_type b, bool with_precision);
// Whether it is of that base, or has a member that is.
bool nfi_type_holds(nfi_type type, nfi_base base);
// Its scalars, a matrix's column by column. A sampler counts as one.
uint32_t nfi_type_words(nfi_type type);
uint32_t nfi_type_samplers(nfi_type type);
// An array's element, a matrix's column or a vector's component, and how many of them there are.
nfi_type nfi_type_part(nfi_type type);
uint32_t nfi_type_part_count(nfi_type type);
// As GLSL spells it, for messages: "vec3", "Light[4]".
nfi_type_text nfi_type_describe(nfi_type type);

#endif
