// Gathers a tick's inputs from people, bots or a replay.
#include "round/round.h"

#include "core/assert.h"

static nf_vec2 to_virtual(const nf_game_desc *desc, nf_size picture, nf_vec2 pixel) {
    NFI_ASSERT(picture.width && picture.height); // Or the pointer is NaN, which no replay may hold.
    nf_vec2 size =
        desc->size.x > 0 && desc->size.y > 0 ? desc->size : (nf_vec2){NFI_USUAL_WIDTH, NFI_USUAL_HEIGHT};
    nf_vec2 target = {(float)picture.width, (float)picture.height};
    float scale = nf_min(target.x / size.x, target.y / size.y);
    return nf_vec2_add(nf_vec2_scale(nf_vec2_sub(pixel, nf_vec2_scale(target, 0.5f)), 1 / scale),
                       nf_vec2_scale(size, 0.5f));
}

static nf_player_input read_person(nfi_round *round, const nf_controls *controls, const nf_input *raw,
                                   uint32_t player) {
    const nf_game *game = round->game;
    nf_controls_read(controls, raw, player, game->is_bot[1] ? 1 : game->players, &round->people[player]);
    nf_player_input input = round->people[player];
    uint32_t muted = round->muted[player];
    round->muted[player] &= input.held;
    for (uint32_t action = 0; action < NF_MAX_ACTIONS; action++)
        if (round->muted[player] >> action & 1) nf_action_push(&input, action, 0);
    input.pressed &= ~muted;
    input.released &= ~muted;
    if (player == 0) input.pointer = to_virtual(round->desc, game->size, input.pointer);
    if (round->desc->read_input) round->desc->read_input(game, player, &input);
    return input;
}

static nf_player_input ask_bot(nfi_round *round, uint32_t player) {
    nf_player_input input = {0};
    if (round->desc->bot) round->desc->bot(round->game->data, player, &input);
    input.pressed |= input.held & ~round->bots_held[player];
    input.released |= round->bots_held[player] & ~input.held;
    round->bots_held[player] = input.held;
    return input;
}

nfi_tick_inputs nfi_round_gather(nfi_round *round, const nf_controls *controls, const nf_input *raw) {
    NFI_ASSERT(round->kind != NFI_ROUND_NONE && !nfi_round_is_over(round));
    nfi_tick_inputs inputs = {0};
    if (round->kind == NFI_ROUND_REPLAYED) {
        bool is_whole = nfi_recording_next(&round->replay, inputs.seats);
        NFI_ASSERT(is_whole); // nfi_recording_read has been through them all.
        return inputs;
    }
    for (uint32_t player = 0; player < round->game->players; player++)
        inputs.seats[player] =
            round->game->is_bot[player] ? ask_bot(round, player) : read_person(round, controls, raw, player);
    return inputs;
}
