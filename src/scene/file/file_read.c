// Builds a scene from a scene file or a grid map.
#include "core/error.h"
#include "file/text_file.h"
#include "math/vector.h"
#include "scene/file/file_format.h"
#include "scene/file/file_shaders.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"
#include "scene/grid/grid_text.h"

#include <ninefold/scene_file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    nfi_json_file file;
    nf_scene *scene;
    uint32_t codepage;
    bool shaders_may_be_broken;
} loader;

#define BELOW(place, key) (&(nfi_json_place){place, key})

static bool load_texture(loader *l, const nfi_json_place *place, const char *path, nf_texture *texture) {
    return !path || nf_scene_load_texture(l->scene, path, texture, l->file.err) ||
           nfi_json_blame(&l->file, place);
}

static bool load_shader(loader *l, const nfi_json_place *owner, const nfi_shader_record *record,
                        nf_shader *shader) {
    return nfi_json_load_shader(&l->file, l->scene, BELOW(owner, "shader"), record, l->shaders_may_be_broken,
                                shader);
}

// *material stays NULL if the record is not there.
static bool load_material(loader *l, const nfi_json_place *place, nfi_material_record *record,
                          const nf_material **material) {
    if (record->presence != NFI_PRESENT) return true;
    *material = &record->value;
    nf_stage *stages = record->value.stages;
    stages[1] = record->second.value;
    return load_texture(l, place, record->texture, &stages[0].texture) &&
           load_texture(l, BELOW(place, "second"), record->second.texture, &stages[1].texture) &&
           load_shader(l, place, &record->shader, &record->value.shader);
}

// Leaves the whole transform in the record's matrix.
static bool load_placement(loader *l, const nfi_json_place *place, json_object *object,
                           nfi_placement_record *record, const nf_model **model) {
    json_object *matrix = json_object_object_get(object, "matrix");
    if (matrix && !(nfi_vec3_is_zero(record->position) && nfi_vec3_is_zero(record->degrees) &&
                    nfi_vec3_is_zero(record->scale)))
        return nfi_json_expected(&l->file, BELOW(place, "matrix"), matrix,
                                 "no matrix beside a position, rotation or scale");
    nf_vec3 turn = nf_vec3_scale(record->degrees, nf_radians(1));
    if (!matrix)
        record->matrix =
            nf_mat4_compose(nfi_vec3_or(record->scale, (nf_vec3){1, 1, 1}),
                            nf_quat_rotation_yaw_pitch_roll(turn.y, turn.x, turn.z), record->position);
    if (!record->model) return true;
    nf_model_desc desc = {.path = record->model,
                          .codepage = record->codepage ? record->codepage : l->codepage,
                          .log = l->file.log};
    *model = nfi_asset_load(l->scene, desc, record->fallback_texture, l->file.err);
    return *model || nfi_json_blame(&l->file, BELOW(place, "model"));
}

static bool is_list(loader *l, const nfi_json_place *place, json_object *value) {
    return json_object_is_type(value, json_type_array) ||
           nfi_json_expected(&l->file, place, value, "a list, in [ ]");
}

// ---- Nodes ----

static bool choose_clip(loader *l, const nfi_json_place *place, nfi_node_record *record) {
    const nf_model *model = record->desc.model;
    uint32_t count = model ? nf_model_get_contents(model)->clip_count : 0;
    int64_t index =
        json_object_is_type(record->clip, json_type_int) ? json_object_get_int64(record->clip) : -1;
    if (model && json_object_is_type(record->clip, json_type_string))
        index = nf_model_find_clip(model, json_object_get_string(record->clip));
    if (index < 0 || index >= count) {
        char expected[160] = "no clip, since the node has no animated model";
        if (count)
            snprintf(expected, sizeof expected,
                     "a clip's number from 0 to %u, or its name, such as \"%.60s\"", count - 1,
                     nf_model_get_contents(model)->clips[0].name);
        return nfi_json_expected(&l->file, place, record->clip, expected);
    }
    record->play.clip_index = (uint32_t)index;
    record->play.seconds = record->clip_time;
    record->play.first_tick = record->ticks.x;
    record->play.last_tick = record->ticks.y;
    record->desc.play = &record->play;
    return true;
}

