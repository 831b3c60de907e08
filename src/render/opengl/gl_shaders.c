// The shaders' text. The features in it are uniforms in a general program, and constants in a variant's own.
#include "render/opengl/gl_programs.h"

#include <stdio.h>

// The shaders compare features with these numbers.
_Static_assert(NF_SHADING_VERTEX == 0 && NF_SHADING_PIXEL == 1 && NF_LIGHT_POINT == 1 && NF_LIGHT_SPOT == 2 &&
                   NF_UV_SECOND == 1 && NF_UV_SPHERE == 2 && NF_FOG_LINEAR == 1 && NF_FOG_EXP2 == 3 &&
                   NF_COMBINE_BLEND_DIFFUSE_ALPHA == 7 && NF_VERTEX_COLOR_EMISSIVE == 8 &&
                   NF_MAX_LIGHTS == 8 && NF_MAX_STAGES == 2 && NFI_GL_ATTRIBUTE_BONES == 11,
               "the shaders' constants are out of date");

static const char VERSION[] = "#version 330 core\n";

static const char SHARED[] =
    "#define BY_VERTEX (SHADING == 0)\n"
    "#define BY_PIXEL (SHADING == 1)\n"
    "#define OWN_COLOR(part) ((VERTEX_COLOR & part) != 0)\n"
    "#define MATRIX(rows) mat4(rows[0], rows[1], rows[2], rows[3])\n"
    "uniform vec4 u_to_clip[4], u_to_camera[4], u_to_normal[4], u_to_shadow[4];\n"
    "uniform vec4 u_diffuse, u_ambient, u_specular_power, u_emissive, u_vertex_tint, u_uv_scale_offset[2];\n"
    "uniform vec4 u_fog_shape, u_bias_bones, u_fog_cutoff, u_light_ambient, u_lights[48];\n"
    "VARYING vec4 v_color, v_in_shadow_map, v_seen;\n"
    "VARYING vec3 v_diffuse, v_specular, v_dark_diffuse, v_dark_specular, v_place, v_normal;\n"
    "VARYING vec2 v_uv0, v_uv1;\n"
    "vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-37)); }\n";

// Direct3D 9's equations, in camera space. A light is six vec4s, laid out as nfi_gl_light.
static const char LIGHTING[] =
    "struct Light { vec3 ambient, diffuse, specular; };\n"
    "void add_light(inout Light sum, int slot, int kind, vec3 place, vec3 normal) {\n"
    "    vec4 position = u_lights[6 * slot], aim = u_lights[6 * slot + 1];\n"
    "    vec4 diffuse = u_lights[6 * slot + 2], specular = u_lights[6 * slot + 3];\n"
    "    vec3 to_light = aim.xyz;\n"
    "    float strength = 1.0;\n"
    "    if (kind != 0) {\n"
    "        float gap = distance(position.xyz, place);\n"
    "        to_light = unit(position.xyz - place);\n"
    "        float divisor = dot(u_lights[6 * slot + 5].xyz, vec3(1.0, gap, gap * gap));\n"
    "        strength = gap > position.w ? 0.0 : min(1.0 / divisor, 1e30);\n"
    "        if (kind == 2) {\n"
    "            float rho = dot(to_light, aim.xyz), inner = diffuse.w, outer = specular.w;\n"
    "            strength *= rho > inner ? 1.0 : rho <= outer ? 0.0\n"
    "                                    : pow((rho - outer) / (inner - outer), aim.w);\n"
    "        }\n"
    "        sum.ambient += strength * u_lights[6 * slot + 4].rgb;\n"
    "    }\n"
    "    float facing = dot(normal, to_light);\n"
    "    sum.diffuse += strength * max(facing, 0.0) * diffuse.rgb;\n"
    "    if (SPECULAR == 0) return;\n"
    "    float mirroring = dot(normal, unit(to_light - unit(place)));\n"
    "    float shine = min(facing, mirroring) > 0.0 ? pow(mirroring, u_specular_power.w) : 0.0;\n"
    "    sum.specular += strength * shine * specular.rgb;\n"
    "}\n"
    "// The light that has the shadow is kept apart, but for its ambient part.\n"
    "void gather_light(vec3 place, vec3 normal, out Light rest, out Light caster) {\n"
    "    int FIRST = CASTER == 0 ? 0 : 1, FIRST_POINT = FIRST + DIRECTIONAL_LIGHTS;\n"
    "    int FIRST_SPOT = FIRST_POINT + POINT_LIGHTS;\n"
    "    caster = Light(vec3(0.0), vec3(0.0), vec3(0.0));\n"
    "    if (CASTER != 0) add_light(caster, 0, CASTER - 1, place, normal);\n"
    "    rest = Light(u_light_ambient.rgb + caster.ambient, vec3(0.0), vec3(0.0));\n"
    "    for (int i = 0; i < DIRECTIONAL_LIGHTS; i++) add_light(rest, FIRST + i, 0, place, normal);\n"
    "    for (int i = 0; i < POINT_LIGHTS; i++) add_light(rest, FIRST_POINT + i, 1, place, normal);\n"
    "    for (int i = 0; i < SPOT_LIGHTS; i++) add_light(rest, FIRST_SPOT + i, 2, place, normal);\n"
    "}\n"
    "void reflect_light(Light rest, Light caster, float visible, vec3 own, out vec3 diffuse,\n"
    "                   out vec3 specular) {\n"
    "    diffuse = (OWN_COLOR(8) ? own : u_emissive.rgb) +\n"
    "              (OWN_COLOR(2) ? own : u_ambient.rgb) * rest.ambient +\n"
    "              (OWN_COLOR(1) ? own : u_diffuse.rgb) * (rest.diffuse + visible * caster.diffuse);\n"
    "    specular = (OWN_COLOR(4) ? own : u_specular_power.rgb) *\n"
    "               (rest.specular + visible * caster.specular);\n"
    "    diffuse = clamp(diffuse, 0.0, 1.0);\n"
    "    specular = clamp(specular, 0.0, 1.0);\n"
    "}\n";

