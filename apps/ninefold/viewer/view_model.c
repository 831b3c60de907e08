// A model as the subject of `view` and `render`.
#include "common/model_options.h"
#include "viewer/view_guides.h"
#include "viewer/view_shader.h"
#include "viewer/view_stage.h"

#include <ninefold/model_draw.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    subject base;
    nf_model *model;
    nf_pose *pose;
    view_shader surface;
    nf_vertex *posed; // Room for the largest mesh, once it is needed.
} shown_model;

static bool claims(const char *path) { return path != NULL; }

static void close_model(subject *shown) {
    shown_model *self = (shown_model *)shown;
    view_shader_close(&self->surface);
    nf_pose_destroy(self->pose);
    nf_model_destroy(self->model);
    free(self->posed);
    free(self);
}

static bool make_room_to_pose(shown_model *self, nf_error *err) {
    const nf_model_contents *contents = nf_model_get_contents(self->model);
    size_t most = 1;
    for (uint32_t i = 0; i < contents->mesh_count; i++)
        if (contents->meshes[i].vertex_count > most) most = contents->meshes[i].vertex_count;
    if (!self->posed) self->posed = calloc(most, sizeof *self->posed);
    return self->posed || nf_fail(err, NF_ERR_MEMORY, "out of memory");
}

// A flat model is culled away from behind, so find out which side is its front.
static bool find_facing(shown_model *self, nf_error *err) {
    const float flatness = 0.001f;
    nf_vec3 size = nf_box_size(nf_model_bounds(self->model)), sum = {0};
    if (nf_min(size.x, nf_min(size.y, size.z)) > flatness * nf_vec3_length(size)) return true;
    if (!make_room_to_pose(self, err)) return false;
    const nf_model_contents *contents = nf_model_get_contents(self->model);
    for (uint32_t i = 0; nf_pose_vertices(self->pose, i, self->posed); i++) {
        const nf_model_mesh *mesh = &contents->meshes[contents->instances[i].mesh];
        for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count; corner += 3)
            sum = nf_vec3_add(sum, nf_plane_from_points(self->posed[corner[0]].position,
                                                        self->posed[corner[1]].position,
                                                        self->posed[corner[2]].position)
                                       .normal);
    }
    // The two sides of a two-sided sheet cancel out.
    if (nf_vec3_length(sum) > (float)contents->triangle_count / 2) self->base.facing = nf_vec3_normalize(sum);
    return true;
}

static bool load(shown_model *self, const nf_frame *frame, const subject_request *request, nf_error *err) {
    self->model = nf_model_load(&(nf_model_desc){.path = request->path,
                                                 .codepage = frame->options->codepage,
                                                 .ticks_per_second = request->tick_rate,
                                                 .log = frame->log},
                                err);
    if (!self->model) return false;
    const nf_model_contents *contents = nf_model_get_contents(self->model);
    view_player *player = &self->base.player;
    *player = (view_player){.clips = contents->clips, .clip_count = contents->clip_count};
    self->pose = nf_pose_create(self->model, err);
    if (!self->pose || !cli_choose_clip(self->model, frame->options, &player->clip, err) ||
        !nf_model_upload(frame->device, self->model, err) || !find_facing(self, err))
        return nf_error_locate(err, request->path, 0, 0);
    if (request->shader && !view_shader_open(&self->surface, frame, request->shader, request, err))
        return false;
    if (request->moving && player->clip == NF_MODEL_NONE && player->clip_count) player->clip = 0;
    if (!contents->triangle_count)
        nf_warn(frame->log, request->path, 0, "the model has no triangles to draw");
    snprintf(self->base.summary, sizeof self->base.summary,
             "Triangles %" PRIu64 "    Meshes %" PRIu32 "    Frames %" PRIu32 "    Textures %" PRIu32,
             contents->triangle_count, contents->mesh_count, contents->frame_count, contents->texture_count);
    self->base.entities = self->base.drawn = 1;
    return true;
}

static subject *open_model(const nf_frame *frame, const subject_request *request, nf_error *err) {
    shown_model *self = calloc(1, sizeof *self);
    if (!self) {
        nf_fail(err, NF_ERR_MEMORY, "out of memory");
        return NULL;
    }
    if (load(self, frame, request, err)) return &self->base;
    close_model(&self->base);
    return NULL;
}

static const nf_pose *take_pose(shown_model *self) {
    const view_player *player = &self->base.player;
    nf_playback moment = {.clip_index = player->clip, .seconds = player->seconds, .mode = NF_PLAY_ONCE};
    nf_pose_set(self->pose, player->clip == NF_MODEL_NONE ? NULL : &moment, NULL);
    return self->pose;
}

static nf_box measure(subject *shown) { return nf_pose_bounds(take_pose((shown_model *)shown)); }

static void draw_normals(shown_model *self, const nf_frame *frame) {
    const float length_of_diagonal = 0.012f;
    const nf_model_contents *contents = nf_model_get_contents(self->model);
    nf_error err;
    if (!make_room_to_pose(self, &err)) {
        nf_app_fail(frame->app, &err);
        return;
    }
    float length = length_of_diagonal * nf_vec3_length(nf_box_size(self->base.bounds));
    for (uint32_t i = 0; nf_pose_vertices(self->pose, i, self->posed); i++)
        guides_draw_normals(frame->device, self->posed,
                            contents->meshes[contents->instances[i].mesh].vertex_count, length);
}

static void draw(subject *shown, const nf_frame *frame, nf_camera camera, const view_look *look) {
    shown_model *self = (shown_model *)shown;
    stage_begin(frame->device, camera, shown->bounds, look);
    // Bones are easier to follow through a body that is dimmed.
    nf_color tint = look->skeleton ? (nf_color){0.55f, 0.55f, 0.55f, 1} : (nf_color){0};
    nf_model_draw(
        frame->device, self->model,
        &(nf_model_draw_desc){.pose = take_pose(self),
                              .tint = tint,
                              .shading = look->pixel_lighting ? NF_SHADING_PIXEL : NF_SHADING_VERTEX,
                              .wireframe = look->wireframe,
                              .two_sided = look->two_sided,
                              .shader = view_shader_ready(&self->surface)});
    if (look->normals) draw_normals(self, frame);
    if (look->skeleton)
        guides_draw_skeleton(frame->device, self->pose, nf_vec3_length(nf_box_size(shown->bounds)));
}

const subject_kind model_subject = {
    .claims = claims, .open = open_model, .close = close_model, .measure = measure, .draw = draw};
