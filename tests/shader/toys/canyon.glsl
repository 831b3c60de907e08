// A terrain with clouds and water, in the manner of the large shaders that people publish: noise inside sums inside
// marches, all of it called from several places, and every pixel sampled more than once.

#if HW_PERFORMANCE == 0
#define AA 1
#else
#define AA 2
#endif
#define ZERO (min(iFrame, 0))
#define SAT(x) clamp(x, 0., 1.)
#define REPEAT(i, n) for (int i = ZERO; i < (n); i++)
#define FAR 90.

precision mediump float;

const mat2 TURN = mat2(.8, -.6, .6, .8);
const mat3 TWIST = mat3(0., .8, .6, -.8, .36, -.48, -.6, -.48, .64);
const vec3 SUN = normalize(vec3(-.6, .35, .7));
const vec3 STRATA[] = vec3[](vec3(.55, .27, .14), vec3(.62, .38, .2), vec3(.45, .2, .12), vec3(.7, .5, .33),
                             vec3(.5, .3, .2), vec3(.6, .33, .15));

float time = iTime * .25 + 3.;
int material;

struct Ray { vec3 from, along; };
struct Hit { float distance; int material; };

float hash(ivec3 cell) {
    uvec3 v = uvec3(cell) * uvec3(1597334673U, 3812015801u, 0xa6c5e2b9U);
    uint n = (v.x ^ v.y ^ v.z) * 1597334673U;
    n ^= n >> 15;
    return float(n * 0x2c1b3c6dU) * (1. / float(0xffffffffU));
}
float hash(vec2 cell) { return hash(ivec3(cell, 7)); }

// The value and its slope.
vec3 noise(in vec2 p) {
    vec2 i = floor(p), f = fract(p), u = f * f * f * (f * (f * 6. - 15.) + 10.), du = 30. * f * f * (f * (f - 2.) + 1.);
    float a = hash(i), b = hash(i + vec2(1, 0)), c = hash(i + vec2(0, 1)), d = hash(i + 1.);
    return vec3(a + (b - a) * u.x + (c - a) * u.y + (a - b - c + d) * u.x * u.y,
                du * (vec2(b - a, c - a) + (a - b - c + d) * u.yx));
}

float noise(vec3 p) {
    ivec3 i = ivec3(floor(p));
    vec3 f = smoothstep(0., 1., fract(p));
    float sum = 0.;
    for (int corner = 0; corner < 8; corner++) {
        ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & 1;
        vec3 weight = mix(1. - f, f, vec3(side));
        sum += hash(i + side) * weight.x * weight.y * weight.z;
    }
    return sum;
}

float fbm(vec3 p) {
    float sum = 0., size = .5;
    for (int i = 0; i < 4; i++, size *= .5, p = TWIST * p * 2.02) sum += size * noise(p);
    return sum;
}

float eroded(vec2 p, const int octaves) {
    float height = 0., size = 1.;
    vec2 slope = vec2(0);
    for (int i = 0; i < octaves; i++) {
        vec3 n = noise(p);
        slope += n.yz;
        height += size * n.x / (1. + dot(slope, slope));
        size *= .5;
        p *= TURN * 2.;
    }
    return height;
}

vec2 path(float z) { return vec2(3. * sin(z * .11), z); }

float smin(float a, float b, float k) {
    float h = max(k - abs(a - b), 0.) / k;
    return min(a, b) - h * h * k * .25;
}

float map(vec3 p, int octaves) {
    float walls = smoothstep(1., 9., abs(p.x - path(p.z).x));
    float ground = .5 * (p.y + 1.2 - eroded(p.xz * .17, octaves) * (.7 + 6. * walls));
    vec3 q = vec3(p.x - path(p.z).x, p.y + .5, mod(p.z, 24.) - 12.);
    float arch = length(vec2(length(q.xy) - 4., q.z)) - .5;
    if (arch < 1.) arch += .8 * (fbm(p * 1.3) - .5);
    material = ground < arch ? 1 : 2;
    return smin(ground, arch * .7, .5);
}

bool march(Ray ray, out Hit hit) {
    hit = Hit(.1, 0);
    REPEAT(i, 140) {
        float d = map(ray.from + ray.along * hit.distance, 5);
        if (abs(d) < .002 * hit.distance) break;
        if ((hit.distance += d) > FAR) return false;
    }
    hit.material = material;
    return true;
}

