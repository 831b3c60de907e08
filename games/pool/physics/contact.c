#include "contact.h"

#define GRAZE 1e-9  // Metres of overlap that are only rounding.
#define BEHIND 1e-4 // A ball this far past a cushion's line is beside it, not in it.

enum { MOST_STEPS = 80 };

typedef struct {
    double c[5]; // From the constant up.
} quartic;

static double value_at(const quartic *f, double t) {
    return (((f->c[4] * t + f->c[3]) * t + f->c[2]) * t + f->c[1]) * t + f->c[0];
}
static quartic derivative(const quartic *f) {
    return (quartic){{f->c[1], 2 * f->c[2], 3 * f->c[3], 4 * f->c[4]}};
}

// Newton's method, which bisects whenever a step would leave the bracket. f is monotone in it.
static double root_between(const quartic *f, double low, double high, bool falls, double tolerance) {
    quartic slope = derivative(f);
    double t = low;
    for (uint32_t step = 0; step < MOST_STEPS; step++) {
        double value = value_at(f, t);
        if (value == 0) break;
        if ((value > 0) == falls)
            low = t;
        else
            high = t;
        double next = t - value / value_at(&slope, t);
        if (!(next >= low && next <= high)) next = (low + high) / 2;
        double moved = fabs(next - t);
        t = next;
        if (moved <= tolerance) break;
    }
    return t;
}

// The roots of a t^2 + b t + c between 0 and `end`, in order, and then `end`. Returns how many in all.
static uint32_t cut_at_roots(double a, double b, double c, double end, double cuts[3]) {
    uint32_t count = 0;
    double discriminant = b * b - 4 * a * c;
    if (discriminant > 0) {
        double q = -(b + copysign(sqrt(discriminant), b)) / 2, one = c / q, other = q / a;
        double first = one < other ? one : other, second = one < other ? other : one;
        if (first > 0 && first < end) cuts[count++] = first;
        if (second > 0 && second < end) cuts[count++] = second;
    }
    cuts[count] = end;
    return count + 1;
}

// The quartic formula loses roots to rounding; bracketing them by the derivatives' roots cannot.
static double first_fall(const quartic *f, double seconds, double floor) {
    quartic slope = derivative(f);
    double cuts[3], piece_start = 0;
    uint32_t count = cut_at_roots(12 * f->c[4], 6 * f->c[3], 2 * f->c[2], seconds, cuts);
    bool falling = f->c[1] < 0;
    for (uint32_t i = 0; i < count; i++) {
        double start = i ? cuts[i - 1] : 0;
        bool turns = (value_at(&slope, cuts[i]) < 0) != falling;
        double end = turns ? root_between(&slope, start, cuts[i], !falling, 1e-9) : cuts[i];
        if (falling && value_at(f, end) < floor)
            return value_at(f, piece_start) <= 0 ? piece_start
                                                 : root_between(f, piece_start, end, true, 1e-13);
        if (!turns) continue;
        falling = !falling;
        piece_start = end;
        if (falling && value_at(f, cuts[i]) < floor)
            return value_at(f, end) <= 0 ? end : root_between(f, end, cuts[i], true, 1e-13);
    }
    return INFINITY;
}

// The gap is never less than its part along the first line of centres, which is only a parabola.
static bool stays_clear(const pool_path *path, double radius) {
    double distance = vec_length(path->start), t = path->seconds;
    double gap = (distance - radius + GRAZE) * distance;
    double rate = vec_dot(path->velocity, path->start), bend = vec_dot(path->bend, path->start);
    bool dips = rate < 0 && -rate < 2 * bend * t;
    if (gap > 0 && (dips ? rate * rate < 4 * bend * gap : gap + (rate + bend * t) * t > 0)) return true;

    // Nor does the path stray from its chord by more than a quarter of its bend.
    double reach = radius + vec_length(path->bend) * t * t / 4;
    pool_vec chord = vec_scale(vec_add_scaled(path->velocity, path->bend, t), t);
    return vec_gap_squared((pool_vec){0}, path->start, chord) > reach * reach;
}

double pool_contact_circle(const pool_path *path, double radius) {
    if (stays_clear(path, radius)) return INFINITY;
    pool_vec a = path->bend, b = path->velocity, c = path->start;
    quartic gap = {{vec_dot(c, c) - radius * radius, 2 * vec_dot(b, c), vec_dot(b, b) + 2 * vec_dot(a, c),
                    2 * vec_dot(a, b), vec_dot(a, a)}};
    return first_fall(&gap, path->seconds, -2 * radius * GRAZE);
}

double pool_contact_cushion(const pool_path *path, const pool_cushion *cushion) {
    double c = vec_dot(vec_sub(cushion->from, path->start), cushion->inward) - POOL_BALL_RADIUS;
    double b = -vec_dot(path->velocity, cushion->inward), q = -vec_dot(path->bend, cushion->inward);
    // A parabola falls in one piece: before its turn, or after it.
    double start = 0, end = path->seconds;
    if (b >= 0 && q >= 0) return INFINITY;
    if (b >= 0) start = -b / (2 * q);
    if (b < 0 && -b < 2 * q * end) end = -b / (2 * q);
    double first_gap = (q * start + b) * start + c;
    if (start >= end || first_gap < -BEHIND || (q * end + b) * end + c >= -GRAZE) return INFINITY;

    double t = start;
    if (first_gap > 0) {
        double root = sqrt(b * b - 4 * q * c);
        t = b < 0 ? 2 * c / (root - b) : -(b + root) / (2 * q);
    }
    pool_vec place = vec_add_scaled(path->start, vec_add_scaled(path->velocity, path->bend, t), t);
    pool_vec span = vec_sub(cushion->to, cushion->from);
    double along = vec_dot(vec_sub(place, cushion->from), span);
    return along >= 0 && along <= vec_dot(span, span) ? t : INFINITY;
}
