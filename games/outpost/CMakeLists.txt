# The rules and the bot need no device, so the tests and the benchmark link them alone.
add_library(outpost_rules STATIC
    bot/bot.c bot/fight.c bot/route.c
    rules/arena.c rules/campaign.c rules/combat.c rules/enemy.c rules/enemy_attack.c rules/enemy_mind.c
    rules/enemy_walk.c rules/fixtures.c rules/kinds.c rules/legend.c rules/level.c rules/level_file.c
    rules/level_survey.c rules/objective.c rules/pickups.c rules/player.c rules/save.c rules/solids.c
    rules/waves.c rules/weapons.c rules/world.c
)
target_include_directories(outpost_rules PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(outpost_rules PUBLIC ninefold::ninefold)

nf_add_assets(outpost assets)
