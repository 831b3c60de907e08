#include "scene/file/file_format.h"

#include "scene/effects/sky.h"

// Each table names its struct as RECORD.
#define AT(member) .offset = offsetof(RECORD, member), .size = sizeof(__typeof__(((RECORD *)0)->member))
#define FIELD(key, type, member) \
    { key, NFI_FIELD_##type, AT(member) }
#define NUMBERS(key, how_many, member) \
    { key, NFI_FIELD_NUMBERS, AT(member), .count = (how_many) }
#define AMOUNT(key, type, how_many, member) \
    { key, NFI_FIELD_##type, AT(member), .count = (how_many), .true_zero = true }
#define WHOLE(key, most, member) \
    { key, NFI_FIELD_WHOLE, AT(member), .count = (most) }
#define CHOICE(key, choices, member) \
    { key, NFI_FIELD_CHOICE, AT(member), .words = (choices) }
#define NESTED(key, table, member) \
    { key, NFI_FIELD_RECORD, AT(member), .fields = (table) }

#define SHADING(member) CHOICE("shading", "vertex|pixel|unlit", member)
#define PLACEMENT                                                                                       \
    FIELD("model", PATH, placement.model), FIELD("fallback_texture", PATH, placement.fallback_texture), \
        WHOLE("codepage", UINT16_MAX, placement.codepage), NUMBERS("position", 3, placement.position),  \
        NUMBERS("rotation", 3, placement.degrees), AMOUNT("scale", SCALE, 3, placement.scale),          \
        NUMBERS("matrix", 16, placement.matrix)

// clang-format off
#define RECORD nfi_sky_record
static const nfi_field sky_fields[] = {
    FIELD("zenith", COLOR, value.zenith),
    FIELD("horizon", COLOR, value.horizon),
    FIELD("sun", NOT, value.no_sun),
    FIELD("sun_color", COLOR, value.sun_color),
    NUMBERS("sun_direction", 3, value.sun_direction),
    AMOUNT("clouds", NUMBERS, 1, value.clouds),
    FIELD("cloud_color", COLOR, value.cloud_color),
    WHOLE("seed", UINT32_MAX, value.seed),
    FIELD("stars", BOOL, value.stars),
    {0}};
#undef RECORD

#define RECORD nfi_fog_record
static const nfi_field fog_fields[] = {
    CHOICE("kind", "linear|exp|exp2", value.kind),
    FIELD("color", COLOR, value.color),
    NUMBERS("start", 1, value.start),
    FIELD("end", SIZE, value.end),
    FIELD("density", SIZE, value.density),
    FIELD("by_range", BOOL, value.by_range),
    {0}};
#undef RECORD

#define RECORD nfi_camera_record
static const nfi_field camera_fields[] = {
    NUMBERS("eye", 3, value.eye),
    NUMBERS("at", 3, value.at),
    NUMBERS("up", 3, value.up),
    {"fov", NFI_FIELD_DEGREES, AT(value.fov_radians), .count = 179},
    FIELD("near", SIZE, value.near_z),
    FIELD("far", SIZE, value.far_z),
    FIELD("ortho_height", SIZE, value.ortho_height),
    {0}};
#undef RECORD

#define RECORD nfi_light_record
const nfi_field nfi_light_fields[] = {
    CHOICE("kind", "directional|point|spot", value.kind),
    NUMBERS("position", 3, value.position),
    NUMBERS("direction", 3, value.direction),
    FIELD("color", COLOR, value.diffuse),
    FIELD("specular", COLOR, value.specular),
    FIELD("ambient", COLOR, value.ambient),
    FIELD("range", SIZE, value.range),
    NUMBERS("attenuation", 3, value.attenuation),
    {"inner_angle", NFI_FIELD_DEGREES, AT(value.theta), .count = 180},
    {"outer_angle", NFI_FIELD_DEGREES, AT(value.phi), .count = 180},
    FIELD("falloff", SIZE, value.falloff),
    FIELD("shadows", BOOL, shadows),
    {0}};
#undef RECORD

#define RECORD nfi_trigger_record
static const nfi_field trigger_fields[] = {
    NUMBERS("min", 3, value.min),
    NUMBERS("max", 3, value.max),
    {0}};
#undef RECORD

#define RECORD nfi_billboard_record
static const nfi_field billboard_fields[] = {
    FIELD("texture", PATH, texture),
    AMOUNT("size", NUMBERS, 2, value.size),
    FIELD("color", COLOR, value.color),
    FIELD("additive", BOOL, value.additive),
    FIELD("upright", BOOL, value.upright),
    {0}};
#undef RECORD

#define RECORD nfi_emitter_record
static const nfi_field emitter_fields[] = {
    FIELD("texture", PATH, texture),
    FIELD("rate", SIZE, value.rate),
    WHOLE("max_particles", NF_MAX_PARTICLES, value.max_particles),
    FIELD("life", SIZE, value.life_seconds),
    NUMBERS("extent", 3, value.extent),
    NUMBERS("direction", 3, value.direction),
    {"spread", NFI_FIELD_DEGREES, AT(value.spread_radians), .count = 360},
    NUMBERS("speed", 1, value.speed),
    FIELD("variation", SIZE, value.variation),
    NUMBERS("gravity", 3, value.gravity),
    FIELD("drag", SIZE, value.drag),
    AMOUNT("size", SIZE, 1, value.size),
    AMOUNT("end_size", SIZE, 1, value.end_size),
    FIELD("color", COLOR, value.color),
    FIELD("end_color", COLOR, value.end_color),
    FIELD("streak", SIZE, value.streak_seconds),
    FIELD("additive", BOOL, value.additive),
    WHOLE("seed", UINT32_MAX, value.seed),
    {0}};
#undef RECORD

// NOLINTBEGIN(bugprone-macro-parentheses): `stage` is a member's name.
#define STAGE(stage) \
    FIELD("file", PATH, texture), \
    NUMBERS("repeat", 2, stage.uv_scale), \
    NUMBERS("offset", 2, stage.uv_offset), \
    CHOICE("filter", "trilinear|bilinear|point", stage.filter), \
    CHOICE("wrap_u", "repeat|mirror|clamp", stage.wrap_u), \
    CHOICE("wrap_v", "repeat|mirror|clamp", stage.wrap_v), \
    CHOICE("uv", "first|second|sphere", stage.uv_source), \
    CHOICE("combine", "modulate|modulate_2x|modulate_4x|add|add_signed|replace|texture_alpha|diffuse_alpha", \
           stage.combine)
// NOLINTEND(bugprone-macro-parentheses)

#define RECORD nfi_stage_record
static const nfi_field stage_fields[] = {STAGE(value), {0}};
#undef RECORD

#define RECORD nfi_sampler_record
const nfi_field nfi_sampler_fields[] = {
    FIELD("file", PATH, texture),
    CHOICE("filter", "trilinear|bilinear|point", value.filter),
    CHOICE("wrap_u", "repeat|mirror|clamp", value.wrap_u),
    CHOICE("wrap_v", "repeat|mirror|clamp", value.wrap_v),
    {0}};
#undef RECORD

#define RECORD nfi_shader_record
static const nfi_field shader_fields[] = {
    FIELD("file", PATH, file),
    FIELD("values", RAW, values),
    {0}};
#undef RECORD

#define RECORD nfi_material_record
static const nfi_field material_fields[] = {
    STAGE(value.stages[0]),
    NESTED("second", stage_fields, second),
    FIELD("color", COLOR, value.diffuse),
    FIELD("specular", COLOR, value.specular),
    FIELD("emissive", COLOR, value.emissive),
    FIELD("power", SIZE, value.power),
    SHADING(value.shading),
    CHOICE("blend", "none|alpha|premultiplied|add|multiply", value.blend),
    FIELD("alpha_cutoff", SIZE, value.alpha_cutoff),
    CHOICE("cull", "back|front|none", value.cull),
    FIELD("ambient", COLOR, value.ambient),
    WHOLE("vertex_color", 2 * NF_VERTEX_COLOR_EMISSIVE - 1, value.vertex_color),
    CHOICE("depth_test", "less_equal|less|equal|not_equal|greater|greater_equal|always|never", value.depth_test),
    NUMBERS("depth_bias", 1, value.depth_bias),
    NUMBERS("slope_bias", 1, value.slope_bias),
    FIELD("depth_write", NOT, value.no_depth_write),
    FIELD("wireframe", BOOL, value.wireframe),
    FIELD("fog", NOT, value.no_fog),
    FIELD("shadows", NOT, value.no_shadow),
    FIELD("raw_normals", BOOL, value.raw_normals),
    NESTED("shader", shader_fields, shader),
    {0}};
#undef RECORD

#define RECORD nfi_node_record
const nfi_field nfi_node_fields[] = {
    FIELD("name", TEXT, desc.name),
    FIELD("tag", TAG, desc.tag),
    FIELD("bone", TEXT, desc.bone),
    PLACEMENT,
    FIELD("clip", RAW, clip),
    NUMBERS("clip_time", 1, clip_time),
    AMOUNT("clip_speed", NUMBERS, 1, play.speed),
    CHOICE("clip_mode", "loop|once|ping_pong", play.mode),
    NUMBERS("clip_ticks", 2, ticks),
    NESTED("texture", material_fields, material),
    FIELD("tint", COLOR, desc.look.tint),
    FIELD("glow", COLOR, desc.look.glow),
    SHADING(desc.look.shading),
    FIELD("two_sided", BOOL, desc.look.two_sided),
    FIELD("shadows", NOT, desc.look.no_shadow),
    NESTED("shader", shader_fields, shader),
    FIELD("margin", SIZE, desc.look.margin),
    CHOICE("solid", "true|false|mesh|box", solid),
    FIELD("fixed", NOT, loose),
    FIELD("occluder", BOOL, desc.occluder),
    FIELD("hidden", BOOL, desc.hidden),
    FIELD("visitor", BOOL, desc.visitor),
    NESTED("light", nfi_light_fields, light),
    NESTED("camera", camera_fields, camera),
    NESTED("billboard", billboard_fields, billboard),
    NESTED("emitter", emitter_fields, emitter),
    NESTED("trigger", trigger_fields, trigger),
    FIELD("children", RAW, children),
    {0}};
#undef RECORD

#define RECORD nfi_symbol_record
const nfi_field nfi_symbol_fields[] = {
    NUMBERS("height", 1, height),
    NESTED("texture", material_fields, side),
    NESTED("top", material_fields, top),
    NESTED("shader", shader_fields, shader),
    FIELD("margin", SIZE, margin),
    PLACEMENT,
    {0}};
#undef RECORD

#define RECORD nfi_grid_record
static const nfi_field grid_fields[] = {
    FIELD("map", PATH, map),
    FIELD("rows", RAW, rows),
    FIELD("cell_size", SIZE, value.cell_size),
    SHADING(value.shading),
    FIELD("corner_shade", NOT, value.no_corner_shade),
    FIELD("open_edges", BOOL, value.open_edges),
    FIELD("symbols", RAW, symbols),
    {0}};
#undef RECORD

#define RECORD nfi_scene_record
const nfi_field nfi_scene_fields[] = {
    WHOLE("version", UINT32_MAX, version),
    FIELD("ambient", COLOR, environment.ambient),
    FIELD("background", COLOR, environment.background),
    NESTED("sky", sky_fields, sky),
    NESTED("fog", fog_fields, fog),
    FIELD("shadow_distance", SIZE, environment.shadow_distance),
    WHOLE("shadow_size", NF_MAX_IMAGE_SIDE, environment.shadow_size),
    WHOLE("max_lights", NF_MAX_LIGHTS, environment.max_lights),
    FIELD("person_height", SIZE, environment.person_height),
    NESTED("camera", camera_fields, camera),
    NESTED("grid", grid_fields, grid),
    FIELD("lights", RAW, lights),
    FIELD("nodes", RAW, nodes),
    {0}};
#undef RECORD
// clang-format on
