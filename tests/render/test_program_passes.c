// Whole passes with programs on the software back end: shadow maps, the same bits however they are drawn, and
// memory.
#include "programs.h"

#include "support/allocator.h"

static const nf_rgba RED = {255, 0, 0, 255};

static const float *draw_shadow(easel *it, nfi_backend_texture *map, const program *with) {
    nf_vertex quad[6];
    make_quad(quad, (nf_region){0, 0, 30, 30}, 0.25f, RED);
    nfi_backend_draw draw = easel_draw_of(it, with, quad, 6);
    draw.material.blend = NF_BLEND_ALPHA;
    nf_error err;
    it->call->begin_pass(it->renderer, &(nfi_backend_pass){.depth = map});
    easel_draw(it, &draw);
    it->call->end_pass(it->renderer);
    assert_ok(it->call->present(it->renderer, &err), &err);
    static float depths[HEIGHT * WIDTH];
    assert_ok(it->call->read_floats(it->renderer, map, depths, &err), &err);
    return depths;
}

TEST(a_program_shapes_its_shadow) {
    static const char moves[] =
        "out vec2 at; void main() { at = uv; gl_Position = position + vec4(1, 0, .25, 0); }";
    static const struct {
        const char *fragment;
        float left, right;
    } rows[] = {
        // Colour is never worked out, or these loops would not end.
        {"in vec2 at; void main() { result = at.xyxy; while (result.x >= 0.) result.y++; }", 0.5f, 0.5f},
        {"in vec2 at; void main() { if (at.x < .5) discard; result = at.xyxy; while (result.x >= 0.) "
         "result.y++; }",
         1, 0.5f},
        {"in vec2 at; void main() { gl_FragDepth = at.x < .5 ? -3. : .75; }", 0, 0.75f}};
    easel *it = easel_open((nf_device_desc){0});
    nf_error err;
    nfi_backend_texture *map = it->call->create_texture(it->renderer, NF_TEXTURE_SHADOW_MAP,
                                                        &(nfi_texels){.size = {WIDTH, HEIGHT}}, &err);
    assert_ok(map, &err);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const float *row =
            draw_shadow(it, map, easel_program(it, moves, rows[i].fragment)) + (size_t)20 * WIDTH;
        for (size_t x = 0; x < WIDTH; x++) {
            float want = x < 90 ? rows[i].left : rows[i].right;
            assert_near(row[x], x >= 75 && x < 105 ? want : 1, 0);
        }
    }
    it->call->destroy_texture(it->renderer, map);
    easel_close(it);
}

enum { HEAP_DRAWS = 16, HEAP_CORNERS = 3 * 60, HEAP_PROGRAMS = 3 };

static const char HEAP_VERTEX[] =
    "out vec4 color, uvs; flat out float id;"
    "void main() { gl_Position = position + vec4(sin(uv) * .1, 0, 0);"
    "color = tint; uvs = vec4(uv, position.zw); id = float(gl_VertexID) / 180.; }";
static const char *const HEAP_FRAGMENTS[HEAP_PROGRAMS] = {
    "in vec4 color, uvs; flat in float id; void main() { result = color * vec4(fwidth(uvs.xy) * 9., id, 1);"
    "for (float t = uvs.x; t < 3.; t += .7) result.b += .05; }",
    "in vec4 color, uvs; void main() { if (fract(uvs.x) < .3) discard; result = gl_FrontFacing ? color : "
    "color.bgra; }",
    "in vec4 color; void main() { gl_FragDepth = gl_FragCoord.z * color.r; result = color * gl_FragCoord.w; "
    "}"};

static float next_unit(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return (float)(*seed >> 8) / (1 << 24);
}

static void scatter_triangles(nf_vertex *corners, float reach, uint32_t *seed) {
    float x = 0, y = 0;
    for (size_t i = 0; i < HEAP_CORNERS; i++) {
        if (i % 3 == 0) x = next_unit(seed) * WIDTH, y = next_unit(seed) * HEIGHT;
        float units[7];
        for (size_t k = 0; k < NF_COUNT(units); k++) units[k] = next_unit(seed);
        nf_rgba color = {(uint8_t)(*seed >> 24), (uint8_t)(*seed >> 16), (uint8_t)(*seed >> 8),
                         (uint8_t)(units[6] * 255)};
        corners[i] = vertex_at(x + (units[0] - 0.5f) * reach, y + (units[1] - 0.5f) * reach,
                               units[2] * 1.2f - 0.1f, 1 + units[3], color);
        corners[i].uv = (nf_vec2){units[4] * 3, units[5]};
    }
}

// Triangles large and small, with each program and none, in each blend mode. Changing `buffer` between draws
// makes the back end draw the pass so far.
static void record_heap(easel *it, nfi_backend_vertices *buffer) {
    uint32_t seed = 15;
    easel_begin(it);
    for (uint32_t i = 0; i < HEAP_DRAWS; i++) {
        nf_vertex corners[HEAP_CORNERS];
        scatter_triangles(corners, i % 3 ? 20 : 90, &seed);
        const program *with = i % 4 < HEAP_PROGRAMS ? &it->programs[i % 4] : NULL;
        nfi_backend_draw draw = easel_draw_of(it, with, corners, HEAP_CORNERS);
        draw.material.blend = i < 8 ? NF_BLEND_NONE : (nf_blend)(i % 5);
        draw.material.wireframe = i == 13;
        draw.vertex_buffer = buffer;
        if (buffer) it->call->update_vertices(it->renderer, buffer, 0, corners, HEAP_CORNERS);
        easel_draw(it, &draw);
    }
}

