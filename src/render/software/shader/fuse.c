// Chooses the fused steps. A value that is read once need never be stored.
#include "fused.h"
#include "plan.h"

#include <string.h>

typedef struct {
    nfi_node *nodes;
    uint32_t region;
} matcher;

// An operation, split into the operand that leads to it and the other.
typedef struct {
    nfi_node *inner;
    uint32_t other;
    nfi_link link; // LINK_COUNT if there is no such split.
} chain;

// A step that could stand for a node and some of those beneath it.
typedef struct {
    uint32_t code, operands[4], count;
    nfi_node *parts[3]; // Up to a NULL.
    uint32_t savings;   // In steps, with the best covers of its operands.
} cover;

static nfi_link link_of(nfi_op op, bool is_second) {
    switch (op) {
    case OP_ADD: return LINK_ADD;
    case OP_MUL: return LINK_MUL;
    case OP_AND: return LINK_AND;
    case OP_SUB: return is_second ? LINK_SUB_FROM : LINK_SUB;
    case OP_DIV: return is_second ? LINK_DIV_FROM : LINK_DIV;
    case OP_MAX: return is_second ? LINK_MAX_FROM : LINK_MAX;
    case OP_MIN: return is_second ? LINK_MIN_FROM : LINK_MIN;
    default: return LINK_COUNT;
    }
}

static nfi_link own_link(const nfi_node *node) { return node ? link_of(node->it.op, false) : LINK_COUNT; }

static bool is_plain(const matcher *m, const nfi_node *node) {
    return node->code == node->it.op && node->it.rate == RATE_LANE && node->it.region == m->region;
}

// That operand of a node, if nothing else reads it. Otherwise NULL.
static nfi_node *sole(const matcher *m, const nfi_node *node, uint32_t operand) {
    nfi_node *inner = node ? &m->nodes[node->it.operands[operand]] : NULL;
    return inner && inner->uses == 1 && is_plain(m, inner) ? inner : NULL;
}

static chain split(const matcher *m, const nfi_node *node, uint32_t side) {
    nfi_node *inner = sole(m, node, side);
    if (own_link(inner) == LINK_COUNT) return (chain){.link = LINK_COUNT};
    return (chain){.inner = inner, .other = node->it.operands[!side], .link = link_of(node->it.op, side)};
}

static void absorb(const matcher *m, nfi_node *root, uint32_t code, const uint32_t *operands, uint32_t count,
                   nfi_node *const *parts) {
    for (; *parts; parts++) {
        (*parts)->is_absorbed = --(*parts)->uses == 0;
        // A square that stays for another reader leaves its operand with one reader more.
        if (!(*parts)->is_absorbed) m->nodes[(*parts)->it.operands[0]].uses++;
    }
    root->code = (uint16_t)code;
    root->it.count = (uint8_t)count;
    memcpy(root->it.operands, operands, count * sizeof *operands);
}

static bool is_op(const nfi_node *node, nfi_op op) { return node && node->it.op == op; }

// That operand if it is a product to take in. A square costs no more to compute again than to read.
static nfi_node *product(const matcher *m, const nfi_node *node, uint32_t operand) {
    nfi_node *inner = &m->nodes[node->it.operands[operand]];
    if (!is_op(inner, OP_MUL) || !is_plain(m, inner)) return NULL;
    return inner->uses == 1 || inner->it.operands[0] == inner->it.operands[1] ? inner : NULL;
}

// Finds the two or three products of a sum, and appends them and the inner sum to `parts`. Returns how many.
static uint32_t find_products(const matcher *m, const nfi_node *sum, nfi_node **parts) {
    if (!is_op(sum, OP_ADD)) return 0;
    for (uint32_t side = 0; side < 2; side++) {
        nfi_node *first = sole(m, sum, side), *last = product(m, sum, !side);
        if (last && product(m, sum, side)) {
            memcpy(parts, (nfi_node *[]){product(m, sum, side), last}, 2 * sizeof(nfi_node *));
            return 2;
        }
        if (last && is_op(first, OP_ADD) && product(m, first, 0) && product(m, first, 1)) {
            memcpy(parts, (nfi_node *[]){product(m, first, 0), product(m, first, 1), last, first},
                   4 * sizeof(nfi_node *));
            return 3;
        }
    }
    return 0;
}

static bool are_squares(nfi_node *const *products, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (products[i]->it.operands[0] != products[i]->it.operands[1]) return false;
    return true;
}

static bool fuse_dot(const matcher *m, nfi_node *root) {
    nfi_node *parts[5] = {0};
    if (find_products(m, root, parts) != 3) return false;
    const uint32_t *a = parts[0]->it.operands, *b = parts[1]->it.operands, *c = parts[2]->it.operands;
    if (are_squares(parts, 3))
        absorb(m, root, FUSED_SQUARES_3, (uint32_t[]){a[0], b[0], c[0]}, 3, parts);
    else
        absorb(m, root, FUSED_DOT_3, (uint32_t[]){a[0], a[1], b[0], b[1], c[0], c[1]}, 6, parts);
    return true;
}

