// A little of everything, for the fuzzer to start from.
#define MIX(a, b) mix(a, b, 0.5)
#if defined(GL_ES) && __VERSION__ >= 300
struct Light { vec3 at; float power[2]; };
#endif
layout(std140, row_major) uniform Sky { mat3x2 turn; Light lights[4]; bool on; };
uniform sampler2D map;
in vec2 uv;
flat in int kind;
out vec4 color;
const int TABLE[6] = int[](3, 1, 4, 1, 5, 9);
float start = uv.x * 2.0;

float walk(float x, inout ivec2 steps) {
    while (x < 4.0) {
        if (steps.x++ > 9) return -x;
        if (x < 0.0) { x = -x; continue; }
        x += exp(x) * 0.25;
    }
    return x;
}

void main() {
    ivec2 steps;
    float list[3];
    for (int i = 0; i < 3; i++) list[i] = walk(start + float(i), steps);
    switch (TABLE[kind]) {
    case 1: color.x = dFdx(list[steps.x]);
    case 9: color.yz = turn * lights[steps.x].at; break;
    default: if (!on && uv.y > 3.0) discard;
    }
    do color = MIX(color, texture(map, uv * color.xy)); while (++steps.y < 2);
    color.w = uv.x > 1.0 ? atan(uv.y, uv.x) : float(uint(uv.y) << 3 ^ 5u);
}
