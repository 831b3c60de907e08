// Sprites on a canvas: sheets, frame animations and palettes.
#ifndef NINEFOLD_SPRITE_H
#define NINEFOLD_SPRITE_H

#include <ninefold/canvas.h>
#include <ninefold/optional.h>

enum { NF_MAX_PALETTE = 256 };

// A texture cut into equal frames, numbered from 0 in rows. Fill one in over any texture.
typedef struct {
    nf_texture texture;
    nf_size frame;  // In texels. Zero: the whole texture is one frame.
    bool pixel_art; // Texels stay sharp when stretched.
} nf_sheet;

typedef struct {
    nf_rgba from, to; // Matched and replaced in red, green and blue. Alpha is multiplied by `to.a`.
} nf_color_swap;

typedef struct {
    nf_image_desc file;    // With its colour key, if it has one.
    const nf_image *image; // Instead of the file. Borrowed for the call.
    nf_size frame;
    bool pixel_art;
    const nf_color_swap *swaps; // A palette swap: a second player's clothes.
    uint32_t swap_count;
} nf_sheet_desc;

typedef struct {
    nf_sheet sheet;
    uint32_t frame;          // Past the last, it starts again.
    nf_rect source;          // In texels, instead of a frame. Zero: the frame.
    nf_vec2 position;        // Where the pivot goes.
    nf_optional_vec2 extent; // Its width and height, in units. Left out: a unit to the texel.
    nf_vec2 pivot;           // From (0, 0), the top left, to (1, 1), the bottom right.
    float radians;           // Clockwise about the pivot.
    bool flip_x, flip_y;
    nf_color tint; // Zero: white.
} nf_sprite;

typedef enum { NF_ANIMATION_LOOP, NF_ANIMATION_ONCE, NF_ANIMATION_BOUNCE } nf_animation_mode;

// A run of a sheet's frames.
typedef struct {
    uint32_t first, count;
    float frames_per_second; // Zero: 10.
    nf_animation_mode mode;
} nf_frame_animation;

// A byte a pixel. You may change `colors`, or fill one in over indices of your own.
typedef struct {
    uint32_t width, height;
    uint8_t *indices; // NULL after a failure.
    nf_rgba colors[NF_MAX_PALETTE];
    uint32_t color_count;
} nf_palette_image;

// Its texture is the zero handle on failure, and the caller's to destroy otherwise.
NF_API nf_sheet nf_sheet_load(nf_device *device, const nf_sheet_desc *desc, nf_error *err);
NF_API void nf_canvas_sprite(nf_canvas *canvas, const nf_sprite *sprite);
// The frame that shows `seconds` after the start.
NF_API uint32_t nf_animation_frame(nf_frame_animation animation, double seconds);

// Colours are numbered as they first appear. More than 256 is an error. The caller frees it.
NF_API nf_palette_image nf_palette_image_from(const nf_image *image, nf_error *err);
// The picture in its present colours, for a sheet or nf_texture_update. The caller frees it.
NF_API nf_image nf_palette_image_expand(const nf_palette_image *image, nf_error *err);
// Frees the indices and zeroes *image.
NF_API void nf_palette_image_free(nf_palette_image *image);

#endif
