// What shaders read from each kind of texture, and write to several targets.
#include "read_back.h"

#include <ninefold/shader.h>
#include <stdio.h>
#include <stdlib.h>

static nf_backend backend;

static const nf_size SMALL = {4, 4};
static const nf_rgba WHITE = {255, 255, 255, 255};

static nf_shader make_shader(nf_device *device, const char *source) {
    nf_error err;
    nf_shader shader = nf_shader_create(device, &(nf_shader_desc){.source = source}, &err);
    assert_ok(NF_HANDLE_SET(shader), &err);
    return shader;
}

// `zero` is 0 at the pixel (1, 1), and grows by 1 at each pixel to the right.
static nf_shader shader_of(nf_device *device, const char *type, const char *expression) {
    char source[2048];
    snprintf(source, sizeof source,
             "uniform highp %s map;\n"
             "layout(location = 0) out vec4 result;\n"
             "void mainFragment() { float zero = gl_FragCoord.x - 1.5; result = vec4(%s); }\n",
             type, expression);
    return make_shader(device, source);
}

static void draw_with(nf_device *device, nf_shader shader, nf_sampler sampler, nf_texture target) {
    assert_true(nf_shader_set_sampler(device, shader, "map", sampler));
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
}

static void assert_look_up(nf_device *device, const char *type, nf_sampler sampler, const char *expression,
                           float want) {
    nf_shader shader = shader_of(device, type, expression);
    nf_texture target = make_target(device, SMALL, NF_FORMAT_R16F);
    draw_with(device, shader, sampler, target);
    assert_texel(expression, device, target, 1, 1, (nf_color){.r = want}, 0.006);
    nf_shader_destroy(device, shader);
}

// In fifteenths, red is x + 4y in the first level, 3 in the second and 9 in the third. Green is 1 less red.
static nf_texture make_ramp(nf_device *device, nf_texture_format format) {
    static const float fifteenths[21] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 3, 3, 3, 3, 9};
    float one[21], four[21][4];
    for (size_t i = 0; i < 21; i++) {
        one[i] = four[i][0] = fifteenths[i] / 15;
        four[i][1] = 1 - one[i];
        four[i][2] = 0.2f;
        four[i][3] = 0.6f;
    }
    bool has_one = format == NF_FORMAT_R8 || format == NF_FORMAT_R16F;
    return make_texture(device, (nf_texture_desc){.size = SMALL,
                                                  .format = format,
                                                  .floats = has_one ? one : (float *)four,
                                                  .mipmap_count = 2});
}

