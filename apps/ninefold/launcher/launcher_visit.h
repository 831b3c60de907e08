// A game or the viewer, running in the launcher's window.
#ifndef CLI_LAUNCHER_VISIT_H
#define CLI_LAUNCHER_VISIT_H

#include "launcher/launcher_exhibits.h"

// Each runs the app's loop, from between two frames, until the user leaves or the app ends.
// False if it could not open, or has failed.
bool visit_exhibit(nf_app *app, const exhibit *chosen, nf_error *err);
bool visit_file(nf_app *app, const char *path, nf_options pose, nf_error *err);

#endif
