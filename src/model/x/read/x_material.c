// Materials and their textures, with the corrections that make old exporters' values look as was meant.
#include "model/x/read/x_reader.h"

#include <float.h>
#include <string.h>

// A colour whose channels are all below this is black to the eye.
#define BLACK_LEVEL 0.02f

static bool is_black(nf_color color) { return nf_max(color.r, nf_max(color.g, color.b)) < BLACK_LEVEL; }

static bool contains(const char *text, const char *lower) {
    for (; *text; text++) {
        size_t i = 0;
        while (lower[i] && nfi_ascii_lower((uint8_t)text[i]) == (uint8_t)lower[i]) i++;
        if (!lower[i]) return true;
    }
    return false;
}

static bool contains_any(const char *text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (contains(text, words[i])) return true;
    return false;
}

static uint32_t add_texture(x_reader *reader, const char *name) {
    uint32_t index = NF_MODEL_NONE;
    if (!reader->lexer.failed &&
        !nfi_model_add_texture(reader->model, reader->desc, name, &index, reader->lexer.err))
        nfi_x_fail_here(&reader->lexer);
    return index;
}

// MikuMikuDance's sphere maps multiply as .sph and add as .spa.
static void use_sphere_map(x_reader *reader, nf_model_material *material, const char *name) {
    material->textures[1] = add_texture(reader, name);
    if (material->textures[1] == NF_MODEL_NONE) return;
    nf_combine combine = nfi_name_has_ending(name, ".spa") ? NF_COMBINE_ADD : NF_COMBINE_MODULATE;
    material->surface.stages[1] = (nf_stage){.combine = combine, .uv_source = NF_UV_SPHERE};
}

// "texture", "texture*sphere map" or a sphere map alone. The material's first texture stays.
static void use_textures(x_reader *reader, nf_model_material *material, const char *names) {
    for (uint32_t part = 0; part < NF_MAX_STAGES && *names; part++) {
        size_t length = strcspn(names, "*"), start = strspn(names, " "), end = length;
        while (end > start && names[end - 1] == ' ') end--;
        const char *name = nfi_arena_string(&reader->scratch, names + start, end - start);
        if (!nfi_x_check_memory(reader, name != NULL)) return;
        if (nfi_name_has_ending(name, ".sph") || nfi_name_has_ending(name, ".spa") ||
            (part > 0 && material->textures[1] == NF_MODEL_NONE)) {
            use_sphere_map(reader, material, name);
        } else {
            uint32_t texture = add_texture(reader, name);
            if (material->textures[0] == NF_MODEL_NONE) material->textures[0] = texture;
        }
        names += length + (names[length] == '*');
    }
}

static const char *read_texture_name(x_reader *reader) {
    const char *name = nfi_x_keep_name(reader, nfi_x_string(&reader->lexer));
    nfi_x_close_lexer(&reader->lexer);
    return name;
}

void nfi_x_read_loose_texture(x_reader *reader, x_item object) {
    nfi_x_register(reader, &reader->loose_texture_names, nfi_x_keep_label(reader, object),
                   (uint32_t)reader->loose_textures.count, X_LATEST_WINS);
    const char *file = read_texture_name(reader);
    nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->loose_textures, file));
}

static void use_loose_texture(x_reader *reader, nf_model_material *material, x_label reference) {
    uint32_t loose = nfi_x_find(&reader->loose_texture_names, reference);
    if (loose < reader->loose_textures.count)
        use_textures(reader, material, reader->loose_textures.items[loose]);
    else
        nfi_x_warn(&reader->lexer, "a material refers to \"%s\", which is no texture before it",
                   nfi_x_label_text(reference));
}

