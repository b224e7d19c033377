layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertexFill;
layout(location = 2) in vec4 vertexBorder;

out vec2 within;  // from 0 to 1 across the panel
flat out vec4 fill;
flat out vec4 border;

void main() {
  int corner = gl_VertexID % 4;
  within = vec2(corner == 1 || corner == 2, corner >= 2);
  fill = vertexFill;
  border = vertexBorder;
  gl_ClipDistance[0] = dot(section, vec4(position, 1.0)) + 0.01;
  gl_Position = clipFromWorld * vec4(position, 1.0);
}
