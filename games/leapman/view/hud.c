// The cards on the walls, and what is called out at the start.
#include "session.h"
#include "stage.h"

// A card is drawn in units of its own, which shrink to fit the wall.
enum {
    CARD_WIDTH = 208,
    CARD_MARGIN = 24,
    PLAYER_HEIGHT = 226,
    FLOOR_HEIGHT = 170,
    GAUGE_HEIGHT = 420,
    CARD_GAP = 20
};

static const nf_color plain = {1, 1, 1, 1}, missing = {0.16f, 0.3f, 0.45f, 0.75f};

static leap_lettering centred(float height, uint32_t rgb) {
    return (leap_lettering){height, nf_color_hex(rgb), NF_ALIGN_CENTER};
}

// A flat middle in a thick frame, which costs far less than one filled panel.
static void draw_card(const leap_stage *stage, float top, float height, nf_color border) {
    const float inset = 8, radius = 18;
    nf_rect all = {0, top, CARD_WIDTH, height};
    nf_color ink = nf_color_hex(LEAP_INK);
    nf_canvas_rect(stage->canvas, (nf_rect){inset, top + inset, CARD_WIDTH - 2 * inset, height - 2 * inset},
                   ink);
    nf_canvas_panel(stage->canvas,
                    &(nf_panel){.rect = all, .radius = radius, .border = 1.5f * inset, .border_color = ink});
    nf_canvas_panel(stage->canvas,
                    &(nf_panel){.rect = all, .radius = radius, .border = 3, .border_color = border});
}

static void draw_hearts(const leap_stage *stage, const leap_player *player, const leap_actor *actor,
                        float top) {
    enum { IN_A_ROW = 6, PITCH = 30 };
    float lost = leap_since(stage, actor->hurt, 0.7f);
    float beat = player->life <= LEAP_SPIKE_DAMAGE ? 0.12f * nf_max(nf_sinf(11 * stage->now), 0) : 0;
    for (int32_t i = 0; i < LEAP_FULL_LIFE; i++) {
        int32_t row = i / IN_A_ROW;
        nf_vec2 at = {(float)(29 + PITCH * (i % IN_A_ROW)), top + (float)(PITCH * row)};
        float swell = i == player->life - 1 ? 0.5f * leap_since(stage, actor->healed, 0.3f) : 0;
        if (i < player->life) {
            leap_draw_prop(stage, LEAP_PROP_HEART, at, 0.84f + beat + swell, 0, plain);
            continue;
        }
        leap_draw_prop(stage, LEAP_PROP_HEART, at, 0.62f, 0, (nf_color){0.3f, 0.7f, 0.9f, 0.8f});
        if (lost > 0 && i < actor->life_before_hurt)
            leap_draw_prop(stage, LEAP_PROP_HEART, (nf_vec2){at.x, at.y + 60 * (1 - lost) * (1 - lost)},
                           0.84f, (1 - lost) * (float)(i % 3 - 1), nf_color_fade(plain, lost));
    }
}

// Each gem lights a pip on the way to the next bubble.
static void draw_gems(const leap_stage *stage, const leap_player *player, const leap_actor *actor, float y) {
    leap_draw_prop(stage, LEAP_PROP_GEM, (nf_vec2){32, y},
                   0.9f + 0.5f * leap_since(stage, actor->got_gem, 0.3f), 0, plain);
    leap_print(stage, (nf_vec2){56, y}, (leap_lettering){24, nf_color_hex(LEAP_GEM_BLUE)}, "%d",
               player->gems);
    leap_draw_prop(stage, LEAP_PROP_BUBBLE, (nf_vec2){CARD_WIDTH - 32, y}, 0.5f, 0,
                   nf_color_fade(plain, player->has_bubble ? 1 : 0.25f));
    for (int32_t i = 0; i < LEAP_GEMS_PER_BUBBLE; i++)
        nf_canvas_rect(stage->canvas, (nf_rect){17 + 17.6f * (float)i, y + 24, 15, 7},
                       i < player->gems % LEAP_GEMS_PER_BUBBLE ? nf_color_hex(LEAP_GEM_BLUE) : missing);
}

static leap_pose portrait_pose(const leap_world *world, uint32_t index, bool is_hurt) {
    int32_t life = world->players[index].life;
    if (!life) return LEAP_POSE_OUT;
    if (leap_outcome(world, index) == NF_WON) return LEAP_POSE_CHEER;
    if (is_hurt) return LEAP_POSE_HURT;
    return life <= LEAP_SPIKE_DAMAGE ? LEAP_POSE_WORRY : LEAP_POSE_IDLE;
}