static bool load_contents(loader *l, const nfi_json_place *place, json_object *object, nfi_node_record *r) {
    static const nf_solid solids[] = {[NFI_FILE_SOLID] = NF_SOLID_MESH,
                                      [NFI_FILE_SOLID_MESH] = NF_SOLID_MESH,
                                      [NFI_FILE_SOLID_BOX] = NF_SOLID_BOX};
    nf_node_desc *desc = &r->desc;
    desc->matrix = &r->placement.matrix;
    desc->solid = r->solid == NFI_FILE_SOLID && r->clip ? NF_SOLID_BOX : solids[r->solid];
    desc->shadows = r->light.shadows;
    if (r->light.presence == NFI_PRESENT) desc->light = &r->light.value;
    if (r->camera.presence == NFI_PRESENT) desc->camera = &r->camera.value;
    if (r->billboard.presence == NFI_PRESENT) desc->billboard = &r->billboard.value;
    if (r->emitter.presence == NFI_PRESENT) desc->emitter = &r->emitter.value;
    if (r->trigger.presence == NFI_PRESENT) desc->trigger = &r->trigger.value;
    return load_placement(l, place, object, &r->placement, &desc->model) &&
           (!r->clip || choose_clip(l, BELOW(place, "clip"), r)) &&
           load_material(l, BELOW(place, "texture"), &r->material, &desc->look.material) &&
           load_shader(l, place, &r->shader, &desc->look.shader) &&
           load_texture(l, BELOW(place, "billboard"), r->billboard.texture, &r->billboard.value.texture) &&
           load_texture(l, BELOW(place, "emitter"), r->emitter.texture, &r->emitter.value.texture);
}

// `moving` says that something above is animated, so that these cannot be fixed.
static bool load_nodes(loader *l, const nfi_json_place *place, json_object *list, nf_node parent, bool moving,
                       uint32_t depth) {
    if (!list) return true;
    if (!is_list(l, place, list)) return false;
    if (depth == NFI_MAX_SCENE_DEPTH)
        return nf_fail(l->file.err, NF_ERR_LIMIT, "the nesting is past the limit of 1,024 levels") ||
               nfi_json_blame(&l->file, NULL);
    for (size_t i = 0; i < json_object_array_length(list); i++) {
        nfi_json_place here = {.parent = place, .index = i};
        json_object *object = json_object_array_get_idx(list, i);
        nfi_node_record record = {.desc.parent = parent};
        if (!nfi_json_read(&l->file, &here, object, nfi_node_fields, &record) ||
            !load_contents(l, &here, object, &record))
            return false;
        bool moves = moving || record.clip;
        record.desc.fixed = !record.loose && !moves;
        nf_node node = nf_node_add(l->scene, &record.desc, l->file.err);
        if (!NF_HANDLE_SET(node)) return nfi_json_blame(&l->file, &here);
        if (!load_nodes(l, BELOW(&here, "children"), record.children, node, moves, depth + 1)) return false;
    }
    return true;
}

static bool load_lights(loader *l, const nfi_json_place *place, json_object *list) {
    if (list && !is_list(l, place, list)) return false;
    for (size_t i = 0; list && i < json_object_array_length(list); i++) {
        nfi_light_record light = {0};
        if (!nfi_json_read(&l->file, &(nfi_json_place){.parent = place, .index = i},
                           json_object_array_get_idx(list, i), nfi_light_fields, &light) ||
            !NF_HANDLE_SET(nf_node_add(
                l->scene, &(nf_node_desc){.light = &light.value, .shadows = light.shadows}, l->file.err)))
            return false;
    }
    return true;
}

// ---- The grid ----

typedef struct {
    nf_grid_kind kinds['~' - ' ' + 1];
    char symbols['~' - ' ' + 2];
    uint32_t count;
} legend;

