// Noise from whole numbers, so that every back end and driver gives the same pattern. All run from 0 to 1.
#pragma once

// A value of its own for each cell of the grid.
float nf_hash(ivec3 cell) {
    uvec3 parts = uvec3(cell) * uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);
    uint mixed = parts.x + parts.y + parts.z + 0x9e3779b9u;
    mixed = (mixed ^ (mixed >> 16)) * 0x7feb352du;
    mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bu;
    return float(int(mixed >> 8)) / 16777215.0;
}

float nf_noise_layer(ivec3 cell, vec2 along) {
    return mix(mix(nf_hash(cell), nf_hash(cell + ivec3(1, 0, 0)), along.x),
               mix(nf_hash(cell + ivec3(0, 1, 0)), nf_hash(cell + ivec3(1, 1, 0)), along.x), along.y);
}

// Smooth, with about one bump to the unit.
float nf_noise(vec2 p) { return nf_noise_layer(ivec3(floor(p), 0), smoothstep(0.0, 1.0, fract(p))); }

float nf_noise(vec3 p) {
    ivec3 cell = ivec3(floor(p));
    vec3 along = smoothstep(0.0, 1.0, fract(p));
    return mix(nf_noise_layer(cell, along.xy), nf_noise_layer(cell + ivec3(0, 0, 1), along.xy), along.z);
}
