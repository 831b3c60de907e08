// What the parts of the generator share. Units are metres, y is up and the cloth lies at y = 0.
// The sizes and colours of the furniture were chosen by eye.
#ifndef POOL_WORKSHOP_H
#define POOL_WORKSHOP_H

#include <physics/table.h>

#include <generator.h>
#include <ninefold/collide.h>

#define FLOOR_Y (-0.78f)
#define ROOM_HEIGHT 3.1f
#define ROOM_HALF_LENGTH 4.2f
#define ROOM_HALF_WIDTH 3.5f
#define RUG_LENGTH 5.1f
#define RUG_WIDTH 3.4f
#define PENDANT_Y 1.08f
#define PENDANT_SPACING 0.88f

typedef enum {
    PLAIN,
    CLOTH,
    RAILS, // Mahogany too, but fine enough to be seen from close by.
    MAHOGANY,
    WALNUT,
    BOARDS,
    WALLPAPER,
    RUG,
    MARBLE,
    BRASS,
    GLOSSY,
    CUE,
    SUNSET,
    MOUNTAINS,
    SEA,
    GLOWING, // This and those after it give light of their own, and cast no shadow.
    GARDEN,
    FIRE,
    MATERIAL_COUNT
} material;

// A material and the colour that multiplies it, as 0xRRGGBB. Zero: white.
typedef struct {
    material material;
    uint32_t tint;
} finish;

// ---- joinery.c: shapes, with their textures at one scale ----

// A place along a moulding, on the plan, and the way in which its profile's x runs there.
typedef struct {
    nf_vec2 at, outward;
} station;

nf_mesh_shape shape_of(finish look, nf_vec3 at);
nf_mesh_part add_box(nf_mesh *mesh, finish look, nf_vec3 at, nf_vec3 size, float bevel);
nf_mesh_part add_ball(nf_mesh *mesh, finish look, nf_vec3 at, float radius);
nf_mesh_part add_rod(nf_mesh *mesh, finish look, nf_vec3 from, nf_vec3 to, float radius);
nf_mesh_part add_turned(nf_mesh *mesh, finish look, nf_vec3 at, const nf_vec2 *profile, uint32_t count,
                        uint32_t segments);
// A flat face that shows on the side of `facing`.
nf_mesh_part add_face(nf_mesh *mesh, finish look, const nf_vec3 *corners, uint32_t count, nf_vec3 facing);
// A texture once over an upright rectangle that faces -z.
nf_mesh_part add_sheet(nf_mesh *mesh, finish look, nf_vec3 at, nf_vec2 size);
// A profile of (outward, y) points drawn along a path. One that runs outwards faces up, and one that runs
// down faces outwards.
nf_mesh_part add_moulding(nf_mesh *mesh, finish look, const station *path, uint32_t stations,
                          const nf_vec2 *profile, uint32_t count);
// A moulding round an upright rectangle, whose profile's y stands out towards -z.
nf_mesh_part add_frame(nf_mesh *mesh, finish look, nf_vec3 at, nf_vec2 size, const nf_vec2 *profile,
                       uint32_t count);
// Swaps u and v.
nf_mesh_part turn_grain(nf_mesh_part part);
// Turns all that was added from `first` on about y, then moves it.
nf_mesh_part put(nf_mesh_part first, nf_vec3 at, float degrees);

// ---- lighting.c ----

typedef enum { PENDANT, SCONCE, HEARTH, WINDOW } lamp_kind;

typedef struct {
    lamp_kind kind;
    nf_vec3 at;
} lamp;

enum { MAX_LAMPS = 24 };

typedef struct {
    lamp lamps[MAX_LAMPS];
    uint32_t count;
} lamp_list;

#define WINDOW_SIZE ((nf_vec2){1.2f, 1.75f})
#define SUN_DIRECTION ((nf_vec3){0.42f, -0.72f, -0.55f})

nf_color lamp_color(lamp_kind kind);
// How bright a white surface looks there. `obstacles` cast the shadows.
nf_color light_at(const lamp_list *lamps, const nf_triangle_tree *obstacles, nf_vec3 place, nf_vec3 normal);

// ---- bake.c ----

// Adds a copy of `from` to `to`, with the light in its vertices' colours. Edges are halved where the
// light changes, down to `finest`.
bool bake(const nf_model_mesh *from, nf_mesh *to, const lamp_list *lamps, const nf_triangle_tree *obstacles,
          float finest, nf_error *err);
// All of the meshes that casts shadows. The caller destroys it.
nf_triangle_tree *gather_obstacles(nf_mesh *const *meshes, size_t count, nf_error *err);

// ---- table.c, room.c ----

typedef enum { NORTH, EAST, SOUTH, WEST } wall;

void add_table(nf_mesh *mesh);
void add_floor(nf_mesh *mesh);
// The ceiling and the lamps that hang from it.
void add_ceiling(nf_mesh *mesh, lamp_list *lamps);
// With all that stands against it.
void add_wall(nf_mesh *mesh, wall which, lamp_list *lamps);

// ---- furniture.c: each stands on y = 0 with its back at z = 0, and faces -z ----

nf_mesh_part add_seat(nf_mesh *mesh, uint32_t places, uint32_t leather);
nf_mesh_part add_chair(nf_mesh *mesh);
nf_mesh_part add_side_table(nf_mesh *mesh);
nf_mesh_part add_bookcase(nf_mesh *mesh, uint64_t seed);
nf_mesh_part add_fireplace(nf_mesh *mesh);
nf_mesh_part add_sideboard(nf_mesh *mesh);
nf_mesh_part add_cue_rack(nf_mesh *mesh);
nf_mesh_part add_palm(nf_mesh *mesh, uint64_t seed);

// ---- balls.c, cue.c, textures.c, paintings.c, mirror.c ----

// From its tip at the origin to its butt along +y.
nf_mesh_part add_cue(nf_mesh *mesh, uint32_t segments);
// The caller frees it.
paint_sheet paint_cue(void);
bool save_balls(const char *folder, nf_error *err);
bool save_textures(const char *folder, nf_error *err);
// For SUNSET, MOUNTAINS, SEA or GARDEN. The caller frees it.
paint_sheet paint_landscape(material which);
// Draws the scene as a ball on the table sees it.
bool save_surroundings(const char *folder, nf_error *err);

// Writes a mesh in the materials above as a .x file.
bool save_mesh(nf_mesh *mesh, const char *folder, const char *name, nf_error *err);
uint32_t add_material(nf_builder *builder, material which);

#endif
