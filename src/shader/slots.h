// The numbers of the words that enter and leave a stage. Each word is a float, an int, or a bool as 0 or ~0.
#ifndef NFI_SHADER_SLOTS_H
#define NFI_SHADER_SLOTS_H

#include "shader/bounds.h"

enum {
    // Into a vertex shader. An attribute's slots are NFI_SLOT_USER + 4 * location + component, and each
    // column
    // of a matrix has a location.
    NFI_SLOT_VERTEX_ID = 0,
    NFI_SLOT_INSTANCE_ID = 1,
    // Out of a vertex shader. Varyings follow one another from NFI_SLOT_USER, with no gaps.
    NFI_SLOT_POSITION = 0,
    NFI_SLOT_POINT_SIZE = 4,
    // Into a fragment shader, with the varyings in the slots where they left the vertex shader.
    NFI_SLOT_FRAG_COORD = 0,
    NFI_SLOT_FRONT_FACING = 4,
    NFI_SLOT_POINT_COORD = 5,
    // Out of a fragment shader. A target's slots are NFI_SLOT_USER + 4 * location + component.
    NFI_SLOT_FRAG_DEPTH = 0,
    NFI_SLOT_DISCARDED = 1,

    NFI_SLOT_USER = 8,
    NFI_SLOT_COUNT = NFI_SLOT_USER + 4 * NFI_MAX_ATTRIBUTES,
};

#endif
