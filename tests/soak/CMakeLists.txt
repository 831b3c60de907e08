if(NOT NINEFOLD_PROGRAMS)
    return()
endif()

add_executable(test_soak test_soak.c)
target_link_libraries(test_soak PRIVATE maze leapman pool outpost nf_test_support)

# The quick form lasts `seconds`. A frame is drawn every so many ticks, or with 0 never.
function(add_soak game seconds quick_draw_every long_draw_every)
    add_test(NAME ${game}_soak COMMAND test_soak ${game} ${seconds} ${quick_draw_every})
    set_tests_properties(${game}_soak PROPERTIES LABELS play)
    add_test(NAME ${game}_soak_30_minutes COMMAND test_soak ${game} 1800 ${long_draw_every})
    set_tests_properties(${game}_soak_30_minutes PROPERTIES LABELS "slow;soak" TIMEOUT 1800)
endfunction()

add_soak(maze 60 23 23)
add_soak(leapman 45 19 19)
add_soak(pool 150 0 31)
add_soak(outpost 20 47 47)
