// Burns a model away from the top down, with a charred rim and glowing embers.
uniform float burnt; // From 0, whole, to 1, gone.
uniform float height;
uniform vec3 ember;

void surface(inout nf_surface s) {
    vec3 p = s.local_position;
    float grain = 0.75 * nf_noise(p * 5.0) + 0.25 * nf_noise(p * 16.0);
    float fuel = mix(1.0 - p.y / height, grain, 0.5);
    float left = fuel - mix(-0.1, 1.0, burnt);
    if (left < 0.0) discard;

    float unburnt = smoothstep(0.04, 0.11, left), heat = 1.0 - smoothstep(0.0, 0.07, left);
    s.color.rgb *= unburnt;
    s.specular *= unburnt;
    s.emissive = s.emissive * unburnt + ember * 1.5 * heat + 0.7 * heat * heat * heat;
    if (!gl_FrontFacing) { // The inside, seen through the holes.
        s.color.rgb = vec3(0.0);
        s.emissive = ember * (0.3 + 1.2 * heat);
    }
}
