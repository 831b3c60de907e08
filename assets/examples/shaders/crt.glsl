// An old television: curved glass, scan lines, colours that stray, a mask of phosphors and dark corners.
vec3 beam(vec2 uv, float stray) {
    return vec3(texture(iChannel0, uv + vec2(stray, 0.0)).r, texture(iChannel0, uv).g,
                texture(iChannel0, uv - vec2(stray, 0.0)).b);
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 p = 2.0 * pixel / iResolution.xy - 1.0;
    p *= 1.03 + vec2(0.05, 0.1) * p.yx * p.yx;
    vec2 uv = 0.5 + 0.5 * p, size = iChannelResolution[0].xy;
    vec3 picture = beam(uv, 0.7 / size.x) + 0.2 * beam(uv, 2.5 / size.x);

    // Scan lines fade out where the window has too few pixels to show them.
    float depth = 0.28 * smoothstep(1.5, 3.0, iResolution.y / size.y);
    picture *= 1.0 - depth - depth * cos(6.2832 * uv.y * size.y);
    picture *= 1.1 + 0.12 * cos(2.0944 * (pixel.x - vec3(0.5, 1.5, 2.5)));
    picture *= 1.0 + 0.04 * sin(5.0 * uv.y + 2.0 * iTime);

    vec2 inside = max(1.0 - p * p, 0.0);
    picture *= pow(inside.x * inside.y + 1e-6, 0.22);
    float glass = 1.0 - smoothstep(0.06, 0.075, length(max(abs(p) - 0.93, 0.0)));
    color = vec4(mix(vec3(0.04, 0.035, 0.045), picture + 0.03, glass), 1.0);
}
