add_library(nf_test_models STATIC invariants.c loading.c)
target_link_libraries(nf_test_models PUBLIC nf_test_support)

nf_add_test(model_draw SOURCES test_model_draw.c LIBRARIES nf_test_models nf_test_allocator)
nf_add_test(model_load_all SOURCES test_load_all.c)
nf_add_test(model_textures SOURCES test_model_textures.c LIBRARIES nf_test_models)
nf_add_test(pose SOURCES test_pose.c LIBRARIES nf_test_models nf_test_allocator)
nf_add_test(x_bad_input SOURCES test_x_bad_input.c LIBRARIES nf_test_models ZLIB::ZLIB)
nf_add_test(x_commas SOURCES test_x_commas.c LIBRARIES nf_test_models)
nf_add_test(x_references SOURCES test_x_references.c LIBRARIES nf_test_models)
nf_add_test(x_oddities SOURCES test_x_oddities.c LIBRARIES nf_test_models)
nf_add_test(x_quirks SOURCES test_x_quirks.c LIBRARIES nf_test_models)
nf_add_test(x_sweeps SOURCES test_x_sweeps.c LIBRARIES nf_test_models nf_test_allocator)

# Runs `ninefold info` on the sample that has everything, and looks for a pattern in what it prints.
function(add_info_test name pattern)
    add_test(NAME info_${name} COMMAND ninefold info everything.x ${ARGN}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/data/x)
    set_tests_properties(info_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}"
        FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endfunction()

if(TARGET ninefold)
    add_info_test(tree "root\n    part\n      mesh quad: 3 triangles.*    arm\n.*      hand\n")
    add_info_test(textures "from ../quirks/plain.bmp.*gone.png: not loaded.*\n    textures/gone.png\n")
    add_info_test(json "\"triangles\":7,.*\"name\":\"gone.png\",\"file\":null.*\"seconds\":1,.*was not found" --json)
    add_info_test(pose "bounds .0, -2, 5. to .2, 1, 5." --clip MOVE --time 1)
    add_info_test(no_clip "ninefold: everything.x: there is no clip \"7\"" --clip 7)
endif()
