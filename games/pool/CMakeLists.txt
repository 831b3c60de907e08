# The physics, the rules and the bot need no window, device or sound.
add_library(pool_core STATIC
    bot/bot.c bot/ideas.c bot/sight.c
    physics/ball.c physics/contact.c physics/impact.c physics/shot.c physics/table.c
    rules/explain.c rules/rack.c rules/referee.c
    simulate.c)
target_include_directories(pool_core PUBLIC .)
target_link_libraries(pool_core PUBLIC ninefold::ninefold PRIVATE PkgConfig::JSON_C)
