# Link `generator` and include <generator.h>.
add_library(generator STATIC generator.c)
target_include_directories(generator PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(generator PUBLIC paint)
