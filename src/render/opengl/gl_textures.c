// Textures and targets.
#include "render/opengl/gl_renderer.h"

#include <stdlib.h>

typedef struct {
    GLint stored;
    GLenum channels, type;
} texel_format;

static texel_format format_of(const nfi_backend_texture *texture) {
    static const texel_format formats[] = {[NF_FORMAT_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                           [NF_FORMAT_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
                                           [NF_FORMAT_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
                                           [NF_FORMAT_R16F] = {GL_R16F, GL_RED, GL_HALF_FLOAT}};
    if (texture->kind != NF_TEXTURE_SHADOW_MAP) return formats[texture->format];
    return (texel_format){
        .stored = GL_DEPTH_COMPONENT24, .channels = GL_DEPTH_COMPONENT, .type = GL_UNSIGNED_INT};
}

static GLenum face_of(const nfi_backend_texture *texture, uint32_t face) {
    return texture->is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
}

// It is left bound.
static GLuint store(const nfi_backend_texture *texture, const nfi_texels *texels) {
    GLenum shape = nfi_gl_shape_of(texture);
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(shape, name);
    // Told first, so that the driver keeps no room for more mipmaps.
    glTexParameteri(shape, GL_TEXTURE_MAX_LEVEL, (GLint)texels->mipmap_count);
    if (!texels->mipmap_count) glTexParameteri(shape, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    texel_format format = format_of(texture);
    for (uint32_t face = 0; face < nfi_face_count(texels->is_cube); face++)
        for (uint32_t i = 0; i <= texels->mipmap_count; i++) {
            nfi_texels level = nfi_texels_level(texels, face, i);
            glTexImage2D(face_of(texture, face), (GLint)i, format.stored, (GLsizei)level.size.width,
                         (GLsizei)level.size.height, 0, format.channels, format.type, level.bytes);
        }
    return name;
}

GLuint nfi_gl_create_color_texture(nf_size size) {
    return store(&(nfi_backend_texture){.size = size}, &(nfi_texels){.size = size});
}

void nfi_gl_attach(GLenum attachment, const nfi_gl_texture *texture, uint32_t face) {
    if (texture)
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, face_of(&texture->base, face), texture->name, 0);
    else
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, 0, 0);
}

void nfi_gl_make_mipmaps(const nfi_gl_texture *target) {
    if (!target->base.mipmap_count) return;
    glBindTexture(nfi_gl_shape_of(&target->base), target->name);
    glGenerateMipmap(nfi_gl_shape_of(&target->base));
}

static void attach_depth_buffer(nfi_gl_texture *target) {
    nf_size size = target->base.size;
    glGenRenderbuffers(1, &target->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, (GLsizei)size.width, (GLsizei)size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
}

// Clears it too. False if the driver cannot draw to it.
static bool create_framebuffer(nfi_gl_renderer *gl, nfi_gl_texture *target) {
    bool is_depth = target->base.kind == NF_TEXTURE_SHADOW_MAP, complete = true;
    glGenFramebuffers(1, &target->framebuffer);
    nfi_gl_open_whole_framebuffer(gl, target->framebuffer, target->base.size);
    if (is_depth) {
        glDrawBuffers(1, &(GLenum){GL_NONE});
        glReadBuffer(GL_NONE);
    } else {
        attach_depth_buffer(target);
    }
    glClearColor(0, 0, 0, 0);
    for (uint32_t face = 0; face < nfi_face_count(target->base.is_cube) && complete; face++) {
        nfi_gl_attach(is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, target, face);
        complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        if (complete) glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    if (complete) nfi_gl_make_mipmaps(target);
    if (gl->target) nfi_gl_open_whole_target(gl, gl->target);
    return complete;
}

nfi_backend_texture *nfi_gl_create_texture(nfi_renderer *renderer, nf_texture_kind kind,
                                           const nfi_texels *texels, nf_error *err) {
    nfi_gl_renderer *gl = (nfi_gl_renderer *)renderer;
    if (texels->is_cube && texels->size.width > gl->max_cube_side) {
        nf_fail(err, NF_ERR_LIMIT, "a cube of %u pixels a side is past this driver's limit of %u",
                texels->size.width, gl->max_cube_side);
        return NULL;
    }
    nfi_gl_texture *texture = nfi_gl_begin_object(renderer, sizeof *texture, err);
    if (!texture) return NULL;
    texture->base = nfi_backend_texture_of(kind, texels);
    texture->name = store(&texture->base, texels);
    bool usable = kind == NF_TEXTURE_IMAGE || create_framebuffer(gl, texture);
    if (nfi_gl_end_object(renderer, kind == NF_TEXTURE_IMAGE ? "making a texture" : "making a target", err) &&
        (usable || nf_fail(err, NF_ERR_DEVICE, "the OpenGL driver cannot draw to a target of %u by %u pixels",
                           texels->size.width, texels->size.height)))
        return &texture->base;
    nfi_gl_destroy_texture(renderer, &texture->base);
    return NULL;
}

void nfi_gl_update_texture(nfi_renderer *renderer, nfi_backend_texture *texture, nfi_texel_place place,
                           const nfi_texels *patch) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (!gl) return;
    texel_format format = format_of(texture);
    glBindTexture(nfi_gl_shape_of(texture), ((nfi_gl_texture *)texture)->name);
    glTexSubImage2D(face_of(texture, place.face), (GLint)place.level, (GLint)place.x, (GLint)place.y,
                    (GLsizei)patch->size.width, (GLsizei)patch->size.height, format.channels, format.type,
                    patch->bytes);
    nfi_gl_leave(gl);
}

bool nfi_gl_read_floats(nfi_renderer *renderer, nfi_backend_texture *texture, float *floats, nf_error *err) {
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, err);
    if (!gl) return false;
    GLenum channels = format_of(texture).channels;
    size_t per_face = (size_t)texture->size.width * texture->size.height * (channels == GL_RGBA ? 4 : 1);
    glBindTexture(nfi_gl_shape_of(texture), ((nfi_gl_texture *)texture)->name);
    for (uint32_t face = 0; face < nfi_face_count(texture->is_cube); face++)
        glGetTexImage(face_of(texture, face), 0, channels, GL_FLOAT, floats + face * per_face);
    bool read = nfi_gl_check(gl, "reading a texture", err);
    nfi_gl_leave(gl);
    return read;
}

void nfi_gl_destroy_texture(nfi_renderer *renderer, nfi_backend_texture *texture) {
    nfi_gl_texture *own = (nfi_gl_texture *)texture;
    nfi_gl_renderer *gl = nfi_gl_enter(renderer, NULL);
    if (gl) {
        glDeleteFramebuffers(1, &own->framebuffer);
        glDeleteRenderbuffers(1, &own->depth);
        nfi_gl_forget_texture(&gl->state, own->name);
        nfi_gl_forget_texture(&gl->state, own->unsmoothed);
        nfi_gl_leave(gl);
    }
    free(own);
}
