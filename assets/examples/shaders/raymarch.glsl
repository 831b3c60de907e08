// A scene with no triangles: each pixel walks along its ray, by the distance to the nearest thing.
const vec3 SUN = normalize(vec3(-0.7, 0.6, -0.4));

float melt(float a, float b) {
    float overlap = max(0.45 - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / 1.8;
}

// A ring, and three drops that melt into it.
float sculpture(vec3 p) {
    p.y -= 1.15;
    float nearest = length(vec2(length(p.xy) - 0.8, p.z)) - 0.2;
    for (int i = 0; i < 3; i++) {
        float turn = 0.6 * iTime + 2.1 * float(i) + 0.4;
        nearest = melt(nearest, distance(p, vec3(1.45 * cos(turn), 0.6 * sin(2.0 * turn), 0.5 * sin(turn))) - 0.36);
    }
    return nearest;
}

// The nearer that a ray to the sun passes the sculpture, the darker the shadow.
float sunlight(vec3 p) {
    float light = 1.0, far = 0.05;
    for (int i = 0; i < 24 && far < 5.0 && light > 0.0; i++) {
        float gap = sculpture(p + SUN * far);
        light = min(light, 7.0 * gap / far);
        far += clamp(gap, 0.06, 0.4);
    }
    return smoothstep(0.0, 1.0, light);
}

vec3 sky(vec3 ray) { return mix(vec3(1.0, 0.5, 0.3), vec3(0.08, 0.13, 0.42), smoothstep(-0.05, 0.28, ray.y)); }

// The sky, or a chequered floor.
vec3 backdrop(vec3 from, vec3 ray, float sharpness) {
    if (ray.y > -0.001) return sky(ray);
    float far = -from.y / ray.y;
    vec3 p = from + ray * far;
    float check = smoothstep(-1.0, 1.0, sin(2.5 * p.x) * sin(2.5 * p.z) * sharpness / (1.0 + far * far));
    vec3 tile = mix(vec3(0.04, 0.03, 0.1), vec3(0.75, 0.5, 0.42), check);
    return mix(sky(ray), tile * mix(vec3(0.25, 0.27, 0.45), vec3(1.0), sunlight(p)), exp(-0.002 * far * far));
}

vec3 shade(vec3 p, vec3 ray) {
    vec2 e = vec2(0.005, -0.005);
    vec3 normal = normalize(e.xyy * sculpture(p + e.xyy) + e.yyx * sculpture(p + e.yyx) +
                            e.yxy * sculpture(p + e.yxy) + e.xxx * sculpture(p + e.xxx));
    vec3 bounce = reflect(ray, normal), paint = 0.5 + 0.45 * cos(0.9 * p.x + p.y + vec3(2.2, 4.0, 4.9));
    float mirror = 0.15 + 0.7 * pow(clamp(1.0 + dot(normal, ray), 0.0, 1.0), 3.0);
    vec3 lit = paint * paint * (0.15 + max(dot(normal, SUN), 0.0));
    return mix(lit, backdrop(p, bounce, 8.0), mirror) + pow(max(dot(bounce, SUN), 0.0), 50.0);
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec3 eye = vec3(0.0, 1.5, -4.6);
    vec3 ray = normalize(vec3((2.0 * pixel - iResolution.xy) / iResolution.y - vec2(0.0, 0.3), 2.8));
    float far = 3.0, gap = 1.0;
    for (int i = 0; i < 48 && gap > 0.002 && far < 7.0; i++) {
        gap = sculpture(eye + ray * far);
        far += gap;
    }
    vec3 seen = gap < 0.02 ? shade(eye + ray * far, ray) : backdrop(eye, ray, 5.0 * iResolution.y);
    color = vec4(sqrt(seen), 1.0);
}
