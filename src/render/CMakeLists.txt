nf_add_part(render
    SOURCES device/device.c device/device_buffers.c device/device_cut_outs.c device/device_draw.c
            device/device_sprites.c device/device_textures.c device/device_view.c index_ranges.c
            model/model_draw.c device/model_uploads.c)

nf_add_folders(.)
