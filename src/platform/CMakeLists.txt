if(WAYLAND_FOUND)
    set(wayland PkgConfig::WAYLAND)
endif()
nf_add_part(platform
    SOURCES clock.c events.c pads.c placement.c presenter.c sdl_error.c surface.c window.c
    LIBRARIES PkgConfig::SDL2 ${wayland})
if(WIN32)
    target_sources(nf_platform PRIVATE surface_windows.c)
endif()
if(WAYLAND_FOUND)
    target_sources(nf_platform PRIVATE wayland.c)
    target_compile_definitions(nf_platform PRIVATE NFI_WAYLAND)
    set_source_files_properties(wayland.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # For memfd_create.
endif()
