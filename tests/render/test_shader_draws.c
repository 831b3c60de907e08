// What each function of a shader does to a picture, and where a shader can go.
#include "shading.h"

#include <ninefold/builder.h>
#include <ninefold/model_draw.h>

#define SURFACE(body) "void surface(inout nf_surface s) { " body " }"
#define VERTEX(body) "void vertex(inout nf_vertex v) { " body " }"

static const nf_rgba BLACK = {0, 0, 0, 255}, RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255},
                     BLUE = {0, 0, 255, 255}, WHITE = {255, 255, 255, 255};
// On the facing square, 0.2 and 0.5 times a cosine of 0.8 make 0.6.
static const nf_lighting LIGHTING = {.ambient = {0.2f, 0.2f, 0.2f, 1},
                                     .lights = {{.direction = {3, 0, 4}, .diffuse = {0.5f, 0.5f, 0.5f, 1}}},
                                     .light_count = 1};

static nf_backend backend;

static void draw_square(nf_device *device, float side, nf_material material) {
    nf_device_draw(
        device,
        &(nf_draw_desc){.vertices = make_facing_square(side).corners, .count = 6, .material = &material});
}

static nf_texture make_corners(nf_device *device) {
    nf_rgba texels[] = {RED, GREEN, BLUE, WHITE};
    return make_texture(device,
                        (nf_texture_desc){.image = &(nf_image){.width = 2, .height = 2, .pixels = texels}});
}

TEST(each_function_does_what_it_says) {
    // The pixel is at x = 4.5 and y = 3.5, on a square of side 8 whose diffuse colour is (1, 0.5, 0).
    static const struct {
        const char *name, *source;
        nf_rgba want;
    } rows[] = {
        {"nothing", SURFACE(""), {153, 77, 0, 255}},
        {"colour", SURFACE("s.color.rgb = vec3(0.0, 1.0, 0.5);"), {0, 153, 77, 255}},
        {"normal", SURFACE("s.normal = vec3(-3.0, 0.0, -4.0);"), {179, 89, 0, 255}},
        {"glow", SURFACE("s.emissive.b = 0.4;"), {153, 77, 102, 255}},
        {"ambient", SURFACE("s.ambient = vec3(0.0);"), {102, 51, 0, 255}},
        {"highlight", SURFACE("s.specular.b = 0.8; s.power = 0.0;"), {153, 77, 102, 255}},
        {"unlit", SURFACE("s.is_lit = false;"), {255, 128, 0, 255}},
        {"discard", SURFACE("if (s.position.x > 4.0) discard;"), {0, 0, 0, 255}},
        {"places",
         SURFACE("s.is_lit = false; s.color.rgb = vec3(s.position.xy / 10.0, s.uv.y);"),
         {115, 89, 143, 255}},
        {"camera and time",
         SURFACE("s.is_lit = false; s.color.rgb = vec3(nf_eye.x, -nf_eye.z, nf_time) / 10.0;"),
         {204, 128, 51, 255}},
        {"light",
         "vec3 light(nf_surface s, nf_light l) { return vec3(0.0, l.color.g, nf_diffuse(s, l)); }",
         {51, 153, 204, 255}},
        {"finish",
         "void finish(nf_surface s, inout vec4 color) { color.rgb = color.bgr; }",
         {0, 77, 153, 255}},
        {"vertices that leave", VERTEX("v.position.x += 5.0;"), {0, 0, 0, 255}},
        {"vertices that move",
         VERTEX("v.position.x += 2.0;")
             SURFACE("s.is_lit = false; s.color.rgb = vec3(s.position.x, s.local_position.x, 0.0) / 10.0;"),
         {115, 64, 0, 255}},
        {"varyings, and what only one stage may do",
         "varying float x; flat varying int id; float slope(float f) { return dFdx(f); } void keep(float f) "
         "{ x = f; }" VERTEX("keep(v.position.x / 10.0); id = 1 + gl_InstanceID;")
             SURFACE("s.is_lit = false; s.color.rgb = vec3(x, slope(x), id);"),
         {115, 26, 255, 255}},
        {"both stages whole",
         "varying vec2 at; out vec4 color;"
         "void mainVertex() { at = nf_this_vertex().position.xy; gl_Position = nf_view_projection * vec4(at "
         "* 2.0, 0.0, 1.0); }"
         "void mainFragment() { color = vec4(at / 10.0, nf_material_diffuse.g, 1.0); }",
         {57, 45, 128, 255}},
        {"the engine's stages by hand",
         "out vec4 color; void mainVertex() { nf_emit(nf_this_vertex()); } void mainFragment() { color = "
         "nf_shade().grba; }",
         {77, 153, 0, 255}},
        {"names and macros that the engine might have used",
         "#define color 1\n#define s 2\n#define position 3\n#define main 4\nstruct Light { int v; }; uniform "
         "vec3 light;"
         "float vertex(vec3 p) { return 0.0; } void surface(inout nf_surface it) {}",
         {153, 77, 0, 255}},
    };
    nf_device *device = open_shading_device(backend);
    nf_device_set_shader_inputs(device, &(nf_shader_inputs){.seconds = 2});
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        look_squarely(device);
        nf_device_set_lighting(device, &LIGHTING);
        draw_square(device, 8,
                    (nf_material){.diffuse = {1, 0.5f, 0, 1}, .shader = make_shader(device, rows[i].source)});
        nf_image picture = finish_frame(device);
        assert_pixel(rows[i].name, &picture, 4, 12, rows[i].want, 1);
        nf_image_free(&picture);
    }
    nf_device_close(device);
}

