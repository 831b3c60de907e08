#include "launcher/launcher_menu.h"

enum { COLUMNS = 3, CARDS_TOP = 96, CAPTION_HEIGHT = 60, CARD_GAP = 18 };
enum { UP, DOWN, LEFT, RIGHT, NEXT, ACCEPT, CLICK, FULL_SCREEN, QUIT, ACTION_COUNT };

static const nf_action ACTIONS[ACTION_COUNT] = {
    [UP] = {.bindings = {"Up|W|Pad Up|Left Stick Up"}},
    [DOWN] = {.bindings = {"Down|S|Pad Down|Left Stick Down"}},
    [LEFT] = {.bindings = {"Left|A|Pad Left|Left Stick Left"}},
    [RIGHT] = {.bindings = {"Right|D|Pad Right|Left Stick Right"}},
    [NEXT] = {.bindings = {"Tab"}},
    [ACCEPT] = {.bindings = {"Enter|Keypad Enter|Space|Pad A|Pad Start"}},
    [CLICK] = {.bindings = {"Mouse Left"}},
    [FULL_SCREEN] = {.bindings = {"F|F11|Pad Y"}},
    [QUIT] = {.bindings = {"Escape|Pad B"}},
};

bool menu_init(launcher_menu *menu, nf_error *err) {
    *menu = (launcher_menu){0};
    return nf_controls_init(&menu->controls, ACTIONS, ACTION_COUNT, err);
}

nf_rect menu_item_rect(uint32_t item) {
    if (item == ITEM_FULL_SCREEN) return (nf_rect){MENU_WIDTH - MENU_MARGIN - 246, 32, 146, 38};
    if (item == ITEM_QUIT) return (nf_rect){MENU_WIDTH - MENU_MARGIN - 88, 32, 88, 38};
    const uint32_t width = PICTURE_WIDTH + 2 * CARD_RIM, height = CARD_RIM + PICTURE_HEIGHT + CAPTION_HEIGHT;
    uint32_t x = MENU_MARGIN + item % COLUMNS * (width + CARD_GAP),
             y = CARDS_TOP + item / COLUMNS * (height + CARD_GAP);
    return (nf_rect){(float)x, (float)y, (float)width, (float)height};
}

static bool pressed(const launcher_menu *menu, uint32_t action) {
    return nf_action_pressed(&menu->actions, action);
}

static uint32_t item_under(nf_vec2 pointer) {
    uint32_t item = 0;
    while (item < ITEM_COUNT && !nf_rect_contains(menu_item_rect(item), pointer)) item++;
    return item;
}

// Left and Right go round the cards in reading order. The buttons lie above the top row.
static uint32_t neighbour(const launcher_menu *menu, uint32_t item, uint32_t action) {
    if (action == NEXT) return (item + 1) % ITEM_COUNT;
    if (item >= EXHIBIT_COUNT) {
        const uint32_t from_button[] = {
            [UP] = item, [DOWN] = menu->last_card, [LEFT] = ITEM_FULL_SCREEN, [RIGHT] = ITEM_QUIT};
        return from_button[action];
    }
    switch (action) {
    case UP: return item < COLUMNS ? ITEM_FULL_SCREEN : item - COLUMNS;
    case DOWN: return item + COLUMNS < EXHIBIT_COUNT ? item + COLUMNS : item;
    case LEFT: return (item + EXHIBIT_COUNT - 1) % EXHIBIT_COUNT;
    default: return (item + 1) % EXHIBIT_COUNT;
    }
}

static void select_item(launcher_menu *menu, uint32_t item) {
    if (item != ITEM_NONE) menu->selected = item;
    if (item < EXHIBIT_COUNT) menu->last_card = item;
}

static bool touches_a_pad(const nf_input *input) {
    for (const nf_pad *pad = input->pads; pad < input->pads + NF_MAX_PADS; pad++) {
        float push = 0;
        for (nf_pad_axis axis = NF_AXIS_LEFT_X; axis <= NF_AXIS_LEFT_Y; axis++)
            if (!pad->is_lever[axis]) push += fabsf(pad->axes[axis]);
        if (push >= 0.5f) return true;
        for (uint32_t i = 0; i < NF_PAD_BUTTON_COUNT; i++)
            if (pad->buttons[i].pressed) return true;
    }
    return false;
}

uint32_t menu_update(launcher_menu *menu, const nf_input *input, nf_vec2 pointer, float seconds) {
    const float ease_per_second = 16;
    nf_controls_read(&menu->controls, input, 0, 1, &menu->actions);
    if (menu->actions.pressed) menu->on_pad = touches_a_pad(input);
    // A mouse at rest leaves the choice to the keys.
    if (input->mouse_motion.x != 0 || input->mouse_motion.y != 0 || pressed(menu, CLICK))
        select_item(menu, item_under(pointer));
    for (uint32_t action = UP; action <= NEXT; action++)
        if (pressed(menu, action)) select_item(menu, neighbour(menu, menu->selected, action));
    for (uint32_t item = 0; item < ITEM_COUNT; item++)
        menu->lit[item] =
            nf_lerp(item == menu->selected, menu->lit[item], nf_expf(-ease_per_second * seconds));

    if (pressed(menu, QUIT) && menu->selected == ITEM_QUIT) return ITEM_QUIT;
    if (pressed(menu, QUIT)) select_item(menu, ITEM_QUIT); // One press too many should not quit.
    if (pressed(menu, FULL_SCREEN)) return ITEM_FULL_SCREEN;
    if (pressed(menu, CLICK)) return item_under(pointer);
    return pressed(menu, ACCEPT) ? menu->selected : ITEM_NONE;
}

bool menu_is_pressed(const launcher_menu *menu) {
    return nf_action_held(&menu->actions, ACCEPT) || nf_action_held(&menu->actions, CLICK);
}

void menu_resume(launcher_menu *menu) { menu->actions.held = UINT32_MAX; }
