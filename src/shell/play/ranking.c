#include "shell/play/ranking.h"

#include "shell/play/notices.h"

static nfi_board_name board_name(const nfi_play *play) {
    const nf_game_setup *setup = &play->game.setup;
    nf_game_mode mode = nfi_mode_of(play->desc, setup->mode);
    nfi_board_name name = {0};
    snprintf(name.mode.text, sizeof name.mode.text, "%s", mode.name);
    snprintf(name.board.text, sizeof name.board.text, "%s", play->round.status.board);
    if (!mode.no_difficulty) name.difficulty = nfi_word_at(NFI_DIFFICULTY_WORDS, setup->difficulty);
    return name;
}

int64_t nfi_play_best_score(const nfi_play *play) {
    nfi_board_name name = board_name(play);
    size_t board = nfi_scores_find(&play->scores, &name);
    return board < play->scores.count ? play->scores.items[board].places[0].score : 0;
}

void nfi_play_keep_scores(nfi_play *play) {
    nf_error problem;
    if (!nfi_scores_save(&play->scores, &play->unsaved_scores, &play->place, &play->store, &problem))
        nfi_play_report_unsaved(play, "The best scores", &problem);
}

void nfi_play_enter_score(nfi_play *play) {
    const nf_game *game = &play->game;
    const nf_game_status *status = &play->round.status;
    nf_game_mode mode = nfi_mode_of(play->desc, game->setup.mode);
    nfi_board_name name = board_name(play);
    bool earned = mode.scoring == NF_SCORES_HIGHEST ? status->score > 0 : status->outcome == NF_WON;
    if (earned && mode.scoring != NF_SCORES_NONE && !status->unranked &&
        play->round.kind == NFI_ROUND_PLAYED && !game->is_bot[0] && !play->is_trial) {
        nfi_new_score fresh = {.board = name,
                               .scoring = mode.scoring,
                               .score = {.score = status->score,
                                         .ticks = game->ticks,
                                         .seed = game->setup.seed,
                                         .date = nfi_scores_today()}};
        if (NFI_ARRAY_PUSH(&play->unsaved_scores, fresh)) nfi_play_keep_scores(play);
    }
    play->board = nfi_scores_find(&play->scores, &name);
}
