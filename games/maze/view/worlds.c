#include "view/assets.h"

const maze_look MAZE_LOOKS[] = {
    [MAZE_GARDEN] = {"Hedge garden", .floor = 0xE4D5A8, .wall = 0x2C6B30, .shade = 0x0E2418,
                     .trail = 0xF07A1E, .zenith = 0x3F86DE, .horizon = 0xCFE8F5, .sunlight = 0xC8B890,
                     .ambient = 0x98A4B8, .clouds = 0xFFFFFF, .to_sun = {-0.5f, 0.75f, 0.42f},
                     .landmark_cells = 6, .landmark_size = 2.8f, .motes = 0xFFC4DA, .drift = {0.22f, 0.16f}},
    [MAZE_DESERT] = {"Sand temple", .floor = 0xF3D9A6, .wall = 0x8A4A26, .shade = 0x2C170E, .trail = 0xB8321A,
                     .zenith = 0x4A86C4, .horizon = 0xFFD8A4, .sunlight = 0x98845C, .ambient = 0xB09CA0,
                     .clouds = 0xFFE8D0, .to_sun = {-0.62f, 0.64f, -0.45f}, .landmark_cells = 22,
                     .landmark_size = 1.7f, .motes = 0xFFE9B8, .drift = {0.7f, 0.03f}},
    [MAZE_GLACIER] = {"Glacier", .floor = 0xE6F4FF, .wall = 0x2F6CA8, .shade = 0x0B1E38, .trail = 0xFF8A2A,
                      .zenith = 0x4468C8, .horizon = 0xF6DDEB, .sunlight = 0x98846C, .ambient = 0x8494BC,
                      .clouds = 0xFFE6F0, .to_sun = {0.55f, 0.62f, -0.56f}, .landmark_cells = 10,
                      .landmark_size = 2.8f, .motes = 0xFFFFFF, .drift = {-0.12f, 0.34f}},
    [MAZE_NIGHT] = {"Lantern keep", .floor = 0x2B2C4A, .wall = 0xB9B2CF, .shade = 0x080918, .trail = 0xFFA040,
                    .zenith = 0x070A24, .horizon = 0x35407C, .sunlight = 0x485888, .ambient = 0x3C4064,
                    .clouds = 0x39437A, .to_sun = {0.55f, 0.58f, -0.6f}, .landmark_cells = 24,
                    .landmark_size = 1.5f, .motes = 0xE4FF7A, .drift = {0.06f, -0.04f}},
};