// How surely an effect's parameter of this name holds the surface's colour. Zero: it does not.
static uint32_t rank_parameter(const char *name, const char *value) {
    static const char *const colour[] = {"diffuse", "albedo", "base", "color", "colour", "texture0", "tex0"};
    static const char *const other[] = {"norm", "bump",  "height", "spec",  "gloss", "env",   "cube",
                                        "refl", "light", "detail", "noise", "mask",  "emiss", "glow"};
    if (!strchr(value, '.') || contains_any(name, other, NF_COUNT(other))) return 0;
    if (contains_any(name, colour, NF_COUNT(colour))) return 2;
    return contains(name, "tex") || contains(name, "map");
}

// The name of the effect's colour texture, or "".
static const char *read_effect(x_reader *reader) {
    x_lexer *lexer = &reader->lexer;
    const char *texture = "";
    uint32_t best = 0;
    for (x_item item; nfi_x_next_child(lexer, &item); nfi_x_skip(lexer, item)) {
        if (item.kind != X_EFFECT_STRING) continue;
        const char *name = nfi_x_keep_name(reader, nfi_x_string(lexer));
        const char *value = nfi_x_keep_name(reader, nfi_x_string(lexer));
        uint32_t rank = rank_parameter(name, value);
        if (rank > best) {
            best = rank;
            texture = value;
        }
    }
    return texture;
}

static nf_color color_of(const float rgb[3]) {
    return (nf_color){rgb[0], rgb[1], rgb[2], rgb[0] != 0 || rgb[1] != 0 || rgb[2] != 0};
}

static void read_colors(x_lexer *lexer, nf_material *surface) {
    if (!nfi_x_has_number(lexer)) return;
    surface->diffuse = nfi_x_color(lexer);
    surface->diffuse.a = nf_clamp(surface->diffuse.a, 0, 1);
    float highlight[4], glow[3]; // The first is a power and a colour.
    nfi_x_optional_floats(lexer, highlight, NF_COUNT(highlight));
    nfi_x_optional_floats(lexer, glow, NF_COUNT(glow));
    surface->power = nf_max(highlight[0], 0);
    surface->specular = color_of(highlight + 1);
    surface->emissive = color_of(glow);
    // With no power, the highlight would cover all that the light falls on.
    if (surface->power == 0) surface->specular = (nf_color){0};
}

uint32_t nfi_x_read_material(x_reader *reader, x_item object) {
    x_lexer *lexer = &reader->lexer;
    nf_model_material material = nfi_model_plain_material();
    x_label label = nfi_x_keep_label(reader, object);
    material.name = label.keys[X_KEY_NAME];
    read_colors(lexer, &material.surface);
    const char *effect_texture = "";
    for (x_item item; nfi_x_next_child(lexer, &item);) {
        if (item.kind == X_TEXTURE_FILENAME) {
            use_textures(reader, &material, read_texture_name(reader));
        } else if (item.kind == X_EFFECT) {
            effect_texture = read_effect(reader);
        } else if (item.kind == X_REFERENCE) {
            use_loose_texture(reader, &material, nfi_x_keep_label(reader, item));
        } else {
            nfi_x_close_lexer(lexer);
        }
    }
    if (material.textures[0] == NF_MODEL_NONE) use_textures(reader, &material, effect_texture);
    uint32_t index = (uint32_t)reader->model->materials.count;
    if (nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->model->materials, material)))
        nfi_x_register(reader, &reader->material_names, label, index, X_LATEST_WINS);
    return index;
}

static void read_face_materials(x_reader *reader, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    if (!nfi_x_has_number(lexer)) return;
    nfi_x_integer(lexer); // The materials that follow say better how many they are.
    uint32_t count = nfi_x_has_number(lexer) ? nfi_x_count(lexer, 1, "material indices") : 0;
    if (!nfi_x_check_memory(reader, NFI_ARRAY_RESERVE(&mesh->face_materials, count))) return;
    for (uint32_t i = 0; nfi_x_has_item(lexer, i, count, "material indices"); i++)
        mesh->face_materials.items[mesh->face_materials.count++] = nfi_x_integer(lexer);
}

