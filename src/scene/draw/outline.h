// Lines that show the culling at work.
#ifndef NFI_SCENE_DRAW_OUTLINE_H
#define NFI_SCENE_DRAW_OUTLINE_H

#include "scene/list/pass.h"

void nfi_outline_draw(nf_scene *scene, const nfi_pass *pass, const nf_scene_view *view);

#endif
