#include "rules/campaign.h"

#include <ninefold/asset.h>

#include <inttypes.h>
#include <stdio.h>

// The setup's values: what is carried over from the levels before.
enum { CARRIED_SCORE, CARRIED_ARMOUR, CARRIED_WEAPONS, CARRIED_AMMO };

static uint32_t carried(const nf_game_setup *setup, uint32_t which, uint32_t most) {
    int64_t value = setup->values[which];
    if (value < 0) return 0;
    return value > most ? most : (uint32_t)value;
}

static op_kit carried_kit(const nf_game_setup *setup) {
    op_kit kit = {.armour = (int32_t)carried(setup, CARRIED_ARMOUR, OP_MAX_ARMOUR),
                  .weapons = carried(setup, CARRIED_WEAPONS, (1u << OP_WEAPONS) - 1)};
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        kit.ammo[weapon] = carried(setup, CARRIED_AMMO + weapon, op_weapon_specs[weapon].max_ammo);
    return kit;
}

static bool is_campaign(const nf_game_setup *setup) { return setup->mode == OP_CAMPAIGN && !setup->text[0]; }

static nf_path level_path(const nf_game_setup *setup, const char *folder) {
    if (is_campaign(setup))
        return nf_asset_path("outpost/%s/%" PRId64 ".txt", folder,
                             (int64_t)setup->settings[OP_SET_LEVEL] + 1);
    nf_path path;
    snprintf(path.text, sizeof path.text, "%s", setup->text);
    return path;
}

bool op_round_make_level(const nf_game_setup *setup, nf_bytes *level, nf_error *err) {
    *level = setup->mode == OP_ENDLESS ? op_arena_lay_out(setup->seed, OP_ARENA_SIDE, err)
                                       : nf_file_read(level_path(setup, "levels").text, err);
    return level->data;
}

bool op_round_upgrade(uint32_t version, nf_game_setup *setup, nf_bytes *level, nf_error *err) {
    if (version > 1 || level->data || !is_campaign(setup)) return true;
    *level = nf_file_read(level_path(setup, "version-1").text, err);
    return level->data;
}

bool op_round_open_on(op_round *round, const nf_game_setup *setup, nf_bytes level, nf_log log,
                      nf_error *err) {
    *round = (op_round){.setup = *setup};
    op_world_desc desc = {&round->level, setup->seed, setup->difficulty, carried_kit(setup)};
    bool is_read =
        setup->mode == OP_ENDLESS
            ? op_arena_read(&round->level, level, err)
            : op_level_read(&round->level, level, level_path(setup, "levels").text, setup->seed, log, err);
    return is_read && op_world_open(&round->world, &desc, err);
}

bool op_round_open(op_round *round, const nf_game_setup *setup, nf_log log, nf_error *err) {
    *round = (op_round){0};
    nf_bytes level;
    bool done = op_round_make_level(setup, &level, err) && op_round_open_on(round, setup, level, log, err);
    nf_bytes_free(&level);
    return done;
}

void op_round_close(op_round *round) {
    op_world_close(&round->world);
    op_level_free(&round->level);
}

static bool is_last_level(const nf_game_setup *setup) {
    return setup->settings[OP_SET_LEVEL] == OP_LEVELS - 1;
}

static uint32_t campaign_score(const op_round *round) {
    return carried(&round->setup, CARRIED_SCORE, INT32_MAX) + round->world.tally.score;
}

static void summarise(const op_round *round, char *text, size_t size) {
    const op_world *world = &round->world;
    const op_tally *tally = &world->tally;
    char progress[96], total[48] = "";
    if (op_is_endless(world))
        snprintf(progress, sizeof progress, "Wave\t%u\nRobots\t%u", world->wave, tally->kills);
    else
        snprintf(progress, sizeof progress, "Robots\t%u of %u\nSecrets\t%u of %u", tally->kills,
                 world->enemy_count, tally->secrets, world->secret_count);
    if (round->setup.values[CARRIED_SCORE])
        snprintf(total, sizeof total, "\nCampaign score\t%u", campaign_score(round));
    snprintf(text, size, "%s\nAccuracy\t%u%%\nTime\t%s%s", progress,
             tally->shots ? 100 * tally->hits / tally->shots : 0, nf_ticks_text(world->ticks, 0).text, total);
}

void op_round_status(const op_round *round, nf_game_status *status) {
    const nf_game_setup *setup = &round->setup;
    status->outcome = round->world.outcome;
    status->score = round->world.tally.score;
    status->capture_mouse = true;
    if (status->outcome == NF_UNFINISHED) return;
    if (status->outcome == NF_LOST)
        snprintf(status->headline, sizeof status->headline, "You have fallen");
    else if (is_campaign(setup) && is_last_level(setup))
        snprintf(status->headline, sizeof status->headline, "The frontier is yours");
    else
        snprintf(status->headline, sizeof status->headline, "%s cleared", round->level.name);
    if (setup->mode == OP_CAMPAIGN) snprintf(status->board, sizeof status->board, "%s", round->level.name);
    status->unranked = setup->mode == OP_CAMPAIGN && (!is_campaign(setup) || status->outcome == NF_LOST);
    summarise(round, status->summary, sizeof status->summary);
}

bool op_round_next(const op_round *round, nf_game_setup *setup) {
    if (round->world.outcome != NF_WON || !is_campaign(setup) || is_last_level(setup)) return false;
    const op_kit *kit = &round->world.player.kit;
    setup->settings[OP_SET_LEVEL]++;
    setup->values[CARRIED_SCORE] = campaign_score(round);
    setup->values[CARRIED_ARMOUR] = kit->armour;
    setup->values[CARRIED_WEAPONS] = kit->weapons;
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        setup->values[CARRIED_AMMO + weapon] = kit->ammo[weapon];
    return true;
}
