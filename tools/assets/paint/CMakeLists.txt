# Link `paint` and include <paint.h>. `paint_samples FILE.png` draws a sheet of what it can do.
add_library(paint STATIC filter.c font.c materials.c noise.c shapes.c sheet.c)
target_include_directories(paint PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(paint PUBLIC ninefold::ninefold)

add_executable(paint_samples samples.c)
target_link_libraries(paint_samples PRIVATE paint)
