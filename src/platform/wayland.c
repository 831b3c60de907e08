#include "platform/wayland.h"

#include "core/error.h"

#include <SDL_syswm.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>

enum { BUFFER_COUNT = 3 }; // One on the screen, one on its way there and one to fill.

typedef struct {
    struct wl_buffer *shared;
    SDL_Surface *surface; // Over the mapped memory.
    bool held;            // The compositor may still read it.
} buffer;

struct nfi_wayland {
    struct wl_display *display;
    struct wl_surface *surface;
    struct wl_event_queue *queue; // Apart from SDL's, so that waiting on it runs none of SDL's handlers.
    struct wl_shm *shm;
    buffer buffers[BUFFER_COUNT], *begun;
};

typedef struct {
    struct wl_shm **shm; // Receives it, if not NULL.
    bool has_seat;
} globals;

static void note_global(void *user, struct wl_registry *registry, uint32_t name, const char *interface,
                        uint32_t version) {
    (void)version;
    globals *found = user;
    found->has_seat |= strcmp(interface, wl_seat_interface.name) == 0;
    if (found->shm && strcmp(interface, wl_shm_interface.name) == 0)
        *found->shm = wl_registry_bind(registry, name, &wl_shm_interface, 1);
}

static void ignore_removal(void *user, struct wl_registry *registry, uint32_t name) {
    (void)user, (void)registry, (void)name;
}

static void find_globals(struct wl_display *display, struct wl_event_queue *queue, globals *found) {
    static const struct wl_registry_listener listener = {.global = note_global,
                                                         .global_remove = ignore_removal};
    struct wl_registry *registry = queue ? wl_display_get_registry(display) : NULL;
    if (!registry) return;
    wl_proxy_set_queue((struct wl_proxy *)registry, queue);
    wl_registry_add_listener(registry, &listener, found);
    wl_display_roundtrip_queue(display, queue);
    wl_registry_destroy(registry);
}

bool nfi_wayland_lacks_seat(void) {
    // An inherited socket serves one connection, which must be SDL's. Without the folder libwayland prints.
    if (getenv("WAYLAND_SOCKET") || !getenv("XDG_RUNTIME_DIR")) return false;
    struct wl_display *display = wl_display_connect(NULL);
    if (!display) return false;
    struct wl_event_queue *queue = wl_display_create_queue(display);
    globals found = {0};
    find_globals(display, queue, &found);
    if (queue) wl_event_queue_destroy(queue);
    wl_display_disconnect(display);
    return !found.has_seat;
}

nfi_wayland *nfi_wayland_open(SDL_Window *window) {
    SDL_SysWMinfo about;
    SDL_VERSION(&about.version);
    if (!SDL_GetWindowWMInfo(window, &about) || about.subsystem != SDL_SYSWM_WAYLAND) return NULL;
    nfi_wayland *wayland = calloc(1, sizeof *wayland);
    if (!wayland) return NULL;
    wayland->display = about.info.wl.display;
    wayland->surface = about.info.wl.surface;
    wayland->queue = wl_display_create_queue(wayland->display);
    find_globals(wayland->display, wayland->queue, &(globals){.shm = &wayland->shm});
    if (wayland->shm) return wayland;
    nfi_wayland_close(wayland);
    return NULL;
}

static void free_buffer(buffer *old) {
    if (old->shared) wl_buffer_destroy(old->shared);
    if (old->surface) munmap(old->surface->pixels, (size_t)old->surface->pitch * (size_t)old->surface->h);
    SDL_FreeSurface(old->surface);
    *old = (buffer){0};
}

void nfi_wayland_close(nfi_wayland *wayland) {
    if (!wayland) return;
    for (uint32_t i = 0; i < BUFFER_COUNT; i++) free_buffer(&wayland->buffers[i]);
    if (wayland->shm) wl_shm_destroy(wayland->shm);
    if (wayland->queue) wl_event_queue_destroy(wayland->queue);
    free(wayland);
}

static void note_release(void *user, struct wl_buffer *shared) {
    (void)shared;
    buffer *released = user;
    released->held = false;
}

static bool share_file(nfi_wayland *wayland, int file, int width, int height, buffer *made) {
    static const struct wl_buffer_listener listener = {.release = note_release};
    int pitch = width * (int)sizeof(uint32_t), bytes = pitch * height;
    if (ftruncate(file, bytes) != 0) return false;
    void *pixels = mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (pixels == MAP_FAILED) return false;
    made->surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, pitch, SDL_PIXELFORMAT_RGB888);
    if (!made->surface) munmap(pixels, (size_t)bytes);
    struct wl_shm_pool *pool = made->surface ? wl_shm_create_pool(wayland->shm, file, bytes) : NULL;
    if (!pool) return false;
    made->shared = wl_shm_pool_create_buffer(pool, 0, width, height, pitch, WL_SHM_FORMAT_XRGB8888);
    wl_shm_pool_destroy(pool);
    return made->shared && wl_buffer_add_listener(made->shared, &listener, made) == 0;
}

static bool fit_buffer(nfi_wayland *wayland, buffer *spare, nf_size size, nf_error *err) {
    int width = (int)size.width, height = (int)size.height;
    if (spare->shared && spare->surface->w == width && spare->surface->h == height) return true;
    free_buffer(spare);
    int file = memfd_create("ninefold", MFD_CLOEXEC);
    bool made = file >= 0 && share_file(wayland, file, width, height, spare);
    if (!made) nf_fail(err, NF_ERR_DEVICE, "cannot share a picture with the desktop: %s", strerror(errno));
    if (file >= 0) close(file);
    return made;
}

static buffer *find_spare(nfi_wayland *wayland) {
    for (uint32_t i = 0; i < BUFFER_COUNT; i++)
        if (!wayland->buffers[i].held) return &wayland->buffers[i];
    return NULL;
}

bool nfi_wayland_begin(nfi_wayland *wayland, nf_size size, SDL_Surface **surface, nf_error *err) {
    *surface = NULL;
    if (wl_display_dispatch_queue_pending(wayland->display, wayland->queue) < 0 ||
        (!find_spare(wayland) && wl_display_roundtrip_queue(wayland->display, wayland->queue) < 0))
        return true; // The desktop has gone, which SDL reports as a request to quit.
    wayland->begun = find_spare(wayland);
    if (!wayland->begun) return true;
    if (!fit_buffer(wayland, wayland->begun, size, err)) return false;
    *surface = wayland->begun->surface;
    return true;
}

void nfi_wayland_end(nfi_wayland *wayland) {
    wayland->begun->held = true;
    wl_surface_attach(wayland->surface, wayland->begun->shared, 0, 0);
    wl_surface_damage(wayland->surface, 0, 0, INT32_MAX, INT32_MAX);
    wl_surface_commit(wayland->surface);
    wl_display_flush(wayland->display);
}
