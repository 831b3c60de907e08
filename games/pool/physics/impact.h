// What a blow does to a ball's velocity and spin. Impulses are for a ball of unit mass.
#ifndef POOL_IMPACT_H
#define POOL_IMPACT_H

#include "ball.h"

#define POOL_MAX_CUE_SPEED 7.0
#define POOL_MAX_TIP_OFFSET 0.5 // In radii. Farther out, a real tip slips off.
// Whatever touches parts at least this fast. Without it, a ball that spin presses into another would
// collide with it without end.
#define POOL_LEAST_PARTING 0.005

typedef struct {
    double speed;     // The cue's, in m/s.
    double heading;   // Radians anticlockwise from +x.
    double elevation; // Radians by which the cue points down.
    double left, up;  // Where the tip strikes, in radii from the centre, seen along the cue.
} pool_stroke;

// Brings the speed, the elevation and the tip within what a cue can do.
pool_stroke pool_stroke_limit(pool_stroke stroke);
// The angle by which side spin turns the ball off the cue's line, anticlockwise.
double pool_squirt(double left);
void pool_strike(pool_ball *ball, pool_stroke stroke);

// With `ideal`, the balls swap their velocities along the line of centres.
void pool_collide_balls(pool_ball *a, pool_ball *b, bool ideal);
// `inward` is of unit length, into the cushion. With `ideal`, the ball's motion is mirrored.
void pool_collide_cushion(pool_ball *ball, pool_vec inward, bool ideal);

#endif
