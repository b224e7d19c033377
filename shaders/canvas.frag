in vec2 fromCentre;
in vec2 atlasUv;
flat in vec2 halfSize;
flat in vec4 colour;
flat in vec2 form;

uniform sampler2D font;

out vec4 fragment;

void main() {
  float rounded = length(max(abs(fromCentre) - halfSize + form.y, 0.0)) - form.y;
  float diamond = (abs(fromCentre.x) + abs(fromCentre.y) - halfSize.x) * 0.7071;
  float shape = clamp(0.5 - (form.x == 1.0 ? rounded : diamond), 0.0, 1.0);
  float letter = texture(font, atlasUv).r;
  fragment = vec4(colour.rgb, 1.0) * (colour.a * (form.x == 0.0 ? letter : shape));
}
