// Sweeps, picking and searches.
#include "scene/query/query.h"

#include "math/matrix.h"
#include "scene/graph/scene_data.h"
#include "scene/grid/grid.h"

static void query_nodes(const nf_scene *scene, const nfi_octree_shape *shape, nfi_octree_visitor *visit,
                        void *context) {
    nfi_octree_query(&scene->loose_tree, shape, visit, context);
    nfi_octree_query(&scene->merged_tree, shape, visit, context);
}

typedef struct {
    const nf_scene *scene;
    nf_sweep sweep;
    const nfi_scene_node *ignored;
    nf_scene_hit first;
    nfi_octree_shape path; // Shortens as hits are found.
    nf_scene *changeable;  // For picking, which builds a model's tree on first need.
    bool scenery_only;
} sweeper;

static void offer(sweeper *s, nf_hit hit, const nfi_scene_node *node) {
    if (!hit.found) return;
    const nf_hit *old = &s->first.hit;
    nf_hit first = nf_hit_first(*old, hit);
    if (old->found && first.order == old->order && first.depth == old->depth && first.inside == old->inside)
        return;
    s->first = (nf_scene_hit){first, node ? node->handle : (nf_node){0}};
    s->path.reach = first.fraction;
}

// A ray along the motion, as thick as the shape and its gap.
static nfi_octree_shape path_of(nf_sweep sweep) {
    nf_vec3 size = nf_box_size(nf_sweep_bounds((nf_sweep){.shape = sweep.shape, .gap = sweep.gap}));
    float rounding = nf_vec3_length(sweep.shape.center) * 0x1p-20f;
    return (nfi_octree_shape){.kind = NFI_OCTREE_RAY,
                              .ray = {sweep.shape.center, sweep.motion},
                              .reach = 1,
                              .radius =
                                  nf_max(size.x, nf_max(size.y, size.z)) / 2 + 2 * sweep.gap + rounding};
}

static nf_scene_hit run(sweeper *s, const nf_height_grid *grid, nfi_octree_visitor *visit) {
    s->path = path_of(s->sweep);
    s->first.hit = nf_world_sweep((nf_world){0}, s->sweep);
    if (grid) offer(s, nf_world_sweep(nf_height_grid_world(grid), s->sweep), NULL);
    query_nodes(s->scene, &s->path, visit, s);
    return s->first;
}

static void sweep_node(void *context, uint32_t slot, nf_box box) {
    (void)box;
    sweeper *s = context;
    const nfi_scene_node *node = nfi_scene_node_at(s->scene, slot);
    if (!node->solid || !node->shown || node == s->ignored) return;
    if (node->solid == NF_SOLID_MESH)
        offer(s, nf_sweep_triangle_tree(s->sweep, node->as.model.asset->tree, &node->world), node);
    else
        offer(s,
              nf_sweep_shape(s->sweep, nf_shape_box(nf_box_transform(node->as.model.solid_box, node->world))),
              node);
}

nf_scene_hit nf_scene_sweep(const nf_scene *scene, nf_sweep sweep, nf_node ignored) {
    if (!scene) return (nf_scene_hit){0};
    sweeper s = {scene, sweep, nfi_scene_node_of(scene, ignored)};
    return run(&s, scene->grid ? &scene->grid->solid : NULL, sweep_node);
}

static nf_hit sweep_world(const void *scene, nf_sweep sweep) {
    return nf_scene_sweep(scene, sweep, (nf_node){0}).hit;
}

nf_world nf_scene_world(const nf_scene *scene) { return (nf_world){sweep_world, scene}; }

// ---- Picking ----

static nf_hit hit_triangle(nf_sweep sweep, float fraction, const nf_vec3 corners[3], uint32_t part) {
    nf_vec3 normal = nf_plane_from_points(corners[0], corners[1], corners[2]).normal;
    return (nf_hit){.found = true,
                    .fraction = fraction,
                    .order = fraction,
                    .part = part,
                    .distance = fraction * nf_vec3_length(sweep.motion),
                    .position = nf_vec3_add_scaled(sweep.shape.center, sweep.motion, fraction),
                    .normal = nf_vec3_scale(normal, nf_vec3_dot(normal, sweep.motion) > 0 ? -1 : 1)};
}

