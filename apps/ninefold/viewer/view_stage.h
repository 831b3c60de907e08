// The studio in which a model is shown.
#ifndef CLI_VIEW_STAGE_H
#define CLI_VIEW_STAGE_H

#include "viewer/subject.h"

// Begins the picture's pass, draws the background, and sets the camera and the lights.
void stage_begin(nf_device *device, nf_camera camera, nf_box bounds, const view_look *look);

#endif