TEST(every_look_up_in_every_format) {
    const nf_filter point = NF_FILTER_POINT, bilinear = NF_FILTER_BILINEAR, trilinear = NF_FILTER_TRILINEAR;
    const nf_wrap repeat = NF_WRAP_REPEAT, mirror = NF_WRAP_MIRROR, clamp = NF_WRAP_CLAMP;
    const struct {
        nf_filter filter;
        nf_wrap wrap_u, wrap_v;
        const char *expression;
        float fifteenths;
    } rows[] = {
        {point, repeat, repeat, "texture(map, vec2(0.3, 0.7))", 9},
        {point, repeat, repeat, "texture(map, vec2(-0.2, 7.3))", 7},
        {point, mirror, clamp, "texture(map, vec2(-0.3, 7.3))", 13},
        {bilinear, repeat, repeat, "texture(map, vec2(0.5, 0.4375))", 6.5f},
        {bilinear, repeat, repeat, "texture(map, vec2(3.0, -1.0))", 7.5f},
        {bilinear, repeat, clamp, "texture(map, vec2(0.9375, 0.0))", 2.25f},
        {bilinear, clamp, clamp, "texture(map, vec2(1.0, 9.0))", 15},
        {bilinear, mirror, mirror, "texture(map, vec2(1.25, -0.0625))", 2.5f},
        {bilinear, repeat, repeat, "textureLod(map, vec2(0.125), 2.0)", 0},
        {trilinear, repeat, repeat, "textureLod(map, vec2(0.125), -3.0)", 0},
        {trilinear, repeat, repeat, "textureLod(map, vec2(0.125), 0.5)", 1.5f},
        {trilinear, clamp, clamp, "textureLod(map, vec2(0.125), 1.5)", 6},
        {trilinear, repeat, repeat, "textureLod(map, vec2(0.125), 40.0)", 9},
        {trilinear, repeat, repeat, "texture(map, vec2(0.375 + zero / 16.0, 0.125))", 1},
        {trilinear, repeat, repeat, "texture(map, vec2(0.375, zero / 2.0))", 3},
        {trilinear, repeat, repeat, "texture(map, vec2(0.375, zero / 2.0), 1.0)", 9},
        {trilinear, repeat, repeat, "texture(map, vec2(0.375 + zero / 16.0, 0.125), 3.0)", 3},
        {trilinear, repeat, repeat, "textureGrad(map, vec2(0.125), vec2(0.0), vec2(0.5, 0.0))", 3},
        {trilinear, repeat, repeat, "textureGrad(map, vec2(0.125), vec2(0.0, -1.0), vec2(0.1))", 9},
        {point, repeat, repeat, "textureOffset(map, vec2(0.125), ivec2(-1, 2))", 11},
        {bilinear, clamp, clamp, "textureOffset(map, vec2(0.25, 0.125), ivec2(1, 7))", 13.5f},
        {trilinear, repeat, repeat, "textureLodOffset(map, vec2(0.125), 0.5, ivec2(1, 1))", 4},
        {trilinear, repeat, repeat, "textureGradOffset(map, vec2(0.125), vec2(0.0), vec2(0.0), ivec2(2, 0))",
         2},
        {bilinear, repeat, repeat, "textureProj(map, vec3(1.0, 0.875, 2.0))", 6.5f},
        {trilinear, repeat, repeat, "textureProjLod(map, vec4(-0.5, -0.5, 7.0, -4.0), 0.5)", 1.5f},
        {trilinear, repeat, repeat, "texelFetch(map, ivec2(2, 3), 0)", 14},
        {bilinear, repeat, repeat, "texelFetch(map, ivec2(1, 1), 1)", 3},
        {point, repeat, repeat, "texelFetchOffset(map, ivec2(2, 3), 0, ivec2(-1, -2))", 5},
        {point, repeat, repeat, "float(textureSize(map, 0).x + textureSize(map, 1).y) / 15.0", 6},
    };
    nf_device *device = open_with_formats(backend, SMALL);
    nf_texture target = make_target(device, SMALL, NF_FORMAT_RGBA16F), ramps[NF_COUNT(FORMATS)];
    for (size_t k = 0; k < NF_COUNT(FORMATS); k++) ramps[k] = make_ramp(device, FORMATS[k]);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_shader shader = shader_of(device, "sampler2D", rows[i].expression);
        for (size_t k = 0; k < NF_COUNT(FORMATS); k++) {
            float red = rows[i].fifteenths / 15;
            nf_color want = {red, 1 - red, 0.2f, 0.6f};
            if (nf_texture_get_info(device, ramps[k]).channels == 1) want = (nf_color){red, 0, 0, 1};
            if (rows[i].expression[0] == 'f') want = (nf_color){red, red, red, red};
            nf_sampler sampler = {.texture = ramps[k],
                                  .filter = rows[i].filter,
                                  .wrap_u = rows[i].wrap_u,
                                  .wrap_v = rows[i].wrap_v};
            draw_with(device, shader, sampler, target);
            assert_texel(rows[i].expression, device, target, 1, 1, want, 0.006);
        }
        nf_shader_destroy(device, shader);
    }
    nf_sampler plain = {.texture = ramps[0], .filter = bilinear};
    assert_look_up(device, "sampler2D", plain, "texture(map, vec2(0.375)).b", 0.2f);
    assert_look_up(device, "sampler2D", plain, "texture(map, vec2(0.375)).a", 0.6f);
    nf_device_close(device);
}

