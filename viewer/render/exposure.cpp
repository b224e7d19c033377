#include "viewer/render/exposure.h"

namespace ashlar {

Exposure::Exposure(Renderer& renderer, const Scene& scene, const View& view, int largestTile)
    : renderer_(renderer), scene_(scene), view_(view), image_(Image::filled(view.size.x, view.size.y, 0)) {
  for (int y = 0; y < view.size.y; y += largestTile) {
    for (int x = 0; x < view.size.x; x += largestTile)
      tiles_.push_back({{x, y}, glm::min(view.size - glm::ivec2(x, y), largestTile)});
  }
}

bool Exposure::step() {
  if (done_ == tiles_.size()) return false;
  renderer_.refine(scene_, view_, tiles_[done_]);
  ++steps_;
  if (!renderer_.isFinished()) return true;
  renderer_.readInto(image_);
  return ++done_ < tiles_.size();
}

float Exposure::progress() const {
  return static_cast<float>(steps_) / static_cast<float>(std::ssize(tiles_) * view_.samples);
}

Image Exposure::finish() && {
  while (step()) {
  }
  return std::move(image_);
}

}  // namespace ashlar
