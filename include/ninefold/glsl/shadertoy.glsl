// Shadertoy's names. A shader's own declaration of one takes its place: `uniform samplerCube iChannel0;`.
#pragma once

#define HW_PERFORMANCE 0

uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iSampleRate;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
uniform sampler2D iChannel0;
uniform sampler2D iChannel1;
uniform sampler2D iChannel2;
uniform sampler2D iChannel3;

#if defined(NFI_HAS_IMAGE) && !defined(NFI_VERTEX_STAGE)
#include <ninefold/glsl/upright.glsl>
#endif
