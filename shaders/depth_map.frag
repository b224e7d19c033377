in vec3 position;

uniform vec4 depthFromWorld;

out vec4 fragment;

void main() { fragment = vec4(dot(depthFromWorld, vec4(position, 1.0))); }
