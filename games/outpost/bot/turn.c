// The bot's hand on the mouse.
#include "bot/bot.h"

#define FASTEST_TURN 0.13f // Radians a tick.

float op_bot_turn(const op_bot *bot, nf_vec3 direction, float share, nf_player_input *input) {
    const op_player *player = &bot->world->player;
    nf_vec2 error = {nf_wrap_angle(op_yaw_of(direction) - player->yaw),
                     player->pitch - op_pitch_of(direction)};
    input->look = (nf_vec2){nf_clamp(error.x * share, -FASTEST_TURN, FASTEST_TURN),
                            nf_clamp(error.y * share, -FASTEST_TURN, FASTEST_TURN)};
    return nf_vec2_length(nf_vec2_sub(error, input->look));
}
