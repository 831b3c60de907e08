// What only Direct3D 9 has: losses of the device, weak cards and multisampling.
#include "features.h"

#include "render/d3d9/d3d9_renderer.h"
#include "render/device/device_textures.h"

static const nf_size PICTURE = {SIDE, SIDE + SHOWCASE_HEIGHT};
static const nf_rgba OPAQUE_RED = {RED, 255}, OPAQUE_GREEN = {GREEN, 255};

static nf_device *software, *device;
static nfi_d3d_renderer *d3d;
static nf_error err;

// Wine never loses a windowed device, so the test answers for it. The reset itself is the real one, which
// fails if anything in the card's memory is still held.
static IDirect3DDevice9Vtbl methods;
static HRESULT(WINAPI *real_reset)(IDirect3DDevice9 *, D3DPRESENT_PARAMETERS *);
static HRESULT state;
static uint32_t resets;

static HRESULT WINAPI tell_state(IDirect3DDevice9 *asked) {
    (void)asked;
    return state;
}

static HRESULT WINAPI count_reset(IDirect3DDevice9 *asked, D3DPRESENT_PARAMETERS *parameters) {
    assert_int_equal(state, D3DERR_DEVICENOTRESET);
    assert_int_equal(real_reset(asked, parameters), D3D_OK);
    resets++;
    return state = D3D_OK;
}

static int open_devices(void **fixture) {
    (void)fixture;
    software = open_device(NF_BACKEND_SOFTWARE, PICTURE);
    device = open_device(NF_BACKEND_D3D9, PICTURE);
    d3d = (nfi_d3d_renderer *)device->renderer;
    methods = *d3d->device->lpVtbl;
    real_reset = methods.Reset;
    methods.Reset = count_reset;
    methods.TestCooperativeLevel = tell_state;
    d3d->device->lpVtbl = &methods;
    state = D3D_OK;
    resets = 0;
    return 0;
}

typedef HRESULT WINAPI caps_getter(IDirect3D9 *, UINT, D3DDEVTYPE, D3DCAPS9 *);
static caps_getter *real_get_caps;

static HRESULT WINAPI deny_lighting(IDirect3D9 *system, UINT adapter, D3DDEVTYPE type, D3DCAPS9 *card) {
    HRESULT result = real_get_caps(system, adapter, type, card);
    card->DevCaps &= ~(DWORD)D3DDEVCAPS_HWTRANSFORMANDLIGHT;
    return result;
}

// Every IDirect3D9 shares one table of methods, which is read-only. Returns the method that was there.
static caps_getter *replace_get_caps(IDirect3D9Vtbl *shared, caps_getter *replacement) {
    caps_getter *before = shared->GetDeviceCaps;
    DWORD protection;
    assert_true(VirtualProtect(shared, sizeof *shared, PAGE_EXECUTE_READWRITE, &protection));
    shared->GetDeviceCaps = replacement;
    assert_true(VirtualProtect(shared, sizeof *shared, protection, &protection));
    return before;
}

// As on a card that cannot light vertices. The first device keeps d3d9.dll loaded meanwhile.
static int open_with_vertices_in_software(void **fixture) {
    nf_device *first = open_device(NF_BACKEND_D3D9, PICTURE);
    IDirect3D9Vtbl *shared = ((nfi_d3d_renderer *)first->renderer)->system->lpVtbl;
    real_get_caps = replace_get_caps(shared, deny_lighting);
    open_devices(fixture);
    replace_get_caps(shared, real_get_caps);
    nf_device_close(first);
    return 0;
}

static int close_devices(void **fixture) {
    (void)fixture;
    nf_device_close(software);
    nf_device_close(device);
    return 0;
}

static void assert_like_software(const feature *shown) {
    nf_image want = draw_feature(software, shown);
    assert_feature(device, shown, &want);
    nf_image_free(&want);
}

static void assert_shows(nf_texture target, uint32_t x, uint32_t y, nf_rgba want) {
    nf_image picture = nf_device_read(device, target, &err);
    assert_ok(picture.pixels, &err);
    assert_pixel("d3d9", &picture, x, y, want, 1);
    nf_image_free(&picture);
}

static void present(void) { assert_ok(nf_device_present(device, &err), &err); }

static void draw_with(nf_texture texture, nf_rgba color) {
    draw_rectangle(device, make_rectangle(0, 0, 30, 30, 0, color),
                   &(nf_material){.vertex_color = NF_VERTEX_COLOR_DIFFUSE, .stages = {{texture}}});
}

