#include "core/archetype/rule_book.h"

#include <fmt/ranges.h>

#include "core/archetype/library.h"
#include "core/archetype/read_archetype.h"
#include "core/archetype/read_rule.h"
#include "core/io/settings_json.h"
#include "core/kit/kit.h"

namespace ashlar {
namespace {

using nlohmann::json;

json plainRule(RuleTable table) {
  if (table == RuleTable::Zones) return {{"name", "rule"}, {"kind", "service"}};
  json rule{{"name", "rule"},
            {"module", std::ranges::find_if(kit(), [&](const Module& one) { return suits(table, one.kind); })->id}};
  if (table == RuleTable::Pieces) rule["at"] = "line";
  if (table == RuleTable::Roof) rule["at"] = "deck";
  return rule;
}

std::string lineOf(json rule) {
  const json name = rule["name"];
  rule.erase("name");
  return fmt::format("    {{\"name\":{},{}", name.dump(), rule.dump().substr(1));
}

}  // namespace

RuleBook::RuleBook(const Settings& settings) {
  std::deque<JsonDocument> parsed;
  const std::vector<JsonView> lineage = lineageOf(settings, parsed);
  std::string own = settings.buildingArchetype;
  if (!settings.archetypes.contains(own)) {
    own = "my-" + own;
    for (int number = 2; settings.archetypes.contains(own); ++number)
      own = fmt::format("my-{}-{}", settings.buildingArchetype, number);
  }
  file_ = {
      {"format", kArchetypeFormat}, {"version", 1}, {"name", own}, {"facing", nameOf(archetypeOf(settings).facing)}};
  if (const auto about = lineage.front().find("about")) file_["about"] = json::parse(about->dump());
  for (const RuleTable table : kAll<RuleTable>) {
    json& all = rows(table) = json::array();
    for (const InheritedRow& row : inheritedRows(lineage, table)) {
      all.push_back(json::parse(row.json.dump()));
      if (row.isDisabled) all.back()["disabled"] = true;
    }
  }
}

void RuleBook::rename(std::string_view name) {
  const auto written = [&](json::error_handler_t badBytes) { return json(name).dump(-1, ' ', false, badBytes); };
  if (written(json::error_handler_t::replace) != written(json::error_handler_t::ignore))
    throw InputError("that name is not UTF-8; choose another");
  file_["name"] = name;
}

void RuleBook::move(RuleTable table, std::size_t from, std::size_t to) {
  json& all = rows(table);
  const json moved = all.at(from);
  all.erase(from);
  all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(to, all.size())), moved);
}

void RuleBook::add(RuleTable table, std::size_t before) {
  json& all = rows(table);
  json rule = before < all.size() ? all[before] : plainRule(table);
  const std::string stem = rule["name"];
  const auto hasItsName = [&](const json& other) { return other["name"] == rule["name"]; };
  for (int number = 2; std::ranges::any_of(all, hasItsName); ++number)
    rule["name"] = fmt::format("{}-{}", stem, number);
  all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(before, all.size())), rule);
}

Settings RuleBook::appliedTo(Settings settings) const {
  useArchetypeFile(settings, JsonDocument(file_.dump()).root());
  return settings;
}

std::string RuleBook::fileText() const {
  std::vector<std::string> parts;
  for (const char* key : {"format", "version", "name", "about", "facing"}) {
    if (file_.contains(key)) parts.push_back(fmt::format("  \"{}\": {}", key, file_[key].dump()));
  }
  for (const std::string_view table : kNames<RuleTable>) {
    std::vector<std::string> lines;
    for (const json& rule : file_[std::string(table)]) lines.push_back(lineOf(rule));
    parts.push_back(fmt::format("  \"{}\": [\n{}\n  ]", table, fmt::join(lines, ",\n")));
  }
  return fmt::format("{{\n{}\n}}\n", fmt::join(parts, ",\n"));
}

}  // namespace ashlar
