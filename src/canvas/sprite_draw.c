// Lays a sprite's frame on the target's pixels, so that tiles meet and no filter reads a neighbouring frame.
// It is all done with the places of corners, which every back end understands, fixed-function ones too.
#include <ninefold/sprite.h>

#include "canvas/canvas.h"
#include "render/device/device_textures.h"

#include <float.h>

typedef struct {
    float low, high;
} range;

// Pixels along one of the sprite's axes, and the texels that lie at their two ends.
typedef struct {
    range pixels, texels;
} strip;

typedef struct {
    strip strips[3];
    uint32_t count;
} strip_list;

// One axis of a sprite. Texels are those of the texture's first level.
typedef struct {
    uint32_t side; // The texture's.
    range frame;   // In texels.
    range shown;   // The texels that go from edge to edge.
    range safe;    // Where the filter reads nothing but the frame.
    range edges;   // In pixels: on the target if the sprite is square to it, or else from the pivot.
    bool flipped;
} axis;

typedef struct {
    axis across, down; // The texture's u and v.
    nf_filter filter;
    bool square;  // To the target: it is turned by a number of right angles.
    bool on_side; // By an odd number.
    nf_vec2 pivot;
    float cosine, sine;
} placement;

static float length_of(range span) { return span.high - span.low; }

static range around_middle(range span, float most_length) {
    float middle = (span.low + span.high) / 2,
          half = nf_clamp(length_of(span), 0, nf_max(most_length, 0)) / 2;
    return (range){middle - half, middle + half};
}

static nf_rect source_of(const nf_sprite *sprite, nf_size texture) {
    if (sprite->source.width > 0 && sprite->source.height > 0) return sprite->source;
    nf_size frame = sprite->sheet.frame;
    if (!frame.width || frame.width > texture.width) frame.width = texture.width;
    if (!frame.height || frame.height > texture.height) frame.height = texture.height;
    uint32_t columns = texture.width / frame.width, rows = texture.height / frame.height;
    uint32_t column = sprite->frame % columns, row = sprite->frame / columns % rows;
    return (nf_rect){(float)(column * frame.width), (float)(row * frame.height), (float)frame.width,
                     (float)frame.height};
}

// ---- Edges ----

// From `position + from` to `position + to`. The sums are taken in units, where one tile's end is the next
// one's start to the bit. Where they round, the slack makes two tiles overlap rather than part.
static inline range edges_on_target(float origin, float scale, float position, float from, float to) {
    float end = position + to, rounding = 2 * FLT_EPSILON * (fabsf(position) + fabsf(to));
    bool whole = fabsf(end) < 1 / FLT_EPSILON && end == (float)(int32_t)end;
    return (range){origin + (position + from) * scale, origin + (whole ? end : end + rounding) * scale};
}

static inline void square_up(axis *along, bool backwards, float origin, float scale, float position) {
    range reach = backwards ? (range){-along->edges.high, -along->edges.low} : along->edges;
    along->edges = edges_on_target(origin, scale, position, reach.low, reach.high);
    along->flipped ^= backwards;
}

// Takes the edges from units to pixels. False if none of the sprite can be seen.
static bool place(const nf_canvas *canvas, const nf_sprite *sprite, placement *at) {
    const float unnoticed = 1e-5f; // Of a right angle.
    float turns = sprite->radians * (2 / NF_PIF), whole_turns = turns == 0 ? 0 : floorf(turns + 0.5f);
    at->square = fabsf(turns - whole_turns) < unnoticed && fabsf(turns) < 1 / unnoticed;
    if (at->square) {
        uint32_t quarter = (uint32_t)(int32_t)whole_turns % 4;
        at->on_side = quarter % 2;
        axis *x = at->on_side ? &at->down : &at->across, *y = at->on_side ? &at->across : &at->down;
        square_up(x, quarter == 1 || quarter == 2, canvas->origin.x, canvas->scale, sprite->position.x);
        square_up(y, quarter >= 2, canvas->origin.y, canvas->scale, sprite->position.y);
        return nfi_canvas_shows(canvas, (nf_vec2){x->edges.low, y->edges.low},
                                (nf_vec2){x->edges.high, y->edges.high});
    }
    range *x = &at->across.edges, *y = &at->down.edges;
    *x = (range){x->low * canvas->scale, x->high * canvas->scale};
    *y = (range){y->low * canvas->scale, y->high * canvas->scale};
    at->pivot = nfi_canvas_to_pixel(canvas, sprite->position);
    float reach = fabsf(x->low) + fabsf(y->low) + length_of(*x) + length_of(*y);
    if (!nfi_canvas_shows(canvas, (nf_vec2){at->pivot.x - reach, at->pivot.y - reach},
                          (nf_vec2){at->pivot.x + reach, at->pivot.y + reach}))
        return false;
    at->cosine = nf_cosf(sprite->radians);
    at->sine = nf_sinf(sprite->radians);
    return true;
}

