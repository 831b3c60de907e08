#include "viewer/view_shader.h"

static nf_texture load_channel(nf_device *device, const char *path, nf_error *err) {
    nf_image image = nf_image_load(&(nf_image_desc){.path = path}, err);
    if (!image.pixels) return (nf_texture){0};
    nf_texture texture =
        nf_texture_create(device, &(nf_texture_desc){.image = &image, .no_mipmaps = true}, err);
    nf_image_free(&image);
    if (!NF_HANDLE_SET(texture)) nf_error_locate(err, path, 0, 0);
    return texture;
}

static void bind_channels(view_shader *self) {
    static const char *const names[VIEW_CHANNELS] = {"iChannel0", "iChannel1", "iChannel2", "iChannel3"};
    for (size_t i = 0; i < VIEW_CHANNELS; i++)
        if (NF_HANDLE_SET(self->channels[i]) &&
            nf_shader_find_uniform(self->device, self->shader, names[i], NULL).name)
            nf_shader_set_sampler(self->device, self->shader, names[i],
                                  (nf_sampler){.texture = self->channels[i], .filter = NF_FILTER_BILINEAR});
    self->bound_revision = nf_shader_get_info(self->device, self->shader).revision;
}

bool view_shader_open(view_shader *self, const nf_frame *frame, const char *path,
                      const subject_request *request, nf_error *err) {
    self->device = frame->device;
    self->shader =
        nf_shader_create(self->device, &(nf_shader_desc){.path = path, .may_be_broken = frame->window}, err);
    if (!NF_HANDLE_SET(self->shader)) return false;
    for (size_t i = 0; i < VIEW_CHANNELS; i++) {
        if (!request->channels[i]) continue;
        self->channels[i] = load_channel(self->device, request->channels[i], err);
        if (!NF_HANDLE_SET(self->channels[i])) return false;
    }
    bind_channels(self);
    return true;
}

nf_shader view_shader_ready(view_shader *self) {
    // An edit may have brought in another channel.
    if (nf_shader_get_info(self->device, self->shader).revision != self->bound_revision) bind_channels(self);
    return self->shader;
}

void view_shader_close(view_shader *self) {
    nf_shader_destroy(self->device, self->shader);
    for (size_t i = 0; i < VIEW_CHANNELS; i++) nf_texture_destroy(self->device, self->channels[i]);
}
