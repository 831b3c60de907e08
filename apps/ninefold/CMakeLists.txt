add_executable(ninefold
    bench.c bench_city.c bench_parts.c bench_scenes.c
    info.c info_summary.c model_options.c
    console_${NINEFOLD_SYSTEM}.c
    convert.c
    json.c
    launcher.c launcher_draw.c launcher_exhibits.c launcher_menu.c launcher_preview.c launcher_visit.c
    main.c
    new.c
    render.c subject.c view.c view_flags.c view_guides.c view_model.c view_overlay.c view_stage.c
    view_pad.c view_scene.c viewer.c
    report.c
)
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
