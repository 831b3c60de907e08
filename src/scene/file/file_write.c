// Writes a scene as a scene file.
#include "core/assert.h"
#include "file/system.h"
#include "math/matrix.h"
#include "math/vector.h"
#include "render/device/shader_files.h"
#include "scene/file/file_format.h"
#include "scene/graph/emitter.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"
#include "scene/grid/grid_text.h"

#include <ninefold/asset.h>
#include <ninefold/scene_file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// It remembers its first failure.
typedef struct {
    const nf_scene *scene;
    char *folder; // The file's, in full.
    nf_error *err;
    bool failed;
} writer;

static void fail(writer *w, nf_status code, const char *cause) {
    if (!w->failed) nf_fail(w->err, code, "%s", cause);
    w->failed = true;
}

static json_object *made(writer *w, json_object *value) {
    if (!value) fail(w, NF_ERR_MEMORY, "out of memory");
    return value;
}

// NULL `key`: to a list.
static void put(writer *w, json_object *to, const char *key, json_object *value) {
    if (to && value && (key ? json_object_object_add(to, key, value) : json_object_array_add(to, value)) == 0)
        return;
    json_object_put(value);
    made(w, NULL);
}

// ---- Values ----

// With few digits where those give the same float back.
static json_object *number(writer *w, float value) {
    if (!isfinite(value)) fail(w, NF_ERR_ARGUMENT, "the scene holds a number that is not finite");
    char text[32];
    snprintf(text, sizeof text, "%.6g", (double)value);
    json_object *json = made(w, json_object_new_double(value));
    if (json)
        json_object_set_serializer(json, json_object_double_to_json_string,
                                   strtof(text, NULL) == value ? "%.6g" : "%.9g", NULL);
    return json;
}

static json_object *numbers(writer *w, const float *values, size_t count) {
    if (count == 1) return number(w, *values);
    json_object *list = made(w, json_object_new_array());
    for (size_t i = 0; i < count; i++) put(w, list, NULL, number(w, values[i]));
    return list;
}

static json_object *word(const char *words, uint32_t choice) {
    for (; choice && strchr(words, '|'); choice--) words = strchr(words, '|') + 1;
    if (strncmp(words, "false|", strlen("false|")) == 0) return json_object_new_boolean(false);
    return json_object_new_string_len(words, (int)strcspn(words, "|"));
}

static json_object *relative_path(const writer *w, const char *path) {
    nf_path relative = {""};
    char *full = nfi_system_full_path(path);
    const char *target = full ? full : path, *folder = strcmp(w->folder, "/") == 0 ? "" : w->folder;
    size_t shared = 0, used = 0;
    for (size_t i = 0; target[i]; i++) {
        if (target[i] == '/' && (folder[i] == '/' || !folder[i])) shared = i + 1;
        if (target[i] != folder[i]) break;
    }
    for (const char *c = folder + shared - (shared > 0); shared && *c && used + 4 < sizeof relative.text; c++)
        if (*c == '/') used += (size_t)snprintf(relative.text + used, 4, "../");
    snprintf(relative.text + used, sizeof relative.text - used, "%s", target + shared);
    free(full);
    return json_object_new_string(relative.text);
}

static json_object *write_record(writer *w, const nfi_field *fields, const void *record);

static json_object *write_value(writer *w, const nfi_field *field, const void *from) {
    switch (field->type) {
    case NFI_FIELD_DEGREES:
        return number(w, nf_min(*(const float *)from / nf_radians(1), (float)field->count));
    case NFI_FIELD_WHOLE: return json_object_new_int64(*(const uint32_t *)from);
    case NFI_FIELD_TAG: return json_object_new_uint64(*(const uint64_t *)from);
    case NFI_FIELD_BOOL: return json_object_new_boolean(true);
    case NFI_FIELD_NOT: return json_object_new_boolean(false);
    case NFI_FIELD_CHOICE: return word(field->words, *(const uint32_t *)from);
    case NFI_FIELD_TEXT: return json_object_new_string(*(const char *const *)from);
    case NFI_FIELD_PATH: return relative_path(w, *(const char *const *)from);
    case NFI_FIELD_RAW: return *(json_object *const *)from;
    case NFI_FIELD_RECORD:
        return *(const nfi_presence *)from == NFI_REFUSED ? json_object_new_boolean(false)
                                                          : write_record(w, field->fields, from);
    default: return numbers(w, from, field->size / sizeof(float));
    }
}

