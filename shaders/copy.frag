uniform sampler2D source;

out vec4 fragment;

void main() { fragment = texelFetch(source, ivec2(gl_FragCoord.xy), 0); }
