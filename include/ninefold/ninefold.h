// The whole of Ninefold. Each header is the manual of its topic.
#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <ninefold/action.h>
#include <ninefold/app.h>
#include <ninefold/archive.h>
#include <ninefold/asset.h>
#include <ninefold/audio.h>
#include <ninefold/builder.h>
#include <ninefold/camera.h>
#include <ninefold/canvas.h>
#include <ninefold/clock.h>
#include <ninefold/color.h>
#include <ninefold/core.h>
#include <ninefold/device.h>
#include <ninefold/file.h>
#include <ninefold/game.h>
#include <ninefold/geometry.h>
#include <ninefold/gridmap.h>
#include <ninefold/image.h>
#include <ninefold/input.h>
#include <ninefold/light.h>
#include <ninefold/material.h>
#include <ninefold/matrix.h>
#include <ninefold/mesh.h>
#include <ninefold/model.h>
#include <ninefold/model_draw.h>
#include <ninefold/model_save.h>
#include <ninefold/options.h>
#include <ninefold/pose.h>
#include <ninefold/program.h>
#include <ninefold/random.h>
#include <ninefold/resource.h>
#include <ninefold/rig.h>
#include <ninefold/scalar.h>
#include <ninefold/scene.h>
#include <ninefold/scene_effects.h>
#include <ninefold/scene_file.h>
#include <ninefold/scene_grid.h>
#include <ninefold/shell.h>
#include <ninefold/sprite.h>
#include <ninefold/text.h>
#include <ninefold/vector.h>
#include <ninefold/vertex.h>
#include <ninefold/window.h>

#endif
