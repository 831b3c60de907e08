// A start: a model, some text, a sound and the keyboard.
#include <ninefold/ninefold.h>

typedef struct {
    nf_model *model;
    nf_pose *pose;
    nf_canvas *canvas;
    nf_audio *audio;
    nf_sound chime;
    float yaw;
} game;

static bool start(const nf_frame *frame, nf_error *err) {
    game *g = frame->user;
    nf_path robot = nf_asset_path("game/robot.x");
    if (frame->window) g->audio = nf_audio_open(&(nf_audio_desc){.log = frame->log});
    g->chime = nf_sound_load(g->audio, nf_asset_path("game/chime.wav").text, err);
    return NF_HANDLE_SET(g->chime) && (g->canvas = nf_canvas_create(frame->device, frame->log, err)) &&
           (g->model = nf_model_load(&(nf_model_desc){.path = robot.text, .log = frame->log}, err)) &&
           (g->pose = nf_pose_create(g->model, err));
}

// The rules go here. It runs 60 times a second, at any frame rate.
static void tick(const nf_frame *frame) {
    const float radians_a_second = 3, fade_seconds = 0.2f;
    game *g = frame->user;
    const nf_button *keys = frame->input->keys;
    g->yaw += (float)(keys[NF_KEY_LEFT].down - keys[NF_KEY_RIGHT].down) * radians_a_second * frame->delta;
    if (keys[NF_KEY_SPACE].pressed) {
        nf_pose_play(g->pose, &(nf_playback){.clip = "Wave", .mode = NF_PLAY_ONCE}, fade_seconds, NULL);
        nf_sound_play(g->audio, g->chime, NULL);
    }
    if (nf_pose_finished(g->pose)) nf_pose_play(g->pose, &(nf_playback){.clip = "Idle"}, fade_seconds, NULL);
}

static void draw(const nf_frame *frame) {
    game *g = frame->user;
    nf_mat4 world = nf_mat4_rotation_y(g->yaw);
    nf_pose_advance(g->pose, frame->delta);
    nf_device_set_camera(frame->device, (nf_camera){.eye = {1, 1.6f, -3}, .at = {0, 0.9f, 0}});
    nf_model_draw(frame->device, g->model, &(nf_model_draw_desc){.world = &world, .pose = g->pose});
    nf_device_smooth_edges(frame->device);

    nf_canvas_begin(g->canvas, &(nf_canvas_view){.size = {1280, 720}});
    nf_canvas_text(g->canvas, (nf_vec2){640, 660}, &(nf_text_style){.size = 28, .align = NF_ALIGN_CENTER},
                   "The arrows turn. Space waves. Esc quits.");
    nf_canvas_end(g->canvas, NULL);
}

static void stop(const nf_frame *frame) {
    game *g = frame->user;
    nf_pose_destroy(g->pose);
    nf_model_destroy(g->model);
    nf_canvas_destroy(g->canvas);
    nf_audio_close(g->audio);
}

int main(int argc, char **argv) {
    game g = {0};
    nf_app_desc app = {.title = "My game",
                       .start = start,
                       .tick = tick,
                       .draw = draw,
                       .stop = stop,
                       .user = &g,
                       .clear_color = nf_color_hex(0x24304d)};
    return nf_program_run(argc, argv, &app);
}
