// The scene file format as tables of keys, which both the reader and the writer follow.
#ifndef NF_SCENE_FILE_FORMAT_H
#define NF_SCENE_FILE_FORMAT_H

#include "scene/graph/scene_data.h"

#include <json-c/json.h>

enum { NF_SCENE_FILE_VERSION = 1, NF_MAX_SCENE_DEPTH = 1024 };

typedef enum {
    NF_FIELD_NUMBERS, // `count` floats; a single one stands bare.
    NF_FIELD_SIZE,    // A float that is not negative.
    NF_FIELD_DEGREES, // A float from 0 to `count`, stored in radians.
    NF_FIELD_SCALE,   // An nf_vec3, or one number for all three.
    NF_FIELD_COLOR,
    NF_FIELD_WHOLE, // A uint32_t, up to `count`.
    NF_FIELD_TAG,   // A uint64_t.
    NF_FIELD_BOOL,
    NF_FIELD_NOT,    // A bool that holds the key's opposite, so that zero is the default.
    NF_FIELD_CHOICE, // An enum, as one of `words`.
    NF_FIELD_TEXT,
    NF_FIELD_PATH,   // Text that is relative to the file in the file, and ready to open in memory.
    NF_FIELD_RECORD, // A struct that starts with an nf_presence, with `fields` of its own.
    NF_FIELD_RAW,    // A json_object * that the caller deals with.
} nf_field_type;

// A record may be an object, `true` for its defaults or `false` for none. One whose first field is a
// path may be that path alone.
typedef enum { NF_ABSENT, NF_PRESENT, NF_REFUSED } nf_presence;

// A table ends with a NULL key.
typedef struct nf_field {
    const char *key;
    nf_field_type type;
    size_t offset, size;
    uint32_t count;
    bool true_zero;    // A zero in the file is none, and does not ask for the default.
    const char *words; // Parted by '|'.
    const struct nf_field *fields;
} nf_field;

typedef struct {
    nf_presence presence;
    nf_sky value;
} nf_sky_record;

typedef struct {
    nf_presence presence;
    nf_fog value; // Its `kind` counts from NF_FOG_LINEAR.
} nf_fog_record;

typedef struct {
    nf_presence presence;
    nf_camera value;
} nf_camera_record;

typedef struct {
    nf_presence presence;
    nf_light value;
    bool shadows;
} nf_light_record;

typedef struct {
    nf_presence presence;
    nf_box value;
} nf_trigger_record;

typedef struct {
    nf_presence presence;
    const char *texture;
    nf_billboard value;
} nf_billboard_record;

typedef struct {
    nf_presence presence;
    const char *texture;
    nf_emitter value;
} nf_emitter_record;

typedef struct {
    nf_presence presence;
    const char *texture;
    nf_stage value;
} nfi_stage_record;

typedef struct {
    nf_presence presence;
    const char *texture;
    nf_material value; // But for its second stage.
    nfi_stage_record second;
} nf_material_record;

// A model and where it stands, as a node and a grid's symbol both give them.
typedef struct {
    const char *model, *fallback_texture;
    uint32_t codepage;
    nf_vec3 position, degrees, scale;
    nf_mat4 matrix;
} nf_placement_record;

typedef enum { NF_FILE_SOLID, NF_FILE_NOT_SOLID, NF_FILE_SOLID_MESH, NF_FILE_SOLID_BOX } nf_file_solid;

typedef struct {
    nf_node_desc desc;
    nf_placement_record placement;
    nf_material_record material;
    nf_file_solid solid;
    bool loose;
    json_object *clip, *children;
    float clip_time;
    nf_vec2 ticks;
    nf_playback play;
    nf_light_record light;
    nf_camera_record camera;
    nf_billboard_record billboard;
    nf_emitter_record emitter;
    nf_trigger_record trigger;
} nf_node_record;

typedef struct {
    float height;
    nf_material_record side, top;
    nf_placement_record placement;
} nf_symbol_record;

typedef struct {
    nf_presence presence;
    const char *map;
    json_object *rows, *symbols;
    nf_grid_desc value;
} nf_grid_record;

typedef struct {
    uint32_t version;
    nf_environment environment;
    nf_sky_record sky;
    nf_fog_record fog;
    nf_camera_record camera;
    nf_grid_record grid;
    json_object *lights, *nodes;
} nf_scene_record;

extern const nf_field nf_scene_fields[], nf_node_fields[], nf_light_fields[], nf_symbol_fields[];

// ---- Reading (file_values.c) ----

// Where a value lies: under a key of its parent, or else at an index. NULL is the top.
typedef struct nf_json_place {
    const struct nf_json_place *parent;
    const char *key;
    size_t index;
} nf_json_place;

typedef struct {
    const char *path, *text;
    size_t size;
    nf_arena arena;
    nf_log log;
    uint32_t warnings;
    nf_error *err;
} nf_json_file;

// The caller puts it. NULL on failure.
json_object *nf_json_parse(nf_json_file *file);
// Fills the fields that the object has, and warns of the keys that are not in the table.
bool nf_json_read(nf_json_file *file, const nf_json_place *place, json_object *object, const nf_field *fields,
                  void *record);
// Each of these fails with the file, the line and the place's keys.
bool nf_json_expected(const nf_json_file *file, const nf_json_place *place, json_object *found,
                      const char *expected);
// Wraps the error that a call has just given.
bool nf_json_blame(const nf_json_file *file, const nf_json_place *place);

#endif
