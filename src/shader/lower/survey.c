// Looks over a loop before it is lowered.
#include "shader/lower/lowering.h"

// More than any loop that is unrolled, and far from overflowing.
enum { HEAVY = 1 << 20, LOOP_WEIGHT = 4 };

static void weigh(nfi_survey *survey, uint32_t weight) {
    survey->weight = survey->weight + weight < HEAVY ? survey->weight + weight : HEAVY;
}

static void survey_call(nfi_lowering *l, const nfi_function *function, nfi_survey *survey) {
    nfi_function_state *state = &l->functions[function->number];
    if (state->stamp != l->stamp) {
        nfi_survey inner = {0};
        nfi_survey_statements(l, function->body, &inner);
        *state = (nfi_function_state){.weight = inner.weight, .stamp = l->stamp, .searches = inner.searches};
    }
    weigh(survey, state->weight);
    survey->searches |= state->searches;
}

static bool searches(const nfi_expr *expr) {
    if (expr->kind != EXPR_INDEX || expr->operands[1]->value) return false;
    const nfi_expr *array = expr->operands[0];
    const nfi_variable *variable = nfi_root_variable(array);
    return array->type.length && !array->value && variable && variable->storage != STORAGE_UNIFORM;
}

void nfi_survey_expression(nfi_lowering *l, const nfi_expr *expr, nfi_survey *survey) {
    if (!expr || expr->value || !nfi_go_deeper(l)) return;
    weigh(survey, 1);
    survey->searches |= searches(expr);
    if (expr->kind == EXPR_CALL) survey_call(l, expr->function, survey);
    for (uint32_t i = 0; i < expr->count && nfi_spend(l, 1); i++) {
        if (nfi_writes_operand(expr, i))
            l->variables[nfi_root_variable(expr->operands[i])->number].stamp = l->stamp;
        nfi_survey_expression(l, expr->operands[i], survey);
    }
    l->depth--;
}

void nfi_survey_statements(nfi_lowering *l, const nfi_statement *first, nfi_survey *survey) {
    if (!first || !nfi_go_deeper(l)) return;
    for (const nfi_statement *each = first; each && nfi_spend(l, 1); each = each->next) {
        nfi_survey inner = {0};
        nfi_survey_expression(l, each->variable ? each->variable->initial : each->expr, &inner);
        nfi_survey_expression(l, each->step, &inner);
        nfi_survey_statements(l, each->body, &inner);
        nfi_survey_statements(l, each->otherwise, &inner);
        weigh(survey, each->kind == STATEMENT_LOOP ? LOOP_WEIGHT * inner.weight : inner.weight);
        survey->searches |= inner.searches && each->kind != STATEMENT_LOOP;
        survey->jumps |= each->kind == STATEMENT_BREAK || each->kind == STATEMENT_RETURN ||
                         (inner.jumps && each->kind != STATEMENT_SWITCH);
    }
    l->depth--;
}
