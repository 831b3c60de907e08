#include "launcher/launcher_exhibits.h"

#include <leapman.h>
#include <maze.h>
#include <outpost.h>
#include <pool.h>

const exhibit EXHIBITS[EXHIBIT_COUNT] = {
    {"Maze", "One fox, four worlds, and always a way out", {0.62f, 0.88f, 0.35f, 1}, 180, &maze_game},
    {"LeapMan", "An arcade descent: the only way out is down", {0.85f, 0.55f, 1, 1}, 300, &leapman_game},
    {"Pool's Up", "8-ball and 9-ball, with exact physics", {0.3f, 0.88f, 0.72f, 1}, 300, &pool_game},
    {"Outpost", "A first-person shooter, with enemies that think", {1, 0.55f, 0.3f, 1}, 300, &outpost_game},
    {"The room",
     "A scene file to walk through, by the fire",
     {1, 0.8f, 0.4f, 1},
     120,
     .asset = "room/room.json",
     .sway = 0.12f},
    {"The viewer",
     "Drop a model of your own on this window",
     {0.5f, 0.63f, 1, 1},
     60,
     .asset = "outpost/models/boss.x",
     .pose = {.clip = "walk", .has_eye = true, .eye = {1.7f, 2.3f, 4.9f}, .has_at = true, .at = {0, 1.7f, 0}},
     .sway = 0.8f},
};
