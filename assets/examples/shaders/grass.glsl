// Blades that lean, and bow to gusts of wind. Each has its own lean in data.xy, and its ripeness in data.z.
varying float gust;

void vertex(inout nf_vertex v) {
    vec2 root = v.world[3].xz;
    float along = v.local_position.y; // From 0 at the root to 1 at the tip.
    gust = nf_noise(root * 0.6 - vec2(0.9, 0.3) * nf_time);
    float flutter = 0.05 * sin(5.0 * nf_time + 40.0 * v.data.x);
    vec2 bend = (v.data.xy + vec2(0.9, 0.2) * (gust + flutter)) * along;
    v.position.xz += bend * v.position.y;
    v.position.y *= inversesqrt(1.0 + dot(bend, bend)); // So that it bends, and does not stretch.
    v.normal = vec3(0.0, 1.0, 0.0);                     // As the ground's, so both sides are lit alike.
}

void surface(inout nf_surface s) {
    vec3 tip = mix(vec3(0.3, 0.62, 0.18), vec3(0.95, 0.88, 0.4), s.data.z * s.data.z * 0.6 + gust * gust * 0.6);
    s.color.rgb = mix(vec3(0.05, 0.24, 0.1), tip, s.local_position.y);
}
