// The few colours of the plain backdrop, worked out once.
uniform float isDiagram;
uniform vec4 screenFromClip;  // a scale and an offset, for a tile

out vec2 screen;  // from -1 to 1
flat out vec3 lowSky;
flat out vec3 highSky;
flat out vec3 sunnyGround;
flat out vec3 shadedGround;

void main() {
  screen = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  gl_Position = vec4(screen, 1.0, 1.0);
  screen = screen * screenFromClip.xy + screenFromClip.zw;
  vec3 sun = sunlight * max(towardSun.y, 0.0);
  lowSky = mix(displayFromLight(horizon + 0.15 * glow), vec3(0.925, 0.93, 0.935), isDiagram);
  highSky = mix(displayFromLight(zenith), vec3(0.70, 0.79, 0.89), isDiagram);
  sunnyGround = mix(displayFromLight(kPaving * (skylight() + sun)), vec3(0.855, 0.85, 0.835), isDiagram);
  shadedGround = mix(displayFromLight(kPaving * skylight()), vec3(0.59, 0.612, 0.651), isDiagram);
}
