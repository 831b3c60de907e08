# The rules and the bot need no window, device or sound.
add_library(leapman_core STATIC bot/bot.c bot/hop.c rules/serialize.c rules/shaft.c rules/world.c)
target_include_directories(leapman_core PUBLIC .)
target_link_libraries(leapman_core PUBLIC ninefold::ninefold)

add_library(leapman STATIC
    leapman.c
    view/assets.c view/draw.c view/effects.c view/help.c view/heroes.c view/hud.c view/lettering.c
    view/platforms.c view/props.c view/react.c view/scenery.c view/zones.c)
target_link_libraries(leapman PUBLIC leapman_core)

nf_add_assets(leapman assets)
