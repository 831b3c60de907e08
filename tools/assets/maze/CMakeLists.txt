add_executable(maze_assets main.c models.c sprites.c surfaces.c)
target_link_libraries(maze_assets PRIVATE maze_rules generator)
nf_run_for(assets maze_assets games/maze/assets)
