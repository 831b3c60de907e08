// Flat bands of light, and an outline: the model's back faces, swollen and drawn in ink.
uniform float outline; // Its width in the world. Zero: this draw is the model itself.
uniform vec3 ink;

void vertex(inout nf_vertex v) {
    vec3 away = normalize(v.position - nf_eye); // Set back a little, the ink stays out of shallow creases.
    v.position += (v.normal + 2.0 * away) * outline;
}

// A step that is smooth over one pixel.
float band(float edge, float x) { return clamp((x - edge) / max(fwidth(x), 1e-4) + 0.5, 0.0, 1.0); }

vec3 light(nf_surface s, nf_light l) {
    float facing = nf_diffuse(s, l);
    float bands = 0.55 * band(0.15, facing) + 0.45 * band(0.6, facing);
    float glint = band(0.985, dot(s.normal, normalize(l.direction + s.to_eye)));
    return l.color * (s.color.rgb * bands + 0.6 * glint);
}

void finish(nf_surface s, inout vec4 color) {
    if (outline > 0.0) color.rgb = ink;
}