TEST(a_shadow_moves_with_its_vertices_and_has_their_holes) {
    nf_device *device = open_shading_device(backend);
    nf_shader caster = make_shader(device, VERTEX("v.position += vec3(8.0, 0.0, -1.0);")
                                               SURFACE("if (s.position.y > 4.0) discard;"));
    nf_mat4 to_map = nf_mat4_ortho_off_center(0, SHADING_SIDE, 0, SHADING_SIDE, -2, 2);
    nf_lighting lighting = LIGHTING;
    lighting.shadow = (nf_shadow){
        .map = make_texture(device, (nf_texture_desc){.size = {64, 64}, .kind = NF_TEXTURE_SHADOW_MAP}),
        .view_projection = to_map};
    nf_device_begin_pass(device, &(nf_pass_desc){.target = lighting.shadow.map});
    nf_device_set_transforms(device, nf_mat4_identity(), to_map);
    draw_square(device, 8, (nf_material){.shader = caster});
    nf_device_begin_pass(device, NULL);
    look_squarely(device);
    nf_device_set_lighting(device, &lighting);
    draw_square(device, SHADING_SIDE, (nf_material){.shader = make_shader(device, SURFACE(""))});
    nf_image picture = finish_frame(device);
    assert_pixel("where it was", &picture, 4, 14, (nf_rgba){153, 153, 153, 255}, 1);
    assert_pixel("where it went", &picture, 12, 14, (nf_rgba){51, 51, 51, 255}, 1);
    assert_pixel("its hole", &picture, 12, 10, (nf_rgba){153, 153, 153, 255}, 1);
    nf_image_free(&picture);
    nf_device_close(device);
}

TEST(a_picture_follows_shadertoy) {
    // The viewport is 8 by 4 at 2, 3. Its top left pixel is read, and the channel's is red.
    static const struct {
        const char *name, *source;
        nf_rgba want;
    } rows[] = {
        {"pixels count from the bottom left",
         PICTURE("pixel / iResolution.xy, iResolution.z, 0.0"),
         {16, 223, 255, 255}},
        {"time",
         PICTURE("iTime / 10.0, iTimeDelta * iFrameRate, float(iFrame) / 255.0, 1.0"),
         {51, 255, 7, 255}},
        {"the drag", PICTURE("iMouse.xy / 10.0, iDate.y / 10.0, 1.0"), {102, 26, 77, 255}},
        {"the click", PICTURE("iMouse.z / 10.0, -iMouse.w / 10.0, HW_PERFORMANCE, 1.0"), {26, 77, 0, 255}},
        {"v runs up", PICTURE("texture(iChannel0, vec2(0.25, 0.75))"), {255, 0, 0, 255}},
        {"and so do texels", PICTURE("texelFetch(iChannel0, ivec2(0), 0)"), {0, 0, 255, 255}},
        {"and offsets", PICTURE("textureOffset(iChannel0, vec2(0.25), ivec2(1, 1))"), {0, 255, 0, 255}},
        {"in any function",
         "vec4 at(sampler2D map) { return textureLod(map, vec2(0.25), 0.0); }" PICTURE("at(iChannel0)"),
         {0, 0, 255, 255}},
        {"sizes", PICTURE("iChannelResolution[0] / 10.0, 1.0"), {51, 51, 26, 255}},
        {"a channel that is not set", PICTURE("texture(iChannel3, pixel).rga, 1.0"), {0, 0, 255, 255}},
        {"names of its own",
         "uniform float iTime; vec3 texture = vec3(iTime / 10.0); float surface(vec3 p) { return 1.0; "
         "}" PICTURE("texture, 1.0"),
         {51, 51, 51, 255}},
        {"a macro", "#define mainImage(o, u) o = vec4(0, 1, 0, 1)", {0, 255, 0, 255}},
    };
    nf_device *device = open_shading_device(backend);
    nf_texture corners = make_corners(device);
    nf_device_set_shader_inputs(device, &(nf_shader_inputs){.mouse = {3, 4}, .mouse_down = true});
    assert_true(nf_device_present(device, NULL));
    nf_device_set_shader_inputs(device, &(nf_shader_inputs){.seconds = 2,
                                                            .delta_seconds = 0.25f,
                                                            .frame = 7,
                                                            .mouse = {6, 6},
                                                            .mouse_down = true,
                                                            .date = {2000, 3, 1, 0}});
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_device_set_viewport(device, &(nf_viewport){.x = 2, .y = 3, .width = 8, .height = 4});
        nf_device_draw_picture(device, &(nf_picture_desc){.shader = make_shader(device, rows[i].source),
                                                          .source = corners,
                                                          .filter = NF_FILTER_BILINEAR});
        nf_image picture = finish_frame(device);
        assert_pixel(rows[i].name, &picture, 2, 3, rows[i].want, 1);
        assert_pixel(rows[i].name, &picture, 1, 3, BLACK, 0);
        nf_image_free(&picture);
    }
    nf_device_close(device);
}

