// Every feature, with pixels worked out from its definition.
#include "features.h"

#define UNLIT .shading = NF_SHADING_UNLIT
#define PLAIN_RED UNLIT, .diffuse = {1, 0, 0, 1}
#define COLORED UNLIT, .vertex_color = NF_VERTEX_COLOR_DIFFUSE
#define POINTED .filter = NF_FILTER_POINT
#define MIDDLE 80, 80
#define DIM_LIGHT .diffuse = {GREY(0.6f), 1}
// What scene_depths shows where its near, equal and far strips pass or fail.
#define STRIPS(near, equal, far)                          \
    {                                                     \
        {25, 80, near}, {75, 80, equal}, { 125, 80, far } \
    }
// A texel's edge runs through pixels' centres, so the last bit of a coordinate decides them.
#define HARD_TEXELS .least_db = 32
// Drivers estimate the level of a mipmap, each in its own way.
#define MIPMAP_LEVELS .least_db = 32

// clang-format off
const feature FEATURES[] = {
    // Geometry.
    {"16 and 32 bit indices, and ranges", {{20, 80, BACK}, {60, 80, GREEN}, {100, 80, BLUE}, {140, 80, WHITE}},
     {COLORED}, .scene = scene_index_ranges},
    {"buffers that change between draws", {{25, 80, RED}, {75, 80, GREEN}, {125, 80, BLUE}},
     {COLORED}, .scene = scene_dynamic_buffers},
    {"lines", {{60, 30, 128, 0, 128}, {60, 29, BACK}, {60, 31, BACK}, {140, 80, GREEN}, {139, 80, BACK}},
     {COLORED}, .scene = scene_lines},
    {"points", {{10, 30, RED}, {110, 30, BLUE}, {11, 30, BACK}, {10, 29, BACK}, {140, 150, GREEN}},
     {COLORED}, .scene = scene_points},
    {"wireframe", {{70, 20, RED}, {120, 70, RED}, {70, 70, RED}, {90, 50, BACK}, {70, 21, BACK}},
     {PLAIN_RED, .wireframe = true}, .scene = scene_outline},
    {"screen space with perspective", {{118, 20, RED}, {121, 20, GREEN}},
     {UNLIT, .stages = {{POINTED}}}, {CORNERS}, scene_screen_perspective, HARD_TEXELS},
    {"a projection whose _44 is 3", {{40, 40, 128, 0, 0}, {119, 119, 128, 0, 0}, {39, 80, BACK}, {80, 120, BACK}},
     {PLAIN_RED}, .scene = scene_scaled_projection, .fog = {NF_FOG_LINEAR, .end = 10}},
    {"a world whose _44 is 2", {{40, 40, 191, 0, 0}, {119, 119, 191, 0, 0}, {39, 80, BACK}},
     {PLAIN_RED}, .scene = scene_projective_world, .fog = {NF_FOG_LINEAR, .end = 10}},
    {"the near plane", {{80, 92, BACK}, {80, 94, RED}, {2, 111, RED}, {80, 111, RED}, {80, 112, BACK}},
     {PLAIN_RED}, .scene = scene_near_plane},
    // Row 0 runs from 60 to 140 and has 0.2 + 0.6 cos 60; the last from 40 to 160 with 0.2 + 0.6 cos 30.
    {"skinning", {{58, 0, BACK}, {61, 0, GREY(128)}, {141, 0, BACK}, {38, 159, BACK}, {41, 159, GREY(183)}},
     .scene = scene_skin, .light = {DIM_LIGHT}},

    // Where drawing lands.
    {"viewports", {{39, 39, RED}, {40, 39, BACK}, {109, 100, BACK}, {110, 90, GREEN}, {130, 109, BACK}},
     {PLAIN_RED}, .scene = scene_viewport},
    {"a viewport's depths", {{40, 80, GREEN}, {120, 80, RED}}, {PLAIN_RED}, .scene = scene_viewport_depths},
    {"scissor", {{30, 50, RED}, {100, 90, RED}, {29, 50, BACK}, {101, 90, BACK}, {100, 91, BACK}},
     {PLAIN_RED}, .scene = scene_scissor},
    {"cull back", {{MIDDLE, BACK}}, {PLAIN_RED}, .scene = scene_mirrored_panel},
    {"cull front", {{MIDDLE, BACK}}, {PLAIN_RED, .cull = NF_CULL_FRONT}},
    {"cull front keeps the back", {{MIDDLE, RED}}, {PLAIN_RED, .cull = NF_CULL_FRONT}, .scene = scene_mirrored_panel},
    {"cull none", {{MIDDLE, RED}}, {PLAIN_RED, .cull = NF_CULL_NONE}, .scene = scene_mirrored_panel},
    {"a target", {{30, 30, RED}, {72, 30, GREEN}, {130, 30, GREEN}, {80, 130, 20, 40, 188}},
     {UNLIT, .blend = NF_BLEND_ALPHA}, .scene = scene_target},

    // Depth.
    {"less or equal", STRIPS(RED, RED, WHITE), {PLAIN_RED}, .scene = scene_depths},
    {"less", STRIPS(RED, WHITE, WHITE), {PLAIN_RED, .depth_test = NF_DEPTH_LESS}, .scene = scene_depths},
    {"equal", STRIPS(WHITE, RED, WHITE), {PLAIN_RED, .depth_test = NF_DEPTH_EQUAL}, .scene = scene_depths},
    {"not equal", STRIPS(RED, WHITE, RED), {PLAIN_RED, .depth_test = NF_DEPTH_NOT_EQUAL}, .scene = scene_depths},
    {"greater", STRIPS(WHITE, WHITE, RED), {PLAIN_RED, .depth_test = NF_DEPTH_GREATER}, .scene = scene_depths},
    {"greater or equal", STRIPS(WHITE, RED, RED), {PLAIN_RED, .depth_test = NF_DEPTH_GREATER_EQUAL},
     .scene = scene_depths},
    {"always", STRIPS(RED, RED, RED), {PLAIN_RED, .depth_test = NF_DEPTH_ALWAYS}, .scene = scene_depths},
    {"never", STRIPS(WHITE, WHITE, WHITE), {PLAIN_RED, .depth_test = NF_DEPTH_NEVER}, .scene = scene_depths},
    {"a bias away", STRIPS(RED, WHITE, WHITE), {PLAIN_RED, .depth_bias = 0.001f}, .scene = scene_depths},
    {"a bias past the near plane", STRIPS(RED, RED, RED), {PLAIN_RED, .depth_bias = -0.3f}, .scene = scene_depths},
    {"slope bias", {{40, 80, WHITE}, {120, 80, RED}}, {PLAIN_RED, .slope_bias = 1}, .scene = scene_slopes},
    {"depth is written", {{MIDDLE, RED}}, {PLAIN_RED}, .scene = scene_near_then_far},
    {"no depth write", {{MIDDLE, GREEN}}, {PLAIN_RED, .no_depth_write = true}, .scene = scene_near_then_far},
    {"clearing depth", {{40, 80, GREEN}, {120, 80, RED}}, {PLAIN_RED}, .scene = scene_clear_depth},

    // Alpha. The panel's vertices are 200, 100, 50 with alpha 128.
    {"alpha test", {{40, 40, RED}, {120, 120, BACK}}, {UNLIT, .stages = {{POINTED}}, .alpha_cutoff = 0.5f},
     {CORNERS}},
    {"what fails the alpha test hides nothing", {{40, 40, RED}, {120, 120, GREEN}},
     {UNLIT, .stages = {{POINTED}}, .alpha_cutoff = 1}, {CORNERS}, scene_near_then_far},
    {"blend alpha", {{MIDDLE, 120, 90, 85}}, {COLORED, .blend = NF_BLEND_ALPHA}},
    {"blend premultiplied", {{MIDDLE, 220, 140, 110}}, {COLORED, .blend = NF_BLEND_PREMULTIPLIED}},
    {"blend add", {{MIDDLE, 140, 130, 145}}, {COLORED, .blend = NF_BLEND_ADD}},
    {"blend multiply", {{MIDDLE, 31, 31, 24}}, {COLORED, .blend = NF_BLEND_MULTIPLY}},

    // Light. The point is 5 from the origin, and faces it at a cosine of 0.8.
    {"a directional light", {{MIDDLE, GREY(173)}}, .light = {.direction = {3, 0, 4}, DIM_LIGHT}},
    {"a point light", {{MIDDLE, GREY(133)}}, .scene = scene_point_in_space,
     .light = {NF_LIGHT_POINT, .attenuation = {0.5f, 0.2f, 0.04f}}},
    {"a light's range", {{MIDDLE, GREY(51)}}, .scene = scene_point_in_space, .light = {NF_LIGHT_POINT, .range = 4.9f}},
    // Between cosines of 1 and 0.5, 0.8 is 0.6 of the way, and its square is 0.36.
    {"a spot light", {{MIDDLE, GREY(124)}}, .scene = scene_point_in_space,
     .light = {NF_LIGHT_SPOT, .phi = 2 * NF_PIF / 3, .falloff = 2}},
    // The half vector's squared cosine is 0.9.
    {"specular", {{MIDDLE, 204, 0, 124}}, {{1, 0, 0, 1}, .specular = {0, 0, 1, 1}, .power = 4},
     .scene = scene_point_in_space, .light = {DIM_LIGHT}},
    {"ambient and emissive", {{MIDDLE, 102, 26, 204}}, {{0, 0, 0, 1}, {1, 0.5f, 0, 1}, .emissive = {0.2f, 0, 0.8f}}},
    {"a light's ambient", {{MIDDLE, 153, 51, 51}}, .light = {.direction = {0, 0, -1}, .ambient = {0.4f}}},
    {"vertex diffuse", {{MIDDLE, 160, 80, 40}}, {.vertex_color = NF_VERTEX_COLOR_DIFFUSE}, .light = {DIM_LIGHT}},
    {"vertex ambient", {{MIDDLE, 193, 173, 163}}, {.vertex_color = NF_VERTEX_COLOR_AMBIENT}, .light = {DIM_LIGHT}},
    {"vertex specular", {{MIDDLE, 120, 60, 30}}, {{0, 0, 0, 1}, .vertex_color = NF_VERTEX_COLOR_SPECULAR},
     .light = {DIM_LIGHT}},
    {"vertex emissive", {{MIDDLE, 200, 100, 50}}, {{0, 0, 0, 1}, .vertex_color = NF_VERTEX_COLOR_EMISSIVE}},
    {"normals are made unit", {{MIDDLE, GREY(204)}}, .scene = scene_scaled_panel, .light = {DIM_LIGHT}},
    {"raw normals", {{MIDDLE, GREY(128)}}, {.raw_normals = true}, .scene = scene_scaled_panel, .light = {DIM_LIGHT}},
    // The light is 1 from the middle, and sees the corners at a cosine of 0.577.
    {"lit by vertex", {{MIDDLE, GREY(139)}}, .light = {NF_LIGHT_POINT, {0, 0, 4}, DIM_LIGHT}},
    {"lit by pixel", {{MIDDLE, GREY(204)}, {159, 159, GREY(140)}}, {.shading = NF_SHADING_PIXEL},
     .light = {NF_LIGHT_POINT, {0, 0, 4}, DIM_LIGHT}},
    {"a highlight by pixel", {{MIDDLE, GREY(153)}, {159, 159, GREY(0)}},
     {{0, 0, 0, 1}, .specular = {1, 1, 1, 1}, .power = 40, .shading = NF_SHADING_PIXEL},
     .light = {NF_LIGHT_SPOT, {0, 0, 4}, DIM_LIGHT, .theta = 1, .phi = 2.4f}},

    // Shadows. Pixel 82 is half a texel into the light, where the taps give 0.5 and 1.
    {"a shadow", {{60, 100, GREY(51)}, {100, 60, GREY(51)}, {100, 100, GREY(204)}, {82, 100, GREY(166)},
                  {20, 60, GREY(204)}}, .scene = scene_flat_shadow, .light = {DIM_LIGHT}},
    {"a shadow by pixel", {{60, 60, GREY(51)}, {100, 100, GREY(204)}, {100, 82, GREY(166)}},
     {.shading = NF_SHADING_PIXEL}, .scene = scene_flat_shadow, .light = {DIM_LIGHT}},
    {"no shadow", {{60, 60, GREY(204)}}, {.no_shadow = true}, .scene = scene_flat_shadow, .light = {DIM_LIGHT}},
    {"a spot's shadow", {{MIDDLE, GREY(102)}}, .scene = scene_spot_shadow,
     .light = {.direction = {0, -1, 0}, .diffuse = {GREY(0.2f), 1}}},
    {"a spot's shadow by pixel", {{MIDDLE, GREY(102)}},
     {.specular = {1, 1, 1, 1}, .power = 100, .shading = NF_SHADING_PIXEL}, .scene = scene_spot_shadow,
     .light = {.direction = {0, -1, 0}, .diffuse = {GREY(0.2f), 1}}},

    // Fog, at z = 5.
    {"linear fog", {{MIDDLE, 191, 0, 64}}, {PLAIN_RED}, .fog = {NF_FOG_LINEAR, {0, 0, 1}, 4, 8}},
    {"exponential fog", {{MIDDLE, 155, 0, 100}}, {PLAIN_RED}, .fog = {NF_FOG_EXP, {0, 0, 1}, .density = 0.1f}},
    {"squared fog", {{MIDDLE, 199, 0, 56}}, {PLAIN_RED}, .fog = {NF_FOG_EXP2, {0, 0, 1}, .density = 0.1f}},
    {"fog by range", {{MIDDLE, 191, 0, 64}}, {PLAIN_RED}, .scene = scene_point_in_space,
     .fog = {NF_FOG_LINEAR, {0, 0, 1}, 4, 8, .by_range = true}},
    {"no fog", {{MIDDLE, RED}}, {PLAIN_RED, .no_fog = true}, .fog = {NF_FOG_LINEAR, {0, 0, 1}, 4, 8}},
    {"added colour fogs to black", {{MIDDLE, 231, 80, 120}}, {PLAIN_RED, .blend = NF_BLEND_ADD},
     .fog = {NF_FOG_LINEAR, {0, 0, 1}, 4, 8}},
    {"multiplied colour fogs to white", {{MIDDLE, 40, 20, 30}}, {PLAIN_RED, .blend = NF_BLEND_MULTIPLY},
     .fog = {NF_FOG_LINEAR, {0, 0, 1}, 4, 8}},
    {"colour is clamped before fog", {{MIDDLE, GREY(191)}}, {.specular = {1, 1, 1, 1}}, .fog = {NF_FOG_LINEAR, {0}, 4, 8}},

    // Stages: 200, 100, 50 with alpha 128 meets 100, 150, 200 with alpha 64.
    {"modulate", {{MIDDLE, 78, 59, 39}}, {COLORED}, {SOLID}},
    {"modulate takes alpha too", {{MIDDLE, 45, 77, 110}}, {COLORED, .blend = NF_BLEND_ALPHA}, {SOLID}},
    {"modulate 2x", {{MIDDLE, 157, 118, 78}}, {COLORED, .stages = {{.combine = NF_COMBINE_MODULATE_2X}}}, {SOLID}},
    {"modulate 4x", {{MIDDLE, 255, 235, 157}}, {COLORED, .stages = {{.combine = NF_COMBINE_MODULATE_4X}}}, {SOLID}},
    {"add", {{MIDDLE, 255, 250, 250}}, {COLORED, .stages = {{.combine = NF_COMBINE_ADD}}}, {SOLID}},
    {"add signed", {{MIDDLE, 172, 122, 122}}, {COLORED, .stages = {{.combine = NF_COMBINE_ADD_SIGNED}}}, {SOLID}},
    {"replace", {{MIDDLE, 55, 98, 140}},
     {COLORED, .stages = {{.combine = NF_COMBINE_REPLACE}}, .blend = NF_BLEND_ALPHA}, {SOLID}},
    {"by the texture's alpha", {{MIDDLE, 175, 113, 88}},
     {COLORED, .stages = {{.combine = NF_COMBINE_BLEND_TEXTURE_ALPHA}}}, {SOLID}},
    {"by the diffuse alpha, in the second stage", {{MIDDLE, 89, 105, 120}},
     {COLORED, .stages = {[1] = {.combine = NF_COMBINE_BLEND_DIFFUSE_ALPHA}}}, {SOLID, SOLID}},
    {"a stage is clamped before the next", {{MIDDLE, 100, 147, 196}},
     {COLORED, .stages = {{.combine = NF_COMBINE_ADD}}}, {SOLID, SOLID}},
    {"the second stage alone", {{MIDDLE, 78, 59, 39}}, {COLORED}, {NO_TEXTURE, SOLID}},
    {"specular is added after the stages", {{MIDDLE, 151, 150, 200}}, {.specular = {0.2f, 0, 0, 1}}, {SOLID}},

    // Sampling.
    {"point filter", {{79, 79, RED}, {80, 79, GREEN}, {79, 80, BLUE}, {MIDDLE, WHITE}},
     {UNLIT, .stages = {{POINTED}}}, {CORNERS}},
    // Pixel 59 is 0.244 of the way from the first texel's centre to the second's.
    {"bilinear filter", {{59, 20, 193, 62, 0}, {20, 59, 193, 0, 62}, {1, 1, RED}},
     {UNLIT, .stages = {{.filter = NF_FILTER_BILINEAR, NF_WRAP_CLAMP, NF_WRAP_CLAMP}}}, {CORNERS}},
    {"bilinear reads the first level", {{20, 20, RED}}, {UNLIT, .stages = {{.filter = NF_FILTER_BILINEAR}}}, {LEVELS},
     scene_small_panel},
    {"mipmaps are made", {{20, 20, GREY(128)}, {7, 30, GREY(128)}}, {UNLIT, .stages = {{.uv_scale = {2, 2}}}},
     {CHECKERS}, scene_small_panel},
    {"mipmaps that are given", {{MIDDLE, GREEN}}, {UNLIT, .stages = {{.uv_scale = {1.25f, 1.25f}}}}, {LEVELS},
     MIPMAP_LEVELS},
    {"any size of texture", {{16, 26, GREY(0)}, {144, 26, 200, 0, 0}, {80, 133, 100, 200, 0}},
     {UNLIT, .stages = {{POINTED}}}, {RAMP}},
    // Pixel 0 is 0.484 of the way from the first texel round to the last.
    {"any size repeats", {{0, 26, 97, 0, 0}}, {UNLIT}, {RAMP}},
    // Each 16 pixels are a texel of the five, from -1 to 1.
    {"repeat", {{8, 26, GREY(0)}, {72, 26, 200, 0, 0}, {104, 26, 50, 0, 0}},
     {UNLIT, .stages = {{POINTED, .uv_scale = {2, 1}, {-1, 0}}}}, {RAMP}},
    {"mirror", {{8, 26, 200, 0, 0}, {72, 26, GREY(0)}, {104, 26, 50, 0, 0}},
     {UNLIT, .stages = {{POINTED, NF_WRAP_MIRROR, .uv_scale = {2, 1}, {-1, 0}}}}, {RAMP}},
    {"clamp across and mirror down", {{8, 10, 0, 200, 0}, {72, 70, GREY(0)}, {152, 150, 200, 200, 0}},
     {UNLIT, .stages = {{POINTED, NF_WRAP_CLAMP, NF_WRAP_MIRROR, .uv_scale = {2, 2}, {-1, -1}}}}, {RAMP}},
    {"mirror, filtered", {{79, 40, GREY(0)}, {80, 40, GREY(0)}},
     {UNLIT, .stages = {{.wrap_u = NF_WRAP_MIRROR, NF_WRAP_MIRROR, .uv_scale = {2, 0.5f}, {-1, 0}}}}, {RAMP}},
    {"second coordinates", {{40, 40, WHITE}, {120, 40, BLUE}, {120, 120, RED}},
     {UNLIT, .stages = {{POINTED, .uv_source = NF_UV_SECOND}}}, {CORNERS}},
    {"sphere map", {{60, 60, RED}, {100, 60, GREEN}, {60, 100, BLUE}, {100, 100, WHITE}},
     {UNLIT, .stages = {{.wrap_u = NF_WRAP_CLAMP, NF_WRAP_CLAMP, NF_UV_SPHERE, {3, 3}, {-1, -1}}}}, {CORNERS},
     scene_sphere},
    {"an update between draws", {{12, 12, GREY(128)}, {28, 12, RED}, {20, 12, GREY(128)}, {32, 96, RED}, {31, 96, WHITE}},
     .textures = {CHECKERS}, scene_texture_update},

    // After the scene.
    {"edge smoothing", {{60, 60, WHITE}, {140, 100, BACK}, {140, 140, GREEN}}, {UNLIT}, .scene = scene_smoothing},
    {"sprites", {{10, 10, RED}, {30, 10, GREEN}, {120, 40, BACK}, {50, 130, 128, 0, 0}, {120, 120, 148, 40, 60}},
     {UNLIT, .stages = {{POINTED}}, .blend = NF_BLEND_ALPHA}, {CORNERS}, scene_sprites},
    {"filtered sprites", {{30, 30, 163, 194, 194}, {101, 101, RED}}, {UNLIT}, {CORNERS}, scene_sprites},
    {"added sprites", {{120, 120, 53, 99, 145}}, {UNLIT, .blend = NF_BLEND_ADD}, {SOLID}, scene_sprites},
    {"plain sprites", {{30, 30, WHITE}, {50, 130, GREY(128)}, {60, 130, BACK}}, {UNLIT}, .scene = scene_sprites},
};
// clang-format on

const size_t FEATURE_COUNT = NF_COUNT(FEATURES);
