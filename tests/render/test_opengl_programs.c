// Users' programs on the OpenGL back end: the front end's limits, what a draw sends, and software's picture.
#include "support/pictures.h" // First, as the next has an assert_pixel of its own.

#include "programs.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <string.h>

static const nf_rgba RED = {255, 0, 0, 255};
static const nf_region ALL = {.width = WIDTH, .height = HEIGHT};

static easel *open_opengl(void) { return easel_open((nf_device_desc){.backend = NF_BACKEND_OPENGL}); }

static void draw_all(easel *it, const program *with) {
    nf_vertex quad[6];
    make_quad(quad, ALL, 0.5f, RED);
    nfi_backend_draw draw = easel_draw_of(it, with, quad, 6);
    easel_begin(it);
    easel_draw(it, &draw);
    easel_end(it);
}

static nfi_backend_texture *one_texel(easel *it, nf_rgba texel) {
    nf_error err;
    nfi_backend_texture *texture = it->call->create_texture(
        it->renderer, NF_TEXTURE_IMAGE, &(nfi_texels){.size = {1, 1}, .bytes = (uint8_t *)&texel}, &err);
    assert_ok(texture, &err);
    return texture;
}

TEST(each_stage_finds_its_own_uniforms_among_the_others) {
    easel *it = open_opengl();
    program *mixed = easel_program(
        it,
        "struct Own { float a; }; uniform Own own; uniform float unused[3], both, high; uniform bool on;"
        "out float red; void main() { gl_Position = position; red = on ? own.a + both + high : 0.; }",
        "struct Own { ivec2 b; }; uniform vec3 low; uniform Own other[2]; uniform float both; in float red;"
        "void main() { result = vec4(red, low.z + both, other[1].b.y, 255) / 255.; }");
    set_uniform(mixed, "own.a", &(float){1}, 1);
    set_uniform(mixed, "both", &(float){20}, 1);
    set_uniform(mixed, "high", &(float){100}, 1);
    set_uniform(mixed, "on", &(uint32_t){1}, 1);
    set_uniform(mixed, "low", (float[]){1, 2, 3}, 1);
    set_uniform(mixed, "other[1].b", (int32_t[]){5, 77}, 1);
    draw_all(it, mixed);
    assert_pixel(it, 9, 9, 121, 23, 77);
    easel_close(it);
}

TEST(a_struct_may_hold_values_beside_a_sampler) {
    easel *it = open_opengl();
    program *layered = easel_program(
        it, PLAIN_VERTEX,
        "struct Layer { float gains[2]; sampler2D map; mat3x2 turn; uvec2 steps; bool on; };"
        "uniform Layer layers[2]; uniform float last;"
        "vec3 read(Layer l) {"
        "return vec3(texture(l.map, vec2(0)).r * l.gains[1], l.turn[2].y, l.on ? l.steps.y : 0u); }"
        "void main() { result = vec4((read(layers[1]) + last) / 255., 1); }");
    nfi_backend_texture *texture = one_texel(it, (nf_rgba){51, 0, 0, 255});
    for (size_t i = 0; i < 2; i++) layered->shading.samplers[i].texture = texture;
    set_uniform(layered, "layers[1].gains", (float[]){7, 500}, 2);
    set_uniform(layered, "layers[1].turn", (float[]){1, 2, 3, 4, 5, 60}, 1);
    set_uniform(layered, "layers[1].steps", (uint32_t[]){8, 90}, 1);
    set_uniform(layered, "layers[1].on", &(uint32_t){1}, 1);
    set_uniform(layered, "last", &(float){3}, 1);
    draw_all(it, layered);
    assert_pixel(it, 9, 9, 103, 63, 93);
    it->call->destroy_texture(it->renderer, texture);
    easel_close(it);
}

