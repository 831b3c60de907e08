if(TARGET paint)
    nf_add_test(paint SOURCES test_paint.c LIBRARIES paint)
endif()
