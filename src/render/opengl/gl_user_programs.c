// Users' programs: linking them, and keeping their uniforms up to date.
#include "render/opengl/gl_renderer.h"

#include "core/assert.h"
#include "core/error.h"
#include "shader/glsl/glsl.h"

#include <stdlib.h>
#include <string.h>

// One of the linked program's buffers. Its number is its binding point.
typedef struct {
    GLuint name;    // Zero if no block reads it.
    uint32_t size;  // In bytes: whole vectors, which a driver may ask for.
    uint32_t *sent; // NULL if nothing reads it.
} uniform_buffer;

typedef struct {
    const nfi_uniform *uniform;
    GLint location;
} named_uniform;

typedef struct {
    nfi_backend_program base;
    GLuint name;
    uint32_t colors; // A bit for each that it has an output for.
    uniform_buffer buffers[1 + NFI_MAX_BLOCKS];
    NFI_ARRAY(named_uniform) named;
    GLint host_location, firsts_location;
    nfi_gl_host_uniforms host; // As sent. OpenGL starts uniforms at zero too.
} user_program;

static GLuint link_stages(const nfi_program *linked, nf_error *err) {
    char *texts[NFI_STAGE_COUNT] = {0};
    bool written = true;
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT && written; stage++) {
        nfi_glsl_desc desc = {.stage = stage, .dialect = NFI_GLSL_330_CORE, .host = nfi_gl_host_text(stage)};
        texts[stage] = nfi_glsl_write(linked, &desc, err);
        written = texts[stage];
    }
    GLuint name = written ? nfi_gl_link_texts(texts[NFI_STAGE_VERTEX], texts[NFI_STAGE_FRAGMENT], err) : 0;
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++) free(texts[stage]);
    return name;
}

static bool find_named_uniforms(user_program *program) {
    const nfi_program *linked = program->base.linked;
    for (uint32_t i = 0; i < linked->uniform_count; i++) {
        const nfi_uniform *uniform = &linked->uniforms[i];
        if (!uniform->beside_sampler) continue;
        named_uniform named = {.uniform = uniform,
                               .location = glGetUniformLocation(program->name, uniform->glsl_name)};
        if (named.location >= 0 && !NFI_ARRAY_PUSH(&program->named, named)) return false;
    }
    return true;
}

// False if the program has no such block.
static bool bind_block(GLuint program, const char *block, uint32_t binding) {
    GLuint index = glGetUniformBlockIndex(program, block);
    if (index != GL_INVALID_INDEX) glUniformBlockBinding(program, index, binding);
    return index != GL_INVALID_INDEX;
}

static bool bind_blocks_of(const user_program *program, uint32_t number) {
    if (number) return bind_block(program->name, program->base.linked->buffers[number].glsl_name, number);
    bool is_read = false;
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++)
        is_read |= bind_block(program->name, nfi_glsl_loose_block(stage), 0);
    return is_read;
}

// Into fresh storage, so that it waits for no draw that reads the old.
static void upload(const uniform_buffer *buffer) {
    glBindBuffer(GL_UNIFORM_BUFFER, buffer->name);
    glBufferData(GL_UNIFORM_BUFFER, buffer->size, buffer->sent, GL_STREAM_DRAW);
}

static bool create_buffers(user_program *program) {
    const nfi_program *linked = program->base.linked;
    for (uint32_t i = 0; i < linked->buffer_count; i++) {
        uniform_buffer *buffer = &program->buffers[i];
        bool has_block = bind_blocks_of(program, i);
        if (!has_block && (i || !program->named.count)) continue;
        buffer->size = (linked->buffers[i].size + 15) / 16 * 16;
        buffer->sent = calloc(1, buffer->size);
        if (!buffer->sent) return false;
        if (!has_block) continue;
        glGenBuffers(1, &buffer->name);
        upload(buffer);
    }
    return true;
}

static bool find_uniforms(nfi_gl_state *state, user_program *program) {
    const nfi_program *linked = program->base.linked;
    nfi_gl_set_program(state, program->name);
    program->host_location = glGetUniformLocation(program->name, "u_host");
    program->firsts_location = glGetUniformLocation(program->name, "u_firsts");
    glUniform1i(glGetUniformLocation(program->name, "u_bones"), NFI_GL_UNIT_BONES);
    for (uint32_t i = 0; i < linked->sampler_count; i++)
        glUniform1i(glGetUniformLocation(program->name, linked->samplers[i].glsl_name),
                    (GLint)(NFI_GL_UNIT_USER + i));
    return find_named_uniforms(program) && create_buffers(program);
}

