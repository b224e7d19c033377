uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromWorld;
uniform vec3 shadowSpread;  // this sample's offset in the map, and the size of one texel in metres

float sunVisibility(vec3 position, vec3 normal) {
  // Stepping off the surface by a texel or two keeps it from shading itself.
  vec3 at = (shadowFromWorld * vec4(position + normal * (2.0 * shadowSpread.z), 1.0)).xyz;
  if (any(greaterThan(abs(at.xy - 0.5), vec2(0.5)))) return 1.0;
  return texture(shadowMap, vec3(at.xy + shadowSpread.xy, min(at.z, 1.0)));
}
