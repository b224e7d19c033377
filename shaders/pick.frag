flat in int instance;

uniform int firstId;  // of this batch and slot; ids count in eights, from 1

out vec4 fragment;

void main() {
  int id = firstId + 8 * instance;
  fragment = vec4(id & 255, (id >> 8) & 255, (id >> 16) & 255, (id >> 24) & 255) / 255.0;
}
