// A path tracer: a scene in a global array of structs, a seed that every call changes, and loops in loops.

#define COUNT 40
#define SAMPLES 8
#define TAU 6.2831853f

struct Paint { int kind; vec3 color; float blur; };
struct Ball { vec4 shape; Paint paint; };

Ball balls[COUNT];
uint seed;

float random() {
    seed = seed * 747796405u + 2891336453u;
    uint word = ((seed >> ((seed >> 28u) + 4u)) ^ seed) * 277803737u;
    return uintBitsToFloat(0x3f800000u | ((word >> 22u) ^ word) >> 9) - 1.0;
}

vec3 direction(void) {
    float z = 2.0 * random() - 1.0, angle = TAU * random();
    return vec3(sqrt(1.0 - z * z) * vec2(cos(angle), sin(angle)), z);
}

void build() {
    balls[0] = Ball(vec4(0, -100, 0, 100), Paint(0, vec3(0.5), 0.0));
    for (int i = 1; i < COUNT; ++i) {
        float turn = float(i) * 2.4 + 0.1 * iTime, size = 0.18 + 0.5 / float(i);
        balls[i].shape = vec4(cos(turn), 0, sin(turn), 0) * 0.65 * sqrt(float(i - 1)) + vec4(0, size - 0.02, 0, size);
        balls[i].paint = Paint(i % 3, 0.55 + 0.4 * cos(float(i) + vec3(0, 2, 4)), 0.1 * float(i % 2));
    }
}

int nearest(vec3 from, vec3 along, inout float far) {
    int found = -1;
    for (int i = 0; i < balls.length(); i++) {
        vec3 to = balls[i].shape.xyz - from;
        float middle = dot(to, along), square = middle * middle - dot(to, to) + balls[i].shape.w * balls[i].shape.w;
        if (square < 0.0) continue;
        float t = middle - sqrt(square);
        if (t < 1e-2) t = middle + sqrt(square);
        if (t > 1e-2 && t < far) far = t, found = i;
    }
    return found;
}

vec3 trace(vec3 from, vec3 along) {
    vec3 carried = vec3(1);
    int bounces = 0;
    while (true) {
        float far = 1E4;
        int i = nearest(from, along, far);
        if (i < 0) return carried * mix(vec3(1), vec3(0.4, 0.6, 1), 0.5 + 0.5 * along.y);
        if (bounces++ == 5) break;
        Ball ball = balls[i];
        from += along * far;
        vec3 n = (from - ball.shape.xyz) / ball.shape.w;
        if (ball.paint.kind == 0) {
            along = n + direction();
        } else if (ball.paint.kind == 1) {
            along = reflect(along, n) + ball.paint.blur * direction();
        } else {
            vec3 facing = faceforward(n, along, n), bent = refract(along, facing, facing == n ? 1.0 / 1.5 : 1.5);
            along = bent == vec3(0) || random() < pow(1.0 + dot(along, facing), 5.0) ? reflect(along, facing) : bent;
        }
        along = normalize(along);
        carried *= ball.paint.color;
    }
    return vec3(0);
}

void mainImage(out vec4 color, vec2 at) {
    build();
    seed = uint(at.x) * 1973u + uint(at.y) * 9277u + uint(iFrame) * 26699u | 1u;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec2 q = (at + vec2(random(), random()) - 0.5 * iResolution.xy) / iResolution.y;
        sum += trace(vec3(0, 2.2, -6.5), normalize(vec3(q.x, q.y - 0.36, 1.1)));
    }
    color = vec4(sqrt(sum / float(SAMPLES)), 1.0);
}
