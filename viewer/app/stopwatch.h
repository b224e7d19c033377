#pragma once

#include <chrono>
#include <utility>

namespace ashlar {

using Milliseconds = std::chrono::duration<double, std::milli>;

class Stopwatch {
 public:
  [[nodiscard]] Milliseconds elapsed() const { return Clock::now() - started_; }
  Milliseconds lap() {
    const Clock::time_point now = Clock::now();
    return now - std::exchange(started_, now);
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point started_ = Clock::now();
};

}  // namespace ashlar
