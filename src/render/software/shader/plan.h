// The lowered code on its way to being an executable.
#ifndef NFI_RENDER_SOFTWARE_SHADER_PLAN_H
#define NFI_RENDER_SOFTWARE_SHADER_PLAN_H

#include "core/array.h"
#include "executable.h"
#include "shader/task.h"

// One for each instruction, under the same number, and after those one for each import: a packing region's
// own copy of a value from outside. Node 0 is the constant zero, so 0 also ends a list.
typedef struct {
    nfi_instruction it; // Its operands are nodes. An import is an OP_COPY.
    uint16_t code;      // Of its step.
    bool is_absorbed;   // Into a fused step.
    uint32_t savings;   // The steps that fusing can save in what it alone reads.
    uint32_t uses, last_use, offset;
    uint32_t import;      // The latest that was made of it.
    uint32_t next_import; // From a region's OP_BEGIN on.
    uint32_t first_dying, next_dying;
} nfi_node;

typedef struct {
    nfi_task task;
    const nfi_ir *ir;
    NFI_ARRAY(nfi_node) nodes;
    bool *packs; // For each region.
} nfi_plan;

// Each is one stage, in this order.
void nfi_plan_imports(nfi_plan *plan);
void nfi_plan_fusion(nfi_plan *plan);
void nfi_plan_lifetimes(nfi_plan *plan);
void nfi_plan_emit(nfi_plan *plan, nfi_executable *executable);

#endif
