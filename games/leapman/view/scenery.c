// All round the play: three layers that scroll at their own speeds, the milestones, the ceiling and the pit.
#include "stage.h"

enum { SIDE = LEAP_STAGE_SIDE, MOTES = 22 };
#define WALL_SCALE (2.0f / 3)

typedef struct {
    float left, width; // In the zone's picture.
    float scale, pace; // Pixels to a texel; its share of the scrolling.
} layer;

static const layer wall = {0, LEAP_WALL_WIDTH, WALL_SCALE, 1};
static const layer near_cave = {LEAP_WALL_WIDTH, LEAP_NEAR_WIDTH, 1, 0.55f};
static const layer far_cave = {LEAP_WALL_WIDTH + LEAP_NEAR_WIDTH, LEAP_FAR_WIDTH, 2, 0.22f};

// The milestone nearest to the middle of the view. No other is in sight.
static int32_t nearest_milestone(const leap_stage *stage) {
    int32_t floor = leap_floor_at(stage->world->scroll) + LEAP_MILESTONE_FLOORS / 2;
    floor = leap_clamp(floor, 0, stage->world->setup.floors);
    return floor - floor % LEAP_MILESTONE_FLOORS;
}

// Draws a layer from `x` rightwards, or its mirror image the same way from the other wall.
static void draw_layer(const leap_stage *stage, leap_zone zone, layer part, float x, bool mirrored) {
    nf_vec2 size = {part.width * part.scale, LEAP_ZONE_HEIGHT * part.scale};
    float top = -fmodf(stage->scroll * part.pace + (mirrored ? size.y * 0.4375f : 0), size.y);
    for (uint32_t i = 0; top + (float)i * size.y < SIDE; i++)
        nf_canvas_sprite(stage->canvas,
                         &(nf_sprite){.sheet = stage->view->assets.zones[zone],
                                      .source = {part.left, 0, part.width, LEAP_ZONE_HEIGHT},
                                      .position = {mirrored ? SIDE - x - size.x : x, top + (float)i * size.y},
                                      .extent = nf_given_vec2(size),
                                      .flip_x = mirrored});
}

// Fireflies, dust, spores, snow or sparks.
static void draw_motes(const leap_stage *stage, leap_zone zone) {
    static const float sinking[LEAP_ZONE_COUNT] = {
        [LEAP_MINE] = 14, [LEAP_GROTTO] = -16, [LEAP_ICE] = 70, [LEAP_EMBERS] = -90};
    nf_random random = nf_random_seeded(zone);
    for (uint32_t i = 0; i < MOTES; i++) {
        float x = nf_random_between(&random, 0, SIDE), y = nf_random_between(&random, 0, SIDE);
        float depth = nf_random_between(&random, 0.3f, 0.8f), phase = stage->now * (0.5f + depth) + x;
        y += depth * (sinking[zone] * stage->now - stage->scroll);
        nf_vec2 at = {x + 22 * nf_sinf(phase), y - SIDE * floorf(y / SIDE)};
        nf_color color = nf_color_fade(leap_zone_color(zone), 0.65f + 0.3f * nf_sinf(2.3f * phase));
        leap_draw_prop(stage, LEAP_PROP_GLOW, at, 0.5f * depth, 0, color);
    }
}

static void draw_cave(const leap_stage *stage, leap_zone zone) {
    draw_layer(stage, zone, far_cave, 0, false);
    draw_layer(stage, zone, near_cave, 0, false);
    draw_layer(stage, zone, near_cave, 0, true);
    draw_motes(stage, zone);
}

static void draw_wall_pair(const leap_stage *stage, leap_zone zone) {
    draw_layer(stage, zone, wall, -LEAP_WALL_EDGE * WALL_SCALE, false);
    draw_layer(stage, zone, wall, -LEAP_WALL_EDGE * WALL_SCALE, true);
}

