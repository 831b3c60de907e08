// Direct3D 9's lighting and fog, for a vector of vertices or of pixels, in camera space.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_LIGHTING_H
#define NFI_RENDER_SOFTWARE_KERNELS_LIGHTING_H

#include "colors.h"

// A place, a direction, or red, green and blue.
typedef struct {
    floats x, y, z;
} triples;

INLINE triples triples_of(quads words) {
    return (triples){(floats)words.word[0], (floats)words.word[1], (floats)words.word[2]};
}
INLINE floats dot(triples a, triples b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
INLINE triples scale_triples(triples a, floats by) { return (triples){a.x * by, a.y * by, a.z * by}; }

// The tiny floor keeps a zero vector zero.
INLINE floats inverse_length(triples a) { return 1 / square_root(most(dot(a, a), splat(1e-36f))); }
INLINE triples normalize(triples a) { return scale_triples(a, inverse_length(a)); }

INLINE floats direction_by_column(triples a, const nf_mat4 *m, size_t column) {
    return a.x * m->m[0][column] + a.y * m->m[1][column] + a.z * m->m[2][column];
}
INLINE floats point_by_column(triples a, const nf_mat4 *m, size_t column) {
    return direction_by_column(a, m, column) + m->m[3][column];
}
INLINE quads transform_point(triples a, const nf_mat4 *m) {
    return (quads){{(ints)point_by_column(a, m, 0), (ints)point_by_column(a, m, 1),
                    (ints)point_by_column(a, m, 2), (ints)point_by_column(a, m, 3)}};
}

// Diffuse as factors, with alpha. Specular as a colour, with nothing in alpha's place.
typedef struct {
    colors diffuse, specular;
} lit_colors;

typedef struct {
    triples position, normal;
    colors color; // The vertex's, as factors.
} lit_surface;

// With `in_shadow`, gives the colours both with and without the shadow's light. Otherwise that light
// is scaled by `visibility`.
lit_colors KERNEL(light)(const sw_draw *draw, const lit_surface *surface, floats visibility,
                         lit_colors *in_shadow);
// Replaces distances from the eye by the fog's share there, which is yet to be clamped to 0 to 1.
void KERNEL(fog)(const nf_fog *fog, floats *values, uint32_t vectors);

#endif
