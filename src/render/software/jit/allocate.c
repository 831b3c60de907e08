// Gives a loop's values registers, and writes its instructions. Each is written for two or four vectors, side
// by side, so that one is at work while another waits. When registers run out, the value needed latest goes
// home.
#include "loop.h"

#include "core/assert.h"

enum { FEWEST_VECTORS = 2, MOST_VECTORS = NFI_CHUNK_BYTES / X86_VECTOR_BYTES };
enum { INSTRUCTIONS_PER_EXTRA_TRANSFER = 12 };
enum { NO_SEAT = X86_REGISTERS / FEWEST_VECTORS, NEVER = LOOP_MAX_VALUES };

// A seat is a register for each vector.
typedef struct {
    const jit_loop *loop;
    x86_code *code; // NULL: a trial.
    uint32_t vectors, seat_count, transfers;
    loop_value sitters[NO_SEAT]; // NEVER in a free one.
    uint8_t seats[LOOP_MAX_VALUES];
    bool is_home[LOOP_MAX_VALUES];
    loop_value next_use[LOOP_MAX_VALUES];
    loop_value use_after[LOOP_MAX_VALUES][3]; // Of each of an instruction's operands.
} allocator;

static void find_uses(allocator *a) {
    for (loop_value i = 0; i < a->loop->count; i++) a->next_use[i] = NEVER;
    for (loop_value i = a->loop->count; i-- > 0;) {
        const loop_entry *entry = &a->loop->values[i];
        for (size_t j = 0; j < entry->count; j++) a->use_after[i][j] = a->next_use[entry->operands[j]];
        for (size_t j = 0; j < entry->count; j++) a->next_use[entry->operands[j]] = i;
        a->seats[i] = NO_SEAT;
        a->is_home[i] = !entry->count;
    }
}

static bool is_seated(const allocator *a, loop_value value) { return a->seats[value] != NO_SEAT; }

static bool is_uniform(const allocator *a, loop_value value) {
    x86_place_kind kind = a->loop->values[value].home.kind;
    return kind == X86_SHARED || kind == X86_CONSTANT;
}

// What all lanes share has only its seat's last register, which a result in that seat overwrites last.
static uint32_t register_of(const allocator *a, loop_value value, uint32_t vector) {
    NFI_ASSERT(is_seated(a, value));
    return a->seats[value] * a->vectors + (is_uniform(a, value) ? a->vectors - 1 : vector);
}

static x86_place home_of(const allocator *a, loop_value value, uint32_t vector) {
    x86_place home = a->loop->values[value].home;
    if (home.kind == X86_LANES) home.at += vector * X86_VECTOR_BYTES;
    return home;
}

static x86_place place_of(const allocator *a, loop_value value, uint32_t vector) {
    if (!is_seated(a, value)) return home_of(a, value, vector);
    return (x86_place){.kind = X86_REGISTER, .at = register_of(a, value, vector)};
}

static void transfer(allocator *a, x86_op op, loop_value value) {
    for (uint32_t vector = 0; a->code && vector < (is_uniform(a, value) ? 1 : a->vectors); vector++)
        nfi_x86_put(a->code, (x86_instruction){.op = op,
                                               .to = register_of(a, value, vector),
                                               .second = home_of(a, value, vector)});
    a->is_home[value] = true;
    a->transfers += !is_uniform(a, value);
}

static void unseat(allocator *a, loop_value value) {
    if (is_seated(a, value)) a->sitters[a->seats[value]] = NEVER;
    a->seats[value] = NO_SEAT;
}

static uint8_t free_seat(const allocator *a) {
    uint8_t seat = 0;
    while (seat < a->seat_count && a->sitters[seat] != NEVER) seat++;
    return seat < a->seat_count ? seat : NO_SEAT;
}

// One that is at home already leaves at no cost, so it goes first unless it is needed much sooner.
static loop_value choose_leaver(const allocator *a, loop_value now) {
    loop_value leaver = NEVER;
    uint32_t longest_wait = 0;
    for (size_t seat = 0; seat < a->seat_count; seat++) {
        loop_value value = a->sitters[seat];
        uint32_t wait = (uint32_t)(a->next_use[value] - now) * (a->is_home[value] ? 4 : 1);
        if (a->loop->values[value].home.kind == X86_NOWHERE || wait <= longest_wait) continue;
        longest_wait = wait;
        leaver = value;
    }
    NFI_ASSERT(leaver != NEVER); // No formula needs more than four seats.
    return leaver;
}

