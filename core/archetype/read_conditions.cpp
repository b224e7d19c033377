#include "core/archetype/read_conditions.h"

#include "core/kit/kit.h"

namespace ashlar {
namespace {

constexpr std::size_t kMostValues = 160;

using Names = std::vector<std::string_view>;

template <class Enum>
Names namesAnd(std::initializer_list<std::string_view> more = {}) {
  Names names(kNames<Enum>.begin(), kNames<Enum>.end());
  names.insert(names.end(), more);
  return names;
}

/// Empty for a fact that is a number or a flag.
Names valuesOf(Fact fact) {
  switch (fact) {
    case Fact::Role:
      return namesAnd<TierRole>();
    case Fact::Side:
      return namesAnd<Side>();
    case Fact::Outlook:
      return namesAnd<Outlook>();
    case Fact::Zone:
      return namesAnd<ZoneKind>({"none"});
    case Fact::Corner:
      return {nameOf(Corner::Outer), nameOf(Corner::Inner), "none"};
    case Fact::Infill:
      return moduleIds();
    default:
      return {};
  }
}

Accepted readRange(JsonView json) {
  json.allowOnly(nameList("min", "max", "every", "offset"));
  Accepted accepted;
  if (const auto min = json.find("min")) accepted.min = min->number();
  if (const auto max = json.find("max")) accepted.max = max->number();
  if (const auto every = json.find("every")) accepted.every = every->whole(1, kMostValues);
  if (const auto offset = json.find("offset")) {
    if (!json.find("every")) offset->fail(R"(shifts a rhythm; add "every")");
    accepted.offset = offset->whole(0, accepted.every - 1);
  }
  if (accepted.min > accepted.max) json.fail(R"("min" is above "max", so nothing matches; swap them)");
  return accepted;
}

Accepted readAccepted(JsonView json, std::span<const std::string_view> names, bool isFlag) {
  if (isFlag) return {.values = {json.flag() ? 1.0 : 0.0}};
  if (names.empty() && json.isObject()) return readRange(json);
  Accepted accepted;
  for (const JsonView item : json.isArray() ? json.items(kMostValues) : std::vector{json}) {
    accepted.values.push_back(names.empty() ? item.number() : static_cast<double>(item.oneOf(names)));
  }
  if (accepted.values.empty()) json.fail("is empty, so nothing matches; list a value");
  return accepted;
}

/// Empty if a rule may ask about the setting.
std::string_view whyUnaskable(const SettingRow& row) {
  if (row.field.type == SettingType::ArchetypeName) return "; put it in that archetype";
  if (row.field.type == SettingType::Text) return ", since it is free text";
  return row.isWeathering() ? ", since weathering changes no geometry" : "";
}

bool knows(RuleTable table, Fact fact) {
  if (table == RuleTable::Zones || table == RuleTable::Roof) return isWallFact(fact);
  return table != RuleTable::Infill || fact != Fact::Infill;
}

}  // namespace

std::vector<std::string_view> conditionKeys(RuleTable table) {
  Names keys;
  for (const Fact fact : kAll<Fact>) {
    if (knows(table, fact)) keys.push_back(nameOf(fact));
  }
  for (const SettingRow& row : settingRows()) {
    if (whyUnaskable(row).empty()) keys.push_back(row.key);
  }
  return keys;
}

std::vector<std::string_view> conditionChoices(std::string_view key) {
  if (const auto fact = findName(kNames<Fact>, key)) return valuesOf(kAll<Fact>[*fact]);
  const std::span names = settingRow(key).field.names;
  return {names.begin(), names.end()};
}

bool isFlagCondition(std::string_view key) {
  const SettingRow* row = findSetting(key);
  return row != nullptr ? row->field.type == SettingType::Flag : key == nameOf(Fact::Highest);
}

void readConditions(JsonView when, RuleTable table, Rule& rule) {
  for (const auto& [key, json] : when.members()) {
    if (const auto index = findName(kNames<Fact>, key)) {
      const auto fact = static_cast<Fact>(*index);
      if (!knows(table, fact)) json.fail(fmt::format("is not known yet when \"{}\" is read; remove it", nameOf(table)));
      (isWallFact(fact) ? rule.onWall : rule.onCell)
          .push_back({fact, readAccepted(json, valuesOf(fact), isFlagCondition(key))});
    } else if (const SettingRow* row = findSetting(key)) {
      if (const std::string_view why = whyUnaskable(*row); !why.empty())
        json.fail(fmt::format("a rule cannot ask this{}", why));
      rule.onSettings.push_back({row, readAccepted(json, row->field.names, isFlagCondition(key))});
    } else {
      json.fail(fmt::format("is neither a fact nor a setting; {}", suggest(key, conditionKeys(table))));
    }
  }
}

}  // namespace ashlar