// That square's operand, if nothing else reads either. Otherwise NULL.
static nfi_node *squared(const matcher *m, const nfi_node *square) {
    nfi_node *side = &m->nodes[square->it.operands[0]];
    return is_plain(m, side) && side->uses == 2 && square->uses == 1 ? side : NULL;
}

static bool fuse_box_outside(const matcher *m, nfi_node *root) {
    nfi_node *sum = is_op(root, OP_SQRT) ? sole(m, root, 0) : NULL, *parts[9] = {0}, **sides = parts + 5;
    if (find_products(m, sum, parts) != 3 || !are_squares(parts, 3)) return false;
    parts[4] = sum;
    uint32_t operands[4];
    for (uint32_t i = 0; i < 3; i++) {
        sides[i] = squared(m, parts[i]);
        if (!is_op(sides[i], OP_MAX) || sides[i]->it.operands[1] != sides[0]->it.operands[1]) return false;
        operands[i] = sides[i]->it.operands[0];
    }
    operands[3] = sides[0]->it.operands[1];
    for (uint32_t i = 0; i < 3; i++) sides[i]->uses = 1; // Its two uses were the square's.
    absorb(m, root, FUSED_BOX_OUTSIDE, operands, 4, parts);
    return true;
}

static bool fuse_distance(const matcher *m, nfi_node *root) {
    nfi_node *length = is_op(root, OP_SUB) ? sole(m, root, 0) : root, *parts[10] = {0};
    nfi_node *sum = is_op(length, OP_SQRT) ? sole(m, length, 0) : NULL;
    uint32_t count = find_products(m, sum, parts), operands[NFI_STEP_OPERANDS] = {0};
    if (!count || !are_squares(parts, count)) return false;
    nfi_node **more = parts + (count == 3 ? 4 : 2);
    *more++ = sum;
    if (length != root) {
        *more++ = length;
        operands[0] = root->it.operands[1];
    }
    for (uint32_t i = 0; i < count; i++) {
        nfi_node *side = squared(m, parts[i]);
        operands[1 + 2 * i] = parts[i]->it.operands[0];
        if (!is_op(side, OP_SUB)) continue;
        memcpy(operands + 1 + 2 * i, side->it.operands, 2 * sizeof *operands);
        side->uses = 1; // Its two uses were the square's.
        *more++ = side;
    }
    absorb(m, root, count == 2 ? FUSED_DISTANCE_2 : FUSED_DISTANCE_3, operands, 1 + 2 * count, parts);
    return true;
}

static bool fuse_logic(const matcher *m, nfi_node *root) {
    const uint32_t *own = root->it.operands;
    nfi_node *left = sole(m, root, 0), *right = sole(m, root, 1);
    if (is_op(root, OP_SELECT) && is_op(left, OP_LESS)) {
        const uint32_t *a = left->it.operands;
        absorb(m, root, FUSED_SELECT_LESS, (uint32_t[]){a[0], a[1], own[1], own[2]}, 4,
               (nfi_node *[]){left, NULL});
    } else if ((is_op(root, OP_OR) || is_op(root, OP_AND)) && is_op(left, OP_LESS) && is_op(right, OP_LESS)) {
        const uint32_t *a = left->it.operands, *b = right->it.operands;
        absorb(m, root, is_op(root, OP_OR) ? FUSED_EITHER_LESS : FUSED_BOTH_LESS,
               (uint32_t[]){a[0], a[1], b[0], b[1]}, 4, (nfi_node *[]){left, right, NULL});
    } else if (is_op(root, OP_AND) && (is_op(left, OP_XOR) || is_op(right, OP_XOR))) {
        bool is_left = is_op(left, OP_XOR);
        nfi_node *inner = is_left ? left : right;
        const uint32_t *a = inner->it.operands;
        absorb(m, root, FUSED_XOR_AND, (uint32_t[]){a[0], a[1], own[is_left]}, 3,
               (nfi_node *[]){inner, NULL});
    } else {
        return false;
    }
    return true;
}

static bool fuse_remainder(const matcher *m, nfi_node *root) {
    if (!is_op(root, OP_SUB)) return false;
    uint32_t x = root->it.operands[0];
    nfi_node *taken = sole(m, root, 1);
    if (is_op(taken, OP_FLOOR) && taken->it.operands[0] == x) {
        absorb(m, root, FUSED_FRACTION, &x, 1, (nfi_node *[]){taken, NULL});
        return true;
    }
    for (uint32_t side = 0; side < 2 && is_op(taken, OP_MUL); side++) {
        nfi_node *whole = sole(m, taken, side), *ratio = is_op(whole, OP_FLOOR) ? sole(m, whole, 0) : NULL;
        if (!ratio || ratio->it.operands[0] != x) continue;
        uint32_t operands[3] = {x, ratio->it.operands[1], taken->it.operands[!side]};
        bool divides = is_op(ratio, OP_DIV) && operands[1] == operands[2];
        if (!divides && !is_op(ratio, OP_MUL)) continue;
        absorb(m, root, divides ? FUSED_MOD : FUSED_SCALED_MOD, operands, divides ? 2 : 3,
               (nfi_node *[]){taken, whole, ratio, NULL});
        return true;
    }
    return false;
}

