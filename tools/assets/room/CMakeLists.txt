add_executable(make_room bake.c furniture.c hearth.c house.c joinery.c main.c ornaments.c plants.c textures.c)
target_link_libraries(make_room PRIVATE generator)
nf_run_for(assets make_room assets/room)
