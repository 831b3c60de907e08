// The fox's animation, and the picture beside the help.
#include "view/view.h"

maze_fox_pose maze_pose_fox(const maze_scene *scene, maze_side facing) {
    const maze_motion *motion = &scene->view->motion;
    if (scene->round->escaped)
        return (maze_fox_pose){.sprite = MAZE_FOX_CHEER,
                               .hop = 0.25f * fabsf(nf_sinf(7 * motion->cheer)),
                               .wag = 0.9f + 0.4f * nf_sinf(14 * motion->cheer)};
    bool is_moving = nf_vec2_length(scene->round->runner.velocity) > 0.005f;
    bool blinks = !is_moving && fmodf(scene->seconds, 3.1f) > 2.95f;
    float across = (float)maze_side_x(facing), swing = nf_sinf(motion->stride * NF_PIF);
    maze_fox_pose pose = {facing == MAZE_NORTH
                              ? MAZE_FOX_BACK
                              : (facing == MAZE_SOUTH ? MAZE_FOX_FRONT : MAZE_FOX_SIDE) + blinks,
                          facing == MAZE_WEST};
    pose.hop = is_moving ? 0.09f * fabsf(swing) : 0;
    pose.lean = is_moving ? 0.12f * across + 0.07f * swing : 0;
    pose.squash =
        0.2f * nf_sinf(motion->bump * NF_PIF) + (is_moving ? 0 : 0.02f * nf_sinf(3 * scene->seconds));
    float tail = facing == MAZE_SOUTH ? 0.95f : 0.25f;
    if (across != 0) tail = -1.15f * across;
    pose.wag = tail + 0.22f * (is_moving ? swing : nf_sinf(2.4f * scene->seconds));
    return pose;
}

void maze_draw_fox(nf_canvas *canvas, nf_sheet sprites, maze_fox_pose pose, nf_vec2 feet, float size) {
    nf_canvas_sprite(canvas, &(nf_sprite){.sheet = sprites,
                                          .frame = MAZE_SPRITE_GLOW,
                                          .position = feet,
                                          .extent = nf_given_xy(size, size / 2),
                                          .pivot = {0.5f, 0.55f},
                                          .tint = {0, 0, 0.05f, 0.8f}});
    feet.y -= pose.hop * size;
    nf_sprite body = {.sheet = sprites,
                      .frame = pose.sprite,
                      .position = feet,
                      .extent = nf_given_xy(size * (1 + pose.squash), size * (1 - pose.squash)),
                      .pivot = {0.5f, 0.95f},
                      .radians = pose.lean,
                      .flip_x = pose.flipped};
    nf_sprite tail = {.sheet = sprites,
                      .frame = MAZE_FOX_TAIL,
                      .position = {feet.x, feet.y - 0.13f * size},
                      .extent = nf_given_xy(0.66f * size, 0.66f * size),
                      .pivot = {0.5f, 0.95f},
                      .radians = pose.wag};
    bool is_from_behind = pose.sprite == MAZE_FOX_BACK;
    nf_canvas_sprite(canvas, is_from_behind ? &body : &tail);
    nf_canvas_sprite(canvas, is_from_behind ? &tail : &body);
}

void maze_draw_goal_picture(const nf_game *game, const maze_assets *assets, nf_rect area) {
    nf_canvas *canvas = game->canvas;
    float seconds = (float)fmod(game->seconds, 3600), unit = nf_min(area.width, area.height) / 10;
    nf_vec2 middle = nf_rect_center(area);
    static const struct {
        maze_sprite sprite;
        nf_vec2 at;
        float size, bob;
    } things[] = {{MAZE_SPRITE_STAR, {-2.6f, -3.4f}, 2.1f, 0.1f},
                  {MAZE_SPRITE_STAR, {0, -4}, 2.7f, 0.1f},
                  {MAZE_SPRITE_STAR, {2.6f, -3.4f}, 2.1f, 0.1f},
                  {MAZE_SPRITE_FLAG, {3.2f, 1.6f}, 3.8f},
                  {MAZE_SPRITE_GEM, {-3.7f, 2.4f}, 1.7f, 0.2f}};
    nf_canvas_glow(canvas, middle, 5.5f * unit, maze_tint(MAZE_GOLD, 0.22f));
    for (size_t i = 0; i < NF_COUNT(things); i++) {
        nf_vec2 at = {things[i].at.x, things[i].at.y + things[i].bob * nf_sinf(2 * seconds + (float)i)};
        nf_canvas_sprite(canvas,
                         &(nf_sprite){.sheet = assets->sprites,
                                      .frame = things[i].sprite,
                                      .position = nf_vec2_add(middle, nf_vec2_scale(at, unit)),
                                      .extent = nf_given_xy(things[i].size * unit, things[i].size * unit),
                                      .pivot = {0.5f, 0.5f}});
    }
    maze_fox_pose pose = {.sprite = fmodf(seconds, 3) > 2.85f ? MAZE_FOX_FRONT_BLINK : MAZE_FOX_FRONT,
                          .wag = 0.95f + 0.2f * nf_sinf(3 * seconds)};
    maze_draw_fox(canvas, assets->sprites, pose, (nf_vec2){middle.x - 0.6f * unit, middle.y + 3.6f * unit},
                  4.6f * unit);
}
