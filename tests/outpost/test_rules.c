// Weapons, the player and each enemy's ways, in levels built to show one thing.
#include "outpost/referee.h"

#include <stdio.h>
#include <string.h>

enum { NOTHING = OP_ACTIONS };

static op_round game;
static op_world *const world = &game.world;
static op_player *const player = &game.world.player;
static uint32_t event_counts[OP_EVENT_ENEMY_DIED + 1];

// The player faces east, with every weapon. Every enemy faces east too, and so starts with its back turned.
static void open_room(const char *map) {
    char text[1024];
    snprintf(text, sizeof text, "facing: east\nweapons: shotgun rifle launcher\n%s", map);
    open_level_text(&game, text);
    for (uint32_t i = 0; i < world->enemy_count; i++) world->enemies[i].yaw = NF_PIF / 2;
    memset(event_counts, 0, sizeof event_counts);
}

static int close_room(void **fixture) {
    (void)fixture;
    op_round_close(&game);
    return 0;
}

static void hold(uint32_t action, uint32_t ticks) {
    nf_player_input input = {.pressed = 1u << action};
    nf_action_push(&input, action, 1);
    for (; ticks; ticks--, input.pressed = 0) {
        op_world_tick(world, &input);
        for (uint32_t i = 0; i < world->event_count; i++) event_counts[world->events[i].kind]++;
    }
}

// Returns the ticks that it took.
static uint32_t wait_for(op_event_kind kind, uint32_t most_seconds) {
    uint32_t ticks = 0;
    for (uint32_t before = event_counts[kind]; event_counts[kind] == before; ticks++) {
        if (ticks > most_seconds * OP_SECOND) fail_msg("event %d did not come", kind);
        hold(NOTHING, 1);
    }
    return ticks;
}

static void wield(op_weapon weapon) { player->weapon = player->wanted_weapon = weapon; }

static void aim_at(nf_vec3 point) {
    nf_vec3 line = nf_vec3_sub(point, op_player_view(player).eye);
    player->yaw = op_yaw_of(line);
    player->pitch = op_pitch_of(line);
}

static int32_t damage_to(const op_enemy *enemy) { return op_enemy_specs[enemy->kind].health - enemy->health; }

static int32_t one_shot_at_a_brute(op_weapon weapon, const char *map, float height) {
    open_room(map);
    wield(weapon);
    aim_at(op_above(world->enemies->body.position, height));
    hold(OP_FIRE, 1);
    int32_t damage = damage_to(world->enemies);
    op_round_close(&game);
    return damage;
}

TEST(bullets_hit_at_once_and_pellets_spread) {
    static const char near_by[] = "SH..............E", far_off[] = "S..............HE",
                      hidden[] = "S.#.HE\n......";
    assert_int_equal(one_shot_at_a_brute(OP_PISTOL, far_off, 1.2f), 18);
    assert_int_equal(one_shot_at_a_brute(OP_PISTOL, far_off, 2.2f), 36);
    assert_int_equal(one_shot_at_a_brute(OP_PISTOL, hidden, 1.2f), 0);
    assert_int_equal(one_shot_at_a_brute(OP_SHOTGUN, near_by, 1.2f), 100);
    assert_in_range(one_shot_at_a_brute(OP_SHOTGUN, far_off, 1.2f), 0, 30);
    assert_int_equal(one_shot_at_a_brute(OP_LAUNCHER, far_off, 1.2f), 0);
}

TEST(the_rifle_fires_ten_a_second_and_gives_way_when_it_is_empty) {
    open_room("S.E#+\n.....");
    wield(OP_RIFLE);
    player->kit.ammo[OP_RIFLE] = 15;
    hold(OP_FIRE, OP_SECOND);
    assert_int_equal(player->kit.ammo[OP_RIFLE], 5);
    hold(OP_FIRE, OP_SECOND);
    assert_int_equal(player->kit.ammo[OP_RIFLE], 0);
    assert_int_equal(player->weapon, OP_SHOTGUN);
}

TEST(weapons_are_chosen_by_number_and_by_wheel) {
    open_room("S.E+");
    hold(OP_CHOOSE_WEAPON + OP_LAUNCHER, OP_SWITCH_TICKS);
    assert_int_equal(player->weapon, OP_LAUNCHER);
    hold(OP_NEXT_WEAPON, OP_SWITCH_TICKS);
    assert_int_equal(player->weapon, OP_PISTOL);
    player->kit.ammo[OP_LAUNCHER] = 0;
    hold(OP_PREVIOUS_WEAPON, OP_SWITCH_TICKS);
    assert_int_equal(player->weapon, OP_RIFLE);
}

TEST(a_rockets_blast_spreads_but_not_through_a_wall) {
    open_room("....H.\n"
              "S...H.\n"
              "...##.\n"
              "E...H.\n");
    wield(OP_LAUNCHER);
    world->enemies[2].body.position.z += 0.4f; // Against the wall, and so within the blast's radius.
    hold(OP_FIRE, 1);
    wait_for(OP_EVENT_EXPLOSION, 1);
    assert_in_range(damage_to(&world->enemies[0]), 20, 110);
    assert_in_range(damage_to(&world->enemies[1]), 150, 160);
    assert_int_equal(damage_to(&world->enemies[2]), 0);
}

