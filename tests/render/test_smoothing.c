// Edge smoothing in a split screen.
#include "backends.h"

enum { VIEW_WIDTH = 45, VIEW_HEIGHT = 37 };

static nf_backend backend;

// Its edges run out of the view, so a filter that reached past it would meet a neighbour's pixels.
static void draw_view(nf_device *device, uint32_t column, uint32_t row) {
    const nf_rgba yellow = {255, 255, 0, 255};
    const nf_vertex triangle[] = {
        {{-9, 3, 0}, .color = yellow}, {{70, 11, 0}, .color = yellow}, {{17, 60, 0}, .color = yellow}};
    nf_device_set_viewport(device, &(nf_viewport){.x = (int32_t)(column * VIEW_WIDTH),
                                                  .y = (int32_t)(row * VIEW_HEIGHT),
                                                  .width = VIEW_WIDTH,
                                                  .height = VIEW_HEIGHT});
    draw_on_screen(device, triangle, NF_COUNT(triangle), NULL);
    nf_device_smooth_edges(device);
}

// Direct3D 9's smoothing follows a frame behind, so this is the second frame.
static nf_image draw_views(uint32_t side) {
    nf_device *device = open_device(backend, (nf_size){side * VIEW_WIDTH, side * VIEW_HEIGHT});
    nf_image picture = {0};
    for (int frame = 0; frame < 2; frame++) {
        for (uint32_t i = 0; i < side * side; i++) draw_view(device, i % side, i / side);
        nf_image_free(&picture);
        picture = finish_frame(device);
    }
    nf_device_close(device);
    return picture;
}

TEST(each_of_four_views_is_as_it_would_be_alone) {
    nf_image alone = draw_views(1), four = draw_views(2);
    uint32_t mixed = 0;
    for (uint32_t y = 0; y < four.height; y++)
        for (uint32_t x = 0; x < four.width; x++) {
            nf_rgba want = alone.pixels[y % VIEW_HEIGHT * VIEW_WIDTH + x % VIEW_WIDTH];
            assert_pixel("four views", &four, x, y, want, backend == NF_BACKEND_SOFTWARE ? 0 : 2);
            mixed += want.r > 0 && want.r < 255;
        }
    assert_true(mixed > 100);
    nf_image_free(&alone);
    nf_image_free(&four);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_of_four_views_is_as_it_would_be_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
