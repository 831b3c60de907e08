# The target `sound_assets` makes every game's effects and music again, in the source tree. It needs oggenc.
add_custom_target(sound_assets)
if(NOT TARGET assets)
    add_custom_target(assets)
endif()
add_dependencies(assets sound_assets)

# nf_add_sounds(game QUALITY vorbis_quality SONGS ... SOURCES ...)
function(nf_add_sounds game)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QUALITY" "SONGS;SOURCES")
    add_executable(sounds_${game} ${arg_SOURCES})
    target_link_libraries(sounds_${game} PRIVATE synth)
    set(assets ${PROJECT_SOURCE_DIR}/games/${game}/assets)
    set(masters ${CMAKE_CURRENT_BINARY_DIR}/${game})
    foreach(song IN LISTS arg_SONGS)
        # A fixed serial number keeps the bytes the same.
        list(APPEND encode COMMAND oggenc --quiet --serial 1 --quality ${arg_QUALITY}
                                   --output ${assets}/${song}.ogg ${masters}/${song}.wav)
    endforeach()
    add_custom_target(sound_assets_${game}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${assets}/sounds ${masters}
        COMMAND sounds_${game} ${assets}/sounds ${masters}
        ${encode}
        VERBATIM)
    add_dependencies(sound_assets sound_assets_${game})
endfunction()

nf_add_sounds(maze QUALITY 1 SONGS music SOURCES maze.c)
nf_add_sounds(leapman QUALITY 0 SONGS music SOURCES leapman.c)
nf_add_sounds(pool QUALITY 1 SONGS music SOURCES pool.c)
nf_add_sounds(outpost QUALITY 0 SONGS music boss SOURCES outpost.c outpost_music.c)

add_executable(sounds_examples examples.c)
target_link_libraries(sounds_examples PRIVATE synth)
nf_run_for(assets sounds_examples assets/examples assets/examples)
