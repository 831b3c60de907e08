xof 0303txt 0032
// One of each object that the reader knows: the seed of the sweeps and of the fuzzer.
template Extra { <01234567-89ab-cdef-0123-456789abcdef> DWORD n; array FLOAT v[n]; [...] }
Header { 1; 0; 1; }
TextureFilename wood { "..\\quirks\\PLAIN.bmp*../quirks/shine.sph"; }
Material red { 1;0;0;1;; 8; 1;1;1;; 0;0;0;; { wood } }
Material shaded { 0;0;0;.5;; 0; 1;1;1;; 0;0;0;;
 EffectInstance { "a.fx"; EffectParamDWord { "n"; 1; } EffectParamString { "diffuseMap"; "gone.png"; } } }
Mesh quad { 4; 0;0;0;, 1;0;0;, 1;1;0;, 0;1e0;-1.#IND00;; 2; 4;0,3,2,1;, 3;0,1,2;;
 MeshNormals { 2; 0;0;-1;, 0;0;2;; 2; 4;0,0,0,0;, 3;1,1,1;; }
 MeshTextureCoords { 4; 0;1;, 1;1;, 1;0;, 0;0;; }
 MeshVertexColors { 1; 2; 1;0;0;1;;; }
 FVFData { 256; 8; 0,0,0,0,0,0,1065353216,0; }
 MeshMaterialList { 2; 2; 1,0;; { red } { shaded } } }
Frame part { { quad } }
Frame root { FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1;; }
 { part } { part }
 Frame arm { Extra { 2; 1.5, 2.5; }
  Mesh { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;;
   DeclData { 1; 4;0;10;0;; 3; 4294901760, 4278255360, 255; }
   SkinWeights { "hand"; 2; 0,1; 1,0.5; 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1;; } }
  Frame hand { } } }
AnimTicksPerSecond { 10; }
Animation wave { { hand } AnimationKey { 1; 1; 0;3;2,2,2;;; } }
AnimationSet move { { wave }
 Animation { { arm } AnimationOptions { 0; 1; }
  AnimationKey { 0; 2; 0;4;1,0,0,0;;, 10;4;0,1,0,0;;; }
  AnimationKey { 2; 2; 10;3;1,0,0;;, 0;3;0,0,0;;; } }
 Animation { { part } AnimationKey { 4; 1; 5;16;1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1;;; } } }
