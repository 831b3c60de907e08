// What a mesh gives for each position: texture coordinates, colours, and Direct3D's own vertex layouts.
#include "model/x/read/x_reader.h"

// D3DDECLTYPE and D3DDECLUSAGE.
enum { TYPE_FLOAT1, TYPE_FLOAT2, TYPE_FLOAT3, TYPE_FLOAT4, TYPE_COLOR };
enum { USAGE_NORMAL = 3, USAGE_UV = 5, USAGE_COLOR = 10 };

// D3DFVF.
enum {
    FVF_POSITION_MASK = 0xe,
    FVF_NORMAL = 0x10,
    FVF_POINT_SIZE = 0x20,
    FVF_DIFFUSE = 0x40,
    FVF_SPECULAR = 0x80,
    FVF_UV_COUNT_SHIFT = 8,
    FVF_UV_COUNT_MASK = 0xf,
    FVF_POSITION_W = 0x4000,
    FVF_UV_SIZES_SHIFT = 16,
};

enum { MOST_UV_SETS = 8, MOST_ELEMENTS = 64, MOST_WORDS = MOST_ELEMENTS * 4 };

static uint32_t optional_count(x_lexer *lexer, uint32_t values_each, const char *what) {
    return nfi_x_has_number(lexer) ? nfi_x_count(lexer, values_each, what) : 0;
}

// A second set becomes `uv2`.
void nfi_x_read_texture_coords(x_lexer *lexer, x_mesh *mesh) {
    uint32_t count = mesh->has_uv && mesh->has_uv2 ? 0 : optional_count(lexer, 2, "texture coordinates");
    if (count && count != mesh->position_count)
        nfi_x_warn(lexer, "a mesh has %u texture coordinates for %u vertices", count, mesh->position_count);
    for (uint32_t i = 0; i < mesh->position_count && nfi_x_has_item(lexer, i, count, "texture coordinates");
         i++) {
        nf_vertex *vertex = &mesh->vertices.items[i];
        float uv[2];
        nfi_x_floats(lexer, uv, NF_COUNT(uv));
        if (mesh->has_uv)
            vertex->uv2 = (nf_vec2){uv[0], uv[1]};
        else
            vertex->uv = (nf_vec2){uv[0], uv[1]};
    }
    if (count && mesh->has_uv) mesh->has_uv2 = true;
    if (count) mesh->has_uv = true;
    nfi_x_close_lexer(lexer);
}

void nfi_x_read_vertex_colors(x_lexer *lexer, x_mesh *mesh) {
    uint32_t count = optional_count(lexer, 5, "vertex colours");
    for (uint32_t i = 0; nfi_x_has_item(lexer, i, count, "vertex colours"); i++) {
        uint32_t position = nfi_x_integer(lexer);
        nf_color color = nfi_x_color(lexer);
        if (position < mesh->position_count) mesh->vertices.items[position].color = nf_rgba_from_color(color);
        mesh->has_colors = true;
    }
    nfi_x_close_lexer(lexer);
}

// Where each attribute starts among a vertex's 32-bit words, or NF_MODEL_NONE.
typedef struct {
    uint32_t normal, uv[2], color, words;
    uint32_t color_type;
} layout;

static const layout empty_layout = {NF_MODEL_NONE, {NF_MODEL_NONE, NF_MODEL_NONE}, NF_MODEL_NONE};

static void add_element(layout *l, uint32_t type, uint32_t usage, uint32_t usage_index) {
    static const uint8_t words_of_type[] = {1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2};
    if (type >= NF_COUNT(words_of_type)) return;
    if (usage == USAGE_NORMAL && usage_index == 0 && (type == TYPE_FLOAT3 || type == TYPE_FLOAT4))
        l->normal = l->words;
    if (usage == USAGE_UV && usage_index < NF_COUNT(l->uv) && type >= TYPE_FLOAT2 && type <= TYPE_FLOAT4)
        l->uv[usage_index] = l->words;
    if (usage == USAGE_COLOR && usage_index == 0 && type >= TYPE_FLOAT3 && type <= TYPE_COLOR) {
        l->color = l->words;
        l->color_type = type;
    }
    l->words += words_of_type[type];
}

static nf_vec2 vec2_at(const uint32_t *words) {
    return (nf_vec2){nfi_x_float_from_bits(words[0]), nfi_x_float_from_bits(words[1])};
}

static nf_vec3 vec3_at(const uint32_t *words) {
    nf_vec2 xy = vec2_at(words);
    return (nf_vec3){xy.x, xy.y, nfi_x_float_from_bits(words[2])};
}

