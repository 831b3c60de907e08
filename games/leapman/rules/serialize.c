#include "world.h"

static void serialize_platform(leap_platform *platform, nf_archive *archive) {
    nf_archive_u32(archive, &platform->number);
    NF_ARCHIVE_ENUM(archive, platform->kind, LEAP_BOTTOM + 1);
    nf_archive_i32(archive, &platform->x);
    nf_archive_i32(archive, &platform->y);
    nf_archive_i32(archive, &platform->struck);
    nf_archive_bool(archive, &platform->has_gem);
    nf_archive_i32(archive, &platform->gem_x);
}

static void serialize_player(leap_player *player, nf_archive *archive) {
    int32_t *numbers[] = {&player->x,       &player->y,    &player->run,         &player->fall,
                          &player->deepest, &player->life, &player->blink_ticks, &player->gems};
    for (size_t i = 0; i < NF_COUNT(numbers); i++) nf_archive_i32(archive, numbers[i]);
    serialize_platform(&player->last, archive);
    nf_archive_bool(archive, &player->standing);
    nf_archive_bool(archive, &player->has_bubble);
    NF_ARCHIVE_ENUM(archive, player->fate, LEAP_ARRIVED + 1);
}

void leap_serialize(leap_world *world, nf_archive *archive) {
    if (nf_archive_loading(archive)) {
        nf_archive_reject(archive, "a descent always starts from the top");
        return;
    }
    nf_archive_u64(archive, &world->random.state);
    nf_archive_i32(archive, &world->ticks);
    nf_archive_i32(archive, &world->ending_ticks);
    nf_archive_i32(archive, &world->scroll);
    for (uint32_t i = 0; i < world->setup.players; i++) serialize_player(&world->players[i], archive);
    serialize_platform(&world->route, archive);
    nf_archive_u32(archive, &world->made);
    nf_archive_u32(archive, &world->platform_count);
    for (uint32_t i = 0; i < world->platform_count; i++) serialize_platform(&world->platforms[i], archive);
}
