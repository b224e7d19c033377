layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 tintAndCavity;
layout(location = 4) in vec3 origin;
layout(location = 5) in vec2 turn;  // cosine and sine about +Y

layout(location = 6) in float ghostliness;

uniform float cavityDarkening;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 tintAndOpenness;
flat out float ghost;
flat out int instance;

vec3 turned(vec3 local) { return vec3(turn.x * local.x + turn.y * local.z, local.y, turn.x * local.z - turn.y * local.x); }

void main() {
  position = origin + turned(localPosition);
  normal = turned(localNormal);
  uv = vertexUv;
  tintAndOpenness = vec4(tintAndCavity.rgb, 1.0 - cavityDarkening * tintAndCavity.a);
  ghost = ghostliness;
  instance = gl_InstanceID;
  gl_ClipDistance[0] = dot(section, vec4(position, 1.0));
  gl_Position = clipFromWorld * vec4(position, 1.0);
}