static bool load_symbol(loader *l, const nfi_json_place *place, json_object *object, float cell_size,
                        legend *into) {
    const char *key = place->key;
    if (strlen(key) != 1 || *key < ' ' || *key > '~' || strchr(",;\"'{}[]", *key))
        return nf_fail(l->file.err, NF_ERR_FORMAT,
                       "expected a symbol: one ASCII character, and none of , ; \" ' { } [ ]") ||
               nfi_json_blame(&l->file, place);
    nf_grid_kind *kind = &into->kinds[into->count];
    kind->symbol = *key;
    if (*key == '1') kind->symbol = '#';
    if (*key == '0' || *key == ' ') kind->symbol = '.';
    into->symbols[into->count++] = kind->symbol;
    nfi_symbol_record *record = NFI_ARENA_NEW(&l->file.arena, nfi_symbol_record, 1);
    if (!record) return nfi_fail_memory(l->file.err);
    record->height = kind->symbol == '#' ? cell_size : 0;
    if (!nfi_json_read(&l->file, place, object, nfi_symbol_fields, record) ||
        !load_material(l, BELOW(place, "texture"), &record->side, &kind->side) ||
        !load_material(l, BELOW(place, "top"), &record->top, &kind->top) ||
        !load_shader(l, place, &record->shader, &kind->shader))
        return false;
    kind->height = record->height;
    kind->margin = record->margin;
    kind->model_matrix = &record->placement.matrix;
    // A floor's texture is the one that shows.
    if (!kind->top && (kind->height <= 0 || record->placement.model)) kind->top = kind->side;
    return load_placement(l, place, object, &record->placement, &kind->model);
}

// Rows within the scene file are taken as they stand, with no guessing at titles or separators.
static nf_grid_map read_rows(loader *l, const nfi_json_place *place, json_object *rows, const char *symbols) {
    size_t count = json_object_is_type(rows, json_type_array) ? json_object_array_length(rows) : 0;
    size_t width = count ? (size_t)json_object_get_string_len(json_object_array_get_idx(rows, 0)) : 0;
    nf_grid_map map = {(uint32_t)count, (uint32_t)width};
    if (!width || count > NF_MAX_GRID_SIDE || width > NF_MAX_GRID_SIDE)
        nfi_json_expected(&l->file, place, rows,
                          "a \"map\" file, or a list of up to 4,096 rows of up to 4,096 cells in quotes");
    else if (!(map.cells = malloc(count * width)))
        nfi_fail_memory(l->file.err);
    nfi_grid_symbols meanings = nfi_grid_symbols_make(symbols);
    meanings.of[' '] = '.';
    for (size_t i = 0; map.cells && i < count; i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        const char *text =
            (size_t)json_object_get_string_len(row) == width ? json_object_get_string(row) : NULL;
        size_t column = 0;
        while (text && column < width && (map.cells[i * width + column] = meanings.of[(uint8_t)text[column]]))
            column++;
        if (column == width) continue;
        char expected[64];
        snprintf(expected, sizeof expected, text ? "a known symbol in column %zu" : "a row of %zu cells",
                 text ? column + 1 : width);
        nfi_json_expected(&l->file, &(nfi_json_place){.parent = place, .index = i}, row, expected);
        nf_grid_map_free(&map);
    }
    return map;
}

static nf_grid_map read_map_file(loader *l, const char *path, const char *symbols) {
    if (!nfi_asset_note_file(l->scene, path, l->file.err)) return (nf_grid_map){0};
    return nf_grid_map_load(&(nf_grid_map_desc){.path = path, .symbols = symbols, .log = l->file.log},
                            l->file.err);
}

static bool set_grid(loader *l, nf_grid_desc desc, nf_grid_map map) {
    desc.map = &map;
    bool done = map.cells && nf_scene_set_grid(l->scene, &desc, l->file.err);
    nf_grid_map_free(&map);
    return done;
}

static bool load_grid(loader *l, const nfi_json_place *place, const nfi_grid_record *record) {
    nf_grid_desc desc = record->value;
    legend symbols = {0};
    nfi_json_place symbols_place = {place, "symbols"};
    if (record->symbols) {
        if (!json_object_is_type(record->symbols, json_type_object))
            return nfi_json_expected(&l->file, &symbols_place, record->symbols, "an object, in { }");
        json_object_iter member;
        json_object_object_foreachC(record->symbols, member) {
            if (!load_symbol(l, BELOW(&symbols_place, member.key), member.val,
                             desc.cell_size > 0 ? desc.cell_size : NF_GRID_CELL_SIZE, &symbols))
                return false;
        }
    }
    desc.kinds = symbols.kinds;
    desc.kind_count = symbols.count;
    if (!record->map)
        return set_grid(l, desc, read_rows(l, BELOW(place, "rows"), record->rows, symbols.symbols));
    if (record->rows)
        return nfi_json_expected(&l->file, BELOW(place, "rows"), record->rows,
                                 "no rows beside a \"map\" file");
    return set_grid(l, desc, read_map_file(l, record->map, symbols.symbols)) ||
           nfi_json_blame(&l->file, BELOW(place, "map"));
}

