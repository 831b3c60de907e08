// From above: the whole maze fitted to the window, or a part that follows the runner.
#include "view/view.h"

// In units to the cell.
#define LARGEST_FIT 120.0f
#define SMALLEST_PLAYABLE 24.0f
#define USUAL_ZOOM 46.0f
#define LARGEST_ZOOM 160.0f
// A large maze is shown whole for at least this long, and until the runner sets out.
#define FIRST_LOOK_SECONDS 0.5f
// Round the maze, in cells.
#define BORDER 0.4

static nf_rect area_of(const maze_scene *scene) {
    const float margin = 10;
    return (nf_rect){margin, MAZE_TOP_BAR + margin, scene->size.x - 2 * margin,
                     scene->size.y - MAZE_TOP_BAR - MAZE_BOTTOM_BAR - 1.5f * margin};
}

static float fitting_zoom(const maze_scene *scene) {
    nf_rect area = area_of(scene);
    return (float)fmin(fmin(area.width / (scene->grid->width + 2 * BORDER),
                            area.height / (scene->grid->height + 2 * BORDER)),
                       LARGEST_FIT);
}

static float zoom_factor(const nf_player_input *input, uint32_t action) {
    if (nf_action_pressed(input, action)) return 1.25f;
    return nf_action_held(input, action) ? 1.025f : 1;
}

void maze_camera_react(const maze_scene *scene) {
    maze_camera *camera = &scene->view->motion.camera;
    const nf_player_input *input = &scene->view->input;
    float fit = fitting_zoom(scene),
          factor = zoom_factor(input, MAZE_ZOOM_IN) / zoom_factor(input, MAZE_ZOOM_OUT);
    bool is_running = scene->round->runner.running;
    if (factor != 1) {
        camera->chosen_zoom =
            nf_clamp((camera->is_close ? camera->chosen_zoom : fit) * factor, fit, LARGEST_ZOOM);
        camera->is_close = camera->chosen_zoom > fit;
        camera->was_chosen = true;
    } else if (nf_action_pressed(input, MAZE_OVERVIEW) ||
               (is_running && !camera->was_chosen && scene->view->motion.age > FIRST_LOOK_SECONDS &&
                fit < SMALLEST_PLAYABLE)) {
        camera->is_close = !camera->is_close;
        if (camera->chosen_zoom <= fit) camera->chosen_zoom = nf_clamp(1.6f * fit, USUAL_ZOOM, LARGEST_ZOOM);
        camera->was_chosen = true;
    }
    camera->is_dragged &= !is_running;
}

// Keeps a line of `cells` filling the view's `length`, or in its middle.
static double held_in(double place, uint32_t cells, float length, float zoom) {
    double half = length / zoom / 2 - BORDER;
    return 2 * half >= cells ? cells / 2.0 : fmin(fmax(place, half), cells - half);
}

void maze_camera_move(const maze_scene *scene) {
    maze_camera *camera = &scene->view->motion.camera;
    const nf_input *input = scene->game->input;
    float fit = fitting_zoom(scene);
    float wanted = camera->is_close && !scene->round->escaped ? nf_max(camera->chosen_zoom, fit) : fit;
    float share = maze_easing(scene, 7);
    // By ratio, since a large maze's zoom spans many powers of ten.
    camera->zoom = share == 1 || fabsf(camera->zoom / wanted - 1) < 1e-3f
                       ? wanted
                       : camera->zoom * nf_powf(wanted / camera->zoom, share);
    if (input->mouse_buttons[NF_MOUSE_RIGHT].down || input->mouse_buttons[NF_MOUSE_MIDDLE].down) {
        camera->follow = maze_shifted(camera->center,
                                      nf_vec2_scale(input->mouse_motion, -1 / (scene->scale * camera->zoom)));
        camera->is_dragged = true;
    } else if (!camera->is_dragged) {
        camera->follow.x += (scene->runner.x - camera->follow.x) * share;
        camera->follow.y += (scene->runner.y - camera->follow.y) * share;
    }
    nf_rect area = area_of(scene);
    camera->center = (maze_spot){held_in(camera->follow.x, scene->grid->width, area.width, camera->zoom),
                                 held_in(camera->follow.y, scene->grid->height, area.height, camera->zoom)};
}

nf_vec2 maze_camera_place(const maze_scene *scene, maze_spot spot) {
    const maze_camera *camera = &scene->view->motion.camera;
    return nf_vec2_add(nf_rect_center(area_of(scene)),
                       (nf_vec2){(float)((spot.x - camera->center.x) * camera->zoom),
                                 (float)((spot.y - camera->center.y) * camera->zoom)});
}

maze_spot maze_camera_spot(const maze_scene *scene, nf_vec2 place) {
    const maze_camera *camera = &scene->view->motion.camera;
    return maze_shifted(camera->center,
                        nf_vec2_scale(nf_vec2_sub(place, nf_rect_center(area_of(scene))), 1 / camera->zoom));
}

static int32_t line_at(double place, uint32_t cells) { return (int32_t)fmin(fmax(place, 0), cells); }

maze_span maze_camera_span(const maze_scene *scene) {
    maze_spot first = maze_camera_spot(scene, (nf_vec2){0}), last = maze_camera_spot(scene, scene->size);
    const maze_grid *grid = scene->grid;
    return (maze_span){line_at(first.x - 1, grid->width), line_at(first.y - 1, grid->height),
                       line_at(last.x + 2, grid->width), line_at(last.y + 2, grid->height)};
}

nf_vec2 maze_camera_pointed(const maze_scene *scene) {
    if (scene->view->motion.age == 0) return (nf_vec2){0};
    maze_spot at = maze_camera_spot(scene, nf_vec2_scale(scene->game->input->mouse, 1 / scene->scale));
    maze_spot from = maze_middle(scene->grid, scene->round->runner.cell);
    return (nf_vec2){(float)(at.x - from.x), (float)(at.y - from.y)};
}
