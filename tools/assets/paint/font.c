// A font of pen strokes on a grid 8 high.
#include "paint.h"

#include <string.h>

enum { GRID_HEIGHT = 8, SPACE_WIDTH = 3, CURVE_STEPS = 6, MAX_POINTS = 4096, MAX_STROKES = 512 };

// A point is two digits, x then y, and a space lifts the pen. A point after ~ is not reached but pulls the
// line into a curve; between two of those the line passes half way.
static const char *const GLYPHS[128] = {
    ['0'] = "04~00~5054~58~0804",
    ['1'] = "022028",
    ['2'] = "02~00~5052~54~2608 0858",
    ['3'] = "01~10~50~5424 24~54~58~1807",
    ['4'] = "48400656",
    ['5'] = "50100424~64~68~1807",
    ['6'] = "40~0005~08~58~53~0305",
    ['7'] = "005028",
    ['8'] = "02~00~50~54~0402 06~04~54~58~0806",
    ['9'] = "18~5853~50~00~05~5553",
    ['A'] = "083068 1656",
    ['B'] = "0424~54~5020000828~58~5424",
    ['C'] = "61~50~00~08~5867",
    ['D'] = "000828~68~602000",
    ['E'] = "50000858 0444",
    ['F'] = "500008 0444",
    ['G'] = "61~50~00~08~686444",
    ['H'] = "0008 6068 0464",
    ['I'] = "0008",
    ['J'] = "4046~48~0806",
    ['K'] = "0008 5005 2358",
    ['L'] = "000858",
    ['M'] = "0800468088",
    ['N'] = "08006860",
    ['O'] = "04~00~7074~78~0804",
    ['P'] = "080020~50~552505",
    ['Q'] = "04~00~7074~78~0804 4678",
    ['R'] = "080020~50~542404 2458",
    ['S'] = "51~40~00~03~55~58~1807",
    ['T'] = "0060 3038",
    ['U'] = "0005~08~686560",
    ['V'] = "003860",
    ['W'] = "0028426880",
    ['X'] = "0068 6008",
    ['Y'] = "003460 3438",
    ['Z'] = "00600868",
    ['-'] = "0444",
    ['+'] = "0444 2226",
    ['.'] = "08",
    [':'] = "03 07",
    ['!'] = "0005 08",
    ['?'] = "02~00~40~43~2425 28",
    ['/'] = "0840",
};

// A line of text as strokes. What does not fit is left off.
typedef struct {
    nf_vec2 points[MAX_POINTS];
    paint_shape strokes[MAX_STROKES];
    size_t point_count, stroke_count;
} lettering;

static void add_point(lettering *line, nf_vec2 point) {
    if (line->point_count < MAX_POINTS) line->points[line->point_count++] = point;
}

static nf_vec2 read_point(const char *digits, float left) {
    return (nf_vec2){left + (float)(digits[0] - '0'), (float)(digits[1] - '0')};
}

// Returns where the stroke's text ends.
static const char *add_stroke(lettering *line, const char *text, float left) {
    size_t first = line->point_count;
    nf_vec2 pen = {0};
    while (*text && *text != ' ') {
        if (*text != '~') {
            pen = read_point(text, left);
            add_point(line, pen);
            text += 2;
            continue;
        }
        nf_vec2 start = pen, pull = read_point(text + 1, left);
        text += 3;
        pen = *text == '~' ? nf_vec2_lerp(pull, read_point(text + 1, left), 0.5f) : read_point(text, left);
        for (uint32_t step = 1; step <= CURVE_STEPS; step++) {
            float t = (float)step / CURVE_STEPS;
            add_point(line, nf_vec2_lerp(nf_vec2_lerp(start, pull, t), nf_vec2_lerp(pull, pen, t), t));
        }
    }
    if (line->stroke_count < MAX_STROKES)
        line->strokes[line->stroke_count++] =
            paint_stroke(line->points + first, line->point_count - first, 0);
    return text;
}

// Returns its right edge.
static float add_glyph(lettering *line, unsigned char letter, float left) {
    if (letter >= 'a' && letter <= 'z') letter = (unsigned char)(letter - 'a' + 'A');
    const char *text = letter < NF_COUNT(GLYPHS) ? GLYPHS[letter] : NULL;
    if (!text) return left + SPACE_WIDTH;
    size_t first = line->point_count;
    while (*text) text = add_stroke(line, text + strspn(text, " "), left);
    float right = left;
    for (size_t i = first; i < line->point_count; i++) right = nf_max(right, line->points[i].x);
    return right;
}

void paint_text(paint_sheet *sheet, const char *text, float x, float y, float height, float weight,
                const paint_style *style) {
    if (weight == 0) weight = height / 6;
    float scale = (height - weight) / GRID_HEIGHT, gap = 1.2f + weight / scale, right = -gap;
    lettering line = {0};
    for (; *text; text++) right = add_glyph(&line, (unsigned char)*text, right + gap);
    for (nf_vec2 *point = line.points; point < line.points + line.point_count; point++)
        *point = (nf_vec2){x + (point->x - right / 2) * scale, y + (point->y - GRID_HEIGHT / 2.0f) * scale};
    for (size_t i = 0; i < line.stroke_count; i++) line.strokes[i].radius = weight / 2;
    paint_draw_union(sheet, line.strokes, line.stroke_count, 0, style);
}
