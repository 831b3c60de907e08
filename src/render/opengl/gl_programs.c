#include "render/opengl/gl_programs.h"

#include "core/error.h"

#include <string.h>

#define UNIFORM(field) \
    { "u_" #field, offsetof(nfi_gl_uniforms, field), sizeof(((nfi_gl_uniforms *)0)->field) }

static const struct {
    const char *name;
    size_t offset, size;
} UNIFORMS[NFI_GL_UNIFORM_COUNT] = {
    UNIFORM(to_clip),         UNIFORM(to_camera), UNIFORM(to_normal),      UNIFORM(to_shadow),
    UNIFORM(diffuse),         UNIFORM(ambient),   UNIFORM(specular_power), UNIFORM(emissive),
    UNIFORM(uv_scale_offset), UNIFORM(fog_shape), UNIFORM(bias_bones),     UNIFORM(fog_cutoff),
    UNIFORM(light_ambient),   UNIFORM(lights),    UNIFORM(vertex_tint),    UNIFORM(features),
};

static void find_uniforms(nfi_gl_program *program) {
    static const char *const samplers[] = {
        "u_texture0", "u_texture1", [NFI_GL_UNIT_SHADOW] = "u_shadow_map", [NFI_GL_UNIT_BONES] = "u_bones"};
    glUseProgram(program->name);
    for (size_t i = 0; i < NF_COUNT(UNIFORMS); i++)
        program->locations[i] = glGetUniformLocation(program->name, UNIFORMS[i].name);
    for (size_t unit = 0; unit < NF_COUNT(samplers); unit++)
        glUniform1i(glGetUniformLocation(program->name, samplers[unit]), (GLint)unit);
}

static bool add_program(nfi_gl_programs *programs, const nfi_gl_variant *variant, nf_error *err) {
    if (!NFI_ARRAY_PUSH(&programs->all, (nfi_gl_program){.variant = *variant})) return nfi_fail_memory(err);
    nfi_gl_program *program = &programs->all.items[programs->all.count - 1];
    program->name =
        programs->general ? nfi_gl_link_general(variant->alpha_test, err) : nfi_gl_link_variant(variant, err);
    if (program->name)
        find_uniforms(program);
    else
        programs->all.count--;
    return program->name;
}

bool nfi_gl_programs_add_general(nfi_gl_programs *programs, nf_error *err) {
    programs->general = true;
    return add_program(programs, &(nfi_gl_variant){0}, err) &&
           add_program(programs, &(nfi_gl_variant){.alpha_test = true}, err);
}

static bool holds(const nfi_gl_programs *programs, size_t index, const nfi_gl_variant *variant) {
    return index < programs->all.count &&
           !memcmp(&programs->all.items[index].variant, variant, sizeof *variant);
}

nfi_gl_program *nfi_gl_programs_find(nfi_gl_programs *programs, const nfi_gl_variant *variant,
                                     nfi_gl_uniforms *uniforms, nf_error *err) {
    if (programs->general) {
        for (size_t i = 0; i < sizeof *variant; i++) uniforms->features[i] = ((const uint8_t *)variant)[i];
        return &programs->all.items[variant->alpha_test];
    }
    size_t index = programs->last_found;
    if (!holds(programs, index, variant))
        for (index = 0; index < programs->all.count && !holds(programs, index, variant);) index++;
    if (index == programs->all.count && !add_program(programs, variant, err)) return NULL;
    programs->last_found = index;
    return &programs->all.items[index];
}

void nfi_gl_program_send(nfi_gl_program *program, const nfi_gl_uniforms *uniforms) {
    for (size_t i = 0; i < NF_COUNT(UNIFORMS); i++) {
        const char *wanted = (const char *)uniforms + UNIFORMS[i].offset;
        char *sent = (char *)&program->sent + UNIFORMS[i].offset;
        if (program->locations[i] < 0 || !memcmp(sent, wanted, UNIFORMS[i].size)) continue;
        memcpy(sent, wanted, UNIFORMS[i].size);
        glUniform4fv(program->locations[i], (GLsizei)(UNIFORMS[i].size / sizeof(nf_vec4)),
                     (const GLfloat *)wanted);
    }
}
