// What the device's other files all stand on: the frame's error, new handles and the picture's size.
#include "render/device/device_state.h"

#include "core/error.h"
#include "platform/surface.h"

bool nfi_device_refuse(nf_device *device, nf_status code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(nfi_device_first_error(device), code, format, arguments);
    va_end(arguments);
    return false;
}

nfi_slot_id nfi_device_add_object(nfi_slots *slots, void *object, nf_error *err) {
    nfi_slot_id id = object ? nfi_slots_add(slots, object) : (nfi_slot_id){0};
    if (!NF_HANDLE_SET(id)) nfi_fail_memory(err);
    return id;
}

const char *nf_backend_name(nf_backend backend) {
    static const char *const names[] = {"auto", "software", "opengl", "d3d9"};
    return NFI_ENUM_VALID(backend, NF_BACKEND_D3D9) ? names[backend] : "unknown";
}

nf_device_caps nf_device_get_caps(const nf_device *device) {
    return device ? device->renderer->caps : (nf_device_caps){0};
}

nf_device_stats nf_device_get_stats(const nf_device *device) {
    return device ? device->last_stats : (nf_device_stats){0};
}

// The picture takes the window's size once a frame, as its first pass begins.
nf_size nfi_device_picture_size(const nf_device *device) {
    return device->window && !device->picture_begun ? nfi_surface_size(device->window) : device->size;
}

nf_size nf_device_size(const nf_device *device) {
    if (!device) return (nf_size){0};
    return device->target ? device->target->size : nfi_device_picture_size(device);
}

bool nfi_device_check_size(nf_size size, nf_error *err) {
    if (!size.width || !size.height)
        return nf_fail(err, NF_ERR_ARGUMENT, "a picture of %u by %u pixels is empty", size.width,
                       size.height);
    if (size.width > NF_MAX_IMAGE_SIDE || size.height > NF_MAX_IMAGE_SIDE)
        return nf_fail(err, NF_ERR_LIMIT, "a picture of %u by %u pixels is past the limit of %d a side",
                       size.width, size.height, NF_MAX_IMAGE_SIDE);
    return true;
}

bool nfi_device_resize_picture(nf_device *device, nf_size size, nf_error *err) {
    if (size.width == device->size.width && size.height == device->size.height) return true;
    if (!nfi_device_check_size(size, err) ||
        !device->renderer->functions->resize(device->renderer, size, err))
        return false;
    device->size = size;
    device->picture_begun = false;
    return true;
}