static void draw_player(const leap_stage *stage, uint32_t index) {

    const leap_world *world = stage->world;
    const leap_player *player = &world->players[index];
    const leap_actor *actor = &stage->view->round.actors[index];
    float hurt = leap_since(stage, actor->hurt, 0.6f);
    draw_card(stage, 0, PLAYER_HEIGHT,
              nf_color_lerp(leap_hero_color(actor->hero), nf_color_hex(LEAP_RED), hurt));
    leap_pose pose = portrait_pose(world, index, hurt > 0);
    nf_sprite portrait = leap_hero_sprite(
        stage, actor->hero,
        nf_animation_frame((nf_frame_animation){.first = pose, .count = 2, .frames_per_second = 4},
                           stage->now),
        (nf_vec2){52, 84}, 1);
    nf_canvas_sprite(stage->canvas, &portrait);
    leap_print(stage, (nf_vec2){141, world->setup.rivals ? 36 : 48},
               (leap_lettering){27, leap_hero_color(actor->hero), NF_ALIGN_CENTER}, "%s",
               leap_hero_name(actor->hero));
    if (world->setup.rivals) {
        const leap_session *session = stage->game->data;
        leap_print(stage, (nf_vec2){141, 68}, centred(15, LEAP_CREAM), "Wins %u", session->wins[index]);
    }
    int32_t milestone = (stage->view->round.floor / LEAP_MILESTONE_FLOORS + 1) * LEAP_MILESTONE_FLOORS;
    if (player->life || leap_is_decided(world) || milestone >= world->setup.floors) {
        draw_hearts(stage, player, actor, 108);
    } else {
        leap_print(stage, (nf_vec2){CARD_WIDTH / 2.0f, 108}, centred(18, LEAP_CREAM), "Back at");
        leap_print(stage, (nf_vec2){CARD_WIDTH / 2.0f, 138}, centred(24, LEAP_CREAM), "Floor %d", milestone);
    }
    draw_gems(stage, player, actor, 178);
}

static void draw_floor(const leap_stage *stage, float top) {
    const float middle = CARD_WIDTH / 2.0f;
    int32_t floor = stage->view->round.floor;
    int64_t best = stage->game->best_score;
    leap_zone zone = leap_zone_at(floor);
    float pop = leap_since(stage, stage->view->round.new_floor, 0.25f);
    bool record = best > 0 && floor > best;
    draw_card(stage, top, FLOOR_HEIGHT, nf_color_fade(leap_zone_color(zone), 0.6f));
    leap_print(stage, (nf_vec2){middle, top + 28}, centred(18, record ? LEAP_GOLD : LEAP_CREAM),
               record ? "New record!" : "Floor");
    leap_print(stage, (nf_vec2){middle, top + 84},
               centred(66 + 16 * pop * pop, record ? LEAP_GOLD : LEAP_CREAM), "%d", floor);
    leap_print(stage, (nf_vec2){middle, top + 143},
               (leap_lettering){14.5f, leap_zone_color(zone), NF_ALIGN_CENTER}, "%s", leap_zone_name(zone));
}

// The way down, a hundred floors at a time.
static void draw_gauge(const leap_stage *stage, float top) {
    const float x = CARD_WIDTH / 2.0f, start = top + 26, pitch = (GAUGE_HEIGHT - 84.0f) / LEAP_FLOORS;
    int32_t floor = stage->view->round.floor, last = stage->world->setup.floors;
    int32_t first = leap_clamp(floor, 0, last - 1) / LEAP_FLOORS * LEAP_FLOORS;
    nf_canvas_panel(stage->canvas, &(nf_panel){.rect = {x - 11, start - 6, 22, pitch * LEAP_FLOORS + 10},
                                               .color = nf_color_hex(LEAP_INK),
                                               .radius = 8});
    for (int32_t i = 0; i < LEAP_FLOORS; i += LEAP_MILESTONE_FLOORS) {
        nf_color color = leap_zone_color(leap_zone_at(first + i));
        nf_rect stretch = {x - 6, start + pitch * (float)i, 12, pitch * LEAP_MILESTONE_FLOORS - 2};
        nf_canvas_rect(stage->canvas, stretch, nf_color_fade(color, 0.3f));
        stretch.height = nf_min(pitch * (float)(floor - first - i), stretch.height);
        if (stretch.height > 0) nf_canvas_rect(stage->canvas, stretch, color);
    }
    nf_vec2 end = {x, start + pitch * LEAP_FLOORS + 32};
    if (first + LEAP_FLOORS >= last)
        leap_draw_prop(stage, LEAP_PROP_CHEST, end, 0.8f, 0, plain);
    else
        leap_print(stage, end, centred(22, LEAP_CREAM), "%d", first + LEAP_FLOORS);
    int64_t best = stage->game->best_score;
    if (best > first && best <= first + LEAP_FLOORS) {
        float y = start + pitch * (float)(best - first);
        leap_draw_prop(stage, LEAP_PROP_STAR, (nf_vec2){x, y}, 0.55f, 0, nf_color_hex(LEAP_GOLD));
        leap_print(stage, (nf_vec2){x + 20, y}, (leap_lettering){15, nf_color_hex(LEAP_GOLD)}, "Best %d",
                   (int)best);
    }
    leap_draw_prop(stage, LEAP_PROP_ARROW, (nf_vec2){x - 24, start + pitch * (float)(floor - first)}, 0.75f,
                   -NF_PIF / 2, nf_color_hex(LEAP_CREAM));
}

