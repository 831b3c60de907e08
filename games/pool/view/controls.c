// Turns the mouse, the keys and the gamepad into orders.
#include "../game.h"

#define CLICK_TRAVEL 4.0f  // A press that moves no farther is a click.
#define FULL_PULL 240.0f   // How far the mouse is pulled back for full power.
#define LEAST_PULL 0.03f   // Below this power, letting go cancels the shot.
#define HAIR_DEGREES 0.01f // The finest step of the aim.

// A press this soon after a turn begins was meant to skip the shot before it.
enum { GUARD_TICKS = 20 };

const nf_action pool_actions[POOL_ACTIONS] = {
    [POOL_ACTION_LEFT] = {"left", "Aim left", {"Left|Left Stick Left"}},
    [POOL_ACTION_RIGHT] = {"right", "Aim right", {"Right|Left Stick Right"}},
    [POOL_ACTION_UP] = {"up", "More power", {"Up|Pad Up|Left Stick Up"}},
    [POOL_ACTION_DOWN] = {"down", "Less power", {"Down|Pad Down|Left Stick Down"}},
    [POOL_ACTION_FINE] = {"fine", "Fine control", {"Left Shift|Right Shift|Pad LT"}},
    [POOL_ACTION_SHOOT] = {"shoot", "Shoot, confirm or skip", {"Space|Enter|Pad A"}},
    [POOL_ACTION_POINT] = {"point", "Point and drag", {"Mouse Left"}},
    [POOL_ACTION_PULL] = {"pull", "Pull the cue back", {"Mouse Right"}},
    [POOL_ACTION_TIP_LEFT] = {"tip_left", "Left spin", {"A|Right Stick Left"}},
    [POOL_ACTION_TIP_RIGHT] = {"tip_right", "Right spin", {"D|Right Stick Right"}},
    [POOL_ACTION_TIP_UP] = {"tip_up", "Follow", {"W|Right Stick Up"}},
    [POOL_ACTION_TIP_DOWN] = {"tip_down", "Draw", {"S|Right Stick Down"}},
    [POOL_ACTION_CENTRE] = {"centre", "No spin, level cue", {"X|Pad R3"}},
    [POOL_ACTION_RAISE] = {"raise", "Raise the cue", {"E|Pad Right"}},
    [POOL_ACTION_LOWER] = {"lower", "Lower the cue", {"Q|Pad Left"}},
    [POOL_ACTION_PLACE] = {"place", "Ball in hand", {"M|Pad B"}},
    [POOL_ACTION_CALL_POCKET] = {"call_pocket", "Call the next pocket", {"C|Pad X"}},
    [POOL_ACTION_CALL_BALL] = {"call_ball", "Call or take the next ball", {"B|Pad LB"}},
    [POOL_ACTION_DECLARE] = {"declare", "Safety, push-out or new rack", {"N|Pad Y"}},
    [POOL_ACTION_VIEW] = {"view", "Next view", {"V|Tab|Pad RB"}},
    [POOL_ACTION_LOOK] = {"look", "Hold to look round", {"Mouse Middle|Left Ctrl|Pad RT"}},
    [POOL_ACTION_AIM_LINE] = {"aim_line", "Aim line", {"G"}},
    [POOL_ACTION_REVIEW] = {"review", "Replay the last shot", {"R|Pad Back"}},
    [POOL_ACTION_UNDO] = {"undo", "Undo, in practice", {"U|Backspace|Pad L3"}},
};

// One tick's input, with all that it is read against.
typedef struct {
    const nf_game *game;
    const pool_match *match;
    const nf_player_input *input;
    pool_controls *state;
    pool_camera *camera;
    pool_layout layout;
    nf_vec2 motion, stick; // The pointer's in the screen's units; the stick's with y up.
    float fineness;        // 1, or less while fine control is held.
    bool clicked;          // The pointer was pressed and let go in one place.
} reading;

static bool pressed(const reading *r, pool_action action) { return nf_action_pressed(r->input, action); }
static bool held(const reading *r, pool_action action) { return nf_action_held(r->input, action); }

