#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/archetype/facts.h"
#include "core/base/random.h"
#include "core/kit/module.h"
#include "core/plan/placement.h"
#include "core/settings/table.h"

namespace ashlar {

/// The numbers that one condition accepts.
struct Accepted {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  int every = 1;
  int offset = 0;
  std::vector<double> values;  ///< empty for any

  [[nodiscard]] bool holds(double value) const {
    if (value < min || value > max) return false;
    if (every > 1 && (static_cast<std::int64_t>(value) - offset) % every != 0) return false;
    return values.empty() || std::ranges::find(values, value) != values.end();
  }
};

struct FactCondition {
  Fact fact;
  Accepted accepted;
};

struct SettingCondition {
  const SettingRow* row;
  Accepted accepted;
};

/// A setting as conditions see it: a number, 0 or 1 for a flag, or a choice's position.
double settingNumber(const SettingRow& row, const SettingValue& value);

/// A fixed number, a setting's value, or their sum.
struct Amount {
  double fixed = 0;
  const SettingRow* setting = nullptr;

  [[nodiscard]] double in(const Settings& settings) const {
    return fixed + (setting != nullptr ? settingNumber(*setting, setting->field.get(settings)) : 0);
  }
};

struct ModuleChoice {
  const Module* module;
  Symbol id;
  double weight;
};

/// Which places share one random draw. Mirrored bays always do, so that façades stay symmetric.
enum class DrawScope : std::uint8_t { Building, Floor, Column, Bay };
constexpr auto namesOf(DrawScope /*tag*/) { return nameList("building", "floor", "column", "bay"); }

/// The height that a rule's `y` counts from.
enum class Datum : std::uint8_t { Base, Top, Floor };
constexpr auto namesOf(Datum /*tag*/) { return nameList("base", "top", "floor"); }

/// Where along a wall a piece stands.
enum class Station : std::uint8_t { Bay, Line, Zone, Centre, Spaced, Corner, Post };
constexpr auto namesOf(Station /*tag*/) {
  return nameList("bay", "line", "zone", "centre", "spaced", "corner", "post");
}

enum class RoofStation : std::uint8_t { Cover, Apex, Deck };
constexpr auto namesOf(RoofStation /*tag*/) { return nameList("cover", "apex", "deck"); }

/// One row of an archetype's table. docs/archetypes.md says which tables use which members.
struct Rule {
  Symbol name = Symbol::Empty;
  Hash nameHash;

  std::vector<SettingCondition> onSettings;
  std::vector<FactCondition> onWall;
  std::vector<FactCondition> onCell;
  std::optional<Amount> chance;
  DrawScope per = DrawScope::Column;

  std::vector<ModuleChoice> choices;
  Symbol variant = Symbol::Empty;
  std::optional<MaterialSlot> facing;
  std::optional<ModuleChoice> joint;
  Layer layer = Layer::Structure;

  Station at = Station::Bay;
  RoofStation onRoof = RoofStation::Deck;
  Datum from = Datum::Base;
  Amount y;
  Amount offset;
  Amount margin;
  Amount spacing{kBay};
  Amount share{1};
  Amount pitch{0.6};
  std::optional<Amount> width;
  std::optional<Amount> height;
  std::optional<Amount> until;
  std::optional<Amount> depth;

  ZoneKind kind = ZoneKind::Service;
  std::optional<ZoneKind> flank;
  Amount bays{1};
  int fewest = 1;
  int keep = 0;

  [[nodiscard]] bool appliesTo(const Settings& settings) const;
  [[nodiscard]] bool appliesToWall(const Facts& facts) const { return allHold(onWall, facts); }

  /// The module for a place, or null where a condition or the rule's chance fails.
  [[nodiscard]] const ModuleChoice* pick(const Settings& settings, const Facts& facts) const {
    if (!allHold(onCell, facts)) return nullptr;
    return chance || choices.size() > 1 ? draw(settings, facts) : &choices.front();
  }

 private:
  static bool allHold(const std::vector<FactCondition>& conditions, const Facts& facts) {
    return std::ranges::all_of(conditions, [&](const FactCondition& c) { return c.accepted.holds(facts[c.fact]); });
  }
  [[nodiscard]] const ModuleChoice* draw(const Settings& settings, const Facts& facts) const;
};

}  // namespace ashlar
