#include "help.h"

#include "session.h"
#include "stage.h"

// It runs by the menus' clock, as the round's stands still.
static leap_stage stage_for(const nf_game *game, nf_rect area) {
    const leap_session *session = game->data;
    nf_canvas_panel(game->canvas, &(nf_panel){.rect = {area.x, area.y + 4, area.width, area.height - 20},
                                              .color = nf_color_hex(0x2F6F7D),
                                              .end_color = nf_color_hex(0x3A2A70),
                                              .radius = 14});
    return (leap_stage){
        game, game->canvas, &session->view, &session->world, area, (float)fmod(game->seconds, 3600)};
}

static nf_vec2 within(const leap_stage *stage, float across, float down) {
    return (nf_vec2){stage->bounds.x + across * stage->bounds.width,
                     stage->bounds.y + down * stage->bounds.height};
}

static void show_platform(const leap_stage *stage, leap_kind kind, nf_vec2 top) {
    leap_draw_platform(stage, &(leap_platform){.kind = kind}, top);
}

static void show_hero(const leap_stage *stage, leap_hero hero, leap_pose pose, nf_vec2 feet,
                      bool faces_left) {
    nf_sprite sprite = leap_hero_sprite(
        stage, hero,
        nf_animation_frame((nf_frame_animation){.first = pose, .count = 2, .frames_per_second = 6},
                           stage->now),
        feet, 1);
    sprite.flip_x = faces_left;
    nf_canvas_sprite(stage->canvas, &sprite);
}

static void illustrate_leap(const nf_game *game, nf_rect area) {
    leap_stage stage = stage_for(game, area);
    show_platform(&stage, LEAP_PLAIN, within(&stage, 0.3f, 0.25f));
    show_platform(&stage, LEAP_PLAIN, within(&stage, 0.7f, 0.62f));
    show_platform(&stage, LEAP_SPIKED, within(&stage, 0.3f, 0.84f));
    leap_draw_prop(&stage, LEAP_PROP_GEM, within(&stage, 0.86f, 0.52f), 1, 0, (nf_color){0});
    show_hero(&stage, LEAP_MINER, LEAP_POSE_FALL,
              within(&stage, 0.67f, 0.4f + 0.015f * nf_sinf(3 * stage.now)), false);
}

static void illustrate_platforms(const nf_game *game, nf_rect area) {
    static const struct {
        leap_kind kind;
        const char *name;
    } rows[] = {{LEAP_PLAIN, "Stone"},
                {LEAP_SPRING, "Spring"},
                {LEAP_SLIDE_RIGHT, "Belt"},
                {LEAP_CRUMBLING, "Sand"},
                {LEAP_SPIKED, "Spikes"}};
    leap_stage stage = stage_for(game, area);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        float down = 0.09f + 0.187f * (float)i;
        show_platform(&stage, rows[i].kind, within(&stage, 0.31f, down));
        leap_print(&stage, within(&stage, 0.62f, down + 0.025f),
                   (leap_lettering){19, nf_color_hex(LEAP_CREAM)}, "%s", rows[i].name);
    }
}

static void illustrate_company(const nf_game *game, nf_rect area) {
    leap_stage stage = stage_for(game, area);
    float sway = 0.03f * nf_sinf(2 * stage.now);
    show_platform(&stage, LEAP_PLAIN, within(&stage, 0.4f, 0.35f));
    show_hero(&stage, LEAP_FROG, LEAP_POSE_PUSH, within(&stage, 0.32f + sway, 0.35f), false);
    show_hero(&stage, LEAP_MINER, LEAP_POSE_PUSH, within(&stage, 0.49f + sway, 0.35f), true);
    show_platform(&stage, LEAP_SLIDE_LEFT, within(&stage, 0.62f, 0.76f));
    show_hero(&stage, LEAP_ROBOT, LEAP_POSE_CHEER, within(&stage, 0.62f, 0.76f), true);
}

const nf_help_page leap_help[LEAP_HELP_PAGES] = {
    {"How to play",
     "The platforms rise, faster and faster. Run left and right, and drop from one to the next. "
     "Spikes line the ceiling, and below the screen is a pit.\n\n"
     "Floors\tYour score. There is always a safe way down.\n"
     "Hearts\tSpikes take five. Each deeper landing gives one back.\n"
     "Gems\tEvery tenth gives a bubble, which takes the next hit for you.",
     illustrate_leap},
    {"Platforms",
     "Stone\tSafe. Wait here and look ahead.\n"
     "Spring\tThrows you up. Steer while you fly, and mind the ceiling.\n"
     "Belt\tCarries you the way its arrows point. You can outrun it.\n"
     "Sand\tCrumbles soon after you land.\n"
     "Spikes\tThey hurt, but less than the pit.",
     illustrate_platforms},
    {"Two players",
     "Share the keyboard, or take a gamepad each. Run into the other player to push.\n\n"
     "Together\tThe round lasts while either of you does. A fallen friend is back at every tenth floor.\n"
     "Rivals\tThe first one out loses; the first to the treasure wins.\n"
     "The bot\tBolt is your rival, with the same two keys and the same view. It is sharper on hard.",
     illustrate_company},
};
