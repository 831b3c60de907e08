// A scene graph: a robot walks round a yard, with a camera that follows it. Click to mark the ground.
#include <ninefold/ninefold.h>

static nf_scene *scene;
static nf_node turntable, robot;
static nf_follow follow = {.offset = {-9, 13, -17}, .lag_seconds = 0.4f};

static bool add_yard(nf_error *err) {
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.symbols = "lT", .text = "T#####T\n"
                                                                                    "#.....#\n"
                                                                                    "#.....#\n"
                                                                                    "#..l..#\n"
                                                                                    "#.....#\n"
                                                                                    "#.....#\n"
                                                                                    "T#####T\n"}, err);
    const nf_grid_kind kinds[] = {{'T', .height = 36}, {'l', .height = 6}};
    bool added = map.cells && nf_scene_set_grid(scene, &(nf_grid_desc){&map, .kinds = kinds, .kind_count = 2}, err);
    nf_grid_map_free(&map);
    return added && NF_HANDLE_SET(nf_scene_add_daylight(scene, NULL, 1000, err));
}

static bool start(const nf_frame *frame, nf_error *err) {
    if (!(scene = nf_scene_create(frame->device, err)) || !add_yard(err)) return false;
    const nf_model *model = nf_scene_load_model(scene, nf_asset_path("examples/robot.x").text, frame->log, err);
    if (!model) return false;
    // The robot stands out on an arm of its parent, so turning the parent walks it round.
    float scale = 10 / nf_box_size(nf_model_bounds(model)).y;
    turntable = nf_node_add(scene, &(nf_node_desc){.position = {60, 0, 60}}, err);
    robot = nf_node_add(scene, &(nf_node_desc){.parent = turntable, .position = {26, 0, 0}, .scale = {scale, scale, scale},
                                               .model = model, .play = &(nf_playback){"Walk"}}, err);
    return NF_HANDLE_SET(turntable) && NF_HANDLE_SET(robot);
}

static void draw(const nf_frame *frame) {
    float yaw = (float)frame->seconds * 0.25f;
    nf_node_place(scene, turntable, (nf_vec3){60, 0, 60}, nf_quat_rotation_axis((nf_vec3){0, 1, 0}, yaw));
    nf_scene_advance(scene, frame->delta);
    nf_follow_update(&follow, nf_box_center(nf_node_bounds(scene, robot)), yaw, frame->delta);
    nf_camera camera = nf_follow_camera(follow, (nf_camera){.near_z = 1});

    if (frame->input->mouse_buttons[NF_MOUSE_LEFT].pressed) {
        nf_viewport whole = {.width = frame->size.width, .height = frame->size.height};
        nf_hit hit = nf_scene_pick(scene, nf_camera_ray(camera, whole, frame->input->mouse), INFINITY, robot).hit;
        if (hit.found) nf_scene_add_decal(scene, &(nf_decal){hit.position, hit.normal, .size = 4});
    }
    nf_error err;
    if (!nf_scene_draw(scene, &(nf_scene_view){camera, .smooth_edges = true}, &err)) nf_app_fail(frame->app, &err);
}

static void stop(const nf_frame *frame) {
    (void)frame;
    nf_scene_destroy(scene);
}

int main(int argc, char **argv) {
    return (int)nf_program_run(argc, argv, &(nf_app_desc){"Scene", .start = start, .draw = draw, .stop = stop, .own_passes = true});
}
