// The menus. Each screen is a card with a heading, perhaps a page of text, and a list of rows.
// Rows and layout are worked out afresh from the shell's state, so input needs no device.
#ifndef NF_GAME_MENU_H
#define NF_GAME_MENU_H

#include <ninefold/shell.h>

#include "input/binding.h"

enum { NF_MAX_ROWS = NF_MAX_ACTIONS + 8, NF_MENU_DEPTH = 4, NF_MAX_RESOLUTIONS = 32 };
enum {
    NF_OVER_DELAY_TICKS = 45
}; // The last moment of a round stays in view, and keys still being hit do nothing.

typedef enum {
    NF_DO_NOTHING,
    NF_DO_OPEN, // `index` is a screen.
    NF_DO_BACK,
    NF_DO_CHOOSE_MODE, // `index` is a mode, as for the next.
    NF_DO_START,
    NF_DO_LOAD, // `index` is a place in the list of saves.
    NF_DO_SAVE,
    NF_DO_ASK_RESTART, // Only if there is something to lose.
    NF_DO_RESTART,
    NF_DO_NEXT,
    NF_DO_TITLE,
    NF_DO_QUIT,
    NF_DO_VOLUME, // `index` is a volume.
    NF_DO_FULLSCREEN,
    NF_DO_RESOLUTION,
    NF_DO_DIFFICULTY,
    NF_DO_SETTING, // `index` is a setting.
    NF_DO_PLAYER,
    NF_DO_BIND, // `index` is an action.
    NF_DO_RESET_CONTROLS,
} nf_menu_command;

typedef enum {
    NF_ROW_BUTTON,
    NF_ROW_CHOICE,
    NF_ROW_SWITCH,
    NF_ROW_SLIDER,
    NF_ROW_BINDINGS,
    NF_ROW_FACT
} nf_row_kind;

typedef struct {
    nf_row_kind kind;
    const char *label;
    nf_menu_command command;
    uint32_t index;
    const char *about;
    int32_t value, min, max, step;
    char text[160]; // The value, in words. A button may keep its label or its note here.
} nf_row;

typedef struct {
    nf_screen screen;
    uint32_t selected;
    uint32_t page; // To come back to, while another screen is open over it.
} nf_menu_level;

typedef struct {
    nf_menu_level levels[NF_MENU_DEPTH];
    uint32_t depth; // The top level's index.
    nf_row rows[NF_MAX_ROWS];
    uint32_t row_count, first_row; // The first that is in view.

    nf_controls controls;
    nf_player_input input;
    uint32_t held_ticks; // Of a direction, which then repeats.
    bool dragging;

    uint32_t mode, player, page;
    uint32_t listening_ticks; // Left to wait for a new binding.
    bool adding;              // It joins the action's others.
    uint32_t display_ticks;   // Left until a new resolution is applied.
    nf_size resolutions[NF_MAX_RESOLUTIONS];
    uint32_t resolution_count;

    uint32_t age;             // Ticks since the screen opened.
    uint32_t dimmed;          // Ticks since the game was last in plain view.
    float highlight;          // The row, as it glides to the selected one.
    float scroll, max_scroll; // Of the page. Only drawing can tell the most.
} nf_menu;

// In units of the menus' own, which grow when the picture is small.
typedef struct {
    nf_vec2 size;
    float scale; // Pixels to the unit.
    bool compact;
    nf_rect card, heading, page, list, note;
    float row_height;
    uint32_t rows_in_view;
} nf_menu_layout;

typedef struct {
    nf_color accent, background, text, faint; // `faint` is for lesser text.
    const char *font, *title_font;
    float radius;
} nf_palette;

// What drawing a screen needs.
typedef struct {
    nf_shell *shell;
    nf_canvas *canvas;
    nf_palette palette;
    nf_menu_layout layout;
} nf_menu_painter;

static inline nf_screen nf_menu_screen(const nf_menu *menu) { return menu->levels[menu->depth].screen; }
static inline uint32_t nf_menu_selected(const nf_menu *menu) { return menu->levels[menu->depth].selected; }

// menu_rows.c
void nf_menu_fill_rows(nf_shell *shell);
// Whether a mode has anything to choose before its round.
bool nf_menu_has_setup(const nf_shell *shell, uint32_t mode);
// Of help or of scores. Zero on other screens.
uint32_t nf_menu_page_count(const nf_shell *shell);

// menu_commands.c
// Closes every menu and shows this screen.
void nf_menu_reset(nf_shell *shell, nf_screen screen);
void nf_menu_open(nf_shell *shell, nf_screen screen);
void nf_menu_do(nf_shell *shell, nf_menu_command command, uint32_t index);
void nf_menu_set(nf_shell *shell, const nf_row *row, int32_t value);
// Gives the selected action a binding, or with none takes all of its own away.
void nf_menu_bind(nf_shell *shell, uint32_t action, nf_binding binding);

// menu_input.c
bool nf_menu_init(nf_menu *menu, nf_error *err);
// True if the input was the menus', and so is not the round's.
bool nf_menu_tick(nf_shell *shell, const nf_input *input);

// menu_layout.c
nf_menu_layout nf_menu_lay_out(const nf_shell *shell);
// `place` counts from the first row in view.
nf_rect nf_menu_row_rect(const nf_menu_layout *layout, float place);
// The part of a row that holds its value, and the track of a slider in that.
nf_rect nf_menu_value_rect(nf_rect row);
nf_rect nf_menu_track_rect(nf_rect row);

// menu_draw.c
nf_palette nf_menu_palette(const nf_game_desc *game);
bool nf_menu_draw(nf_shell *shell, nf_error *err);
// Plain text, at the left of its position and centred on it from top to bottom.
nf_text_style nf_menu_style(const nf_menu_painter *painter, float size, nf_color color);
// Key caps that end at the right of `area`, as many as fit.
void nf_menu_draw_bindings(const nf_menu_painter *painter, const nf_binding *bindings, nf_rect area,
                           nf_color color);

// menu_pages.c
typedef struct {
    char text[192];
} nf_heading;
nf_heading nf_menu_heading(const nf_shell *shell);
// Draws into the layout's `page`, and returns by how much it is taller than that.
float nf_menu_draw_page(const nf_menu_painter *painter);

#endif
