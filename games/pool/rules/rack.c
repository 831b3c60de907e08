#include "rack.h"

// Spotted balls and placed ones keep this clear of the others, so that rounding never overlaps them.
#define HAIR 1e-9

typedef struct {
    uint8_t row, column;
} slot;

static pool_vec place_of(slot at, double apex) {
    return (pool_vec){apex + at.row * (POOL_BALL_RADIUS * sqrt(3)),
                      (2 * at.column - at.row) * POOL_BALL_RADIUS};
}

static uint32_t take_any(pool_ball_set *left, pool_ball_set among, nf_random *random) {
    pool_ball_set choices = *left & among;
    for (uint32_t skip = nf_random_below(random, (uint32_t)__builtin_popcount(choices)); skip--;)
        choices &= choices - 1;
    uint32_t ball = (uint32_t)__builtin_ctz(choices);
    *left &= ~(1U << ball);
    return ball;
}

static void rack_triangle(pool_rack *rack) {
    static const slot others[] = {{0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 2}, {3, 0},
                                  {3, 1}, {3, 2}, {3, 3}, {4, 1}, {4, 2}, {4, 3}};
    pool_ball_set left = POOL_SOLIDS | POOL_STRIPES;
    uint8_t solid_corner = nf_random_below(&rack->random, 2) ? 4 : 0;
    rack->on_table = POOL_OBJECT_BALLS;
    rack->places[8] = place_of((slot){2, 1}, POOL_FOOT_SPOT);
    rack->places[take_any(&left, POOL_SOLIDS, &rack->random)] =
        place_of((slot){4, solid_corner}, POOL_FOOT_SPOT);
    rack->places[take_any(&left, POOL_STRIPES, &rack->random)] =
        place_of((slot){4, (uint8_t)(4 - solid_corner)}, POOL_FOOT_SPOT);
    for (size_t i = 0; i < NF_COUNT(others); i++)
        rack->places[take_any(&left, left, &rack->random)] = place_of(others[i], POOL_FOOT_SPOT);
}

static void rack_diamond(pool_rack *rack) {
    static const slot others[] = {{1, 0}, {1, 1}, {2, 0}, {2, 2}, {3, 1}, {3, 2}, {4, 2}};
    const double apex = POOL_FOOT_SPOT - POOL_BALL_DIAMETER * sqrt(3); // The 9 lies on the spot.
    pool_ball_set left = 0x01fc;
    rack->on_table = 0x03fe;
    rack->places[1] = place_of((slot){0, 0}, apex);
    rack->places[9] = place_of((slot){2, 1}, apex);
    for (size_t i = 0; i < NF_COUNT(others); i++)
        rack->places[take_any(&left, left, &rack->random)] = place_of(others[i], apex);
}

pool_rack pool_rack_new(pool_variant game, bool ideal, uint32_t breaker, uint64_t seed) {
    pool_rack rack = {.game = game,
                      .ideal = ideal,
                      .turn = breaker,
                      .winner = POOL_NOBODY,
                      .breaking = true,
                      .hand = game == POOL_PRACTICE ? POOL_HAND_ANYWHERE : POOL_HAND_BEHIND_STRING,
                      .random = nf_random_seeded(seed)};
    if (game == POOL_NINE_BALL)
        rack_diamond(&rack);
    else
        rack_triangle(&rack);
    pool_rack_spot(&rack, POOL_CUE_BALL, POOL_HEAD_STRING - POOL_BALL_DIAMETER);
    return rack;
}

bool pool_rack_has_room(const pool_rack *rack, uint32_t ball, pool_vec place) {
    if (!(fabs(place.x) <= POOL_HALF_LENGTH - POOL_BALL_RADIUS &&
          fabs(place.y) <= POOL_HALF_WIDTH - POOL_BALL_RADIUS))
        return false;
    for (uint32_t other = 0; other < POOL_BALLS; other++)
        if (other != ball && pool_set_has(rack->on_table, other) &&
            vec_distance(place, rack->places[other]) < POOL_BALL_DIAMETER)
            return false;
    return true;
}

bool pool_rack_may_place(const pool_rack *rack, pool_vec place) {
    return rack->hand != POOL_HAND_NONE && (rack->hand == POOL_HAND_ANYWHERE || place.x < POOL_HEAD_STRING) &&
           pool_rack_has_room(rack, POOL_CUE_BALL, place);
}

// The free place on the long string that is nearest to `x` in the direction `way`, 1 or -1.
static double slide_clear(const pool_rack *rack, uint32_t ball, double x, double way) {
    for (bool moved = true; moved;) {
        moved = false;
        for (uint32_t other = 0; other < POOL_BALLS; other++) {
            pool_vec at = rack->places[other];
            if (other == ball || !pool_set_has(rack->on_table, other) ||
                vec_distance(at, (pool_vec){x, 0}) >= POOL_BALL_DIAMETER)
                continue;
            x = at.x + way * (sqrt(POOL_BALL_DIAMETER * POOL_BALL_DIAMETER - at.y * at.y) + HAIR);
            moved = true;
        }
    }
    return x;
}

void pool_rack_spot(pool_rack *rack, uint32_t ball, double x) {
    double way = x < 0 ? -1 : 1, found = slide_clear(rack, ball, x, way);
    if (fabs(found) > POOL_HALF_LENGTH - POOL_BALL_RADIUS) found = slide_clear(rack, ball, x, -way);
    rack->places[ball] = (pool_vec){found, 0};
    rack->on_table |= 1U << ball;
}

void pool_rack_strike(const pool_rack *rack, pool_stroke stroke, pool_shot *shot) {
    pool_ball balls[POOL_BALLS];
    uint32_t count = rack->game == POOL_NINE_BALL ? 10 : POOL_BALLS;
    for (uint32_t i = 0; i < count; i++)
        balls[i] = (pool_ball){.motion = pool_set_has(rack->on_table, i) ? POOL_STILL : POOL_POCKETED,
                               .position = rack->places[i]};
    pool_strike(&balls[POOL_CUE_BALL], pool_stroke_limit(stroke));
    pool_shot_begin(shot, balls, count, rack->ideal);
}
