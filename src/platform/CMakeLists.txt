nf_add_part(
    platform SOURCES asset.c clock.c events.c input.c pads.c surface.c window.c LIBRARIES PkgConfig::SDL2)
