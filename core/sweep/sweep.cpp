#include "core/sweep/sweep.h"

#include <tbb/parallel_for.h>

#include <map>
#include <optional>
#include <set>

namespace ashlar {
namespace {

constexpr std::size_t kSmallestBatch = 64;
constexpr std::size_t kLargestBatch = 4096;

std::optional<Finding> findingOf(const Judge& judge, const Settings& settings, std::string_view rule) {
  for (Finding& finding : judge(settings)) {
    if (finding.rule == rule) return std::move(finding);
  }
  return std::nullopt;
}

/// Puts settings back to the base one at a time, until no more can go without curing the fault.
void shrink(const Sweep& sweep, const Judge& judge, SweepFailure& failure) {
  for (bool shrank = true; shrank;) {
    shrank = false;
    for (const SettingRow& row : sweep.varied) {
      if (row.field.get(failure.smallest) == row.field.get(sweep.base)) continue;
      Settings simpler = failure.smallest;
      row.field.set(simpler, row.field.get(sweep.base));
      if (!findingOf(judge, simpler, failure.rule)) continue;
      failure.smallest = std::move(simpler);
      shrank = true;
    }
  }
  failure.finding = findingOf(judge, failure.smallest, failure.rule).value_or(Finding{});
}

}  // namespace

Settings Sweep::settingsOf(std::size_t building) const {
  return sampleSettings(base, varied, Hash().with(seed).with(building), range);
}

SweepResult runSweep(const Sweep& sweep, const Judge& judge, const std::function<void(std::size_t)>& progress) {
  SweepResult result;
  std::map<std::string, SweepFailure> byRule;
  const std::size_t batch = std::clamp(sweep.count / 100, kSmallestBatch, kLargestBatch);
  for (std::size_t first = 0; first < sweep.count; first += batch) {
    std::vector<std::set<std::string>> broken(std::min(batch, sweep.count - first));
    tbb::parallel_for(std::size_t{0}, broken.size(), [&](std::size_t i) {
      for (const Finding& finding : judge(sweep.settingsOf(first + i))) broken[i].insert(finding.rule);
    });
    for (std::size_t i = 0; i < broken.size(); ++i) {
      if (!broken[i].empty()) ++result.failedBuildings;
      for (const std::string& rule : broken[i]) {
        SweepFailure& failure = byRule[rule];
        if (failure.buildings++ == 0) failure = {rule, 1, sweep.settingsOf(first + i)};
      }
    }
    progress(first + broken.size());
  }
  for (auto& [rule, failure] : byRule) {
    shrink(sweep, judge, failure);
    result.failures.push_back(std::move(failure));
  }
  return result;
}

}  // namespace ashlar