// The shaders below use all that the front end allows. A driver may allow more than it must, so its counts
// are held to the least that OpenGL 3.3 and ES 3.0 both promise.
static void assert_within_every_drivers_limits(void) {
    GLint name, blocks, uniforms, samplers = 0, components = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &name);
    glGetProgramiv((GLuint)name, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
    glGetProgramiv((GLuint)name, GL_ACTIVE_UNIFORMS, &uniforms);
    GLint in_vertex = 0, in_fragment = 0;
    for (GLuint i = 0; i < (GLuint)blocks; i++) {
        GLint size, is_read;
        glGetActiveUniformBlockiv((GLuint)name, i, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
        assert_true(size <= 16384);
        glGetActiveUniformBlockiv((GLuint)name, i, GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER, &is_read);
        in_vertex += is_read;
        glGetActiveUniformBlockiv((GLuint)name, i, GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER, &is_read);
        in_fragment += is_read;
    }
    for (GLuint i = 0; i < (GLuint)uniforms; i++) {
        GLint block, type, length;
        glGetActiveUniformsiv((GLuint)name, 1, &i, GL_UNIFORM_BLOCK_INDEX, &block);
        glGetActiveUniformsiv((GLuint)name, 1, &i, GL_UNIFORM_TYPE, &type);
        glGetActiveUniformsiv((GLuint)name, 1, &i, GL_UNIFORM_SIZE, &length);
        if (type == GL_SAMPLER_2D || type == GL_SAMPLER_BUFFER)
            samplers += length;
        else if (block < 0)
            components += 4 * length;
    }
    assert_int_equal(in_vertex, 12);
    assert_int_equal(in_fragment, 12);
    assert_int_equal(samplers, 16);
    assert_true(components <= 4 * NFI_HOST_VECTORS);
}

TEST(a_program_at_the_front_ends_limits_fits_any_driver) {
    static const char uniforms[] = "uniform vec4 table[1024]; uniform Block { float value; } blocks[11];";
    char sum[1024] = "table[1023].w", texels[1024] = "0.", vertex[4096], fragment[4096];
    for (int i = 0; i < NFI_MAX_BLOCKS; i++)
        snprintf(sum + strlen(sum), sizeof sum - strlen(sum), " + blocks[%d].value", i);
    for (int i = 0; i < NFI_MAX_VERTEX_SAMPLERS; i++)
        snprintf(texels + strlen(texels), sizeof texels - strlen(texels), " + texture(maps[%d], uv).r", i);
    snprintf(vertex, sizeof vertex,
             "%s uniform sampler2D maps[15]; out vec3 thirds[20]; void main() { gl_Position = position;"
             "for (int i = 0; i < 20; i++) thirds[i] = vec3(%s, %s, i); }",
             uniforms, sum, texels);
    snprintf(fragment, sizeof fragment,
             "%s in vec3 thirds[20]; void main() { vec3 own = thirds[int(gl_FragCoord.x) %% 20];"
             "result = vec4((own.x + %s) / 255., own.y, own.z / 255., 1); }",
             uniforms, sum);
    easel *it = open_opengl();
    program *full = easel_program(it, vertex, fragment);
    nfi_backend_texture *texture = one_texel(it, (nf_rgba){10, 0, 0, 255});
    static const float value[4] = {2};
    for (size_t i = 1; i <= NFI_MAX_BLOCKS; i++) full->shading.buffers[i] = (const uint32_t *)value;
    for (size_t i = 0; i < NFI_MAX_VERTEX_SAMPLERS; i++) full->shading.samplers[i].texture = texture;
    memcpy(&full->uniforms[4 * 1023 + 3], &(float){30}, sizeof(float));
    draw_all(it, full);
    for (int x = 0; x < 20; x++) assert_pixel(it, x, 9, 2 * (30 + 22), 150, (uint8_t)x);
    easel_begin(it);
    assert_within_every_drivers_limits();
    easel_end(it);
    it->call->destroy_texture(it->renderer, texture);
    easel_close(it);
}

static PFNGLLINKPROGRAMPROC real_link;
static PFNGLBUFFERDATAPROC real_buffer_data;
static uint32_t links, uploads;

static void GLAPIENTRY count_link(GLuint name) {
    links++;
    real_link(name);
}

static void GLAPIENTRY count_upload(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    uploads += target == GL_UNIFORM_BUFFER;
    real_buffer_data(target, size, data, usage);
}

TEST(a_draw_links_nothing_and_sends_only_the_buffers_that_changed) {
    easel *it = open_opengl();
    program *tinted = easel_program(it, PLAIN_VERTEX,
                                    "uniform float red; uniform Rest { float green; };"
                                    "void main() { result = vec4(red, green, 0, 1); }");
    static const float rest[4] = {1};
    tinted->shading.buffers[1] = (const uint32_t *)rest;
    real_link = epoxy_glLinkProgram;
    real_buffer_data = epoxy_glBufferData;
    epoxy_glLinkProgram = count_link;
    epoxy_glBufferData = count_upload;
    static const struct {
        float red;
        uint32_t uploads;
    } rows[] = {{0.2f, 2}, {0.2f, 0}, {0.4f, 1}, {0.4f, 0}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        uploads = 0;
        set_uniform(tinted, "red", &rows[i].red, 1);
        draw_all(it, tinted);
        assert_int_equal(uploads, rows[i].uploads);
        assert_pixel(it, 9, 9, (uint8_t)(rows[i].red * 255 + 0.5f), 255, 0);
    }
    epoxy_glLinkProgram = real_link;
    epoxy_glBufferData = real_buffer_data;
    assert_int_equal(links, 0);
    easel_close(it);
}

TEST(on_a_target_y_counts_from_its_own_bottom) {
    enum { SIDE = 8 };
    easel *it = open_opengl();
    program *rising = easel_program(it, PLAIN_VERTEX,
                                    "in vec4 uvs; void main() { result = vec4((gl_FragCoord.y - .5) / 255.,"
                                    "-1.6 * dFdy(uvs.y), .4 * dFdy(gl_FragCoord.y), gl_FrontFacing); }");
    draw_all(it, rising);
    assert_pixel(it, 0, 0, HEIGHT - 1, 5, 102);
    nf_error err;
    nfi_backend_texture *target =
        it->call->create_texture(it->renderer, NF_TEXTURE_TARGET, &(nfi_texels){.size = {SIDE, SIDE}}, &err);
    assert_ok(target, &err);
    it->view.viewport = (nf_viewport){.width = SIDE, .height = SIDE, .max_depth = 1};
    it->view.clip = (nf_region){.width = SIDE, .height = SIDE};
    it->view.revision++;
    nf_vertex quad[6];
    make_quad(quad, ALL, 0.5f, RED);
    nfi_backend_draw draw = easel_draw_of(it, rising, quad, 6);
    it->call->begin_pass(it->renderer, &(nfi_backend_pass){.colors = {target}, .color_count = 1});
    easel_draw(it, &draw);
    it->call->end_pass(it->renderer);
    nf_rgba pixels[SIDE][SIDE];
    assert_ok(it->call->read(it->renderer, target, &pixels[0][0], &err), &err);
    for (size_t y = 0; y < SIDE; y++) {
        nf_rgba want = {(uint8_t)(SIDE - 1 - y), 51, 102, 255};
        assert_memory_equal(&pixels[y][3], &want, sizeof want);
    }
    it->call->destroy_texture(it->renderer, target);
    easel_close(it);
}

// Crossing triangles of both faces, in perspective, in each blend mode, between fixed-function ones.
static void draw_fan(easel *it) {
    program *wavy = easel_program(
        it,
        "out vec4 color; out vec2 at; flat out int id; void main() { color = tint; at = position.xy;"
        "id = gl_VertexID + gl_InstanceID; gl_Position = position + vec4(gl_InstanceID, 0, 0, 0) / 8.; }",
        "in vec4 color; in vec2 at; flat in int id; void main() { if (int(gl_FragCoord.y) % 7 == 0) discard;"
        "result = gl_FrontFacing ? color : color.bgra; result.g *= .5 + .5 * sin(9. * at.x + float(id));"
        "result.r += 4. * dFdy(at.y); }");
    static const float instances[2 * NFI_INSTANCE_FLOATS];
    wavy->shading.instances = instances;
    easel_begin(it);
    for (uint32_t i = 0; i < 15; i++) {
        float step = (float)i;
        nf_vertex corners[] = {vertex_at(10 * step, 2, 0.9f - step / 20, 1, (nf_rgba){250, 200, 20, 200}),
                               vertex_at(148, 6 * step, 0.5f, 2, (nf_rgba){20, 250, 90, 120}),
                               vertex_at(2 + 9 * step, 88, 0.3f, 1.5f, (nf_rgba){60, 90, 250, 255})};
        if (i % 2) corners[1].position.x *= -1;
        wavy->shading.instance_count = 1 + i % 4 / 2;
        nfi_backend_draw draw = easel_draw_of(it, i % 3 ? wavy : NULL, corners, 3);
        draw.world_view_projection.m[2][3] = 1;
        draw.material.blend = (nf_blend)(i % 5);
        easel_draw(it, &draw);
    }
    easel_end(it);
}

TEST(the_picture_is_softwares) {
    easel *software = easel_open((nf_device_desc){.backend = NF_BACKEND_SOFTWARE}), *opengl = open_opengl();
    draw_fan(software);
    draw_fan(opengl);
    assert_true(count_drawn(opengl) > WIDTH * HEIGHT / 2);
    nf_image want = {.width = WIDTH, .height = HEIGHT, .pixels = &software->pixels[0][0]};
    nf_image got = {.width = WIDTH, .height = HEIGHT, .pixels = &opengl->pixels[0][0]};
    double likeness = picture_psnr(&want, &got);
    if (likeness < 38) fail_msg("%.1f dB", likeness);
    easel_close(software);
    easel_close(opengl);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_finds_its_own_uniforms_among_the_others),
        cmocka_unit_test(a_struct_may_hold_values_beside_a_sampler),
        cmocka_unit_test(a_program_at_the_front_ends_limits_fits_any_driver),
        cmocka_unit_test(a_draw_links_nothing_and_sends_only_the_buffers_that_changed),
        cmocka_unit_test(on_a_target_y_counts_from_its_own_bottom),
        cmocka_unit_test(the_picture_is_softwares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