TEST(a_vertex_shader_reads_mipmaps) {
    nf_device *device = open_with_formats(backend, SMALL);
    nf_shader shader = make_shader(
        device, "uniform sampler2D map;\n"
                "void vertex(inout nf_vertex v) { v.color = textureLod(map, vec2(0.125), 2.0); }\n");
    nf_texture target = make_target(device, SMALL, NF_FORMAT_R16F);
    assert_true(nf_shader_set_texture(device, shader, "map", make_ramp(device, NF_FORMAT_RGBA8)));
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    draw_rectangle(device, make_rectangle(0, 0, 4, 4, 0, WHITE),
                   &(nf_material){.vertex_color = NF_VERTEX_COLOR_DIFFUSE, .shader = shader});
    assert_texel("the last level", device, target, 1, 1, (nf_color){0.6f}, 0.006);
    nf_device_close(device);
}

TEST(cubes_filter_across_edges_and_corners) {
    // Face f is f / 5, but for the top left texel of +x, which is 1.
    static const struct {
        const char *expression;
        float want;
    } rows[] = {
        {"textureLod(map, vec3(1.0, -0.5, -0.5), 0.0)", 0},
        {"textureLod(map, vec3(2.0, 1.0, 1.0), 0.0)", 1},
        {"texture(map, vec3(-1.0, 0.0, 0.0))", 0.2f},
        {"texture(map, vec3(0.0, 3.0, 0.0))", 0.4f},
        {"texture(map, vec3(0.0, -1.0, 0.0))", 0.6f},
        {"texture(map, vec3(0.0, 0.0, 1.0))", 0.8f},
        {"texture(map, vec3(0.0, 0.0, -1.0))", 1},
        {"texture(map, vec3(-1.0, 0.0, 1.0))", 0.5f},
        {"texture(map, vec3(0.75, 0.5, 1.0))", 0.85f},
        {"texture(map, vec3(0.75, -0.5, 1.0))", 0.6f},
        {"texture(map, vec3(-1.0, -1.0, -1.0))", 0.6f},
        {"textureLod(map, vec3(1.0, 0.0, 0.0), 1.0)", 0.25f},
        {"textureGrad(map, vec3(2.0, 1.0, 1.0), vec3(0.0, 0.5, 0.0), vec3(0.0))", 1},
        {"textureGrad(map, vec3(2.0, 0.0, -1.0), vec3(0.0, 4.0, 0.0), vec3(0.0))", 0.4375f},
        {"texture(map, vec3(2.0, 4.0 * zero, -1.0) / 8.0, 4.0)", 0.4375f},
    };
    nf_rgba pixels[NF_CUBE_FACES][4];
    nf_image faces[NF_CUBE_FACES];
    for (size_t face = 0; face < NF_CUBE_FACES; face++) {
        for (size_t i = 0; i < 4; i++) pixels[face][i] = (nf_rgba){.r = (uint8_t)(51 * face), .a = 255};
        faces[face] = (nf_image){.width = 2, .height = 2, .pixels = pixels[face]};
    }
    pixels[0][0].r = 255;
    nf_device *device = open_with_formats(backend, SMALL);
    for (size_t k = 0; k < NF_COUNT(FORMATS); k++) {
        nf_sampler cube = {.texture =
                               make_texture(device, (nf_texture_desc){.faces = faces, .format = FORMATS[k]})};
        for (size_t i = 0; i < NF_COUNT(rows); i++)
            assert_look_up(device, "samplerCube", cube, rows[i].expression, rows[i].want);
    }
    nf_device_close(device);
}

