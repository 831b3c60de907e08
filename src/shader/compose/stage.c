#include "shader/compose/stage.h"

#include "core/error.h"
#include "shader/compose/outline.h"
#include "shader/parse/compile.h"

#include <stdlib.h>
#include <string.h>

typedef enum { NEEDED_BY_VERTEX = 1, KEPT = 2 } mark;

// An item that is kept only if something names it.
typedef struct {
    const nfi_name *name;
    bool is_function;
    uint8_t followed; // The marks with which its name was met.
    size_t item;
} entry;

typedef struct {
    nfi_stage stage;
    const nfi_outline *outline;
    uint8_t *marks;
    entry *entries; // Sorted.
    size_t *pending;
    size_t entry_count, pending_count;
} chooser;

static int compare_entries(const void *first, const void *second) {
    const entry *a = first, *b = second;
    if (a->is_function != b->is_function) return a->is_function - b->is_function;
    return ((uintptr_t)a->name > (uintptr_t)b->name) - ((uintptr_t)a->name < (uintptr_t)b->name);
}

// The first of that name and kind, or NULL.
static entry *find(const chooser *c, entry key) {
    size_t low = 0, high = c->entry_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_entries(&c->entries[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < c->entry_count && compare_entries(&c->entries[low], &key) == 0 ? &c->entries[low] : NULL;
}

static bool is_optional(const nfi_item *item) {
    return item->is_function || (item->is_engines && item->storage && !item->has_braces);
}

static bool is_of_other_stage(const nfi_item *item, nfi_stage stage) {
    return item->storage == (stage == NFI_STAGE_VERTEX ? NFI_ITEM_OUT : NFI_ITEM_IN);
}

static void add_item(chooser *c, size_t item, mark how) {
    if (c->marks[item] & how) return;
    c->marks[item] |= (uint8_t)how;
    c->pending[c->pending_count++] = item;
}

static void add_named(chooser *c, entry key, mark how) {
    entry *each = find(c, key);
    if (!each || each->followed & how) return;
    each->followed |= (uint8_t)how;
    for (; each != c->entries + c->entry_count && compare_entries(each, &key) == 0; each++)
        add_item(c, each->item, how);
}

static void follow(chooser *c, mark how) {
    while (c->pending_count) {
        const nfi_item *item = &c->outline->items[c->pending[--c->pending_count]];
        for (const nfi_token *token = item->first; token != item->end; token++)
            if (token->kind == TOKEN_NAME)
                add_named(c, (entry){.name = token->name, .is_function = token[1].kind == TOKEN_OPEN}, how);
    }
}

static void add_function(chooser *c, nfi_names *names, const char *name, mark how) {
    add_named(c, (entry){.name = nfi_intern(names, name, strlen(name)), .is_function = true}, how);
    follow(c, how);
}

// A channel can be set for its size alone.
static void add_measured_channels(chooser *c, nfi_names *names) {
    static const char sizes[] = "iChannelResolution";
    const entry *found = find(c, (entry){.name = nfi_intern(names, sizes, sizeof sizes - 1)});
    if (!found || !(found->followed & KEPT)) return;
    for (char channel[] = "iChannel0"; channel[8] < '4'; channel[8]++)
        add_named(c, (entry){.name = nfi_intern(names, channel, sizeof channel - 1)}, KEPT);
}

// A user's own `uniform samplerCube iChannel0` or `vec3 texture` takes the place of the engine's.
static void give_way(chooser *c, const nfi_item *users) {
    if (!users->name || strncmp(users->name->name->text, "nf_", 3) == 0) return;
    for (int is_function = 0; is_function <= !users->is_function; is_function++) {
        entry key = {.name = users->name->name, .is_function = is_function}, *each = find(c, key);
        if (!each || !(c->marks[each->item] & KEPT)) continue;
        for (; each != c->entries + c->entry_count && compare_entries(each, &key) == 0; each++)
            if (c->outline->items[each->item].is_engines) c->marks[each->item] = 0;
    }
}

// A function of the user's that nothing calls is still checked, in the fragment stage.
static void choose(chooser *c, nfi_names *names) {
    const nfi_item *items = c->outline->items;
    for (size_t i = 0; i < c->outline->count; i++)
        if (is_optional(&items[i]))
            c->entries[c->entry_count++] =
                (entry){.name = items[i].name->name, .is_function = items[i].is_function, .item = i};
    qsort(c->entries, c->entry_count, sizeof *c->entries, compare_entries);

    add_function(c, names, "nf_vertex_main", NEEDED_BY_VERTEX);
    for (size_t i = 0; i < c->outline->count; i++) {
        bool is_checked_here =
            c->stage == NFI_STAGE_FRAGMENT && !items[i].is_engines && !(c->marks[i] & NEEDED_BY_VERTEX);
        if (!is_optional(&items[i]) || is_checked_here) add_item(c, i, KEPT);
    }
    add_function(c, names, "main", KEPT);
    add_measured_channels(c, names);
    for (size_t i = 0; i < c->outline->count; i++)
        if (!items[i].is_engines) give_way(c, &items[i]);
}

// Moves the tokens that stay to the front.
static void keep_chosen(const chooser *c, nfi_names *names, nfi_tokens *tokens) {
    const char *varying = c->stage == NFI_STAGE_VERTEX ? "out" : "in";
    nfi_token *to = tokens->items;
    for (size_t i = 0; i < c->outline->count; i++) {
        const nfi_item *item = &c->outline->items[i];
        if (!(c->marks[i] & KEPT) || is_of_other_stage(item, c->stage)) continue;
        if (item->storage == NFI_ITEM_VARYING)
            item->qualifier->name = nfi_intern(names, varying, strlen(varying));
        size_t count = (size_t)(item->end - item->first);
        memmove(to, item->first, count * sizeof *to);
        to += count;
    }
    *to = tokens->items[tokens->count - 1];
}

static bool cut_to_stage(nfi_task *task, nfi_names *names, nfi_stage stage, nfi_tokens *tokens) {
    nfi_outline outline = {0};
    if (nfi_outline_make(task, tokens->items, &outline)) {
        chooser c = {.stage = stage,
                     .outline = &outline,
                     .marks = NFI_NEW(task, uint8_t, outline.count),
                     .entries = NFI_NEW(task, entry, outline.count),
                     .pending = NFI_NEW(task, size_t, outline.count)};
        if (!task->failed) choose(&c, names);
        if (!task->failed) keep_chosen(&c, names, tokens);
    }
    free(outline.items);
    return !task->failed;
}

nfi_shader *nfi_stage_compile(const nfi_shader_desc *desc, nf_error *err) {
    return nfi_shader_compile_edited(desc, cut_to_stage, err);
}
