// Poses and draws the players.
#include "stage.h"

#include <stdlib.h>

enum { WORRY_ABOVE = 190 * LEAP_PIXEL };

const char *leap_hero_name(leap_hero hero) {
    static const char *const names[] = {[LEAP_MINER] = "Pip", [LEAP_FROG] = "Lily", [LEAP_ROBOT] = "Bolt"};
    return names[hero];
}

nf_color leap_hero_color(leap_hero hero) {
    static const uint32_t colors[] = {
        [LEAP_MINER] = LEAP_GOLD, [LEAP_FROG] = 0x6FE07A, [LEAP_ROBOT] = 0xC9A0FF};
    return nf_color_hex(colors[hero]);
}

nf_sprite leap_hero_sprite(const leap_stage *stage, leap_hero hero, uint32_t pose, nf_vec2 feet,
                           float scale) {
    return (nf_sprite){
        .sheet = stage->view->assets.heroes,
        .frame = hero * LEAP_POSE_COUNT + pose,
        .position = feet,
        .extent = nf_given_xy(scale * LEAP_HERO_WIDTH / LEAP_DETAIL, scale * LEAP_HERO_HEIGHT / LEAP_DETAIL),
        .pivot = {0.5f, (float)(LEAP_HERO_FEET - 2) / LEAP_HERO_HEIGHT}};
}

static bool is_cheering(const leap_stage *stage, uint32_t index) {
    return stage->world->players[index].standing && leap_outcome(stage->world, index) == NF_WON;
}

static nf_frame_animation choose_animation(const leap_stage *stage, uint32_t index) {
    const leap_player *player = &stage->world->players[index];
    const leap_actor *actor = &stage->view->round.actors[index];
    if (player->fate == LEAP_SPIKED_OUT)
        return (nf_frame_animation){.first = LEAP_POSE_OUT, .count = 2, .frames_per_second = 10};
    if (is_cheering(stage, index))
        return (nf_frame_animation){.first = LEAP_POSE_CHEER, .count = 2, .frames_per_second = 6};
    if (leap_since(stage, actor->hurt, 0.45f) > 0)
        return (nf_frame_animation){.first = LEAP_POSE_HURT, .count = 2, .frames_per_second = 14};
    if (!player->standing && player->fall < 0)
        return (nf_frame_animation){.first = LEAP_POSE_RISE, .count = 1};
    if (!player->standing)
        return (nf_frame_animation){.first = LEAP_POSE_FALL, .count = 2, .frames_per_second = 12};
    if (player->run && leap_since(stage, actor->pushed, 0.1f) > 0)
        return (nf_frame_animation){.first = LEAP_POSE_PUSH, .count = 2, .frames_per_second = 10};
    if (player->run && !player->fate)
        return (nf_frame_animation){.first = LEAP_POSE_RUN, .count = 8, .frames_per_second = 24};
    if (player->y - stage->world->scroll < WORRY_ABOVE)
        return (nf_frame_animation){.first = LEAP_POSE_WORRY, .count = 2, .frames_per_second = 14};
    if (fmodf(stage->now + (float)index, 2.6f) > 2.45f)
        return (nf_frame_animation){.first = LEAP_POSE_BLINK, .count = 1};
    return (nf_frame_animation){.first = LEAP_POSE_IDLE, .count = 4, .frames_per_second = 6};
}

// Knocked up, to spin away down the shaft.
static void tumble(nf_sprite *sprite, float seconds) {
    float flight = nf_max(seconds - 0.2f, 0);
    sprite->pivot.y = 0.5f;
    sprite->position.y += (1300 * flight - 520) * flight - sprite->extent.value.y * 0.42f;
    sprite->radians = (sprite->flip_x ? 7.0f : -7.0f) * flight;
}