// A box round the origin, whose colour at each point is that point.
static void draw_room(nf_device *device) {
    static const uint8_t sides[6][4] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                        {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    static const uint8_t order[6] = {0, 1, 2, 0, 2, 3};
    nf_vertex vertices[36];
    for (size_t i = 0; i < NF_COUNT(vertices); i++) {
        uint32_t corner = sides[i / 6][order[i % 6]], x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
        vertices[i] = (nf_vertex){.position = {2 * (float)x - 1, 2 * (float)y - 1, 2 * (float)z - 1},
                                  .color = {(uint8_t)(255 * x), (uint8_t)(255 * y), (uint8_t)(255 * z), 255}};
    }
    nf_material material = {
        .shading = NF_SHADING_UNLIT, .vertex_color = NF_VERTEX_COLOR_DIFFUSE, .cull = NF_CULL_NONE};
    nf_device_draw(device,
                   &(nf_draw_desc){.vertices = vertices, .count = NF_COUNT(vertices), .material = &material});
}

TEST(a_cube_drawn_face_by_face_shows_each_direction) {
    const nf_size side = {70, 70}, globe = {64, 32};
    nf_device *device = open_with_formats(backend, SMALL);
    nf_texture target = make_target(device, globe, NF_FORMAT_RGBA16F);
    nf_texture depth =
        make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_DEPTH, .size = side, .cube = true});
    nf_shader error = make_shader(
        device, "uniform samplerCube map;\n"
                "layout(location = 0) out vec4 result;\n"
                "void mainFragment() {\n"
                "    vec2 turn = gl_FragCoord.xy * 0.098;\n"
                "    vec3 way = vec3(cos(turn.x) * sin(turn.y), cos(turn.y), sin(turn.x) * sin(turn.y));\n"
                "    vec3 wall = way / max(abs(way.x), max(abs(way.y), abs(way.z)));\n"
                "    result = textureLod(map, way, 0.5) - vec4(wall * 0.5 + 0.5, 1.0);\n"
                "}\n");
    for (size_t k = 0; k < NF_COUNT(FORMATS); k += 2) {
        nf_texture cube = make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_TARGET,
                                                                 .size = side,
                                                                 .format = FORMATS[k],
                                                                 .cube = true,
                                                                 .target_mipmaps = true});
        for (nf_cube_face face = 0; face <= NF_FACE_NEGATIVE_Z; face++) {
            nf_device_begin_pass(device, &(nf_pass_desc){.target = cube, .depth = depth, .face = face});
            nf_camera camera = nf_cube_camera((nf_vec3){0}, face);
            camera.near_z = 0.5f;
            camera.far_z = face == NF_FACE_NEGATIVE_Y ? 1.5f : 3;
            nf_device_set_camera(device, camera);
            draw_room(device);
        }
        draw_with(device, error, (nf_sampler){.texture = cube}, target);
        float *errors = read_texels(device, target);
        for (size_t i = 0; i < (size_t)4 * globe.width * globe.height; i++) assert_near(errors[i], 0, 0.015);
        free(errors);
    }
    // A wall at 1 has the depth far (1 - near) / (far - near).
    nf_sampler depths = {.texture = depth};
    assert_look_up(device, "samplerCube", depths, "texture(map, vec3(0.2, -1.0, 0.3))", 0.75f);
    assert_look_up(device, "samplerCube", depths, "texture(map, vec3(0.2, 0.3, 1.0))", 0.6f);
    assert_look_up(device, "samplerCubeShadow", depths, "texture(map, vec4(0.2, -1.0, 0.3, 0.7))", 1);
    assert_look_up(device, "samplerCubeShadow", depths, "texture(map, vec4(0.2, 0.3, 1.0, 0.7))", 0);
    assert_look_up(device, "samplerCubeShadow", depths, "texture(map, vec4(0.2, -1.0, 1.0, 0.7))", 0.5f);
    nf_device_close(device);
}

