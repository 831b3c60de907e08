// The launcher's screen: where its items lie, and which one the user is choosing.
#ifndef CLI_LAUNCHER_MENU_H
#define CLI_LAUNCHER_MENU_H

#include "launcher/launcher_exhibits.h"

// The items: a card for each exhibit, then the buttons.
enum { ITEM_FULL_SCREEN = EXHIBIT_COUNT, ITEM_QUIT, ITEM_COUNT, ITEM_NONE = ITEM_COUNT };
// In the canvas's units.
enum {
    MENU_WIDTH = 1280,
    MENU_HEIGHT = 720,
    MENU_MARGIN = 34,
    PICTURE_WIDTH = 384,
    PICTURE_HEIGHT = 216,
    CARD_RIM = 4
};

typedef struct {
    nf_controls controls;
    nf_player_input actions;
    uint32_t selected;
    uint32_t last_card;    // Where Down leads from the buttons.
    bool on_pad;           // A gamepad was the last thing touched.
    float lit[ITEM_COUNT]; // Eases to 1 for the selected item, and to 0 for the others.
} launcher_menu;

bool menu_init(launcher_menu *menu, nf_error *err);
nf_rect menu_item_rect(uint32_t item);
// Takes one frame's input, with the mouse's place in the canvas's units. Returns the item chosen, or
// ITEM_NONE.
uint32_t menu_update(launcher_menu *menu, const nf_input *input, nf_vec2 pointer, float seconds);
// Whether the key or button that chooses is still down.
bool menu_is_pressed(const launcher_menu *menu);
// After a visit: what is still held from leaving it must not count as a new press.
void menu_resume(launcher_menu *menu);

#endif
