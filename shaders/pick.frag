uniform int id;

out vec4 fragment;

void main() {
  fragment = vec4(id & 255, (id >> 8) & 255, (id >> 16) & 255, (id >> 24) & 255) / 255.0;
}