// ---- Keeping the filter within the frame ----

// The texture's own edges are clamped, and need no inset.
static inline void inset(axis *along, float texels) {
    texels = nf_min(texels, length_of(along->frame) / 2);
    if (along->frame.low > 0) along->shown.low += texels;
    if (along->frame.high < (float)along->side) along->shown.high -= texels;
}

static bool has_neighbours(const axis *along) {
    return along->frame.low > 0 || along->frame.high < (float)along->side;
}

// Narrows *safe to the centres of a mipmap's texels that are made of the frame alone. False if there are
// none.
static bool narrow_to_level(const axis *along, uint32_t level, range *safe) {
    if (!has_neighbours(along)) return true;
    uint32_t side = along->side;
    float first = ceilf(nf_max(along->frame.low, 0)), end = nf_min(floorf(along->frame.high), (float)side);
    for (; level; level--, side /= 2) {
        first = ceilf(first / 2);
        end = floorf((end - (float)(side % 2)) / 2); // Along an odd side a texel is made of three.
    }
    float count = (float)side;
    if (first >= end) return false;
    float pitch = (float)along->side / count;
    if (first > 0) safe->low = nf_max(safe->low, (first + 0.5f) * pitch);
    if (end < count) safe->high = nf_min(safe->high, (end - 0.5f) * pitch);
    return safe->low <= safe->high;
}

// The most of `safe` that can go from edge to edge with no level past this one being read.
static range squeezed(const axis *along, range safe, uint32_t level) {
    const float rounding = 0.125f; // Of a pixel: back ends move corners by less.
    return around_middle(safe, (length_of(along->edges) - rounding) * (float)(1u << level));
}

static float squeezed_length(const placement *at, range across, range down, uint32_t level) {
    return length_of(squeezed(&at->across, across, level)) + length_of(squeezed(&at->down, down, level));
}

// A sprite of some size keeps its shape, and its rim repeats the outermost safe texels, as a texture of its
// own would. Small ones are many, so each stays two triangles and shows the safe part alone.
static void choose_mipmaps(placement *at) {
    enum { SMALL_PIXELS = 10, DOT_PIXELS = 4 };
    axis *across = &at->across, *down = &at->down;
    at->filter = NF_FILTER_TRILINEAR;
    if (!has_neighbours(across) && !has_neighbours(down)) return;
    nf_vec2 size = {length_of(across->edges), length_of(down->edges)};
    float shrink = nf_max(length_of(across->frame) / size.x, length_of(down->frame) / size.y);
    bool small = nf_max(size.x, size.y) < SMALL_PIXELS, enough = true;
    inset(across, 0.5f);
    inset(down, 0.5f);
    range safe_across = across->shown, safe_down = down->shown;
    uint32_t level = 0;
    for (; (float)(1u << level) * 1.001f < shrink; level++) {
        range next_across = safe_across, next_down = safe_down;
        enough =
            narrow_to_level(across, level + 1, &next_across) && narrow_to_level(down, level + 1, &next_down);
        if (!enough) break;
        if (small && size.x > 1 && size.y > 1 &&
            squeezed_length(at, next_across, next_down, level + 1) <
                squeezed_length(at, safe_across, safe_down, level))
            break;
        safe_across = next_across;
        safe_down = next_down;
    }
    if (!enough && nf_max(size.x, size.y) > DOT_PIXELS) {
        at->filter = NF_FILTER_BILINEAR; // The frame is too thin to have texels of its own in that mipmap.
    } else if (small) {
        across->shown = squeezed(across, safe_across, level);
        down->shown = squeezed(down, safe_down, level);
    } else {
        across->shown = across->frame;
        down->shown = down->frame;
        across->safe = safe_across;
        down->safe = safe_down;
    }
}

