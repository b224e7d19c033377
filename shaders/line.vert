// Widens each line to a quad of constant width on the screen.
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 lineColour;
layout(location = 3) in vec2 widthAndDash;

uniform vec2 viewport;
uniform float pixelScale;

noperspective out vec2 pixel;  // along the line and across it
flat out vec4 colour;
flat out vec3 halfWidthDashAndLength;

vec4 clippedToNear(vec4 point, vec4 other) {
  float own = point.z + point.w;
  return own >= 0.0 ? point : mix(point, other, own / (own - other.z - other.w));
}

void main() {
  vec4 start = clipFromWorld * vec4(from, 1.0);
  vec4 end = clipFromWorld * vec4(to, 1.0);
  gl_ClipDistance[0] = dot(section, vec4(gl_VertexID < 2 ? from : to, 1.0)) + 0.01;
  if (start.z < -start.w && end.z < -end.w) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  vec4 a = clippedToNear(start, end);
  vec4 b = clippedToNear(end, start);
  vec2 run = (b.xy / b.w - a.xy / a.w) * 0.5 * viewport;
  float span = length(run);
  vec2 along = span > 1e-4 ? run / span : vec2(1.0, 0.0);

  float halfWidth = 0.5 * widthAndDash.x * pixelScale;
  vec2 corner = vec2(gl_VertexID / 2, gl_VertexID % 2) * 2.0 - 1.0;
  vec2 offset = corner * (halfWidth + 1.0);
  pixel = offset + vec2(corner.x > 0.0 ? span : 0.0, 0.0);
  colour = lineColour;
  halfWidthDashAndLength = vec3(halfWidth, widthAndDash.y * pixelScale, span);
  gl_Position = corner.x > 0.0 ? b : a;
  gl_Position.xy += (along * offset.x + vec2(-along.y, along.x) * offset.y) / (0.5 * viewport) * gl_Position.w;
}
