// As short as it can be: variables that start unset, work in a loop's head, commas, and macros that hold half a line.
#define R(a) mat2(cos(a+vec4(0,33,11,0)))
#define F(n) for(float j=1.;j<n;j+=j)
#define L length(
void mainImage(out vec4 O,vec2 I){
    vec3 p,r=iResolution;
    float i,z,d;
    for(O*=i;i++<6e1;O+=(cos(z*.4+vec4(0,1,2,0))+1.2)/d){
        p=z*normalize(vec3(I+I,0)-r.xyy),p.z-=iTime,p.xy*=R(z*.1);
        F(9.)p+=sin(p.yzx*j+iTime)/j*.4;
        z+=d=.02+abs(L p.xy)-3.)*.3;
    }
    O=tanh(O/2e3);O.a++;
}
