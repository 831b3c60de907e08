nf_add_part(image
    SOURCES bmp.c color_key.c cut_out.c dds.c dxt.c image.c jpeg.c load.c mipmap.c orientation.c packed.c png.c tga.c
    LIBRARIES PkgConfig::JPEG PkgConfig::PNG)
nf_vectorize(mipmap.c)
