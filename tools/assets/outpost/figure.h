// A figure is a table of parts. Each part is a ring swept from one point to another, and gets a patch of
// the figure's picture, in which its paint, wear and shade are baked. All measures were chosen by eye.
#ifndef OUTPOST_FIGURE_H
#define OUTPOST_FIGURE_H

#include <ninefold/builder.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PARTS(array) array, COUNT(array)

typedef enum {
    BOX,  // Bevelled all round.
    SLAB, // Bevelled along its length only.
    BAR,  // Sharp: for small things.
    DRUM, // Round, with bevelled ends.
    ROD,  // Round, with sharp ends.
    RING, // A rod with a hole through it.
    BALL,
    ROCK, // A dented ball.
    LEAF,
} part_shape;

typedef enum {
    PLAIN,
    PANEL,
    VENT,
    RIBS,   // Grooves across it.
    FLUTES, // Grooves along it.
    HAZARD,
    STRIPE, // White, along it.
    BAND,   // White, round it.
    BORE,   // A dark hole in each end.
    CLOTH,
    STONE,
    VEINS,
    SNOWY,
    GLOW,
} part_finish;

// A left bone follows its right one.
typedef enum {
    ROOT,
    WAIST,
    CHEST,
    HEAD,
    ARM,
    ARM_LEFT,
    FOREARM,
    FOREARM_LEFT,
    HAND,
    HAND_LEFT,
    THIGH,
    THIGH_LEFT,
    SHIN,
    SHIN_LEFT,
    FOOT,
    FOOT_LEFT,
    TAIL,
    BONE_COUNT,
    MOVER = WAIST, // The one moving piece of a weapon or a prop.
} bone;

enum {
    TEAM = 0, // The figure's own colour,
    LAMP = 1, // and that of its lights.
    WHITE = 0xeef0ec,
    SILVER = 0xb4bec8,
    STEEL = 0x85929f,
    DARK = 0x4f5a6b,
    BLACK = 0x2c313b,
    YELLOW = 0xffc828,
    BRASS = 0xe2b04c,
    RED = 0xdc392e,
};

typedef enum { ONE, PAIR } part_mirror; // A pair's other half is mirrored in x, onto the left bones.

typedef struct {
    part_shape shape;
    bone bone;
    uint32_t color;
    part_finish finish;
    nf_vec3 from, to;
    nf_vec2 size, end_size; // Width, and height (for an upright part, depth). Zero end: the same.
    part_mirror mirror;
    uint32_t sides;  // Of a round shape. Zero: 8.
    uint32_t around; // It stands this many times round the figure's hub.
    float belly;     // How much wider it is in the middle.
    float arch;      // How far its middle bows upwards.
    float wall;      // A ring's thickness.
    float bevel;     // Zero: in proportion.
    bone bends_to;   // It starts on its own bone and ends on this one.
    const char *label;
    float label_height;
} part;

typedef struct {
    const part *parts;
    size_t count;
    nf_vec3 offset;
    bone bone; // Other than the root: replaces the parts' own.
} part_group;

typedef struct figure figure;

// Adds frames, those in `bone` first and in its order, and clips. `mesh` is bound to them, in metres.
typedef void figure_rig(nf_builder *builder, const figure *f, const nf_model_mesh *mesh);

enum { MAX_GROUPS = 4 };

struct figure {
    const char *name;
    nf_size picture;
    part_group groups[MAX_GROUPS];
    uint32_t team, lamp;
    figure_rig *rig; // NULL: rigid.
    nf_vec3 light;   // Where the frame `light` goes. Zero: there is none.
    float unit;      // Metres in one unit of the tables. Zero: a centimetre.
    nf_vec3 hub;     // Copies go round an upright axis through this point,
    bool hub_along_z;
    nf_vec3 place, turn; // The finished figure is turned, in degrees, and moved here, in metres.
    bool floats;         // No ground shades it.
    float spin_seconds;  // For a prop whose top turns.
    const struct robot *robot;
    const struct weapon *weapon;
};

float figure_unit(const figure *f);
// Pitch, yaw and roll in x, y and z.
nf_quat turn_degrees(nf_vec3 degrees);
nf_mat4 figure_placement(const figure *f);
// Writes FOLDER/NAME.x and its picture.
bool figure_save(const figure *f, const char *folder, nf_error *err);

// Each list ends with a figure that has no name.
extern const figure WEAPONS[], PICKUPS[], FIXTURES[], LANDMARKS[];

#endif
