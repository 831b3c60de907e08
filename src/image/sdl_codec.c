// BMP, PNG, JPEG and TGA, through SDL2_image.
#include "image/codec.h"

#include "core/array.h"
#include "core/error.h"

#include <SDL_image.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static void start_codecs(void) {
    // The first load would do this itself, but two threads must not do it at once.
    IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG);
    // Surfaces share their format, and the last one frees it, under a spin lock that ThreadSanitizer cannot
    // see. Held for good, formats give no false race in a program that loads on several threads.
    static const SDL_PixelFormatEnum shared[] = {
        SDL_PIXELFORMAT_RGBA32, SDL_PIXELFORMAT_BGRA32, SDL_PIXELFORMAT_RGB24, SDL_PIXELFORMAT_BGR24,
        SDL_PIXELFORMAT_RGB888, SDL_PIXELFORMAT_RGB555, SDL_PIXELFORMAT_RGB565};
    for (size_t i = 0; i < NF_COUNT(shared); i++) SDL_AllocFormat(shared[i]);
}

static SDL_Surface *read_surface(nf_image_format format, const uint8_t *data, size_t size, nf_error *err) {
    static const struct {
        const char *name;
        SDL_Surface *(*load)(SDL_RWops *source);
    } codecs[] = {[NF_IMAGE_BMP] = {"BMP", IMG_LoadBMP_RW},
                  [NF_IMAGE_PNG] = {"PNG", IMG_LoadPNG_RW},
                  [NF_IMAGE_JPEG] = {"JPEG", IMG_LoadJPG_RW},
                  [NF_IMAGE_TGA] = {"TGA", IMG_LoadTGA_RW}};
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, start_codecs);
    SDL_RWops *source = SDL_RWFromConstMem(data, (int)size);
    SDL_Surface *read = source ? codecs[format].load(source) : NULL;
    if (!read)
        nf_fail(err, NF_ERR_FORMAT, "cannot decode the %s file: %s", codecs[format].name, SDL_GetError());
    if (source) SDL_RWclose(source);
    return read;
}

// A blit, unlike a conversion, writes straight into the image. It leaves keyed pixels transparent black.
static bool copy_pixels(SDL_Surface *surface, const nf_image *image, nf_error *err) {
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, surface->w, surface->h, 32,
                                                             surface->w * 4, SDL_PIXELFORMAT_RGBA32);
    bool done = target && SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE) == 0 &&
                SDL_BlitSurface(surface, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    return done || nf_fail(err, NF_ERR_UNSUPPORTED, "cannot convert the pixels: %s", SDL_GetError());
}

// Many programs write 32-bit BMP and TGA files with the fourth byte unused and zero.
static void make_unused_alpha_opaque(const nf_image *image) {
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++)
        if (image->pixels[i].a) return;
    for (size_t i = 0; i < count; i++) image->pixels[i].a = UINT8_MAX;
}

nf_image nf_image_decode_with_sdl(nf_image_format format, const uint8_t *data, size_t size, nf_error *err) {
    SDL_Surface *surface = NULL;
    if (format == NF_IMAGE_PNG) {
        nf_bytes essentials = nf_png_essentials(data, size, err);
        if (essentials.data) surface = read_surface(format, essentials.data, essentials.size, err);
        nf_bytes_free(&essentials);
    } else if (nf_image_probe(format, data, size, err)) {
        surface = read_surface(format, data, size, err);
    }
    if (!surface) return (nf_image){0};
    nf_image image = nf_image_create((uint32_t)surface->w, (uint32_t)surface->h, err);
    if (image.pixels && !copy_pixels(surface, &image, err)) nf_image_free(&image);
    SDL_FreeSurface(surface);
    if (image.pixels && format != NF_IMAGE_PNG) make_unused_alpha_opaque(&image);
    return image;
}

typedef struct {
    NF_ARRAY(uint8_t) bytes;
    bool failed;
} png_sink;

static size_t SDLCALL append_to_sink(SDL_RWops *stream, const void *items, size_t item_size, size_t count) {
    png_sink *sink = stream->hidden.unknown.data1;
    size_t size = item_size * count;
    if (!NF_ARRAY_RESERVE(&sink->bytes, sink->bytes.count + size + 1)) sink->failed = true;
    if (sink->failed) return 0;
    memcpy(sink->bytes.items + sink->bytes.count, items, size);
    sink->bytes.count += size;
    sink->bytes.items[sink->bytes.count] = 0;
    return count;
}

nf_bytes nf_image_encode_png(const nf_image *image, nf_error *err) {
    if (!nf_image_check(image, err)) return (nf_bytes){0};
    png_sink sink = {0};
    SDL_RWops stream = {.write = append_to_sink, .hidden.unknown.data1 = &sink};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, (int)image->width, (int)image->height, 32,
                                           (int)image->width * 4, SDL_PIXELFORMAT_RGBA32);
    bool done = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0 && !sink.failed;
    SDL_FreeSurface(surface);
    if (done) return (nf_bytes){sink.bytes.items, sink.bytes.count};
    free(sink.bytes.items);
    nf_fail_memory(err);
    return (nf_bytes){0};
}
