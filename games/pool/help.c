// The pages of "How to play".
#include "game.h"

static void draw_rack(const nf_game *game, nf_rect area, pool_variant kind) {
    const float scale = area.width * 2.5f;
    pool_rack rack = pool_rack_new(kind, false, 0, 1);
    pool_vec middle = rack.places[kind == POOL_NINE_BALL ? 9 : 8];
    nf_canvas_panel(game->canvas, &(nf_panel){.rect = area,
                                              .color = nf_color_hex(0x17804c),
                                              .end_color = nf_color_hex(0x0d5432),
                                              .radius = 12});
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++) {
        pool_vec off = vec_scale(vec_sub(rack.places[ball], middle), scale);
        if (pool_set_has(rack.on_table, ball))
            pool_hud_ball(
                game, ball,
                (nf_vec2){area.x + area.width / 2 - (float)off.y, area.y + area.height / 2 - (float)off.x},
                (float)POOL_BALL_DIAMETER * scale, 1);
    }
}

static void draw_triangle(const nf_game *game, nf_rect area) { draw_rack(game, area, POOL_EIGHT_BALL); }
static void draw_diamond(const nf_game *game, nf_rect area) { draw_rack(game, area, POOL_NINE_BALL); }

static void draw_spins(const nf_game *game, nf_rect area) {
    static const struct {
        const char *name;
        nf_vec2 way;
    } spins[] = {{"Follow", {0, -1}}, {"Draw", {0, 1}}, {"Left", {-1, 0}}, {"Right", {1, 0}}};
    const float radius = nf_min(area.width, area.height) * 0.46f;
    nf_vec2 centre = nf_rect_center(area);
    nf_text_style style = {.size = 17,
                           .color = nf_color_hex(0x302820),
                           .bold = true,
                           .align = NF_ALIGN_CENTER,
                           .vertical_align = NF_ALIGN_CENTER};
    pool_hud_cue_ball(game->canvas, centre, radius);
    for (size_t i = 0; i < NF_COUNT(spins); i++) {
        nf_canvas_circle(game->canvas, nf_vec2_add(centre, nf_vec2_scale(spins[i].way, radius * 0.33f)),
                         radius / 11, nf_color_hex(0x2c6cc0));
        nf_canvas_text(game->canvas, nf_vec2_add(centre, nf_vec2_scale(spins[i].way, radius * 0.74f)), &style,
                       spins[i].name);
    }
}

const nf_help_page pool_help[POOL_HELP_PAGES] = {
    {"Playing a shot",
     "Aim\tDrag sideways with the left button, or click the place to aim at. The wheel turns the cue by a "
     "hair.\n"
     "Shoot\tHold the right button, pull the mouse back and let go; or pull down the power bar. Push it home "
     "again to cancel.\n"
     "Keys\tLeft and Right aim, finely with Shift. Up and Down set the power, and Space shoots.\n"
     "Gamepad\tThe left stick aims, finely with LT. Up and Down set the power, and A shoots.\n"
     "Skip\tWhile the balls roll, click, or press Space or the pad's A."},
    {"Spin",
     "Drag the dot on the white ball to choose where the tip strikes.\n\n"
     "Follow\tThe cue ball runs on.\n"
     "Draw\tIt comes back.\n"
     "Side\tIt bends off the cushions.\n\n"
     "Raise the cue as well, on the dial beside it, and the ball curves. The aim line shows all of this.",
     draw_spins},
    {"8-ball",
     "Pocket your group, solids or stripes, and then the 8. The first called ball to drop after the break "
     "settles the groups.\n\n"
     "Your aim calls the ball and the pocket. For a bank or a combination, click another pocket, or a ball "
     "at the top. A safety gives up the turn.\n\n"
     "You lose if the 8 drops early, on a foul or in the wrong pocket.",
     draw_triangle},
    {"9-ball",
     "Hit the lowest ball first. Any ball that drops keeps your turn, and the 9 wins, even on the break. "
     "Nothing is called.\n\n"
     "The shot after the break may be a push-out, which need hit nothing. Your opponent then chooses who "
     "plays.\n\n"
     "Three fouls in a row lose.",
     draw_diamond},
    {"Fouls", "After a foul your opponent puts the cue ball anywhere; in 8-ball, after a foul on the break, "
              "behind the head string.\n\n"
              "Scratch\tThe cue ball drops.\n"
              "Wrong ball\tIt hits nothing, or first hits a ball that is not yours to hit. The ghost ball is "
              "crossed out for those.\n"
              "No rail\tAfter the hit, no ball drops or reaches a cushion.\n"
              "Weak break\tNo ball drops, and fewer than four reach a cushion. In 8-ball this is no foul, "
              "but the opponent may ask for a new break."},
    {"Practice", "There are no turns and no fouls.\n\n"
                 "Arrange\tDrag any ball anywhere. Drop one in a pocket to put it away, and drag it from the "
                 "top to bring it back.\n"
                 "Undo\tTakes back up to 32 shots. The last comes back with its aim, power and spin.\n"
                 "Replay\tShows the last shot slowly, here and in a match."},
};
