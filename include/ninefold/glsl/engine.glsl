// What comes before every shader. Whatever a shader does not use is left out, and counts towards no limit.
// These files are built into the library, and docs/shaders.md lists the names that are for shaders to use.
#pragma once
#include <ninefold/glsl/view.glsl>
#include <ninefold/glsl/draw.glsl>
#include <ninefold/glsl/lights.glsl>
#include <ninefold/glsl/fog.glsl>
#include <ninefold/glsl/vertex.glsl>
#include <ninefold/glsl/surface.glsl>
#include <ninefold/glsl/noise.glsl>
#include <ninefold/glsl/shadertoy.glsl>
