#pragma once

#include <filesystem>
#include <functional>

#include "core/settings/settings.h"
#include "viewer/app/stopwatch.h"

namespace ashlar {

struct Building {
  std::string name;
  Settings settings;
};

/// In milliseconds: the median of at least five runs and 0.3 s of them after one to warm up, or of three if they are
/// slow. `prepare` is not timed.
template <class Work>
double median(const Work& work, const std::function<void()>& prepare = [] {}) {
  work();
  std::vector<double> times;
  for (const Stopwatch all;
       times.size() < (all.elapsed() < Milliseconds(2000) ? 5U : 3U) || all.elapsed() < Milliseconds(300);) {
    prepare();
    const Stopwatch one;
    work();
    times.push_back(one.elapsed().count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Runs a program with its output thrown away. Throws if it fails.
void run(std::vector<std::string> words);

/// Each prints Markdown.
void benchFrames(std::span<const Building> buildings);
void benchCommands(std::span<const Building> buildings, double peerOnLarge, const std::filesystem::path& scratch);

}  // namespace ashlar
