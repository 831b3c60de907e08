#include "derived_texels.h"

#include "core/assert.h"
#include "image/mipmap.h"
#include "render/half.h"

// A weighted sum of texels. Bytes count up to 255.
typedef struct {
    float channels[4];
    float weight;
} texel_sum;

static void add_texel(texel_sum *sum, const sw_surface *surface, ptrdiff_t x, ptrdiff_t y, float weight) {
    sum->weight += weight;
    if (surface->texture->pixels) {
        uint32_t pixel = *sw_pixel_at(surface, x, y);
        for (uint32_t i = 0; i < 4; i++) sum->channels[i] += weight * (float)(pixel >> 8 * i & 255);
        return;
    }
    const float *texel = sw_floats_at(surface, x, y);
    for (uint32_t i = 0; i < surface->texture->channels; i++) sum->channels[i] += weight * texel[i];
}

static void put_mean(const texel_sum *sum, const sw_surface *surface, ptrdiff_t x, ptrdiff_t y) {
    const sw_texture *texture = surface->texture;
    if (texture->pixels) {
        uint32_t pixel = 0;
        for (uint32_t i = 0; i < 4; i++) pixel |= (uint32_t)(sum->channels[i] / sum->weight + 0.5f) << 8 * i;
        *sw_pixel_at(surface, x, y) = pixel;
        return;
    }
    for (uint32_t i = 0; i < texture->channels; i++) {
        float mean = sum->channels[i] / sum->weight;
        sw_floats_at(surface, x, y)[i] =
            texture->base.kind == NF_TEXTURE_DEPTH ? mean : nfi_round_to_half(mean);
    }
}

static void halve_any(const sw_surface *larger, const sw_surface *smaller) {
    for (int32_t y = 0; y < smaller->height; y++) {
        nfi_mipmap_taps down = nfi_mipmap_taps_of((uint32_t)larger->height, (uint32_t)y);
        for (int32_t x = 0; x < smaller->width; x++) {
            nfi_mipmap_taps across = nfi_mipmap_taps_of((uint32_t)larger->width, (uint32_t)x);
            texel_sum sum = {0};
            for (uint32_t j = 0; j < down.count; j++)
                for (uint32_t i = 0; i < across.count; i++)
                    add_texel(&sum, larger, across.first + i, down.first + j,
                              (float)(across.weights[i] * down.weights[j]));
            put_mean(&sum, smaller, x, y);
        }
    }
}

// A picture in half floats may need this at each frame, so it has a loop that the compiler can vectorise.
static void halve_even_colors(const sw_surface *larger, const sw_surface *smaller) {
    for (ptrdiff_t y = 0; y < smaller->height; y++) {
        const float *top = sw_floats_at(larger, 0, 2 * y), *bottom = sw_floats_at(larger, 0, 2 * y + 1);
        float *restrict to = sw_floats_at(smaller, 0, y);
        for (size_t x = 0; x < (size_t)smaller->width; x++)
            for (size_t i = 0; i < 4; i++)
                to[4 * x + i] =
                    (top[8 * x + i] + top[8 * x + 4 + i] + bottom[8 * x + i] + bottom[8 * x + 4 + i]) / 4;
        for (size_t i = 0; i < 4 * (size_t)smaller->width; i++) to[i] = nfi_round_to_half(to[i]);
    }
}

// The order of its channels is not an image's, but all four are halved alike.
static nf_image image_of(const sw_surface *surface) {
    return (nf_image){.width = (uint32_t)surface->width,
                      .height = (uint32_t)surface->height,
                      .pixels = (nf_rgba *)sw_pixel_at(surface, 0, 0)};
}

