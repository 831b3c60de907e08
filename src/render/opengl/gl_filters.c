// Passes over a finished picture: edge smoothing, and the copy to the window.
#include "render/opengl/gl_renderer.h"

#include "platform/surface.h"

// The program is in use, and its uniforms set.
static void draw_whole_viewport(nfi_gl_renderer *gl, GLuint texture, nfi_gl_filter filter) {
    nfi_gl_set_raster(
        &gl->state,
        (nfi_gl_raster){.cull = NF_CULL_NONE, .depth_test = NF_DEPTH_ALWAYS, .no_depth_write = true});
    nfi_gl_set_texture(&gl->state, 0, GL_TEXTURE_2D, texture);
    nfi_gl_set_sampler(&gl->state, 0, filter, NF_WRAP_CLAMP, NF_WRAP_CLAMP);
    nfi_gl_set_buffers(&gl->state, gl->empty_array, 0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void nfi_gl_smooth_edges(nfi_renderer *renderer, nf_region area) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl || !gl->target) return;
    nfi_gl_texture *target = gl->target;
    nf_size size = target->base.size;
    if (!target->unsmoothed) target->unsmoothed = nfi_gl_create_color_texture(size);
    nfi_gl_open_whole_target(gl, target);
    nfi_gl_write_colors(gl, 1);
    glBindTexture(GL_TEXTURE_2D, target->unsmoothed);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.x, area.y, (GLsizei)area.width,
                        (GLsizei)area.height);

    nfi_gl_set_area(&gl->state, gl->state.viewport, area, size);
    nfi_gl_set_program(&gl->state, gl->smoothing);
    float left = (float)area.x + 0.5f, top = (float)area.y + 0.5f;
    glUniform4f(glGetUniformLocation(gl->smoothing, "u_area"), left, top, left + (float)(area.width - 1),
                top + (float)(area.height - 1));
    draw_whole_viewport(gl, target->unsmoothed, NFI_GL_BILINEAR);
}

// By a draw, since OpenGL refuses a blit that flips into a multisampled window, which a driver's settings
// can force on any program.
void nfi_gl_show(nfi_gl_renderer *gl) {
    nf_size size = nfi_surface_size(gl->context.window);
    nfi_gl_open_whole_framebuffer(gl, 0, size);
    nfi_gl_set_program(&gl->state, gl->showing);
    glUniform2f(glGetUniformLocation(gl->showing, "u_window_size"), (float)size.width, (float)size.height);
    draw_whole_viewport(gl, gl->picture->name, NFI_GL_POINT);
    nfi_surface_swap_gl(gl->context.window);
}
