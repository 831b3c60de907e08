// Desktop GLSL has the functions that pack two numbers into a word only from 4.20 on.
#include "shader/glsl/writer.h"

// The same arithmetic as lower/packing.c.
static const char *const LINES[] = {
    "uint _join(uvec2 h) { return (h.x & 65535u) | (h.y << 16); }",
    "uvec2 _split(uint w) { return uvec2(w & 65535u, w >> 16); }",
    "uint _packUnorm2x16(vec2 v) { return _join(uvec2(roundEven(clamp(v, 0.0, 1.0) * 65535.0))); }",
    "uint _packSnorm2x16(vec2 v) { return _join(uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0)))); }",
    "vec2 _unpackUnorm2x16(uint w) { return vec2(_split(w)) / 65535.0; }",
    "vec2 _unpackSnorm2x16(uint w) { return max(vec2(ivec2(_split(w) << 16) >> 16) / 32767.0, -1.0); }",
    "uint _toHalf(float x) {",
    "  uint size = floatBitsToUint(x) & 0x7fffffffu;",
    "  if (size > 0x7f800000u) return 0x7e00u;",
    "  uint bits = min((size + ((size >> 13) & 1u) + 0xfffu - 0x38000000u) >> 13, 0x7c00u);",
    "  if (size < 0x38800000u) bits = uint(roundEven(abs(x) * 16777216.0));",
    "  return bits | ((floatBitsToUint(x) >> 16) & 0x8000u);",
    "}",
    "float _fromHalf(uint h) {",
    "  uint size = h & 0x7fffu, bits = (size << 13) + (size < 0x7c00u ? 0x38000000u : 0x70000000u);",
    "  if (size < 0x400u) bits = floatBitsToUint(float(size) / 16777216.0);",
    "  return uintBitsToFloat(bits | ((h & 0x8000u) << 16));",
    "}",
    "uint _packHalf2x16(vec2 v) { return _join(uvec2(_toHalf(v.x), _toHalf(v.y))); }",
    "vec2 _unpackHalf2x16(uint w) { return vec2(_fromHalf(w & 65535u), _fromHalf(w >> 16)); }",
};

void nfi_print_packing_functions(nfi_writer *w) {
    for (size_t i = 0; i < NF_COUNT(LINES); i++) nfi_print(w, "\n%s", LINES[i]);
}