// ---- Strips ----

static inline range snapped(range edges) {
    return (range){nfi_canvas_snap(edges.low), nfi_canvas_snap(edges.high)};
}

static inline range in_order(const axis *along, range texels) {
    return along->flipped ? (range){texels.high, texels.low} : texels;
}

// Square sprites all cover whole pixels by one rule, so any two meet. A filtered picture still lies
// between pixels, and so moves smoothly.
static inline strip whole_strip(const placement *at, const axis *along) {
    strip all = {at->square ? snapped(along->edges) : along->edges, in_order(along, along->shown)};
    if (at->filter == NF_FILTER_POINT) return all;
    float step = length_of(all.texels) / length_of(along->edges);
    all.texels.low += (all.pixels.low - along->edges.low) * step;
    all.texels.high += (all.pixels.high - along->edges.high) * step;
    return all;
}

static void add_strip(strip_list *list, range pixels, range texels) {
    if (pixels.high > pixels.low) list->strips[list->count++] = (strip){pixels, texels};
}

// One pixel has one sample, so it can keep the slope from which back ends choose the mipmap.
static void add_rim(strip_list *list, bool square, range pixels, float texel, float step) {
    float half = square && length_of(pixels) == 1 ? step / 2 : 0;
    add_strip(list, pixels, (range){texel - half, texel + half});
}

static strip_list cut_strips(const placement *at, const axis *along) {
    strip all = whole_strip(at, along);
    strip_list list = {0};
    if (along->safe.low <= along->shown.low && along->safe.high >= along->shown.high) {
        add_strip(&list, all.pixels, all.texels);
        return list;
    }
    float step = length_of(all.texels) / length_of(all.pixels);
    range safe = in_order(along, along->safe);
    range inner = {all.pixels.low + (safe.low - all.texels.low) / step,
                   all.pixels.low + (safe.high - all.texels.low) / step};
    if (at->square) inner = snapped(inner);
    inner.low = nf_clamp(inner.low, all.pixels.low, all.pixels.high);
    inner.high = nf_clamp(inner.high, inner.low, all.pixels.high);
    add_rim(&list, at->square, (range){all.pixels.low, inner.low}, safe.low, step);
    add_strip(&list, inner,
              (range){all.texels.low + (inner.low - all.pixels.low) * step,
                      all.texels.low + (inner.high - all.pixels.low) * step});
    add_rim(&list, at->square, (range){inner.high, all.pixels.high}, safe.high, step);
    return list;
}

// ---- Drawing ----

static nf_vec2 corner_at(const placement *at, float x, float y) {
    if (at->square) return at->on_side ? (nf_vec2){y, x} : (nf_vec2){x, y};
    return (nf_vec2){at->pivot.x + x * at->cosine - y * at->sine,
                     at->pivot.y + x * at->sine + y * at->cosine};
}

static void add_triangles(nf_canvas *canvas, nf_texture texture, const placement *at, nf_rgba color) {
    strip_list columns = cut_strips(at, &at->across), rows = cut_strips(at, &at->down);
    nf_vertex corners[4] = {{.color = color}, {.color = color}, {.color = color}, {.color = color}};
    for (const strip *row = rows.strips; row < rows.strips + rows.count; row++)
        for (const strip *column = columns.strips; column < columns.strips + columns.count; column++) {
            for (uint32_t i = 0; i < 4; i++) {
                nf_vec2 pixel = corner_at(at, i & 1 ? column->pixels.high : column->pixels.low,
                                          i & 2 ? row->pixels.high : row->pixels.low);
                corners[i].position = (nf_vec3){pixel.x, pixel.y, 0};
                corners[i].uv.x = (i & 1 ? column->texels.high : column->texels.low) / (float)at->across.side;
                corners[i].uv.y = (i & 2 ? row->texels.high : row->texels.low) / (float)at->down.side;
            }
            nfi_canvas_add_triangle(canvas, texture, at->filter, &corners[0], &corners[1], &corners[3]);
            nfi_canvas_add_triangle(canvas, texture, at->filter, &corners[0], &corners[3], &corners[2]);
        }
}