TEST(depth_is_read_as_it_is_or_compared) {
    nf_device *device = open_with_formats(backend, SMALL);
    nf_texture map = make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_SHADOW_MAP, .size = SMALL});
    const nf_pass_desc passes[] = {{.target = map}, {.depth = map}};
    for (size_t i = 0; i < NF_COUNT(passes); i++) {
        nf_device_begin_pass(device, &passes[i]);
        draw_rectangle(device, make_rectangle(0, 0, 2, 2, 0.25f, WHITE), NULL);
        nf_sampler soft = {.texture = map, .wrap_u = NF_WRAP_CLAMP, .wrap_v = NF_WRAP_CLAMP};
        assert_look_up(device, "sampler2D", soft, "texture(map, vec2(0.49))", 0.25f);
        assert_look_up(device, "sampler2D", soft, "texelFetch(map, ivec2(1, 2), 0)", 1);
        assert_look_up(device, "sampler2DShadow", soft, "texture(map, vec3(0.0, 0.0, 0.2))", 1);
        assert_look_up(device, "sampler2DShadow", soft, "texture(map, vec3(0.0, 0.0, 0.3))", 0);
        assert_look_up(device, "sampler2DShadow", soft, "texture(map, vec3(0.5, 0.4375, 0.3))", 0.625f);
        assert_look_up(device, "sampler2DShadow", soft, "textureProj(map, vec4(1.8, 1.8, 5.0, 2.0))", 1);
        assert_look_up(device, "sampler2DShadow", soft,
                       "textureOffset(map, vec3(0.25, 0.25, 0.3), ivec2(1, 0))", 0.5f);
        assert_look_up(device, "sampler2DShadow", (nf_sampler){.texture = map},
                       "texture(map, vec3(0.0, 0.0, 0.3))", 0.75f);
        assert_look_up(device, "sampler2DShadow", (nf_sampler){.texture = map, .filter = NF_FILTER_POINT},
                       "texture(map, vec3(0.49, 0.49, 0.3))", 0);
    }
    nf_shader shader = shader_of(device, "sampler2D", "texture(map, vec2(0.5))");
    assert_true(nf_shader_set_texture(device, shader, "map", map));
    nf_device_begin_pass(device, &passes[1]);
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
    assert_frame_fails(device, NF_ERR_ARGUMENT, "its own pass");
    nf_device_close(device);
}

TEST(each_output_goes_to_its_own_target) {
    const nf_size size = {75, 70};
    nf_device *device = open_with_formats(backend, size);
    nf_shader all = make_shader(device, "layout(location = 0) out vec4 a;\nlayout(location = 1) out vec4 b;\n"
                                        "layout(location = 2) out vec4 c;\nlayout(location = 3) out vec4 d;\n"
                                        "void mainFragment() {\n"
                                        "    a = vec4(6.0, -2.0, 0.0, 1.0); b = vec4(0.8, 0.4, 0.0, 0.5); c "
                                        "= vec4(40.0, 0.0, 0.0, 0.25); d = vec4(0.4);\n"
                                        "}\n");
    nf_shader second = make_shader(
        device, "layout(location = 1) out vec4 b;\nvoid mainFragment() { b = vec4(0.0, 0.0, 1.0, 1.0); }\n");
    nf_pass_desc pass = {.target = make_target(device, size, NF_FORMAT_RGBA16F),
                         .more_targets = {make_target(device, size, NF_FORMAT_RGBA8),
                                          make_target(device, size, NF_FORMAT_R16F),
                                          make_target(device, size, NF_FORMAT_R8)}};
    nf_device_begin_pass(device, &pass);
    draw_rectangle(device, make_rectangle(0, 0, 75, 35, 0.5f, WHITE), &(nf_material){.shader = all});
    draw_rectangle(device, make_rectangle(0, 0, 9, 9, 0.25f, WHITE), &(nf_material){.shader = second});
    draw_rectangle(device, make_rectangle(9, 0, 9, 9, 0.25f, WHITE), NULL);
    nf_device_begin_pass(device, &(nf_pass_desc){.target = pass.target,
                                                 .more_targets = {pass.more_targets[0], pass.more_targets[1],
                                                                  pass.more_targets[2]},
                                                 .keep_color = true});
    draw_rectangle(device, make_rectangle(65, 0, 10, 70, 0.5f, WHITE),
                   &(nf_material){.shader = all, .blend = NF_BLEND_ADD});
    const struct {
        const char *name;
        uint32_t x, y;
        nf_color want[NF_MAX_TARGETS];
    } rows[] = {
        {"all", 30, 30, {{6, -2, 0, 1}, {0.8f, 0.4f, 0, 0.5f}, {40}, {0.4f}}},
        {"under one output", 8, 8, {{6, -2, 0, 1}, {0, 0, 1, 1}, {40}, {0.4f}}},
        {"under fixed function", 9, 8, {{1, 1, 1, 1}, {0.8f, 0.4f, 0, 0.5f}, {40}, {0.4f}}},
        {"added", 74, 34, {{12, -4, 0, 1}, {1, 0.6f, 0, 0.5f}, {50}, {0.56f}}},
        {"nothing", 64, 35, {{0}}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++)
        for (size_t k = 0; k < NF_MAX_TARGETS; k++)
            assert_texel(rows[i].name, device, k ? pass.more_targets[k - 1] : pass.target, rows[i].x,
                         rows[i].y, rows[i].want[k], 0.004);
    nf_device_close(device);
}

// OpenGL leaves these to the driver.
TEST(software_rounds_to_even_and_fetches_zero_outside) {
    if (backend != NF_BACKEND_SOFTWARE) skip();
    static const struct {
        const char *expression;
        nf_color want;
    } rows[] = {
        {"2049.0, 2051.0, -2049.5, 3.0 / 33554432.0", {2048, 2052, -2050, 0x1p-23f}},
        {"65520.0, -1.0 / zero, zero / zero, 1e-9", {65504, -65504, 0, 0}},
        {"texelFetch(map, ivec2(4, 0), 0) + texelFetch(map, ivec2(0, -1), 0) + texelFetch(map, ivec2(0), 3)",
         {0}},
    };
    nf_device *device = open_with_formats(backend, SMALL);
    nf_texture target = make_target(device, SMALL, NF_FORMAT_RGBA16F);
    nf_sampler ramp = {.texture = make_ramp(device, NF_FORMAT_RGBA8)};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        draw_with(device, shader_of(device, "sampler2D", rows[i].expression), ramp, target);
        assert_texel(rows[i].expression, device, target, 1, 1, rows[i].want, 0);
    }
    nf_device_close(device);
}

