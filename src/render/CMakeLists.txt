nf_add_part(render
    SOURCES backend.c index_ranges.c texels.c
            device/device.c device/device_buffers.c device/device_cut_outs.c device/device_draw.c
            device/device_pass.c device/device_sprites.c device/device_state.c device/device_textures.c
            device/device_read.c device/device_targets.c device/device_texels.c device/device_view.c device/model_uploads.c
            device/device_picture.c device/device_shaders.c device/shader_build.c device/shader_draw.c
            device/shader_files.c device/shader_inputs.c device/shader_reload.c device/shader_samplers.c device/shader_snapshot.c device/shader_uniforms.c
            device/shader_values.c
            model/model_draw.c)

nf_add_folders(.)