// Makes the canvas's units those of the cards on one wall.
static void use_wall(const leap_stage *stage, nf_vec2 corner, bool right) {
    const float widest = 280;
    float wall = nf_min(-stage->bounds.x, widest), zoom = nf_min(wall / (CARD_WIDTH + 2 * CARD_MARGIN), 1);
    float middle = right ? LEAP_STAGE_SIDE + wall * 0.53f : -wall * 0.53f;
    nf_canvas_set_transform(stage->canvas, (nf_vec2){corner.x + middle - zoom * CARD_WIDTH / 2, CARD_MARGIN},
                            zoom);
}

static void draw_keys(const leap_stage *stage, uint32_t index, float x) {
    nf_text_style style = {.size = 19,
                           .color = nf_color_hex(LEAP_CREAM),
                           .bold = true,
                           .align = NF_ALIGN_CENTER,
                           .vertical_align = NF_ALIGN_CENTER,
                           .fit_width = 96};
    for (uint32_t action = LEAP_LEFT; action <= LEAP_RIGHT; action++) {
        float side = action == LEAP_LEFT ? -1 : 1;
        nf_binding_text key = nf_game_binding(stage->game, index, action);
        float width = nf_max(nf_canvas_measure(stage->canvas, &style, key.text).x + 20, 40);
        nf_vec2 at = {x + side * (width / 2 + 3), 300};
        nf_canvas_panel(stage->canvas, &(nf_panel){.rect = {at.x - width / 2, at.y - 19, width, 38},
                                                   .color = nf_color_hex(LEAP_INK),
                                                   .radius = 9,
                                                   .border = 2,
                                                   .border_color = style.color});
        nf_canvas_text(stage->canvas, at, &style, key.text);
        leap_draw_prop(stage, LEAP_PROP_ARROW, (nf_vec2){at.x + side * (width / 2 + 14), at.y}, 0.6f,
                       -side * NF_PIF / 2, style.color);
    }
}

static void draw_opening(const leap_stage *stage) {
    const float go = leap_seconds(LEAP_READY_TICKS), middle = LEAP_STAGE_SIDE / 2.0f;
    float left = leap_since(stage, go, 0.7f);
    if (left <= 0) return;
    bool ready = stage->now < go, two_people = stage->world->setup.players == 2 && !stage->game->is_bot[1];
    float pop = leap_since(stage, ready ? 0 : go, 0.25f);
    nf_canvas_set_opacity(stage->canvas, nf_min(3 * left, 1));
    leap_print(stage, (nf_vec2){middle, 190},
               (leap_lettering){(ready ? 64 : 84) * (1 + 0.5f * pop * pop),
                                nf_color_hex(ready ? LEAP_CREAM : LEAP_GOLD), NF_ALIGN_CENTER, 4},
               ready ? "Ready" : "Leap!");
    if (!stage->game->is_bot[0]) draw_keys(stage, 0, middle + (two_people ? 150.0f : 0));
    if (two_people) draw_keys(stage, 1, middle - 150);
    nf_canvas_set_opacity(stage->canvas, 1);
}

void leap_draw_hud(const leap_stage *stage, nf_vec2 corner) {
    bool pair = stage->world->setup.players == 2;
    draw_opening(stage);
    use_wall(stage, corner, false);
    if (pair) draw_player(stage, 1);
    draw_floor(stage, pair ? PLAYER_HEIGHT + CARD_GAP : 0);
    use_wall(stage, corner, true);
    draw_player(stage, 0);
    draw_gauge(stage, PLAYER_HEIGHT + CARD_GAP);
}
