#include "viewer/render/pacer.h"

namespace ashlar {

void Pacer::note(Milliseconds taken, double load) {
  constexpr Milliseconds kBudget(1000.0 / 40);
  constexpr double kNewLoad = 1.5;
  if (load > kNewLoad * load_ || kNewLoad * load < load_) {
    load_ = load;
    bestAllowed_ = 0;
  }
  // One slow frame may be the driver compiling a shader.
  slowFrames_ = taken > kBudget ? slowFrames_ + 1 : 0;
  if (slowFrames_ > 1 && canHurry()) {
    bestAllowed_ = ++step_;
    slowFrames_ = 0;
  } else if (taken < kBudget / 2 && step_ > bestAllowed_) {
    --step_;
  }
}

}  // namespace ashlar