void nfi_sw_make_mipmap(const sw_texture *texture, uint32_t face, uint32_t level) {
    NFI_ASSERT(level >= 1 && level < texture->level_count);
    sw_surface larger = sw_surface_of(texture, face, level - 1),
               smaller = sw_surface_of(texture, face, level);
    if (texture->pixels && !texture->border) {
        nf_image from = image_of(&larger), to = image_of(&smaller);
        nfi_mipmap_halve(&from, &to, (nf_region){0, 0, from.width, from.height});
    } else if (texture->channels == 4 && larger.width % 2 == 0 && larger.height % 2 == 0) {
        halve_even_colors(&larger, &smaller);
    } else {
        halve_any(&larger, &smaller);
    }
}

typedef struct {
    int32_t right[3], down[3], ahead[3];
} face_axes;

static const face_axes FACES[NF_CUBE_FACES] = {
    {.right = {0, 0, -1}, .down = {0, -1, 0}, .ahead = {1, 0, 0}},
    {.right = {0, 0, 1}, .down = {0, -1, 0}, .ahead = {-1, 0, 0}},
    {.right = {1, 0, 0}, .down = {0, 0, 1}, .ahead = {0, 1, 0}},
    {.right = {1, 0, 0}, .down = {0, 0, -1}, .ahead = {0, -1, 0}},
    {.right = {1, 0, 0}, .down = {0, -1, 0}, .ahead = {0, 0, 1}},
    {.right = {-1, 0, 0}, .down = {0, -1, 0}, .ahead = {0, 0, -1}},
};

static int32_t dot(const int32_t a[3], const int32_t b[3]) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

// In half texels from a face's centre. The border's texels are bent round the edge, onto the next face.
static int32_t from_centre(int32_t place, int32_t side) {
    if (place < 0) return -side;
    return place < side ? 2 * place + 1 - side : side;
}

static void fill_edge_texel(const sw_texture *cube, uint32_t level, uint32_t face, int32_t x, int32_t y) {
    int32_t side = cube->widths[level], centre[3];
    for (size_t i = 0; i < 3; i++)
        centre[i] = from_centre(x, side) * FACES[face].right[i] + from_centre(y, side) * FACES[face].down[i] +
                    (side - 1) * FACES[face].ahead[i];
    uint32_t next = 0;
    while (next + 1 < NF_CUBE_FACES && dot(centre, FACES[next].ahead) != side) next++;
    NFI_ASSERT(next != face && dot(centre, FACES[next].ahead) == side);

    sw_surface from = sw_surface_of(cube, next, level), to = sw_surface_of(cube, face, level);
    texel_sum sum = {0};
    add_texel(&sum, &from, (dot(centre, FACES[next].right) + side - 1) / 2,
              (dot(centre, FACES[next].down) + side - 1) / 2, 1);
    put_mean(&sum, &to, x, y);
}

// Only three faces meet at a corner, so the fourth texel there is their mean, as OpenGL advises.
static void fill_corner(const sw_surface *face, int32_t x, int32_t y) {
    int32_t inner_x = x < 0 ? 0 : x - 1, inner_y = y < 0 ? 0 : y - 1;
    texel_sum sum = {0};
    add_texel(&sum, face, inner_x, inner_y, 1);
    add_texel(&sum, face, x, inner_y, 1);
    add_texel(&sum, face, inner_x, y, 1);
    put_mean(&sum, face, x, y);
}

void nfi_sw_join_faces(const sw_texture *cube, uint32_t level) {
    NFI_ASSERT(cube->border == 1);
    const int32_t side = cube->widths[level], outside[2] = {-1, side};
    for (uint32_t face = 0; face < NF_CUBE_FACES; face++) {
        for (size_t edge = 0; edge < 2; edge++)
            for (int32_t i = 0; i < side; i++) {
                fill_edge_texel(cube, level, face, i, outside[edge]);
                fill_edge_texel(cube, level, face, outside[edge], i);
            }
        sw_surface surface = sw_surface_of(cube, face, level);
        for (size_t corner = 0; corner < 4; corner++)
            fill_corner(&surface, outside[corner % 2], outside[corner / 2]);
    }
}
