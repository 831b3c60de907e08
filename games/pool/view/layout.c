// Where the HUD's parts lie, and which buttons there are now.
#include "../game.h"

enum {
    MARGIN = 16,
    PLATE_WIDTH = 410,
    PLATE_HEIGHT = 54,
    BUTTON_WIDTH = 104,
    BUTTON_HEIGHT = 44,
    ANSWER_WIDTH = 230,
    GAP = 8
};

static pool_button *add_button(pool_layout *layout, const char *label, pool_action action, pool_verb verb) {
    float x = layout->screen.x + MARGIN +
              (float)(layout->button_count - layout->answer_count) * (BUTTON_WIDTH + GAP);
    nf_rect rect = {x, layout->screen.y + layout->screen.height - MARGIN - BUTTON_HEIGHT, BUTTON_WIDTH,
                    BUTTON_HEIGHT};
    layout->buttons[layout->button_count] = (pool_button){rect, label, action, {verb}};
    return &layout->buttons[layout->button_count++];
}

static void add_answers(pool_layout *layout, const pool_rack *rack, uint32_t selected) {
    const char *labels[] = {
        rack->question == POOL_ASK_EIGHT_ON_BREAK ? "Spot the 8 and play on" : "Play from here",
        "Rack again and break",
        rack->question == POOL_ASK_PUSH_OUT ? "Hand the shot back" : "Make them break again"};
    for (uint32_t answer = 0; answer < NF_COUNT(labels); answer++)
        if (pool_may_answer(rack, (pool_answer)answer))
            add_button(layout, labels[answer], POOL_ACTION_SHOOT, POOL_ANSWER)->order.choice = answer;
    layout->answer_count = layout->button_count;
    float width = (float)layout->answer_count * (ANSWER_WIDTH + MARGIN) + MARGIN;
    layout->question =
        (nf_rect){(POOL_SCREEN.x - width) / 2, layout->screen.y + layout->screen.height - 210, width, 120};
    for (uint32_t i = 0; i < layout->answer_count; i++) {
        layout->buttons[i].rect = (nf_rect){layout->question.x + MARGIN + (float)i * (ANSWER_WIDTH + MARGIN),
                                            layout->question.y + 56, ANSWER_WIDTH, 48};
        layout->buttons[i].lit = i == selected % layout->answer_count;
    }
}

static void add_buttons(pool_layout *layout, const nf_game *game) {
    static const char *const views[] = {"Cue view", "Overhead", "Free view"};
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    bool practice = match->rack.game == POOL_PRACTICE;
    add_button(layout, views[self->view.camera.kind], POOL_ACTION_VIEW, POOL_WAIT);
    if (pool_match_allows(match, POOL_SKIP)) add_button(layout, "Skip", POOL_ACTION_SHOOT, POOL_SKIP);
    if (pool_match_allows(match, POOL_REVIEW)) add_button(layout, "Replay", POOL_ACTION_REVIEW, POOL_REVIEW);
    if (!pool_person_plays(game)) return;
    if (pool_match_allows(match, POOL_PICK_UP))
        add_button(layout, practice ? "Arrange" : "Move ball", POOL_ACTION_PLACE, POOL_PICK_UP);
    if (pool_match_allows(match, POOL_PUT_DOWN))
        add_button(layout, "Done", POOL_ACTION_PLACE, POOL_PUT_DOWN)->lit = true;
    if (pool_match_allows(match, POOL_DECLARE))
        add_button(layout, match->rack.may_push_out ? "Push out" : "Safety", POOL_ACTION_DECLARE,
                   POOL_DECLARE)
            ->lit = match->declared;
    if (pool_match_allows(match, POOL_RACK_AGAIN))
        add_button(layout, "Rack again", POOL_ACTION_DECLARE, POOL_RACK_AGAIN);
    if (pool_match_allows(match, POOL_UNDO)) add_button(layout, "Undo", POOL_ACTION_UNDO, POOL_UNDO);
}

static void line_up(pool_layout *layout, pool_ball_set balls, float middle) {
    const float step = POOL_ICON_SIZE + 2;
    float x = middle - step * (float)(__builtin_popcount(balls) - 1) / 2;
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++) {
        if (!pool_set_has(balls, ball)) continue;
        layout->icons[ball] = (nf_vec2){x, layout->plates[0].y + PLATE_HEIGHT / 2.0f};
        x += step;
    }
}

// In 8-ball each player's group is on their plate, with the 8 between. Otherwise the balls share the middle.
static void place_balls(pool_layout *layout, const pool_rack *rack) {
    const float middle = POOL_SCREEN.x / 2, name_width = 170;
    bool grouped = rack->groups[0] != 0;
    pool_ball_set racked = rack->game == POOL_NINE_BALL ? (1U << 10) - 2 : POOL_OBJECT_BALLS;
    pool_ball_set shared = grouped ? 1U << 8 : racked;
    float between = (float)__builtin_popcount(shared) * (POOL_ICON_SIZE + 2) / 2 + 2 * GAP + 4,
          width = grouped ? PLATE_WIDTH + 20 : name_width + 10;
    for (uint32_t player = 0; player < 2; player++)
        layout->plates[player] = (nf_rect){player ? middle + between : middle - between - width,
                                           layout->screen.y + 10, width, PLATE_HEIGHT};
    line_up(layout, shared, middle);
    float inset = between + (width - name_width) / 2;
    line_up(layout, rack->groups[0], middle - inset);
    line_up(layout, rack->groups[1], middle + inset);
}

pool_layout pool_layout_of(const nf_game *game) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    nf_vec2 size = {nf_max(POOL_SCREEN.x, POOL_SCREEN.y * game->aspect),
                    nf_max(POOL_SCREEN.y, POOL_SCREEN.x / game->aspect)};
    pool_layout layout = {{(POOL_SCREEN.x - size.x) / 2, (POOL_SCREEN.y - size.y) / 2, size.x, size.y}};
    nf_vec2 corner = {layout.screen.x + size.x - MARGIN, layout.screen.y + size.y - MARGIN};
    layout.tip = (nf_rect){corner.x - 100, corner.y - 112, 96, 96};
    layout.elevation = (nf_rect){corner.x - 196, corner.y - 84, 76, 68};
    layout.power = (nf_rect){corner.x - 76, corner.y - 480, 48, 320};
    layout.has_gauges = match->phase == POOL_AIMING || match->phase == POOL_STRIKING;
    place_balls(&layout, &match->rack);
    if (game->is_bot[0]) return layout;
    if (match->phase == POOL_ASKING && pool_person_plays(game))
        add_answers(&layout, &match->rack, self->view.controls.answer);
    add_buttons(&layout, game);
    return layout;
}