// Look-ups at places that are near, huge, infinite and NaN. The first target gets a hash of all their bits.
static const char WILD_LOOK_UPS[] =
    "uniform sampler2D map; uniform samplerCube cube; uniform highp sampler2DShadow shadow;\n"
    "layout(location = 0) out vec4 hashed;\nlayout(location = 1) out vec4 rounded;\n"
    "uint state, hash;\n"
    "uint next() { state = (state ^ state >> 15) * 747796405u + 2891336453u; return state; }\n"
    "float wild() {\n"
    "    uint bits = next(), kind = next() >> 27;\n"
    "    if (kind < 3u) return uintBitsToFloat(kind == 0u ? bits : 0x7f800000u | bits << 31 | (kind & 1u) << "
    "22);\n"
    "    return float(bits >> 8) / 2097152.0 - 4.0;\n"
    "}\n"
    "vec3 wild3() { float x = wild(), y = wild(); return vec3(x, y, wild()); }\n"
    "void take(vec4 texel) { uvec4 b = floatBitsToUint(texel); hash = (hash ^ hash >> 13) * 31u + b.x + 3u * "
    "b.y + 5u * b.z + 7u * b.w; }\n"
    "void mainFragment() {\n"
    "    state = uint(gl_FragCoord.x) * 7919u + uint(gl_FragCoord.y) * 104729u;\n"
    "    hash = 0u;\n"
    "    vec3 a = wild3(), b = wild3(), c = wild3();\n"
    "    take(texture(map, a.xy));\n"
    "    take(textureLod(map, a.xy, a.z));\n"
    "    take(textureGradOffset(map, a.xy, b.xy / 9.0, c.xy / 9.0, ivec2(-8, 7)));\n"
    "    take(texelFetch(map, ivec2(next() >> 28, next() >> 29) - 1, int(next() >> 30) - 1));\n"
    "    take(texelFetch(map, ivec2(next(), next()), int(next())));\n"
    "    take(texture(cube, a, b.x));\n"
    "    take(textureGrad(cube, b, a / 9.0, c / 9.0));\n"
    "    take(vec4(texture(shadow, a / 4.0)));\n"
    "    hashed = vec4(uvec4(hash, hash >> 8, hash >> 16, hash >> 24) & 255u) / 255.0;\n"
    "    rounded = vec4(c, b.x);\n"
    "}\n";

