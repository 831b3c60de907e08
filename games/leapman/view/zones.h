// The scenery changes with depth, and comes round again in the abyss. The rules know nothing of it.
#ifndef LEAPMAN_ZONES_H
#define LEAPMAN_ZONES_H

#include "atlas.h"

#include <ninefold/color.h>

leap_zone leap_zone_at(int32_t floor);
const char *leap_zone_name(leap_zone zone);
nf_color leap_zone_color(leap_zone zone);

#endif