static float sensitivity(const reading *r) {
    return (float)r->game->settings[POOL_SETTING_SENSITIVITY] / 100;
}

// ---- The camera ----

static void next_view(pool_camera *camera) {
    camera->kind = (pool_view_kind)((camera->kind + 1) % POOL_VIEWS);
}

static void look_round(reading *r, nf_vec2 by, float zoom) {
    const float lowest = 0.1f, highest = 1.45f, nearest = 1, farthest = 3.1f;
    pool_orbit *free = &r->camera->free;
    if (by.x == 0 && by.y == 0 && zoom == 0) return;
    if (r->camera->kind != POOL_FREE_VIEW) free->heading = r->camera->now.heading;
    r->camera->kind = POOL_FREE_VIEW;
    free->heading = nf_wrap_angle(free->heading - by.x);
    free->pitch = nf_clamp(free->pitch + by.y, lowest, highest);
    free->distance = nf_clamp(free->distance * (1 - 0.08f * zoom), nearest, farthest);
}

static void steer_camera(reading *r) {
    const float per_unit = 0.005f, per_tick = 0.03f;
    bool looking = held(r, POOL_ACTION_LOOK);
    if (looking || r->state->drag == POOL_DRAG_CAMERA)
        look_round(
            r,
            nf_vec2_add(nf_vec2_scale(r->motion, per_unit), nf_vec2_scale(r->stick, looking ? per_tick : 0)),
            looking ? nf_action_axis(r->input, POOL_ACTION_TIP_DOWN, POOL_ACTION_TIP_UP) / 4 : 0);
    if (r->camera->kind == POOL_FREE_VIEW) look_round(r, (nf_vec2){0}, r->input->wheel);
}

// ---- Aiming ----

static void point_cue(const reading *r, pool_grip *grip) {
    pool_vec place, ball = r->match->rack.places[POOL_CUE_BALL];
    if (pool_camera_pick(r->game, r->input->pointer, &place) &&
        vec_distance(place, ball) > POOL_BALL_RADIUS &&
        (pool_camera_is_overhead(r->game) ||
         (fabs(place.x) < POOL_HALF_LENGTH + 0.2 && fabs(place.y) < POOL_HALF_WIDTH + 0.2)))
        grip->heading = (float)vec_angle(vec_sub(place, ball));
}

// A slow hand turns the cue by a hair for each unit, and a quick one swings it round the table.
static void drag_aim(const reading *r, pool_grip *grip) {
    if (pool_camera_is_overhead(r->game) && r->fineness == 1) {
        if (r->state->travel > CLICK_TRAVEL) point_cue(r, grip);
        return;
    }
    if (r->state->travel <= CLICK_TRAVEL) return;
    float degrees_a_unit =
        r->fineness < 1 ? HAIR_DEGREES : nf_min(HAIR_DEGREES * (1 + 1.1f * fabsf(r->motion.x)), 0.3f);
    grip->heading -= nf_radians(r->motion.x * degrees_a_unit * sensitivity(r));
    if (fabsf(r->motion.y) > 2 * fabsf(r->motion.x))
        r->camera->cue_pitch = nf_clamp(r->camera->cue_pitch + 0.003f * r->motion.y, 0.14f, 0.8f);
}

static void drag_gauges(const reading *r, pool_grip *grip) {
    nf_vec2 pointer = r->input->pointer, from_tip = nf_vec2_sub(nf_rect_center(r->layout.tip), pointer);
    nf_rect dial = r->layout.elevation;
    float pulled = pointer.y - r->state->pressed_at.y,
          room = r->layout.screen.y + r->layout.screen.height - r->state->pressed_at.y;
    switch (r->state->drag) {
    case POOL_DRAG_AIM: drag_aim(r, grip); break;
    case POOL_DRAG_CUE: grip->power = pulled / nf_clamp(room - CLICK_TRAVEL, FULL_PULL / 4, FULL_PULL); break;
    case POOL_DRAG_POWER:
        if (r->state->travel > CLICK_TRAVEL)
            grip->power = (pointer.y - r->layout.power.y) / r->layout.power.height;
        break;
    case POOL_DRAG_TIP:
        from_tip = nf_vec2_scale(from_tip, 2 * POOL_TIP_DIAL / r->layout.tip.width);
        grip->left = from_tip.x, grip->up = from_tip.y;
        break;
    case POOL_DRAG_ELEVATION:
        grip->elevation =
            nf_atan2f(dial.y + dial.height - pointer.y, nf_max(dial.x + dial.width - pointer.x, 1));
        break;
    default: break;
    }
}

