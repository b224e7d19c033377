#pragma once

#include "viewer/render/renderer.h"

namespace ashlar {

/// Small pictures for the panels, drawn when first wanted and a few to a frame.
class Thumbnails {
 public:
  void beginFrame();
  /// Whether some that this frame wanted are still to come.
  [[nodiscard]] bool isBehind() const { return isBehind_; }

  /// A texture with its top row first, or 0 for now.
  GLuint of(const Settings& settings);
  GLuint of(const Module& module);

 private:
  struct Entry {
    gl::Texture texture;
    std::uint64_t wanted;
  };

  GLuint find(const std::string& key, const std::function<void(View&)>& stage);

  std::map<std::string, Entry> entries_;
  std::optional<Renderer> renderer_;
  Scene scene_;
  std::uint64_t frame_ = 0;
  double spentMilliseconds_ = 0;
  bool isBehind_ = false;
};

}  // namespace ashlar