// Leaves out what is zero, which is the default. It takes over the record's raw values.
static json_object *write_record(writer *w, const nfi_field *fields, const void *record) {
    static const nf_mat4 zeros;
    json_object *object = made(w, json_object_new_object());
    for (const nfi_field *field = fields; field->key; field++) {
        NFI_ASSERT(field->type == NFI_FIELD_RECORD || field->size <= sizeof zeros);
        const void *from = (const char *)record + field->offset;
        if (memcmp(from, &zeros, field->type == NFI_FIELD_RECORD ? sizeof(nfi_presence) : field->size) != 0)
            put(w, object, field->key, write_value(w, field, from));
    }
    return object;
}

// ---- Records ----

static const char *texture_path(writer *w, nf_texture texture) {
    if (!NF_HANDLE_SET(texture)) return NULL;
    for (size_t i = 0; i < w->scene->files.count; i++) {
        const nfi_scene_file *file = &w->scene->files.items[i];
        if (file->texture.index == texture.index && file->texture.generation == texture.generation)
            return file->path;
    }
    fail(w, NF_ERR_UNSUPPORTED, "a texture has no file: load it with nf_scene_load_texture");
    return NULL;
}

static json_object *uniform_number(writer *w, nf_uniform_kind kind, double value) {
    if (kind == NF_UNIFORM_FLOAT) return number(w, (float)value);
    return kind == NF_UNIFORM_BOOL ? json_object_new_boolean(value != 0)
                                   : json_object_new_int64((int64_t)value);
}

static json_object *uniform_value(writer *w, nf_shader shader, nf_uniform uniform) {
    if (uniform.kind == NF_UNIFORM_SAMPLER)
        return write_record(w, nfi_sampler_fields,
                            &(nfi_sampler_record){.texture = texture_path(w, uniform.sampler.texture),
                                                  .value = uniform.sampler});
    double *values = calloc(uniform.number_count, sizeof *values);
    if (!values) return NULL;
    nf_shader_get_numbers(w->scene->device, shader, uniform.name, values, uniform.number_count, NULL);
    bool is_list = uniform.number_count > 1;
    json_object *json = is_list ? json_object_new_array() : uniform_number(w, uniform.kind, *values);
    for (uint32_t i = 0; is_list && i < uniform.number_count; i++)
        put(w, json, NULL, uniform_number(w, uniform.kind, values[i]));
    free(values);
    return json;
}

static nfi_shader_record shader_record(writer *w, nf_shader shader) {
    if (!NF_HANDLE_SET(shader)) return (nfi_shader_record){0};
    const char *path = nfi_shader_file_path(w->scene->device, shader);
    if (!path) {
        fail(w, NF_ERR_UNSUPPORTED,
             "a shader has no file: load it with nf_scene_load_shader or nf_shader_load");
        return (nfi_shader_record){0};
    }
    nfi_shader_record record = {.presence = NFI_PRESENT, .file = path};
    nf_uniform uniform;
    for (uint32_t i = 0; (uniform = nf_shader_get_uniform(w->scene->device, shader, i)).name; i++) {
        if (!uniform.is_set) continue;
        if (!record.values) record.values = json_object_new_object();
        put(w, record.values, uniform.name, uniform_value(w, shader, uniform));
    }
    return record;
}

static nfi_material_record material_record(writer *w, const nf_material *material) {
    if (!material) return (nfi_material_record){0};
    const nf_stage *stages = material->stages;
    return (nfi_material_record){
        .presence = NFI_PRESENT,
        .texture = texture_path(w, stages[0].texture),
        .value = *material,
        .second = {.presence = NF_HANDLE_SET(stages[1].texture) ? NFI_PRESENT : NFI_ABSENT,
                   .texture = texture_path(w, stages[1].texture),
                   .value = stages[1]},
        .shader = shader_record(w, material->shader)};
}