TEST(a_filter_keeps_its_source_upright_and_blends) {
    static const char *const sources[] = {PICTURE("texture(iChannel0, pixel / iResolution.xy).rgb, 0.5"),
                                          SURFACE("s.color.a = 0.5;")};
    nf_device *device = open_shading_device(backend);
    for (size_t i = 0; i < NF_COUNT(sources); i++) {
        nf_device_draw_picture(device, &(nf_picture_desc){.shader = make_shader(device, sources[i]),
                                                          .source = make_corners(device),
                                                          .filter = NF_FILTER_POINT,
                                                          .blend = NF_BLEND_ALPHA});
        nf_image picture = finish_frame(device);
        assert_pixel("top left", &picture, 0, 0, (nf_rgba){128, 0, 0, 255}, 1);
        assert_pixel("bottom left", &picture, 0, 15, (nf_rgba){0, 0, 128, 255}, 1);
        nf_image_free(&picture);
    }
    nf_device_close(device);
}

TEST(a_sprite_brings_its_texture_uv_and_colour) {
    nf_device *device = open_shading_device(backend);
    nf_sprite_quad quad = {
        .x = 4, .y = 4, .width = 8, .height = 8, .u1 = 1, .v1 = 1, .color = {100, 50, 0, 255}};
    nf_shader shader = make_shader(
        device,
        SURFACE("s.color.gb = vec2(s.vertex_color.g, texture(nf_texture, s.uv + vec2(0.0, 0.5)).b);"));
    nf_device_draw_sprites(device, &(nf_sprite_batch){.quads = &quad,
                                                      .count = 1,
                                                      .texture = make_corners(device),
                                                      .filter = NF_FILTER_POINT,
                                                      .shader = shader});
    nf_image picture = finish_frame(device);
    assert_pixel("inside", &picture, 4, 4, (nf_rgba){100, 50, 255, 255}, 1);
    assert_pixel("outside", &picture, 3, 4, BLACK, 0);
    nf_image_free(&picture);
    nf_device_close(device);
}

TEST(a_surface_writes_to_more_targets_and_glows_past_white) {
    nf_device *device = open_shading_device(backend);
    nf_texture_desc desc = {.size = {1, 1}, .kind = NF_TEXTURE_TARGET, .format = NF_FORMAT_RGBA16F};
    nf_texture targets[] = {make_texture(device, desc), make_texture(device, desc)};
    nf_shader shader = make_shader(device, "layout(location = 1) out vec4 normal;" VERTEX("v.normal.x = 0.0;")
                                               SURFACE("normal.xyz = s.normal; s.emissive.b = 4.0;"));
    nf_device_begin_pass(device, &(nf_pass_desc){.target = targets[0], .more_targets = {targets[1]}});
    look_squarely(device);
    draw_square(device, SHADING_SIDE, (nf_material){.shader = shader});
    nf_error err;
    float texels[2][4];
    for (size_t i = 0; i < 2; i++) assert_ok(nf_texture_read(device, targets[i], texels[i], 4, &err), &err);
    assert_near(texels[0][2], 4, 0);
    assert_near(texels[1][2], -1, 0.001);
    nf_device_close(device);
}

