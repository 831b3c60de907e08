if(NOT TARGET outpost_rules)
    return()
endif()

add_library(outpost_referee STATIC referee.c)
target_link_libraries(outpost_referee PUBLIC outpost_rules nf_test_support)

nf_add_test(outpost_campaign SOURCES test_campaign.c LIBRARIES outpost_referee)
add_test(NAME outpost_campaign_all_seeds COMMAND test_outpost_campaign 20)
set_tests_properties(outpost_campaign_all_seeds PROPERTIES LABELS slow TIMEOUT 1800)