static nf_texture make_target(void) {
    return make_texture(device, (nf_texture_desc){.size = {21, 13}, NF_TEXTURE_TARGET});
}

static void fill(nf_texture target, nf_rgba color) {
    nf_device_begin_pass(device, &(nf_pass_desc){target, nf_color_from_rgba(color)});
    nf_device_begin_pass(device, NULL);
}

TEST(features_are_the_same_after_a_reset) {
    for (size_t i = 0; i < FEATURE_COUNT; i += 9) {
        state = D3DERR_DEVICENOTRESET;
        assert_like_software(&FEATURES[i]);
    }
    assert_int_equal(resets, (FEATURE_COUNT + 8) / 9);
}

TEST(targets_keep_their_pictures_through_a_loss) {
    nf_texture once = make_target(), for_a_while = make_target();
    for (uint32_t frame = 0; frame < 4; frame++) {
        if (frame == 3) fill(once, OPAQUE_RED);
        if (frame < 3) fill(for_a_while, frame == 2 ? OPAQUE_GREEN : OPAQUE_RED);
        present();
    }
    state = D3DERR_DEVICENOTRESET;
    draw_with(once, (nf_rgba){WHITE, 255});
    present();
    assert_int_equal(resets, 1);
    assert_shows((nf_texture){0}, 5, 5, OPAQUE_RED);
    assert_shows(for_a_while, 20, 12, OPAQUE_GREEN);
}

TEST(a_lost_device_takes_every_call_and_comes_back) {
    draw_with((nf_texture){0}, OPAQUE_RED);
    state = D3DERR_DEVICELOST;
    present();
    nf_texture image = make_texture(device, (nf_texture_desc){&(nf_image){1, 1, (nf_rgba[]){OPAQUE_GREEN}}});
    nf_texture target = make_target();
    nf_draw_desc stored = {
        make_vertices(device,
                      (nf_vertex_buffer_desc){make_rectangle(0, 0, 300, 9, 0, OPAQUE_RED).corners, 6}),
        .material = &(nf_material){.stages = {{image}}}, .screen_space = true};
    assert_ok(nf_device_resize(device, (nf_size){300, 40}, &err), &err);
    for (uint32_t frame = 0; frame < 3; frame++) {
        fill(target, OPAQUE_RED);
        nf_device_draw(device, &stored);
        present();
    }
    assert_null(nf_device_read(device, (nf_texture){0}, &err).pixels);
    assert_contains(err.cause, "lost");

    state = D3DERR_DEVICENOTRESET;
    fill(target, OPAQUE_RED);
    draw_with(target, (nf_rgba){WHITE, 255});
    nf_device_draw(device, &stored);
    present();
    assert_int_equal(resets, 1);
    assert_shows((nf_texture){0}, 299, 5, OPAQUE_GREEN);
    assert_shows((nf_texture){0}, 5, 20, OPAQUE_RED);
}

static HRESULT(WINAPI *real_draw_indexed)(IDirect3DDevice9 *, D3DPRIMITIVETYPE, INT, UINT, UINT, UINT, UINT);

static HRESULT WINAPI draw_within_limits(IDirect3DDevice9 *asked, D3DPRIMITIVETYPE type, INT base, UINT low,
                                         UINT vertices, UINT first, UINT primitives) {
    assert_in_range(primitives, 1, d3d->card.MaxPrimitiveCount);
    assert_in_range(low + vertices, 1, UINT16_MAX);
    return real_draw_indexed(asked, type, base, low, vertices, first, primitives);
}

static void weaken_card(void) {
    d3d->card.MaxPrimitiveCount = 97;
    d3d->card.MaxVertexIndex = UINT16_MAX;
    real_draw_indexed = methods.DrawIndexedPrimitive;
    methods.DrawIndexedPrimitive = draw_within_limits;
}

TEST(a_weak_card_draws_every_feature) {
    D3DDEVICE_CREATION_PARAMETERS made;
    IDirect3DDevice9_GetCreationParameters(d3d->device, &made);
    assert_true(made.BehaviorFlags & D3DCREATE_SOFTWARE_VERTEXPROCESSING);
    weaken_card();
    for (size_t i = 0; i < FEATURE_COUNT; i++) assert_like_software(&FEATURES[i]);
}