// A tap moves the aim by a hair. Held, it speeds up.
static void push_keys(const reading *r, pool_grip *grip) {
    const nf_player_input *input = r->input;
    r->state->turning_ticks = r->stick.x == 0 ? 0 : r->state->turning_ticks + 1;
    float ramp = nf_min((float)r->state->turning_ticks / 45, 1), push = r->stick.x * fabsf(r->stick.x);
    float degrees = r->fineness < 1 ? HAIR_DEGREES * (0.3f + 2 * ramp) : 0.025f + 1.3f * ramp * ramp;
    grip->heading -= nf_radians(push * degrees * sensitivity(r));
    if (r->camera->kind != POOL_FREE_VIEW)
        grip->heading += nf_radians(input->wheel * HAIR_DEGREES * (r->fineness < 1 ? 1 : 5));
    if (fabsf(r->stick.y) > 2 * fabsf(r->stick.x)) grip->power += 0.008f * r->stick.y * r->fineness;
    grip->left += 0.015f * r->fineness * nf_action_axis(input, POOL_ACTION_TIP_RIGHT, POOL_ACTION_TIP_LEFT);
    grip->up += 0.015f * r->fineness * nf_action_axis(input, POOL_ACTION_TIP_DOWN, POOL_ACTION_TIP_UP);
    grip->elevation += 0.012f * r->fineness * nf_action_axis(input, POOL_ACTION_LOWER, POOL_ACTION_RAISE);
    if (pressed(r, POOL_ACTION_CENTRE)) grip->left = grip->up = grip->elevation = 0;
}

static bool is_under_pointer(const reading *r, pool_vec place, double radius) {
    pool_vec pointed;
    return pool_camera_pick(r->game, r->input->pointer, &pointed) && vec_distance(pointed, place) < radius;
}

// Zero if there is none.
static uint32_t icon_under_pointer(const reading *r) {
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++)
        if (r->layout.icons[ball].x != 0 &&
            nf_vec2_length(nf_vec2_sub(r->layout.icons[ball], r->input->pointer)) < POOL_ICON_SIZE / 2.0f)
            return ball;
    return 0;
}

// Choosing again what is chosen goes back to calling from the aim. So does stepping past the last.
static pool_order change_call(const reading *r) {
    static const uint32_t next_pocket[] = {3, 4, 1, 5, POOL_ANY_POCKET, 2, 0}; // Round the table.
    pool_order call = {.verb = POOL_CALL, .ball = r->match->chosen_ball, .choice = r->match->chosen_pocket};
    if (!pool_match_allows(r->match, POOL_CALL)) return (pool_order){POOL_WAIT};
    uint32_t icon = r->clicked ? icon_under_pointer(r) : 0;
    pool_ball_set later = pool_legal_balls(&r->match->rack) & ~((2U << call.ball) - 1);
    if (icon) return call.ball = icon == call.ball ? 0 : icon, call;
    if (pressed(r, POOL_ACTION_CALL_BALL))
        return call.ball = later ? (uint32_t)__builtin_ctz(later) : 0, call;
    if (pressed(r, POOL_ACTION_CALL_POCKET)) return call.choice = next_pocket[call.choice], call;
    for (uint32_t pocket = 0; r->clicked && pocket < POOL_POCKETS; pocket++)
        if (is_under_pointer(r, POOL_POCKET_LIST[pocket].centre, 1.3 * POOL_POCKET_RADIUS))
            return call.choice = pocket == call.choice ? POOL_ANY_POCKET : pocket, call;
    return (pool_order){POOL_WAIT};
}

