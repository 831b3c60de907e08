// The menus. Each screen is a card with a heading, perhaps a page of text, and a list of rows.
// Rows and layout are worked out afresh from the game in play, so input needs no device.
#ifndef NFI_SHELL_SCREENS_MENU_H
#define NFI_SHELL_SCREENS_MENU_H

#include "input/binding.h"
#include "shell/play/play.h"

enum { NFI_MAX_ROWS = NF_MAX_ACTIONS + 8, NFI_MENU_DEPTH = 4, NFI_MAX_RESOLUTIONS = 32 };
enum {
    NFI_OVER_DELAY_TICKS = 45
}; // The last moment of a round stays in view, and keys still being hit do nothing.

typedef enum {
    NFI_DO_NOTHING,
    NFI_DO_OPEN, // `index` is a screen.
    NFI_DO_BACK,
    NFI_DO_CHOOSE_MODE, // `index` is a mode, as for the next.
    NFI_DO_START,
    NFI_DO_LOAD, // `index` is a place in the list of saves.
    NFI_DO_SAVE,
    NFI_DO_ASK_RESTART, // Only if there is something to lose.
    NFI_DO_RESTART,
    NFI_DO_NEXT,
    NFI_DO_TITLE,
    NFI_DO_QUIT,
    NFI_DO_VOLUME, // `index` is a volume.
    NFI_DO_FULLSCREEN,
    NFI_DO_RESOLUTION,
    NFI_DO_DIFFICULTY,
    NFI_DO_SETTING, // `index` is a setting.
    NFI_DO_PLAYER,
    NFI_DO_BIND, // `index` is an action.
    NFI_DO_RESET_CONTROLS,
} nfi_menu_command;

typedef enum {
    NFI_ROW_BUTTON,
    NFI_ROW_CHOICE,
    NFI_ROW_SWITCH,
    NFI_ROW_SLIDER,
    NFI_ROW_BINDINGS,
    NFI_ROW_FACT
} nfi_row_kind;

typedef struct {
    nfi_row_kind kind;
    const char *label;
    nfi_menu_command command;
    uint32_t index;
    const char *about;
    int32_t value, min, max, step;
    char text[160]; // The value, in words. A button may keep its label or its note here.
} nfi_row;

typedef struct {
    nf_screen screen;
    uint32_t selected;
    uint32_t page; // To come back to, while another screen is open over it.
} nfi_menu_level;

typedef struct {
    nfi_play *play;
    nfi_menu_level levels[NFI_MENU_DEPTH];
    uint32_t depth; // The top level's index.
    nfi_row rows[NFI_MAX_ROWS];
    uint32_t row_count, first_row; // The first that is in view.

    nf_controls controls;
    nf_player_input input;
    uint32_t held_ticks; // Of a direction, which then repeats.
    bool dragging;
    nf_input last_input;

    uint32_t mode, player, page;
    bool warned_unsaved;      // Leaving the round has failed to save it once.
    uint32_t listening_ticks; // Left to wait for a new binding.
    bool adding;              // It joins the action's others.
    uint32_t display_ticks;   // Left until a new resolution is applied.
    nf_size resolutions[NFI_MAX_RESOLUTIONS];
    uint32_t resolution_count;

    uint32_t age;             // Ticks since the screen opened.
    uint32_t dimmed;          // Ticks since the game was last in plain view.
    float highlight;          // The row, as it glides to the selected one.
    float scroll, max_scroll; // Of the page. Only drawing can tell the most.
} nfi_menu;

// In units of the menus' own, which grow when the picture is small.
typedef struct {
    nf_vec2 size;
    float scale; // Pixels to the unit.
    bool compact;
    nf_rect card, heading, page, list, note;
    float row_height;
    uint32_t rows_in_view;
} nfi_menu_layout;

typedef struct {
    nf_color accent, background, text, faint; // `faint` is for lesser text.
    const char *font, *title_font;
    float radius;
} nfi_palette;

// What drawing a screen needs.
typedef struct {
    nfi_menu *menu;
    nf_canvas *canvas;
    nfi_palette palette;
    nfi_menu_layout layout;
} nfi_menu_painter;

static inline nf_screen nfi_menu_screen(const nfi_menu *menu) { return menu->levels[menu->depth].screen; }
static inline uint32_t nfi_menu_selected(const nfi_menu *menu) { return menu->levels[menu->depth].selected; }

// menu_rows.c
void nfi_menu_fill_rows(nfi_menu *menu);
// Whether a mode has anything to choose before its round.
bool nfi_menu_has_setup(const nfi_menu *menu, uint32_t mode);
// Of help or of scores. Zero on other screens.
uint32_t nfi_menu_page_count(const nfi_menu *menu);

// menu_commands.c
// Closes every menu and shows this screen.
void nfi_menu_reset(nfi_menu *menu, nf_screen screen);
void nfi_menu_open(nfi_menu *menu, nf_screen screen);
void nfi_menu_show_title(nfi_menu *menu);
void nfi_menu_resume(nfi_menu *menu, const nfi_save *save);
void nfi_menu_do(nfi_menu *menu, nfi_menu_command command, uint32_t index);
void nfi_menu_set(nfi_menu *menu, const nfi_row *row, int32_t value);
// Gives the selected action a binding, or with none takes all of its own away.
void nfi_menu_bind(nfi_menu *menu, uint32_t action, nf_binding binding);

// menu_input.c
bool nfi_menu_init(nfi_menu *menu, nfi_play *play, nf_error *err);
// True if the input was the menus', and so is not the round's.
bool nfi_menu_tick(nfi_menu *menu, const nf_input *input);

// menu_layout.c
nfi_menu_layout nfi_menu_lay_out(const nfi_menu *menu);
// `place` counts from the first row in view.
nf_rect nfi_menu_row_rect(const nfi_menu_layout *layout, float place);
// The part of a row that holds its value, and the track of a slider in that.
nf_rect nfi_menu_value_rect(nf_rect row);
nf_rect nfi_menu_track_rect(nf_rect row);

// menu_paint.c
nfi_palette nfi_menu_palette(const nf_game_desc *game);
// Plain text, at the left of its position and centred on it from top to bottom.
nf_text_style nfi_menu_style(const nfi_menu_painter *painter, float size, nf_color color);
// Returns its width. With zero height it only measures.
float nfi_menu_draw_key_cap(const nfi_menu_painter *painter, const char *name, nf_rect at, bool on_pad,
                            nf_color color);
// Key caps that end at the right of `area`, as many as fit.
void nfi_menu_draw_bindings(const nfi_menu_painter *painter, const nf_binding *bindings, nf_rect area,
                            nf_color color);

// menu_pages.c
typedef struct {
    char text[192];
} nfi_heading;
nfi_heading nfi_menu_heading(const nfi_menu *menu);
// Draws into the layout's `page`, and returns by how much it is taller than that.
float nfi_menu_draw_page(const nfi_menu_painter *painter);

// menu_draw.c
bool nfi_menu_draw(nfi_menu *menu, nf_error *err);

#endif