static const char VERTEX[] =
    "layout(location = 0) in vec4 a_position;\n"
    "layout(location = 1) in vec3 a_normal;\n"
    "layout(location = 2) in vec4 a_color;\n"
    "layout(location = 3) in vec2 a_uv;\n"
    "layout(location = 4) in vec2 a_uv2;\n"
    "layout(location = 11) in ivec4 a_bones;\n"
    "layout(location = 12) in vec4 a_weights;\n"
    "uniform samplerBuffer u_bones;\n"
    "invariant gl_Position;\n"
    "vec4 blend_bones(int column) {\n"
    "    ivec4 at = int(u_bias_bones.y) + 3 * a_bones + column;\n"
    "    return a_weights.x * texelFetch(u_bones, at.x) + a_weights.y * texelFetch(u_bones, at.y) +\n"
    "           a_weights.z * texelFetch(u_bones, at.z) + a_weights.w * texelFetch(u_bones, at.w);\n"
    "}\n"
    "vec2 stage_uv(int source, vec4 scale_offset, vec3 normal) {\n"
    "    vec2 uv = source == 0 ? a_uv : source == 1 ? a_uv2 : 0.5 + vec2(0.5, -0.5) * normal.xy;\n"
    "    return uv * scale_offset.xy + scale_offset.zw;\n"
    "}\n"
    "void main() {\n"
    "    vec4 position = vec4(a_position.xyz, 1.0);\n"
    "    vec3 normal = a_normal;\n"
    "    if (SKINNED == 1) {\n"
    "        mat3x4 skin = mat3x4(blend_bones(0), blend_bones(1), blend_bones(2));\n"
    "        position.xyz = position * skin;\n"
    "        normal = vec4(normal, 0.0) * skin;\n"
    "    }\n"
    "    vec4 clip = MATRIX(u_to_clip) * position;\n"
    "    if (SCREEN_SPACE == 1 && a_position.w != 0.0) clip /= a_position.w;\n"
    "#if MAY_CLIP\n"
    "    // Clipped where it lies without the bias, which is then clamped.\n"
    "    gl_ClipDistance[0] = clip.z;\n"
    "    gl_ClipDistance[1] = clip.w - clip.z;\n"
    "    clip.z += u_bias_bones.x * clip.w;\n"
    "#endif\n"
    "    // Upside down, rows run from the top and the fill rule is Direct3D's.\n"
    "    gl_Position = vec4(clip.x, -clip.y, 2.0 * clip.z - clip.w, clip.w);\n"
    "\n"
    "    vec4 seen = MATRIX(u_to_camera) * position;\n"
    "    vec3 place = PROJECTIVE == 1 ? seen.xyz / seen.w : seen.xyz;\n"
    "    normal = mat3(MATRIX(u_to_normal)) * normal;\n"
    "    v_uv0 = stage_uv(UV_SOURCE0, u_uv_scale_offset[0], unit(normal));\n"
    "    v_uv1 = stage_uv(UV_SOURCE1, u_uv_scale_offset[1], unit(normal));\n"
    "    v_place = place;\n"
    "    v_normal = RAW_NORMALS == 1 ? normal : unit(normal);\n"
    "    v_color = TINTED == 1 ? clamp(a_color * u_vertex_tint, 0.0, 1.0) : a_color;\n"
    "    v_seen = seen;\n"
    "    v_in_shadow_map = MATRIX(u_to_shadow) * vec4(place, 1.0);\n"
    "    v_diffuse = v_specular = v_dark_diffuse = v_dark_specular = vec3(0.0);\n"
    "    if (!BY_VERTEX) return;\n"
    "    Light rest, caster;\n"
    "    gather_light(place, v_normal, rest, caster);\n"
    "    reflect_light(rest, caster, 1.0, v_color.rgb, v_diffuse, v_specular);\n"
    "    reflect_light(rest, caster, 0.0, v_color.rgb, v_dark_diffuse, v_dark_specular);\n"
    "}\n";

