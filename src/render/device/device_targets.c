#include "render/device/device_targets.h"

#include "render/half.h"

nf_camera nf_cube_camera(nf_vec3 eye, nf_cube_face face) {
    static const nf_vec3 ahead[NF_CUBE_FACES] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                                 {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    static const nf_vec3 up[NF_CUBE_FACES] = {{0, 1, 0}, {0, 1, 0}, {0, 0, -1},
                                              {0, 0, 1}, {0, 1, 0}, {0, 1, 0}};
    uint32_t index = (uint32_t)face % NF_CUBE_FACES;
    return (nf_camera){
        .eye = eye, .at = nf_vec3_add(eye, ahead[index]), .up = up[index], .fov_radians = (float)(NF_PI / 2)};
}

static nfi_backend_texture *find_drawable(nf_device *device, nf_texture handle) {
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(handle));
    if (!found)
        nfi_device_refuse(device, NF_ERR_HANDLE, "a pass's target is not a live texture");
    else if (found->texture->kind == NF_TEXTURE_IMAGE)
        nfi_device_refuse(device, NF_ERR_ARGUMENT,
                          "a pass's target must be made as NF_TEXTURE_TARGET or NF_TEXTURE_SHADOW_MAP");
    else
        return found->texture;
    return NULL;
}

static bool add_first(nf_device *device, nf_texture handle, nfi_backend_pass *pass) {
    nfi_backend_texture *first = NULL;
    if (NF_HANDLE_SET(handle)) {
        first = find_drawable(device, handle);
        if (!first) return false;
    } else {
        device->picture_begun = nfi_device_resize_picture(device, nfi_device_picture_size(device),
                                                          nfi_device_first_error(device));
        if (!device->picture_begun) return false;
    }
    if (first && first->kind == NF_TEXTURE_SHADOW_MAP)
        pass->depth = first;
    else
        pass->colors[pass->color_count++] = first;
    return true;
}

// One that goes with the pass's first colour.
static nfi_backend_texture *find_companion(nf_device *device, nf_texture handle,
                                           const nfi_backend_pass *pass) {
    nfi_backend_texture *found = find_drawable(device, handle);
    nf_size size = pass->colors[0] ? pass->colors[0]->size : device->size;
    if (!found) return NULL;
    if (!pass->color_count)
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a pass on a shadow map takes no other target or depth");
    else if (found->size.width != size.width || found->size.height != size.height)
        nfi_device_refuse(device, NF_ERR_ARGUMENT,
                          "a pass of %u by %u pixels has a target or depth of %u by %u", size.width,
                          size.height, found->size.width, found->size.height);
    else
        return found;
    return NULL;
}

static bool add_color(nf_device *device, nf_texture handle, uint32_t location, nfi_backend_pass *pass) {
    const nf_device_caps *caps = &device->renderer->caps;
    if (location >= caps->max_targets)
        return nfi_device_refuse(device, NF_ERR_UNSUPPORTED,
                                 "the %s back end cannot draw to %u targets at once",
                                 nf_backend_name(caps->backend), location + 1);
    nfi_backend_texture *color = find_companion(device, handle, pass);
    if (!color) return false;
    if (color->kind != NF_TEXTURE_TARGET)
        return nfi_device_refuse(device, NF_ERR_ARGUMENT,
                                 "a pass's `more_targets` must be made as NF_TEXTURE_TARGET");
    if (location != pass->color_count)
        return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a pass's `more_targets` have a gap");
    for (uint32_t i = 0; i < pass->color_count; i++)
        if (pass->colors[i] == color)
            return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a pass has the same target twice");
    pass->colors[pass->color_count++] = color;
    return true;
}

static bool add_depth(nf_device *device, nf_texture handle, nfi_backend_pass *pass) {
    const nf_device_caps *caps = &device->renderer->caps;
    if (!caps->shadow_maps)
        return nfi_device_refuse(device, NF_ERR_UNSUPPORTED, "the %s back end cannot keep a pass's depth",
                                 nf_backend_name(caps->backend));
    pass->depth = find_companion(device, handle, pass);
    if (!pass->depth) return false;
    return pass->depth->kind == NF_TEXTURE_DEPTH ||
           nfi_device_refuse(device, NF_ERR_ARGUMENT, "a pass's `depth` must be made as NF_TEXTURE_DEPTH");
}

static bool has_cube(const nfi_backend_pass *pass) {
    for (uint32_t i = 0; i < pass->color_count; i++)
        if (pass->colors[i] && pass->colors[i]->is_cube) return true;
    return pass->depth && pass->depth->is_cube;
}

// Rounded here, so that every back end clears to the same bits.
static nf_color clear_color_for(const nfi_backend_texture *target, nf_color color) {
    if (target && nfi_is_half_float(target->format))
        return (nf_color){nfi_round_to_half(color.r), nfi_round_to_half(color.g), nfi_round_to_half(color.b),
                          nfi_round_to_half(color.a)};
    if (!target) color.a = 1;
    return nf_color_from_rgba(nf_rgba_from_color(color));
}

bool nfi_device_find_targets(nf_device *device, const nf_pass_desc *desc, nfi_backend_pass *pass) {
    if (!add_first(device, desc->target, pass)) return false;
    for (uint32_t i = 0; i < NF_COUNT(desc->more_targets); i++)
        if (NF_HANDLE_SET(desc->more_targets[i]) && !add_color(device, desc->more_targets[i], i + 1, pass))
            return false;
    if (NF_HANDLE_SET(desc->depth) && !add_depth(device, desc->depth, pass)) return false;
    pass->face = desc->face;
    if (pass->face >= nfi_face_count(has_cube(pass)))
        return nfi_device_refuse(device, NF_ERR_ARGUMENT, "a pass is on face %u, which its target lacks",
                                 pass->face);
    pass->clears = !desc->keep_color;
    for (uint32_t i = 0; i < pass->color_count; i++)
        pass->clear_colors[i] = clear_color_for(pass->colors[i], desc->clear_color);
    return true;
}
