// When a point on a parabola first touches a circle or a line.
//
// Both searches cut the time into pieces in which the gap only falls or only rises, and take the first
// that falls clearly below zero. Balls that touch and part, or that run along a cushion, then give no
// contact, and ones that touch and close give one at once.
#ifndef POOL_CONTACT_H
#define POOL_CONTACT_H

#include "table.h"

// start + velocity t + bend t^2, for t from 0 to `seconds`.
typedef struct {
    pool_vec start, velocity, bend;
    double seconds;
} pool_path;

// When the path comes within `radius` of the origin. Infinity if it does not.
double pool_contact_circle(const pool_path *path, double radius);
// When a ball on the path touches the cushion between its ends. Infinity if it does not.
double pool_contact_cushion(const pool_path *path, const pool_cushion *cushion);

#endif