static const char FRAGMENT[] =
    "uniform sampler2D u_texture0, u_texture1;\n"
    "uniform sampler2DShadow u_shadow_map;\n"
    "out vec4 pixel;\n"
    "#define BRIGHTEST (UNBOUNDED == 1 ? 65504.0 : 1.0)\n"
    "float visibility() {\n"
    "    vec3 at = v_in_shadow_map.xyz / v_in_shadow_map.w;\n"
    "    vec2 reach = 0.5 / vec2(textureSize(u_shadow_map, 0));\n"
    "    vec3 falling = vec3(reach, 0.0), rising = vec3(reach.x, -reach.y, 0.0);\n"
    "    float sum = texture(u_shadow_map, at - falling) + texture(u_shadow_map, at + falling) +\n"
    "                texture(u_shadow_map, at - rising) + texture(u_shadow_map, at + rising);\n"
    "    return v_in_shadow_map.w > 0.0 && at == clamp(at, 0.0, 1.0) ? sum / 4.0 : 1.0;\n"
    "}\n"
    "float clear_share() {\n"
    "    float z = FOG_BY_RANGE == 1 ? length(v_seen.xyz) : v_seen.z;\n"
    "    z = abs(PROJECTIVE == 1 ? z / v_seen.w : z);\n"
    "    float thickness = u_fog_shape.z * z;\n"
    "    return clamp(FOG == 1 ? (u_fog_shape.x - z) * u_fog_shape.y\n"
    "                          : exp(-thickness * (FOG == 3 ? thickness : 1.0)), 0.0, 1.0);\n"
    "}\n"
    "// In the order of nf_combine.\n"
    "vec4 combine(int how, vec4 c, vec4 t, float diffuse_alpha) {\n"
    "    if (how == 0) return c * t;\n"
    "    if (how == 1) return vec4(min(2.0 * c.rgb * t.rgb, BRIGHTEST), c.a * t.a);\n"
    "    if (how == 2) return vec4(min(4.0 * c.rgb * t.rgb, BRIGHTEST), c.a * t.a);\n"
    "    if (how == 3) return vec4(min(c.rgb + t.rgb, BRIGHTEST), c.a);\n"
    "    if (how == 4) return vec4(clamp(c.rgb + t.rgb - 0.5, 0.0, BRIGHTEST), c.a);\n"
    "    if (how == 5) return t;\n"
    "    return vec4(mix(c.rgb, t.rgb, how == 6 ? t.a : diffuse_alpha), c.a);\n"
    "}\n"
    "void main() {\n"
    "    vec4 color = WHITE == 1 ? vec4(1.0) : OWN_COLOR(1) ? v_color : u_diffuse;\n"
    "    vec3 specular = vec3(0.0);\n"
    "    float visible = 1.0;\n"
    "    if (SHADOWED == 1) visible = visibility();\n"
    "    if (BY_PIXEL) {\n"
    "        Light rest, caster;\n"
    "        gather_light(v_place, RAW_NORMALS == 1 ? v_normal : unit(v_normal), rest, caster);\n"
    "        reflect_light(rest, caster, visible, v_color.rgb, color.rgb, specular);\n"
    "    } else if (BY_VERTEX) {\n"
    "        color.rgb = SHADOWED == 1 ? mix(v_dark_diffuse, v_diffuse, visible) : v_diffuse;\n"
    "        specular = SHADOWED == 1 ? mix(v_dark_specular, v_specular, visible) : v_specular;\n"
    "    }\n"
    "    float diffuse_alpha = color.a;\n"
    "    if (STAGES > 0) color = combine(COMBINE0, color, texture(u_texture0, v_uv0), diffuse_alpha);\n"
    "    if (STAGES > 1) color = combine(COMBINE1, color, texture(u_texture1, v_uv1), diffuse_alpha);\n"
    "    if (SPECULAR == 1) color.rgb = min(color.rgb + specular, BRIGHTEST);\n"
    "    vec3 fog = u_fog_cutoff.rgb * (PREMULTIPLIED == 1 ? color.a : 1.0);\n"
    "    if (FOG != 0) color.rgb = mix(fog, color.rgb, clear_share());\n"
    "#if MAY_DISCARD\n"
    "    if (color.a < u_fog_cutoff.a) discard;\n"
    "#endif\n"
    "    pixel = color;\n"
    "}\n";

