add_executable(make_leapman_assets art.c caverns.c heroes.c main.c platforms.c props.c walls.c)
target_include_directories(make_leapman_assets PRIVATE ${PROJECT_SOURCE_DIR}/games/leapman)
target_link_libraries(make_leapman_assets PRIVATE generator)
nf_run_for(assets make_leapman_assets games/leapman/assets/pictures)