static pool_order aim(const reading *r, bool let_go) {
    pool_drag drag = r->state->drag;
    pool_order call = change_call(r), order = {POOL_AIM, r->match->grip};
    if (call.verb) return call;
    drag_gauges(r, &order.grip);
    if (!held(r, POOL_ACTION_LOOK)) push_keys(r, &order.grip);
    if (r->clicked && (drag == POOL_DRAG_AIM || drag == POOL_DRAG_CAMERA)) point_cue(r, &order.grip);
    if (r->clicked && drag == POOL_DRAG_POWER)
        order.grip.power = (r->input->pointer.y - r->layout.power.y) / r->layout.power.height;
    if (let_go && (drag == POOL_DRAG_CUE || (drag == POOL_DRAG_POWER && !r->clicked))) {
        if (order.grip.power >= LEAST_PULL)
            order.verb = POOL_SHOOT;
        else
            order.grip.power = r->state->power_before;
    }
    if (pressed(r, POOL_ACTION_SHOOT) && r->match->ticks >= GUARD_TICKS) order.verb = POOL_SHOOT;
    return order;
}

// ---- Ball in hand ----

static void take_ball_under_pointer(const reading *r) {
    const pool_rack *rack = &r->match->rack;
    uint32_t icon = icon_under_pointer(r);
    if (icon) r->state->carried = icon;
    for (uint32_t ball = 0; ball < POOL_BALLS; ball++)
        if (pool_set_has(rack->on_table, ball) &&
            is_under_pointer(r, rack->places[ball], 1.15 * POOL_BALL_RADIUS))
            r->state->carried = ball;
}

// In a match the cue ball follows the mouse until a click. In practice each ball is dragged.
static pool_order place(const reading *r, bool let_go) {
    const pool_rack *rack = &r->match->rack;
    bool practice = rack->game == POOL_PRACTICE, dragging = r->state->drag == POOL_DRAG_BALL;
    if (!practice) r->state->carried = POOL_CUE_BALL;
    if (practice && pressed(r, POOL_ACTION_CALL_BALL))
        r->state->carried = (r->state->carried + 1) % POOL_BALLS;
    if (practice && dragging && pressed(r, POOL_ACTION_POINT)) take_ball_under_pointer(r);
    if (pressed(r, POOL_ACTION_SHOOT) || pressed(r, POOL_ACTION_PULL) || (!practice && dragging && let_go))
        return (pool_order){POOL_PUT_DOWN};
    pool_order order = {.verb = POOL_CARRY, .ball = r->state->carried};
    bool on_table = pool_set_has(rack->on_table, order.ball), moved = r->motion.x != 0 || r->motion.y != 0;
    if (practice && pressed(r, POOL_ACTION_CALL_POCKET))
        return order.place = on_table ? POOL_POCKET_LIST[0].centre : (pool_vec){0}, order;
    bool follows = practice ? dragging && r->state->travel > CLICK_TRAVEL : dragging || moved;
    if (follows && pool_camera_pick(r->game, r->input->pointer, &order.place) &&
        (dragging || fabs(order.place.y) < POOL_HALF_WIDTH + 0.1))
        return order;
    if (!on_table || held(r, POOL_ACTION_LOOK) || (r->stick.x == 0 && r->stick.y == 0))
        return (pool_order){POOL_WAIT};
    order.place =
        vec_add_scaled(rack->places[order.ball], (pool_vec){r->stick.x, r->stick.y}, 0.011 * r->fineness);
    return order;
}

// ---- Buttons, and what a press takes hold of ----

static const pool_button *used_button(const reading *r) {
    const pool_layout *layout = &r->layout;
    for (uint32_t i = 0; i < layout->button_count; i++) {
        const pool_button *button = &layout->buttons[i];
        bool is_answer = i < layout->answer_count,
             pointed = nf_rect_contains(button->rect, r->input->pointer);
        if (is_answer && pointed && (r->motion.x != 0 || r->motion.y != 0)) r->state->answer = i;
        if ((pointed && pressed(r, POOL_ACTION_POINT)) ||
            (pressed(r, button->action) && (!is_answer || button->lit)))
            return button;
    }
    if (!layout->answer_count) r->state->answer = 0;
    if (pressed(r, POOL_ACTION_RIGHT)) r->state->answer++;
    if (pressed(r, POOL_ACTION_LEFT)) r->state->answer += layout->answer_count - 1;
    return NULL;
}

