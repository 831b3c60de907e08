nf_add_part(image
    SOURCES color_key.c dds.c dxt.c image.c load.c mipmap.c probe.c sdl_codec.c
    LIBRARIES PkgConfig::SDL2_IMAGE ZLIB::ZLIB)
nf_vectorize(mipmap.c)
