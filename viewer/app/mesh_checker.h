#pragma once

#include <functional>
#include <future>
#include <optional>

#include "core/inspect/examples.h"

namespace ashlar {

/// Runs one mesh check at a time on a thread of its own, so that it never holds up an edit.
class MeshChecker {
 public:
  /// `wake` is called on that thread when a result is ready.
  explicit MeshChecker(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// Whatever is running or wanted is out of date.
  void invalidate() { ++wanted_; }
  [[nodiscard]] bool isPending() const { return delivered_ != wanted_; }

  /// Starts the check of this plan if it is due, or gives its findings once they are ready.
  /// Throws InputError, once, if the mesh cannot be built.
  std::optional<std::vector<Finding>> poll(const Plan& plan, MeshDamage damage);

 private:
  std::function<void()> wake_;
  std::uint64_t wanted_ = 0;
  std::uint64_t started_ = 0;
  std::uint64_t delivered_ = 0;
  std::future<std::vector<Finding>> result_;
  std::future<void> thread_;  // last, so that it ends before the rest goes
};

}  // namespace ashlar
