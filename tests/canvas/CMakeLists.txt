nf_add_test(canvas SOURCES test_canvas.c easel.c LIBRARIES nf_test_allocator)
nf_add_test(text SOURCES test_text.c block_font.c easel.c)
nf_add_test(tiles SOURCES test_tiles.c easel.c)
nf_add_test(canvas_particles SOURCES test_particles.c easel.c)