static const char WHOLE_TARGET[] =
    "void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0.0, 1.0); }\n";

// Blurs along the edge that the lumas show. docs/drawing.md defines it.
static const char SMOOTHING[] =
    "uniform sampler2D u_texture0;\n"
    "out vec4 pixel;\n"
    "uniform vec4 u_area; // The centres of its first and last pixels.\n"
    "vec2 place(vec2 offset) { return clamp(gl_FragCoord.xy + offset, u_area.xy, u_area.zw); }\n"
    "vec4 tap(vec2 offset) {\n"
    "    return textureLod(u_texture0, place(offset) / vec2(textureSize(u_texture0, 0)), 0.0);\n"
    "}\n"
    "float luma(vec4 color) { return dot(color.rgb, vec3(0.25, 0.5, 0.25)); }\n"
    "vec4 neighbour(int x, int y) { return texelFetch(u_texture0, ivec2(place(vec2(x, y))), 0); }\n"
    "void main() {\n"
    "    float nw = luma(neighbour(-1, -1)), ne = luma(neighbour(1, -1)), middle = luma(neighbour(0, 0));\n"
    "    float sw = luma(neighbour(-1, 1)), se = luma(neighbour(1, 1));\n"
    "    float low = min(middle, min(min(nw, ne), min(sw, se)));\n"
    "    float high = max(middle, max(max(nw, ne), max(sw, se)));\n"
    "    if (high - low < max(1.0 / 24.0, high / 8.0)) discard;\n"
    "    vec2 along = vec2((sw + se) - (nw + ne), (nw + sw) - (ne + se));\n"
    "    float damping = max((nw + ne + sw + se) / 32.0, 1.0 / 128.0);\n"
    "    along = clamp(along / (min(abs(along.x), abs(along.y)) + damping), -8.0, 8.0);\n"
    "    vec4 narrow = (tap(-along / 6.0) + tap(along / 6.0)) / 2.0;\n"
    "    vec4 wide = narrow / 2.0 + (tap(-along / 2.0) + tap(along / 2.0)) / 4.0;\n"
    "    pixel = luma(wide) < low || luma(wide) > high ? narrow : wide;\n"
    "}\n";

// A window's first row is its bottom one. Its alpha may be a compositor's to blend with.
static const char SHOWING[] = "uniform sampler2D u_texture0;\n"
                              "uniform vec2 u_window_size;\n"
                              "out vec4 pixel;\n"
                              "void main() {\n"
                              "    vec2 at = gl_FragCoord.xy / u_window_size;\n"
                              "    pixel = vec4(texture(u_texture0, vec2(at.x, 1.0 - at.y)).rgb, 1.0);\n"
                              "}\n";

enum { LOG_SIZE = 400, DEFINES_SIZE = 2048 };

static bool attach(GLuint program, GLenum stage, const char *const *parts, size_t count, nf_error *err) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, (GLsizei)count, parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[LOG_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lasts as long as the program does.
    return compiled || nf_fail(err, NF_ERR_DEVICE, "the OpenGL driver cannot compile a shader: %s", log);
}

