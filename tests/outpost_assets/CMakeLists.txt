nf_add_test(outpost_assets SOURCES test_outpost_assets.c)
target_compile_definitions(test_outpost_assets PRIVATE MODELS="${PROJECT_SOURCE_DIR}/games/outpost/assets/models")