static void add_quad(nf_canvas *canvas, nf_texture texture, const placement *at, nf_rgba color) {
    strip x = whole_strip(at, &at->across), y = whole_strip(at, &at->down);
    float width = (float)at->across.side, height = (float)at->down.side;
    nfi_canvas_add_quad(canvas, texture, at->filter,
                        (nf_sprite_quad){.x = x.pixels.low,
                                         .y = y.pixels.low,
                                         .width = length_of(x.pixels),
                                         .height = length_of(y.pixels),
                                         .u0 = x.texels.low / width,
                                         .v0 = y.texels.low / height,
                                         .u1 = x.texels.high / width,
                                         .v1 = y.texels.high / height,
                                         .color = color});
}

// Its edges are in units, from the pivot.
static inline axis axis_of(uint32_t side, float start, float texels, float units, float pivot, bool flipped) {
    range frame = {start, start + texels};
    return (axis){.side = side,
                  .frame = frame,
                  .shown = frame,
                  .safe = frame,
                  .edges = {-pivot * units, (1 - pivot) * units},
                  .flipped = flipped};
}

void nf_canvas_sprite(nf_canvas *canvas, const nf_sprite *sprite) {
    if (!canvas) return;
    nf_size texture = nf_texture_size(canvas->device, sprite->sheet.texture);
    // A stale handle goes on to the device, which reports it.
    if (!texture.width) texture = (nf_size){1, 1};
    nf_rect source = source_of(sprite, texture);
    nf_vec2 units = sprite->extent.given ? sprite->extent.value : (nf_vec2){source.width, source.height};
    nf_vec2 size = nf_vec2_scale(units, canvas->scale);
    placement at = {
        .across = axis_of(texture.width, source.x, source.width, units.x, sprite->pivot.x, sprite->flip_x),
        .down = axis_of(texture.height, source.y, source.height, units.y, sprite->pivot.y, sprite->flip_y)};
    if (!(size.x > 0 && size.y > 0) || !place(canvas, sprite, &at)) return;

    const float unnoticed = 0.01f; // Of a pixel, or a texel.
    bool exact =
        at.square && fabsf(size.x - source.width) < unnoticed && fabsf(size.y - source.height) < unnoticed;
    if (exact || sprite->sheet.pixel_art) {
        at.filter = NF_FILTER_POINT;
        if (!at.square) { // A pixel's centre may then lie right on the edge.
            inset(&at.across, unnoticed);
            inset(&at.down, unnoticed);
        }
    } else if (2 * size.x < source.width && 2 * size.y < source.height) {
        choose_mipmaps(&at);
    } else {
        at.filter = NF_FILTER_BILINEAR;
        inset(&at.across, 0.5f);
        inset(&at.down, 0.5f);
    }

    // What is blended onto a target has its alpha multiplied in already.
    nf_blend chosen = canvas->blend;
    if (chosen == NF_BLEND_ALPHA && nfi_texture_is_target(canvas->device, sprite->sheet.texture))
        canvas->blend = NF_BLEND_PREMULTIPLIED;
    nf_rgba color = nfi_canvas_paint(canvas, nf_color_or(sprite->tint, (nf_color){1, 1, 1, 1}));
    if (at.square && !at.on_side && at.filter != NF_FILTER_TRILINEAR)
        add_quad(canvas, sprite->sheet.texture, &at, color);
    else
        add_triangles(canvas, sprite->sheet.texture, &at, color);
    canvas->blend = chosen;
}
