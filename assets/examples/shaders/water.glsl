// Waves that lift the vertices, finer ones that only tilt the normal, a mirrored sky, and foam round an island.
uniform vec3 sky;
uniform float island_radius;

// A train of waves with sharp crests: its height, then its slope along x and z.
vec3 wave(vec2 p, vec2 across, float height) {
    float phase = dot(p, across) + 1.6 * sqrt(length(across)) * nf_time;
    return height * exp(sin(phase) - 1.0) * vec3(1.0, cos(phase) * across);
}

vec3 swell(vec2 p) { return wave(p, vec2(0.5, 0.9), 0.3) + wave(p, vec2(-1.3, 1.1), 0.16); }

void vertex(inout nf_vertex v) { v.position.y += swell(v.position.xz).x - 0.2; }

void surface(inout nf_surface s) {
    vec2 p = s.position.xz;
    vec2 bent = p + nf_noise(p * 0.9 + 0.2 * nf_time); // Or the ripples would form a grid.
    vec3 ripples = wave(bent, vec2(3.1, 2.3), 0.05) + wave(bent, vec2(-2.2, 5.7), 0.03) +
                   wave(bent, vec2(9.3, -4.1), 0.016) + wave(bent, vec2(6.1, 17.0), 0.005);
    vec3 waves = swell(p) + ripples * (1.0 - smoothstep(8.0, 28.0, distance(nf_eye, s.position)));
    s.normal = normalize(vec3(-waves.y, 1.0, -waves.z));

    float shore = length(p) - island_radius;
    vec3 body = mix(vec3(0.2, 0.88, 0.78), vec3(0.0, 0.25, 0.5), smoothstep(-0.5, 4.0, shore));
    body += vec3(0.0, 0.3, 0.25) * waves.x;
    float mirror = pow(1.0 - clamp(dot(s.normal, s.to_eye), 0.0, 1.0), 4.0);
    float froth = 0.6 * nf_noise(p * 4.0) + 0.4 * nf_noise(p * 11.0) + 0.2 * sin(shore * 7.0 + 2.0 * nf_time);
    float foam = smoothstep(0.0, 0.15, froth - 0.55 * shore);

    s.color.rgb = mix(body * (1.0 - mirror), vec3(1.0), foam);
    s.emissive = sky * mirror * (1.0 - foam);
    s.specular = vec3(1.0 - foam);
    s.power = 900.0;
}
