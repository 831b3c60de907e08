nf_add_part(software
    SOURCES program_samplers.c programs.c record.c record_shading.c run.c software.c
            frame/bins.c frame/clip.c frame/derived_texels.c frame/sprite_bins.c frame/texture.c)
nf_vectorize(frame/derived_texels.c frame/texture.c)
nf_add_part(software_shader
    SOURCES shader/emit.c shader/executable.c shader/fuse.c shader/lifetimes.c shader/pages_${NINEFOLD_SYSTEM}.c
            jit/allocate.c jit/jit.c jit/loop.c jit/x86.c)

# The kernels are compiled once for each instruction set. Lanes that hold nothing may overflow, hence -fwrapv.
function(nf_add_kernels isa title)
    set(sources geometry.c interpolate.c lighting.c raster.c sample.c shade.c smooth.c sprites.c tile.c
                vertices.c visible.c float_sample.c float_shade.c targets.c
                program_inputs.c program_outputs.c program_pixels.c program_textures.c program_vertices.c
                programs.c)
    list(TRANSFORM sources PREPEND kernels/)
    nf_add_part(kernels_${isa} SOURCES ${sources} shader/interpreter.c shader/steps.c)
    string(TOUPPER ${isa} upper)
    target_compile_definitions(nf_kernels_${isa} PRIVATE NFI_LANES_${upper} NFI_LANES_NAME="${title}")
    target_compile_options(nf_kernels_${isa} PRIVATE -fwrapv -fno-strict-aliasing -fno-trapping-math ${ARGN})
endfunction()

# A tree of comparisons is predicted better than one indirect jump: a ray marcher takes a fifth less time.
set_source_files_properties(shader/steps.c PROPERTIES COMPILE_OPTIONS -fno-jump-tables)

nf_add_kernels(portable "portable C")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    nf_add_kernels(avx2 "AVX2" -mavx2 -mbmi -mbmi2 -mpopcnt)
    nf_add_kernels(avx512 "AVX-512" -mavx512bw -mavx512dq -mavx512vl -mbmi -mbmi2 -mpopcnt)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    nf_add_kernels(neon "NEON")
endif()
