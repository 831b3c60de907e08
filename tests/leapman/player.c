#include "player.h"

void player_start(seat *s, const char *folder, const char *mode) {
    seat_open(s, &leapman_game, folder);
    seat_choose(s, mode, "Enter Enter");
    assert_int_equal(nf_shell_screen(s->shell), NF_SCREEN_PLAY);
}

leap_session *player_session(const seat *s) { return nf_shell_game(s->shell)->data; }

void player_step(seat *s) {
    leap_session *session = player_session(s);
    int32_t way = leap_bot_way(&session->bots[0], &session->world, 0);
    if (way)
        seat_hold(s, way < 0 ? NF_KEY_LEFT : NF_KEY_RIGHT, 1);
    else
        seat_wait(s, 1);
}

void player_descend_to(seat *s, int32_t floor) {
    const leap_world *world = &player_session(s)->world;
    while (leap_best_floor(world) < floor) {
        assert_false(leap_is_decided(world));
        player_step(s);
    }
}

void player_give_up(seat *s) {
    while (nf_shell_screen(s->shell) == NF_SCREEN_PLAY) seat_wait(s, 1);
    assert_int_equal(nf_shell_screen(s->shell), NF_SCREEN_OVER);
    seat_wait(s, 2 * NF_TICKS_PER_SECOND);
}