void nfi_x_read_material_list(x_reader *reader, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    mesh->face_materials.count = 0;
    read_face_materials(reader, mesh);
    mesh->first_slot = (uint32_t)reader->slots.count;
    for (x_item item; nfi_x_next_child(lexer, &item);) {
        x_material_slot slot = {.reference = NF_MODEL_NONE};
        if (item.kind == X_MATERIAL) {
            slot.material = nfi_x_read_material(reader, item);
        } else if (item.kind == X_REFERENCE) {
            x_label label = nfi_x_keep_label(reader, item);
            slot.material = nfi_x_find(&reader->material_names, label);
            if (slot.material == NF_MODEL_NONE) slot.reference = nfi_x_defer(reader, label);
        } else {
            nfi_x_close_lexer(lexer);
            continue;
        }
        nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&reader->slots, slot));
    }
    mesh->slot_count = (uint32_t)reader->slots.count - mesh->first_slot;
    for (size_t i = 0; mesh->slot_count && i < mesh->face_materials.count; i++) {
        if (mesh->face_materials.items[i] < mesh->slot_count) continue;
        nfi_x_warn(lexer, "face %zu uses material %u of %u: the last stands in", i,
                   mesh->face_materials.items[i], mesh->slot_count);
        break;
    }
}

// The material of a slot; for one that has none, `plain`.
static uint32_t resolve(x_reader *reader, x_material_slot slot, uint32_t plain) {
    if (slot.reference != NF_MODEL_NONE) {
        x_label label = reader->references.items[slot.reference];
        slot.material = nfi_x_find(&reader->material_names, label);
        if (slot.material == NF_MODEL_NONE)
            nfi_x_warn(&reader->lexer, "a mesh refers to material \"%s\", which is not in the file",
                       nfi_x_label_text(label));
    }
    return slot.material == NF_MODEL_NONE ? plain : slot.material;
}

static void correct(const nf_model *model, nf_model_material *material, bool alpha_is_unused) {
    nf_color *diffuse = &material->surface.diffuse;
    bool never_filled_in = alpha_is_unused && diffuse->a == 0 && is_black(*diffuse);
    if (alpha_is_unused && diffuse->a == 0) diffuse->a = 1;
    // Blender's old exporter gives a mesh with no material its grey in all four channels.
    if (strcmp(material->name, "Default_Material") == 0 && diffuse->a == diffuse->r) diffuse->a = 1;
    // In modelling programs a texture replaces the diffuse colour, which is then often left black.
    bool textured = material->textures[0] != NF_MODEL_NONE;
    if ((textured || never_filled_in) && is_black(*diffuse) && is_black(material->surface.emissive))
        *diffuse = (nf_color){1, 1, 1, diffuse->a};
    // A colour that is all zero would ask for the default, which is opaque white.
    if (diffuse->a == 0 && is_black(*diffuse)) diffuse->a = FLT_MIN;
    nfi_model_choose_blending(model, material);
}

void nfi_x_bind_materials(x_reader *reader) {
    nf_model *model = reader->model;
    uint32_t plain = (uint32_t)model->materials.count;
    bool plain_is_used = false, alpha_is_unused = true;
    for (size_t i = 0; i < model->meshes.count; i++) {
        for (uint32_t k = 0; k < model->meshes.items[i].subset_count; k++) {
            nf_model_subset *subset =
                (nf_model_subset *)&model->meshes.items[i].subsets[k]; // The reader's own.
            subset->material = resolve(reader, reader->slots.items[subset->material], plain);
            if (subset->material == plain)
                plain_is_used = true;
            else if (model->materials.items[subset->material].surface.diffuse.a > 0)
                alpha_is_unused = false;
        }
    }
    for (uint32_t i = 0; i < plain; i++) correct(model, &model->materials.items[i], alpha_is_unused);
    if (plain_is_used)
        nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&model->materials, nfi_model_plain_material()));
}