TEST(one_barrel_sets_off_the_next) {
    open_room("S....ooN\nE.......");
    wield(OP_PISTOL);
    aim_at(nf_box_center(world->fixtures[0].box));
    hold(OP_FIRE, 1);
    hold(NOTHING, OP_SECOND / 2);
    assert_int_equal(event_counts[OP_EVENT_EXPLOSION], 2);
    assert_int_equal(world->tally.kills, 1);
}

TEST(the_player_jumps_onto_cover_and_crouches) {
    open_room("S-.E+");
    hold(OP_FORWARD, OP_SECOND);
    assert_near(player->body.position.y, 0, 0.01);
    hold(OP_JUMP, 10);
    hold(OP_FORWARD, 25);
    hold(NOTHING, OP_SECOND);
    assert_near(player->body.position.y, 1.15, 0.01);
    float standing = op_player_view(player).eye.y;
    hold(OP_CROUCH, 1);
    assert_near(standing - op_player_view(player).eye.y, 0.45, 0.01);
}

TEST(pushing_into_a_corner_leaves_the_player_still) {
    open_room("+E#\n.S#\n###");
    player->yaw = 2.2f;
    hold(OP_FORWARD, OP_SECOND);
    nf_vec3 corner = player->body.position;
    for (uint32_t tick = 0; tick < 10 * OP_SECOND; tick++) {
        hold(OP_FORWARD, 1);
        assert_near(nf_vec3_distance(player->body.position, corner), 0, 1e-4);
    }
}

TEST(a_locked_door_opens_only_with_its_key) {
    open_room("######\nr.SR.E\n######");
    hold(OP_FORWARD, 2 * OP_SECOND);
    assert_int_equal(op_cell_at(&game.level, player->body.position).column, 3);
    assert_int_not_equal(event_counts[OP_EVENT_LOCKED], 0);
    hold(OP_BACK, 2 * OP_SECOND);
    hold(OP_FORWARD, 3 * OP_SECOND);
    assert_int_equal(world->outcome, NF_WON);
}

TEST(the_exit_is_jammed_while_a_guard_stands) {
    open_room("SE#U\n....");
    hold(OP_FORWARD, 18);
    wait_for(OP_EVENT_JAMMED, 1);
    assert_int_equal(world->outcome, NF_UNFINISHED);
    assert_int_equal(op_world_objective(world).goal, OP_DESTROY_GUARDS);
}

TEST(every_attack_is_signalled_at_least_a_third_of_a_second_ahead) {
    static const char *const rooms[] = {"S.U.E", "S.N.E", "S.P.E", "S.H.E", "S.X.E"};
    for (size_t i = 0; i < NF_COUNT(rooms); i++) {
        open_room(rooms[i]);
        world->enemies->yaw = -NF_PIF / 2;
        wait_for(OP_EVENT_ENEMY_WINDS_UP, 5);
        assert_int_equal(player->kit.health, OP_MAX_HEALTH);
        assert_in_range(wait_for(OP_EVENT_PLAYER_HURT, 10), OP_SECOND / 3, UINT32_MAX);
        op_round_close(&game);
    }
}

TEST(armour_takes_the_most_of_a_blow_and_difficulty_scales_it) {
    static const int32_t losses[] = {[NF_EASY] = 14, [NF_NORMAL] = 28, [NF_HARD] = 40};
    for (nf_difficulty difficulty = NF_EASY; difficulty <= NF_HARD; difficulty++) {
        open_room("SHE");
        world->difficulty = &op_difficulty_specs[difficulty];
        player->kit.armour = OP_MAX_ARMOUR;
        wait_for(OP_EVENT_PLAYER_HURT, 5);
        assert_int_equal(200 - player->kit.health - player->kit.armour, losses[difficulty]);
        assert_near(OP_MAX_ARMOUR - player->kit.armour, 0.6 * losses[difficulty], 0.5);
        op_round_close(&game);
    }
}

TEST(a_blow_does_not_reach_through_a_door) {
    open_room("#####\nrSRHE\n#####");
    player->body.position.x += 1.8f;
    op_enemy *brute = world->enemies;
    brute->body.position.x -= 1.4f;
    brute->state = OP_WINDING_UP;
    brute->attack = OP_SLAM;
    wait_for(OP_EVENT_ENEMY_STRIKES, 2);
    assert_int_equal(player->kit.health, OP_MAX_HEALTH);
}

TEST(a_patrol_walks_unawares_until_a_shot_brings_it_round_the_wall) {
    open_room("S#...\n"
              ".#.N.\n"
              ".#...\n"
              ".###.\n"
              "E....\n");
    nf_vec3 post = world->enemies->body.position;
    float farthest = 0;
    for (uint32_t second = 0; second < 10; second++) {
        hold(NOTHING, OP_SECOND);
        farthest = nf_max(farthest, nf_vec3_distance(post, world->enemies->body.position));
    }
    assert_true(farthest > 1);
    assert_int_equal(world->enemies->state, OP_PATROLLING);
    world->enemies->body.position = op_cell_floor(&game.level, (nf_cell){4, 2});
    hold(OP_FIRE, 1);
    assert_int_equal(world->enemies->state, OP_SEARCHING);
    wait_for(OP_EVENT_PLAYER_HURT, 10);
}

