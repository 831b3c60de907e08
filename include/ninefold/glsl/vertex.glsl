// The vertex stage: from a vertex as it is stored to what the pixels get.
#pragma once
#include <ninefold/glsl/view.glsl>
#include <ninefold/glsl/draw.glsl>

struct nf_vertex {
    vec3 position, normal; // In the world. On the screen: pixels from the viewport's top left, and depth.
    vec4 color;
    vec2 uv, uv2;
    vec4 tint, data;                   // The instance's colour and its four free numbers.
    vec3 local_position, local_normal; // Before `world`, and after any bones.
    mat4 world;
};

layout(location = 0) in vec4 nf_in_position;
layout(location = 1) in vec3 nf_in_normal;
layout(location = 2) in vec4 nf_in_color;
layout(location = 3) in vec2 nf_in_uv;
layout(location = 4) in vec2 nf_in_uv2;
layout(location = 5) in mat4 nf_in_world;
layout(location = 9) in vec4 nf_in_tint;
layout(location = 10) in vec4 nf_in_data;

varying vec3 nf_at_position;
varying vec3 nf_at_local_position;
varying vec3 nf_at_normal;
varying vec4 nf_at_color;
varying vec4 nf_at_uvs;
varying vec4 nf_at_stage_uvs;
flat varying vec4 nf_at_tint;
varying vec4 nf_at_data;

vec3 nf_placed_position() {
    vec4 placed = nf_in_world * vec4(nf_in_position.xyz, 1.0);
    return placed.xyz / placed.w;
}

// The cofactors still point the right way if a scale is zero.
vec3 nf_placed_normal() {
    vec3 x = nf_in_world[0].xyz, y = nf_in_world[1].xyz, z = nf_in_world[2].xyz;
    float volume = dot(x, cross(y, z));
    vec3 normal = mat3(cross(y, z), cross(z, x), cross(x, y)) * nf_in_normal / (volume == 0.0 ? 1.0 : volume);
    return nf_has_raw_normals ? normal : nf_unit(normal);
}

nf_vertex nf_this_vertex() {
    return nf_vertex(nf_placed_position(), nf_placed_normal(), nf_in_color, nf_in_uv, nf_in_uv2, nf_in_tint,
                     nf_in_data, nf_in_position.xyz, nf_in_normal, nf_in_world);
}

vec2 nf_stage_uv(int source, nf_vertex v) {
    if (source == 2) return 0.5 + vec2(0.5, -0.5) * nf_unit(mat3(nf_view) * v.normal).xy;
    return source == 0 ? v.uv : v.uv2;
}

// Sets gl_Position, and all that nf_this_surface needs.
void nf_emit(nf_vertex v) {
    // One matrix keeps its precision far from the origin, and gives the depth that a draw with no shader has.
    vec4 stored = vec4(nf_in_position.xyz, 1.0);
    gl_Position = nf_is_instanced ? nf_view_projection * (nf_in_world * stored) : nf_draw_to_clip * stored;
    gl_Position += nf_view_projection * vec4(v.position - nf_placed_position(), 0.0);
    if (nf_is_on_screen && nf_in_position.w != 0.0) gl_Position /= nf_in_position.w;

    nf_at_position = v.position;
    nf_at_local_position = v.local_position;
    nf_at_normal = v.normal;
    nf_at_color = v.color;
    nf_at_uvs = vec4(v.uv, v.uv2);
    nf_at_stage_uvs = vec4(nf_stage_uv(nf_stage_uv_source.x, v), nf_stage_uv(nf_stage_uv_source.y, v)) *
                      nf_stage_scale + nf_stage_offset;
    nf_at_tint = v.tint;
    nf_at_data = v.data;
}

void nf_call_vertex(inout nf_vertex v);

void nf_plain_vertex_main() {
    nf_vertex v = nf_this_vertex();
    nf_call_vertex(v);
    nf_emit(v);
}
