#include "render/opengl/gl_host.h"

#include "render/opengl/gl_programs.h"

_Static_assert(NFI_ATTRIBUTE_NORMAL == 1 && NFI_ATTRIBUTE_COLOR == 2 && NFI_ATTRIBUTE_INSTANCE == 5 &&
                   NFI_GL_ATTRIBUTE_BONES == 11 && NFI_MAX_ATTRIBUTES == 16 &&
                   sizeof(nfi_gl_host_uniforms) <= NFI_HOST_VECTORS * sizeof(nf_vec4),
               "the shaders' constants are out of date");

static const char VERTEX[] =
    "layout(location = 0) in vec4 a_position;\n"
    "layout(location = 1) in vec3 a_normal;\n"
    "layout(location = 2) in vec4 a_color;\n"
    "layout(location = 3) in vec4 a_uv;\n"
    "layout(location = 4) in vec4 a_uv2;\n"
    "layout(location = 5) in mat4 a_instance;\n"
    "layout(location = 9) in mat2x4 a_instance_rest;\n"
    "layout(location = 11) in ivec4 a_bones;\n"
    "layout(location = 12) in vec4 a_weights;\n"
    "uniform vec4 u_host[2];\n"
    "uniform ivec2 u_firsts;\n"
    "uniform samplerBuffer u_bones;\n"
    "vec4 _attributes[16];\n"
    "#define _gl_VertexID (gl_VertexID - u_firsts.y)\n"
    "vec4 blend_bones(int column) {\n"
    "    ivec4 at = u_firsts.x + 3 * a_bones + column;\n"
    "    return a_weights.x * texelFetch(u_bones, at.x) + a_weights.y * texelFetch(u_bones, at.y) +\n"
    "           a_weights.z * texelFetch(u_bones, at.z) + a_weights.w * texelFetch(u_bones, at.w);\n"
    "}\n"
    "void _begin() {\n"
    "    vec3 position = a_position.xyz, normal = a_normal;\n"
    "    if (u_firsts.x >= 0) {\n"
    "        mat3x4 skin = mat3x4(blend_bones(0), blend_bones(1), blend_bones(2));\n"
    "        position = vec4(position, 1.0) * skin;\n"
    "        normal = vec4(normal, 0.0) * skin;\n"
    "    }\n"
    "    const vec4 none = vec4(0.0, 0.0, 0.0, 1.0);\n"
    "    _attributes = vec4[16](vec4(position, a_position.w), vec4(normal, 1.0),\n"
    "                           clamp(a_color * u_host[0], 0.0, 1.0), a_uv, a_uv2, a_instance[0],\n"
    "                           a_instance[1], a_instance[2], a_instance[3], a_instance_rest[0],\n"
    "                           a_instance_rest[1], none, none, none, none, none);\n"
    "    gl_PointSize = 1.0;\n"
    "}\n"
    "void _end() {\n"
    "    vec4 clip = gl_Position;\n"
    "    float z = clip.z + u_host[1].x * clip.w;\n"
    "    // The bias pushes no corner out of sight.\n"
    "    if (clip.z >= 0.0 && clip.z <= clip.w) z = clamp(z, 0.0, clip.w);\n"
    "    gl_Position = vec4(clip.x, -clip.y, 2.0 * z - clip.w, clip.w);\n"
    "    gl_PointSize = clamp(gl_PointSize, 1.0, 256.0);\n"
    "}\n";

// Targets are drawn upside down.
static const char FRAGMENT[] =
    "uniform vec4 u_host[2];\n"
    "#define _gl_FragCoord vec4(gl_FragCoord.x, u_host[1].y - gl_FragCoord.y, gl_FragCoord.zw)\n"
    "#define _gl_PointCoord vec2(gl_PointCoord.x, 1.0 - gl_PointCoord.y)\n"
    "#define _dFdy(value) (-dFdy(value))\n"
    "// A half float stays finite.\n"
    "vec4 _finish(vec4 color) { return mix(clamp(color, -65504.0, 65504.0), vec4(0.0), isnan(color)); }\n";

const char *nfi_gl_host_text(nfi_stage stage) { return stage == NFI_STAGE_VERTEX ? VERTEX : FRAGMENT; }