vec3 normal(vec3 p, float t) {
    vec2 e = vec2(.001 * t + .002, 0);
    return normalize(vec3(map(p + e.xyy, 9) - map(p - e.xyy, 9), map(p + e.yxy, 9) - map(p - e.yxy, 9),
                          map(p + e.yyx, 9) - map(p - e.yyx, 9)));
}

float shadow(vec3 p) {
    float open = 1., t = .3;
    int i = 0;
    do {
        float d = map(p + SUN * t, 4);
        open = min(open, 14. * d / t);
        t += clamp(d, .2, 2.);
    } while (++i < 24 && open > .01 && t < 25.);
    return SAT(open);
}

float occlusion(vec3 p, vec3 n) {
    float hidden = 0.;
    for (float step = 1.; step <= 4.; step++) hidden += (step * .2 - 2. * map(p + n * step * .2, 4)) / exp2(step);
    return SAT(1. - 1.5 * hidden);
}

vec3 sky(Ray ray) {
    vec3 color = mix(vec3(.75, .7, .65), vec3(.2, .4, .8), sqrt(SAT(ray.along.y)));
    color += vec3(1, .7, .4) * pow(SAT(dot(ray.along, SUN)), 24.);
    if (ray.along.y < .02) return color;
    vec4 sum = vec4(0);
    for (int layer = 0; layer < 6; layer++) {
        vec3 p = ray.along * (3. + .15 * float(layer)) / ray.along.y * .5 + vec3(time, 0, 0);
        float density = smoothstep(.5, .8, fbm(p));
        if (density < .01) continue;
        float lit = SAT(.6 + 3. * (fbm(p) - fbm(p + .2 * SUN)));
        sum += (1. - sum.a) * density * vec4(mix(vec3(.5, .5, .6), vec3(1), lit), 1);
        if (sum.a > .97) break;
    }
    sum *= smoothstep(.02, .2, ray.along.y);
    return color * (1. - sum.a) + sum.rgb;
}

// Its name is one that the engine gives a meaning elsewhere, as are the next two's.
vec3 surface(vec3 p, vec3 n, int material) {
    vec3 color = STRATA[int(p.y * 2.5 + 3. * fbm(p * .6) + 60.) % STRATA.length()];
    switch (material) {
    case 1: color = mix(color, vec3(.2, .24, .08), smoothstep(.75, .9, n.y)); break;
    case 2: color *= .8;
    default: color += .05;
    }
    return color * (.6 + .6 * fbm(p * 6.));
}

vec3 light(Ray ray, Hit hit) {
    vec3 p = ray.from + ray.along * hit.distance, n = normal(p, hit.distance);
    vec3 sum = vec3(1.9, 1.5, 1.1) * SAT(dot(n, SUN)) * shadow(p + .05 * n);
    sum += vec3(.35, .42, .55) * (.7 + .3 * n.y) * occlusion(p, n);
    return mix(surface(p, n, hit.material) * sum, vec3(.75, .7, .65), 1. - exp(-pow(hit.distance / 65., 2.)));
}

vec3 finish(vec3 color, vec2 q) { return pow(SAT(color * (1. - .1 * dot(q, q))), vec3(.4545)); }

vec3 render(Ray ray) {
    Hit hit;
    bool is_hit = march(ray, hit);
    vec3 color = is_hit ? light(ray, hit) : sky(ray);
    float to_water = (-.72 - ray.from.y) / ray.along.y;
    if (to_water < 0. || to_water > hit.distance) return color;
    vec3 p = ray.from + ray.along * to_water, n = normalize(vec3(noise(p.xz * 4. + time).yz * .015, 1).xzy);
    Ray bounce = Ray(p, reflect(ray.along, n));
    vec3 mirrored = march(bounce, hit) ? light(bounce, hit) : sky(bounce);
    return mix(color * vec3(.3, .5, .5), mirrored, .1 + .9 * pow(1. - SAT(-dot(ray.along, n)), 4.));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 eye = vec3(path(time), .6).xzy, ahead = normalize(vec3(path(time + 6.), 1.).xzy - eye);
    vec3 right = normalize(cross(vec3(0, 1, 0), ahead)), total = vec3(0);
    mat3 camera = mat3(right, cross(ahead, right), ahead);
    for (int m = 0; m < AA; m++)
    for (int n = 0; n < AA; n++) {
        vec2 q = (2. * (fragCoord + vec2(m, n) / float(AA)) - iResolution.xy) / iResolution.y;
        total += finish(render(Ray(eye, camera * normalize(vec3(q, 1.6)))), q);
    }
    fragColor = vec4(total / float(AA * AA), 1);
}
