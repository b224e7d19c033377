// The plain sky and ground, behind diagrams and drafts.
in vec2 screen;
flat in vec3 lowSky;
flat in vec3 highSky;
flat in vec3 sunnyGround;
flat in vec3 shadedGround;

out vec4 fragment;

void main() {
  Sight sight = sightThrough(screen);
  vec3 paving = mix(shadedGround, sunnyGround, sunVisibility(sight.ground, vec3(0.0))) * (1.0 - gridAt(sight)) * (1.0 - 0.4 * roadAt(sight));
  vec3 sky = mix(lowSky, highSky, clamp(2.0 * sight.direction.y, 0.0, 1.0));
  fragment = vec4(sight.meetsGround ? mix(paving, lowSky, hazeAt(sight)) : sky, 1.0);
}
