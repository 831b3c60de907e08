// What the parts of the 3D view share. Its space is in metres, with x to the east and z to the north.
#ifndef MAZE_VIEW_INSIDE_H
#define MAZE_VIEW_INSIDE_H

#include "view/view.h"

typedef struct {
    const maze_scene *scene;
    nf_device *device;
    maze_spot origin; // Of space: a corner near the runner, so that floats stay exact.
    nf_camera camera;
    nf_vec3 right, up, ahead; // The camera's.
    float yaw;
    maze_span span;      // The cells that are near enough to draw.
    uint32_t quad_count; // Waiting in the view's `quads`.
} maze_stage;

// In cells: how far walls are drawn.
enum { MAZE_SIGHT = 13 };
#define MAZE_LAND_METRES (-0.04f) // The height of the ground outside the maze.

static inline nf_vec3 maze_stage_point(const maze_stage *stage, maze_spot spot, float height) {
    return (nf_vec3){(float)(spot.x - stage->origin.x) * MAZE_CELL_METRES, height,
                     (float)(stage->origin.y - spot.y) * MAZE_CELL_METRES};
}

// quads.c: sprites in space. `right` and `up` reach from the middle to the edges.
void maze_quad_add(maze_stage *stage, maze_sprite sprite, nf_vec3 middle, nf_vec3 right, nf_vec3 up,
                   nf_color color);
// One that faces the camera.
void maze_quad_face(maze_stage *stage, maze_sprite sprite, nf_vec3 middle, float size, nf_color color);
void maze_quads_draw(maze_stage *stage, nf_blend blend);

// sky.c: the dome and the skyline; the ground; and, after all that is opaque, the sun, clouds and stars.
void maze_draw_horizon(const maze_stage *stage);
void maze_draw_ground(const maze_stage *stage, const nf_frustum *frustum, nf_shading shading);
void maze_draw_heavens(maze_stage *stage);
nf_vec2 maze_ground_uv(nf_vec3 at);
nf_material maze_ground_material(nf_texture texture, nf_shading shading);

// shade.c: in place of the shadow map. The sun is the first light of `daylight`.
void maze_draw_shade(const maze_stage *stage, const nf_lighting *daylight);

// markers.c: the trail, hints, beams, the fox and particles.
void maze_draw_markers(maze_stage *stage);

#endif
