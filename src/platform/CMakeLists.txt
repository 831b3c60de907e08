nf_add_part(
    platform SOURCES asset.c clock.c events.c input.c pads.c surface.c window.c LIBRARIES PkgConfig::SDL2)
if(WIN32)
    target_sources(nf_platform PRIVATE surface_windows.c)
endif()
