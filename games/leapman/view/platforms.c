// Draws the platforms, their gems, and the treasure at the bottom.
#include "stage.h"

static nf_sprite slab_sprite(const leap_stage *stage, uint32_t frame, nf_vec2 top) {
    return (nf_sprite){
        .sheet = stage->view->assets.platforms,
        .frame = frame,
        .position = top,
        .extent = nf_given_xy((float)LEAP_SLAB_WIDTH / LEAP_DETAIL, (float)LEAP_SLAB_HEIGHT / LEAP_DETAIL),
        .pivot = {0.5f, (float)LEAP_SLAB_TOP / LEAP_SLAB_HEIGHT}};
}

void leap_draw_slab(const leap_stage *stage, leap_slab slab, nf_vec2 top) {
    nf_sprite sprite = slab_sprite(stage, slab, top);
    nf_canvas_sprite(stage->canvas, &sprite);
}

// Since it was struck, between ticks too.
static float struck_seconds(const leap_stage *stage, const leap_platform *platform) {
    return nf_max(leap_seconds(platform->struck - 1) + stage->now - leap_seconds(stage->world->ticks), 0);
}

static void draw_spring(const leap_stage *stage, const leap_platform *platform, nf_vec2 top) {
    const float plate = 10, coils = 20;
    float age = struck_seconds(stage, platform);
    float throw = platform->struck ? 15 * nf_expf(-6 * age) * nf_sinf(30 * age) : 0;
    nf_sprite sprite = slab_sprite(stage, LEAP_SLAB_SPRING_COILS, (nf_vec2){top.x, top.y + plate - throw});
    sprite.extent.value.y *= (coils + throw) / coils;
    nf_canvas_sprite(stage->canvas, &sprite);
    leap_draw_slab(stage, LEAP_SLAB_SPRING_BASE, (nf_vec2){top.x, top.y + plate + coils});
    leap_draw_slab(stage, LEAP_SLAB_SPRING_TOP, (nf_vec2){top.x, top.y - throw});
}

static void draw_belt(const leap_stage *stage, const leap_platform *platform, nf_vec2 top) {
    float periods = leap_pixels(LEAP_BELT) * NF_TICKS_PER_SECOND * LEAP_DETAIL / LEAP_BELT_PERIOD;
    nf_frame_animation run = {
        .first = LEAP_SLAB_BELT, .count = LEAP_BELT_FRAMES, .frames_per_second = periods * LEAP_BELT_FRAMES};
    nf_sprite sprite = slab_sprite(stage, nf_animation_frame(run, stage->now), top);
    sprite.flip_x = platform->kind == LEAP_SLIDE_LEFT;
    nf_canvas_sprite(stage->canvas, &sprite);
}

// Its blocks tremble harder and harder, then drop.
static void draw_crumbling(const leap_stage *stage, const leap_platform *platform, nf_vec2 top) {
    const float pitch = 39, holds = leap_seconds(LEAP_CRUMBLE_TICKS - 1), fades = 0.5f;
    float age = platform->struck ? struck_seconds(stage, platform) : 0, falling = nf_max(age - holds, 0);
    for (uint32_t i = 0; i < LEAP_BLOCK_COUNT && falling < fades; i++) {
        float out = (float)i - (LEAP_BLOCK_COUNT - 1) / 2.0f;
        float tremble = nf_min(age / holds, 1) * nf_sinf(55 * nf_min(age, holds) + 2 * (float)i);
        nf_vec2 at = {top.x + out * (pitch + 24 * falling),
                      top.y + 11 + 2.5f * tremble + (i % 2 ? 1100 : 800) * falling * falling};
        leap_draw_prop(stage, LEAP_PROP_BLOCK + i, at, 1, 0.1f * tremble + 2 * out * falling,
                       (nf_color){1, 1, 1, 1 - falling / fades});
    }
}

static void draw_bottom(const leap_stage *stage, nf_vec2 top) {
    const float tile = (float)LEAP_TILE_WIDTH / LEAP_DETAIL, hoard_rise = 38;
    nf_color gold = nf_color_hex(LEAP_GOLD);
    leap_draw_prop(stage, LEAP_PROP_GLOW, top, 10, 0, nf_color_fade(gold, 0.8f));
    static const float hoards[] = {-290, 280, -110, 120};
    for (size_t i = 0; i < NF_COUNT(hoards); i++)
        leap_draw_slab(stage, LEAP_SLAB_HOARD,
                       (nf_vec2){top.x + hoards[i], top.y - hoard_rise + 4 * (float)i});
    leap_draw_prop(stage, LEAP_PROP_CHEST, (nf_vec2){top.x, top.y - 42}, 1.6f, 0, (nf_color){0});
    for (uint32_t i = 0; i < 12; i++) {
        nf_vec2 at = {30 + 60 * (float)i, top.y - 16 - 13 * (float)(i * 3 % 5)};
        leap_draw_prop(stage, LEAP_PROP_SPARKLE, at,
                       0.4f * nf_max(nf_sinf(3 * stage->now + 2.4f * (float)i), 0.01f), 0, (nf_color){0});
    }
    nf_canvas_rect(stage->canvas, (nf_rect){0, top.y + 8, LEAP_STAGE_SIDE, 200}, nf_color_hex(LEAP_INK));
    for (uint32_t i = 0; (float)i * tile < LEAP_STAGE_SIDE; i++)
        leap_draw_slab(stage, LEAP_SLAB_GROUND, (nf_vec2){((float)i + 0.5f) * tile, top.y});
}

void leap_draw_platform(const leap_stage *stage, const leap_platform *platform, nf_vec2 top) {
    switch (platform->kind) {
    case LEAP_PLAIN:
        leap_draw_slab(stage, LEAP_SLAB_PLAIN + leap_zone_at(leap_floor_at(platform->y)), top);
        break;
    case LEAP_SPRING: draw_spring(stage, platform, top); break;
    case LEAP_SLIDE_LEFT:
    case LEAP_SLIDE_RIGHT: draw_belt(stage, platform, top); break;
    case LEAP_CRUMBLING: draw_crumbling(stage, platform, top); break;
    case LEAP_SPIKED: leap_draw_slab(stage, LEAP_SLAB_SPIKED, top); break;
    case LEAP_BOTTOM: draw_bottom(stage, top); break;
    }
}

static void draw_gem(const leap_stage *stage, const leap_platform *platform) {
    float phase = 3.5f * stage->now + (float)platform->number;
    nf_vec2 at = leap_place(stage, platform->gem_x, platform->y - LEAP_GEM_RISE);
    at.y += 4 * nf_sinf(phase);
    leap_draw_prop(stage, LEAP_PROP_GLOW, at, 1.5f, 0, nf_color_fade(nf_color_hex(LEAP_GEM_BLUE), 0.7f));
    leap_draw_prop(stage, LEAP_PROP_GEM, at, 1, 0, (nf_color){0});
    float glint = nf_sinf(1.3f * phase);
    if (glint > 0.1f)
        leap_draw_prop(stage, LEAP_PROP_SPARKLE, (nf_vec2){at.x + 9, at.y - 10}, 0.35f * glint, 0,
                       (nf_color){0});
}

void leap_draw_platforms(const leap_stage *stage) {
    const leap_world *world = stage->world;
    for (const leap_platform *one = world->platforms; one < world->platforms + world->platform_count; one++) {
        leap_draw_platform(stage, one, leap_place(stage, one->x, one->y));
        if (one->has_gem) draw_gem(stage, one);
    }
}
