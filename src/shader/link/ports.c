// Gives attributes, varyings and fragment outputs their slots.
#include "shader/link/linker.h"

#include "shader/safe_names.h"

#include <string.h>

static bool is_port(const nfi_variable *variable, nfi_storage storage) {
    return variable->storage == storage && !variable->is_builtin;
}

static nfi_port port_of(nfi_task *task, const nfi_variable *variable, uint32_t slot) {
    return (nfi_port){.name = variable->name,
                      .glsl_name = nfi_format(task, "%s", nfi_glsl_name(variable->name).text),
                      .type = variable->type,
                      .slot = slot,
                      .is_flat = variable->is_flat,
                      .is_centroid = variable->is_centroid,
                      .is_used = variable->is_used};
}

// Returns `limit` if there is no room.
static uint32_t take_locations(nfi_task *task, const nfi_variable *variable, uint32_t limit,
                               uint32_t *taken) {
    uint32_t count = variable->type.length ? variable->type.length : variable->type.columns;
    for (uint32_t first = 0; first + count <= limit; first++) {
        uint32_t wanted = ((1u << count) - 1) << first;
        if (variable->has_location && first != variable->location) continue;
        if (!(*taken & wanted)) {
            *taken |= wanted;
            return first;
        }
        if (variable->has_location)
            nfi_reject(task, variable->place, "the location of %s is taken", variable->name);
    }
    return limit;
}

// Attributes of the vertex stage, or outputs of the fragment stage. Those that state a location choose first.
static const nfi_port *locate(nfi_task *task, nfi_program *program, nfi_stage stage, uint32_t *count) {
    bool is_vertex = stage == NFI_STAGE_VERTEX;
    uint32_t limit = is_vertex ? NFI_MAX_ATTRIBUTES : NFI_MAX_TARGETS, taken = 0;
    nfi_port *ports = NFI_NEW(task, nfi_port, limit);
    for (uint32_t pass = 0; pass < 2; pass++)
        for (const nfi_variable *each = program->shaders[stage]->globals; each && !task->failed;
             each = each->next) {
            if (!is_port(each, is_vertex ? STORAGE_IN : STORAGE_OUT) || each->has_location == pass) continue;
            if (!is_vertex && pass && *count)
                nfi_reject(task, each->place, "with several outputs, each needs a layout(location = )");
            uint32_t location = take_locations(task, each, limit, &taken);
            if (location == limit) {
                nfi_exceed(task, each->place,
                           is_vertex ? "the attributes take too many locations"
                                     : "there are too many outputs",
                           limit);
                break;
            }
            program->bindings[stage][each->number].slot = NFI_SLOT_USER + 4 * location;
            ports[*count] = port_of(task, each, NFI_SLOT_USER + 4 * location);
            ports[(*count)++].location = location;
        }
    return ports;
}

static const nfi_variable *find_source(nfi_task *task, const nfi_shader *vertex, const nfi_variable *input) {
    const nfi_variable *output = vertex->globals;
    while (output && !(is_port(output, STORAGE_OUT) && strcmp(output->name, input->name) == 0))
        output = output->next;
    if (!output && input->is_used)
        nfi_reject(task, input->place, "the vertex shader has no output called %s", input->name);
    else if (output && !nfi_types_match(output->type, input->type, false))
        nfi_reject(task, input->place, "%s has another type in the vertex shader: %s", input->name,
                   nfi_type_describe(output->type).text);
    else if (output && output->is_flat != input->is_flat)
        nfi_reject(task, input->place, "%s is flat in one stage only", input->name);
    return output;
}

static void link_varyings(nfi_task *task, nfi_program *program) {
    const nfi_shader *vertex = program->shaders[NFI_STAGE_VERTEX];
    nfi_stage stage = program->shaders[NFI_STAGE_FRAGMENT] ? NFI_STAGE_FRAGMENT : NFI_STAGE_VERTEX;
    bool is_fragment = stage == NFI_STAGE_FRAGMENT;
    nfi_port *ports = NFI_NEW(task, nfi_port, NFI_MAX_VARYING_WORDS);
    program->varyings = ports;
    uint32_t flat_words = 0;
    for (const nfi_variable *each = program->shaders[stage]->globals; each && !task->failed;
         each = each->next) {
        if (!is_port(each, is_fragment ? STORAGE_IN : STORAGE_OUT)) continue;
        const nfi_variable *source = is_fragment && vertex ? find_source(task, vertex, each) : NULL;
        if (is_fragment && !each->is_used) continue;
        uint32_t slot = NFI_SLOT_USER + program->varying_words;
        program->varying_words += nfi_type_words(each->type);
        if (each->is_flat) flat_words += nfi_type_words(each->type);
        // On a card, flat numbers share no vector with the others.
        if (program->varying_words + (0 - flat_words) % 4 > NFI_MAX_VARYING_WORDS) {
            nfi_exceed(task, each->place, "too many numbers pass between the stages", NFI_MAX_VARYING_WORDS);
            return;
        }
        program->bindings[stage][each->number].slot = slot;
        if (source) program->bindings[NFI_STAGE_VERTEX][source->number].slot = slot;
        ports[program->varying_count++] = port_of(task, each, slot);
    }
}

void nfi_link_ports(nfi_task *task, nfi_program *program) {
    const nfi_shader *vertex = program->shaders[NFI_STAGE_VERTEX],
                     *fragment = program->shaders[NFI_STAGE_FRAGMENT];
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++)
        for (const nfi_variable *each = program->shaders[stage] ? program->shaders[stage]->globals : NULL;
             each; each = each->next)
            program->bindings[stage][each->number].slot = each->is_builtin ? each->location : NFI_NO_SLOT;
    if (vertex) program->attributes = locate(task, program, NFI_STAGE_VERTEX, &program->attribute_count);
    if (fragment) program->outputs = locate(task, program, NFI_STAGE_FRAGMENT, &program->output_count);
    if (vertex || fragment) link_varyings(task, program);
}
