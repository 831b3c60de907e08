#include "render/device/device_buffers.h"

#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>

static bool check_update(uint32_t first, uint32_t count, uint32_t available, nf_error *err) {
    return (first <= available && count <= available - first) ||
           nf_fail(err, NF_ERR_ARGUMENT, "an update of %u from %u runs past its buffer of %u", count, first,
                   available);
}

static uint32_t last_weighted_bone(const nf_vertex_skin *skin, uint32_t count) {
    uint32_t last = 0;
    for (uint32_t i = 0; i < count; i++)
        for (size_t k = 0; k < NF_COUNT(skin->bones); k++)
            if (skin[i].weights[k] != 0 && skin[i].bones[k] > last) last = skin[i].bones[k];
    return last;
}

// Back ends fetch all four bones, so one of no weight must exist too, whatever the caller left there.
static nf_vertex_skin *copy_skin(const nf_vertex_skin *skin, uint32_t count) {
    nf_vertex_skin *copy = calloc(count, sizeof *copy);
    for (uint32_t i = 0; copy && i < count; i++) {
        copy[i] = skin[i];
        for (size_t k = 0; k < NF_COUNT(skin->bones); k++)
            if (skin[i].weights[k] == 0) copy[i].bones[k] = 0;
    }
    return copy;
}

static bool fill_vertices(nf_device *device, nfi_device_vertices *vertices, nf_vertex_buffer_desc desc,
                          nf_error *err) {
    nf_vertex *zeros = desc.vertices ? NULL : calloc(desc.count, sizeof *zeros);
    nf_vertex_skin *skin = desc.skin ? copy_skin(desc.skin, desc.count) : NULL;
    if ((!desc.vertices && !zeros) || (desc.skin && !skin)) {
        nfi_fail_memory(err);
    } else {
        if (zeros) desc.vertices = zeros;
        desc.skin = skin;
        vertices->skinned = skin != NULL;
        vertices->last_bone = skin ? last_weighted_bone(skin, desc.count) : 0;
        vertices->buffer = device->renderer->functions->create_vertices(device->renderer, &desc, err);
    }
    free(zeros);
    free(skin);
    return vertices->buffer;
}

static void free_vertices(nf_device *device, nfi_device_vertices *vertices) {
    if (!vertices) return;
    if (vertices->buffer) device->renderer->functions->destroy_vertices(device->renderer, vertices->buffer);
    free(vertices);
}

nf_vertex_buffer nf_vertex_buffer_create(nf_device *device, const nf_vertex_buffer_desc *desc,
                                         nf_error *err) {
    if (!device) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
        return (nf_vertex_buffer){0};
    }
    if (!desc || !desc->count) {
        nf_fail(err, NF_ERR_ARGUMENT, "a vertex buffer needs at least one vertex");
        return (nf_vertex_buffer){0};
    }
    nfi_device_vertices *vertices = calloc(1, sizeof *vertices);
    nfi_slot_id id = nfi_device_add_object(&device->vertex_buffers, vertices, err);
    if (NF_HANDLE_SET(id) && fill_vertices(device, vertices, *desc, err))
        return (nf_vertex_buffer){id.index, id.generation};
    nfi_slots_remove(&device->vertex_buffers, id);
    free_vertices(device, vertices);
    return (nf_vertex_buffer){0};
}

bool nf_vertex_buffer_update(nf_device *device, nf_vertex_buffer buffer, uint32_t first,
                             const nf_vertex *vertices, uint32_t count, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_vertices *found = nfi_slots_find(&device->vertex_buffers, NFI_SLOT_ID(buffer));
    if (!found) return nf_fail(err, NF_ERR_HANDLE, "the vertex buffer to update is not a live one");
    NFI_ASSERT(found->buffer); // One that could not be filled never gave out its handle.
    if (count && !vertices) return nf_fail(err, NF_ERR_ARGUMENT, "an update's vertices are NULL");
    if (!check_update(first, count, found->buffer->count, err)) return false;
    if (count)
        device->renderer->functions->update_vertices(device->renderer, found->buffer, first, vertices, count);
    return true;
}

