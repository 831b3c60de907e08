// Reads the launcher's cards, three across and two down, from a picture of it at 640 by 360.
#ifndef TESTS_LAUNCHER_CARDS_H
#define TESTS_LAUNCHER_CARDS_H

#include <ninefold/image.h>

#define LAUNCHER_SIZE "640x360"

enum { MAZE_CARD, LEAPMAN_CARD, POOL_CARD, OUTPOST_CARD, ROOM_CARD, VIEWER_CARD, CARD_COUNT };

// The upper part of a card's picture, clear of its rim and of any message in its middle.
static inline nf_region card_patch(uint32_t card) {
    return (nf_region){25 + (int32_t)(card % 3) * 205, 54 + (int32_t)(card / 3) * 149, 180, 30};
}

// An empty card is of one colour.
static inline bool card_has_picture(const nf_image *screen, uint32_t card) {
    nf_region patch = card_patch(card);
    const nf_rgba *first = &screen->pixels[(size_t)patch.y * screen->width + (size_t)patch.x];
    uint32_t unlike = 0;
    for (size_t y = 0; y < patch.height; y++)
        for (size_t x = 0; x < patch.width; x++) unlike += first[y * screen->width + x].g != first->g;
    return unlike > patch.width * patch.height / 20;
}

#endif
