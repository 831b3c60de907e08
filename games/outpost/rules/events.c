// The list of what happened in a tick, for the view.
#include "rules/steps.h"

void op_announce(op_world *world, op_event event) {
    if (world->event_count < OP_MAX_EVENTS) world->events[world->event_count++] = event;
}