TEST(a_shut_door_keeps_a_shot_unheard) {
    open_room("#######\nS..D.UE\n#######");
    hold(OP_FIRE, 1);
    assert_int_equal(world->enemies->state, OP_PATROLLING);
}

TEST(it_searches_where_the_player_was_and_then_gives_up) {
    open_room("Sb...N\n"
              "B#####\n"
              "+E....\n");
    op_enemy *runner = world->enemies;
    nf_vec3 last_heard = player->body.position;
    aim_at(op_above(last_heard, 100));
    hold(OP_FIRE, 1);
    player->body.position = op_cell_floor(&game.level, (nf_cell){5, 2});
    hold(NOTHING, 2 * OP_SECOND);
    assert_int_equal(runner->state, OP_SEARCHING);
    assert_true(op_level_distance(runner->body.position, last_heard) < OP_CELL);
    hold(NOTHING, 25 * OP_SECOND);
    assert_int_equal(runner->state, OP_PATROLLING);
}

TEST(a_gunner_backs_off_to_its_range) {
    open_room("S.P..........E");
    world->enemies->yaw = -NF_PIF / 2;
    for (uint32_t second = 0; second < 15; second++) {
        player->kit.health = OP_MAX_HEALTH;
        hold(NOTHING, OP_SECOND);
    }
    assert_near(op_level_distance(world->enemies->body.position, player->body.position), 12.5, 1);
}

TEST(a_wounded_grunt_takes_cover) {
    open_room("........\n"
              "...#....\n"
              "S...U...\n"
              "...#....\n"
              "E.......\n");
    op_enemy *grunt = world->enemies;
    grunt->health--;
    grunt->yaw = -NF_PIF / 2;
    bool has_hidden = false;
    for (uint32_t tick = 0; tick < 30 * OP_SECOND && !has_hidden; tick++) {
        player->kit.health = OP_MAX_HEALTH;
        hold(NOTHING, 1);
        has_hidden = grunt->state == OP_HIDING && !grunt->sees_player;
    }
    assert_true(has_hidden);
}

TEST(a_pack_files_through_a_gap_without_merging) {
    open_room("...#NNN\n"
              "S...NNN\n"
              "E..#NNN\n");

    aim_at(op_above(player->body.position, 100));
    hold(OP_FIRE, 1);
    for (uint32_t tick = 0; tick < 6 * OP_SECOND; tick++) {
        player->kit.health = OP_MAX_HEALTH;
        hold(NOTHING, 1);
    }
    for (const op_enemy *one = world->enemies; one < world->enemies + world->enemy_count; one++) {
        assert_in_range(op_cell_at(&game.level, one->body.position).column, 0, 2);
        for (const op_enemy *other = world->enemies; other < one; other++)
            assert_true(op_level_distance(one->body.position, other->body.position) > 0.45f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(bullets_hit_at_once_and_pellets_spread, close_room),
        cmocka_unit_test_teardown(the_rifle_fires_ten_a_second_and_gives_way_when_it_is_empty, close_room),
        cmocka_unit_test_teardown(weapons_are_chosen_by_number_and_by_wheel, close_room),
        cmocka_unit_test_teardown(a_rockets_blast_spreads_but_not_through_a_wall, close_room),
        cmocka_unit_test_teardown(one_barrel_sets_off_the_next, close_room),
        cmocka_unit_test_teardown(the_player_jumps_onto_cover_and_crouches, close_room),
        cmocka_unit_test_teardown(pushing_into_a_corner_leaves_the_player_still, close_room),
        cmocka_unit_test_teardown(a_locked_door_opens_only_with_its_key, close_room),
        cmocka_unit_test_teardown(the_exit_is_jammed_while_a_guard_stands, close_room),
        cmocka_unit_test_teardown(every_attack_is_signalled_at_least_a_third_of_a_second_ahead, close_room),
        cmocka_unit_test_teardown(armour_takes_the_most_of_a_blow_and_difficulty_scales_it, close_room),
        cmocka_unit_test_teardown(a_blow_does_not_reach_through_a_door, close_room),
        cmocka_unit_test_teardown(a_patrol_walks_unawares_until_a_shot_brings_it_round_the_wall, close_room),
        cmocka_unit_test_teardown(a_shut_door_keeps_a_shot_unheard, close_room),
        cmocka_unit_test_teardown(it_searches_where_the_player_was_and_then_gives_up, close_room),
        cmocka_unit_test_teardown(a_gunner_backs_off_to_its_range, close_room),
        cmocka_unit_test_teardown(a_wounded_grunt_takes_cover, close_room),
        cmocka_unit_test_teardown(a_pack_files_through_a_gap_without_merging, close_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
