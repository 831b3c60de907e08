#include "table.h"

void table_open(seat *s, const char *folder, const char *mode) {
    seat_open(s, &pool_game, folder);
    seat_choose(s, mode, "Enter");
    seat_choose(s, "Start", "Enter");
    table_await_turn(s);
}

pool_session *table_session(const seat *s) { return nf_shell_game(s->shell)->data; }

pool_match *table_match(const seat *s) { return &table_session(s)->match; }

void table_await_turn(seat *s) {
    for (uint32_t ticks = 0; table_match(s)->phase > POOL_ASKING && table_match(s)->phase != POOL_OVER;
         ticks++) {
        assert_in_range(ticks, 0, 60 * NF_TICKS_PER_SECOND);
        seat_wait(s, 1);
    }
    seat_wait(s, NF_TICKS_PER_SECOND / 2);
}

void table_lay_out(seat *s, pool_vec cue_ball, pool_vec one) {
    pool_match *match = table_match(s);
    match->rack.on_table = 1U << POOL_CUE_BALL | 1U << 1;
    match->rack.places[POOL_CUE_BALL] = cue_ball;
    match->rack.places[1] = one;
    match->rack.breaking = false;
    match->grip.heading = (float)vec_angle(vec_sub(one, cue_ball));
    seat_wait(s, 2);
}

void table_draw_settled(seat *s) {
    s->frame.delta = 10;
    seat_draw(s);
    s->frame.delta = 1.0f / NF_TICKS_PER_SECOND;
}

nf_device *table_device(nf_backend backend, nf_size size) {
    nf_error err;
    nf_device *device = nf_device_open(&(nf_device_desc){.size = size, .backend = backend}, &err);
    if (!device && backend != NF_BACKEND_SOFTWARE) skip();
    assert_ok(device, &err);
    return device;
}