TEST(a_weak_card_draws_a_mesh_past_16_bits) {
    enum { VERTICES = 70000 };
    weaken_card();
    nf_vertex *vertices = test_calloc(VERTICES, sizeof *vertices);
    rectangle shape = make_rectangle(0, 0, 9, 9, 0, OPAQUE_RED);
    uint32_t indices[NF_COUNT(shape.corners)];
    for (uint32_t i = 0; i < NF_COUNT(indices); i++) {
        indices[i] = VERTICES - 1 - i * i * 2000;
        vertices[indices[i]] = shape.corners[i];
    }
    nf_device_draw(device, &(nf_draw_desc){make_vertices(device, (nf_vertex_buffer_desc){vertices, VERTICES}),
                                           .index_buffer = make_indices(
                                               device, (nf_index_buffer_desc){indices, .count = 6}),
                                           .screen_space = true});
    test_free(vertices);
    assert_shows((nf_texture){0}, 7, 1, (nf_rgba){WHITE, 255});
    assert_shows((nf_texture){0}, 1, 7, (nf_rgba){WHITE, 255});
}

// Each texel of the ramp, 5 by 3, covers 6 by 10 pixels. Its red is 50 x and its green 100 y.
TEST(a_card_that_needs_powers_of_two_gets_them) {
    d3d->card.TextureCaps |= D3DPTEXTURECAPS_POW2;
    nf_texture ramp = make_test_texture(device, RAMP), target = make_target();
    assert_true(nf_texture_update(device, ramp, 2, 1, &(nf_image){1, 1, (nf_rgba[]){{BLUE, 255}}}, NULL));
    D3DSURFACE_DESC stored;
    IDirect3DTexture9_GetLevelDesc(((nfi_d3d_texture *)nfi_device_find_sampled(device, ramp))->texture, 0,
                                   &stored);
    assert_true(stored.Width == 8 && stored.Height == 4);
    draw_rectangle(device, make_rectangle(0, 0, 30, 30, 0, OPAQUE_RED),
                   &(nf_material){.stages = {{ramp, .filter = NF_FILTER_POINT}}});
    for (uint8_t y = 0; y < 3; y++)
        for (uint8_t x = 0; x < 5; x++)
            assert_shows((nf_texture){0}, 6U * x + 3, 10U * y + 5,
                         x == 2 && y == 1 ? (nf_rgba){BLUE, 255}
                                          : (nf_rgba){(uint8_t)(50 * x), (uint8_t)(100 * y), 0, 255});

    nf_device_begin_pass(device, &(nf_pass_desc){target, {1, 0, 0, 1}});
    draw_rectangle(device, make_rectangle(14, 0, 7, 13, 0, OPAQUE_GREEN), NULL);
    nf_device_begin_pass(device, NULL);
    draw_with(target, (nf_rgba){WHITE, 255});
    assert_shows((nf_texture){0}, 17, 27, OPAQUE_RED);
    assert_shows((nf_texture){0}, 22, 27, OPAQUE_GREEN);
}

// The rectangle's edge halves a column of pixels.
TEST(smoothing_multisamples_the_next_frame) {
    static const uint8_t reds[] = {0, 128, 128, 0};
    for (uint32_t frame = 0; frame < NF_COUNT(reds); frame++) {
        draw_rectangle(device, make_rectangle(0, 0, 4.48f, 9, 0, OPAQUE_RED), NULL);
        if (frame < 2) nf_device_smooth_edges(device);
        present();
        assert_shows((nf_texture){0}, 4, 4, (nf_rgba){reds[frame], 0, 0, 255});
    }
}

#define ON_NEW_DEVICES(test) cmocka_unit_test_setup_teardown(test, open_devices, close_devices)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_NEW_DEVICES(features_are_the_same_after_a_reset),
        ON_NEW_DEVICES(targets_keep_their_pictures_through_a_loss),
        ON_NEW_DEVICES(a_lost_device_takes_every_call_and_comes_back),
        cmocka_unit_test_setup_teardown(a_weak_card_draws_every_feature, open_with_vertices_in_software,
                                        close_devices),
        ON_NEW_DEVICES(a_weak_card_draws_a_mesh_past_16_bits),
        ON_NEW_DEVICES(a_card_that_needs_powers_of_two_gets_them),
        ON_NEW_DEVICES(smoothing_multisamples_the_next_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
