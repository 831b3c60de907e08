// ninefold, with no command: a window from which to enter the games, the room and the viewer.
#include "launcher/launcher.h"

#include "commands.h"
#include "launcher/launcher_visit.h"

#include <ninefold/clock.h>

static const char PROGRAM[] = "ninefold launcher", TITLE[] = "Ninefold";
static const float ZOOM_SECONDS = 0.2f, NOTICE_SECONDS = 10;
// What a frame may spend on the pictures of the cards that are not selected.
static const double PAINT_SECONDS = 0.005;

// ---- Previews ----

static bool awaits_opening(const preview *card) { return !preview_is_open(card) && !card->failed; }

// One in a frame, and none in the first, so that the window appears at once.
static void open_a_preview(launcher *self, const nf_frame *frame) {
    if (frame->index == 0 || self->opening != ITEM_NONE) return;
    for (uint32_t i = 0; i < EXHIBIT_COUNT; i++) {
        preview *card = &self->previews[(self->menu.last_card + i) % EXHIBIT_COUNT];
        if (!awaits_opening(card)) continue;
        preview_open(card, frame);
        preview_paint(card, frame, launcher_picture_size(frame->size));
        return;
    }
}

// The selected card moves in every frame. On a slow machine the others take turns.
static void paint_previews(launcher *self, const nf_frame *frame) {
    nf_size size = launcher_picture_size(frame->size);
    preview_paint(&self->previews[self->menu.last_card], frame, size);
    if (self->opening != ITEM_NONE) return;
    double deadline = nf_clock_seconds() + PAINT_SECONDS;
    for (uint32_t i = 0; i < EXHIBIT_COUNT && nf_clock_seconds() < deadline; i++) {
        if (self->next_to_paint != self->menu.last_card)
            preview_paint(&self->previews[self->next_to_paint], frame, size);
        self->next_to_paint = (self->next_to_paint + 1) % EXHIBIT_COUNT;
    }
}

// ---- The window ----

static void report(launcher *self, const nf_frame *frame) {
    frame->log.warn(frame->log.user, &self->notice);
    self->notice_seconds = NOTICE_SECONDS;
}

static void switch_full_screen(launcher *self, const nf_frame *frame) {
    if (!nf_window_set_mode(frame->window, (nf_size){0}, !nf_window_is_fullscreen(frame->window),
                            &self->notice))
        report(self, frame);
}

static void read_input(launcher *self, const nf_frame *frame) {
    nf_vec2 pointer = frame->index ? nf_canvas_from_pixel(self->canvas, frame->input->mouse) : (nf_vec2){0};
    uint32_t chosen = menu_update(&self->menu, frame->input, pointer, frame->delta);
    if (self->opening != ITEM_NONE) return;
    if (chosen < EXHIBIT_COUNT) self->opening = chosen;
    if (chosen == ITEM_FULL_SCREEN) switch_full_screen(self, frame);
    if (chosen == ITEM_QUIT) nf_app_quit(frame->app);
}

static void come_back(launcher *self, const nf_frame *frame, bool went_well) {
    if (!went_well) report(self, frame);
    self->opening = ITEM_NONE;
    self->zoom = 0;
    menu_resume(&self->menu);
    nf_window_set_title(frame->window, TITLE);
}

// A game starts only once the key that chose it is up, or its title menu would take that key too.
static void visit_if_due(launcher *self, const nf_frame *frame) {
    if (frame->input->dropped_file[0]) {
        come_back(self, frame,
                  visit_file(frame->app, frame->input->dropped_file, (nf_options){0}, &self->notice));
    } else if (self->zoom == 1 && !menu_is_pressed(&self->menu)) {
        come_back(self, frame, visit_exhibit(frame->app, &EXHIBITS[self->opening], &self->notice));
    }
}

static void draw(launcher *self, const nf_frame *frame) {
    nf_error err;
    if (!launcher_draw(self, frame, &err)) nf_app_fail(frame->app, &err);
}

