// What comes after every shader, and calls the functions that it defines. The shader's macros still hold here,
// so this text uses no name that a shader might have.
#pragma once

void nf_call_vertex(inout nf_vertex nf_v) {
#ifdef NFI_HAS_VERTEX
#undef vertex
    vertex(nf_v);
#endif
}

void nf_call_surface(inout nf_surface nf_s) {
#ifdef NFI_HAS_SURFACE
#undef surface
    surface(nf_s);
#endif
}

#ifdef NFI_HAS_LIGHT
#undef light
vec3 nf_call_light(nf_surface nf_s, nf_light nf_l) { return light(nf_s, nf_l); }
#endif

void nf_call_finish(nf_surface nf_s, inout vec4 nf_color) {
#ifdef NFI_HAS_FINISH
#undef finish
    finish(nf_s, nf_color);
#endif
}

void nf_vertex_main() {
#ifdef NFI_HAS_MAIN_VERTEX
    mainVertex();
#else
    nf_plain_vertex_main();
#endif
}

// Some published shaders make mainImage a macro, and others hide their function behind one.
#if defined(NFI_HAS_IMAGE) && !defined(NFI_IMAGE_IS_MACRO)
#undef mainImage
#endif

#undef main
void main() {
#if defined(NFI_VERTEX_STAGE)
    nf_vertex_main();
#elif defined(NFI_HAS_MAIN_FRAGMENT)
    mainFragment();
#elif defined(NFI_IS_PICTURE)
    vec2 nf_pixel = vec2(gl_FragCoord) - nf_origin;
    mainImage(nf_out_color, nf_pixel);
#else
    nf_out_color = nf_shade();
#endif
}
