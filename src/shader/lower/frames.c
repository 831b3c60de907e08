// What an inlined call does before and after the function's body.
#include "shader/lower/lowering.h"

void nfi_begin_call(nfi_lowering *l, nfi_frame *frame, const nfi_function *function,
                    nfi_value *const *arguments) {
    *frame = (nfi_frame){.function = function,
                         .scope = nfi_mark_scope(l),
                         .place = l->b.place,
                         .outer_result = l->result_cell,
                         .outer_end = l->on_return};
    l->result_cell = nfi_add_cells(l, NULL, NULL, nfi_type_words(function->result));
    for (const nfi_variable *each = function->parameters; each; each = each->next)
        nfi_add_cells(l, each, *arguments++, nfi_type_words(each->type));
    frame->end = nfi_open_meeting(l);
    l->on_return = &frame->end;
}

nfi_value *nfi_end_call(nfi_lowering *l, const nfi_frame *frame, nfi_value **arguments) {
    nfi_meet(l, &frame->end);
    for (const nfi_variable *each = frame->function->parameters; each; each = each->next, arguments++)
        if (each->copies_out)
            *arguments =
                nfi_copy_words(l, l->cells + l->variables[each->number].cell, nfi_type_words(each->type));
    nfi_value *result = nfi_copy_words(l, l->cells + l->result_cell, nfi_type_words(frame->function->result));
    l->on_return = frame->outer_end;
    l->result_cell = frame->outer_result;
    l->b.place = frame->place;
    nfi_leave_scope(l, frame->scope);
    return result;
}
