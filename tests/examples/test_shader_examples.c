// test_shader_examples software|opengl: runs the examples of shaders, and compares their pictures.
#include "support/pictures.h"
#include "support/process.h"

#include <ninefold/device.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    const char *name;
    uint32_t crc; // Of its software picture, on every system.
} example;

static const example EXAMPLES[] = {
    {"toon", 0x2a52ebe1},    {"dissolve", 0xb0be8ed0}, {"water", 0x4522c1ae}, {"grass", 0xe4ad6cb4},
    {"outline", 0x2994e43b}, {"palette", 0x1ed95f48},  {"crt", 0x9f45b469},   {"raymarch", 0x84c41c88},
};

// Up to three more arguments may follow the back end; the first NULL ends them.
static nf_image picture_of(const example *self, const char *backend, const char *const more[3]) {
    test_path program, file = scratch_path("shot.png");
    snprintf(program.text, sizeof program.text, "%s/%s%s", NF_EXAMPLES, self->name, NF_PROGRAM_SUFFIX);
    remove(file.text);
    process_result result =
        process_run(ARGS(program.text, "--headless", "--frames=1", "--size=160x90", "--screenshot", file.text,
                         "--backend", backend, more[0], more[1], more[2]));
    assert_status(result, 0);
    nf_error err;
    nf_image picture = nf_image_load(&(nf_image_desc){.path = file.text}, &err);
    assert_ok(picture.pixels, &err);
    return picture;
}

static bool can_run(nf_isa isa) {
    nf_device *device =
        nf_device_open(&(nf_device_desc){.size = {1, 1}, .backend = NF_BACKEND_SOFTWARE, .isa = isa}, NULL);
    nf_device_close(device);
    return device != NULL;
}

static void has_its_pinned_bits(void **fixture) {
    static const struct {
        nf_isa isa;
        const char *flags[3];
    } ways[] = {
        {NF_ISA_BEST, {"--threads=1"}},
        {NF_ISA_BEST, {"--threads=2", "--no-jit"}},
        {NF_ISA_PORTABLE, {"--threads=3", "--isa=portable"}},
        {NF_ISA_AVX2, {"--threads=2", "--isa=avx2"}},
        {NF_ISA_AVX512, {"--threads=3", "--isa=avx512"}},
    };
    const example *self = *fixture;
    for (size_t i = 0; i < NF_COUNT(ways); i++) {
        if (!can_run(ways[i].isa)) continue;
        const char *const *flags = ways[i].flags;
        nf_image picture = picture_of(self, "software", flags);
        uint32_t crc = (uint32_t)crc32_z(0, (const Bytef *)picture.pixels,
                                         sizeof(nf_rgba) * picture.width * picture.height);
        nf_image_free(&picture);
        if (crc != self->crc)
            fail_msg("%s %s %s: 0x%08x, not 0x%08x", self->name, flags[0], flags[1] ? flags[1] : "", crc,
                     self->crc);
    }
}

static void looks_alike_on_opengl(void **fixture) {
    static const char *const no_flags[3];
    const example *self = *fixture;
    nf_image software = picture_of(self, "software", no_flags), opengl = picture_of(self, "opengl", no_flags);
    assert_pictures_alike(self->name, &opengl, &software, 38);
    nf_image_free(&software);
    nf_image_free(&opengl);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    CMUnitTestFunction check = strcmp(argv[1], "opengl") == 0 ? looks_alike_on_opengl : has_its_pinned_bits;
    struct CMUnitTest tests[NF_COUNT(EXAMPLES)];
    for (size_t i = 0; i < NF_COUNT(tests); i++)
        tests[i] = (struct CMUnitTest){
            .name = EXAMPLES[i].name, .test_func = check, .initial_state = (void *)&EXAMPLES[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
