#pragma once

#include "core/mesh/mesh.h"
#include "viewer/app/stopwatch.h"

namespace ashlar {

/// How long drawing may keep the user waiting.
inline constexpr Milliseconds kLongestStall(300);

/// What a moving frame leaves out.
struct Economy {
  bool isDraft;  ///< no textures, fields or occlusion
  Lod lod;
  int pixelSize;
};

/// Finds the best moving frame that this machine draws fluidly, by timing them.
class Pacer {
 public:
  [[nodiscard]] Economy economy() const { return kSteps[step_]; }
  /// For a frame drawn with `economy()`. `load` is any measure of the scene and the view; timings go with it.
  void note(Milliseconds taken, double load);
  [[nodiscard]] bool canHurry() const { return step_ + 1 < kSteps.size(); }
  /// For a frame too slow to finish.
  void hurry() { step_ += canHurry() ? 1 : 0; }

 private:
  static constexpr auto kSteps = std::to_array<Economy>({{false, Lod::Full, 1},
                                                         {true, Lod::Full, 1},
                                                         {true, Lod::Reduced, 1},
                                                         {true, Lod::Coarse, 1},
                                                         {true, Lod::Coarse, 2},
                                                         {true, Lod::Block, 2}});

  std::size_t step_ = 1;
  std::size_t bestAllowed_ = 0;  // those before it have been too slow at this load
  int slowFrames_ = 0;
  double load_ = 0;
};

}  // namespace ashlar
