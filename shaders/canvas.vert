layout(location = 0) in vec4 box;    // left, top, right and bottom, in pixels
layout(location = 1) in vec4 glyph;  // the same in the font's atlas
layout(location = 2) in vec4 stampColour;
layout(location = 3) in vec2 stampForm;  // a Form of canvas.h, and a corner radius

uniform vec2 tileCorner;
uniform vec2 viewport;

out vec2 fromCentre;
out vec2 atlasUv;
flat out vec2 halfSize;
flat out vec4 colour;
flat out vec2 form;

void main() {
  vec2 corner = vec2(gl_VertexID / 2, gl_VertexID % 2);
  // A shape needs a pixel round it for its soft edge.
  vec2 pixel = mix(box.xy, box.zw, corner) + (stampForm.x == 0.0 ? vec2(0.0) : corner * 2.0 - 1.0);
  halfSize = 0.5 * (box.zw - box.xy);
  fromCentre = pixel - box.xy - halfSize;
  atlasUv = mix(glyph.xy, glyph.zw, corner);
  colour = stampColour;
  form = stampForm;
  gl_Position = vec4(((pixel - tileCorner) / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
