add_library(synth STATIC buffer.c kit.c loudness.c notation.c process.c program.c render.c voice.c wav.c)
target_include_directories(synth PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(synth PUBLIC ninefold::ninefold)