static easel *open_for_heap(nf_device_desc desc) {
    easel *it = easel_open(desc);
    for (size_t i = 0; it && i < HEAP_PROGRAMS; i++) easel_program(it, HEAP_VERTEX, HEAP_FRAGMENTS[i]);
    return it;
}

static easel *reference_heap(void) {
    easel *it = open_for_heap((nf_device_desc){.isa = NF_ISA_PORTABLE, .threads = 1});
    record_heap(it, NULL);
    easel_end(it);
    assert_true(count_drawn(it) > WIDTH * HEIGHT * 9 / 10);
    return it;
}

TEST(each_instruction_set_and_thread_count_gives_the_same_bits) {
    static const nf_device_desc ways[] = {{.isa = NF_ISA_PORTABLE, .threads = 5},
                                          {.isa = NF_ISA_AVX2, .threads = 2},
                                          {.isa = NF_ISA_AVX512, .threads = 3},
                                          {.threads = 1},
                                          {.threads = 4, .no_jit = true}};
    easel *want = reference_heap();
    for (size_t i = 0; i < NF_COUNT(ways); i++) {
        easel *it = open_for_heap(ways[i]);
        if (!it) continue;
        record_heap(it, NULL);
        easel_end(it);
        assert_memory_equal(it->pixels, want->pixels, sizeof it->pixels);
        easel_close(it);
    }
    easel_close(want);
}

TEST(a_pass_in_parts_gives_the_same_bits) {
    static const nf_vertex blank[HEAP_CORNERS];
    easel *want = reference_heap(), *it = open_for_heap((nf_device_desc){0});
    nf_error err;
    nfi_backend_vertices *buffer = it->call->create_vertices(
        it->renderer, &(nf_vertex_buffer_desc){.vertices = blank, .count = HEAP_CORNERS}, &err);
    assert_ok(buffer, &err);
    record_heap(it, buffer);
    easel_end(it);
    assert_memory_equal(it->pixels, want->pixels, sizeof it->pixels);
    it->call->destroy_vertices(it->renderer, buffer);

    // Destroying a program does not change what it has drawn.
    record_heap(it, NULL);
    it->call->destroy_program(it->renderer, it->programs[0].shading.program);
    it->programs[0].shading.program = NULL;
    easel_end(it);
    assert_memory_equal(it->pixels, want->pixels, sizeof it->pixels);
    easel_close(it);
    easel_close(want);
}

TEST(a_steady_frame_allocates_nothing) {
    easel *it = open_for_heap((nf_device_desc){0});
    for (size_t frame = 0; frame < 2; frame++) {
        allocator_fail_at(0);
        record_heap(it, NULL);
        easel_end(it);
    }
    assert_int_equal(allocator_count(), 0);
    easel_close(it);
}

// Its shadow needs code of its own, which is made while the draw is recorded.
static bool try_drawing(easel *it, program *with, nfi_backend_texture *map, nf_error *err) {
    if (!with->shading.program)
        with->shading.program = it->call->create_program(it->renderer, with->linked, err);
    if (!with->shading.program) return false;
    nf_vertex quad[6];
    make_quad(quad, (nf_region){0, 0, 30, 30}, 0.25f, RED);
    nfi_backend_draw draw = easel_draw_of(it, with, quad, 6);
    it->call->begin_pass(it->renderer, &(nfi_backend_pass){.depth = map});
    easel_draw(it, &draw);
    it->call->end_pass(it->renderer);
    easel_begin(it);
    easel_draw(it, &draw);
    it->call->end_pass(it->renderer);
    return it->call->present(it->renderer, err);
}

TEST(any_allocation_may_fail) {
    for (size_t failing = 1, made = 1; failing <= made; failing++) {
        nf_error err;
        easel *it = easel_open((nf_device_desc){.threads = 1});
        program *with = easel_link(
            it, PLAIN_VERTEX, "in vec4 color, uvs; void main() { if (uvs.x < .5) discard; result = color; }");
        nfi_backend_texture *map = it->call->create_texture(it->renderer, NF_TEXTURE_SHADOW_MAP,
                                                            &(nfi_texels){.size = {WIDTH, HEIGHT}}, &err);
        allocator_fail_at(failing);
        bool is_drawn = try_drawing(it, with, map, &err);
        made = allocator_count() + !is_drawn;
        allocator_fail_at(0);
        if (!is_drawn) {
            assert_int_equal(err.code, NF_ERR_MEMORY);
            assert_ok(try_drawing(it, with, map, &err), &err);
        }
        assert_ok(it->call->read(it->renderer, NULL, &it->pixels[0][0], &err), &err);
        assert_int_equal(count_drawn(it), 15 * 30);
        it->call->destroy_texture(it->renderer, map);
        easel_close(it);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_shapes_its_shadow),
        cmocka_unit_test(each_instruction_set_and_thread_count_gives_the_same_bits),
        cmocka_unit_test(a_pass_in_parts_gives_the_same_bits),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