// A pose changes every frame, so a tree of it would cost more than trying each triangle.
static void pick_posed(sweeper *s, const nfi_scene_node *node) {
    nf_mat4 to_model;
    if (!nf_mat4_inverse(node->world, &to_model)) return;
    nf_ray ray = {nf_vec3_transform_point(s->sweep.shape.center, to_model),
                  nf_vec3_transform_direction(s->sweep.motion, to_model)};
    const nf_model_contents *contents = nf_model_get_contents(node->as.model.asset->model);
    for (uint32_t i = 0, part = 0; i < contents->instance_count; i++) {
        const nf_model_mesh *mesh = &contents->meshes[contents->instances[i].mesh];
        if (!NFI_ARRAY_RESERVE(&s->changeable->posed_vertices, (size_t)mesh->vertex_count + 1)) {
            s->changeable->out_of_memory = true;
            return;
        }
        nf_vertex *vertices = s->changeable->posed_vertices.items;
        nf_pose_vertices(node->as.model.pose, i, vertices);
        for (uint32_t k = 0; k + 2 < mesh->index_count; k += 3, part++) {
            nf_vec3 corners[3];
            for (size_t c = 0; c < 3; c++) corners[c] = vertices[mesh->indices[k + c]].position;
            float fraction;
            if (!nf_ray_hits_triangle(ray, corners[0], corners[1], corners[2], &fraction, NULL) ||
                fraction > s->path.reach)
                continue;
            for (size_t c = 0; c < 3; c++) corners[c] = nf_vec3_transform_point(corners[c], node->world);
            offer(s, hit_triangle(s->sweep, fraction, corners, part), node);
        }
    }
}

static void pick_node(void *context, uint32_t slot, nf_box box) {
    (void)box;
    sweeper *s = context;
    const nfi_scene_node *node = nfi_scene_node_at(s->scene, slot);
    if (!node->shown || node == s->ignored || (s->scenery_only && !nfi_node_is_scenery(node))) return;
    if (node->kind == NFI_NODE_BILLBOARD) {
        // It faces every viewer, so it counts as the ball that fills it.
        nf_vec2 half = nfi_billboard_half_size(node);
        offer(s,
              nf_sweep_shape(s->sweep, nf_shape_sphere(nfi_mat4_row(&node->world, 3), (half.x + half.y) / 2)),
              node);
    }
    if (node->kind != NFI_NODE_MODEL) return;
    if (node->as.model.pose)
        pick_posed(s, node);
    else if (nfi_asset_make_tree(node->as.model.asset, NULL))
        offer(s, nf_sweep_triangle_tree(s->sweep, node->as.model.asset->tree, &node->world), node);
    else
        s->changeable->out_of_memory = true;
}

static nf_scene_hit pick(nf_scene *scene, nf_ray ray, float max_distance, nf_node ignored,
                         bool scenery_only) {
    sweeper s = {.scene = scene,
                 .sweep = nf_sweep_from_ray(ray, max_distance),
                 .ignored = nfi_scene_node_of(scene, ignored),
                 .changeable = scene,
                 .scenery_only = scenery_only};
    if (!scene->grid) return run(&s, NULL, pick_node);
    nf_height_grid seen = scene->grid->solid;
    seen.outside_height = -INFINITY; // The wall round the map stops what moves, but cannot be seen.
    return run(&s, &seen, pick_node);
}

nf_scene_hit nf_scene_pick(nf_scene *scene, nf_ray ray, float max_distance, nf_node ignored) {
    if (!scene) return (nf_scene_hit){0};
    return pick(scene, ray, max_distance, ignored, false);
}

nf_hit nfi_scene_pick_scenery(nf_scene *scene, nf_ray ray, float max_distance) {
    return pick(scene, ray, max_distance, (nf_node){0}, true).hit;
}

// ---- Searches ----

typedef struct {
    const nf_scene *scene;
    nfi_octree_shape shape;
    nf_node *nodes;
    size_t capacity, count;
} finder;

static void collect(void *context, uint32_t slot, nf_box box) {
    (void)box;
    finder *f = context;
    const nfi_scene_node *node = nfi_scene_node_at(f->scene, slot);
    if (!node->shown || node->kind == NFI_NODE_EMITTER ||
        nfi_octree_shape_test(&f->shape, node->bounds) == NF_OUTSIDE)
        return;
    if (f->count < f->capacity) f->nodes[f->count] = node->handle;
    f->count++;
}

static size_t find(finder f) {
    query_nodes(f.scene, &f.shape, collect, &f);
    return f.count;
}

size_t nf_scene_find_in_box(const nf_scene *scene, nf_box box, nf_node *nodes, size_t capacity) {
    if (!scene) return 0;
    return find((finder){scene, {.kind = NFI_OCTREE_BOX, .box = box}, nodes, capacity});
}

size_t nf_scene_find_in_sphere(const nf_scene *scene, nf_vec3 center, float radius, nf_node *nodes,
                               size_t capacity) {
    if (!scene) return 0;
    return find(
        (finder){scene, {.kind = NFI_OCTREE_SPHERE, .center = center, .radius = radius}, nodes, capacity});
}

nf_box nf_scene_bounds(const nf_scene *scene) {
    if (!scene) return nf_box_empty();
    nf_box bounds = scene->grid ? scene->grid->bounds : nf_box_empty();
    for (const nfi_scene_node *node = &scene->root; (node = nfi_node_next(node, &scene->root));)
        if (node->shown && (node->kind == NFI_NODE_MODEL || node->kind == NFI_NODE_BILLBOARD))
            bounds = nf_box_union(bounds, node->bounds);
    return bounds;
}
