// Passes. Each draws through its first target's framebuffer, to which the others are attached until it ends.
#include "render/opengl/gl_renderer.h"

static nfi_gl_texture *color_of(const nfi_gl_renderer *gl, uint32_t index) {
    return gl->pass.colors[index] ? (nfi_gl_texture *)gl->pass.colors[index] : gl->picture;
}

void nfi_gl_write_colors(nfi_gl_renderer *gl, uint32_t colors) {
    colors &= (1u << gl->pass.color_count) - 1;
    if (colors == gl->written_colors) return;
    GLenum buffers[NF_MAX_TARGETS];
    for (uint32_t i = 0; i < gl->pass.color_count; i++)
        buffers[i] = colors >> i & 1 ? GL_COLOR_ATTACHMENT0 + i : GL_NONE;
    glDrawBuffers((GLsizei)gl->pass.color_count, buffers);
    gl->written_colors = colors;
}

// A general program has every sampler, and to draw to a texture that one could read is undefined.
static void unbind(nfi_gl_state *state, const nfi_gl_texture *target) {
    for (uint32_t unit = 0; unit <= NFI_GL_UNIT_SHADOW; unit++)
        if (state->textures[unit] == target->name) nfi_gl_set_texture(state, unit, GL_TEXTURE_2D, 0);
}

static void attach_targets(nfi_gl_renderer *gl) {
    for (uint32_t i = 0; i < gl->pass.color_count; i++) {
        const nfi_gl_texture *color = color_of(gl, i);
        unbind(&gl->state, color);
        if (i || color->base.is_cube) nfi_gl_attach(GL_COLOR_ATTACHMENT0 + i, color, gl->pass.face);
    }
    const nfi_gl_texture *depth = (const nfi_gl_texture *)gl->pass.depth;
    if (!depth) return;
    unbind(&gl->state, depth);
    if (depth != gl->target || depth->base.is_cube) nfi_gl_attach(GL_DEPTH_ATTACHMENT, depth, gl->pass.face);
}

void nfi_gl_begin_pass(nfi_renderer *renderer, const nfi_backend_pass *pass) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl) return;
    gl->pass = *pass;
    gl->target = pass->color_count ? color_of(gl, 0) : (nfi_gl_texture *)pass->depth;
    gl->written_colors = pass->color_count > 0;
    nfi_gl_open_whole_target(gl, gl->target);
    attach_targets(gl);
    if (pass->clears) nfi_gl_write_colors(gl, UINT32_MAX);
    for (uint32_t i = 0; pass->clears && i < pass->color_count; i++) {
        nf_color color = pass->clear_colors[i];
        glClearBufferfv(GL_COLOR, (GLint)i, (GLfloat[]){color.r, color.g, color.b, color.a});
    }
    glClear(GL_DEPTH_BUFFER_BIT);
}

void nfi_gl_clear_depth(nfi_renderer *renderer) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl || !gl->target) return;
    nfi_gl_open_whole_target(gl, gl->target);
    glClear(GL_DEPTH_BUFFER_BIT);
}

// The context is kept: another pass, a read or the frame's end comes next.
void nfi_gl_end_pass(nfi_renderer *renderer) {
    nfi_gl_renderer *gl = (nfi_gl_renderer *)renderer;
    if (gl->target && nfi_gl_enter(renderer, NULL)) {
        nfi_gl_write_colors(gl, 1);
        for (uint32_t i = 1; i < gl->pass.color_count; i++) nfi_gl_attach(GL_COLOR_ATTACHMENT0 + i, NULL, 0);
        if (gl->pass.color_count && gl->pass.depth)
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                      gl->target->depth);
        for (uint32_t i = 0; i < gl->pass.color_count; i++) nfi_gl_make_mipmaps(color_of(gl, i));
    }
    gl->target = NULL;
}
