#include "render/device/shader_files.h"

#include "render/device/device_shaders.h"

const char *nfi_shader_file_path(const nf_device *device, nf_shader shader) {
    const nfi_device_shader *found = nfi_device_find_shader(device, shader, NULL);
    return found && !found->code->source ? found->code->path : NULL;
}

const char *nfi_shader_source_path(const nf_device *device, nf_shader shader, size_t index) {
    const nfi_device_shader *found = nfi_device_find_shader(device, shader, NULL);
    return found && index < found->code->files.count ? found->code->files.items[index].path : NULL;
}

bool nfi_shader_is_sound(const nf_device *device, nf_shader shader) {
    const nfi_device_shader *found = nfi_device_find_shader(device, shader, NULL);
    return found && found->code->mistake.code == NF_OK;
}
