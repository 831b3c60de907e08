// A line round a sprite, one texel wide, with a shine that runs along it. The sprite needs a clear margin.
uniform vec3 line;

float cover(vec2 uv) { return texture(nf_texture, uv).a; }

void surface(inout nf_surface s) {
    vec2 texel = 1.0 / vec2(textureSize(nf_texture, 0));
    vec2 across = vec2(texel.x, 0.0), down = vec2(0.0, texel.y);
    float beside = max(max(cover(s.uv - across), cover(s.uv + across)), max(cover(s.uv - down), cover(s.uv + down)));
    float shine = smoothstep(0.6, 1.0, sin(5.0 * (s.uv.x + s.uv.y) - 4.0 * nf_time));
    s.color = mix(vec4(line + 0.7 * shine, beside), s.color, cover(s.uv));
}