// Once for the zone above the milestone and once for that below, if both are in view.
static void draw_by_zone(const leap_stage *stage, void (*draw)(const leap_stage *, leap_zone)) {
    int32_t milestone = nearest_milestone(stage);
    leap_zone zones[] = {leap_zone_at(milestone ? milestone - 1 : 0), leap_zone_at(milestone)};
    float seam =
        zones[0] == zones[1] ? SIDE : nf_clamp(leap_place(stage, 0, leap_floor_y(milestone)).y, 0, SIDE);
    const float edges[] = {0, seam, SIDE};
    for (uint32_t i = 0; i < 2; i++) {
        if (edges[i + 1] <= edges[i]) continue;
        nf_canvas_set_clip(stage->canvas, &(nf_rect){stage->bounds.x, edges[i], stage->bounds.width,
                                                     edges[i + 1] - edges[i]});
        draw(stage, zones[i]);
    }
    nf_canvas_set_clip(stage->canvas, NULL);
}

// A veil that is `color` at `from` and clear at `to`. Flat strips are far cheaper than a gradient.
static void draw_veil(const leap_stage *stage, float left, float width, float from, float to,
                      nf_color color) {
    const float strips = floorf(nf_min(fabsf(to - from) * nf_canvas_scale(stage->canvas) / 2, 40));
    for (uint32_t i = 0; (float)i < strips; i++) {
        float a = nf_lerp(from, to, (float)i / strips), b = nf_lerp(from, to, (float)(i + 1) / strips);
        float t = 1 - ((float)i + 0.5f) / strips;
        nf_canvas_rect(stage->canvas, (nf_rect){left, nf_min(a, b), width, fabsf(b - a)},
                       nf_color_fade(color, nf_ease(t)));
    }
}

static void draw_garland(const leap_stage *stage, float y) {
    enum { PENNANTS = 20 };
    static const uint32_t colors[] = {0xC7485F, 0xD9A63A, 0x3FA5B8, 0x6BAE55};
    nf_vec2 from = {0, y};
    for (uint32_t i = 1; i <= PENNANTS; i++) {
        float along = (float)i / PENNANTS;
        nf_vec2 to = {along * SIDE, y + 34 * fabsf(nf_sinf(2 * NF_PIF * along))};
        nf_canvas_line(stage->canvas, from, to, 2, nf_color_hex(0x8F7F99));
        leap_draw_prop(stage, LEAP_PROP_PENNANT, nf_vec2_lerp(from, to, 0.5f), 1,
                       (to.y - from.y) / (to.x - from.x) + 0.1f * nf_sinf(3 * stage->now + (float)i),
                       nf_color_hex(colors[i % NF_COUNT(colors)]));
        from = to;
    }
}

static bool starts_zone(int32_t floor) { return floor && leap_zone_at(floor) != leap_zone_at(floor - 1); }

static void draw_milestone(const leap_stage *stage) {
    const float reach = 190;
    int32_t floor = nearest_milestone(stage);
    float y = leap_place(stage, 0, leap_floor_y(floor)).y;
    if (!floor || floor >= stage->world->setup.floors || y < -reach || y > SIDE + reach) return;
    leap_zone zone = leap_zone_at(floor);
    nf_color color = nf_color_fade(leap_zone_color(zone), 0.85f);
    if (starts_zone(floor)) { // Darkness hides the seam.
        draw_veil(stage, 0, SIDE, y, y - reach, nf_color_hex(LEAP_DARK));
        draw_veil(stage, 0, SIDE, y, y + reach, nf_color_hex(LEAP_DARK));
        leap_print(stage, (nf_vec2){SIDE / 2.0f, y + 88}, (leap_lettering){34, color, NF_ALIGN_CENTER, 2},
                   "%s", leap_zone_name(zone));
    }
    draw_garland(stage, y - 20);
    leap_print(stage, (nf_vec2){SIDE / 2.0f, y - 44},
               (leap_lettering){26, nf_color_fade(color, 0.7f), NF_ALIGN_CENTER}, "Floor %d", floor);
}

