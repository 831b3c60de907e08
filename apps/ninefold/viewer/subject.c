#include "viewer/subject.h"

#include "viewer/view_guides.h"

enum { CLIP_SAMPLES = 16 };

// The first that claims a file opens it. Models claim all that is left.
static const subject_kind *const kinds[] = {
    &scene_subject,
    &picture_subject,
    &model_subject,
};

const subject_kind *subject_kind_of(const char *path) {
    const subject_kind *const *kind = kinds;
    while (!(*kind)->claims(path)) kind++;
    return *kind;
}

subject *subject_open(const nf_frame *frame, const subject_request *request, nf_error *err) {
    const subject_kind *kind = subject_kind_of(request->path);
    subject *shown = kind->open(frame, request, err);
    if (!shown) return NULL;
    shown->kind = kind;
    shown->player.speed = 1;
    shown->player.playing = request->moving;
    shown->player.seconds = frame->options->time;
    subject_measure(shown);
    return shown;
}

void subject_close(subject *shown) {
    if (shown) shown->kind->close(shown);
}

double player_length(const view_player *player) {
    return player->clip < player->clip_count ? player->clips[player->clip].seconds : 0;
}

void subject_measure(subject *shown) {
    view_player *player = &shown->player;
    double now = player->seconds, length = player->playing ? player_length(player) : 0;
    nf_box bounds = shown->kind->measure(shown);
    for (uint32_t i = 0; length > 0 && i <= CLIP_SAMPLES; i++) {
        player->seconds = length * i / CLIP_SAMPLES;
        bounds = nf_box_union(bounds, shown->kind->measure(shown));
    }
    player->seconds = now;
    float diagonal = nf_box_is_empty(bounds) ? 0 : nf_vec3_length(nf_box_size(bounds));
    shown->bounds = diagonal > 0 && isfinite(diagonal) ? bounds : (nf_box){{-1, -1, -1}, {1, 1, 1}};
}

float subject_fit_distance(const subject *shown, nf_camera camera, float aspect) {
    const float margin = 1.04f;
    float slope = nf_tanf(camera.fov_radians / 2) / margin, distance = 0;
    nf_mat4 view = nf_camera_view(camera);
    nf_vec3 center = nf_box_center(shown->bounds);
    for (uint32_t corner = 0; corner < 8; corner++) {
        nf_vec3 seen =
            nf_vec3_transform_direction(nf_vec3_sub(box_corner(shown->bounds, corner), center), view);
        distance = nf_max(distance, nf_max(fabsf(seen.x) / aspect, fabsf(seen.y)) / slope - seen.z);
    }
    return distance;
}

// A longer lens than a game's, which would stretch whatever is near. A sheet is seen from its front.
static nf_camera portrait_camera(const subject *shown, float aspect) {
    nf_camera camera = nf_camera_fit(shown->bounds, (nf_vec3){0}, aspect);
    camera.fov_radians = nf_radians(36);
    nf_vec3 back = nf_vec3_normalize(nf_vec3_sub(camera.eye, camera.at));
    back = nf_vec3_add_scaled(back, shown->facing, -2 * nf_min(nf_vec3_dot(back, shown->facing), 0));
    camera.at = nf_box_center(shown->bounds);
    camera.eye = nf_vec3_add_scaled(camera.at, back, subject_fit_distance(shown, camera, aspect));
    return camera;
}

nf_camera subject_camera(const subject *shown, const nf_options *options, float aspect) {
    nf_camera camera = shown->has_camera ? shown->camera : portrait_camera(shown, aspect);
    if (options->has_eye && !shown->has_camera) camera.fov_radians = 0; // It may stand inside a room.
    if (options->has_eye) camera.eye = options->eye;
    if (options->has_at) camera.at = options->at;
    return camera;
}

// A model may be a millimetre or a kilometre across, so the depth range follows it and the floor round it.
static nf_camera fit_depth(nf_camera camera, nf_box bounds) {
    const float floor_reach = 4, depth_ratio = 2000;
    float reach = floor_reach * nf_vec3_length(nf_box_size(bounds)) / 2;
    float distance = nf_vec3_distance(camera.eye, nf_box_center(bounds));
    camera.far_z = distance + reach;
    camera.near_z = nf_max(distance - reach, camera.far_z / depth_ratio);
    return camera;
}

// Shaders follow the player, so that they pause with it.
static void set_shader_time(const view_player *player, const nf_frame *frame) {
    nf_shader_inputs inputs = nf_device_get_shader_inputs(frame->device);
    if (!frame->window) inputs.date.w = (float)player->seconds;
    inputs.seconds = player->seconds;
    inputs.delta_seconds *= player->speed;
    inputs.frame = player->frame;
    nf_device_set_shader_inputs(frame->device, &inputs);
}

void subject_draw(subject *shown, const nf_frame *frame, nf_camera camera, const view_look *look) {
    set_shader_time(&shown->player, frame);
    shown->kind->draw(shown, frame, shown->has_camera ? camera : fit_depth(camera, shown->bounds), look);
    if (shown->kind->is_flat) return;
    if (look->bounds) guides_draw_box(frame->device, shown->kind->measure(shown));
    if (nf_device_get_caps(frame->device).edge_smoothing) nf_device_smooth_edges(frame->device);
}
