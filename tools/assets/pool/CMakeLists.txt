add_executable(make_pool_assets
    bake.c balls.c cue.c furniture.c joinery.c lighting.c main.c mirror.c paintings.c room.c
    save_mesh.c table.c textures.c)
target_link_libraries(make_pool_assets PRIVATE generator pool_core)
nf_run_for(assets make_pool_assets games/pool/assets/room)
