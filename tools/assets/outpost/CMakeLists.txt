add_executable(make_outpost_assets
    atlas.c boss.c brute.c clips.c figure.c finish.c fixtures.c grunt.c gunner.c landmarks.c loft.c main.c
    pickups.c runner.c sheets.c skeleton.c sprites.c tiles.c tiles_built.c tiles_natural.c weapons.c)
target_link_libraries(make_outpost_assets PRIVATE generator)
nf_run_for(assets make_outpost_assets games/outpost/assets/models games/outpost/assets/textures)