nfi_backend_program *nfi_gl_create_program(nfi_renderer *renderer, const nfi_program *linked, nf_error *err) {
    user_program *program = nfi_gl_begin_object(renderer, sizeof *program, err);
    if (!program) return NULL;
    program->base.linked = linked;
    program->colors = nfi_glsl_targets(linked);
    program->name = link_stages(linked, err);
    bool made = program->name &&
                (find_uniforms(&((nfi_gl_renderer *)renderer)->state, program) || nfi_fail_memory(err));
    if (nfi_gl_end_object(renderer, "making a shader", made ? err : NULL) && made) return &program->base;
    nfi_gl_destroy_program(renderer, &program->base);
    return NULL;
}

void nfi_gl_destroy_program(nfi_renderer *renderer, nfi_backend_program *program) {
    user_program *own = (user_program *)program;
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (gl) {
        nfi_gl_set_program(&gl->state, 0); // Its name may come back for another.
        glDeleteProgram(own->name);
        for (size_t i = 0; i < NF_COUNT(own->buffers); i++)
            nfi_gl_forget_uniform_buffer(&gl->state, own->buffers[i].name);
        nfi_gl_leave(gl);
    }
    for (size_t i = 0; i < NF_COUNT(own->buffers); i++) free(own->buffers[i].sent);
    free(own->named.items);
    free(own);
}

typedef union {
    GLfloat floats[4 * NFI_MAX_VECTORS_BESIDE_SAMPLERS];
    GLint ints[4 * NFI_MAX_VECTORS_BESIDE_SAMPLERS];
    GLuint words[4 * NFI_MAX_VECTORS_BESIDE_SAMPLERS];
} packed_values;

static void send_packed(GLint location, nfi_type type, GLsizei count, const packed_values *values) {
    // Not static: libepoxy's names are variables.
    const PFNGLUNIFORM1FVPROC floats[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    const PFNGLUNIFORM1IVPROC ints[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
    const PFNGLUNIFORM1UIVPROC words[] = {glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
    const PFNGLUNIFORMMATRIX2FVPROC matrices[3][3] = {
        {glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv},
        {glUniformMatrix3x2fv, glUniformMatrix3fv, glUniformMatrix3x4fv},
        {glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv}};
    if (type.columns > 1)
        matrices[type.columns - 2][type.rows - 2](location, count, GL_FALSE, values->floats);
    else if (type.base == NFI_FLOAT)
        floats[type.rows - 1](location, count, values->floats);
    else if (type.base == NFI_UINT)
        words[type.rows - 1](location, count, values->words);
    else
        ints[type.rows - 1](location, count, values->ints);
}

static void send_named(named_uniform named, const uint32_t *buffer) {
    const nfi_uniform *uniform = named.uniform;
    nfi_type type = uniform->type;
    uint32_t count = type.length ? type.length : 1;
    NFI_ASSERT(count * type.columns <= NFI_MAX_VECTORS_BESIDE_SAMPLERS && !uniform->row_major);
    packed_values values;
    GLuint *next = values.words;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t column = 0; column < type.columns; column++, next += type.rows) {
            uint32_t offset = uniform->offset + i * uniform->array_stride + column * uniform->matrix_stride;
            memcpy(next, buffer + offset / sizeof *buffer, type.rows * sizeof *buffer);
        }
    send_packed(named.location, type, (GLsizei)count, &values);
}

static void send_buffer(user_program *program, uint32_t number, const uint32_t *words) {
    const uniform_buffer *buffer = &program->buffers[number];
    size_t size = program->base.linked->buffers[number].size;
    if (!buffer->sent || memcmp(buffer->sent, words, size) == 0) return;
    memcpy(buffer->sent, words, size);
    if (buffer->name) upload(buffer);
    for (size_t i = 0; number == 0 && i < program->named.count; i++)
        send_named(program->named.items[i], words);
}

void nfi_gl_use_program(nfi_gl_renderer *gl, const nfi_backend_shading *shading,
                        const nfi_gl_host_uniforms *host) {
    user_program *program = (user_program *)shading->program;
    nfi_gl_state *state = &gl->state;
    nfi_gl_write_colors(gl, program->colors);
    nfi_gl_set_program(state, program->name);
    if (nfi_gl_bits_differ(&program->host.host, &host->host, sizeof host->host))
        glUniform4fv(program->host_location, sizeof host->host / sizeof(nf_vec4),
                     (const GLfloat *)&host->host);
    if (nfi_gl_bits_differ(&program->host.firsts, &host->firsts, sizeof host->firsts))
        glUniform2i(program->firsts_location, host->firsts.bone_texel, host->firsts.vertex);
    program->host = *host;
    for (uint32_t i = 0; i < program->base.linked->buffer_count; i++) {
        send_buffer(program, i, shading->buffers[i]);
        if (program->buffers[i].name) nfi_gl_set_uniform_buffer(state, i, program->buffers[i].name);
    }
}
