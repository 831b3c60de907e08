// Matches arguments to the forms of the built-in functions.
#include "shader/parse/parser.h"

#include <string.h>

// builtins.h explains the letters.
static nfi_type type_of_letter(char letter, uint32_t size) {
    static const char letters[] = "giubvjwcFIUB";
    if (letter >= '2' && letter <= '4') return nfi_vector_type(NFI_FLOAT, (uint32_t)(letter - '0'));
    size_t index = (size_t)(strchr(letters, letter) - letters);
    if (index / 4 == 1 && size == 1) size = 2;
    return nfi_vector_type((nfi_base)(NFI_FLOAT + index % 4), index / 4 == 2 ? 1 : size);
}

static nfi_type match_forms(const char *forms, nfi_expr *const *arguments, uint32_t count) {
    uint32_t size = 1;
    for (uint32_t i = 0; i < count; i++)
        if (arguments[i]->type.rows > size) size = arguments[i]->type.rows;
    for (size_t length; *forms; forms += length + (forms[length] == ' ')) {
        length = strcspn(forms, " ");
        bool fits = length == count + 1;
        for (uint32_t i = 0; fits && i < count; i++)
            fits = nfi_type_equal(arguments[i]->type, type_of_letter(forms[i + 1], size));
        if (fits) return type_of_letter(forms[0], size);
    }
    return (nfi_type){0};
}

static nfi_type match_matrices(nfi_builtin builtin, nfi_expr *const *arguments, uint32_t count) {
    const nfi_type none = {0};
    if (count != (builtin == BUILTIN_COMPONENT_PRODUCT || builtin == BUILTIN_OUTER_PRODUCT ? 2 : 1))
        return none;
    nfi_type a = arguments[0]->type, b = arguments[count - 1]->type;
    if (a.base != NFI_FLOAT || b.base != NFI_FLOAT) return none;
    if (builtin == BUILTIN_OUTER_PRODUCT)
        return nfi_type_is_vector(a) && nfi_type_is_vector(b) ? nfi_matrix_type(b.rows, a.rows) : none;
    if (!nfi_type_is_matrix(a) || !nfi_type_equal(a, b)) return none;
    if (builtin == BUILTIN_COMPONENT_PRODUCT) return a;
    if (builtin == BUILTIN_TRANSPOSE) return nfi_matrix_type(a.rows, a.columns);
    if (a.rows != a.columns) return none;
    return builtin == BUILTIN_INVERSE ? a : nfi_scalar_type(NFI_FLOAT);
}

static bool sampler_has_form(nfi_type sampler, nfi_texture_form form) {
    bool is_cube = sampler.shape == NFI_TEXTURE_CUBE, is_array = sampler.shape == NFI_TEXTURE_2D_ARRAY;
    if (form.projects && (is_cube || is_array)) return false;
    if (is_cube && (form.has_offset || form.fetches)) return false;
    if (sampler.texel != NFI_TEXEL_SHADOW) return true;
    if (form.fetches || (form.has_level && (is_cube || is_array))) return false;
    return !is_array || !form.has_offset || form.has_gradients;
}

static bool is_next(nfi_expr *const *arguments, uint32_t count, uint32_t *at, nfi_base base, uint32_t rows) {
    if (*at == count || !nfi_type_equal(arguments[*at]->type, nfi_vector_type(base, rows))) return false;
    ++*at;
    return true;
}

static void check_offset(nfi_parser *p, const nfi_expr *offset) {
    bool fits = offset->value != NULL;
    for (uint32_t i = 0; fits && i < offset->type.rows; i++) fits = offset->value[i] + 8 < 16;
    if (!fits) nfi_reject(p->task, offset->place, "a texel offset must be constant, and from -8 to 7");
}

static nfi_type match_texture(nfi_parser *p, nfi_builtin builtin, nfi_expr *const *arguments,
                              uint32_t count) {
    const nfi_type none = {0};
    if (count < 2 || arguments[0]->type.base != NFI_SAMPLER || arguments[0]->type.length) return none;
    nfi_type sampler = arguments[0]->type;
    bool is_array = sampler.shape == NFI_TEXTURE_2D_ARRAY, is_shadow = sampler.texel == NFI_TEXEL_SHADOW;
    uint32_t at = 1, axes = nfi_texture_axes(sampler);
    if (builtin == BUILTIN_TEXTURE_SIZE) {
        if (!is_next(arguments, count, &at, NFI_INT, 1) || at != count) return none;
        return nfi_vector_type(NFI_INT, is_array || sampler.shape == NFI_TEXTURE_3D ? 3 : 2);
    }
    nfi_texture_form form = nfi_texture_form_of(builtin);
    nfi_base base = form.fetches ? NFI_INT : NFI_FLOAT;
    if (!sampler_has_form(sampler, form)) return none;
    if (!is_next(arguments, count, &at, base, axes + is_array + is_shadow + form.projects) &&
        !(form.projects && is_next(arguments, count, &at, base, 4)))
        return none;
    if (form.has_level && !is_next(arguments, count, &at, base, 1)) return none;
    for (uint32_t i = 0; form.has_gradients && i < 2; i++)
        if (!is_next(arguments, count, &at, NFI_FLOAT, axes)) return none;
    if (form.has_offset && !is_next(arguments, count, &at, NFI_INT, axes)) return none;
    if (form.has_offset) check_offset(p, arguments[at - 1]);
    if (p->shader->stage == NFI_STAGE_FRAGMENT && !form.has_level && !form.has_gradients &&
        !(is_array && is_shadow))
        is_next(arguments, count, &at, NFI_FLOAT, 1); // A bias.
    if (at != count) return none;
    return is_shadow ? nfi_scalar_type(NFI_FLOAT) : nfi_vector_type((nfi_base)(NFI_FLOAT + sampler.texel), 4);
}

nfi_type nfi_builtin_result(nfi_parser *p, nfi_builtin builtin, nfi_expr *const *arguments, uint32_t count) {
    if (builtin >= BUILTIN_TEXTURE_SIZE) return match_texture(p, builtin, arguments, count);
    const char *forms = nfi_builtin_forms(builtin);
    return forms[0] ? match_forms(forms, arguments, count) : match_matrices(builtin, arguments, count);
}
