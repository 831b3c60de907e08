nf_add_test(round SOURCES test_round.c)
if(NINEFOLD_PROGRAMS)
    nf_add_test(rollback SOURCES test_rollback.c LIBRARIES maze outpost LABELS play)
endif()
