// `ninefold pool simulate`: one shot a line in, one result a line out.
#ifndef POOL_SIMULATE_H
#define POOL_SIMULATE_H

#include <ninefold/core.h>

#include <stdio.h>

// A bad line is reported to `errors`, with its number, and the rest still run. False if any was bad.
bool pool_simulate(FILE *shots, FILE *results, bool ideal, nf_log errors);

#endif
