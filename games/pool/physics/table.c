#include "table.h"

#define CORNER_TIP_X 1.1869
#define CORNER_TIP_Y 0.5519
#define SIDE_TIP_X 0.065

// A corner's facings leave the rail at 38 degrees, and a side pocket's at 76.
#define COS_38 0.78801075360672190
#define SIN_38 0.61566147532565829
#define COS_76 0.24192189559966773
#define SIN_76 0.97029572627599647
#define CORNER_FACING 0.0825
#define SIDE_FACING 0.0524

// Each is given for the quarter where x and y are positive, and mirrored by the signs sx and sy.
#define FACING(sx, sy, x, y, length, along_x, along_y, in_x, in_y)                        \
    {                                                                                     \
        {(sx) * (x), (sy) * (y)},                                                         \
            {(sx) * ((x) + (length) * (along_x)), (sy) * ((y) + (length) * (along_y))}, { \
            (sx) * (in_x), (sy) * (in_y)                                                  \
        }                                                                                 \
    }
#define LONG_NOSE(sx, sy) FACING(sx, sy, SIDE_TIP_X, POOL_HALF_WIDTH, CORNER_TIP_X - SIDE_TIP_X, 1, 0, 0, 1)
#define SHORT_NOSE(sx) FACING(sx, 1, POOL_HALF_LENGTH, -CORNER_TIP_Y, 2 * CORNER_TIP_Y, 0, 1, 1, 0)
#define JAWS(sx, sy)                                                                                    \
    FACING(sx, sy, CORNER_TIP_X, POOL_HALF_WIDTH, CORNER_FACING, COS_38, SIN_38, -SIN_38, COS_38),      \
        FACING(sx, sy, POOL_HALF_LENGTH, CORNER_TIP_Y, CORNER_FACING, SIN_38, COS_38, COS_38, -SIN_38), \
        FACING(sx, sy, SIDE_TIP_X, POOL_HALF_WIDTH, SIDE_FACING, -COS_76, SIN_76, SIN_76, COS_76)

const pool_cushion POOL_CUSHION_LIST[POOL_CUSHIONS] = {
    LONG_NOSE(1, 1), LONG_NOSE(-1, 1), LONG_NOSE(-1, -1), LONG_NOSE(1, -1), SHORT_NOSE(1),
    SHORT_NOSE(-1),  JAWS(1, 1),       JAWS(-1, 1),       JAWS(-1, -1),     JAWS(1, -1),
};

const pool_pocket POOL_POCKET_LIST[POOL_POCKETS] = {
    {{1.3006, 0.6656}, {{CORNER_TIP_X, POOL_HALF_WIDTH}, {POOL_HALF_LENGTH, CORNER_TIP_Y}}},
    {{-1.3006, 0.6656}, {{-CORNER_TIP_X, POOL_HALF_WIDTH}, {-POOL_HALF_LENGTH, CORNER_TIP_Y}}},
    {{-1.3006, -0.6656}, {{-CORNER_TIP_X, -POOL_HALF_WIDTH}, {-POOL_HALF_LENGTH, -CORNER_TIP_Y}}},
    {{1.3006, -0.6656}, {{CORNER_TIP_X, -POOL_HALF_WIDTH}, {POOL_HALF_LENGTH, -CORNER_TIP_Y}}},
    {{0, 0.702}, {{-SIDE_TIP_X, POOL_HALF_WIDTH}, {SIDE_TIP_X, POOL_HALF_WIDTH}}},
    {{0, -0.702}, {{-SIDE_TIP_X, -POOL_HALF_WIDTH}, {SIDE_TIP_X, -POOL_HALF_WIDTH}}},
};

// Whether the cushion stands between the place and the table's centre.
static bool hides(const pool_cushion *cushion, pool_vec place) {
    return vec_dot(vec_sub(place, cushion->from), cushion->inward) > 0 &&
           vec_dot(cushion->from, cushion->inward) > 0 &&
           vec_cross(place, cushion->from) * vec_cross(place, cushion->to) <= 0;
}

bool pool_table_holds(pool_vec place, double slack) {
    double clear = POOL_BALL_RADIUS - slack, x = fabs(place.x), y = fabs(place.y);
    if (x <= POOL_HALF_LENGTH - clear && y <= POOL_HALF_WIDTH - clear) return true;
    if (!(x < POOL_HALF_LENGTH + POOL_CUSHION_WIDTH && y < POOL_HALF_WIDTH + POOL_CUSHION_WIDTH))
        return false;
    for (const pool_cushion *cushion = POOL_CUSHION_LIST; cushion < POOL_CUSHION_LIST + POOL_CUSHIONS;
         cushion++)
        if (hides(cushion, place) ||
            vec_gap_squared(place, cushion->from, vec_sub(cushion->to, cushion->from)) < clear * clear)
            return false;
    for (size_t i = 0; i < POOL_POCKETS; i++)
        if (vec_distance(place, POOL_POCKET_LIST[i].centre) < POOL_POCKET_RADIUS - slack) return false;
    return true;
}
