// A player who mashes everything.
#include "shell/shell.h"

enum { SOAK_PADS = 2, SOAK_WIDTH = 320, SOAK_HEIGHT = 200 };

typedef struct {
    const nf_game_desc *game;
    nf_random random;
    nf_controls controls;
    nf_input input;
    uint64_t played_ticks;
} masher;

static void toggle(masher *player, nf_binding binding) {
    nf_input *input = &player->input;
    nf_event event = {.pad = nf_random_below(&player->random, SOAK_PADS), .position = input->mouse};
    const nf_pad *pad = &input->pads[event.pad];
    bool tap = nf_random_below(&player->random, 2);
    if (binding.kind == NF_BINDING_KEY) {
        event.key = (nf_key)binding.code;
        event.down = !input->keys[binding.code].down;
    } else if (binding.kind == NF_BINDING_MOUSE) {
        event.kind = NF_EVENT_MOUSE_BUTTON;
        event.mouse_button = (nf_mouse_button)binding.code;
        event.down = !input->mouse_buttons[binding.code].down;
    } else if (binding.kind == NF_BINDING_WHEEL) {
        event = (nf_event){.kind = NF_EVENT_WHEEL, .motion = {0, binding.negative ? -1 : 1}};
    } else if (!binding.kind || !pad->connected) {
        return;
    } else if (binding.kind == NF_BINDING_PAD_BUTTON) {
        event.kind = NF_EVENT_PAD_BUTTON;
        event.pad_button = (nf_pad_button)binding.code;
        event.down = !pad->buttons[binding.code].down;
    } else {
        event.kind = NF_EVENT_PAD_AXIS;
        event.axis = (nf_pad_axis)binding.code;
        event.value = tap ? 0 : nf_random_between(&player->random, 0, binding.negative ? -1 : 1);
    }
    nf_input_apply(input, &event);
    if (!event.down || !tap) return;
    event.down = false;
    nf_input_apply(input, &event);
}

static void tap_key(masher *player, const nf_key *keys, uint32_t count) {
    nf_event event = {
        .kind = NF_EVENT_KEY, .key = keys[nf_random_below(&player->random, count)], .down = true};
    nf_input_apply(&player->input, &event);
    event.down = false;
    nf_input_apply(&player->input, &event);
}

static bool one_in(masher *player, uint32_t ticks) { return nf_random_below(&player->random, ticks) == 0; }

// In every other stretch of play the player stays in the round, or a long one would never be finished.
static bool is_patient(const masher *player, nf_screen screen) {
    enum { STRETCH_TICKS = 3 * 60 * NF_TICKS_PER_SECOND };
    bool in_round = screen == NF_SCREEN_PLAY || screen == NF_SCREEN_PAUSE || screen == NF_SCREEN_RESTART;
    return in_round && player->played_ticks / STRETCH_TICKS % 2;
}

static void mash(masher *player, nf_size size, nf_screen screen) {
    // Mostly down and seldom back, or the last rows of a long menu would never be reached.
    static const nf_key menu_keys[] = {NF_KEY_UP,    NF_KEY_DOWN, NF_KEY_DOWN,  NF_KEY_DOWN,  NF_KEY_DOWN,
                                       NF_KEY_DOWN,  NF_KEY_DOWN, NF_KEY_LEFT,  NF_KEY_RIGHT, NF_KEY_ENTER,
                                       NF_KEY_ENTER, NF_KEY_TAB,  NF_KEY_DELETE};
    static const nf_key shell_keys[] = {NF_KEY_ESCAPE, NF_KEY_ESCAPE, NF_KEY_F1,
                                        NF_KEY_F2,     NF_KEY_F5,     NF_KEY_F9};
    nf_random *random = &player->random;
    nf_input_settle(&player->input);
    bool playing = screen == NF_SCREEN_PLAY;
    player->played_ticks += playing;
    if (!is_patient(player, screen)) {
        if (!playing && one_in(player, 2)) tap_key(player, menu_keys, NF_COUNT(menu_keys));
        if (one_in(player, playing ? 100 : 50)) tap_key(player, shell_keys, NF_COUNT(shell_keys));
    } else if (!playing) {
        tap_key(player, &(nf_key){NF_KEY_ESCAPE}, 1);
    }
    if (one_in(player, playing ? 2 : 20) && player->game->action_count) {
        uint32_t seat = nf_random_below(random, NF_MAX_PLAYERS);
        uint32_t action = nf_random_below(random, (uint32_t)player->game->action_count);
        toggle(player, player->controls.bindings[seat][action][nf_random_below(random, NF_MAX_BINDINGS)]);
    }
    if (one_in(player, 100))
        toggle(player, (nf_binding){NF_BINDING_KEY, nf_random_below(random, NF_KEY_COUNT)});
    if (one_in(player, 200))
        toggle(player, (nf_binding){NF_BINDING_PAD_BUTTON, nf_random_below(random, NF_PAD_BUTTON_COUNT)});
    if (one_in(player, 30))
        toggle(player, (nf_binding){NF_BINDING_MOUSE, nf_random_below(random, NF_MOUSE_RIGHT + 1)});
    if (one_in(player, 60)) toggle(player, (nf_binding){NF_BINDING_WHEEL, 0, one_in(player, 2)});
    if (one_in(player, 10)) {
        nf_event move = {NF_EVENT_MOUSE_MOVE};
        move.position.x = nf_random_between(random, -1, (float)size.width + 1);
        move.position.y = nf_random_between(random, -1, (float)size.height + 1);
        move.motion = nf_vec2_sub(move.position, player->input.mouse);
        nf_input_apply(&player->input, &move);
    }
    if (one_in(player, 2000)) {
        uint32_t pad = nf_random_below(random, SOAK_PADS);
        nf_input_apply(
            &player->input,
            &(nf_event){.kind = player->input.pads[pad].connected ? NF_EVENT_PAD_REMOVED : NF_EVENT_PAD_ADDED,
                        .pad = pad,
                        .is_gamepad = true});
    }
    if (one_in(player, 2000))
        nf_input_apply(&player->input,
                       &(nf_event){player->input.unfocused ? NF_EVENT_FOCUS_GAINED : NF_EVENT_FOCUS_LOST});
}

