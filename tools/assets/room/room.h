// The furnished room, in metres. A piece of furniture stands on its origin and faces -z; room.json places it.
#ifndef TOOLS_ROOM_H
#define TOOLS_ROOM_H

#include <ninefold/ninefold.h>

// Each has a texture or a shine. Colour comes from the vertices, so that it can carry the baked shade.
typedef enum {
    MATT,
    GLOSS,
    GLOWING,
    WOOD,
    CLOTH,
    BOARDS,
    WALLPAPER,
    PANEL,
    BRICK,
    RUG,
    PICTURES,
    SPINE,
    SURFACE_COUNT
} surface;

typedef struct {
    surface surface;
    uint32_t rgb;
} finish;

static const finish PAINTWORK = {MATT, 0xf6ecd8}, WALNUT = {WOOD, 0x8f5a36}, OAK = {WOOD, 0xd49c60},
                    BRASS = {GLOSS, 0xdca84a}, IRON = {MATT, 0x2b2726}, CHINA = {GLOSS, 0xf4efe4};

// Light is clamped to white before a texture multiplies it. So floors have bright textures on vertices of
// this grey, which leaves room for the sun to show.
enum { SUNLIT_GREY = 0xbcb4b0 };

// The cells of the PICTURES texture, two by two.
typedef enum { PICTURE_HILLS, PICTURE_BOAT, PICTURE_NINE, PICTURE_CLOCK } picture;

// ---- textures.c ----

bool write_textures(const char *folder, nf_error *err);
// In the order of `surface`. Only those that the mesh uses name their texture, since each model loads its
// own.
void add_materials(nf_builder *builder, const nf_model_mesh *mesh);

// ---- joinery.c ----

// Gives a part its material and colour, and lays a tiling texture over it at its true size.
nf_mesh_part coat(nf_mesh_part part, finish with);
nf_mesh_part block(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, finish with);
nf_mesh_part rounded_block(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, float radius, finish with);
// A plump box about its centre.
nf_mesh_part cushion(nf_mesh *mesh, nf_vec3 at, nf_vec3 size, nf_vec3 turn, finish with);
nf_mesh_part ball(nf_mesh *mesh, nf_vec3 at, float radius, finish with);
nf_mesh_part rod(nf_mesh *mesh, nf_vec3 from, nf_vec3 to, float radius, finish with);
// From a profile of (radius, height) points.
nf_mesh_part turned(nf_mesh *mesh, nf_vec3 at, const nf_vec2 *profile, uint32_t count, finish with);
#define TURNED(mesh, at, profile, with) turned(mesh, at, profile, NF_COUNT(profile), with)
nf_mesh_part baluster(nf_mesh *mesh, nf_vec3 foot, float height, float radius, finish with);
// A bar of that width all round a rectangle in x and y, from min.z to max.z.
nf_mesh_part surround(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, float width, finish with);
// Upright and facing -z, with uv from 0 to 1.
nf_mesh_part sheet(nf_mesh *mesh, nf_vec3 center, nf_vec2 size, uint32_t across, uint32_t down);
nf_mesh_part show_picture(nf_mesh_part part, picture which);
// Turns a part and all that was added after it about y, then moves them.
void place_since(nf_mesh_part first, nf_vec3 at, float degrees);
// Where the next shape will begin, for place_since.
nf_mesh_part mark(nf_mesh *mesh);

// ---- The pieces ----

typedef void piece_maker(nf_mesh *mesh);
piece_maker make_house, make_lining, make_west_windows, make_woodwork;                 // house.c
piece_maker make_sofa, make_armchair, make_table, make_desk, make_sideboard, make_rug; // furniture.c
piece_maker make_fireplace, make_bookcase;                                             // hearth.c
piece_maker make_floor_lamp, make_chandelier, make_pictures, make_telescope;           // ornaments.c
piece_maker make_plant, make_garden;                                                   // plants.c

// Small things that stand on others.
void add_table_lamp(nf_mesh *mesh, nf_vec3 at);
void add_candle(nf_mesh *mesh, nf_vec3 at, float height);
void add_vase(nf_mesh *mesh, nf_vec3 at, float height, uint32_t rgb);
void add_book(nf_mesh *mesh, nf_vec3 at, nf_vec3 size, nf_vec3 turn, nf_random *random);
void add_book_pile(nf_mesh *mesh, nf_vec3 at, uint32_t count, nf_random *random);
void add_framed(nf_mesh *mesh, nf_vec3 center, nf_vec2 size, picture which);
void add_flowers(nf_mesh *mesh, nf_vec3 at, uint32_t rgb);

// ---- bake.c ----

// Adds `from` to `to`, darker where `world` hides it from its surroundings once it is put at `placed`.
// Edges longer than `longest_edge` are halved first, to give the shade vertices to lie on.
bool bake_shade(nf_mesh *from, nf_mesh *to, float longest_edge, nf_world world, nf_mat4 placed,
                nf_error *err);

#endif
