#include "read_back.h"

#include <stdlib.h>

nf_device *open_with_formats(nf_backend backend, nf_size size) {
    nf_device *device = open_device(backend, size);
    if (nf_device_get_caps(device).texture_formats) return device;
    nf_device_close(device);
    skip();
    return NULL;
}

nf_texture make_target(nf_device *device, nf_size size, nf_texture_format format) {
    return make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_TARGET, .size = size, .format = format});
}

float *read_texels(nf_device *device, nf_texture texture) {
    nf_error err;
    assert_ok(nf_device_present(device, &err), &err);
    nf_texture_info info = nf_texture_get_info(device, texture);
    size_t count =
        (size_t)info.size.width * info.size.height * info.channels * (info.cube ? NF_CUBE_FACES : 1);
    float *floats = malloc(count * sizeof *floats);
    assert_ok(nf_texture_read(device, texture, floats, count, &err), &err);
    return floats;
}

void assert_texel(const char *name, nf_device *device, nf_texture texture, uint32_t x, uint32_t y,
                  nf_color want, double tolerance) {
    nf_texture_info info = nf_texture_get_info(device, texture);
    float *floats = read_texels(device, texture);
    const float *got = floats + ((size_t)y * info.size.width + x) * info.channels,
                wanted[] = {want.r, want.g, want.b, want.a};
    for (uint32_t i = 0; i < info.channels && i < NF_COUNT(wanted); i++)
        if (!(fabs((double)got[i] - wanted[i]) <= tolerance))
            fail_msg("%s: channel %u at %u, %u is %g, not %g", name, i, x, y, got[i], wanted[i]);
    free(floats);
}

void assert_frame_fails(nf_device *device, nf_status code, const char *words) {
    nf_error err;
    assert_false(nf_device_present(device, &err));
    assert_contains(err.cause, words);
    assert_int_equal(err.code, code);
}
