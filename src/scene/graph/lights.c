#include "scene/graph/lights.h"

#include "math/box.h"
#include "math/color.h"
#include "math/vector.h"
#include "scene/graph/scene_data.h"

// A light that adds less than this changes no pixel.
#define FAINTEST (0.5f / 255)
// Puts suns before lamps, since a sun that came and went would show on every surface.
#define PRECEDENCE 1e6f

static float brightest(nf_color color) { return nf_max(color.r, nf_max(color.g, color.b)); }

static float strength(const nf_light *light) {
    return nf_max(brightest(nf_color_or(light->diffuse, NFI_WHITE)), brightest(light->specular)) +
           brightest(light->ambient);
}

static float reach_of(const nf_light *light) {
    if (light->kind == NF_LIGHT_DIRECTIONAL) return INFINITY;
    float reach = light->range > 0 ? light->range : INFINITY, most = strength(light) / FAINTEST;
    if (light->attenuation[1] > 0) reach = nf_min(reach, most / light->attenuation[1]);
    if (light->attenuation[2] > 0) reach = nf_min(reach, sqrtf(most / light->attenuation[2]));
    return reach;
}

nf_box nfi_light_place(nfi_scene_node *node) {
    nf_light *light = &node->as.light.placed;
    *light = node->as.light.own;
    light->position = nf_vec3_transform_point(light->position, node->world);
    light->direction = nf_vec3_normalize(
        nf_vec3_transform_direction(nfi_vec3_or(light->direction, (nf_vec3){0, 0, 1}), node->world));
    return nfi_box_around(light->position, reach_of(light));
}

// Whether the ball round the box lies outside a spot's cone.
static bool misses(const nf_light *spot, nf_box box) {
    float half_angle = (spot->phi > 0 ? spot->phi : NF_PIF / 2) / 2;
    nf_vec3 way = nf_vec3_sub(nf_box_center(box), spot->position);
    float along = nf_vec3_dot(way, spot->direction),
          aside = nf_vec3_length(nf_vec3_cross(way, spot->direction));
    return aside * nf_cosf(half_angle) - along * nf_sinf(half_angle) > nf_vec3_length(nf_box_size(box)) / 2;
}

// Zero if it cannot light the box.
static float importance(const nf_light *light, nf_box box) {
    if (light->kind == NF_LIGHT_DIRECTIONAL) return strength(light) * PRECEDENCE;
    float nearest = nfi_box_distance(box, light->position), reach = reach_of(light);
    if (nearest > reach) return 0;
    // The middle counts too, so that lights inside a large object still have an order.
    float d = (nearest + nf_vec3_distance(nf_box_center(box), light->position)) / 2;
    float divisor = light->attenuation[0] + d * (light->attenuation[1] + d * light->attenuation[2]);
    if (light->attenuation[1] == 0 && light->attenuation[2] == 0) divisor = nf_max(divisor, 1) * (1 + d);
    return nf_min(strength(light) / nf_max(divisor, FAINTEST), PRECEDENCE * FAINTEST);
}

typedef struct {
    const nf_scene *scene;
    nf_box box;
    const nfi_scene_node *favoured;
    uint32_t most;
    bool casters_only;
    nfi_light_set set; // The best so far, in falling order.
    float scores[NF_MAX_LIGHTS];
} choice;

static bool beats(const choice *c, float score, const nfi_scene_node *node, uint32_t place) {
    return score != c->scores[place] ? score > c->scores[place] : node->serial < c->set.lights[place]->serial;
}

static void consider(void *context, uint32_t slot, nf_box reach) {
    (void)reach;
    choice *c = context;
    const nfi_scene_node *node = nfi_scene_node_at(c->scene, slot);
    const nf_light *light = &node->as.light.placed;
    if (!node->shown || (c->casters_only && (!node->shadows || light->kind == NF_LIGHT_POINT))) return;
    float score = importance(light, c->box);
    // A lamp's shadows are worth seeing from beyond its reach, where the nearest lamp wins.
    if (c->casters_only && score == 0)
        score = FAINTEST * FAINTEST / (1 + nfi_box_distance(c->box, light->position));
    if (!(score > 0) || (!c->casters_only && light->kind == NF_LIGHT_SPOT && misses(light, c->box))) return;
    if (node == c->favoured) score = INFINITY;
    uint32_t place = c->set.count;
    if (c->set.count < c->most)
        c->set.count++;
    else
        c->set.crowded = true;
    for (; place && beats(c, score, node, place - 1); place--) {
        if (place == c->most) continue;
        c->scores[place] = c->scores[place - 1];
        c->set.lights[place] = c->set.lights[place - 1];
    }
    if (place == c->most) return;
    c->scores[place] = score;
    c->set.lights[place] = node;
}

nfi_light_set nfi_lights_choose(const nf_scene *scene, nf_box box, const nfi_scene_node *favoured) {
    uint32_t most = scene->environment.max_lights;
    choice c = {scene, box, favoured, most && most < NF_MAX_LIGHTS ? most : NF_MAX_LIGHTS};
    nfi_octree_query(&scene->light_tree, &(nfi_octree_shape){.kind = NFI_OCTREE_BOX, .box = box}, consider,
                     &c);
    // In the order of their making, so that neighbours with the same lights need no change of state.
    const nfi_scene_node **lights = c.set.lights;
    for (uint32_t i = 1; i < c.set.count; i++)
        for (uint32_t k = i; k && lights[k]->serial < lights[k - 1]->serial; k--) {
            const nfi_scene_node *earlier = lights[k];
            lights[k] = lights[k - 1];
            lights[k - 1] = earlier;
        }
    return c.set;
}

const nfi_scene_node *nfi_lights_shadow_caster(const nf_scene *scene, nf_vec3 eye) {
    choice c = {.scene = scene, .box = {eye, eye}, .most = 1, .casters_only = true};
    nfi_octree_query(&scene->light_tree, &(nfi_octree_shape){NFI_OCTREE_ALL}, consider, &c);
    return c.set.lights[0];
}

nf_lighting nfi_lights_resolve(const nf_scene *scene, const nfi_light_set *set) {
    nf_lighting lighting = {.ambient =
                                nf_color_or(scene->environment.ambient, (nf_color){0.3f, 0.3f, 0.3f, 1})};
    for (; lighting.light_count < set->count; lighting.light_count++)
        lighting.lights[lighting.light_count] = set->lights[lighting.light_count]->as.light.placed;
    if (!scene->light_count && nf_color_is_zero(scene->environment.ambient))
        lighting.lights[lighting.light_count++] =
            (nf_light){.direction = {-0.35f, -0.75f, 0.55f}, .diffuse = {0.8f, 0.8f, 0.8f, 1}};
    return lighting;
}

nf_lighting nf_scene_lighting(const nf_scene *scene, nf_box box) {
    if (!scene) return (nf_lighting){0};
    nfi_light_set set = nfi_lights_choose(scene, box, NULL);
    return nfi_lights_resolve(scene, &set);
}