static pool_drag drag_under_pointer(const reading *r, bool may_play) {
    nf_vec2 pointer = r->input->pointer;
    pool_drag on_table = r->camera->kind == POOL_FREE_VIEW ? POOL_DRAG_CAMERA : POOL_DRAG_AIM;
    if (may_play && r->match->phase == POOL_PLACING) return POOL_DRAG_BALL;
    if (!may_play || r->match->phase != POOL_AIMING)
        return on_table == POOL_DRAG_CAMERA ? on_table : POOL_DRAG_NONE;
    if (nf_rect_contains(r->layout.power, pointer)) return POOL_DRAG_POWER;
    if (nf_rect_contains(r->layout.tip, pointer)) return POOL_DRAG_TIP;
    return nf_rect_contains(r->layout.elevation, pointer) ? POOL_DRAG_ELEVATION : on_table;
}

static void take_hold(const reading *r, pool_drag drag) {
    r->state->drag = drag;
    r->state->pressed_at = r->input->pointer;
    r->state->travel = 0;
    r->state->power_before = r->match->grip.power;
}

static pool_order interpret(reading *r) {
    pool_controls *state = r->state;
    bool may_play = pool_person_plays(r->game);
    const pool_button *button = used_button(r);
    if (button && button->order.verb == POOL_WAIT) next_view(r->camera);
    if (button) return state->drag = POOL_DRAG_NONE, button->order;
    if (pressed(r, POOL_ACTION_POINT)) take_hold(r, drag_under_pointer(r, may_play));
    if (pressed(r, POOL_ACTION_PULL) && may_play && r->match->phase == POOL_AIMING)
        take_hold(r, POOL_DRAG_CUE);
    steer_camera(r);
    pool_action grasp = state->drag == POOL_DRAG_CUE ? POOL_ACTION_PULL : POOL_ACTION_POINT;
    bool let_go = nf_action_released(r->input, grasp);
    r->clicked = let_go && state->drag && grasp == POOL_ACTION_POINT && state->travel <= CLICK_TRAVEL;
    pool_order order = {POOL_WAIT};
    if (pool_match_allows(r->match, POOL_SKIP) &&
        (state->drag == POOL_DRAG_CAMERA ? r->clicked : pressed(r, POOL_ACTION_POINT)))
        order.verb = POOL_SKIP;
    else if (may_play && r->match->phase == POOL_AIMING)
        order = aim(r, let_go);
    else if (may_play && r->match->phase == POOL_PLACING)
        order = place(r, let_go);
    if (!held(r, grasp) || order.verb == POOL_SHOOT || order.verb == POOL_PUT_DOWN)
        state->drag = POOL_DRAG_NONE;
    return order;
}

void pool_controls_read(const nf_game *game, uint32_t player, nf_player_input *input) {
    (void)player;
    pool_session *self = game->data;
    pool_controls *state = &self->view.controls;
    reading r = {game,
                 &self->match,
                 input,
                 state,
                 &self->view.camera,
                 pool_layout_of(game),
                 nf_vec2_sub(input->pointer, state->pointer),
                 {nf_action_axis(input, POOL_ACTION_LEFT, POOL_ACTION_RIGHT),
                  nf_action_axis(input, POOL_ACTION_DOWN, POOL_ACTION_UP)},
                 nf_action_held(input, POOL_ACTION_FINE) ? 0.2f : 1};
    // The pointer also jumps when a round starts or the window changes its size.
    if (input->look.x == 0 && input->look.y == 0) r.motion = (nf_vec2){0};
    state->pointer = input->pointer;
    state->travel += nf_vec2_length(r.motion);
    if (pressed(&r, POOL_ACTION_POINT) || pressed(&r, POOL_ACTION_PULL)) state->on_mouse = true;
    if (r.stick.x != 0 || r.stick.y != 0) state->on_mouse = false;
    state->line_flipped ^= pressed(&r, POOL_ACTION_AIM_LINE);
    pool_order_write(interpret(&r), input);
}