static void run(launcher *self, nf_app *app) {
    const nf_frame *frame = nf_app_frame(app);
    while (nf_app_poll(app)) {
        read_input(self, frame);
        if (self->opening != ITEM_NONE) self->zoom = nf_min(self->zoom + frame->delta / ZOOM_SECONDS, 1);
        self->notice_seconds -= frame->delta;
        while (nf_app_tick(app))
            for (uint32_t i = 0; i < EXHIBIT_COUNT; i++) preview_tick(&self->previews[i], frame);
        if (nf_app_begin_frame(app)) {
            paint_previews(self, frame);
            open_a_preview(self, frame);
            draw(self, frame);
        }
        nf_app_end_frame(app);
        visit_if_due(self, frame);
    }
}

// ---- The contact sheet ----

// Pictures are painted on the way too, since a game's camera and effects move on as it draws.
static void pose_for_sheet(preview *card, const nf_frame *frame) {
    enum { TICKS_PER_PAINT = 15, PAINTS = 4 };
    preview_open(card, frame);
    for (uint32_t left = card->of->poster_ticks; left-- > 0;) {
        preview_tick(card, frame);
        if (left < PAINTS * TICKS_PER_PAINT && left % TICKS_PER_PAINT == 0)
            preview_paint(card, frame, launcher_picture_size(frame->size));
    }
}

static void draw_sheet(launcher *self, nf_app *app) {
    const nf_frame *frame = nf_app_frame(app);
    nf_app_poll(app);
    nf_app_begin_frame(app);
    for (uint32_t i = 0; i < EXHIBIT_COUNT; i++) pose_for_sheet(&self->previews[i], frame);
    draw(self, frame);
    nf_app_quit(app);
    nf_app_end_frame(app);
}

// ---- The command ----

static bool launch(nf_app *app, bool is_sheet, nf_error *err) {
    const nf_frame *frame = nf_app_frame(app);
    launcher self = {.opening = ITEM_NONE, .is_sheet = is_sheet};
    if (!menu_init(&self.menu, err)) return false;
    self.canvas = nf_canvas_create(frame->device, frame->log, err);
    if (!self.canvas) return false;
    for (uint32_t i = 0; i < EXHIBIT_COUNT; i++) self.previews[i].of = &EXHIBITS[i];
    (is_sheet ? draw_sheet : run)(&self, app);
    for (uint32_t i = 0; i < EXHIBIT_COUNT; i++) preview_close(&self.previews[i], frame->device);
    nf_canvas_destroy(self.canvas);
    return true;
}

nf_exit launcher_main(int argc, char **argv) {
    nf_app_desc desc = {
        .title = TITLE, .own_passes = true, .keep_escape = true, .log = nf_program_log(PROGRAM)};
    nf_options *options = &desc.options;
    const char *sheet = NULL;
    const nf_flag flags[] = {
        {"sheet", "FILE.png", "With no window: draw a contact sheet of them all, and print its path",
         .text = &sheet},
        {"seed", "N", "The same seed gives the same games", .seen = &options->has_seed,
         .whole64 = &options->seed},
    };
    const nf_options_desc usage = {
        .program = PROGRAM,
        .about =
            "Opens a window with the four games, the room and the viewer. `ninefold` alone does the same.",
        .notes = "The arrows, the mouse or a gamepad choose, Enter opens, F switches full screen and Esc "
                 "twice quits.",
        .shared = NF_FLAGS_APP,
        .flags = flags,
        .flag_count = NF_COUNT(flags)};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, options, &status)) return status;
    if (sheet) {
        options->headless = options->has_seed = true;
        options->screenshot = sheet;
    }
    nf_error err;
    nf_app *app = nf_app_open(&desc, &err);
    if (!app) {
        nf_program_fail(PROGRAM, &err);
        if (!options->headless)
            fputs("'ninefold --sheet FILE.png' and most of 'ninefold --help' need no window.\n", stderr);
        return NF_EXIT_FAILED;
    }
    // With no window and no --frames, nobody could quit it.
    if (!launch(app, sheet || (options->headless && !options->frames), &err)) nf_app_fail(app, &err);
    if (!nf_app_close(app, &err)) return nf_program_fail(PROGRAM, &err);
    if (sheet) puts(sheet);
    return NF_EXIT_DONE;
}