// A matrix that only scales and moves is written as those, for people to edit.
static nfi_placement_record placement_record(writer *w, const nfi_scene_asset *asset, const nf_mat4 *matrix) {
    nfi_placement_record record = {.position = nfi_mat4_row(matrix, 3),
                                   .scale = {matrix->m[0][0], matrix->m[1][1], matrix->m[2][2]}};
    nf_mat4 unturned = nf_mat4_compose(record.scale, nf_quat_identity(), record.position);
    if (!nfi_mat4_equal(matrix, &unturned) || nfi_vec3_is_zero(record.scale))
        record = (nfi_placement_record){.matrix = *matrix};
    if (record.scale.x == 1 && record.scale.y == 1 && record.scale.z == 1) record.scale = (nf_vec3){0};
    if (!asset) return record;
    if (!asset->path) fail(w, NF_ERR_UNSUPPORTED, "a model has no file: load it with nf_scene_load_model");
    record.model = asset->path;
    record.fallback_texture = asset->fallback_path;
    record.codepage = asset->codepage;
    return record;
}

static void describe_model(writer *w, const nfi_scene_node *node, nfi_node_record *record) {
    static const nfi_file_solid solids[] = {[NF_SOLID_NONE] = NFI_FILE_NOT_SOLID,
                                            [NF_SOLID_MESH] = NFI_FILE_SOLID_MESH,
                                            [NF_SOLID_BOX] = NFI_FILE_SOLID_BOX};
    record->solid = solids[node->solid];
    record->loose = !node->fixed;
    if (!node->as.model.has_play) return;
    record->play = node->as.model.play;
    record->clip = made(w, json_object_new_int64(record->play.clip_index));
    record->clip_time = (float)record->play.seconds;
    record->ticks = (nf_vec2){record->play.first_tick, record->play.last_tick};
}

static void describe_contents(writer *w, const nfi_scene_node *node, nfi_node_record *record) {
    if (node->kind == NFI_NODE_MODEL) describe_model(w, node, record);
    if (node->kind == NFI_NODE_LIGHT)
        record->light = (nfi_light_record){NFI_PRESENT, node->as.light.own, node->shadows};
    if (node->kind == NFI_NODE_CAMERA) record->camera = (nfi_camera_record){NFI_PRESENT, node->as.camera};
    if (node->kind == NFI_NODE_TRIGGER)
        record->trigger = (nfi_trigger_record){NFI_PRESENT, node->as.trigger.box};
    if (node->kind == NFI_NODE_BILLBOARD)
        record->billboard = (nfi_billboard_record){NFI_PRESENT, texture_path(w, node->as.billboard.texture),
                                                   node->as.billboard};
    if (node->kind != NFI_NODE_EMITTER) return;
    const nf_emitter *emitter = &node->as.particles->emitter;
    record->emitter = (nfi_emitter_record){NFI_PRESENT, texture_path(w, emitter->texture), *emitter};
}

static json_object *write_children(writer *w, const nfi_scene_node *parent, uint32_t depth) {
    if (parent->first_child && depth == NFI_MAX_SCENE_DEPTH)
        fail(w, NF_ERR_LIMIT, "the nesting is past the limit of 1,024 levels");
    json_object *list = parent->first_child && !w->failed ? made(w, json_object_new_array()) : NULL;
    for (const nfi_scene_node *node = parent->first_child; node && !w->failed; node = node->next) {
        nfi_node_record record = {
            .desc = {.name = node->name,
                     .tag = node->tag,
                     .look = node->look,
                     .hidden = node->hidden,
                     .occluder = node->occluder,
                     .visitor = node->visiting.node != NULL},
            .placement =
                placement_record(w, node->kind == NFI_NODE_MODEL ? node->as.model.asset : NULL, &node->local),
            .material = material_record(w, node->look.material),
            .shader = shader_record(w, node->look.shader)};
        if (node->bone != NF_MODEL_NONE)
            record.desc.bone = nf_model_get_contents(parent->as.model.asset->model)->frames[node->bone].name;
        describe_contents(w, node, &record);
        record.children = write_children(w, node, depth + 1);
        put(w, list, NULL, write_record(w, nfi_node_fields, &record));
    }
    return list;
}

