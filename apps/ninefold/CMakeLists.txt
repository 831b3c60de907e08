add_executable(ninefold
    main.c
    bench/bench.c bench/bench_city.c bench/bench_parts.c bench/bench_scenes.c
    commands/convert.c commands/info.c commands/info_summary.c commands/new.c commands/render.c
    commands/view.c
    common/console_${NINEFOLD_SYSTEM}.c common/json.c common/model_options.c common/report.c
    launcher/launcher.c launcher/launcher_draw.c launcher/launcher_exhibits.c launcher/launcher_menu.c
    launcher/launcher_preview.c launcher/launcher_visit.c
    viewer/subject.c viewer/view_flags.c viewer/view_guides.c viewer/view_model.c
    viewer/view_overlay.c viewer/view_pad.c viewer/view_picture.c viewer/view_scene.c viewer/view_shader.c
    viewer/view_stage.c viewer/viewer.c
)
target_include_directories(ninefold PRIVATE .)
target_link_libraries(ninefold PRIVATE ninefold::ninefold PkgConfig::JSON_C)
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Each game is a static library, with one entry function that main.c's table names.
target_link_libraries(ninefold PRIVATE
    maze
    leapman
    outpost
    pool
)

nf_add_assets(scenes ${PROJECT_SOURCE_DIR}/assets/scenes)
nf_add_assets(starter ${PROJECT_SOURCE_DIR}/packaging/starter)
nf_add_assets(room ${PROJECT_SOURCE_DIR}/assets/room)
