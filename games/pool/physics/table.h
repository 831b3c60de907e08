// A nine-foot table to the WPA's measurements, in metres. The physics and the table's mesh both read these.
#ifndef POOL_TABLE_H
#define POOL_TABLE_H

#include "vector.h"

#define POOL_BALL_RADIUS 0.028575
#define POOL_BALL_DIAMETER (2 * POOL_BALL_RADIUS)
#define POOL_HALF_LENGTH 1.27 // To the cushions' noses.
#define POOL_HALF_WIDTH 0.635
#define POOL_CUSHION_WIDTH 0.0508
#define POOL_NOSE_HEIGHT (0.635 * POOL_BALL_DIAMETER)
#define POOL_HEAD_STRING (-0.635)
#define POOL_FOOT_SPOT 0.635
#define POOL_POCKET_RADIUS 0.062 // A ball drops when its centre is this near to the pocket's.

enum { POOL_CUSHIONS = 18, POOL_TIPS = 12, POOL_POCKETS = 6 };

// A straight nose, or the facing of a jaw.
typedef struct {
    pool_vec from, to;
    pool_vec inward; // Of unit length, into the cushion.
} pool_cushion;

typedef struct {
    pool_vec centre;
    pool_vec tips[2]; // Where its jaws meet the noses. Tip t of the table is tips[t % 2] of pocket t / 2.
} pool_pocket;

// The six noses come first.
extern const pool_cushion POOL_CUSHION_LIST[POOL_CUSHIONS];
// The four corners come first.
extern const pool_pocket POOL_POCKET_LIST[POOL_POCKETS];

// Whether a ball can rest there, the jaws included, sinking no more than `slack` into a cushion.
bool pool_table_holds(pool_vec place, double slack);

#endif