static void seat(allocator *a, loop_value value, loop_value now) {
    if (free_seat(a) == NO_SEAT) {
        loop_value leaver = choose_leaver(a, now);
        if (!a->is_home[leaver]) transfer(a, VMOVAPS_STORE, leaver);
        unseat(a, leaver);
    }
    a->seats[value] = free_seat(a);
    a->sitters[a->seats[value]] = value;
}

static void fetch(allocator *a, loop_value value, loop_value now) {
    if (is_seated(a, value)) return;
    seat(a, value, now);
    transfer(a, VMOVAPS, value);
}

// Which of two NaNs comes out may change, and nothing depends on that.
static bool commutes(x86_op op) {
    return op == VADDPS || op == VMULPS || op == VCMPEQPS || op == VPADDD || op == VPMULLD || op == VPMINSD ||
           op == VPMAXSD || op == VPCMPEQD || op == VPAND || op == VPOR || op == VPXOR;
}

// Whether the first operand is the better one to have in a register.
static bool should_swap(const allocator *a, loop_value now) {
    const loop_entry *entry = &a->loop->values[now];
    if (!commutes(entry->op) || is_seated(a, entry->operands[1])) return false;
    return is_seated(a, entry->operands[0]) || is_uniform(a, entry->operands[0]) ||
           a->use_after[now][0] < a->use_after[now][1];
}

static void write_instruction(allocator *a, loop_value now) {
    const loop_entry *entry = &a->loop->values[now];
    bool swaps = should_swap(a, now);
    loop_value second = entry->operands[swaps], first = entry->operands[!swaps], mask = entry->operands[2];
    if (entry->count > 1) fetch(a, first, now);
    if (entry->count > 2) fetch(a, mask, now);
    x86_instruction forms[MOST_VECTORS];
    for (uint32_t vector = 0; vector < a->vectors; vector++)
        forms[vector] = (x86_instruction){.op = entry->op,
                                          .first = entry->count > 1 ? register_of(a, first, vector) : 0,
                                          .mask = entry->count > 2 ? register_of(a, mask, vector) : 0,
                                          .second = place_of(a, second, vector)};
    for (size_t i = 0; i < entry->count; i++) {
        a->next_use[entry->operands[i]] = a->use_after[now][i];
        if (a->use_after[now][i] == NEVER) unseat(a, entry->operands[i]);
    }
    seat(a, now, now);
    for (uint32_t vector = 0; a->code && vector < a->vectors; vector++) {
        forms[vector].to = register_of(a, now, vector);
        nfi_x86_put(a->code, forms[vector]);
    }
    if (entry->is_kept) transfer(a, VMOVAPS_STORE, now);
    if (a->next_use[now] == NEVER) unseat(a, now);
}

// Returns how many values it loads or stores.
static uint32_t write_body(const jit_loop *loop, x86_code *code, uint32_t vectors) {
    allocator a = {.loop = loop, .code = code, .vectors = vectors, .seat_count = X86_REGISTERS / vectors};
    for (size_t i = 0; i < NF_COUNT(a.sitters); i++) a.sitters[i] = NEVER;
    find_uses(&a);
    for (loop_value i = 0; i < loop->count; i++)
        if (loop->values[i].count) write_instruction(&a, i);
    return a.transfers;
}

// More vectors hide more waiting, but leave fewer seats.
void nfi_loop_write(const jit_loop *loop, x86_code *code) {
    uint32_t instructions = 0;
    for (loop_value i = 0; i < loop->count; i++) instructions += loop->values[i].count > 0;
    uint32_t bearable =
        write_body(loop, NULL, FEWEST_VECTORS) + instructions / INSTRUCTIONS_PER_EXTRA_TRANSFER;
    uint32_t vectors = write_body(loop, NULL, MOST_VECTORS) <= bearable ? MOST_VECTORS : FEWEST_VECTORS;
    size_t start = nfi_x86_begin_loop(code);
    write_body(loop, code, vectors);
    nfi_x86_end_loop(code, start, (uint8_t)(vectors * X86_VECTOR_BYTES));
}
