# The rules and the bot need no device, so the tests and the benchmark link them alone.
add_library(outpost_rules STATIC
    bot/bot.c bot/fight.c bot/route.c bot/turn.c
    rules/arena.c rules/combat.c rules/enemy.c rules/enemy_attack.c rules/enemy_mind.c rules/enemy_react.c
    rules/enemy_turn.c rules/enemy_walk.c rules/events.c rules/fixtures.c rules/fixtures_turn.c rules/objective.c
    rules/pickups.c rules/player.c rules/save.c rules/solids.c rules/waves.c rules/weapons.c rules/world.c
    rules/campaign.c rules/level/kinds.c rules/level/legend.c rules/level/level.c
    rules/level/level_file.c rules/level/level_survey.c
)
target_include_directories(outpost_rules PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(outpost_rules PUBLIC ninefold::ninefold)

add_library(outpost STATIC
    outpost.c
    view/actors.c view/art.c view/climate.c view/effects.c view/eye.c view/gallery.c view/glows.c view/hand.c
    view/hud.c view/hud_guide.c view/hud_map.c view/hud_status.c view/scenery.c view/skyline.c view/sounds.c
    view/terrain.c view/view.c
)
target_link_libraries(outpost PUBLIC outpost_rules)

nf_add_assets(outpost assets)