// A square of side 2 that a bone carries 4 to the right.
static nf_model *make_skinned_square(void) {
    nf_error err;
    nf_builder *builder = nf_builder_create(&err);
    nf_mesh *mesh = nf_mesh_create(&err);
    uint32_t bone = nf_builder_add_bone(builder, "bone", NF_MODEL_NONE, (nf_vec3){0});
    const nf_vec3 corners[] = {{0, 0, 0}, {0, 2, 0}, {2, 2, 0}, {2, 0, 0}};
    nf_mesh_bind(nf_mesh_add_polygon(mesh, corners, 4, NULL), bone);
    nf_builder_add_mesh(builder, "square", mesh, NF_MODEL_NONE);
    nf_builder_add_clip(builder, "aside");
    nf_builder_key_move(builder, bone, 0, (nf_vec3){4, 0, 0});
    nf_mesh_destroy(mesh);
    nf_model *model = nf_builder_finish(builder, &err);
    assert_ok(model, &err);
    return model;
}

static void check_instances(nf_device *device, nf_shader shader, nf_rgba third) {
    nf_model *model = make_skinned_square();
    nf_mat4 world = nf_mat4_translation((nf_vec3){1, 0, 0});
    const nf_instance instances[] = {{.color = {1, 0, 0, 1}},
                                     {.world = nf_mat4_multiply(nf_mat4_scaling((nf_vec3){-1, 1, 1}),
                                                                nf_mat4_translation((nf_vec3){16, 4, 0})),
                                      .color = {0, 1, 0, 1}},
                                     {.world = nf_mat4_translation((nf_vec3){0, 8, 0}), .data = {1, 1}}};
    look_squarely(device);
    nf_model_draw(device, model,
                  &(nf_model_draw_desc){.world = &world,
                                        .clip = "aside",
                                        .shading = NF_SHADING_UNLIT,
                                        .shader = shader,
                                        .instances = instances,
                                        .instance_count = 3});
    nf_model_draw(device, model, &(nf_model_draw_desc){.shader = shader, .instances = instances});
    nf_image picture = finish_frame(device);
    assert_int_equal(nf_device_get_stats(device).primitives, 6);
    assert_pixel("after the bone and the world", &picture, 6, 15, RED, 0);
    assert_pixel("none of no instances", &picture, 0, 15, BLACK, 0);
    assert_pixel("mirrored", &picture, 9, 11, GREEN, 0);
    assert_pixel("white", &picture, 6, 7, third, 0);
    nf_image_free(&picture);
    nf_model_destroy(model);
    nf_device_close(device);
}

TEST(instances_need_no_shader) {
    check_instances(open_device(backend, (nf_size){SHADING_SIDE, SHADING_SIDE}), (nf_shader){0}, WHITE);
}

TEST(instances_bring_a_shader_their_data) {
    nf_device *device = open_shading_device(backend);
    check_instances(device, make_shader(device, SURFACE("s.color.rgb -= s.data.xyz;")), BLUE);
}

TEST(wrong_draws_are_left_out_and_reported) {
    static const nf_instance one;
    const struct {
        nf_draw_desc draw;
        nf_status code;
    } rows[] = {{{.instance_count = 1}, NF_ERR_ARGUMENT},
                {{.instances = &one, .instance_count = 1, .screen_space = true}, NF_ERR_ARGUMENT},
                {{.instances = &one, .instance_count = NF_MAX_INSTANCES + 1}, NF_ERR_LIMIT},
                {{.material = &(nf_material){.shader = {0, 1}}}, NF_ERR_HANDLE}};
    nf_device *device = open_device(backend, (nf_size){2, 2});
    rectangle square = make_facing_square(1);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_draw_desc draw = rows[i].draw;
        draw.vertices = square.corners;
        draw.count = 6;
        nf_device_draw(device, &draw);
        nf_error err;
        assert_false(nf_device_present(device, &err));
        assert_int_equal(err.code, rows[i].code);
    }
    nf_device_close(device);
}

TEST(only_direct3d_has_no_shaders) {
    nf_device *device = open_device(backend, (nf_size){2, 2});
    nf_error err = {0};
    nf_shader_create(device, &(nf_shader_desc){.source = SURFACE("")}, &err);
    assert_int_equal(nf_device_get_caps(device).shaders, backend != NF_BACKEND_D3D9);
    assert_int_equal(err.code, backend == NF_BACKEND_D3D9 ? NF_ERR_UNSUPPORTED : NF_OK);
    nf_device_close(device);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_function_does_what_it_says),
        cmocka_unit_test(a_shadow_moves_with_its_vertices_and_has_their_holes),
        cmocka_unit_test(a_picture_follows_shadertoy),
        cmocka_unit_test(a_filter_keeps_its_source_upright_and_blends),
        cmocka_unit_test(a_sprite_brings_its_texture_uv_and_colour),
        cmocka_unit_test(a_surface_writes_to_more_targets_and_glows_past_white),
        cmocka_unit_test(instances_need_no_shader),
        cmocka_unit_test(instances_bring_a_shader_their_data),
        cmocka_unit_test(wrong_draws_are_left_out_and_reported),
        cmocka_unit_test(only_direct3d_has_no_shaders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