// Squashed by a landing, stretched by speed, and leaning into a leap.
static void deform(const leap_stage *stage, const leap_player *player, const leap_actor *actor,
                   nf_sprite *sprite) {
    float landing = leap_since(stage, actor->landed, 0.2f);
    float stretch = player->standing ? 1 - 0.3f * landing * landing
                                     : 1 + 0.14f * (float)abs(player->fall) / LEAP_FASTEST_FALL;
    sprite->extent = nf_given_xy(sprite->extent.value.x / stretch, sprite->extent.value.y * stretch);
    if (!player->standing) sprite->radians = 0.14f * (float)player->run / LEAP_WALK;
}

// For a moment after it changes, and while one more hit would be the last: eyes stay on the shaft.
static void draw_life_bar(const leap_stage *stage, const leap_player *player, const leap_actor *actor,
                          nf_vec2 feet) {
    const float width = 48;
    bool low = player->life <= LEAP_SPIKE_DAMAGE;
    float shown = low ? 1 : nf_min(4 * leap_since(stage, nf_max(actor->hurt, actor->healed), 1.2f), 1);
    if (shown <= 0 || stage->game->is_backdrop || stage->world->ending_ticks) return;
    nf_rect bar = {feet.x - width / 2, feet.y - 88, width, 5};
    nf_canvas_panel(stage->canvas, &(nf_panel){.rect = {bar.x - 2, bar.y - 2, width + 4, 9},
                                               .color = nf_color_fade(nf_color_hex(LEAP_INK), shown),
                                               .radius = 4});
    bar.width *= (float)player->life / LEAP_FULL_LIFE;
    nf_canvas_panel(stage->canvas,
                    &(nf_panel){.rect = bar,
                                .color = nf_color_fade(nf_color_hex(low ? LEAP_RED : 0x7FDB4F), shown),
                                .radius = 2});
}

static void draw_hero(const leap_stage *stage, uint32_t index) {
    const leap_player *player = &stage->world->players[index];
    const leap_actor *actor = &stage->view->round.actors[index];
    if (player->fate == LEAP_FELL) return;
    nf_vec2 feet = nf_vec2_lerp(actor->before, actor->after, stage->game->alpha);
    feet.y -= stage->scroll;
    if (is_cheering(stage, index)) feet.y -= 22 * fabsf(nf_sinf(7 * (stage->now - actor->landed)));
    nf_sprite sprite = leap_hero_sprite(
        stage, actor->hero, nf_animation_frame(choose_animation(stage, index), stage->now), feet, 1);
    sprite.flip_x = actor->faces_left;
    if (player->fate == LEAP_SPIKED_OUT) {
        tumble(&sprite, stage->now - actor->met_fate);
        nf_canvas_sprite(stage->canvas, &sprite);
        return;
    }
    deform(stage, player, actor, &sprite);
    float flush = leap_since(stage, actor->hurt, 0.4f);
    sprite.tint = (nf_color){1, 1 - 0.6f * flush, 1 - 0.6f * flush,
                             player->blink_ticks / 5 % 2 && flush <= 0 ? 0.5f : 1};
    nf_vec2 middle = {feet.x, feet.y - 34};
    leap_draw_prop(stage, LEAP_PROP_GLOW, middle, 3.4f, 0, nf_color_fade(nf_color_hex(LEAP_CREAM), 0.3f));
    nf_canvas_sprite(stage->canvas, &sprite);
    if (player->has_bubble)
        leap_draw_prop(stage, LEAP_PROP_BUBBLE, middle, 1.5f + 0.05f * nf_sinf(6 * stage->now), 0,
                       (nf_color){0});
    draw_life_bar(stage, player, actor, feet);
    if (middle.y > LEAP_STAGE_SIDE) // Out of sight, but not lost yet.
        leap_draw_prop(stage, LEAP_PROP_ARROW, (nf_vec2){feet.x, LEAP_STAGE_SIDE - 24}, 1, 0,
                       leap_hero_color(actor->hero));
}

void leap_draw_heroes(const leap_stage *stage) {
    for (uint32_t i = stage->world->setup.players; i--;) draw_hero(stage, i);
}
