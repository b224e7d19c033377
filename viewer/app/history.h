#pragma once

#include <deque>

#include "core/io/document.h"

namespace ashlar {

/// The states that undo and redo move between.
class History {
 public:
  explicit History(Document first) { states_.push_back(std::move(first)); }

  /// While the pointer is held down, all edits make one step.
  void hold(bool isHeld) {
    isHeld_ = isHeld;
    joinsLast_ = joinsLast_ && isHeld;
  }
  void record(Document document);
  /// Moves back (-1) or on (+1). Null where there is nothing further.
  const Document* step(int by);
  [[nodiscard]] bool canStep(int by) const { return by < 0 ? current_ > 0 : current_ + 1 < states_.size(); }

 private:
  std::deque<Document> states_;
  std::size_t current_ = 0;
  bool isHeld_ = false;
  bool joinsLast_ = false;
};

}  // namespace ashlar
