#include "viewer/app/history.h"

#include <utility>

namespace ashlar {

void History::record(Document document) {
  constexpr std::size_t kMostSteps = 500;
  // What was undone is dropped, and so is the state in hand if this drag made it.
  const bool replacesCurrent = std::exchange(joinsLast_, isHeld_);
  states_.resize(replacesCurrent ? current_ : current_ + 1);
  states_.push_back(std::move(document));
  if (states_.size() > kMostSteps + 1) states_.pop_front();
  current_ = states_.size() - 1;
}

const Document* History::step(int by) {
  if (!canStep(by)) return nullptr;
  joinsLast_ = false;
  return &states_[by < 0 ? --current_ : ++current_];
}

}  // namespace ashlar
