// A shader that paints the whole picture, as the subject of `view` and `render`.
#include "viewer/view_shader.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    subject base;
    view_shader source;
} shown_picture;

static bool claims(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (strcasecmp(dot, ".glsl") == 0 || strcasecmp(dot, ".frag") == 0);
}

static void close_picture(subject *shown) {
    view_shader_close(&((shown_picture *)shown)->source);
    free(shown);
}

static subject *open_picture(const nf_frame *frame, const subject_request *request, nf_error *err) {
    shown_picture *self = calloc(1, sizeof *self);
    if (!self) {
        nf_fail(err, NF_ERR_MEMORY, "out of memory");
        return NULL;
    }
    if (!view_shader_open(&self->source, frame, request->path, request, err)) {
        close_picture(&self->base);
        return NULL;
    }
    if (!nf_shader_get_info(frame->device, self->source.shader).is_picture &&
        !nf_device_shader_mistake(frame->device))
        nf_warn(frame->log, request->path, 0,
                "it has no mainImage, so it is drawn flat; --shader puts it on a model");
    self->base.player.clip = NF_MODEL_NONE;
    self->base.entities = self->base.drawn = 1;
    return &self->base;
}

static nf_box measure(subject *shown) { return shown->bounds; }

static void draw(subject *shown, const nf_frame *frame, nf_camera camera, const view_look *look) {
    (void)camera;
    shown_picture *self = (shown_picture *)shown;
    nf_device_begin_pass(frame->device,
                         &(nf_pass_desc){.target = look->target, .clear_color = look->background});
    nf_device_draw_picture(frame->device, &(nf_picture_desc){.shader = view_shader_ready(&self->source),
                                                             .source = self->source.channels[0],
                                                             .filter = NF_FILTER_BILINEAR});
    snprintf(shown->summary, sizeof shown->summary,
             "%" PRIu32 " × %" PRIu32 "    %.2f s    Frame %" PRIu32 "%s", frame->size.width,
             frame->size.height, shown->player.seconds, shown->player.frame,
             shown->player.playing ? "" : "    Paused");
}

const subject_kind picture_subject = {
    .claims = claims,
    .open = open_picture,
    .close = close_picture,
    .measure = measure,
    .draw = draw,
    .keys = "Drag\tiMouse\nSpace\tPlay, pause\nLeft, Right\tStep\nHome\tRewind\n-  =\tSpeed\n",
    .is_flat = true,
};
