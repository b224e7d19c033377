#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "core/base/error.h"
#include "core/grammar/generate.h"
#include "core/io/command_text.h"
#include "core/io/files.h"
#include "core/settings/sample.h"
#include "core/settings/values.h"

namespace ashlar {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Assignments = std::initializer_list<std::string_view>;

inline Settings settingsWith(Assignments assignments) {
  Settings settings;
  for (const std::string_view assignment : assignments) applyAssignment(settings, assignment);
  return settings;
}

inline Plan planWith(Assignments assignments) { return checkedPlan(settingsWith(assignments)); }

inline Settings randomSettings(int number, SampleRange range = SampleRange::Usual) {
  return sampleSettings({}, settingRows(), Hash().with(number), range);
}

inline std::string replay(const Settings& settings) { return "ashlar" + setOptions(settings); }

/// The message of the InputError that `action` throws.
template <class Action>
std::string errorOf(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(no error)";
}

inline std::vector<std::string> messagesOf(const std::vector<Finding>& findings) {
  std::vector<std::string> messages;
  messages.reserve(findings.size());
  for (const Finding& finding : findings) messages.push_back(finding.rule + ": " + finding.message);
  return messages;
}

inline std::set<std::string> rulesOf(const std::vector<Finding>& findings) {
  std::set<std::string> rules;
  for (const Finding& finding : findings) rules.insert(finding.rule);
  return rules;
}

template <class Items, class Predicate>
auto& theOne(Items& items, const Predicate& wanted) {
  const auto found = std::ranges::find_if(items, wanted);
  if (found == items.end()) throw std::runtime_error("the test looked for something that is not there");
  return *found;
}

template <class AnyPlan>
auto& tierNamed(AnyPlan& plan, std::string_view name) {
  return theOne(plan.tiers, [&](const Tier& tier) { return tier.name == name; });
}

template <class AnyPlan>
auto& edgeNamed(AnyPlan& plan, std::string_view id) {
  return theOne(plan.edges, [&](const Edge& edge) { return edge.id == id; });
}

template <class AnyPlan>
auto& placementNamed(AnyPlan& plan, std::string_view id) {
  return theOne(plan.placements, [&](const Placement& placement) { return placementId(plan, placement) == id; });
}

inline std::string moduleAt(const Plan& plan, std::string_view id) {
  return plan.symbols[placementNamed(plan, id).module];
}

inline std::vector<Placement> placementsOf(const Plan& plan, std::string_view module) {
  std::vector<Placement> found;
  std::ranges::copy_if(plan.placements, std::back_inserter(found),
                       [&](const Placement& p) { return plan.symbols[p.module] == module; });
  return found;
}

inline std::filesystem::path sourcePath(std::string_view relative) {
  return std::filesystem::path(ASHLAR_SOURCE_DIR) / relative;
}

/// A folder that is removed with all that is in it.
class Scratch {
 public:
  Scratch() {
    std::string pattern = (std::filesystem::temp_directory_path() / "ashlar-test-XXXXXX").string();
    path_ = mkdtemp(pattern.data());
  }
  Scratch(const Scratch&) = delete;
  Scratch(Scratch&&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  Scratch& operator=(Scratch&&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
  void write(std::string_view name, std::string_view contents) const {
    std::ofstream(path_ / name, std::ios::binary) << contents;
  }
  [[nodiscard]] std::size_t fileCount() const {
    return static_cast<std::size_t>(std::distance(std::filesystem::directory_iterator(path_), {}));
  }

 private:
  std::filesystem::path path_;
};

}  // namespace ashlar