// Chains and trees overlap in many ways, so each node first learns how many steps can be saved beneath it.

static void consider(const matcher *m, cover *best, cover other) {
    for (nfi_node *const *part = other.parts; *part; part++) other.savings++;
    for (uint32_t i = 0; i < other.count; i++) {
        const nfi_node *operand = &m->nodes[other.operands[i]];
        if (operand->uses == 1) other.savings += operand->savings;
    }
    if (other.savings >= best->savings) *best = other;
}

static void consider_tree(const matcher *m, const nfi_node *root, cover *best) {
    nfi_node *left = sole(m, root, 0), *right = sole(m, root, 1);
    uint32_t i = own_link(left), j = own_link(right), k = own_link(root);
    if (i >= SIMPLE_LINKS || j >= SIMPLE_LINKS || k >= LAST_LINKS) return;
    const uint32_t *a = left->it.operands, *b = right->it.operands;
    consider(m, best,
             (cover){.code = FUSED_TREE(i, j, k),
                     .operands = {a[0], a[1], b[0], b[1]},
                     .count = 4,
                     .parts = {left, right}});
}

static void consider_triple(const matcher *m, chain middle, chain last, cover *best) {
    if (!middle.inner) return;
    uint32_t i = own_link(middle.inner), j = middle.link, k = last.link;
    const uint32_t *a = middle.inner->it.operands;
    cover triple = {
        .operands = {a[0], a[1], middle.other, last.other}, .count = 4, .parts = {middle.inner, last.inner}};
    if (i < SIMPLE_LINKS && j < MIDDLE_LINKS && k < LAST_LINKS)
        triple.code = FUSED_TRIPLE(i, j, k);
    else if (i == LINK_SUB && j == LINK_AND && k == LINK_SUB)
        triple.code = FUSED_BOX_SIDE;
    else if (i == LINK_MAX && j == LINK_MAX_FROM && k == LINK_MIN)
        triple.code = FUSED_BOX_INSIDE;
    if (triple.code) consider(m, best, triple);
}

static cover best_cover(const matcher *m, const nfi_node *root) {
    const uint32_t *own = root->it.operands;
    cover best = {0};
    consider(m, &best, (cover){.code = root->code, .operands = {own[0], own[1]}, .count = 2});
    for (uint32_t side = 0; side < 2; side++) {
        chain last = split(m, root, side);
        if (!last.inner) continue;
        const uint32_t *a = last.inner->it.operands;
        consider(m, &best,
                 (cover){.code = FUSED_PAIR(own_link(last.inner), last.link),
                         .operands = {a[0], a[1], last.other},
                         .count = 3,
                         .parts = {last.inner}});
        consider_triple(m, split(m, last.inner, 0), last, &best);
        consider_triple(m, split(m, last.inner, 1), last, &best);
    }
    consider_tree(m, root, &best);
    return best;
}

// NULL unless it is still a step of one operation.
static nfi_node *plain_root(nfi_plan *plan, uint32_t value, matcher *m) {
    nfi_node *root = &plan->nodes.items[value];
    *m = (matcher){.nodes = plan->nodes.items, .region = root->it.region};
    return !root->is_absorbed && is_plain(m, root) ? root : NULL;
}

void nfi_plan_fusion(nfi_plan *plan) {
    uint32_t first = plan->ir->draw_count, end = plan->ir->count;
    matcher m;
    // From the end, so that a step takes in its operands before they take in theirs. The longest forms go
    // first.
    for (uint32_t i = end; i-- > first;) {
        nfi_node *root = plain_root(plan, i, &m);
        if (root && !fuse_box_outside(&m, root) && !fuse_distance(&m, root) && !fuse_dot(&m, root) &&
            !fuse_remainder(&m, root))
            fuse_logic(&m, root);
    }
    for (uint32_t i = first; i < end; i++) {
        nfi_node *root = plain_root(plan, i, &m);
        if (own_link(root) != LINK_COUNT) root->savings = best_cover(&m, root).savings;
    }
    for (uint32_t i = end; i-- > first;) {
        nfi_node *root = plain_root(plan, i, &m);
        if (own_link(root) == LINK_COUNT) continue;
        cover best = best_cover(&m, root);
        absorb(&m, root, best.code, best.operands, best.count, best.parts);
    }
}
