#version 330 core
// Put in front of every shader.

uniform mat4 clipFromWorld;
uniform mat4 shadowFromWorld;
uniform vec4 section;  // what is on the positive side of this plane is kept
uniform vec3 towardSun;
uniform vec4 eye;  // a position, or with w = 0 the direction toward an orthographic camera

const vec3 kSunlight = vec3(1.0, 0.91, 0.77) * 1.55;
const vec3 kSkylight = vec3(0.30, 0.37, 0.50);
const vec3 kGroundlight = vec3(0.21, 0.185, 0.155);



// A soft shoulder, so that sunlit stone keeps its modelling.
vec3 displayFromLight(vec3 light) { return pow(1.0 - exp(-1.25 * light), vec3(1.0 / 2.2)); }
