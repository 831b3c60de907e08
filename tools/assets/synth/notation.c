#include "notation.h"

#include "dsp.h"

#include <stdlib.h>
#include <string.h>

enum { OCTAVE = 12, MIDDLE_C = 60, THIRD = 0, FIFTH = 1, SEVENTH = 2 };

static const struct {
    const char *name;
    uint8_t tones[SYNTH_CHORD_TONES];
} QUALITIES[] = {{"", {4, 7}},
                 {"m", {3, 7}},
                 {"dim", {3, 6}},
                 {"sus4", {5, 7}},
                 {"6", {4, 7, 9}},
                 {"m6", {3, 7, 9}},
                 {"7", {4, 7, 10}},
                 {"m7", {3, 7, 10}},
                 {"maj7", {4, 7, 11}},
                 {"m7b5", {3, 6, 10}},
                 {"9", {4, 7, 10, 2}},
                 {"m9", {3, 7, 10, 2}},
                 {"maj9", {4, 7, 11, 2}},
                 {"7b9", {4, 7, 10, 1}},
                 {"69", {4, 7, 9, 2}}};

static bool is_letter(char c) { return c >= 'A' && c <= 'G'; }

static bool take(const char **text, char wanted) {
    if (**text != wanted) return false;
    ++*text;
    return true;
}

static int32_t read_letter(const char **text) {
    static const int32_t semitones[] = {9, 11, 0, 2, 4, 5, 7};
    if (!is_letter(**text)) synth_fail("a note's name is wanted at \"%s\"", *text);
    int32_t pitch = semitones[*(*text)++ - 'A'];
    return take(text, '#') ? pitch + 1 : pitch - take(text, 'b');
}

static synth_chord read_chord(const char **text) {
    int32_t root = read_letter(text);
    size_t length = strcspn(*text, " |");
    for (size_t i = 0; i < NF_COUNT(QUALITIES); i++) {
        if (strlen(QUALITIES[i].name) != length || strncmp(*text, QUALITIES[i].name, length) != 0) continue;
        *text += length;
        return (synth_chord){.root = root, .tones = QUALITIES[i].tones};
    }
    synth_fail("unknown kind of chord at \"%s\"", *text);
}

synth_harmony synth_read_chords(const char *text) {
    synth_harmony harmony = {0};
    do {
        size_t first = harmony.count;
        while (*(text += strspn(text, " ")) && *text != '|') {
            if (harmony.count == SYNTH_MAX_CHORDS) synth_fail("too many chords at \"%s\"", text);
            harmony.chords[harmony.count++] = read_chord(&text);
        }
        if (harmony.count == first) synth_fail("bar %u has no chord", harmony.bars + 1);
        for (size_t i = first; i < harmony.count; i++)
            harmony.chords[i].start = harmony.bars + (double)(i - first) / (double)(harmony.count - first);
        harmony.bars++;
    } while (take(&text, '|'));
    return harmony;
}

typedef struct {
    synth_phrase *phrase;
    const synth_harmony *harmony;
    const char *text;
    uint32_t steps_in_bar, step;
    int32_t lowest;
} reader;

static int32_t fold(const reader *r, int32_t pitch) {
    return r->lowest + ((pitch - r->lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

// The chord in close position, from the bottom. One with a colour tone leaves its root to the bass.
static size_t voice_chord(const reader *r, synth_chord chord, int32_t *pitches) {
    bool present[OCTAVE] = {0};
    present[fold(r, chord.root) - r->lowest] = !chord.tones[SEVENTH + 1];
    for (const uint8_t *tone = chord.tones; *tone; tone++)
        present[fold(r, chord.root + *tone) - r->lowest] = true;
    size_t count = 0;
    for (int32_t i = 0; i < OCTAVE; i++)
        if (present[i]) pitches[count++] = r->lowest + i;
    return count;
}

static synth_chord chord_now(const reader *r) {
    if (!r->harmony) synth_fail("there are no chords for \"%s\"", r->text - 1);
    size_t i = r->harmony->count - 1;
    while (i > 0 && r->harmony->chords[i].start > (double)r->step / r->steps_in_bar) i--;
    return r->harmony->chords[i];
}

static void add(reader *r, int32_t pitch) {
    if (r->phrase->count == SYNTH_MAX_EVENTS) synth_fail("too many notes at \"%s\"", r->text);
    r->phrase->events[r->phrase->count++] = (synth_event){(double)r->step / r->steps_in_bar, 0, pitch};
}

static void add_from_chord(reader *r, char symbol) {
    synth_chord chord = chord_now(r);
    int32_t pitches[OCTAVE], root = fold(r, chord.root);
    int32_t count = (int32_t)voice_chord(r, chord, pitches);
    switch (symbol) {
    case 'r': add(r, root); break;
    case 't': add(r, root + chord.tones[THIRD]); break;
    case 'f': add(r, root + chord.tones[FIFTH]); break;
    case 'o': add(r, root + OCTAVE); break;
    case 'c':
        for (int32_t i = 0; i < count; i++) add(r, pitches[i]);
        break;
    default:
        if (symbol < '1' || symbol > '9' || count == 0) synth_fail("cannot read \"%s\"", r->text - 1);
        add(r, pitches[(symbol - '1') % count] + (symbol - '1') / count * OCTAVE);
    }
}

static void read_pitches(reader *r) {
    do {
        if (is_letter(*r->text)) {
            int32_t pitch = read_letter(&r->text);
            if (*r->text < '0' || *r->text > '9') synth_fail("an octave is wanted at \"%s\"", r->text);
            add(r, pitch + OCTAVE * (*r->text++ - '0' + 1));
        } else if (take(&r->text, 'x')) {
            add(r, MIDDLE_C);
        } else if (!take(&r->text, '.')) {
            add_from_chord(r, *r->text++);
        }
    } while (take(&r->text, '+'));
}

static void read_note(reader *r) {
    size_t first = r->phrase->count;
    read_pitches(r);
    uint32_t steps = 1;
    if (take(&r->text, ':')) {
        char *end;
        steps = (uint32_t)strtoul(r->text, &end, 10);
        if (steps == 0) synth_fail("a length is wanted at \"%s\"", r->text);
        r->text = end;
    }
    float strength = take(&r->text, '?') ? 0.4f : 0.75f;
    if (take(&r->text, '!')) strength = 1;
    for (size_t i = first; i < r->phrase->count; i++) {
        r->phrase->events[i].length = (double)steps / r->steps_in_bar;
        r->phrase->events[i].strength = strength;
    }
    r->step += steps;
}

void synth_read_part(synth_phrase *phrase, const char *text, const synth_track *track,
                     const synth_harmony *harmony) {
    reader r = {.phrase = phrase,
                .harmony = harmony,
                .text = text,
                .steps_in_bar = harmony ? track->steps : 1,
                .lowest = track->lowest};
    phrase->count = 0;
    for (uint32_t bar = 1; bar <= (harmony ? harmony->bars : 1); bar++) {
        while (*(r.text += strspn(r.text, " ")) && *r.text != '|') read_note(&r);
        if (harmony && r.step != bar * r.steps_in_bar)
            synth_fail("bar %u of \"%s\" does not have %u steps", bar, text, r.steps_in_bar);
        if (!take(&r.text, '|')) r.text = text;
    }
}
