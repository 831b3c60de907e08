if(NOT TARGET outpost_rules)
    return()
endif()

add_library(outpost_referee STATIC referee.c)
target_link_libraries(outpost_referee PUBLIC outpost_rules nf_test_support)

foreach(part levels rules campaign saves)
    nf_add_test(outpost_${part} SOURCES test_${part}.c LIBRARIES outpost outpost_referee)
endforeach()
nf_add_test(outpost_view SOURCES test_view.c LIBRARIES outpost nf_test_allocator LABELS play)
if(TARGET ninefold)
    nf_add_test(outpost_window SOURCES test_window.c LIBRARIES nf_test_desktop LABELS play)
endif()

set_tests_properties(outpost_campaign PROPERTIES LABELS play)
add_test(NAME outpost_campaign_all_seeds COMMAND test_outpost_campaign 20)
set_tests_properties(outpost_campaign_all_seeds PROPERTIES LABELS slow TIMEOUT 1800)
