# The generators, the exports, the rules and the bot need no window, device or sound.
add_library(maze_rules STATIC
    bot/bot.c
    grid/carve.c grid/export.c grid/grid.c
    rules/gems.c rules/levels.c rules/round.c rules/run.c rules/rush.c
    rules/stored_plan.c rules/walk.c)
target_include_directories(maze_rules PUBLIC .)
target_link_libraries(maze_rules PUBLIC ninefold::ninefold)

add_library(maze STATIC
    game.c setup.c
    view/above.c view/assets.c view/camera.c view/chart.c view/decor.c view/effects.c view/fox.c view/hud.c
    view/inside.c view/markers.c view/minimap.c view/quads.c view/shade.c view/sky.c view/view.c view/worlds.c)
target_link_libraries(maze PUBLIC maze_rules)
nf_add_assets(maze assets)
