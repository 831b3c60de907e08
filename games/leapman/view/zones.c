#include "zones.h"

#include "rules/world.h"

enum { CYCLE_FLOORS = LEAP_FLOORS + LEAP_MILESTONE_FLOORS }; // So the treasure lies in the last zone.

// Each starts at a milestone. The first are short, so that a beginner sees more than one.
static const struct {
    int32_t first_floor;
    const char *name;
    uint32_t rgb;
} zones[LEAP_ZONE_COUNT] = {
    [LEAP_WELL] = {0, "The Old Well", 0xA8F07A},      [LEAP_MINE] = {10, "Lantern Mine", 0xFFC066},
    [LEAP_GROTTO] = {20, "Glowcap Grotto", 0xE59BFF}, [LEAP_ICE] = {40, "Frost Hollow", 0xB8ECFF},
    [LEAP_EMBERS] = {70, "Ember Deep", 0xFF8A4D},
};

leap_zone leap_zone_at(int32_t floor) {
    leap_zone zone = LEAP_WELL;
    int32_t within = floor % CYCLE_FLOORS;
    while (zone + 1 < LEAP_ZONE_COUNT && zones[zone + 1].first_floor <= within) zone++;
    return zone;
}

const char *leap_zone_name(leap_zone zone) { return zones[zone].name; }

nf_color leap_zone_color(leap_zone zone) { return nf_color_hex(zones[zone].rgb); }
