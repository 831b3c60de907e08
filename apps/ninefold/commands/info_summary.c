#include "commands/info.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// Deeper frames are indented no further, so that the text grows only in step with the file.
enum { DEEPEST_INDENT = 40 };

// A file's control characters could move the cursor or recolour the terminal.
static void print_name(const char *name) {
    if (!name[0]) fputs("(unnamed)", stdout);
    for (const uint8_t *at = (const uint8_t *)name; *at; at++) {
        bool wide_control = at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0;
        putchar(wide_control || *at < ' ' || *at == 0x7f ? '?' : *at);
        at += wide_control;
    }
}

static void print_count(const char *before, uint64_t count, const char *one, const char *many) {
    printf("%s%" PRIu64 " %s", before, count, count == 1 ? one : many);
}

static void print_vector(const char *before, nf_vec3 v) {
    printf("%s(%g, %g, %g)", before, v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

static void print_totals(const nf_model_contents *contents, nf_box bounds) {
    print_count("  ", contents->triangle_count, "triangle", "triangles");
    print_count(", ", contents->mesh_count, "mesh", "meshes");
    print_count(", ", contents->frame_count, "frame", "frames");
    print_count(", ", contents->material_count, "material", "materials");
    print_count(", ", contents->texture_count, "texture", "textures");
    print_count(", ", contents->clip_count, "clip\n", "clips\n");
    if (nf_box_is_empty(bounds)) return;
    print_vector("  bounds ", bounds.min);
    print_vector(" to ", bounds.max);
    print_vector(", size ", nf_box_size(bounds));
    putchar('\n');
}

static void print_mesh(const nf_model_mesh *mesh) {
    fputs("mesh ", stdout);
    print_name(mesh->name);
    print_count(": ", mesh->index_count / 3, "triangle", "triangles");
    print_count(", ", mesh->vertex_count, "vertex", "vertices");
    print_count(", ", mesh->subset_count, "material", "materials");
    if (mesh->skin) print_count(", ", mesh->bone_count, "bone", "bones");
    if (mesh->has_colors) fputs(", vertex colours", stdout);
}

// Nodes are numbered: the model itself, then its frames, then its instances. Zero is also "no more".
typedef struct {
    uint32_t first_child, next;
} tree_node;

static void adopt(tree_node *nodes, uint32_t frame, uint32_t child) {
    tree_node *parent = &nodes[frame == NF_MODEL_NONE ? 0 : frame + 1];
    nodes[child].next = parent->first_child;
    parent->first_child = child;
}

static void print_children(const nf_model_contents *contents, const tree_node *nodes, uint32_t parent,
                           int depth) {
    for (uint32_t node = nodes[parent].first_child; node; node = nodes[node].next) {
        printf("%*s", 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "");
        if (node <= contents->frame_count)
            print_name(contents->frames[node - 1].name);
        else
            print_mesh(&contents->meshes[contents->instances[node - 1 - contents->frame_count].mesh]);
        putchar('\n');
        print_children(contents, nodes, node, depth + 1);
    }
}

static bool print_tree(const nf_model_contents *contents, nf_error *err) {
    if (!contents->frame_count && !contents->instance_count) return true;
    tree_node *nodes = calloc((size_t)1 + contents->frame_count + contents->instance_count, sizeof *nodes);
    if (!nodes) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    for (uint32_t i = contents->frame_count; i > 0; i--) adopt(nodes, contents->frames[i - 1].parent, i);
    for (uint32_t i = contents->instance_count; i > 0; i--)
        adopt(nodes, contents->instances[i - 1].frame, contents->frame_count + i);
    puts("\nFrames");
    print_children(contents, nodes, 0, 1);
    free(nodes);
    return true;
}

static void print_material(const nf_model_contents *contents, const nf_model_material *material) {
    const nf_material *surface = &material->surface;
    nf_rgba color = nf_rgba_from_color(surface->diffuse);
    fputs("  ", stdout);
    print_name(material->name);
    printf(": #%02x%02x%02x", color.r, color.g, color.b);
    if (color.a < UINT8_MAX) printf(", alpha %.2f", surface->diffuse.a);
    for (size_t i = 0; i < NF_MAX_STAGES; i++) {
        if (material->textures[i] == NF_MODEL_NONE) continue;
        fputs(surface->stages[i].uv_source == NF_UV_SPHERE ? ", sphere map " : ", texture ", stdout);
        print_name(contents->textures[material->textures[i]].name);
    }
    if (surface->blend != NF_BLEND_NONE)
        fputs(", blended", stdout);
    else if (surface->alpha_cutoff > 0)
        fputs(", cut out", stdout);
    putchar('\n');
}

static void print_texture(const nf_model_texture *texture) {
    fputs("  ", stdout);
    print_name(texture->name);
    if (texture->file) {
        printf(": %ux%u, from ", texture->image.width, texture->image.height);
        print_name(texture->file);
        putchar('\n');
        return;
    }
    puts(texture->searched_count ? ": not loaded. Looked, in any letter case, for" : ": not loaded");
    for (uint32_t i = 0; i < texture->searched_count; i++) {
        fputs("    ", stdout);
        print_name(texture->searched[i]);
        putchar('\n');
    }
}

static void print_clip(uint32_t index, const nf_model_clip *clip) {
    printf("  %u ", index);
    print_name(clip->name);
    printf(": %g s, %g ticks at %g a second", clip->seconds, clip->ticks, clip->ticks_per_second);
    print_count(", ", clip->track_count, "track\n", "tracks\n");
}

bool info_print_summary(const char *path, const nf_model *model, nf_box bounds, nf_error *err) {
    const nf_model_contents *contents = nf_model_get_contents(model);
    print_name(path);
    putchar('\n');
    print_totals(contents, bounds);
    if (!print_tree(contents, err)) return false;
    if (contents->material_count) puts("\nMaterials");
    for (uint32_t i = 0; i < contents->material_count; i++) print_material(contents, &contents->materials[i]);
    if (contents->texture_count) puts("\nTextures");
    for (uint32_t i = 0; i < contents->texture_count; i++) print_texture(&contents->textures[i]);
    if (contents->clip_count) puts("\nClips");
    for (uint32_t i = 0; i < contents->clip_count; i++) print_clip(i, &contents->clips[i]);
    return true;
}
