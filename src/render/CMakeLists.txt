nf_add_part(render
    SOURCES device.c device_buffers.c device_cut_outs.c device_draw.c device_sprites.c device_textures.c
            device_view.c index_ranges.c model_draw.c model_uploads.c)

nf_add_folders(.)
