// What `view` and `render` show. Each kind of file implements subject_kind, and subject.c lists the kinds.
#ifndef CLI_SUBJECT_H
#define CLI_SUBJECT_H

#include "viewer/view_pad.h"

#include <ninefold/app.h>
#include <ninefold/model.h>

enum { VIEW_CHANNELS = 4 };

typedef struct {
    bool wireframe, skeleton, normals, bounds, two_sided, pixel_lighting;
    bool stage; // A shaded backdrop and a floor, for a subject with no surroundings of its own.
    nf_color background;
    nf_texture target; // Zero: the picture.
} view_look;

// The command moves it on and the subject reads it. With no clips, `seconds` is a plain clock.
typedef struct {
    const nf_model_clip *clips;
    uint32_t clip_count;
    uint32_t clip; // NF_MODEL_NONE: at rest.
    double seconds;
    float speed;
    bool playing;
    uint32_t frame; // For shaders: the pictures drawn while it played.
} view_player;

typedef struct {
    const char *path;
    float tick_rate;                     // For a model that gives none. Zero: the default.
    bool moving;                         // It will be shown playing, so a clip must last long enough to see.
    const char *shader;                  // For a model. NULL: none.
    const char *channels[VIEW_CHANNELS]; // Pictures for a shader to read. Any may be NULL.
} subject_request;

typedef struct subject_kind subject_kind;

// The first member of each kind's own struct.
typedef struct {
    const subject_kind *kind;
    nf_box bounds; // What the camera frames. subject_measure sets it.
    bool has_camera;
    nf_camera camera; // The file's own, if it has one.
    nf_vec3 facing;   // Of a sheet that can be seen from one side only, of unit length. Otherwise zero.
    view_player player;
    uint64_t entities, drawn; // Of the last draw.
    char summary[160];        // For the overlay: "6,841 triangles, 35 frames".
} subject;

struct subject_kind {
    // Whether the file is of this kind, by its name.
    bool (*claims)(const char *path);
    // The frame gives the device, the log and the options. NULL on failure.
    subject *(*open)(const nf_frame *frame, const subject_request *request, nf_error *err);
    void (*close)(subject *shown);
    // The bounds at the player's moment.
    nf_box (*measure)(subject *shown);
    // Begins its own passes, and leaves the picture's open with the camera set.
    void (*draw)(subject *shown, const nf_frame *frame, nf_camera camera, const view_look *look);
    // May be NULL. Runs each frame in the viewer. True if it has moved the camera, in place of the orbit.
    bool (*steer)(subject *shown, const nf_frame *frame, const view_pad *pad, nf_camera *camera);
    // May be NULL. Its keys in place of the orbit's, for the overlay: "key\taction\n" for each.
    const char *keys;
    bool is_flat; // It has no camera, and the look's switches mean nothing to it.
};

extern const subject_kind model_subject, picture_subject, scene_subject;

const subject_kind *subject_kind_of(const char *path);
// NULL on failure.
subject *subject_open(const nf_frame *frame, const subject_request *request, nf_error *err);
// Ignores NULL.
void subject_close(subject *shown);
// Sets `bounds`: through the whole clip if it is playing, else at the moment that it has reached.
void subject_measure(subject *shown);
// The file's camera or one that frames the bounds, moved by --eye and --at.
nf_camera subject_camera(const subject *shown, const nf_options *options, float aspect);
// How far from their centre a camera with this one's direction and lens just sees all of the bounds.
float subject_fit_distance(const subject *shown, nf_camera camera, float aspect);
// Draws one whole picture, short of any overlay.
void subject_draw(subject *shown, const nf_frame *frame, nf_camera camera, const view_look *look);
// The length of the clip that is chosen, or zero.
double player_length(const view_player *player);

#endif
