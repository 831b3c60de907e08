nf_add_test(room SOURCES test_room.c LABELS play)
