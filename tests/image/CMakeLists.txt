nf_add_test(image SOURCES test_image.c LIBRARIES nf_test_allocator)
nf_add_test(dds SOURCES test_dds.c LIBRARIES nf_test_allocator)
nf_add_test(image_formats SOURCES test_formats.c LIBRARIES nf_test_allocator PkgConfig::JPEG PkgConfig::PNG ZLIB::ZLIB)