static json_object *write_symbol(writer *w, const nfi_cell_kind *kind) {
    nf_material side = kind->side, top = kind->top;
    // They only hold the kind's own shader.
    if (NF_HANDLE_SET(kind->shader) && !kind->asset) side.shader = top.shader = (nf_shader){0};
    nfi_symbol_record record = {.height = kind->height,
                                .side = material_record(w, kind->has_side ? &side : NULL),
                                .top = material_record(w, kind->has_top ? &top : NULL),
                                .placement = placement_record(w, kind->asset, &kind->model_matrix),
                                .shader = shader_record(w, kind->shader),
                                .margin = kind->margin};
    json_object *object = write_record(w, nfi_symbol_fields, &record);
    if (kind->symbol == '#' && kind->height == 0) put(w, object, "height", number(w, 0));
    return object;
}

static nfi_grid_record grid_record(writer *w, const nfi_scene_grid *grid) {
    nfi_grid_record record = {.presence = NFI_PRESENT,
                              .rows = made(w, json_object_new_array()),
                              .symbols = made(w, json_object_new_object()),
                              .value = {.cell_size = grid->cell_size,
                                        .shading = grid->shading,
                                        .no_corner_shade = grid->no_corner_shade,
                                        .open_edges = grid->open_edges}};
    bool used[256] = {0};
    for (uint32_t row = 0; row < grid->map.rows; row++) {
        const char *cells = grid->map.cells + (size_t)row * grid->map.columns;
        put(w, record.rows, NULL, json_object_new_string_len(cells, (int)grid->map.columns));
        for (uint32_t column = 0; column < grid->map.columns; column++) used[(uint8_t)cells[column]] = true;
    }
    for (uint32_t code = 0; code < NF_COUNT(used); code++) {
        const nfi_cell_kind *kind = &grid->kinds[grid->kind_of[code]];
        char key[] = {(char)code, 0};
        if (!used[code] && kind->symbol != *key) continue;
        if (nfi_grid_symbols_make(key).of[code] != *key || code <= ' ')
            fail(w, NF_ERR_UNSUPPORTED, "the grid has a symbol that a map cannot hold");
        put(w, record.symbols, key, write_symbol(w, kind));
    }
    return record;
}

static json_object *write_scene(writer *w) {
    const nf_environment *environment = &w->scene->environment;
    nfi_scene_record record = {.version = NFI_SCENE_FILE_VERSION,
                               .environment = *environment,
                               .sky = {environment->has_sky ? NFI_PRESENT : NFI_REFUSED, environment->sky},
                               .fog = {environment->fog.kind ? NFI_PRESENT : NFI_REFUSED, environment->fog}};
    if (environment->fog.kind) record.fog.value.kind -= NF_FOG_LINEAR;
    if (w->scene->grid) record.grid = grid_record(w, w->scene->grid);
    record.nodes = write_children(w, &w->scene->root, 0);
    return write_record(w, nfi_scene_fields, &record);
}

bool nf_scene_save(const nf_scene *scene, const char *path, nf_error *err) {
    if (!scene) return nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
    nf_path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)nfi_folder_length(path), path);
    writer w = {scene, nfi_system_full_path(folder.text), err};
    if (!w.folder) fail(&w, NF_ERR_NOT_FOUND, "cannot write: there is no such folder");
    json_object *top = w.failed ? NULL : write_scene(&w);
    size_t size = 0;
    const char *text = json_object_to_json_string_length(
        top, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE, &size);
    if (!text) made(&w, NULL);
    bool done = w.failed ? nf_error_locate(err, path, 0, 0) : nf_file_write(path, text, size, err);
    json_object_put(top);
    free(w.folder);
    return done;
}
