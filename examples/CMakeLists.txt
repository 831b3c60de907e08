# nf_add_example(path [CONSOLE]): builds path.c, which the tests then run. It must draw something with
# --headless, or with CONSOLE print something.
function(nf_add_example path)
    get_filename_component(name ${path} NAME)
    add_executable(example_${name} ${path}.c)
    target_link_libraries(example_${name} PRIVATE ninefold::ninefold)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
    set_target_properties(example_${name} PROPERTIES NINEFOLD_KIND "${ARGN}")
    set_property(GLOBAL APPEND PROPERTY NINEFOLD_EXAMPLES example_${name})
endfunction()

nf_add_assets(examples ${PROJECT_SOURCE_DIR}/assets/examples)

# The tutorial is the main.c of a project from `ninefold new`, whose assets go by this name.
nf_add_assets(game ${PROJECT_SOURCE_DIR}/assets/examples NO_INSTALL)
nf_add_example(tutorial)

nf_add_example(cube)
nf_add_example(lights)
nf_add_example(mesh)
nf_add_example(model)
nf_add_example(own_loop)

# It prints and opens no window, so it has a test of its own, in tests/collide.
add_executable(example_pathfinding pathfinding.c)
target_link_libraries(example_pathfinding PRIVATE ninefold::ninefold)
set_target_properties(example_pathfinding PROPERTIES OUTPUT_NAME pathfinding)
nf_add_example(game)
nf_add_example(sprites)
nf_add_example(text)

# It opens no window either, and is tested in tests/audio.
add_executable(example_sound sound.c)
target_link_libraries(example_sound PRIVATE ninefold::ninefold)
set_target_properties(example_sound PROPERTIES OUTPUT_NAME sound)
nf_add_example(particles)
nf_add_example(scene)

# Each has a shader of the same name in assets/examples/shaders.
foreach(name toon dissolve water grass outline palette crt raymarch)
    nf_add_example(shaders/${name})
endforeach()