enum { WILD_WIDTH = 70, WILD_HEIGHT = 21, WILD_FLOATS = 4 * WILD_WIDTH * WILD_HEIGHT, WILD_CASES = 12 };

static void draw_wildly(nf_device *device, float results[WILD_CASES][2][WILD_FLOATS]) {
    const nf_size size = {WILD_WIDTH, WILD_HEIGHT};
    float noise[NF_CUBE_FACES * 5 * 5 * 4];
    for (size_t i = 0; i < NF_COUNT(noise); i++) noise[i] = (float)(i * i * 7919 % 1009) / 600 - 0.3f;
    nf_shader shader = make_shader(device, WILD_LOOK_UPS);
    nf_texture shadow =
        make_texture(device, (nf_texture_desc){.kind = NF_TEXTURE_SHADOW_MAP, .size = {7, 3}});
    nf_device_begin_pass(device, &(nf_pass_desc){.target = shadow});
    draw_rectangle(device, make_rectangle(1, 0, 4, 2, 0.4f, WHITE), NULL);
    nf_pass_desc pass = {.target = make_target(device, size, NF_FORMAT_RGBA8),
                         .more_targets = {make_target(device, size, NF_FORMAT_RGBA16F)}};
    for (uint32_t i = 0; i < WILD_CASES; i++) {
        nf_texture_desc desc = {.size = {13, 6}, .format = FORMATS[i % 4], .floats = noise};
        nf_sampler sampler = {
            .texture = make_texture(device, desc), .filter = i / 4, .wrap_u = i % 3, .wrap_v = i / 2 % 3};
        assert_true(nf_shader_set_sampler(device, shader, "map", sampler));
        sampler.texture = make_texture(
            device, (nf_texture_desc){.size = {5, 5}, .format = desc.format, .floats = noise, .cube = true});
        assert_true(nf_shader_set_sampler(device, shader, "cube", sampler));
        sampler.texture = shadow;
        assert_true(nf_shader_set_sampler(device, shader, "shadow", sampler));
        nf_device_begin_pass(device, &pass);
        nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
        nf_error err;
        assert_ok(nf_texture_read(device, pass.target, results[i][0], WILD_FLOATS, &err), &err);
        assert_ok(nf_texture_read(device, pass.more_targets[0], results[i][1], WILD_FLOATS, &err), &err);
        for (size_t k = 0; k < WILD_FLOATS; k++) assert_true(fabsf(results[i][1][k]) <= 65504);
    }
}

TEST(any_place_gives_the_same_bits_on_every_instruction_set) {
    if (backend != NF_BACKEND_SOFTWARE) skip();
    static float want[WILD_CASES][2][WILD_FLOATS], got[WILD_CASES][2][WILD_FLOATS];
    static const nf_isa sets[] = {NF_ISA_PORTABLE, NF_ISA_BEST, NF_ISA_AVX2, NF_ISA_AVX512};
    for (uint32_t i = 0; i < NF_COUNT(sets); i++) {
        nf_device *device = nf_device_open(
            &(nf_device_desc){.size = SMALL, .backend = backend, .isa = sets[i], .threads = 1 + i}, NULL);
        if (!device && sets[i] >= NF_ISA_AVX2) continue;
        assert_non_null(device);
        draw_wildly(device, i ? got : want);
        if (i) assert_memory_equal(got, want, sizeof got);
        nf_device_close(device);
    }
    assert_memory_not_equal(want[0][0], want[1][0], sizeof want[0][0]);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_up_in_every_format),
        cmocka_unit_test(a_vertex_shader_reads_mipmaps),
        cmocka_unit_test(cubes_filter_across_edges_and_corners),
        cmocka_unit_test(a_cube_drawn_face_by_face_shows_each_direction),
        cmocka_unit_test(depth_is_read_as_it_is_or_compared),
        cmocka_unit_test(each_output_goes_to_its_own_target),
        cmocka_unit_test(software_rounds_to_even_and_fetches_zero_outside),
        cmocka_unit_test(any_place_gives_the_same_bits_on_every_instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
