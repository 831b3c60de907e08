// Poses and playback. Many poses share one model, and only creating one allocates memory.
// Every call takes NULL as a pose of nothing: it has no clips, its bounds are empty, and it has finished.
#ifndef NINEFOLD_POSE_H
#define NINEFOLD_POSE_H

#include <ninefold/model.h>

typedef struct nf_pose nf_pose;

typedef enum {
    NF_PLAY_LOOP,
    NF_PLAY_ONCE,      // Holds the end. Use it to pose at a given time, the clip's last moment included.
    NF_PLAY_PING_PONG, // To the end and back, for ever.
} nf_play_mode;

// A clip and a moment in it. All zero: the start of the first clip, looping.
typedef struct {
    const char *clip; // Its name, borrowed for the call. NULL: `clip_index`.
    uint32_t clip_index;
    const nf_model *source; // Holds the clip; frames are matched by name. NULL: the pose's own model.
    double seconds;         // Since it started.
    float speed;            // Zero: 1. Below zero it runs backwards, from the end.
    nf_play_mode mode;
    float first_tick, last_tick; // A range of the keys to play as the whole clip. Zero last: to the end.
} nf_playback;

// At rest. The caller destroys it; it keeps the model alive. NULL on failure.
NF_API nf_pose *nf_pose_create(const nf_model *model, nf_error *err);
// Ignores NULL.
NF_API void nf_pose_destroy(nf_pose *pose);
NF_API const nf_model *nf_pose_model(const nf_pose *pose);

// Starts a clip, fading over from the pose as it is and whatever moves it. NULL: come to rest.
// False, with the pose unchanged, if there is no such clip.
NF_API bool nf_pose_play(nf_pose *pose, const nf_playback *playback, float fade_seconds, nf_error *err);
// Moves on what nf_pose_play started.
NF_API void nf_pose_advance(nf_pose *pose, double seconds);
// Changes the speed of what is playing, from the moment that it has reached. Zero holds it.
NF_API void nf_pose_set_speed(nf_pose *pose, float speed);
// Whether nothing plays, or a clip that plays once has ended.
NF_API bool nf_pose_finished(const nf_pose *pose);

// Takes the pose of one moment, and stops any playing. NULL: rest. False if there is no such clip.
NF_API bool nf_pose_set(nf_pose *pose, const nf_playback *playback, nf_error *err);
// Likewise, for a mix of moments. Weights count in proportion; if all are zero the model rests.
NF_API bool nf_pose_blend(nf_pose *pose, const nf_playback *playbacks, const float *weights, uint32_t count,
                          nf_error *err);

// From a frame's space to the model's; the identity for NF_MODEL_NONE. To attach an object to a bone,
// draw it with this matrix times the model's world matrix.
NF_API nf_mat4 nf_pose_frame_matrix(const nf_pose *pose, uint32_t frame);
// The least box round the triangles, in model space. It visits every vertex.
NF_API nf_box nf_pose_bounds(const nf_pose *pose);
// A box that holds that one, from a box for each bone: for culling.
NF_API nf_box nf_pose_quick_bounds(const nf_pose *pose);
// Fills `vertices` with all those of an instance's mesh, posed, in model space. False if there is none.
NF_API bool nf_pose_vertices(const nf_pose *pose, uint32_t instance, nf_vertex *vertices);

#endif