static GLuint link_program(const char *const *vertex, const char *const *fragment, size_t count,
                           nf_error *err) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, vertex, count, err) &&
        attach(program, GL_FRAGMENT_SHADER, fragment, count, err)) {
        GLint linked = 0;
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked) return program;
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        nf_fail(err, NF_ERR_DEVICE, "the OpenGL driver cannot link a shader: %s", log);
    }
    glDeleteProgram(program);
    return 0;
}

GLuint nfi_gl_link_texts(const char *vertex, const char *fragment, nf_error *err) {
    return link_program(&vertex, &fragment, 1, err);
}

#define FEATURE(name, field) \
    { name, offsetof(nfi_gl_variant, field) }

static const struct {
    const char *name;
    size_t offset;
} FEATURES[] = {
    FEATURE("CASTER", lights.caster),
    FEATURE("DIRECTIONAL_LIGHTS", lights.directional),
    FEATURE("POINT_LIGHTS", lights.point),
    FEATURE("SPOT_LIGHTS", lights.spot),
    FEATURE("SHADING", shading),
    FEATURE("VERTEX_COLOR", vertex_color),
    FEATURE("TINTED", tinted),
    FEATURE("WHITE", white),
    FEATURE("SPECULAR", specular),
    FEATURE("RAW_NORMALS", raw_normals),
    FEATURE("SHADOWED", shadowed),
    FEATURE("STAGES", stage_count),
    FEATURE("COMBINE0", combine[0]),
    FEATURE("COMBINE1", combine[1]),
    FEATURE("UV_SOURCE0", uv_source[0]),
    FEATURE("UV_SOURCE1", uv_source[1]),
    FEATURE("FOG", fog),
    FEATURE("FOG_BY_RANGE", fog_by_range),
    FEATURE("PREMULTIPLIED", premultiplied),
    FEATURE("UNBOUNDED", unbounded),
    FEATURE("SCREEN_SPACE", screen_space),
    FEATURE("SKINNED", skinned),
    FEATURE("PROJECTIVE", projective),
    FEATURE("BIASED", biased),
    FEATURE("ALPHA_TEST", alpha_test),
};
_Static_assert(NF_COUNT(FEATURES) == sizeof(nfi_gl_variant), "a feature has no name in the shaders");

static GLuint link_surface(const char *defines, nf_error *err) {
    const char *const vertex[] = {VERSION, defines, "#define VARYING out\n", SHARED, LIGHTING, VERTEX};
    const char *const fragment[] = {VERSION, defines, "#define VARYING in\n", SHARED, LIGHTING, FRAGMENT};
    return link_program(vertex, fragment, NF_COUNT(vertex), err);
}

GLuint nfi_gl_link_variant(const nfi_gl_variant *variant, nf_error *err) {
    char defines[DEFINES_SIZE];
    size_t length = (size_t)snprintf(defines, sizeof defines, "#define MAY_CLIP %d\n#define MAY_DISCARD %d\n",
                                     variant->biased, variant->alpha_test);
    for (size_t i = 0; i < NF_COUNT(FEATURES); i++)
        length += (size_t)snprintf(defines + length, sizeof defines - length, "#define %s %d\n",
                                   FEATURES[i].name, ((const uint8_t *)variant)[FEATURES[i].offset]);
    return link_surface(defines, err);
}

GLuint nfi_gl_link_general(bool alpha_test, nf_error *err) {
    char defines[DEFINES_SIZE];
    size_t length = (size_t)snprintf(
        defines, sizeof defines, "#define MAY_CLIP 1\n#define MAY_DISCARD %d\nuniform vec4 u_features[%d];\n",
        alpha_test, NFI_GL_FEATURE_VECTORS);
    for (size_t i = 0; i < NF_COUNT(FEATURES); i++)
        length += (size_t)snprintf(defines + length, sizeof defines - length,
                                   "#define %s int(u_features[%d][%d])\n", FEATURES[i].name,
                                   (int)FEATURES[i].offset / 4, (int)FEATURES[i].offset % 4);
    return link_surface(defines, err);
}

static GLuint link_whole_target(const char *text, nf_error *err) {
    const char *const vertex[] = {VERSION, WHOLE_TARGET}, *const fragment[] = {VERSION, text};
    return link_program(vertex, fragment, NF_COUNT(vertex), err);
}

GLuint nfi_gl_link_smoothing(nf_error *err) { return link_whole_target(SMOOTHING, err); }

GLuint nfi_gl_link_showing(nf_error *err) { return link_whole_target(SHOWING, err); }
