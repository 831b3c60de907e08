nf_add_test(platform SOURCES test_platform.c LIBRARIES PkgConfig::SDL2)
# As nf_add_assets does, but with nothing to install.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/assets)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_BINARY_DIR}/assets/test-platform SYMBOLIC)

if(WAYLAND_FOUND)
    nf_add_test(wayland SOURCES test_wayland.c LIBRARIES nf_test_desktop PkgConfig::SDL2)
endif()
