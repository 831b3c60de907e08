// The built-in functions that work on whole vectors and matrices.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

nfi_value nfi_dot(nfi_builder *b, const nfi_value *x, uint32_t x_step, const nfi_value *y, uint32_t count) {
    nfi_value sum = multiply(b, x[0], y[0]);
    for (uint32_t i = 1; i < count; i++) sum = add(b, sum, multiply(b, x[i * x_step], y[i]));
    return sum;
}

static nfi_value length_of(nfi_builder *b, const nfi_value *x, uint32_t count) {
    return count == 1 ? magnitude(b, x[0]) : nfi_op1(b, OP_SQRT, nfi_dot(b, x, 1, x, count));
}

// The determinant of the columns and rows whose bits are set.
static nfi_value minor_of(nfi_builder *b, const nfi_value *matrix, uint32_t size, uint32_t columns,
                          uint32_t rows) {
    if (!columns) return nfi_float(b, 1);
    uint32_t column = (uint32_t)__builtin_ctz(columns), terms = 0;
    nfi_value sum = VALUE_ZERO;
    for (uint32_t row = 0; row < size; row++) {
        if (!(rows >> row & 1)) continue;
        nfi_value rest = minor_of(b, matrix, size, columns & (columns - 1), rows & ~(1u << row));
        sum = nfi_op2(b, terms++ % 2 ? OP_SUB : OP_ADD, sum, multiply(b, matrix[column * size + row], rest));
    }
    return sum;
}

static void invert_matrix(nfi_builder *b, const nfi_value *matrix, uint32_t size, nfi_value *result) {
    uint32_t all = (1u << size) - 1;
    nfi_value scale = reciprocal(b, minor_of(b, matrix, size, all, all)), opposite = negate(b, scale);
    for (uint32_t column = 0; column < size; column++)
        for (uint32_t row = 0; row < size; row++) {
            nfi_value rest = minor_of(b, matrix, size, all & ~(1u << row), all & ~(1u << column));
            result[column * size + row] = multiply(b, rest, (row + column) % 2 ? opposite : scale);
        }
}

static void refract(nfi_builder *b, nfi_value *const *arguments, uint32_t count, nfi_value *result) {
    const nfi_value *ray = arguments[0], *normal = arguments[1];
    nfi_value ratio = arguments[2][0], one = nfi_float(b, 1), cosine = nfi_dot(b, normal, 1, ray, count);
    nfi_value k = subtract(
        b, one, multiply(b, multiply(b, ratio, ratio), subtract(b, one, multiply(b, cosine, cosine))));
    nfi_value bend = add(b, multiply(b, ratio, cosine), nfi_op1(b, OP_SQRT, k));
    for (uint32_t i = 0; i < count; i++)
        result[i] = choose(b, nfi_op2(b, OP_AT_MOST, VALUE_ZERO, k),
                           subtract(b, multiply(b, ratio, ray[i]), multiply(b, bend, normal[i])), VALUE_ZERO);
}

void nfi_lower_geometry(nfi_builder *b, const nfi_expr *expr, nfi_value *const *arguments,
                        nfi_value *result) {
    nfi_builtin builtin = expr->builtin;
    uint32_t n = expr->operands[0]->type.rows, words = nfi_type_words(expr->type), rows = expr->type.rows;
    nfi_value *x = arguments[0], *y = arguments[expr->count > 1], factor;
    switch (builtin) {
    case BUILTIN_ANY:
    case BUILTIN_ALL:
        *result = x[0];
        for (uint32_t i = 1; i < n; i++)
            *result = nfi_op2(b, builtin == BUILTIN_ANY ? OP_OR : OP_AND, *result, x[i]);
        break;
    case BUILTIN_LENGTH: *result = length_of(b, x, n); break;
    case BUILTIN_DISTANCE:
        for (uint32_t i = 0; i < n; i++) x[i] = subtract(b, x[i], y[i]);
        *result = length_of(b, x, n);
        break;
    case BUILTIN_DOT: *result = nfi_dot(b, x, 1, y, n); break;
    case BUILTIN_CROSS:
        for (uint32_t i = 0; i < 3; i++)
            result[i] = subtract(b, multiply(b, x[(i + 1) % 3], y[(i + 2) % 3]),
                                 multiply(b, y[(i + 1) % 3], x[(i + 2) % 3]));
        break;
    case BUILTIN_NORMALIZE:
        factor = reciprocal(b, length_of(b, x, n));
        for (uint32_t i = 0; i < n; i++) result[i] = multiply(b, x[i], factor);
        break;
    case BUILTIN_FACE_FORWARD:
        factor = less(b, nfi_dot(b, arguments[2], 1, y, n), VALUE_ZERO);
        for (uint32_t i = 0; i < n; i++) result[i] = choose(b, factor, x[i], negate(b, x[i]));
        break;
    case BUILTIN_REFLECT:
        factor = with_float(b, OP_MUL, nfi_dot(b, y, 1, x, n), 2);
        for (uint32_t i = 0; i < n; i++) result[i] = subtract(b, x[i], multiply(b, factor, y[i]));
        break;
    case BUILTIN_REFRACT: refract(b, arguments, n, result); break;
    case BUILTIN_OUTER_PRODUCT:
        for (uint32_t i = 0; i < words; i++) result[i] = multiply(b, x[i % rows], y[i / rows]);
        break;
    case BUILTIN_TRANSPOSE:
        for (uint32_t i = 0; i < words; i++) result[i] = x[i % rows * n + i / rows];
        break;
    case BUILTIN_DETERMINANT: *result = minor_of(b, x, n, (1u << n) - 1, (1u << n) - 1); break;
    case BUILTIN_INVERSE: invert_matrix(b, x, n, result); break;
    case BUILTIN_PACK_SNORM:
    case BUILTIN_PACK_UNORM:
    case BUILTIN_PACK_HALF:
        factor = with_word(b, OP_SHIFT_LEFT, nfi_pack(b, builtin, x[1]), 16);
        *result = nfi_op2(b, OP_OR, nfi_pack(b, builtin, x[0]), factor);
        break;
    default:
        result[0] = nfi_unpack(b, builtin, x[0]);
        result[1] = nfi_unpack(b, builtin, with_word(b, OP_SHIFT_RIGHT, x[0], 16));
    }
}
