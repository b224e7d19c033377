layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexTint;  // and cavity
layout(location = 4) in vec4 originAndGhost;
layout(location = 5) in vec4 turnAndLedgeOrigin;  // the cosine and sine about +Y, and a place in the ledge map

uniform float uvFollowsWorld;  // texture repeats to a metre, for one that runs on from instance to instance

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 tintAndCavity;
flat out vec4 placing;  // the origin, and 1 for a ghost
flat out vec4 facing;
flat out vec2 cornerUv;

void main() {
  vec2 turn = turnAndLedgeOrigin.xy;
  mat3 turned = mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
  position = originAndGhost.xyz + turned * localPosition;
  normal = turned * localNormal;
  uv = vertexUv + uvFollowsWorld * vec2(dot(originAndGhost.xyz, turned[0]), -originAndGhost.y);
  cornerUv = vertexUv;
  tintAndCavity = vertexTint;
  placing = originAndGhost;
  facing = turnAndLedgeOrigin;
  gl_ClipDistance[0] = dot(section, vec4(position, 1.0));
  gl_Position = clipFromWorld * vec4(position, 1.0);
}
