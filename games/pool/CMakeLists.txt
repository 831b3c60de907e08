# The physics, the rules, the bot and the match need no window, device or sound.
add_library(pool_core STATIC
    bot/bot.c bot/ideas.c bot/sight.c
    match/forecast.c match/match.c match/robot.c match/serialize.c
    physics/ball.c physics/contact.c physics/impact.c physics/shot.c physics/table.c
    rules/explain.c rules/rack.c rules/referee.c
    simulate.c)
target_include_directories(pool_core PUBLIC .)
target_link_libraries(pool_core PUBLIC ninefold::ninefold PRIVATE PkgConfig::JSON_C)

add_library(pool STATIC
    command.c game.c help.c
    view/camera.c view/controls.c view/cue.c view/guide.c view/hud.c view/layout.c view/reel.c
    view/reflection.c view/shadows.c view/stage.c view/view.c view/wording.c)
target_link_libraries(pool PUBLIC pool_core)
nf_add_assets(pool assets)