void nf_vertex_buffer_destroy(nf_device *device, nf_vertex_buffer buffer) {
    if (!device) return;
    free_vertices(device, nfi_slots_remove(&device->vertex_buffers, NFI_SLOT_ID(buffer)));
}

static bool check_indices(const nf_index_buffer_desc *desc, nf_error *err) {
    if (!desc) return nf_fail(err, NF_ERR_ARGUMENT, "the indices' descriptor is NULL");
    return !desc->indices || !desc->indices16 ||
           nf_fail(err, NF_ERR_ARGUMENT, "give `indices` or `indices16`, not both");
}

static bool fill_indices(nf_device *device, nfi_device_indices *indices, const nf_index_buffer_desc *desc,
                         nf_error *err) {
    if (!desc->count) return nf_fail(err, NF_ERR_ARGUMENT, "an index buffer needs at least one index");
    if (!nfi_index_ranges_create(&indices->ranges, desc->count)) return nfi_fail_memory(err);
    nfi_index_ranges_store(&indices->ranges, 0, desc);
    indices->buffer = device->renderer->functions->create_indices(device->renderer, indices->ranges.indices,
                                                                  desc->count, desc->dynamic, err);
    return indices->buffer;
}

static void free_indices(nf_device *device, nfi_device_indices *indices) {
    if (!indices) return;
    if (indices->buffer) device->renderer->functions->destroy_indices(device->renderer, indices->buffer);
    nfi_index_ranges_free(&indices->ranges);
    free(indices);
}

nf_index_buffer nf_index_buffer_create(nf_device *device, const nf_index_buffer_desc *desc, nf_error *err) {
    if (!device) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
        return (nf_index_buffer){0};
    }
    if (!check_indices(desc, err)) return (nf_index_buffer){0};
    nfi_device_indices *indices = calloc(1, sizeof *indices);
    nfi_slot_id id = nfi_device_add_object(&device->index_buffers, indices, err);
    if (NF_HANDLE_SET(id) && fill_indices(device, indices, desc, err))
        return (nf_index_buffer){id.index, id.generation};
    nfi_slots_remove(&device->index_buffers, id);
    free_indices(device, indices);
    return (nf_index_buffer){0};
}

bool nf_index_buffer_update(nf_device *device, nf_index_buffer buffer, uint32_t first,
                            const nf_index_buffer_desc *desc, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_indices *found = nfi_slots_find(&device->index_buffers, NFI_SLOT_ID(buffer));
    if (!found) return nf_fail(err, NF_ERR_HANDLE, "the index buffer to update is not a live one");
    if (!check_indices(desc, err) || !check_update(first, desc->count, found->ranges.count, err))
        return false;
    NFI_ASSERT(found->buffer->count == found->ranges.count);
    if (!desc->count) return true;
    nfi_index_ranges_store(&found->ranges, first, desc);
    device->renderer->functions->update_indices(device->renderer, found->buffer, first,
                                                found->ranges.indices + first, desc->count);
    return true;
}

void nf_index_buffer_destroy(nf_device *device, nf_index_buffer buffer) {
    if (!device) return;
    free_indices(device, nfi_slots_remove(&device->index_buffers, NFI_SLOT_ID(buffer)));
}

void nfi_device_free_buffers(nf_device *device) {
    for (size_t i = 0; i < device->vertex_buffers.all.count; i++)
        free_vertices(device, device->vertex_buffers.all.items[i].object);
    for (size_t i = 0; i < device->index_buffers.all.count; i++)
        free_indices(device, device->index_buffers.all.items[i].object);
    nfi_slots_free(&device->vertex_buffers);
    nfi_slots_free(&device->index_buffers);
}