// A line across the shaft, at the first floor that would beat the best score.
static void draw_record(const leap_stage *stage) {
    enum { DASHES = 24 };
    int64_t best = stage->game->best_score;
    if (best <= 0 || best >= stage->world->setup.floors) return;
    float y = leap_place(stage, 0, leap_floor_y((int32_t)best + 1)).y;
    nf_color gold = nf_color_hex(LEAP_GOLD);
    for (uint32_t i = 0; i < DASHES; i++)
        nf_canvas_rect(stage->canvas, (nf_rect){(float)i * SIDE / DASHES + 6, y - 1.5f, 18, 3},
                       nf_color_fade(gold, 0.8f));
    leap_print(stage, (nf_vec2){SIDE - 30, y - 20}, (leap_lettering){20, gold, NF_ALIGN_END, 1.5f},
               "New record");
}

void leap_draw_caverns(const leap_stage *stage) {
    draw_by_zone(stage, draw_cave);
    draw_milestone(stage);
    draw_record(stage);
}

// The pit closes as the bottom comes into view.
void leap_draw_pit(const leap_stage *stage) {
    const float depth = 70;
    float bottom = leap_place(stage, 0, leap_floor_y(stage->world->setup.floors)).y;
    draw_veil(stage, 0, SIDE, SIDE, SIDE - depth,
              nf_color_fade(nf_color_hex(LEAP_DARK), nf_clamp((bottom - SIDE) / depth, 0, 0.6f)));
}

void leap_draw_walls(const leap_stage *stage) {
    const float reach = 60, width = LEAP_WALL_WIDTH * WALL_SCALE;
    draw_by_zone(stage, draw_wall_pair);
    int32_t floor = nearest_milestone(stage);
    float y = leap_place(stage, 0, leap_floor_y(floor)).y;
    for (uint32_t i = 0; i < 4 && starts_zone(floor); i++)
        draw_veil(stage, i % 2 ? SIDE : -width, width, y, i / 2 ? y + reach : y - reach,
                  nf_color_hex(LEAP_DARK));
}

void leap_draw_ceiling(const leap_stage *stage) {
    const float warning_reach = 170, tile = (float)LEAP_TILE_WIDTH / LEAP_DETAIL;
    float nearest = warning_reach;
    for (uint32_t i = 0; i < stage->world->setup.players; i++) {
        const leap_player *player = &stage->world->players[i];
        if (!player->fate && !stage->world->ending_ticks)
            nearest = nf_min(nearest, leap_place(stage, 0, player->y - LEAP_BODY_HEIGHT - LEAP_CEILING).y);
    }
    if (nearest < warning_reach)
        draw_veil(stage, 0, SIDE, 16, 130,
                  nf_color_fade(nf_color_hex(LEAP_RED), 0.6f * nf_min(1 - nearest / warning_reach, 1)));
    nf_canvas_set_clip(stage->canvas, &(nf_rect){0, 0, SIDE, SIDE});
    for (uint32_t i = 0; (float)i * tile < SIDE; i++)
        leap_draw_slab(stage, LEAP_SLAB_CEILING,
                       (nf_vec2){((float)i + 0.5f) * tile, (float)LEAP_SLAB_TOP / LEAP_DETAIL});
    nf_canvas_set_clip(stage->canvas, NULL);
}

void leap_draw_surround(const leap_stage *stage) {
    const float fade = 40, reach = LEAP_WALL_EDGE * WALL_SCALE - 1;
    nf_rect all = stage->bounds;
    nf_color dark = nf_color_hex(LEAP_DARK);
    float beyond = all.y + all.height - SIDE, right = all.x + all.width - SIDE - reach;
    if (all.x < -reach)
        nf_canvas_rect(stage->canvas, (nf_rect){all.x, all.y, -reach - all.x, all.height}, dark);
    if (right > 0) nf_canvas_rect(stage->canvas, (nf_rect){SIDE + reach, all.y, right, all.height}, dark);
    if (beyond < 0.5f) return;
    nf_canvas_rect(stage->canvas, (nf_rect){all.x, all.y, all.width, -all.y}, dark);
    nf_canvas_rect(stage->canvas, (nf_rect){all.x, SIDE, all.width, beyond}, dark);
    draw_veil(stage, all.x, all.width, SIDE, SIDE - fade, dark);
    draw_veil(stage, all.x, all.width, 0, fade / 2, dark);
}
