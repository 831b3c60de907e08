#include "programs.h"

#include <stdlib.h>
#include <string.h>

const char PLAIN_VERTEX[] = "out vec4 color, uvs;"
                            "void main() { gl_Position = position; color = tint; uvs = vec4(uv, uv2); }";

static const char *const PRELUDES[NFI_STAGE_COUNT] = {
    [NFI_STAGE_VERTEX] = "layout(location = 0) in vec4 position; layout(location = 1) in vec3 normal;"
                         "layout(location = 2) in vec4 tint; layout(location = 3) in vec2 uv;"
                         "layout(location = 4) in vec2 uv2; layout(location = 5) in mat4 own_world;"
                         "layout(location = 9) in vec4 own_color; layout(location = 10) in vec4 own_data;",
    [NFI_STAGE_FRAGMENT] = "out vec4 result;"};

static nf_backend usual_backend = NF_BACKEND_SOFTWARE;

bool easel_takes_opengl(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "opengl") == 0) usual_backend = NF_BACKEND_OPENGL;
    return usual_backend == NF_BACKEND_OPENGL;
}

easel *easel_open(nf_device_desc desc) {
    nf_error err;
    desc.size = (nf_size){WIDTH, HEIGHT};
    if (desc.backend == NF_BACKEND_AUTO) desc.backend = usual_backend;
    nfi_renderer *renderer = desc.backend == NF_BACKEND_OPENGL ? nfi_opengl_open(&desc, false, &err)
                                                               : nfi_software_open(&desc, &err);
    if (!renderer && err.code == NF_ERR_UNSUPPORTED) return NULL;
    assert_ok(renderer, &err);
    easel *it = calloc(1, sizeof *it);
    assert_non_null(it);
    it->renderer = renderer;
    it->call = renderer->functions;
    it->view = (nfi_backend_view){.viewport = {.width = WIDTH, .height = HEIGHT, .max_depth = 1},
                                  .clip = {.width = WIDTH, .height = HEIGHT},
                                  .view = nf_mat4_identity(),
                                  .projection = nf_mat4_identity()};
    return it;
}

void easel_close(easel *it) {
    for (program *each = it->programs; each < it->programs + it->program_count; each++) {
        if (each->shading.program) it->call->destroy_program(it->renderer, each->shading.program);
        nfi_program_destroy(each->linked);
        for (size_t stage = 0; stage < NFI_STAGE_COUNT; stage++) nfi_shader_destroy(each->shaders[stage]);
    }
    it->call->close(it->renderer);
    free(it);
}

program *easel_link(easel *it, const char *vertex, const char *fragment) {
    static const float no_instance[NFI_INSTANCE_FLOATS];
    assert_true(it->program_count < MAX_PROGRAMS);
    program *made = &it->programs[it->program_count++];
    const nfi_shader_source sources[] = {{.name = "test.vert", .text = vertex},
                                         {.name = "test.frag", .text = fragment}};
    nf_error err;
    for (nfi_stage stage = NFI_STAGE_VERTEX; stage < NFI_STAGE_COUNT; stage++) {
        nfi_shader_source pieces[] = {{.name = "prelude", .text = PRELUDES[stage]}, sources[stage]};
        nfi_shader_desc desc = {.stage = stage, .pieces = pieces, .piece_count = 2, .lenient = true};
        made->shaders[stage] = nfi_shader_compile(&desc, &err);
        assert_ok(made->shaders[stage], &err);
    }
    made->linked = nfi_program_link(made->shaders[NFI_STAGE_VERTEX], made->shaders[NFI_STAGE_FRAGMENT], &err);
    assert_ok(made->linked, &err);
    assert_true(made->linked->buffers[0].size <= sizeof made->uniforms);
    made->shading =
        (nfi_backend_shading){.buffers = {made->uniforms}, .instances = no_instance, .instance_count = 1};
    return made;
}

program *easel_program(easel *it, const char *vertex, const char *fragment) {
    program *made = easel_link(it, vertex, fragment);
    nf_error err;
    made->shading.program = it->call->create_program(it->renderer, made->linked, &err);
    assert_ok(made->shading.program, &err);
    return made;
}

void set_uniform(program *of, const char *name, const void *values, uint32_t elements) {
    const nfi_uniform *uniform = nfi_program_find_uniform(of->linked, name);
    assert_non_null(uniform);
    nfi_uniform_store(uniform, values, elements, of->uniforms);
}

void easel_begin(easel *it) {
    it->view.revision++;
    it->call->begin_pass(it->renderer,
                         &(nfi_backend_pass){.color_count = 1, .clears = true, .clear_colors = {{.a = 1}}});
}

nfi_backend_draw easel_draw_of(easel *it, const program *with, const nf_vertex *vertices, uint32_t count) {
    return (nfi_backend_draw){.view = &it->view,
                              .vertices = vertices,
                              .count = count,
                              .primitive = NF_TRIANGLES,
                              .material = {.cull = NF_CULL_NONE,
                                           .shading = NF_SHADING_UNLIT,
                                           .vertex_color = NF_VERTEX_COLOR_DIFFUSE,
                                           .no_fog = true},
                              .vertex_tint = {1, 1, 1, 1},
                              .world_view = nf_mat4_identity(),
                              .normal_transform = nf_mat4_identity(),
                              .world_view_projection = nf_mat4_identity(),
                              .shading = with ? &with->shading : NULL};
}

void easel_draw(easel *it, const nfi_backend_draw *draw) { it->call->draw(it->renderer, draw); }

void easel_end(easel *it) {
    nf_error err;
    it->call->end_pass(it->renderer);
    assert_ok(it->call->read(it->renderer, NULL, &it->pixels[0][0], &err), &err);
    assert_ok(it->call->present(it->renderer, &err), &err);
}

nf_vertex vertex_at(float x, float y, float depth, float w, nf_rgba color) {
    return (nf_vertex){
        .position = {(2 * x / WIDTH - 1) * w, (1 - 2 * y / HEIGHT) * w, depth * w}, .rhw = w, .color = color};
}

void make_quad(nf_vertex quad[6], nf_region area, float depth, nf_rgba color) {
    static const uint32_t is_right[6] = {0, 1, 1, 0, 1, 0}, is_low[6] = {0, 0, 1, 0, 1, 1};
    for (size_t i = 0; i < 6; i++) {
        quad[i] = vertex_at((float)area.x + (float)(is_right[i] * area.width),
                            (float)area.y + (float)(is_low[i] * area.height), depth, 1, color);
        quad[i].uv = (nf_vec2){(float)is_right[i], (float)is_low[i]};
    }
}

void check_pixel(const easel *it, int x, int y, nf_rgba want, int tolerance, int line) {
    nf_rgba got = it->pixels[y][x];
    if (abs(got.r - want.r) > tolerance || abs(got.g - want.g) > tolerance || abs(got.b - want.b) > tolerance)
        fail_msg("line %d: (%d, %d) is %d %d %d, not %d %d %d", line, x, y, got.r, got.g, got.b, want.r,
                 want.g, want.b);
}

size_t count_drawn(const easel *it) {
    size_t count = 0;
    for (size_t y = 0; y < HEIGHT; y++)
        for (size_t x = 0; x < WIDTH; x++)
            count += it->pixels[y][x].r || it->pixels[y][x].g || it->pixels[y][x].b;
    return count;
}