// ---- The whole ----

// A grid has a sky and fog unless the file refuses them, and a sky with no lights gets its sun.
static bool set_environment(loader *l, const nfi_scene_record *record) {
    nf_scene *scene = l->scene;
    nf_environment environment = record->environment;
    environment.has_sky =
        record->sky.presence == NFI_PRESENT || (scene->grid && record->sky.presence == NFI_ABSENT);
    environment.sky = record->sky.value;
    if (environment.has_sky && !scene->light_count) {
        if (!NF_HANDLE_SET(nf_scene_add_daylight(scene, &environment.sky, 0, l->file.err))) return false;
        environment.ambient = nf_color_or(environment.ambient, scene->environment.ambient);
    }
    nf_scene_set_environment(scene, &environment);
    if (record->fog.presence == NFI_REFUSED || (record->fog.presence == NFI_ABSENT && !scene->grid))
        return true;
    nf_fog *fog = &scene->environment.fog;
    *fog = record->fog.value;
    fog->kind = fog->kind == 0 && fog->density > 0 && fog->end == 0 ? NF_FOG_EXP : fog->kind + NF_FOG_LINEAR;
    if (fog->kind == NF_FOG_LINEAR && fog->end == 0) fog->end = nf_scene_camera(scene, 1).far_z;
    return true;
}

static bool load_top(loader *l, json_object *top) {
    json_object *version = json_object_object_get(top, "version");
    if (json_object_get_double(version) != NFI_SCENE_FILE_VERSION)
        return nfi_json_expected(&l->file, BELOW(NULL, "version"), version,
                                 "\"version\": 1, which this release reads");
    nfi_scene_record record = {0};
    if (!nfi_json_read(&l->file, NULL, top, nfi_scene_fields, &record)) return false;
    nf_node_desc camera = {.name = "camera", .camera = &record.camera.value};
    return (record.camera.presence != NFI_PRESENT ||
            NF_HANDLE_SET(nf_node_add(l->scene, &camera, l->file.err))) &&
           (record.grid.presence != NFI_PRESENT || load_grid(l, BELOW(NULL, "grid"), &record.grid)) &&
           load_lights(l, BELOW(NULL, "lights"), record.lights) &&
           load_nodes(l, BELOW(NULL, "nodes"), record.nodes, (nf_node){0}, false, 0) &&
           set_environment(l, &record);
}

static bool load_json(loader *l) {
    nf_bytes bytes = nfi_text_file_read(l->file.path, l->file.err);
    if (!bytes.data) return false;
    l->file.text = (const char *)bytes.data;
    l->file.size = bytes.size;
    json_object *top = nfi_json_parse(&l->file);
    bool done = top && nfi_asset_note_file(l->scene, l->file.path, l->file.err) && load_top(l, top);
    json_object_put(top);
    nfi_arena_free(&l->file.arena);
    nf_bytes_free(&bytes);
    return done;
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

static bool is_grid_map(const char *path) {
    return has_extension(path, "map") || has_extension(path, "txt") || has_extension(path, "csv") ||
           has_extension(path, "tsv");
}

bool nf_scene_is_file(const char *path) {
    return is_grid_map(path) || has_extension(path, "json") || has_extension(path, "scene");
}

static bool load(loader *l) {
    if (!l->file.path) return nf_fail(l->file.err, NF_ERR_ARGUMENT, "a scene file needs a path");
    if (!is_grid_map(l->file.path)) return load_json(l);
    return set_grid(l, (nf_grid_desc){0}, read_map_file(l, l->file.path, NULL)) &&
           set_environment(l, &(nfi_scene_record){0});
}

nf_scene *nf_scene_load(nf_device *device, const nf_scene_file_desc *desc, nf_error *err) {
    nf_error cause; // Wrapping an error needs one even if the caller wants none.
    loader l = {.file = {.path = desc->path, .log = desc->log, .err = &cause},
                .scene = nf_scene_create(device, &cause),
                .codepage = desc->codepage,
                .shaders_may_be_broken = desc->shaders_may_be_broken};
    if (l.scene && load(&l)) return l.scene;
    nf_scene_destroy(l.scene);
    if (err) *err = cause;
    return NULL;
}
