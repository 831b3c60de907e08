// The sprite's red channel holds a colour's number, and the palette says which colour that is.
uniform vec4 palette[8];

void surface(inout nf_surface s) {
    int number = int(texture(nf_texture, s.uv).r * 255.0 + 0.5);
    s.color = palette[number] * s.vertex_color;
}