static bool draw_frame(masher *player, nf_shell *shell, nf_frame *frame, nf_error *err) {
    if (one_in(player, 20)) {
        bool least = one_in(player, 4);
        frame->size.width = least ? 1 : 1 + nf_random_below(&player->random, SOAK_WIDTH);
        frame->size.height = least ? 1 : 1 + nf_random_below(&player->random, SOAK_HEIGHT);
        if (!nf_device_resize(frame->device, frame->size, err)) return false;
    }
    frame->alpha = nf_random_between(&player->random, 0, 1);
    nf_shell_draw(shell, frame, (nf_texture){0});
    return nf_device_present(frame->device, err);
}

// Until the game quits or the time is up.
static bool run_once(masher *player, const nf_soak_desc *desc, nf_frame *frame, uint32_t *screens,
                     nf_error *err) {
    nfi_launch_plan plan = nfi_shell_plan(
        player->game, &(nf_options){.has_seed = true, .seed = nf_random_bits(&player->random)});
    plan.has_seed = false; // It only seeds the rounds' own seeds.
    nf_shell *shell = nfi_shell_launch(
        &(nf_shell_desc){.game = player->game, .menus = true, .data_folder = desc->data_folder}, &plan, frame,
        err);
    bool going = shell != NULL;
    while (going && frame->ticks < desc->ticks && nf_shell_screen(shell) != NF_SCREEN_CLOSED) {
        mash(player, frame->size, nf_shell_screen(shell));
        frame->seconds = (double)++frame->ticks * frame->delta;
        nf_shell_tick(shell, frame);
        *screens |= 1u << nf_shell_screen(shell);
        if (frame->device && frame->ticks % desc->draw_every == 0)
            going = draw_frame(player, shell, frame, err);
    }
    return nf_shell_close(shell, NULL, going ? err : NULL) && going;
}

bool nf_game_soak(const nf_game_desc *game, const nf_soak_desc *desc, uint32_t *screens, nf_error *err) {
    if (!desc->data_folder || !desc->data_folder[0])
        return nf_fail(err, NF_ERR_ARGUMENT, "a soak needs a data folder");
    masher player = {game, nf_random_seeded(desc->seed)};
    if (!nfi_shell_check(game, err) ||
        !nf_controls_init(&player.controls, game->actions, game->action_count, err))
        return false;
    nf_input_apply(&player.input, &(nf_event){.kind = NF_EVENT_PAD_ADDED, .is_gamepad = true});
    nf_options options = {.headless = true, .no_draw = !desc->draw_every};
    nf_frame frame = {.options = &options,
                      .log = desc->log,
                      .input = &player.input,
                      .size = {SOAK_WIDTH, SOAK_HEIGHT},
                      .delta = 1.0f / NF_TICKS_PER_SECOND};
    if (desc->draw_every)
        frame.device = nf_device_open(
            &(nf_device_desc){.size = frame.size, .backend = NF_BACKEND_SOFTWARE, .log = desc->log}, err);
    bool going = frame.device || !desc->draw_every;
    uint32_t reached = 0;
    while (going && frame.ticks < desc->ticks) going = run_once(&player, desc, &frame, &reached, err);
    nf_device_close(frame.device);
    if (screens) *screens = reached;
    return going;
}