static nf_rgba color_at(const uint32_t *words, uint32_t type) {
    uint32_t argb = words[0];
    if (type == TYPE_COLOR)
        return (nf_rgba){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb, (uint8_t)(argb >> 24)};
    nf_vec3 rgb = vec3_at(words);
    return nf_rgba_from_color(
        (nf_color){rgb.x, rgb.y, rgb.z, type == TYPE_FLOAT4 ? nfi_x_float_from_bits(words[3]) : 1});
}

// What the mesh has from its classic objects stays, and texture coordinates then count from the second set.
static void read_words(x_lexer *lexer, x_mesh *mesh, layout l) {
    if (mesh->has_normals) l.normal = NF_MODEL_NONE;
    if (mesh->has_colors) l.color = NF_MODEL_NONE;
    if (mesh->has_uv && l.uv[1] == NF_MODEL_NONE) l.uv[1] = l.uv[0];
    if (mesh->has_uv) l.uv[0] = NF_MODEL_NONE;
    uint32_t count = optional_count(lexer, 1, "words of vertex data");
    if (count < (uint64_t)l.words * mesh->position_count) {
        nfi_x_warn(lexer, "vertex data of %u words is too short for its layout, and is left out", count);
        return;
    }
    uint32_t words[MOST_WORDS] = {0};
    for (uint32_t i = 0; l.words && i < mesh->position_count && !lexer->failed; i++) {
        for (uint32_t k = 0; k < l.words; k++) words[k] = nfi_x_integer(lexer);
        nf_vertex *vertex = &mesh->vertices.items[i];
        if (l.normal != NF_MODEL_NONE) vertex->normal = vec3_at(&words[l.normal]);
        if (l.uv[0] != NF_MODEL_NONE) vertex->uv = vec2_at(&words[l.uv[0]]);
        if (l.uv[1] != NF_MODEL_NONE) vertex->uv2 = vec2_at(&words[l.uv[1]]);
        if (l.color != NF_MODEL_NONE) vertex->color = color_at(&words[l.color], l.color_type);
    }
    mesh->has_uv = mesh->has_uv || l.uv[0] != NF_MODEL_NONE;
    mesh->has_uv2 = mesh->has_uv2 || l.uv[1] != NF_MODEL_NONE;
    mesh->has_colors = mesh->has_colors || l.color != NF_MODEL_NONE;
}

void nfi_x_read_decl_data(x_lexer *lexer, x_mesh *mesh) {
    layout l = empty_layout;
    uint32_t count = optional_count(lexer, 4, "vertex elements");
    if (count > MOST_ELEMENTS)
        nfi_x_fail(lexer, NF_ERR_FORMAT, "%u vertex elements are more than Direct3D's 64", count);
    for (uint32_t i = 0; i < count && !lexer->failed; i++) {
        uint32_t type = nfi_x_integer(lexer);
        nfi_x_integer(lexer); // How a tessellator would treat it.
        uint32_t usage = nfi_x_integer(lexer);
        add_element(&l, type, usage, nfi_x_integer(lexer));
    }
    read_words(lexer, mesh, l);
    nfi_x_close_lexer(lexer);
}

void nfi_x_read_fvf_data(x_lexer *lexer, x_mesh *mesh) {
    static const uint8_t position_words[] = {0, 3, 4, 4, 5, 6, 7, 8};
    static const uint8_t uv_types[] = {TYPE_FLOAT2, TYPE_FLOAT3, TYPE_FLOAT4, TYPE_FLOAT1};
    uint32_t code = nfi_x_integer(lexer), uv_sets = code >> FVF_UV_COUNT_SHIFT & FVF_UV_COUNT_MASK;
    layout l = empty_layout;
    l.words = position_words[(code & FVF_POSITION_MASK) >> 1] + (code & FVF_POSITION_W ? 1u : 0u);
    if (code & FVF_NORMAL) add_element(&l, TYPE_FLOAT3, USAGE_NORMAL, 0);
    if (code & FVF_POINT_SIZE) l.words++;
    if (code & FVF_DIFFUSE) add_element(&l, TYPE_COLOR, USAGE_COLOR, 0);
    if (code & FVF_SPECULAR) l.words++;
    for (uint32_t i = 0; i < uv_sets && i < MOST_UV_SETS; i++)
        add_element(&l, uv_types[code >> (FVF_UV_SIZES_SHIFT + 2 * i) & 3], USAGE_UV, i);
    read_words(lexer, mesh, l);
    nfi_x_close_lexer(lexer);
}
