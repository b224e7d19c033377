#version 330 core
// Put in front of every shader.

#define inline

uniform mat4 clipFromWorld;
uniform vec4 section;  // what is on the positive side of this plane is kept
uniform vec4 eye;      // a position, or with w = 0 the direction toward an orthographic camera

vec3 towardEye(vec3 position) { return normalize(eye.xyz - position * eye.w); }

vec3 ghosted(vec3 display, float ghost) { return mix(display, vec3(0.70 + 0.3 * dot(display, vec3(0.3, 0.5, 0.2))), ghost); }
