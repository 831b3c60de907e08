// The scene file format as tables of keys, which both the reader and the writer follow.
#ifndef NFI_SCENE_FILE_FILE_FORMAT_H
#define NFI_SCENE_FILE_FILE_FORMAT_H

#include "core/arena.h"

#include <ninefold/scene_effects.h>
#include <ninefold/scene_grid.h>

#include <json-c/json.h>

enum { NFI_SCENE_FILE_VERSION = 1, NFI_MAX_SCENE_DEPTH = 1024 };

typedef enum {
    NFI_FIELD_NUMBERS, // `count` floats; a single one stands bare.
    NFI_FIELD_SIZE,    // A float that is not negative.
    NFI_FIELD_DEGREES, // A float from 0 to `count`, stored in radians.
    NFI_FIELD_SCALE,   // An nf_vec3, or one number for all three.
    NFI_FIELD_COLOR,
    NFI_FIELD_WHOLE, // A uint32_t, up to `count`.
    NFI_FIELD_TAG,   // A uint64_t.
    NFI_FIELD_BOOL,
    NFI_FIELD_NOT,    // A bool that holds the key's opposite, so that zero is the default.
    NFI_FIELD_CHOICE, // An enum, as one of `words`.
    NFI_FIELD_TEXT,
    NFI_FIELD_PATH,   // Text that is relative to the file in the file, and ready to open in memory.
    NFI_FIELD_RECORD, // A struct that starts with an nfi_presence, with `fields` of its own.
    NFI_FIELD_RAW,    // A json_object * that the caller deals with.
} nfi_field_type;

// A record may be an object, `true` for its defaults or `false` for none. One whose first field is a
// path may be that path alone.
typedef enum { NFI_ABSENT, NFI_PRESENT, NFI_REFUSED } nfi_presence;

// A table ends with a NULL key.
typedef struct nfi_field {
    const char *key;
    nfi_field_type type;
    size_t offset, size;
    uint32_t count;
    bool true_zero;    // A zero in the file is none, and does not ask for the default.
    const char *words; // Parted by '|'.
    const struct nfi_field *fields;
} nfi_field;

typedef struct {
    nfi_presence presence;
    nf_sky value;
} nfi_sky_record;

typedef struct {
    nfi_presence presence;
    nf_fog value; // Its `kind` counts from NF_FOG_LINEAR.
} nfi_fog_record;

typedef struct {
    nfi_presence presence;
    nf_camera value;
} nfi_camera_record;

typedef struct {
    nfi_presence presence;
    nf_light value;
    bool shadows;
} nfi_light_record;

typedef struct {
    nfi_presence presence;
    nf_box value;
} nfi_trigger_record;

typedef struct {
    nfi_presence presence;
    const char *texture;
    nf_billboard value;
} nfi_billboard_record;

typedef struct {
    nfi_presence presence;
    const char *texture;
    nf_emitter value;
} nfi_emitter_record;

typedef struct {
    nfi_presence presence;
    const char *texture;
    nf_stage value;
} nfi_stage_record;

typedef struct {
    nfi_presence presence;
    const char *texture;
    nf_sampler value;
} nfi_sampler_record;

typedef struct {
    nfi_presence presence;
    const char *file;
    json_object *values; // By the uniforms' names.
} nfi_shader_record;

typedef struct {
    nfi_presence presence;
    const char *texture;
    nf_material value; // But for its second stage.
    nfi_stage_record second;
    nfi_shader_record shader;
} nfi_material_record;

// A model and where it stands, as a node and a grid's symbol both give them.
typedef struct {
    const char *model, *fallback_texture;
    uint32_t codepage;
    nf_vec3 position, degrees, scale;
    nf_mat4 matrix;
} nfi_placement_record;

typedef enum { NFI_FILE_SOLID, NFI_FILE_NOT_SOLID, NFI_FILE_SOLID_MESH, NFI_FILE_SOLID_BOX } nfi_file_solid;

typedef struct {
    nf_node_desc desc;
    nfi_placement_record placement;
    nfi_material_record material;
    nfi_shader_record shader;
    nfi_file_solid solid;
    bool loose;
    json_object *clip, *children;
    float clip_time;
    nf_vec2 ticks;
    nf_playback play;
    nfi_light_record light;
    nfi_camera_record camera;
    nfi_billboard_record billboard;
    nfi_emitter_record emitter;
    nfi_trigger_record trigger;
} nfi_node_record;

typedef struct {
    float height;
    nfi_material_record side, top;
    nfi_placement_record placement;
    nfi_shader_record shader;
    float margin;
} nfi_symbol_record;

typedef struct {
    nfi_presence presence;
    const char *map;
    json_object *rows, *symbols;
    nf_grid_desc value;
} nfi_grid_record;

typedef struct {
    uint32_t version;
    nf_environment environment;
    nfi_sky_record sky;
    nfi_fog_record fog;
    nfi_camera_record camera;
    nfi_grid_record grid;
    json_object *lights, *nodes;
} nfi_scene_record;

extern const nfi_field nfi_scene_fields[], nfi_node_fields[], nfi_light_fields[], nfi_symbol_fields[],
    nfi_sampler_fields[];

// ---- Reading (file_values.c) ----

// Where a value lies: under a key of its parent, or else at an index. NULL is the top.
typedef struct nfi_json_place {
    const struct nfi_json_place *parent;
    const char *key;
    size_t index;
} nfi_json_place;

typedef struct {
    const char *path, *text;
    size_t size;
    nfi_arena arena;
    nf_log log;
    uint32_t warnings;
    nf_error *err;
} nfi_json_file;

// The caller puts it. NULL on failure.
json_object *nfi_json_parse(nfi_json_file *file);
// Fills the fields that the object has, and warns of the keys that are not in the table.
bool nfi_json_read(nfi_json_file *file, const nfi_json_place *place, json_object *object,
                   const nfi_field *fields, void *record);
// Fills one field from its value.
bool nfi_json_read_field(nfi_json_file *file, const nfi_json_place *place, json_object *value,
                         const nfi_field *field, void *record);
// Each of these fails with the file, the line and the place's keys.
bool nfi_json_expected(const nfi_json_file *file, const nfi_json_place *place, json_object *found,
                       const char *expected);
// Wraps the error that a call has just given.
bool nfi_json_blame(const nfi_json_file *file, const nfi_json_place *place);

#endif
